#!/usr/bin/env bash
# Trunk runs this after a build. It gives the build a version, so that no cache can mix two builds.
set -euo pipefail
cd "${TRUNK_STAGING_DIR:?}"

version=$(cat ./* | cksum | cut -d' ' -f1)
files=$(echo ./*.wasm ./*.svg ./*.js | sed 's| ./offline.js||')
for file in index.html offline.js; do
  sed "s|BUILD_VERSION|$version|; s|BUILD_FILES|$files|" "$file" >stamped
  mv stamped "$file"
done
