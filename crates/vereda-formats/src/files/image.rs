//! PNG and PGM: a pixel a cell. Dark is a wall, and transparent is free.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};
use vereda::{Grid, MAX_CELLS, WALL};

use super::error::Fault;

/// What a ROS map has not explored.
const UNKNOWN_GREY: [u8; 3] = [205; 3];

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

pub(super) fn read(bytes: &[u8], format: ImageFormat) -> Result<Grid, Fault> {
    let damaged = |error| Fault::new(format!("the picture is cut short or damaged: {error}"));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    // The largest map at eight bytes a pixel; this also bounds compressed text and profiles.
    let mut limits = Limits::default();
    limits.max_alloc = Some(9 * MAX_CELLS as u64);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Grid::check_size(width as usize, height as usize).map_err(Fault::new)?;
    let pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8();
    let cell = |&[red, green, blue, opacity]: &[u8; 4]| {
        let light = 299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue);
        let is_wall = opacity >= 128 && (light < 128_000 || [red, green, blue] == UNKNOWN_GREY);
        if is_wall { WALL } else { 1 }
    };
    let cells = pixels.as_chunks().0.iter().map(cell).collect();
    Grid::from_cells(width as usize, height as usize, cells).map_err(Fault::new)
}
