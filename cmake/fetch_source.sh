#!/usr/bin/env bash
# fetch_source.sh FOLDER PACKAGE unpacks a Debian source package as FOLDER/PACKAGE.
#
# It asks the mirrors that this system uses, but keeps apt's lists in FOLDER/.apt, so it changes
# nothing else and need not be root.
set -euo pipefail
shopt -s nullglob
mkdir -p "$1"
folder=$(realpath "$1") package=$2
state=$folder/.apt
options=(-qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$state/sources"
  -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache" -o APT::Sandbox::User="$(id -un)")

list_sources() {
  rm -rf "$state/sources"
  mkdir -p "$state"/{sources,lists/partial,cache}
  for file in /etc/apt/sources.lis[t] /etc/apt/sources.list.d/*.{list,sources}; do
    sed -E 's/^deb([[:blank:]])/deb-src\1/; s/^Types:.*/Types: deb-src/' "$file" \
      >"$state/sources/${file##*/}"
  done
  # Some archives offer no sources, which matters only if none has the package.
  apt-get "${options[@]}" update 2>"$state/log" || true
}

# A mirror may list a revision that it does not hold, so each is tried, the newest first.
fetch() {
  for version in $(apt-cache "${options[@]}" showsrc --only-source "$package" 2>>"$state/log" |
    sed -n 's/^Version: //p' | sort -Vru); do
    rm -rf "$state/work" && mkdir "$state/work"
    if (cd "$state/work" && apt-get "${options[@]}" source --only-source "$package=$version") \
      >>"$state/log" 2>&1; then
      mv "$state"/work/*/ "$folder/$package"
      echo "Fetched the source of $package $version"
      return
    fi
  done
  return 1
}

# The lists from an earlier package will mostly do.
if [[ -d $state/lists ]] && fetch; then exit; fi
list_sources
fetch || { tail -n 10 "$state/log" >&2 && exit 1; }
