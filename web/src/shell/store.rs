//! Holds a mode's model, and joins it to the shell.

use std::cell::{LazyCell, Ref, RefCell};

use vereda_formats::link::LinkError;
use yew::Callback;

use super::keys::Press;
use super::{Binding, Layout, Mode, Opening, media, now, shell, transport};
use crate::worker::Content;

/// Long work takes this many milliseconds of a frame, and leaves the rest for drawing.
const SLICE: f64 = 7.0;

pub struct Store<M> {
    model: LazyCell<RefCell<M>>,
}

impl<M: Mode> Store<M> {
    pub fn page() -> &'static dyn Page {
        let open = || {
            let [is_portrait, is_calm] = ["(orientation: portrait)", "(prefers-reduced-motion)"]
                .map(|query| media(query).is_some_and(|list| list.matches()));
            RefCell::new(M::new(Opening { is_portrait, is_calm }))
        };
        Box::leak(Box::new(Self { model: LazyCell::new(open) }))
    }

    pub fn model(&self) -> Ref<'_, M> {
        self.model.borrow()
    }

    /// A refusal becomes an alert.
    pub fn dispatch(&self, action: M::Action) {
        if let Err(message) = self.try_dispatch(action) {
            shell().alert(&message);
        }
    }

    pub fn try_dispatch(&self, action: M::Action) -> Result<(), String> {
        let (before, began) = (self.revision(), now());
        self.model.borrow_mut().apply(action)?;
        if self.revision() != before {
            // Small searches end here, so the controls never show them half recorded.
            self.work(began);
            shell().address.is_urgent.set(true);
            shell().dismiss_alert();
        }
        shell().changed();
        Ok(())
    }

    /// For an action that is not the user's, and so leaves any alert in sight.
    pub fn update(&self, action: M::Action) {
        self.model.borrow_mut().apply(action).ok();
        shell().changed();
    }

    /// A callback that dispatches the action made from its argument.
    pub fn on<T>(&'static self, action: impl Fn(T) -> M::Action + 'static) -> Callback<T> {
        Callback::from(move |value| self.dispatch(action(value)))
    }

    fn work(&self, began: f64) {
        let deadline = began + SLICE;
        self.model.borrow_mut().work(&|| now() < deadline);
    }
}

/// A store, as the shell sees it.
pub trait Page {
    fn name(&self) -> &'static str;
    /// Whether its model has been made yet.
    fn is_open(&self) -> bool;
    fn view(&'static self) -> Layout;
    fn tick(&self, seconds: f64);
    fn is_moving(&self) -> bool;
    fn revision(&self) -> (u64, u64);
    fn to_link(&self) -> String;
    fn open_link(&self, link: &str) -> Result<(), LinkError>;
    /// Whether the mode has a use for what the worker read.
    fn take(&self, content: Content) -> bool;
    fn map_size(&self) -> (i32, i32);
    /// Whether the mode has a use for the key.
    fn press(&self, press: &Press) -> bool;
    /// The keys of each binding, and what they do.
    fn keys(&self) -> Vec<(&'static [&'static str], &'static str)>;
}

impl<M: Mode> Page for Store<M> {
    fn name(&self) -> &'static str {
        M::NAME
    }

    fn is_open(&self) -> bool {
        LazyCell::get(&self.model).is_some()
    }

    fn view(&'static self) -> Layout {
        self.model().view(self)
    }

    fn tick(&self, seconds: f64) {
        self.work(now());
        self.model.borrow_mut().tick(seconds);
    }

    fn is_moving(&self) -> bool {
        self.model().is_moving()
    }

    fn revision(&self) -> (u64, u64) {
        self.model().revision()
    }

    fn to_link(&self) -> String {
        self.model().to_link()
    }

    fn open_link(&self, link: &str) -> Result<(), LinkError> {
        let began = now();
        self.model.borrow_mut().open_link(link)?;
        self.work(began);
        Ok(())
    }

    fn take(&self, content: Content) -> bool {
        M::take(content).map(|action| self.dispatch(action)).is_some()
    }

    fn map_size(&self) -> (i32, i32) {
        self.model().map_size()
    }

    fn press(&self, press: &Press) -> bool {
        let action =
            press.action(M::KEYS).or_else(|| press.action(transport::KEYS).map(M::TRANSPORT?));
        action.map(|action| self.dispatch(action)).is_some()
    }

    fn keys(&self) -> Vec<(&'static [&'static str], &'static str)> {
        let is_taken = |key| M::KEYS.iter().any(|own| !own.on_stage && own.keys.contains(key));
        let shared = transport::KEYS
            .iter()
            .filter(|shared| M::TRANSPORT.is_some() && !is_taken(&shared.keys[0]))
            .map(Binding::row);
        shared.chain(M::KEYS.iter().map(Binding::row)).collect()
    }
}
