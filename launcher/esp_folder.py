"""Puts Firmcade on a mounted ESP beside an operating system, and takes it off. Only
EFI/firmcade is ever written, and the saves and firmcade.ini there always stay."""

import contextlib
import os
from pathlib import Path

from stick import INI, PROGRAM, SLOTS

SLOT_FILE_BYTES = 64 * 1024
FOLDER = Path(PROGRAM).parent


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


def replaceable_files(tree: Path) -> list[Path]:
    files = (file.relative_to(tree) for file in sorted((tree / FOLDER).rglob("*"))
             if file.is_file())
    return [file for file in files if file != Path(INI)]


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


def install(tree: Path, esp: Path) -> None:
    check_root(esp)
    for name in replaceable_files(tree):
        write_whole(locate(esp, name), (tree / name).read_bytes())
    if not locate(esp, INI).exists():
        write_whole(locate(esp, INI), (tree / INI).read_bytes())
    for slot in (locate(esp, name) for name in SLOTS):
        saved = slot.read_bytes() if slot.exists() else b""
        if len(saved) < SLOT_FILE_BYTES:
            write_whole(slot, saved.ljust(SLOT_FILE_BYTES, b"\0"))
    print(f"Installed in {locate(esp, FOLDER)}. No boot menu was changed.\n"
          f"To list Firmcade in one, see {locate(esp, FOLDER / 'loaders/README.txt')}.")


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
