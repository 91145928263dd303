//! The worker that reads files and generates maps.

fn main() {
    vereda_web::start_reader();
}
