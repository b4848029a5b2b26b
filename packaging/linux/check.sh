#!/usr/bin/env bash
# Lints the Linux packages, then installs, plays and removes them in a fresh
# minimal Debian. It needs root, for debootstrap and chroot.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
play=$PWD/bin/play
arch=$(go env GOARCH)
deb=$dist/tris_${version}_$arch.deb

lintian --fail-on error "$deb"
dpkg-deb --extract "$deb" "$stage/files"
desktop-file-validate "$stage"/files/usr/share/applications/*
appstreamcli validate --no-net "$stage"/files/usr/share/metainfo/*
rpm --query --list --package "$dist"/tris-"$version"-*.rpm | grep -x /usr/bin/tris

root=$stage/debian
debootstrap --variant=minbase "${SUITE:-bookworm}" "$root" ${MIRROR:+"$MIRROR"} >/dev/null
inside() { chroot "$root" env PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }
traces() { (cd "$root" && find . -iname '*tris*' ! -path './tmp/*' ! -name '*matrix*'); }
cp "$deb" "$root/tmp/tris.deb"
inside apt-get install -y -qq --no-install-recommends /tmp/tris.deb >/dev/null
inside tris verify
"$play" "$dist/checks/debian.png" chroot "$root" /usr/bin/tris

# The archive, for a user with a space in the name of their home.
tar -x -C "$root/tmp" -f "$dist/tris-$version-linux-$arch.tar.gz"
as_user() { inside HOME="/home/a b" XDG_DATA_HOME= "$@"; }
as_user "/tmp/tris-$version-linux-$arch/install.sh"
desktop-file-validate "$root/home/a b/.local/share/applications/$app_id.desktop"
as_user "/home/a b/.local/bin/tris" trace 2 | grep -F .OX.X....
as_user "/tmp/tris-$version-linux-$arch/install.sh" --remove

touch "$root/root/mine.tris"
inside apt-get purge -y -qq tris >/dev/null
[ "$(traces)" = ./root/mine.tris ] || { printf 'Removal should leave only the lesson, but left:\n%s\n' "$(traces)" >&2; exit 1; }
echo "The Linux packages pass."
