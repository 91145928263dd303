//! Skirmish's kinds of unit, as its links and the worker's replies hold them.

use serde::{Deserialize, Serialize};
use vereda::Choice;
use vereda_formats::link::{LinkError, named};
use vereda_games::skirmish::{Kind, Roster};

/// Part of version 1 of Skirmish's links. Postcard is positional: any change here is a new version.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WireKind {
    name: String,
    role: String,
    figures: [f64; 9],
}

pub fn to_wire(roster: &Roster) -> Vec<WireKind> {
    let wire = |kind: &Kind| WireKind {
        name: kind.name.clone(),
        role: kind.role.name().into(),
        figures: kind.figures(),
    };
    roster.kinds().iter().map(wire).collect()
}

/// The first release let kinds share a name. Each repeat gets a number, so that its unit file opens.
pub fn from_wire(wires: &[WireKind]) -> Result<Roster, LinkError> {
    let kind = |(index, wire): (usize, &WireKind)| {
        let is_repeat =
            wires[..index.min(64)].iter().any(|other| other.name.eq_ignore_ascii_case(&wire.name));
        let name =
            if is_repeat { format!("{:.21} {}", wire.name, index + 1) } else { wire.name.clone() };
        Ok(Kind::new(&name, named(&wire.role)?, wire.figures))
    };
    Roster::new(wires.iter().enumerate().map(kind).collect::<Result<_, LinkError>>()?)
        .map_err(LinkError::invalid)
}
