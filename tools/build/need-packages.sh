#!/bin/sh
# need-packages.sh GROUP...: makes sure of some groups in packages.txt. On Debian and its kin it
# installs what is missing. On another system it names what is missing and fails.
set -euf

listed=$(for group; do sed -n "s/^$group //p" "$(dirname "$0")/packages.txt"; done | xargs -n1 | sort -u)
wanted=$(echo "$listed" | sed 's/?$//')

has_command() {
    PATH=$PATH:/usr/sbin:/sbin command -v "$1" >/dev/null
}

# Each of these prints what it looks for, if that is missing.
program() {
    has_command "$1" || echo "the program $1"
}

header() {
    echo "#include <$1>" | ${CC:-cc} -idirafter "${STB_INCLUDE:-.}" -M -x c - >/dev/null 2>&1 ||
        echo "the C header $1${2:+ (or give its folder as $2=)}"
}

module() {
    "${PYTHON:-/usr/bin/python3}" -c "import $1" 2>/dev/null || echo "the Python module $1"
}

path() {
    [ -e "$1" ] || echo "$2"
}

# Names what a Debian package would have brought, if that is missing.
look_for() {
    case $1 in
    abcmidi) program abc2midi ;;
    adwaita-icon-theme) path /usr/share/icons/Adwaita "the Adwaita icons" ;;
    binutils) program ar ;;
    clang) program "${CLANG:-clang}" ;;
    desktop-file-utils) program desktop-file-validate ;;
    dosfstools) program fsck.vfat ;;
    e2fsprogs) program mke2fs ;;
    gdisk) program sgdisk ;;
    gnu-efi) path "${EFI_INCLUDE:-/usr/include/efi}/efi.h" \
        "gnu-efi's header efi.h (or give its folder as EFI_INCLUDE=)" ;;
    libc6-dev) header stdio.h ;;
    libcairo2-dev) header cairo/cairo.h ;;
    libcmocka-dev) header cmocka.h ;;
    libebur128-dev) header ebur128.h ;;
    librsvg2-bin) program rsvg-convert ;;
    libsdl2-dev) header SDL2/SDL.h ;;
    libstb-dev) header stb/stb_sprintf.h STB_INCLUDE ;;
    libusbredirparser-dev) header usbredirparser.h ;;
    lld) program "${LLD_LINK:-lld-link}" ;;
    python3-fonttools) module fontTools ;;
    python3-pil) module PIL ;;
    python3-*) module "${1##*-}" ;;
    qemu-system-arm) program qemu-system-aarch64 ;;
    qemu-system-x86) program qemu-system-x86_64 ;;
    qemu-utils) program qemu-img ;;
    sbsigntool) program sbsign ;;
    xvfb) program Xvfb ;;
    # Whatever uses one of these looks for it, and says what is missing.
    fonts-* | lib* | ovmf* | qemu-* | u-boot-* | *-data | *-linux-gnu) ;;
    *) program "$1" ;;
    esac
}

# Leaves out each optional package that this release lacks, once apt knows the release.
obtainable() {
    for package; do
        if echo "$listed" | grep -qxF "$package?" && apt-cache show make 2>/dev/null | grep -q ^Filename; then
            apt-cache show "$package" 2>/dev/null | grep -q ^Filename || continue
        fi
        echo "$package"
    done | xargs
}

if has_command apt-get && dpkg-query -W dpkg >/dev/null 2>&1; then
    # shellcheck disable=SC2086 # One word for each package.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' $wanted 2>/dev/null |
        sed -n 's/^installed //p')
    # shellcheck disable=SC2046 # One word for each package.
    missing=$(obtainable $(echo "$wanted" | grep -vxF -e "$installed"))
    [ -n "$missing" ] || exit 0
else
    missing=$(for package in $wanted; do look_for "$package"; done | sed 's/^/  /')
    [ -n "$missing" ] || exit 0
    printf 'This system has no apt. Install these with its own tools, and try again:\n%s\n' "$missing" >&2
    exit 1
fi

# Parallel jobs of make take turns, and the first may have installed all that this one wants.
if [ -z "${NEED_HAS_TURN-}" ]; then
    NEED_HAS_TURN=yes exec flock -o "$0" sh "$0" "$@"
fi
if [ -t 2 ] && (: </dev/tty) 2>/dev/null; then
    printf 'This needs these packages, and those that they depend on:\n  %s\nInstall them? [Y/n] ' \
        "$missing" >&2
    read -r answer </dev/tty || answer=no
    case $answer in
    '' | [Yy]*) ;;
    *) echo "Nothing was installed." >&2 && exit 1 ;;
    esac
fi
echo "Installing missing packages: $missing"
as_root=
if [ "$(id -u)" != 0 ]; then
    if ! has_command sudo; then
        echo "That needs sudo. Or run, as root: apt-get install $missing" >&2
        exit 1
    fi
    as_root=sudo
fi
# One dead package source must not stop the others.
$as_root apt-get update -qq || true
# shellcheck disable=SC2046,SC2086 # One word for each package.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    -o DPkg::Lock::Timeout=600 $(obtainable $missing)
