"""The picture on every kind of display that QEMU has."""

import subprocess
import time

import pytest
from PIL import Image, ImageChops, ImageStat

from player import leave
from vm import BUILD, WAIT_SECONDS


def title_card(vm, options=""):
    """Returns a picture of a screen on which nothing moves, and quits."""
    vm.shell_start(f"firmcade pong --trace {options}")
    vm.wait_trace("screen title pong")
    picture = vm.screenshot()
    leave(vm)
    vm.wait_prompt()
    return picture


def on_the_host(vm, size, options):
    """The same title card, drawn with no firmware or display in between."""
    path = vm.folder / "host.png"
    subprocess.run([BUILD / "host/tour", "{}x{}".format(*size), f"pong {options}", "wait=30",
                    f"png={path}"], check=True)
    with Image.open(path) as picture:
        return picture.convert("RGB")


def corners(picture):
    return [picture.getpixel((x, y)) for x in (0, picture.width - 1)
            for y in (0, picture.height - 1)]


def assert_fills_the_display(vm, picture, options=""):
    expected = on_the_host(vm, picture.size, options)
    assert corners(picture) == corners(expected)
    assert alike(picture, expected)


def once_wiped_in(vm, device):
    """The trace does not wait over a second for a backdrop, and the last row comes last."""
    deadline = time.monotonic() + WAIT_SECONDS
    while corners(picture := dump(vm, device))[-1] == (0, 0, 0) and time.monotonic() < deadline:
        time.sleep(0.2)
    return picture


def dump(vm, device):
    """As PNG, since QEMU pads the rows of a PPM whose width is odd."""
    path = vm.folder / f"{device}.png"
    vm.qmp("screendump", filename=str(path), device=device, format="png")
    with Image.open(path) as picture:
        return picture.convert("RGB")


def alike(first, second):
    return first.size == second.size and max(
        ImageStat.Stat(ImageChops.difference(first, second)).mean) < 1


@pytest.mark.parametrize("display, size, shown", [
    ("ramfb", None, (800, 600)),
    ("cirrus-vga", None, (800, 600)),
    ("bochs-display", (2560, 1080), (2560, 1080)),
    ("virtio-gpu-pci", (1365, 767), (1365, 767)),
    ("VGA", (3840, 2160), (3840, 2160)),
])
def test_the_picture_fills_each_display_in_its_own_mode(boot, display, size, shown):
    vm = boot(ini={"game": "pong"}, display=display, size=size)
    vm.wait_trace("screen title pong")
    picture = once_wiped_in(vm, "display")
    assert picture.size == shown
    assert_fills_the_display(vm, picture)


def test_two_displays_show_the_same(boot):
    vm = boot(ini={"game": "pong"},
              qemu=["-device", "bochs-display,id=second,xres=800,yres=600"])
    vm.wait_trace("screen title pong")
    assert_fills_the_display(vm, once_wiped_in(vm, "second"))
    assert alike(dump(vm, "display"), dump(vm, "second"))


def test_a_portrait_panel_turns_and_changes_mode_only_for_the_run(boot):
    vm = boot(shell=True, size=(800, 1280))
    assert_fills_the_display(vm, title_card(vm))
    wide = title_card(vm, "--resolution 1280x800")
    assert wide.size == (1280, 800)
    assert vm.screenshot().size == (800, 1280)
    for degrees in (90, 270):
        turned = title_card(vm, f"--rotate {degrees}")
        assert_fills_the_display(vm, turned, f"--rotate {degrees}")
        # The dither's pattern does not turn with the picture, so average it out.
        assert alike(turned.reduce(4), wide.rotate(-degrees, expand=True).reduce(4))
    assert_fills_the_display(vm, title_card(vm, "--resolution 640x480"))
    answer = vm.shell("firmcade --info --resolution 1234x567")
    assert "no 1234x567 mode. It has: 640x480 " in answer and "Display: 800x1280" in answer


def test_a_pc_without_a_display_gets_one_line_and_goes_on_booting(boot):
    vm = boot(display=None)
    vm.wait_console("Firmcade needs a graphics display[^\n]*\n")
    time.sleep(0.5)
    vm.tap("spc")
    vm.wait_console("UEFI Interactive Shell")
