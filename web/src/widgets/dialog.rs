use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DialogProperties {
    pub label: AttrValue,
    pub class: &'static str,
    #[prop_or_default]
    pub style: Option<AttrValue>,
    pub children: Html,
}

/// Takes the focus when it appears, and gives it back when it goes.
#[component]
pub fn Dialog(DialogProperties { label, class, style, children }: &DialogProperties) -> Html {
    let element = use_node_ref();
    let shown = element.clone();
    use_effect_with((), move |()| {
        let earlier = document().active_element();
        let dialog = shown.cast::<HtmlElement>();
        dialog.as_ref().map(HtmlElement::focus);
        move || {
            let focused = document().active_element();
            let has_focus = |dialog: &HtmlElement| dialog.contains(focused.as_deref());
            if focused == document().body().map(Into::into)
                || dialog.as_ref().is_some_and(has_focus)
            {
                earlier.map(|earlier| earlier.unchecked_into::<HtmlElement>().focus());
            }
        }
    });
    html!(<div ref={element} role="dialog" aria-label={label} class={*class} {style} tabindex="-1">{ children }</div>)
}
