//! What every mode shares: the frame loop, the address, undo, jobs, menus, notices, keys and the layout.

mod address;
mod app;
mod deferred;
mod document;
pub mod files;
mod jobs;
mod kept;
mod keys;
mod menu;
mod mode;
mod modes;
mod notices;
mod opening;
mod panic;
pub mod playback;
mod question;
mod share;
mod store;
pub mod transport;

use std::cell::{Cell, OnceCell, RefCell};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_utils::{body, document, window};
use vereda_picture::Palette;
use web_sys::{Event, MediaQueryList};
use yew::AppHandle;

use address::Address;
pub use app::is_small_screen;
pub use deferred::{Code, Download, Work};
pub use document::Document;
pub use keys::{Binding, Input};
pub use menu::{menu, menu_with_face};
pub use mode::{Effect, Layout, Mode, Opening, Snapshot};
pub use share::copy;
use store::Page;
pub use store::Store;

/// A longer gap between frames, as after a spell in a hidden tab, counts as this many seconds.
const LONGEST_FRAME: f64 = 0.25;

/// The program's one shell. It and its store live as long as the page, so handles to them are `Copy`.
pub struct Shell {
    page: &'static dyn Page,
    code: Cell<Code>,
    /// Whether the page is this mode's just now. If not, it shows nothing and hears nothing.
    is_entered: Cell<bool>,
    address: Address,
    pub notices: notices::Notices,
    pub menus: menu::Menus,
    pub jobs: jobs::Jobs,
    question: RefCell<Option<question::Asked>>,
    pub input: Cell<Input>,
    /// Set by a click on the map, until the panel has shown what that picked.
    pub was_map_pressed: Cell<bool>,
    app: OnceCell<AppHandle<app::App>>,
    next_frame: RefCell<Option<AnimationFrame>>,
    last_frame_time: Cell<Option<f64>>,
    frames: Cell<u32>,
    dark: Option<MediaQueryList>,
}

thread_local! {
    static SHELL: OnceCell<&'static Shell> = const { OnceCell::new() };
}

pub fn shell() -> &'static Shell {
    SHELL.with(|shell| *shell.get().expect("the shell starts before anything that uses it"))
}

/// Milliseconds since some moment.
#[cfg(target_arch = "wasm32")]
pub fn now() -> f64 {
    // By its global name, which the page and the worker share.
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        fn performance_now() -> f64;
    }
    performance_now()
}

/// The same, for the models' tests.
#[cfg(not(target_arch = "wasm32"))]
pub fn now() -> f64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() * 1e3
}

/// A browser's clock moves in steps of up to a millisecond, so timings take batches of several.
pub const CLOCK: vereda_lab::Clock = vereda_lab::Clock { now, batch: 3.0 };

/// An error as a message for the user.
pub fn message(error: impl std::fmt::Display) -> String {
    error.to_string()
}

/// A seed short enough to read out.
pub fn random_seed() -> u32 {
    getrandom::u32().unwrap_or_default() % 100_000
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

fn matches_media(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

/// Runs a mode whose program holds all of its code.
pub fn start<M: Mode>() {
    start_with::<M>(Code::Linked(Work::of::<M>()));
}

pub fn start_with<M: Mode>(code: Code) {
    panic::install();
    let shell: &'static Shell = Box::leak(Box::new(Shell {
        page: Store::<M>::page(),
        code: Cell::new(code),
        is_entered: Cell::default(),
        question: RefCell::default(),
        address: Address::default(),
        notices: notices::Notices::default(),
        menus: menu::Menus::default(),
        jobs: jobs::Jobs::default(),
        input: Cell::new(if matches_media("(pointer: coarse)") {
            Input::Touch
        } else {
            Input::Mouse
        }),
        was_map_pressed: Cell::default(),
        app: OnceCell::new(),
        next_frame: RefCell::default(),
        last_frame_time: Cell::default(),
        frames: Cell::default(),
        dark: media("(prefers-color-scheme: dark)"),
    }));
    SHELL.with(|slot| slot.set(shell).ok());
    if let Some(dark) = &shell.dark {
        EventListener::new(dark, "change", |_| shell.changed()).forget();
    }
    // Zooming the page changes the canvases' density, though perhaps not their size.
    listen("resize", |_| shell.changed());
    shell.menus.listen();
    keys::listen();
    files::listen();
    address::listen();
    modes::listen();
    if let Ok(root) = document().create_element("div") {
        root.set_class_name("app");
        body().append_child(&root).ok();
        shell.app.get_or_init(|| yew::Renderer::with_root(root).render());
    }
}

/// Listens to the window for as long as the page lives, whenever it is this mode's.
fn listen(name: &'static str, hear: impl Fn(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    let listener = move |event: &Event| {
        if shell().is_entered.get() {
            hear(event);
        }
    };
    EventListener::new_with_options(&window(), name, options, listener).forget();
}

impl Shell {
    pub fn palette(&self) -> &'static Palette {
        let is_dark = self.dark.as_ref().is_some_and(MediaQueryList::matches);
        if is_dark { &Palette::DARK } else { &Palette::LIGHT }
    }

    /// Counts the frames, so that a canvas is painted once a frame however often Yew renders.
    pub fn frames(&self) -> u32 {
        self.frames.get()
    }

    pub fn alert(&'static self, message: &str) {
        self.notices.alert(message);
        self.changed();
    }

    /// Shows a change: in the controls at once, and on the canvases in the next frame.
    pub fn changed(&'static self) {
        self.request_frame();
        self.render();
    }

    fn render(&'static self) {
        self.address.follow();
        if let Some(app) = self.app.get() {
            app.send_message(app::Message::Changed);
        }
    }

    fn request_frame(&'static self) {
        let mut next = self.next_frame.borrow_mut();
        next.get_or_insert_with(|| request_animation_frame(|time| self.frame(time)));
    }

    /// Asks for another frame only while something moves, so an idle page draws none.
    fn frame(&'static self, time: f64) {
        self.next_frame.take();
        if !self.is_entered.get() {
            return self.last_frame_time.set(None);
        }
        let seconds = self.last_frame_time.take().map_or(0.0, |last| (time - last) / 1000.0);
        self.page.tick(seconds.min(LONGEST_FRAME));
        if self.page.is_moving() {
            self.last_frame_time.set(Some(time));
            self.request_frame();
        }
        self.frames.set(self.frames.get().wrapping_add(1));
        self.render();
    }
}
