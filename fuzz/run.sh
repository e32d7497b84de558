#!/usr/bin/env bash
# run.sh BUILD [SECONDS [TARGET...]] fuzzes each target in turn, and stops at the first fault.
#
# With SECONDS, a target goes on from all that earlier runs found. Without, it makes a few hundred
# runs from its seeds and a fixed random seed, as CI does.
set -euo pipefail
build=$1 seconds=${2:-}
targets=("${@:3}")
((${#targets[@]})) || mapfile -t targets < <("$build/fuzzer")
export UBSAN_OPTIONS=${UBSAN_OPTIONS:-halt_on_error=1:print_stacktrace=1}

mkdir -p "$build/found"
for target in "${targets[@]}"; do
  if [[ $seconds ]]; then
    corpus=$build/corpus/$target length=(-max_total_time="$seconds")
  else
    corpus=$build/fresh length=(-seed=1 -runs=300)
    rm -rf "$corpus"
  fi
  mkdir -p "$corpus"
  log=$build/$target.log
  if ! FUZZ_TARGET=$target FUZZ_SEEDS=$corpus "$build/fuzzer" "$corpus" "${length[@]}" -timeout=60 \
    -max_len=32768 -mutate_depth=2 -malloc_limit_mb=1024 -artifact_prefix="$build/found/$target-" \
    2>"$log"; then
    tail -n 60 "$log"
    echo "To see it again: FUZZ_TARGET=$target $build/fuzzer FILE"
    exit 1
  fi
  echo "$target: $(tail -n 1 "$log")"
done
