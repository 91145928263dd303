//! What is particular to graphs in explaining a search. `[` and `]` mark stress.

use vereda::trace::{Entry, Verdict};
use vereda::{Estimates, Outcome, Repeats, Status, Ties};
use vereda_picture::graph::figure;

use super::Explore;
use crate::explore::explain::tie_rule;
use crate::widgets::counted;

/// How many faults of one kind, or improvements in one step, are spelt out.
const MOST_TOLD: usize = 3;

/// A sentence about the estimates, and whether it tells of a fault.
pub struct Finding {
    pub is_fault: bool,
    pub sentence: String,
}

impl Explore {
    pub(super) fn invitation(&self) -> &'static str {
        match (self.scene.start, &self.scene.goals[..]) {
            _ if self.scene.graph.nodes().is_empty() => {
                "Add nodes with the [Node] tool, or type the graph under [As text]."
            }
            (None, _) => "Pick a start with the [Start] tool.",
            (_, []) => "Pick a goal with the [Goal] tool.",
            _ => "Press [Play] to watch, or change the graph.",
        }
    }

    /// Names the node that `entry` went before only by the rule for ties.
    pub(super) fn tie_at(&self, entry: &Entry<u32>, step: u32) -> String {
        let (options, (_, first)) = (self.options(), self.trace().frontier(step - 1, 2));
        let is_tied = |next: &&Entry<u32>| {
            next.priority.to_bits() == entry.priority.to_bits()
                && next.side == entry.side
                && (!self.is_by_turn() || next.step == entry.step)
        };
        let rival = first
            .get(1)
            .filter(is_tied)
            .filter(|next| next.point != entry.point && options.ties != Ties::Goal);
        rival.map_or_default(|next| {
            format!(" It goes before {} {}.", self.mention(next.point), tie_rule(options.ties))
        })
    }

    /// Tells of the nodes to which `step` found a cheaper way.
    pub(super) fn improvements(&self, step: u32) -> String {
        let options = self.options();
        if self.is_by_turn() || options.repeats == Repeats::Tree || self.position().looks.is_some()
        {
            return String::new();
        }
        let told = |verdict| match verdict {
            Verdict::Requeued { entry, before } => Some(format!(
                " It gives a cheaper way to {}: {}, where the way through {} cost {}.",
                self.mention(entry.point),
                figure(entry.cost),
                self.mention(before.parent?),
                figure(before.cost)
            )),
            Verdict::New(entry) if self.is_reached_again(&entry) => Some(format!(
                " It gives a cheaper way to {}, which was expanded already and is [reopened] with g = {}.",
                self.mention(entry.point),
                figure(entry.cost)
            )),
            _ => None,
        };
        let looks = self.trace().looks_in(&self.scene.graph, step);
        looks.into_iter().filter_map(|look| told(look.verdict)).take(MOST_TOLD).collect()
    }

    pub(super) fn failure(&self, outcome: &Outcome<u32>) -> &'static str {
        let is_spent =
            self.options().budget_in_force().is_some_and(|budget| self.trace().steps() >= budget);
        match outcome.status {
            Status::GaveUp if is_spent => "Its budget of steps ran out, so it [gave up].",
            Status::GaveUp if self.options().depth.is_some() => {
                "It found no goal within its limit on depth, so it [gave up]."
            }
            Status::GaveUp => "It has tried more paths than it can keep, so it [gave up].",
            _ => "Nothing is left to expand, and no goal was reached: there is [no path].",
        }
    }

    pub(super) fn findings(&self) -> Vec<Finding> {
        let (graph, audit) = (&self.scene.graph, &self.editor.audit);
        let sound = |sentence: &str| Finding { is_fault: false, sentence: sentence.to_owned() };
        match graph.estimates() {
            Estimates::Zero => return vec![sound("No node has an h, so every h is 0.")],
            Estimates::StraightLine(_) => {
                return vec![sound(
                    "No node has an h, so h is the straight line to the goal, scaled so that it never overestimates.",
                )];
            }
            Estimates::Given => {}
        }
        let estimate = |node| figure(graph.estimate_toward(node, &[]));
        let too_high = audit.overestimates.iter().map(|&(node, least)| {
            format!(
                "{} overestimates: h = {}, but a goal can be reached from it for {}.",
                self.mention(node),
                estimate(node),
                figure(least)
            )
        });
        let inconsistent = audit.inconsistencies.iter().map(|(_, edge)| {
            let [from, to] = [edge.from, edge.to].map(|node| self.mention(node));
            let (high, low, cost) = (estimate(edge.from), estimate(edge.to), figure(edge.cost));
            format!("From {from} to {to} h is inconsistent: it falls from {high} to {low}, though the edge costs only {cost}.")
        });
        let list =
            |faults: &mut dyn ExactSizeIterator<Item = String>, noun, praise: Option<&str>| {
                let more = faults
                    .len()
                    .checked_sub(MOST_TOLD + 1)
                    .map(|more| format!("So it is with {}.", counted(more as u64 + 1, noun)));
                let told = faults
                    .take(MOST_TOLD)
                    .chain(more)
                    .map(|sentence| Finding { is_fault: true, sentence });
                let told: Vec<_> = told.collect();
                if told.is_empty() { praise.map(sound).into_iter().collect() } else { told }
            };
        let admissible =
            (!self.scene.goals.is_empty()).then_some("None overestimates: h is [admissible].");
        let mut findings = list(&mut { too_high }, "other node", admissible);
        findings.extend(list(
            &mut { inconsistent },
            "other edge",
            Some("h is [consistent] on every edge."),
        ));
        findings
    }
}
