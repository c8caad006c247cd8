"""Signed sticks, on OVMF with Secure Boot on."""

import sys

import pytest

from esp_folder import is_signed
from player import DOWN, ENTER, ROOT, add_an_entry_in_settings, choose, pick, run
from processors import PROCESSORS
from stick import FALLBACK_LOADER, tree_files
from vm import BUILD

SNAKEOIL = "/usr/share/ovmf/PkKek-1-snakeoil"  # The ovmf package's public test key.


def sign(*arguments):
    result = run(sys.executable, ROOT / "tools/build/sign.py", *arguments)
    assert result.returncode == 0 and "warning" not in result.stderr, result.stderr
    return arguments[0] / "firmcade.img"


def snakeoil_pair(folder):
    key = folder / "snakeoil.key"
    run("openssl", "rsa", "-in", f"{SNAKEOIL}.key", "-passin", "pass:snakeoil", "-out", key)
    return key, f"{SNAKEOIL}.pem"


@pytest.mark.parametrize("options", [[], ["--shim"]], ids=["db", "shim"])
def test_every_program_on_a_signed_stick_is_signed(tmp_path, options):
    key, certificate = snakeoil_pair(tmp_path)
    esp = sign(tmp_path / "signed", *options, key, certificate).with_name("esp")
    files = tree_files(esp)
    assert all(is_signed(data) for data in files.values() if data.startswith(b"MZ"))
    for each in PROCESSORS.values():
        assert run("sbverify", "--cert", certificate, esp / each.program).returncode == 0
        behind_shim = options and each.name != "ia32"
        started = f"EFI/BOOT/grub{each.name}.efi" if behind_shim else each.fallback_loader
        assert files[started] == files[each.program] and each.fallback_loader in files
    assert f"make {'shim-stick' if options else 'sign'} " in (esp / "upgrade.txt").read_text()


def test_a_signed_stick_boots_and_an_unsigned_one_is_denied(boot, tmp_path):
    signed = sign(tmp_path / "signed", *snakeoil_pair(tmp_path))
    vm = boot(firmware="snakeoil", image=signed)
    vm.wait_trace("screen menu")
    vm.kill()
    vm.stick.write(FALLBACK_LOADER, (BUILD / "firmcade.efi").read_bytes())
    vm.reboot()
    vm.wait_console("failed to load Boot.* USB .*: Access Denied")


def test_shim_starts_the_program_once_its_key_is_enrolled_and_after_an_upgrade(boot, tmp_path):
    pair = tmp_path / "my key's.pem"  # The key and the certificate in one file.
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Test",
        "-keyout", pair, "-out", pair)
    image = sign(tmp_path / "shim", "--shim", pair, pair)
    assert pair.read_bytes().splitlines()[2] not in image.read_bytes()

    vm = boot(firmware="ms", image=image, keyboard="ps2", boot_first=False)
    pick(vm, ("Security Violation(?s:.*)OK", ENTER), ("Press any key", " "),
         ("Enroll hash from disk", DOWN + ENTER), ("FIRMCADE", ENTER),
         ("firmcade.cer", DOWN + ENTER), ("Continue", DOWN + ENTER),
         ("Yes", DOWN + ENTER), ("Reboot", ENTER))
    vm.wait_trace("screen menu")

    add_an_entry_in_settings(vm)
    vm.kill()
    vm.stick.write_tree(sign(tmp_path / "upgrade", "--shim", pair, pair).with_name("esp"))
    vm.reboot()
    vm.wait_trace("screen menu")
    choose(vm, "continue booting")
    vm.wait_console('starting Boot.... "Firmcade: Volley"')
    vm.wait_trace("screen title pong")


def test_signing_without_a_key_says_what_to_give():
    result = run("make", "-s", "-C", ROOT, "-o", "build/firmcade.efi", "sign")
    assert result.returncode and "KEY=" in result.stderr
