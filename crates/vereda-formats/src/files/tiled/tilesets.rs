//! What a map's tilesets say of its tiles, whether they are inside it or beside it.

use std::collections::BTreeMap;

use super::super::companions::{Companions, base_name};
use super::super::error::Fault;
use super::super::lines::printable;
use super::super::text::decode;
use super::element::Element;
use super::properties::Passage;

#[derive(Default)]
pub(super) struct Tile {
    pub(super) passage: Passage,
    pub(super) class: String,
    /// Whether it has shapes from Tiled's collision editor, which may cover any part of it.
    pub(super) has_shapes: bool,
}

#[derive(Default)]
pub(super) struct Tilesets {
    /// By their ids in the map. Only those that a tileset says something of are here.
    pub(super) tiles: BTreeMap<u32, Tile>,
    /// Which point of a tile is its place as an object, by the tileset's first id.
    alignments: BTreeMap<u32, String>,
    /// The names of the files that are missing or could not be read.
    pub(super) unread: Vec<String>,
}

impl Tilesets {
    pub(super) fn of(map: &Element, companions: &mut Companions) -> Result<Self, Fault> {
        let mut tilesets = Self::default();
        for tileset in map.all("tileset") {
            let (first, path) = (tileset.number("firstgid")?, tileset.get("source"));
            if path.is_empty() {
                tilesets.add(first, tileset)?;
                continue;
            }
            let read = companions
                .find(path)?
                .map(|bytes| tilesets.add(first, &Element::parse(&decode(path, &bytes)?)?));
            if !matches!(read, Some(Ok(()))) {
                tilesets.unread.push(printable(base_name(path)));
            }
        }
        Ok(tilesets)
    }

    fn add(&mut self, first: u32, tileset: &Element) -> Result<(), Fault> {
        self.alignments.insert(first, tileset.get("objectalignment").to_owned());
        for element in tileset.all("tile") {
            let tile = self.tiles.entry(first.saturating_add(element.number("id")?)).or_default();
            tile.class.extend([element.get("class"), element.get("type")]);
            tile.has_shapes |=
                element.child("objectgroup").is_some_and(|group| group.child("object").is_some());
            if tile.passage == Passage::Unstated {
                tile.passage = Passage::of(element);
            }
        }
        Ok(())
    }

    pub(super) fn passage(&self, id: u32) -> Passage {
        self.tiles.get(&id).map_or_default(|tile| tile.passage)
    }

    pub(super) fn alignment(&self, id: u32) -> &str {
        self.alignments.range(..=id).next_back().map_or("", |(_, alignment)| alignment)
    }
}
