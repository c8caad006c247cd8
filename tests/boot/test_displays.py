"""The picture on every kind of display that QEMU has."""

import time

import pytest
from PIL import Image, ImageChops, ImageStat

from player import leave

BACKGROUND = (8, 10, 20)


def title_card(vm, options=""):
    """Returns a picture of a screen on which nothing moves, and quits."""
    vm.shell_start(f"firmcade pong --trace {options}")
    vm.wait_trace("screen title pong")
    picture = vm.screenshot()
    leave(vm)
    vm.wait_prompt()
    return picture


def assert_fills_the_display(picture):
    width, height = picture.size
    assert picture.getpixel((0, 0)) == picture.getpixel((width - 1, height - 1)) == BACKGROUND
    drawn = ImageChops.difference(picture, Image.new("RGB", picture.size, BACKGROUND)).getbbox()
    left, top, right, bottom = drawn
    assert abs(left - (width - right)) < width / 20, "not centred"
    assert right - left > min(width, height) * 0.8 and bottom - top > height * 0.8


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
    picture = dump(vm, "display")
    assert picture.size == shown
    assert_fills_the_display(picture)


def test_two_displays_show_the_same(boot):
    vm = boot(ini={"game": "pong"},
              qemu=["-device", "bochs-display,id=second,xres=800,yres=600"])
    vm.wait_trace("screen title pong")
    assert_fills_the_display(dump(vm, "second"))
    assert alike(dump(vm, "display"), dump(vm, "second"))


def test_a_portrait_panel_turns_and_changes_mode_only_for_the_run(boot):
    vm = boot(shell=True, size=(800, 1280))
    assert_fills_the_display(title_card(vm))
    wide = title_card(vm, "--resolution 1280x800")
    assert wide.size == (1280, 800)
    assert vm.screenshot().size == (800, 1280)
    assert alike(title_card(vm, "--rotate 90"), wide.transpose(Image.Transpose.ROTATE_270))
    assert alike(title_card(vm, "--rotate 270"), wide.transpose(Image.Transpose.ROTATE_90))
    assert_fills_the_display(title_card(vm, "--resolution 640x480"))
    answer = vm.shell("firmcade --info --resolution 1234x567")
    assert "no 1234x567 mode. It has: 640x480 " in answer and "Display: 800x1280" in answer


def test_a_pc_without_a_display_gets_one_line_and_goes_on_booting(boot):
    vm = boot(display=None)
    vm.wait_console("Firmcade needs a graphics display[^\n]*\n")
    time.sleep(0.5)
    vm.tap("spc")
    vm.wait_console("UEFI Interactive Shell")
