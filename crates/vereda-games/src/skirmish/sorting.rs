//! One sort for every kind of item, since each copy of the library's lengthens the download by 3 kB.

/// Sorts by a number, and keeps the order of items that tie.
pub(super) fn sort_by_number<T: Copy>(items: &mut [T], number: impl Fn(&T) -> f64) {
    let key = |(index, item): (usize, &T)| {
        // These bits are in the order of `f64::total_cmp`.
        let bits = number(item).to_bits();
        u128::from(if bits >> 63 == 0 { bits | 1 << 63 } else { !bits }) << 64 | index as u128
    };
    let mut keys: Vec<u128> = items.iter().enumerate().map(key).collect();
    keys.sort_unstable();
    let sorted: Vec<T> = keys.iter().map(|&key| items[key as u64 as usize]).collect();
    items.copy_from_slice(&sorted);
}
