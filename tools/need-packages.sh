#!/bin/sh
# Installs whatever is missing of some groups in packages.txt.
set -eu

wanted=$(for group; do sed -n "s/^$group //p" "$(dirname "$0")/packages.txt"; done)
missing=
for package in $wanted; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0
echo "Installing missing packages:$missing"
apt-get update
# shellcheck disable=SC2086 # One word for each package.
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
