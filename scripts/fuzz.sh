#!/usr/bin/env bash
# Fuzzes the file readers and each mode's links. Usage: scripts/fuzz.sh [SECONDS [NAME...]]
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=scripts/tools.sh
source scripts/tools.sh
need_rust
need_node_packages
need_crate cargo-fuzz cargo-fuzz 0.13.2
node tests/fuzz-seeds.js

names=("${@:2}")
((${#names[@]})) || names=(files explore graph mesh board dungeon skirmish check lab)
for name in "${names[@]}"; do
  target=links
  [[ $name == files ]] && target=files
  # The code is safe Rust, so it needs no sanitizer, and so no nightly compiler.
  MODE=$name cargo fuzz run --sanitizer none --codegen-units 16 "$target" "fuzz/corpus/$name" -- \
    -max_total_time="${1:-180}" -timeout=10 -rss_limit_mb=2048
done
