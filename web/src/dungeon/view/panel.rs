//! The side panel: what happened, why the selected enemy acted, and the choice of mind.

use vereda::Choice;
use vereda_games::dungeon::{Figures, Kind, Mind};
use yew::prelude::*;

use super::super::{Action, Dungeon, explain};
use super::{Store, figure, trees};
use crate::shell::shell;
use crate::widgets::{button, section, stressed};

pub fn view(dungeon: &Dungeon, store: Store) -> Html {
    let current = dungeon.game().mind();
    let mind = |mind: Mind| html!(<button aria-pressed={(mind == current).to_string()} onclick={store.on(move |_| Action::SetMind(mind))}>{ mind.title() }</button>);
    let minds = html! {
        <>
            <div class="row" role="group" aria-label="Mind">{ for Mind::all().map(mind) }</div>
            <p class="note">{ explain::summary(current) }</p>
        </>
    };
    let inspector = html! {
        <>
            <p>{ "Pick an enemy on the map to see why it acted." }</p>
            if !dungeon.game().enemies().is_empty() {
                <div class="row">{ button("Nearest enemy", store.on(|()| Action::SelectNext(1))) }</div>
            }
        </>
    };
    html! {
        <>
            { section("This turn", html!(<p class="sentence">{ stressed(&dungeon.news(shell().input.get())) }</p>)) }
            { section("Enemy mind", minds) }
            if dungeon.selected.is_none() { { section("Inspector", inspector) } }
            { section("Kinds", html!(<ul class="kinds">{ for Kind::all().map(kind) }</ul>)) }
        </>
    }
}

fn kind(kind: Kind) -> Html {
    let Figures { health, attack, defence, range } = kind.figures();
    html! {
        <li>
            { figure(kind) }
            <p><strong>{ kind.title() }</strong><span class="note">{ format!("health\u{a0}{health} · attack\u{a0}{attack} · defence\u{a0}{defence} · range\u{a0}{range}") }</span></p>
        </li>
    }
}

pub fn picked(dungeon: &Dungeon, store: Store) -> Option<Html> {
    let (enemy, insight) = (dungeon.game().entity(dungeon.selected?)?, dungeon.insight.as_ref()?);
    let content = html! {
        <>
            <p>{ stressed(&explain::insight(insight)) }</p>
            <div class="row">{ button("Next enemy", store.on(|()| Action::SelectNext(1))) }{ button("Close", store.on(|()| Action::Select(None))) }</div>
            { insight.thought.as_ref().map(|thought| trees::view(dungeon, store, thought)) }
        </>
    };
    let (name, most) = (explain::name(&enemy), enemy.kind.figures().health);
    Some(section(format!("{name} · health {} of {most}", enemy.health), content))
}
