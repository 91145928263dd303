//! The rail of tools.

use vereda::{Choice, Direction, Exits};
use vereda_picture::Ground;
use yew::prelude::*;

use super::super::{Action, Edit, Explore, Tool};
use super::{Store, ground, menus};
use crate::shell::{menu_with_face, shell};
use crate::widgets::{NumberField, checkbox, icons, labelled, note, select, swatch, tool_button};

const BRUSHES: [i32; 7] = [1, 2, 3, 5, 9, 17, 33];

pub fn rail(explore: &Explore, store: Store) -> Html {
    let brush_face = html!(<>{ icons::BRUSH.view() }{ "Brush" }</>);
    let usual = Tool::all().filter(|tool| !Tool::PLACING.contains(tool));
    let (class, place_face) = match explore.editor.tool {
        tool if Tool::PLACING.contains(&tool) => {
            ("tool picked", html!(<>{ face(explore, tool) }{ tool.title() }</>))
        }
        _ => ("tool", html!(<>{ icons::PORTAL.view() }{ "Place" }</>)),
    };
    html! {
        <>
            <div role="radiogroup" aria-label="Tool">{ for usual.map(|tool| choice(explore, store, tool)) }</div>
            <div>
                { menu_with_face("Place", class, place_face, move || placing(store)) }
                { menu_with_face("Brush", "tool", brush_face, move || brush(store)) }
                { tool_button("Clear", icons::CLEAR.view(), None, store.on(|()| Action::Edit(Edit::Clear))) }
                { menu_with_face("Size", "tool", html!(<>{ icons::RESIZE.view() }{ "Size" }</>), move || menus::resize(store)) }
                { tool_button("Graph", icons::GRAPH.view(), None, (|()| shell().go_to("#graph")).into()) }
            </div>
        </>
    }
}

fn face(explore: &Explore, tool: Tool) -> Html {
    let palette = shell().palette();
    match tool {
        Tool::Wall => swatch("", &palette.wall),
        Tool::Terrain => swatch(
            "dotted",
            &Ground::new(&explore.scene, explore.active, palette).colour(explore.editor.kind),
        ),
        Tool::Erase => swatch("dashed", &"var(--muted)"),
        Tool::Start => swatch("round", &palette.start),
        Tool::Goal => swatch("diamond", &palette.path),
        Tool::Inspect => icons::INSPECT.view(),
        Tool::Predict => icons::PREDICT.view(),
        Tool::Pan => icons::PAN.view(),
        Tool::Portal => icons::PORTAL.view(),
        Tool::OneWay => icons::ONE_WAY.view(),
        Tool::Occupied => icons::OCCUPIED.view(),
        Tool::MoreGoals => icons::GOALS.view(),
    }
}

fn choice(explore: &Explore, store: Store, tool: Tool) -> Html {
    crate::explore::view::tool(
        tool.title(),
        face(explore, tool),
        tool == explore.editor.tool,
        store.on(move |_| Action::Edit(Edit::SetTool(tool))),
    )
}

fn brush(store: Store) -> Html {
    let explore = store.model();
    let sizes = BRUSHES.iter().map(|side| format!("{side} × {side}").into()).collect();
    let size = BRUSHES.iter().position(|&side| side == explore.editor.brush).unwrap_or_default();
    html! {
        <div class="form">
            { labelled("Brush size", select("Brush size".into(), sizes, size, store.on(|index: usize| Action::Edit(Edit::SetBrush(BRUSHES[index]))))) }
            { ground::brush_kind(&explore, store) }
        </div>
    }
}

/// The tools for a game's own rules, and the settings of the one in hand.
fn placing(store: Store) -> Html {
    let explore = store.model();
    let editor = &explore.editor;
    let button = |tool: Tool| {
        let pick = store.on(move |()| Action::Edit(Edit::SetTool(tool)));
        tool_button(tool.title(), face(&explore, tool), Some(tool == editor.tool), pick)
    };
    let help = match editor.tool {
        Tool::Portal => "Pick the entrance, and then the cell that it leads to.",
        Tool::OneWay => "Paint cells that can be left only in the directions that are marked here.",
        Tool::Occupied => "Pick cells that other units stand on. The search goes round them.",
        Tool::MoreGoals => "Pick more goals. The search ends at the one that it reaches first.",
        _ => "Choose what to place on the map.",
    };
    html! {
        <div class="form">
            <div class="placing">{ for Tool::PLACING.map(button) }</div>
            { note(format!("{help} Erase takes away what you have placed.")) }
            if editor.tool == Tool::Portal {
                <NumberField label="Portal's cost" value={Some(editor.portal_cost)} is_decimal=true
                    on_change={store.on(|cost| Action::Edit(Edit::SetPortalCost(cost)))} />
                { checkbox("Both ways", editor.is_two_way, store.on(|is_on| Action::Edit(Edit::SetTwoWay(is_on)))) }
            } else if editor.tool == Tool::OneWay {
                { compass(&explore, store) }
            }
        </div>
    }
}

/// A button for each direction that the moves have.
fn compass(explore: &Explore, store: Store) -> Html {
    let (exits, moves) = (explore.editor.exits, explore.scene.panes[explore.active].rules.moves);
    let button = |way: Direction| {
        let is_kept = |&other: &Direction| exits.contains(other) != (other == way);
        let toggled: Exits = Direction::all().filter(is_kept).collect();
        let line = |first, last| {
            2 - u8::from(way.name().contains(first)) + u8::from(way.name().contains(last))
        };
        html! {
            <button style={format!("grid-area:{}/{}", line('n', 's'), line('w', 'e'))} aria-label={way.title()} aria-pressed={exits.contains(way).to_string()}
                onclick={store.on(move |_| Action::Edit(Edit::SetExits(toggled)))}>{ way.name().to_ascii_uppercase() }</button>
        }
    };
    let ways = Direction::all().filter(|&way| moves.neighbour((0, 0).into(), way).is_some());
    html!(<div class="compass" role="group" aria-label="Exits">{ for ways.map(button) }</div>)
}
