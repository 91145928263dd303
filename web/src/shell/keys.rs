//! One table of keys for each mode serves both the keyboard and the list that `?` opens.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};
use yew::{Html, html};

use super::shell;

pub const HELP_BUTTON: &str = "keys";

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
    fn of(event: &KeyboardEvent) -> Option<Self> {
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
        let target = event.target()?.dyn_into::<Element>().ok()?;
        let is_in = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
        let owners = match name {
            "←" | "→" | "↑" | "↓" | "Home" | "End" => "input, select, [popover], .scrolls",
            "Space" | "Enter" => {
                "input:not([type=range], [type=radio]), select, button, a, summary"
            }
            _ if has_control => "input[type=text], input[type=number]",
            _ => "input[type=text], input[type=number], select",
        };
        if event.alt_key() || is_in(owners) || is_in("textarea") {
            return None;
        }
        // Shift is part of how a symbol is typed, and only a modifier of other keys.
        let is_symbol = key.len() == 1 && !key.starts_with(|key: char| key.is_ascii_alphabetic());
        let control = if has_control { "Ctrl+" } else { "" };
        let shift = if event.shift_key() && !is_symbol { "Shift+" } else { "" };
        Some(Self { chord: format!("{control}{shift}{name}"), on_stage: is_in(".stage") })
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

fn is_menu_open() -> bool {
    document().query_selector(":popover-open").is_ok_and(|menu| menu.is_some())
}

pub fn listen() {
    super::listen("keydown", |event| {
        let Some(press) = event.dyn_ref().and_then(Press::of) else { return };
        if press.chord == "Escape" {
            shell().question.take();
            shell().dismiss_alert();
            shell().changed();
        }
        if press.chord == "?" {
            if let Some(button) = document().get_element_by_id(HELP_BUTTON) {
                button.unchecked_into::<HtmlElement>().click();
            }
        } else if !(press.chord == "Escape" && is_menu_open()) && shell().page.press(&press) {
            event.prevent_default();
        }
    });
}

pub fn help() -> Html {
    let row = |(keys, does): (&[&'static str], &'static str)| {
        html! { <tr><td>{ for keys.iter().map(|key| html!(<kbd>{ *key }</kbd>)) }</td><td>{ does }</td></tr> }
    };
    let rows = shell().page.keys().into_iter().chain([(&["?"][..], "Show this list")]);
    html! { <table class="keys" aria-label="Keys" tabindex="0">{ for rows.map(row) }</table> }
}
