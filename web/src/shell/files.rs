//! Files in, by picking, dropping or pasting, and files out.

use gloo_timers::callback::Timeout;
use gloo_utils::document;
use js_sys::Array;
use vereda_formats::Reading;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, Element, Event, File, FileList,
    HtmlAnchorElement, HtmlInputElement, Url,
};
use yew::{Html, TargetCast, html};

use super::question::Asked;
use super::{listen as hear, shell};
use crate::worker::{self, Job, Reply};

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
        let is_typing = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok())
            .is_some_and(|target| {
                target.matches("textarea, input:is([type=text], [type=number])") == Ok(true)
            });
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
    File::new_with_str_sequence(&Array::of1(&text.into()), "The pasted text").into_iter().collect()
}

/// The button that opens files.
pub fn picker(label: &'static str) -> Html {
    let onchange = |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        open(listed(input.files()));
        // So that picking the same file again, once mended, is a change too.
        input.set_value("");
    };
    html! { <label class="button">{ label }<input type="file" multiple=true class="hidden" {onchange} /></label> }
}

/// Opens a file, or a map and then its scenario.
pub(super) fn open(mut files: Vec<File>) {
    if files.first().is_some_and(|file| file.name().to_ascii_lowercase().contains(".scen")) {
        files.reverse();
    }
    match &files[..] {
        [] => {}
        [file] => read(file.clone(), Reading::Usual, None),
        [file, next] => read(file.clone(), Reading::Usual, Some(next.clone())),
        _ => shell().alert("open one file at a time, or a map together with its scenario"),
    }
}

pub(super) fn read(file: File, reading: Reading, next: Option<File>) {
    let (shell, name) = (shell(), file.name());
    if let Err(error) = vereda_formats::check_file_size(&name, file.size() as u64) {
        return shell.alert(&error.to_string());
    }
    shell.question.take();
    let (label, source) = (format!("Reading {name}"), file.clone());
    let job = Job::Read { name, reading, map_size: shell.page.map_size() };
    worker::run(label, &job, Some(&source), move |reply, _| match reply {
        Reply::Link(link) => shell.visit(&link, &file),
        Reply::Read(content, question) => {
            let is_open = content.is_some();
            shell.dismiss_alert();
            if let Some(content) = content
                && let home = content.home()
                && !shell.page.take(content)
            {
                return shell.hand_over(home, &file);
            }
            open(next.iter().filter(|_| is_open).cloned().collect());
            shell.question.replace(question.map(|question| Asked {
                question,
                file: file.clone(),
                is_open,
            }));
            shell.changed();
        }
        Reply::File | Reply::Samples(_) => {}
    });
}

/// Has the worker make a map, and opens it.
pub fn generate(job: &Job) {
    shell().dismiss_alert();
    worker::run("Generating a map".to_owned(), job, None, |reply, _| {
        if let Reply::Read(Some(content), _) = reply {
            shell().page.take(content);
        }
    });
}

/// Has the worker make a file, and hands it to the user.
pub fn export(name: String, job: &Job) {
    shell().dismiss_alert();
    worker::run(format!("Making {name}"), job, None, move |_, bytes| save(&name, bytes));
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
