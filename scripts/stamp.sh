#!/usr/bin/env bash
# Trunk runs this after a build. It moves the programs into a folder named after the build's version,
# so that no host or cache can give a page the files of another build.
set -euo pipefail
cd "${TRUNK_STAGING_DIR:?}"

version=$(cat ./* | cksum | cut -d' ' -f1)
mkdir "$version"
modes=()
for wasm in *_bg.wasm; do
  program=${wasm%_bg.wasm}
  mv "$program.js" "$version"
  if [[ $program != worker* ]]; then modes+=("$program"); fi
done
mv icon.svg ./*.wasm "$version"

# Usage: fill FILE SED_ARGUMENTS. The -i flag differs between GNU's sed and BSD's.
fill() {
  sed -e "s|BUILD_VERSION|$version|" "${@:2}" "$1" >stamped
  mv stamped "$1"
}

files=("$version"/*)
fill index.html -e "s|<html |&data-modes=\"${modes[*]}\" |" -e "s|icon\.svg|$version/&|"
fill offline.js -e "s|BUILD_FILES|${files[*]}|"
