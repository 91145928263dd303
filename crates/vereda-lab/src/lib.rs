//! Experiments that answer "which is better, and is the difference real?"
//!
//! An [`Experiment`] is a list of seeded trials that depend on nothing but their number, so any
//! threads can run them in any order, and any part of them makes a [`Report`].
//!
//! ```
//! use vereda_lab::{Bench, Clock, Experiment, Roles};
//!
//! let experiment = Experiment::Roles(Roles { sizes: vec![120], games: 2, ..Roles::default() });
//! let mut bench = Bench::new(Clock::system());
//! let samples = (0..experiment.trials()).map(|trial| experiment.run(trial, &mut bench));
//! let report = experiment.report(&samples.collect::<Result<Vec<_>, _>>()?);
//! assert!(report.charts[0].title.starts_with("Win rate"));
//! # Ok::<(), vereda_lab::Error>(())
//! ```

mod chart;
mod clock;
mod columns;
mod error;
mod experiment;
mod link;
mod report;
mod roles;
mod searches;
pub mod statistics;
mod svg;
mod tournament;

pub use chart::{Axis, Chart, Dot, Mark, Series};
pub use clock::{Clock, Timing};
pub use columns::{Column, two_columns};
pub use error::Error;
pub use experiment::{Bench, Experiment, Sample};
pub use link::{MODE, Study};
pub use report::{Finding, Report, Table, Value, figure};
pub use roles::{Match, Roles};
pub use searches::{Map, Query, Searches};
pub use tournament::{Level, Played, Tournament, play_level};
