//! The page in Server check.

fn main() {
    vereda_web::start_check();
}
