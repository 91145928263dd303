//! The header's buttons. Each change of set-up starts a game, and Undo returns to the last.

use vereda::Choice;
use vereda_games::board::{Role, Settings, Side};
use yew::prelude::*;

use super::super::{Action, Board};
use super::Store;
use crate::shell::{menu, random_seed};
use crate::widgets::{NumberField, button, choose, labelled, select};

pub fn actions(board: &Board, store: Store) -> Html {
    let settings = *board.game().settings();
    html! {
        <>
            { menu("Set-up", move || fields(store)) }
            { button("New game", store.on(move |()| Action::Start(Settings { seed: random_seed(), ..settings }))) }
        </>
    }
}

fn fields(store: Store) -> Html {
    let board = store.model();
    let settings = *board.game().settings();
    let sizes = Settings::sizes().map(|size| format!("{size} nodes").into()).collect();
    let size = Settings::sizes().position(|size| size == settings.nodes).unwrap_or_default();
    let set_size = store.on(move |index| {
        Action::Start(Settings {
            nodes: Settings::sizes().nth(index).unwrap_or_default(),
            ..settings
        })
    });
    let set_seed =
        store.on(move |seed: f64| Action::Start(Settings { seed: seed as u32, ..settings }));
    let side = |side: Side| {
        let (role_label, routes_label) =
            [("Light’s role", "Light’s routes"), ("Dark’s role", "Dark’s routes")][side as usize];
        let roles = ["By chance"]
            .into_iter()
            .chain(Role::all().map(Role::title))
            .map(AttrValue::from)
            .collect();
        let role = board.chosen_roles[side as usize].map_or(0, |role| role as usize + 1);
        let set_role = store.on(move |index: usize| {
            Action::ChooseRole(side, index.checked_sub(1).and_then(|index| Role::all().nth(index)))
        });
        let set_routing = store.on(move |chosen| {
            let mut routing = settings.routing;
            routing[side as usize] = chosen;
            Action::Start(Settings { routing, ..settings })
        });
        html! {
            <>
                { labelled(role_label, select(role_label.into(), roles, role, set_role)) }
                { labelled(routes_label, choose(routes_label, settings.routing[side as usize], set_routing)) }
            </>
        }
    };
    html! {
        <div class="form">
            { labelled("Size", select("Size".into(), sizes, size, set_size)) }
            <NumberField label="Seed" value={Some(f64::from(settings.seed))} on_change={set_seed} />
            { for Side::BOTH.map(side) }
            { labelled("Threat zone", choose("Threat zone", settings.zone, store.on(move |zone| Action::Start(Settings { zone, ..settings })))) }
            <p class="note">{ "Each change starts a new game. Undo returns to this one." }</p>
        </div>
    }
}
