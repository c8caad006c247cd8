"""Usage: firmcade [GAME] [OPTION]...
       firmcade install DIR
       firmcade uninstall DIR

Plays Firmcade in a virtual PC that has no network and sees none of your disks.
It opens a window, or serves VNC on 127.0.0.1 where there is no display.
Scores and settings are kept in {data}.

`install` puts the program in EFI/firmcade on the ESP that is mounted at DIR,
and `uninstall` takes it off. Both keep the saves and firmcade.ini there.
"""

import contextlib
import fcntl
import os
import re
import signal
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import emulator
import esp_folder
from stick import FALLBACK_LOADER, INI, Stick

HERE = Path(__file__).resolve().parent
BUILT = HERE if (HERE / "esp").is_dir() else HERE.parent / "build"  # Installed, or a checkout.
WORDS = "EFI/BOOT/words.txt"  # Read by starter.c.
ENTRY_OPTIONS = "add-entry|remove-entries"
PRINTING_OPTIONS = f"scores|info|bench|{ENTRY_OPTIONS}"


def data_folder() -> Path:
    base = Path(os.environ.get("XDG_DATA_HOME", ""))
    return (base if base.is_absolute() else Path.home() / ".local/share") / "firmcade"


def has_option(words: list[str], names: str) -> bool:
    return any(re.fullmatch(f"--?({names})(=.*)?", word, re.IGNORECASE) for word in words)


def prepare_stick(kept: Path, path: Path, words: list[str]) -> None:
    """Makes a stick with the saves of the kept one, today's program and these words."""
    try:
        stick = Stick(kept).copy(path) if kept.exists() else Stick.blank(path)
        stick.write_tree(BUILT / "esp")
    except OSError as error:
        raise OSError(f"{error}\nIf {kept} is damaged, move it away to start afresh.") from None
    if (own_ini := kept.with_name("firmcade.ini")).exists():
        stick.write(INI, own_ini.read_bytes())
    stick.write(FALLBACK_LOADER, (BUILT / "starter.efi").read_bytes())
    stick.write(WORDS, "".join(f"{word}\0" for word in words).encode("utf-16-le", "replace"))


@contextlib.contextmanager
def stick_for(words: list[str]) -> Iterator[tuple[Path, bool]]:
    """Gives the stick to boot, and whether it is a read-only copy. The program saves straight
    onto the kept stick, so its scores outlast any end of the launcher."""
    folder = data_folder()
    folder.mkdir(parents=True, exist_ok=True)
    kept = folder / "stick.img"
    with (folder / "lock").open("w") as lock, tempfile.TemporaryDirectory() as temporary:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            emulator.say("Another Firmcade is running, so this one keeps no scores.")
            stick = Path(temporary, "stick.img")
            prepare_stick(kept, stick, words)
        else:
            prepare_stick(kept, folder / "stick.new", words)
            stick = (folder / "stick.new").replace(kept)
        yield stick, stick != kept


def play(words: list[str]) -> int:
    with stick_for(["--timeout=0", *words]) as (stick, read_only):
        status = emulator.run(stick, read_only, seen=not has_option(words, PRINTING_OPTIONS))
    if status == 0 and has_option(words, ENTRY_OPTIONS):
        emulator.say("That was the virtual PC's boot menu. This PC's own has not changed.")
    return status


def run(words: list[str]) -> int:
    if has_option(words, r"help|h|\?"):
        options = (BUILT / "usage.txt").read_text().partition("\n")[2]
        print(__doc__.format(data=data_folder()), options, sep="", end="")
    elif words == ["--version"]:
        print((BUILT / "version.txt").read_text(), end="")
    elif words[:1] in (["install"], ["uninstall"]):
        if len(words) != 2 or not words[1]:
            emulator.say(f"firmcade: {words[0]} takes one folder: the mounted ESP, such as "
                         "/boot/efi")
            return 2
        change = esp_folder.install if words[0] == "install" else esp_folder.uninstall
        change(BUILT / "esp", Path(words[1]))
    else:
        return play(words)
    return 0


def main() -> int:
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    try:
        return run(sys.argv[1:])
    except OSError as error:
        reason = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        emulator.say(f"firmcade: {reason}")
        return 1
