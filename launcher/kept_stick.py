"""The virtual stick on which the launcher keeps scores and settings between runs."""

import contextlib
import errno
import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from emulator import say
from stick import IMAGE_BYTES, SLOTS, Stick


def data_folder() -> Path:
    base = Path(os.environ.get("XDG_DATA_HOME", ""))
    return (base if base.is_absolute() else Path.home() / ".local/share") / "firmcade"


@contextlib.contextmanager
def blaming(kept: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(f"{kept} is damaged ({error}).\n"
                      "Put back a copy of it, or move it away to start afresh.") from None


def rescue_saves(kept: Path) -> dict[str, bytes]:
    """The saves lie near the start of the image, so they outlast most cuts."""
    with blaming(kept):
        stick = Stick(kept)
        saves = {name: stick.read(name) for name in SLOTS if name in stick.names()}
        if not saves:
            raise OSError("no saves can be found in it")
    return saves


def prepare(kept: Path, path: Path, files: Mapping[str, bytes | None]) -> bool:
    """Makes a stick with the saves of the kept one, and with these files; None deletes. Returns
    true if the kept one is damaged and only its saves were taken."""
    try:
        # With every block set aside now, a disk that fills up later cannot make a save fail.
        with path.open("wb") as image:
            os.posix_fallocate(image.fileno(), 0, IMAGE_BYTES)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise OSError(f"the disk is full. Free {IMAGE_BYTES >> 20} MiB for {path.parent}, and try "
                      "again. Your scores are as they were.") from None
    stick = Stick(path)
    damaged = kept.exists() and not Stick(kept).is_whole()
    if kept.exists() and not damaged:
        with kept.open("rb") as source, path.open("r+b") as image:
            shutil.copyfileobj(source, image)
        with blaming(kept):
            stick.change(files)
    else:
        saves = rescue_saves(kept) if damaged else {}
        stick.partition()
        stick.change({**files, **saves})
    with path.open("rb") as written:
        os.fsync(written.fileno())
    return damaged


@contextlib.contextmanager
def stick_with(files: Mapping[str, bytes | None]) -> Iterator[tuple[Path, bool]]:
    """Gives the stick to boot, and whether it is a read-only copy. The program saves straight
    onto the kept stick, so its scores outlast any end of the launcher."""
    folder = data_folder()
    folder.mkdir(parents=True, exist_ok=True)
    kept, new = folder / "stick.img", folder / "stick.new"
    with (folder / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say("Another Firmcade is running, so this one keeps no scores.")
            with tempfile.TemporaryDirectory() as temporary:
                prepare(kept, Path(temporary, kept.name), files)
                yield Path(temporary, kept.name), True
            return
        try:
            if prepare(kept, new, files):
                aside = kept.replace(folder / "stick.damaged")
                say(f"{kept} was damaged. Its saves are on a new stick, and it is now {aside}.")
            new.replace(kept)
        finally:
            new.unlink(missing_ok=True)
        yield kept, False
