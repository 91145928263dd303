//! The list of algorithms. Each has a file with its row, `INFO`, and its `search`. Menus, the
//! command's help, the package's types and the test matrix all follow this list.

mod astar;
mod auto;
mod bfs;
pub(crate) mod bidirectional;
mod dfs;
mod dijkstra;
pub(crate) mod funnel;
mod greedy;
mod guarantee;
mod hpa;
mod ida;
mod iddfs;
mod info;
pub(crate) mod jps;
mod jps_plus;
mod polyanya;
mod rectangles;
mod rule;
mod theta;
pub(crate) mod waypoints;

pub use guarantee::Guarantee;
pub use info::{AlgorithmInfo, Expands, Line};
pub use rule::Rule;

use crate::cost::Number;
use crate::search::Status;
use crate::search::context::{Context, GridContext};
use crate::search::mesh_context::MeshContext;
use crate::search::observer::Observer;
use crate::search::step::Edges;
use crate::{Choice, Setting};

macro_rules! algorithms {
    (
        any_space { $($(#[$any_doc:meta])* $any:ident => $any_file:ident,)+ }
        grids { $($(#[$grid_doc:meta])* $grid:ident => $grid_file:ident,)+ }
        meshes { $($(#[$mesh_doc:meta])* $mesh:ident => $mesh_file:ident,)+ }
    ) => {
        /// A way to search. [`Algorithm::info`] describes each.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$any_doc])* $any,)+
            $($(#[$grid_doc])* $grid,)+
            $($(#[$mesh_doc])* $mesh,)+
        }

        /// In the order of the variants.
        static ROWS: &[AlgorithmInfo] = &[$($any_file::INFO,)+ $($grid_file::INFO,)+ $($mesh_file::INFO,)+];

        impl Algorithm {
            /// Whether it needs a [`Grid`](crate::Grid) or a mesh, and does not work on any [`Space`](crate::Space).
            pub fn needs_grid(self) -> bool {
                !matches!(self, $(Self::$any)|+)
            }

            /// Whether it searches a [`Mesh`](crate::Mesh): a grid's, or one of the caller's.
            #[inline]
            pub fn needs_mesh(self) -> bool {
                matches!(self, $(Self::$mesh)|+)
            }

            /// Only one that needs a mesh has anything to do here.
            pub(crate) fn search_mesh(self, context: &mut MeshContext, observer: &mut impl Observer) -> Status {
                match self {
                    $(Self::$mesh => $mesh_file::search(context, observer),)+
                    $(Self::$any)|+ | $(Self::$grid)|+ => Status::GaveUp,
                }
            }

            /// Leaves the route that it finds in the context's memory. None if it needs a grid.
            pub(crate) fn search<C: Number, O: Observer>(
                self,
                context: &mut Context<C>,
                problem: &impl Edges<C>,
                observer: &mut O,
            ) -> Option<Status> {
                match self {
                    $(Self::$any => O::links(Self::$any).then(|| $any_file::search(context, problem, observer)),)+
                    $(Self::$grid)|+ | $(Self::$mesh)|+ => None,
                }
            }

            pub(crate) fn search_grid<O: Observer>(
                self,
                context: &mut GridContext,
                own: &mut OwnMemory,
                observer: &mut O,
            ) -> Status {
                match self {
                    $(Self::$any)|+ => context.search_cells(self, observer),
                    $(
                        Self::$grid if O::links(Self::$grid) => $grid_file::search(context, own, observer),
                        Self::$grid => Status::GaveUp,
                    )+
                    $(Self::$mesh)|+ => Status::GaveUp,
                }
            }
        }
    };
}

algorithms! {
    any_space {
        /// Breadth-first search.
        Bfs => bfs,
        /// Depth-first search.
        Dfs => dfs,
        /// Iterative deepening, which gives up past its [budget](crate::Options::budget).
        Iddfs => iddfs,
        /// Dijkstra's algorithm.
        Dijkstra => dijkstra,
        /// Greedy best-first search.
        Greedy => greedy,
        /// A*.
        #[default]
        AStar => astar,
        /// A* from both ends. Off a grid it uses no estimates, and needs [predecessors](crate::Space::predecessors).
        Bidirectional => bidirectional,
        /// Iterative-deepening A*, which gives up past its [budget](crate::Options::budget).
        Ida => ida,
    }
    grids {
        /// Jump point search. It needs plain ground, 8 moves and no corner cuts; elsewhere A* runs.
        Jps => jps,
        /// Jump point search from tables. It needs the same.
        JpsPlus => jps_plus,
        /// Theta*, whose path is straight segments at any angle.
        Theta => theta,
        /// Hierarchical A* (Botea, Müller and Schaeffer, 2004).
        Hpa => hpa,
        /// A walker that closes obstacles into rectangles (Lima and Santos). It may give up.
        Rectangles => rectangles,
        /// JPS where it applies; elsewhere A* for ends at most 10 cells apart, and HPA* beyond that.
        Auto => auto,
    }
    meshes {
        /// A* over the corners of walls that see each other.
        Waypoints => waypoints,
        /// A* over polygons, and then the funnel algorithm. Its path may not be the shortest.
        Funnel => funnel,
        /// The fastest way to the shortest path at any angle (Cui, Harabor and Grastien, 2017).
        Polyanya => polyanya,
    }
}

/// The working memory of the grid algorithms that need some of their own.
#[derive(Clone, Debug, Default)]
pub(crate) struct OwnMemory {
    hpa: hpa::Hpa,
    pub(crate) walker: rectangles::Walker,
}

/// The same for the algorithms on a mesh.
#[derive(Clone, Debug, Default)]
pub(crate) struct MeshMemory {
    waypoints: waypoints::Waypoints,
    funnel: funnel::Funnel,
    polyanya: polyanya::Polyanya,
}

impl Algorithm {
    /// This algorithm's row.
    pub fn info(self) -> &'static AlgorithmInfo {
        &ROWS[self as usize]
    }

    /// All but those that [need a mesh](Self::needs_mesh). They take any grid, under any rules.
    pub fn on_cells() -> impl Iterator<Item = Self> {
        Self::all().filter(|algorithm| !algorithm.needs_mesh())
    }

    /// Why `ran` answered a query under plain rules that asked for this algorithm, if it is another.
    /// [`Outcome::why_replaced`](crate::Outcome::why_replaced) allows for any rules.
    ///
    /// ```
    /// use vereda::Algorithm;
    ///
    /// assert!(Algorithm::Jps.why_replaced(Algorithm::AStar).is_some());
    /// assert_eq!(Algorithm::Jps.why_replaced(Algorithm::Jps), None);
    /// ```
    pub fn why_replaced(self, ran: Self) -> Option<&'static str> {
        let reasons = self.info().reasons_to_stand_in;
        reasons.iter().find(|&&(other, _)| other == ran).map(|&(_, reason)| reason)
    }

    /// The same for a query that may have had a rule that this algorithm lacks.
    pub(crate) fn why_stood_in(self, ran: Self, unmet: Option<Rule>) -> Option<String> {
        let lacking = |rule: Rule| {
            let subject = if self == Self::Auto {
                "Neither JPS nor HPA* handles"
            } else {
                &format!("{} does not handle", self.title())
            };
            format!("{subject} {}, so {} ran.", rule.words(), ran.title())
        };
        unmet.map(lacking).or_else(|| self.why_replaced(ran).map(str::to_owned))
    }

    /// What to call a search that asked for this algorithm and was answered by those in `ran`.
    ///
    /// ```
    /// use vereda::Algorithm::{AStar, Jps};
    ///
    /// assert_eq!(Jps.title_when_run_as(&[AStar]), "A* (for JPS)");
    /// assert_eq!(Jps.title_when_run_as(&[Jps]), "JPS");
    /// ```
    pub fn title_when_run_as(self, ran: &[Self]) -> String {
        if ran.iter().all(|&other| other == self) {
            return self.title().to_owned();
        }
        let titles: Vec<_> = ran.iter().map(|other| other.title()).collect();
        format!("{} (for {})", titles.join(" or "), self.title())
    }

    /// Some algorithms as one number, for [`Searcher::advance_among`](crate::Searcher::advance_among).
    pub const fn set(algorithms: &[Self]) -> u64 {
        match algorithms {
            [] => 0,
            [first, rest @ ..] => 1 << *first as u32 | Self::set(rest),
        }
    }

    /// Whether this algorithm reads `setting`.
    pub fn reads(self, setting: Setting) -> bool {
        setting.is_common() || self.info().settings.contains(&setting)
    }
}

impl Choice for Algorithm {
    fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|row| row.algorithm)
    }

    fn name(self) -> &'static str {
        self.info().name
    }

    fn title(self) -> &'static str {
        self.info().title
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_describes_its_own_variant() {
        for algorithm in Algorithm::all() {
            assert_eq!(algorithm.info().algorithm, algorithm);
        }
    }

    #[test]
    fn a_bound_is_shown_rounded_up() {
        assert_eq!(Guarantee::Within(2f64.sqrt()).to_string(), "within 1.42× the shortest");
        assert_eq!(Guarantee::Within(1.1).to_string(), "within 1.1× the shortest");
    }
}
