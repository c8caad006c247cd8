"""Puts Firmcade on a mounted ESP beside an operating system, and takes it off. Only
EFI/firmcade is ever written, and the saves and firmcade.ini there always stay."""

import contextlib
import json
import os
import struct
from pathlib import Path

from processors import PROCESSORS
from stick import INI, PROGRAM, SLOTS, run, tree_files

SLOT_FILE_BYTES = 512 * 1024
FOLDER = Path(PROGRAM).parent
FAT = ("vfat", "msdos", "fuse.fusefat")
USUAL_ESP_ENDINGS = ("/efi", "/boot")  # Only root may look inside an ESP.
OWN_SBAT_LINE = b"\nfirmcade,1,Firmcade,"


def locate(esp: Path, name: str | Path) -> Path:
    """Finds a path whatever its letter case, as firmware will. It need not exist."""
    for part in Path(name).parts:
        entries = sorted(esp.iterdir()) if esp.is_dir() else []
        esp = next((entry for entry in entries if entry.name.lower() == part.lower()), esp / part)
    return esp


def check_root(esp: Path) -> None:
    if not esp.is_dir():
        raise OSError(f"{esp} is not a folder; name the mounted ESP, such as /boot/efi")
    # An ESP is often mounted at a folder named efi, but then it holds another.
    if esp.resolve().name == "EFI" and not locate(esp, "EFI").is_dir():
        raise OSError(f"name the ESP itself, {esp.resolve().parent}, and not its EFI folder")


def mounts() -> list[dict[str, str]]:
    """Of those on one folder, only the last can be seen."""
    listing = run("findmnt", "--json", "--list", "--output=TARGET,FSTYPE,FSROOT")
    return list({mount["target"]: mount for mount in json.loads(listing)["filesystems"]}.values())


def check_fat_volume(esp: Path) -> None:
    os.listdir(esp)  # Wakes an automount.
    volumes = [mount["target"] for mount in mounts()
               if mount["fstype"] in FAT and mount["fsroot"] == "/"]
    if str(esp.resolve()) in volumes:
        return
    esps = [folder for folder in volumes
            if folder.endswith(USUAL_ESP_ENDINGS) or os.path.isdir(f"{folder}/EFI")]
    advice = f"The ESP is mounted at {' and at '.join(esps)}." if esps else \
        "No ESP is mounted; mount it first."
    raise OSError(f"{esp} is not the top of a mounted FAT volume, so no firmware would find "
                  f"Firmcade there.\n{advice} --force writes to {esp} all the same.")


def is_signed(program: bytes) -> bool:
    """Looks for a certificate table in a PE file's header."""
    try:
        optional = struct.unpack_from("<I", program, 0x3C)[0] + 24
        is_64_bit = struct.unpack_from("<H", program, optional)[0] == 0x20B
        size = struct.unpack_from("<I", program, optional + (148 if is_64_bit else 132))[0]
    except struct.error:
        return False
    return program.startswith(b"MZ") and size > 0


def contents(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def check_signatures(files: dict[Path, bytes], esp: Path) -> None:
    for name, new in files.items():
        if is_signed(contents(old := locate(esp, name))) and not is_signed(new):
            raise OSError(
                f"{old} is signed, and Secure Boot would refuse this unsigned version. Nothing was "
                "changed.\nTo upgrade, run `make sign` with your key and copy "
                "build/signed/esp/EFI/firmcade over that folder; for a stick, see Secure Boot in "
                "docs/players/install.md.\n"
                "To do without the signature, run `firmcade uninstall` first.")


def replaceable_files(tree: Path) -> dict[Path, bytes]:
    return {FOLDER / name: data for name, data in tree_files(tree / FOLDER).items()
            if FOLDER / name != Path(INI)}


def write_whole(path: Path, data: bytes) -> None:
    """A full disk leaves the old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".new")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def install(tree: Path, esp: Path, force: bool) -> None:
    check_root(esp)
    if not force:
        check_fat_volume(esp)
    files = replaceable_files(tree)
    check_signatures(files, esp)
    for name, data in files.items():
        write_whole(locate(esp, name), data)
    for slot in (locate(esp, name) for name in SLOTS):
        saved = contents(slot)
        if len(saved) < SLOT_FILE_BYTES:
            write_whole(slot, saved.ljust(SLOT_FILE_BYTES, b"\0"))
    print(f"Installed in {locate(esp, FOLDER)}. No boot menu was changed.\n"
          f"To list Firmcade in one, see {locate(esp, FOLDER / 'loaders/README.txt')}.")
    for processor in PROCESSORS.values():
        loader = contents(path := locate(esp, processor.fallback_loader))
        if OWN_SBAT_LINE in loader and loader != contents(locate(esp, processor.program)):
            print(f"{path} is another version of Firmcade. To upgrade a stick, copy all of "
                  f"{tree / 'EFI'} onto it.")


def uninstall(tree: Path, esp: Path) -> None:
    check_root(esp)
    folder = locate(esp, FOLDER)
    files = [file for name in replaceable_files(tree) if (file := locate(esp, name)).exists()]
    if not files:
        print(f"Firmcade is not installed in {esp}.")
        return
    for file in files:
        file.unlink()
    for parent in sorted({parent for file in files for parent in file.parents
                          if folder in parent.parents}, reverse=True):
        with contextlib.suppress(OSError):  # It holds something that is not ours.
            parent.rmdir()
    print(f"Removed Firmcade. Its saves and firmcade.ini stay in {folder}.\n"
          "Entries that you added to a boot menu are still there; `man firmcade` says how to "
          "remove them.")
