//! Reads a file, and draws the map as rows joined with `/`.

use vereda_formats::{Map, Opened, Reading, open_files, write_plain};

pub fn legend(text: &str) -> Reading {
    Reading { legend: text.parse().unwrap(), ..Reading::default() }
}

pub fn walls(wall: u8) -> Reading {
    Reading { walls: Some(wall), ..Reading::default() }
}

pub fn layers(names: &[&str]) -> Reading {
    Reading { layers: names.iter().map(ToString::to_string).collect(), ..Reading::default() }
}

pub fn open_as(bytes: impl AsRef<[u8]>, reading: &Reading) -> Opened {
    open_files(&[("a", bytes.as_ref())], reading).unwrap()
}

pub fn open(bytes: impl AsRef<[u8]>) -> Opened {
    open_as(bytes, &Reading::default())
}

/// The first file is named `a`.
pub fn open_with(bytes: impl AsRef<[u8]>, others: &[(&str, &[u8])]) -> Opened {
    open_files(&[others, &[("a", bytes.as_ref())]].concat(), &Reading::default()).unwrap()
}

#[track_caller]
pub fn map_of(Opened { map, question, .. }: Opened) -> Map {
    assert_eq!(question.cause, None);
    map.unwrap()
}

#[track_caller]
pub fn drawn(opened: Opened) -> String {
    let map = map_of(opened);
    write_plain(&map.grid, map.start, &map.goals).trim_end().replace('\n', "/")
}

#[track_caller]
pub fn rows(bytes: impl AsRef<[u8]>) -> String {
    drawn(open(bytes))
}

#[track_caller]
pub fn rows_as(bytes: impl AsRef<[u8]>, reading: &Reading) -> String {
    drawn(open_as(bytes, reading))
}

/// Why the file needs an answer. Accepting what is suggested must open it.
#[track_caller]
pub fn question(bytes: impl AsRef<[u8]>) -> String {
    let Opened { map, question, .. } = open(&bytes);
    assert_eq!(map, None);
    map_of(open_as(bytes, &question.answer()));
    question.cause.unwrap()
}

#[track_caller]
pub fn refusal(bytes: impl AsRef<[u8]>) -> String {
    open_files(&[("a", bytes.as_ref())], &Reading::default()).unwrap_err().to_string()
}

pub fn png(width: u32, pixels: &[[u8; 4]]) -> Vec<u8> {
    let height = pixels.len() as u32 / width;
    let picture = image::RgbaImage::from_raw(width, height, pixels.as_flattened().to_vec());
    let mut file = std::io::Cursor::new(Vec::new());
    picture.unwrap().write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}
