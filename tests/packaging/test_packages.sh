#!/usr/bin/env bash
# The .deb and the tarball that `make package` gives, unpacked.
# shellcheck source=installed.sh
source "$(dirname "$0")/installed.sh"
if [[ ! -f /etc/debian_version ]]; then
  echo "skipped: a .deb needs Debian's tools"
  exit 77
fi

cpack --config "$build/CPackConfig.cmake" -B packages >log || fail "$(<log)"
tar -xf packages/raycastle-*.tar.gz
check_tree "$work"/raycastle-*

deb=$(echo packages/raycastle_*.deb)
dpkg-deb --extract "$deb" root
check_tree "$work/root/usr"
dpkg-deb --contents "$deb" |
  awk '$2 != "root/root" || $1 !~ /^(l|....r-.r-.)/ { print; wrong = 1 } END { exit wrong }' ||
  fail "these files have the wrong owner or mode"

# Each library that it loads comes from a package that it depends on.
depends=", $(dpkg-deb --field "$deb" Depends),"
libraries=$(objdump -p root/usr/bin/raycastle | awk '$1 == "NEEDED" { print $2 }')
[[ $libraries == *SDL* ]] || fail "objdump lists no libraries"
for library in $libraries; do
  package=$(dpkg-query --search "*/$(cc -print-multiarch)/$library" | head -1 | cut -d : -f 1)
  [[ $depends == *", $package"[\ ,]* ]] || fail "$library needs $package, which is not in$depends"
done
