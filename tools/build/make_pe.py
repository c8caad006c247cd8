"""Turns the linked ELF file into a UEFI application, and refuses one that strict firmware would."""

import re
import struct
import subprocess
import sys
from pathlib import Path

SECTIONS = [".text", ".rodata", ".data", ".bss", ".dynamic", ".rela", ".reloc", ".sbat"]
NEVER_READ = [".dynsym", ".dynstr", ".gnu.hash"]
PAGE = 4096
FILE_LIMIT = 512 * 1024
LOADED_LIMIT = 1024 * 1024
NX_COMPAT = 0x0100
WRITE_AND_EXECUTE = 0xA0000000


def readelf(option: str, elf: str) -> str:
    return subprocess.check_output(["readelf", "-W", option, elf], text=True, env={"LC_ALL": "C"})


def check_elf(elf: str) -> None:
    allocated = re.findall(r"\] (\.\S+) +\S+(?: +[0-9a-f]+){4} +\w*A", readelf("-S", elf))
    if lost := set(allocated) - {*SECTIONS, *NEVER_READ}:
        sys.exit(f"{elf}: sections outside the image: {sorted(lost)}")
    if kinds := set(re.findall(r"R_X86_64_\w+", readelf("-r", elf))) - {"R_X86_64_RELATIVE"}:
        sys.exit(f"{elf}: start-up cannot apply these relocations: {sorted(kinds)}")
    if "TEXTREL" in readelf("-d", elf):
        sys.exit(f"{elf}: start-up would write to a read-only section")


def finish_header(image: bytearray) -> None:
    coff = struct.unpack_from("<I", image, 0x3C)[0] + 4
    optional = coff + 20
    struct.pack_into("<I", image, coff + 4, 0)  # No time stamp, so that builds are identical.
    struct.pack_into("<I", image, optional + 64, 0)  # Firmware ignores the checksum.
    struct.pack_into("<H", image, optional + 70, NX_COMPAT)
    if struct.unpack_from("<I", image, optional + 32)[0] != PAGE:
        sys.exit("the sections are not aligned to 4 KiB")
    table = optional + struct.unpack_from("<H", image, coff + 16)[0]
    for index in range(struct.unpack_from("<H", image, coff + 2)[0]):
        name, address, flags = struct.unpack_from("<8s4xI20xI", image, table + 40 * index)
        if address % PAGE or flags & WRITE_AND_EXECUTE == WRITE_AND_EXECUTE:
            sys.exit(f"section {name!r} is misaligned, or both writable and executable")


def check_size(image: bytearray) -> None:
    loaded = struct.unpack_from("<I", image, struct.unpack_from("<I", image, 0x3C)[0] + 80)[0]
    if len(image) >= FILE_LIMIT or loaded > LOADED_LIMIT:
        sys.exit(f"the program is too large: {len(image)} bytes, and {loaded} once loaded")


def main(elf: str, efi: str) -> None:
    check_elf(elf)
    kept = [f"--only-section={name}" for name in SECTIONS]
    subprocess.run(["objcopy", "--strip-all", *kept, "--target=efi-app-x86_64", elf, efi],
                   check=True)
    image = bytearray(Path(efi).read_bytes())
    check_size(image)
    finish_header(image)
    Path(efi).write_bytes(image)


if __name__ == "__main__":
    main(*sys.argv[1:])
