//! The menus that make a map or change its size.

use vereda::{Choice, Generator, Grid};
use yew::prelude::*;

use super::super::Action;
use super::Store;
use crate::shell::{files, random_seed, shell};
use crate::widgets::{Form, Menu, NumberField, form};
use crate::worker::{self, Job};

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
    let content = move |()| {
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
            shell().dismiss_alert();
            worker::run("Generating a map".to_owned(), &job, None, files::show);
            Ok(())
        })
    };
    html!(<Menu label="Generate" {content} />)
}
