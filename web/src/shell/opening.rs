//! Has the worker read files, and gives the mode what they hold.

use vereda_formats::{Reading, check_file_size};
use web_sys::File;

use super::modes::{self, MODES, ModeInfo};
use super::question::Asked;
use super::shell;
use crate::worker::{FileKind, Found, Job, Reply};

/// Opens files together: a link, or any of a map with its companions, its scenario and a unit file.
pub(super) fn open(files: Vec<File>) {
    read(files, Reading::default(), false);
}

/// A preview only asks again, even if the `reading` leaves nothing in doubt.
pub(super) fn read(files: Vec<File>, reading: Reading, is_preview: bool) {
    let (shell, names) = (shell(), files.iter().map(File::name).collect::<Vec<_>>());
    let sizes = files
        .iter()
        .zip(&names)
        .try_for_each(|(file, name)| check_file_size(name, file.size() as u64));
    if let Err(error) = sizes {
        return shell.alert(&error.to_string());
    }
    let (label, sources) = (format!("Reading {}", names.join(", ")), files.clone());
    let job = Job::Read {
        names,
        reading,
        is_preview,
        shown: shell.page.map(),
        shown_file: Asked::opened_file(),
    };
    shell.jobs.start(label, &job, &sources, move |reply, _| {
        match reply {
            Reply::Link(link) => shell.visit(link, &files),
            Reply::Read(found) => take(*found, &files)?,
            Reply::File(_) | Reply::Samples => {}
        }
        Ok(())
    });
}

fn take(Found { content, question, notes }: Found, files: &[File]) -> Result<(), String> {
    let (shell, kinds, mode) = (shell(), content.kinds(), modes::current());
    // With nothing read, the question is about a map.
    let first = kinds.first().unwrap_or(&FileKind::Map);
    let opens_first = |mode: &&ModeInfo| mode.opens.contains(first);
    if let Some(other) = MODES.iter().find(opens_first).filter(|_| !opens_first(&mode)) {
        shell.hand_over(other.name, files);
        return Ok(());
    }
    let (is_open, has_map) = (!kinds.is_empty(), content.map.is_some());
    if is_open {
        shell.page.take(content)?;
    }
    for note in &notes {
        shell.notices.say(note);
    }
    for kind in kinds.iter().filter(|kind| !mode.opens.contains(kind)) {
        let noun = kind.noun();
        shell.notices.say(&format!("{} has no use for the {noun}, so it was left out", mode.title));
    }
    if has_map || question.is_some() {
        let ask = |question| Asked { question, files: files.to_vec(), is_open, is_shown: !is_open };
        shell.question.replace(question.map(ask));
    }
    Ok(())
}
