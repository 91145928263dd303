//! Form controls whose DOM state follows the model.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SelectProperties {
    pub label: AttrValue,
    pub options: Vec<AttrValue>,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn Select(properties: &SelectProperties) -> Html {
    let element = use_node_ref();
    let (shown, chosen) = (element.clone(), properties.chosen as i32);
    // After every render, since the model may have refused what the user chose.
    use_effect(move || {
        if let Some(select) = shown.cast::<HtmlSelectElement>()
            && select.selected_index() != chosen
        {
            select.set_selected_index(chosen);
        }
    });
    let onchange = properties.on_choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <select ref={element} aria-label={&properties.label} {onchange}>
            { for properties.options.iter().map(|title| html!(<option>{ title }</option>)) }
        </select>
    }
}

#[derive(PartialEq, Properties)]
pub struct SliderProperties {
    pub label: AttrValue,
    pub value: u32,
    pub max: u32,
    /// The value in words.
    pub text: AttrValue,
    pub on_input: Callback<u32>,
}

#[component]
pub fn Slider(properties: &SliderProperties) -> Html {
    let &SliderProperties { value, max, .. } = properties;
    let element = use_node_ref();
    let shown = element.clone();
    // Set after `max`, which would otherwise clip it.
    use_effect(move || {
        if let Some(input) = shown.cast::<HtmlInputElement>() {
            input.set_value_as_number(value.into());
        }
    });
    let oninput = properties.on_input.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u32
    });
    let share = u64::from(value) * 1000 / u64::from(max.max(1));
    html! {
        <input ref={element} type="range" min="0" max={max.to_string()} aria-label={&properties.label}
            aria-valuetext={&properties.text} style={format!("--share:{share}")} {oninput} />
    }
}

#[derive(PartialEq, Properties)]
pub struct NumberProperties {
    pub label: &'static str,
    /// None leaves the field blank.
    pub value: Option<f64>,
    #[prop_or_default]
    pub placeholder: Option<&'static str>,
    #[prop_or("1")]
    pub step: &'static str,
    /// Gets NaN for what is no number. A field in a form may leave its value to the form instead.
    #[prop_or_default]
    pub on_change: Callback<f64>,
}

/// Keeps what is being typed through renders, until the model's value changes.
#[component]
pub fn NumberField(properties: &NumberProperties) -> Html {
    let &NumberProperties { label, value, placeholder, step, .. } = properties;
    let element = use_node_ref();
    let shown = element.clone();
    use_effect_with(value, move |value| {
        if let Some(input) = shown.cast::<HtmlInputElement>() {
            input.set_value_as_number(value.unwrap_or(f64::NAN));
        }
    });
    let onchange = properties
        .on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value_as_number());
    html! {
        <label class="field">
            <span>{ label }</span>
            <input ref={element} type="number" name={label} {placeholder} {step} {onchange} />
        </label>
    }
}
