//! A map's tile layers and object layers, out of their groups.

use vereda::{Grid, Point, Rect};

use super::super::error::Fault;
use super::super::layers::{check_count, rank};
use super::super::lines::printable;
use super::element::Element;
use super::properties::Passage;

/// Further out than this, a chunk's place could overflow once it is shifted.
const FURTHEST: i32 = 1 << 30;

pub(super) struct Layer<'a> {
    pub(super) element: &'a Element<'a>,
    /// Its name, after those of its groups.
    pub(super) path: String,
    /// In pixels, with those of its groups.
    pub(super) offset: [f64; 2],
    /// How sure it is that it holds the walls, as for [`rank`].
    pub(super) rank: Option<usize>,
    /// Its tiles, whole or in the chunks of an infinite map, each with its area.
    pub(super) chunks: Vec<(Rect, &'a Element<'a>)>,
}

pub(super) fn area(element: &Element, corner: Point) -> Result<Rect, Fault> {
    let (width, height) = (element.number("width")?, element.number("height")?);
    Grid::check_size(width, height).map_err(|error| element.fault(error))?;
    if corner.x.unsigned_abs().max(corner.y.unsigned_abs()) > FURTHEST as u32 {
        return Err(element.fault("the map is too large: this chunk lies too far out"));
    }
    Ok(Rect::new(corner, width as i32, height as i32))
}

/// The layers from the bottom up. `bounds` is None for an infinite map.
pub(super) fn flatten<'a>(
    map: &'a Element<'a>,
    bounds: Option<Rect>,
) -> Result<Vec<Layer<'a>>, Fault> {
    let mut layers = Vec::new();
    let root = Layer {
        element: map,
        path: String::new(),
        offset: [0.0; 2],
        rank: None,
        chunks: Vec::new(),
    };
    root.add_children(bounds, &mut layers)?;
    Ok(layers)
}

impl Layer<'_> {
    fn add_children(&self, bounds: Option<Rect>, layers: &mut Vec<Self>) -> Result<(), Fault> {
        for element in &self.element.children {
            let has_objects = element.tag == "objectgroup" && element.child("object").is_some();
            if !(has_objects || matches!(&*element.tag, "layer" | "group")) {
                continue;
            }
            let (name, [x, y]) =
                (printable(element.get("name")), element.pair("offsetx", "offsety")?);
            let is_wall = Passage::of(element) == Passage::Wall;
            // A group's name counts for what is in it, unless that has a name which denies it.
            let inherited = self.rank.filter(|_| rank(&format!("wall {name}")).is_some());
            let mut layer = Self {
                element,
                offset: [self.offset[0] + x, self.offset[1] + y],
                rank: if is_wall { Some(0) } else { rank(&name).or(inherited) },
                path: if self.path.is_empty() { name } else { format!("{}/{name}", self.path) },
                chunks: Vec::new(),
            };
            if element.tag == "group" {
                layer.add_children(bounds, layers)?;
                continue;
            }
            if let Some(data) = element.child("data") {
                for chunk in data.all("chunk") {
                    layer.chunks.push((
                        area(chunk, Point::new(chunk.number("x")?, chunk.number("y")?))?,
                        chunk,
                    ));
                }
                if layer.chunks.is_empty() {
                    layer.chunks.extend(bounds.map(|bounds| (bounds, data)));
                }
            }
            layers.push(layer);
            check_count(layers.len())?;
        }
        Ok(())
    }
}
