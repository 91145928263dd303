//! The page's side. Each job gets a worker of its own, so cancelling is ending the worker, and
//! its memory goes back to the system.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, MessageEvent, Worker, WorkerOptions};

use super::{Job, Reply, encode};

const FAILED: &str =
    "the background task failed: it may have run out of memory, or the page may need reloading";

/// Dropping it cancels the job.
pub struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Starts `job`. Each reply comes with any bytes that the job made, and an error ends the job.
pub fn run(
    job: &Job,
    files: &[File],
    on_reply: impl Fn(Result<Reply, String>, &JsValue) + 'static,
) -> Result<Running, String> {
    // Relative, so that it is found under any sub-path.
    let version = gloo_utils::document_element().get_attribute("data-version").unwrap_or_default();
    let options = WorkerOptions::new();
    options.set_name(job.program());
    let worker = Worker::new_with_options(&format!("worker_loader.js?{version}"), &options)
        .map_err(|_| FAILED)?;
    let request = Array::of2(&encode(job), &files.iter().collect::<Array>());
    let (sender, on_reply) = (worker.clone(), Rc::new(on_reply));
    let on_failure = on_reply.clone();
    let on_message = EventListener::new(&worker, "message", move |event| {
        let Ok(parts) = event.unchecked_ref::<MessageEvent>().data().dyn_into::<Array>() else {
            sender.post_message(&request).ok();
            return;
        };
        let reply = postcard::from_bytes(&Uint8Array::new(&parts.get(0)).to_vec());
        on_reply(reply.unwrap_or_else(|_| Err(FAILED.to_owned())), &parts.get(1));
    });
    let on_error = EventListener::new(&worker, "error", move |_| {
        on_failure(Err(FAILED.to_owned()), &JsValue::NULL);
    });
    Ok(Running { worker, _listeners: [on_message, on_error] })
}
