//! The worker, which the page loads only when it has a job for it.

fn main() {
    vereda_web::start_worker();
}
