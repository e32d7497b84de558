#!/usr/bin/env bash
# What the shared and the static library give, and what they take.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"
library=$(dirname "$raycastle")/libraycastle

grep -v '^ *//' "$(dirname "$0")/../../include/raycastle.h" | grep -oP '\brc_\w+(?=\()' | sort >"$work/declared"
for symbols in "--dynamic $library.so" "--extern-only $library.a"; do
  nm --defined-only --just-symbols "${symbols%% *}" "${symbols#* }" | sort | diff "$work/declared" - ||
    fail "${symbols#* } does not export just what raycastle.h declares"
done

nm --undefined-only --just-symbols "$library.a" >"$work/taken"
grep -qx malloc "$work/taken" || fail "nm lists nothing that it takes"
! grep -E '^(SDL_.*|_?exit|abort|__assert_fail|stdout|stderr|printf|puts|getenv|setlocale|rand|strtok)$' "$work/taken" ||
  fail "the library ends, prints, or leans on the state of the program"

# The sanitizers add variables of their own.
[[ -n ${SANITIZERS-} ]] || size -A "$library.a" |
  awk '/^\.t?(data|bss)/ && !/^\.data\.rel\.ro/ && $2 { print; found = 1 } END { exit found }' ||
  fail "the library has global variables"
