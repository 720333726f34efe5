#!/usr/bin/env bash
# Trunk's hooks: a step of the program in builder/, with the tools that it needs.
# shellcheck source=scripts/lib/tools.sh
. "$(dirname "$0")/tools.sh"

need_build_tools "$TRUNK_PROFILE"
exec builder "$@"
