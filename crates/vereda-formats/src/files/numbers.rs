//! What a table's numbers mean: 0 is a wall and the others are costs, unless they could be read otherwise.

use super::draft::count_of;
use super::plain;
use crate::{Meaning, Reading, Symbol, Table};

/// In a smaller table, any cost may occur just once by chance.
const FEWEST_BESIDE_MARKS: u32 = 12;
const MOST_MARKS: usize = 6;
/// In a smaller one, the share of walls says nothing.
const FEWEST_INSIDE_OUT: usize = 30;

const ZERO_IS_OPEN: &str = "0 could be a wall or ground";

/// A number, and how many cells hold it.
type Number = (f64, u32);

fn number(symbol: &Symbol) -> Option<f64> {
    symbol.name.parse().ok()
}

/// Whether there are only 0 and 1, apart from a few numbers that mark one cell each.
fn is_binary(numbers: &[Number]) -> bool {
    let (bits, marks): (Vec<Number>, Vec<Number>) =
        numbers.iter().partition(|(value, _)| [0.0, 1.0].contains(value));
    let are_marks = marks.len() <= MOST_MARKS
        && marks.iter().all(|&(value, count)| count == 1 && value.fract() == 0.0)
        && bits.iter().map(|(_, count)| count).sum::<u32>() >= FEWEST_BESIDE_MARKS;
    bits.iter().any(|&(value, _)| value == 0.0) && (marks.is_empty() || are_marks)
}

/// Whether whole numbers past 9 could be tiles. They are costs if plain ground is the commonest,
/// if they are round, or if they run through a long range.
fn could_be_tiles(numbers: &[Number]) -> bool {
    let values = numbers.iter().map(|&(value, _)| value);
    let highest = values.clone().fold(0.0, f64::max);
    if highest <= 9.0 || values.clone().any(|value| value.fract() != 0.0) {
        return false;
    }
    let count = |wanted: f64| {
        numbers
            .iter()
            .find(|(value, _)| (value - wanted).abs() < 0.5)
            .map_or(0, |&(_, count)| count)
    };
    let is_round = values.clone().all(|value| value <= 9.0 || value % 5.0 == 0.0);
    let is_range = highest >= 50.0 && numbers.len() as f64 >= 0.9 * highest;
    let is_mask = count(0.0) > 0 && (numbers.len() == 2 || count(0.0) > numbers[1].1);
    !is_range && count(1.0) < numbers[0].1 && (is_mask || !is_round)
}

/// Whether a table of a few digits looks as if 0 were its ground: 1 runs all round much 0, or
/// most of it is 0, which a frame of walls does not account for.
fn looks_inside_out(table: &Table, numbers: &[Number]) -> bool {
    let (width, cells) = (table.width, &table.cells);
    let is_framed_by = |name: &str| {
        let rows = cells[..width].iter().chain(&cells[cells.len() - width..]);
        let sides = cells.chunks(width).flat_map(|row| [&row[0], &row[width - 1]]);
        // A maze has a way in and a way out.
        rows.chain(sides).filter(|&&cell| table.symbols[usize::from(cell)].name != name).count()
            <= 2
    };
    let are_digits = numbers.iter().all(|&(value, _)| value <= 9.0 && value.fract() == 0.0);
    let quarters = count_of(&table.symbols, "0") as usize * 4 / cells.len();
    are_digits
        && cells.len() >= FEWEST_INSIDE_OUT
        && match quarters {
            0 => false,
            1 => is_framed_by("1"),
            2 => !is_framed_by("0"),
            _ => true,
        }
}

/// Why the numbers may not be walls and costs.
fn doubt(table: &Table, numbers: &[Number]) -> Option<&'static str> {
    let values = numbers.iter().map(|&(value, _)| value);
    let has_gaps = values.clone().any(|value| (value + 1.0).abs() < f64::EPSILON);
    if has_gaps && values.clone().all(|value| value >= -1.0 && value.fract() == 0.0) {
        Some(
            "-1 is an empty cell in Tiled's export, and either the tiles or the gaps could be the walls",
        )
    } else if is_binary(numbers) && count_of(&table.symbols, "1") == 0 {
        Some(ZERO_IS_OPEN)
    } else if is_binary(numbers) && numbers.len() == 2 {
        Some("the table holds only 0 and 1, and either could be the wall")
    } else if is_binary(numbers) {
        Some("the table holds 0, 1 and a few marks, and either 0 or 1 could be the wall")
    } else if looks_inside_out(table, numbers) {
        Some("0 is usually a wall, but in this table it looks like the ground")
    } else {
        could_be_tiles(numbers).then_some("the numbers could be tiles or costs")
    }
}

/// What is offered for a number that is in doubt.
fn suggestion(value: f64, count: u32, has_gaps: bool) -> Meaning {
    match (value as i32, count) {
        (-1, _) => Meaning::GROUND,
        _ if has_gaps => Meaning::Wall,
        (0, _) => Meaning::GROUND,
        (2, 1) => Meaning::Start,
        (3, 1) => Meaning::Goal,
        _ => Meaning::Wall,
    }
}

/// Settles the symbols that are clear, and says why any numbers are not. `are_cells` is false for
/// digits that run together as text, in which 0 has no usual meaning.
pub(super) fn settle(table: &mut Table, reading: &Reading, are_cells: bool) -> Option<String> {
    let symbols = &table.symbols;
    let is_wall = |number: &u8| reading.legend.get(&number.to_string()) == Some(Meaning::Wall);
    let walls = reading.walls.or([0, 1].into_iter().find(is_wall));
    let numbers: Vec<Number> =
        symbols.iter().filter_map(|symbol| Some((number(symbol)?, symbol.count))).collect();
    // A table that is written in Vereda's own symbols follows Vereda's convention.
    let is_plain = count_of(symbols, "#") + count_of(symbols, ".") > 0;
    let doubt = doubt(table, &numbers).or((!are_cells).then_some(ZERO_IS_OPEN));
    let doubt = doubt.filter(|_| !(is_plain && are_cells));
    let (has_gaps, is_blank) = (count_of(symbols, "-1") > 0, symbols.len() == 1);
    plain::settle_maze(&mut table.symbols);
    for symbol in &mut table.symbols {
        let Some(value) = number(symbol) else { continue };
        (symbol.meaning, symbol.is_settled) = (suggestion(value, symbol.count, has_gaps), false);
        symbol.settle(match (walls, &*symbol.name) {
            (_, "-1") if is_blank => Some(Meaning::GROUND),
            (Some(1), "0") => Some(Meaning::GROUND),
            (Some(1), "1") => Some(Meaning::Wall),
            (Some(1), _) => None,
            (None, _) if doubt.is_some() => None,
            (_, "0") => Some(Meaning::Wall),
            _ => Meaning::ground(value),
        });
    }
    doubt.filter(|_| walls.is_none()).map(str::to_owned)
}
