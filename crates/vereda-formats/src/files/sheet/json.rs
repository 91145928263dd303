//! A JSON list of rows, by itself or as a field of an object.

use serde_json::value::RawValue;
use vereda::{Grid, MAX_SIDE};

use super::super::draft::Draft;
use super::super::error::Fault;
use super::super::explain::{list, quoted};
use super::super::kind::Fields;
use super::super::{layers, plain};
use super::Sheet;
use crate::Reading;

/// What the field that holds the rows may be called.
const NAMES: [&str; 10] =
    ["grid", "map", "maze", "matrix", "tiles", "cells", "level", "layout", "board", "walls"];

fn other_json() -> Fault {
    Fault::new(
        "this is JSON of some other kind: Vereda reads a list of rows, and the maps of Tiled, LDtk and its own",
    )
}

fn is_list_of_rows(value: &RawValue) -> bool {
    value.get().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['[', '"']))
}

pub(in super::super) fn read_json(text: &str, reading: &Reading) -> Result<Draft, Fault> {
    if text.trim_start().starts_with('[') {
        return read_rows(text, serde_json::from_str(text)?, reading);
    }
    let fields: Fields = serde_json::from_str(text)?;
    let (matrices, others): (Vec<_>, Vec<_>) = fields.iter().partition(|(name, value)| {
        NAMES.contains(&&*name.to_lowercase()) && is_list_of_rows(value)
    });
    let mut parts = layers::parts(matrices.iter().map(|(name, _)| (*name).clone()));
    let obstacle = match (&reading.level, &matrices[..]) {
        (_, []) => return Err(other_json()),
        (_, [_]) => None,
        (Some(name), _) => layers::pick_named(&mut parts, "level", name).err(),
        (None, _) => Some("several of its fields hold rows".to_owned()),
    };
    let index = parts.iter().position(|part| part.is_picked).unwrap_or(0);
    parts[index].is_picked = true;
    let mut draft = read_rows(text, matrices[index].1, reading)?;
    if !others.is_empty() {
        let names = list(others.iter().map(|(name, _)| quoted(name)));
        draft.notes.push(format!("only {} was read, and not {names}", quoted(matrices[index].0)));
    }
    Ok(Draft { levels: parts, obstacle, ..draft })
}

/// `rows` is a part of `text`.
fn read_rows(text: &str, rows: &RawValue, reading: &Reading) -> Result<Draft, Fault> {
    if !is_list_of_rows(rows) {
        return Err(other_json());
    }
    let rows: Vec<&RawValue> = serde_json::from_str(rows.get())?;
    Grid::check_size(1, rows.len())?;
    if rows[0].get().starts_with('"') {
        let rows = rows.iter().map(|row| serde_json::from_str(row.get()).map_err(|_| other_json()));
        return plain::read(&rows.collect::<Result<Vec<String>, _>>()?.join("\n"), reading);
    }
    let (mut sheet, mut line, mut counted) = (Sheet::new(false), 1, 0);
    for row in &rows {
        let start = row.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[counted..start].matches('\n').count();
        counted = start;
        // Before the row is split, since each field takes more memory than its text.
        if row.get().matches(',').count() > 2 * MAX_SIDE {
            return Err(Fault::at(
                line,
                format!("this row is too long: the limit is {MAX_SIDE} cells"),
            ));
        }
        let fields: Vec<&RawValue> = serde_json::from_str(row.get()).map_err(|_| other_json())?;
        if fields.iter().any(|field| field.get().starts_with(['[', '{'])) {
            return Err(other_json());
        }
        Grid::check_size(fields.len(), rows.len()).map_err(|error| Fault::at(line, error))?;
        Fault::check_row(
            line,
            fields.len(),
            sheet.rows.first().map_or(fields.len(), |first| first.fields.len()),
        )?;
        sheet.add_row(
            line,
            fields.iter().map(|field| match field.get() {
                "null" => "",
                field => field.trim_matches('"'),
            }),
        )?;
    }
    sheet.draft(reading, Vec::new())
}
