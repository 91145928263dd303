use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use vereda::{Checker, Choice, Claim, Point, Rejection};

use crate::flags::Movement;
use crate::input::read_json;
use crate::output::Output;
use crate::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// JSON: {"goal": [x, y], "positions": [[seconds, x, y], …]}
    claim: PathBuf,
    /// The unit's speed, in cells of plain ground a second
    #[arg(long, value_name = "V", allow_negative_numbers = true)]
    speed: f64,
    /// Even a claim that lists every cell must follow the walker's route
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    movement: Movement,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with `goal` and `positions`")]
struct ClaimFile {
    goal: [i32; 2],
    positions: Vec<(f64, i32, i32)>,
}

#[derive(Serialize)]
struct Report {
    accepted: bool,
    fault: Option<&'static str>,
    index: Option<usize>,
    #[serde(skip)]
    rejection: Option<Rejection>,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let mut map = arguments.source.load()?;
    let ClaimFile { goal, positions } = read_json(&arguments.claim)?;
    let positions = positions.into_iter().map(|(time, x, y)| (time, Point::new(x, y))).collect();
    let mut checker = Checker::new(arguments.speed);
    checker.strict = arguments.strict;
    let (rules, costs) = arguments.movement.apply(&mut map)?;
    checker.rules = rules;
    // The checker knows only the map's costs, and this copy of the map is for one unit.
    costs.iter().try_for_each(|(kind, cost)| map.grid.set_cost(kind, cost))?;
    let claim = Claim { goal: goal.into(), positions };
    let rejection = checker.check(&map.grid, &claim).context("cannot check the claim")?;
    output.print(&Report {
        accepted: rejection.is_none(),
        fault: rejection.map(|rejection| rejection.fault.name()),
        index: rejection.map(|rejection| rejection.index),
        rejection,
    })?;
    Ok(rejection.is_none())
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Rejection { fault, index }) = self.rejection else {
            return formatter.write_str("accepted");
        };
        write!(
            formatter,
            "rejected at position {index} ({}): {}",
            fault.name(),
            fault.title().to_lowercase()
        )
    }
}
