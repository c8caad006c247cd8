"""The firmcade command on a desktop: its window, gamepads, sound and firmware."""

import contextlib
import json
import os
import re
import subprocess
import time

import pytest
from PIL import ImageGrab

import qemu
import window
from player import ROOT, run
from processors import X64
from serial_log import SerialLog
from vm import BUILD, WAIT_SECONDS

LAUNCHER = ROOT / "launcher/firmcade"
SDL_EAST, SDL_UP = 1, 11


@pytest.fixture
def home(tmp_path):
    return {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(tmp_path)}


@pytest.fixture
def laptop(home):
    """The same user, at a screen of 1366x768."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0",
                           "1366x768x24"], stdout=subprocess.PIPE, text=True) as server:
        yield {**home, "DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


@contextlib.contextmanager
def playing(tmp_path, env, *words):
    with subprocess.Popen([LAUNCHER, "--trace", *words], env=env, stdout=subprocess.PIPE,
                          bufsize=0) as launcher:
        log = SerialLog(launcher.stdout, tmp_path / "log")
        try:
            yield lambda line: log.wait_trace(line, WAIT_SECONDS)
        finally:
            launcher.terminate()
            log.wait_for_end()


def expect_lit_size(env, wanted):
    """The screen is black but for the picture. Scaling may leave a pixel out."""
    deadline = time.monotonic() + WAIT_SECONDS / 4
    while True:
        left, top, right, bottom = ImageGrab.grab(xdisplay=env["DISPLAY"]).getbbox() or (0,) * 4
        size = right - left, bottom - top
        if size == pytest.approx(wanted, abs=2) or time.monotonic() > deadline:
            break
        time.sleep(0.2)
    assert size == pytest.approx(wanted, abs=2)


def test_the_window_fits_a_small_laptop_takes_keys_and_keeps_its_shape(tmp_path, laptop):
    with playing(tmp_path, laptop) as wait:
        wait("screen menu")
        name = run("xdotool", "search", "--onlyvisible", "--class", "firmcade",
                   env=laptop).stdout.strip()
        run("xdotool", "windowmove", name, "0", "0", "windowfocus", name, env=laptop)
        expect_lit_size(laptop, (1216, 680))
        run("xdotool", "key", "Return", env=laptop)
        wait("screen title pong")
        run("xdotool", "windowsize", name, "608", "700", env=laptop)
        expect_lit_size(laptop, (608, 340))


def test_fullscreen_draws_at_the_screens_own_size(tmp_path, laptop):
    """Only a window manager can fill a screen. This one ends with its X server."""
    subprocess.Popen(["openbox", "--sm-disable"], env={**laptop, "HOME": str(tmp_path)},
                     stderr=subprocess.DEVNULL)
    with playing(tmp_path, laptop, "--fullscreen") as wait:
        wait("screen menu")
        expect_lit_size(laptop, (1360, 768))


@pytest.mark.parametrize("screen", [(1024, 600), (1366, 768), (1920, 1080), (3440, 1440),
                                    (3840, 2160), (1080, 1920)])
def test_a_window_fits_any_screen_and_has_its_shape(screen):
    room = (screen[0], screen[1] - 90)
    width, height = window.size_for(screen, room, fullscreen=False, kvm=False)
    assert screen[0] / 2 <= width <= room[0] and height <= room[1]
    assert width / height == pytest.approx(screen[0] / screen[1], rel=0.02)


def test_the_hosts_gamepads_play_and_come_and_go(tmp_path, home):
    os.mkfifo(tmp_path / "pads")
    env = {**home, "VIRTUAL_PADS": str(tmp_path / "pads"),
           "LD_PRELOAD": str(BUILD / "host/virtual_pads.so")}
    with open(os.open(tmp_path / "pads", os.O_RDWR), "w", buffering=1) as pads, \
            playing(tmp_path, env) as wait:
        def expect(command, line):
            print(command, file=pads)
            wait(line)

        def plug(number, known):
            expect(f"plug {number} {known:d}", "device .*045e:028e.*")
            time.sleep(1)  # What a pad holds in its first quarter of a second is its rest.

        wait("screen menu")
        plug(0, known=True)
        expect(f"button 0 {SDL_UP} 1", "pad 1 up")
        expect(f"button 0 {SDL_UP} 0", "pad 1")
        expect("axis 0 1 32767", "pad 1 down")
        expect("axis 0 1 0", "pad 1")
        expect("axis 0 0 -32768", "pad 1 left")
        expect("unplug 0", "pad 1")
        plug(1, known=False)
        expect("button 1 9 1", "pad 1 start")
        wait("screen title .*")
        expect("button 1 9 0", "pad 1")
        expect(f"button 1 {SDL_EAST} 1", "pad 1 alt")
        wait("screen menu")


def test_info_describes_the_pc_that_plays_and_its_speaker_is_connected(tmp_path, laptop):
    """QEMU is the real one, with a silent sound driver in place of the desktop's."""
    real = run("which", f"qemu-system-{X64.qemu_name}").stdout.strip()
    shim = tmp_path / f"qemu-system-{X64.qemu_name}"
    shim.write_text(f'#!/bin/bash\necho "$*" >{tmp_path}/words\nexec {real} "${{@/#pa,/none,}}"\n')
    shim.chmod(0o755)
    said = run(LAUNCHER, "--info", env={**laptop, "PULSE_SERVER": "any", "FIRMCADE_ARCH": "x64",
                                        "PATH": f"{tmp_path}:{laptop['PATH']}"}).stdout
    assert "Display: 1216x680" in said and re.search("Sound: .*HD", said)
    assert "pcspk-audiodev=sound" in (tmp_path / "words").read_text()


def test_firmware_laid_out_as_on_fedora_is_found_and_plays(tmp_path, monkeypatch, boot):
    """Fedora's is in qcow2 files, listed after Secure Boot builds and beside one for microvm."""
    debians = qemu.find_firmware(qemu.Hardware())
    for name, file in (("code", debians.code), ("vars", debians.variables)):
        run("qemu-img", "convert", "-f", "raw", "-O", "qcow2", file, tmp_path / name, check=True)

    def describe(name, code, machine="pc-q35-*", features=()):
        (tmp_path / name).write_text(json.dumps({
            "interface-types": ["uefi"], "features": features,
            "targets": [{"architecture": "x86_64", "machines": [machine]}],
            "mapping": {"device": "flash", "mode": "split",
                        "executable": {"filename": str(code), "format": "qcow2"},
                        "nvram-template": {"filename": str(tmp_path / "vars"),
                                           "format": "qcow2"}}}))

    describe("30-enrolled.json", debians.code, features=["enrolled-keys", "requires-smm"])
    describe("40-secure.json", debians.code, features=["requires-smm"])
    describe("45-microvm.json", debians.code, machine="microvm")
    (tmp_path / "46-withdrawn.json").touch()
    describe("50-plain.json", tmp_path / "code")
    monkeypatch.delenv("FIRMCADE_OVMF", raising=False)
    monkeypatch.setattr(qemu, "DESCRIPTOR_FOLDERS", [tmp_path])
    monkeypatch.setitem(qemu.EDK2, "x64", ("", "/nowhere", "code", "store"))
    assert qemu.find_firmware(qemu.Hardware()).code == tmp_path / "code"
    boot().wait_trace("screen menu")
