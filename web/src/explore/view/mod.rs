//! The controls that Explore has on any world.

pub mod menus;
pub mod pane;
pub mod panel;
pub mod settings;

use vereda_formats::Scene;
use yew::prelude::*;

use super::{Action, Explore, World, results};
use crate::shell::Layout;
use crate::shell::transport::Timeline;
use crate::widgets::{button, camera_buttons, grouped, table};

pub type Store<W> = &'static crate::shell::Store<Explore<W>>;

/// With the timeline and the announcement. A world fills in the rest.
pub fn base_layout<W: World>(explore: &Explore<W>, store: Store<W>) -> Layout {
    let timeline = Timeline {
        unit: "step",
        position: explore.position().step,
        length: explore.runs.length(),
        is_growing: !explore.runs.is_complete(),
        playback: &explore.playback,
    };
    Layout {
        footer: timeline.view(&store.on(Action::Transport)),
        announcement: explore.announcement(),
        ..Layout::default()
    }
}

/// The table of results, above the entries of the `legend` and the controls that the panes share.
pub fn results<W: World>(explore: &Explore<W>, store: Store<W>, legend: Vec<Html>) -> Html {
    let panes = explore.scene.panes().len();
    html! {
        <div class="card results">
            <div class="scrolls" tabindex="0" role="group" aria-label="Figures">
                { table("Results", results::HEADINGS, explore.result_rows()) }
            </div>
            <div class="legend">
                <ul aria-label="Legend">{ legend }</ul>
                if panes > 1 { { camera_buttons(&store.on(Action::Camera)) }{ menus::first_differences(store) } }
                if panes < Scene::MAX_PANES {
                    <button class="link" onclick={store.on(|_| Action::AddPane)}>{ "+ Add a pane" }</button>
                }
            </div>
        </div>
    }
}

/// Shown only if recording lasts long enough to notice.
pub fn progress<W: World>(explore: &Explore<W>, store: Store<W>) -> Html {
    let is_halted = explore.runs.is_halted;
    let steps = explore.runs.traces().map(|trace| u64::from(trace.steps())).sum();
    html! {
        if !explore.runs.is_complete() {
            <div class="notice late">
                if !is_halted { <progress aria-label="Searching" /> }
                <p>{ format!("{} {} steps", if is_halted { "Stopped after" } else { "Searching:" }, grouped(steps)) }</p>
                { button(if is_halted { "Go on" } else { "Cancel" }, store.on(move |()| Action::Halt(!is_halted))) }
            </div>
        }
    }
}

/// One of the rail's tools, of which one is in hand.
pub fn tool(title: &'static str, face: Html, checked: bool, onchange: Callback<Event>) -> Html {
    html!(<label class="tool"><input type="radio" name="tool" {checked} {onchange} />{ face }{ title }</label>)
}
