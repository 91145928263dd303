//! The answer key as far as the step shown, and the buttons that copy all of it.

use vereda::Choice;
use vereda_formats::GraphScene;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::super::Explore;
use super::super::answer_key::{Notation, Row};
use super::Store;
use crate::explore::World;
use crate::shell::{copy, files, shell};

/// The latest rows that are shown: at rest, and while the steps race.
const ROWS: [u32; 2] = [60, 1];
const MOST_LISTED: usize = 12;

pub fn view(explore: &Explore, store: Store) -> Html {
    let last = explore.position().step.min(explore.trace().steps());
    let row = |step: u32| {
        let Row { cells, mut frontier } = explore.key_row(step, MOST_LISTED);
        // The frontier's order is the answer to the prediction.
        if step == last && GraphScene::is_predicting(explore) {
            frontier = vec!["?".to_owned()];
        }
        html! {
            <tr aria-current={(step == last).then_some("step")}>
                <th scope="row">{ &cells[0] }</th>
                { for cells[1..].iter().map(|cell| html!(<td>{ cell }</td>)) }
                <td>{ for frontier.into_iter().map(|node| html!(<><span>{ node }</span>{ " " }</>)) }</td>
            </tr>
        }
    };
    let copier = |notation: Notation| {
        let onclick = move |_| copy_key(store, notation);
        html!(<button class="link" aria-label={format!("Copy as {}", notation.title())} disabled={explore.trace().steps() == 0} {onclick}>{ notation.title() }</button>)
    };
    html! {
        <div class="card answer-key">
            <div class="bar">
                <strong>{ "Answer key" }</strong><span class="summary">{ "Copy as" }</span>{ for Notation::all().map(copier) }
            </div>
            <div class="scrolls" tabindex="0" role="group" aria-label="Steps so far">
                <table aria-label="Answer key">
                    <thead><tr>{ for explore.key_headings().into_iter().map(|heading| html!(<th scope="col">{ heading }</th>)) }</tr></thead>
                    <tbody>{ for (last.saturating_sub(ROWS[usize::from(super::is_racing(explore))]) + 1..=last).map(row) }</tbody>
                </table>
            </div>
        </div>
    }
}

/// Where the page may not use the clipboard, the key is saved as a file.
fn copy_key(store: Store, notation: Notation) {
    let (text, omission) = store.model().answer_key(notation);
    spawn_local(async move {
        let deed = if copy(&text).await {
            "copied"
        } else {
            files::save(
                ["answer-key.md", "answer-key.csv", "answer-key.tex"][notation as usize],
                &text.into(),
            );
            "saved, since this page may not use the clipboard,"
        };
        shell().notices.clear();
        shell()
            .notices
            .say(&format!("The whole search's answer key was {deed} as {}", notation.title()));
        omission.inspect(|omission| shell().notices.say(omission));
        shell().changed();
    });
}
