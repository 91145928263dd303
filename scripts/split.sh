#!/usr/bin/env bash
# Trunk runs this during a build. It builds Explore as Trunk builds the other programs, but first
# splits off the code that the first picture does not need (see web/src/bin/explore.rs).
set -euo pipefail

target=${CARGO_TARGET_DIR:-target}
pieces=$target/split
rm -rf "$pieces"
cargo build --quiet --locked --profile web --target wasm32-unknown-unknown -p vereda-web --bin explore
wasm-split-cli "$target/wasm32-unknown-unknown/web/explore.wasm" "$pieces" --out-name explore >/dev/null
wasm-bindgen "$pieces/explore.wasm" --out-dir "$pieces" --target web --no-typescript --keep-lld-exports --no-demangle
rm "$pieces/explore.wasm"
for wasm in "$pieces"/*.wasm; do
  # These are the settings of index.html.
  wasm-opt "$wasm" -o "$wasm" -Oz --strip-debug -ocimfs 0 --skip-pass=merge-similar-functions \
    --enable-bulk-memory --enable-nontrapping-float-to-int
done
cp "$pieces"/* "${TRUNK_STAGING_DIR:?}"
