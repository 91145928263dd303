//! Chooses a box for each label from its candidates, so that none overlaps a node or another label.

use glam::DVec2;

use super::geometry::Bounds;
use super::mask::Mask;

/// What each marked point of an edge under a label adds to its candidate's penalty.
const COVERED_POINT: f64 = 1.5;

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

impl Obstacles {
    /// A box for each label that has room. The earlier labels choose first. In each further one of
    /// `rounds`, those that found no room go ahead of them; the round that loses least `worth` wins.
    pub fn place(
        &self,
        labels: &[Vec<Candidate>],
        worth: &[f64],
        rounds: usize,
    ) -> Vec<Option<Bounds>> {
        let mut order: Vec<usize> = (0..labels.len()).collect();
        let mut best = (f64::MAX, Vec::new());
        for _ in 0..rounds {
            let chosen = self.choose(labels, &order);
            let is_lost = |label: usize| chosen[label].is_none() && !labels[label].is_empty();
            let lost: f64 =
                (0..labels.len()).filter(|&label| is_lost(label)).map(|label| worth[label]).sum();
            order = order
                .iter()
                .filter(|&&label| is_lost(label))
                .chain(order.iter().filter(|&&label| !is_lost(label)))
                .copied()
                .collect();
            if lost < best.0 {
                best = (lost, chosen);
            }
            if lost == 0.0 {
                break;
            }
        }
        best.1
    }

    fn choose(&self, labels: &[Vec<Candidate>], order: &[usize]) -> Vec<Option<Bounds>> {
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
                    chosen[label] = Some(bounds);
                }
            }
            if let Some(bounds) = chosen[label] {
                taken.fill(bounds.grown(1.0));
            }
        }
        chosen
    }
}
