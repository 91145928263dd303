use vereda::Grid;
use vereda_formats::link::LinkError;
use vereda_games::{Replay, Simulation};
use yew::Html;

use super::playback::Transport;
use super::{Binding, Store};
use crate::stage::Gesture;
use crate::worker::Content;

/// What a mode may ask of the world when it first opens.
#[derive(Clone, Copy, Default)]
pub struct Opening {
    pub is_portrait: bool,
    /// Whether the user asks for reduced motion.
    pub is_calm: bool,
}

/// A mode's share of the page. The shell arranges it for the screen.
#[derive(Default)]
pub struct Layout {
    /// Its buttons in the header.
    pub actions: Html,
    pub tools: Option<Html>,
    pub map: Html,
    /// What stands below the map on a large screen, and in the panel on a small one.
    pub below: Html,
    /// The explanation of what the user has picked, which leads the panel and is brought into sight.
    pub picked: Option<Html>,
    pub panel: Html,
    pub footer: Html,
    /// What screen readers should hear when it changes.
    pub announcement: String,
}

/// All of a model that Undo brings back: not the camera, the overlays or the selection. One is
/// taken around every action, so it shares whatever is large.
pub trait Snapshot {
    /// Whether the user has changed nothing between the two. Moving on the timeline is no change.
    fn is_same(&self, other: &Self) -> bool;

    /// Its share of the memory that snapshots hold together.
    fn bytes(&self) -> usize;
}

/// A game's replay, and any settings beside it.
impl<G: Simulation, Settings: PartialEq> Snapshot for (Replay<G>, Settings) {
    fn is_same(&self, other: &Self) -> bool {
        self.0.has_same_commands(&other.0) && self.1 == other.1
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// What the shell needs to know of an action.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// From a press to its release is one change, and a cancelled press is taken back.
    Gesture(Gesture),
    /// It replaces the scene, so it gets an entry in the browser's history.
    NewScene,
    Other,
}

/// A model and its reducer. Only [`Mode::view`] knows the browser, so the rest is tested natively.
pub trait Mode: Sized + 'static {
    /// Its name in links.
    const NAME: &str;
    const KEYS: &[Binding<Self::Action>];
    /// In a mode with a timeline, makes its action for the keys that every timeline has.
    const TRANSPORT: Option<fn(Transport) -> Self::Action>;
    /// In a mode that opens files, makes its action for what they hold.
    const OPEN: Option<fn(Content) -> Self::Action> = None;

    type Action: 'static;
    type Snapshot: Snapshot;

    fn new(opening: Opening) -> Self;

    /// An error is a message for the user.
    fn apply(&mut self, action: Self::Action) -> Result<(), String>;

    fn effect(action: &Self::Action) -> Effect;

    /// What the last action changed on the user's behalf.
    fn take_notice(&mut self) -> Option<String> {
        None
    }

    fn snapshot(&self) -> Self::Snapshot;

    fn restore(&mut self, snapshot: Self::Snapshot);

    /// Goes on with long work for as long as `in_time` allows.
    fn work(&mut self, _in_time: &dyn Fn() -> bool) {}

    /// Moves playback on.
    fn tick(&mut self, _seconds: f64) {}

    /// Whether it is playing or working, and so wants another frame.
    fn is_moving(&self) -> bool {
        false
    }

    /// Changes whenever [`Mode::to_link`] or [`Mode::extras`] would, and is far cheaper.
    fn revision(&self) -> (u64, u64);

    fn to_link(&self) -> String;

    fn open_link(&mut self, link: &str) -> Result<(), LinkError>;

    /// A link of another mode that a released link of this one also holds, to be opened after it.
    fn sequel(_link: &str) -> Option<String> {
        None
    }

    /// What a reload and Back keep beside the link, although sharing leaves it out.
    fn extras(&self) -> String {
        String::new()
    }

    /// Takes back what [`Mode::extras`] gave, after its link has been opened.
    fn open_extras(&mut self, _extras: &str) {}

    /// The map that a scenario must be for.
    fn map(&self) -> Option<&Grid> {
        None
    }

    fn view(&self, store: &'static Store<Self>) -> Layout;
}
