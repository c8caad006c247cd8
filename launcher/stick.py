"""Disk images with one FAT32 partition, made and edited without root.

Run as a program: stick.py TREE IMAGE. A name that ends in .iso makes a CD that also boots as a
disk. The same tree always gives the same bytes.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from processors import X64

SECTOR_BYTES = 512
IMAGE_SECTORS = 64 * 2048
IMAGE_BYTES = IMAGE_SECTORS * SECTOR_BYTES
ESP_FIRST_SECTOR = 2048
ESP_SECTORS = IMAGE_SECTORS - 2 * ESP_FIRST_SECTOR
DISK_GUID = "7C1F0C0A-52D6-4B7E-9A41-F12CADE00001"
ESP_GUID = "7C1F0C0A-52D6-4B7E-9A41-F12CADE00002"
CD_ESP_SECTORS = 30 * 2048  # A CD's boot catalogue cannot describe one as large as FAT32 needs.
VOLUME_SERIAL = "F12CADE0"
FILE_TIME = 1767225600  # Every file is dated the start of 2026.

FALLBACK_LOADER = X64.fallback_loader
PROGRAM = X64.program
INI = "EFI/firmcade/firmcade.ini"
SLOTS = ("EFI/firmcade/save-a.dat", "EFI/firmcade/save-b.dat")


def run(*command: str | Path, data: bytes = b"", folder: Path | None = None) -> bytes:
    """Runs a disk tool and returns its output. Raises OSError with its message if it fails."""
    environment = {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin", "TZ": "UTC", "LC_ALL": "C",
                   "SOURCE_DATE_EPOCH": str(FILE_TIME)}
    # With no terminal, mtools cannot stop to ask a question.
    result = subprocess.run(command, input=data, cwd=folder, env=environment, capture_output=True,
                            start_new_session=True)
    if result.returncode:
        raise OSError(f"{command[0]}: {result.stderr.decode(errors='replace').strip()}")
    return result.stdout


def tree_files(tree: Path) -> dict[str, bytes]:
    return {str(file.relative_to(tree)): file.read_bytes()
            for file in sorted(tree.rglob("*")) if file.is_file()}


class Stick:
    """An image file. Paths in it are written with slashes, from the partition's root."""

    def __init__(self, path: Path, first_sector: int = ESP_FIRST_SECTOR) -> None:
        self.path = path.absolute()
        self.first_sector = first_sector

    @classmethod
    def blank(cls, path: Path) -> "Stick":
        """Makes a partitioned and formatted image with no files."""
        stick = cls(path)
        with path.open("wb") as image:
            image.truncate(IMAGE_BYTES)
        stick.partition()
        return stick

    def partition(self) -> None:
        """Desktops hide an EFI system partition, and firmware starts from a plain one too."""
        run("sgdisk", f"--disk-guid={DISK_GUID}", f"--new=1:{ESP_FIRST_SECTOR}:+{ESP_SECTORS}",
            "--typecode=1:0700", f"--partition-guid=1:{ESP_GUID}", "--change-name=1:Firmcade",
            self.path)
        self.format(ESP_SECTORS, "-F")

    def is_whole(self) -> bool:
        """Tells whether firmware will find the partition, which mtools reads without looking."""
        with self.path.open("rb") as image:
            start = image.read(2 * SECTOR_BYTES)
        return self.path.stat().st_size >= IMAGE_BYTES and start[510:520] == b"\x55\xaaEFI PART"

    def format(self, sectors: int, *options: str) -> None:
        self._mtools("mformat", *options, "-c1", f"-T{sectors}", "-h64", "-s32",
                     f"-H{self.first_sector}", f"-N{VOLUME_SERIAL}", "-vFIRMCADE", "::")

    def copy(self, path: Path) -> "Stick":
        run("cp", "--sparse=always", "--no-preserve=mode", self.path, path)
        return Stick(path, self.first_sector)

    def _mtools(self, tool: str, *arguments: str, data: bytes = b"") -> bytes:
        # mtools reads "@@" anywhere in the image's path as an offset, so it gets only the name.
        partition = f"{self.path.name}@@{self.first_sector * SECTOR_BYTES}"
        return run(tool, "-i", partition, *arguments, data=data, folder=self.path.parent)

    def names(self) -> list[str]:
        """Lists every file and folder. A folder's name ends in a slash."""
        try:
            listing = self._mtools("mdir", "-/", "-a", "-b", "::")
        except OSError:
            self._mtools("minfo", "::")  # mdir also fails on a sound volume that is empty.
            return []
        return [line.removeprefix("::/") for line in listing.decode().splitlines()]

    def read(self, name: str) -> bytes:
        return self._mtools("mtype", f"::/{name}")

    def files(self) -> dict[str, bytes]:
        return {name: self.read(name) for name in self.names() if not name.endswith("/")}

    def change(self, files: Mapping[str, bytes | None]) -> None:
        """Creates or replaces files, and makes the folders above them. None deletes a file."""
        present = {entry.lower() for entry in self.names()}
        for name, data in files.items():
            if data is None:
                if name.lower() in present:
                    self.delete(name)
                continue
            for folder in reversed(Path(name).parents[:-1]):
                if f"{folder}/".lower() not in present:
                    self._mtools("mmd", f"::/{folder}")
                    present.add(f"{folder}/".lower())
            self._mtools("mcopy", "-o", "-", f"::/{name}", data=data)
            # From a pipe, mcopy cuts short what does not fit and reports success.
            if self.read(name) != data:
                raise OSError(f"there is no room for {name}")

    def write(self, name: str, data: bytes) -> None:
        self.change({name: data})

    def write_tree(self, tree: Path) -> None:
        self.change(tree_files(tree))

    def delete(self, name: str) -> None:
        self._mtools("mdel", f"::/{name}")


def make_iso(tree: Path, iso: Path) -> None:
    """One FAT volume is both the CD's boot image and the disk's ESP. The tree is in the CD's own
    file system too, for programs that make a stick by copying an ISO's files."""
    with tempfile.TemporaryDirectory() as folder:
        esp = Stick(Path(folder, "esp.img"), first_sector=0)
        esp.path.write_bytes(bytes(CD_ESP_SECTORS * SECTOR_BYTES))
        esp.format(CD_ESP_SECTORS)
        esp.write_tree(tree)
        run("xorriso", "-as", "mkisofs", "-quiet", "-r", "-J", "-V", "FIRMCADE",
            "--set_all_file_dates", f"@{FILE_TIME}", "-append_partition", "2", "0xef", esp.path,
            "-appended_part_as_gpt", "-e", "--interval:appended_partition_2:all::",
            "-no-emul-boot", "-o", iso, tree)


def make_image(tree: Path, image: Path) -> None:
    if image.suffix == ".iso":
        make_iso(tree, image)
    else:
        Stick.blank(image).write_tree(tree)


if __name__ == "__main__":
    make_image(*map(Path, sys.argv[1:]))
