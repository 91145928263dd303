//! Map files, scenarios, share links and pictures for [`vereda`].
//!
//! ```
//! let map = vereda_formats::read_map("trap.txt", b"S.#\r\n..G\r\n")?;
//! assert_eq!((map.grid.width(), map.goal), (3, Some((2, 1).into())));
//! # Ok::<(), vereda_formats::FileError>(())
//! ```

#[cfg(feature = "export")]
pub mod export;
#[cfg(feature = "files")]
mod files;
pub mod link;
mod packed;
pub mod picture;
mod scene;

#[cfg(feature = "files")]
pub use files::*;
pub use packed::PackedGrid;
pub use scene::{Position, Scene};
