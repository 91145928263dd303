//! Lab's frame, and the workers that follow its model.

use js_sys::Uint8Array;
use vereda::Choice;
use yew::prelude::*;

use super::{Action, Lab, is_done, results, settings};
use crate::shell::{Layout, files, menu, shell};
use crate::widgets::{button, grouped, segments};
use crate::worker::{self, Job, Running};

pub type Store = &'static crate::shell::Store<Lab>;

pub fn layout(lab: &Lab, store: Store) -> Layout {
    let (done, trials) = (lab.study().samples.len() as u64, lab.study().experiment.trials() as u64);
    let label = match lab.run() {
        Some(_) => "Cancel",
        None if is_done(lab.study()) => "Run again",
        None if done > 0 => "Go on",
        None => "Run",
    };
    let progress = format!("{} of {} trials", grouped(done), grouped(trials));
    let first = lab.report.findings.first().map_or("", |finding| &finding.sentence);
    Layout {
        actions: html! {
            <>
                { files::picker("Open map") }
                { menu("Save", move || save_menu(store)) }
            </>
        },
        map: html! {
            <>
                <div class="row">{ segments("Experiment", lab.subject, &store.on(Action::Show)) }</div>
                { results::view(lab, store) }
                { for (0..3).map(|subject| html!(<Runner run={lab.runs[subject]} start={move |run| start(store, subject, run)} />)) }
            </>
        },
        panel: settings::view(lab, store),
        footer: html! {
            <footer class="progress">
                <button class="primary" onclick={store.on(|_| Action::Toggle)}>{ label }</button>
                <progress aria-label="Trials" value={done.to_string()} max={trials.to_string()} />
                <span class="place">{ &progress }</span>
                <button disabled={done == 0} onclick={store.on(|_| Action::Clear)}>{ "Clear" }</button>
            </footer>
        },
        announcement: if lab.run().is_some() {
            "Running.".to_owned()
        } else {
            format!("{progress} done. {first}")
        },
        ..Layout::default()
    }
}

fn save_menu(store: Store) -> Html {
    let save = |label, extension: &'static str, text: fn(&Lab) -> String| {
        let save = move |()| {
            let lab = store.model();
            files::save(&format!("{}.{extension}", lab.subject.name()), &text(&lab).into());
        };
        button(label, save.into())
    };
    html! {
        <div class="choices closes">
            { save("Measurements as CSV", "csv", |lab| lab.study().experiment.data(&lab.study().samples).csv()) }
            { save("Everything as JSON", "json", |lab| serde_json::to_string(&lab.study().export()).unwrap_or_default()) }
        </div>
    }
}

fn start(store: Store, subject: usize, run: u32) -> Option<Running> {
    let link = store.model().sheets[subject].link().to_owned();
    let fail = move |message: String| {
        store.update(Action::Halt(run));
        shell().alert(&message);
    };
    let running = worker::run(&Job::Experiment { link }, &[], move |reply, bytes| match reply {
        Ok(_) => store.update(Action::Add(
            run,
            postcard::from_bytes(&Uint8Array::new(bytes).to_vec()).unwrap_or_default(),
        )),
        Err(message) => fail(message),
    });
    running.map_err(fail).ok()
}

#[derive(PartialEq, Properties)]
struct RunnerProperties {
    run: Option<u32>,
    start: Callback<u32, Option<Running>>,
}

/// Keeps a worker for as long as its run lasts. While another mode has the page, the run waits.
#[component]
fn Runner(properties: &RunnerProperties) -> Html {
    let start = properties.start.clone();
    use_effect_with(properties.run, move |run| {
        let running = run.and_then(|run| start.emit(run));
        || drop(running)
    });
    Html::default()
}
