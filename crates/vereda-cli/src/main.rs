//! The `vereda` command.

mod board;
mod convert;
mod destination;
mod dungeon;
mod flags;
mod flow;
mod generate;
mod input;
mod lab;
mod link;
mod output;
mod range;
mod scen;
mod skirmish;
mod solve;
mod source;
mod stats;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::Output;

/// Find paths on grids, graphs and meshes, check scenarios, and make maps and share links.
#[derive(Parser)]
#[command(
    name = "vereda",
    version,
    after_help = "Exit status: 0 done; 1 no path, gave up, a wrong length or a rejected claim; 2 bad input."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Find a path on a grid, a graph or a mesh
    Solve(solve::Arguments),
    /// Run every query of a scenario on a grid, a graph or a mesh, and check the lengths
    Scen(scen::Arguments),
    /// Print the way to the nearest goal from every cell
    Flow(flow::Arguments),
    /// List every cell that a unit can reach for some cost, and the way to each
    Range(range::Arguments),
    /// Check a client's claim about a unit's moves, as a game server would
    Verify(verify::Arguments),
    /// Print a link that opens a map, a graph or a mesh in the app
    Link(link::Arguments),
    /// Print a generated map as plain text
    Generate(generate::Arguments),
    /// Write a map, a graph or a mesh in another format
    Convert(convert::Arguments),
    /// Play one game of Board
    Board(board::Arguments),
    /// Play levels of Dungeon by tournament rules: autoplay, and a hero who cannot die
    Dungeon(dungeon::Arguments),
    /// Run a scenario of Skirmish, with the computer leading both sides
    Skirmish(skirmish::Arguments),
    /// Run an experiment on all cores. Ctrl+C stops it and reports what it has
    Lab(lab::Arguments),
    /// Say whether the two numeric columns of a CSV file differ by more than chance
    Stats(stats::Arguments),
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let output = Output { json };
    let succeeded = match command {
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Scen(arguments) => scen::run(&arguments, output),
        Command::Flow(arguments) => flow::run(&arguments, output),
        Command::Range(arguments) => range::run(&arguments, output),
        Command::Verify(arguments) => verify::run(&arguments, output),
        Command::Convert(arguments) => convert::run(&arguments, output),
        Command::Dungeon(arguments) => dungeon::run(&arguments, output),
        Command::Skirmish(arguments) => skirmish::run(&arguments, output),
        Command::Lab(arguments) => lab::run(&arguments, output),
        Command::Stats(arguments) => stats::run(&arguments, output),
        Command::Board(arguments) => board::run(&arguments, output),
        Command::Link(arguments) => link::run(&arguments, output),
        Command::Generate(arguments) => generate::run(&arguments, output),
    };
    match succeeded {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            output::warn(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
