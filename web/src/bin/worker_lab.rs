//! The worker that runs Lab's experiments.

fn main() {
    vereda_web::start_experimenter();
}
