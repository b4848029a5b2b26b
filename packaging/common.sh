# shellcheck shell=bash disable=SC2034
# Sourced by each packaging script. Everything is staged in a temporary folder,
# so the tree stays clean but for dist/.
set -euo pipefail
umask 022
cd "$(dirname "${BASH_SOURCE[0]}")/.."

setting() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" FyneApp.toml; }
version=$(setting Version)
app_id=$(setting ID)

dist=$PWD/dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$dist"

# The last commit dates the files, so that one commit gives one package.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

# release_build OUTPUT PACKAGE [LINKER FLAGS]. Fyne's emoji font is 4 MB that no view uses.
release_build() { go build -trimpath -tags no_emoji -ldflags "-s -w ${3:-}" -o "$1" "$2"; }

# notices prints the licences of Go, of each module that this GOOS links, and of the fonts.
notices() {
	local module dir file
	section() {
		printf '\n\n==== %s ====\n\n' "$1"
		tr -d '\r' <"$2"
	}
	echo "Tris $version. The circuit was designed by Gabriele Quagliarella."
	echo "The program contains the following libraries and fonts."
	# Homebrew and the distributions move Go's licence out of GOROOT.
	for file in "$(go env GOROOT)"/{,../}LICENSE /usr/share/licenses/go{,lang}/LICENSE /usr/share/doc/golang-*-go/copyright; do
		[ ! -f "$file" ] || break
	done
	section "The Go standard library" "$file"
	go list -deps -tags no_emoji -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . | sort -u |
		while read -r module dir; do
			dir=${dir//\\//}
			# Deeper files cover what a module bundles: Fyne's fonts, and GLFW.
			find "$dir" -maxdepth 3 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
				! -name '*.go' ! -path '*/testdata/*' | sort >"$stage/licences"
			[ -s "$stage/licences" ] || { echo "$module has no licence file" >&2; exit 1; }
			while read -r file; do section "$module${file#"$dir"}" "$file"; done <"$stage/licences"
		done
}
