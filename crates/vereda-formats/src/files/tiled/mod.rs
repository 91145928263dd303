//! Tiled's `.tmx`: the tiles of one layer are the walls. No tileset is needed for that.

mod layers;
mod tiles;

use vereda::{Grid, MAX_CELLS, Rect, WALL};

use super::error::Fault;
use super::lines::excerpt;
use super::{Map, Reading};
use layers::{Document, Layer};

/// Parts of the names that a layer of walls goes by, the surest first.
const WALL_NAMES: [&[&str]; 2] =
    [&["collision", "collid"], &["wall", "obstacle", "solid", "block"]];

/// How sure its name makes it that a layer holds the walls: lower is surer.
fn rank(name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    WALL_NAMES.iter().position(|parts| parts.iter().any(|part| name.contains(part)))
}

fn choose<'a>(document: &'a Document, reading: &Reading) -> Result<&'a Layer<'a>, Fault> {
    let layers = &document.layers;
    let ask = |cause: String| {
        let names: Vec<String> =
            layers.iter().map(|layer| format!("“{}”", excerpt(&layer.name))).collect();
        Fault::ambiguous(
            format!("{cause}; its tile layers are {}", names.join(", ")),
            layers.iter().map(Layer::reading).collect(),
        )
    };
    if layers.is_empty() {
        return Err(Fault::new("the map has no tile layer"));
    } else if let Reading::Layer(name) = reading {
        let named =
            |is_same: &dyn Fn(&str) -> bool| layers.iter().find(|layer| is_same(&layer.name));
        let layer = named(&|other| other == name)
            .or_else(|| named(&|other| other.eq_ignore_ascii_case(name)));
        return layer.ok_or_else(|| ask(format!("the map has no layer “{}”", excerpt(name))));
    }
    let best = layers.iter().filter_map(|layer| rank(&layer.name)).min();
    let shapes = document
        .object_layers
        .iter()
        .find(|name| rank(name).is_some_and(|rank| best.is_none_or(|best| rank < best)));
    let fitting: Vec<&Layer> = layers.iter().filter(|layer| rank(&layer.name) == best).collect();
    match (shapes, &fitting[..]) {
        (Some(name), _) => {
            Err(ask(format!("the layer “{}” holds shapes, but walls must be tiles", excerpt(name))))
        }
        (None, [layer]) => Ok(layer),
        _ => Err(ask("no one layer is named like collision or walls".to_owned())),
    }
}

pub(super) fn read(text: &str, reading: &Reading) -> Result<Map, Fault> {
    let document = Document::parse(text)?;
    // An infinite map is as large as the chunks of all its layers.
    let areas = document.layers.iter().flat_map(|layer| &layer.parts).map(|part| part.area);
    let bounds = areas.chain(document.bounds).reduce(Rect::union).unwrap_or_default();
    let side = |from: i32, to: i32| from.abs_diff(to) as usize;
    let (width, height) = (side(bounds.left, bounds.right), side(bounds.top, bounds.bottom));
    let layer = choose(&document, reading)?;
    Grid::check_size(width, height).map_err(Fault::new)?;
    let tiles: u64 =
        layer.parts.iter().map(|part| part.area.width() as u64 * part.area.height() as u64).sum();
    if tiles > MAX_CELLS as u64 {
        return Err(Fault::new(format!("the layer has more tiles than the limit of {MAX_CELLS}")));
    }
    let mut cells = vec![1; width * height];
    for part in &layer.parts {
        let filled = tiles::filled(part, layer);
        let filled = filled.map_err(|cause| {
            document.fault(part.offset, format!("layer “{}”: {cause}", excerpt(&layer.name)))
        })?;
        for (point, _) in part.area.points().zip(filled).filter(|&(_, is_filled)| is_filled) {
            cells[side(bounds.top, point.y) * width + side(bounds.left, point.x)] = WALL;
        }
    }
    let others = document.layers.iter().filter(|other| other.name != layer.name);
    let readings = [layer]
        .into_iter()
        .chain(others)
        .map(Layer::reading)
        .filter(|_| document.layers.len() > 1)
        .collect();
    Ok(Map { readings, ..Grid::from_cells(width, height, cells).map_err(Fault::new)?.into() })
}
