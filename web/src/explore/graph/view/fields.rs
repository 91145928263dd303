//! The fields of a node or an edge, which open in place on the graph.

use glam::{DVec2, dvec2};
use vereda::Edge;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::super::edit::Part;
use super::super::{Action, Edit, Explore};
use super::Store;
use crate::shell::{Input, shell};
use crate::widgets::{NumberField, TextField, icon_button, icons, select};

/// The fields' box, as the styles make it, and its distance from the part.
const SIZE: DVec2 = dvec2(264.0, 42.0);
const GAP: f64 = 22.0;

pub fn view(explore: &Explore, store: Store) -> Html {
    let (editor, graph, view) = (&explore.editor, &explore.scene.graph, explore.camera.view());
    let Some(part) = editor.opened.filter(|_| editor.drag.is_none()) else {
        return Html::default();
    };
    let edit = |edit: Edit| Action::Edit(edit);
    let (place, fields) = match part {
        Part::Node(node) => {
            let fields = html! {
                <>
                    <TextField label="Name" value={graph.name(node).to_owned()} on_change={store.on(move |name| edit(Edit::Rename(node, name)))} />
                    <NumberField label="h" value={graph.given_estimate(node)} is_decimal=true
                        on_change={store.on(move |estimate| edit(Edit::SetEstimate(node, Some(estimate))))}
                        on_clear={store.on(move |()| edit(Edit::SetEstimate(node, None)))} />
                </>
            };
            (editor.drawing.place(node), fields)
        }
        Part::Edge(index) => {
            let edge @ Edge { from, to, cost, is_directed } = graph.edges()[index];
            let ways = [
                "Both ways".into(),
                format!("To {}", graph.name(to)).into(),
                format!("To {}", graph.name(from)).into(),
            ];
            let direct = store.on(move |way: usize| {
                let (from, to) = if way == 2 { (to, from) } else { (from, to) };
                edit(Edit::SetEdge(index, Edge { from, to, cost, is_directed: way > 0 }))
            });
            let fields = html! {
                <>
                    <NumberField label="Cost" value={Some(cost)} is_decimal=true
                        on_change={store.on(move |cost| edit(Edit::SetEdge(index, Edge { cost, ..edge })))} />
                    { select("Direction".into(), ways.into(), is_directed.into(), direct) }
                </>
            };
            (editor.drawing.edge_middle(graph, index), fields)
        }
    };
    let at = view.to_screen(place);
    let top = if at.y + GAP + SIZE.y < view.size.y { at.y + GAP } else { at.y - GAP - SIZE.y };
    let corner = dvec2(at.x - SIZE.x / 2.0, top).min(view.size - SIZE).max(DVec2::ZERO);
    html! {
        <InPlace key={format!("{part:?}")} {corner} focus_requests={editor.focus_requests} wants_focus={editor.wants_focus}
            on_close={store.on(move |()| edit(Edit::Close))}>
            { fields }
            { icon_button("Erase", icons::CLEAR, true, store.on(move |()| edit(Edit::Remove(part)))) }
        </InPlace>
    }
}

#[derive(PartialEq, Properties)]
struct InPlaceProperties {
    corner: DVec2,
    focus_requests: u32,
    wants_focus: bool,
    on_close: Callback<()>,
    children: Html,
}

/// Enter and Escape close it, and give the focus back to the graph if the keyboard is in use there.
#[component]
fn InPlace(properties: &InPlaceProperties) -> Html {
    let element = use_node_ref();
    let (shown, wants_focus) = (element.clone(), properties.wants_focus);
    use_effect_with(properties.focus_requests, move |_| {
        // On a touch screen the focus would raise the keyboard over the graph.
        let group =
            shown.cast::<Element>().filter(|_| wants_focus && shell().input.get() != Input::Touch);
        if let Some(first) = group.and_then(|group| group.query_selector("input").ok()?) {
            let first: HtmlInputElement = first.unchecked_into();
            // Afterwards, since the field gets its value in an effect of its own.
            gloo_timers::callback::Timeout::new(0, move || {
                first.focus().ok();
                first.select();
            })
            .forget();
        }
    });
    let (on_close, group) = (properties.on_close.clone(), element.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let is_done = event.key() == "Escape"
            || (event.key() == "Enter" && event.target_dyn_into::<HtmlInputElement>().is_some());
        if let Some(canvas) = group
            .cast::<Element>()
            .and_then(|group| group.previous_element_sibling())
            .filter(|_| is_done)
        {
            // Moving the focus makes the field give up what has been typed.
            canvas.unchecked_into::<HtmlElement>().focus().ok();
            if !shell().notices.has_error() {
                on_close.emit(());
            }
        }
    };
    let style =
        format!("left:{}px;top:{}px", properties.corner.x as i32, properties.corner.y as i32);
    html!(<div ref={element} class="in-place" role="group" aria-label="Edit" {style} {onkeydown}>{ properties.children.clone() }</div>)
}
