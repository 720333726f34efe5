# shellcheck shell=bash
# Sourced by the scripts: finds each tool, or installs it into .tools/, or says what to install.
# Whatever can be wrong is found out before anything is compiled.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
TOOLS=${TREBLECROSS_TOOLS:-$PWD/.tools}
export PATH="$TOOLS/cargo/bin:$TOOLS/binaryen/bin:$TOOLS/esbuild/bin:$TOOLS/conda/bin:$TOOLS/node/bin:$PATH:$TOOLS/lint/bin"

# Trunk reads this as "true" or "false", and stops at the usual 1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

WASM=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
ESBUILD_VERSION=0.28.0

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$1" >&2
  exit 1
}

# The first number that a program gives as its version, or nothing.
version() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p || true; }

# at_least VERSION PROGRAM
at_least() { printf '%s\n' "$1" "$(version "$2")" | sort -C -t. -k1,1n -k2,2n -k3,3n; }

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

has_wasm_target() { [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]; }

need_rust() {
  local advice="Install Rust with rustup (https://rustup.rs), then run: rustup target add $WASM"
  if at_least "$OLDEST_RUST" rustc; then
    has_wasm_target && return
    has rustup && rustup target add $WASM 2>/dev/null && has_wasm_target && return
    has rustup && advice="Rust has no WebAssembly target yet. Run: rustup target add $WASM"
  elif has rustup; then
    advice="This needs Rust $OLDEST_RUST or later. Run: rustup update stable && rustup default stable"
  fi
  conda conda "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" || fail "$advice"
}

need_linker() {
  has cc || debian build-essential ||
    fail "Rust needs a C compiler to link with. Install gcc, or on macOS run: xcode-select --install"
}

# download FOLDER ADDRESS: unpacks an archive that has one folder at its top.
download() {
  mkdir -p "$TOOLS/$1"
  curl --fail --silent --location --connect-timeout 20 "$2" |
    tar -xzf - -C "$TOOLS/$1" --strip-components 1 2>/dev/null && hash -r
}

download_binaryen() {
  local name=version_$BINARYEN_VERSION system=linux
  [ "$(uname -s)" != Darwin ] || system=macos
  download binaryen \
    "https://github.com/WebAssembly/binaryen/releases/download/$name/binaryen-$name-$(uname -m)-$system.tar.gz"
}

# An older one does not know all the instructions that Rust emits.
need_wasm_opt() {
  at_least $BINARYEN_VERSION wasm-opt && return
  conda conda "binaryen>=$BINARYEN_VERSION" || download_binaryen || true
  at_least $BINARYEN_VERSION wasm-opt ||
    fail "Install wasm-opt $BINARYEN_VERSION or later (https://github.com/WebAssembly/binaryen/releases), or pass --debug."
}

download_esbuild() {
  local system=linux processor=x64
  [ "$(uname -s)" != Darwin ] || system=darwin
  [ "$(uname -m)" = x86_64 ] || processor=arm64
  local name=$system-$processor
  download esbuild "https://registry.npmjs.org/@esbuild/$name/-/$name-$ESBUILD_VERSION.tgz"
}

need_esbuild() {
  at_least $ESBUILD_VERSION esbuild && return
  conda conda "esbuild>=$ESBUILD_VERSION" || download_esbuild || true
  at_least $ESBUILD_VERSION esbuild ||
    fail "Install esbuild $ESBUILD_VERSION or later (https://esbuild.github.io), or pass --debug."
}

need_trunk() {
  [[ $(version trunk) == "${TRUNK_VERSION%.*}".* ]] && at_least $TRUNK_VERSION trunk && return
  conda conda "trunk=$TRUNK_VERSION" && return
  # Trunk's libdeflate asks the compiler for "no-evex512", which GCC 16 has dropped, unless this is set.
  local flags=${CFLAGS:-}
  "${CC:-cc}" -mno-evex512 -E - </dev/null >/dev/null 2>&1 || flags+=" -D__EVEX512__"
  echo "Building Trunk, which takes a few minutes, once." >&2
  CFLAGS=$flags CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=false \
    cargo install trunk --version $TRUNK_VERSION --root "$TOOLS/cargo" --locked ||
    fail "Install Trunk $TRUNK_VERSION (https://github.com/trunk-rs/trunk/releases)."
  hash -r
}

# need_builder debug|release: the programs of builder/, kept under a checksum of their source.
need_builder() {
  # A debug build runs them at every change, on a far larger module. A release runs them once.
  local level=0 sum
  [ "$1" = release ] || level=1
  sum=$(cat builder/Cargo.toml builder/src/*.rs builder/src/bin/*.rs src/sitemap.rs | cksum)
  local folder=$TOOLS/builder/${sum%% *}-$1
  [ -x "$folder/bin/builder" ] || PATH=$PATH:$folder/bin CARGO_PROFILE_TOOL_OPT_LEVEL=$level \
    cargo install --locked --path builder --profile tool --root "$folder"
  PATH=$folder/bin:$PATH
}

# need_build_tools debug|release
need_build_tools() {
  need_rust
  need_linker
  if [ "$1" = release ]; then
    need_wasm_opt
    need_esbuild
    # Panic messages name source files, and the site should not name the builder's folders.
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
  fi
  need_trunk
  need_builder "$1"
  # Trunk has all it needs, and must not go looking for more after the compile.
  export TRUNK_OFFLINE=true
}

need_linters() {
  need_rust
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ||
    rustup component add clippy rustfmt || fail "Install clippy and rustfmt for your Rust."
}

need_node() {
  at_least 20.19 node ||
    conda node nodejs || fail "Install Node.js 20.19 or later (https://nodejs.org)."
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

# Chromium without its windows runs the tests in far less time. They can do without it.
need_chromium_shell() {
  has chromium-headless-shell || debian chromium-headless-shell || return 0
  CHROMIUM_SHELL=${CHROMIUM_SHELL:-$(command -v chromium-headless-shell)}
  export CHROMIUM_SHELL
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

# WebKitGTK has Safari's engine, and exists only for Linux.
need_webkit() {
  [ "$(uname -s)" = Linux ] || return 0
  { has WebKitWebDriver && has Xvfb; } || debian webkit2gtk-driver xvfb ||
    fail "Install WebKitWebDriver and Xvfb. On Debian: apt install webkit2gtk-driver xvfb"
}

need_script_linters() {
  { has actionlint && has shellcheck; } || conda lint actionlint shellcheck ||
    fail "Install actionlint (https://github.com/rhysd/actionlint) and shellcheck."
}
