//! The board: nodes on a lattice, some of whose neighbours are linked.

use vereda::{Algorithm, Numbering, Options, Point, Random, Searcher, Space};

use super::{Error, Settings, Side};

/// Counted along the rows of the lattice.
pub type Node = u16;

/// The percentage of the links outside the spanning tree that are kept.
const EXTRA_LINKS: u32 = 55;

/// A graph that is connected, even without either base.
///
/// ```
/// use vereda_games::board::{Game, Settings, Side};
///
/// let game = Game::new(Settings::new(120, 1))?;
/// let lattice = game.lattice();
/// assert_eq!(lattice.point(lattice.base(Side::Dark)), (14, 7).into());
/// # Ok::<(), vereda_games::board::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lattice {
    /// By node, in ascending order.
    neighbours: Vec<Vec<Node>>,
}

impl Lattice {
    /// The nodes in a row.
    pub const WIDTH: usize = 15;

    /// Every pair of lattice neighbours among `nodes` nodes, the lower first.
    pub fn possible_links(nodes: usize) -> impl Iterator<Item = [Node; 2]> {
        (0..nodes).flat_map(move |node| {
            let beside = (node % Self::WIDTH + 1 < Self::WIDTH).then_some(node + 1);
            let below = Some(node + Self::WIDTH).filter(|&below| below < nodes);
            beside.into_iter().chain(below).map(move |other| [node as Node, other as Node])
        })
    }

    /// A board with these links.
    ///
    /// # Errors
    /// The size is not allowed, a link is not on the lattice, or a base holds the board together.
    pub fn new(nodes: usize, links: &[[Node; 2]]) -> Result<Self, Error> {
        Settings::check_size(nodes)?;
        let mut lattice = Self { neighbours: vec![Vec::new(); nodes] };
        for &[one, other] in links {
            if usize::from(one.max(other)) >= nodes || lattice.gap(one, other) != 1 {
                return Err(Error::BadLink(one, other));
            }
            for (from, to) in [(one, other), (other, one)] {
                let list = &mut lattice.neighbours[usize::from(from)];
                if let Err(place) = list.binary_search(&to) {
                    list.insert(place, to);
                }
            }
        }
        let mut searcher = Searcher::new();
        let is_whole = Side::BOTH.iter().all(|&side| {
            let distances =
                lattice.seen_by(side).distances(&mut searcher, lattice.base(side.other()));
            distances.iter().filter(|&&distance| distance == u16::MAX).count() == 1
        });
        if is_whole { Ok(lattice) } else { Err(Error::Disconnected) }
    }

    /// A random spanning tree (Kruskal's) and some of the other links. The bases join last, as
    /// leaves, so that no route depends on them.
    pub(super) fn random(nodes: usize, random: &mut Random) -> Result<Self, Error> {
        Settings::check_size(nodes)?;
        let mut links: Vec<_> = Self::possible_links(nodes).collect();
        random.shuffle(&mut links);
        let is_inner = |&[low, high]: &[Node; 2]| low != 0 && usize::from(high) != nodes - 1;
        let (mut links, to_bases): (Vec<_>, Vec<_>) = links.into_iter().partition(is_inner);
        links.extend(to_bases);
        let mut groups: Vec<usize> = (0..nodes).collect();
        links.retain(|link| {
            let [one, other] = link.map(|node| groups[usize::from(node)]);
            if one == other {
                return random.chance(EXTRA_LINKS);
            }
            groups.iter_mut().filter(|group| **group == one).for_each(|group| *group = other);
            true
        });
        Self::new(nodes, &links)
    }

    /// Every node.
    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.neighbours.len() as Node
    }

    /// Every link, the lower node first.
    pub fn links(&self) -> impl Iterator<Item = [Node; 2]> {
        Self::possible_links(self.neighbours.len())
            .filter(|&[one, other]| self.neighbours(one).contains(&other))
    }

    /// The nodes linked to `node`.
    pub fn neighbours(&self, node: Node) -> &[Node] {
        self.neighbours.get(usize::from(node)).map_or(&[], Vec::as_slice)
    }

    /// A node's column and row.
    pub fn point(&self, node: Node) -> Point {
        let width = Self::WIDTH as i32;
        Point::new(i32::from(node) % width, i32::from(node) / width)
    }

    /// The bases are opposite corners.
    pub fn base(&self, side: Side) -> Node {
        [0, self.nodes().end - 1][side as usize]
    }

    /// The links between two nodes if every link were there.
    fn gap(&self, one: Node, other: Node) -> u32 {
        let (one, other) = (self.point(one), self.point(other));
        one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
    }

    /// The board as a side's pieces may walk it: no link leads into their own base.
    pub(super) fn seen_by(&self, side: Side) -> Walkable<'_> {
        Walkable { lattice: self, barred: self.base(side) }
    }
}

pub(super) struct Walkable<'a> {
    lattice: &'a Lattice,
    barred: Node,
}

impl Walkable<'_> {
    /// The links from `source` to each node; the highest value where there is no way.
    pub(super) fn distances(&self, searcher: &mut Searcher<Node>, source: Node) -> Vec<u16> {
        searcher.find_in(self, source, &[], &Options::new(Algorithm::Bfs)).ok();
        let distance = |node| searcher.cost_in(self, &node).map_or(u16::MAX, |links| links as u16);
        self.lattice.nodes().map(distance).collect()
    }
}

impl Space for Walkable<'_> {
    type Node = Node;

    fn successors(&self, &node: &Node) -> impl Iterator<Item = (Node, f64)> {
        let neighbours = self.lattice.neighbours(node).iter();
        neighbours.filter(|&&to| to != self.barred).map(|&to| (to, 1.0))
    }

    fn numbering(&self) -> Option<Numbering<Node>> {
        let count = self.lattice.nodes().end.into();
        Some(Numbering { count, number: |&node| node.into(), node: |number| number as Node })
    }

    fn estimate(&self, &node: &Node, &goal: &Node) -> f64 {
        self.lattice.gap(node, goal).into()
    }
}
