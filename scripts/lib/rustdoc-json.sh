#!/usr/bin/env bash
# rustdoc, allowed to write JSON. Given to Cargo itself, the variable would rebuild every library.
RUSTC_BOOTSTRAP=1 exec rustdoc "$@"
