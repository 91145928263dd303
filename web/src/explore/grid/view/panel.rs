//! The side panel on a grid.

use vereda::trace::Phase;
use vereda::{Algorithm, Choice, Moves, Rules};
use yew::prelude::*;

use super::super::scenario::Scenario;
use super::super::{Action, Edit, Explore};
use super::Store;
use crate::explore::view::panel::{frontier, pseudocode, this_step};
use crate::widgets::{NumberField, choose, grouped, icon_button, icons, section, select};

pub fn view(explore: &Explore, store: Store) -> Html {
    let (explanation, algorithm) = (explore.explain(), explore.options().algorithm);
    let more = html! {
        <>
            if let Some(caution) = explore.caution() { <p class="note caution">{ caution }</p> }
            if algorithm == Algorithm::Hpa { { phases(explore) } }
        </>
    };
    html! {
        <>
            { this_step(explore, &explanation.sentence, more) }
            { explore.editor.scenario.as_ref().map(|scenario| queries(explore, scenario, store)) }
            { pseudocode(explore, store, explanation.line) }
            { section("Movement", movement(explore.scene.rules(), store)) }
            if algorithm != Algorithm::Rectangles { { frontier(explore) } }
        </>
    }
}

fn queries(explore: &Explore, scenario: &Scenario, store: Store) -> Html {
    let (count, chosen) = (scenario.queries.len(), scenario.chosen);
    let pick =
        store.on(|number: f64| Action::Edit(Edit::PickQuery((number as usize).wrapping_sub(1))));
    let content = html! {
        <>
            <div class="row">
                <NumberField label="Query" value={Some(chosen as f64 + 1.0)} on_change={pick} />
                { icon_button("Previous query", icons::BACK, true, store.on(|()| Action::Edit(Edit::NextQuery(false)))) }
                { icon_button("Next query", icons::FORWARD, true, store.on(|()| Action::Edit(Edit::NextQuery(true)))) }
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

fn movement(rules: Rules, store: Store) -> Html {
    let sizes = (1..=Rules::MAX_SIZE).map(|size| format!("Unit {size} × {size}").into()).collect();
    let set_size = store
        .on(move |index| Action::Edit(Edit::SetRules(Rules { size: index as u8 + 1, ..rules })));
    html! {
        <div class="row">
            { choose("Moves", rules.moves, store.on(move |moves| Action::Edit(Edit::SetRules(Rules { moves, ..rules })))) }
            if rules.moves == Moves::Eight {
                { choose("Corners", rules.corners, store.on(move |corners| Action::Edit(Edit::SetRules(Rules { corners, ..rules })))) }
            }
            { select("Unit size".into(), sizes, usize::from(rules.size - 1), set_size) }
        </div>
    }
}
