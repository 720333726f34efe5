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

# Comments that fill their lines, and indentation, are a tenth of these files.
for file in "$site"/release/*.{css,js}; do
  sed -E 's|^ +||; \|^/\*.*\*/$|d; \|^/\*|,\|\*/$|d; \|^//|d; /^$/d' "$file" >"$site/stripped"
  mv "$site/stripped" "$file"
done

# Leptos brings classes for streaming from a server, which nothing here makes.
perl -0777 -pi -e 's/^export class IntoUnderlying.*?^if \(Symbol.dispose\).*?\n//gms;
  s/^const IntoUnderlying.*?;\n//gms' "$site/release/app.js"

# wasm-bindgen ends each name that a module shares with its script in a random tag, which cannot
# be compressed. A serial number of the same length tells the names apart just as well.
perl -0777 -pi -e 's/(__wbg_\w+_)[0-9a-f]{16}/$1 . sprintf "%016d", $tag{$&} ||= ++$count{$1}/ge' \
  "$site"/release/{app.js,app_bg.wasm}

cd "$site"
digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi; }
release=r-$(cat ./*.* release/* | digest | cut -c1-12)
mv release "$release"

files=$(echo icon* manifest.webmanifest "$release"/*)
for file in index.html sw.js; do
  sed "s|@RELEASE@|$release|g; s|@FILES@|$files|; s|<link[^>]*data-trunk[^>]*>||g" "$file" >filled
  mv filled "$file"
done
