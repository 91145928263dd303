//! Tells a file's kind from its content.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::error::Fault;
use super::lines::{excerpt, opening};
use super::text::skim;
use super::{image, mesh, moving_ai, native, ros, scenario, sheet, tiled};
use crate::link::looks_like_link;

const MOST_DEPTH: usize = 40;

/// The kinds of text that hold a map, or part of one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Link,
    Native,
    MovingAi,
    Plain,
    /// With its separator.
    Sheet(u8),
    Matrix,
    Ros,
    Tiled,
    /// A tileset or a template.
    TiledPart,
    Ldtk,
    LdtkLevel,
}

/// The fields of a JSON object, unread.
pub(super) type Fields<'a> = BTreeMap<String, &'a RawValue>;

impl Kind {
    /// Refuses text that is known to hold something else.
    pub(super) fn of(text: &str) -> Result<Self, Fault> {
        let start = text.trim_start();
        let after = |marks: &[char]| start.strip_prefix(marks).map(str::trim_start);
        let begins_tag =
            |rest: &str| rest.starts_with(|next: char| next.is_alphabetic() || "?!".contains(next));
        if after(&['<']).is_some_and(begins_tag) {
            return match &*tiled::root_tag(text)? {
                "map" => Ok(Self::Tiled),
                "tileset" | "template" => Ok(Self::TiledPart),
                other => Err(Fault::new(format!(
                    "this XML holds a `{}`, not a Tiled map",
                    excerpt(other)
                ))),
            };
        } else if after(&['{']).is_some_and(|rest| rest.starts_with(['"', '}'])) {
            check_nesting(text)?;
            return Self::of_json(&serde_json::from_str(text)?);
        } else if after(&['[']).is_some() && serde_json::from_str::<&RawValue>(text).is_ok() {
            return Ok(Self::Matrix);
        } else if mesh::is_mesh_text(text) {
            return Err(Fault::new("this is a navigation mesh, not a grid"));
        }
        for line in opening(text) {
            if looks_like_link(line) {
                return Ok(Self::Link);
            } else if moving_ai::is_header(line) && !ros::is_description(text) {
                return Ok(Self::MovingAi);
            } else if scenario::is_header(line) {
                return Err(Fault::new("this is a scenario, not a map"));
            }
        }
        if ros::is_description(text) {
            return Ok(Self::Ros);
        }
        Ok(sheet::separator_of(text).map_or(Self::Plain, Self::Sheet))
    }

    fn of_json(fields: &Fields) -> Result<Self, Fault> {
        let has = |name: &str| fields.contains_key(name);
        let is = |name: &str, value: &str| {
            fields.get(name).is_some_and(|raw| raw.get().trim_matches('"') == value)
        };
        if is("format", native::FORMAT) {
            Ok(Self::Native)
        } else if has("layers") && (is("type", "map") || has("orientation") || has("tilesets")) {
            Ok(Self::Tiled)
        } else if is("type", "tileset") || is("type", "template") || has("tilecount") {
            Ok(Self::TiledPart)
        } else if has("layerInstances") {
            Ok(Self::LdtkLevel)
        } else if has("jsonVersion")
            || has("__header__")
            || (has("defs") && has("levels"))
            || has_ldtk_levels(fields)
        {
            Ok(Self::Ldtk)
        } else if has("image") && has("resolution") {
            Ok(Self::Ros)
        } else if has("events") && has("version") {
            Err(Fault::new("this is the trace of a search, not a map: open it in Posthoc"))
        } else {
            Ok(Self::Matrix)
        }
    }
}

/// Each level of Tiled's JSON is read over again, so its depth is checked before any is.
fn check_nesting(json: &str) -> Result<(), Fault> {
    let (mut depth, mut is_quoted, mut bytes) = (0_usize, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => drop(bytes.next()),
            b'[' | b'{' if !is_quoted => depth += 1,
            b']' | b'}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => continue,
        }
        if depth > MOST_DEPTH {
            return Err(Fault::new(format!(
                "the JSON is nested deeper than the limit of {MOST_DEPTH}"
            )));
        }
    }
    Ok(())
}

fn has_ldtk_levels(fields: &Fields) -> bool {
    fields.get("levels").is_some_and(|levels| levels.get().contains("\"layerInstances\""))
}

/// The share link that a file holds, whatever its mode.
///
/// ```
/// assert_eq!(vereda_formats::find_link(b"Look:\n#v1.board.AA.0\n").unwrap(), "#v1.board.AA.0");
/// ```
pub fn find_link(bytes: &[u8]) -> Option<String> {
    let text = image::format_of(bytes).is_none().then(|| super::text::decode("", bytes).ok())??;
    opening(&text).find(|line| looks_like_link(line)).map(str::to_owned)
}

/// Whether a file is for [`super::read_scenario`].
///
/// ```
/// assert!(vereda_formats::is_scenario(b"version 1\n0 a.map 4 4 0 0 3 0 3\n"));
/// ```
pub fn is_scenario(bytes: &[u8]) -> bool {
    image::format_of(bytes).is_none() && opening(&skim(bytes)).any(scenario::is_header)
}
