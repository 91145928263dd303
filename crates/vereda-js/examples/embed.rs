//! Packs `STEM_bg.wasm` into the module `STEM_packed.js`, for `js/unpack.ts`. Usage: `embed STEM`
//!
//! It is deflated first, since a host's gzip leaves Base64 of the plain bytes two fifths larger.
//! Zopfli's deflate is about 5% smaller than zlib's.

use std::fs;
use std::num::NonZero;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use zopfli::{Format, Options};

/// Fewer than its default, since every build of the package waits for them.
const ITERATIONS: NonZero<u64> = NonZero::new(3).unwrap();

fn main() -> Result<()> {
    let stem = std::env::args().nth(1).context("usage: embed STEM")?;
    let wasm = fs::read(format!("{stem}_bg.wasm"))?;
    let mut deflated = Vec::new();
    let options = Options { iteration_count: ITERATIONS, ..Options::default() };
    zopfli::compress(options, Format::Deflate, wasm.as_slice(), &mut deflated)?;
    let (size, packed) = (wasm.len(), BASE64_STANDARD.encode(deflated));
    let module = format!("export const size = {size}, packed = \"{packed}\";\n");
    fs::write(format!("{stem}_packed.js"), module)?;
    let types = "export declare const size: number, packed: string;\n";
    Ok(fs::write(format!("{stem}_packed.d.ts"), types)?)
}
