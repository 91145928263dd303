//! The side panel on a grid.

use vereda::trace::Phase;
use vereda::{Choice, Expands};
use yew::prelude::*;

use super::super::scenario::Scenario;
use super::super::{Action, Edit, Explore};
use super::{Store, unit};
use crate::explore::view::panel::{frontier, pseudocode, this_step};
use crate::widgets::{NumberField, grouped, icon_button, icons, section};

pub fn view(explore: &Explore, store: Store) -> Html {
    let (explanation, expands) = (explore.explain(), explore.options().algorithm.info().expands);
    let more = html! {
        <>
            if let Some(caution) = explore.caution() { <p class="note caution">{ caution }</p> }
            if expands == Expands::Entrances { { phases(explore) } }
        </>
    };
    html! {
        <>
            { this_step(explore, &explanation.sentence, more) }
            { explore.editor.scenario.as_ref().map(|scenario| queries(explore, scenario, store)) }
            { pseudocode(explore, store, explanation.line) }
            { unit::view(explore, store) }
            if expands != Expands::Nothing { { frontier(explore) } }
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
