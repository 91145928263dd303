//! Moving AI's `.scen`: queries on one map, each with its shortest length.

use vereda::{Algorithm, Grid, Options, Point, Rect, Searcher};

use super::companions::base_name;
use super::error::Fault;
use super::lines::{Line, excerpt, lines, printable};
use super::{FileError, read_text};

/// One query of a scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScenarioRow {
    /// Its line in the file, from 1.
    pub line: usize,
    /// Where it starts.
    pub start: Point,
    /// Where it ends.
    pub goal: Point,
    /// The shortest length with 8 moves and no corner cuts, rounded; `None` if there is no path.
    pub length: Option<f64>,
    /// False if every length in the file is 0. It then gives none, and `length` says nothing.
    pub has_length: bool,
}

impl ScenarioRow {
    /// Whether a search's cost, or its lack of a path, is what the file says, rounding allowed for.
    pub fn agrees(&self, cost: Option<f64>) -> bool {
        match (cost, self.length) {
            _ if !self.has_length => true,
            (Some(cost), Some(length)) => (cost - length).abs() <= Self::rounding(length),
            (cost, length) => cost.is_none() && length.is_none(),
        }
    }

    /// How far a published length may be from the true one.
    pub fn rounding(length: f64) -> f64 {
        0.0051 + 1e-5 * length
    }
}

const SEPARATORS: [char; 4] = [' ', '\t', ';', ','];

pub(super) fn is_header(line: &str) -> bool {
    version(line).is_some()
}

fn version(line: &str) -> Option<f64> {
    let (word, value) = line.trim_end_matches(SEPARATORS).split_once(SEPARATORS)?;
    word.eq_ignore_ascii_case("version").then(|| decimal(value.trim()))?
}

/// With a point or a comma.
pub(super) fn decimal(text: &str) -> Option<f64> {
    text.replacen(',', ".", 1).parse().ok().filter(|value: &f64| value.is_finite() && *value >= 0.0)
}

/// Reads a scenario for a map with these `bounds`. `file` is only for messages, and the map's name in each row is ignored.
///
/// ```
/// let grid = vereda::Grid::new(4, 4)?;
/// let rows = vereda_formats::read_scenario("a.scen", b"version 1\n0 a.map 4 4 0 0 3 0 3\n", grid.bounds())?;
/// assert!(rows[0].agrees(Some(3.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The file is malformed or past a limit, or it is for a map of another size.
pub fn read_scenario(
    file: &str,
    bytes: &[u8],
    bounds: Rect,
) -> Result<Vec<ScenarioRow>, FileError> {
    read_rows(&read_text(file, bytes)?, bounds).map_err(|fault| fault.in_file(file))
}

/// The sentence to show before running a scenario whose rows name another map than the file `map`.
/// Folders, extensions and letter case make no difference.
///
/// ```
/// let bytes = b"version 1\n0 maps/den.map 4 4 0 0 3 0 3\n";
/// assert_eq!(vereda_formats::other_map("a.scen", bytes, "Den.png"), None);
/// assert!(vereda_formats::other_map("a.scen", bytes, "arena.map").is_some());
/// ```
pub fn other_map(file: &str, bytes: &[u8], map: &str) -> Option<String> {
    let stem = |path: &str| {
        let name = base_name(path.trim_matches('"')).replace(SEPARATORS, " ").to_lowercase();
        name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned()
    };
    let text = read_text(file, bytes).ok()?;
    let mut names = from_header(&text).skip(1).filter_map(|line| {
        let fields = fields_of(line);
        Some(fields.get(1..fields.len().checked_sub(7)?)?.join(" "))
    });
    let other = names.find(|name| stem(name) != stem(map))?;
    Some(format!("{file} names the map {}, but the map is {map}", printable(&other)))
}

/// Checks that a scenario is for this map and not another of its size, by searching a few of its rows.
///
/// ```
/// use vereda_formats::{check_scenario, read_scenario};
///
/// let grid = vereda::Grid::from_rows(&[".#.", "..."])?;
/// let rows = read_scenario("a.scen", b"version 1\n0 a.map 3 2 0 0 2 0 2\n", grid.bounds())?;
/// assert!(check_scenario("a.scen", &rows, &grid).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// More than a third of those rows have another length on this map. Published scenarios have a
/// few wrong rows, and a lightly edited map keeps its scenario.
pub fn check_scenario(file: &str, rows: &[ScenarioRow], grid: &Grid) -> Result<(), FileError> {
    const SAMPLE: usize = 18;
    let rows: Vec<_> = rows.iter().filter_map(|row| Some((row, row.length?))).collect();
    let sample = rows.iter().rev().step_by(rows.len().div_ceil(SAMPLE).max(1));
    let (mut searcher, options) = (Searcher::new(), Options::new(Algorithm::Jps));
    let faults: Vec<_> = sample
        .clone()
        .filter_map(|&(row, length)| {
            let found = match searcher.find(grid, row.start, row.goal, &options).map(|outcome| outcome.cost) {
                Ok(cost) if row.agrees(cost) => return None,
                Ok(Some(cost)) => format!("the shortest path costs {cost:.2}"),
                Ok(None) => "there is no path".to_owned(),
                Err(error) => error.to_string(),
            };
            let cause = format!(
                "the scenario is for another map, or for other moves than 8 with no corner cuts: this row gives {length:.2}, but here {found}"
            );
            Some(Fault::at(row.line, cause))
        })
        .collect();
    let is_foreign = faults.len() * 3 > sample.count();
    faults
        .into_iter()
        .next()
        .filter(|_| is_foreign)
        .map_or(Ok(()), |fault| Err(fault.in_file(file)))
}

fn from_header(text: &str) -> impl Iterator<Item = Line<'_>> {
    let filled = lines(text).filter(|line| !line.text.trim_matches(SEPARATORS).is_empty());
    filled.skip_while(|line| !is_header(line.text))
}

/// The lines after the header.
pub(super) fn row_lines(text: &str) -> Result<impl Iterator<Item = Line<'_>>, Fault> {
    let mut lines = from_header(text);
    let header = lines
        .next()
        .ok_or_else(|| Fault::new("this is not a scenario: it has no line `version 1`"))?;
    if version(header.text) != Some(1.0) {
        return Err(Fault::at(
            header.number,
            format!("only version 1 is known, not `{}`", excerpt(header.text)),
        ));
    }
    Ok(lines)
}

pub(super) fn wrong_field_count(found: usize) -> String {
    format!(
        "expected 9 fields (bucket, map, width, height, start x and y, goal x and y, length), found {found}"
    )
}

fn read_rows(text: &str, bounds: Rect) -> Result<Vec<ScenarioRow>, Fault> {
    let mut rows: Vec<_> = row_lines(text)?
        .map(|line| read_row(line, bounds).map_err(|cause| Fault::at(line.number, cause)))
        .collect::<Result<_, _>>()?;
    if rows.iter().all(|row| row.length.is_none_or(|length| length == 0.0)) {
        for row in &mut rows {
            row.has_length = row.length.is_some();
        }
    }
    if rows.is_empty() { Err(Fault::new("the scenario has no queries")) } else { Ok(rows) }
}

pub(super) fn fields_of(line: Line<'_>) -> Vec<&str> {
    // The bucket is a whole number, so whatever follows it separates the fields.
    let separator = line.text.chars().find(|symbol| SEPARATORS.contains(symbol)).unwrap_or(' ');
    let fields = line.text.split(|symbol: char| symbol == separator || symbol.is_whitespace());
    fields.filter(|field| !field.is_empty()).collect()
}

fn read_row(line: Line, bounds: Rect) -> Result<ScenarioRow, String> {
    let fields = fields_of(line);
    // Counted from the right, since the map's name may have spaces in it.
    let [_, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = fields[..] else {
        return Err(wrong_field_count(fields.len()));
    };
    let whole = |name: &str, text: &str| {
        text.parse::<i32>()
            .map_err(|_| format!("the {name} `{}` is not a whole number", excerpt(text)))
    };
    let (width, height) = (whole("width", width)?, whole("height", height)?);
    if (width, height) != (bounds.width(), bounds.height()) {
        return Err(format!(
            "this row is for a map of {width}×{height}, but the map is {}×{}",
            bounds.width(),
            bounds.height()
        ));
    }
    let start = Point::new(whole("start x", start_x)?, whole("start y", start_y)?);
    let goal = Point::new(whole("goal x", goal_x)?, whole("goal y", goal_y)?);
    let length = decimal(length).ok_or_else(|| format!("`{}` is not a length", excerpt(length)))?;
    Ok(ScenarioRow {
        line: line.number,
        start,
        goal,
        length: (length > 0.0 || start == goal).then_some(length),
        has_length: true,
    })
}
