#!/bin/sh
# unpack-package.sh PACKAGE FOLDER: unpacks a Debian package without installing it, and without
# root. Installing a boot loader's package can change how this PC itself starts.
set -eu

package=$1
folder=$(realpath -m "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

echo "Unpacking Debian's $package into $2; it is not installed"
if ! apt-get download -qq "$package" 2>/dev/null; then
    # The system's package lists are missing or stale, and only root may renew those.
    mkdir -p lists/partial cache
    set -- -qq -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache"
    apt-get "$@" update || true
    apt-get "$@" download "$package"
fi
dpkg-deb -x ./*.deb files
rm -rf "$folder"
mkdir -p "$(dirname "$folder")"
mv files "$folder"
touch "$folder"
