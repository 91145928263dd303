//! Hands the page from one mode's program to another's, through `loader.js`.

use gloo_events::EventListener;
use gloo_utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CustomEvent, File};

use super::{files, shell};

/// The name and the title of every mode.
pub const MODES: &[(&str, &str)] = &[
    ("explore", "Explore"),
    ("board", "Board"),
    ("dungeon", "Dungeon"),
    ("skirmish", "Skirmish"),
    ("lab", "Lab"),
];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = enterMode)]
    fn enter_mode(mode: &str, file: Option<&File>) -> Promise;
}

pub fn named(name: &str) -> Option<&'static str> {
    MODES.iter().map(|&(known, _)| known).find(|&known| known == name)
}

/// Leaves the page to `mode`, which reads the address and then opens `file`.
pub fn enter(mode: &str, file: Option<&File>) {
    let entered = JsFuture::from(enter_mode(mode, file));
    spawn_local(async {
        if entered.await.is_err() {
            shell().address.reclaim();
            shell().alert("that mode could not be loaded: check the connection");
        }
    });
}

pub fn listen() {
    EventListener::new(&window(), "mode", |event| {
        let (shell, detail) =
            (shell(), Array::from(&event.unchecked_ref::<CustomEvent>().detail()));
        shell.is_entered.set(detail.get(0) == shell.page.name());
        if !shell.is_entered.get() {
            shell.job.take();
            shell.question.take();
            return shell.render();
        }
        shell.arrive();
        if let Ok(file) = detail.get(1).dyn_into() {
            files::open(vec![file]);
        }
    })
    .forget();
}
