//! The fields for the kinds of ground: their names, and their costs to the map and to a unit.

use std::ops::RangeInclusive;

use vereda::{Costs, MAX_COST};
use vereda_formats::Scene;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::super::explain::kind_title;
use super::super::{Action, Edit, Explore};
use super::Store;
use crate::shell::shell;
use crate::widgets::{TextField, labelled, note, select};

fn written(cost: f64) -> String {
    if cost.is_finite() { cost.to_string() } else { "wall".to_owned() }
}

/// Takes a number or the word "wall". Left blank, it gives none, and shows the `usual` cost.
fn cost_field(
    label: &str,
    cost: Option<f64>,
    usual: f64,
    on_change: Callback<Option<f64>>,
) -> Html {
    let on_change = Callback::from(move |typed: String| match typed.trim() {
        "" => on_change.emit(None),
        word if word.eq_ignore_ascii_case("wall") => on_change.emit(Some(Costs::WALL)),
        number => match JsValue::from_str(number).unchecked_into_f64() {
            cost if cost.is_finite() => on_change.emit(Some(cost)),
            _ => shell().alert("a cost must be a number such as 0.5, or the word wall"),
        },
    });
    let field = html! {
        <TextField label={label.to_owned()} value={cost.map_or_default(written)} placeholder={written(usual)} {on_change} />
    };
    labelled(label, field)
}

/// The kinds that can be painted: the digits, any others that are in use, and one more.
fn paintable(scene: &Scene, chosen: u8) -> RangeInclusive<u8> {
    let named = scene.kind_names.iter().map(|&(kind, _)| kind);
    let listed = scene.grid.costs().iter().map(|(kind, _)| kind);
    let highest = scene.grid.kinds().chain(named).chain(listed).fold(MAX_COST, u8::max);
    1..=highest.saturating_add(1).max(chosen)
}

/// Picks the kind that the terrain tool paints, and edits it.
pub fn brush_kind(explore: &Explore, store: Store) -> Html {
    let (scene, kind) = (&explore.scene, explore.editor.kind);
    let title =
        |kind| format!("{} · {}", kind_title(scene, kind), written(scene.grid.cost(kind))).into();
    let titles = paintable(scene, kind).map(title).collect();
    let choose = store.on(|index: usize| Action::Edit(Edit::SetKind(index as u8 + 1)));
    let name = html! {
        <TextField label="Name" value={scene.kind_name(kind).unwrap_or_default().to_owned()} placeholder="such as Water"
            on_change={store.on(move |name| Action::Edit(Edit::NameKind(kind, name)))} />
    };
    let set_cost = store.on(move |cost: Option<f64>| {
        Action::Edit(Edit::SetKindCost(kind, cost.unwrap_or(kind.into())))
    });
    html! {
        <>
            { labelled("Terrain", select("Kind of terrain".into(), titles, usize::from(kind - 1), choose)) }
            { labelled("Name", name) }
            { cost_field("Cost", Some(scene.grid.cost(kind)), kind.into(), set_cost) }
            { note("A cost is a number from 0.001 to 10,000, or the word wall.") }
        </>
    }
}

/// A field for each kind that is on the map, or that the unit has a cost for.
pub fn unit_costs(explore: &Explore, store: Store) -> Html {
    let (scene, costs) = (&explore.scene, &explore.scene.unit_costs[explore.active]);
    let is_listed =
        |&kind: &u8| costs.get(kind).is_some() || scene.grid.kinds().any(|other| other == kind);
    let field = |kind| {
        let set = store.on(move |cost| Action::Edit(Edit::SetUnitCost(kind, cost)));
        cost_field(&kind_title(scene, kind), costs.get(kind), scene.grid.cost(kind), set)
    };
    html! {
        <>
            { note("Give this unit its own cost for a kind of ground, or type wall to keep it out.") }
            { for (1..=u8::MAX).filter(is_listed).map(field) }
        </>
    }
}
