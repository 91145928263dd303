//! Code that is split off a program, and downloaded only after its first picture.

use std::cell::Cell;
use std::pin::Pin;

use gloo_timers::callback::Timeout;

use super::shell;

/// Downloads the code, and gives the functions that it holds. None if the download fails.
pub type Load<T> = fn() -> Pin<Box<dyn Future<Output = Option<T>>>>;

/// Milliseconds between tries.
const PAUSE: u32 = 2000;

pub struct Deferred<T> {
    /// What a message calls it.
    noun: &'static str,
    /// Taken when the download begins.
    load: Cell<Option<Load<T>>>,
    loaded: Cell<Option<T>>,
}

impl<T: Copy> Deferred<T> {
    pub fn new(noun: &'static str, load: Load<T>) -> &'static Self {
        Box::leak(Box::new(Self { noun, load: Cell::new(Some(load)), loaded: Cell::new(None) }))
    }

    /// Begins the download if it has not begun and the page has drawn itself.
    pub fn get(&'static self) -> Option<T> {
        if shell().frames() > 1
            && let Some(load) = self.load.take()
        {
            self.download(load, false);
        }
        self.loaded.get()
    }

    fn download(&'static self, load: Load<T>, has_failed: bool) {
        wasm_bindgen_futures::spawn_local(async move {
            self.loaded.set(load().await);
            match (self.loaded.get().is_some(), has_failed) {
                (true, true) => shell().notices.clear(),
                (false, false) => shell().alert(&format!(
                    "{} could not be downloaded. Vereda keeps trying, and a reload loses nothing",
                    self.noun
                )),
                _ => {}
            }
            if self.loaded.get().is_none() {
                Timeout::new(PAUSE, move || self.download(load, true)).forget();
            }
            shell().changed();
        });
    }
}
