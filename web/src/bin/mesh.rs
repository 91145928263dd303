//! The page in Explore on a mesh.

fn main() {
    vereda_web::start_mesh();
}
