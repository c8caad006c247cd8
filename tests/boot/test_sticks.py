"""Sticks that are swapped, moved, and that fail for a while."""

import pytest

from media import check_fat, newest_sequence
from player import choose, leave, press, wait_unbidden
from stick import IMAGE_BYTES, Stick


def add_image(vm, node, stick):
    vm.qmp("blockdev-add", driver="raw", file={"driver": "file", "filename": str(stick.path)},
           **{"node-name": node})


def plug(vm, node, port, serial):
    vm.device_add("usb-storage", f"{node}-stick", bus="usb.0", port=str(port), drive=node,
                  serial=serial, removable=True, werror="report")


def pull(vm, device):
    vm.device_del(device)
    vm.wait_event("DEVICE_DELETED")


def boot_and_pull_the_stick(boot, **pc):
    vm = boot(qemu=["-global", "usb-storage.serial=OURS"], **pc)
    vm.wait_trace("screen menu")
    pull(vm, "stick")
    choose(vm, "settings")
    vm.wait_trace("screen settings")
    press(vm, "right")
    vm.wait_trace("save failed")
    add_image(vm, "ours", vm.stick)
    return vm


def test_an_exact_copy_is_not_written_and_the_stick_is_in_any_port(boot, tmp_path):
    vm = boot_and_pull_the_stick(boot)
    copy = vm.stick.copy(tmp_path / "copy.img")
    before = copy.path.read_bytes()
    add_image(vm, "copy", copy)
    plug(vm, "copy", 1, "COPY")
    vm.wait_trace("save failed")
    plug(vm, "ours", 4, "OURS")
    vm.wait_trace("save done")
    assert newest_sequence(vm.stick) > 0 and copy.path.read_bytes() == before


def test_trying_again_works_once_a_write_error_has_passed(boot, tmp_path):
    """On EHCI, since OVMF's xHCI driver never recovers from a failed write."""
    vm = boot_and_pull_the_stick(boot, usb="usb-ehci")
    vm.qmp("blockdev-add", driver="blkdebug", image="ours", **{
        "node-name": "failing", "inject-error": [{"event": "none", "iotype": "write"}]})
    switch = {"driver": "raw", "node-name": "switch"}
    vm.qmp("blockdev-add", file="failing", **switch)
    plug(vm, "switch", 1, "OURS")
    vm.wait_trace("save failed")
    vm.qmp("blockdev-reopen", options=[{"file": "ours", **switch}])
    leave(vm)
    wait_unbidden(vm, "consent")
    press(vm, "down")
    vm.tap("ret")
    vm.wait_trace("save done")
    vm.kill()
    assert newest_sequence(vm.stick) > 0
    check_fat(vm.stick, tmp_path)


def test_a_file_that_does_not_fit_on_a_stick_is_refused(tmp_path):
    with pytest.raises(OSError, match="room for film.mp4|No space"):
        Stick.blank(tmp_path / "small.img").write("film.mp4", bytes(IMAGE_BYTES))
