//! A robot's map: the `.yaml` that ROS's map server reads, and the picture that it names.

mod description;

use std::borrow::Cow;

use super::companions::{Companions, base_name};
use super::draft::{Draft, tabulate};
use super::error::Fault;
use super::lines::printable;
use super::{foreign, image};
use crate::{Frame, Meaning, Symbol};
pub(super) use description::is_description;
use description::{Description, Mode};

/// A cell's occupancy, in percent.
const FREE: u32 = 0;
const OCCUPIED: u32 = 100;
const UNKNOWN: u32 = 255;
/// Red, green and blue add up to this in white.
const WHITE: usize = 3 * 255;

impl Description {
    /// That of a pixel whose red, green and blue add up to `sum`.
    fn occupancy(&self, sum: usize) -> u32 {
        let chance = if self.is_negated { sum } else { WHITE - sum } as f64 / WHITE as f64;
        let (free, occupied) = (self.free_thresh, self.occupied_thresh);
        match self.mode {
            Mode::Raw => {
                Some((sum as u32 + 1) / 3).filter(|&value| value <= OCCUPIED).unwrap_or(UNKNOWN)
            }
            _ if chance > occupied => OCCUPIED,
            _ if chance < free => FREE,
            Mode::Trinary => UNKNOWN,
            Mode::Scale => {
                (((chance - free) / (occupied - free) * 100.0).round() as u32).min(OCCUPIED)
            }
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
    let Description { mode, frame, .. } = description;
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
    let by_sum: Vec<u32> = (0..=WHITE).map(|sum| description.occupancy(sum)).collect();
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
