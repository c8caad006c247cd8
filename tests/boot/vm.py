"""Boots Firmcade in QEMU and uses it as a player would, for the boot tests and the benchmarks.

    with Vm(folder, Pc(ini={"game": "pong"})) as vm:     # From the stick, through firmcade.ini.
        vm.wait_trace("screen title pong")
        vm.tap("ret")
        vm.screenshot().save("pong.png")

    with Vm(folder, Pc(shell=True)) as vm:               # From the UEFI Shell.
        print(vm.shell("firmcade --version"))
        vm.shell_start("firmcade pong --play --trace")

Keys have QEMU's names: "a", "1", "spc", "ret", "esc", "up", "shift", "ctrl_r", "slash", "dot".
The guest has no network, and runs under TCG so that every host behaves alike.
"""

import json
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "launcher"))

import no_tpm
from qemu import Hardware, find_firmware, qemu_command
from serial_log import SerialLog, TraceLine
from stick import INI, Stick

BUILD = ROOT / "build"
GAMES = re.findall(r"^GAME\((\w+)\)", (ROOT / "src/games/list.def").read_text(), re.M)
WAIT_SECONDS = 120.0  # Only a failing test waits this long, so it can allow for a busy host.
TAP_SECONDS = 0.05
SHELL_PROMPT = r"(?:Shell|FS\d+:\\[^\n>]*)> "
TABLET_MAX = 0x7FFF


@dataclass
class Pc(Hardware):
    """What to boot. launcher/qemu.py has the fields for the hardware, such as `arch`."""

    # Lines of firmcade.ini, after `trace = on` and `timeout = 0`, which they can override.
    # Bytes are the whole file, and None keeps the image's own.
    ini: Mapping[str, object] | bytes | None = field(default_factory=dict[str, object])
    # Stops at the UEFI Shell, in \EFI\firmcade. Lines of `ini` then get no `trace = on`.
    shell: bool = False
    efi: Path | None = None  # Another program in place of firmcade.efi.
    files: Mapping[str, bytes | None] = field(default_factory=dict)  # To add; None deletes.
    image: Path = BUILD / "firmcade.img"  # It is copied. An .iso is booted as it is.
    variables: Path | None = None  # A variable store to copy, such as an earlier Vm's.
    pass_fds: Sequence[int] = ()  # File descriptors that the arguments in `qemu` name.


def ini_bytes(pc: Pc) -> bytes | None:
    if pc.ini is None or isinstance(pc.ini, bytes):
        return pc.ini
    lines: dict[str, object] = {"timeout": 0} if pc.shell else {"timeout": 0, "trace": "on"}
    lines.update(pc.ini)
    return "".join(f"{name} = {value}\n" for name, value in lines.items()).encode()


def prepare_stick(folder: Path, pc: Pc) -> Stick:
    stick = Stick(pc.image).copy(folder / "stick.img")
    if pc.image.suffix == ".iso":
        return stick
    changes: dict[str, bytes | None] = {}
    if (ini := ini_bytes(pc)) is not None:
        changes[INI] = ini
    if pc.efi:
        changes[pc.processor.program] = changes[pc.processor.fallback_loader] = pc.efi.read_bytes()
    if pc.shell:
        changes[pc.processor.fallback_loader] = None
    stick.change({**changes, **pc.files})
    return stick


class Vm:
    """A running PC. Each wait goes on from where the last of its kind ended, and raises
    TimeoutError or EOFError with the end of the serial output if it is not met."""

    def __init__(self, folder: Path, pc: Pc) -> None:
        """Switches it on. Its files, serial.log among them, go in `folder`."""
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.pc = folder, pc
        self.stick = prepare_stick(folder, pc)
        self.variables = folder / "variables.fd"
        if store := pc.variables or find_firmware(pc).variables:
            shutil.copyfile(store, self.variables)
        self._power_on()

    def __enter__(self) -> "Vm":
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    # Power

    def _power_on(self) -> None:
        is_ovmf = self.pc.arch != "aa64" and self.pc.firmware != "u-boot"
        ours, theirs = socket.socketpair()
        ours.settimeout(WAIT_SECONDS)
        with ours, theirs:
            self.process = subprocess.Popen(
                [*qemu_command(self.pc, self.stick.path, self.variables.absolute()),
                 *(no_tpm.qemu_arguments(self.folder) if is_ovmf else []), "-S", "-display", "none",
                 "-chardev", f"socket,id=qmp,fd={theirs.fileno()}", "-mon", "qmp,mode=control"],
                cwd=self.folder, pass_fds=[theirs.fileno(), *self.pc.pass_fds], bufsize=0,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            self._qmp = ours.makefile("rw")
        assert self.process.stdout
        self.serial = SerialLog(self.process.stdout, self.folder / "serial.log")
        self.events: list[dict[str, Any]] = []
        try:
            self.qmp("qmp_capabilities")
            for line in no_tpm.PORT_WRITES if is_ovmf else []:
                self.qmp("human-monitor-command", **{"command-line": line})
            self.qmp("cont")
            if self.pc.shell:
                self.enter_shell()
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        """Cuts the power. The stick and the variable store stay, to be read or booted again."""
        self.process.kill()
        self.process.wait()
        self.serial.wait_for_end()

    def reboot(self, **changes: Any) -> None:
        """Cuts the power and starts again, with an empty trace and console. Fields of the Pc may
        change, but the stick and the variable store stay as they are."""
        self.kill()
        self.pc = replace(self.pc, **changes)
        self._power_on()

    def wait_off(self, seconds: float = WAIT_SECONDS) -> None:
        """Waits until the guest has switched itself off."""
        assert self.process.wait(seconds) == 0, self.serial.tail()
        self.serial.wait_for_end()

    # QMP

    def _receive(self) -> dict[str, Any]:
        try:
            message: dict[str, Any] = json.loads(self._qmp.readline())
        except (ConnectionError, json.JSONDecodeError):
            self.serial.wait_for_end()
            raise EOFError(f"QEMU has ended:\n{self.serial.tail()}") from None
        if "event" in message:
            self.events.append(message)
        return message

    def qmp(self, command: str, **arguments: object) -> Any:
        """Runs any QMP command and returns its result."""
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._qmp, flush=True)
        while "return" not in (message := self._receive()):
            if "error" in message:
                raise RuntimeError(f"{command}: {message['error']['desc']}")
        return message["return"]

    def wait_event(self, name: str) -> dict[str, Any]:
        """Waits for a QMP event, such as RESET, and takes it out of `events`."""
        while not (found := [event for event in self.events if event["event"] == name]):
            self._receive()
        self.events.remove(found[0])
        return found[0]

    def device_add(self, driver: str, name: str, **properties: object) -> None:
        self.qmp("device_add", driver=driver, id=name, **properties)

    def device_del(self, name: str) -> None:
        self.qmp("device_del", id=name)

    def screenshot(self) -> Image.Image:
        path = self.folder.absolute() / "screen.ppm"
        self.qmp("screendump", filename=str(path))
        with Image.open(path) as picture:
            return picture.convert("RGB")

    # Keys and pointers

    def _send(self, kind: str, events: Sequence[Mapping[str, object]], **target: str) -> float:
        sent = time.monotonic()
        self.qmp("input-send-event", events=[{"type": kind, "data": data} for data in events],
                 **target)
        return sent

    def _keys(self, keys: Sequence[str], down: bool, keyboard: str) -> float:
        target = {"device": "display"} if (self.pc.keyboard, keyboard) == ("both", "usb") else {}
        return self._send("key", [{"down": down, "key": {"type": "qcode", "data": key}}
                                  for key in keys], **target)

    def key_down(self, *keys: str, keyboard: str = "usb") -> float:
        """Returns when it was sent, on the clock of TraceLine.time. `keyboard` matters only on a
        Pc that has both. On PS/2, pressing a held key again is a repeat."""
        return self._keys(keys, True, keyboard)

    def key_up(self, *keys: str, keyboard: str = "usb") -> float:
        return self._keys(keys, False, keyboard)

    def tap(self, *keys: str, keyboard: str = "usb", seconds: float = TAP_SECONDS) -> None:
        """Presses and releases each key in turn."""
        for key in keys:
            self.key_down(key, keyboard=keyboard)
            time.sleep(seconds)
            self.key_up(key, keyboard=keyboard)
            time.sleep(seconds)

    def mouse_move(self, right: int, down: int) -> float:
        return self._send("rel", [{"axis": "x", "value": right}, {"axis": "y", "value": down}])

    def tablet_move(self, x: float, y: float) -> float:
        """Points at a place given as fractions of the screen's width and height."""
        return self._send("abs", [{"axis": "x", "value": round(x * TABLET_MAX)},
                                  {"axis": "y", "value": round(y * TABLET_MAX)}])

    def button(self, down: bool, name: str = "left") -> float:
        return self._send("btn", [{"down": down, "button": name}])

    def click(self, name: str = "left") -> None:
        for down in (True, False):
            self.button(down, name)
            time.sleep(TAP_SECONDS)

    # The serial port, which carries both the trace and a copy of the text console

    @property
    def trace(self) -> list[TraceLine]:
        """Every trace line so far."""
        return list(self.serial.trace)

    @property
    def console(self) -> str:
        """All the text so far, without escape sequences."""
        return self.serial.text

    def wait_trace(self, pattern: str, seconds: float = WAIT_SECONDS) -> TraceLine:
        """Waits for a line that, after "firmcade: ", matches a regular expression in full."""
        return self.serial.wait_trace(pattern, seconds)

    def skip_trace(self) -> None:
        """Makes the next wait_trace ignore the lines that have already come."""
        self.serial.skip_trace()

    def wait_console(self, pattern: str, seconds: float = WAIT_SECONDS) -> re.Match[str]:
        """Waits for text that holds a match of a regular expression."""
        return self.serial.wait_text(pattern, seconds)

    def serial_type(self, text: str) -> None:
        """Types on the serial console, which the firmware reads as one more keyboard."""
        assert self.process.stdin
        self.process.stdin.write(text.encode())

    # The UEFI Shell

    def enter_shell(self) -> None:
        """Cuts the starting Shell's countdown short and goes to the program's folder."""
        self.wait_console("to skip startup.nsh")
        self.serial_type(" ")
        self.wait_prompt()
        self.shell("fs0:")
        self.shell(r"cd \EFI\firmcade")

    def shell_start(self, command: str) -> None:
        """Types a command and does not wait for its end. Trace lines before it are skipped."""
        self.skip_trace()
        self.serial_type(command + "\r")
        self.wait_console("\n")

    def wait_prompt(self, seconds: float = WAIT_SECONDS) -> str:
        """Waits for the next prompt and returns the text before it."""
        prompt = self.wait_console(SHELL_PROMPT, seconds)
        return prompt.string[prompt.pos:prompt.start()]

    def shell(self, command: str, seconds: float = WAIT_SECONDS) -> str:
        """Runs a command and returns what it printed."""
        self.shell_start(command)
        return self.wait_prompt(seconds)

    def shell_status(self) -> int:
        """Returns the last command's status without its error bit: 2 is EFI_INVALID_PARAMETER."""
        return int(self.shell("echo %lasterror%").split()[0], 16)
