//! One search: its algorithm, its settings and its stage.

use vereda::{Algorithm, Choice, Options, Setting};
use yew::prelude::*;

use super::super::{Action, Explore, World};
use super::{Store, settings};
use crate::shell::menu_with_face;
use crate::widgets::{camera_buttons, icon_button, icons, select};

pub fn view<W: World>(explore: &Explore<W>, store: Store<W>, index: usize, stage: Html) -> Html {
    let options = explore.scene.panes()[index];
    let is_one_of_many = explore.scene.panes().len() > 1;
    let is_active = index == explore.active;
    let name = if index == 0 {
        "Algorithm".to_owned()
    } else {
        format!("Algorithm of pane {}", index + 1)
    };
    let offered = || Algorithm::all().filter(|&algorithm| W::offers(algorithm));
    let titles = offered().map(|algorithm| algorithm.title().into()).collect();
    let chosen = offered().position(|algorithm| algorithm == options.algorithm).unwrap_or_default();
    let set_algorithm = store.on(move |chosen| {
        Action::SetOptions(
            index,
            Options {
                algorithm: offered().nth(chosen).unwrap_or_default(),
                budget: None,
                ..options
            },
        )
    });
    html! {
        <div class={classes!("card", "pane", (is_active && is_one_of_many).then_some("active"))}>
            <div class="bar" onpointerdown={store.on(move |_| Action::Activate(index))}>
                if is_one_of_many { <span class="number" aria-hidden="true">{ index + 1 }</span> }
                { select(name.into(), titles, chosen, set_algorithm) }
                <span class="summary">{ W::summary(explore, index).join(" · ") }</span>
                if !is_one_of_many { { camera_buttons(&store.on(Action::Camera)) } }
                { menu_with_face("Settings", "icon", icons::SETTINGS.view(), move || html!(<div class="form">{ fields(store, index, W::has_use_for) }</div>)) }
                if is_one_of_many {
                    { icon_button("Remove pane", icons::CLOSE, true, store.on(move |()| Action::RemovePane(index))) }
                }
            </div>
            { stage }
        </div>
    }
}

/// The controls for those of a pane's settings that its algorithm reads, and for which `is_wanted` holds.
pub fn fields<W: World>(store: Store<W>, index: usize, is_wanted: fn(Setting) -> bool) -> Html {
    let Some(&options) = store.model().scene.panes().get(index) else { return Html::default() };
    let on_change = store.on(move |options| Action::SetOptions(index, options));
    // A path on a mesh is straight segments already.
    let is_idle = |setting| setting == Setting::Smooth && options.algorithm.needs_mesh();
    let read = Setting::all().filter(|&setting| {
        options.algorithm.reads(setting) && is_wanted(setting) && !is_idle(setting)
    });
    read.map(|setting| settings::field(setting, options, &on_change)).collect()
}
