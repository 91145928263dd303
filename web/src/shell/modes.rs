//! The list of modes, and handing the page from one mode's program to another's through `loader.js`.

use gloo_events::EventListener;
use gloo_utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CustomEvent, File};

use super::{files, shell};
use crate::worker::FileKind::{self, Graph, Map, Mesh, Scenario, Units};

pub struct ModeInfo {
    /// In links, and of its program.
    pub name: &'static str,
    pub title: &'static str,
    /// The mode that it is reached from, if it is not in the header itself.
    pub parent: Option<&'static str>,
    /// A file that the present mode cannot open goes to the first that can.
    pub opens: &'static [FileKind],
}

pub const MODES: &[ModeInfo] = &[
    ModeInfo { name: "explore", title: "Explore", parent: None, opens: &[Map, Scenario] },
    ModeInfo { name: "graph", title: "Explore graphs", parent: Some("explore"), opens: &[Graph] },
    ModeInfo { name: "mesh", title: "Explore meshes", parent: Some("explore"), opens: &[Mesh] },
    ModeInfo { name: "board", title: "Board", parent: None, opens: &[] },
    ModeInfo { name: "dungeon", title: "Dungeon", parent: None, opens: &[] },
    ModeInfo { name: "skirmish", title: "Skirmish", parent: None, opens: &[Map, Units] },
    ModeInfo { name: "check", title: "Server check", parent: Some("skirmish"), opens: &[] },
    ModeInfo { name: "lab", title: "Lab", parent: None, opens: &[Map, Scenario, Mesh] },
];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = enterMode)]
    fn enter_mode(mode: &str, files: &Array) -> Promise;
}

pub fn named(name: &str) -> Option<&'static ModeInfo> {
    MODES.iter().find(|mode| mode.name == name)
}

/// This program's.
pub fn current() -> &'static ModeInfo {
    named(shell().page.name()).unwrap_or(&MODES[0])
}

/// Leaves the page to `mode`, which reads the address and then opens `files`.
pub fn enter(mode: &str, files: &[File]) {
    let entered = JsFuture::from(enter_mode(mode, &files.iter().collect()));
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
            super::question::close();
            shell.menus.close();
            return shell.render();
        }
        shell.arrive();
        if let Ok(files) = detail.get(1).dyn_into::<Array>() {
            shell.address.is_entry_made.set(files.length() > 0);
            files::open(files.iter().map(JsCast::unchecked_into).collect());
        }
    })
    .forget();
}
