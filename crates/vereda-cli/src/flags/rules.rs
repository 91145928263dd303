//! A game's own rules: what is added to the map, and how a unit sees it and moves on it.

use anyhow::{Context, Result, ensure};
use clap::Args;
use vereda::{Choice, Corners, Costs, Direction, Exits, Filter, Moves, Rules};
use vereda_formats::Map;

use super::place::{Length, Place, cells};
use super::{base, choice};

const HEADING: &str = "Rules (a share link brings its own defaults)";

/// The rules that can be saved with a map.
#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub struct Ground {
    /// Directions of movement, or a layout of hexes [default: the map's hexes, or 8]
    #[arg(long, value_parser = choice::<Moves>(), ignore_case = true)]
    moves: Option<Moves>,
    /// What some kinds of ground cost, from 0.001 to 10000, such as 2=0.5,3=wall [default: the map's costs]
    #[arg(long, value_name = "KIND=COST", value_delimiter = ',', value_parser = cost)]
    costs: Vec<(u8, f64)>,
    /// A one-way link from one cell to another, at that cost; repeat the flag for several
    #[arg(long, value_name = "X,Y:X,Y:COST", value_parser = portal, allow_hyphen_values = true)]
    portal: Vec<Portal>,
    /// A cell that can be left only in these directions, such as 3,4:n,ne; repeat the flag for several
    #[arg(long, value_name = "X,Y:DIRECTIONS", value_parser = exits, allow_hyphen_values = true)]
    exits: Vec<(Place, Exits)>,
}

/// Those, and the unit's shape and steps.
#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub struct Movement {
    #[command(flatten)]
    pub ground: Ground,
    /// When a diagonal may pass a wall [default: never]
    #[arg(long, value_name = "RULE", value_parser = choice::<Corners>(), ignore_case = true)]
    corners: Option<Corners>,
    /// The length of a diagonal step, from 1 to 2 [default: √2]
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    diagonal: Option<f64>,
    /// The unit covers K×K cells, 1 to 64 [default: 1]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    size: Option<u8>,
    /// The unit is round, and keeps this far from the centre of every wall, or with a mesh's algorithm from its edge: cells, or on a ROS map metres, such as 0.3m
    #[arg(long, value_name = "R", allow_hyphen_values = true)]
    radius: Option<Length>,
}

/// Those, and the cells that the unit avoids.
#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub struct Unit {
    #[command(flatten)]
    movement: Movement,
    /// A cell that is a wall for this query, such as another unit's; repeat the flag for several
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    avoid: Vec<Place>,
}

#[derive(Clone, Copy)]
struct Portal {
    from: Place,
    to: Place,
    cost: f64,
}

fn cost(text: &str) -> Result<(u8, f64), &'static str> {
    let (kind, cost) = text
        .split_once('=')
        .ok_or("expected a kind of ground and its cost, such as 2=0.5 or 3=wall")?;
    let kind = kind.trim().parse().map_err(|_| "a kind of ground is a number from 1 to 255")?;
    if cost.trim().eq_ignore_ascii_case("wall") {
        return Ok((kind, Costs::WALL));
    }
    Ok((kind, cost.trim().parse().map_err(|_| "a cost is a number, or `wall`")?))
}

fn portal(text: &str) -> Result<Portal, &'static str> {
    let [from, to, cost] = text.split(':').collect::<Vec<_>>()[..] else {
        return Err("expected two cells and a cost, such as 0,0:9,4:1.5");
    };
    let cost = cost.trim().parse().map_err(|_| "a portal's cost is a number")?;
    Ok(Portal { from: from.parse()?, to: to.parse()?, cost })
}

fn exits(text: &str) -> Result<(Place, Exits), String> {
    let (cell, names) =
        text.split_once(':').ok_or("expected a cell and its directions, such as 3,4:n,ne")?;
    let direction = |name: &str| {
        Direction::from_name(name).ok_or_else(|| {
            let all: Vec<_> = Direction::all().map(Choice::name).collect();
            format!("`{name}` is not one of {}", all.join(", "))
        })
    };
    let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
    Ok((cell.parse()?, names.map(direction).collect::<Result<_, _>>()?))
}

fn first_given<const N: usize>(flags: [(&'static str, bool); N]) -> Option<&'static str> {
    flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
}

impl Ground {
    /// The first of these flags that was given.
    pub fn given(&self) -> Option<&'static str> {
        first_given([
            ("moves", self.moves.is_some()),
            ("costs", !self.costs.is_empty()),
            ("portal", !self.portal.is_empty()),
            ("exits", !self.exits.is_empty()),
        ])
    }

    /// Makes all of these rules part of the map, the costs included.
    pub fn save_in(&self, map: &mut Map) -> Result<()> {
        ensure!(
            self.moves != Some(Moves::Four),
            "a map holds its hexes, but --moves 4 is a rule of the unit: `vereda link` keeps that"
        );
        self.build(map)?;
        for &(kind, cost) in &self.costs {
            map.grid.set_cost(kind, cost)?;
        }
        Ok(())
    }

    /// Adds the hexes, the portals and the exits to the map.
    fn build(&self, map: &mut Map) -> Result<()> {
        if let Some(moves) = self.moves {
            map.hexes = moves.is_hex().then_some(moves);
        }
        for &Portal { from, to, cost } in &self.portal {
            map.grid.add_portal(from.cell(map)?, to.cell(map)?, cost)?;
        }
        for &(place, exits) in &self.exits {
            let cell = place.cell(map)?;
            map.grid.set_exits(cell, exits).context("cannot set --exits")?;
        }
        Ok(())
    }
}

impl Movement {
    /// Adds to the map what is part of it, and returns how the unit moves and what ground costs it.
    pub fn apply(&self, map: &mut Map) -> Result<(Rules, Costs)> {
        let base = base(map).rules;
        let rules = Rules {
            moves: self.ground.moves.or(map.hexes).unwrap_or(base.moves),
            corners: self.corners.unwrap_or(base.corners),
            size: self.size.unwrap_or(base.size),
            radius: self.radius.map_or(Ok(base.radius), |radius| radius.cells(map))?,
            diagonal: self.diagonal.unwrap_or(base.diagonal),
        };
        if let (Some(Length::Metres(metres)), Some(frame)) = (self.radius, map.frame) {
            let most = frame.metres(Rules::MAX_SIZE.into());
            ensure!(
                (0.0..=most).contains(&metres),
                "on this map the radius must be from 0m to {most}m, not {metres}m"
            );
        }
        rules.check()?;
        self.ground.build(map)?;
        let mut costs = map.scene.as_ref().map_or_default(|scene| scene.unit_costs[0].clone());
        self.ground.costs.iter().try_for_each(|&(kind, cost)| costs.set(kind, cost))?;
        Ok((rules, costs))
    }
}

impl Unit {
    /// The first of these flags that was given. The radius, which a mesh takes too, comes last.
    pub fn given(&self) -> Option<&'static str> {
        let Movement { ground, corners, diagonal, size, radius } = &self.movement;
        ground.given().or(first_given([
            ("corners", corners.is_some()),
            ("diagonal", diagonal.is_some()),
            ("size", size.is_some()),
            ("avoid", !self.avoid.is_empty()),
            ("radius", radius.is_some()),
        ]))
    }

    pub fn radius(&self) -> Option<Length> {
        self.movement.radius
    }

    /// Adds to the map what is part of it, and returns how the unit moves and how it sees the map.
    pub fn apply(&self, map: &mut Map) -> Result<(Rules, Filter)> {
        let (rules, costs) = self.movement.apply(map)?;
        let mut avoid = map.scene.as_ref().map_or_default(|scene| scene.avoid.clone());
        avoid.extend(cells(&self.avoid, map)?);
        let filter = Filter { costs, avoid };
        filter.check(&map.grid)?;
        Ok((rules, filter))
    }
}
