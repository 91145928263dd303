use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use vereda::{Choice, Grid, Point, WALL, choices};

use super::{Map, native, write_plain};
use crate::Feature;

/// A kind of file that a map can be written as. Its [name](Choice::name) is its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapFormat {
    /// Cells of kinds 1 to 9, and ends.
    Plain,
    /// Everything that a map can hold.
    Json,
    /// Walls only.
    MovingAi,
    /// Walls only.
    Png,
    /// The whole scene, as a share link.
    Link,
}

choices!(MapFormat {
    Plain => "txt", "Plain text";
    Json => "json", "JSON, with everything";
    MovingAi => "map", "Moving AI";
    Png => "png", "PNG, a pixel a cell";
    Link => "link", "Share link";
});

/// Why a map, picture or trace was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum WriteError {
    #[error("this map has {lost}, which a .{} file cannot hold: save it as .json", .format.name())]
    Loss { format: MapFormat, lost: String },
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
/// The format cannot hold the map's costs, portals, one-way cells or hexes, so units would move
/// otherwise on the saved map. The error names them.
pub fn write_map(map: &Map, format: MapFormat) -> Result<Vec<u8>, WriteError> {
    let grid = &map.grid;
    let lost = match format {
        MapFormat::Plain => Feature::beyond(Feature::PLAIN, grid, map.moves()),
        MapFormat::MovingAi | MapFormat::Png => Feature::beyond(&[], grid, map.moves()),
        MapFormat::Json | MapFormat::Link => None,
    };
    if let Some(lost) = lost {
        return Err(WriteError::Loss { format, lost });
    }
    match format {
        MapFormat::Plain => Ok(write_plain(grid, map.start, &map.goals).into()),
        MapFormat::Json => native::write(map).map(String::into).map_err(WriteError::encoding),
        MapFormat::Link => {
            Ok((map.clone().into_scene().ok_or(WriteError::AllWall)?.to_link() + "\n").into())
        }
        MapFormat::MovingAi => {
            let (width, height, rows) =
                (grid.width(), grid.height(), grid.to_string().replace('#', "@"));
            Ok(format!("type octile\nheight {height}\nwidth {width}\nmap\n{rows}").into())
        }
        MapFormat::Png => png(grid),
    }
}

impl MapFormat {
    /// Says what a file of this kind leaves out of `map` that does not change how units move.
    ///
    /// ```
    /// use vereda_formats::{MapFormat, read_map};
    ///
    /// let mut map = read_map("a.txt", b"S3G")?;
    /// assert_eq!(MapFormat::Plain.omission(&map), None);
    /// map.goals = vec![(1, 0).into()];
    /// assert!(MapFormat::Plain.omission(&map).is_some_and(|note| note.contains("the goal")));
    /// # Ok::<(), vereda_formats::FileError>(())
    /// ```
    pub fn omission(self, map: &Map) -> Option<String> {
        let is_lost = |end: Point| match self {
            Self::Plain => map.grid.get(end) != Some(1),
            Self::MovingAi | Self::Png => true,
            Self::Json | Self::Link => false,
        };
        let is_covered = |goal: Point| self == Self::Plain && map.start == Some(goal);
        let goals = map.goals.iter().filter(|&&goal| is_lost(goal) || is_covered(goal)).count();
        let has_names = !map.kind_names.is_empty() && !matches!(self, Self::Json | Self::Link);
        let parts = [
            map.start.is_some_and(is_lost).then(|| "the start".to_owned()),
            (goals > 0).then(|| match map.goals.len() {
                1 => "the goal".to_owned(),
                all => format!("{goals} of the {all} goals"),
            }),
            has_names.then(|| "the names of the ground".to_owned()),
            (map.frame.is_some() && self != Self::Json).then(|| "the scale in metres".to_owned()),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        let reason = match self {
            Self::Plain => {
                ", since plain text holds only cells, and ends on plain ground of their own"
            }
            Self::MovingAi | Self::Png => ", since this format holds only walls",
            Self::Json | Self::Link => "",
        };
        (!parts.is_empty()).then(|| {
            format!(
                "the file leaves out {}{reason}. A .json map keeps everything",
                parts.join(" and ")
            )
        })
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
