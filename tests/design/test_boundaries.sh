#!/usr/bin/env bash
# The boundaries inside the layers, which the build cannot enforce as it does those between them.
set -euo pipefail
cd "$(dirname "$0")/../../src"

# Fails if the pattern is found, or if grep itself fails.
forbid() {
  local rule=$1 status=0
  shift
  grep -rnE "$@" || status=$?
  ((status == 1)) || { echo "FAILED: $rule" >&2; exit 1; }
}

forbid "only the rules and the checker look inside a rule set" \
  'include "rules/(free|classic|kits)/' script app lab cli platform ../web/module
forbid "neither rule set looks inside the other" 'include "rules/(free|kits)/' rules/classic
forbid "neither rule set looks inside the other" 'include "rules/classic/' rules/free rules/kits
forbid "the core names no kit" -iw 'fish|fishing|angler|rod|bait|theft|thief|loot' \
  content world render app rules --exclude-dir=kits
forbid "only the play page steps a session" 'session_step\(' app --exclude='session.[ch]' --exclude=play.c
forbid "a binding knows nothing of Lua" 'include "script/lua/|lua_State' script/bindings script/state
