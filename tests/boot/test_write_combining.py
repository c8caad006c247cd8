"""--write-combining on edk2's own page tables, which are read here from outside."""

import re
import struct

import pytest

from player import leave
from qemu import Hardware, find_firmware
from vm import BUILD

WRITE_COMBINING = 1
ADDRESS = (1 << 52) - 4096
FIRST_DEVICE, END_OF_DEVICES = 1 << 30, 1 << 32
WIDTH, HEIGHT = 1280, 800


def pages(vm, table, level=4, start=0):
    """Yields the address, size, PAT index and rights of each page where devices lie."""
    path = vm.folder.absolute() / "table"
    vm.qmp("pmemsave", val=table, size=4096, filename=str(path))
    size = 4096 << 9 * (level - 1)
    for number, entry in enumerate(struct.unpack("<512Q", path.read_bytes())):
        address = start + number * size
        if not entry & 1 or address >= END_OF_DEVICES or address + size <= FIRST_DEVICE:
            continue
        if level > 1 and not entry & 0x80:
            yield from pages(vm, entry & ADDRESS, level - 1, address)
            continue
        assert entry & ADDRESS & -size == address
        index = entry >> 3 & 3 | (entry >> (12 if level > 1 else 7) & 1) << 2
        yield address, size, index, entry & (1 << 63 | 7)


def paging(vm, when):
    pat = int(vm.wait_trace(f"{when} pat=.*").text.split("=")[1], 16)
    registers = vm.qmp("human-monitor-command", **{"command-line": "info registers"})
    return pat, list(pages(vm, int(re.search(r"CR3=(\w+)", registers)[1], 16) & ADDRESS))


def framebuffer(vm):
    display, = (device for device in vm.qmp("query-pci")[0]["devices"]
                if device["qdev_id"] == "display")
    return display["regions"][0]["address"]


@pytest.mark.parametrize("firmware", ["", "secboot.strictnx"])
def test_only_the_framebuffer_combines_and_all_is_put_back(boot, firmware):
    try:
        find_firmware(Hardware(firmware=firmware))
    except FileNotFoundError:
        pytest.skip("Debian has strict builds from release 13 on")
    vm = boot(firmware=firmware, size=(WIDTH, HEIGHT), ini={"write-combining": "on"},
              files={"EFI/BOOT/BOOTX64.EFI": (BUILD / "paging_probe.efi").read_bytes()})
    before = paging(vm, "before")
    assert WRITE_COMBINING not in before[0].to_bytes(8, "little")
    vm.tap("ret")
    vm.wait_trace("screen menu")
    pat, during = paging(vm, "during")
    types = pat.to_bytes(8, "little")
    assert sum(a != b for a, b in zip(types, before[0].to_bytes(8, "little"))) == 1
    combining = [page for page in during if types[page[2]] == WRITE_COMBINING]
    base, size = framebuffer(vm), WIDTH * HEIGHT * 4
    assert (combining[0][0], sum(combining[-1][:2])) == (base, base + size)
    assert sum(page[1] for page in combining) == size
    for address, _, index, rights in during:
        was = next(page for page in before[1] if 0 <= address - page[0] < page[1])
        assert rights == was[3] and (index == was[2] or base <= address < base + size)
    assert len(vm.screenshot().getcolors(1 << 24)) > 1000
    leave(vm)
    assert paging(vm, "after") == before


def test_info_gives_the_speed_before_and_after(boot):
    vm = boot(shell=True)
    assert "Write-combining" not in vm.shell("firmcade --info")
    assert re.search(r"Write-combining: on; \d+ MB/s without it and \d+ MB/s with it",
                     vm.shell("firmcade --info --write-combining"))
