//! What Explore needs of a kind of space. A scene of that kind implements it.

use std::hash::Hash;

use vereda::trace::{Entry, Look, Trace};
use vereda::{Algorithm, Error, Grid, Options, Outcome, Rect, Searcher, Setting};
use vereda_formats::Position;
use vereda_formats::link::LinkError;
use vereda_picture::Figures;

use super::explain::Explanation;
use super::view::Store;
use super::{Action, Caption, Explore, Focus};
use crate::shell::{Binding, Layout, Opening, Snapshot};
use crate::stage::{CameraMove, Gesture};
use crate::worker::Content;

/// Why a search is being run.
pub enum Purpose<'a, N> {
    Recording(&'a mut Trace<N>),
    /// It must take the steps that the trace took.
    Timing,
    Answering,
}

pub trait World: Sized + 'static {
    /// Its name in links.
    const MODE: &'static str;
    const KEYS: &'static [Binding<Action<Self>>];
    /// What a node is called.
    const NOUN: &'static str;
    /// The index of the speed at which it first plays.
    const SPEED: usize;
    /// The algorithms that new panes show, in turn.
    const COMPARISONS: [Algorithm; 4];

    type Node: Copy + Eq + Hash;
    /// The tools, and whatever else is kept beside the scene.
    type Editor: Default;
    type Edit;
    type Snapshot: Snapshot;

    fn welcome(opening: Opening) -> Self;
    fn link(&self) -> String;
    fn read_link(link: &str) -> Result<Self, LinkError>;
    fn panes(&self) -> &[Options];
    fn panes_mut(&mut self) -> &mut Vec<Options>;

    /// Adds a pane that is like the first in all but its options.
    fn add_pane(&mut self, options: Options) {
        self.panes_mut().push(options);
    }

    fn remove_pane(&mut self, pane: usize) {
        self.panes_mut().remove(pane);
    }

    fn position(&self) -> Position;
    fn set_position(&mut self, position: Position);
    /// That of the example that it is, if it is one.
    fn caption(&self) -> Option<Caption>;

    /// Whether the app can show it.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    fn grid(&self) -> Option<&Grid> {
        None
    }

    fn offers(algorithm: Algorithm) -> bool;
    fn has_use_for(setting: Setting) -> bool;
    /// Options with which a search is sure to find the shortest path for a pane.
    fn exact(&self, pane: usize) -> Options;

    /// Whether two panes have the same shortest path.
    fn is_same_query(&self, _one: usize, _other: usize) -> bool {
        true
    }

    /// Why a pane's search cannot start, though the scene has its ends.
    fn refusal(&self, _pane: usize) -> Option<String> {
        None
    }

    /// Fails if the scene has no ends yet, or for the pane's [refusal](Self::refusal).
    fn start(
        &self,
        searcher: &mut Searcher<Self::Node>,
        pane: usize,
        options: &Options,
        is_recorded: bool,
    ) -> Result<(), Error>;
    fn advance<'a>(
        &self,
        searcher: &'a mut Searcher<Self::Node>,
        steps: u64,
        purpose: Purpose<Self::Node>,
    ) -> Result<&'a Outcome<Self::Node>, Error>;
    fn looks(&self, trace: &Trace<Self::Node>, step: u32) -> Vec<Look<Self::Node>>;

    /// The cells whose figures are in sight, where a trace that is too large can work them out again.
    fn labelled_area(_explore: &Explore<Self>) -> Option<Rect> {
        None
    }

    fn knows(_trace: &Trace<Self::Node>, _focus: Focus) -> bool {
        true
    }

    fn recall(
        &self,
        _searcher: &mut Searcher<Self::Node>,
        _trace: &mut Trace<Self::Node>,
        _focus: Focus,
    ) {
    }

    /// In the active pane.
    fn name(explore: &Explore<Self>, node: Self::Node) -> String;

    /// The reason for a step that the usual sentences do not cover.
    fn explain(_explore: &Explore<Self>) -> Option<Explanation> {
        None
    }

    /// Whether the active pane's search took `entry` at `step` with no turn on its frontier.
    fn skips_queue(_explore: &Explore<Self>, _entry: &Entry<Self::Node>, _step: u32) -> bool {
        false
    }

    /// A cost as text.
    fn figure(value: f64) -> String;
    fn figures(entry: &Entry<Self::Node>, options: &Options) -> Figures;
    /// `g`, `h` or `f`.
    fn priority_name(options: &Options) -> &'static str;
    /// What the search of a pane goes by and what it promises, in a few words each.
    fn summary(explore: &Explore<Self>, pane: usize) -> Vec<String>;
    /// What follows the algorithm's summary before the first step.
    fn invitation(explore: &Explore<Self>) -> String;
    /// What follows the reason for taking `entry`.
    fn sequel(_explore: &Explore<Self>, _entry: &Entry<Self::Node>, _step: u32) -> String {
        String::new()
    }

    /// Why a search has ended with no path.
    fn failure(_explore: &Explore<Self>, _outcome: &Outcome<Self::Node>) -> String {
        "There is [no path].".to_owned()
    }

    /// What a search has done by finding a path that ends at `end`.
    fn arrival(_explore: &Explore<Self>, _end: Self::Node) -> String {
        "Reached the goal".to_owned()
    }

    /// What a node is in the active pane, apart from its part in the search.
    fn describe(explore: &Explore<Self>, node: Self::Node) -> String;
    /// The node that the keyboard is on.
    fn cursor(_explore: &Explore<Self>) -> Option<Self::Node> {
        None
    }

    fn is_predicting(explore: &Explore<Self>) -> bool;
    /// Brings the nodes that may be expanded next into sight.
    fn reveal_frontier(explore: &mut Explore<Self>);

    fn edit(explore: &mut Explore<Self>, edit: Self::Edit) -> Result<(), String>;
    fn gesture(explore: &mut Explore<Self>, pane: usize, gesture: Gesture) -> Result<(), String>;
    fn move_camera(explore: &mut Explore<Self>, command: CameraMove);
    fn open(explore: &mut Explore<Self>, content: Content) -> Result<(), String>;
    /// Called when the scene has been replaced, before [`Self::follow_change`].
    fn forget_scene(explore: &mut Explore<Self>);
    fn follow_change(explore: &mut Explore<Self>);
    fn snapshot(explore: &Explore<Self>) -> Self::Snapshot;
    fn restore(explore: &mut Explore<Self>, snapshot: Self::Snapshot);

    fn extras(_explore: &Explore<Self>) -> String {
        String::new()
    }

    fn open_extras(_explore: &mut Explore<Self>, _extras: &str) {}

    fn layout(explore: &Explore<Self>, store: Store<Self>) -> Layout;
}

/// The methods of [`World`] that only reach the fields and the link that every scene has.
macro_rules! scene_fields {
    () => {
        fn link(&self) -> String {
            self.to_link()
        }

        fn read_link(link: &str) -> Result<Self, LinkError> {
            Self::from_link(link)
        }

        fn panes(&self) -> &[Options] {
            &self.panes
        }

        fn panes_mut(&mut self) -> &mut Vec<Options> {
            &mut self.panes
        }

        fn position(&self) -> Position {
            self.position
        }

        fn set_position(&mut self, position: Position) {
            self.position = position;
        }
    };
}

pub(super) use scene_fields;
