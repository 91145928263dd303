//! One search: its algorithm, its settings and its stage.

use vereda::{Algorithm, Choice, Heuristic, Options, Setting};
use yew::prelude::*;

use super::super::{Action, Explore, Tool};
use super::Store;
use crate::shell::{menu_with_face, shell};
use crate::stage::{Painter, Stage};
use crate::widgets::{NumberField, camera_buttons, checkbox, choose, icon_button, icons, labelled};

pub fn view(explore: &Explore, store: Store, index: usize) -> Html {
    let options = explore.scene.panes[index];
    let is_one_of_many = explore.scene.panes.len() > 1;
    let is_active = index == explore.active;
    let name = if index == 0 {
        "Algorithm".to_owned()
    } else {
        format!("Algorithm of pane {}", index + 1)
    };
    let set_algorithm = store.on(move |algorithm| {
        Action::SetOptions(index, Options { algorithm, budget: None, ..options })
    });
    let cursor = match explore.editor.hover.map_or(explore.editor.tool, |at| explore.tool_at(at)) {
        Tool::Pan => "grab",
        Tool::Start | Tool::Goal => "move",
        Tool::Predict => "pointer",
        _ => "crosshair",
    };
    let (grid, title) = (&explore.scene.grid, explore.pane_name(index));
    html! {
        <div class={classes!("card", "pane", (is_active && is_one_of_many).then_some("active"))}>
            <div class="bar" onpointerdown={store.on(move |_| Action::Activate(index))}>
                if is_one_of_many { <span class="number" aria-hidden="true">{ index + 1 }</span> }
                { choose(name, options.algorithm, set_algorithm) }
                <span class="summary">{ summary(&options, explore.options_of(index)) }</span>
                if !is_one_of_many { { camera_buttons(&store.on(Action::Camera)) } }
                { menu_with_face("Settings", "icon", icons::SETTINGS.view(), move || settings(store, index)) }
                if is_one_of_many {
                    { icon_button("Remove pane", icons::CLOSE, true, store.on(move |()| Action::RemovePane(index))) }
                }
            </div>
            <Stage label={format!("Map of {} by {} cells, searched by {title}", grid.width(), grid.height())} {cursor}
                painter={Painter::new(move |pen, _| super::super::picture::draw(&store.model(), pen, index, shell().palette()))}
                on_gesture={store.on(move |gesture| Action::Gesture(index, gesture))} />
        </div>
    }
}

/// Such as "octile · always shortest".
pub fn summary(asked: &Options, options: &Options) -> String {
    let stand_in = (asked.algorithm != options.algorithm)
        .then(|| format!("runs {}", options.algorithm.title()));
    let setting = |setting: &Setting| match setting {
        Setting::Heuristic => Some(options.heuristic_in_force().name().to_owned()),
        Setting::Cluster => Some(format!("clusters of {}", options.cluster)),
        Setting::Weight => (options.weight > 1.0).then(|| format!("weight {}", options.weight)),
        Setting::Lazy => options.lazy.then(|| "on contact".to_owned()),
        Setting::Seed => None,
    };
    let settings = options.algorithm.info().settings.iter().filter_map(setting);
    stand_in
        .into_iter()
        .chain(settings)
        .chain([options.guarantee().to_string()])
        .collect::<Vec<_>>()
        .join(" · ")
}

fn settings(store: Store, index: usize) -> Html {
    let Some(&options) = store.model().scene.panes.get(index) else { return Html::default() };
    let number = |label, value, is_decimal, with: fn(Options, f64) -> Options| {
        let on_change = store.on(move |value| Action::SetOptions(index, with(options, value)));
        html!(<NumberField {label} value={Some(value)} {is_decimal} {on_change} />)
    };
    let switch = |label, value, with: fn(Options, bool) -> Options| {
        checkbox(
            label,
            value,
            store.on(move |value| Action::SetOptions(index, with(options, value))),
        )
    };
    let field = |setting: &Setting| match setting {
        Setting::Heuristic => {
            let set = store.on(move |chosen| {
                // The tightest is stored as no choice, so that it follows a change of moves.
                let heuristic =
                    (chosen != Heuristic::tightest(options.rules.moves)).then_some(chosen);
                Action::SetOptions(index, Options { heuristic, ..options })
            });
            labelled("Heuristic", choose("Heuristic", options.heuristic_in_force(), set))
        }
        Setting::Weight => {
            number("Weight", options.weight, true, |options, weight| Options { weight, ..options })
        }
        Setting::Cluster => {
            number("Cluster size", options.cluster.into(), false, |options, side| Options {
                cluster: side as u32,
                ..options
            })
        }
        Setting::Lazy => switch("Close rectangles on contact", options.lazy, |options, lazy| {
            Options { lazy, ..options }
        }),
        Setting::Seed => number("Seed", options.seed.into(), false, |options, seed| Options {
            seed: seed as u32,
            ..options
        }),
    };
    let budget = options.budget.unwrap_or(Options::IDA_BUDGET).into();
    html! {
        <div class="form">
            { for options.algorithm.info().settings.iter().map(field) }
            if options.algorithm == Algorithm::Ida || options.budget.is_some() {
                { number("Budget of steps", budget, false, |options, steps| Options { budget: Some(steps as u32), ..options }) }
            }
            { switch("Smooth the path", options.smooth, |options, smooth| Options { smooth, ..options }) }
            { switch("If cut off, go nearest", options.nearest, |options, nearest| Options { nearest, ..options }) }
        </div>
    }
}
