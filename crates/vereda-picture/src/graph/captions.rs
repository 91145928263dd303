//! The figures under a node's name: only those that the algorithm uses.

use vereda::trace::Entry;
use vereda::{Estimates, NamedGraph, Options, Setting};

use super::{GraphPicture, figure};
use crate::{Figures, text};

/// A node's label has room for the figures of this many of its entries.
const MOST_ENTRIES: usize = 16;

/// What a search's choice of node depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    G,
    H,
    /// The sum of g and h times this weight.
    F(f64),
}

impl Key {
    pub fn of(graph: &NamedGraph, options: &Options) -> Self {
        if !options.uses_estimates()
            || options.counts_moves()
            || graph.estimates() == Estimates::Zero
        {
            Self::G
        } else if Figures::priority_name(options) == "h" {
            Self::H
        } else {
            Self::F(if options.algorithm.reads(Setting::Weight) { options.weight } else { 1.0 })
        }
    }

    /// Its letter, and its value for an entry.
    pub fn of_entry(self, entry: &Entry<u32>) -> (char, f64) {
        match self {
            Self::G => ('g', entry.cost),
            Self::H => ('h', entry.estimate),
            Self::F(weight) => ('f', entry.cost + weight * entry.estimate),
        }
    }
}

pub(super) struct Captions<'a> {
    picture: &'a GraphPicture<'a>,
    /// None if there is no search yet.
    key: Option<Key>,
}

impl<'a> Captions<'a> {
    pub fn new(picture: &'a GraphPicture<'a>) -> Self {
        let key = picture.trace.options().map(|options| Key::of(&picture.scene.graph, options));
        Self { picture, key }
    }

    /// A node's figures, given its entry if the search has reached it.
    pub fn text(&self, node: u32, entry: Option<&Entry<u32>>) -> Option<String> {
        let scene = self.picture.scene;
        let h = match (self.key, entry) {
            _ if !self.picture.shows_figures => return None,
            (Some(Key::G), _) => return Some(format!("g {}", figure(entry?.cost))),
            (Some(Key::F(weight)), Some(entry)) => {
                let times =
                    if weight > 1.0 { format!("{}×", figure(weight)) } else { String::new() };
                return Some(format!("{} + {times}{}", figure(entry.cost), figure(entry.estimate)));
            }
            (Some(Key::H), Some(entry)) => entry.estimate,
            (Some(_), None) => scene.graph.estimate_toward(node, &scene.goals),
            (None, _) => scene.graph.given_estimate(node)?,
        };
        Some(format!("h {}", figure(h)))
    }

    /// The width of the widest figures that a node has at any step, at a size of 1.
    pub fn width(&self, node: u32) -> f64 {
        let entries = self.picture.trace.history(node).take(MOST_ENTRIES).map(Some).chain([None]);
        let texts = entries.filter_map(|entry| self.text(node, entry.as_ref()));
        texts.map(|figures| text::width(&figures, 1.0)).fold(0.0, f64::max)
    }
}
