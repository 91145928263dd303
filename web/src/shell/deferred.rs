//! A mode's long work, whose code may be downloaded after the first picture.
//!
//! Searching and simulating are a quarter of a program, and its first picture needs neither. So the
//! shell calls [`Mode::work`] through a pointer, and the build can split off all that only this reaches.

use std::any::Any;
use std::cell::Cell;
use std::pin::Pin;

use gloo_timers::callback::Timeout;

use super::{Mode, shell};

/// Milliseconds between tries of a download.
const PAUSE: u32 = 2000;

/// A pointer to the work of one mode.
#[derive(Clone, Copy)]
pub struct Work(fn(&mut dyn Any, &dyn Fn() -> bool));

impl Work {
    /// Whatever calls this links the code.
    pub(crate) fn of<M: Mode>() -> Self {
        Self(|mode, in_time| {
            if let Some(mode) = mode.downcast_mut::<M>() {
                mode.work(in_time);
            }
        })
    }
}

/// Downloads the code. It gives none if that fails.
pub type Download = fn() -> Pin<Box<dyn Future<Output = Option<Work>>>>;

#[derive(Clone, Copy)]
pub enum Code {
    Linked(Work),
    Deferred(Download),
    Downloading,
}

/// Works if the code is there. If not, asks for it once the page has drawn itself.
pub(super) fn work(mode: &mut dyn Any, in_time: &dyn Fn() -> bool) {
    let code: &Cell<Code> = &shell().code;
    match code.get() {
        Code::Linked(Work(work)) => work(mode, in_time),
        Code::Deferred(download) if shell().frames() > 1 => {
            code.set(Code::Downloading);
            fetch(download, false);
        }
        Code::Deferred(_) => shell().request_frame(),
        Code::Downloading => {}
    }
}

fn fetch(download: Download, has_failed: bool) {
    wasm_bindgen_futures::spawn_local(async move {
        if let Some(work) = download().await {
            shell().code.set(Code::Linked(work));
            if has_failed {
                shell().notices.clear();
            }
            return shell().changed();
        } else if !has_failed {
            shell().alert("a part of Vereda could not be downloaded. It keeps trying");
        }
        Timeout::new(PAUSE, move || fetch(download, true)).forget();
    });
}
