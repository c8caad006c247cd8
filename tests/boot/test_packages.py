"""What is shipped: the images, the .deb and the zip."""

import os
import re
import shlex
import subprocess
import sys
import zipfile

import pytest

import package
from media import check_fat
from player import ROOT, run
from processors import PROCESSORS
from qemu import Hardware, find_firmware
from serial_log import SerialLog
from stick import INI, SLOTS, Stick, make_image
from stick import run as run_disk_tool
from vm import BUILD

VERSION = package.version()
DEB = f"firmcade_{VERSION}_{package.debian_architecture()}.deb"
GUIDE = (ROOT / "packaging/GUIDE.txt").read_text()
ZIP = f"firmcade-{VERSION}.zip"


def check_stick_files(files):
    """Copied over an older stick, these must replace nothing that is the player's."""
    for each in PROCESSORS.values():
        program = (BUILD / each.file()).read_bytes()
        assert files[each.fallback_loader] == files[each.program] == program
    assert "EFI/firmcade/firmcade.example.ini" in files and not files.keys() & {INI, *SLOTS}


def test_the_iso_and_the_zip_hold_three_programs_and_nothing_of_the_players(tmp_path):
    run_disk_tool("xorriso", "-osirrox", "on", "-indev", BUILD / "firmcade.iso",
                  "-extract_boot_images", f"{tmp_path}/")
    check_stick_files(Stick(next(tmp_path.glob("eltorito_img*")), first_sector=0).files())
    with zipfile.ZipFile(BUILD / ZIP) as archive:
        check_stick_files({name: archive.read(name) for name in archive.namelist()})


def test_the_image_is_a_sound_gpt_disk_with_the_program_and_no_saves(tmp_path):
    stick = Stick(BUILD / "firmcade.img")
    assert b"No problems found" in run_disk_tool("sgdisk", "-v", stick.path)
    assert b"Microsoft basic data" in run_disk_tool("sgdisk", "-i1", stick.path)
    check_fat(stick, tmp_path)
    files = stick.files()
    check_stick_files(files)


@pytest.mark.parametrize("name", ["firmcade.img", "firmcade.iso"])
def test_an_image_is_the_same_from_another_place_and_time(tmp_path, name):
    run("cp", "-r", BUILD / "esp", tmp_path, umask=0o077)
    make_image(tmp_path / "esp", tmp_path / name)
    assert run("cmp", tmp_path / name, BUILD / name).returncode == 0


@pytest.mark.parametrize("task, name", [("deb", DEB), ("zip", ZIP)])
def test_a_package_is_the_same_each_time(tmp_path, task, name):
    run(sys.executable, ROOT / "tools/build/package.py", task, tmp_path / name, umask=0o077)
    assert run("cmp", tmp_path / name, BUILD / name).returncode == 0


def test_the_deb_passes_lintian_and_has_no_scripts_and_no_made_up_address(tmp_path):
    run(sys.executable, ROOT / "tools/build/package.py", "deb", tmp_path / DEB,
        env={**os.environ, "DEBEMAIL": "packager@example.org"})
    result = run("lintian", "--fail-on", "error,warning", tmp_path / DEB)
    assert result.returncode == 0, result.stdout
    control = run("dpkg-deb", "--info", BUILD / DEB).stdout
    assert "/bin/" not in control and "example" not in control


def test_install_gives_a_menu_entry_with_an_icon_and_uninstall_takes_every_file(tmp_path):
    assert run("make", "-s", "install", f"DESTDIR={tmp_path}", cwd=ROOT).returncode == 0
    prefix = tmp_path / "usr/local"
    checked = run("desktop-file-validate", prefix / package.DESKTOP_ENTRY)
    assert (checked.returncode, checked.stdout) == (0, "")
    assert run("rsvg-convert", "-f", "svg", prefix / package.ICON).stdout.count("<path") > 4
    (prefix / "bin/other").touch()
    assert run("make", "-s", "uninstall", f"DESTDIR={tmp_path}", cwd=ROOT).returncode == 0
    assert [path.name for path in tmp_path.rglob("*") if not path.is_dir()] == ["other"]


@pytest.mark.parametrize("system", ["Windows", "macOS, Apple silicon", "macOS, Intel", "Linux"])
def test_the_guides_qemu_command_reaches_a_game(tmp_path, system):
    """With Debian's firmware, under emulation, and with no window or sound."""
    command = re.search(rf"\n  {system}.*\n((?:    .*\n)+)", GUIDE)[1]
    words = shlex.split(re.sub(r"[\\^]\n", "", command).replace("%ProgramFiles%\\qemu\\", ""))
    arch = "aa64" if "aarch64" in words[0] else "x64"
    words[0] = words[0].removesuffix(".exe")
    swaps = {r"file=[^,]*\.fd": f"file={find_firmware(Hardware(arch=arch)).code}",
             "^hvf$": "tcg", "^host$": "cortex-a57", "^(dsound|coreaudio|pa),": "none,"}
    for old, new in swaps.items():
        words = [re.sub(old, new, word) for word in words]
    assert "-nic none" in " ".join(words)
    Stick(BUILD / "firmcade.img").copy(tmp_path / "firmcade.img").write(INI, b"pong\ntrace\n")
    with subprocess.Popen([*words, "-display", "none", "-serial", "stdio"], cwd=tmp_path, bufsize=0,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as qemu:
        log = SerialLog(qemu.stdout, tmp_path / "serial.log")
        try:
            log.wait_trace("screen title pong", 120)
        finally:
            qemu.kill()
            log.wait_for_end()


def test_the_command_in_the_deb_plays_from_any_folder(tmp_path):
    run("dpkg-deb", "--extract", BUILD / DEB, tmp_path / "root")
    result = run(tmp_path / "root/usr/bin/firmcade", "pong", "--demo", "--frames", "10", cwd="/",
                 env={"PATH": os.environ["PATH"], "HOME": str(tmp_path)})
    assert (result.returncode, result.stdout) == (0, "pong: score 0\n"), result.stderr
    assert (tmp_path / ".local/share/firmcade/stick.img").exists()


def test_the_zip_unpacked_onto_a_stick_reaches_a_game(boot, tmp_path):
    with zipfile.ZipFile(BUILD / ZIP) as archive:
        assert archive.read("firmcade.img") == (BUILD / "firmcade.img").read_bytes()
        assert all(name in archive.read("NOTICES.txt") for name in (b"gnu-efi", b"stb", b"Spartan"))
        archive.extractall(tmp_path / "zip", set(archive.namelist()) - {"firmcade.img"})
    make_image(tmp_path / "zip", tmp_path / "stick.img")
    boot(image=tmp_path / "stick.img", ini={"game": "pong"}).wait_trace("screen title pong")
