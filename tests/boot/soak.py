"""Plays every game in QEMU for longer than the firmware's watchdog allows, with random keys on two
keyboards while devices come and go. It fails on a reset, a stuck key, drift or a loss of memory.

Run it with `make soak`. Its files stay in build/soak/.
"""

import random
import shutil
import sys
import time

from vm import BUILD, GAMES, Pc, Vm  # First, since it puts launcher/ on the path.
from serial_log import TraceLine
from stick import FALLBACK_LOADER

SECONDS = 400  # The watchdog allows 300.
BOUT_SECONDS = 8
MOST_DRIFT = 0.005
KEYS = ["left", "right", "up", "down", "spc", "z", "c", "a", "d", "w", "s", "slash", "shift"]
GUESTS = ["usb-kbd", "usb-mouse", "usb-tablet"]
WAY_OUT = {"play": ["esc"], "title": ["esc"], "over": ["esc"], "initials": ["esc"],
           "pause": ["up", "up", "ret"]}
POOL_PAGES = 2  # The firmware hands small blocks out from whole pages.


def require(condition: bool, complaint: str) -> None:
    if not condition:
        sys.exit(f"soak: {complaint}")


class Soak:
    def __init__(self, vm: Vm) -> None:
        self.vm = vm
        self.random = random.Random(1)
        self.presses = self.bouts = self.plugs = self.keyboard_plugs = 0

    def lines(self, start: str) -> list[TraceLine]:
        return [line for line in self.vm.trace if line.text.startswith(start)]

    def screen(self) -> str:
        return self.lines("screen ")[-1].text.removeprefix("screen ")

    def go(self, *keys: str) -> None:
        """Presses keys that lead to another screen."""
        self.vm.skip_trace()
        self.vm.tap(*keys, keyboard="ps2")
        self.vm.wait_trace("screen .*")

    def go_to_menu(self) -> None:
        while (screen := self.screen()) != "menu":
            if screen in ("initials", "over"):
                time.sleep(1.5)  # These take no key at first.
            self.go(*WAY_OUT[screen.split()[0]])

    def open(self, game: str, last: str) -> None:
        """The menu stands on the game last played."""
        rows = GAMES.index(game) - GAMES.index(last)
        self.go(*["right" if rows > 0 else "left"] * abs(rows), "ret")
        require(self.screen() == f"title {game}", f"'{self.screen()}' in place of {game}")
        self.go("ret")

    def mash(self) -> None:
        held: set[tuple[str, str]] = set()
        end = time.monotonic() + BOUT_SECONDS
        while time.monotonic() < end and self.screen().startswith("play"):
            key, keyboard = pair = self.random.choice(KEYS), self.random.choice(["usb", "ps2"])
            if len(held) > 4:
                key, keyboard = pair = self.random.choice(sorted(held))
            (self.vm.key_up if pair in held else self.vm.key_down)(key, keyboard=keyboard)
            self.presses += pair not in held
            held ^= {pair}
            time.sleep(self.random.uniform(0.01, 0.08))
        for key, keyboard in held:
            self.vm.key_up(key, keyboard=keyboard)

    def require_no_key_held(self) -> None:
        time.sleep(1)
        for player in ("pad 1", "pad 2"):
            last = [player, *(line.text for line in self.lines(player))][-1]
            require(last == player, f"a key is stuck: {last}")

    def plug(self, driver: str, name: str, **properties: str) -> None:
        self.vm.device_add(driver, name, bus="usb.0", **properties)
        self.plugs += 1
        self.keyboard_plugs += driver == "usb-kbd"

    def bout(self) -> None:
        """Plays the next game. A device comes and goes, and at times the keyboard with a key down.
        """
        game = GAMES[self.bouts % len(GAMES)]
        self.open(game, GAMES[max(self.bouts - 1, 0) % len(GAMES)])
        self.plug(GUESTS[self.bouts % len(GUESTS)], "guest", port="3")
        self.mash()
        self.vm.device_del("guest")
        self.require_no_key_held()
        if self.bouts % 2:
            self.vm.key_down("z")
            self.vm.device_del("keyboard")
            self.require_no_key_held()
            self.vm.skip_trace()
            self.plug("usb-kbd", "keyboard", port="2", display="display")
            # The firmware stalls while it starts a keyboard, and taps made then count as one.
            self.vm.wait_trace("device USB keyboard .*")
        self.go_to_menu()
        require(not [event for event in self.vm.events if event["event"] == "RESET"], "a reset")
        self.bouts += 1
        print(f"{game}: {self.free_pages()} pages free", flush=True)

    def free_pages(self) -> int:
        self.vm.skip_trace()
        return int(self.vm.wait_trace("memory .*").text.split("=")[1])

    def drift(self) -> float:
        """Compares the steps played with the host's clock."""
        paces = self.lines("pace ")
        steps = sum(int(line.text.split()[1].removeprefix("steps=")) for line in paces[1:])
        return steps / 60 / (paces[-1].time - paces[0].time) - 1


def main() -> None:
    folder = BUILD / "soak"
    shutil.rmtree(folder, ignore_errors=True)
    pc = Pc(keyboard="both", files={FALLBACK_LOADER: (BUILD / "memory_probe.efi").read_bytes()},
            qemu=["-audiodev", "none,id=sound", "-device", "intel-hda",
                  "-device", "hda-output,audiodev=sound"])
    with Vm(folder, pc) as vm:
        began = vm.wait_trace("screen menu").time
        soak = Soak(vm)
        time.sleep(2)  # The sound's buffers are allocated in the first steps.
        free_at_first = soak.free_pages()
        while soak.bouts < len(GAMES) or time.monotonic() - began < SECONDS:
            soak.bout()
        lost = free_at_first - soak.free_pages()
        soak.go("q")
        vm.tap("q", keyboard="ps2")
        vm.wait_trace("returned done")
        played = {line.text.split()[-1] for line in soak.lines("screen play ")}
        print(f"{time.monotonic() - began:.0f} s, {len(played)} games, {soak.presses} presses, "
              f"{soak.plugs} hot-plugs ({soak.keyboard_plugs} of keyboards), {lost} pages lost, "
              f"drift {soak.drift():+.3%}")
        require(played == set(GAMES), f"never played: {set(GAMES) - played}")
        require(len(soak.lines("started ")) == 1, "it started more than once")
        require(abs(soak.drift()) <= MOST_DRIFT, "game time has drifted")
        # OVMF's own driver loses a page to each USB keyboard that it starts on.
        require(lost <= soak.keyboard_plugs + POOL_PAGES, "free memory has shrunk")
    print("soak: passed")


if __name__ == "__main__":
    main()
