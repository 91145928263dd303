//! One table of keys for each mode serves both the keyboard and the list that `?` opens.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};
use yew::{Html, html};

use super::shell;
use crate::widgets::is_within;

const TEXT_FIELDS: &str = "input[type=text], input[type=number], textarea";
/// The action says whether it is Undo.
const UNDO_KEYS: &[Binding<bool>] = &[
    Binding::new(&["Ctrl+Z"], "Undo", |_| true),
    Binding::new(&["Ctrl+Y", "Ctrl+Shift+Z"], "Redo", |_| false),
];

thread_local! {
    /// The control that has the focus only because it was clicked. The keys are not its own.
    static CLICKED: RefCell<Option<Element>> = const { RefCell::new(None) };
}

/// What the user last used, so that hints can name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Mouse,
    Touch,
    Keyboard,
}

pub struct Binding<A> {
    /// Such as `Space`, `Q`, `Ctrl+Z` or `Shift+←`.
    pub keys: &'static [&'static str],
    pub does: &'static str,
    /// Whether it needs the focus to be on a stage.
    pub on_stage: bool,
    /// Given the index of the key that was pressed.
    pub action: fn(usize) -> A,
}

impl<A> Binding<A> {
    pub const fn new(keys: &'static [&str], does: &'static str, action: fn(usize) -> A) -> Self {
        Self { keys, does, on_stage: false, action }
    }

    /// What the list of keys says of it.
    pub fn row(&self) -> (&'static [&'static str], &'static str) {
        (self.keys, self.does)
    }

    pub const fn on_stage(self) -> Self {
        Self { on_stage: true, ..self }
    }
}

pub struct Press {
    chord: String,
    on_stage: bool,
}

impl Press {
    /// `None` for a key that belongs to the browser or to the control in focus.
    fn of(event: &KeyboardEvent, was_clicked: bool) -> Option<Self> {
        let key = event.key();
        let name = match &*key {
            " " => "Space",
            "ArrowLeft" => "←",
            "ArrowRight" => "→",
            "ArrowUp" => "↑",
            "ArrowDown" => "↓",
            "=" => "+",
            "-" => "−",
            other if other.len() == 1 => &other.to_ascii_uppercase(),
            other => other,
        };
        let has_control = event.ctrl_key() || event.meta_key();
        let is_in = |selector| is_within(event, selector);
        let owners = match name {
            "←" | "→" | "↑" | "↓" | "Home" | "End" => "input, select, .scrolls",
            "Space" | "Enter" => {
                "input:not([type=range], [type=radio]), select, button, a, summary"
            }
            _ if has_control => TEXT_FIELDS,
            _ => "select",
        };
        if event.alt_key()
            || (name != "Escape" && (is_in(TEXT_FIELDS) || (is_in(owners) && !was_clicked)))
        {
            return None;
        }
        // Shift is part of how a symbol is typed, and only a modifier of other keys.
        let is_symbol = key.len() == 1 && !key.starts_with(|key: char| key.is_ascii_alphabetic());
        let control = if has_control { "Ctrl+" } else { "" };
        let shift = if event.shift_key() && !is_symbol { "Shift+" } else { "" };
        Some(Self { chord: format!("{control}{shift}{name}"), on_stage: is_in("canvas") })
    }

    /// A binding for the stage wins over a general one.
    pub fn action<A>(&self, bindings: &[Binding<A>]) -> Option<A> {
        let among = |on_stage: bool| {
            bindings.iter().filter(|binding| binding.on_stage == on_stage).find_map(|binding| {
                binding.keys.iter().position(|key| *key == self.chord).map(binding.action)
            })
        };
        self.on_stage.then(|| among(true)).flatten().or_else(|| among(false))
    }
}

pub fn listen() {
    super::listen("pointerdown", |event| {
        let is_mouse = event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse";
        shell().input.set(if is_mouse { Input::Mouse } else { Input::Touch });
    });
    super::listen("click", |event| {
        // Afterwards, since a label or a closing menu moves the focus once the click is done.
        if event.unchecked_ref::<MouseEvent>().detail() > 0 {
            Timeout::new(0, || CLICKED.set(document().active_element())).forget();
        }
    });
    super::listen("keydown", |event| {
        if let Some(event) = event.dyn_ref() {
            key_down(event);
        }
    });
}

fn key_down(event: &KeyboardEvent) {
    let shell = shell();
    shell.input.set(Input::Keyboard);
    if event.key() == "Tab" {
        CLICKED.take();
    }
    let clicked = CLICKED
        .with_borrow(Clone::clone)
        .filter(|clicked| Some(clicked.clone().into()) == event.target());
    let was_clicked = clicked.is_some()
        && is_within(event, "button, a, select, summary, input")
        && !is_within(event, "[role=dialog]");
    let Some(press) = Press::of(event, was_clicked) else { return };
    let is_used = if let Some(is_undo) = press.action(UNDO_KEYS) {
        shell.page.undo_or_redo(is_undo);
        true
    } else if shell.menus.is_open() {
        if press.chord == "Escape" || press.chord == "?" {
            shell.menus.close();
        }
        false
    } else if press.chord == "?" {
        if let Ok(Some(button)) = document().query_selector(".keys-button") {
            button.unchecked_into::<HtmlElement>().click();
        }
        true
    } else {
        if press.chord == "Escape" {
            super::question::close();
            shell.notices.clear();
            shell.changed();
        }
        shell.page.press(&press)
    };
    let is_typed = !press.chord.starts_with("Ctrl")
        && (event.key().len() == 1 || event.key().starts_with("Arrow") || press.chord == "Enter");
    if is_used || (was_clicked && is_typed) {
        event.prevent_default();
    }
    // Firefox presses a button as Space comes up, whatever became of it going down.
    if let Some(clicked) = clicked.filter(|_| was_clicked && is_typed && !shell.menus.is_open()) {
        clicked.unchecked_into::<HtmlElement>().blur().ok();
    }
}

pub fn help() -> Html {
    let row = |(keys, does): (&[&'static str], &'static str)| {
        html! { <tr><td>{ for keys.iter().map(|key| html!(<kbd>{ *key }</kbd>)) }</td><td>{ does }</td></tr> }
    };
    let rows = shell()
        .page
        .keys()
        .into_iter()
        .chain(UNDO_KEYS.iter().map(Binding::row))
        .chain([(&["?"][..], "Show this list")]);
    html! { <table class="keys" aria-label="Keys" tabindex="0">{ for rows.map(row) }</table> }
}
