"""Reads what the program leaves behind, from the documented formats and with none of its code."""

import struct
import zlib

from stick import ESP_FIRST_SECTOR, ESP_SECTORS, SECTOR_BYTES, SLOTS, run

VARIABLE_HEADER = struct.Struct("<HBxI28xII16x")
VARIABLE_START, VARIABLE_LIVE = 0x55AA, 0x3F
FIRST_VARIABLE_AT = 100


def slot_sequence(slot):
    """Returns the sequence number of a whole save, or 0."""
    magic, version, sequence, length, save_crc, header_crc = struct.unpack_from("<8s5I", slot)
    whole = (magic, version, header_crc, save_crc) == \
        (b"FIRMCADE", 1, zlib.crc32(slot[:24]), zlib.crc32(slot[28:28 + length]))
    return sequence if whole else 0


def newest_sequence(stick):
    return max(slot_sequence(stick.read(name)) for name in SLOTS)


def saved_records(stick):
    """Returns the newest save's values by name. None may be a long one."""
    slot = max((stick.read(name) for name in SLOTS), key=slot_sequence)
    rest, records = slot[28:28 + struct.unpack_from("<I", slot, 16)[0]], {}
    while rest:
        name_size, size = struct.unpack_from("<BH", rest)
        end = 3 + name_size + size
        records[rest[3:3 + name_size].decode()], rest = rest[3 + name_size:end], rest[end:]
    return records


def save_files(records):
    """Returns both slots, by their paths, for a save of these values."""
    payload = b"".join(struct.pack("<BH", len(name), len(value)) + name.encode() + value
                       for name, value in records.items())
    header = struct.pack("<8s4I", b"FIRMCADE", 1, 1, len(payload), zlib.crc32(payload))
    slot = header + struct.pack("<I", zlib.crc32(header)) + payload
    return {SLOTS[0]: slot.ljust(64 * 1024, b"\0"), SLOTS[1]: bytes(64 * 1024)}


def check_fat(stick, folder):
    with stick.path.open("rb") as image:
        image.seek(ESP_FIRST_SECTOR * SECTOR_BYTES)
        (folder / "esp.img").write_bytes(image.read(ESP_SECTORS * SECTOR_BYTES))
    report = run("fsck.vfat", "-nv", folder / "esp.img")
    (folder / "esp.img").unlink()
    assert b"32 bit entries" in report


def variable_records(store):
    """Gives the state, name, data and end of each record in OVMF's variable store."""
    at = FIRST_VARIABLE_AT
    while True:
        start, state, _, name_size, data_size = VARIABLE_HEADER.unpack_from(store, at)
        if start != VARIABLE_START:
            return
        data_at = at + VARIABLE_HEADER.size + name_size
        at = (data_at + data_size + 3) // 4 * 4
        yield state, store[data_at - name_size:data_at - 2], store[data_at:data_at + data_size], at


def variables(vm):
    """Returns what OVMF keeps in NVRAM, by name."""
    return {name.decode("utf-16-le"): data
            for state, name, data, _ in variable_records(vm.variables.read_bytes())
            if state == VARIABLE_LIVE}


def boot_menu(vm):
    """Returns the entries in BootOrder, as (name, number)."""
    found = variables(vm)
    return [(found[f"Boot{number:04X}"][6:].decode("utf-16-le", "replace").split("\0")[0], number)
            for number, in struct.iter_unpack("<H", found["BootOrder"])]
