//! One search: its algorithm, its settings and its stage.

use vereda::{Choice, Options, Setting};
use yew::prelude::*;

use super::super::{Action, Explore, Tool};
use super::Store;
use crate::search_settings;
use crate::shell::{menu_with_face, shell};
use crate::stage::{Painter, Stage};
use crate::widgets::{camera_buttons, choose, icon_button, icons};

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
    let setting = |&setting: &Setting| match setting {
        Setting::Heuristic => Some(options.heuristic_in_force().name().to_owned()),
        Setting::Cluster => Some(format!("clusters of {}", options.cluster)),
        _ => search_settings::in_brief(setting, options),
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
    let on_change = store.on(move |options| Action::SetOptions(index, options));
    let read = Setting::all().filter(|&setting| options.algorithm.reads(setting));
    html!(<div class="form">{ for read.map(|setting| search_settings::field(setting, options, &on_change)) }</div>)
}
