//! What each job does, free of the browser.

use vereda::{Choice, Generator, Recipe};
use vereda_formats::{Map, link, read_map};

use super::{Job, OpenedMap, Reply};

pub fn answer(job: Job, file: &[u8]) -> Result<Reply, String> {
    match job {
        // A link may be for any mode, so the page opens it.
        Job::ReadMap { name } => match vereda_formats::find_link(file) {
            Some(text) if link::Envelope::parse(&text).is_ok() => Ok(Reply::Link(text)),
            _ => opened(read_map(&name, file).map_err(|error| error.to_string())?)
                .ok_or_else(|| format!("{name}: the map is all wall")),
        },
        Job::Generate { generator, width, height, seed } => {
            let generator = Generator::from_name(&generator).ok_or("there is no such generator")?;
            let grid = Recipe::new(generator, width, height, seed).generate();
            opened(grid.map_err(|error| error.to_string())?.into())
                .ok_or_else(|| "the map is all wall".to_owned())
        }
    }
}

fn opened(map: Map) -> Option<Reply> {
    let scene = map.into_scene()?;
    Some(Reply::Map(OpenedMap {
        grid: (&scene.grid).into(),
        start: scene.start.into(),
        goal: scene.goal.into(),
    }))
}
