//! The link of a [`Scene`].

use serde::{Deserialize, Serialize};
use vereda::{
    Algorithm, Choice, Corners, Costs, Direction, Grid, MAX_COST, Moves, Options, Point, Portal,
    Rules,
};

use super::{NamedSetting, check_pane_count, differences, with_settings};
use crate::link::{self, Envelope, LinkError, by_name, named};
use crate::{PackedGrid, Position, Scene};

/// The largest unit that version 1 had.
const LARGEST_IN_1: u8 = 8;

/// Version 1, and all that it has no field for.
#[derive(Serialize, Deserialize)]
struct Version2 {
    scene: Version1,
    panes: Vec<Pane2>,
    map: Map2,
    more_goals: Vec<[i32; 2]>,
    avoid: Vec<[i32; 2]>,
    range: Option<f64>,
}

#[derive(Serialize, Deserialize)]
struct Pane2 {
    settings: Vec<NamedSetting>,
    #[serde(with = "by_name")]
    moves: Moves,
    #[serde(with = "by_name")]
    corners: Corners,
    size: u8,
    radius: f64,
    diagonal: f64,
    /// A wall's is infinite.
    costs: Vec<(u8, f64)>,
}

#[derive(Serialize, Deserialize)]
struct Map2 {
    costs: Vec<(u8, f64)>,
    names: Vec<(u8, String)>,
    /// From, to, and the cost.
    portals: Vec<([i32; 2], [i32; 2], f64)>,
    /// Each one-way cell, with a bit for each of its exits, clockwise from north in the lowest.
    exits: Vec<([i32; 2], u8)>,
}

impl Pane2 {
    fn of(options: &Options, costs: &Costs) -> Self {
        let rules @ Rules { moves, corners, size, radius, diagonal } = options.rules;
        let settings = differences(options, &Pane1::of(options).options(rules).unwrap_or_default());
        Self { settings, moves, corners, size, radius, diagonal, costs: costs.iter().collect() }
    }

    fn add_to(self, options: &mut Options, costs: &mut Costs) -> Result<(), LinkError> {
        let Self { moves, corners, size, radius, diagonal, .. } = self;
        options.rules = Rules { moves, corners, size, radius, diagonal };
        *options = with_settings(*options, &self.settings)?;
        *costs = Costs::from_pairs(self.costs).map_err(LinkError::invalid)?;
        Ok(())
    }
}

impl Map2 {
    fn of(Scene { grid, kind_names, .. }: &Scene) -> Self {
        let bits = |exits: vereda::Exits| {
            Direction::all()
                .zip(0..)
                .fold(0, |bits, (way, bit)| bits | u8::from(exits.contains(way)) << bit)
        };
        Self {
            costs: grid.costs().iter().collect(),
            names: kind_names.clone(),
            portals: grid
                .portals()
                .iter()
                .map(|portal| (portal.from.into(), portal.to.into(), portal.cost))
                .collect(),
            exits: grid.one_way_cells().map(|(cell, exits)| (cell.into(), bits(exits))).collect(),
        }
    }

    fn add_to(&self, grid: &mut Grid) -> Result<(), vereda::Error> {
        self.costs.iter().try_for_each(|&(kind, cost)| grid.set_cost(kind, cost))?;
        for &(from, to, cost) in &self.portals {
            grid.restore_portal(Portal { from: from.into(), to: to.into(), cost })?;
        }
        self.exits.iter().try_for_each(|&(cell, bits)| {
            let ways = Direction::all().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
            grid.set_exits(cell, ways.map(|(way, _)| way).collect())
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Version1 {
    grid: PackedGrid,
    start: [i32; 2],
    goal: [i32; 2],
    #[serde(with = "by_name")]
    moves: Moves,
    #[serde(with = "by_name")]
    corners: Corners,
    size: u8,
    panes: Vec<Pane1>,
    step: u32,
    looks: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct Pane1 {
    #[serde(with = "by_name")]
    algorithm: Algorithm,
    heuristic: Option<String>,
    weight: f64,
    cluster: u32,
    seed: u32,
    lazy: bool,
    budget: Option<u32>,
    nearest: bool,
    smooth: bool,
}

impl Pane1 {
    fn of(options: &Options) -> Self {
        let &Options { algorithm, weight, cluster, seed, lazy, budget, nearest, smooth, .. } =
            options;
        let heuristic = options.heuristic.map(|heuristic| heuristic.name().into());
        Self { algorithm, heuristic, weight, cluster, seed, lazy, budget, nearest, smooth }
    }

    fn options(&self, rules: Rules) -> Result<Options, LinkError> {
        let &Self { algorithm, weight, cluster, seed, lazy, budget, nearest, smooth, .. } = self;
        let heuristic = self.heuristic.as_deref().map(named).transpose()?;
        Ok(Options {
            rules,
            heuristic,
            weight,
            cluster,
            seed,
            lazy,
            budget,
            nearest,
            smooth,
            ..Options::new(algorithm)
        })
    }
}

impl Scene {
    /// The share link's fragment, `#` included. It has the lowest version that holds the scene, so
    /// that as many releases as can will open it.
    pub fn to_link(&self) -> String {
        let Rules { moves, corners, size, .. } = self.rules();
        let scene = Version1 {
            grid: (&self.grid).into(),
            start: self.start.into(),
            goal: self.goal.into(),
            moves,
            corners,
            size,
            panes: self.panes.iter().map(Pane1::of).collect(),
            step: self.position.step,
            looks: self.position.looks,
        };
        let cells = |cells: &[Point]| cells.iter().map(|&cell| cell.into()).collect();
        let wire = Version2 {
            scene,
            panes: self
                .panes
                .iter()
                .zip(&self.unit_costs)
                .map(|(options, costs)| Pane2::of(options, costs))
                .collect(),
            map: Map2::of(self),
            more_goals: cells(&self.more_goals),
            avoid: cells(&self.avoid),
            range: self.range,
        };
        if self.fits_version_1(&wire) {
            link::seal(Self::MODE, 1, &wire.scene)
        } else {
            link::seal(Self::MODE, 2, &wire)
        }
    }

    fn fits_version_1(&self, wire: &Version2) -> bool {
        let Version1 { moves, corners, size, .. } = wire.scene;
        let rules = Rules { moves, corners, size, ..Rules::DEFAULT };
        let Map2 { costs, names, portals, exits } = &wire.map;
        let counts = [
            costs.len(),
            names.len(),
            portals.len(),
            exits.len(),
            wire.more_goals.len(),
            wire.avoid.len(),
        ];
        counts == [0; 6]
            && wire.range.is_none()
            && wire.panes.iter().all(|pane| pane.settings.is_empty() && pane.costs.is_empty())
            && self.panes.iter().all(|pane| pane.rules == rules)
            && !moves.is_hex()
            && size <= LARGEST_IN_1
            && self.grid.cells().iter().fold(0, |highest, &kind| kind.max(highest)) <= MAX_COST
            && self.check_ends().is_ok()
    }

    /// Opens a share link: a whole address or only its fragment.
    ///
    /// # Errors
    /// The link is cut short, altered, newer than this program or for another mode.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let envelope = Envelope::parse(text)?;
        let scene = match envelope.version {
            1 => envelope.open::<Version1>(Self::MODE, 1)?.scene()?,
            _ => envelope.open::<Version2>(Self::MODE, 2)?.scene()?,
        };
        scene.check().map_err(LinkError::Invalid)?;
        Ok(scene)
    }
}

impl Version1 {
    fn scene(&self) -> Result<Scene, LinkError> {
        check_pane_count(self.panes.len())?;
        let rules =
            Rules { moves: self.moves, corners: self.corners, size: self.size, ..Rules::DEFAULT };
        let panes = self.panes.iter().map(|pane| with_settings(pane.options(rules)?, &[]));
        Ok(Scene {
            panes: panes.collect::<Result<_, _>>()?,
            position: Position { step: self.step, looks: self.looks },
            ..Scene::new(self.grid.unpack()?, self.start.into(), self.goal.into())
        })
    }
}

impl Version2 {
    fn scene(self) -> Result<Scene, LinkError> {
        let mut scene = self.scene.scene()?;
        for (pane, (options, costs)) in
            self.panes.into_iter().zip(scene.panes.iter_mut().zip(&mut scene.unit_costs))
        {
            pane.add_to(options, costs)?;
        }
        self.map.add_to(&mut scene.grid).map_err(LinkError::invalid)?;
        scene.kind_names = self.map.names;
        scene.more_goals = self.more_goals.into_iter().map(Point::from).collect();
        scene.avoid = self.avoid.into_iter().map(Point::from).collect();
        scene.range = self.range;
        Ok(scene)
    }
}
