"""The firmcade command: playing in QEMU, and installing on an ESP."""

import os
import re
import socket
import struct
import subprocess
import time

import pytest

from player import ROOT, run
from stick import INI, PROGRAM, SLOTS
from vm import BUILD

LAUNCHER = ROOT / "launcher/firmcade"
# Fails as QEMU does on a host where nothing works, unless it is asked for none of it.
FUSSY_QEMU = r"""#!/bin/sh
echo "$*" >>"$XDG_DATA_HOME/starts"
case $* in
*gtk*) echo "gtk initialization failed" >&2 ;;
*"-accel kvm"*) echo "KVM internal error. Suberror: 1" >&2; exec sleep 600 ;;
*-audiodev*) echo "Could not init pa audio driver" >&2 ;;
*) printf 'BdsDxe\r\n\002\n\033[2Jpong: score 3\r\n\0030\n'; exit 0 ;;
esac
exit 1
"""


@pytest.fixture
def home(tmp_path):
    """A user with no display and no saves, whose folder's name means something to QEMU."""
    return {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(tmp_path / "my data,a=b@@1")}


def press_by_vnc(port, letter):
    with socket.create_connection(("127.0.0.1", port)) as vnc, vnc.makefile("rb") as replies:
        for expected_bytes, answer in [(12, b"RFB 003.003\n"), (4, b"\1"), (24, b"")]:
            replies.read(expected_bytes)
            vnc.sendall(answer)
        for down in (1, 0):
            vnc.sendall(struct.pack(">BBxxI", 4, down, ord(letter)))
            time.sleep(0.2)


def files_in(folder):
    return {str(file.relative_to(folder)): file.read_bytes()
            for file in folder.rglob("*") if file.is_file()}


def test_scores_last_between_runs_vnc_takes_keys_and_a_second_launcher_only_reads(home):
    played = run("make", "-s", "run", "ARGS=breakout --play --seed 2 --frames 480", cwd=ROOT,
                 env=home)
    assert played.returncode == 0
    score = re.search(r"^breakout: score ([1-9]\d*)\n\Z", played.stdout, re.M)[1]

    first = subprocess.Popen(["timeout", "300", LAUNCHER, "--trace"], env=home, text=True,
                             stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    try:
        said = ""
        while "screen menu" not in said:
            said += next(first.stdout)
        port = int(re.search(r"VNC at 127\.0\.0\.1:(\d+)", said)[1])
        press_by_vnc(port, "m")
        assert "firmcade: save done\n" in first.stdout
        second = run(LAUNCHER, "--scores", env=home)
        assert "Another Firmcade is running" in second.stderr
        assert re.fullmatch(f"breakout .* {score}\n", second.stdout)
    finally:
        first.terminate()
    assert first.wait() == 143


def test_a_wrong_option_is_named_in_the_terminal_as_it_was_typed(home):
    result = run("make", "-s", "run", "ARGS=--seed $(id);%cwd%^#*'", cwd=ROOT, env=home)
    assert "\"$(id);%cwd%^#*'\"" in result.stdout
    assert "Error 2" in result.stderr


def test_help_and_version_need_no_qemu(home):
    text = run(LAUNCHER, "pong", "--help", env={**home, "PATH": ""}).stdout
    assert all(part in text for part in ("firmcade install DIR", "--players", "my data"))
    assert re.fullmatch(r"Firmcade \d.*\n", run(LAUNCHER, "--version", env={"PATH": ""}).stdout)


def test_the_launcher_does_without_whatever_the_host_fails_at(home, tmp_path):
    qemu = tmp_path / "qemu-system-x86_64"
    qemu.write_text(FUSSY_QEMU)
    qemu.chmod(0o755)
    result = run(LAUNCHER, env={**home, "PATH": f"{tmp_path}:{home['PATH']}", "DISPLAY": ":9",
                                "PULSE_SERVER": "none"})
    assert (result.returncode, result.stdout) == (0, "pong: score 3\n")
    starts = files_in(tmp_path)["my data,a=b@@1/starts"].decode().splitlines()
    assert "gtk" in starts[0] and "-audiodev pa" in starts[0]
    assert "-accel tcg" in starts[-1] and "-vnc 127.0.0.1:" in starts[-1]
    assert all("-nic none" in start for start in starts)


def test_install_writes_only_its_folder_and_saves_outlast_upgrade_and_uninstall(tmp_path):
    theirs = {"efi/boot/bootx64.efi": b"their loader"}
    (tmp_path / "efi/boot").mkdir(parents=True)
    (tmp_path / "efi/boot/bootx64.efi").write_bytes(b"their loader")
    assert run(LAUNCHER, "install", tmp_path).returncode == 0
    program, ini, *slots = (name.replace("EFI", "efi") for name in (PROGRAM, INI, *SLOTS))
    files = files_in(tmp_path)
    assert {name: files[name] for name in files if not name.startswith("efi/firmcade/")} == theirs
    assert [files[name] for name in slots] == [bytes(64 * 1024)] * 2

    kept = {ini: b"game = snake", slots[0]: b"a" * 64 * 1024, slots[1]: b"b" * 70 * 1024}
    for name, data in {**kept, program: b"an old version"}.items():
        (tmp_path / name).write_bytes(data)
    run(LAUNCHER, "install", tmp_path)
    assert files_in(tmp_path) == {**files, **kept, program: (BUILD / "firmcade.efi").read_bytes()}
    assert run(LAUNCHER, "uninstall", tmp_path).returncode == 0
    assert files_in(tmp_path) == {**theirs, **kept}
    assert "not installed" in run(LAUNCHER, "uninstall", tmp_path).stdout


@pytest.mark.parametrize("words, reason", [([], "one folder"), ([""], "one folder"),
                                           (["missing"], "not a folder"), (["EFI"], "ESP itself")])
def test_install_refuses_what_is_not_an_esp(tmp_path, words, reason):
    (tmp_path / "EFI").mkdir()
    result = run(LAUNCHER, "install", *words, cwd=tmp_path)
    assert result.returncode and reason in result.stderr
    assert not files_in(tmp_path)
