#!/usr/bin/env bash
# Trunk's last step. Moves the code and the styles into a folder named by their hash, so that no
# cache can ever put a file of one release beside those of another.
set -euo pipefail

site=${TRUNK_STAGING_DIR:?Trunk runs this script}
mkdir "$site/release"
mv "$site"/*.js "$site"/*.wasm "$site/release"
cp assets/release/* "$site/release"
cat style/tokens.css style/*/*.css >"$site/release/style.css"
cp assets/site/* "$site"

cd "$site"
digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi; }
release=r-$(cat ./*.* release/* | digest | cut -c1-12)
mv release "$release"

files=$(echo icon* manifest.webmanifest "$release"/*)
for file in index.html sw.js; do
  sed "s|@RELEASE@|$release|g; s|@FILES@|$files|" "$file" >filled
  mv filled "$file"
done
