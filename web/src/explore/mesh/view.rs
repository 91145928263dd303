//! Explore's controls on a mesh.

use vereda::Choice;
use vereda_formats::MeshScene;
use vereda_picture::mesh::MeshView;
use yew::prelude::*;

use super::{Action, Edit, Explore, Tool, picture, welcome};
use crate::explore::view::menus::{examples, list, picture_exports};
use crate::explore::view::panel::{frontier, picked, pseudocode, this_step};
use crate::explore::view::{self, pane};
use crate::shell::{Layout, files, menu, shell};
use crate::stage::{Painter, Panes, Stage};
use crate::widgets::{
    NumberField, button, counted, icons, legend_entry, note, section, swatch, tool_button,
};

pub type Store = view::Store<MeshScene>;

pub fn layout(explore: &Explore, store: Store) -> Layout {
    let (panes, palette) = (explore.scene.panes.len(), shell().palette());
    let mut legend = explore.legend_of_searches(palette);
    legend.push(legend_entry("line", &palette.path, "Path"));
    let begin = move |()| {
        let Ok(mut scene) = welcome::empty() else { return };
        scene.panes.clone_from(&store.model().scene.panes);
        store.dispatch(Action::Show(scene.into()));
        store.dispatch(Action::Edit(Edit::SetTool(Tool::Obstacle)));
    };
    Layout {
        actions: html!(<>{ examples(store) }{ button("New", begin.into()) }{ files::picker("Open map") }{ menu("Save", move || list(picture_exports(store))) }</>),
        tools: Some(rail(explore, store)),
        map: html! {
            <Panes count={panes} world={MeshView::extent(&explore.scene)}>
                { for (0..panes).map(|index| pane::view(explore, store, index, stage(explore, store, index))) }
                { view::progress(explore, store) }
            </Panes>
        },
        below: view::results(explore, store, legend),
        picked: picked(explore, store, Html::default()),
        panel: panel(explore, store),
        ..view::base_layout(explore, store)
    }
}

fn rail(explore: &Explore, store: Store) -> Html {
    let palette = shell().palette();
    let choice = |tool: Tool| {
        let face = match tool {
            Tool::Move => icons::PAN.view(),
            Tool::Obstacle => icons::OBSTACLE.view(),
            Tool::Erase => icons::CLEAR.view(),
            Tool::Start => swatch("round", &palette.start),
            Tool::Goal => swatch("diamond", &palette.path),
            Tool::Inspect => icons::INSPECT.view(),
            Tool::Predict => icons::PREDICT.view(),
        };
        view::tool(
            tool.title(),
            face,
            tool == explore.editor.tool,
            store.on(move |_| Action::Edit(Edit::SetTool(tool))),
        )
    };
    let tools = Tool::all().filter(|tool| explore.is_drawn() || !Tool::DRAWING.contains(tool));
    html! {
        <>
            <div role="radiogroup" aria-label="Tool">{ for tools.map(choice) }</div>
            <div>{ tool_button("Grid", icons::GRID.view(), None, (|()| shell().go_to("#explore")).into()) }</div>
        </>
    }
}

fn stage(explore: &Explore, store: Store, index: usize) -> Html {
    let polygons = counted(explore.scene.mesh().polygon_count() as u64, "polygon");
    let cursor = match explore.editor.tool {
        Tool::Move => "grab",
        Tool::Obstacle | Tool::Start | Tool::Goal => "crosshair",
        Tool::Erase | Tool::Inspect | Tool::Predict => "pointer",
    };
    html! {
        <Stage label={format!("Mesh of {polygons}, searched by {}", explore.pane_name(index))} {cursor}
            painter={Painter::new(move |pen, _| picture::draw(&store.model(), pen, index, shell().palette()))}
            on_gesture={store.on(move |gesture| Action::Gesture(index, gesture))} />
    }
}

fn panel(explore: &Explore, store: Store) -> Html {
    let (explanation, radius) = (explore.explain(), explore.scene.radius());
    let set_radius = store.on(|radius| Action::Edit(Edit::SetRadius(radius)));
    let drawing = html! {
        <>
            { note("Drag out a box, or click each corner in turn and then the first again.") }
            if explore.editor.draft.len() > 2 { { button("Finish the obstacle", store.on(|()| Action::Edit(Edit::Finish))) } }
        </>
    };
    let unit = html! {
        <NumberField label="Radius" value={(radius > 0.0).then_some(radius)} placeholder="none" is_decimal=true
            on_clear={set_radius.reform(|()| 0.0)} on_change={set_radius} />
    };
    html! {
        <>
            if explore.editor.tool == Tool::Obstacle { { section("New obstacle", drawing) } }
            { this_step(explore, &explanation.sentence, Html::default()) }
            { pseudocode(explore, store, explanation.line) }
            { section("Unit", unit) }
            { frontier(explore) }
        </>
    }
}
