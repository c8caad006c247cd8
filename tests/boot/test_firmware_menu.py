"""Boot entries, and the ways out of the program."""

import time

from media import boot_menu, variables
from player import add_an_entry_in_settings, choose, leave, press

NEXT_ENTRY = 'starting Boot.... "EFI Internal Shell"'
FIRMWARE_MENU = 'starting Boot.... "UiApp"'


def test_entries_go_last_start_their_game_and_are_removed_without_a_trace(boot):
    vm = boot(shell=True, ini={"trace": "on"}, boot_first=False)
    vm.shell('bcfg boot add 9 firmcade.efi "Firmcade notes"')
    before, menu_before = variables(vm), boot_menu(vm)
    assert "Added" in vm.shell("firmcade --add-entry")
    assert "Added" in vm.shell("firmcade --add-entry snake")
    assert "already" in vm.shell("firmcade --add-entry snake")
    *others, (menu_name, _), (game_name, game_number) = boot_menu(vm)
    assert (others, menu_name, game_name) == (menu_before, "Firmcade", "Firmcade: Coil")
    assert "Removed 2" in vm.shell("firmcade --remove-entries")
    assert variables(vm) == before

    vm.shell("firmcade --add-entry snake")
    vm.shell(f"bcfg boot mv {len(others):x} 0")
    vm.reboot(shell=False)
    vm.wait_console(r'starting Boot.... "Firmcade: Coil" from HD\(1,GPT')
    vm.wait_trace("screen title snake")
    leave(vm)
    vm.wait_console(FIRMWARE_MENU)


def test_settings_add_and_remove_an_entry_and_continue_booting_starts_the_next(boot):
    vm = boot()
    vm.wait_trace("screen menu")
    before = variables(vm)
    add_an_entry_in_settings(vm)
    press(vm, "ret", "esc")
    assert variables(vm) == before
    press(vm, "esc", "down")
    choose(vm, "continue booting")
    vm.wait_console(NEXT_ENTRY)


def test_restart_power_off_and_firmware_setup_do_as_they_say(boot):
    vm = boot()
    vm.wait_trace("screen menu")
    choose(vm, "restart")
    vm.wait_event("RESET")
    vm.wait_trace("screen menu")
    choose(vm, "firmware setup")
    vm.wait_event("RESET")
    vm.wait_console("Boot Maintenance Manager")
    vm.reboot()
    vm.wait_trace("screen menu")
    choose(vm, "power off")
    vm.wait_off()


def test_the_timeout_boots_on_unless_a_key_was_pressed(boot):
    vm = boot(ini={"timeout": 1})
    vm.wait_trace("screen menu")
    vm.wait_console(NEXT_ENTRY)
    vm.enter_shell()
    vm.shell_start("firmcade --timeout 5")
    vm.wait_trace("screen menu")
    press(vm, "down")
    time.sleep(6)
    press(vm, "up")
