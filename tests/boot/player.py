"""Things that a player does in several tests."""

import subprocess

from media import boot_menu
from vm import GAMES, ROOT, WAIT_SECONDS

__all__ = ["GAMES", "ROOT"]  # Tests take these from here, with the rest.
BUTTONS = {"ret": "start", "esc": "back", "spc": "fire"}
PC_ROWS = ["continue booting", "restart", "power off", "firmware setup"]
DOWN, ENTER = "\x1b[B", "\r"  # As the serial console takes them.


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=3 * WAIT_SECONDS,
                          **options)


def press(vm, *keys):
    """Taps keys, and waits until the program has seen each go down and up."""
    for key in keys:
        vm.tap(key, seconds=0)
        vm.wait_trace(f"pad 1 {BUTTONS.get(key, key)}")
        vm.wait_trace("pad 1")


def choose(vm, row):
    """Opens the settings or picks one of the PC's rows, from the first game of the menu."""
    press(vm, "up", "left", *["left"] * (row == "settings"))
    vm.tap("ret")
    if row == "settings":
        return
    vm.wait_trace("screen pc")
    press(vm, *["down"] * PC_ROWS.index(row))
    vm.tap("ret")
    if row != "continue booting":
        vm.wait_trace("screen leave")
        press(vm, "down")
        vm.tap("ret")


def wait_unbidden(vm, screen):
    """Waits for a page that comes up by itself, and then until it takes presses."""
    vm.wait_trace(f"screen {screen}")
    vm.wait_trace("listening")


def leave(vm, keyboard="usb"):
    """Quits from any page but those of a game in play."""
    vm.tap("q", keyboard=keyboard)
    vm.wait_trace("screen leave")
    vm.tap("q", keyboard=keyboard)


def change_a_setting(vm):
    vm.tap("m")


def add_an_entry_in_settings(vm):
    """Goes from the menu, and ends on the row that removes the entries."""
    choose(vm, "settings")
    vm.wait_trace("screen settings")
    press(vm, "up", "up", "up", "up")
    vm.tap("ret")
    vm.wait_trace("screen entries")
    press(vm, "right", "down", "ret", "down")
    assert boot_menu(vm)[-1][0] == "Firmcade: Volley"


def pick(vm, *steps):
    """Works a text menu. Each step is some text to wait for, and then the keys to press."""
    for text, keys in steps:
        vm.wait_console(text)
        vm.serial_type(keys)
