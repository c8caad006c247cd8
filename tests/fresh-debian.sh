#!/bin/sh
# Proves the README's two commands, on the last commit, as a normal user of a minimal Debian that
# has only git, make and sudo added. Needs root, the network and about 5 GB.
#
#   fresh-debian.sh [--run-only] [--root FOLDER] RELEASE     such as bookworm, trixie or sid
#
# --run-only leaves out `make test`. --root keeps the system in that folder, and uses it again if it
# is there: the checkout is new each time, but the packages that it installed stay.
set -eu

usage() {
    echo "Usage: $0 [--run-only] [--root FOLDER] RELEASE" >&2
    exit 2
}

if [ "$(id -u)" != 0 ]; then
    exec sudo sh "$0" "$@"
fi

checkout=$(realpath "$(dirname "$0")/..")
run_only=false
root=
while [ $# -gt 1 ]; do
    case $1 in
    --run-only) run_only=true ;;
    --root) root=$(realpath -m "$2") && shift ;;
    *) usage ;;
    esac
    shift
done
case ${1--} in -*) usage ;; esac
release=$1

if [ -z "$root" ]; then
    root=$(mktemp -d /var/tmp/firmcade-fresh.XXXXXX)
    trap 'rm -rf --one-file-system "$root"' EXIT
    trap 'exit 1' INT TERM
fi

# Namespaces of its own take the mounts and any processes with them when a command ends.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount --pid --fork --kill-child sh -euc \
        'mount -t proc proc "$1/proc" && mount -t tmpfs shm "$1/dev/shm" &&
         exec chroot "$1" su -l player -c "$2"' sh "$root" "$1"
}

# Only a system that this script made is ever changed.
mark=$root/firmcade-$release
if [ ! -e "$mark" ]; then
    mkdir -p "$root"
    [ -z "$(ls -A "$root")" ] || { echo "$root is neither empty nor a $release of this script's." >&2; exit 1; }
    chmod 755 "$root"
    debootstrap --variant=minbase --include=git,make,sudo "$release" "$root" ${MIRROR:+"$MIRROR"}
    cp /etc/hosts "$root/etc/hosts"
    chroot "$root" useradd --create-home --shell /bin/bash player
    echo 'player ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/player"
    touch "$mark"
fi
git -C "$checkout" bundle create -q "$root/firmcade.bundle" HEAD
inside 'rm -rf firmcade .local && git -c advice.detachedHead=false clone -q /firmcade.bundle firmcade'

# plays WHAT [VARIABLE=VALUE]: with no key pressed, the timeout ends the program.
plays() {
    inside "cd firmcade && make run ARGS='--trace --timeout 3' ${2-} &&
            make run ARGS='pong --play --frames 120' ${2-}" | tee "$root/run.log"
    grep -q '^firmcade: screen menu' "$root/run.log"
    grep -q '^pong: score' "$root/run.log"
    echo "On $release, make run reached the menu and played, with $1."
}

plays "its usual firmware"
strict=/usr/share/OVMF/OVMF_CODE_4M.secboot.strictnx.fd
if [ -e "$root$strict" ]; then
    inside "mkdir -p strict && ln -sf $strict strict/OVMF_CODE_4M.fd &&
            ln -sf /usr/share/OVMF/OVMF_VARS_4M.fd strict/"
    plays "its strict-NX firmware" FIRMCADE_OVMF=/home/player/strict
fi
$run_only || inside 'cd firmcade && time make test'
