//! The page in Explore, on a graph.

fn main() {
    vereda_web::start_graph();
}
