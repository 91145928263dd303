//! Map files, scenarios and share links for [`vereda`].
//!
//! ```
//! let map = vereda_formats::read_map("trap.txt", b"S.#\r\n..G\r\n")?;
//! assert_eq!((map.grid.width(), map.goal), (3, Some((2, 1).into())));
//! # Ok::<(), vereda_formats::FileError>(())
//! ```

#[cfg(feature = "files")]
mod files;
mod graph_scene;
pub mod link;
mod packed;
mod scene;
mod wire;

#[cfg(feature = "files")]
pub use files::*;
pub use graph_scene::GraphScene;
pub use packed::PackedGrid;
pub use scene::{Position, Scene};
