"""`make bench-input`: the delay from a key event in QEMU to the trace line that shows it.

Run it on an idle machine. The times include QMP and the serial port.
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "tests/boot"))

from vm import Pc, Vm

PRESSES = 50
FRAME_SECONDS = 1 / 60
GAME = {"game": "pong", "play": "on", "players": 2, "mode": "lives", "difficulty": "easy"}


def with_keyboard(method: str, place: str, *devices: str) -> Pc:
    arguments = [word for device in [*devices, f"usb-kbd,{place}"] for word in ("-device", device)]
    return Pc(ini={**GAME, "input": method}, keyboard="none", qemu=arguments)


KEYBOARDS = {
    "PS/2": Pc(ini=GAME, keyboard="ps2"),
    "USB on xHCI": with_keyboard("auto", "bus=usb.0"),
    "USB on EHCI": with_keyboard("auto", "bus=ehci.0", "usb-ehci,id=ehci"),
    "USB on UHCI": with_keyboard("auto", "bus=uhci.0", "piix3-usb-uhci,id=uhci"),
    "USB behind a hub": with_keyboard("auto", "bus=usb.0,port=3.1", "usb-hub,bus=usb.0,port=3"),
    "PS/2 through the firmware": Pc(ini={**GAME, "input": "firmware"}, keyboard="ps2"),
    "USB through the firmware": with_keyboard("firmware", "bus=usb.0"),
}


def measure(vm: Vm) -> tuple[list[float], list[float]]:
    """Returns the delays of presses and of releases, in ms. Shift has both on every route."""
    rng = random.Random(1)
    presses: list[float] = []
    releases: list[float] = []
    vm.wait_trace("screen play pong")
    time.sleep(1.5)  # Until the takeovers have ended.
    for _ in range(PRESSES):
        for send, line, delays in ((vm.key_down, "pad 1 up", presses),
                                   (vm.key_up, "pad 1", releases)):
            time.sleep(rng.uniform(2, 4) * FRAME_SECONDS)  # At any phase of the frame.
            sent = send("shift")
            delays.append(1000 * (vm.wait_trace(line).time - sent))
    return presses, releases


def main() -> None:
    print("| Keyboard | Press, median ms | Release, median ms | Both, 95th percentile ms |")
    print("| --- | --- | --- | --- |")
    for name, pc in KEYBOARDS.items():
        with tempfile.TemporaryDirectory() as folder, Vm(Path(folder), pc) as vm:
            presses, releases = measure(vm)
        figures = (statistics.median(presses), statistics.median(releases),
                   statistics.quantiles(presses + releases, n=20)[-1])
        print(f"| {name} | {' | '.join(f'{figure:.1f}' for figure in figures)} |", flush=True)


if __name__ == "__main__":
    main()
