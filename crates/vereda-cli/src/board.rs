use std::fmt;

use anyhow::Result;
use serde::Serialize;
use vereda::Choice;
use vereda_games::board::{Game, Outcome, Role, Routing, Settings, Side, Zone};

use crate::flags::{Seed, choice, pair};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// A multiple of 15 from 120 to 510
    #[arg(long, value_name = "N", default_value_t = 240)]
    nodes: usize,
    /// Each side's role: defensive, medium or attacking [default: drawn from the seed]
    #[arg(long, value_name = "A,B", value_parser = pair::<Role>)]
    roles: Option<[Role; 2]>,
    #[command(flatten)]
    seed: Seed,
    /// How each side finds its routes: depth-first or shortest
    #[arg(long, value_name = "A,B", value_parser = pair::<Routing>, default_value = "depth-first,depth-first")]
    routes: [Routing; 2],
    /// Where an enemy counts as a threat
    #[arg(long, value_parser = choice::<Zone>(), ignore_case = true, default_value = "near")]
    zone: Zone,
}

#[derive(Serialize)]
struct Report {
    seed: u32,
    roles: [&'static str; 2],
    nodes: Vec<[i32; 2]>,
    links: Vec<[u16; 2]>,
    bases: [u16; 2],
    pieces: Vec<Piece>,
    turns: Vec<Turn>,
    winner: Option<u8>,
    #[serde(skip)]
    game: Game,
}

#[derive(Serialize)]
struct Piece {
    side: u8,
    colour: u8,
    node: u16,
}

#[derive(Serialize)]
struct Turn {
    side: u8,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    piece: u16,
    to: u16,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let usual = Settings::new(arguments.nodes, arguments.seed.get()?);
    let roles = arguments.roles.unwrap_or(usual.roles);
    let mut game =
        Game::new(Settings { roles, routing: arguments.routes, zone: arguments.zone, ..usual })?;
    let pieces = game.state().pieces.iter();
    let pieces = pieces
        .map(|piece| Piece { side: piece.side as u8, colour: piece.colour as u8, node: piece.node })
        .collect();
    let mut turns = Vec::new();
    while game.outcome().is_none() {
        let turn = game.play(&[])?;
        let moves =
            turn.moves().map(|decision| Move { piece: decision.piece, to: decision.to }).collect();
        turns.push(Turn { side: turn.side as u8, moves });
    }
    let lattice = game.lattice();
    output.print(&Report {
        seed: usual.seed,
        roles: roles.map(Role::name),
        nodes: lattice.nodes().map(|node| lattice.point(node).into()).collect(),
        links: lattice.links().collect(),
        bases: Side::BOTH.map(|side| lattice.base(side)),
        pieces,
        turns,
        winner: game.outcome().and_then(Outcome::winner).map(|side| side as u8),
        game,
    })?;
    Ok(true)
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            formatter,
            "board   {} nodes, {} links, seed {}",
            self.nodes.len(),
            self.links.len(),
            self.seed
        )?;
        for (side, role) in Side::BOTH.into_iter().zip(self.roles) {
            let (left, all) = (self.game.state().living(side).count(), self.pieces.len() / 2);
            writeln!(
                formatter,
                "{:<7} side {}, {role}, {left} of {all} pieces left",
                side.name(),
                side as u8
            )?;
        }
        write!(formatter, "turns   {}", self.turns.len())?;
        self.game.outcome().map_or(Ok(()), |outcome| write!(formatter, "\nresult  {outcome}"))
    }
}
