use crate::{Algorithm, Guarantee, Point};

/// Where a search stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It has more steps to take.
    #[default]
    Searching,
    /// It reached the goal.
    Found,
    /// The goal cannot be reached.
    NoPath,
}

impl Status {
    /// The name in machine-readable output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Searching => "searching",
            Self::Found => "found",
            Self::NoPath => "no-path",
        }
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether it has ended, and how.
    pub status: Status,
    /// The algorithm that ran.
    pub algorithm: Algorithm,
    /// What its settings promise about the path.
    pub guarantee: Guarantee,
    /// Every cell from start to goal, both included; empty unless a path was found.
    pub path: Vec<Point>,
    /// The path's cost, if one was found.
    pub cost: Option<f64>,
    /// How many nodes it expanded. For HPA* that is entrances and cells together.
    pub expanded: u64,
}
