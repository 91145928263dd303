//! Explore's controls.

mod menus;
mod pane;
mod panel;
mod tools;

use vereda::Algorithm;
use vereda_formats::Scene;
use vereda_picture::Colour;
use yew::prelude::*;

use super::{Action, Explore, results};
use crate::shell::transport::Timeline;
use crate::shell::{Layout, files, shell};
use crate::stage::Panes;
use crate::stage::cells::extent;
use crate::widgets::{button, camera_buttons, grouped, legend_entry, table};

type Store = &'static crate::shell::Store<Explore>;

pub fn layout(explore: &Explore, store: Store) -> Layout {
    let panes = explore.scene.panes.len();
    let timeline = Timeline {
        unit: "step",
        position: explore.position().step,
        length: explore.runs.length(),
        is_growing: !explore.runs.is_complete(),
        playback: &explore.playback,
    };
    Layout {
        actions: html!(<>{ menus::examples(store) }{ menus::generate(store) }{ files::picker("Open map") }{ menus::save(store) }</>),
        tools: Some(tools::rail(explore, store)),
        map: html! {
            <Panes count={panes} world={extent(&explore.scene.grid)}>
                { for (0..panes).map(|index| pane::view(explore, store, index)) }
                { progress(explore, store) }
            </Panes>
        },
        below: html! {
            <div class="card results">
                <div class="scrolls" tabindex="0" role="group" aria-label="Figures">
                    { table("Results", results::HEADINGS, explore.result_rows()) }
                </div>
                { legend(explore, store) }
            </div>
        },
        picked: panel::picked(explore, store),
        panel: panel::view(explore, store),
        footer: timeline.view(&store.on(Action::Transport)),
        announcement: explore.announcement(),
    }
}

/// Shown only if recording lasts long enough to notice.
fn progress(explore: &Explore, store: Store) -> Html {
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

fn legend(explore: &Explore, store: Store) -> Html {
    let palette = shell().palette();
    let panes = &explore.scene.panes;
    let runs = |algorithms: &[Algorithm]| {
        (0..panes.len()).any(|pane| algorithms.contains(&explore.options_of(pane).algorithm))
    };
    let ramp = |[early, late]: [Colour; 2]| format!("linear-gradient(90deg,{early},{late})");
    let mut entries = vec![
        legend_entry("wide", &ramp([palette.early, palette.late]), "Expanded, early to late"),
        legend_entry("outlined", &palette.frontier, "Frontier"),
        legend_entry("dotted", &palette.cell(4), "Costly terrain"),
    ];
    let (jumps, walker) =
        (runs(&[Algorithm::Jps, Algorithm::JpsPlus]), runs(&[Algorithm::Rectangles]));
    let particular = [
        (runs(&[Algorithm::Bidirectional]), "wide", ramp(palette.returning), "From the goal"),
        (runs(&[Algorithm::Ida]), "", palette.early.to_string(), "Earlier rounds"),
        (runs(&[Algorithm::Theta]), "line", palette.structure.to_string(), "Sight line"),
        (jumps, "line", palette.late.to_string(), "Scan"),
        (jumps, "round", palette.structure.to_string(), "Jump point"),
        (runs(&[Algorithm::Hpa]), "round", palette.structure.to_string(), "Entrance"),
        (
            runs(&[Algorithm::Hpa]) && !explore.editor.edited.is_empty(),
            "dashed",
            palette.start.to_string(),
            "Repaired cluster",
        ),
        (walker, "dashed", palette.structure.to_string(), "Opened rectangle"),
        (walker, "", palette.frontier.to_string(), "Door"),
        (walker, "line", palette.accent.to_string(), "Walk out"),
        (walker, "line", palette.returning[1].to_string(), "Walk back"),
    ];
    let shown = particular.into_iter().filter(|entry| entry.0);
    entries.extend(shown.map(|(_, shape, paint, meaning)| legend_entry(shape, &paint, meaning)));
    entries.push(legend_entry("line", &palette.path, "Path"));
    html! {
        <div class="legend">
            <ul aria-label="Legend">{ entries }</ul>
            if panes.len() > 1 { { camera_buttons(&store.on(Action::Camera)) }{ menus::first_differences(store) } }
            if panes.len() < Scene::MAX_PANES {
                <button class="link" onclick={store.on(|_| Action::AddPane)}>{ "+ Add a pane" }</button>
            }
        </div>
    }
}
