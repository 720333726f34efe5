# shellcheck shell=bash
# Sourced by the scripts: finds each tool, or installs it into .tools/, or says what to install.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
TOOLS=${TREBLECROSS_TOOLS:-$PWD/.tools}
export PATH="$TOOLS/cargo/bin:$TOOLS/conda/bin:$TOOLS/node/bin:$PATH"

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
WASM=wasm32-unknown-unknown

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$1" >&2
  exit 1
}

# conda FOLDER PACKAGE...
conda() {
  has micromamba || return 1
  local verb=create prefix=$TOOLS/$1
  [ -d "$prefix/conda-meta" ] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$prefix" --channel conda-forge "${@:2}" && hash -r
}

debian() {
  [ "$(id -u)" = 0 ] && has apt-get && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]
}

need_rust() {
  has_wasm_target && return
  has rustup && rustup target add $WASM 2>/dev/null && has_wasm_target && return
  conda conda "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" "trunk=$TRUNK_VERSION" binaryen ||
    fail "Install Rust with rustup (https://rustup.rs), then run: rustup target add $WASM"
}

need_build_tools() {
  need_rust
  if ! trunk --version 2>/dev/null | grep -q " ${TRUNK_VERSION%.*}\."; then
    conda conda "trunk=$TRUNK_VERSION" binaryen ||
      cargo install trunk --version $TRUNK_VERSION --locked --root "$TOOLS/cargo"
  fi
  if ! wasm-bindgen --version 2>/dev/null | grep -q " $BINDGEN_VERSION"; then
    echo "Building wasm-bindgen, which takes a few minutes, once." >&2
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli \
      --version "$BINDGEN_VERSION" --bin wasm-bindgen --root "$TOOLS/cargo"
  fi
  hash -r
  # Without a wasm-opt of ours, Trunk fetches its own.
  if has wasm-opt || conda conda binaryen; then export TRUNK_OFFLINE=true; fi
  # Panic messages name source files, and the site should not name the builder's folders.
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
}

need_linters() {
  need_rust
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ||
    rustup component add clippy rustfmt || fail "Install clippy and rustfmt for your Rust."
}

need_node() {
  node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null ||
    conda node nodejs || fail "Install Node.js 20 or later (https://nodejs.org)."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

first_found() {
  local name
  for name in "$@"; do command -v "$name" && return; done
}

need_chromium() {
  find_it() {
    first_found "${CHROMIUM:-chromium}" chromium-browser google-chrome \
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
      "$(node -p 'require("@playwright/test").chromium.executablePath()')"
  }
  find_it >/dev/null || debian chromium fonts-liberation || npx playwright install chromium ||
    fail "Install Chromium or Chrome, or set CHROMIUM to its path."
  CHROMIUM=$(find_it)
  export CHROMIUM
}

need_firefox() {
  find_it() {
    first_found "${FIREFOX:-firefox}" firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox
  }
  find_it >/dev/null || debian firefox-esr || conda conda firefox ||
    fail "Install Firefox, or set FIREFOX to its path."
  FIREFOX=$(find_it)
  export FIREFOX
}
