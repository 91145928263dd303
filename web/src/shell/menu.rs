//! The one menu that can be open. A press outside it closes it, and does nothing else.

use std::cell::{Cell, RefCell};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::shell;
use crate::widgets::{Dialog, is_within};

/// The room that a panel keeps from the window's edge, and the most that it takes across.
const MARGIN: f64 = 8.0;
const WIDEST: f64 = 340.0;

#[derive(Clone)]
struct Open {
    label: AttrValue,
    button: HtmlElement,
    style: String,
    content: Callback<(), Html>,
}

#[derive(Default)]
pub struct Menus {
    open: RefCell<Option<Open>>,
    /// Set from a press that closed the menu until the click that ends it.
    is_swallowing: Cell<bool>,
}

/// A button that shows its label, and opens a menu. `content` is called for as long as the menu
/// is open, so it must read the model afresh. A press on a `.closes` in it closes it.
pub fn menu(label: &'static str, content: impl Fn() -> Html + 'static) -> Html {
    menu_with_face(label, "drops", html!({ label }), content)
}

pub fn menu_with_face(
    label: &'static str,
    class: &'static str,
    face: Html,
    content: impl Fn() -> Html + 'static,
) -> Html {
    let content = Callback::from(move |()| content());
    let onclick = move |event: MouseEvent| {
        if let Ok(Some(button)) = event.target_unchecked_into::<Element>().closest("button") {
            let (style, content) = (placement(&button), content.clone());
            shell().menus.open.replace(Some(Open {
                label: label.into(),
                button: button.unchecked_into(),
                style,
                content,
            }));
            shell().changed();
        }
    };
    html!(<button {class} aria-label={label} title={label} aria-haspopup="dialog" {onclick}>{ face }</button>)
}

/// Below the button or above it, whichever has more room, and toward the middle of the window.
fn placement(button: &Element) -> String {
    let bounds = button.get_bounding_client_rect();
    let extent = |side: Result<wasm_bindgen::JsValue, _>| side.ok()?.as_f64();
    let width = extent(window().inner_width()).unwrap_or_default();
    let height = extent(window().inner_height()).unwrap_or_default();
    let (side, inset) = if bounds.left() < width - bounds.right() {
        ("left", bounds.left())
    } else {
        ("right", width - bounds.right())
    };
    let (edge, drop) = if bounds.top() < height * 0.5 {
        ("top", bounds.bottom())
    } else {
        ("bottom", height - bounds.top())
    };
    let inset = inset.min(width - WIDEST - MARGIN).max(MARGIN) as i32;
    let room = (height - drop - 2.0 * MARGIN) as i32;
    format!("{side}:{inset}px;{edge}:{}px;max-height:{room}px", drop as i32 + 6)
}

impl Menus {
    pub fn is_open(&self) -> bool {
        self.open.borrow().is_some()
    }

    pub fn close(&self) {
        if let Some(Open { button, .. }) = self.open.take() {
            // This also makes a field give up what has been typed in it.
            button.focus().ok();
            shell().changed();
        }
    }

    /// The notices stand inside an open menu, which would otherwise cover them.
    pub(super) fn view(&'static self) -> Option<Html> {
        let Open { label, style, content, .. } = self.open.borrow().clone()?;
        let onclick = |event: MouseEvent| {
            if is_within(&event, ".closes") {
                self.close();
            }
        };
        Some(html! {
            <div {onclick}>
                <Dialog {label} class="menu" {style}>{ shell().notices.view() }{ content.emit(()) }</Dialog>
            </div>
        })
    }

    pub(super) fn listen(&'static self) {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let hear = move |event: &Event| {
            let kind = event.type_();
            if kind == "pointerdown" {
                let closes = self.is_open() && !is_within(event, ".menu, .notices");
                self.is_swallowing.set(closes);
                if closes {
                    self.close();
                }
            }
            if self.is_swallowing.get() && kind != "keydown" {
                event.stop_propagation();
                event.prevent_default();
            }
            if kind == "click" || kind == "keydown" {
                self.is_swallowing.set(false);
            }
        };
        for kind in [
            "pointerdown",
            "touchstart",
            "mousedown",
            "pointerup",
            "contextmenu",
            "click",
            "keydown",
        ] {
            EventListener::new_with_options(&window(), kind, options, hear).forget();
        }
        super::listen("focusin", |event| {
            if !is_within(event, ".menu, .notices") && self.open.take().is_some() {
                shell().changed();
            }
        });
    }
}
