"""One stick on x86-64, 32-bit x86 and AArch64, under edk2 and under U-Boot."""

import re
import time

import pytest

import gadgets
from media import newest_sequence, variables
from processors import PROCESSORS
from qemu import Hardware, find_firmware
from stick import INI, SLOTS
from vm import BUILD, WAIT_SECONDS

# The guest's time is its count of instructions, so a busy host changes no figure.
COUNTED_TIME = ["-icount", "shift=2,sleep=off"]
SOUND_CARD = ["-audiodev", "wav,id=out,path=out.wav", "-device", "intel-hda",
              "-device", "hda-output,audiodev=out"]
SLOT_BYTES = 64 * 1024
U_BOOT = {"firmware": "u-boot", "medium": "virtio", "keyboard": "ps2", "size": None}


def test_held_keys_a_pad_sound_and_an_entry_for_its_own_file(boot, processor):
    vm = boot(arch=processor.name, shell=True, boot_first=False, qemu=SOUND_CARD)
    program = processor.file()
    assert "Added" in vm.shell(f"{program} --add-entry")
    entry = next(data for data in variables(vm).values()
                 if data[6:].startswith("Firmcade\0".encode("utf-16-le")))
    assert f"\\EFI\\firmcade\\{program}\0".encode("utf-16-le") in entry

    vm.shell_start(f"{program} pong --play --trace")
    vm.wait_trace("screen play pong")
    vm.key_down("w", "spc")
    vm.wait_trace("pad 1 up fire")
    time.sleep(1)
    vm.key_up("spc")
    assert vm.wait_trace("pad .*").text == "pad 1 up"
    vm.key_up("w")
    pad = gadgets.Gadget(vm, "pad", gadgets.XBOX_360)
    pad.wait("polled")
    pad.hold()
    vm.wait_trace("device USB gamepad .*")
    pad.hold("down")
    vm.wait_trace("pad 1 down")
    pad.hold()
    vm.tap("q")
    vm.wait_trace("screen pause")
    vm.tap("q")
    assert "pong: score" in vm.wait_prompt()
    assert any((vm.folder / "out.wav").read_bytes()[44:])


def test_frames_come_evenly_at_the_right_speed(boot, processor):
    vm = boot(arch=processor.name, ini={"game": "pong", "demo": "on"}, qemu=COUNTED_TIME)
    vm.wait_trace("pace .*")
    steps, frames, even, us = map(int, re.findall(r"\d+", vm.wait_trace("pace .*").text))
    assert steps == frames == 300 and even >= 297
    assert us == pytest.approx(5_000_000, rel=0.002)


def test_the_clock_agrees_with_the_firmwares_and_64_bit_division_is_exact(boot, processor):
    vm = boot(arch=processor.name, efi=BUILD / processor.file("cpu_probe"), qemu=COUNTED_TIME)
    vm.wait_off()
    wrong, us = (int(line.text.split("=")[1]) for line in vm.trace)
    assert wrong == 0 and us == pytest.approx(100_000, rel=0.005)


def test_one_save_passes_between_the_processors(boot, processor):
    first = boot(arch=processor.name,
                 ini={"game": "breakout", "play": "on", "seed": 2, "frames": 480})
    score = first.wait_console(r"breakout: score ([1-9]\d*)\n")[1]
    first.kill()
    other = PROCESSORS["aa64" if processor.name == "x64" else "x64"]
    second = boot(arch=other.name, shell=True, image=first.stick.path)
    assert re.search(f"^breakout .* {score}$", second.shell(f"{other.file()} --scores"), re.M)


def wait_for(condition):
    deadline = time.monotonic() + WAIT_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_under_u_boot_the_32_bit_program_plays_saves_and_leaves(boot):
    """That U-Boot offers no serial port to programs, so there is no trace."""
    vm = boot(arch="ia32", ini={"game": "breakout", "play": "on", "seed": 2, "frames": 480},
              files=dict.fromkeys(SLOTS, bytes(SLOT_BYTES)), **U_BOOT)
    vm.wait_console("Booting")
    began = time.monotonic()
    vm.wait_console(r"breakout: score [1-9]")
    assert time.monotonic() - began > 7, "the game runs fast, as U-Boot's Stall does"
    vm.kill()
    assert newest_sequence(vm.stick) > 0
    assert [len(vm.stick.read(name)) for name in SLOTS] == [SLOT_BYTES] * 2

    vm.stick.write(INI, b"game = pong\nplay = on\ntimeout = 0\n")
    vm.reboot()
    vm.wait_console("Booting")
    wait_for(lambda: vm.tap("q") or "pong: score" in vm.console)


@pytest.mark.parametrize("arch", ["x64", "aa64"])
def test_under_u_boot_with_no_display_it_says_so_in_one_line(boot, arch):
    vm = boot(arch=arch, **{**U_BOOT, "keyboard": "none", "display": None})
    vm.wait_console("\nFirmcade needs a graphics display, and the firmware offers none.\n")


def test_firmware_that_refuses_writable_code_plays(boot, processor):
    try:
        find_firmware(Hardware(arch=processor.name, firmware="secboot.strictnx"))
    except FileNotFoundError:
        pytest.skip("Debian has strict builds from release 13 on")
    vm = boot(arch=processor.name, firmware="secboot.strictnx", ini={"game": "pong", "play": "on"})
    vm.wait_trace("screen play pong")
    vm.wait_trace("pace .*")
