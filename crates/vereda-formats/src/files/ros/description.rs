//! The `.yaml` of a robot's map.

use saphyr_parser::{Event, Parser};

use super::super::error::Fault;
use super::super::lines::{excerpt, lines};
use crate::Frame;

/// A description is a few lines long.
const MOST_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Trinary,
    Scale,
    Raw,
}

pub(super) struct Description {
    pub(super) image: String,
    /// With no rows, which only the picture gives.
    pub(super) frame: Frame,
    pub(super) is_negated: bool,
    pub(super) occupied_thresh: f64,
    pub(super) free_thresh: f64,
    pub(super) mode: Mode,
}

pub(in super::super) fn is_description(text: &str) -> bool {
    let has = |key: &str| {
        let parts = lines(text).take(100).flat_map(|line| line.text.split([',', '{']).take(10));
        parts
            .filter_map(|part| part.split_once(':'))
            .any(|(name, _)| name.trim_matches([' ', '"', '\'']) == key)
    };
    has("resolution") && (has("image") || has("origin")) || has("image") && has("free_thresh")
}

/// A key of the outermost mapping, and every scalar in its value.
struct Field {
    line: usize,
    key: String,
    values: Vec<String>,
}

/// From the parser's events, since a loader would expand aliases without bound.
fn fields(text: &str) -> Result<Vec<Field>, Fault> {
    let (mut fields, mut depth, mut wants_key) = (Vec::new(), 0, true);
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            Fault::at(error.marker().line(), format!("the YAML is damaged: {}", error.info()))
        })?;
        match event {
            Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
            Event::MappingEnd | Event::SequenceEnd => {
                depth -= 1;
                wants_key = depth == 1;
            }
            Event::Scalar(key, ..) if depth == 1 && wants_key => {
                fields.push(Field { line: span.start.line(), key: key.into(), values: Vec::new() });
                wants_key = false;
            }
            Event::Scalar(value, ..) => {
                if let Some(field) = fields.last_mut() {
                    field.values.push(value.into());
                }
                wants_key = depth == 1;
            }
            Event::Alias(_) => wants_key = depth == 1,
            Event::DocumentEnd => break,
            _ => {}
        }
    }
    Ok(fields)
}

impl Field {
    fn refuse(&self, wanted: &str) -> Fault {
        let found = excerpt(&self.values.join(", "));
        Fault::at(self.line, format!("`{}` must be {wanted}, not `{found}`", self.key))
    }

    fn numbers<const N: usize>(&self, wanted: &str) -> Result<[f64; N], Fault> {
        let number = |text: &String| text.parse().ok().filter(|number: &f64| number.is_finite());
        let numbers: Option<Vec<f64>> = self.values.iter().map(number).collect();
        numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| self.refuse(wanted))
    }

    fn word(&self) -> String {
        self.values.concat().to_ascii_lowercase()
    }

    fn truth(&self) -> Result<bool, Fault> {
        match &*self.word() {
            "0" | "false" | "no" | "off" => Ok(false),
            "1" | "true" | "yes" | "on" => Ok(true),
            _ => Err(self.refuse("0 or 1")),
        }
    }

    fn mode(&self) -> Result<Mode, Fault> {
        match &*self.word() {
            "trinary" => Ok(Mode::Trinary),
            "scale" => Ok(Mode::Scale),
            "raw" => Ok(Mode::Raw),
            _ => Err(self.refuse("trinary, scale or raw")),
        }
    }
}

impl Description {
    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        if text.len() > MOST_BYTES {
            return Err(Fault::new("a ROS map's description is too large: the limit is 64 kB"));
        }
        let fields = fields(text)?;
        let find = |key: &str| fields.iter().find(|field| field.key == key);
        let need = |key: &str| {
            find(key).ok_or_else(|| Fault::new(format!("a ROS map's description needs `{key}`")))
        };
        let number = |key: &str| need(key)?.numbers("a number").map(|[number]| number);
        let resolution = number("resolution")?;
        if resolution <= 0.0 {
            return Err(need("resolution")?.refuse("above 0"));
        }
        let [x, y, yaw] = need("origin")?.numbers("three numbers: x, y and yaw")?;
        Ok(Self {
            image: need("image")?.values.concat(),
            frame: Frame { resolution, origin: [x, y], yaw, rows: 0 },
            is_negated: find("negate").map_or(Ok(false), Field::truth)?,
            occupied_thresh: number("occupied_thresh")?,
            free_thresh: number("free_thresh")?,
            mode: find("mode").map_or(Ok(Mode::Trinary), Field::mode)?,
        })
    }
}
