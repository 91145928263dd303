//! One search on a grid, from its query to its outcome.

use super::interruptions::Interruptions;
use super::progress::{Progress, Stage};
use crate::algorithms::OwnMemory;
use crate::index::{Layer, Layout, NodeId};
use crate::search::context::{GridContext, Memory};
use crate::search::expansions::{Expansions, Listing};
use crate::search::nearest::Candidates;
use crate::search::observer::Observer;
use crate::search::plan::{Aim, Asked, Plan};
use crate::search::smooth;
use crate::trace::{Bookmark, Unit};
use crate::{Error, Expands, Grid, Options, Outcome, Status};

/// What the caller of some steps wants of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    /// The answer, for the least work and memory.
    Quick,
    /// The search that a trace shows: it looks even for a goal that the regions rule out, and starts
    /// over after any edit.
    Exhaustive,
}

#[derive(Clone, Debug, Default)]
pub(super) struct GridSearch {
    pub(super) asked: Asked,
    pub(super) plan: Plan,
    pub(super) layout: Layout,
    pub(super) progress: Progress,
    /// Set while the goal is out of reach, and the nearest place is being picked.
    pub(super) candidates: Option<Candidates>,
    /// The way toward the goal that picking it has found, in case the search gives up.
    fallback: Vec<NodeId>,
    /// How many steps it has taken, apart from choosing the nearest place.
    pub(super) steps: u64,
    pub(super) interruptions: Interruptions,
    pub(super) expansions: Expansions,
    pub(super) memory: Memory,
    pub(super) own: OwnMemory,
}

impl GridSearch {
    pub(super) fn bookmark(&self) -> Bookmark {
        let Progress { revision, remaining_budget, .. } = self.progress;
        Bookmark { asked: self.asked.clone(), revision, remaining_budget }
    }

    pub(super) fn forget_progress(&mut self, outcome: &mut Outcome) {
        outcome.clear(self.asked.options.algorithm);
        self.progress = Progress::default();
        self.interruptions = Interruptions::default();
        self.candidates = None;
        self.steps = 0;
        self.memory.nodes.expanded = 0;
    }

    pub(super) fn run<O: Observer>(
        &mut self,
        grid: &Grid,
        mut steps: u64,
        manner: Manner,
        outcome: &mut Outcome,
        observer: &mut O,
    ) -> Result<(), Error> {
        if self.progress.stage != Stage::Waiting && self.progress.revision != grid.revision() {
            if self.progress.stage == Stage::Running && manner == Manner::Quick {
                self.follow_edits(grid, &mut steps);
            } else {
                self.forget_progress(outcome);
            }
        }
        self.progress.has_untraced_steps |= !O::WATCHES;
        while self.progress.stage != Stage::Ended {
            let is_fresh = self.progress.stage == Stage::Waiting;
            if is_fresh {
                self.choose::<O>(grid)?;
            }
            let is_sparing = manner == Manner::Quick && steps < grid.cells().len() as u64;
            self.memory.all_nodes().into_iter().for_each(|nodes| nodes.spare_memory(is_sparing));
            let layer = &*self.plan.movement.layer(grid);
            if is_fresh {
                self.begin(grid, layer, outcome);
                observer.began(layer.table.layout, Unit::Cells(self.plan.one()), &self.plan.query);
            }
            let status =
                self.take_steps(grid, layer, &mut steps, (is_fresh, manner), outcome, observer);
            outcome.expanded = self.memory.nodes.expanded;
            if status == Status::Searching {
                break;
            }
            self.end(grid, layer, status, outcome, observer);
            if self.interruptions.has_missed_edits {
                self.check_result(grid, &mut steps, outcome);
            }
        }
        Ok(())
    }

    fn choose<O: Observer>(&mut self, grid: &Grid) -> Result<(), Error> {
        let Asked { start, goals, filter, .. } = &self.asked;
        Asked::check_bounds(grid, *start, goals, filter)?;
        self.plan.choose(grid, &self.asked);
        let algorithm = self.plan.query.options.algorithm;
        let is_linked = O::links(algorithm) && (O::links_rules() || !self.plan.is_priced);
        if is_linked { Ok(()) } else { Err(Error::LeftOut(algorithm.info().name)) }
    }

    fn begin(&mut self, grid: &Grid, layer: &Layer, outcome: &mut Outcome) {
        self.plan.settle_ends(grid, layer, &self.asked);
        let (plan, options) = (&self.plan, &self.plan.query.options);
        let bits = if plan.is_priced { plan.movement.prices().route_bits() } else { 0 };
        self.memory.all_nodes().into_iter().for_each(|nodes| nodes.widen_costs(bits));
        self.layout = layer.table.layout;
        self.memory.route.clear();
        self.fallback.clear();
        self.expansions
            .reset(options.nearest && (plan.is_ruled || options.budget_in_force().is_some()));
        self.progress.begin(grid.revision(), options);
        self.progress.remaining_budget =
            self.progress.remaining_budget.saturating_sub(self.interruptions.spent);
        outcome.clear(options.algorithm);
        outcome.unmet = plan.unmet;
        outcome.guarantee = options.guarantee();
        let is_choosing = options.nearest && !plan.is_ruled && plan.aim == Aim::Goals;
        self.candidates =
            is_choosing.then(|| Candidates::of(layer, plan.query.start, plan.query.goal)).flatten();
    }

    fn take_steps<O: Observer>(
        &mut self,
        grid: &Grid,
        layer: &Layer,
        steps: &mut u64,
        (mut is_fresh, manner): (bool, Manner),
        outcome: &mut Outcome,
        observer: &mut O,
    ) -> Status {
        if let Some(candidates) = &mut self.candidates {
            let (plan, memory, mut nearest) = (&self.plan, &mut self.memory, None);
            let (status, taken) = self.progress.spend(*steps, |steps| {
                let (query, stop_at) = (&plan.query, None);
                let mut context = GridContext {
                    grid,
                    layer,
                    plan,
                    query,
                    stop_at,
                    is_fresh,
                    steps: *steps,
                    memory,
                    outcome,
                };
                nearest = candidates.choose(&mut context, observer.inner());
                *steps = context.steps;
                if nearest.is_some() { Status::Found } else { Status::Searching }
            });
            *steps -= taken;
            if status == Status::Searching {
                return status;
            } else if candidates.closest != plan.query.start {
                self.memory
                    .nodes
                    .append_route(layer.table.layout.node(candidates.closest), &mut self.fallback);
            }
            // With the budget spent, the search toward any of the candidates gives up at once.
            self.plan.redirect(grid, &layer.table, nearest.unwrap_or(candidates.first));
            self.plan.aim = Aim::Nearest;
            self.candidates = None;
            is_fresh = true;
            observer.redirected(self.plan.query.goal, self.memory.nodes.expanded);
        }
        if is_fresh
            && (self.plan.aim == Aim::Nowhere
                || (manner == Manner::Quick && self.is_hopeless(layer)))
        {
            return Status::NoPath;
        }
        let (plan, memory, own) = (&self.plan, &mut self.memory, &mut self.own);
        let observer = &mut Listing(&mut self.expansions, observer);
        let (status, taken) = self.progress.spend(*steps, |steps| {
            let (query, stop_at) = (&plan.query, None);
            let mut context = GridContext {
                grid,
                layer,
                plan,
                query,
                stop_at,
                is_fresh,
                steps: *steps,
                memory,
                outcome,
            };
            let status = query.options.algorithm.search_grid(&mut context, own, observer);
            *steps = context.steps;
            status
        });
        *steps -= taken;
        self.steps += taken;
        status
    }

    /// Whether the regions show that the search can lead nowhere.
    fn is_hopeless(&self, layer: &Layer) -> bool {
        let Plan { query, is_ruled, aim, .. } = &self.plan;
        if *is_ruled {
            *aim == Aim::OutOfReach && !query.options.nearest
        } else {
            !layer.joins(query.start, query.goal)
        }
    }

    fn end<O: Observer>(
        &mut self,
        grid: &Grid,
        layer: &Layer,
        status: Status,
        outcome: &mut Outcome,
        observer: &mut O,
    ) {
        let Plan { aim, is_ruled, .. } = self.plan;
        let Options { nearest, smooth, .. } = self.plan.query.options;
        self.progress.stage = Stage::Ended;
        outcome.status = match status {
            Status::Found if aim == Aim::Nearest => Status::Nearest,
            Status::NoPath if nearest && is_ruled && aim != Aim::Nowhere => Status::Nearest,
            Status::GaveUp if self.is_hopeless(layer) => Status::NoPath,
            status => status,
        };
        if status != Status::Found && outcome.status != Status::NoPath && nearest {
            self.deliver_nearest(grid, layer, outcome, observer);
        }
        let (movement, table) = (&self.plan.movement, &layer.table);
        if smooth && outcome.cost.is_some() {
            outcome.cost = if is_ruled {
                smooth::smooth(
                    &|from, to| movement.steps(grid, table).segment_cost(from, to),
                    &mut outcome.path,
                )
            } else {
                smooth::smooth(&|from, to| table.segment_cost(from, to), &mut outcome.path)
            };
        }
        if !self.plan.is_priced {
            outcome.cost = outcome.cost.map(|cost| cost * movement.unit);
        }
    }

    /// Delivers the path to the place nearest a goal that a failed search has expanded.
    #[cold]
    fn deliver_nearest<O: Observer>(
        &mut self,
        grid: &Grid,
        layer: &Layer,
        outcome: &mut Outcome,
        observer: &mut O,
    ) {
        let (plan, query, layout) = (&self.plan, &self.plan.query, layer.table.layout);
        let span = |node| {
            let spans = self
                .asked
                .goals
                .iter()
                .map(|&goal| query.options.rules.moves.span_squared(layout.point(node), goal));
            spans.min()
        };
        let expanded = self.expansions.latest_round().iter().filter_map(|expansion| {
            let number = expansion.number?;
            Some(((span(expansion.node), self.memory.nodes.cost(number)), number))
        });
        let nearest = expanded.min_by_key(|&(rank, _)| rank).map(|(_, number)| number);
        let start = layout.node(query.start);
        let is_walker = query.options.algorithm.info().expands == Expands::Nothing;
        let stop_at = nearest.or(is_walker.then_some(start)).filter(|_| self.fallback.is_empty());
        let (memory, counted) = (&mut self.memory, outcome.expanded);
        memory.route.clear();
        let mut context = GridContext {
            grid,
            layer,
            plan,
            query,
            stop_at,
            is_fresh: false,
            steps: 0,
            memory,
            outcome,
        };
        if stop_at.is_some() {
            query.options.algorithm.search_grid(
                &mut context,
                &mut self.own,
                &mut Listing(&mut self.expansions, observer),
            );
        } else {
            context.memory.route.clone_from(&self.fallback);
            context.memory.route.resize(self.fallback.len().max(1), start);
            context.deliver();
        }
        self.memory.nodes.expanded = counted;
    }
}
