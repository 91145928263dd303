//! The worker that makes files.

fn main() {
    vereda_web::start_exporter();
}
