//! Polyanya's `.mesh`, versions 2 and 3: vertices, and then polygons that list their neighbours.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use vereda::Mesh;

use super::words::Words;
use super::{Listing, Origin};
use crate::Floor;
use crate::files::error::Fault;

const MOST: i64 = Mesh::MAX_VERTICES as i64;

pub(super) fn has_header(text: &str) -> bool {
    let mut words = Words::new(text);
    words.word("").is_ok_and(|word| word.eq_ignore_ascii_case("mesh"))
        && words.whole("", 0..=99).is_ok()
}

struct Reader<'a> {
    words: Words<'a>,
    version: i64,
    vertex_count: i64,
    polygon_count: i64,
    /// Whether each record ends its line, as the first did. That shows where a wrong count leads astray.
    is_in_lines: Option<bool>,
}

struct Polygon {
    origin: Origin,
    is_walkable: bool,
    /// From 0.
    vertices: Vec<u32>,
    /// By vertex: whether the edge that ends there leads to a neighbour.
    is_open: Vec<bool>,
}

pub(super) fn read(text: &str) -> Result<Listing, Fault> {
    let mut reader = Reader::new(text)?;
    let vertices = (0..reader.vertex_count).map(|_| reader.vertex()).collect::<Result<_, _>>()?;
    let polygons = (0..reader.polygon_count).map(|index| reader.polygon(index));
    let mut polygons: Vec<Polygon> = polygons.collect::<Result<_, _>>()?;
    if let Some(line) = reader.words.next_line() {
        return Err(Fault::at(line, format!("the file goes on, but {}", reader.counts())));
    }
    polygons.retain(|polygon| polygon.is_walkable);
    let walls = walls(&polygons)?;
    let (origins, faces) =
        polygons.into_iter().map(|polygon| (polygon.origin, polygon.vertices)).unzip();
    Ok(Listing { floor: Floor::Faces { vertices, faces, walls }, origins })
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Result<Self, Fault> {
        if !has_header(text) {
            return Err(Fault::new(
                "this is not a Polyanya mesh, which begins with `mesh` and its version",
            ));
        }
        let mut words = Words::new(text);
        words.word("`mesh`")?;
        Ok(Self {
            version: words.whole("the version", 2..=3)?,
            vertex_count: words.whole("the count of vertices", 3..=MOST)?,
            polygon_count: words.whole("the count of polygons", 1..=MOST)?,
            words,
            is_in_lines: None,
        })
    }

    /// The number of the first vertex and of the first polygon.
    fn first(&self) -> i64 {
        self.version - 2
    }

    fn counts(&self) -> String {
        format!("its counts are {} vertices and {} polygons", self.vertex_count, self.polygon_count)
    }

    /// Reads one vertex or polygon. `read` is given the line that it begins on.
    fn record<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(&mut Self, usize) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let Some(line) = self.words.next_line() else {
            let cause = format!("the file ends here, but {}", self.counts());
            return Err(Fault::at(self.words.line, cause));
        };
        let record = read(self, line)?;
        let ends_line = self.words.next_line() != Some(self.words.line);
        if *self.is_in_lines.get_or_insert(ends_line) && !ends_line {
            let cause = format!(
                "expected {what} here, since {}, but the line has other numbers",
                self.counts()
            );
            return Err(Fault::at(line, cause));
        }
        Ok(record)
    }

    fn vertex(&mut self) -> Result<[f64; 3], Fault> {
        self.record("a vertex", |Self { words, version, .. }, _| {
            let place = [words.coordinate()?, words.coordinate()?, 0.0];
            if *version == 2 {
                for _ in 0..words.whole("the count of polygons round a vertex", 0..=MOST)? {
                    words.whole("a polygon round a vertex", -1..=MOST)?;
                }
            }
            Ok(place)
        })
    }

    fn polygon(&mut self, index: i64) -> Result<Polygon, Fault> {
        let first = self.first();
        let (last_vertex, last) = (self.vertex_count - 1 + first, self.polygon_count - 1 + first);
        self.record("a polygon", |Self { words, version, .. }, line| {
            let is_walkable =
                *version == 2 || words.whole("whether a polygon can be walked on", 0..=1)? == 1;
            let count = words.whole("the count of a polygon's vertices", 0..=MOST)?;
            let vertex = |_| Ok((words.whole("a vertex", first..=last_vertex)? - first) as u32);
            let vertices = (0..count).map(vertex).collect::<Result<_, Fault>>()?;
            let least = if *version == 2 { -1 } else { -last };
            let is_open = |_| Ok(words.whole("a neighbour", least..=last)? >= first);
            let is_open = (0..count).map(is_open).collect::<Result<_, Fault>>()?;
            let origin = Origin { number: (index + first) as usize, line };
            Ok(Polygon { origin, is_walkable, vertices, is_open })
        })
    }
}

/// The edges that cannot be crossed. The vertices say which polygon lies across an edge, so a
/// neighbour's number matters only in whether there is one.
fn walls(polygons: &[Polygon]) -> Result<Vec<[u32; 2]>, Fault> {
    let mut edges = BTreeMap::new();
    for Polygon { origin, vertices, is_open, .. } in polygons {
        let before = vertices.last().into_iter().chain(vertices);
        for ((&from, &to), &is_open) in before.zip(vertices).zip(is_open) {
            match edges.entry([from.min(to), from.max(to)]) {
                Entry::Vacant(edge) => _ = edge.insert((is_open, origin.number)),
                Entry::Occupied(edge) => {
                    let (was_open, other) = *edge.get();
                    if was_open != is_open && other != origin.number && from != to {
                        let cause = format!(
                            "polygons {other} and {} share an edge, but only one says that it can be crossed",
                            origin.number
                        );
                        return Err(Fault::at(origin.line, cause));
                    }
                }
            }
        }
    }
    Ok(edges.into_iter().filter(|(_, (is_open, _))| !is_open).map(|(edge, _)| edge).collect())
}
