//! Refuses a call that might run out of memory.
//!
//! A failed allocation aborts WebAssembly in the middle of the call, which would leave its grid
//! unusable. So a call first asks the allocator for the most that it might need, and gives that back.

use std::cell::Cell;
use std::hint::black_box;

use wasm_bindgen::prelude::*;

use crate::refusal::Refusal;

/// Every engine has this much. Asking grows the memory for good, so below this nothing is asked.
const ASSURED: u64 = 256 << 20;
/// For messages, the arguments of the next call, and the queues' fixed parts.
const SLACK: u64 = 16 << 20;

thread_local! {
    /// What a plain query on the largest grid may need.
    static RESERVE: Cell<u64> = const { Cell::new(0) };
}

/// For a query, which may use the reserve.
pub fn check(bytes: u64) -> Result<(), Refusal> {
    if has_room(bytes, 0) { Ok(()) } else { Err(out_of_memory()) }
}

/// For a long list, before JavaScript copies it in.
#[wasm_bindgen]
pub fn check_room(bytes: f64) -> Result<(), Refusal> {
    check(bytes as u64)
}

/// For what keeps its memory: that must leave the reserve, so that the grids can still be searched.
pub fn check_lasting(bytes: u64) -> Result<(), Refusal> {
    if has_room(bytes, RESERVE.get()) { Ok(()) } else { Err(out_of_memory()) }
}

/// For a new grid of `bytes`, on which a plain query may need `query` more.
pub fn reserve(bytes: u64, query: u64) -> Result<(), Refusal> {
    let reserve = RESERVE.get().max(query);
    if !has_room(bytes, reserve) {
        return Err(out_of_memory());
    }
    RESERVE.set(reserve);
    Ok(())
}

/// Whether a query has kept some of the reserve.
pub fn is_short() -> bool {
    !has_room(0, RESERVE.get())
}

fn has_room(bytes: u64, reserve: u64) -> bool {
    // The extra eighth allows for what later calls leave in the middle of the free memory.
    let kept = if reserve == 0 { 0 } else { (reserve + SLACK) * 9 / 8 };
    size() + bytes + SLACK + kept <= ASSURED
        || with_room(kept, || with_room(bytes + SLACK, || true))
}

/// Whether this many bytes can be taken, and `rest` holds while they are. No one list is more than
/// half of what a call needs, so the other half may be scattered.
fn with_room(bytes: u64, rest: impl FnOnce() -> bool) -> bool {
    let mut pieces: [Vec<u8>; 9] = Default::default();
    let lengths = std::iter::once(bytes / 2).chain(std::iter::repeat(bytes / 16));
    let fits = pieces.iter_mut().zip(lengths).all(|(piece, length)| {
        usize::try_from(length).is_ok_and(|length| piece.try_reserve_exact(length).is_ok())
    });
    // The compiler may otherwise drop an allocation that nothing uses.
    black_box(&pieces);
    fits && rest()
}

fn size() -> u64 {
    cfg_select! {
        target_arch = "wasm32" => { std::arch::wasm32::memory_size::<0>() as u64 * 65_536 }
        _ => { 0 }
    }
}

fn out_of_memory() -> Refusal {
    let advice =
        "call free() on the grids, graphs, meshes, fields and searches that are no longer used";
    Refusal::new("out-of-memory", format!("there is not enough memory: {advice}"))
}
