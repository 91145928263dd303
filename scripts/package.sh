# shellcheck shell=bash
# Builds the npm package. ./dev sources this after scripts/tools.sh.

package_source=crates/vereda-js
bindings=target/npm-bindings

# The WebAssembly, its glue and the core's names, which the package's TypeScript imports.
build_bindings() {
  need_web_tools
  cargo run --locked --quiet -p vereda-js --example declare >$package_source/js/generated.ts
  # Panic messages would otherwise carry the builder's folders.
  local folder flags=()
  for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    flags+=("--remap-path-prefix=$folder=")
  done
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
    cargo build --locked --profile npm --target wasm32-unknown-unknown -p vereda-js
  wasm-bindgen --target web --omit-default-module-path --out-dir $bindings --out-name core \
    target/wasm32-unknown-unknown/npm/vereda_js.wasm
  # Small functions are compiled sooner by the engine, and sorted ones pack better.
  wasm-opt --no-inline="*" -O3 --reorder-functions-by-name --strip-debug --strip-producers \
    --enable-bulk-memory --enable-multivalue \
    --enable-nontrapping-float-to-int --enable-reference-types \
    $bindings/core_bg.wasm --output $bindings/core_bg.wasm
  need_program xz xz-utils
  node $package_source/embed.js $bindings
}

# Leaves the package in target/npm-package/ and its tarball in target/vereda.tgz.
build_package() {
  build_bindings
  local folder=target/npm-package
  rm -rf $folder
  tsc --project $package_source --outDir $folder
  # These declare only what the package keeps to itself.
  rm $folder/{cells,check,core,lzma,nodes,range,reply,settings,warm-up}.d.ts
  esbuild $package_source/js/index.ts --bundle --minify --format=esm --target=es2022 \
    --log-level=warning --outfile=$folder/vereda.js
  cp $package_source/{package.json,README.md} LICENSE $folder
  mv "target/$(npm pack --silent --pack-destination target ./$folder)" target/vereda.tgz
}
