use serde::{Deserialize, Serialize};
use vereda::{Grid, WALL};

use crate::link::LinkError;

/// A map's cells as links store them. Its fields and their order are part of every released link.
///
/// ```
/// use vereda_formats::PackedGrid;
///
/// let grid = vereda::Grid::from_rows(&[".#", "7."])?;
/// assert_eq!(PackedGrid::from(&grid).unpack()?, grid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PackedGrid {
    width: u32,
    height: u32,
    /// A bit a cell, set where it is free, lowest bit first.
    #[serde(with = "serde_bytes")]
    free: Vec<u8>,
    /// The kind of each free cell: two to a byte, low half first, or one to a byte if any needs
    /// that. It is empty if all are of kind 1.
    #[serde(with = "serde_bytes")]
    costs: Vec<u8>,
}

impl From<&Grid> for PackedGrid {
    fn from(grid: &Grid) -> Self {
        let cells = grid.cells();
        let bits = |eight: &[u8]| {
            eight.iter().rev().fold(0, |byte, &cell| byte << 1 | u8::from(cell != WALL))
        };
        let mut costs = Vec::new();
        let mut free = cells.iter().filter(|&&cell| cell != WALL);
        match cells.iter().fold(WALL, |highest, &cell| highest.max(cell)) {
            ..2 => {}
            2..16 => costs
                .extend(std::iter::from_fn(|| Some(free.next()? | free.next().unwrap_or(&0) << 4))),
            _ => costs.extend(free),
        }
        Self {
            width: grid.width() as u32,
            height: grid.height() as u32,
            free: cells.chunks(8).map(bits).collect(),
            costs,
        }
    }
}

impl PackedGrid {
    /// The map.
    ///
    /// # Errors
    /// The size is past the limits or does not match the cells.
    pub fn unpack(&self) -> Result<Grid, LinkError> {
        let (width, height) = (self.width as usize, self.height as usize);
        Grid::check_size(width, height).map_err(LinkError::invalid)?;
        let mut cells = self
            .free
            .iter()
            .map(|byte| std::array::from_fn::<_, 8, _>(|bit| byte >> bit & 1))
            .collect::<Vec<_>>()
            .into_flattened();
        cells.truncate(width * height);
        if !self.costs.is_empty() {
            let is_wide = self.costs.len() == cells.iter().filter(|&&cell| cell != WALL).count();
            for (index, cell) in cells.iter_mut().filter(|cell| **cell != WALL).enumerate() {
                let cost = if is_wide {
                    Some(self.costs[index])
                } else {
                    self.costs.get(index / 2).map(|pair| pair >> (index % 2 * 4) & 15)
                };
                *cell = cost
                    .filter(|&cost| cost != WALL)
                    .ok_or_else(|| LinkError::invalid("a cell has no cost"))?;
            }
        }
        Grid::from_cells(width, height, cells).map_err(LinkError::invalid)
    }
}
