//! HPA*'s abstract graph (Botea, Müller and Schaeffer, 2004).
//!
//! A cluster is a function of its own places and the ring around them, and is built when a search
//! first reaches it. So repair is forgetting, and cannot differ from a fresh build.

mod cluster;
mod crossings;
mod inner_costs;

use std::sync::OnceLock;

use cluster::Cluster;
pub(crate) use inner_costs::Field;

use super::layout::Divisor;
use super::{Edge, LayerRef, MoveTable, NodeId};
use crate::cost::in_cells;
use crate::{Point, Rect};

#[derive(Clone)]
pub(super) struct Hierarchy {
    bounds: Rect,
    side: i32,
    per_side: Divisor,
    columns: i32,
    clusters: Vec<OnceLock<Cluster>>,
}

impl Hierarchy {
    pub(super) fn new(bounds: Rect, side: i32) -> Self {
        let count = |cells: i32| (cells + side - 1) / side;
        let (columns, rows) = (count(bounds.width()), count(bounds.height()));
        Self {
            bounds,
            side,
            per_side: Divisor::new(side as u32),
            columns,
            clusters: vec![OnceLock::new(); (columns * rows) as usize],
        }
    }

    pub(super) fn forget_around(&mut self, changed: Rect) {
        for slot in self.slots(changed.grown(1)).points() {
            let index = self.index(slot);
            self.clusters[index].take();
        }
    }

    /// The columns and rows of the clusters that overlap `area`.
    fn slots(&self, area: Rect) -> Rect {
        let area = area.intersection(self.bounds);
        if area.width() == 0 || area.height() == 0 {
            return Rect::default();
        }
        let slot = |x, y| Rect::cell(self.slot(Point::new(x, y)));
        slot(area.left, area.top).union(slot(area.right - 1, area.bottom - 1))
    }

    #[inline]
    fn slot(&self, cell: Point) -> Point {
        let slot = |cell: i32| self.per_side.divide(cell as u32) as i32;
        Point::new(slot(cell.x), slot(cell.y))
    }

    #[inline]
    fn index(&self, slot: Point) -> usize {
        (slot.y * self.columns + slot.x) as usize
    }

    fn block(&self, slot: Point) -> Rect {
        let corner = Point::new(slot.x * self.side, slot.y * self.side);
        Rect::new(corner, self.side, self.side).intersection(self.bounds)
    }
}

/// A view of HPA*'s clusters, their entrances and the edges between those.
///
/// ```
/// use vereda::{Grid, Options, Point};
///
/// let grid = Grid::from_rows(&["..#.", "....", "..#."])?;
/// let clusters = grid.clusters(&Options { cluster: 3, ..Options::default() })?;
/// assert_eq!(clusters.overlapping(grid.bounds()).count(), 2);
/// assert_eq!(clusters.entrances(Point::new(0, 0)), [Point::new(2, 1)]);
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone)]
pub struct Clusters<'a> {
    pub(crate) layer: LayerRef<'a>,
    pub(crate) side: u32,
    /// What the layer's level 1 costs.
    pub(crate) unit: f64,
}

impl Clusters<'_> {
    fn map(&self) -> AbstractMap<'_> {
        self.layer.clusters(self.side)
    }

    /// The clusters that overlap `area`.
    pub fn overlapping(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let hierarchy = self.map().hierarchy;
        hierarchy.slots(area).points().map(|slot| hierarchy.block(slot))
    }

    /// The clusters that an edit of the cell `edited` rebuilds.
    pub fn repaired_by(&self, edited: Point) -> impl Iterator<Item = Rect> {
        let table = &self.layer.table;
        let places =
            table.layout.bounds().contains(edited).then(|| table.rules.places_covering(edited));
        places.into_iter().flat_map(|places| self.overlapping(places.grown(1)))
    }

    /// The entrances of the cluster that holds `cell`. This does not build the cluster's edges.
    pub fn entrances(&self, cell: Point) -> Vec<Point> {
        let (table, block) = (&self.layer.table, self.overlapping(Rect::cell(cell)).next());
        let crossings = block.map_or_default(|block| crossings::of(table, block));
        crossings::entrances(&crossings).into_iter().map(|node| table.layout.point(node)).collect()
    }

    /// The edges that leave `entrance`, with their costs; none if it is no entrance.
    pub fn edges(&self, entrance: Point) -> impl Iterator<Item = (Point, f64)> {
        let layout = self.layer.table.layout;
        let inside = layout.bounds().contains(entrance);
        let edges = if inside { self.map().node_edges(layout.node(entrance)) } else { &[] };
        edges.iter().map(move |edge| (layout.point(edge.to), in_cells(edge.cost) * self.unit))
    }
}

/// A hierarchy with the table that its clusters are built from.
#[derive(Clone, Copy)]
pub(crate) struct AbstractMap<'a> {
    hierarchy: &'a Hierarchy,
    table: &'a MoveTable,
}

impl<'a> AbstractMap<'a> {
    pub(super) fn new(hierarchy: &'a Hierarchy, table: &'a MoveTable) -> Self {
        Self { hierarchy, table }
    }

    /// `cell` is in the map.
    pub(crate) fn block_of(self, cell: Point) -> Rect {
        self.hierarchy.block(self.hierarchy.slot(cell))
    }

    pub(crate) fn entrance_nodes(self, cell: Point) -> &'a [NodeId] {
        &self.holding(cell).entrances
    }

    /// Whether the cluster that holds `cell` is all plain ground.
    pub(crate) fn is_open(self, cell: Point) -> bool {
        self.holding(cell).is_open
    }

    #[inline]
    pub(crate) fn node_edges(self, node: NodeId) -> &'a [Edge] {
        self.holding(self.table.layout.point(node)).edges(node)
    }

    pub(crate) fn build_all(self) {
        for slot in self.hierarchy.slots(self.hierarchy.bounds).points() {
            self.at(slot);
        }
    }

    #[inline]
    fn holding(self, cell: Point) -> &'a Cluster {
        self.at(self.hierarchy.slot(cell))
    }

    #[inline]
    fn at(self, slot: Point) -> &'a Cluster {
        self.hierarchy.clusters[self.hierarchy.index(slot)]
            .get_or_init(|| Cluster::new(self.table, self.hierarchy.block(slot)))
    }
}
