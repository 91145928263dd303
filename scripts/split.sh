#!/usr/bin/env bash
# Trunk runs this during a build. It builds a program as Trunk builds the others, but first splits
# off the code that its first picture does not need (see web/src/shell/deferred.rs).
set -euo pipefail

program=$1
target=${CARGO_TARGET_DIR:-target}
pieces=$target/split/$program
rm -rf "$pieces"
cargo build --quiet --locked --profile web --target wasm32-unknown-unknown -p vereda-web --bin "$program"
wasm-split-cli "$target/wasm32-unknown-unknown/web/$program.wasm" "$pieces" --out-name "$program" >/dev/null
wasm-bindgen "$pieces/$program.wasm" --out-dir "$pieces" --target web --no-typescript --keep-lld-exports \
  --no-demangle --remove-name-section
rm "$pieces/$program.wasm"
for wasm in "$pieces"/*.wasm; do
  # These are the settings of index.html.
  wasm-opt "$wasm" -o "$wasm" -Oz -ocimfs 0 --skip-pass=merge-similar-functions \
    --enable-bulk-memory --enable-nontrapping-float-to-int
done
# The splitter's script and the program's import each other. That would load the program a second
# time, since loader.js gives its address a fragment. So the two become one file.
{
  grep -v '^import ' "$pieces/__wasm_split.js"
  sed "s|^import \* as \(.*\) from \"./__wasm_split.js\".*|const \1 = { __wasm_split_load_${program}_work };|" "$pieces/$program.js"
} | esbuild --minify --format=esm >"${TRUNK_STAGING_DIR:?}/$program.js"
cp "$pieces"/*.wasm "$TRUNK_STAGING_DIR"
