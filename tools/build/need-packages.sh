#!/bin/sh
# need-packages.sh GROUP...: makes sure of some groups in packages.txt. On Debian and its kin it
# installs what is missing. On another system it names what is missing and fails.
set -euf

listed=$(for group; do sed -n "s/^$group //p" "$(dirname "$0")/packages.txt"; done | xargs -n1 | sort -u)
wanted=$(echo "$listed" | sed 's/?$//')

has_command() {
    PATH=$PATH:/usr/sbin:/sbin command -v "$1" >/dev/null
}

has_header() {
    echo "#include <$1>" | cc -M -x c - >/dev/null 2>&1
}

# Looks for what a Debian package would have brought.
has_contents() {
    case $1 in
    adwaita-icon-theme) test -d /usr/share/icons/Adwaita ;;
    binutils) has_command objcopy ;;
    dosfstools) has_command fsck.vfat ;;
    fonts-*) true ;; # The converter looks for these, and names any that is missing.
    gdisk) has_command sgdisk ;;
    gnu-efi) test -e /usr/lib/crt0-efi-x86_64.o ;;
    libc6-dev) has_header stdio.h ;;
    libcairo2-dev) has_header cairo/cairo.h ;;
    libclang-rt-dev) has_command clang ;;
    libcmocka-dev) has_header cmocka.h ;;
    librsvg2-bin) has_command rsvg-convert ;;
    libstb-dev) has_header stb/stb_sprintf.h ;;
    libusbredirparser-dev) has_header usbredirparser.h ;;
    ovmf) test -e "${FIRMCADE_OVMF:-/usr/share/OVMF}/OVMF_CODE_4M.fd" ;;
    python3-fonttools) /usr/bin/python3 -c 'import fontTools' 2>/dev/null ;;
    python3-pil) /usr/bin/python3 -c 'import PIL' 2>/dev/null ;;
    python3-*) /usr/bin/python3 -c "import ${1##*-}" 2>/dev/null ;;
    qemu-system-*) has_command qemu-system-x86_64 ;;
    sbsigntool) has_command sbsign ;;
    *) has_command "$1" ;;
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
    missing=$(for package in $wanted; do has_contents "$package" || echo "$package"; done | xargs)
    [ -n "$missing" ] || exit 0
    echo "Missing, by their Debian names: $missing" >&2
    echo "This system has no apt. Install their equivalents and try again." >&2
    exit 1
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
# Parallel jobs of make take turns. One dead package source must not stop the others.
exec 9<"$0"
flock 9
$as_root apt-get update -qq 9<&- || true
# shellcheck disable=SC2046,SC2086 # One word for each package.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    -o DPkg::Lock::Timeout=600 $(obtainable $missing) 9<&-
