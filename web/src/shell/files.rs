//! Files in, by picking or dropping, and files out.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, DragEvent, Event, File, HtmlAnchorElement, HtmlInputElement, Url};
use yew::{Html, TargetCast, html};

use super::shell;
use crate::worker::{self, Job, OpenedMap, Reply};

pub fn listen() {
    let options = EventListenerOptions::enable_prevent_default();
    // Left to itself, the browser would leave the page to show a dropped file.
    EventListener::new_with_options(&window(), "dragover", options, Event::prevent_default)
        .forget();
    EventListener::new_with_options(&window(), "drop", options, |event| {
        event.prevent_default();
        let files = event.dyn_ref::<DragEvent>().and_then(|drop| drop.data_transfer()?.files());
        if let Some(file) = files.and_then(|files| files.get(0)) {
            open(&file);
        }
    })
    .forget();
}

/// The Open map button.
pub fn picker() -> Html {
    let onchange = |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            open(&file);
        }
        // So that picking the same file again, once mended, is a change too.
        input.set_value("");
    };
    html! { <label class="button">{ "Open map" }<input type="file" class="hidden" {onchange} /></label> }
}

fn open(file: &File) {
    let name = file.name();
    if let Err(error) = vereda_formats::check_file_size(&name, file.size() as u64) {
        return shell().alert(&error.to_string());
    }
    worker::run(format!("Reading {name}"), &Job::ReadMap { name }, Some(file), show);
}

/// Shows what the worker made or read.
pub fn show(reply: Reply) {
    match reply {
        Reply::Link(link) => shell().visit(&link),
        Reply::Map(map) => show_map(&map),
    }
}

/// In this mode if it takes maps, else in the first that does.
fn show_map(map: &OpenedMap) {
    let shell = shell();
    if !shell.page().open_map(map)
        && let Some(page) = shell.pages.iter().find(|page| page.open_map(map))
    {
        shell.visit(&page.to_link());
    }
}

/// Hands the user a file.
pub fn save(name: &str, bytes: &[u8]) {
    let download = || -> Result<(), JsValue> {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
        let address = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&address);
        link.set_download(name);
        link.click();
        Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
        Ok(())
    };
    if download().is_err() {
        shell().alert("the browser would not save the file");
    }
}
