//! Explore's controls on a grid.

mod menus;
mod panel;
mod tools;

use vereda::Algorithm;
use vereda_formats::Scene;
use vereda_picture::Colour;
use yew::prelude::*;

use super::{Action, Explore, Tool, picture};
use crate::explore::view::{self, pane};
use crate::shell::{Layout, files, shell};
use crate::stage::cells::extent;
use crate::stage::{Painter, Panes, Stage};
use crate::widgets::legend_entry;

pub type Store = view::Store<Scene>;

pub fn layout(explore: &Explore, store: Store) -> Layout {
    let panes = explore.scene.panes.len();
    Layout {
        actions: html!(<>{ view::menus::examples(store) }{ menus::generate(store) }{ files::picker("Open map") }{ menus::save(store) }</>),
        tools: Some(tools::rail(explore, store)),
        map: html! {
            <Panes count={panes} world={extent(&explore.scene.grid)}>
                { for (0..panes).map(|index| pane::view(explore, store, index, stage(explore, store, index))) }
                { view::progress(explore, store) }
            </Panes>
        },
        below: view::results(explore, store, legend(explore)),
        picked: view::panel::picked(explore, store, Html::default()),
        panel: panel::view(explore, store),
        ..view::base_layout(explore, store)
    }
}

fn stage(explore: &Explore, store: Store, index: usize) -> Html {
    let cursor = match explore.editor.hover.map_or(explore.editor.tool, |at| explore.tool_at(at)) {
        Tool::Pan => "grab",
        Tool::Start | Tool::Goal => "move",
        Tool::Predict => "pointer",
        _ => "crosshair",
    };
    let (grid, title) = (&explore.scene.grid, explore.pane_name(index));
    html! {
        <Stage label={format!("Map of {} by {} cells, searched by {title}", grid.width(), grid.height())} {cursor}
            painter={Painter::new(move |pen, _| picture::draw(&store.model(), pen, index, shell().palette()))}
            on_gesture={store.on(move |gesture| Action::Gesture(index, gesture))} />
    }
}

fn legend(explore: &Explore) -> Vec<Html> {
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
        (
            explore.runs.traces().any(|trace| trace.round(0).is_some()),
            "",
            palette.early.to_string(),
            "Earlier rounds",
        ),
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
    entries
}
