//! Keeps the scene in the address, and opens the links that arrive there.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use gloo_utils::{document, history, window};
use vereda_formats::link::{Envelope, LinkError};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::modes::{self, MODES};
use super::{Shell, kept, now, panic, shell};

/// Safari refuses more than 100 writes in 10 seconds.
const LEAST_GAP: f64 = 150.0;
/// While a mode plays, its link is out of date at once, so it is written less often.
const MOVING_GAP: f64 = 1000.0;
/// In milliseconds.
const SLOW_WRITE: f64 = 8.0;
/// Firefox takes addresses up to 1 MiB; the rest is left for the part before the fragment.
const LONGEST_LINK: usize = (1 << 20) - 4096;

type Revision = (u64, u64);

#[derive(Default)]
pub struct Address {
    /// The revision that the address shows.
    shown: Cell<Option<Revision>>,
    /// The fragment as it was last read or written.
    fragment: RefCell<String>,
    /// When the last write ended, and how many milliseconds it took.
    last_write: Cell<Option<(f64, f64)>>,
    /// When the next write is due, and the revision that set it.
    timer: RefCell<Option<(f64, Revision, Timeout)>>,
    /// Set while the address must stay: it names a kept scene being fetched, or another mode.
    is_held: Cell<bool>,
    /// Set from something that the user did until it is written, so that playing does not delay that.
    pub is_urgent: Cell<bool>,
}

impl Address {
    /// Takes the address back from a mode that could not be entered.
    pub fn reclaim(&self) {
        self.is_held.set(false);
        self.write();
    }

    /// Writes the scene now or soon, if it has changed. A map that is slow to pack waits longer.
    pub fn follow(&'static self) {
        if self.is_held.get()
            || !shell().is_entered.get()
            || self.shown.get() == Some(shell().page.revision())
        {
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
            *timer =
                Some((due, revision, Timeout::new((due - now()) as u32, || drop(self.write()))));
        }
    }

    /// Writes the scene at once, and returns its link.
    pub fn write(&self) -> String {
        let began = now();
        self.timer.take();
        self.is_urgent.set(false);
        self.shown.set(Some(shell().page.revision()));
        let page = shell().page;
        let link = page.to_link();
        if link.len() <= LONGEST_LINK && replace(&link) {
            remember(page.name(), &link);
        } else {
            let link = link.clone();
            spawn_local(async move {
                match kept::put(page.name(), &link).await {
                    Ok(fragment) if shell().is_entered.get() && replace(&fragment) => {
                        remember(page.name(), &fragment);
                    }
                    Ok(_) => {}
                    Err(_) => shell().alert(
                        "this scene is too large for the address, and the browser would not store it: use Share to save it as a file",
                    ),
                }
            });
        }
        self.last_write.set(Some((now(), now() - began)));
        link
    }
}

fn current_fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Returns whether the browser took it.
fn replace(fragment: &str) -> bool {
    let mut known = shell().address.fragment.borrow_mut();
    // The address changes a moment before its event arrives, and is then no longer ours to write.
    if *known != current_fragment() {
        return true;
    }
    let is_taken = history().replace_state_with_url(&JsValue::NULL, "", Some(fragment)).is_ok();
    *known = current_fragment();
    is_taken
}

/// So that a mode is found as it was left, even after a reload in another mode.
fn remember(mode: &str, fragment: &str) {
    panic::set_last_good_link(fragment);
    if let Ok(Some(storage)) = window().session_storage() {
        // A full store only loses this convenience: the scene is in the tab's history too.
        storage.set_item(&format!("vereda.{mode}"), fragment).ok();
    }
}

fn remembered(mode: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&format!("vereda.{mode}")).ok()?
}

pub fn listen() {
    super::listen("hashchange", |_| shell().arrive());
}

/// The mode that a fragment is for, if it names one or is a whole link.
fn mode_of(fragment: &str) -> Option<&'static str> {
    let name = kept::mode_of(fragment).or_else(|| Some(Envelope::parse(fragment).ok()?.mode));
    modes::named(name.or(fragment.get(1..))?)
}

impl Shell {
    /// Acts on the address: a mode's name, a link, or the key of a kept scene.
    pub(super) fn arrive(&'static self) {
        let is_first = !self.page.is_open();
        self.address.timer.take();
        let mut fragment = current_fragment();
        self.address.fragment.replace(fragment.clone());
        let other = mode_of(&fragment).filter(|&mode| mode != self.page.name());
        self.address.is_held.set(other.is_some());
        if let Some(mode) = other {
            return modes::enter(mode, None);
        } else if fragment.get(1..) == Some(self.page.name()) {
            fragment = remembered(self.page.name()).filter(|_| is_first).unwrap_or_default();
        }
        if kept::mode_of(&fragment).is_some() {
            self.address.is_held.set(true);
            spawn_local(async move {
                let link = kept::get(&fragment).await.ok().flatten();
                self.address.is_held.set(false);
                let missing = "this address names a large scene that is kept in another browser, or no longer kept: ask for it as a file";
                let opened = link.map(|link| self.open_link(&link));
                self.settle(opened.unwrap_or(Err(missing.to_owned())), is_first);
            });
        } else {
            let opened = if fragment.len() > 1 { self.open_link(&fragment) } else { Ok(()) };
            self.settle(opened, is_first);
        }
    }

    fn settle(&'static self, opened: Result<(), String>, is_first: bool) {
        // A page that opens on a link it cannot read keeps it, since a newer release might.
        self.address.shown.set((is_first && opened.is_err()).then(|| self.page.revision()));
        self.address.is_urgent.set(true);
        let title =
            MODES.iter().find(|(name, _)| *name == self.page.name()).map_or("", |mode| mode.1);
        document().set_title(&format!("{title} · Vereda"));
        match opened {
            Ok(()) => self.dismiss_alert(),
            Err(message) => self.alert(&message),
        }
        self.changed();
    }

    /// On an error nothing changes.
    fn open_link(&self, link: &str) -> Result<(), String> {
        // A link for any mode that this release has would have gone to that mode.
        let name = |error| if error == LinkError::OtherMode { LinkError::Newer } else { error };
        self.page.open_link(link).map_err(|error| name(error).to_string())
    }

    /// Opens a link that came in `file`, as a new entry of the tab's history.
    pub(super) fn visit(&'static self, link: &str, file: &File) {
        if let Some(mode) = mode_of(link).filter(|&mode| mode != self.page.name()) {
            return self.hand_over(mode, file);
        }
        self.address.write();
        let opened = self.open_link(link);
        if opened.is_ok() {
            history().push_state(&JsValue::NULL, "").ok();
        }
        self.settle(opened, false);
    }

    /// Goes to a link of another mode, so that Back returns to this scene.
    pub fn go_to(&self, link: &str) {
        self.address.write();
        if link.len() <= LONGEST_LINK {
            window().location().set_hash(link).ok();
        } else if let Some(mode) = mode_of(link)
            && let Ok(file) =
                File::new_with_str_sequence(&js_sys::Array::of1(&link.into()), "link.txt")
        {
            self.hand_over(mode, &file);
        }
    }

    /// Has another mode open `file`.
    pub(super) fn hand_over(&self, mode: &str, file: &File) {
        self.address.write();
        self.address.is_held.set(true);
        history().push_state_with_url(&JsValue::NULL, "", Some(&format!("#{mode}"))).ok();
        self.address.fragment.replace(current_fragment());
        modes::enter(mode, Some(file));
    }
}
