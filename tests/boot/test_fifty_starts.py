"""Nothing builds up in the firmware from one run to the next."""

import re

STARTS = 50
WARM_UPS = 2  # They let the firmware's pools reach their size.
POOL_PAGES = 2  # Small blocks are handed out from whole pages.
# From a script, since the Shell keeps each typed line. OVMF's USB keyboard driver loses a page
# whenever it is started, so the same number of restarts by the Shell is the baseline.
SCRIPT = f"""@echo -off
for %a run (1 {WARM_UPS})
  firmcade pong --play --trace
  reconnect %1 >a NUL
endfor
memmap
for %a run (1 {STARTS})
  firmcade pong --play --trace
endfor
memmap
for %a run (1 {STARTS})
  reconnect %1 >a NUL
endfor
memmap
"""


def page_counts(text):
    return {kind: int(count.replace(",", ""))
            for kind, count in re.findall(r"(\S+) *: +([\d,]+) Pages", text)}


def play_and_quit(vm, keyboard):
    vm.wait_trace("screen play pong")
    vm.key_down("up", keyboard=keyboard)
    vm.wait_trace("pad 1 up")
    vm.key_up("up", keyboard=keyboard)
    vm.tap("q", keyboard=keyboard, seconds=0.03)
    vm.wait_trace("screen pause")
    vm.tap("q", keyboard=keyboard, seconds=0.03)


def test_fifty_starts_leave_the_memory_map_as_it_was_and_the_keyboards_working(boot):
    vm = boot(shell=True, keyboard="both", medium="disk", size=(640, 480),
              files={"EFI/firmcade/often.nsh": SCRIPT.encode()},
              qemu=["-audiodev", "none,id=sound", "-device", "intel-hda",
                    "-device", "hda-output,audiodev=sound"])
    usb_keyboard = re.search(r"(\w+): .*USBIO", vm.shell("dh -p SimpleTextIn"))[1]
    handles = vm.shell("dh").count("\n")
    vm.shell_start(f"often.nsh {usb_keyboard}")
    for start in range(WARM_UPS + STARTS):
        play_and_quit(vm, "usb" if start % 2 else "ps2")
    printed = vm.wait_prompt()
    assert printed.count("pong: score") == WARM_UPS + STARTS

    before, after, baseline = map(page_counts, printed.split("Total Memory")[:3])
    assert {kind for kind in before if after[kind] != before[kind]} <= {"Available", "BS_Data"}
    lost, lost_anyway = (a["Available"] - b["Available"]
                         for a, b in [(before, after), (after, baseline)])
    print(f"{lost} pages lost in the starts, {lost_anyway} in the baseline")
    assert lost <= lost_anyway + POOL_PAGES
    assert vm.shell("dh").count("\n") == handles
    for keyboard in ("usb", "ps2"):
        vm.tap(*"ver", "ret", keyboard=keyboard)
        assert "UEFI Interactive Shell" in vm.wait_prompt()
