"""Collects what a guest writes to its serial port, and waits for parts of it."""

import re
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TypeVar

from qemu import ESCAPE_OR_RETURN

UNFINISHED_ESCAPE = re.compile(r"(\x1b(\[[0-9;=?]*)?)?\Z")
TRACE_LINE = re.compile(r"firmcade: (.*)\n")
Found = TypeVar("Found")


@dataclass(frozen=True)
class TraceLine:
    text: str  # Without "firmcade: ".
    time: float  # When it arrived, by time.monotonic().


class SerialLog:
    def __init__(self, port: IO[bytes], copy: Path) -> None:
        self.text = ""
        self.trace: list[TraceLine] = []
        self._text_seen = self._trace_seen = self._text_parsed = 0
        self._ended = False
        self._changed = threading.Condition()
        self._reader = threading.Thread(target=self._read, args=(port, copy), daemon=True)
        self._reader.start()

    def _read(self, port: IO[bytes], copy: Path) -> None:
        pending = ""
        with port, copy.open("a", buffering=1) as log:
            while chunk := port.read(65536):
                pending += chunk.decode("latin-1")
                unfinished = UNFINISHED_ESCAPE.search(pending)
                assert unfinished
                text = ESCAPE_OR_RETURN.sub("", pending[:unfinished.start()])
                pending = unfinished[0]
                self._add(text)
                log.write(text)
        with self._changed:
            self._ended = True
            self._changed.notify_all()

    def _add(self, text: str) -> None:
        with self._changed:
            self.text += text
            if "\n" in text:
                for line in TRACE_LINE.finditer(self.text, self._text_parsed):
                    self.trace.append(TraceLine(line[1].rstrip(), time.monotonic()))
                self._text_parsed = self.text.rindex("\n") + 1
            self._changed.notify_all()

    def _wait(self, find: Callable[[], Found | None], what: str, seconds: float) -> Found:
        with self._changed:
            self._changed.wait_for(lambda: self._ended or find() is not None, seconds)
            if (found := find()) is not None:
                return found
        error = EOFError if self._ended else TimeoutError
        raise error(f"no {what} on the serial port, which ends with:\n{self.tail()}")

    def wait_trace(self, pattern: str, seconds: float) -> TraceLine:
        def find() -> int | None:
            return next((index for index in range(self._trace_seen, len(self.trace))
                         if re.fullmatch(pattern, self.trace[index].text)), None)

        index = self._wait(find, f"trace line {pattern!r}", seconds)
        self._trace_seen = index + 1
        return self.trace[index]

    def skip_trace(self) -> None:
        self._trace_seen = len(self.trace)

    def wait_text(self, pattern: str, seconds: float) -> re.Match[str]:
        match = self._wait(lambda: re.compile(pattern).search(self.text, self._text_seen),
                           f"text {pattern!r}", seconds)
        self._text_seen = match.end()
        return match

    def wait_for_end(self) -> None:
        self._reader.join()

    def tail(self) -> str:
        return self.text[-3000:]
