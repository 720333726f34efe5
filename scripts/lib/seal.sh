#!/usr/bin/env bash
# Trunk's last step. Moves the code and the styles into a folder named by their hash, so that no
# cache can ever put a file of one release beside those of another, and completes the page.
set -euo pipefail

site=${TRUNK_STAGING_DIR:?Trunk runs this script}
mv "$site"/*.{js,wasm} "$site/@RELEASE@"
for worker in worker sheet spectrum; do
  cp assets/release/worker_loader.js "$site/@RELEASE@/${worker}_loader.js"
done
cp assets/site/* "$site"
# Chat apps read these tags only as they are written, with the quotes that the minifier drops.
address=${TREBLECROSS_SITE:-}
preview=$(sed "s|@SITE@|$address|; /content=\"\"/d" assets/preview.txt | tr -d '\n')
cd "$site"

sha256() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c1-64; }
release=r-$(cat ./*.* @RELEASE@/* | sha256 | cut -c1-12)
mv @RELEASE@ "$release"

# The policy allows the page's one inline script by its hash.
page=$(<index.html)
script=${page#*<script>}
hash=$(printf %s "${script%%</script>*}" | sha256 | sed 's/../\\x&/g')
inline="'sha256-$(printf %b "$hash" | base64)'"
# `trunk serve` adds another, to reload the page, and writes the server's address into it later.
[[ $page != *__TRUNK_ADDRESS__* ]] || inline="'unsafe-inline'"

files=$(echo icon* manifest.webmanifest "$release"/*)
if [ "$TRUNK_PROFILE" = release ]; then
  service_worker=sw.js
  # As NAME=FILE,FILE&…. The splitter's loader has, above each shared file, the pieces that need it.
  pieces=$(awk '/^\/\* .* \*\/$/ { count = split($0, names, /[ ,\/*]+/) }
    match($0, /chunk_[0-9]+\.wasm/) {
      for (i = 2; i < count; i++) shared[names[i]] = shared[names[i]] "," substr($0, RSTART, RLENGTH - 5)
    }
    match($0, /split_[a-z_]+\.wasm/) {
      name = substr($0, RSTART + 6, RLENGTH - 11)
      printf "%s=split_%s%s\\&", name, name, shared[name]
    }' "$release/__wasm_split.js")
  finish='s|<html[^>]*>|&<head>|; s|<body>|</head>&|'
else
  # A debug build must never be answered from a cache, and has no pieces.
  service_worker='' pieces='' finish='s|<link[^>]*__wasm_split[^>]*>||'
  rm sw.js
fi

for file in index.html $service_worker; do
  sed "s|@RELEASE@|$release|g; s|@FILES@|$files|; s|@INLINE@|$inline|; s|[\"]*@PIECES@[\"]*|\"$pieces\"|
    s|@SERVICE_WORKER@|$service_worker|; s|<link[^>]*data-trunk[^>]*>||; s|</title>|&$preview|
    $finish" "$file" >filled
  mv filled "$file"
done
