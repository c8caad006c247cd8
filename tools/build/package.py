"""Installs or packs what has been built. The same build always gives the same packages."""

import argparse
import email.utils
import gzip
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "launcher"))

import processors
from stick import FILE_TIME, tree_files

BUILD = ROOT / "build"
PACKAGING = ROOT / "packaging"
OWN_FOLDERS = ["share/firmcade", "lib/firmcade", "share/doc/firmcade"]
COMMAND = "bin/firmcade"
MANUAL = "share/man/man6/firmcade.6.gz"
DESKTOP_ENTRY = "share/applications/firmcade.desktop"
ICON = "share/icons/hicolor/scalable/apps/firmcade.svg"
EMULATORS = {"x64": "qemu-system-x86 (>= 1:7.2), ovmf",
             "ia32": "qemu-system-x86 (>= 1:7.2), ovmf-ia32",
             "aa64": "qemu-system-arm (>= 1:7.2), qemu-efi-aarch64"}


def program_says(option: str) -> str:
    answer = subprocess.check_output([BUILD / "read-options", option], input="", text=True)
    return answer.partition("\n")[2]


def version() -> str:
    return program_says("--version").split()[-1]


def debian_architecture() -> str:
    return subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()


def maintainer() -> str:
    """Whoever builds the package, as Debian's own tools name them."""
    name = os.environ.get("DEBFULLNAME") or "Firmcade contributors"
    return f"{name} <{os.environ['DEBEMAIL']}>" if os.environ.get("DEBEMAIL") else name


def filled_in(template: str, **values: str) -> bytes:
    text = (PACKAGING / template).read_text()
    return re.sub("@([A-Z]+)@", lambda name: values[name[1]], text).encode()


def compressed(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        path.chmod(0o755 if data.startswith((b"#!", b"\x7fELF")) else 0o644)


def manual_page() -> bytes:
    options = program_says("--help").splitlines()[1:-1]
    roff = "\n".join(line.strip().replace("\\", "\\e").replace("-", "\\-") for line in options)
    # Each description goes below its option, so that the page fits 80 columns.
    roff = re.sub(r"(?m)^(\\-\\-\S+(?: [^a-z ]\S*| \S+\|\S+)?) +", r"\\fB\1\\fR\n    ", roff)
    return filled_in("firmcade.6.in", VERSION=version(), OPTIONS=roff)


def icon() -> bytes:
    """The chip of the logo, without the name."""
    logo = (ROOT / "src/app/art/logo.svg").read_text()
    chip = logo[:logo.index('  <g id="name"')] + "</svg>\n"
    return re.sub('viewBox="[^"]*"', 'viewBox="0 0 166 166"', chip, count=1).encode()


def uninstall(prefix: Path) -> None:
    for folder in OWN_FOLDERS:
        if (prefix / folder).exists():
            shutil.rmtree(prefix / folder)
    for file in (COMMAND, MANUAL, DESKTOP_ENTRY, ICON):
        (prefix / file).unlink(missing_ok=True)


def install(prefix: Path) -> None:
    uninstall(prefix)
    own = [ROOT / "launcher/firmcade", *sorted(ROOT.glob("launcher/*.py")),
           *sorted(BUILD.glob("starter*.efi"))]
    write_files(prefix / "share/firmcade", {file.name: file.read_bytes() for file in own})
    write_files(prefix / "share/firmcade/esp", tree_files(BUILD / "esp"))
    write_files(prefix / "lib/firmcade",
                {name: (BUILD / name).read_bytes() for name in ("read-options", "desktop")})
    terms = (ROOT / "LICENSE").read_bytes() + b"\n\n" + (PACKAGING / "NOTICES.txt").read_bytes()
    write_files(prefix, {MANUAL: compressed(manual_page()), "share/doc/firmcade/copyright": terms,
                         DESKTOP_ENTRY: (PACKAGING / "firmcade.desktop").read_bytes(),
                         ICON: icon()})
    command = prefix / COMMAND
    command.parent.mkdir(exist_ok=True)
    command.symlink_to("../share/firmcade/firmcade")


def make_deb(deb: Path) -> None:
    changelog = (f"firmcade ({version()}) unstable; urgency=medium\n\n"
                 f"  * Firmcade {version()}.\n\n"
                 f" -- {maintainer()}  {email.utils.formatdate(FILE_TIME).replace('-', '+')}\n")
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "root")
        install(root / "usr")
        write_files(root / "usr/share/doc/firmcade",
                    {"changelog.gz": compressed(changelog.encode())})
        kib = sum(len(data) // 1024 + 1 for data in tree_files(root).values())
        write_files(root, {"DEBIAN/control": filled_in(
            "control.in", VERSION=version(), MAINTAINER=maintainer(), SIZE=str(kib),
            ARCHITECTURE=debian_architecture(), EMULATOR=EMULATORS[processors.of_host().name])})
        subprocess.run(["dpkg-deb", "--root-owner-group", "--build", root, deb], check=True,
                       env={**os.environ, "SOURCE_DATE_EPOCH": str(FILE_TIME)})


def make_zip(path: Path) -> None:
    """The stick's tree is at the top, so unpacking onto a stick is enough."""
    texts = {"README.txt": PACKAGING / "GUIDE.txt", "LICENSE.txt": ROOT / "LICENSE",
             "NOTICES.txt": PACKAGING / "NOTICES.txt"}
    files = {name: text.read_bytes().replace(b"\n", b"\r\n") for name, text in texts.items()}
    files |= tree_files(BUILD / "esp") | {"firmcade.img": (BUILD / "firmcade.img").read_bytes()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, time.gmtime(FILE_TIME)[:6])
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)


def main() -> None:
    tasks = {"install": install, "uninstall": uninstall, "deb": make_deb, "zip": make_zip}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("path", type=Path, help="the prefix, or the file to make")
    options = parser.parse_args()
    os.umask(0o022)
    try:
        tasks[options.task](options.path.expanduser())
    except OSError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
