//! The page in Skirmish.

fn main() {
    vereda_web::start_skirmish();
}
