//! An entry's g, h and f as people see them, the same in the cells, the tables and the sentences.

use vereda::trace::Entry;
use vereda::{Algorithm, Heuristic, Options, Setting};

/// An entry's figures, rounded to two decimals.
///
/// g and f are rounded to the nearest, so equal values look equal and lower ones never look higher.
/// h is the difference between them, so the sum shown is always right, and h is within 0.01.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    /// The cost so far.
    pub g: f64,
    /// The guess at the cost to go, times the weight.
    pub h: f64,
    /// What the frontier is sorted by.
    pub priority: f64,
}

impl Figures {
    /// The figures of an entry of a search with these options.
    pub fn of(entry: &Entry, options: &Options) -> Self {
        let rounded = |value: f64| (value * 100.0).round() / 100.0;
        let (g, name) = (rounded(entry.cost), Self::priority_name(options));
        // A stack that no estimate orders has no priority, so its entries show their g.
        let priority = if name == "g" { g } else { rounded(entry.priority) };
        Self { g, h: rounded(if name == "f" { priority - g } else { entry.estimate }), priority }
    }

    /// What the priority is called: `g`, `h` or `f`.
    pub fn priority_name(options: &Options) -> &'static str {
        let is_chosen = options.algorithm.reads(Setting::Heuristic);
        if options.heuristic_in_force() == Heuristic::Zero && !is_chosen {
            "g"
        } else if matches!(options.algorithm, Algorithm::Dfs | Algorithm::Greedy) {
            "h"
        } else {
            "f"
        }
    }

    /// What [`Self::h`] is called: `h`, or with a weight such as `3×h`.
    pub fn estimate_name(options: &Options) -> String {
        let is_weighted = options.algorithm.reads(Setting::Weight) && options.weight > 1.0;
        if is_weighted { format!("{}×h", options.weight) } else { "h".to_owned() }
    }

    /// The priority and how it comes about, such as `f = g + h = 1.00 + 2.41 = 3.41`.
    pub fn equation(self, options: &Options) -> String {
        let Self { g, h, priority } = self;
        match Self::priority_name(options) {
            "f" => format!(
                "f = g + {} = {g:.2} + {h:.2} = {priority:.2}",
                Self::estimate_name(options)
            ),
            name => format!("{name} = {priority:.2}"),
        }
    }
}
