#!/usr/bin/env bash
# Lists this version's installers in dist/SHA256SUMS, and fails if one is too big.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"
cd "$dist"
for file in tris[-_]"$version"[-_]*; do
	[ "$(wc -c <"$file")" -lt 20000000 ] || { echo "$file is over the limit of 20 MB" >&2; exit 1; }
done
if command -v sha256sum >/dev/null; then sum=(sha256sum); else sum=(shasum -a 256); fi
"${sum[@]}" tris[-_]"$version"[-_]* | tee SHA256SUMS
