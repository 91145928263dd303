//! The findings, tables and charts.

use vereda_lab::{Chart, Finding, Sample, Table, figure};
use vereda_picture::Palette;
use web_sys::Element;
use yew::prelude::*;

use super::view::Store;
use super::{Action, Lab, Subject};
use crate::shell::{files, menu_with_face, shell};
use crate::widgets::{button, table};

/// The most queries in the list that the keyboard reaches.
const MOST_LISTED: usize = 60;

pub fn view(lab: &Lab, store: Store) -> Html {
    let question = match lab.subject {
        Subject::Searches => "From what distance is one search faster than another?",
        Subject::Tournament => "Which enemy mind hurts the hero most?",
        Subject::Roles => "Which role beats which?",
    };
    let has_results = !lab.study().samples.is_empty();
    html! {
        <>
            <section class="card findings" aria-label="Findings">
                <h2>{ question }</h2>
                if has_results {
                    <ul>{ for lab.report.findings.iter().map(finding) }</ul>
                } else {
                    <p class="note">{ if lab.run().is_some() { "Starting." } else { "No results yet: press Run." } }</p>
                }
            </section>
            <div class="charts">{ for lab.report.charts.iter().enumerate().map(|(index, chart)| figure_of(lab, store, index, chart)) }</div>
            <div class="charts">{ for lab.report.tables.iter().map(|table| html!(<section class="card figures"><h2>{ &table.title }</h2>{ rows(table) }</section>)) }</div>
        </>
    }
}

fn finding(Finding { sentence, names, tests }: &Finding) -> Html {
    let row = |[name, result]: [String; 2]| html!(<><dt>{ name }</dt><dd>{ result }</dd></>);
    html! {
        <li>
            { sentence }
            if let Some(tests) = tests { <details><summary>{ "The tests" }</summary><dl>{ row(["Samples".to_owned(), names.join(" and ")]) }{ for tests.rows().into_iter().map(row) }</dl></details> }
        </li>
    }
}

fn rows(shown: &Table) -> Html {
    html!(<div class="scrolls" tabindex="0" role="group" aria-label={shown.title.clone()}>{ table(shown.title.clone(), &shown.columns, shown.cells()) }</div>)
}

fn explore(store: Store, sample: usize, algorithm: usize) {
    let link = {
        let lab = store.model();
        let (Some(searches), Some(Sample::Query(query))) =
            (lab.searches(), lab.study().samples.get(sample))
        else {
            return;
        };
        searches.link_to(query, algorithm)
    };
    if let Some(link) = link {
        shell().go_to(&link);
    }
}

fn figure_of(lab: &Lab, store: Store, index: usize, chart: &Chart) -> Html {
    let is_table = lab.tabled.contains(&index);
    let onclick = move |event: MouseEvent| {
        let dot = event.target_unchecked_into::<Element>();
        let index = |element: Element, name| element.get_attribute(name)?.parse().ok();
        let series = dot.parent_element().and_then(|group| index(group, "data-series"));
        if let Some((sample, series)) = index(dot, "data-sample").zip(series) {
            explore(store, sample, series);
        }
    };
    let save = move |()| {
        if let Some(chart) = store.model().report.charts.get(index) {
            files::save(&(chart.file_name() + ".svg"), &chart.svg(&Palette::LIGHT).into());
        }
    };
    let has_dots = chart.series.iter().any(|series| !series.dots.is_empty());
    html! {
        <section class="card" aria-label={chart.title}>
            if is_table {
                <div class="figures"><h2>{ chart.title }</h2>{ rows(&chart.table()) }</div>
            } else {
                <div class="plot" {onclick}>{ Html::from_html_unchecked(chart.svg(shell().palette()).into()) }</div>
            }
            <div class="row">
                <span class="note">{ if has_dots { "Means, 95% intervals; a dot opens its query" } else { "Means and 95% intervals" } }</span>
                if has_dots && index == 0 { { menu_with_face("Queries", "link", html!("Queries"), move || queries(store)) } }
                <button class="link" aria-pressed={is_table.to_string()} onclick={store.on(move |_| Action::ShowTable(index, !is_table))}>{ "Table" }</button>
                <button class="link" onclick={move |_| save(())}>{ "SVG" }</button>
            </div>
        </section>
    }
}

/// What the dots do, for the keyboard and for fingers.
fn queries(store: Store) -> Html {
    let lab = store.model();
    let samples = lab.study().samples.iter().enumerate();
    let mut queries: Vec<_> = samples
        .filter_map(
            |(index, sample)| {
                if let Sample::Query(query) = sample { Some((index, query)) } else { None }
            },
        )
        .collect();
    queries.sort_by(|one, other| other.1.distance().total_cmp(&one.1.distance()));
    let entry = |&(index, query): &(usize, &vereda_lab::Query)| {
        let [start, goal] = query.ends();
        button(
            format!("{} cells, {start} to {goal}", figure(query.distance())),
            (move |()| explore(store, index, 0)).into(),
        )
    };
    html!(<div class="choices closes">{ for queries.iter().step_by(queries.len() / MOST_LISTED + 1).map(entry) }</div>)
}
