//! A small chart of counts over a timeline.

use std::fmt::Write;

use yew::prelude::*;

pub struct Series {
    pub name: &'static str,
    /// One for each step so far.
    pub values: Vec<u32>,
}

/// The first series is dashed and the second solid. The axes run from 0.
pub fn line_chart(label: &'static str, series: &[Series; 2], length: u32) -> Html {
    let highest = series
        .iter()
        .flat_map(|series| &series.values)
        .fold(1, |highest, &value| value.max(highest));
    let line = |series: &Series| {
        let mut path = String::new();
        for (step, value) in series.values.iter().enumerate() {
            let _ = write!(path, "{}{step} {}", if step == 0 { 'M' } else { 'L' }, highest - value);
        }
        html!(<path d={path} />)
    };
    let key = |series: &Series| html!(<span>{ format!("{} {}", series.name, series.values.last().unwrap_or(&0)) }</span>);
    html! {
        <figure class="chart">
            <figcaption>{ label }{ for series.iter().map(key) }</figcaption>
            <div data-top={highest.to_string()}>
                <svg viewBox={format!("0 0 {} {highest}", length.max(1))} preserveAspectRatio="none" aria-hidden="true">
                    { for series.iter().map(line) }
                </svg>
            </div>
        </figure>
    }
}
