//! Map files, scenarios, share links and pictures for [`vereda`].
//!
//! ```
//! let map = vereda_formats::read_map("trap.txt", b"S.#\r\n..G\r\n")?;
//! assert_eq!((map.grid.width(), map.goal), (3, Some((2, 1).into())));
//! # Ok::<(), vereda_formats::FileError>(())
//! ```

mod error;
mod lines;
pub mod link;
mod map;
mod moving_ai;
mod packed;
pub mod picture;
mod plain;
mod scenario;
mod scene;

pub use error::{FileError, MAX_FILE_BYTES, check_file_size};
pub use map::{Map, find_link, read_map};
pub use packed::PackedGrid;
pub use plain::write_plain;
pub use scenario::{ScenarioRow, read_scenario};
pub use scene::{Position, Scene};
