"""Usage: firmcade [--fullscreen] [GAME] [OPTION]...
       firmcade install [--force] DIR
       firmcade uninstall DIR

Plays Firmcade in a virtual PC that has no network and sees none of your disks.
It opens a window, or serves VNC on 127.0.0.1 where there is no display.
--fullscreen fills the screen. Gamepads work, and can be plugged in at any time.
Scores and settings are kept in {data}.

`install` puts the program in EFI/firmcade on the ESP that is mounted at DIR,
and `uninstall` takes it off. Both keep the saves and firmcade.ini there.
--force takes a folder that is not the top of a mounted FAT volume.
"""

import itertools
import os
import signal
import subprocess
import sys
from pathlib import Path

import emulator
import esp_folder
import kept_stick
import processors
from built import BUILT, PARSER
from processors import PROCESSORS, Processor
from stick import INI, tree_files

WORDS = "EFI/BOOT/words.txt"  # Read by starter.c.
WRONG_USE = 2


def chosen_processor() -> Processor:
    name = os.environ.get("FIRMCADE_ARCH") or processors.of_host().name
    if name not in PROCESSORS:
        raise OSError(f'FIRMCADE_ARCH is "{name}"; use one of {", ".join(PROCESSORS)}')
    return PROCESSORS[name]


def boot(words: list[str], ini: bytes | None, purpose: emulator.Purpose) -> int:
    processor = chosen_processor()
    files = {**tree_files(BUILT / "esp"), INI: ini,
             processor.fallback_loader: (BUILT / processor.file("starter")).read_bytes(),
             WORDS: "".join(f"{word}\0" for word in words).encode("utf-16-le", "replace")}
    with kept_stick.stick_with(files) as (stick, read_only):
        return emulator.run(processor, stick, read_only, purpose)


def play(words: list[str]) -> int:
    fullscreen = "--fullscreen" in words
    words = ["--timeout=0", *(word for word in words if word != "--fullscreen")]
    own_ini = kept_stick.data_folder() / "firmcade.ini"
    ini = own_ini.read_bytes() if own_ini.exists() else None
    answer = subprocess.run([PARSER, *words], input=ini or b"", stdout=subprocess.PIPE)
    if answer.returncode != 0:
        raise OSError(f"{PARSER} failed with status {answer.returncode}")
    action, _, text = answer.stdout.decode(errors="replace").partition("\n")
    if action == "help":
        print(__doc__.format(data=own_ini.parent), text.partition("\n")[2], sep="", end="")
        return 0
    if action in ("version", "refuse"):
        print(text, end="")
        return WRONG_USE if action == "refuse" else 0
    status = boot(words, ini, emulator.Purpose(action == "play", action == "info", fullscreen))
    if status == 0 and action == "entries":
        emulator.say("That was the virtual PC's boot menu. This PC's own has not changed.")
    return status


def change_esp(command: str, words: list[str]) -> int:
    if "--help" in words:
        return play(["--help"])
    folders = [word for word in words if word != "--force"]
    if len(folders) != 1 or not folders[0]:
        emulator.say(f"firmcade: {command} takes one folder: the mounted ESP, such as /boot/efi")
        return WRONG_USE
    if command == "install":
        esp_folder.install(BUILT / "esp", Path(folders[0]), force="--force" in words)
    else:
        esp_folder.uninstall(BUILT / "esp", Path(folders[0]))
    return 0


def end_on_signals() -> None:
    """Only the first counts. A second, as timeout(1) sends, could leave QEMU running."""
    arrivals = itertools.count()

    def end(number: int, _: object) -> None:
        if next(arrivals) == 0:
            sys.exit(128 + number)

    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, end)


def main() -> int:
    end_on_signals()
    words = sys.argv[1:]
    try:
        if not PARSER.exists():
            raise OSError("nothing is built yet; run make first")
        if words[:1] in (["install"], ["uninstall"]):
            return change_esp(words[0], words[1:])
        return play(words)
    except OSError as error:
        reason = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        emulator.say(f"firmcade: {reason}")
        return 1
