//! Server check's links.

use serde::{Deserialize, Serialize};
use vereda::{Choice, Point};
use vereda_formats::PackedGrid;
use vereda_formats::link::{self, Envelope, LinkError, named};

use super::{Check, Walk};
use crate::shell::Mode;

const VERSION: u32 = 1;

/// Postcard is positional: any change to these types is a new version.
#[derive(Serialize, Deserialize)]
struct Version1 {
    walk: WireWalk,
    projection: String,
}

/// Also part of version 1 of Skirmish's links.
#[derive(Serialize, Deserialize)]
pub struct WireWalk {
    grid: PackedGrid,
    ends: [[i32; 2]; 2],
    cheat: String,
    /// Whether the client sends only checkpoints.
    is_sparse: bool,
    tick: u32,
}

pub fn seal(walk: WireWalk, projection: String) -> String {
    link::seal(Check::NAME, VERSION, &Version1 { walk, projection })
}

impl Check {
    pub(super) fn write_link(&self) -> String {
        let Walk { field, ends, cheat, is_sparse, .. } = &*self.walk;
        let walk = WireWalk {
            grid: field.grid().into(),
            ends: ends.map(Into::into),
            cheat: cheat.name().into(),
            is_sparse: *is_sparse,
            tick: self.tick,
        };
        seal(walk, self.projection.name().into())
    }

    pub(super) fn read_link(&mut self, link: &str) -> Result<(), LinkError> {
        let Version1 { walk: wire, projection } =
            Envelope::parse(link)?.open(Self::NAME, VERSION)?;
        let walk = Walk::new(
            wire.grid.unpack()?,
            wire.ends.map(Point::from),
            named(&wire.cheat)?,
            wire.is_sparse,
        );
        let walk = walk.map_err(LinkError::invalid)?;
        self.projection = named(&projection)?;
        self.show(walk.into());
        self.tick = self.tick.min(wire.tick);
        Ok(())
    }
}
