//! Places and lengths, in cells or in metres.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use vereda::Point;
use vereda_formats::{Frame, Map};

/// A cell, or a position on a robot's map.
#[derive(Clone, Copy)]
pub enum Place {
    Cell(Point),
    Metres([f64; 2]),
}

#[derive(Clone, Copy)]
pub enum Length {
    Cells(f64),
    Metres(f64),
}

fn metres(text: &str) -> Option<f64> {
    text.trim()
        .strip_suffix(['m', 'M'])?
        .trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

/// The two halves of `x,y`, which may be in brackets.
pub fn coordinates(text: &str) -> Option<(&str, &str)> {
    text.trim().trim_matches(['(', ')', '[', ']']).split_once(',')
}

fn frame(map: &Map) -> Result<Frame> {
    map.frame.context("this map has no scale in metres: give cells, or open a ROS map by its .yaml")
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let place = coordinates(text).and_then(|(x, y)| match (metres(x), metres(y)) {
            (Some(x), Some(y)) => Some(Self::Metres([x, y])),
            _ => Some(Self::Cell(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?))),
        });
        place.ok_or("expected column and row as whole numbers, such as 3,14, or on a ROS map metres, such as 1.5m,2m")
    }
}

impl Place {
    pub fn cell(self, map: &Map) -> Result<Point> {
        match self {
            Self::Cell(cell) => Ok(cell),
            Self::Metres([x, y]) => {
                let frame = frame(map)?;
                let cell = frame.cell([x, y]);
                let [left, bottom] = frame.origin;
                let [width, height] =
                    [map.grid.width(), map.grid.height()].map(|side| frame.metres(side as f64));
                ensure!(
                    map.grid.get(cell).is_some(),
                    "{x}m,{y}m is outside the map, which spans {width} m by {height} m from {left}m,{bottom}m"
                );
                Ok(cell)
            }
        }
    }
}

pub fn cells(places: &[Place], map: &Map) -> Result<Vec<Point>> {
    places.iter().map(|place| place.cell(map)).collect()
}

impl FromStr for Length {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let length = metres(text).map(Self::Metres).or(text.trim().parse().ok().map(Self::Cells));
        length.ok_or("expected a number, such as 1.5, or on a ROS map metres, such as 0.3m")
    }
}

impl Length {
    pub fn cells(self, map: &Map) -> Result<f64> {
        match self {
            Self::Cells(cells) => Ok(cells),
            Self::Metres(metres) => Ok(frame(map)?.cells(metres)),
        }
    }
}
