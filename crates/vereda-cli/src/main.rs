//! The `vereda` command.

mod board;
mod flags;
mod generate;
mod input;
mod link;
mod output;
mod scen;
mod solve;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::Output;

/// Find paths on grid maps, check scenarios, and make maps and share links.
#[derive(Parser)]
#[command(
    name = "vereda",
    version,
    after_help = "Exit status: 0 done; 1 no path or a wrong length; 2 bad input."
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
    /// Find a path on a map
    Solve(solve::Arguments),
    /// Run every query of a Moving AI scenario and check the lengths
    Scen(scen::Arguments),
    /// Print a link that opens a map in the app
    Link(link::Arguments),
    /// Print a generated map as plain text
    Generate(generate::Arguments),
    /// Play one game of Board
    Board(board::Arguments),
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let output = Output { json };
    let succeeded = match command {
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Scen(arguments) => scen::run(&arguments, output),
        Command::Board(arguments) => board::run(&arguments, output),
        Command::Link(arguments) => link::run(&arguments, output),
        Command::Generate(arguments) => generate::run(&arguments, output),
    };
    match succeeded {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The reader has seen enough, as `head` does.
        Err(error)
            if error.downcast_ref().map(std::io::Error::kind) == Some(ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
