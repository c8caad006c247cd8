"""USB devices that QEMU lacks, played by build/host/usb_gadget through usb-redir."""

import queue
import re
import struct
import subprocess
import threading
from collections.abc import Callable
from dataclasses import dataclass

from vm import BUILD, WAIT_SECONDS

HATS = {(): 8, ("up",): 0, ("right",): 2, ("down",): 4, ("left",): 6}
# Two byte axes, a hat and twelve buttons.
GENERIC_DESCRIPTOR = bytes.fromhex(
    "05 01 09 05 a1 01  15 00 26 ff 00 75 08 95 02 09 30 09 31 81 02"
    "25 07 75 04 95 01 09 39 81 42  05 09 19 01 29 0c 25 01 75 01 95 0c 81 02  c0")


def bits(held, names):
    """`names` lists the controls from the lowest bit."""
    return sum(1 << bit for bit, name in enumerate(names.split()) if name in held)


def hat(held):
    return HATS[tuple(name for name in held if (name,) in HATS)]


def byte_stick(held):
    return bytes([0 if "stick-left" in held else 128, 0 if "stick-up" in held else 128])


def word_stick(held):
    return struct.pack("<hh", -32768 * ("stick-left" in held), 32767 * ("stick-up" in held))


def generic_report(held):
    buttons = bits(held, "west south east north - - - - select start")
    return byte_stick(held) + struct.pack("<H", hat(held) | buttons << 4)


def xbox_360_report(held):
    buttons = bits(held, "up down left right start select - - - - - - south east west north")
    return (struct.pack("<BBHH", 0, 20, buttons, 0) + word_stick(held)).ljust(20, b"\0")


def xbox_one_report(held):
    buttons = bits(held, "- - start select south east west north up down left right")
    return (struct.pack("<4BH4x", 0x20, 0, 0, 14, buttons) + word_stick(held)).ljust(18, b"\0")


def sony_report(held, gap):
    buttons = hat(held) | bits(held, "- - - - west south east north - - - - select start")
    return (b"\1" + byte_stick(held) + b"\x80\x80" + bytes(gap) +
            struct.pack("<H", buttons)).ljust(64, b"\0")


def switch_report(held):
    buttons = bits(held, "west north south east - - - - select start - - - - - - "
                   "down up right left")
    stick = (600 if "stick-left" in held else 2048) | (3500 if "stick-up" in held else 2048) << 12
    return (b"\x30\0\0" + buttons.to_bytes(3, "little") + stick.to_bytes(3, "little") +
            b"\0\x08\x80").ljust(64, b"\0")


def keyboard_report(held):
    codes = {"w": 0x1a, "s": 0x16, "spc": 0x2c}
    return bytes([0, 0, *(codes[key] for key in held)]).ljust(8, b"\0")


@dataclass(frozen=True)
class Kind:
    model: str
    interface: str
    report: Callable
    descriptor: bytes = b""


GENERIC = Kind("12090001", "030000", generic_report, GENERIC_DESCRIPTOR)
XBOX_360 = Kind("045e028e", "ff5d01", xbox_360_report)
XBOX_ONE = Kind("045e02ea", "ff47d0", xbox_one_report)
DUALSHOCK_4 = Kind("054c09cc", "030000", lambda held: sony_report(held, 0))
DUALSENSE = Kind("054c0ce6", "030000", lambda held: sony_report(held, 3))
SWITCH_PRO = Kind("057e2009", "030000", switch_report)
# It reports only when told to, like a keyboard that ignores SET_IDLE.
QUIET_KEYBOARD = Kind("12090002", "030101", keyboard_report)


class Gadget:
    """A device plugged into a running Vm. It ends by itself when the Vm does."""

    def __init__(self, vm, name, kind, refuse=None, bus="usb.0"):
        """`refuse` is the number of a control request that the device will stall."""
        self.kind = kind
        socket = f"{name}.socket"  # Both programs run in the Vm's folder.
        self.process = subprocess.Popen(
            ["setpriv", "--pdeathsig=KILL", BUILD / "host/usb_gadget", socket, kind.model,
             kind.interface, kind.descriptor.hex()],
            cwd=vm.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.lines, self.unclaimed = queue.SimpleQueue(), []
        threading.Thread(target=self._read, daemon=True).start()
        self.wait("ready")
        if refuse is not None:
            self.tell(f"refuse {refuse:02x}")
        address = {"type": "unix", "data": {"path": socket}}
        vm.qmp("chardev-add", id=name,
               backend={"type": "socket", "data": {"addr": address, "server": False}})
        vm.device_add("usb-redir", name, chardev=name, bus=bus)

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self.lines.put(line.rstrip())
        self.process.wait()

    def wait(self, pattern):
        """Takes usb_gadget's first line that matches, and keeps the others for later waits:
        the controller may send a packet before or after its first poll."""
        while not (found := [line for line in self.unclaimed if re.fullmatch(pattern, line)]):
            self.unclaimed.append(self.lines.get(timeout=WAIT_SECONDS))
        self.unclaimed.remove(found[0])
        return found[0]

    def tell(self, command):
        print(command, file=self.process.stdin)

    def report(self, *controls):
        """Returns the command that reports these controls as down, and no others."""
        return f"report {self.kind.report(controls).hex()}"

    def hold(self, *controls):
        self.tell(self.report(*controls))

    def unplug(self):
        self.process.stdin.close()
