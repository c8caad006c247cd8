"""The scripts behind `make test`, run against stand-ins for the programs that they call."""

import os
import pty
import shutil
import subprocess
import sys

import pytest

from player import ROOT, run

REAL_TOOLS = ["sh", "sed", "xargs", "sort", "grep", "dirname", "flock", "env", "echo"]
CMOCKA_START = "echo '[==========]'; echo '[ RUN      ] a'; echo '[       OK ] a'"
HAS_ONLY_MTOOLS = 'case "$*" in *mtools*) echo installed mtools ;; esac'


def write_script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def need(tmp_path):
    def run_with(group, typed=None, **scripts):
        for name in REAL_TOOLS:
            (tmp_path / name).symlink_to(shutil.which(name))
        for name, body in scripts.items():
            write_script(tmp_path / name.replace("_", "-"), body)
        command = [tmp_path / "sh", ROOT / "tools/build/need-packages.sh", group]
        if typed is None:
            return run(*command, env={"PATH": tmp_path})
        keyboard, terminal = pty.openpty()
        os.write(keyboard, typed)
        result = subprocess.run([shutil.which("setsid"), "--ctty", "--wait", *command], text=True,
                                env={"PATH": tmp_path}, stdin=terminal, stderr=terminal,
                                stdout=subprocess.PIPE, timeout=60)
        result.stderr = os.read(keyboard, 4096).decode()
        return result
    return run_with


def test_a_normal_user_gets_only_the_missing_packages_through_sudo(need):
    result = need("image", id="echo 1000", sudo='echo sudo "$@"', apt_get="exit 1",
                  dpkg_query=HAS_ONLY_MTOOLS)
    announcement, _, command = result.stdout.splitlines()
    assert announcement == "Installing missing packages: gdisk"
    assert command.startswith("sudo ") and " install " in command and command.endswith(" gdisk")


@pytest.mark.parametrize("typed, installs", [(b"\n", True), (b"yes\n", True), (b"n\n", False)])
def test_at_a_terminal_it_names_the_packages_and_asks(need, typed, installs):
    result = need("image", typed, id="echo 0", apt_get='echo "$@"', dpkg_query=HAS_ONLY_MTOOLS)
    assert "  gdisk\r\nInstall them?" in result.stderr
    assert ("install -y" in result.stdout, result.returncode == 0) == (installs, installs)


def test_apt_is_left_alone_when_nothing_is_missing(need):
    result = need("iso", apt_get="echo called", dpkg_query="echo installed xorriso")
    assert (result.returncode, result.stdout) == (0, "")


def test_another_system_is_told_what_is_missing(need):
    result = need("run-x64")
    assert result.returncode == 1 and "the program qemu-system-x86_64" in result.stderr


def test_another_system_that_has_everything_goes_on(tmp_path):
    write_script(tmp_path / "dpkg-query", "exit 1")
    result = run("sh", ROOT / "tools/build/need-packages.sh", "build", "image", "test",
                 env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("known, wanted", [("make|ovmf-ia32", True), ("make", False)])
def test_a_package_that_a_release_has_dropped_is_passed_over(need, known, wanted):
    result = need("run-ia32", id="echo 0", apt_get='echo "$@"', dpkg_query="",
                  apt_cache=f"case $2 in {known}) echo Filename: ;; esac")
    command = result.stdout.splitlines()[-1]
    assert "qemu-system-x86" in command and ("ovmf-ia32" in command) == wanted


@pytest.mark.parametrize("tool", ["tools/build/package.py", "tools/build/sign.py",
                                  "tools/bench/bench.py", "tools/bench/bench_input.py",
                                  "tests/boot/soak.py"])
def test_a_tool_finds_its_modules_without_make(tool):
    path = ROOT / tool
    result = run(sys.executable, "-E", "-c", f"import {path.stem}", cwd=path.parent)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("body, total, status", [
    (CMOCKA_START, "1 passed, 0 failed", 0),
    (f"{CMOCKA_START}; echo '[ RUN      ] b'; kill -SEGV $$", "1 passed, 1 failed", 1),
    (f"{CMOCKA_START}; echo a leak; exit 23", "1 passed, 1 failed", 1),
    ("exec sleep 600", "0 passed, 1 failed", 1),
    ("echo '[==========]'", "0 passed, 0 failed", 1),
])
def test_a_crash_a_hang_or_no_tests_at_all_fail_the_run(tmp_path, body, total, status):
    seconds = "1" if "sleep" in body else "100"
    result = run(sys.executable, ROOT / "tests/run_tests.py", "--seconds", seconds,
                 write_script(tmp_path / "program", body))
    assert (result.stdout.splitlines()[-1], result.returncode) == (total, status)
