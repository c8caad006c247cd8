#!/bin/sh
# Proves the README's two commands, on the last commit, as a normal user of a new minimal Debian
# that has only git, make and sudo added. Needs root, the network and about 4 GB.
#
#   fresh-debian.sh [--set-up-only]    The option stops once `make test` has its packages.
set -eu

checkout=$(realpath "$(dirname "$0")/..")

if [ "$(id -u)" != 0 ]; then
    exec sudo sh "$0" "$@"
fi

root=$(mktemp -d /var/tmp/firmcade-fresh.XXXXXX)
trap 'rm -rf --one-file-system "$root"' EXIT
trap 'exit 1' INT TERM
chmod 755 "$root"

# Namespaces of its own take the mounts and any processes with them when a command ends.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount --pid --fork --kill-child sh -euc \
        'mount -t proc proc "$1/proc" && exec chroot "$1" su -l player -c "$2"' sh "$root" "$1"
}

debootstrap --variant=minbase --include=git,make,sudo bookworm "$root" ${MIRROR:+"$MIRROR"}
cp /etc/hosts "$root/etc/hosts"
chroot "$root" useradd --create-home --shell /bin/bash player
echo 'player ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/player"
git -C "$checkout" bundle create "$root/firmcade.bundle" HEAD
inside 'git clone -q /firmcade.bundle firmcade'

# With no key pressed, the timeout ends the program.
inside 'cd firmcade && make run ARGS="--trace --timeout 3"' | tee "$root/run.log"
grep -q '^firmcade: screen menu' "$root/run.log"
echo "make run reached the menu."

if [ "${1-}" = --set-up-only ]; then
    inside 'cd firmcade && make test MAKE=true PYTHON=true'
    echo "make test installed its packages."
else
    inside 'cd firmcade && time make test'
fi
