//! Vereda's browser app. Each mode is a plain model with a reducer; Yew only draws its controls.

mod board;
mod dungeon;
mod explore;
mod lab;
mod shell;
mod skirmish;
mod stage;
mod widgets;
mod worker;

pub use worker::start as start_worker;

/// Runs Explore in the page. Each mode is a program of its own, so that a visit downloads only one.
pub fn start_explore() {
    shell::start::<explore::Explore>();
}

/// Runs Board in the page.
pub fn start_board() {
    shell::start::<board::Board>();
}

/// Runs Dungeon in the page.
pub fn start_dungeon() {
    shell::start::<dungeon::Dungeon>();
}

/// Runs Skirmish in the page.
pub fn start_skirmish() {
    shell::start::<skirmish::Skirmish>();
}

/// Runs Lab in the page.
pub fn start_lab() {
    shell::start::<lab::Lab>();
}
