//! The sections of the side panel, which explains the active pane.

use vereda::trace::Entry;
use vereda::{Line, Ties};
use vereda_picture::Figures;
use yew::prelude::*;

use super::super::predict::{CANDIDATES, Guesses};
use super::super::{Action, Explore, World};
use super::Store;
use crate::widgets::{button, checkbox, counted, grouped, note, section, stressed, table};

const FRONTIER_ROWS: usize = 8;
/// Iterative deepening queues a node again in every round.
const HISTORY_ROWS: usize = 8;

/// The caption, and the reason for this step with whatever `more` the world has to say of it.
pub fn this_step<W: World>(explore: &Explore<W>, sentence: &str, more: Html) -> Html {
    let pane = explore.active;
    html! {
        <>
            if let Some(caption) = explore.caption {
                <p class={classes!("caption", (explore.position().step > 0).then_some("read"))}><strong>{ caption.title }{ ". " }</strong>{ caption.text }</p>
            }
            if explore.scene.panes().len() > 1 {
                <p class="subject">{ "Explaining " }<strong>{ explore.pane_name(pane) }</strong>{ ": " }{ W::summary(explore, pane).join(" · ") }</p>
            }
            if !W::is_predicting(explore) {
                { section("This step", html!(<><p class="sentence">{ stressed(sentence) }</p>{ more }</>)) }
            }
        </>
    }
}

pub fn pseudocode<W: World>(explore: &Explore<W>, store: Store<W>, live: Line) -> Html {
    let options = explore.options();
    let sum = format!("g + {}", Figures::estimate_name(options));
    let item = |&(line, text): &(Line, &str)| {
        let mut text = Explore::<W>::in_own_words(text);
        if W::priority_name(options) == "g" {
            text = text
                .replace("with f = g + h", "by g")
                .replace("lowest f ≥", "g + other's g ≥")
                .replace("lowest f", "lowest g");
        } else if options.ties != Ties::Goal {
            text = text.replace(", lowest h on top", "");
        }
        html!(<li aria-current={(line == live).then_some("step")}>{ text.replace("g + h", &sum) }</li>)
    };
    let content = html! {
        <>
            <ol class="code">{ for options.algorithm.info().pseudocode.iter().map(item) }</ol>
            { checkbox("Go neighbour by neighbour", explore.is_fine, store.on(Action::SetFine)) }
        </>
    };
    section("Pseudocode", content)
}

/// The prediction and the node that is inspected, with whatever `more` the world has for that node.
pub fn picked<W: World>(explore: &Explore<W>, store: Store<W>, more: Html) -> Option<Html> {
    let node = explore.inspected.map(|node| inspector(explore, store, node, more));
    let guess = W::is_predicting(explore).then(|| prediction(explore));
    (node.is_some() || guess.is_some()).then(|| html!(<>{ guess }{ node }</>))
}

fn prediction<W: World>(explore: &Explore<W>) -> Html {
    let Guesses { made, right, .. } = explore.guesses;
    let ties = if explore.options().ties == Ties::Goal { " Any that ties counts." } else { "" };
    let question = format!(
        "Which {} will be expanded next? Pick one of the [frontier].{ties}",
        explore.node_nouns().1
    );
    let sentence = explore.verdict().map_or(&question, |verdict| &verdict.sentence);
    let title = if made == 0 {
        "Predict".to_owned()
    } else {
        format!("Predict · {right} of {made} right")
    };
    // The frontier's order, or its f, would give the answer away.
    let (count, mut soon) = explore.trace().frontier(explore.position().step, CANDIDATES);
    soon.sort_unstable_by_key(|entry| W::name(explore, entry.point));
    let content = html! {
        <>
            <p class="sentence">{ stressed(sentence) }</p>
            if count > 0 { { entries(["Frontier", "Waiting"], explore, &soon, 2, &|entry| W::name(explore, entry.point)) } }
            if count > soon.len() {
                { note(format!("The next {} is among these {} of the frontier's {}.", explore.node_nouns().1, soon.len(), grouped(count as u64))) }
            }
        </>
    };
    section(title, content)
}

/// A table of entries, with its label and its first heading. Each row is headed by what `lead` makes of it.
fn entries<W: World>(
    [label, first]: [&'static str; 2],
    explore: &Explore<W>,
    rows: &[Entry<W::Node>],
    most_figures: usize,
    lead: &dyn Fn(&Entry<W::Node>) -> String,
) -> Html {
    let options = explore.options();
    // Only the figures that the algorithm uses, which end with its priority.
    let count = 1 + most_figures.min(1 + "ghf".find(W::priority_name(options)).unwrap_or_default());
    let row = |entry| {
        let Figures { g, h, priority } = W::figures(entry, options);
        [lead(entry)].into_iter().chain([g, h, priority].map(W::figure)).take(count).collect()
    };
    let headings = [first, "g", &Figures::estimate_name(options), "f"];
    table(label, &headings[..count], rows.iter().map(row).collect())
}

pub fn frontier<W: World>(explore: &Explore<W>) -> Html {
    if W::is_predicting(explore) {
        return Html::default();
    }
    let (count, first) = explore.trace().frontier(explore.position().step, FRONTIER_ROWS);
    section(
        format!("Frontier · {}", counted(count as u64, explore.node_nouns().1)),
        entries(["Frontier", "Next up"], explore, &first, 3, &|entry| {
            W::name(explore, entry.point)
        }),
    )
}

fn inspector<W: World>(explore: &Explore<W>, store: Store<W>, node: W::Node, more: Html) -> Html {
    let (trace, step) = (explore.trace(), explore.position().step);
    let mut history: Vec<_> =
        trace.history(node).filter(|entry| entry.step <= step).take(HISTORY_ROWS).collect();
    history.reverse();
    if history.is_empty() {
        history.extend(trace.entry(node, step));
    }
    let lead = |entry: &Entry<W::Node>| match entry.parent {
        Some(parent) => {
            format!("{}, from {}", grouped(entry.step.into()), W::name(explore, parent))
        }
        None if entry.step == 0 => "At the start".to_owned(),
        None => grouped(entry.step.into()),
    };
    let content = html! {
        <>
            <p>{ explore.describe(node) }</p>
            if !history.is_empty() { { entries(["History", "Queued at step"], explore, &history, 3, &lead) } }
            { more }
            <div class="row">
                if trace.visit(node).expanded().is_some() {
                    { button("Run until here", store.on(move |()| Action::RunUntil(node))) }
                }
                { button("Close", store.on(|()| Action::Inspect(None))) }
            </div>
        </>
    };
    let pane = if explore.scene.panes().len() > 1 {
        format!(" · {}", explore.pane_name(explore.active))
    } else {
        String::new()
    };
    // On a mesh, a node's name says what it is.
    let noun = if explore.options().algorithm.needs_mesh() {
        String::new()
    } else {
        format!("{} ", W::NOUN)
    };
    let mut title = format!("{noun}{}{pane}", W::name(explore, node));
    title[..1].make_ascii_uppercase();
    section(title, content)
}
