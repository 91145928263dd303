//! Finds the layers of a `.tmx`, and leaves their tiles encoded.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use vereda::{Grid, Point, Rect};

use super::super::Reading;
use super::super::error::Fault;
use super::super::lines::excerpt;

const MOST_LAYERS: usize = 1000;

/// A layer's whole data, or one chunk of an infinite map.
pub(super) struct Part<'a> {
    pub(super) area: Rect,
    /// Where in the file it begins.
    pub(super) offset: u64,
    pub(super) text: Cow<'a, str>,
    /// Whether each `<tile>` holds one, where the data has no encoding.
    pub(super) listed: Vec<bool>,
}

#[derive(Default)]
pub(super) struct Layer<'a> {
    pub(super) name: String,
    pub(super) encoding: String,
    pub(super) compression: String,
    pub(super) parts: Vec<Part<'a>>,
}

impl Layer<'_> {
    pub(super) fn reading(&self) -> Reading {
        Reading::Layer(self.name.clone())
    }
}

#[derive(Default)]
pub(super) struct Document<'a> {
    text: &'a str,
    /// None for an infinite map.
    pub(super) bounds: Option<Rect>,
    pub(super) layers: Vec<Layer<'a>>,
    pub(super) object_layers: Vec<String>,
}

/// Empty if it is missing.
fn attribute(tag: &BytesStart, name: &str) -> Result<String, String> {
    let Some(found) = tag.try_get_attribute(name).map_err(|error| error.to_string())? else {
        return Ok(String::new());
    };
    found
        .normalized_value(XmlVersion::Implicit1_0)
        .map(Cow::into_owned)
        .map_err(|error| error.to_string())
}

fn whole<T: std::str::FromStr>(tag: &BytesStart, name: &str) -> Result<T, String> {
    let text = attribute(tag, name)?;
    text.trim().parse().map_err(|_| {
        format!("the {name} `{}` is not a whole number that a map can have", excerpt(&text))
    })
}

fn area(tag: &BytesStart, corner: Point) -> Result<Rect, String> {
    let (width, height) = (whole(tag, "width")?, whole(tag, "height")?);
    Grid::check_size(width, height).map_err(|error| error.to_string())?;
    Ok(Rect::new(corner, width as i32, height as i32))
}

impl<'a> Document<'a> {
    pub(super) fn fault(&self, offset: u64, cause: impl std::fmt::Display) -> Fault {
        Fault::at(
            1 + self.text.bytes().take(offset as usize).filter(|&byte| byte == b'\n').count(),
            cause,
        )
    }

    pub(super) fn parse(text: &'a str) -> Result<Self, Fault> {
        let mut document = Self { text, ..Self::default() };
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let (mut depth, mut is_in_layer, mut is_in_data) = (0, false, false);
        loop {
            let offset = reader.buffer_position();
            let event = reader.read_event();
            match event.map_err(|error| {
                document.fault(reader.error_position(), format!("the XML is damaged: {error}"))
            })? {
                Event::Start(tag) => {
                    let name = tag.name();
                    let taken = match name.as_ref() {
                        "map" if depth == 0 => document.begin(&tag),
                        other if depth == 0 => {
                            Err(format!("this XML holds a `{}`, not a Tiled map", excerpt(other)))
                        }
                        _ if depth > MOST_LAYERS => {
                            Err("its elements are nested too deeply".to_owned())
                        }
                        "layer" | "objectgroup" => document.add_layer(&tag),
                        _ if is_in_layer => document.add_data(&tag, offset),
                        _ => Ok(()),
                    };
                    taken.map_err(|cause| document.fault(offset, cause))?;
                    is_in_layer |= name.as_ref() == "layer";
                    is_in_data |= is_in_layer && name.as_ref() == "data";
                    depth += 1;
                }
                Event::End(_) if depth == 1 => return Ok(document),
                Event::End(tag) => {
                    is_in_layer &= tag.name().as_ref() != "layer";
                    is_in_data &= tag.name().as_ref() != "data";
                    depth -= 1;
                }
                Event::Text(text) if is_in_data => document.add_text(text.into_inner()),
                Event::CData(text) if is_in_data => document.add_text(text.into_inner()),
                Event::Eof => {
                    return Err(Fault::new("the file is cut short: it ends before `</map>`"));
                }
                _ => {}
            }
        }
    }

    fn begin(&mut self, tag: &BytesStart) -> Result<(), String> {
        let orientation = attribute(tag, "orientation")?;
        if matches!(&*orientation, "hexagonal" | "staggered") {
            return Err(format!(
                "the cells of a {orientation} map have other neighbours than those of a square grid"
            ));
        } else if attribute(tag, "infinite")? != "1" {
            self.bounds = Some(area(tag, Point::default())?);
        }
        Ok(())
    }

    fn add_layer(&mut self, tag: &BytesStart) -> Result<(), String> {
        let name = attribute(tag, "name")?;
        if self.layers.len() + self.object_layers.len() >= MOST_LAYERS {
            return Err(format!("the map has more layers than the limit of {MOST_LAYERS}"));
        } else if tag.name().as_ref() == "layer" {
            self.layers.push(Layer { name, ..Layer::default() });
        } else {
            self.object_layers.push(name);
        }
        Ok(())
    }

    fn add_data(&mut self, tag: &BytesStart, offset: u64) -> Result<(), String> {
        let Some(layer) = self.layers.last_mut() else { return Ok(()) };
        let part = |area| Part { area, offset, text: Cow::default(), listed: Vec::new() };
        match (tag.name().as_ref(), layer.parts.last_mut()) {
            ("data", _) => {
                (layer.encoding, layer.compression) =
                    (attribute(tag, "encoding")?, attribute(tag, "compression")?);
                layer.parts.extend(self.bounds.map(part));
            }
            ("chunk", _) => {
                layer.parts.push(part(area(tag, Point::new(whole(tag, "x")?, whole(tag, "y")?))?));
            }
            ("tile", Some(part)) => part.listed.push(
                !attribute(tag, "gid")?.is_empty() && super::tiles::is_tile(whole(tag, "gid")?),
            ),
            _ => {}
        }
        Ok(())
    }

    fn add_text(&mut self, text: Cow<'a, str>) {
        if let Some(part) = self.layers.last_mut().and_then(|layer| layer.parts.last_mut()) {
            part.text += text;
        }
    }
}
