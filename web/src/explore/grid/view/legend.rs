//! What the colours and marks on the map mean.

use vereda::Algorithm;
use vereda_picture::{Colour, Ground};
use yew::prelude::*;

use super::super::Explore;
use crate::shell::shell;
use crate::widgets::{icons, legend_entry};

/// The most kinds of ground that are listed by name.
const MOST_NAMES: usize = 6;

/// The entries for the kinds of ground and the rules that the map has.
fn of_the_map(explore: &Explore) -> Vec<Html> {
    let (scene, palette) = (&explore.scene, shell().palette());
    let ground = Ground::new(scene, explore.active, palette);
    let named = scene.grid.kinds().filter_map(|kind| Some((kind, scene.kind_name(kind)?)));
    let mut entries: Vec<Html> = named
        .take(MOST_NAMES)
        .map(|(kind, name)| legend_entry("outlined", &ground.colour(kind), name))
        .collect();
    let unnamed = || scene.grid.kinds().filter(|&kind| kind > 0 && scene.kind_name(kind).is_none());
    let mut add = |shape, meaning, has_cost: fn(f64) -> bool| {
        let kind = unnamed().filter(|&kind| has_cost(ground.cost(kind))).last();
        entries.extend(kind.map(|kind| legend_entry(shape, &ground.colour(kind), meaning)));
    };
    add("dotted", "Costly terrain", |cost| cost > 1.0 && cost.is_finite());
    add("outlined", "Cheap terrain", |cost| cost < 1.0);
    add("outlined", "Cannot enter", f64::is_infinite);
    let marks = [
        (!scene.grid.portals().is_empty(), icons::PORTAL, "Portal"),
        (scene.grid.one_way_cells().next().is_some(), icons::ONE_WAY, "One-way"),
        (!scene.avoid.is_empty(), icons::OCCUPIED, "Occupied"),
    ];
    let shown = marks.into_iter().filter(|mark| mark.0);
    entries.extend(shown.map(|(_, icon, meaning)| html!(<li>{ icon.view() }{ meaning }</li>)));
    entries.extend(
        scene.range.map(|_| legend_entry("outlined", &palette.start.faded(0.35), "In range")),
    );
    entries
}

pub fn entries(explore: &Explore) -> Vec<Html> {
    let palette = shell().palette();
    let panes = &explore.scene.panes;
    let runs = |algorithms: &[Algorithm]| {
        (0..panes.len()).any(|pane| algorithms.contains(&explore.options_of(pane).algorithm))
    };
    let ramp = |[early, late]: [Colour; 2]| format!("linear-gradient(90deg,{early},{late})");
    let mut entries = explore.legend_of_searches(palette);
    entries.extend(of_the_map(explore));
    let (jumps, walker) =
        (runs(&[Algorithm::Jps, Algorithm::JpsPlus]), runs(&[Algorithm::Rectangles]));
    let particular = [
        (runs(&[Algorithm::Bidirectional]), "wide", ramp(palette.returning), "From the goal"),
        (
            explore.runs.traces().any(|trace| trace.round(0).is_some()),
            "",
            palette.early.to_string(),
            "Earlier rounds",
        ),
        (
            runs(&[Algorithm::Theta]) && !runs(&[Algorithm::Waypoints]),
            "line",
            palette.structure.to_string(),
            "Sight line",
        ),
        (jumps, "line", palette.late.to_string(), "Scan"),
        (jumps, "round", palette.structure.to_string(), "Jump point"),
        (runs(&[Algorithm::Hpa]), "round", palette.structure.to_string(), "Entrance"),
        (
            runs(&[Algorithm::Hpa]) && !explore.editor.edited.is_empty(),
            "dashed",
            palette.start.to_string(),
            "Repaired cluster",
        ),
        (walker, "dashed", palette.structure.to_string(), "Opened rectangle"),
        (walker, "", palette.frontier.to_string(), "Door"),
        (walker, "line", palette.accent.to_string(), "Walk out"),
        (walker, "line", palette.returning[1].to_string(), "Walk back"),
    ];
    let shown = particular.into_iter().filter(|entry| entry.0);
    entries.extend(shown.map(|(_, shape, paint, meaning)| legend_entry(shape, &paint, meaning)));
    entries.push(legend_entry("line", &palette.path, "Path"));
    entries
}
