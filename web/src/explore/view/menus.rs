//! The menus that Explore has on any world.

use vereda_formats::{GraphScene, MeshScene};
use vereda_picture::{Palette, View};
use yew::prelude::*;

use super::super::{Action, World, graph, graph_example, grid};
use super::Store;
use crate::shell::playback::Transport;
use crate::shell::{Opening, files, menu, menu_with_face, shell};
use crate::widgets::grouped;
use crate::worker::{Export, Job, Reply};

/// One line of a menu, which closes it.
pub fn item(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Html {
    html!(<button class="closes" {onclick}>{ label.into() }</button>)
}

pub fn list(items: Html) -> Html {
    html!(<div class="choices">{ items }</div>)
}

/// Lists the examples of every world. Another world's open by their links.
pub fn examples<W: World>(store: Store<W>) -> Html {
    let open = move |link: String| match W::read_link(&link) {
        Ok(scene) => store.dispatch(Action::Show(scene.into())),
        Err(_) => shell().go_to(&link),
    };
    let content = move || {
        let on_grids = |examples: &'static [grid::Example]| -> Html {
            let line = |example: &'static grid::Example| {
                let link = || example.scene().map_or_default(|scene| scene.to_link());
                item(example.title, (move |_| open(link())).into())
            };
            examples.iter().map(line).collect()
        };
        let on_graphs = graph::EXAMPLES.iter().enumerate().map(|(index, example)| {
            let show = move |_| {
                if W::MODE == GraphScene::MODE {
                    return open(graph_example(index));
                }
                // The worker makes its link, so that the first download need not hold graphs.
                shell().jobs.start(
                    "Opening the example".to_owned(),
                    &Job::GraphExample(index),
                    &[],
                    move |reply, _| {
                        if let Reply::Link(link) = reply {
                            shell().go_to(&link);
                        }
                        Ok(())
                    },
                );
            };
            item(example.title, show.into())
        });
        let mut groups = [
            html! {
                <>
                    <h2>{ "On a grid" }</h2>{ on_grids(grid::EXAMPLES) }
                    <h2>{ "With a game's own rules" }</h2>{ on_grids(grid::RULE_EXAMPLES) }
                    <h2>{ "On a mesh" }</h2>{ on_grids(grid::MESH_EXAMPLES) }
                    { item("Obstacles of any shape", (move |_| own_mesh(store)).into()) }
                </>
            },
            html!(<><h2>{ "On a graph" }</h2>{ for on_graphs }</>),
        ];
        groups.rotate_left(usize::from(W::MODE == GraphScene::MODE));
        list(groups.into_iter().collect())
    };
    menu("Examples", content)
}

/// The example of a mesh of one's own is where that world opens.
fn own_mesh<W: World>(store: Store<W>) {
    if W::MODE == MeshScene::MODE {
        store.dispatch(Action::Show(W::welcome(Opening::default()).into()));
    } else {
        shell().go_to("#mesh");
    }
}

pub fn first_differences<W: World>(store: Store<W>) -> Html {
    let line = move |(names, step): (String, Option<u32>)| match step {
        Some(step) => item(
            format!("{names}: step {}", grouped(step.into())),
            store.on(move |_| Action::Transport(Transport::Seek(step))),
        ),
        None => html!(<p class="note">{ format!("{names} never differ.") }</p>),
    };
    let content = move || list(store.model().first_differences().into_iter().map(line).collect());
    menu_with_face("First difference", "link", html!("First difference"), content)
}

/// A line of the Save menu, which has the worker make a file of the scene.
pub fn export<W: World>(
    store: Store<W>,
    label: impl Into<AttrValue>,
    file: impl Fn() -> (String, Export) + 'static,
) -> Html {
    let save = move |_| {
        let (name, kind) = file();
        files::export(name, Job::Export { link: store.model().scene.link(), kind });
    };
    item(label, save.into())
}

/// The lines of the Save menu for pictures and traces.
pub fn picture_exports<W: World>(store: Store<W>) -> Html {
    let picture = move |label, name: &'static str, is_animated, is_numbered| {
        export(store, label, move || {
            let View { origin, scale, size } = store.model().camera.view();
            let is_dark = *shell().palette() == Palette::DARK;
            let (origin, size) = (origin.into(), size.into());
            (
                name.into(),
                Export::Picture { is_animated, is_numbered, is_dark, origin, scale, size },
            )
        })
    };
    let trace = move || {
        let explore = store.model();
        (
            format!("{}.trace.json", explore.options().algorithm.info().name),
            Export::Trace(explore.active),
        )
    };
    html! {
        <>
            { picture("This step as a PNG", "search.png", false, false) }
            if store.model().scene.grid().is_some() { { picture("This step, numbered in order", "order.png", false, true) } }
            { picture("The search as a GIF", "search.gif", true, false) }
            { export(store, "The search as a Posthoc trace", trace) }
        </>
    }
}
