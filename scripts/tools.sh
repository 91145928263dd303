# shellcheck shell=bash
# Checks the machine's Rust and Node.js, installs the other tools that ./dev needs, and puts them on
# the PATH. Rust tools go into a cache outside the checkout.

cache=${VEREDA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/vereda}
rust_version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
node_version=26
trunk_version=0.22.1
splitter_version=0.2.4

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $1" >&2
  exit 1
}

# Usage: need_version PROGRAM NAME OLDEST ADVICE
need_version() {
  has "$1" || fail "Vereda needs $2 $3 or later, but $1 is not on the PATH. $4"
  local found
  found=$("$1" --version | grep -Eo '[0-9]+(\.[0-9]+)+' | head -n 1)
  printf '%s\n' "$3" "$found" | sort --check=quiet --version-sort ||
    fail "Vereda needs $2 $3 or later, but $(command -v "$1") is $found. $4"
}

need_rust() {
  need_version rustc Rust "$rust_version" "Get it with rustup (https://rustup.rs): rustup update stable"
  has rustup || fail "Vereda needs rustup (https://rustup.rs) to add Rust's WebAssembly target."
  rustup --quiet target add wasm32-unknown-unknown
  rustup --quiet component add clippy rustfmt
}

need_node_packages() {
  need_version node Node.js "$node_version" "Get it from https://nodejs.org"
  if [[ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]]; then
    npm --prefix tests ci --ignore-scripts
  fi
  PATH=$PWD/tests/node_modules/.bin:$PATH
}

# Usage: need_crate PROGRAM CRATE VERSION [FLAGS]. Unoptimised, since that halves the wait.
need_crate() {
  local root=$cache/$1-$3
  if [[ ! -x $root/bin/$1 ]]; then
    CARGO_PROFILE_DEV_DEBUG=false cargo install "$2" --version "$3" --bin "$1" --locked --debug --root "$root" "${@:4}"
  fi
  PATH=$root/bin:$PATH
}

need_web_tools() {
  need_rust
  # Binaryen's wasm-opt is npm's 132. Only the crate has 133, and it compiles all of Binaryen's C++.
  need_node_packages
  need_crate trunk trunk "$trunk_version"
  need_crate wasm-split-cli wasm_split_cli_support "$splitter_version" --features build-binary
  # The tool must be the very version of the library.
  need_crate wasm-bindgen wasm-bindgen-cli \
    "$(grep -A1 -x 'name = "wasm-bindgen"' Cargo.lock | tail -1 | cut -d'"' -f2)"
}

# Usage: need_program PROGRAM [PACKAGE]. Its Debian package has the same name unless one is given.
need_program() {
  has "$1" && return
  has apt-get || fail "install $1 and put it on the PATH"
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing $1" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "${2:-$1}" >/dev/null
}
