//! Asks what the symbols of a file mean, with a preview that follows each answer.

use std::fmt::Write;

use vereda_formats::{Meaning, Part, Question, Reading, Symbol, Table};
use vereda_picture::{Colour, Palette};
use web_sys::File;
use yew::prelude::*;

use super::{files, opening, shell};
use crate::widgets::{
    Dialog, NumberField, button, counted, icon_button, icons, labelled, note, select, swatch,
};

/// A file with more symbols lists only its commonest, and one row stands for the rest.
const MOST_ROWS: usize = 40;

const MEANINGS: [(&str, Meaning); 4] = [
    ("Wall", Meaning::Wall),
    ("Ground", Meaning::GROUND),
    ("Start", Meaning::Start),
    ("Goal", Meaning::Goal),
];

/// The latest map's files, kept so that its legend can be changed.
pub struct Asked {
    pub question: Question,
    pub files: Vec<File>,
    /// Whether the map has been opened.
    pub is_open: bool,
    pub is_shown: bool,
}

impl Asked {
    pub(super) fn opened_file() -> Option<String> {
        let asked = shell().question.borrow();
        asked.as_ref().filter(|asked| asked.is_open).map(|asked| asked.question.file.clone())
    }
}

fn change(edit: impl FnOnce(&mut Asked)) {
    shell().question.borrow_mut().as_mut().map(edit);
    shell().changed();
}

fn change_table(edit: impl FnOnce(&mut Table)) {
    change(|asked| asked.question.table.as_mut().map_or((), edit));
}

pub(super) fn close() {
    change(|asked| asked.is_shown = false);
}

/// The button that brings the question back, while there is one.
pub(super) fn legend_button() -> Html {
    let show = |()| change(|asked| asked.is_shown = true);
    html!(if shell().question.borrow().is_some() {
        { icon_button("Legend", icons::LEGEND, true, show.into()) }
    })
}

/// Reads the files again, with any `more`, in the way that `reading` makes of the question.
fn read_again(more: Vec<File>, is_preview: bool, reading: impl FnOnce(&Question) -> Reading) {
    let asked = shell().question.borrow();
    let Some(Asked { question, files, .. }) = &*asked else { return };
    let (files, reading) = (files.iter().cloned().chain(more).collect(), reading(question));
    drop(asked);
    opening::read(files, reading, is_preview);
}

pub(super) fn view() -> Html {
    let asked = shell().question.borrow();
    let Some(Asked { question, .. }) = asked.as_ref().filter(|asked| asked.is_shown) else {
        return Html::default();
    };
    let Question { file, cause, table, missing, .. } = question;
    let fault = table.as_ref().and_then(|table| {
        table
            .check()
            .err()
            .or_else(|| (!table.has_ground()).then(|| "every cell is a wall".to_owned()))
    });
    let add = |more| read_again(more, false, |question| question.reading.clone());
    let open = |_| read_again(Vec::new(), false, Question::answer);
    html! {
        <Dialog class="notice question" label="How to read the file">
            <h2>{ file }</h2>
            { icon_button("Close", icons::CLOSE, true, (|()| close()).into()) }
            <p>{ cause.as_deref().map_or("Say what each symbol means.".to_owned(), super::notices::sentence) }</p>
            <div class="answers">
                { table.as_ref().map(preview) }
                <div class="parts">
                    { parts(question) }
                    { table.as_ref().map(symbols) }
                </div>
            </div>
            if let Some(fault) = &fault { <p class="fault" role="status">{ super::notices::sentence(fault) }</p> }
            <div class="row">
                if !missing.is_empty() { { files::chooser(format!("Add {}", missing.join(", ")).into(), add) } }
                if table.is_some() {
                    { button("Swap walls and ground", (|()| change_table(Table::swap)).into()) }
                    <button class="primary" disabled={fault.is_some()} onclick={open}>{ "Open" }</button>
                }
            </div>
        </Dialog>
    }
}

/// The choice of a level, and of the layers that hold the walls.
fn parts(Question { levels, layers, .. }: &Question) -> Html {
    let names: Vec<AttrValue> = levels.iter().map(|level| level.name.clone().into()).collect();
    let picked = levels.iter().position(|level| level.is_picked).unwrap_or_default();
    let choose = |index: usize| {
        read_again(Vec::new(), true, |asked| asked.with_level(&asked.levels[index].name));
    };
    let layer = |&Part { ref name, is_picked }: &Part| {
        let own = name.clone();
        let onchange =
            move |_| read_again(Vec::new(), true, |asked| asked.with_layer(&own, !is_picked));
        html!(<label class="checkbox"><input type="checkbox" checked={is_picked} {onchange} />{ name }</label>)
    };
    html! {
        <>
            if levels.len() > 1 { { labelled("Level", select("Level".into(), names, picked, choose.into())) } }
            if layers.len() > 1 { <fieldset><legend>{ "Layers that hold the walls" }</legend>{ for layers.iter().map(layer) }</fieldset> }
        </>
    }
}

fn symbols(table: &Table) -> Html {
    let listed = if table.symbols.len() > MOST_ROWS + 1 { MOST_ROWS } else { table.symbols.len() };
    let (own, rest) = table.symbols.split_at(listed);
    let rows = own.iter().enumerate().map(|(index, symbol)| row(symbol, index..index + 1));
    let others = rest.first().map(|first| {
        let (name, count) = (format!("{} others", rest.len()), rest.iter().map(|symbol| symbol.count).sum());
        let symbol = Symbol { name, count, title: String::new(), colour: None, ..*first };
        let is_mixed = rest.iter().any(|other| other.meaning != first.meaning);
        html!(<>{ row(&symbol, listed..table.symbols.len()) }if is_mixed { { note("These keep their own meanings until you choose one for them all.") } }</>)
    });
    html!(<div class="symbols">{ for rows }{ others }</div>)
}

/// Shows `symbol`, and sets the meaning of the symbols at `indexes`.
fn row(symbol: &Symbol, indexes: std::ops::Range<usize>) -> Html {
    let Symbol { name, title, colour, count, meaning, .. } = symbol;
    let set = Callback::from(move |meaning: Meaning| {
        change_table(|table| {
            table.symbols[indexes.clone()].iter_mut().for_each(|one| one.meaning = meaning);
        });
    });
    let is_chosen = |(_, other): &(_, Meaning)| {
        std::mem::discriminant(other) == std::mem::discriminant(meaning)
    };
    let (titles, chosen) =
        (MEANINGS.map(|(title, _)| title.into()), MEANINGS.iter().position(is_chosen));
    html! {
        <div role="group" aria-label={name.clone()}>
            <span class="name">
                { colour.map(|[red, green, blue]| swatch("outlined", &Colour([red, green, blue, 255]))) }
                <code>{ name }</code>{ title }
            </span>
            <small>{ counted((*count).into(), "cell") }</small>
            { select(format!("Meaning of {name}").into(), titles.into(), chosen.unwrap_or_default(), set.reform(|index: usize| MEANINGS[index].1)) }
            if let &Meaning::Ground(cost) = meaning {
                <NumberField label="Cost" value={Some(cost)} is_decimal=true on_change={set.reform(Meaning::Ground)} />
            }
        </div>
    }
}

fn paint(meaning: Meaning, palette: &Palette) -> Colour {
    match meaning {
        Meaning::Wall => palette.wall,
        Meaning::Ground(cost) if cost > 1.0 => palette.costly(1.0 - 1.0 / cost.sqrt()),
        Meaning::Ground(cost) => {
            palette.ground.mix(palette.accent, (1.0 - cost).clamp(0.0, 1.0) * 0.3)
        }
        Meaning::Start => palette.start,
        Meaning::Goal => palette.path,
    }
}

/// One path for each meaning, of the runs of cells that have it.
fn preview(table: &Table) -> Html {
    let (meanings, mut paths) =
        (table.meanings().collect::<Vec<_>>(), Vec::<(Meaning, String)>::new());
    for (y, cells) in meanings.chunks(table.width.max(1)).enumerate() {
        let mut x = 0;
        for run in cells.chunk_by(Meaning::eq) {
            let index =
                paths.iter().position(|(meaning, _)| *meaning == run[0]).unwrap_or_else(|| {
                    paths.push((run[0], String::new()));
                    paths.len() - 1
                });
            write!(paths[index].1, "M{x} {y}h{0}v1h-{0}z", run.len()).ok();
            x += run.len();
        }
    }
    // The ends go on top, with an outline that keeps them in sight on a large map.
    let is_end = |(meaning, _): &(Meaning, _)| matches!(meaning, Meaning::Start | Meaning::Goal);
    let (ends, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(is_end);
    let path = |path: (Meaning, String)| {
        let (colour, class) =
            (paint(path.0, shell().palette()).to_string(), is_end(&path).then_some("end"));
        html!(<path {class} color={colour} d={path.1} />)
    };
    html! {
        <svg role="img" aria-label="Preview" viewBox={format!("0 0 {} {}", table.width, table.height)}>
            { for others.into_iter().chain(ends).map(path) }
        </svg>
    }
}
