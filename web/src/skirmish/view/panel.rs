//! The side panel: the selection, the overlays, the news and the kinds.

use vereda::Choice;
use vereda_games::skirmish::{Kind, Side, State, Unit};
use yew::prelude::*;

use super::super::picture::{self, Overlay};
use super::super::{Action, Skirmish, explain};
use super::Store;
use crate::battlefield::figures::badge;
use crate::shell::{files, shell};
use crate::widgets::{button, checkbox, counted, legend_entry, section, segments, stressed, table};

pub fn view(skirmish: &Skirmish, store: Store) -> Html {
    let game = skirmish.game();
    let orders = html! {
        <>
            if skirmish.selected().next().is_none() { <p>{ hint(skirmish) }</p> }
            <div class="row">{ button("Select all", store.on(|()| Action::SelectAll)) }{ button("Select none", store.on(|()| Action::Deselect)) }</div>
            <div class="row">{ segments("Formation", skirmish.formation, &store.on(Action::SetFormation)) }</div>
            if game.units().iter().any(|unit| unit.side == Side::Computer) {
                { checkbox("The computer leads my army", game.is_autopilot(), store.on(Action::SetAutopilot)) }
            }
        </>
    };
    let news = |(tick, event)| html!(<li><span class="note">{ explain::clock(tick) }</span>{ explain::event(game, event) }</li>);
    let hash = if skirmish.playback.is_playing {
        "shown when paused".to_owned()
    } else {
        format!("{:016x}", skirmish.hash())
    };
    html! {
        <>
            { section("Orders", orders) }
            { section("Overlays", overlays(skirmish, store)) }
            { section("Kinds", kinds(skirmish, store)) }
            if game.events().next().is_some() {
                { section("News", html!(<ul class="news" aria-label="News">{ for game.events().take(6).map(news) }</ul>)) }
            }
            <p class="note">{ format!("Seed {}. State hash: {hash}", skirmish.setup().seed) }</p>
            <p class="note"><a href="#check">{ "Server check" }</a>{ " shows how a game server catches a client that cheats." }</p>
        </>
    }
}

fn hint(skirmish: &Skirmish) -> &'static str {
    explain::hint(skirmish.tool, skirmish.commanded().next().is_some(), shell().input.get())
}

pub fn picked(skirmish: &Skirmish) -> Option<Html> {
    skirmish.selected().next()?;
    Some(section(
        "Selection",
        html!(<>{ selection(skirmish) }<p class="note">{ hint(skirmish) }</p></>),
    ))
}

fn selection(skirmish: &Skirmish) -> Html {
    let units: Vec<&Unit> = skirmish.selected().map(|(_, unit)| unit).collect();
    let text = match units[..] {
        [unit] => {
            let kind = skirmish.game().kind_of(unit);
            let progress = if kind.role.is_hero() {
                format!(" ({} of {} experience)", unit.experience, unit.experience_needed())
            } else {
                String::new()
            };
            let rest = format!(
                ", level {}{progress}, health {} of {}. {}, with the order to {}.",
                unit.level,
                unit.health,
                unit.full_health(kind),
                unit.state.title(),
                explain::order(unit.order)
            );
            // A kind's name is the user's, so its brackets are not markup.
            return html!(<p class="selection"><strong>{ &kind.name }</strong>{ rest }</p>);
        }
        _ => format!(
            "[{}]: {}.",
            counted(units.len() as u64, "unit"),
            explain::states(units.iter().copied())
        ),
    };
    html!(<p class="selection">{ stressed(&text) }</p>)
}

fn overlays(skirmish: &Skirmish, store: Store) -> Html {
    let is_on = |overlay| skirmish.overlays.contains(&overlay);
    let switch = |overlay: Overlay| {
        checkbox(
            overlay.title(),
            is_on(overlay),
            store.on(move |is_on| Action::SetOverlay(overlay, is_on)),
        )
    };
    let states = State::all()
        .filter(|&state| state != State::Dead)
        .map(|state| format!("[{}]\u{a0}{}", badge(state), state.name().replace('-', " ")));
    let forces = picture::force_colours(shell().palette())
        .map(|(name, colour)| legend_entry("line", &colour, name));
    html! {
        <>
            <div class="pairs">{ for Overlay::all().map(switch) }</div>
            if is_on(Overlay::Flow) && !skirmish.game().battalions().any(|battalion| battalion.flow().is_some()) {
                <p class="note">{ "No flow field is in use. A group of more than 256 has one: raise Units in Set-up." }</p>
            }
            if is_on(Overlay::Sight) { <p class="note">{ "Sight is dashed and range solid, for the selection or else the heroes." }</p> }
            if is_on(Overlay::States) { <p class="note">{ stressed(&states.collect::<Vec<_>>().join(", ")) }</p> }
            if is_on(Overlay::Forces) { <div class="legend"><ul>{ for forces }</ul></div> }
        </>
    }
}

fn kinds(skirmish: &Skirmish, store: Store) -> Html {
    let row = |kind: &Kind| {
        let least = if kind.minimum_range > 0.0 {
            format!("{}–", kind.minimum_range)
        } else {
            String::new()
        };
        vec![
            kind.name.clone(),
            kind.health.to_string(),
            kind.damage.to_string(),
            format!("{least}{}", kind.maximum_range),
            kind.speed.to_string(),
        ]
    };
    let save = move |()| {
        files::export(
            "units.csv".into(),
            crate::worker::Job::Table(store.model().game().roster().rows()),
        );
    };
    html! {
        <>
            { table("Kinds", &["Kind", "Health", "Damage", "Range", "Speed"], skirmish.game().roster().kinds().iter().map(row).collect()) }
            <div class="row">{ button("Save unit file", save.into()) }{ files::picker("Open unit file") }</div>
        </>
    }
}
