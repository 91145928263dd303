//! What each job does, free of the browser.

use std::error::Error;

use vereda::{Choice, Generator, Recipe};
use vereda_formats::{Map, MapFormat, Scene, link, write_map};
use vereda_lab::{Bench, Study};
use vereda_picture::export::{Sheet, posthoc};
use vereda_picture::{Palette, View};

use super::{Content, Export, Job, Reply, reading};
use crate::shell::{CLOCK, now};

/// Milliseconds between an experiment's reports.
const REPORT_EVERY: f64 = 250.0;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Sends a reply, and the bytes beside it, before the job is done.
pub type Send<'a> = &'a dyn Fn(Reply, &[u8]);

/// A file that the job makes goes in `made`.
pub fn answer(job: Job, files: &[Vec<u8>], made: &mut Vec<u8>, send: Send) -> Result<Reply> {
    match job {
        Job::Experiment { link } => {
            *made = conduct(&Study::from_link(&link)?, send)?;
            Ok(Reply::Samples)
        }
        Job::Read { names, reading, map } => {
            let files: Vec<_> =
                names.iter().zip(files).map(|(name, bytes)| (&**name, &**bytes)).collect();
            reading::read(&files, &reading, map.as_ref())
        }
        Job::Generate { generator, width, height, seed } => {
            let generator = Generator::from_name(&generator).ok_or("there is no such generator")?;
            let map = Recipe::new(generator, width, height, seed).generate()?.into();
            Ok(Reply::Read(Content { map: reading::opened(map), ..Content::default() }, None))
        }
        Job::Export { link, kind } => export(Scene::from_link(&link)?, kind, made),
    }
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

fn export(scene: Scene, kind: Export, made: &mut Vec<u8>) -> Result<Reply> {
    let mut omission = None;
    *made = match kind {
        Export::Map(format) => {
            let (map, format): (Map, MapFormat) = (scene.into(), link::named(&format)?);
            omission = format.omission(&map);
            write_map(&map, format)?
        }
        Export::Trace(pane) => {
            posthoc(&scene, scene.panes.get(pane).ok_or("there is no such pane")?)?
        }
        Export::Picture { is_animated, is_dark, origin, scale, size } => {
            let mut sheet = Sheet::record(&scene)?;
            sheet.look_from(View { origin: origin.into(), scale, size: size.into() });
            sheet.palette = if is_dark { &Palette::DARK } else { &Palette::LIGHT };
            if is_animated { sheet.gif()? } else { sheet.png(scene.position)? }
        }
    };
    Ok(Reply::File(omission))
}
