//! Holds a mode's document, and joins it to the shell.

use std::cell::{LazyCell, Ref, RefCell};

use vereda_formats::PackedGrid;
use vereda_formats::link::LinkError;
use yew::Callback;

use super::address::Saved;
use super::keys::Press;
use super::{
    Binding, Document, Effect, Layout, Mode, Opening, deferred, matches_media, now, shell,
    transport,
};
use crate::stage::Gesture;
use crate::worker::Content;

/// Long work takes this many milliseconds of a frame, and leaves the rest for drawing.
const SLICE: f64 = 7.0;

pub struct Store<M: Mode> {
    document: LazyCell<RefCell<Document<M>>>,
}

impl<M: Mode> Store<M> {
    pub fn page() -> &'static dyn Page {
        let open = || {
            let [is_portrait, is_calm] =
                ["(orientation: portrait)", "(prefers-reduced-motion)"].map(matches_media);
            RefCell::new(Document::new(M::new(Opening { is_portrait, is_calm })))
        };
        Box::leak(Box::new(Self { document: LazyCell::new(open) }))
    }

    pub fn model(&self) -> Ref<'_, M> {
        Ref::map(self.document.borrow(), |document| &document.mode)
    }

    /// A refusal becomes an alert.
    pub fn dispatch(&self, action: M::Action) {
        if let Err(message) = self.try_dispatch(action) {
            shell().alert(&message);
        }
    }

    pub fn try_dispatch(&self, action: M::Action) -> Result<(), String> {
        let effect = M::effect(&action);
        if effect == Effect::NewScene {
            shell().address.flush();
        }
        // Only a press is something that the user does: the rest of a gesture follows from it.
        let is_deliberate = !matches!(effect, Effect::Gesture(gesture) if !matches!(gesture, Gesture::Press { .. }));
        self.change(is_deliberate, |document| document.apply(action))?;
        if effect == Effect::NewScene {
            shell().address.begin_entry();
        }
        Ok(())
    }

    /// For an action that is not the user's, and so is no change to undo.
    pub fn update(&self, action: M::Action) {
        self.document.borrow_mut().mode.apply(action).ok();
        shell().changed();
    }

    /// A callback that dispatches the action made from its argument.
    pub fn on<T>(&'static self, action: impl Fn(T) -> M::Action + 'static) -> Callback<T> {
        Callback::from(move |value| self.dispatch(action(value)))
    }

    fn change<E>(
        &self,
        clears_notices: bool,
        change: impl FnOnce(&mut Document<M>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (before, began) = (self.revision(), now());
        let changed = change(&mut self.document.borrow_mut());
        let notice = self.document.borrow_mut().mode.take_notice();
        changed?;
        if self.revision() != before {
            // Small searches end here, so the controls never show them half recorded.
            self.work(began);
            shell().address.is_urgent.set(true);
        }
        if clears_notices {
            shell().notices.clear();
        }
        notice.inspect(|notice| shell().notices.say(notice));
        shell().changed();
        Ok(())
    }

    fn work(&self, began: f64) {
        let deadline = began + SLICE;
        deferred::work(&mut self.document.borrow_mut().mode, &|| now() < deadline);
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
    fn save(&self) -> Saved;
    /// Returns a link to go on to, if this one holds another mode's scene too.
    fn open(&self, saved: &Saved) -> Result<Option<String>, LinkError>;
    /// Gives the mode what the worker read or made.
    fn take(&self, content: Content) -> Result<(), String>;
    fn map(&self) -> Option<PackedGrid>;
    /// Whether there is something to undo, and to redo.
    fn can_undo_and_redo(&self) -> [bool; 2];
    fn undo_or_redo(&self, is_undo: bool);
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
        LazyCell::get(&self.document).is_some()
    }

    fn view(&'static self) -> Layout {
        self.model().view(self)
    }

    fn tick(&self, seconds: f64) {
        self.work(now());
        self.document.borrow_mut().mode.tick(seconds);
    }

    fn is_moving(&self) -> bool {
        self.model().is_moving()
    }

    fn revision(&self) -> (u64, u64) {
        self.model().revision()
    }

    fn save(&self) -> Saved {
        Saved { link: self.model().to_link(), extras: self.model().extras() }
    }

    fn open(&self, Saved { link, extras }: &Saved) -> Result<Option<String>, LinkError> {
        // The scene that a page opens on, before its link is read, is nothing to go back to.
        let is_first = !self.is_open();
        self.change(true, |document| {
            if is_first { document.mode.open_link(link) } else { document.open_link(link) }?;
            document.mode.open_extras(extras);
            Ok(())
        })?;
        Ok(M::sequel(link))
    }

    fn take(&self, content: Content) -> Result<(), String> {
        M::OPEN.map_or(Ok(()), |open| self.try_dispatch(open(content)))
    }

    fn map(&self) -> Option<PackedGrid> {
        self.model().map().map(PackedGrid::from)
    }

    fn can_undo_and_redo(&self) -> [bool; 2] {
        let document = self.document.borrow();
        [document.can_undo(), document.can_redo()]
    }

    fn undo_or_redo(&self, is_undo: bool) {
        let Ok(()) = self.change(true, |document| {
            if is_undo {
                document.undo();
            } else {
                document.redo();
            }
            Ok::<(), std::convert::Infallible>(())
        });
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
