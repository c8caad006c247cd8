"""The menus in real firmware, used as a player would use them."""

import time

from player import choose


def press(vm, keys, screen):
    vm.tap(*keys.split())
    vm.wait_trace(f"screen {screen}")


def wait_for_picture(vm, wanted):
    deadline = time.monotonic() + 60
    while not wanted(picture := vm.screenshot()):
        assert time.monotonic() < deadline, "the picture never came"
        time.sleep(0.2)
    return picture


def is_high_contrast(picture):
    return picture.getpixel((0, 0)) == (0, 0, 0)


def test_a_player_goes_through_every_kind_of_screen_and_the_settings_last(boot):
    vm = boot(qemu=["-device", "usb-tablet"])
    vm.wait_trace("screen menu")
    first = vm.screenshot()
    assert not is_high_contrast(first)
    wait_for_picture(vm, lambda picture: picture.tobytes() != first.tobytes())  # The preview.

    vm.tablet_move(0.12, 0.75)
    vm.click()
    vm.wait_trace("screen title pong")
    press(vm, "spc", "play pong")
    press(vm, "q", "pause")
    press(vm, "up ret", "menu")

    choose(vm, "settings")
    vm.wait_trace("screen settings")
    vm.tap("down", "down", "down", "down", "right")
    vm.wait_trace("save done")
    wait_for_picture(vm, is_high_contrast)

    press(vm, "down down down down down right ret", "confirm")
    wait_for_picture(vm, lambda picture: picture.size != first.size)
    vm.wait_trace("screen settings")  # Nobody confirmed the resolution.
    wait_for_picture(vm, lambda picture: picture.size == first.size)

    vm.reboot()
    vm.wait_trace("screen menu")
    again = vm.screenshot()
    assert is_high_contrast(again) and again.size == first.size
    choose(vm, "power off")
    vm.wait_off()
