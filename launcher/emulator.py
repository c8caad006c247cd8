"""Runs the launcher's stick in QEMU, with the best that this host really has of KVM, a window,
sound and gamepads, and brings the program's text and status to the terminal."""

import os
import re
import secrets
import socket
import string
import subprocess
import sys
import threading
from dataclasses import dataclass
from pathlib import Path

import window
from pads import pad_ports
from processors import AA64, Processor
from qemu import ESCAPE_OR_RETURN, Hardware, qemu_command

MARK_START, MARK_END = "\x02", "\x03"  # From starter.c. The status follows the second.
FIRST_VNC_PORT = 5900
KVM_FAILURE = re.compile("KVM internal error|KVM: entry failed|kvm run failed")
KVM_START_SECONDS = 15  # KVM that works needs about two.
EMULATED_START_SECONDS = 180  # An idle host needs about five.
VNC_PASSWORD_LENGTH = 8  # VNC reads no more.


@dataclass
class Purpose:
    """With neither of the first two, the program only prints."""

    plays: bool = False
    describes: bool = False  # The PC that would play, unseen.
    fullscreen: bool = False


@dataclass
class Host:
    kvm: bool
    windows: list[str]  # The kinds that are left to try.
    vnc: bool
    audio: str | None  # One of QEMU's audio drivers.
    pads: bool
    screen: tuple[window.Size, window.Size] | None
    fullscreen: bool

    @classmethod
    def find(cls, processor: Processor, purpose: Purpose) -> "Host":
        """What seems to be there."""
        equipped = purpose.plays or purpose.describes
        screen = window.screen_and_room() if equipped and window.is_possible() else None
        # With no display that answers, QEMU's SDL window would open unseen.
        windows = [kind for kind in window.KINDS if purpose.plays and window.is_possible() and
                   (screen or kind != "sdl")]
        return cls(kvm=processor.is_native and os.access("/dev/kvm", os.R_OK | os.W_OK),
                   windows=windows, vnc=purpose.plays and not windows,
                   audio=find_audio() if equipped else None, pads=equipped, screen=screen,
                   fullscreen=purpose.fullscreen)

    def do_without(self, complaint: str) -> bool:
        """Gives up what QEMU has complained of. Returns false if that cannot help."""
        # The 32-bit firmware needs SMM, which QEMU says that a "hypervisor" lacks.
        if self.kvm and re.search("kvm|hypervisor", complaint, re.IGNORECASE):
            self.kvm = False
            say("KVM does not work here, so the processor is emulated.")
        elif self.pads and "usb-redir" in complaint:
            self.pads = False
            say("This QEMU has no usb-redir device, so there will be no gamepads.")
        elif self.windows and re.search("sdl|gtk|display", complaint, re.IGNORECASE):
            self.windows.pop(0)
            self.vnc = not self.windows
            if self.vnc:
                say("No window could be opened.")
        elif self.audio:
            self.audio = None
            say("There will be no sound.")
        else:
            return False
        return True


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def find_audio() -> str | None:
    pulse = Path(os.environ.get("XDG_RUNTIME_DIR", "/run"), "pulse/native")
    if os.environ.get("PULSE_SERVER") or os.access(pulse, os.W_OK):
        return "pa"  # PipeWire answers here too.
    if any(os.access(output, os.W_OK) for output in Path("/dev/snd").glob("pcm*p")):
        return "alsa"
    return None


def free_vnc_port() -> int:
    for port in range(FIRST_VNC_PORT, FIRST_VNC_PORT + 100):
        try:
            socket.create_server(("127.0.0.1", port)).close()
            return port
        except OSError:
            continue
    raise OSError("no port is free for VNC")


def hardware_for(processor: Processor, host: Host, read_only: bool, more: list[str]) -> Hardware:
    display = "none"
    if host.windows:
        display = window.KINDS[host.windows[0]] + (",full-screen=on" if host.fullscreen else "")
    more = ["-device", "usb-tablet", *more, "-display", display]
    if host.audio:
        more += ["-audiodev", f"{host.audio},id=sound", "-device", "ich9-intel-hda",
                 "-device", "hda-output,audiodev=sound"]
    is_pc = processor is not AA64
    return Hardware(
        arch=processor.name, kvm=host.kvm, read_only=read_only, keyboard="both" if is_pc else "usb",
        size=window.size_for(*host.screen, host.fullscreen, host.kvm) if host.screen
        else window.USUAL_SIZE,
        machine="pcspk-audiodev=sound" if host.audio and is_pc else "", qemu=more)


class Attempt:
    """One start of QEMU."""

    def __init__(self, processor: Processor, host: Host, stick: Path, read_only: bool,
                 pads: tuple[list[str], list[int]]) -> None:
        self.vnc_port = free_vnc_port() if host.vnc else None
        self.vnc_password = "".join(secrets.choice(string.ascii_letters + string.digits)
                                    for _ in range(VNC_PASSWORD_LENGTH))
        self.started = self.stuck = False
        self.status: int | None = None
        self.complaint = ""
        # Every user can read a command line, so the password goes in a file with no name.
        with open(os.memfd_create("password"), "wb", buffering=0) as secret:
            secret.write(self.vnc_password.encode())
            vnc = ["-object", f"secret,id=password,file=/dev/fd/{secret.fileno()}", "-vnc",
                   f"127.0.0.1:{self.vnc_port - FIRST_VNC_PORT},password-secret=password"
                   ] if self.vnc_port else []
            self.qemu = subprocess.Popen(
                qemu_command(hardware_for(processor, host, read_only, vnc + pads[0]), stick),
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                pass_fds=[secret.fileno(), *pads[1]], env={**window.ENVIRONMENT, **os.environ},
                start_new_session=True)
        listener = threading.Thread(target=self._listen_for_errors)
        listener.start()
        patience = threading.Timer(KVM_START_SECONDS if host.kvm else EMULATED_START_SECONDS,
                                   self._end_if_stuck, [host.kvm, stick])
        patience.start()
        try:
            self._relay()
            self.qemu.wait()
        finally:
            patience.cancel()
            self.qemu.kill()
            listener.join()

    def _listen_for_errors(self) -> None:
        assert self.qemu.stderr
        for line in self.qemu.stderr:
            self.complaint += line.decode(errors="replace")
            # Inside some virtual machines /dev/kvm opens, and then QEMU stops for ever.
            if KVM_FAILURE.search(self.complaint):
                self.qemu.kill()

    def _end_if_stuck(self, kvm: bool, stick: Path) -> None:
        if not self.started:
            self.stuck = not kvm
            self.complaint += "The firmware does not start under KVM.\n" if kvm else \
                f"The firmware did not start Firmcade from {stick}, which may be damaged.\n"
            self.qemu.kill()

    def _announce(self) -> None:
        if self.vnc_port and not self.started:
            say(f"There is no display, so Firmcade is on VNC at 127.0.0.1:{self.vnc_port}.\n"
                f"  Connect with:        vncviewer 127.0.0.1::{self.vnc_port}\n"
                f"  Password, this once: {self.vnc_password}\n"
                f"  From another PC, first run there:  "
                f"ssh -L {self.vnc_port}:127.0.0.1:{self.vnc_port} {socket.gethostname()}\n"
                "Quit in the game, or press Ctrl+C here.")
        self.started = True

    def _relay(self) -> None:
        """The firmware writes to the same port, so other lines than the trace's are held back
        until the end mark shows that they were the program's."""
        assert self.qemu.stdout
        held: list[str] = []
        for raw in self.qemu.stdout:
            line = ESCAPE_OR_RETURN.sub("", raw.decode("latin-1"))
            if MARK_START in line:
                self._announce()
                held = []
            elif MARK_END in line:
                last, _, status = line.partition(MARK_END)
                print(*held, last, sep="", end="", flush=True)
                held, self.status = [], int(status)
            elif line.startswith("firmcade: "):
                print(line, end="", flush=True)
            else:
                held.append(line)
        # Power off, chosen in the menu, never comes back to the starter.
        print(*(line for line in held if re.match(r"\w+: score \d", line)), sep="", end="")


def run(processor: Processor, stick: Path, read_only: bool, purpose: Purpose) -> int:
    """Returns 0, or 2 for a wrong option, or 1 for any other failure."""
    host = Host.find(processor, purpose)
    while True:
        with pad_ports(host.pads) as pads:
            attempt = Attempt(processor, host, stick, read_only, pads)
        if attempt.status is not None:
            return attempt.status
        if attempt.qemu.returncode == 0:  # The window was closed, or the PC switched off.
            return 0
        failed_in_play = attempt.started and not KVM_FAILURE.search(attempt.complaint)
        if attempt.stuck or failed_in_play or not host.do_without(attempt.complaint):
            raise OSError(f"QEMU failed with status {attempt.qemu.returncode}\n"
                          f"{attempt.complaint}".rstrip())
