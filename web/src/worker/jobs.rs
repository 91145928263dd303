//! What each job does, free of the browser.

use std::error::Error;
use std::fmt::Write;

use vereda::{Choice, Generator, Point, Recipe, Rect, WALL};
use vereda_formats::export::{Sheet, posthoc};
use vereda_formats::picture::{Palette, View};
use vereda_formats::{
    Map, Reading, Scene, is_scenario, link, read_map_as, read_records, read_scenario, write_map,
};
use vereda_games::skirmish::Roster;
use vereda_lab::{Bench, Study};

use super::{Answer, Content, Export, Job, Query, Question, Reply};
use crate::shell::{CLOCK, now};
use crate::skirmish::wire_kinds;

/// Milliseconds between an experiment's reports.
const REPORT_EVERY: f64 = 250.0;

/// The longer side of a preview, in dots.
const PREVIEW: usize = 56;
/// Further ways to read a file are offered without one, since each means reading it again.
const MOST_PREVIEWS: usize = 8;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Sends a reply, and the bytes beside it, before the job is done.
pub type Send<'a> = &'a dyn Fn(Reply, &[u8]);

/// A file that the job makes goes in `made`.
pub fn answer(job: Job, file: &[u8], made: &mut Vec<u8>, send: Send) -> Result<Reply> {
    match job {
        Job::Experiment { link } => {
            *made = conduct(&Study::from_link(&link)?, send)?;
            Ok(Reply::Samples(false))
        }
        Job::Read { name, reading, map_size } => read(&name, file, &reading, map_size),
        Job::Generate { generator, width, height, seed } => {
            let generator = Generator::from_name(&generator).ok_or("there is no such generator")?;
            let map = Recipe::new(generator, width, height, seed).generate()?.into();
            Ok(Reply::Read(Some(content(map).ok_or("the map is all wall")?), None))
        }
        Job::Export { link, kind } => {
            *made = export(Scene::from_link(&link)?, kind)?;
            Ok(Reply::File)
        }
    }
}

/// Returns the samples that it has not yet sent.
fn conduct(Study { experiment, samples }: &Study, send: Send) -> Result<Vec<u8>> {
    let (mut bench, mut fresh, mut sent_at) = (Bench::new(CLOCK), Vec::new(), now());
    for trial in samples.len()..experiment.trials() {
        fresh.push(experiment.run(trial, &mut bench)?);
        if now() - sent_at > REPORT_EVERY {
            send(Reply::Samples(true), &postcard::to_allocvec(&std::mem::take(&mut fresh))?);
            sent_at = now();
        }
    }
    Ok(postcard::to_allocvec(&fresh)?)
}

fn read(name: &str, file: &[u8], reading: &Reading, (width, height): (i32, i32)) -> Result<Reply> {
    // A link may be for any mode, so the page opens it.
    if let Some(text) =
        vereda_formats::find_link(file).filter(|text| link::Envelope::parse(text).is_ok())
    {
        return Ok(Reply::Link(text));
    } else if is_unit_file(file) {
        let records = read_records(name, file)?;
        let roster = Roster::from_rows(&records.rows, |cell| records.number(cell))
            .map_err(|error| format!("{name}: {error}"))?;
        return Ok(Reply::Read(Some(Content::Kinds(wire_kinds(&roster))), None));
    } else if is_scenario(file) {
        // A mode with no map hands the file on.
        let rows = if width == 0 {
            Vec::new()
        } else {
            read_scenario(name, file, Rect::new(Point::default(), width, height))?
        };
        let queries = rows.iter().map(|row| Query {
            start: row.start.into(),
            goal: row.goal.into(),
            length: row.length,
        });
        return Ok(Reply::Read(Some(Content::Scenario(queries.collect())), None));
    }
    let ask = |text, readings: Vec<Reading>| {
        let answers = readings.into_iter().enumerate().map(|(index, reading)| {
            preview(
                (index < MOST_PREVIEWS).then(|| read_map_as(name, file, &reading).ok()).flatten(),
                reading,
            )
        });
        Some(Question { text, answers: answers.collect() })
            .filter(|question| !question.answers.is_empty())
    };
    match read_map_as(name, file, reading) {
        Ok(map) => {
            let question = ask(
                format!("{name} has several layers. Which holds the walls?"),
                map.readings.clone(),
            );
            match (content(map), question) {
                (None, None) => Err(format!("{name}: the map is all wall").into()),
                (content, question) => Ok(Reply::Read(content, question)),
            }
        }
        Err(error) if error.readings.is_empty() => Err(error.into()),
        Err(error) => {
            Ok(Reply::Read(None, ask(format!("{error}. Pick the walls:"), error.readings)))
        }
    }
}

/// By its opening, since a map may be large.
fn is_unit_file(file: &[u8]) -> bool {
    read_records("", &file[..file.len().min(4096)])
        .is_ok_and(|records| records.rows.iter().any(|(_, cells)| Roster::is_header(cells)))
}

fn content(mut map: Map) -> Option<Content> {
    let letters = std::mem::take(&mut map.letters);
    let scene = map.into_scene()?;
    Some(Content::Map {
        grid: (&scene.grid).into(),
        start: scene.start.into(),
        goal: scene.goal.into(),
        letters,
    })
}

fn preview(map: Option<Map>, reading: Reading) -> Answer {
    let mut answer = Answer { reading, size: (1, 1), walls: String::new() };
    if let Some(Map { grid, .. }) = map {
        let every = grid.width().max(grid.height()).div_ceil(PREVIEW);
        answer.size = (grid.width().div_ceil(every), grid.height().div_ceil(every));
        for (y, row) in grid.cells().chunks(grid.width()).step_by(every).enumerate() {
            for (x, _) in row.iter().step_by(every).enumerate().filter(|&(_, &cell)| cell == WALL) {
                write!(answer.walls, "M{x} {y}h1v1h-1z").ok();
            }
        }
    }
    answer
}

fn export(scene: Scene, kind: Export) -> Result<Vec<u8>> {
    Ok(match kind {
        Export::Map(format) => write_map(&scene.into(), link::named(&format)?)?,
        Export::Trace(pane) => {
            posthoc(&scene, scene.panes.get(pane).ok_or("there is no such pane")?)?
        }
        Export::Picture { is_animated, is_dark, origin, scale, size } => {
            let mut sheet = Sheet::record(&scene)?;
            sheet.look_from(View { origin: origin.into(), scale, size: size.into() });
            sheet.palette = if is_dark { &Palette::DARK } else { &Palette::LIGHT };
            if is_animated { sheet.gif()? } else { sheet.png(scene.position)? }
        }
    })
}
