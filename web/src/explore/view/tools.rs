//! The rail of tools.

use vereda::{Choice, MAX_COST};
use yew::prelude::*;

use super::super::{Action, Explore, Tool};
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
                { tool_button("Clear", icons::CLEAR.view(), None, store.on(|()| Action::Clear)) }
                { menu_with_face("Size", "tool", html!(<>{ icons::RESIZE.view() }{ "Size" }</>), move || menus::resize(store)) }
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
    html! {
        <label class="tool">
            <input type="radio" name="tool" checked={tool == explore.editor.tool} onchange={store.on(move |_| Action::SetTool(tool))} />
            { face }{ tool.title() }
        </label>
    }
}

fn brush(store: Store) -> Html {
    let editor = &store.model().editor;
    let sizes = BRUSHES.iter().map(|side| format!("{side} × {side}").into()).collect();
    let size = BRUSHES.iter().position(|&side| side == editor.brush).unwrap_or_default();
    let costs = (2..=MAX_COST).map(|cost| cost.to_string().into()).collect();
    let set_cost = store.on(|index| Action::SetCost(index as u8 + 2));
    html! {
        <div class="form">
            { labelled("Brush size", select("Brush size".into(), sizes, size, store.on(|index: usize| Action::SetBrush(BRUSHES[index])))) }
            { labelled("Terrain cost", select("Terrain cost".into(), costs, usize::from(editor.cost - 2), set_cost)) }
        </div>
    }
}
