#!/bin/sh
# Installs Tris for you alone, under ~/.local. With --remove it takes Tris out
# again and leaves your lessons. bin/tris also runs from here, uninstalled.
set -eu
cd "$(dirname "$0")"
program=$HOME/.local/bin/tris
data=${XDG_DATA_HOME:-$HOME/.local/share}

case ${1:-} in
"")
	mkdir -p "$(dirname "$program")" "$data"
	rm -f "$program" # it may be running
	cp bin/tris "$program"
	cp -R share/. "$data"
	# The menu may not have ~/.local/bin on its PATH.
	entry=applications/app.tris.Tris.desktop
	quoted=$(printf '%s' "$program" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
	{ grep -v '^Exec=' "share/$entry"; printf 'Exec="%s" %%f\n' "$quoted"; } >"$data/$entry"
	echo "Tris is in your menu, and at $program."
	;;
--remove)
	rm -f "$program"
	(cd share && find . -type f) | while read -r file; do rm -f "$data/$file"; done
	rmdir "$data/doc/tris" 2>/dev/null || true
	echo "Tris is removed."
	;;
*)
	echo "Usage: $0 [--remove]" >&2
	exit 2
	;;
esac

# A desktop without these tools reads the files itself.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
