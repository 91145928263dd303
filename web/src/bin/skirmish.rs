//! The page in Skirmish. `scripts/split.sh` moves what only `work` reaches into a file of its own.

#![expect(clippy::unnecessary_wraps, reason = "the macro adds the failure of the download")]

use vereda_web::Work;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

#[wasm_split(skirmish_work, fallible)]
fn work() -> Result<Work, SplitLoaderError> {
    Ok(vereda_web::skirmish_work())
}

fn main() {
    vereda_web::start_skirmish(|| Box::pin(async { work().await.ok() }));
}
