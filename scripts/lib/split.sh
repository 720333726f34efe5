#!/usr/bin/env bash
# Builds the app's module for Trunk, which has no step between cargo and wasm-bindgen. A release is
# cut into a main module and the pieces that `lazy!` names. A debug build stays whole.
# shellcheck source=scripts/lib/tools.sh
. "$(dirname "$0")/tools.sh"

site=${TRUNK_STAGING_DIR:?Trunk runs this script}
built=${CARGO_TARGET_DIR:-target}/$WASM
app=(--locked --target "$WASM" --no-default-features --bin app)
bindgen=(wasm-bindgen --target web --no-typescript --out-dir "$site")
need_build_tools "$TRUNK_PROFILE"

if [ "$TRUNK_PROFILE" != release ]; then
  cargo build "${app[@]}" --features app
  exec "${bindgen[@]}" --no-demangle "$built/debug/app.wasm"
fi

cargo rustc "${app[@]}" --features split --profile small -- -Clink-args=--emit-relocs
pieces=$built/small/pieces
rm -rf "$pieces"
wasm-split-cli "$built/small/app.wasm" "$pieces" --out-name app
"${bindgen[@]}" --keep-lld-exports --no-demangle "$pieces/app.wasm"
rm "$pieces/app.wasm"
mv "$site/app_bg.wasm" "$pieces"
cp "$pieces/__wasm_split.js" "$site"

# Similar functions compress best when they are left whole and put side by side.
for module in "$pieces"/*.wasm; do
  wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int \
    --skip-pass=merge-similar-functions --skip-pass=code-folding --skip-pass=local-cse \
    --one-caller-inline-max-function-size=30 --reorder-functions-by-name --strip-debug --strip-producers \
    --strip-target-features "$module" -o "$site/${module##*/}"
done
