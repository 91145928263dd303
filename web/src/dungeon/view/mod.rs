//! Dungeon's controls.

mod panel;
mod trees;

use vereda::Choice;
use vereda_games::dungeon::{Direction, Kind, Settings};
use yew::prelude::*;

use super::editing::Tool;
use super::picture::figures;
use super::{Action, Dungeon};
use crate::shell::transport::Timeline;
use crate::shell::{Layout, files, menu, random_seed, shell};
use crate::stage::{Painter, Stage};
use crate::widgets::{
    NumberField, button, camera_buttons, form, icon_button, icons, swatch, tool_button,
};

type Store = &'static crate::shell::Store<Dungeon>;

pub fn layout(dungeon: &Dungeon, store: Store) -> Layout {
    let settings = dungeon.game().settings();
    let timeline = Timeline {
        unit: "step",
        position: dungeon.replay.target(),
        length: dungeon.length(),
        is_growing: dungeon.replay.is_seeking(),
        playback: &dungeon.playback,
    };
    Layout {
        actions: html! {
            <>
                { menu("Set-up", move || set_up(store)) }
                { button("New game", store.on(move |()| Action::Start(Settings { seed: random_seed(), ..settings }))) }
                { files::picker("Open map") }
            </>
        },
        tools: Some(
            html!(<div role="group" aria-label="Tool">{ for Tool::all().map(|tool| choice(dungeon, store, tool)) }</div>),
        ),
        map: pane(dungeon, store),
        below: Html::default(),
        picked: panel::picked(dungeon, store),
        panel: panel::view(dungeon, store),
        footer: timeline.view(&store.on(Action::Transport)),
        announcement: dungeon.announcement(),
    }
}

fn set_up(store: Store) -> Html {
    let settings = store.model().game().settings();
    let field = |label, value: u32| html!(<NumberField {label} value={Some(f64::from(value))} />);
    let fields = html! {
        <>
            { field("Rooms", settings.rooms) }{ field("Enemies", settings.enemies) }{ field("Seed", settings.seed) }
            <p class="note">{ "From 2 to 64 rooms. About 5 enemies make an easy floor, and 10 a very hard one. Undo returns to this game." }</p>
            <button class="primary">{ "Start" }</button>
        </>
    };
    form(fields, move |form| {
        store.try_dispatch(Action::Start(Settings {
            rooms: form.whole("Rooms")?,
            enemies: form.whole("Enemies")?,
            seed: form.whole("Seed")?,
        }))
    })
}

fn figure(kind: Kind) -> Html {
    let points: Vec<String> = figures::outlines(kind)
        .0
        .iter()
        .map(|[x, y]| format!("{},{}", (x * 10.0) as i32, (y * 10.0) as i32))
        .collect();
    let fill = figures::colour(kind, shell().palette()).to_string();
    html!(<svg class="figure" viewBox="-45 -45 90 90" aria-hidden="true"><polygon points={points.join(" ")} {fill} stroke="none" /></svg>)
}

/// Buttons, not radios, so that the arrow keys go on moving the hero.
fn choice(dungeon: &Dungeon, store: Store, tool: Tool) -> Html {
    let palette = shell().palette();
    let face = match tool {
        Tool::Carry => icons::PAN.view(),
        Tool::Remove => icons::CLEAR.view(),
        Tool::Floor => swatch("outlined", &palette.costly(0.22)),
        Tool::Wall => swatch("", &palette.wall),
        _ => figure(tool.kind().unwrap_or(Kind::Hero)),
    };
    tool_button(
        tool.title(),
        face,
        Some(tool == dungeon.editor.tool),
        store.on(move |()| Action::SetTool(tool)),
    )
}

fn pane(dungeon: &Dungeon, store: Store) -> Html {
    let (game, tally) = (dungeon.game(), dungeon.game().tally());
    let (health, most) = (game.hero().health, Kind::Hero.figures().health);
    let stat = |name: &'static str, value: String| html!(<li>{ name }{ " " }<strong>{ value }</strong></li>);
    let dash =
        if tally.is_dashing() { "now".to_owned() } else { format!("in {}", tally.until_dash()) };
    let settings = game.settings();
    html! {
        <div class="card pane">
            <div class="bar">
                <ul class="stats" aria-label="Hero">
                    <li>{ "Health " }<strong>{ health }</strong><progress aria-label="Health" value={health.to_string()} max={most.to_string()} /></li>
                    { stat("Dash", dash) }
                    { stat("Floor", tally.floor.to_string()) }
                    { stat("Score", tally.score.to_string()) }
                    { stat("Enemies", game.enemies().len().to_string()) }
                </ul>
                { camera_buttons(&store.on(Action::Camera)) }
            </div>
            <Stage label={format!("Dungeon of {} rooms, seed {}", settings.rooms, settings.seed)}
                cursor={if dungeon.editor.tool == Tool::Play { "pointer" } else { "crosshair" }}
                painter={Painter::new(move |pen, _| store.model().draw(pen, shell().palette()))}
                on_gesture={store.on(Action::Gesture)} />
            if dungeon.replay.is_seeking() {
                <p class="notice banner late">{ "Replaying the game" }</p>
            } else if health == 0 {
                <p class="notice banner">
                    { format!("Fallen, with a score of {}", tally.score) }
                    { button("Try again", store.on(|()| Action::TryAgain)) }
                </p>
            } else if game.enemies().is_empty() {
                <p class="notice banner">{ "Floor cleared" }{ button("Next floor", store.on(|()| Action::Descend)) }</p>
            }
            if dungeon.editor.tool == Tool::Play { { pad(store) } }
        </div>
    }
}

fn pad(store: Store) -> Html {
    let arrow = |way: Direction| {
        icon_button(
            ["Move left", "Move right", "Move up", "Move down"][way as usize],
            icons::FORWARD,
            true,
            store.on(move |()| Action::Go(way)),
        )
    };
    html! {
        <div class="pad" role="group" aria-label="Moves">
            { for Direction::ALL.map(arrow) }
            { icon_button("Wait", icons::MINUS, true, store.on(|()| Action::Confirm)) }
        </div>
    }
}
