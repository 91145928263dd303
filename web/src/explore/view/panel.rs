//! The side panel, which explains the active pane.

use vereda::trace::{Entry, Phase};
use vereda::{Algorithm, Choice, Line, Moves, Options, Point, Rules};
use vereda_picture::Figures;
use yew::prelude::*;

use super::super::explain::node_noun;
use super::super::predict::{CANDIDATES, Guesses};
use super::super::scenario::Scenario;
use super::super::{Action, Explore};
use super::Store;
use crate::widgets::{
    NumberField, button, checkbox, choose, counted, grouped, icon_button, icons, note, section,
    select, stressed, table,
};

const FRONTIER_ROWS: usize = 8;
/// IDA* queues a cell again in every round.
const HISTORY_ROWS: usize = 8;

pub fn view(explore: &Explore, store: Store) -> Html {
    let explanation = explore.explain();
    let this_step = html! {
        <>
            <p class="sentence">{ stressed(&explanation.sentence) }</p>
            if let Some(caution) = explore.caution() { <p class="note caution">{ caution }</p> }
            if explore.options().algorithm == Algorithm::Hpa { { phases(explore) } }
        </>
    };
    let code = html! {
        <>
            { pseudocode(explore.options(), explanation.line) }
            { checkbox("Go neighbour by neighbour", explore.is_fine, store.on(Action::SetFine)) }
        </>
    };
    let (options, pane) = (explore.options(), explore.active);
    html! {
        <>
            if let Some(example) = explore.example {
                <p class="caption"><strong>{ example.title }{ ". " }</strong>{ example.caption }</p>
            }
            if explore.scene.panes.len() > 1 {
                <p class="subject">{ "Explaining " }<strong>{ explore.pane_name(pane) }</strong>{ ": " }{ super::pane::summary(options, options) }</p>
            }
            if !explore.is_predicting() { { section("This step", this_step) } }
            { explore.scenario.as_ref().map(|scenario| queries(explore, scenario, store)) }
            { section("Pseudocode", code) }
            { section("Movement", movement(explore.scene.rules(), store)) }
            if options.algorithm != Algorithm::Rectangles && !explore.is_predicting() { { frontier(explore) } }
        </>
    }
}

pub fn picked(explore: &Explore, store: Store) -> Option<Html> {
    let cell = explore.inspected.map(|cell| inspector(explore, store, cell));
    let guess = explore.is_predicting().then(|| prediction(explore));
    (cell.is_some() || guess.is_some()).then(|| html!(<>{ guess }{ cell }</>))
}

fn prediction(explore: &Explore) -> Html {
    let Guesses { made, right, .. } = explore.guesses;
    let question =
        "Which cell will be expanded next? Pick one of the [frontier]. Any that ties counts.";
    let sentence = explore.verdict().map_or(question, |verdict| &verdict.sentence);
    let title = if made == 0 {
        "Predict".to_owned()
    } else {
        format!("Predict · {right} of {made} right")
    };
    // The frontier's order, or its f, would give the answer away.
    let (count, mut soon) = explore.trace().frontier(explore.position().step, CANDIDATES);
    soon.sort_by_key(|entry| (entry.point.y, entry.point.x));
    let content = html! {
        <>
            <p class="sentence">{ stressed(sentence) }</p>
            if count > 0 { { entries("Frontier", "In map order", explore, &soon, 2, |entry| entry.point.to_string()) } }
            if count > soon.len() { { note(format!("The next cell is among these {} of the frontier's {}.", soon.len(), grouped(count as u64))) } }
        </>
    };
    section(title, content)
}

fn queries(explore: &Explore, scenario: &Scenario, store: Store) -> Html {
    let (count, chosen) = (scenario.queries.len(), scenario.chosen);
    let pick = store.on(|number: f64| Action::PickQuery((number as usize).wrapping_sub(1)));
    let content = html! {
        <>
            <div class="row">
                <NumberField label="Query" value={Some(chosen as f64 + 1.0)} on_change={pick} />
                { icon_button("Previous query", icons::BACK, true, store.on(|()| Action::NextQuery(false))) }
                { icon_button("Next query", icons::FORWARD, true, store.on(|()| Action::NextQuery(true))) }
            </div>
            <p class="note">{ explore.describe_query(scenario) }</p>
        </>
    };
    section(format!("Scenario of {}", grouped(count as u64)), content)
}

fn phases(explore: &Explore) -> Html {
    let trace = explore.trace();
    let current = trace.phase(explore.position().step.min(trace.steps()));
    let item = |phase: Phase| html!(<li aria-current={(current == Some(phase)).then_some("step")}>{ phase.title() }</li>);
    html!(<ol class="phases" aria-label="Phases">{ for Phase::all().map(item) }</ol>)
}

fn pseudocode(options: &Options, live: Line) -> Html {
    let sum = format!("g + {}", Figures::estimate_name(options));
    let item = |&(line, text): &(Line, &'static str)| html!(<li aria-current={(line == live).then_some("step")}>{ text.replace("g + h", &sum) }</li>);
    html!(<ol class="code">{ for options.algorithm.info().pseudocode.iter().map(item) }</ol>)
}

/// A table of entries, each headed by what `lead` makes of it.
fn entries(
    label: &'static str,
    first: &'static str,
    explore: &Explore,
    rows: &[Entry],
    most_figures: usize,
    lead: fn(&Entry) -> String,
) -> Html {
    let options = explore.options();
    // Only the figures that the algorithm uses, which end with its priority.
    let count =
        1 + most_figures.min(1 + "ghf".find(Figures::priority_name(options)).unwrap_or_default());
    let row = |entry| {
        let Figures { g, h, priority } = Figures::of(entry, options);
        [lead(entry)]
            .into_iter()
            .chain([g, h, priority].map(|value| format!("{value:.2}")))
            .take(count)
            .collect()
    };
    let headings = [first, "g", &Figures::estimate_name(options), "f"];
    table(label, &headings[..count], rows.iter().map(row).collect())
}

fn frontier(explore: &Explore) -> Html {
    let (count, first) = explore.trace().frontier(explore.position().step, FRONTIER_ROWS);
    let (_, noun) = node_noun(explore.options().algorithm);
    section(
        format!("Frontier · {}", counted(count as u64, noun)),
        entries("Frontier", "Next up", explore, &first, 3, |entry| entry.point.to_string()),
    )
}

fn inspector(explore: &Explore, store: Store, cell: Point) -> Html {
    let (trace, step) = (explore.trace(), explore.position().step);
    let mut history: Vec<Entry> =
        trace.history(cell).filter(|entry| entry.step <= step).take(HISTORY_ROWS).collect();
    history.reverse();
    if history.is_empty() {
        history.extend(trace.entry(cell, step));
    }
    let lead = |entry: &Entry| match entry.parent {
        Some(parent) => format!("{}, from {parent}", grouped(entry.step.into())),
        None => "At the start".to_owned(),
    };
    let content = html! {
        <>
            <p>{ explore.describe_cell(cell) }</p>
            if !history.is_empty() { { entries("History", "Queued at step", explore, &history, 3, lead) } }
            <div class="row">
                if trace.visit(cell).expanded().is_some() {
                    { button("Run until here", store.on(move |()| Action::RunUntil(cell))) }
                }
                { button("Close", store.on(|()| Action::Inspect(None))) }
            </div>
        </>
    };
    let pane = if explore.scene.panes.len() > 1 {
        format!(" · {}", explore.pane_name(explore.active))
    } else {
        String::new()
    };
    section(format!("Cell {cell}{pane}"), content)
}

fn movement(rules: Rules, store: Store) -> Html {
    let sizes = (1..=Rules::MAX_SIZE).map(|size| format!("Unit {size} × {size}").into()).collect();
    let set_size =
        store.on(move |index| Action::SetRules(Rules { size: index as u8 + 1, ..rules }));
    html! {
        <div class="row">
            { choose("Moves", rules.moves, store.on(move |moves| Action::SetRules(Rules { moves, ..rules }))) }
            if rules.moves == Moves::Eight {
                { choose("Corners", rules.corners, store.on(move |corners| Action::SetRules(Rules { corners, ..rules }))) }
            }
            { select("Unit size".into(), sizes, usize::from(rules.size - 1), set_size) }
        </div>
    }
}
