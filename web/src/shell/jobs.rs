//! The list of background jobs. Each has its own worker, so none cancels another.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;
use web_sys::File;
use yew::prelude::*;

use super::shell;
use crate::widgets::button;
use crate::worker::{self, Job, Reply, Running};

struct Listed {
    id: u32,
    label: String,
    _running: Running,
}

#[derive(Default)]
pub struct Jobs {
    listed: RefCell<Vec<Listed>>,
    started: Cell<u32>,
}

impl Jobs {
    /// Runs a job that has one reply. Its failure, or an error from `on_reply`, becomes an alert.
    pub fn start(
        &'static self,
        label: String,
        job: &Job,
        files: &[File],
        on_reply: impl Fn(Reply, &JsValue) -> Result<(), String> + 'static,
    ) {
        let id = self.started.replace(self.started.get() + 1);
        let running = worker::run(job, files, move |reply, bytes| {
            let _finished = self.remove(id);
            if let Err(message) = reply.and_then(|reply| on_reply(reply, bytes)) {
                shell().alert(&message);
            }
            shell().changed();
        });
        shell().notices.clear();
        match running {
            Ok(running) => self.listed.borrow_mut().push(Listed { id, label, _running: running }),
            Err(message) => shell().alert(&message),
        }
        shell().changed();
    }

    fn remove(&self, id: u32) -> Option<Listed> {
        self.listed.borrow_mut().extract_if(.., |job| job.id == id).next()
    }

    pub(super) fn view(&'static self) -> Html {
        let row = |job: &Listed| {
            let id = job.id;
            let cancel = move |()| {
                self.remove(id);
                shell().changed();
            };
            html! {
                <div class="notice late">
                    <progress aria-label={job.label.clone()} />
                    <p>{ &job.label }</p>
                    { button("Cancel", cancel.into()) }
                </div>
            }
        };
        self.listed.borrow().iter().map(row).collect()
    }
}
