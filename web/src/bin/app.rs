//! The page.

fn main() {
    vereda_web::start_app();
}
