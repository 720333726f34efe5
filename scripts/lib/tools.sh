# shellcheck shell=bash
# Sourced by the scripts: finds each tool, or installs it into .tools/, or says what to install.
# Whatever can be wrong is found out before anything is compiled.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
TOOLS=${TREBLECROSS_TOOLS:-$PWD/.tools}
export PATH="$TOOLS/cargo/bin:$TOOLS/binaryen/bin:$TOOLS/conda/bin:$TOOLS/node/bin:$PATH:$TOOLS/lint/bin"

# Trunk reads this as "true" or "false", and stops at the usual 1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

WASM=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
SEMVER_CHECKS_VERSION=0.51.0
# It has to suit the wasm_split_helpers in Cargo.lock.
SPLITTER_VERSION=0.2.4
BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
# The last release, which the public items and the speed are compared with.
RELEASED=a34bc47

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

download_binaryen() {
  local name=version_$BINARYEN_VERSION system=linux
  [ "$(uname -s)" != Darwin ] || system=macos
  mkdir -p "$TOOLS/binaryen"
  curl --fail --silent --location --connect-timeout 20 \
    "https://github.com/WebAssembly/binaryen/releases/download/$name/binaryen-$name-$(uname -m)-$system.tar.gz" |
    tar -xzf - -C "$TOOLS/binaryen" --strip-components 1 2>/dev/null && hash -r
}

# An older one does not know all the instructions that Rust emits.
need_wasm_opt() {
  at_least $BINARYEN_VERSION wasm-opt && return
  conda conda "binaryen>=$BINARYEN_VERSION" || download_binaryen || true
  at_least $BINARYEN_VERSION wasm-opt ||
    fail "Install wasm-opt $BINARYEN_VERSION or later (https://github.com/WebAssembly/binaryen/releases), or pass --debug."
}

# install_crate NAME VERSION [OPTION...]. With OPT_LEVEL=0, one that has little to do is built sooner.
install_crate() {
  echo "Building $1, which takes a few minutes, once." >&2
  CARGO_PROFILE_RELEASE_OPT_LEVEL=${OPT_LEVEL:-1} CARGO_PROFILE_RELEASE_LTO=false \
    cargo install "$1" --version "$2" --root "$TOOLS/cargo" "${@:3}" && hash -r
}

need_trunk() {
  [[ $(version trunk) == "${TRUNK_VERSION%.*}".* ]] && at_least $TRUNK_VERSION trunk && return
  conda conda "trunk=$TRUNK_VERSION" && return
  # Trunk's libdeflate asks the compiler for "no-evex512", which GCC 16 has dropped, unless this is set.
  local flags=${CFLAGS:-}
  "${CC:-cc}" -mno-evex512 -E - </dev/null >/dev/null 2>&1 || flags+=" -D__EVEX512__"
  CFLAGS=$flags install_crate trunk $TRUNK_VERSION --locked ||
    fail "Install Trunk $TRUNK_VERSION (https://github.com/trunk-rs/trunk/releases)."
}

need_wasm_bindgen() {
  [ "$(version wasm-bindgen)" = "$BINDGEN_VERSION" ] ||
    install_crate wasm-bindgen-cli "$BINDGEN_VERSION" --bin wasm-bindgen ||
    fail "Install wasm-bindgen $BINDGEN_VERSION (https://github.com/wasm-bindgen/wasm-bindgen/releases)."
}

# The program does not say its version, so Cargo's own list is asked.
need_splitter() {
  grep -qs "wasm_split_cli_support $SPLITTER_VERSION " "$TOOLS/cargo/.crates.toml" ||
    OPT_LEVEL=0 install_crate wasm_split_cli_support $SPLITTER_VERSION --locked --features build-binary ||
    fail "Leptos's splitter, the crate wasm_split_cli_support $SPLITTER_VERSION, could not be built."
}

# need_build_tools debug|release
need_build_tools() {
  need_rust
  need_linker
  if [ "$1" = release ]; then
    need_wasm_opt
    need_splitter
    # Panic messages name source files, and the site should not name the builder's folders.
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
  fi
  need_trunk
  need_wasm_bindgen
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

need_semver_checks() {
  at_least $SEMVER_CHECKS_VERSION cargo-semver-checks ||
    OPT_LEVEL=0 install_crate cargo-semver-checks $SEMVER_CHECKS_VERSION --locked ||
    fail "Install cargo-semver-checks $SEMVER_CHECKS_VERSION or later."
}

need_script_linters() {
  { has actionlint && has shellcheck; } || conda lint actionlint shellcheck ||
    fail "Install actionlint (https://github.com/rhysd/actionlint) and shellcheck."
}

# Prints the folder of the last release's source.
released_source() {
  local folder=$TOOLS/released-$RELEASED
  [ -f "$folder/Cargo.toml" ] || { mkdir -p "$folder" && git archive $RELEASED | tar -xf - -C "$folder"; } ||
    fail "This needs the commit $RELEASED. In a shallow clone, run: git fetch --unshallow"
  echo "$folder"
}
