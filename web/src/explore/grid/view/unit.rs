//! The part of the side panel that says how the unit moves.

use vereda::{Moves, Rules};
use yew::prelude::*;

use super::super::{Action, Edit, Explore};
use super::{Store, ground};
use crate::shell::menu;
use crate::widgets::{NumberField, checkbox, choose, note, section, select};

/// The cost for which a range is first shown.
const FIRST_RANGE: f64 = 6.0;

fn on_rules<T: 'static>(store: Store, change: fn(Rules, T) -> Rules) -> Callback<T> {
    let rules = store.model().scene.panes[store.model().active].rules;
    store.on(move |value| Action::Edit(Edit::SetRules(change(rules, value))))
}

/// Hexes have no diagonal, so they drop its length.
fn with_moves(rules: Rules, moves: Moves) -> Rules {
    let diagonal = if moves.is_hex() { Rules::DEFAULT.diagonal } else { rules.diagonal };
    Rules { moves, diagonal, ..rules }
}

pub fn view(explore: &Explore, store: Store) -> Html {
    let (scene, has_own_units) = (&explore.scene, explore.editor.has_own_units);
    let rules = scene.panes[explore.active].rules;
    let sizes = (1..=Rules::MAX_SIZE).map(|size| format!("Unit {size} × {size}").into()).collect();
    let set_size = on_rules(store, |rules, index: usize| Rules { size: index as u8 + 1, ..rules });
    let show_range =
        store.on(|is_on: bool| Action::Edit(Edit::SetRange(is_on.then_some(FIRST_RANGE))));
    let content = html! {
        <>
            <div class="row">
                { choose("Moves", rules.moves, on_rules(store, with_moves)) }
                if rules.moves == Moves::Eight {
                    { choose("Corners", rules.corners, on_rules(store, |rules, corners| Rules { corners, ..rules })) }
                }
                { select("Unit size".into(), sizes, usize::from(rules.size - 1), set_size) }
                { menu("Unit's costs", move || more(store)) }
            </div>
            if scene.panes.len() > 1 {
                { checkbox("Each pane has its own unit", has_own_units, store.on(|is_on| Action::Edit(Edit::SetOwnUnits(is_on)))) }
            }
            { checkbox("Show the range", scene.range.is_some(), show_range) }
            if scene.range.is_some() {
                <NumberField label="For a cost of" value={scene.range} is_decimal=true
                    on_change={store.on(|cost| Action::Edit(Edit::SetRange(Some(cost))))} />
                { note(explore.describe_range()) }
            }
        </>
    };
    let pane =
        if has_own_units { format!(" · pane {}", explore.active + 1) } else { String::new() };
    section(format!("Movement{pane}"), content)
}

fn more(store: Store) -> Html {
    let explore = store.model();
    let rules = explore.scene.panes[explore.active].rules;
    let set_diagonal = on_rules(store, |rules, diagonal| Rules { diagonal, ..rules });
    let set_radius = on_rules(store, |rules, radius| Rules { radius, ..rules });
    html! {
        <div class="form">
            { ground::unit_costs(&explore, store) }
            if rules.moves == Moves::Eight {
                <NumberField label="Diagonal step" value={rules.has_own_diagonal().then_some(rules.diagonal)} placeholder="√2" is_decimal=true
                    on_clear={set_diagonal.reform(|()| Rules::DEFAULT.diagonal)} on_change={set_diagonal} />
            }
            <NumberField label="Radius" value={Some(rules.radius).filter(|&radius| radius > 0.0)} placeholder="none" is_decimal=true
                on_clear={set_radius.reform(|()| 0.0)} on_change={set_radius} />
            { note("A round unit keeps its radius between its centre and the centre of every wall. On a mesh it keeps that from each wall's edge.") }
        </div>
    }
}
