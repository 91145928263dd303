//! The code that a first picture does not need, which may be downloaded after it.
//!
//! That is a mode's long work, and the opening and making of files. The shell calls them through pointers, so
//! the build can split off all that only they reach.

use std::any::Any;
use std::cell::Cell;
use std::pin::Pin;

use gloo_timers::callback::Timeout;
use web_sys::File;
use yew::Html;

use super::{Mode, files, opening, question, shell};
use crate::worker::Job;

/// Milliseconds between tries of a download.
const PAUSE: u32 = 2000;

/// Pointers to that code, for one mode.
#[derive(Clone, Copy)]
pub struct Work {
    run: fn(&mut dyn Any, &dyn Fn() -> bool),
    open: fn(Vec<File>),
    export: fn(String, &Job),
    ask: fn() -> Html,
}

impl Work {
    /// Whatever calls this links the code.
    pub(crate) fn of<M: Mode>() -> Self {
        let run = |mode: &mut dyn Any, in_time: &dyn Fn() -> bool| {
            mode.downcast_mut::<M>().into_iter().for_each(|mode| mode.work(in_time));
        };
        // A mode that opens nothing hands every file on, and so never asks.
        let ask = if M::OPEN.is_some() { question::view } else { Html::default };
        Self { run, open: opening::open, export: files::start_export, ask }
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
        Code::Linked(linked) => (linked.run)(mode, in_time),
        Code::Deferred(download) if shell().frames() > 1 => {
            code.set(Code::Downloading);
            fetch(download, false);
        }
        Code::Deferred(_) => shell().request_frame(),
        Code::Downloading => {}
    }
}

/// Waits for the code, if it is not there yet.
fn with_code(then: impl FnOnce(Work) + 'static) {
    match shell().code.get() {
        Code::Linked(linked) => then(linked),
        _ => drop(Timeout::new(50, || with_code(then)).forget()),
    }
}

pub(super) fn open(files: Vec<File>) {
    with_code(|linked| (linked.open)(files));
}

pub(super) fn export(name: String, job: Job) {
    with_code(move |linked| (linked.export)(name, &job));
}

/// The question about a file, if one is shown.
pub(super) fn question() -> Html {
    if let Code::Linked(linked) = shell().code.get() { (linked.ask)() } else { Html::default() }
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
