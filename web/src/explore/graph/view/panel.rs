//! The side panel on a graph.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use vereda::Setting;
use vereda_picture::graph::figure;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::super::edit::Part;
use super::super::explain::Finding;
use super::super::{Action, Edit, Explore, Tool};
use super::Store;
use crate::explore::view::panel::{self, pseudocode, this_step};
use crate::explore::view::{pane, results};
use crate::shell::{Input, shell};
use crate::widgets::{button, checkbox, legend_entry, note, section, stressed};

/// The milliseconds of a pause in the typing, after which the graph follows the text.
const PAUSE: u32 = 500;
const MOST_EDGES_LISTED: usize = 12;

pub fn view(explore: &Explore, store: Store) -> Html {
    let (explanation, palette) = (explore.explain(), shell().palette());
    let finding = |Finding { is_fault, sentence }| html!(<li class={is_fault.then_some("fault")}>{ stressed(&sentence) }</li>);
    let is_convention = |setting| {
        matches!(setting, Setting::Ties | Setting::Repeats | Setting::GoalTest | Setting::Depth)
    };
    let legend = vec![
        legend_entry("round", &palette.late, "Expanded"),
        legend_entry("round", &palette.frontier, "Frontier"),
    ];
    html! {
        <>
            { this_step(explore, &explanation.sentence, hint(explore).map_or_default(note)) }
            { section("Your course's conventions", pane::fields(store, explore.active, is_convention)) }
            { section("The estimates", html!(<ul class="verdicts">{ for explore.findings().into_iter().map(finding) }</ul>)) }
            { results(explore, store, legend) }
            { pseudocode(explore, store, explanation.line) }
        </>
    }
}

/// How to use the tool in hand.
fn hint(explore: &Explore) -> Option<String> {
    let input = shell().input.get();
    let pick = match input {
        Input::Mouse => "Click",
        Input::Touch => "Tap",
        Input::Keyboard => "Press Enter on",
    };
    Some(match explore.editor.tool {
        Tool::Node if input == Input::Keyboard => {
            "On the graph, Enter adds a node beside the cursor.".to_owned()
        }
        Tool::Node => {
            format!("{pick} an empty place for a node. Drag from one node to another for an edge.")
        }
        Tool::Edge if explore.editor.edge_from.is_some() => {
            format!("{pick} the node where the edge ends.")
        }
        Tool::Edge if input == Input::Keyboard => format!("{pick} the node where the edge begins."),
        Tool::Edge => "Drag from one node to another, or pick one and then the other.".to_owned(),
        Tool::Erase => format!("{pick} a node or an edge to erase it."),
        Tool::Start => format!("{pick} the node to start from."),
        Tool::Goal => format!("{pick} the node to reach. For several goals, pick each with Move."),
        Tool::Move | Tool::Predict => return None,
    })
}

pub fn picked(explore: &Explore, store: Store) -> Option<Html> {
    let node = panel::picked(
        explore,
        store,
        explore.inspected.map_or_default(|node| ends_and_edges(explore, store, node)),
    );
    let text = explore.editor.shows_text.then(|| text(explore, store));
    (node.is_some() || text.is_some()).then(|| html!(<>{ text }{ node }</>))
}

fn ends_and_edges(explore: &Explore, store: Store, node: u32) -> Html {
    let graph = &explore.scene.graph;
    let edges =
        graph.edges().iter().enumerate().filter(|(_, edge)| edge.from == node || edge.to == node);
    let edge = |(index, edge): (usize, &vereda::Edge)| {
        let (arrow, other) = match (edge.is_directed, edge.from == node) {
            (true, true) => ("→", edge.to),
            (true, false) => ("←", edge.from),
            (false, is_from) => ("↔", if is_from { edge.to } else { edge.from }),
        };
        let label = format!("{arrow} {} {}", graph.name(other), figure(edge.cost));
        button(label, store.on(move |()| Action::Edit(Edit::Open(Part::Edge(index)))))
    };
    html! {
        <>
            { checkbox("It is a goal", explore.scene.goals.contains(&node), store.on(move |is_goal| Action::Edit(Edit::SetGoal(node, is_goal)))) }
            <div class="row edges" role="group" aria-label="Edges">{ for edges.take(MOST_EDGES_LISTED).map(edge) }</div>
        </>
    }
}

fn text(explore: &Explore, store: Store) -> Html {
    thread_local!(static PAUSED: Cell<Option<Timeout>> = const { Cell::new(None) });
    let Some(text) = explore.text() else {
        return section(
            "As text",
            note(
                "This graph is too large to edit here. Save it as a DOT file, and open that when you have changed it.",
            ),
        );
    };
    let apply = move || store.dispatch(Action::Edit(Edit::ApplyText));
    let oninput = move |event: InputEvent| {
        store.dispatch(Action::Edit(Edit::Type(
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        )));
        PAUSED.set(Some(Timeout::new(PAUSE, apply)));
    };
    let onchange = move |_| {
        PAUSED.take();
        apply();
    };
    let content = html! {
        <>
            <textarea aria-label="The graph as text" value={text} {oninput} {onchange} spellcheck="false" autocapitalize="off"
                placeholder={"S, A, 3\nA -> G, 4\nh(A) = 2"} />
            if let Some(error) = explore.editor.draft.as_ref().and_then(|draft| draft.error.as_ref()) {
                <p class="note caution" role="alert">{ error }</p>
            }
            { note("Write an edge on each line: “S, A, 3” runs both ways, and “A -> G, 4” one way. “h(A) = 2” gives an estimate, and “start S” and “goal G” the ends.") }
        </>
    };
    section("As text", content)
}
