//! Which kinds of ground a map has.

/// A set of kinds of ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Kinds([u64; 4]);

impl Kinds {
    /// In ascending order.
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        let (mut words, mut index) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(index)? == 0 {
                index += 1;
            }
            let kind = index as u32 * 64 + words[index].trailing_zeros();
            words[index] &= words[index] - 1;
            Some(kind as u8)
        })
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, other)| own & other == other)
    }
}

/// How many cells there are of each kind.
#[derive(Clone, Debug)]
pub(super) struct Census {
    counts: [u32; 256],
    /// Those that have any, without the wall.
    pub(super) kinds: Kinds,
}

impl Census {
    pub(super) fn of(cells: &[u8]) -> Self {
        let mut census = Self { counts: [0; 256], kinds: Kinds::default() };
        for run in cells.chunk_by(u8::eq) {
            census.add(run[0], run.len() as i32);
        }
        census
    }

    pub(super) fn add(&mut self, kind: u8, cells: i32) {
        let count = &mut self.counts[usize::from(kind)];
        *count = count.wrapping_add_signed(cells);
        let (word, bit) = (&mut self.kinds.0[usize::from(kind / 64)], 1 << (kind % 64));
        *word = if *count > 0 && kind != crate::WALL { *word | bit } else { *word & !bit };
    }
}
