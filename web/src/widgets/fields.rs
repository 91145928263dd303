//! Form controls whose DOM state follows the model.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::shell::shell;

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
    /// Whether it takes fractions and negative numbers.
    #[prop_or_default]
    pub is_decimal: bool,
    /// Gets each number that the field takes. A field in a form leaves its value to the form instead.
    #[prop_or_default]
    pub on_change: Option<Callback<f64>>,
    /// For a field that may be left blank.
    #[prop_or_default]
    pub on_clear: Option<Callback<()>>,
}

/// Keeps what is being typed through renders. A number that is refused gives way to the one in use.
#[component]
pub fn NumberField(properties: &NumberProperties) -> Html {
    let &NumberProperties { label, value, placeholder, is_decimal, .. } = properties;
    let element = use_node_ref();
    let shown = element.clone();
    use_effect_with(value, move |value| {
        if let Some(input) = shown.cast::<HtmlInputElement>() {
            input.set_value_as_number(value.unwrap_or(f64::NAN));
            input.set_default_value(&input.value());
        }
    });
    let onchange = properties.on_change.clone().map(|on_change| {
        let on_clear = properties.on_clear.clone();
        Callback::from(move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let typed = input.value_as_number();
            let is_blank = input.value().is_empty() && input.check_validity();
            input.set_value(&input.default_value());
            if let Some(on_clear) = on_clear.as_ref().filter(|_| is_blank) {
                return on_clear.emit(());
            }
            let is_whole = typed.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(&typed);
            match is_decimal {
                true if !typed.is_finite() => shell().alert(&format!("{label} must be a number")),
                false if !is_whole => shell().alert(&super::form::refusal(label)),
                _ => on_change.emit(typed),
            }
        })
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            <input ref={element} type="number" name={label} {placeholder} step={if is_decimal { "any" } else { "1" }} {onchange} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextProperties {
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    pub on_change: Callback<String>,
}

/// Keeps what is being typed through renders. A text that is refused gives way to the one in use.
#[component]
pub fn TextField(TextProperties { label, value, placeholder, on_change }: &TextProperties) -> Html {
    let element = use_node_ref();
    let shown = element.clone();
    use_effect_with(value.clone(), move |value| {
        if let Some(input) = shown.cast::<HtmlInputElement>() {
            input.set_value(value);
        }
    });
    let in_use = value.clone();
    let onchange = on_change.reform(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let typed = input.value();
        input.set_value(&in_use);
        typed
    });
    html!(<input ref={element} type="text" aria-label={label} {placeholder} autocomplete="off" {onchange} />)
}
