//! The page in Lab.

fn main() {
    vereda_web::start_lab();
}
