# shellcheck shell=bash
# Installs the tools that ./dev needs, into a cache outside the checkout, and puts them on the PATH.

cache=${VEREDA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/vereda}
rust_version=1.96.0
trunk_version=0.21.14

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $1" >&2
  exit 1
}

# Rust with the wasm target: conda-forge's where micromamba is at hand, else the user's rustup.
need_rust() {
  if has micromamba; then
    local prefix=$cache/toolchain-$rust_version
    if [[ ! -x $prefix/bin/trunk ]]; then
      echo "Installing Rust $rust_version and Trunk into $prefix" >&2
      micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge \
        "rust=$rust_version" "rust-std-wasm32-unknown-unknown=$rust_version" \
        "trunk=$trunk_version" binaryen=121
    fi
    PATH=$prefix/bin:$PATH
  elif has rustup; then
    rustup --quiet target add wasm32-unknown-unknown
    rustup --quiet component add clippy rustfmt
  else
    fail "Vereda needs Rust: install rustup (https://rustup.rs) or micromamba"
  fi
}

# Usage: need_crate PROGRAM CRATE VERSION. Unoptimised, since that halves the wait.
need_crate() {
  local root=$cache/$1-$3
  if [[ ! -x $root/bin/$1 ]]; then
    cargo install "$2" --version "$3" --bin "$1" --locked --debug --root "$root"
  fi
  PATH=$root/bin:$PATH
}

need_web_tools() {
  need_rust
  has trunk || need_crate trunk trunk "$trunk_version"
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

need_node_packages() {
  need_program npm
  if [[ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]]; then
    npm --prefix tests ci
  fi
}
