//! Files in, by picking, dropping or pasting, and files out.

use gloo_timers::callback::Timeout;
use gloo_utils::document;
use js_sys::Array;
use vereda_formats::{Reading, check_file_size};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, Event, File, FileList, HtmlAnchorElement,
    HtmlInputElement, Url,
};
use yew::{Html, TargetCast, html};

use super::modes::{self, MODES, ModeInfo};
use super::question::Asked;
use super::{listen as hear, shell};
use crate::widgets::is_within;
use crate::worker::{FileKind, Job, PASTED, Reply};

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

/// The button that opens files.
pub fn picker(label: &'static str) -> Html {
    let onchange = |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        open(listed(input.files()));
        // So that picking the same file again, once mended, is a change too.
        input.set_value("");
    };
    html! { <label class="button">{ label }<input type="file" multiple=true class="hidden" aria-label={label} {onchange} /></label> }
}

/// Opens files together: a link, or any of a map, its scenario and a unit file.
pub(super) fn open(files: Vec<File>) {
    if !files.is_empty() {
        read(files, Reading::default());
    }
}

pub(super) fn read(files: Vec<File>, reading: Reading) {
    let (shell, names) = (shell(), files.iter().map(File::name).collect::<Vec<_>>());
    let sizes = files
        .iter()
        .zip(&names)
        .try_for_each(|(file, name)| check_file_size(name, file.size() as u64));
    if let Err(error) = sizes {
        return shell.alert(&error.to_string());
    }
    shell.question.take();
    let (label, sources) = (format!("Reading {}", names.join(", ")), files.clone());
    let job = Job::Read { names, reading, map: shell.page.map() };
    shell.jobs.start(label, &job, &sources, move |reply, _| {
        match reply {
            Reply::Link(link) => shell.visit(link, &files),
            Reply::Read(content, question) => {
                let (kinds, mode) = (content.kinds(), modes::current());
                // With nothing read, the question is about a map.
                let first = kinds.first().unwrap_or(&FileKind::Map);
                let opens_first = |mode: &&ModeInfo| mode.opens.contains(first);
                if let Some(other) = MODES.iter().find(opens_first).filter(|_| !opens_first(&mode))
                {
                    shell.hand_over(other.name, &files);
                    return Ok(());
                }
                let is_open = !kinds.is_empty();
                if is_open {
                    shell.page.take(content)?;
                }
                for kind in kinds.iter().filter(|kind| !mode.opens.contains(kind)) {
                    shell.notices.say(&format!(
                        "{} has no use for the {}, so it was left out",
                        mode.title,
                        kind.noun()
                    ));
                }
                shell.question.replace(question.map(|question| Asked {
                    question,
                    files: files.clone(),
                    is_open,
                }));
            }
            Reply::File(_) | Reply::Samples => {}
        }
        Ok(())
    });
}

/// Has the worker make a map, and opens it.
pub fn generate(job: &Job) {
    shell().jobs.start("Generating a map".to_owned(), job, &[], |reply, _| match reply {
        Reply::Read(content, _) => shell().page.take(content),
        _ => Ok(()),
    });
}

/// Has the worker make a file, and hands it to the user.
pub fn export(name: String, job: &Job) {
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
