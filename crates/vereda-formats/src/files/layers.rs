//! Picks the layers or the level of a map that has several.

use vereda::MAX_CELLS;

use super::error::Fault;
use super::explain::list;
use super::lines::printable;
use crate::Part;

const MOST_LAYERS: usize = 1000;
/// The most cells in all the layers that are read, since a few compressed bytes can hold a layer.
pub(super) const MOST_CELLS: usize = 16 * MAX_CELLS;

/// Parts of the names that a layer of walls goes by, the surest first.
const WALL_NAMES: [&[&str]; 2] =
    [&["collision", "collid"], &["wall", "obstacle", "solid", "block"]];
/// Words that deny it.
const DENIALS: [&str; 6] = ["no", "non", "not", "without", "bg", "fake"];
/// The same, as parts of words.
const DENYING_PARTS: [&str; 11] = [
    "nocoll",
    "noncoll",
    "uncoll",
    "nonsolid",
    "nonblock",
    "unblock",
    "deco",
    "shadow",
    "background",
    "paper",
    "behind",
];

pub(super) fn check_count(layers: usize) -> Result<(), Fault> {
    let cause = || format!("the map has more layers than the limit of {MOST_LAYERS}");
    if layers > MOST_LAYERS { Err(Fault::new(cause())) } else { Ok(()) }
}

pub(super) fn too_many_cells() -> Fault {
    Fault::new(format!("the layers and shapes cover more cells than the limit of {MOST_CELLS}"))
}

/// How sure its name makes it that a layer holds the walls: lower is surer.
pub(super) fn rank(name: &str) -> Option<usize> {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    let name = spaced.to_lowercase();
    let is_denied = name.split(' ').any(|word| DENIALS.contains(&word))
        || DENYING_PARTS.iter().any(|part| name.contains(part));
    let rank = WALL_NAMES.iter().position(|parts| parts.iter().any(|part| name.contains(part)));
    rank.filter(|_| !is_denied)
}

/// Parts with these names, none picked. A name that is repeated gets a number.
pub(super) fn parts(names: impl Iterator<Item = String>) -> Vec<Part> {
    let mut seen = std::collections::BTreeMap::new();
    let part = |name: String| {
        let count = seen.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        let name = if *count > 1 { format!("{name} #{count}") } else { name };
        Part { name, is_picked: false }
    };
    names.map(part).collect()
}

/// Picks the part that `wanted` names: by its whole path, else in any letter case, else by the end
/// of its path. The error says that none or several fit.
pub(super) fn pick_named(parts: &mut [Part], noun: &str, wanted: &str) -> Result<(), String> {
    let (lower, tail) = (wanted.to_lowercase(), format!("/{}", wanted.to_lowercase()));
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&|name| name == wanted, &|name| name.to_lowercase() == lower, &|name| {
            name.to_lowercase().ends_with(&tail)
        }];
    for fits in tests {
        let mut fitting = parts.iter_mut().filter(|part| fits(&part.name));
        match (fitting.next(), fitting.next()) {
            (None, _) => {}
            (Some(part), None) => {
                part.is_picked = true;
                return Ok(());
            }
            _ => return Err(format!("several {noun}s are named “{}”", printable(wanted))),
        }
    }
    Err(format!("there is no {noun} “{}”", printable(wanted)))
}

/// Picks the layers whose [`rank`] is the surest, and counts them.
pub(super) fn pick_surest(parts: &mut [Part], ranks: &[Option<usize>]) -> usize {
    let best = ranks.iter().flatten().min();
    for (part, rank) in parts.iter_mut().zip(ranks) {
        part.is_picked = rank.is_some() && rank.as_ref() == best;
    }
    parts.iter().filter(|part| part.is_picked).count()
}

/// Names the layers that are named like walls too, but less surely than those picked.
pub(super) fn passed_over(parts: &[Part], ranks: &[Option<usize>]) -> Option<String> {
    let others = parts.iter().zip(ranks).filter(|(part, rank)| rank.is_some() && !part.is_picked);
    let names: Vec<_> = others.map(|(part, _)| format!("“{}”", printable(&part.name))).collect();
    (!names.is_empty()).then(|| {
        format!(
            "the walls are from the layer of collisions, and not from {}",
            list(names.into_iter())
        )
    })
}

/// Why `count` such layers do not settle the walls.
pub(super) fn doubt(count: usize) -> Option<String> {
    let amount = if count == 0 { "no layer is" } else { "several layers are" };
    (count != 1).then(|| format!("{amount} named like collision or walls"))
}
