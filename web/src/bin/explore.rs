//! The page in Explore.

fn main() {
    vereda_web::start_explore();
}
