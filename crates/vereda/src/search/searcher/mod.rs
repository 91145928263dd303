//! The one searcher: its calls for [grids](grid), for [meshes](mesh) and for [any other space](space).

mod grid;
mod grid_search;
mod interruptions;
mod mesh;
mod mesh_search;
mod progress;
mod recall;
mod space;

use grid_search::GridSearch;
use mesh::OnMesh;
use space::SpaceSearch;

use super::sweep::Sweep;
use crate::{Outcome, Point};

/// Runs searches and keeps their working memory, so that later ones allocate nothing.
///
/// It borrows nothing between calls, so a search can be spread over a game's frames:
///
/// ```
/// use vereda::{Grid, Options, Searcher, Status};
///
/// let grid = Grid::new(100, 100)?;
/// let mut searcher = Searcher::new();
/// searcher.start(&grid, (0, 0), (99, 40), &Options::default())?;
/// while searcher.advance(&grid, 20)?.status == Status::Searching {
///     // Draw a frame.
/// }
/// assert_eq!(searcher.outcome().path.len(), 100);
/// # Ok::<(), vereda::Error>(())
/// ```
///
/// `N` is the type of the nodes that it finds. For a [`Space`](crate::Space) other than a grid, use
/// [`Self::find_in`] and the other calls whose names end in `_in`.
#[derive(Clone, Debug)]
pub struct Searcher<N = Point> {
    /// Made on first use, since its queues take memory that other spaces have no use for.
    on_grid: Option<Box<GridSearch>>,
    in_space: SpaceSearch<N>,
    on_mesh: Option<Box<OnMesh>>,
    /// Whether the search that was asked of a grid runs on its mesh.
    is_on_mesh_of_grid: bool,
    /// For ranges, made on first use.
    sweep: Option<Box<Sweep>>,
    keeps_order: bool,
    outcome: Outcome<N>,
}

impl<N> Default for Searcher<N> {
    fn default() -> Self {
        Self {
            on_grid: None,
            in_space: SpaceSearch::default(),
            on_mesh: None,
            is_on_mesh_of_grid: false,
            sweep: None,
            keeps_order: false,
            outcome: Outcome::default(),
        }
    }
}

impl<N> Searcher<N> {
    /// A searcher that has taken no memory yet. It serves any map and any options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether later searches should list the nodes that they expand, for [`Self::order`] and
    /// [`Self::order_in`]. That takes 12 bytes a step, and far less code than a [trace](crate::trace).
    pub fn keep_order(&mut self, keeps_order: bool) {
        self.keeps_order = keeps_order;
    }

    /// What the latest search has found so far.
    pub fn outcome(&self) -> &Outcome<N> {
        &self.outcome
    }
}
