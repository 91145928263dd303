use vereda_formats::link::LinkError;
use yew::Html;

use super::playback::Transport;
use super::{Binding, Store};
use crate::worker::Content;

/// What a mode may ask of the world when it first opens.
#[derive(Clone, Copy, Default)]
pub struct Opening {
    pub is_portrait: bool,
    /// Whether the user asks for reduced motion.
    pub is_calm: bool,
}

/// A mode's share of the page.
pub struct Layout {
    /// Its buttons in the header.
    pub actions: Html,
    /// All that lies between the header and the footer.
    pub body: Html,
    pub footer: Html,
    /// What screen readers should hear when it changes.
    pub announcement: String,
}

/// A model and its reducer. Only [`Mode::view`] knows the browser, so the rest is tested natively.
pub trait Mode: Sized + 'static {
    /// Its name in links.
    const NAME: &str;
    const KEYS: &[Binding<Self::Action>];
    /// In a mode with a timeline, makes its action for the keys that every timeline has.
    const TRANSPORT: Option<fn(Transport) -> Self::Action>;

    type Action: 'static;

    fn new(opening: Opening) -> Self;

    /// An error is a message for the user, and leaves the model as it was.
    fn apply(&mut self, action: Self::Action) -> Result<(), String>;

    /// Goes on with long work for as long as `in_time` allows.
    fn work(&mut self, in_time: &dyn Fn() -> bool);

    /// Moves playback on.
    fn tick(&mut self, seconds: f64);

    /// Whether it is playing or working, and so wants another frame.
    fn is_moving(&self) -> bool;

    /// Changes whenever [`Mode::to_link`] would, and is far cheaper.
    fn revision(&self) -> (u64, u64);

    fn to_link(&self) -> String;

    fn open_link(&mut self, link: &str) -> Result<(), LinkError>;

    /// The action that takes a map or a scenario, in a mode that can use one.
    fn take(_content: Content) -> Option<Self::Action> {
        None
    }

    /// The width and height that a scenario must be for.
    fn map_size(&self) -> (i32, i32) {
        (0, 0)
    }

    fn view(&self, store: &'static Store<Self>) -> Layout;
}
