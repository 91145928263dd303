//! Tiled's maps, in XML or JSON. A cell's symbol is the tile or the shape that decides it.

mod canvas;
mod element;
mod geometry;
mod json;
mod layers;
mod objects;
mod properties;
mod tiles;
mod tilesets;
mod xml;

use std::collections::BTreeSet;

use vereda::Point;

use super::companions::Companions;
use super::draft::{Draft, tabulate};
use super::error::Fault;
use super::explain::list;
use super::layers::{doubt, parts, passed_over, pick_named, pick_surest};
use crate::{Meaning, Reading, Symbol, Table};
use canvas::{Canvas, SHAPE};
use element::Element;
use geometry::Geometry;
use layers::Layer;
use objects::Templates;
use properties::Passage;
use tilesets::Tilesets;
pub(super) use xml::root_tag;

/// Lays a map's layers on a canvas, from the bottom up.
struct Painter<'a> {
    canvas: Canvas<'a>,
    geometry: &'a Geometry,
    tilesets: &'a Tilesets,
    templates: Templates,
    /// Whether any layer is picked as the walls.
    has_picks: bool,
    /// Whether properties make walls and costs outside those layers. They do unless the user picked them.
    heeds_properties: bool,
    /// The tiles of the lowest layer, which are likely ground.
    floor: BTreeSet<u32>,
    /// How many shapes made a wall, and how many covered no cell's centre.
    shapes: [usize; 2],
    lacks_template: bool,
}

impl Painter<'_> {
    fn paint(
        &mut self,
        layers: &[Layer],
        picks: &[bool],
        companions: &mut Companions,
    ) -> Result<(), Fault> {
        let has_properties = self.heeds_properties
            && self.tilesets.tiles.values().any(|tile| tile.passage != Passage::Unstated);
        let needs_all = !self.has_picks || has_properties;
        let needed = || layers.iter().zip(picks).filter(|&(_, &is_picked)| is_picked || needs_all);
        for (area, _) in needed().flat_map(|(layer, _)| &layer.chunks) {
            self.canvas.spend(area.width() as usize * area.height() as usize)?;
        }
        for (index, (layer, &is_picked)) in needed().enumerate() {
            self.canvas.lay(layer, |tile| {
                if index == 0 && !self.has_picks && self.floor.len() < u16::MAX.into() {
                    self.floor.insert(tile);
                }
                match self.tilesets.passage(tile) {
                    Passage::Unstated if is_picked => Some(Passage::Wall.rank()),
                    Passage::Unstated if self.has_picks => None,
                    passage => Some(passage.rank()),
                }
            })?;
        }
        layers
            .iter()
            .zip(picks)
            .try_for_each(|(layer, &is_picked)| self.paint_objects(layer, is_picked, companions))
    }

    fn paint_objects(
        &mut self,
        layer: &Layer,
        is_picked: bool,
        companions: &mut Companions,
    ) -> Result<(), Fault> {
        for element in layer.element.all("object").filter(|_| is_picked || self.heeds_properties) {
            let Some(object) = self.templates.object(element, self.tilesets, companions)? else {
                self.lacks_template |= is_picked;
                continue;
            };
            if object.is_mark() || !(is_picked || object.is_wall) {
                continue;
            }
            if !self.geometry.has_size() {
                return Err(
                    element.fault("the map gives no size of a tile, so its objects lie in no cell")
                );
            }
            let outline =
                object.outline(self.geometry, self.tilesets, self.geometry.offset(layer.offset));
            self.shapes[usize::from(!self.canvas.fill(&outline)?)] += 1;
        }
        Ok(())
    }

    /// It is settled unless its cost is bad. Whether the map as a whole is clear is for the caller.
    fn symbol(&self, id: u32) -> Symbol {
        let tile = self.tilesets.tiles.get(&id);
        let (name, meaning) = match (id, self.tilesets.passage(id)) {
            (0, _) => ("empty".to_owned(), Some(Meaning::GROUND)),
            (SHAPE, _) => ("shape".to_owned(), Some(Meaning::Wall)),
            (_, Passage::Cost(cost)) => (id.to_string(), cost.map(Meaning::Ground)),
            (_, Passage::Unstated) if !self.has_picks => (id.to_string(), Some(Meaning::GROUND)),
            _ => (id.to_string(), Some(Meaning::Wall)),
        };
        let mut symbol =
            Symbol { title: tile.map_or_default(|tile| tile.class.clone()), ..Symbol::new(name) };
        symbol.settle(meaning);
        symbol
    }

    /// Suggests as walls the tiles with collision shapes, or else those above the floor, or else all.
    fn suggest(&self, table: &mut Table) {
        let id = |symbol: &Symbol| symbol.name.parse::<u32>().ok();
        let has_gaps = table.symbols.iter().any(|symbol| symbol.name == "empty");
        let tests: [&dyn Fn(u32) -> bool; 3] = [
            &|id| {
                self.tilesets.tiles.get(&id).is_some_and(|tile| {
                    tile.has_shapes || super::layers::rank(&tile.class).is_some()
                })
            },
            &|id| !self.floor.contains(&id),
            &|_| has_gaps,
        ];
        let Some(is_wall) =
            tests.into_iter().find(|test| table.symbols.iter().filter_map(id).any(test))
        else {
            return;
        };
        for symbol in table.symbols.iter_mut().filter(|symbol| id(symbol).is_some_and(is_wall)) {
            symbol.meaning = Meaning::Wall;
        }
    }
}

pub(super) fn read(
    text: &str,
    companions: &mut Companions,
    reading: &Reading,
) -> Result<Draft, Fault> {
    let map = Element::parse(text)?;
    let geometry = Geometry::of(&map)?;
    let is_infinite = matches!(map.get("infinite"), "1" | "true");
    let bounds = (!is_infinite).then(|| layers::area(&map, Point::default())).transpose()?;
    let layers = layers::flatten(&map, bounds)?;
    if layers.is_empty() {
        return Err(Fault::new("the map has no layer of tiles or objects"));
    }
    let has_tiles = layers.iter().any(|layer| !layer.chunks.is_empty());
    let bounds = if has_tiles { bounds } else { Some(layers::area(&map, Point::default())?) };
    let tilesets = Tilesets::of(&map, companions)?;

    let mut parts = parts(layers.iter().map(|layer| layer.path.clone()));
    let obstacle =
        reading.layers.iter().find_map(|name| pick_named(&mut parts, "layer", name).err());
    let is_told = parts.iter().any(|part| part.is_picked);
    let ranks: Vec<_> = layers.iter().map(|layer| layer.rank).collect();
    let named = if is_told { 1 } else { pick_surest(&mut parts, &ranks) };
    let mut painter = Painter {
        canvas: Canvas::new(&geometry, bounds, &layers)?,
        geometry: &geometry,
        tilesets: &tilesets,
        templates: Templates::default(),
        has_picks: named > 0,
        heeds_properties: !is_told,
        floor: BTreeSet::new(),
        shapes: [0; 2],
        lacks_template: false,
    };
    painter.paint(
        &layers,
        &parts.iter().map(|part| part.is_picked).collect::<Vec<_>>(),
        companions,
    )?;
    let bounds = painter.canvas.bounds;
    let keys = std::mem::take(&mut painter.canvas.tiles).into_iter();
    let mut table =
        tabulate(bounds.width() as usize, bounds.height() as usize, keys, |id| painter.symbol(id))?;

    let is_stated = |symbol: &Symbol| {
        symbol.name.parse().is_ok_and(|id| tilesets.passage(id) != Passage::Unstated)
    };
    let has_properties = named == 0 && table.symbols.iter().any(is_stated);
    let unread = list(tilesets.unread.iter().cloned());
    let mut notes = Vec::from_iter(passed_over(&parts, &ranks).filter(|_| !is_told));
    let [covering, lost] = painter.shapes;
    notes.extend((lost > 0).then(|| {
        format!(
            "{lost} of its {} shapes cover no cell's centre, and so make no wall",
            covering + lost
        )
    }));
    notes.extend((!unread.is_empty()).then(|| {
        format!("{unread} could not be read, so the properties of those tiles are unknown")
    }));
    let cause = match named {
        _ if painter.lacks_template => Some(format!("its objects need {}: open them together", list(companions.missing.iter().cloned()))),
        0 if !unread.is_empty() => Some(format!("no layer is named like collision or walls, and the tiles' properties are in {unread}, which could not be read")),
        0 if has_properties => None,
        0 => Some("no layer is named like collision or walls, and no tile has a property such as `collides`".to_owned()),
        1 if !is_told && lost > covering => Some("most of its shapes cover no cell's centre".to_owned()),
        _ => doubt(named),
    };
    if cause.is_some() {
        if named == 0 && !has_properties {
            painter.suggest(&mut table);
        }
        table.symbols.iter_mut().for_each(|symbol| symbol.is_settled = false);
    }
    Ok(Draft {
        cause,
        obstacle,
        layers: parts,
        notes,
        hexes: geometry.hexes(bounds),
        ..table.into()
    })
}
