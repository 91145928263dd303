//! A form whose fields are read only when it is submitted.

use web_sys::{FormData, HtmlFormElement};
use yew::prelude::*;

use crate::shell::shell;

pub struct Form {
    data: FormData,
    /// The value of the button that submitted it.
    pub choice: String,
}

impl Form {
    /// The number in the field with this label, unless it is blank.
    pub fn optional_whole(&self, label: &str) -> Result<Option<u32>, String> {
        let text = self.data.get(label).as_string().filter(|text| !text.is_empty());
        text.map(|text| text.parse().map_err(|_| refusal(label))).transpose()
    }

    pub fn whole(&self, label: &str) -> Result<u32, String> {
        self.optional_whole(label)?.ok_or_else(|| refusal(label))
    }
}

pub(super) fn refusal(label: &str) -> String {
    format!("{label} must be a whole number, not negative and under four billion")
}

/// Success closes the menu that the form is in, and an error becomes an alert and puts the fields back.
pub fn form(fields: Html, submit: impl Fn(&Form) -> Result<(), String> + 'static) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let element: HtmlFormElement = event.target_unchecked_into();
        let Ok(data) = FormData::new_with_form(&element) else { return };
        let choice = event.submitter().and_then(|button| button.get_attribute("value"));
        match submit(&Form { data, choice: choice.unwrap_or_default() }) {
            Ok(()) => shell().menus.close(),
            Err(message) => {
                element.reset();
                shell().alert(&message);
            }
        }
    };
    html!(<form class="form" novalidate=true {onsubmit}>{ fields }</form>)
}
