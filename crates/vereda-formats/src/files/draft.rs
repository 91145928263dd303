//! What a reader yields: a table of symbols, with the meanings that the file itself gives them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use vereda::{Grid, Moves, Point, WALL};

use super::Map;
use super::error::Fault;
use crate::legend::symbol_name;
use crate::{Frame, Meaning, Part, Symbol, Table};

/// Keys below this are looked up in a list, which is far faster than a tree.
const LISTED_KEYS: usize = 1 << 14;

#[derive(Default)]
pub(super) struct Draft {
    /// None if the cells are in a file that is missing.
    pub(super) table: Option<Table>,
    /// Why some symbols are not settled, if there is more to say than that.
    pub(super) cause: Option<String>,
    /// Why the file needs an answer that no legend gives.
    pub(super) obstacle: Option<String>,
    pub(super) levels: Vec<Part>,
    pub(super) layers: Vec<Part>,
    pub(super) notes: Vec<String>,
    pub(super) hexes: Option<Moves>,
    pub(super) frame: Option<Frame>,
    /// Whether the symbols are the letters of an RTS level.
    pub(super) is_level: bool,
}

impl From<Table> for Draft {
    fn from(table: Table) -> Self {
        Self { table: Some(table), ..Self::default() }
    }
}

impl Symbol {
    /// One that is not settled, and is suggested as ground.
    pub(super) fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            title: String::new(),
            colour: None,
            count: 0,
            meaning: Meaning::GROUND,
            is_settled: false,
        }
    }

    /// Settles it, if there is a meaning.
    pub(super) fn settle(&mut self, meaning: Option<Meaning>) {
        if let Some(meaning) = meaning {
            (self.meaning, self.is_settled) = (meaning, true);
        }
    }
}

pub(super) fn count_of(symbols: &[Symbol], name: &str) -> u32 {
    symbols.iter().find(|symbol| symbol.name == name).map_or(0, |symbol| symbol.count)
}

/// Makes a table of one key a cell. `symbol` is called once for each different key.
pub(super) fn tabulate(
    width: usize,
    height: usize,
    mut keys: impl Iterator<Item = u32>,
    symbol: impl Fn(u32) -> Symbol,
) -> Result<Table, Fault> {
    Grid::check_size(width, height)?;
    let (mut listed, mut others) = (vec![u16::MAX; LISTED_KEYS], BTreeMap::new());
    let mut found: Vec<(u32, u32)> = Vec::new();
    let mut cells = Vec::with_capacity(width * height);
    keys.try_for_each(|key| {
        let index = match listed.get_mut(key as usize) {
            Some(index) => index,
            None => others.entry(key).or_insert(u16::MAX),
        };
        if *index == u16::MAX {
            check_symbols(found.len())?;
            *index = found.len() as u16;
            found.push((key, 0));
        }
        found[usize::from(*index)].1 += 1;
        cells.push(*index);
        Ok::<_, Fault>(())
    })?;
    let mut order: Vec<usize> = (0..found.len()).collect();
    order.sort_unstable_by_key(|&index| (Reverse(found[index].1), index));
    let mut places = vec![0; order.len()];
    for (place, &index) in order.iter().enumerate() {
        places[index] = place as u16;
    }
    for cell in &mut cells {
        *cell = places[usize::from(*cell)];
    }
    let symbols =
        order.iter().map(|&index| Symbol { count: found[index].1, ..symbol(found[index].0) });
    Ok(Table { width, height, symbols: symbols.collect(), cells })
}

/// Checks that there is room for one symbol more than `count`.
pub(super) fn check_symbols(count: usize) -> Result<(), Fault> {
    let cause = || format!("the file has more different symbols than the limit of {}", u16::MAX);
    if count < u16::MAX.into() { Ok(()) } else { Err(Fault::new(cause())) }
}

/// The same for a character a cell. All blanks are one symbol.
pub(super) fn tabulate_text(
    width: usize,
    height: usize,
    cells: impl Iterator<Item = char>,
) -> Result<Table, Fault> {
    let keys = cells.map(|cell| if cell == '\u{a0}' { ' ' } else { cell }.into());
    tabulate(width, height, keys, |key| match char::from_u32(key).unwrap_or_default() {
        '\t' => Symbol::new("tab"),
        ' ' => Symbol::new(symbol_name(" ")),
        hidden if hidden.is_control() || hidden.is_whitespace() => {
            Symbol::new(format!("U+{key:04X}"))
        }
        shown => Symbol::new(symbol_name(shown.encode_utf8(&mut [0; 4]))),
    })
}

/// If hardly anything is known to be a wall, suggests the open symbols that run along the top and the left.
pub(super) fn suggest_walls(table: &mut Table) {
    let walls = table.symbols.iter().filter(|symbol| symbol.meaning == Meaning::Wall);
    if walls.map(|symbol| symbol.count as usize).sum::<usize>() * 20 > table.cells.len() {
        return;
    }
    let mut counts = vec![0; table.symbols.len()];
    for &cell in table.cells[..table.width].iter().chain(table.cells.iter().step_by(table.width)) {
        counts[usize::from(cell)] += 1;
    }
    for (symbol, count) in table.symbols.iter_mut().zip(counts) {
        let is_blank = matches!(&*symbol.name, "space" | "empty");
        let is_common = symbol.count > 1
            && (count as u32) * 8 >= symbol.count.min((table.width + table.height) as u32);
        if is_common && !is_blank && !symbol.is_settled {
            symbol.meaning = Meaning::Wall;
        }
    }
}

/// A kind of ground for each cost. A whole cost is its own kind, and the others take the kinds
/// that are left, the digits last.
fn kinds_of(costs: &[f64]) -> Vec<u8> {
    let own = |&cost: &f64| (cost.fract() == 0.0 && cost <= 255.0).then_some(cost as u8);
    let taken: Vec<u8> = costs.iter().filter_map(own).collect();
    let mut spare = (10..=u8::MAX).chain(1..10).filter(|kind| !taken.contains(kind));
    costs.iter().filter_map(|cost| own(cost).or_else(|| spare.next())).collect()
}

impl Draft {
    /// The map that `table` shows, which has passed [`Table::check`].
    pub(super) fn map(&self, table: &Table) -> Result<Map, Fault> {
        let mut costs = table.costs().map_err(Fault::new)?;
        costs.sort_unstable_by(f64::total_cmp);
        let kinds = kinds_of(&costs);
        let kind_of = |symbol: &Symbol| {
            symbol.cost().map_or(WALL, |cost| kinds[costs.partition_point(|&other| other < cost)])
        };
        let each_cell = |of: &dyn Fn(&Symbol) -> u8| -> Vec<u8> {
            let by_symbol: Vec<u8> = table.symbols.iter().map(of).collect();
            table.cells.iter().map(|&cell| by_symbol[usize::from(cell)]).collect()
        };
        let mut grid = Grid::from_cells(table.width, table.height, each_cell(&kind_of))?;
        kinds.iter().zip(&costs).try_for_each(|(&kind, &cost)| grid.set_cost(kind, cost))?;
        let mut map = Map { hexes: self.hexes, frame: self.frame, ..grid.into() };
        for (index, meaning) in table.meanings().enumerate() {
            let point = || Point::new((index % table.width) as i32, (index / table.width) as i32);
            match meaning {
                Meaning::Start => map.start = Some(point()),
                Meaning::Goal => map.goals.push(point()),
                Meaning::Wall | Meaning::Ground(_) => {}
            }
        }
        if self.is_level {
            map.letters = each_cell(&|symbol| symbol.name.as_bytes()[0].to_ascii_uppercase());
        }
        Ok(map)
    }
}
