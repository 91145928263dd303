//! Files in, by picking, dropping or pasting, and files out.

use gloo_timers::callback::Timeout;
use gloo_utils::document;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, Event, File, FileList, HtmlAnchorElement,
    HtmlInputElement, Url,
};
use yew::{AttrValue, Html, TargetCast, html};

use super::{deferred, listen as hear, question, shell};
use crate::widgets::is_within;
use crate::worker::{Job, PASTED, Reply};

pub fn listen() {
    // Left to itself, the browser would leave the page to show a dropped file.
    hear("dragover", Event::prevent_default);
    hear("drop", |event| {
        event.prevent_default();
        open(listed(
            event.dyn_ref().and_then(DragEvent::data_transfer).and_then(|data| data.files()),
        ));
    });
    hear("paste", |event| {
        let is_typing = is_within(event, "textarea, input:is([type=text], [type=number])");
        if let Some(data) =
            event.dyn_ref().and_then(ClipboardEvent::clipboard_data).filter(|_| !is_typing)
        {
            event.prevent_default();
            open(pasted(&data));
        }
    });
}

fn listed(files: Option<FileList>) -> Vec<File> {
    files
        .into_iter()
        .flat_map(|files| (0..files.length()).filter_map(move |index| files.get(index)))
        .collect()
}

/// Text comes first, since a spreadsheet copies its cells as a picture too.
fn pasted(data: &DataTransfer) -> Vec<File> {
    let (text, files) = (data.get_data("text/plain").unwrap_or_default(), listed(data.files()));
    if text.trim().is_empty() || files.iter().any(|file| text.contains(&file.name())) {
        return files;
    }
    File::new_with_str_sequence(&Array::of1(&text.into()), PASTED).into_iter().collect()
}

/// The button that opens files, and the one that changes how the latest was read.
pub fn picker(label: &'static str) -> Html {
    html!(<>{ chooser(label.into(), open) }{ question::legend_button() }</>)
}

pub(super) fn chooser(label: AttrValue, take: fn(Vec<File>)) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        take(listed(input.files()));
        // So that picking the same file again, once mended, is a change too.
        input.set_value("");
    };
    html! { <label class="button">{ &label }<input type="file" multiple=true class="hidden" aria-label={label} {onchange} /></label> }
}

pub(super) fn open(files: Vec<File>) {
    if !files.is_empty() {
        deferred::open(files);
    }
}

/// Has the worker make a map, and opens it.
pub fn generate(job: &Job) {
    shell().jobs.start("Generating a map".to_owned(), job, &[], |reply, _| match reply {
        Reply::Read(found) => {
            shell().question.take();
            shell().page.take(found.content)
        }
        _ => Ok(()),
    });
}

/// Has the worker make a file, and hands it to the user.
pub fn export(name: String, job: Job) {
    deferred::export(name, job);
}

pub(super) fn start_export(name: String, job: &Job) {
    shell().jobs.start(format!("Making {name}"), job, &[], move |reply, bytes| {
        if let Reply::File(Some(omission)) = reply {
            shell().notices.say(&omission);
        }
        save(&name, bytes);
        Ok(())
    });
}

/// Hands the user a file. `content` is text or bytes.
pub fn save(name: &str, content: &JsValue) {
    let download = || -> Result<(), JsValue> {
        let address = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence(
            &Array::of1(content),
        )?)?;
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
