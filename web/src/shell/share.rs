//! What the Share button opens.

use gloo_utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{files, shell};
use crate::widgets::{button, grouped};

/// Chat apps may cut a longer link.
const SAFE_LENGTH: usize = 2000;
/// A longer link is offered only as a file: no one could send it any other way.
const COPIED_LENGTH: usize = 1_000_000;

fn whole_link(fragment: &str) -> String {
    let location = window().location();
    let parts = [location.origin(), location.pathname(), location.search()];
    parts.into_iter().flatten().chain([fragment.to_owned()]).collect()
}

/// Returns whether the clipboard took it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // A page served over plain HTTP has no clipboard.
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

#[derive(PartialEq, Properties)]
pub struct ShareProperties {
    /// The link is read again in each frame.
    pub frame: u32,
}

#[component]
pub fn Share(_: &ShareProperties) -> Html {
    // The address lags while a mode plays, and the link that is copied on opening must not.
    use_memo((), |()| shell().address.flush());
    let link = AttrValue::from(whole_link(&shell().address.link()));
    let copied = use_state(|| None);
    let is_sendable = link.len() <= COPIED_LENGTH;
    let (text, set_copied) = (link.clone(), copied.setter());
    let copy_link = Callback::from(move |()| {
        let (text, set_copied) = (text.clone(), set_copied.clone());
        spawn_local(
            async move { set_copied.set((is_sendable && copy(&text).await).then_some(text)) },
        );
    });
    let is_copied = copied.as_ref() == Some(&link);
    let on_opening = copy_link.clone();
    use_effect_with((), move |()| on_opening.emit(()));
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let text = link.clone();
    let save = move |()| files::save("vereda-link.txt", &format!("{text}\n").into());
    html! {
        <div class="form share">
            if is_sendable {
                <p role="status">
                    <strong>{ if is_copied { "Link copied." } else { "Copy this link." } }</strong>
                    { " It opens this very scene and step. No server sees what is in it." }
                </p>
                <input type="text" readonly=true aria-label="Link" value={&link} onfocus={select} />
                if copied.is_some() && !is_copied { { button("Copy again", copy_link) } }
            }
            if link.len() > SAFE_LENGTH {
                <p class="note">{ format!(
                    "The link is {} characters long, and chat apps may cut it. A file arrives whole, and opens when dropped on Vereda.",
                    grouped(link.len() as u64),
                ) }</p>
                { button("Save as a file", save.into()) }
            }
        </div>
    }
}
