#!/bin/sh
# Installs the packages that raycastle needs on Debian 12: packages.sh [build|windows|test|ci]. The
# others hold the first, and the last holds all.
set -eu

build='build-essential cmake pkg-config libsdl2-dev libexpat1-dev libspng-dev libminizip-dev zlib1g-dev libzstd-dev
  libvorbis-dev libcjson-dev libfreetype-dev libutf8proc-dev xfonts-base fonts-dejavu-core fonts-droid-fallback
  clang lld llvm wasi-libc libclang-rt-14-dev-wasm32 libjs-codemirror'
windows="$build gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32"
test="$build libcmocka-dev xvfb xauth xdotool libxml2-utils imagemagick sox vorbis-tools file"
# Without its preloader, Wine now and then fails to start, when its heap lies where Windows' data must go.
ci="$test $windows wine wine64 wine64-preloader icoutils unzip
  libclang-rt-14-dev chromium firefox-esr pulseaudio gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user zip lame tiled
  git clang-format clang-tidy shellcheck lua-check"
command -v npm >/dev/null || ci="$ci nodejs npm"

case ${1:-build} in
  build) wanted=$build ;;
  windows) wanted=$windows ;;
  test) wanted=$test ;;
  ci) wanted=$ci ;;
  *) echo "usage: $0 [build|windows|test|ci]" >&2 && exit 2 ;;
esac

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

as_root apt-get update -qq
# shellcheck disable=SC2086 # it is a list of words
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $wanted
