//! What each job does, free of the browser.

use std::error::Error;

use vereda::{Choice, Generator, Recipe};
use vereda_formats::{
    GraphScene, Map, MapFormat, MeshScene, Position, Scene, link, write_dot, write_map,
};
use vereda_lab::{Bench, Study};
use vereda_picture::export::{Sheet, posthoc, posthoc_graph, posthoc_mesh};
use vereda_picture::{Palette, View};

use super::{Content, Export, Job, Reply, reading};
use crate::shell::{CLOCK, now};

/// Milliseconds between an experiment's reports.
const REPORT_EVERY: f64 = 250.0;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Sends a reply, and the bytes beside it, before the job is done.
pub type Send<'a> = &'a dyn Fn(Reply, &[u8]);

/// Does the jobs of one worker. A file that the job makes goes in `made`.
pub type Answerer = fn(Job, files: &[Vec<u8>], made: &mut Vec<u8>, Send) -> Result<Reply>;

const MISDIRECTED: &str = "this worker does not do that job";

pub fn read(job: Job, files: &[Vec<u8>], _: &mut Vec<u8>, _: Send) -> Result<Reply> {
    match job {
        Job::Read { names, reading, is_preview, shown, shown_file } => {
            let files: Vec<_> =
                names.iter().zip(files).map(|(name, bytes)| (&**name, &**bytes)).collect();
            reading::read(&files, &reading, is_preview, (shown.as_ref(), shown_file))
        }
        Job::Generate { generator, width, height, seed, moves } => {
            let generator = Generator::from_name(&generator).ok_or("there is no such generator")?;
            let grid = Recipe::new(generator, width, height, seed).generate()?;
            let map = Map { hexes: moves.is_hex().then_some(moves), ..grid.into() };
            Ok(Content { map: reading::opened(map), ..Content::default() }.into())
        }
        Job::GraphExample(index) => Ok(Reply::Link(crate::explore::graph_example(index))),
        Job::Experiment { .. } | Job::Export { .. } | Job::Table(_) => Err(MISDIRECTED.into()),
    }
}

pub fn make_file(job: Job, _: &[Vec<u8>], made: &mut Vec<u8>, _: Send) -> Result<Reply> {
    match job {
        Job::Export { link, kind } => export(&link, &kind, made),
        Job::Table(rows) => {
            *made = vereda_formats::write_records(&rows).into();
            Ok(Reply::File(None))
        }
        _ => Err(MISDIRECTED.into()),
    }
}

pub fn experiment(job: Job, _: &[Vec<u8>], made: &mut Vec<u8>, send: Send) -> Result<Reply> {
    let Job::Experiment { link } = job else { return Err(MISDIRECTED.into()) };
    *made = conduct(&Study::from_link(&link)?, send)?;
    Ok(Reply::Samples)
}

/// Returns the samples that it has not yet sent.
fn conduct(Study { experiment, samples }: &Study, send: Send) -> Result<Vec<u8>> {
    let (mut bench, mut fresh, mut sent_at) = (Bench::new(CLOCK), Vec::new(), now());
    for trial in samples.len()..experiment.trials() {
        fresh.push(experiment.run(trial, &mut bench)?);
        if now() - sent_at > REPORT_EVERY {
            send(Reply::Samples, &postcard::to_allocvec(&std::mem::take(&mut fresh))?);
            sent_at = now();
        }
    }
    Ok(postcard::to_allocvec(&fresh)?)
}

const NO_PANE: &str = "there is no such pane";

fn export(link: &str, kind: &Export, made: &mut Vec<u8>) -> Result<Reply> {
    let mode = link::Envelope::parse(link)?.mode;
    let (is_graph, is_mesh) = (mode == GraphScene::MODE, mode == MeshScene::MODE);
    let mut omission = None;
    *made = match *kind {
        Export::Map(ref format) => {
            let (map, format): (Map, MapFormat) =
                (Scene::from_link(link)?.into(), link::named(format)?);
            omission = format.omission(&map);
            write_map(&map, format)?
        }
        Export::Dot => {
            let scene = GraphScene::from_link(link)?;
            write_dot(&scene.graph, scene.start, &scene.goals).into()
        }
        Export::Trace(pane) if is_graph => {
            let scene = GraphScene::from_link(link)?;
            posthoc_graph(&scene, scene.panes.get(pane).ok_or(NO_PANE)?)?
        }
        Export::Trace(pane) if is_mesh => {
            let scene = MeshScene::from_link(link)?;
            posthoc_mesh(&scene, scene.panes.get(pane).ok_or(NO_PANE)?)?
        }
        Export::Trace(pane) => posthoc(&Scene::from_link(link)?, pane)?,
        Export::Picture { is_animated, is_numbered, is_dark, origin, scale, size } => {
            let draw = |mut sheet: Sheet, position: Position| {
                sheet.look_from(View { origin: origin.into(), scale, size: size.into() });
                sheet.palette = if is_dark { &Palette::DARK } else { &Palette::LIGHT };
                sheet.is_numbered = is_numbered;
                if is_animated { sheet.gif() } else { sheet.png(position) }
            };
            if is_graph {
                let scene = GraphScene::from_link(link)?;
                draw(Sheet::record_graph(&scene)?, scene.position)?
            } else if is_mesh {
                let scene = MeshScene::from_link(link)?;
                draw(Sheet::record_mesh(&scene)?, scene.position)?
            } else {
                let scene = Scene::from_link(link)?;
                draw(Sheet::record(&scene)?, scene.position)?
            }
        }
    };
    Ok(Reply::File(omission))
}
