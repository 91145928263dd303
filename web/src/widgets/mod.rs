//! Controls that know no mode.

mod chart;
mod dialog;
mod fields;
mod form;
pub mod icons;

use vereda::Choice;
use yew::prelude::*;

pub use chart::{Series, line_chart};
pub use dialog::Dialog;
pub use fields::{NumberField, Select, Slider, TextField};
pub use form::{Form, form};

use crate::stage::CameraMove;

/// Whether an event happened on or inside an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target_dyn_into::<web_sys::Element>();
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

pub fn note(text: impl Into<AttrValue>) -> Html {
    html!(<p class="note">{ text.into() }</p>)
}

pub fn button(label: impl Into<AttrValue>, on_press: Callback<()>) -> Html {
    html!(<button type="button" onclick={move |_| on_press.emit(())}>{ label.into() }</button>)
}

pub fn icon_button(
    label: &'static str,
    icon: icons::Icon,
    is_enabled: bool,
    on_press: Callback<()>,
) -> Html {
    html! {
        <button class="icon" aria-label={label} title={label} disabled={!is_enabled} onclick={move |_| on_press.emit(())}>
            { icon.view() }
        </button>
    }
}

/// A button of the rail. One that picks a tool says whether that is the one in hand.
pub fn tool_button(
    label: &'static str,
    face: Html,
    is_picked: Option<bool>,
    on_press: Callback<()>,
) -> Html {
    let pressed = is_picked.map(|is_picked| is_picked.to_string());
    html!(<button class="tool" aria-pressed={pressed} onclick={move |_| on_press.emit(())}>{ face }{ label }</button>)
}

pub fn checkbox(label: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    html! {
        <label class="checkbox"><input type="checkbox" {checked} onchange={move |_| on_change.emit(!checked)} />{ label }</label>
    }
}

/// A select over every value of a named setting.
pub fn choose<T: Choice>(label: impl Into<AttrValue>, value: T, on_choose: Callback<T>) -> Html {
    select(
        label.into(),
        T::all().map(|value| value.title().into()).collect(),
        T::all().position(|other| other == value).unwrap_or_default(),
        Callback::from(move |index| T::all().nth(index).map_or((), |value| on_choose.emit(value))),
    )
}

/// Radio buttons in a row, for a setting with few values.
pub fn segments<T: Choice>(label: &'static str, value: T, on_choose: &Callback<T>) -> Html {
    let segment =
        |other: T| segment(label, other.title(), other == value, on_choose.reform(move |_| other));
    html!(<div class="segments" role="radiogroup" aria-label={label}>{ for T::all().map(segment) }</div>)
}

fn segment(
    name: &'static str,
    title: &'static str,
    checked: bool,
    onchange: Callback<Event>,
) -> Html {
    html!(<label><input type="radio" {name} {checked} {onchange} />{ title }</label>)
}

pub fn select(
    label: AttrValue,
    options: Vec<AttrValue>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    html!(<Select {label} {options} {chosen} {on_choose} />)
}

/// A control with its name beside it. The control carries the name for screen readers itself.
pub fn labelled(name: &str, control: Html) -> Html {
    html!(<div class="field"><span aria-hidden="true">{ name }</span>{ control }</div>)
}

pub fn section(title: impl Into<AttrValue>, content: Html) -> Html {
    html!(<section><h2>{ title.into() }</h2>{ content }</section>)
}

/// The first cell of each row heads it, and the others are aligned as numbers.
pub fn table(
    label: impl Into<AttrValue>,
    headings: &[impl AsRef<str>],
    rows: Vec<Vec<String>>,
) -> Html {
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        html!(<tr><th scope="row">{ cells.next() }</th>{ for cells.map(|cell| html!(<td>{ cell }</td>)) }</tr>)
    };
    html! {
        <table aria-label={label.into()}>
            <thead><tr>{ for headings.iter().map(|heading| html!(<th scope="col">{ heading.as_ref() }</th>)) }</tr></thead>
            <tbody>{ for rows.into_iter().map(row) }</tbody>
        </table>
    }
}

/// Stand for the brackets of a user's own text. They are Unicode's noncharacters, meant for such use.
const BRACKETS: [&str; 2] = ["\u{FDD0}", "\u{FDD1}"];

/// A user's text, as part of a sentence for [`stressed`].
pub fn literal(text: &str) -> String {
    text.replace('[', BRACKETS[0]).replace(']', BRACKETS[1])
}

/// The words of a sentence for [`stressed`], with no stress.
pub fn unstressed(text: &str) -> String {
    text.replace(['[', ']'], "").replace(BRACKETS[0], "[").replace(BRACKETS[1], "]")
}

/// Text in which `[` and `]` enclose what is stressed.
pub fn stressed(text: &str) -> Html {
    let part = |(index, part): (usize, &str)| {
        let part = unstressed(part);
        if index % 2 == 1 {
            html!(<strong class={(part.len() < 16).then_some("unbroken")}>{ &part }</strong>)
        } else {
            html!({ part })
        }
    };
    text.split(['[', ']']).enumerate().map(part).collect()
}

/// One entry of a legend. `shape` is a class of `.swatch`, and `paint` a CSS background.
pub fn legend_entry(shape: &'static str, paint: &dyn std::fmt::Display, meaning: &str) -> Html {
    html!(<li>{ swatch(shape, paint) }{ meaning }</li>)
}

pub fn swatch(shape: &'static str, paint: &dyn std::fmt::Display) -> Html {
    html!(<span class={classes!("swatch", shape)} style={format!("--paint:{paint}")} />)
}

pub fn camera_buttons(on_move: &Callback<CameraMove>) -> Html {
    let button =
        |label, icon, command| icon_button(label, icon, true, on_move.reform(move |()| command));
    html! {
        <div class="camera">
            { button("Zoom out", icons::MINUS, CameraMove::Out) }
            { button("Zoom in", icons::PLUS, CameraMove::In) }
            { button("Fit to view", icons::FIT, CameraMove::Fit) }
        </div>
    }
}

/// With commas between the thousands.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Such as "1 cell" or "2,048 cells".
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}
