//! The rail of tools.

use vereda::{Choice, MAX_COST};
use yew::prelude::*;

use super::super::{Action, Edit, Explore, Tool};
use super::{Store, menus};
use crate::shell::{menu_with_face, shell};
use crate::widgets::{icons, labelled, select, swatch, tool_button};

const BRUSHES: [i32; 7] = [1, 2, 3, 5, 9, 17, 33];

pub fn rail(explore: &Explore, store: Store) -> Html {
    let brush_face = html!(<>{ icons::BRUSH.view() }{ "Brush" }</>);
    html! {
        <>
            <div role="radiogroup" aria-label="Tool">{ for Tool::all().map(|tool| choice(explore, store, tool)) }</div>
            <div>
                { menu_with_face("Brush", "tool", brush_face, move || brush(store)) }
                { tool_button("Clear", icons::CLEAR.view(), None, store.on(|()| Action::Edit(Edit::Clear))) }
                { menu_with_face("Size", "tool", html!(<>{ icons::RESIZE.view() }{ "Size" }</>), move || menus::resize(store)) }
                { tool_button("Graph", icons::GRAPH.view(), None, (|()| shell().go_to("#graph")).into()) }
            </div>
        </>
    }
}

fn choice(explore: &Explore, store: Store, tool: Tool) -> Html {
    let palette = shell().palette();
    let face = match tool {
        Tool::Wall => swatch("", &palette.wall),
        Tool::Terrain => swatch("dotted", &palette.cell(explore.editor.cost)),
        Tool::Erase => swatch("dashed", &"var(--muted)"),
        Tool::Start => swatch("round", &palette.start),
        Tool::Goal => swatch("diamond", &palette.path),
        Tool::Inspect => icons::INSPECT.view(),
        Tool::Predict => icons::PREDICT.view(),
        Tool::Pan => icons::PAN.view(),
    };
    crate::explore::view::tool(
        tool.title(),
        face,
        tool == explore.editor.tool,
        store.on(move |_| Action::Edit(Edit::SetTool(tool))),
    )
}

fn brush(store: Store) -> Html {
    let editor = &store.model().editor;
    let sizes = BRUSHES.iter().map(|side| format!("{side} × {side}").into()).collect();
    let size = BRUSHES.iter().position(|&side| side == editor.brush).unwrap_or_default();
    let costs = (2..=MAX_COST).map(|cost| cost.to_string().into()).collect();
    let set_cost = store.on(|index| Action::Edit(Edit::SetCost(index as u8 + 2)));
    html! {
        <div class="form">
            { labelled("Brush size", select("Brush size".into(), sizes, size, store.on(|index: usize| Action::Edit(Edit::SetBrush(BRUSHES[index]))))) }
            { labelled("Terrain cost", select("Terrain cost".into(), costs, usize::from(editor.cost - 2), set_cost)) }
        </div>
    }
}
