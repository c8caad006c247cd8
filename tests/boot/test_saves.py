"""Scores and settings on real media: a stick, an internal disk and a CD."""

import gzip
import re
import time

import pytest

from media import check_fat, newest_sequence
from player import ROOT, change_a_setting, choose, leave, press, run, wait_unbidden
from stick import INI, SLOTS, Stick
from vm import BUILD, WAIT_SECONDS

SCORING_GAME = "firmcade breakout --play --seed 2 --frames 480"  # The ball serves itself.
# With this seed the snake meets food on its way into the wall.
SNAKE = {"game": "snake", "mode": "walled", "difficulty": "hard", "seed": 15, "play": "on"}
FIXTURE = {SLOTS[0]: gzip.decompress((ROOT / "tests/fixtures/save-1.0.0.dat.gz").read_bytes()),
           SLOTS[1]: bytes(64 * 1024)}


def scores(vm):
    return re.findall(r"^([a-z]+) .* (\d+)$", vm.shell("firmcade --scores"), re.M)


def wait_until(condition):
    deadline = time.monotonic() + WAIT_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def writes(vm):
    return next(drive for drive in vm.qmp("query-blockstats")
                if drive["device"] == "medium")["stats"]["wr_operations"]


def test_a_score_outlasts_a_power_cut_and_an_upgrade_and_only_the_slots_are_written(boot, tmp_path):
    vm = boot(shell=True, files={"photo.jpg": b"mine"})
    before = vm.stick.files()
    assert "on the USB device" in vm.shell("firmcade --info")
    assert writes(vm) == 0
    score = re.search(r"breakout: score ([1-9]\d*)", vm.shell(SCORING_GAME))[1]
    vm.kill()
    after = vm.stick.files()
    assert [len(after.pop(name)) for name in SLOTS] == [64 * 1024] * 2
    assert after == before
    check_fat(vm.stick, tmp_path)

    vm.stick.write_tree(BUILD / "esp")
    assert scores(boot(shell=True, image=vm.stick.path)) == [("breakout", score)]


def test_a_save_of_version_1_opens_on_a_locked_stick_which_is_left_alone(boot):
    vm = boot(shell=True, files=FIXTURE, read_only=True)
    assert scores(vm) == [("asteroids", "260"), ("breakout", "10")]
    vm.shell_start("firmcade --trace")
    vm.wait_trace("screen menu")
    change_a_setting(vm)
    leave(vm)
    vm.wait_prompt()
    assert vm.shell_status() == 0
    assert "save done" not in vm.console
    assert re.search("Saves: not kept.*read-only", vm.shell("firmcade --info"))


def test_killing_the_pc_in_a_save_leaves_the_old_or_the_new_one(boot):
    vm = boot(files=FIXTURE)
    advanced = []
    for writes_allowed in (1, 2, None):
        old = newest_sequence(vm.stick)
        vm.wait_trace("screen menu")
        limits = dict.fromkeys(["bps", "bps_rd", "bps_wr", "iops", "iops_rd"], 0)
        vm.qmp("block_set_io_throttle", device="medium", iops_wr=3, **limits)
        change_a_setting(vm)
        if writes_allowed is None:
            vm.wait_trace("save done")
        else:
            wait_until(lambda: writes(vm) >= writes_allowed)
        vm.kill()
        advanced.append(newest_sequence(vm.stick) - old)
        if writes_allowed is not None:
            vm.reboot()
    assert set(advanced) <= {0, 1} and advanced[-1] == 1


def test_play_goes_on_after_the_stick_is_pulled_out(boot):
    vm = boot(files=FIXTURE)
    vm.wait_trace("screen menu")
    vm.device_del("stick")
    vm.wait_event("DEVICE_DELETED")
    change_a_setting(vm)
    vm.wait_trace("save failed")
    vm.tap("ret")
    vm.wait_trace("screen title .*")
    vm.tap("ret")
    vm.wait_trace("screen play .*")
    assert vm.stick.read(SLOTS[0]) == FIXTURE[SLOTS[0]]


def test_a_power_cut_at_the_initials_loses_nothing(boot):
    vm = boot(ini=SNAKE)
    vm.wait_trace("save done")
    # A save waits for its page's front, but not for the backdrop, as the "screen" line does.
    events = [line.text for line in vm.trace if line.text.startswith(("front ", "save "))]
    assert events == ["front play snake", "front initials", "save done"]
    vm.kill()
    assert scores(boot(shell=True, image=vm.stick.path)) == [("snake", "10")]


def test_saving_resumes_when_the_stick_is_put_back(boot):
    vm = boot(files=FIXTURE)
    vm.wait_trace("screen menu")
    old = newest_sequence(vm.stick)
    vm.device_del("stick")
    vm.wait_event("DEVICE_DELETED")
    change_a_setting(vm)
    vm.wait_trace("save failed")
    # QEMU makes the serial number from the port, so in another port it would be another stick.
    vm.qmp("blockdev-add", driver="file", filename=str(vm.stick.path), **{"node-name": "again"})
    vm.device_add("usb-storage", "stick-again", drive="again", bus="usb.0", port="1",
                  removable=True)
    vm.wait_trace("save done")
    assert newest_sequence(vm.stick) == old + 1


def test_a_full_stick_keeps_its_files_and_the_game_ends_well(boot, tmp_path):
    stick = Stick(BUILD / "firmcade.img").copy(tmp_path / "full.img")
    listing = run("mdir", "-i", "full.img@@1M", cwd=tmp_path).stdout
    stick.write("film.mp4", bytes(int(re.sub(r"\D", "", listing.splitlines()[-2])) - 20000))
    vm = boot(image=stick.path)
    vm.wait_trace("screen menu")
    change_a_setting(vm)
    vm.wait_trace("save failed")
    choose(vm, "power off")
    vm.wait_off()
    assert set(vm.stick.names()) == {*stick.names(), INI}
    check_fat(vm.stick, tmp_path)


def test_an_internal_disk_is_not_written_until_the_player_agrees(boot):
    vm = boot(medium="disk")
    vm.wait_trace("screen menu")
    choose(vm, "settings")
    vm.wait_trace("screen settings")
    press(vm, "right")
    vm.tap("esc")
    wait_unbidden(vm, "consent")
    assert writes(vm) == 0
    press(vm, "down")
    vm.tap("ret")
    vm.wait_trace("save done")
    assert newest_sequence(vm.stick) == 1


def test_quitting_with_a_best_score_on_an_internal_disk_asks_and_then_keeps_it(boot):
    vm = boot(medium="disk", ini=SNAKE)
    wait_unbidden(vm, "initials")
    vm.tap("ret")
    wait_unbidden(vm, "consent")
    vm.tap("ret")
    vm.wait_trace("screen over")
    leave(vm)
    wait_unbidden(vm, "consent")
    assert writes(vm) == 0
    press(vm, "down")
    vm.tap("ret")
    vm.wait_console("snake: score 10")
    assert newest_sequence(vm.stick) == 1


def test_the_slots_that_install_makes_on_an_internal_disk_are_used_unasked(boot, tmp_path):
    (esp := tmp_path / "esp").mkdir()
    assert run(ROOT / "launcher/firmcade", "install", "--force", esp).returncode == 0
    disk = Stick.blank(tmp_path / "disk.img")
    disk.write_tree(esp)
    vm = boot(shell=True, medium="disk", image=disk.path)
    vm.shell_start("firmcade --trace")
    vm.wait_trace("screen menu")
    change_a_setting(vm)
    vm.wait_trace("save done")
    assert newest_sequence(vm.stick) == 1


@pytest.mark.parametrize("medium, saves", [("cd", "not kept.*read-only"),
                                           ("usb", "on the USB device")])
def test_the_iso_boots_as_a_cd_and_as_a_disk(boot, medium, saves):
    vm = boot(image=BUILD / "firmcade.iso", medium=medium)
    vm.wait_console('starting Boot0001 "UEFI QEMU')
    # The ISO has no firmcade.ini to ask for a trace. Only the menu has so many colours.
    wait_until(lambda: len(vm.screenshot().getcolors(800 * 600)) > 300)
    vm.tap("up", "left", "ret", "ret")
    vm.enter_shell()
    assert re.search(f"Saves: .*{saves}", vm.shell("firmcade --info"))
