//! Explore's controls on a grid.

mod ground;
mod legend;
mod menus;
mod panel;
mod tools;
mod unit;

use vereda_formats::Scene;
use vereda_picture::extent;
use yew::prelude::*;

use super::{Action, Explore, Tool, picture};
use crate::explore::view::{self, pane};
use crate::shell::{Layout, files, shell};
use crate::stage::{Painter, Panes, Stage};

pub type Store = view::Store<Scene>;

pub fn layout(explore: &Explore, store: Store) -> Layout {
    let panes = explore.scene.panes.len();
    Layout {
        actions: html!(<>{ view::menus::examples(store) }{ menus::generate(store) }{ files::picker("Open map") }{ menus::save(store) }</>),
        tools: Some(tools::rail(explore, store)),
        map: html! {
            <Panes count={panes} world={extent(&explore.scene.grid, explore.scene.rules().moves)}>
                { for (0..panes).map(|index| pane::view(explore, store, index, stage(explore, store, index))) }
                { view::progress(explore, store) }
            </Panes>
        },
        below: view::results(explore, store, legend::entries(explore)),
        picked: view::panel::picked(explore, store, Html::default()),
        panel: panel::view(explore, store),
        ..view::base_layout(explore, store)
    }
}

fn stage(explore: &Explore, store: Store, index: usize) -> Html {
    let cursor = match explore.editor.hover.map_or(explore.editor.tool, |at| explore.tool_at(at)) {
        Tool::Pan => "grab",
        Tool::Start | Tool::Goal => "move",
        Tool::Predict | Tool::Occupied | Tool::MoreGoals => "pointer",
        _ => "crosshair",
    };
    let (grid, title) = (&explore.scene.grid, explore.pane_name(index));
    let cells = if explore.view().is_hex() { "hexes" } else { "cells" };
    html! {
        <Stage label={format!("Map of {} by {} {cells}, searched by {title}", grid.width(), grid.height())} {cursor}
            painter={Painter::new(move |pen, _| picture::draw(&store.model(), pen, index, shell().palette()))}
            on_gesture={store.on(move |gesture| Action::Gesture(index, gesture))} />
    }
}
