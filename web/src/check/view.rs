//! Server check's controls, and the server's verdict in words.

use vereda::{Choice, Fault, Rejection};
use vereda_games::skirmish::{Cheat, Trial};
use yew::prelude::*;

use super::walk::{Cost, GAP, costs_at_size};
use super::{Action, Check, picture};
use crate::shell::transport::Timeline;
use crate::shell::{Input, Layout, files, random_seed, shell};
use crate::stage::{Painter, Stage};
use crate::widgets::{
    button, camera_buttons, checkbox, counted, grouped, section, segments, stressed, table,
};

type Store = &'static crate::shell::Store<Check>;

pub fn layout(check: &Check, store: Store) -> Layout {
    let timeline = Timeline {
        unit: "tick",
        position: check.tick,
        length: check.walk.length(),
        is_growing: false,
        playback: &check.playback,
    };
    let hint = match shell().input.get() {
        Input::Mouse => "Click a goal on the map",
        Input::Touch => "Tap a goal",
        Input::Keyboard => "On the map, the arrows and Enter pick a goal",
    };
    let grid = check.walk.field.grid();
    let cursor = check.cursor.shown().map_or_default(|cell| format!("Cursor at {cell}. "));
    Layout {
        actions: html!(<>{ button("New map", store.on(|()| Action::NewMap(random_seed()))) }{ files::picker("Open map") }</>),
        map: html! {
            <div class="card pane">
                <div class="bar">
                    <strong>{ "Server check" }</strong>
                    <span class="summary">{ hint }</span>
                    { segments("View", check.projection, &store.on(|projection| Action::SetProjection(Some(projection)))) }
                    { camera_buttons(&store.on(Action::Camera)) }
                </div>
                <Stage label={format!("Field of {} by {} cells, crossed from {} to {}", grid.width(), grid.height(), check.walk.ends[0], check.walk.ends[1])} cursor="crosshair"
                    painter={Painter::new(move |pen, _| picture::draw(pen, &store.model(), shell().palette()))}
                    on_gesture={store.on(Action::Gesture)} />
            </div>
        },
        panel: server(check, store),
        footer: timeline.view(&store.on(Action::Transport)),
        announcement: if check.playback.is_playing {
            cursor
        } else {
            cursor + &verdict(check).replace(['[', ']'], "")
        },
        ..Layout::default()
    }
}

fn server(check: &Check, store: Store) -> Html {
    let cheat = |cheat: Cheat| html!(<button aria-pressed={(cheat == check.walk.cheat).to_string()} onclick={store.on(move |_| Action::SetCheat(cheat))}>{ cheat.title() }</button>);
    let client = html! {
        <>
            <div class="row" role="group" aria-label="Client">{ for Cheat::all().map(cheat) }</div>
            { checkbox("Send only checkpoints", check.walk.is_sparse, store.on(Action::SetSparse)) }
            <p class="note">{ format!("The client walks by the rectangles algorithm at {} cells a second, and sends the ringed cells: every cell, or one in {GAP}. The server reruns the walker, the wide line, to fill the gaps.", Trial::SPEED) }</p>
        </>
    };
    let row = |(name, cost): (&str, Cost)| {
        vec![name.to_owned(), grouped(cost.steps), format!("{:.1} µs", cost.microseconds)]
    };
    let compare = |label, costs: [Cost; 2]| {
        table(
            label,
            &[label, "Steps", "Time"],
            ["The check", "One A*"].into_iter().zip(costs).map(row).collect(),
        )
    };
    let costs = html! {
        <>
            { compare("This walk", check.walk.costs) }
            { costs_at_size().map(|costs| compare("Across 512×512", costs)) }
            <p class="note">{ "Timed on this device. The check grows with the length of the way, and A* with the area that it searches." }</p>
        </>
    };
    html! {
        <>
            { section("The server says", html!(<p class="sentence">{ stressed(&verdict(check)) }</p>)) }
            { section("The client", client) }
            { section("Cost", costs) }
        </>
    }
}

pub fn verdict(check: &Check) -> String {
    let (received, is_over) = (check.received(), check.tick == check.walk.length());
    let Some(Rejection { fault, index }) = check.verdict() else {
        let aside = if is_over && check.walk.cheat != Cheat::None {
            " This way gives no chance for that cheat: pick another goal."
        } else {
            ""
        };
        let so_far = if is_over { "" } else { " so far" };
        return format!(
            "[Accepted{so_far}]: {} on the walker's route, in lawful time.{aside}",
            counted(received.len() as u64, "position")
        );
    };
    let cause = match fault {
        Fault::Wall => "is in a wall, or across a corner that cannot be cut",
        Fault::Time => "is timed no later than the one before",
        Fault::Speed => "was reached sooner than the unit's speed allows",
        Fault::Route => "is off the route that the server's own walker takes",
    };
    format!("[Rejected: {}]. Position {index}, at {}, {cause}.", fault.name(), received[index].1)
}
