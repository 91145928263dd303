//! Chooses a box for each label from its candidates, so that none overlaps a node or another label.

use glam::DVec2;

use super::geometry::Bounds;
use super::mask::Mask;

/// What each marked point of an edge under a label adds to its candidate's penalty.
const COVERED_POINT: f64 = 1.5;
/// Up to the first penalty a label is well placed. Past it, the second is as bad as a unit of worth.
const FAIR: f64 = 15.0;
const HARMFUL: f64 = 16.0;
/// The room kept around a label, so that two on one line do not read as one.
const PADDING: DVec2 = DVec2::new(3.0, 1.0);

/// A box that a label could take.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub bounds: Bounds,
    pub penalty: f64,
    /// Whether it is meant to lie on an edge, as a cost does.
    pub is_on_edge: bool,
}

/// What labels must keep off, and what they had better keep off.
pub(super) struct Obstacles {
    pub size: DVec2,
    /// Each node's centre and radius.
    pub discs: Vec<(DVec2, f64)>,
    pub edges: Mask,
}

/// A box for each label that has room.
pub(super) struct Placement {
    pub boxes: Vec<Option<Bounds>>,
    /// The worth of the labels that have no room, and a share of that of those placed badly.
    pub loss: f64,
}

impl Obstacles {
    /// The earlier labels choose first. In each further one of `rounds`, those that fared worst go
    /// ahead of them. The round with the least loss wins.
    pub fn place(&self, labels: &[Vec<Candidate>], worth: &[f64], rounds: usize) -> Placement {
        let mut order: Vec<usize> =
            (0..labels.len()).filter(|&label| !labels[label].is_empty()).collect();
        let mut best = Placement { boxes: Vec::new(), loss: f64::MAX };
        for _ in 0..rounds {
            let chosen = self.choose(labels, &order);
            let loss_of = |&label: &usize| {
                let harm = |choice: Candidate| {
                    ((choice.penalty - FAIR) / HARMFUL).clamp(0.0, 0.8 * worth[label])
                };
                chosen[label].map_or(worth[label], harm)
            };
            let loss = order.iter().map(loss_of).sum();
            let (unlucky, rest): (Vec<_>, Vec<_>) =
                order.iter().partition(|label| loss_of(label) > 0.0);
            if loss < best.loss {
                best = Placement {
                    boxes: chosen.iter().map(|choice| Some((*choice)?.bounds)).collect(),
                    loss,
                };
            }
            if unlucky.is_empty() {
                break;
            }
            order = [unlucky, rest].concat();
        }
        best
    }

    fn choose(&self, labels: &[Vec<Candidate>], order: &[usize]) -> Vec<Option<Candidate>> {
        let mut taken = Mask::new(self.size);
        for &(centre, radius) in &self.discs {
            taken.fill_disc(centre, radius);
        }
        let mut chosen = vec![None; labels.len()];
        for &label in order {
            let mut least = f64::MAX;
            for &Candidate { bounds, penalty, is_on_edge } in &labels[label] {
                let is_inside =
                    taken.bounds.contains(bounds.least) && taken.bounds.contains(bounds.most);
                if penalty >= least || !is_inside || !taken.is_clear(bounds) {
                    continue;
                }
                let covered = f64::from(self.edges.count(bounds.grown(1.0)));
                // A label on its own edge cannot help covering that one.
                let own = if is_on_edge { bounds.size().length() / 2.0 } else { 0.0 };
                let penalty = penalty + COVERED_POINT * (covered - own).max(0.0);
                if penalty < least {
                    least = penalty;
                    chosen[label] = Some(Candidate { bounds, penalty, is_on_edge });
                }
            }
            if let Some(Candidate { bounds, .. }) = chosen[label] {
                taken.fill(Bounds::around(bounds.centre(), bounds.size() + 2.0 * PADDING));
            }
        }
        chosen
    }
}
