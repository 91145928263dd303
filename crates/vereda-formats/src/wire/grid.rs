//! The link of a [`Scene`].

use serde::{Deserialize, Serialize};
use vereda::{Algorithm, Choice, Corners, Moves, Options, Rules};

use super::{NamedSetting, check_pane_count, differences, with_settings};
use crate::link::{self, Envelope, LinkError, by_name, named};
use crate::{PackedGrid, Position, Scene};

#[derive(Serialize, Deserialize)]
struct Version2 {
    scene: Version1,
    /// For each pane, the settings that version 1 has no field for.
    settings: Vec<Vec<NamedSetting>>,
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
        let rules @ Rules { moves, corners, size } = self.rules();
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
        let rest = |(options, pane): (_, &Pane1)| {
            differences(options, &pane.options(rules).unwrap_or_default())
        };
        let settings: Vec<_> = self.panes.iter().zip(&scene.panes).map(rest).collect();
        if settings.iter().all(Vec::is_empty) {
            link::seal(Self::MODE, 1, &scene)
        } else {
            link::seal(Self::MODE, 2, &Version2 { scene, settings })
        }
    }

    /// Opens a share link: a whole address or only its fragment.
    ///
    /// # Errors
    /// The link is cut short, altered, newer than this program or for another mode.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let envelope = Envelope::parse(text)?;
        let Version2 { scene: wire, settings } = match envelope.version {
            1 => Version2 { scene: envelope.open(Self::MODE, 1)?, settings: Vec::new() },
            _ => envelope.open(Self::MODE, 2)?,
        };
        check_pane_count(wire.panes.len())?;
        let rules = Rules { moves: wire.moves, corners: wire.corners, size: wire.size };
        let pane = |(index, pane): (usize, &Pane1)| {
            with_settings(pane.options(rules)?, settings.get(index).map_or(&[], Vec::as_slice))
        };
        let scene = Self {
            grid: wire.grid.unpack()?,
            start: wire.start.into(),
            goal: wire.goal.into(),
            panes: wire.panes.iter().enumerate().map(pane).collect::<Result<_, _>>()?,
            position: Position { step: wire.step, looks: wire.looks },
        };
        scene.check_ends().map_err(LinkError::invalid)?;
        Ok(scene)
    }
}
