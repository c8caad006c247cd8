"""The stick's boot loader entries, under Debian's own boot loaders."""

import re

import pytest

from media import boot_menu, variables
from player import DOWN, ENTER, GAMES, choose, pick, run
from stick import FALLBACK_LOADER
from vm import BUILD

LOADERS = BUILD / "esp/EFI/firmcade/loaders"
GRUB = "grub/usr/lib/grub/x86_64-efi/monolithic/grubx64.efi"
SYSTEMD_BOOT = "systemd-boot-efi/usr/lib/systemd/boot/efi/systemd-bootx64.efi"
REFIND = "refind/usr/share/refind/refind/refind_x64.efi"


def boot_loader(boot, loader, files):
    return boot(files={FALLBACK_LOADER: (BUILD / "debian/amd64" / loader).read_bytes(), **files})


def play_and_quit(vm, game):
    vm.wait_trace(f"screen title {game}")
    vm.tap("ret")
    vm.wait_trace(f"screen play {game}")
    vm.tap("q")
    vm.wait_trace("screen pause")
    vm.tap("q")
    vm.wait_console(rf"{game}: score \d+")


def continue_booting(vm):
    vm.wait_trace("screen menu")
    choose(vm, "continue booting")
    vm.wait_console("pad 1 start")


def test_the_three_loaders_list_every_game_and_safe_mode():
    grub = re.findall(r"chainloader \S+ (\S+)", run("sh", LOADERS / "42_firmcade").stdout)
    refind = re.findall(r'options "(.*)"', (LOADERS / "refind.conf").read_text())
    assert grub == refind == [*GAMES, "party", "--safe"]
    for game in grub[:-1]:
        entry = (LOADERS / f"systemd-boot/games/firmcade-{game}.conf").read_text()
        title = re.search(f"title Firmcade: (.*)\n(?s:.*)options {game}\n", entry)[1]
        assert f"#   {game} ({title})\n" in (LOADERS.parent / "firmcade.example.ini").read_text()


def test_grub_starts_a_game_and_gets_its_menu_back(boot):
    script = run("sh", LOADERS / "42_firmcade").stdout
    vm = boot_loader(boot, GRUB, {"EFI/debian/grub.cfg": script.encode()})
    pick(vm, ("Firmcade games", ENTER))
    continue_booting(vm)
    pick(vm, ("Firmcade games", DOWN + ENTER), ("safe mode", DOWN + ENTER))
    play_and_quit(vm, GAMES[1])
    vm.wait_console("GNU GRUB")


def test_refind_and_systemd_boot_have_entries_for_each_processor(processor):
    suffix = processor.file().removeprefix("firmcade").removesuffix(".efi")
    assert f"loader /{processor.program}\n" in (LOADERS / f"refind{suffix}.conf").read_text()
    assert f"architecture {processor.name}\nefi /{processor.program}\n" in \
        (LOADERS / f"systemd-boot/firmcade-safe{suffix}.conf").read_text()


@pytest.mark.parametrize("processor", ["ia32", "aa64"], indirect=True)
def test_grub_starts_each_processors_own_file_whose_entry_names_it(boot, processor):
    grub, = BUILD.glob(f"debian/*/grub-{processor.name}/**/monolithic/grub{processor.name}.efi")
    vm = boot(arch=processor.name, ini={"timeout": 0}, files={
        processor.fallback_loader: grub.read_bytes(),
        "EFI/debian/grub.cfg":
            run("sh", LOADERS / "42_firmcade").stdout.replace("--safe", "--add-entry").encode()})
    pick(vm, ("Firmcade games", DOWN + ENTER), ("safe mode", "\x05" + ENTER))
    vm.wait_console('Added "Firmcade"')
    assert processor.file().encode("utf-16-le") in variables(vm)[f"Boot{boot_menu(vm)[-1][1]:04X}"]


def test_systemd_boot_starts_a_game_and_gets_its_menu_back(boot):
    entries = {f"loader/entries/{file.name}": file.read_bytes()
               for file in (LOADERS / "systemd-boot").glob("*.conf")}
    settings = b"timeout menu-force\ndefault firmcade.conf\n"
    vm = boot_loader(boot, SYSTEMD_BOOT, {"loader/loader.conf": settings, **entries})
    pick(vm, ("Reboot Into", ENTER))
    continue_booting(vm)
    pick(vm, ("Reboot Into", "jj" + ENTER))
    play_and_quit(vm, "pong")
    pick(vm, ("Reboot Into", "k" + ENTER))
    vm.wait_trace("screen menu")


def test_refind_starts_a_game_and_gets_its_menu_back(boot):
    vm = boot_loader(boot, REFIND, {
        "EFI/BOOT/refind.conf": b"timeout 0\ntextonly\nscanfor manual\ninclude firmcade.conf\n",
        "EFI/BOOT/firmcade.conf": (LOADERS / "refind.conf").read_bytes()})
    pick(vm, ("to refresh", ENTER))
    continue_booting(vm)
    pick(vm, ("to refresh", "\t"), ("Return to Main Menu", DOWN + ENTER))
    play_and_quit(vm, GAMES[0])
    vm.wait_console("Main Menu")
    assert "Error" not in vm.console
