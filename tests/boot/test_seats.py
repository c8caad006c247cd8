"""Four people at one PC, and what a player has earned when the power is cut."""

import struct

import gadgets
from media import save_files, saved_records

VOYAGE = "checkpoint/asteroids/voyage"
STAGE_AT = 13  # Among a saved run's numbers; the score follows.


def plug_pad(vm, name):
    pad = gadgets.Gadget(vm, name, gadgets.XBOX_360)
    pad.wait("polled")
    pad.hold()
    vm.wait_trace("device USB gamepad .*: direct")
    return pad


def test_four_people_join_on_two_keyboards_and_a_pad_which_gets_its_seat_back(boot):
    vm = boot(keyboard="both", ini={"game": "snake", "mode": "duel", "input": "direct"})
    vm.wait_trace("screen title snake")
    pad = plug_pad(vm, "first")
    for seat, key, keyboard in ((1, "z", "usb"), (2, "spc", "ps2"), (3, "kp_0", "usb")):
        vm.key_down(key, keyboard=keyboard)
        vm.wait_trace(f"pad {seat} (alt|fire)")
        vm.key_up(key, keyboard=keyboard)
    pad.hold("south")
    vm.wait_trace("pad 4 fire")
    pad.hold()
    vm.tap("ret")
    vm.wait_trace("screen play snake")

    vm.key_down("w")
    vm.wait_trace("pad 1 up")
    vm.key_down("w", keyboard="ps2")
    vm.wait_trace("pad 2 up")
    vm.key_down("kp_5")
    vm.wait_trace("pad 3 down")
    pad.hold("left")
    vm.wait_trace("pad 4 left")

    pad.unplug()
    vm.wait_trace("screen pause")
    plug_pad(vm, "again").hold("right")
    vm.wait_trace("pad 4 right")


def saved_voyage():
    """Sector 2 for one player, one rock short of the first medal."""
    lives, rocks_broken = 50, 24
    values = [lives, 0, 0, 0, rocks_broken]
    numbers = [1, 1, 0, 0, 1, 1, 7, 0, 0, 0, 0, 0, 1, 2, 5000, len(values), *values]
    return struct.pack(f"<{len(numbers)}I", *numbers) + b"difficulty=easy "


def continue_voyage(vm):
    vm.wait_trace("screen title asteroids")
    vm.tap("ret")
    vm.wait_trace("screen play asteroids")


def test_a_medal_and_a_saved_run_outlast_a_power_cut(boot):
    vm = boot(ini={"game": "asteroids"}, files=save_files({VOYAGE: saved_voyage()}))
    continue_voyage(vm)
    vm.key_down("a", "spc")
    for _ in range(3):  # Fifteen seconds of spinning and shooting.
        vm.wait_trace("pace .*")
    vm.tap("esc")
    vm.wait_trace("screen pause")
    vm.tap("esc")  # By when the pause's save, which comes first, has been made.
    vm.wait_trace("screen play asteroids")
    vm.reboot()
    records = saved_records(vm.stick)
    assert b"gravel " in records["medals/asteroids"]
    assert struct.unpack_from("<2I", records[VOYAGE], 4 * STAGE_AT) == (2, 5000)
    best = records["scores/asteroids/voyage/easy"]
    assert struct.unpack_from("<I", best)[0] > 5000

    continue_voyage(vm)
    vm.tap("q", "q")
    vm.wait_console("asteroids: score 5000")
    vm.kill()
    assert saved_records(vm.stick)["scores/asteroids/voyage/easy"] == best
