//! A robot's map: the `.yaml` that ROS's map server reads, and the picture that it names.

use std::borrow::Cow;

use serde::Deserialize;

use super::companions::{Companions, base_name};
use super::draft::{Draft, tabulate};
use super::error::Fault;
use super::lines::{excerpt, lines, printable};
use super::{foreign, image};
use crate::{Frame, Meaning, Symbol};

/// A description is a few lines long.
const MOST_BYTES: usize = 1 << 16;

/// A cell's occupancy, in percent.
const FREE: u32 = 0;
const OCCUPIED: u32 = 100;
const UNKNOWN: u32 = 255;
/// Red, green and blue add up to this in white.
const WHITE: usize = 3 * 255;

#[derive(Deserialize)]
struct Description {
    image: String,
    resolution: f64,
    origin: Vec<f64>,
    #[serde(default)]
    negate: Option<Flag>,
    occupied_thresh: f64,
    free_thresh: f64,
    mode: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "`negate` must be 0, 1, true or false")]
enum Flag {
    Word(bool),
    Number(i64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Trinary,
    Scale,
    Raw,
}

pub(super) fn is_description(text: &str) -> bool {
    let has = |key: &str| {
        let parts = lines(text).take(100).flat_map(|line| line.text.split([',', '{']).take(10));
        parts
            .filter_map(|part| part.split_once(':'))
            .any(|(name, _)| name.trim_matches([' ', '"', '\'']) == key)
    };
    has("resolution") && (has("image") || has("origin")) || has("image") && has("free_thresh")
}

impl Description {
    fn parse(text: &str) -> Result<Self, Fault> {
        if text.len() > MOST_BYTES {
            return Err(Fault::new("a ROS map's description is too large: the limit is 64 kB"));
        }
        serde_saphyr::from_str(text).map_err(|error| {
            let message = error.without_snippet().to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let cause = format!("this is not a ROS map's description: {}", printable(cause));
            match error.location() {
                Some(place) => Fault::at(place.line() as usize, cause),
                None => Fault::new(cause),
            }
        })
    }

    fn mode(&self) -> Result<Mode, Fault> {
        match self.mode.as_deref().map(str::to_ascii_lowercase).as_deref() {
            None | Some("trinary") => Ok(Mode::Trinary),
            Some("scale") => Ok(Mode::Scale),
            Some("raw") => Ok(Mode::Raw),
            Some(other) => Err(Fault::new(format!(
                "the mode `{}` is not trinary, scale or raw",
                excerpt(other)
            ))),
        }
    }

    /// With no rows yet, which only the picture gives.
    fn frame(&self) -> Result<Frame, Fault> {
        let resolution = self.resolution;
        match self.origin[..] {
            _ if !(resolution > 0.0 && resolution.is_finite()) => {
                Err(Fault::new("the resolution must be above 0"))
            }
            [x, y, yaw] if self.origin.iter().all(|number| number.is_finite()) => {
                Ok(Frame { resolution, origin: [x, y], yaw, rows: 0 })
            }
            _ => Err(Fault::new("the origin must be three numbers: x, y and yaw")),
        }
    }

    /// That of a pixel whose red, green and blue add up to `sum`.
    fn occupancy(&self, mode: Mode, sum: usize) -> u32 {
        let is_negated = !matches!(self.negate, None | Some(Flag::Word(false) | Flag::Number(0)));
        let chance = if is_negated { sum } else { WHITE - sum } as f64 / WHITE as f64;
        let (free, occupied) = (self.free_thresh, self.occupied_thresh);
        match mode {
            Mode::Raw => {
                Some((sum as u32 + 1) / 3).filter(|&value| value <= OCCUPIED).unwrap_or(UNKNOWN)
            }
            _ if chance > occupied => OCCUPIED,
            _ if chance < free => FREE,
            Mode::Trinary => UNKNOWN,
            Mode::Scale => ((chance - free) / (occupied - free) * 100.0).round() as u32,
        }
    }
}

/// A cell that is only partly occupied is ground, as it is in ROS's costmaps by default.
fn symbol(occupancy: u32) -> Symbol {
    let (name, grey, meaning) = match occupancy {
        FREE => ("free".to_owned(), 254, Meaning::GROUND),
        OCCUPIED => ("occupied".to_owned(), 0, Meaning::Wall),
        UNKNOWN => ("unknown".to_owned(), 205, Meaning::Wall),
        _ => (format!("{occupancy}%"), (255 - occupancy * 255 / 100) as u8, Meaning::GROUND),
    };
    Symbol { colour: Some([grey; 3]), meaning, is_settled: true, ..Symbol::new(name) }
}

pub(super) fn read(text: &str, companions: &mut Companions) -> Result<Draft, Fault> {
    let description = Description::parse(text)?;
    let (mode, frame) = (description.mode()?, description.frame()?);
    let name = printable(base_name(&description.image));
    let mut notes = Vec::new();
    let bytes = match (companions.find(&description.image)?, &companions.given[..]) {
        (Some(bytes), _) => bytes,
        (None, &[(other, bytes)]) => {
            notes.push(format!("it names the picture {name}, but was opened with {other}"));
            companions.missing.clear();
            Cow::Borrowed(bytes)
        }
        (None, _) => {
            let obstacle = format!("its picture {name} is missing: open the two together");
            return Ok(Draft { obstacle: Some(obstacle), ..Draft::default() });
        }
    };
    let picture = match image::format_of(&bytes) {
        Some(format) => image::decode(&bytes, format),
        None => foreign::check(&name, &bytes).and(Err(Fault::new("this is not a PNG or a PGM"))),
    };
    let picture = picture.map_err(|fault| fault.in_companion(&name))?;
    let by_sum: Vec<u32> = (0..=WHITE).map(|sum| description.occupancy(mode, sum)).collect();
    let pixels = picture.as_chunks::<4>().0;
    let keys = pixels.iter().map(|&[red, green, blue, opacity]| {
        let sum = usize::from(red) + usize::from(green) + usize::from(blue);
        if opacity < u8::MAX && mode != Mode::Raw { UNKNOWN } else { by_sum[sum] }
    });
    let table = tabulate(picture.width() as usize, picture.height() as usize, keys, symbol)?;
    if by_sum[3 * 205] == FREE && pixels.contains(&[205, 205, 205, u8::MAX]) {
        notes.push(format!(
            "with a free_thresh of {}, the grey of unexplored space is free, as it is in ROS; 0.196 keeps it unknown",
            description.free_thresh
        ));
    }
    Ok(Draft { frame: Some(Frame { rows: picture.height(), ..frame }), notes, ..table.into() })
}
