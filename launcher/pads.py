"""Starts the program that plugs the host's gamepads into QEMU."""

import socket
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from built import DESKTOP

PORTS = 4


@contextmanager
def pad_ports(wanted: bool) -> Iterator[tuple[list[str], list[int]]]:
    """Yields QEMU's arguments, and the files that it must inherit."""
    with ExitStack() as stack:
        pairs = [[stack.enter_context(end).fileno() for end in socket.socketpair()]
                 for _ in range(PORTS if wanted else 0)]
        ours, qemus = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        if wanted:
            server = stack.enter_context(subprocess.Popen(
                ["setpriv", "--pdeathsig=KILL", DESKTOP, "pads", *map(str, ours)], pass_fds=ours,
                stdin=subprocess.DEVNULL, start_new_session=True))
            stack.callback(server.kill)
        yield [word for number, end in enumerate(qemus) for word in (
            "-chardev", f"socket,id=pad{number},fd={end}",
            "-device", f"usb-redir,chardev=pad{number},bus=usb.0")], qemus
