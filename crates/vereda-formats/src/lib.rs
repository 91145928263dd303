//! Map files, scenarios and share links for [`vereda`].
//!
//! ```
//! let map = vereda_formats::read_map("trap.txt", b"S.#\r\n..G\r\n")?;
//! assert_eq!((map.grid.width(), map.goals), (3, vec![(2, 1).into()]));
//! # Ok::<(), vereda_formats::FileError>(())
//! ```

mod feature;
#[cfg(feature = "files")]
mod files;
mod frame;
mod graph_scene;
mod legend;
pub mod link;
mod mesh_scene;
mod packed;
mod question;
mod scene;
mod table;
mod wire;

pub use feature::Feature;
#[cfg(feature = "files")]
pub use files::*;
pub use frame::Frame;
pub use graph_scene::GraphScene;
pub use legend::{Legend, Meaning};
pub use mesh_scene::{Floor, MeshScene};
pub use packed::PackedGrid;
pub use question::{Part, Question, Reading};
pub use scene::{Position, Scene};
pub use table::{Symbol, Table};
