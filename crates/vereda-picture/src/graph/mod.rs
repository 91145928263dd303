//! Named graphs: where their nodes go, a search on one at some step, and that search's tree.

mod bitmap;
mod candidates;
mod captions;
mod curve;
mod dense;
mod drawing;
mod edges;
mod figure;
mod geometry;
mod labels;
mod layout;
mod mapping;
mod mask;
mod moment;
mod nodes;
mod picture;
mod placement;
mod tree;

pub use drawing::Drawing;
pub use figure::figure;
pub use picture::GraphPicture;
pub use tree::TreePicture;
