//! A map's file as a rectangle of symbols, which is what every reader yields.

use serde::{Deserialize, Serialize};

use crate::{Legend, Meaning};

/// A character, a number, a tile or a colour that a file holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Symbol {
    /// What a [`Legend`] calls it, such as `#`, `space`, `12`, `empty` or `#ff0000`.
    pub name: String,
    /// What its file calls it, such as a tile's class. It may be empty.
    pub title: String,
    /// Its red, green and blue, if its file gives it a colour.
    pub colour: Option<[u8; 3]>,
    /// How many cells hold it.
    pub count: u32,
    /// What it means. Until it is settled, this is only a suggestion.
    pub meaning: Meaning,
    /// Whether the file's own convention or a legend gave the meaning.
    pub is_settled: bool,
}

/// A rectangle of symbols, each with its meaning.
///
/// ```
/// use vereda_formats::{Meaning, Reading, open_files};
///
/// let opened = open_files(&[("a.txt", b"~~x")], &Reading::default())?;
/// let mut table = opened.question.table.unwrap();
/// table.apply(&"x=wall,*=1".parse()?);
/// table.swap();
/// assert!(table.meanings().eq([Meaning::Wall, Meaning::Wall, Meaning::GROUND]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// Each symbol once, the commonest first.
    pub symbols: Vec<Symbol>,
    /// Each cell's index among those, row by row.
    pub cells: Vec<u16>,
}

impl Table {
    /// Settles each symbol that `legend` gives a meaning. No cell is touched.
    pub fn apply(&mut self, legend: &Legend) {
        for symbol in &mut self.symbols {
            if let Some(meaning) = legend.get(&symbol.name) {
                (symbol.meaning, symbol.is_settled) = (meaning, true);
            }
        }
    }

    /// A legend that gives every symbol its present meaning.
    pub fn legend(&self) -> Legend {
        // Thousands of tiles may share a meaning, and are then not worth naming.
        let count = |meaning| self.symbols.iter().filter(|one| one.meaning == meaning).count();
        let others = [Meaning::Wall, Meaning::GROUND]
            .into_iter()
            .max_by_key(|&meaning| count(meaning))
            .filter(|&meaning| count(meaning) > 2);
        let named = self.symbols.iter().filter(|symbol| Some(symbol.meaning) != others);
        Legend { named: named.map(|one| (one.name.clone(), one.meaning)).collect(), others }
    }

    /// Turns walls into plain ground, and all ground into walls. The ends stay.
    pub fn swap(&mut self) {
        for symbol in &mut self.symbols {
            symbol.meaning = match symbol.meaning {
                Meaning::Wall => Meaning::GROUND,
                Meaning::Ground(_) => Meaning::Wall,
                end => end,
            };
        }
    }

    /// What each cell means, row by row.
    pub fn meanings(&self) -> impl Iterator<Item = Meaning> {
        self.cells.iter().map(|&cell| self.symbols[usize::from(cell)].meaning)
    }

    /// Whether any cell is free.
    pub fn has_ground(&self) -> bool {
        self.symbols.iter().any(|symbol| symbol.meaning != Meaning::Wall)
    }

    /// Checks that a map can hold these meanings.
    ///
    /// # Errors
    /// There are several starts, a cost is out of range, or there are more than 255 costs.
    pub fn check(&self) -> Result<(), String> {
        let starts = self.symbols.iter().filter(|symbol| symbol.meaning == Meaning::Start);
        let starts: u32 = starts.map(|symbol| symbol.count).sum();
        if starts > 1 {
            return Err(format!("{starts} cells are marked as the start, but a map has only one"));
        }
        self.costs().map(drop)
    }

    /// Each different cost of its free cells.
    pub(crate) fn costs(&self) -> Result<Vec<f64>, String> {
        let mut costs = Vec::new();
        for symbol in &self.symbols {
            let Some(cost) = symbol.cost().filter(|cost| !costs.contains(cost)) else { continue };
            if Meaning::ground(cost).is_none() {
                return Err(format!("the cost of `{}` is not from 0.001 to 10000", symbol.name));
            } else if costs.len() == usize::from(u8::MAX) {
                return Err("there are more different costs than the limit of 255".to_owned());
            }
            costs.push(cost);
        }
        Ok(costs)
    }

    /// A preview of at most `side` cells each way, with the same symbols and counts. Each cell
    /// shows the first of those that it stands for, unless one of them is the only one of its symbol.
    #[must_use]
    pub fn shrunk(&self, side: usize) -> Self {
        let every = self.width.max(self.height).div_ceil(side.max(1)).max(1);
        let (width, height) = (self.width.div_ceil(every), self.height.div_ceil(every));
        let rows = self.cells.chunks(self.width.max(1)).step_by(every);
        let mut cells: Vec<u16> = rows.flat_map(|row| row.iter().step_by(every)).copied().collect();
        for (index, &cell) in self.cells.iter().enumerate() {
            if self.symbols[usize::from(cell)].count == 1 {
                cells[index / self.width / every * width + index % self.width / every] = cell;
            }
        }
        Self { width, height, symbols: self.symbols.clone(), cells }
    }
}

impl Symbol {
    /// None for a wall.
    pub(crate) fn cost(&self) -> Option<f64> {
        match self.meaning {
            Meaning::Wall => None,
            Meaning::Ground(cost) => Some(cost),
            Meaning::Start | Meaning::Goal => Some(1.0),
        }
    }
}
