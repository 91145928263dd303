//! The searches are a third of the program, and its first picture needs none of them. So they are
//! called through pointers, which `bin/explore.rs` has the build split off.

use std::cell::Cell;

use vereda_formats::Scene;

use crate::explore::runs::{Runs, Work};
use crate::shell::{Deferred, Load};

/// The code of the searches on a grid.
#[derive(Clone, Copy)]
pub struct Searches(Work<Scene>);

impl Searches {
    /// Whatever calls this links the searches.
    pub fn linked() -> Self {
        Self(Runs::work)
    }
}

thread_local! {
    static SEARCHES: Cell<Option<&'static Deferred<Searches>>> = const { Cell::new(None) };
}

pub fn defer_searches(load: Load<Searches>) {
    SEARCHES.set(Some(Deferred::new("the searches", load)));
}

pub(super) fn work() -> Option<Work<Scene>> {
    // The model's tests run natively, with nothing to download.
    let native = cfg!(not(target_arch = "wasm32")).then(Searches::linked);
    native.or_else(|| SEARCHES.get()?.get()).map(|Searches(work)| work)
}
