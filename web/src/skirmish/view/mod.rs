//! Skirmish's controls.

mod panel;

use vereda::Choice;
use vereda_games::skirmish::{Event, Order, Scenario, Setup, Side, TICK_RATE};
use yew::prelude::*;

use super::{Action, Skirmish, Tool, explain};
use crate::battlefield::figures;
use crate::shell::playback::Transport;
use crate::shell::transport::Timeline;
use crate::shell::{Layout, files, menu, random_seed, shell};
use crate::stage::{Painter, Stage};
use crate::widgets::icons::{self, Icon};
use crate::widgets::{
    NumberField, button, camera_buttons, form, grouped, segments, select, swatch, tool_button,
};

type Store = &'static crate::shell::Store<Skirmish>;

/// In the order of the tools.
const ICONS: [Icon; 8] = [
    icons::SELECT,
    icons::MOVE,
    icons::ATTACK,
    icons::HEAL,
    icons::RECRUIT,
    icons::PATROL,
    icons::BUILD,
    icons::CLEAR,
];

pub fn layout(skirmish: &Skirmish, store: Store) -> Layout {
    let (position, length) = skirmish.timeline();
    let timeline = Timeline {
        unit: "tick",
        position,
        length,
        is_growing: skirmish.replay.is_seeking(),
        playback: &skirmish.playback,
    };
    let (scenario, units) = (skirmish.setup().scenario, skirmish.wanted_units);
    Layout {
        actions: html! {
            <>
                { menu("Set-up", move || set_up(store)) }
                { button("New game", store.on(move |()| Action::Start(scenario, units, random_seed(), true))) }
                { files::picker("Open map") }
            </>
        },
        tools: Some(rail(skirmish, store)),
        map: pane(skirmish, store),
        below: Html::default(),
        picked: panel::picked(skirmish),
        panel: panel::view(skirmish, store),
        footer: timeline.view(&store.on(Action::Transport)),
        announcement: skirmish.announcement(),
    }
}

fn set_up(store: Store) -> Html {
    let model = store.model();
    let (&Setup { scenario, seed, ref map, .. }, units) = (model.setup(), model.wanted_units);
    let field = |label, value: u32| html!(<NumberField {label} value={Some(f64::from(value))} />);
    let fields = html! {
        <>
            { field("Units", units) }{ field("Seed", seed) }
            <p class="note">{ "Up to 20,000 units. A group of more than 256 follows a flow field. Undo returns to this game." }</p>
            <button class="primary">{ "Start" }</button>
            if map.is_some() { <button value="generated">{ "Start on a generated map" }</button> }
        </>
    };
    form(fields, move |form| {
        store.try_dispatch(Action::Start(
            scenario,
            form.whole("Units")?,
            form.whole("Seed")?,
            form.choice.is_empty(),
        ))
    })
}

fn rail(skirmish: &Skirmish, store: Store) -> Html {
    let tool = |(tool, icon): (Tool, Icon)| {
        tool_button(
            tool.title(),
            icon.view(),
            Some(tool == skirmish.tool),
            store.on(move |()| Action::SetTool(tool)),
        )
    };
    let order = |(label, icon, order): (_, Icon, Order)| {
        tool_button(label, icon.view(), None, store.on(move |()| Action::Order(order)))
    };
    html! {
        <>
            <div role="group" aria-label="Tool">{ for Tool::all().zip(ICONS).map(tool) }</div>
            <div>{ for [("Stop", icons::STOP, Order::Stop), ("Hold", icons::HOLD, Order::Hold)].map(order) }</div>
        </>
    }
}

/// The scenarios, and then the way to Server check.
fn scene_select(skirmish: &Skirmish, store: Store) -> Html {
    let (&Setup { scenario, seed, .. }, units) = (skirmish.setup(), skirmish.wanted_units);
    let titles = Scenario::all().map(Scenario::title).chain(["Server check"]).map(AttrValue::from);
    let choose = move |index| match Scenario::all().nth(index) {
        Some(other) => store.dispatch(Action::Start(other, units.max(2), seed, true)),
        None => shell().go_to("#check"),
    };
    select("Scenario".into(), titles.collect(), scenario as usize, choose.into())
}

fn pane(skirmish: &Skirmish, store: Store) -> Html {
    let game = skirmish.game();
    let army = |side: Side| {
        let count = game.living().filter(|(_, unit)| unit.side == side).count() as u64;
        let emblem = swatch(
            ["round", "diamond", ""][side as usize],
            &figures::colour(side, shell().palette()),
        );
        game.units().iter().any(|unit| unit.side == side).then(
            || html!(<li>{ emblem }{ side.title() }{ " " }<strong>{ grouped(count) }</strong></li>),
        )
    };
    let grid = skirmish.field().grid();
    html! {
        <div class="card pane">
            <div class="bar">
                { scene_select(skirmish, store) }
                <ul class="stats" aria-label="Armies">{ for Side::all().filter_map(army) }</ul>
                { segments("View", skirmish.projection, &store.on(Action::SetProjection)) }
                { camera_buttons(&store.on(Action::Camera)) }
            </div>
            <Stage label={format!("Battlefield of {} by {} cells", grid.width(), grid.height())}
                cursor={if skirmish.tool == Tool::Select { "default" } else { "crosshair" }}
                painter={Painter::new(move |pen, _| store.model().draw(pen, shell().palette()))}
                on_gesture={store.on(Action::Gesture)} />
            if let Some(percent) = skirmish.replay.proof() {
                <p class="notice banner late">{ format!("Replaying the game: {percent}%") }{ button("Skip", store.on(|()| Action::SkipReplay)) }</p>
            } else if skirmish.replay.is_seeking() {
                <p class="notice banner late">
                    { format!("Playing ahead: tick {}", grouped(game.tick().into())) }
                    { button("Cancel", store.on(move |()| Action::Transport(Transport::Seek(store.model().game().tick())))) }
                </p>
            } else if let Some(news) = banner(skirmish) {
                <p class="notice banner">{ news }</p>
            }
        </div>
    }
}

/// A win stays; a zone or an order's new goal shows for three seconds of the game.
fn banner(skirmish: &Skirmish) -> Option<String> {
    let game = skirmish.game();
    let is_notable = |&(tick, event): &(u32, Event)| {
        matches!(event, Event::Entered { .. } | Event::Redirected { .. } | Event::LostSight)
            && game.tick() - tick < 3 * TICK_RATE
    };
    let event =
        game.events().find(is_notable).map(|(_, event)| event).or(game.winner().map(Event::Won))?;
    Some(explain::event(game, event))
}
