# shellcheck shell=bash
# Builds the npm package. ./dev sources this after scripts/tools.sh.

package_source=crates/vereda-js
bindings=target/npm-bindings

# Usage: build_module CRATE NAME OPTIMISATION [FLAGS OF WASM-BINDGEN]
build_module() {
  # Panic messages would otherwise carry the builder's folders.
  local folder flags=()
  for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    flags+=("--remap-path-prefix=$folder=")
  done
  # One crate a call, or Cargo would give the core the features that only the readers need.
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
    cargo build --locked --profile npm --target wasm32-unknown-unknown -p "$1"
  wasm-bindgen --target web --omit-default-module-path --out-dir $bindings --out-name "$2" "${@:4}" \
    "target/wasm32-unknown-unknown/npm/${1//-/_}.wasm"
  # Small functions are compiled sooner by the engine, and sorted ones pack better.
  wasm-opt --no-inline="*" "$3" --reorder-functions-by-name --strip-debug --strip-producers \
    --enable-bulk-memory --enable-multivalue \
    --enable-nontrapping-float-to-int --enable-reference-types \
    "$bindings/$2_bg.wasm" --output "$bindings/$2_bg.wasm"
  cargo run --locked --quiet -p vereda-js --example embed "$bindings/$2"
}

# The WebAssembly, its glue and the core's names, which the package's TypeScript imports.
build_bindings() {
  need_web_tools
  cargo run --locked --quiet -p vereda-js --example declare >$package_source/js/generated.ts
  build_module vereda-js core -O3
  build_module vereda-js-files files -O1 --experimental-reset-state-function
}

# Leaves the package in target/npm-package/ and its tarball in target/vereda.tgz.
build_package() {
  build_bindings
  local folder=target/npm-package
  rm -rf $folder
  tsc --project $package_source --outDir $folder
  # These declare only what the package keeps to itself.
  rm $folder/{cells,check,core,inflate,lists,nodes,range,reply,settings,unpack,warm-up}.d.ts
  local bundle=(esbuild --bundle --minify --format=esm --target=es2022 --log-level=warning
    "--tsconfig=$package_source/tsconfig.json")
  "${bundle[@]}" $package_source/js/vereda.ts --outdir=$folder
  "${bundle[@]}" $package_source/js/files.ts --outdir=$folder --external:./vereda.js
  cp $package_source/{package.json,README.md} $folder
  { cat LICENSE && printf '\nThe package holds a part of fflate:\n\n' &&
    cat tests/node_modules/fflate/LICENSE; } >$folder/LICENSE
  mv "target/$(npm pack --silent --pack-destination target ./$folder)" target/vereda.tgz
}
