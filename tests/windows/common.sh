# shellcheck shell=bash
# What the tests of Windows alone share. They compare it with the program for Linux beside it.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"
# shellcheck disable=SC2034 # for the tests
package=$(dirname "$1") build=$(dirname "$(dirname "$1")") tests=$(realpath "$(dirname "$0")/..")
linux=$build/raycastle
[[ -x $linux ]] || fail "there is no $linux"
cd "$work" || exit
