//! The page in Explore. `scripts/split.sh` moves what only `searches` reaches into a file of its own.

use vereda_web::Searches;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

#[wasm_split(searches, fallible)]
fn searches() -> Result<Searches, SplitLoaderError> {
    Ok(Searches::linked())
}

fn main() {
    vereda_web::start_explore(|| Box::pin(async { searches().await.ok() }));
}
