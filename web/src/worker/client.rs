//! The page's side. Each job gets a worker of its own, so cancelling is ending the worker, and
//! its memory goes back to the system.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, MessageEvent, Worker};

use super::{Job, Reply, encode};
use crate::shell::shell;

const FAILED: &str = "the background task failed: it may have run out of memory, or be unreachable";

/// Dropping it cancels the job.
pub struct Running {
    /// Empty for a job whose mode shows its progress itself.
    pub label: String,
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Starts `job` in place of any other. Its failure becomes an alert; its reply comes with any file that it made.
pub fn run(
    label: String,
    job: &Job,
    file: Option<&Blob>,
    on_reply: impl Fn(Reply, &JsValue) + 'static,
) {
    // Relative, so that it is found under any sub-path.
    let version = gloo_utils::document_element().get_attribute("data-version").unwrap_or_default();
    let Ok(worker) = Worker::new(&format!("worker_loader.js?{version}")) else {
        return shell().alert(FAILED);
    };
    let request = Array::of2(&encode(job), file.map_or(&JsValue::NULL, AsRef::as_ref));
    let sender = worker.clone();
    let on_message = EventListener::new(&worker, "message", move |event| {
        let Ok(parts) = event.unchecked_ref::<MessageEvent>().data().dyn_into::<Array>() else {
            sender.post_message(&request).ok();
            return;
        };
        let reply = postcard::from_bytes(&Uint8Array::new(&parts.get(0)).to_vec())
            .unwrap_or_else(|_| Err(FAILED.to_owned()));
        let _finished = (!matches!(reply, Ok(Reply::Samples(true)))).then(|| shell().job.take());
        match reply {
            Ok(reply) => on_reply(reply, &parts.get(1)),
            Err(message) => shell().alert(&message),
        }
        shell().changed();
    });
    let on_error = EventListener::new(&worker, "error", |_| {
        let _finished = shell().job.take();
        shell().alert(FAILED);
    });
    shell().job.replace(Some(Running { label, worker, _listeners: [on_message, on_error] }));
    shell().changed();
}
