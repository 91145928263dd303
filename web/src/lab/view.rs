//! Lab's frame, and the worker that follows its model.

use js_sys::Uint8Array;
use vereda::Choice;
use yew::prelude::*;

use super::{Action, Lab, results, settings};
use crate::shell::{Layout, Mode, files, shell};
use crate::widgets::{Menu, button, grouped, segments, undo_buttons};
use crate::worker::{self, Job};

pub type Store = &'static crate::shell::Store<Lab>;

pub fn layout(lab: &Lab, store: Store) -> Layout {
    let (done, trials) = (lab.study().samples.len() as u64, lab.study().experiment.trials() as u64);
    let label = match lab.run {
        Some(_) => "Cancel",
        None if lab.is_done() => "Run again",
        None if done > 0 => "Go on",
        None => "Run",
    };
    let progress = format!("{} of {} trials", grouped(done), grouped(trials));
    let first = lab.report.findings.first().map_or("", |finding| &finding.sentence);
    Layout {
        actions: html! {
            <>
                { undo_buttons(&lab.history, &store.on(|is_undo| if is_undo { Action::Undo } else { Action::Redo })) }
                { files::picker("Open map") }
                <Menu label="Save" content={move |()| save_menu(store)} />
            </>
        },
        body: html! {
            <>
                <div class="centre">
                    <div class="row">
                        { segments("Experiment", lab.subject, &store.on(Action::Show)) }
                        <button class="link to-settings" onclick={|_| show_settings()}>{ "Settings ↓" }</button>
                    </div>
                    { results::view(lab, store) }
                </div>
                <aside aria-label="Settings">{ settings::view(lab, store) }</aside>
                <Runner run={lab.run} is_working={is_working()} start={move |run| start(store, run)} on_halt={store.on(|()| Action::Halt)} />
            </>
        },
        footer: html! {
            <footer class="progress">
                <button class="primary" onclick={store.on(|_| Action::Toggle)}>{ label }</button>
                <progress aria-label="Trials" value={done.to_string()} max={trials.to_string()} />
                <span class="place">{ &progress }</span>
                <button disabled={done == 0} onclick={store.on(|_| Action::Clear)}>{ "Clear" }</button>
            </footer>
        },
        announcement: if lab.run.is_some() {
            "Running.".to_owned()
        } else {
            format!("{progress} done. {first}")
        },
    }
}

/// On a phone they lie below all the charts.
fn show_settings() {
    if let Ok(Some(panel)) = gloo_utils::document().query_selector(".lab aside") {
        panel.scroll_into_view();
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

/// Whether the worker's job is an experiment.
fn is_working() -> bool {
    shell().job.borrow().as_ref().is_some_and(|job| job.label.is_empty())
}

fn start(store: Store, run: u32) {
    let link = store.model().to_link();
    worker::run(String::new(), &Job::Experiment { link }, None, move |_, bytes| {
        if let Ok(samples) = postcard::from_bytes(&Uint8Array::new(bytes).to_vec()) {
            store.update(Action::Add(run, samples));
        }
    });
}

#[derive(PartialEq, Properties)]
struct RunnerProperties {
    run: Option<u32>,
    /// A change of it has the effect look again.
    is_working: bool,
    start: Callback<u32>,
    on_halt: Callback<()>,
}

/// Starts a worker for each new run and ends it with the run, and tells the model if it ends first.
#[component]
fn Runner(properties: &RunnerProperties) -> Html {
    let (start, on_halt) = (properties.start.clone(), properties.on_halt.clone());
    let started = use_mut_ref(|| None);
    use_effect_with((properties.run, properties.is_working), move |&(run, _)| match run {
        Some(run) if started.replace(Some(run)) != Some(run) => start.emit(run),
        Some(_) if !is_working() => on_halt.emit(()),
        None if is_working() => drop(shell().job.take()),
        _ => {}
    });
    Html::default()
}
