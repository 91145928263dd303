//! The menus that make, resize and save a grid.

use vereda::{Choice, Generator, Grid};
use vereda_formats::MapFormat;
use yew::prelude::*;

use super::super::Edit;
use super::Store;
use crate::explore::Action;
use crate::explore::view::menus::{export, list, picture_exports};
use crate::shell::{files, menu, random_seed};
use crate::widgets::{Form, NumberField, form};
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
        size(form)
            .map(|(width, height)| store.dispatch(Action::Edit(Edit::Resize { width, height })))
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
        form(fields, move |form| {
            let ((width, height), moves) = (size(form)?, store.model().scene.rules().moves);
            let seed = form.optional_whole("Seed")?.unwrap_or_else(random_seed);
            let job = Job::Generate { generator: form.choice.clone(), width, height, seed, moves };
            files::generate(&job);
            Ok(())
        })
    };
    menu("Generate", content)
}

pub fn save(store: Store) -> Html {
    let map = move |format: MapFormat| {
        let label = format!("Map as {}", format.title().replace("Plain", "plain"));
        export(store, label, move || {
            (format!("map.{}", format.name()), Export::Map(format.name().into()))
        })
    };
    let maps = move || MapFormat::all().filter(|&format| format != MapFormat::Link).map(map);
    menu("Save", move || list(html!(<>{ picture_exports(store) }{ for maps() }</>)))
}
