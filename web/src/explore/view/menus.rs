//! Explore's menus.

use vereda::{Choice, Generator, Grid};
use vereda_formats::MapFormat;
use vereda_picture::{Palette, View};
use yew::prelude::*;

use super::super::Action;
use super::super::examples::EXAMPLES;
use super::Store;
use crate::shell::playback::Transport;
use crate::shell::{files, menu, menu_with_face, random_seed, shell};
use crate::widgets::{Form, NumberField, form, grouped};
use crate::worker::{Export, Job};

fn size_fields(store: Store) -> Html {
    let grid = &store.model().scene.grid;
    html! {
        <>
            <NumberField label="Width" value={Some(grid.width() as f64)} />
            <NumberField label="Height" value={Some(grid.height() as f64)} />
        </>
    }
}

fn size(form: &Form) -> Result<(usize, usize), String> {
    let (width, height) = (form.whole("Width")? as usize, form.whole("Height")? as usize);
    Grid::check_size(width, height).map_err(|error| error.to_string())?;
    Ok((width, height))
}

pub fn resize(store: Store) -> Html {
    let fields = html! {
        <>
            { size_fields(store) }
            <p class="note">{ "The map keeps its top-left part. It can be as large as 4096 × 4096." }</p>
            <button class="primary">{ "Resize" }</button>
        </>
    };
    form(fields, move |form| {
        size(form).map(|(width, height)| store.dispatch(Action::Resize { width, height }))
    })
}

pub fn generate(store: Store) -> Html {
    let content = move || {
        let kind = |generator: Generator| html!(<button value={generator.name()}>{ generator.title() }</button>);
        let fields = html! {
            <>
                { size_fields(store) }
                <NumberField label="Seed" value={None::<f64>} placeholder="random" />
                <div class="choices">{ for Generator::all().map(kind) }</div>
            </>
        };
        form(fields, |form| {
            let (width, height) = size(form)?;
            let seed = form.optional_whole("Seed")?.unwrap_or_else(random_seed);
            let job = Job::Generate { generator: form.choice.clone(), width, height, seed };
            files::generate(&job);
            Ok(())
        })
    };
    menu("Generate", content)
}

/// One line of a menu, which closes it.
fn item(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Html {
    html!(<button class="closes" {onclick}>{ label.into() }</button>)
}

fn list(items: Html) -> Html {
    html!(<div class="choices">{ items }</div>)
}

pub fn examples(store: Store) -> Html {
    let content = move || {
        list(
            (0..EXAMPLES.len())
                .map(|index| item(EXAMPLES[index].title, store.on(move |_| Action::Example(index))))
                .collect(),
        )
    };
    menu("Examples", content)
}

pub fn first_differences(store: Store) -> Html {
    let line = move |(names, step): (String, Option<u32>)| match step {
        Some(step) => item(
            format!("{names}: step {}", grouped(step.into())),
            store.on(move |_| Action::Transport(Transport::Seek(step))),
        ),
        None => html!(<p class="note">{ format!("{names} never differ.") }</p>),
    };
    let content = move || list(store.model().first_differences().into_iter().map(line).collect());
    menu_with_face("First difference", "link", html!("First difference"), content)
}

pub fn save(store: Store) -> Html {
    let export = move |name: String, kind| {
        files::export(name, &Job::Export { link: store.model().scene.to_link(), kind });
    };
    let map = move |format: MapFormat| {
        let save =
            move |_| export(format!("map.{}", format.name()), Export::Map(format.name().into()));
        item(format!("Map as {}", format.title().replace("Plain", "plain")), save.into())
    };
    let picture = move |label, name: &'static str, is_animated| {
        let save = move |_| {
            let (View { origin, scale, size }, is_dark) =
                (store.model().camera.view(), *shell().palette() == Palette::DARK);
            export(
                name.into(),
                Export::Picture {
                    is_animated,
                    is_dark,
                    origin: origin.into(),
                    scale,
                    size: size.into(),
                },
            );
        };
        item(label, save.into())
    };
    let trace = move |_| {
        let (pane, name) = (store.model().active, store.model().options().algorithm.name());
        export(format!("{name}.trace.json"), Export::Trace(pane));
    };
    let content = move || {
        let pictures = [
            picture("This step as a PNG", "search.png", false),
            picture("The search as a GIF", "search.gif", true),
        ];
        let maps = MapFormat::all().filter(|&format| format != MapFormat::Link).map(map);
        list(
            pictures
                .into_iter()
                .chain([item("The search as a Posthoc trace", trace.into())])
                .chain(maps)
                .collect(),
        )
    };
    menu("Save", content)
}
