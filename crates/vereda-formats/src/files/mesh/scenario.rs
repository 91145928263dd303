//! A `.scen` for a mesh, whose ends may be fractions.

use vereda::Vec2;

use super::has_extension;
use crate::files::error::Fault;
use crate::files::lines::{Line, excerpt};
use crate::files::scenario::{decimal, fields_of, row_lines, wrong_field_count};
use crate::{FileError, ScenarioRow, read_text};

/// Queries on one mesh.
#[derive(Clone, Debug, PartialEq)]
pub struct MeshScenario {
    /// At least one.
    pub queries: Vec<MeshQuery>,
    /// False if every length in the file is 0. It then gives none.
    pub has_lengths: bool,
    /// Whether the lengths are the shortest at any angle. If every end is a whole number and no row
    /// names a mesh, they are a grid's, and so only upper bounds.
    pub is_exact: bool,
}

/// One query on a mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MeshQuery {
    /// Its line in the file, from 1.
    pub line: usize,
    /// Where it starts.
    pub start: Vec2,
    /// Where it ends.
    pub goal: Vec2,
    /// The length that the file gives; `None` if there is no path.
    pub length: Option<f64>,
    /// How far that may be from the true length, by the digits that it has.
    pub rounding: f64,
}

/// Reads a scenario for a mesh. `file` is only for messages, and the size in each row is ignored.
///
/// ```
/// let bytes = b"version 1\n0 a.mesh 4 4 0.5 0 3.5 4 5\n";
/// let scenario = vereda_formats::read_mesh_scenario("a.scen", bytes)?;
/// assert!(scenario.is_exact && scenario.queries[0].length == Some(5.0));
/// # Ok::<(), vereda_formats::FileError>(())
/// ```
///
/// # Errors
/// The file is malformed or past a limit.
pub fn read_mesh_scenario(file: &str, bytes: &[u8]) -> Result<MeshScenario, FileError> {
    read_rows(&read_text(file, bytes)?).map_err(|fault| fault.in_file(file))
}

fn read_rows(text: &str) -> Result<MeshScenario, Fault> {
    let mut scenario = MeshScenario { queries: Vec::new(), has_lengths: false, is_exact: false };
    for line in row_lines(text)? {
        scenario.add(line).map_err(|cause| Fault::at(line.number, cause))?;
    }
    if scenario.queries.is_empty() {
        return Err(Fault::new("the scenario has no queries"));
    }
    Ok(scenario)
}

impl MeshScenario {
    fn add(&mut self, line: Line) -> Result<(), String> {
        let fields = fields_of(line);
        let [_, .., map, _, _, start_x, start_y, goal_x, goal_y, written] = fields[..] else {
            return Err(wrong_field_count(fields.len()));
        };
        let coordinate = |text: &str| {
            let number = text.strip_prefix('-').map_or(decimal(text), |size| Some(-decimal(size)?));
            number.ok_or_else(|| format!("`{}` is not a coordinate", excerpt(text)))
        };
        let start = Vec2::new(coordinate(start_x)?, coordinate(start_y)?);
        let goal = Vec2::new(coordinate(goal_x)?, coordinate(goal_y)?);
        let length =
            decimal(written).ok_or_else(|| format!("`{}` is not a length", excerpt(written)))?;
        let decimals = written.split(['.', ',']).nth(1).unwrap_or_default();
        let last_digit = decimals.chars().fold(1.0, |unit, _| unit / 10.0);
        self.has_lengths |= length > 0.0;
        self.is_exact |= has_extension(map, "mesh")
            || has_extension(map, "obj")
            || [start.x, start.y, goal.x, goal.y].iter().any(|value| value.fract() != 0.0);
        self.queries.push(MeshQuery {
            line: line.number,
            start,
            goal,
            length: (length > 0.0 || start == goal).then_some(length),
            // The vertices may have been in single precision when the length was found.
            rounding: (last_digit + 1e-6 * length).min(ScenarioRow::rounding(length)),
        });
        Ok(())
    }
}
