//! Explore's controls on a graph.

mod answer_key;
mod fields;
mod panel;
pub(super) mod picture;

use vereda::{Choice, NamedGraph};
use vereda_formats::GraphScene;
use yew::prelude::*;

use super::{Action, Edit, Explore, Tool};
use crate::explore::view::menus::{examples, export, item, list, picture_exports};
use crate::explore::view::{self, pane};
use crate::shell::{Layout, files, is_small_screen, menu, shell};
use crate::stage::{Painter, Panes, Stage};
use crate::widgets::{counted, icons, swatch, tool_button};
use crate::worker::Export;

pub type Store = view::Store<GraphScene>;

pub fn layout(explore: &Explore, store: Store) -> Layout {
    let panes = explore.scene.panes.len();
    let (beside, below) = if is_small_screen() {
        (None, Some(tree(explore, store)))
    } else {
        (Some(tree(explore, store)), None)
    };
    let save = move || {
        list(
            html!(<>{ picture_exports(store) }{ export(store, "Graph as Graphviz DOT", || ("graph.dot".into(), Export::Dot)) }</>),
        )
    };
    Layout {
        actions: html!(<>{ examples(store) }{ menu("New", move || new_menu(store)) }{ files::picker("Open map") }{ menu("Save", save) }</>),
        tools: Some(rail(explore, store)),
        map: html! {
            <div class={classes!("abreast", (panes > 1).then_some("crowded"))}>
                <Panes count={panes} world={explore.editor.drawing.extent()}>
                    { for (0..panes).map(|index| pane::view(explore, store, index, stage(explore, store, index))) }
                    { view::progress(explore, store) }
                </Panes>
                { beside }
            </div>
        },
        below: html!(<>{ below }{ answer_key::view(explore, store) }</>),
        picked: panel::picked(explore, store),
        panel: panel::view(explore, store),
        ..view::base_layout(explore, store)
    }
}

fn new_menu(store: Store) -> Html {
    let begin = move |shows_text| {
        Callback::from(move |_| {
            let panes = store.model().own_panes();
            store.dispatch(Action::Show(
                GraphScene { panes, ..GraphScene::new(NamedGraph::new(), None, Vec::new()) }.into(),
            ));
            store.dispatch(Action::Edit(Edit::ShowText(shows_text)));
        })
    };
    list(html!(<>{ item("Draw a graph", begin(false)) }{ item("Type a graph", begin(true)) }</>))
}

fn rail(explore: &Explore, store: Store) -> Html {
    let (palette, shows_text) = (shell().palette(), explore.editor.shows_text);
    let choice = |tool: Tool| {
        let face = match tool {
            Tool::Move => icons::PAN.view(),
            Tool::Node => icons::NODE.view(),
            Tool::Edge => icons::EDGE.view(),
            Tool::Erase => icons::CLEAR.view(),
            Tool::Start => swatch("round", &palette.start),
            Tool::Goal => swatch("diamond", &palette.path),
            Tool::Predict => icons::PREDICT.view(),
        };
        view::tool(
            tool.title(),
            face,
            tool == explore.editor.tool,
            store.on(move |_| Action::Edit(Edit::SetTool(tool))),
        )
    };
    html! {
        <>
            <div role="radiogroup" aria-label="Tool">{ for Tool::all().map(choice) }</div>
            <div>
                { tool_button("As text", icons::TEXT.view(), Some(shows_text), store.on(move |()| Action::Edit(Edit::ShowText(!shows_text)))) }
                { tool_button("Grid", icons::GRID.view(), None, (|()| shell().go_to("#explore")).into()) }
            </div>
        </>
    }
}

fn stage(explore: &Explore, store: Store, index: usize) -> Html {
    let graph = &explore.scene.graph;
    let (nodes, edges) =
        (counted(graph.nodes().len() as u64, "node"), counted(graph.edges().len() as u64, "edge"));
    let cursor = match explore.editor.tool {
        Tool::Move => "grab",
        Tool::Node | Tool::Edge => "crosshair",
        _ => "pointer",
    };
    html! {
        <Stage label={format!("Graph of {nodes} and {edges}, searched by {}", explore.pane_name(index))} {cursor}
            painter={Painter::new(move |pen, _| picture::draw(&store.model(), pen, index, shell().palette()))}
            on_gesture={store.on(move |gesture| Action::Gesture(index, gesture))}>
            if index == explore.active { { fields::view(explore, store) } }
        </Stage>
    }
}

/// Whether the steps go by too fast to be read.
fn is_racing(explore: &Explore) -> bool {
    explore.playback.is_playing && explore.playback.rate(explore.runs.length()) > 30.0
}

/// While the steps race, it leaves most frames to the graph.
fn tree(explore: &Explore, store: Store) -> Html {
    html! {
        <div class="card pane search-tree">
            <div class="bar"><strong>{ "Search tree" }</strong></div>
            <Stage label="Search tree" cursor="default" is_held={is_racing(explore) && !shell().frames().is_multiple_of(30)}
                painter={Painter::new(move |pen, size| picture::draw_tree(&store.model(), pen, size, shell().palette()))} />
        </div>
    }
}
