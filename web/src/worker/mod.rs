//! Work that cannot be sliced runs in a worker, and so does the code that only such work needs:
//! none of it is downloaded before the first picture.

mod client;
mod jobs;

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use vereda_formats::PackedGrid;
use wasm_bindgen::JsCast;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

pub use client::{Running, run};

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// The file comes beside the job.
    ReadMap {
        name: String,
    },
    Generate {
        generator: String,
        width: usize,
        height: usize,
        seed: u32,
    },
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Map(OpenedMap),
    Link(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenedMap {
    pub grid: PackedGrid,
    pub start: [i32; 2],
    pub goal: [i32; 2],
}

fn encode(message: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(message).unwrap_or_default()[..].into()
}

/// Runs in the worker. It says that it is ready, and then answers one job.
pub fn start() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let replier = scope.clone();
    gloo_events::EventListener::once(&scope, "message", move |event| {
        let parts: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
        replier.post_message(&encode(&answer(&parts))).ok();
    })
    .forget();
    scope.post_message(&wasm_bindgen::JsValue::NULL).ok();
}

fn answer(parts: &Array) -> Result<Reply, String> {
    let job = postcard::from_bytes(&Uint8Array::new(&parts.get(0)).to_vec())
        .map_err(|_| "Vereda has been updated: reload the page")?;
    let file = match parts.get(1).dyn_into::<Blob>() {
        Ok(blob) => FileReaderSync::new()
            .and_then(|reader| reader.read_as_array_buffer(&blob))
            .map(|buffer| Uint8Array::new(&buffer).to_vec())
            .map_err(|_| "the browser could not read the file")?,
        Err(_) => Vec::new(),
    };
    jobs::answer(job, &file)
}
