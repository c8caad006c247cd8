"""The firmcade command, playing in QEMU."""

import errno
import os
import re
import socket
import struct
import subprocess
import time
from pathlib import Path

import pytest

import emulator
import kept_stick
import launcher
import processors
import qemu
from player import ROOT, run
from stick import IMAGE_BYTES, INI, SLOTS, Stick

LAUNCHER = ROOT / "launcher/firmcade"
SAVES = {SLOTS[0]: b"a" * 65536, SLOTS[1]: b"b" * 65536}
# Fails as QEMU does on a host where nothing works, unless it is asked for none of it.
FUSSY_QEMU = r"""#!/bin/sh
echo "$*" >>"$XDG_DATA_HOME/starts"
case $* in
*gtk*) echo "gtk initialization failed" >&2 ;;
*"-accel kvm"*) echo "KVM internal error. Suberror: 1" >&2; exec sleep 600 ;;
*usb-redir*) echo "usb-redir is not a valid device model name" >&2 ;;
*-audiodev*) echo "Could not init pa audio driver" >&2 ;;
*) printf 'BdsDxe\r\n\002\n\033[2Jpong: score 3\r\n\0030\n'; exit 0 ;;
esac
exit 1
"""


@pytest.fixture
def home(tmp_path):
    """A user with no display and no saves, whose folder's name means something to QEMU."""
    return {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(tmp_path / "my data,a=b@@1")}


def vnc_response(password, challenge):
    """DES, keyed with each byte's bits in reverse. OpenSSL offers it only as triple DES."""
    key = bytes(int(f"{byte:08b}"[::-1], 2) for byte in password.encode())
    return subprocess.check_output(["openssl", "enc", "-des-ede3", "-nopad", "-K", key.hex() * 3],
                                   input=challenge)


def press_by_vnc(port, password, letter):
    """Returns false if the password is refused."""
    with socket.create_connection(("127.0.0.1", port)) as vnc, vnc.makefile("rb") as replies:
        replies.read(12)
        vnc.sendall(b"RFB 003.003\n")
        assert replies.read(4) == b"\0\0\0\2", "no password is asked for"
        vnc.sendall(vnc_response(password, replies.read(16)))
        if replies.read(4) != bytes(4):
            return False
        vnc.sendall(b"\1")
        replies.read(24)
        for down in (1, 0):
            vnc.sendall(struct.pack(">BBxxI", 4, down, ord(letter)))
            time.sleep(0.2)
    return True


def with_qemu(home, folder, script):
    qemu = folder / f"qemu-system-{processors.of_host().qemu_name}"
    qemu.write_text(script)
    qemu.chmod(0o755)
    return {**home, "PATH": f"{folder}:{home['PATH']}"}


@pytest.fixture
def quick(home, tmp_path):
    """The same user, with a QEMU that only says that the program has run."""
    return with_qemu(home, tmp_path, "#!/bin/sh\nprintf '\\002\\nstarted\\n\\0030\\n'\n")


@pytest.fixture
def kept(quick):
    """The user's stick, with saves."""
    assert run(LAUNCHER, env=quick).returncode == 0
    stick = Stick(Path(quick["XDG_DATA_HOME"], "firmcade/stick.img"))
    stick.change(SAVES)
    return stick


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
        password = re.search(r"Password, this once: (\w{8})\n", said)[1]
        assert not press_by_vnc(port, "mistyped", "m")
        assert press_by_vnc(port, password, "m")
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
    assert all(part in text for part in ("firmcade install [--force] DIR", "--players", "my data"))
    assert re.fullmatch(r"Firmcade \d.*\n", run(LAUNCHER, "--version", env={"PATH": ""}).stdout)


def test_the_launcher_does_without_whatever_the_host_fails_at(home, tmp_path):
    result = run(LAUNCHER, env={**with_qemu(home, tmp_path, FUSSY_QEMU), "DISPLAY": ":9",
                                "PULSE_SERVER": "none"})
    assert (result.returncode, result.stdout) == (0, "pong: score 3\n")
    starts = Path(home["XDG_DATA_HOME"], "starts").read_text().splitlines()
    assert "gtk" in starts[0] and "-audiodev pa" in starts[0]
    assert "-accel tcg" in starts[-1] and "-vnc 127.0.0.1:" in starts[-1]
    assert all("-nic none" in start for start in starts)


@pytest.mark.parametrize("words, named", [
    (["--speed", "3"], "--speed"), (["pong", "--mode", "endless"], "endless"),
    (["tennis"], "tennis"), (["--safe"] * 100, "too long")])
def test_a_wrong_option_is_refused_before_qemu_starts(quick, words, named):
    result = run(LAUNCHER, *words, env=quick)
    assert result.returncode == 2 and named in result.stdout and "started" not in result.stdout
    assert not Path(quick["XDG_DATA_HOME"]).exists()


@pytest.mark.parametrize("option", ["--add-entry", "--add_entry", "-Remove_Entries"])
def test_every_spelling_that_the_program_takes_is_understood(quick, option):
    result = run(LAUNCHER, option, env=quick)
    assert "virtual PC's boot menu" in result.stderr and "VNC" not in result.stderr


def test_a_game_goes_by_its_title_too(home):
    result = run(LAUNCHER, "volley", "--demo", "--frames", "10", env=home)
    assert (result.returncode, result.stdout) == (0, "pong: score 0\n"), result.stderr


def test_make_run_plays_on_the_processor_that_is_named(home, processor):
    result = run("make", "-s", "run", f"ARCH={processor.name}", "ARGS=--info", cwd=ROOT, env=home)
    names = {"x64": "x86-64", "ia32": "32-bit x86", "aa64": "AArch64"}
    assert f"Processor: {names[processor.name]}\n" in result.stdout, result.stderr
    assert "Display: 1280x800" in result.stdout


@pytest.mark.parametrize("host, own, under_kvm", [
    ("x86_64", "x64", ["x64", "ia32"]), ("aarch64", "aa64", ["aa64"]), ("riscv64", "x64", [])])
def test_a_host_runs_its_own_processor(monkeypatch, host, own, under_kvm):
    monkeypatch.setattr("platform.machine", lambda: host)
    monkeypatch.setattr("os.access", lambda *_: True)
    assert processors.of_host().name == own
    assert [name for name, each in processors.PROCESSORS.items()
            if emulator.Host.find(each, emulator.Purpose()).kvm] == under_kvm


def test_firmware_is_found_by_qemus_descriptors_where_it_has_other_names(monkeypatch):
    monkeypatch.delenv("FIRMCADE_OVMF", raising=False)
    monkeypatch.setitem(qemu.EDK2, "aa64", ("", "/nowhere", "code", "store"))
    assert "AAVMF_CODE" in qemu.find_firmware(qemu.Hardware(arch="aa64")).code.name


def test_missing_firmware_is_named(home, tmp_path):
    result = run(LAUNCHER, env={**home, "FIRMCADE_OVMF": str(tmp_path)})
    assert result.returncode == 1 and "set FIRMCADE_OVMF" in result.stderr


def test_the_users_ini_applies_only_while_it_exists(quick, kept):
    own = kept.path.with_name("firmcade.ini")
    own.write_bytes(b"game = snake\n")
    assert run(LAUNCHER, "--mode", "walled", env=quick).returncode == 0
    assert kept.read(INI) == own.read_bytes()
    own.unlink()
    run(LAUNCHER, env=quick)
    assert INI not in kept.names()


def test_the_saves_of_a_stick_that_is_cut_short_go_onto_a_new_one(quick, kept):
    os.truncate(kept.path, IMAGE_BYTES // 2)
    result = run(LAUNCHER, env=quick)
    assert result.returncode == 0 and "was damaged" in result.stderr
    assert kept.is_whole() and {name: kept.read(name) for name in SLOTS} == SAVES
    assert kept.path.with_suffix(".damaged").stat().st_size == IMAGE_BYTES // 2


@pytest.mark.parametrize("size", [0, 1 << 20, (1 << 20) + 4096, 2 << 20, 3 << 20])
def test_a_stick_that_is_cut_before_its_saves_is_named_and_left(quick, kept, size):
    os.truncate(kept.path, size)
    result = run(LAUNCHER, env=quick)
    assert result.returncode == 1 and f"{kept.path} is damaged" in result.stderr
    assert kept.path.stat().st_size == size and not result.stdout


def test_firmware_that_never_starts_the_program_is_given_up(monkeypatch, home, tmp_path):
    monkeypatch.setenv("PATH", with_qemu(home, tmp_path, "#!/bin/sh\nexec sleep 600\n")["PATH"])
    monkeypatch.setattr(emulator, "KVM_START_SECONDS", 0.1)
    monkeypatch.setattr(emulator, "EMULATED_START_SECONDS", 0.1)
    with pytest.raises(OSError, match="did not start Firmcade from"):
        emulator.run(processors.of_host(), tmp_path / "stick.img", False, emulator.Purpose())


@pytest.mark.parametrize("complaint", ["KVM internal error", "error: kvm run failed Bad address"])
def test_kvm_that_fails_after_the_program_has_started_is_given_up(monkeypatch, home, tmp_path,
                                                                  complaint):
    script = rf"""#!/bin/sh
printf '\002\n'
case $* in *"-accel kvm"*) echo "{complaint}" >&2; exec sleep 600 ;; esac
printf '\0030\n'
"""
    monkeypatch.setenv("PATH", with_qemu(home, tmp_path, script)["PATH"])
    monkeypatch.setattr("os.access", lambda *_: True)
    assert emulator.run(processors.of_host(), tmp_path / "stick", False, emulator.Purpose()) == 0


def test_a_parser_that_fails_is_named_without_a_traceback(monkeypatch, capsys, home):
    monkeypatch.setenv("XDG_DATA_HOME", home["XDG_DATA_HOME"])
    monkeypatch.setattr("sys.argv", ["firmcade"])
    monkeypatch.setattr(launcher, "end_on_signals", lambda: None)
    monkeypatch.setattr(launcher, "PARSER", Path("/bin/false"))
    assert launcher.main() == 1
    assert capsys.readouterr().err == "firmcade: /bin/false failed with status 1\n"


def test_play_needs_no_more_room_on_the_hosts_disk(kept):
    assert kept.path.stat().st_blocks * 512 >= IMAGE_BYTES


def test_a_full_disk_is_named_and_the_stick_is_not_blamed(monkeypatch, quick, kept):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setenv("XDG_DATA_HOME", quick["XDG_DATA_HOME"])
    monkeypatch.setattr("os.posix_fallocate", full)
    with pytest.raises(OSError, match="disk is full") as failure, kept_stick.stick_with({}):
        pass
    assert "move" not in str(failure.value)
    assert {name: kept.read(name) for name in SLOTS} == SAVES
    assert not kept.path.with_suffix(".new").exists()
