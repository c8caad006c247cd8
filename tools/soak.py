"""Plays every game in QEMU for longer than the firmware's watchdog allows, with random keys on two
keyboards while devices come and go. It fails on a reset, a stuck key, drift or a loss of memory.

Run it with `make soak`. Its files stay in build/soak/.
"""

import random
import re
import shutil
import sys
import time

from serial_log import TraceLine
from stick import FALLBACK_LOADER
from vm import BUILD, Pc, Vm

SECONDS = 400  # The watchdog allows 300.
BOUT_SECONDS = 8
MOST_DRIFT = 0.005
GAMES = re.findall(r"^GAME\((\w+)\)", (BUILD.parent / "src/games/list.def").read_text(), re.M)
KEYS = ["left", "right", "up", "down", "spc", "z", "c", "a", "d", "w", "s", "slash", "shift"]
GUESTS = ["usb-kbd", "usb-mouse", "usb-tablet"]
# The keys that lead from each screen towards the menu. From the pause it takes two steps.
WAY_OUT = {"play": ["esc"], "title": ["esc"], "over": ["esc"], "initials": ["ret"],
           "pause": ["down", "down", "ret"]}


def require(condition: bool, complaint: str) -> None:
    if not condition:
        sys.exit(f"soak: {complaint}")


class Soak:
    def __init__(self, vm: Vm) -> None:
        self.vm = vm
        self.random = random.Random(1)
        self.presses = self.plugs = 0
        self.free_pages: list[int] = []

    def lines(self, start: str) -> list[TraceLine]:
        return [line for line in self.vm.trace if line.text.startswith(start)]

    def screen(self) -> str:
        return self.lines("screen ")[-1].text.removeprefix("screen ")

    def press(self, *keys: str) -> None:
        self.vm.tap(*keys, keyboard="ps2")
        time.sleep(0.3)

    def go_to_menu(self) -> None:
        for _ in range(30):
            if self.screen() == "menu":
                return
            self.press(*WAY_OUT.get(self.screen().split()[0], ["esc"]))
        require(False, f"no way from '{self.screen()}' to the menu")

    def open(self, game: str) -> None:
        """The menu opens on the game last played, which is the one before."""
        for _ in range(2 * len(GAMES)):
            self.go_to_menu()
            self.press("ret")
            shown = self.screen().removeprefix("title ")
            if shown == game:
                self.press("ret")
                return
            self.go_to_menu()
            self.press("down" if GAMES.index(shown) < GAMES.index(game) else "up")
        require(False, f"{game} does not open")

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

    def bout(self, game: str) -> None:
        """A device comes during play, and goes with whatever it holds."""
        self.open(game)
        self.vm.device_add(GUESTS[self.plugs % len(GUESTS)], "guest", bus="usb.0", port="3")
        self.plugs += 1
        self.mash()
        self.vm.device_del("guest")
        self.require_no_key_held()
        if self.plugs % 2:
            self.vm.key_down("left")
            self.vm.device_del("keyboard")
            self.require_no_key_held()
            self.vm.device_add("usb-kbd", "keyboard", bus="usb.0", port="2", display="display")
            self.plugs += 2
        self.go_to_menu()
        require(not [event for event in self.vm.events if event["event"] == "RESET"], "a reset")
        self.vm.skip_trace()
        self.free_pages.append(int(self.vm.wait_trace(r"memory .*").text.split("=")[1]))
        print(f"{game}: {self.free_pages[-1]} pages free", flush=True)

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
        bouts = 0
        while bouts < 2 * len(GAMES) or time.monotonic() - began < SECONDS:
            there_and_back = GAMES + GAMES[::-1]
            soak.bout(there_and_back[bouts % len(there_and_back)])
            bouts += 1
        soak.press("q")
        vm.wait_trace("returned done")
        played = {line.text.split()[-1] for line in soak.lines("screen play ")}
        # The firmware's pools grow in the first round, as it meets each kind of device.
        first, later = soak.free_pages[:len(GAMES)], soak.free_pages[len(GAMES):]
        print(f"{time.monotonic() - began:.0f} s, {len(played)} games, {soak.presses} presses, "
              f"{soak.plugs} hot-plugs, drift {soak.drift():+.3%}, "
              f"{min(first) - later[-1]} pages lost since the first round")
        require(played == set(GAMES), f"never played: {set(GAMES) - played}")
        require(len(soak.lines("started ")) == 1, "it started more than once")
        require(abs(soak.drift()) <= MOST_DRIFT, "game time has drifted")
        require(later[-1] >= min(first), "free memory has shrunk")
    print("soak: passed")


if __name__ == "__main__":
    main()
