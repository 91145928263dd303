//! A button that opens a panel. The browser's popover closes it on Escape or a press outside.

use std::sync::atomic::{AtomicU32, Ordering};

use gloo_utils::window;
use web_sys::Element;
use yew::prelude::*;

/// The room that a panel keeps from the window's edge, and the most that it takes across.
const MARGIN: f64 = 8.0;
const WIDEST: f64 = 340.0;

#[derive(PartialEq, Properties)]
pub struct MenuProperties {
    pub label: AttrValue,
    #[prop_or_default]
    pub id: Option<&'static str>,
    #[prop_or("drops")]
    pub class: &'static str,
    /// What the button shows, if not its label.
    #[prop_or_default]
    pub face: Option<Html>,
    /// Makes the panel, only while it is open. A press on a `.closes` in it closes it.
    pub content: Callback<(), Html>,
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
    let (edge, drop) = if bounds.top() < height * 0.6 {
        ("top", bounds.bottom())
    } else {
        ("bottom", height - bounds.top())
    };
    let inset = inset.min(width - WIDEST - MARGIN).max(MARGIN) as i32;
    let room = (height - drop - 2.0 * MARGIN) as i32;
    format!("{side}:{inset}px;{edge}:{}px;max-height:{room}px", drop as i32 + 6)
}

fn fresh_id() -> AttrValue {
    static MADE: AtomicU32 = AtomicU32::new(0);
    format!("menu-{}", MADE.fetch_add(1, Ordering::Relaxed)).into()
}

#[component]
pub fn Menu(properties: &MenuProperties) -> Html {
    let button = use_node_ref();
    let panel_id = use_memo((), |()| fresh_id());
    let style = use_state(|| None);
    let (opener, set_style) = (button.clone(), style.setter());
    let ontoggle = move |event: Event| {
        let is_open = event.target_unchecked_into::<Element>().matches(":popover-open") == Ok(true);
        set_style.set(opener.cast().filter(|_| is_open).map(|button| placement(&button)));
    };
    let onclick = |event: MouseEvent| {
        if let Ok(Some(item)) = event.target_unchecked_into::<Element>().closest(".closes") {
            super::form::close_menu(&item);
        }
    };
    html! {
        <>
            <button ref={button} id={properties.id} class={properties.class} popovertarget={&*panel_id}
                aria-label={&properties.label} title={properties.face.as_ref().map(|_| properties.label.clone())}>
                { properties.face.clone().unwrap_or_else(|| html!({ &properties.label })) }
            </button>
            <div id={&*panel_id} popover="auto" style={(*style).clone()} {ontoggle} {onclick}>
                if style.is_some() { { properties.content.emit(()) } }
            </div>
        </>
    }
}
