use rand_core::Rng;
use rand_pcg::Pcg32;

/// Seeded chance: PCG32, sampled by rules that are pinned here so that a seed never changes meaning.
///
/// ```
/// use vereda::Random;
///
/// assert_eq!(Random::new(7).below(100), Random::new(7).below(100));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// The main stream of `seed`.
    pub fn new(seed: u32) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated streams of `seed`.
    pub fn stream(seed: u32, stream: u32) -> Self {
        // PCG's first outputs from neighbouring states are alike; an odd multiplier spreads them.
        let state = (u64::from(stream) << 32 | u64::from(seed)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Self(Pcg32::new(state, stream.into()))
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from 0 up to, but not including, `limit`; 0 if `limit` is 0.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(limit)) >> 32) as u32
    }

    /// A number from `low` to `high`, both included; `low` if `high` is below it.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add_unsigned(self.below(high.max(low).abs_diff(low).saturating_add(1)))
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts `items` in random order (Durstenfeld's shuffle).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_first(items, items.len());
    }

    /// The same, stopped early: only the first `count` places are drawn, from all the items.
    pub fn shuffle_first<T>(&mut self, items: &mut [T], count: usize) {
        for index in 0..count.min(items.len()) {
            items.swap(index, index + self.below((items.len() - index) as u32) as usize);
        }
    }
}
