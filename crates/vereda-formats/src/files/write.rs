use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use vereda::{Choice, Grid, Point, WALL, choices};

use super::{Map, write_plain};

/// A kind of file that a map can be written as. Its [name](Choice::name) is its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapFormat {
    /// Cells, costs and ends.
    Plain,
    /// Walls only.
    MovingAi,
    /// Walls only.
    Png,
    /// The whole scene, as a share link.
    Link,
}

choices!(MapFormat {
    Plain => "txt", "Plain text";
    MovingAi => "map", "Moving AI";
    Png => "png", "PNG, a pixel a cell";
    Link => "link", "Share link";
});

/// Why a map, picture or trace was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum WriteError {
    #[error("this map has terrain costs, which a .{} file cannot hold: use plain text", .0.name())]
    Costs(MapFormat),
    #[error("the map is all wall, so a link could hold no start and goal")]
    AllWall,
    #[error("the search is too long for a trace: the limit is {0} steps")]
    TooLong(u32),
    #[error(transparent)]
    Search(#[from] vereda::Error),
    #[error("the file could not be encoded: {0}")]
    Encoding(String),
}

impl WriteError {
    pub(crate) fn encoding(cause: impl std::fmt::Display) -> Self {
        Self::Encoding(cause.to_string())
    }
}

/// A map as a file of this kind.
///
/// ```
/// use vereda_formats::{MapFormat, read_map, write_map};
///
/// let map = read_map("a.txt", b".#")?;
/// assert_eq!(write_map(&map, MapFormat::MovingAi)?, b"type octile\nheight 1\nwidth 2\nmap\n.@\n");
/// assert!(write_map(&read_map("a.txt", b".3")?, MapFormat::Png).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The format cannot hold the map's costs, which are never flattened.
pub fn write_map(map: &Map, format: MapFormat) -> Result<Vec<u8>, WriteError> {
    let grid = &map.grid;
    match format {
        MapFormat::Plain => Ok(write_plain(grid, [map.start, map.goal]).into()),
        MapFormat::Link => {
            Ok((map.clone().into_scene().ok_or(WriteError::AllWall)?.to_link() + "\n").into())
        }
        _ if grid.cells().iter().any(|&cell| cell > 1) => Err(WriteError::Costs(format)),
        MapFormat::MovingAi => {
            let (width, height, rows) =
                (grid.width(), grid.height(), grid.to_string().replace('#', "@"));
            Ok(format!("type octile\nheight {height}\nwidth {width}\nmap\n{rows}").into())
        }
        MapFormat::Png => png(grid),
    }
}

impl MapFormat {
    /// Says which ends of `map` a file of this kind leaves out, if any.
    ///
    /// ```
    /// use vereda_formats::{MapFormat, read_map};
    ///
    /// let mut map = read_map("a.txt", b"S3G")?;
    /// assert_eq!(MapFormat::Plain.omission(&map), None);
    /// map.goal = Some((1, 0).into());
    /// assert!(MapFormat::Plain.omission(&map).is_some_and(|note| note.contains("the goal")));
    /// # Ok::<(), vereda_formats::FileError>(())
    /// ```
    pub fn omission(self, map: &Map) -> Option<String> {
        let is_lost = |end: &Point| self != Self::Plain || map.grid.get(*end) != Some(1);
        let loses_goal = |goal: &Point| is_lost(goal) || map.start == map.goal;
        let ends = match (map.start.filter(is_lost), map.goal.filter(loses_goal)) {
            (Some(_), Some(_)) => "the start and the goal",
            (Some(_), None) => "the start",
            (None, Some(_)) => "the goal",
            (None, None) => return None,
        };
        let reason = match self {
            Self::Plain => "plain text marks an end only on a cell of plain ground of its own",
            Self::MovingAi | Self::Png => "this format holds only walls",
            Self::Link => return None,
        };
        Some(format!("the file leaves out {ends}, since {reason}. A share link keeps everything"))
    }
}

fn png(grid: &Grid) -> Result<Vec<u8>, WriteError> {
    let greys: Vec<u8> =
        grid.cells().iter().map(|&cell| if cell == WALL { 0 } else { u8::MAX }).collect();
    encode_png(&greys, grid.width() as u32, grid.height() as u32, ExtendedColorType::L8)
}

fn encode_png(
    pixels: &[u8],
    width: u32,
    height: u32,
    colours: ExtendedColorType,
) -> Result<Vec<u8>, WriteError> {
    let mut file = Vec::new();
    PngEncoder::new(&mut file)
        .write_image(pixels, width, height, colours)
        .map_err(WriteError::encoding)?;
    Ok(file)
}
