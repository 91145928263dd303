//! What the app tells the user: an error, and what it has changed on their behalf.

use std::cell::RefCell;

use yew::prelude::*;

use super::shell;
use crate::widgets::{icon_button, icons};

#[derive(Default)]
pub struct Notices {
    error: RefCell<Option<String>>,
    news: RefCell<Option<String>>,
}

/// With a capital and a full stop. A file's name keeps its case.
pub(super) fn sentence(message: &str) -> String {
    let mut letters = message.trim_end_matches('.').chars();
    let is_named = message.split([':', ',', ' ']).next().is_some_and(|name| name.contains('.'));
    let first =
        letters.next().map(|first| if is_named { first } else { first.to_ascii_uppercase() });
    first.into_iter().chain(letters).chain(['.']).collect()
}

impl Notices {
    pub(super) fn alert(&self, message: &str) {
        self.error.replace(Some(sentence(message)));
    }

    /// Adds to any news that is showing.
    pub fn say(&self, message: &str) {
        let earlier = self.news.take().map_or_default(|news| news + " ");
        self.news.replace(Some(earlier + &sentence(message)));
    }

    pub fn has_error(&self) -> bool {
        self.error.borrow().is_some()
    }

    pub fn clear(&self) {
        self.error.take();
        self.news.take();
    }

    pub(super) fn news(&self) -> String {
        self.news.borrow().clone().unwrap_or_default()
    }

    pub(super) fn view(&self) -> Html {
        let notice = |class, role: Option<&'static str>, text: &String| {
            let dismiss = |()| {
                shell().notices.clear();
                shell().changed();
            };
            html! {
                <div class={classes!("notice", class)}>
                    <p {role}>{ text }</p>
                    { icon_button("Dismiss", icons::CLOSE, true, dismiss.into()) }
                </div>
            }
        };
        html! {
            <>
                { self.error.borrow().as_ref().map(|text| notice("error", Some("alert"), text)) }
                { self.news.borrow().as_ref().map(|text| notice("news", None, text)) }
            </>
        }
    }
}
