"""A save slot that is as full as one can be, with every medal won."""

import struct
import subprocess
import zlib
from pathlib import Path

MOST_BYTES = 520_192
ROOM_FOR_A_SETTING = 256
TABLE_BYTES = 40


def largest_slot(tour: Path, folder: Path) -> bytes:
    """Other games' score tables come first, so that every search has to pass them."""
    saved = folder / "medals.bin"
    subprocess.run([tour, "640x480", "", "medals=30", "M", "M", "wait=100", f"save={saved}"],
                   check=True)
    medals, tables = saved.read_bytes(), bytearray()
    while len(tables) + len(medals) < MOST_BYTES - ROOM_FOR_A_SETTING:
        name = f"scores/game{len(tables)}/normal".encode()
        tables += struct.pack("<BH", len(name), TABLE_BYTES) + name + bytes(TABLE_BYTES)
    records = bytes(tables) + medals
    header = b"FIRMCADE" + struct.pack("<4I", 2, 1, len(records), zlib.crc32(records))
    return (header + struct.pack("<I", zlib.crc32(header)) + records).ljust(512 * 1024, b"\0")
