//! Vereda's browser app. Each mode is a plain model with a reducer; Yew only draws its controls.

mod board;
mod explore;
mod shell;
mod stage;
mod widgets;
mod worker;

pub use worker::start as start_worker;

use shell::Store;

/// Takes over the page's `#app` element.
pub fn start_app() {
    shell::start(vec![Store::<explore::Explore>::page(), Store::<board::Board>::page()]);
}
