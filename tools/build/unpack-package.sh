#!/bin/sh
# unpack-package.sh FOLDER ARCHITECTURE PACKAGE...: unpacks the first of these Debian packages that
# exists, without installing it and without root. Installing a boot loader's package can change how
# this PC itself starts.
set -eu

folder=$(realpath -m "$1")
architecture=$2
shift 2
# Only root may renew the system's package lists, and they cover only its own processor.
lists=$(dirname "$folder")/.apt
mkdir -p "$lists/partial"
exec 9<"$lists"
flock 9

apt() {
    apt-get -qq -o "Dir::State::Lists=$lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$lists" \
        -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture" \
        -o Acquire::Languages=none -o "APT::Sandbox::User=$(id -un)" "$@"
}

download() {
    for package; do
        apt download "$package" 2>"$work/errors" && return
    done
    return 1
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
if ! download "$@"; then
    apt update || true # One dead package source must not stop the others.
    download "$@" || { cat errors >&2; exit 1; }
fi
echo "Unpacking Debian's $package for $architecture into $folder; it is not installed"
dpkg-deb -x ./*.deb files
rm -rf "$folder"
mv files "$folder"
touch "$folder"
