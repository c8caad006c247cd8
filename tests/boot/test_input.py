"""Keyboards, pointers and gamepads, through OVMF's own drivers and the program's trace."""

import re
import time
from dataclasses import replace

import pytest
from PIL import ImageChops

import gadgets
from gadgets import Gadget
from player import wait_unbidden
from vm import WAIT_SECONDS

pytestmark = pytest.mark.xdist_group("input")
# Thirty lives each outlast any test.
TWO_PLAYERS = "pong --play --players 2 --mode lives --difficulty easy"
USB_KEYBOARD = "device USB keyboard 0627:0001"
GET_REPORT, SET_PROTOCOL = 0x01, 0x0b
REPEAT_DELAY_SECONDS = 0.5
PAUSE_CARD = (0, 100, 800, 525)


@pytest.fixture(scope="module")
def shared_pc(boot_for_module):
    return boot_for_module(shell=True, keyboard="both", qemu=[
        "-device", "usb-ehci,id=ehci", "-device", "piix3-usb-uhci,id=uhci",
        "-device", "usb-hub,id=hub,bus=usb.0,port=15"])


@pytest.fixture
def pc(shared_pc, request):
    failures = request.session.testsfailed
    yield shared_pc
    if request.session.testsfailed > failures:
        shared_pc.reboot()


def wait_until(condition, vm, meanwhile=lambda: time.sleep(0.005)):
    deadline = time.monotonic() + WAIT_SECONDS
    while not condition():
        assert time.monotonic() < deadline, vm.serial.tail()
        meanwhile()


def lines(vm, pattern, since=0):
    return [line.text for line in vm.trace[since:] if re.fullmatch(pattern, line.text)]


def wait_lines(vm, pattern, since, count=1):
    """Unlike wait_trace, this does not depend on the order of other lines."""
    wait_until(lambda: len(lines(vm, pattern, since)) >= count, vm)


def wait_held(vm, first, second=""):
    """Waits until the players hold exactly these buttons."""
    def holds(player):
        return ["", *lines(vm, f"pad {player}( .*)?", vm.started)][-1][len("pad 1 "):]
    wait_until(lambda: (holds(1), holds(2)) == (first, second), vm)


def start(vm, arguments, direct_keyboards=2):
    vm.started = len(vm.trace)
    vm.shell_start(f"firmcade {arguments} --trace")
    vm.wait_trace("screen .*")
    wait_lines(vm, "device .* keyboard.*: direct", vm.started, direct_keyboards)


def type_at_shell(vm, keyboard):
    """The keyboard works, and nothing came before its keys."""
    vm.tap(*"ver", "ret", keyboard=keyboard)
    assert re.match(r"ver\nUEFI Interactive Shell", vm.wait_prompt())


def quit_game(vm):
    """Q goes through the serial console, which works whatever became of the keyboards."""
    if lines(vm, "screen .*")[-1].startswith("screen play"):
        vm.skip_trace()
        vm.serial_type("q")
        vm.wait_trace("screen pause")
    else:
        time.sleep(1)  # The pause that an unplugged device opens takes no key at first.
        vm.serial_type("q")
    time.sleep(1)  # A console cannot tell a second Q that comes sooner from a repeat.
    since = len(vm.console)
    vm.serial_type("q")
    vm.wait_prompt()
    return vm.console[since:]


def resume(vm):
    wait_unbidden(vm, "pause")
    vm.tap("ret", keyboard="ps2")
    vm.wait_trace("screen play .*")


def plug_keyboard(vm, name, **place):
    """QEMU sends keys for no particular display to the keyboard that came last."""
    since = len(vm.trace)
    vm.device_add("usb-kbd", name, **place)
    wait_lines(vm, f"{USB_KEYBOARD}: direct", since)
    return "newest"


def check_four_keys(vm, keyboard):
    vm.key_down("w", "spc", "down", "slash", keyboard=keyboard)
    wait_held(vm, "up fire", "down fire")
    vm.key_up("spc", "down", keyboard=keyboard)
    wait_held(vm, "up", "fire")
    vm.key_up("w", "slash", keyboard=keyboard)
    wait_held(vm, "")


def test_two_players_hold_two_keys_each_on_one_keyboard_or_on_two(pc):
    start(pc, TWO_PLAYERS)
    check_four_keys(pc, "usb")
    check_four_keys(pc, "ps2")
    pc.key_down("s", "z", keyboard="usb")
    pc.key_down("up", "z", keyboard="ps2")
    wait_held(pc, "down alt", "up")
    since = len(pc.trace)
    pc.key_up("z", keyboard="usb")
    time.sleep(1.2)  # Past the firmware's repeat delay and the length of a proof.
    assert lines(pc, "(pad|device) .*", since) == []
    pc.key_up("s", keyboard="usb")
    pc.key_up("up", "z", keyboard="ps2")
    wait_held(pc, "")
    quit_game(pc)


def test_a_tap_shorter_than_a_frame_counts_once(pc):
    start(pc, TWO_PLAYERS)
    for target in ({"device": "display"}, {}):
        since = len(pc.trace)
        key = {"type": "qcode", "data": "c"}
        pc.qmp("input-send-event", **target, events=[
            {"type": "key", "data": {"down": down, "key": key}} for down in (True, False)])
        wait_lines(pc, "pad 1", since)
        assert lines(pc, "pad .*", since) == ["pad 1 extra", "pad 1"]
    quit_game(pc)


@pytest.mark.parametrize("keyboard,method", [("usb", "auto"), ("ps2", "auto"), ("usb", "firmware")])
def test_the_keys_that_start_and_quit_the_program_do_nothing_else(pc, keyboard, method):
    def hold_on(key, seconds):  # QEMU's PS/2 keyboard does not repeat by itself.
        for _ in range(round(seconds / 0.02)):
            time.sleep(0.02)
            if keyboard == "ps2":
                pc.key_down(key, keyboard=keyboard)

    since = len(pc.trace)
    pc.skip_trace()
    pc.serial_type(f"firmcade --input {method} --trace")
    pc.wait_console("--trace")
    pc.key_down("ret", keyboard=keyboard)
    wait_until(lambda: lines(pc, "screen menu", since), pc, lambda: hold_on("ret", 0.02))
    hold_on("ret", 2 * REPEAT_DELAY_SECONDS)
    pc.key_up("ret", keyboard=keyboard)
    pc.tap("q", keyboard=keyboard)
    pc.wait_trace("screen leave")
    time.sleep(2 * REPEAT_DELAY_SECONDS)
    pc.key_down("q", keyboard=keyboard)
    hold_on("q", 0.2)
    pc.key_up("q", keyboard=keyboard)
    pc.wait_prompt()
    assert lines(pc, "(screen|pad) .*", since) == ["screen menu", "screen leave"]
    type_at_shell(pc, keyboard)


def test_keyboards_come_and_go_on_every_controller_and_behind_a_hub(pc):
    start(pc, TWO_PLAYERS)
    for place in ({"bus": "usb.0"}, {"bus": "ehci.0"}, {"bus": "uhci.0"},
                  {"bus": "usb.0", "port": "15.1"}):
        keyboard = plug_keyboard(pc, "extra", **place)
        check_four_keys(pc, keyboard)
        pc.key_down("s", keyboard=keyboard)
        pc.key_down("up", keyboard="usb")
        wait_held(pc, "down", "up")
        pc.device_del("extra")
        wait_held(pc, "", "up")
        pc.key_up("up", keyboard="usb")
        resume(pc)
    quit_game(pc)


def test_firmware_input_alone_gives_taps_repeats_and_held_modifiers(pc):
    start(pc, f"{TWO_PLAYERS} --input firmware", 0)
    for keyboard in ("usb", "ps2"):
        pc.key_down("shift", "ctrl_r", keyboard=keyboard)
        wait_held(pc, "up", "down")
        pc.skip_trace()
        pc.tap("spc", keyboard=keyboard)
        pc.wait_trace("pad 1 up fire")
        wait_held(pc, "up", "down")
        pc.key_up("shift", "ctrl_r", keyboard=keyboard)
        wait_held(pc, "")
    pc.skip_trace()
    pc.key_down("s")
    for line in ("pad 1 down", "pad 1", "pad 1 down"):  # The tap, the gap and the repeats.
        pc.wait_trace(line)
    pc.key_up("s")
    wait_held(pc, "")
    pc.skip_trace()
    pc.serial_type("\x1b[A")
    pc.wait_trace("pad 2 up")
    quit_game(pc)
    assert lines(pc, "device .*direct.*", pc.started) == []


def test_safe_mode_plays_on_the_console_and_looks_at_no_device(pc):
    start(pc, f"{TWO_PLAYERS} --safe", 0)
    pc.tap("w")
    pc.wait_trace("pad 1 up")
    quit_game(pc)
    assert lines(pc, "device .*", pc.started) == ["device Firmware keyboard: firmware"]


def test_a_keyboard_that_reports_only_changes_holds_keys_and_a_failing_one_goes_back(pc):
    def keep_telling(command, line):
        """QEMU drops what a device sends while one driver has stopped and none has begun."""
        def tell():
            keyboard.tell(command)
            time.sleep(0.2)
        since = len(pc.trace)
        wait_until(lambda: lines(pc, line, since), pc, tell)

    def check_given_back(reason):
        pc.wait_trace(rf"device USB keyboard 1209:0002: firmware \({reason}\)")
        keep_telling(keyboard.report("w"), "pad 1 up")

    start(pc, "")
    for name, refused in (("quiet", None), ("refusing", SET_PROTOCOL), ("mute", GET_REPORT)):
        keyboard = Gadget(pc, name, gadgets.QUIET_KEYBOARD, refuse=refused)
        check_given_back("until its first key")
        keep_telling(keyboard.report(), "device USB keyboard 1209:0002: direct")
        wait_held(pc, "")
        keyboard.hold("s")
        wait_held(pc, "down")
        since = len(pc.trace)
        time.sleep(1.2)  # Past the firmware's repeat delay and the length of a proof.
        assert lines(pc, "(pad|device) .*", since) == []
        keyboard.unplug()
        pc.wait_trace("device lost")
        wait_held(pc, "")
    quit_game(pc)

    start(pc, "--input direct")
    keyboard = Gadget(pc, "failing", gadgets.QUIET_KEYBOARD, bus="uhci.0")
    pc.wait_trace(r"device USB keyboard 1209:0002: direct \(not proved\)")
    keep_telling(keyboard.report("s"), "pad 1 down")
    keyboard.tell("stall")
    wait_held(pc, "")
    keyboard.wait("control 02 01 0000")  # The halt is cleared.
    keep_telling(keyboard.report("s"), "pad 1 down")
    keep_telling("stall", ".*kept failing.*")
    wait_held(pc, "")
    check_given_back("kept failing")
    keyboard.unplug()
    pc.wait_trace("device lost")
    quit_game(pc)


def test_usb_is_started_where_the_firmware_left_it_off(boot):
    """The first picture has ten steps to be drawn in. Counting instructions for the guest's time
    keeps a busy host from using them up."""
    pc = boot(shell=True, medium="disk", qemu=["-icount", "shift=2"])
    for controller in re.findall(r"^(\w+): ", pc.shell("dh -p USBHostController2"), re.M):
        pc.shell(f"disconnect {controller}")
    assert not re.search(r"^\w+: ", pc.shell("dh -p USBIO"), re.M)
    start(pc, TWO_PLAYERS, 1)
    assert lines(pc, f"screen .*|{USB_KEYBOARD}.*", pc.started)[0] == "screen play pong"
    check_four_keys(pc, "usb")
    quit_game(pc)
    type_at_shell(pc, "usb")


def wait_for_cursor(vm, background, x, y):
    """Waits until the picture differs from the background only around that pixel. The pause's card
    is left out, since it shows the controls of whatever is plugged in."""
    def is_there():
        difference = ImageChops.difference(background, vm.screenshot())
        difference.paste((0, 0, 0), PAUSE_CARD)
        box = difference.getbbox()
        return box and max(abs(box[0] - x), abs(box[1] - y), box[2] - x - 30, box[3] - y - 30) < 8
    wait_until(is_there, vm)


def test_a_tablet_and_a_mouse_move_the_cursor_and_click(pc):
    start(pc, f"{TWO_PLAYERS} --input firmware", 0)
    pc.serial_type("\r")
    pc.wait_trace("screen pause")
    background = pc.screenshot()
    pc.device_add("usb-tablet", "tablet", bus="usb.0")
    pc.wait_trace("device USB pointer .*: direct")
    pc.tablet_move(0.9, 0.9)
    wait_for_cursor(pc, background, 720, 540)
    pc.device_add("usb-mouse", "mouse", bus="usb.0")
    pc.wait_trace("device USB pointer .*: direct")
    # Until its first poll, QEMU would send the motion to the PS/2 mouse.
    wait_until(lambda: any(mouse["current"] and mouse["name"] == "QEMU HID Mouse"
                           for mouse in pc.qmp("query-mice")), pc)
    pc.mouse_move(-200, 20)
    wait_for_cursor(pc, background, 570, 555)
    pc.tablet_move(0.2, 0.32)
    pc.click()
    pc.wait_trace("screen play pong")
    pc.button(True, "right")
    wait_held(pc, "alt")
    pc.device_del("mouse")
    pc.device_del("tablet")
    wait_held(pc, "")
    pc.wait_trace("screen pause")
    quit_game(pc)


def test_a_ps2_mouse_clicks_after_the_takeover_and_the_keyboard_outlives_it(pc):
    start(pc, TWO_PLAYERS)
    since = len(pc.trace)
    wait_until(lambda: lines(pc, "device PS/2 pointer: direct", since), pc,
               lambda: pc.mouse_move(3, 0))
    pc.button(True, "right")
    wait_held(pc, "alt")
    pc.button(False, "right")
    wait_held(pc, "")
    quit_game(pc)
    type_at_shell(pc, "ps2")


def test_backspace_at_the_start_selects_safe_mode(pc):
    pc.serial_type("firmcade --trace\r\b")
    pc.wait_trace("safe key")
    since = len(pc.trace)
    pc.wait_trace("screen menu")
    quit_game(pc)
    assert lines(pc, "device .*direct.*", since) == []
    type_at_shell(pc, "usb")


def plug_pad(vm, name, kind):
    since = len(vm.trace)
    pad = Gadget(vm, name, kind)
    pad.wait("polled")
    pad.hold()
    wait_lines(vm, "device USB gamepad .*: direct", since)
    return pad


def test_two_pads_are_two_players(pc):
    start(pc, f"{TWO_PLAYERS} --input firmware", 0)
    first, second = plug_pad(pc, "one", gadgets.GENERIC), plug_pad(pc, "two", gadgets.XBOX_360)
    assert second.wait("out .*") == "out 010307"  # The light of player 2.
    first.hold("up", "south")
    second.hold("down", "east")
    wait_held(pc, "up fire", "down alt")
    first.hold("stick-left", "west")
    second.hold("stick-up")
    wait_held(pc, "left extra", "up")
    second.unplug()
    pc.wait_trace("screen pause")
    first.unplug()
    wait_held(pc, "")
    quit_game(pc)


def test_each_other_family_of_pad_plays_beside_a_keyboard_and_a_lying_one_is_ignored(pc):
    start(pc, TWO_PLAYERS)
    liar = Gadget(pc, "liar", replace(gadgets.GENERIC, descriptor=gadgets.GENERIC_DESCRIPTOR[:-1]))
    liar.wait("control 81 06 2200")
    liar.unplug()
    pc.key_down("s")
    for name in ("XBOX_ONE", "DUALSHOCK_4", "DUALSENSE", "SWITCH_PRO"):
        pad = plug_pad(pc, name, getattr(gadgets, name))
        if name == "XBOX_ONE":
            assert pad.wait("out .*") == "out 0520000100"  # Power on.
        if name == "SWITCH_PRO":
            for packet in ("8002", "8003", "8002", "8004", "010000014040000140400330"):
                pad.wait(f"out {packet}0*")
        pad.hold("right", "stick-up", "south")
        wait_held(pc, "down", "right up fire")
        pad.unplug()
        resume(pc)
    pc.key_up("s")
    quit_game(pc)
    assert lines(pc, "device .* 1209:0001.*", pc.started) == []


def test_a_pad_alone_goes_from_the_title_through_initials_to_the_menu(pc):
    def press(control):
        since = len(pc.trace)
        pad.hold(control)
        wait_lines(pc, "pad 1 .*", since)
        pad.hold()
        wait_held(pc, "")

    # With this seed the snake meets food on its way into the wall.
    start(pc, "snake --mode walled --difficulty hard --seed 15")
    pad = plug_pad(pc, "alone", gadgets.XBOX_360)
    press("start")
    assert pc.wait_trace("screen (initials|over)").text == "screen initials"
    pc.wait_trace("listening")
    for control in ("up", "south", "stick-up", "up", "south", "south"):
        press(control)
    pc.wait_trace("screen over")
    pc.wait_trace("listening")
    press("select")
    pc.wait_trace("screen menu")
    press("south")
    pc.wait_trace("screen title snake")
    pad.unplug()
    quit_game(pc)
    assert re.search(r"^snake .*\bBCA\b", pc.shell("firmcade --scores"), re.M)


def test_more_devices_than_there_is_room_for_leave_every_keyboard_working(boot):
    devices = []
    for hub in range(3, 9):
        devices += ["-device", f"usb-hub,bus=usb.0,port={hub}"]
        for port in range(1, 8):
            kind = ("usb-kbd", "usb-tablet", "usb-mouse")[port % 3]
            devices += ["-device", f"{kind},bus=usb.0,port={hub}.{port}"]
    vm = boot(ini={"game": "pong", "play": "on", "players": 2, "mode": "lives"}, qemu=devices)
    vm.started = 0
    wait_lines(vm, "device USB .*: direct", 0, 40)
    assert len(lines(vm, f"{USB_KEYBOARD}: direct")) == 13
    check_four_keys(vm, "usb")
    vm.key_down("ctrl", "alt", "delete")
    vm.key_up("ctrl", "alt", "delete")
    vm.wait_event("RESET")
