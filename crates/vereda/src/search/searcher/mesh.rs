//! The searcher's calls for meshes, and its way from a grid to the grid's mesh.

use std::sync::Arc;

use super::Searcher;
use super::grid_search::Manner;
use super::mesh_search::MeshSearch;
use super::progress::{Progress, Stage};
use crate::search::plan::Asked;
use crate::trace::Trace;
use crate::{
    Choice, End, Error, Filter, Grid, Mesh, Moves, Options, Outcome, Point, Rule, Status, Vec2,
    WALL,
};

#[derive(Clone, Debug, Default)]
pub(super) struct OnMesh {
    search: MeshSearch,
    /// The mesh that a search on a grid began on, which edits leave as it is.
    of_grid: Option<Arc<Mesh>>,
    /// The ends that have yet to be checked for room. Only the mesh can tell, and it is not made
    /// until the first step, so that a program which takes none on a mesh need not hold that code.
    unchecked: [Option<Point>; 2],
}

impl Searcher {
    /// Searches a mesh to the end, with an algorithm that [needs one](crate::Algorithm::needs_mesh). The path
    /// is the start, each turning point and the goal, and its cost is its length. [`Mesh`] has an example.
    ///
    /// Of `options` it reads the algorithm, the budget and `nearest`, with which an end that is off
    /// the mesh, or a goal that is out of reach, gives way to the nearest place.
    ///
    /// # Errors
    /// The algorithm is not for meshes, an end is off the mesh, a setting is out of range, or the
    /// unit has a radius, for which the mesh must be [shrunk](Mesh::shrunk) instead.
    pub fn find_on(
        &mut self,
        mesh: &Mesh,
        start: impl Into<Vec2>,
        goal: impl Into<Vec2>,
        options: &Options,
    ) -> Result<&Outcome<Vec2>, Error> {
        self.start_on(mesh, start, goal, options)?;
        self.advance_on(mesh, u64::MAX)
    }

    /// Sets up a search for [`Self::advance_on`] or [`Self::record_on`], and drops any earlier one.
    ///
    /// # Errors
    /// As for [`Self::find_on`].
    pub fn start_on(
        &mut self,
        mesh: &Mesh,
        start: impl Into<Vec2>,
        goal: impl Into<Vec2>,
        options: &Options,
    ) -> Result<(), Error> {
        options.check()?;
        if !options.algorithm.needs_mesh() {
            return Err(Error::NotForMeshes(options.algorithm.name()));
        } else if options.rules.radius > 0.0 {
            return Err(Error::Unhandled(
                options.algorithm.title(),
                "a radius on a mesh that is not shrunk",
            ));
        }
        self.is_on_mesh_of_grid = false;
        self.outcome.clear(options.algorithm);
        let search = &mut self.on_mesh.get_or_insert_default().search;
        search.ask([start.into(), goal.into()], options);
        search.begin(mesh)
    }

    /// Takes at most `steps` more steps. On another mesh than before, the search starts over.
    ///
    /// # Errors
    /// No search has been started, or an end is off that other mesh.
    pub fn advance_on(&mut self, mesh: &Mesh, steps: u64) -> Result<&Outcome<Vec2>, Error> {
        let search = &mut self.on_mesh.get_or_insert_default().search;
        if !search.has_begun_on(mesh) {
            search.begin(mesh)?;
        }
        search.run(mesh, steps, false, &mut ());
        Ok(&search.outcome)
    }

    /// Like [`Self::advance_on`], but searches even for a goal that is known to be out of reach, as a
    /// recorded search does. The outcome is as for a grid's mesh.
    ///
    /// # Errors
    /// As for [`Self::advance_on`].
    pub fn advance_exhaustively_on(&mut self, mesh: &Mesh, steps: u64) -> Result<&Outcome, Error> {
        let search = &mut self.on_mesh.get_or_insert_default().search;
        if !search.has_begun_on(mesh) {
            search.begin(mesh)?;
        }
        search.run(mesh, steps, true, &mut ());
        self.outcome.copy_from_mesh(&search.outcome);
        Ok(&self.outcome)
    }

    /// Like [`Self::advance_on`], and writes the steps to `trace`, which keeps the mesh. The outcome
    /// is as for a grid's mesh.
    ///
    /// # Errors
    /// As for [`Self::advance_on`].
    pub fn record_on(
        &mut self,
        mesh: &Arc<Mesh>,
        steps: u64,
        trace: &mut Trace,
    ) -> Result<&Outcome, Error> {
        let search = &mut self.on_mesh.get_or_insert_default().search;
        let is_in_sync =
            !search.progress.has_untraced_steps && trace.is_in_sync_with(&search.bookmark());
        if !(is_in_sync && search.has_begun_on(mesh)) {
            let placed = search.begin(mesh);
            if !self.is_on_mesh_of_grid {
                placed?;
            }
            trace.begin_on(Arc::clone(mesh), &search.ends, search.options);
        }
        search.run(mesh, steps, true, trace);
        self.outcome.copy_from_mesh(&search.outcome);
        trace.sync_to(search.bookmark(), &self.outcome);
        Ok(&self.outcome)
    }

    /// Sets up the search that has just been asked of a grid, if it can run on the grid's mesh.
    #[inline(never)]
    pub(super) fn take_to_mesh(&mut self, grid: &Grid, must_goal_be_free: bool) {
        let Some(Asked { start, goals, filter, options }) =
            self.on_grid.as_ref().map(|search| &search.asked)
        else {
            return;
        };
        self.is_on_mesh_of_grid = Rule::of_query(grid, filter, goals.len(), options) == 0;
        if self.is_on_mesh_of_grid {
            let on_mesh = self.on_mesh.get_or_insert_default();
            on_mesh.search.ask([*start, goals[0]].map(Vec2::from), options);
            on_mesh.of_grid = None;
            let may_be_tight = options.rules.radius > 0.0 && !options.nearest;
            on_mesh.unchecked = [
                may_be_tight.then_some(*start),
                (may_be_tight && must_goal_be_free).then_some(goals[0]),
            ];
        }
    }

    pub(super) fn start_over_on_mesh(&mut self) {
        self.on_mesh.iter_mut().for_each(|on_mesh| on_mesh.search.progress = Progress::default());
    }

    /// The grid's mesh as it is now, for the search in hand.
    pub(super) fn mesh_of(&mut self, grid: &Grid) -> Result<Arc<Mesh>, Error> {
        let Asked { start, goals, filter, options } =
            &self.on_grid.as_ref().ok_or(Error::NotStarted)?.asked;
        Asked::check_bounds(grid, *start, goals, filter)?;
        grid.with(filter).check_mesh(options)?;
        let (radius, on_mesh) = (options.rules.radius, self.on_mesh.get_or_insert_default());
        let mesh = grid.mesh(radius)?;
        for (end, point) in [End::Start, End::Goal].into_iter().zip(on_mesh.unchecked) {
            if let Some(point) = point.filter(|&point| !mesh.contains(point)) {
                return Err(Error::EndTooNarrow { end, point, radius });
            }
        }
        on_mesh.unchecked = [None; 2];
        Ok(mesh)
    }

    /// A paused search goes on over the mesh that it began on. If the grid's is another by the time
    /// that it ends, it searches that one within the same call.
    #[inline(never)]
    pub(super) fn run_on_mesh(
        &mut self,
        grid: &Grid,
        steps: u64,
        manner: Manner,
    ) -> Result<&Outcome, Error> {
        let is_exhaustive = manner == Manner::Exhaustive;
        let OnMesh { search, of_grid, .. } = &mut **self.on_mesh.get_or_insert_default();
        let was_paused = search.progress.stage == Stage::Running && !is_exhaustive;
        let is_wall =
            |&Vec2 { x, y }: &Vec2| grid.get((x as i32, y as i32)).unwrap_or(WALL) == WALL;
        let is_built_over = !search.options.nearest && search.asked.iter().flatten().any(is_wall);
        if let Some(mesh) = of_grid.as_ref().filter(|_| was_paused && !is_built_over) {
            search.run(mesh, steps, false, &mut ());
            if search.outcome.status == Status::Searching {
                self.outcome.copy_from_mesh(&search.outcome);
                return Ok(&self.outcome);
            }
        }
        let mesh = self.mesh_of(grid)?;
        let OnMesh { search, of_grid, .. } = &mut **self.on_mesh.get_or_insert_default();
        if !search.has_begun_on(&mesh) {
            // An end that has been built over leaves the search ended with no path.
            search.begin(&mesh).ok();
        }
        search.run(&mesh, if was_paused { u64::MAX } else { steps }, is_exhaustive, &mut ());
        *of_grid = (search.outcome.status == Status::Searching).then_some(mesh);
        self.outcome.copy_from_mesh(&search.outcome);
        Ok(&self.outcome)
    }
}

impl Outcome {
    fn copy_from_mesh(&mut self, outcome: &Outcome<Vec2>) {
        self.clear(outcome.algorithm);
        self.status = outcome.status;
        self.guarantee = outcome.guarantee;
        self.any_angle_path.extend_from_slice(&outcome.path);
        self.cost = outcome.cost;
        self.expanded = outcome.expanded;
    }
}

impl crate::Filtered<'_> {
    /// Checks that the algorithm of `options` suits this map and unit. One that [needs a
    /// mesh](crate::Algorithm::needs_mesh) knows only walls and plain ground, and a round unit that moves at any angle.
    ///
    /// ```
    /// use vereda::{Algorithm, Filter, Grid, Options};
    ///
    /// let muddy = Grid::from_rows(&[".3."])?;
    /// let refusal = muddy.with(Filter::NONE).check_mesh(&Options::new(Algorithm::Funnel)).unwrap_err();
    /// assert_eq!(refusal.to_string(), "Funnel does not handle terrain costs");
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// The first thing that it does not handle.
    pub fn check_mesh(self, options: &Options) -> Result<(), Error> {
        let (grid, filter, rules): (&Grid, &Filter, _) = (self.grid, self.filter, options.rules);
        let cost = |kind| filter.costs.get(kind).unwrap_or_else(|| grid.cost(kind));
        let lacks = [
            (rules.moves.is_hex(), Rule::Hexes.words()),
            (grid.links.has_portals(), Rule::Portals.words()),
            (grid.links.has_exits(), Rule::Exits.words()),
            (grid.kinds().any(|kind| cost(kind).to_bits() != 1_f64.to_bits()), "terrain costs"),
            (rules.moves == Moves::Four, "a unit with only four moves"),
            (rules.size > 1, "a square unit of several cells, but it takes a radius"),
        ];
        match lacks.into_iter().find(|&(is_there, _)| is_there && options.algorithm.needs_mesh()) {
            Some((_, words)) => Err(Error::Unhandled(options.algorithm.title(), words)),
            None => Ok(()),
        }
    }
}
