"""Refuses a UEFI application that is too large, or that strict firmware or shim would refuse."""

import struct
import sys
from collections.abc import Iterator
from pathlib import Path

PAGE = 4096
FILE_LIMIT = 3 << 20
LOADED_LIMIT = 4 << 20
NX_COMPAT = 0x0100
RELOCATIONS_STRIPPED = 0x0001
WRITE_AND_EXECUTE = 0xA0000000


def faults_in(image: bytes) -> Iterator[str]:
    coff = struct.unpack_from("<I", image, 0x3C)[0] + 4
    count, optional_size, traits = struct.unpack_from("<2xH12xHH", image, coff)
    # These lie at the same offsets in 32-bit and 64-bit files.
    alignment, loaded, dll_traits = struct.unpack_from("<32xI20xI10xH", image, coff + 20)
    if len(image) > FILE_LIMIT or loaded > LOADED_LIMIT:
        yield f"the program is too large: {len(image)} bytes, and {loaded} once loaded"
    if alignment != PAGE:
        yield "the sections are not aligned to 4 KiB"
    if not dll_traits & NX_COMPAT:
        yield "NX_COMPAT is not set"
    if traits & RELOCATIONS_STRIPPED:
        yield "it can be loaded at only one address"
    table = image[coff + 20 + optional_size:][:40 * count]
    sections = {name.rstrip(b"\0").decode(): flags
                for name, flags in struct.iter_unpack("<8s28xI", table)}
    for name, flags in sections.items():
        if flags & WRITE_AND_EXECUTE == WRITE_AND_EXECUTE:
            yield f"section {name} is both writable and executable"
    if ".sbat" not in sections:
        yield "there is no .sbat section"


if __name__ == "__main__":
    sys.exit("\n".join(f"{name}: {fault}" for name in sys.argv[1:]
                       for fault in faults_in(Path(name).read_bytes())) or None)
