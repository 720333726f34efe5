#!/usr/bin/env bash
# Trunk's first step. Joins the sheets, the most general first, and the page's scripts into the two
# files that index.html names.
set -euo pipefail

mkdir -p target
{
  cat style/tokens.css
  for layer in base components pages; do
    find "style/$layer" -name '*.css' | LC_ALL=C sort | xargs cat
  done
} >target/style.css
# Trunk's minifier cannot read these, so they lose only their lines of comment.
grep -Ehv '^ *(//|/?\*)' assets/release/page/*.js >target/loader.js
