"""`firmcade install` and `uninstall`. Mounting needs root, so a stand-in lists the mounts."""

import json
import os
import shutil

import pytest

from player import ROOT, run
from processors import PROCESSORS
from stick import FALLBACK_LOADER, INI, PROGRAM, SLOTS, tree_files
from vm import BUILD

LAUNCHER = ROOT / "launcher/firmcade"
SLOT_BYTES = 512 * 1024


@pytest.fixture
def esp(tmp_path):
    folder = tmp_path / "my boot/efi"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def firmcade(tmp_path, esp):
    """Runs the command on a system that has `esp` mounted."""
    mounts = [{"target": str(esp.parent), "fstype": "ext4", "fsroot": "/"},
              {"target": str(esp), "fstype": "autofs", "fsroot": "/"},
              {"target": str(esp), "fstype": "vfat", "fsroot": "/"}]
    findmnt = tmp_path / "findmnt"
    findmnt.write_text(f"#!/bin/sh\necho '{json.dumps({'filesystems': mounts})}'\n")
    findmnt.chmod(0o755)
    return lambda *words: run(LAUNCHER, *words, env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})


def test_install_writes_only_its_folder_and_saves_outlast_upgrade_and_uninstall(firmcade, esp):
    theirs = {"efi/boot/bootx64.efi": b"their loader"}
    (esp / "efi/boot").mkdir(parents=True)
    (esp / "efi/boot/bootx64.efi").write_bytes(b"their loader")
    assert firmcade("install", esp).returncode == 0
    program, ini, *slots = (name.replace("EFI", "efi") for name in (PROGRAM, INI, *SLOTS))
    files = tree_files(esp)
    assert {name: files[name] for name in files if not name.startswith("efi/firmcade/")} == theirs
    assert [files[name] for name in slots] == [bytes(SLOT_BYTES)] * 2 and ini not in files
    for each in PROCESSORS.values():
        assert files[f"efi/firmcade/{each.file()}"] == (BUILD / each.file()).read_bytes()

    kept = {ini: b"game = snake", slots[0]: b"a" * 65536, slots[1]: b"b" * (SLOT_BYTES + 1)}
    for name, data in {**kept, program: b"an old version"}.items():
        (esp / name).write_bytes(data)
    firmcade("install", esp)
    kept[slots[0]] = kept[slots[0]].ljust(SLOT_BYTES, b"\0")
    assert tree_files(esp) == {**files, **kept}
    assert firmcade("uninstall", esp).returncode == 0
    assert tree_files(esp) == {**theirs, **kept}
    assert "not installed" in firmcade("uninstall", esp).stdout


@pytest.mark.parametrize("place", ["..", "loader"])
def test_a_folder_above_or_in_the_esp_is_refused_and_the_esp_is_named(firmcade, esp, place):
    (esp / "loader").mkdir()
    result = firmcade("install", esp / place)
    assert result.returncode == 1 and f"The ESP is mounted at {esp}." in result.stderr
    assert not tree_files(esp.parent)


def test_an_ordinary_folder_is_refused_unless_forced(esp):
    result = run(LAUNCHER, "install", esp)
    assert result.returncode == 1 and "not the top of a mounted FAT volume" in result.stderr
    assert not tree_files(esp)
    assert run(LAUNCHER, "install", "--force", esp).returncode == 0 and (esp / PROGRAM).exists()
    assert run(LAUNCHER, "uninstall", esp).returncode == 0 and not (esp / PROGRAM).exists()


@pytest.mark.parametrize("words, reason", [([], "one folder"), ([""], "one folder"),
                                           (["--force"], "one folder"),
                                           (["missing"], "not a folder"), (["EFI"], "ESP itself")])
def test_install_refuses_what_is_not_an_esp(tmp_path, words, reason):
    (tmp_path / "EFI").mkdir()
    result = run(LAUNCHER, "install", *words, cwd=tmp_path)
    assert result.returncode and reason in result.stderr
    assert not tree_files(tmp_path)


@pytest.mark.parametrize("each", PROCESSORS.values(), ids=PROCESSORS)
def test_a_signed_program_is_not_replaced_by_an_unsigned_one(firmcade, esp, tmp_path, each):
    pair = tmp_path / "pair.pem"
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Test",
        "-keyout", pair, "-out", pair, check=True)
    (esp / PROGRAM).parent.mkdir(parents=True)
    run("sbsign", "--key", pair, "--cert", pair, "--output", esp / each.program,
        BUILD / each.file(), check=True)
    before = tree_files(esp)
    for options in ([], ["--force"]):
        result = firmcade("install", *options, esp)
        assert result.returncode == 1 and "make sign" in result.stderr
        assert tree_files(esp) == before
    firmcade("uninstall", esp)
    assert firmcade("install", esp).returncode == 0


def test_a_stick_that_would_still_start_an_older_version_is_pointed_out(firmcade, esp):
    shutil.copytree(BUILD / "esp", esp, dirs_exist_ok=True)
    assert "another version" not in firmcade("install", esp).stdout
    with (esp / FALLBACK_LOADER).open("ab") as loader:
        loader.write(b"older")
    assert "BOOTX64.EFI is another version" in firmcade("install", esp).stdout
