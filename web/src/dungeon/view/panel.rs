//! The side panel: what happened, why the selected enemy acted, and the choice of mind.

use vereda::Choice;
use vereda_games::dungeon::{Figures, Kind, Mind};
use yew::prelude::*;

use super::super::record::Insight;
use super::super::{Action, Dungeon, explain};
use super::{Store, figure, trees};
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
    html! {
        <aside aria-label="Explanation">
            { section("This turn", html!(<p class="sentence">{ stressed(&dungeon.news()) }</p>)) }
            { section("Enemy mind", minds) }
            { inspector(dungeon, store) }
            { section("Kinds", html!(<ul class="kinds">{ for Kind::all().map(kind) }</ul>)) }
        </aside>
    }
}

fn kind(kind: Kind) -> Html {
    let Figures { health, attack, defence, range } = kind.figures();
    html! {
        <li>
            { figure(kind) }
            <p><strong>{ kind.title() }</strong><span class="note">{ format!("health {health} · attack {attack} · defence {defence} · range {range}") }</span></p>
        </li>
    }
}

fn inspector(dungeon: &Dungeon, store: Store) -> Html {
    let next = |label| button(label, store.on(|()| Action::SelectNext(1)));
    let Some(enemy) = dungeon.selected.and_then(|id| dungeon.game().entity(id)) else {
        let content = html! {
            <>
                <p>{ "Pick an enemy on the map to see why it acted." }</p>
                if !dungeon.game().enemies().is_empty() { <div class="row">{ next("Nearest enemy") }</div> }
            </>
        };
        return section("Inspector", content);
    };
    let why = |insight: &Insight| {
        let tree = insight.thought.as_ref().map(|thought| trees::view(dungeon, store, thought));
        html!(<><p>{ stressed(&explain::insight(insight)) }</p>{ tree }</>)
    };
    let content = html! {
        <>
            <div class="row">{ next("Next enemy") }{ button("Close", store.on(|()| Action::Select(None))) }</div>
            { dungeon.insight.as_ref().map(why) }
        </>
    };
    section(
        format!(
            "{} · health {} of {}",
            explain::name(&enemy),
            enemy.health,
            enemy.kind.figures().health
        ),
        content,
    )
}
