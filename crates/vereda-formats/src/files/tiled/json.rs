//! Reads `.tmj`, `.tsj` and `.tj` into the elements that their XML would have.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::super::error::Fault;
use super::super::kind::Fields;
use super::super::lines::excerpt;
use super::element::{Element, MOST_ATTRIBUTES, check_room};

#[derive(Deserialize)]
struct Vertex {
    x: f64,
    y: f64,
}

fn read<'a, T: Deserialize<'a>>(name: &str, raw: &'a RawValue) -> Result<T, Fault> {
    serde_json::from_str(raw.get())
        .map_err(|_| Fault::new(format!("`{}` is not as Tiled writes it", excerpt(name))))
}

/// A string's own text, or a number or a truth as it is written.
fn scalar(raw: &RawValue) -> Option<String> {
    match raw.get().as_bytes() {
        [b'[' | b'{', ..] | b"null" => None,
        [b'"', ..] => serde_json::from_str(raw.get()).ok(),
        _ => Some(raw.get().to_owned()),
    }
}

pub(super) fn parse(text: &str) -> Result<Element<'_>, Fault> {
    Tree { count: 0 }.element("map", serde_json::from_str(text)?, 0)
}

struct Tree {
    count: usize,
}

impl Tree {
    fn add<'a>(&mut self, tag: &str, depth: usize) -> Result<Element<'a>, Fault> {
        check_room(self.count, depth)?;
        self.count += 1;
        Ok(Element::new(tag))
    }

    fn element<'a>(
        &mut self,
        tag: &str,
        raw: &'a RawValue,
        depth: usize,
    ) -> Result<Element<'a>, Fault> {
        let mut element = self.add(tag, depth)?;
        let fields: Fields = read(tag, raw)?;
        for (name, &raw) in &fields {
            let children = &mut element.children;
            match &**name {
                _ if raw.get() == "null" => {}
                "layers" | "tilesets" | "objects" | "chunks" => {
                    children.extend(self.list(name.trim_end_matches('s'), raw, depth)?);
                }
                "tiles" | "tileproperties" => children.extend(self.tiles(name, raw, depth)?),
                "properties" => children.push(self.properties(raw, depth)?),
                "object" | "objectgroup" => children.push(self.element(name, raw, depth + 1)?),
                "ellipse" | "point" | "capsule" | "text" if raw.get() != "false" => {
                    children.push(Element::new(name));
                }
                "polygon" | "polyline" => {
                    let vertices = read::<Vec<Vertex>>(name, raw)?.into_iter();
                    let points: Vec<String> =
                        vertices.map(|Vertex { x, y }| format!("{x},{y}")).collect();
                    children.push(Element {
                        attributes: vec![("points".into(), points.join(" "))],
                        ..Element::new(name)
                    });
                }
                "data" if raw.get().starts_with('[') => {
                    element.text = raw.get().trim_matches(['[', ']']).into();
                }
                "data" => element.text = Cow::Owned(read(name, raw)?),
                _ if element.attributes.len() < MOST_ATTRIBUTES => {
                    element.attributes.extend(scalar(raw).map(|value| (name.clone(), value)));
                }
                _ => {}
            }
        }
        if tag == "layer" { as_layer(element) } else { Ok(element) }
    }

    fn list<'a>(
        &mut self,
        tag: &str,
        raw: &'a RawValue,
        depth: usize,
    ) -> Result<Vec<Element<'a>>, Fault> {
        read::<Vec<&RawValue>>(tag, raw)?
            .into_iter()
            .map(|item| self.element(tag, item, depth + 1))
            .collect()
    }

    /// Before Tiled 1.2, tiles and their properties were two objects, each keyed by the tile's id.
    fn tiles<'a>(
        &mut self,
        name: &str,
        raw: &'a RawValue,
        depth: usize,
    ) -> Result<Vec<Element<'a>>, Fault> {
        if raw.get().starts_with('[') {
            return self.list("tile", raw, depth);
        }
        let tile = |(id, raw)| {
            let mut tile = if name == "tiles" {
                self.element("tile", raw, depth + 1)?
            } else {
                Element { children: vec![self.properties(raw, depth)?], ..Element::new("tile") }
            };
            tile.attributes.push(("id".to_owned(), id));
            Ok(tile)
        };
        read::<Fields>(name, raw)?.into_iter().map(tile).collect()
    }

    /// Before Tiled 1.2, properties were an object of names and values.
    fn properties<'a>(&mut self, raw: &'a RawValue, depth: usize) -> Result<Element<'a>, Fault> {
        let mut properties = self.add("properties", depth)?;
        if raw.get().starts_with('[') {
            return Ok(Element { children: self.list("property", raw, depth)?, ..properties });
        }
        for (name, value) in read::<Fields>("properties", raw)? {
            let attributes =
                vec![("name".into(), name), ("value".into(), scalar(value).unwrap_or_default())];
            properties.children.push(Element { attributes, ..self.add("property", depth)? });
        }
        Ok(properties)
    }
}

/// In XML a layer's type is its tag, and its tiles are in an element of their own.
fn as_layer(mut layer: Element) -> Result<Element, Fault> {
    match layer.get("type") {
        "tilelayer" => {}
        kind @ ("objectgroup" | "group" | "imagelayer") => {
            return Ok(Element { tag: kind.to_owned(), ..layer });
        }
        other => return Err(Fault::new(format!("`{}` is not a type of layer", excerpt(other)))),
    }
    let data = Element {
        attributes: ["encoding", "compression"]
            .map(|name| (name.into(), layer.get(name).into()))
            .into(),
        children: layer.children.extract_if(.., |child| child.tag == "chunk").collect(),
        text: std::mem::take(&mut layer.text),
        ..Element::new("data")
    };
    layer.children.push(data);
    Ok(layer)
}
