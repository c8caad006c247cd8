"""Checks that the object files named, which are of pure code, hold no mutable variable."""

import re
import subprocess
import sys
from collections.abc import Iterator

# Constants that hold addresses lie in .data.rel.ro, which only the loader writes.
MUTABLE_SECTION = re.compile(r"\.t?(data|bss)\b(?!\.rel\.ro\.)|\*COM\*")


def faults_in(objects: list[str]) -> Iterator[str]:
    listing = subprocess.check_output(["nm", "--format=sysv", "--print-file-name", *objects],
                                      text=True)
    for line in listing.splitlines():
        if "|" in line and MUTABLE_SECTION.match(line.rpartition("|")[2]):
            path, _, name = line.partition("|")[0].strip().partition(":")
            yield f"{path}: pure code may not have a mutable global, such as {name}"


if __name__ == "__main__" and len(sys.argv) > 1:
    sys.exit("\n".join(faults_in(sys.argv[1:])) or None)
