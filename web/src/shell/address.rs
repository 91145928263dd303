//! Keeps the scene in the address and the tab's history, and opens the links that arrive there.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use gloo_utils::{document, history, window};
use vereda_formats::link::{Envelope, LinkError};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, File};
use yew::AttrValue;

use super::modes;
use super::{Shell, kept, now, panic, shell};

/// Safari refuses more than 100 writes in 10 seconds.
const LEAST_GAP: f64 = 150.0;
/// While a mode plays, its link is out of date at once, so it is written less often.
const MOVING_GAP: f64 = 1000.0;
/// A reload reads the address up to this many milliseconds before the page is told of it.
const RELOAD_NOTICE: u32 = 1000;
/// In milliseconds.
const SLOW_WRITE: f64 = 8.0;
/// Firefox takes addresses up to 1 MiB; the rest is left for the part before the fragment.
const LONGEST_LINK: usize = (1 << 20) - 4096;
/// The key in the tab's storage of what was changed after the address was last written.
const UNWRITTEN: &str = "vereda.unwritten";

type Revision = (u64, u64);

/// A scene as the browser keeps it: the link in the address, and the extras in the history's state.
#[derive(Default)]
pub struct Saved {
    pub link: String,
    pub extras: String,
}

#[derive(Default)]
pub struct Address {
    /// The revision that the address shows.
    shown: Cell<Option<Revision>>,
    /// The fragment as it was last read or written.
    fragment: RefCell<String>,
    /// The link that was written last, which is the fragment unless it is too long.
    link: RefCell<AttrValue>,
    /// When the last write ended, and how many milliseconds it took.
    last_write: Cell<Option<(f64, f64)>>,
    /// When the next write is due, and the revision that set it.
    timer: RefCell<Option<(f64, Revision, Timeout)>>,
    /// Set while the address must stay: it names a kept scene being fetched, or another mode.
    is_held: Cell<bool>,
    /// The fragment that a reload has read, from when the page is told that it is being left.
    leaving: RefCell<Option<String>>,
    /// Empties the tab's storage of the last write, once no reload can have missed that write.
    expiry: RefCell<Option<Timeout>>,
    /// Set while the entry was made for files that another mode handed over, and awaits their scene.
    pub(super) is_entry_made: Cell<bool>,
    /// Set from something that the user did until it is written, so that playing does not delay that.
    pub is_urgent: Cell<bool>,
}

impl Address {
    /// Takes the address back from a mode that could not be entered.
    pub fn reclaim(&self) {
        self.is_held.set(false);
        self.write();
    }

    fn is_behind(&self) -> bool {
        !self.is_held.get()
            && shell().is_entered.get()
            && self.shown.get() != Some(shell().page.revision())
    }

    /// Writes the scene now or soon, if it has changed. A map that is slow to pack waits longer.
    pub fn follow(&'static self) {
        if !self.is_behind() {
            return;
        }
        let (is_moving, revision) = (shell().page.is_moving(), shell().page.revision());
        let (ended, took) = self.last_write.get().unwrap_or((-MOVING_GAP, 0.0));
        let can_wait = is_moving && !self.is_urgent.get();
        let gap = if can_wait { MOVING_GAP.max(took * 200.0) } else { LEAST_GAP };
        let due = (ended + gap).max(now() + took * 8.0);
        let mut timer = self.timer.borrow_mut();
        // A slow write waits for a lull, so that it holds up no frame that the user is waiting for.
        let waits = |set_by| took > SLOW_WRITE && !is_moving && set_by != revision;
        if timer.as_ref().is_none_or(|&(set_for, set_by, _)| due < set_for || waits(set_by)) {
            let write = || {
                let _spent = self.timer.take();
                self.flush();
            };
            *timer = Some((due, revision, Timeout::new((due - now()) as u32, write)));
        }
    }

    /// Writes the scene at once, if it has changed.
    pub fn flush(&self) {
        if self.is_behind() {
            self.write();
        }
    }

    /// The scene's link. While a mode plays, it is the one that was written last.
    pub fn link(&self) -> AttrValue {
        if self.link.borrow().is_empty()
            || self.is_urgent.get()
            || (self.is_behind() && !shell().page.is_moving())
        {
            self.write();
        }
        self.link.borrow().clone()
    }

    /// Leaves the scene that was written last to the entry that Back returns to.
    pub fn begin_entry(&self) {
        if !self.is_entry_made.take() && self.is_behind() {
            history().push_state(&history().state().unwrap_or_default(), "").ok();
            kept::disown();
            self.leaving.take();
            self.is_urgent.set(true);
        }
    }

    fn write(&self) {
        let began = now();
        self.timer.take();
        self.is_urgent.set(false);
        self.shown.set(Some(shell().page.revision()));
        let (earlier, Saved { link, extras }) = (current_fragment(), shell().page.save());
        if link.len() > LONGEST_LINK || !self.replace(&link, &extras) {
            self.replace(&kept::put(shell().page.name(), link.clone()), &extras);
        }
        // A reload may have read the address just before this write.
        let leaving = self.leaving.borrow().clone();
        let expiry =
            leaving.is_none().then(|| Timeout::new(RELOAD_NOTICE, || _ = store(UNWRITTEN, "")));
        self.expiry.replace(expiry);
        let read = leaving.or((link.len() <= LONGEST_LINK).then_some(earlier));
        store(UNWRITTEN, &read.map_or_default(|read| format!("{read}\n{link}\n{extras}")));
        self.link.replace(link.into());
        self.last_write.set(Some((now(), now() - began)));
    }

    /// Returns whether the browser took it.
    fn replace(&self, fragment: &str, extras: &str) -> bool {
        // The address changes a moment before its event arrives, and is then no longer ours to write.
        if *self.fragment.borrow() != current_fragment() {
            return true;
        }
        let is_taken = history().replace_state_with_url(&extras.into(), "", Some(fragment)).is_ok();
        self.fragment.replace(current_fragment());
        if is_taken {
            panic::set_last_good_link(fragment);
            // So that a mode is found as it was left, even after a reload in another mode.
            store(&format!("vereda.{}", shell().page.name()), &format!("{fragment}\n{extras}"));
        }
        is_taken
    }

    /// A reload has already read the address, so the latest changes go to the tab's storage, from
    /// which the next page takes them. If even that fails, the browser asks before leaving.
    fn keep_unwritten(&self, event: &Event) {
        if event.type_() == "beforeunload" {
            self.expiry.take();
            self.leaving.replace(Some(current_fragment()));
        }
        if self.is_behind() || kept::is_writing() {
            let fragment = self.leaving.borrow().clone().unwrap_or_else(current_fragment);
            let Saved { link, extras } = shell().page.save();
            // A hidden tab may be closed with no further event, and reopened from its address.
            if event.type_() == "visibilitychange" {
                self.flush();
            }
            if !store(UNWRITTEN, &format!("{fragment}\n{link}\n{extras}")) {
                event.prevent_default();
            }
        }
    }
}

fn current_fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Returns whether there was room.
fn store(key: &str, text: &str) -> bool {
    window()
        .session_storage()
        .ok()
        .flatten()
        .is_some_and(|storage| storage.set_item(key, text).is_ok())
}

fn stored(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

impl Saved {
    fn from_lines(text: &str) -> Self {
        let (link, extras) = text.split_once('\n').unwrap_or((text, ""));
        Self { link: link.to_owned(), extras: extras.to_owned() }
    }
}

pub fn listen() {
    super::listen("hashchange", |_| shell().arrive());
    for kind in ["beforeunload", "pagehide", "visibilitychange"] {
        super::listen(kind, |event| shell().address.keep_unwritten(event));
    }
}

/// The mode that a fragment is for, if it names one or is a whole link.
fn mode_of(fragment: &str) -> Option<&'static str> {
    let name = kept::mode_of(fragment).or_else(|| Some(Envelope::parse(fragment).ok()?.mode));
    Some(modes::named(name.or(fragment.get(1..))?)?.name)
}

impl Shell {
    /// Acts on the address: a mode's name, a link, or the key of a kept scene.
    pub(super) fn arrive(&'static self) {
        let (is_first, name, fragment) =
            (!self.page.is_open(), self.page.name(), current_fragment());
        self.address.timer.take();
        self.address.leaving.take();
        self.address.is_entry_made.set(false);
        self.address.fragment.replace(fragment.clone());
        kept::disown();
        let other = mode_of(&fragment).filter(|&mode| mode != name);
        self.address.is_held.set(other.is_some());
        if let Some(mode) = other {
            return modes::enter(mode, &[]);
        }
        let unwritten = stored(UNWRITTEN).filter(|_| is_first).unwrap_or_default();
        let mut saved = if let Some(later) = unwritten.strip_prefix(&format!("{fragment}\n")) {
            Saved::from_lines(later)
        } else if fragment.get(1..) == Some(name) {
            stored(&format!("vereda.{name}"))
                .filter(|_| is_first)
                .map_or_default(|text| Saved::from_lines(&text))
        } else {
            Saved {
                link: fragment,
                extras: history()
                    .state()
                    .ok()
                    .and_then(|state| state.as_string())
                    .unwrap_or_default(),
            }
        };
        if kept::mode_of(&saved.link).is_some() {
            self.address.is_held.set(true);
            spawn_local(async move {
                let link = kept::get(&saved.link).await.ok().flatten();
                self.address.is_held.set(false);
                let missing = "this address names a large scene that is kept in another browser, or no longer kept: ask for it as a file";
                let opened = link.ok_or(missing.to_owned()).and_then(|link| {
                    saved.link = link;
                    self.open(&saved)
                });
                self.settle(opened, is_first);
            });
        } else {
            let opened = if saved.link.len() > 1 { self.open(&saved) } else { Ok(None) };
            self.settle(opened, is_first);
        }
    }

    fn settle(&'static self, opened: Result<Option<String>, String>, is_first: bool) {
        // A page that opens on a link it cannot read keeps it, since a newer release might.
        self.address.shown.set((is_first && opened.is_err()).then(|| self.page.revision()));
        self.address.is_urgent.set(true);
        document().set_title(&format!("{} · Vereda", modes::current().title));
        match opened {
            Ok(Some(sequel)) => self.go_to(&sequel),
            Ok(None) => {}
            Err(message) => self.alert(&message),
        }
        self.changed();
    }

    /// On an error nothing changes.
    fn open(&self, saved: &Saved) -> Result<Option<String>, String> {
        // A link for any mode that this release has would have gone to that mode.
        let name = |error| if error == LinkError::OtherMode { LinkError::Newer } else { error };
        self.page.open(saved).map_err(|error| name(error).to_string())
    }

    /// Opens a link that came in `file`, as a new entry of the tab's history.
    pub(super) fn visit(&'static self, link: String, file: &[File]) {
        if let Some(mode) = mode_of(&link).filter(|&mode| mode != self.page.name()) {
            return self.hand_over(mode, file);
        }
        self.address.flush();
        let opened = self.open(&Saved { link, ..Saved::default() });
        if opened.is_ok() {
            self.address.begin_entry();
        }
        self.settle(opened, false);
    }

    /// Goes to another mode, by its name or a link, so that Back returns to this scene.
    pub fn go_to(&self, fragment: &str) {
        self.address.flush();
        if fragment.len() <= LONGEST_LINK {
            window().location().set_hash(fragment).ok();
        } else if let Some(mode) = mode_of(fragment)
            && let Ok(file) =
                File::new_with_str_sequence(&js_sys::Array::of1(&fragment.into()), "link.txt")
        {
            self.hand_over(mode, &[file]);
        }
    }

    /// Has another mode open `files`.
    pub(super) fn hand_over(&self, mode: &str, files: &[File]) {
        self.address.flush();
        self.address.is_held.set(true);
        history().push_state_with_url(&"".into(), "", Some(&format!("#{mode}"))).ok();
        self.address.fragment.replace(current_fragment());
        modes::enter(mode, files);
    }
}
