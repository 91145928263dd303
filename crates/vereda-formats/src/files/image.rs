//! PNG and PGM: a pixel a cell, and a colour a symbol.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage};
use vereda::{Grid, MAX_CELLS};

use super::draft::{Draft, tabulate};
use super::error::Fault;
use crate::{Meaning, Reading, Symbol};

/// In a picture of no more colours than this, each is meant, however rare.
const FEW_COLOURS: usize = 8;
/// In any other, a colour is flat if it fills this share of the picture. The rest are blurred edges.
const FLAT_SHARE: usize = 200;
/// What a ROS map has not explored, which is a wall wherever it occurs.
const UNKNOWN_GREY: [u8; 3] = [205; 3];

/// The keys of the symbols that are no one colour. The flat colours' keys follow.
const TRANSPARENT: u32 = 0;
const DARK: u32 = 1;
const LIGHT: u32 = 2;
const FIRST_FLAT: u32 = 3;

pub(super) fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        // A title such as "P1 map" is no header.
        [b'P', b'1'..=b'6', blank, rest @ ..] if blank.is_ascii_whitespace() => {
            matches!(rest.trim_ascii_start(), [b'#' | b'0'..=b'9', ..]).then_some(ImageFormat::Pnm)
        }
        _ => None,
    }
}

pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbaImage, Fault> {
    let damaged = |error| Fault::new(format!("the picture is cut short or damaged: {error}"));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    // The largest map at eight bytes a pixel; this also bounds compressed text and profiles.
    let mut limits = Limits::default();
    limits.max_alloc = Some(9 * MAX_CELLS as u64);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Grid::check_size(width as usize, height as usize)?;
    Ok(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8())
}

/// None if the pixel is mostly transparent.
fn colour_of([red, green, blue, opacity]: [u8; 4]) -> Option<[u8; 3]> {
    (opacity >= 128).then_some([red, green, blue])
}

fn is_dark([red, green, blue]: [u8; 3]) -> bool {
    299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) < 128_000
}

fn is_within(colour: [u8; 3], low: u8, high: u8) -> bool {
    colour.iter().all(|channel| (low..=high).contains(channel))
}

fn is_unknown(colour: [u8; 3]) -> bool {
    is_within(colour, 200, 210)
}

/// The colours that the picture's maker meant, in ascending order.
fn flat_colours(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 3]> {
    let mut colours = Vec::new();
    for colour in pixels.chunk_by(|a, b| a == b).filter_map(|run| colour_of(run[0])) {
        if !colours.contains(&colour) {
            colours.push(colour);
            if colours.len() > FEW_COLOURS {
                colours = filling_colours(pixels, width);
                break;
            }
        }
    }
    colours.push(UNKNOWN_GREY);
    colours.sort_unstable();
    colours.dedup();
    colours
}

/// Only a pixel that is like the one before it and the one above counts, which no blurred edge is.
fn filling_colours(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 3]> {
    let mut counts = BTreeMap::new();
    for index in width..pixels.len() {
        let pixel = pixels[index];
        if let Some(colour) = colour_of(pixel)
            && pixel == pixels[index - 1]
            && pixel == pixels[index - width]
        {
            *counts.entry(colour).or_insert(0) += 1;
        }
    }
    counts.retain(|_, count| *count * FLAT_SHARE >= pixels.len());
    counts.into_keys().collect()
}

pub(super) fn read(bytes: &[u8], format: ImageFormat, reading: &Reading) -> Result<Draft, Fault> {
    let picture = decode(bytes, format)?;
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let pixels = picture.as_chunks().0;
    let flat = flat_colours(pixels, width);
    let key = |pixel| {
        colour_of(pixel).map_or(TRANSPARENT, |colour| match flat.binary_search(&colour) {
            Ok(index) => FIRST_FLAT + index as u32,
            Err(_) if is_dark(colour) => DARK,
            Err(_) => LIGHT,
        })
    };
    let mut table = tabulate(width, height, pixels.iter().copied().map(key), |key| match key {
        TRANSPARENT => Symbol::new("transparent"),
        DARK => Symbol { colour: Some([0; 3]), ..Symbol::new("dark") },
        LIGHT => Symbol { colour: Some([u8::MAX; 3]), ..Symbol::new("light") },
        _ => {
            let colour @ [red, green, blue] = flat[(key - FIRST_FLAT) as usize];
            Symbol {
                colour: Some(colour),
                ..Symbol::new(format!("#{red:02x}{green:02x}{blue:02x}"))
            }
        }
    })?;
    let is_clear = is_black_and_white(&flat);
    let is_inverted = !is_clear && reading.walls == Some(1);
    for symbol in &mut table.symbols {
        let is_wall = symbol
            .colour
            .is_some_and(|colour| is_unknown(colour) || is_dark(colour) != is_inverted);
        symbol.meaning = if is_wall { Meaning::Wall } else { Meaning::GROUND };
        let is_plain =
            symbol.colour.is_none_or(|colour| is_black_or_white(colour) || is_unknown(colour));
        symbol.is_settled = is_clear || is_plain || reading.walls.is_some();
    }
    Ok(Draft {
        cause: Some("the picture has several flat greys or colours".into()),
        ..table.into()
    })
}

fn is_black_or_white(colour: [u8; 3]) -> bool {
    is_within(colour, 0, 40) || is_within(colour, 230, u8::MAX)
}

/// One ink on one paper counts as black and white.
fn is_black_and_white(flat: &[[u8; 3]]) -> bool {
    let known = flat.iter().copied().filter(|&colour| !is_unknown(colour));
    let (dark, light): (Vec<_>, Vec<_>) = known.clone().partition(|&colour| is_dark(colour));
    (dark.len() <= 1 && light.len() <= 1) || known.clone().all(is_black_or_white)
}
