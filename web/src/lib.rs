//! Vereda's browser app. Each mode is a plain model with a reducer; Yew only draws its controls.

mod battlefield;
mod board;
mod check;
mod dungeon;
mod explore;
mod graph_files;
mod lab;
#[cfg(test)]
mod monkey;
mod shell;
mod skirmish;
mod stage;
mod unit_kinds;
mod widgets;
mod worker;

use shell::Code;
pub use shell::{Download, Work};
pub use worker::{start_experimenter, start_exporter, start_reader};

/// Runs Explore in the page. Each mode is a program of its own, so that a visit downloads only one.
pub fn start_explore(work: Download) {
    shell::start_with::<explore::OnGrid>(Code::Deferred(work));
}

/// Explore's searches.
pub fn explore_work() -> Work {
    Work::of::<explore::OnGrid>()
}

/// Runs Explore on a graph in the page.
pub fn start_graph() {
    shell::start::<explore::OnGraph>();
}

/// Runs Explore on a mesh in the page.
pub fn start_mesh() {
    shell::start::<explore::OnMesh>();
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
pub fn start_skirmish(work: Download) {
    shell::start_with::<skirmish::Skirmish>(Code::Deferred(work));
}

/// Skirmish's simulation.
pub fn skirmish_work() -> Work {
    Work::of::<skirmish::Skirmish>()
}

/// Runs Server check in the page.
pub fn start_check() {
    shell::start::<check::Check>();
}

/// Runs Lab in the page.
pub fn start_lab() {
    shell::start::<lab::Lab>();
}

/// Opens a link as its mode would, works on it for a while, and checks that what it writes opens too.
#[cfg(fuzzing)]
pub fn open_link(link: &str) {
    fn open<M: shell::Mode>(link: &str) {
        thread_local!(static KEPT: std::cell::Cell<Option<Box<dyn std::any::Any>>> = const { std::cell::Cell::new(None) });
        // A new mode takes far longer to make than most links take to refuse.
        let kept = KEPT.take().and_then(|mode| mode.downcast::<M>().ok());
        let (mut mode, slices) = (
            kept.unwrap_or_else(|| M::new(shell::Opening::default()).into()),
            std::cell::Cell::new(0),
        );
        if mode.open_link(link).is_ok() {
            mode.work(&|| slices.replace(slices.get() + 1) < 20);
            mode.open_link(&mode.to_link()).expect("a mode opens its own link");
        }
        KEPT.set(Some(mode));
    }
    match link.split('.').nth(1) {
        Some("explore") => open::<explore::OnGrid>(link),
        Some("graph") => open::<explore::OnGraph>(link),
        Some("mesh") => open::<explore::OnMesh>(link),
        Some("board") => open::<board::Board>(link),
        Some("check") => open::<check::Check>(link),
        Some("dungeon") => open::<dungeon::Dungeon>(link),
        _ => open::<skirmish::Skirmish>(link),
    }
}

/// Runs the Rust example of the README. This crate is never packaged, so it can reach that file.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/rules.md")]
struct RulesGuide;
