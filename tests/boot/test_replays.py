"""The same pads give the same game, whichever compiler built it and wherever it runs."""

import subprocess

from vm import BUILD

REPLAYS = sorted((BUILD.parent / "tests/replays").glob("*.replay"))


def recorded(replay):
    words = replay.read_text().split()
    return f"{words[0]} {words[-1].removeprefix('digest=')}"


def test_every_replay_ends_alike_in_firmware_and_on_the_host(boot, processor):
    vm = boot(arch=processor.name, efi=BUILD / processor.file("replay_probe"),
              ini=b"".join(replay.read_bytes() + b"\0" for replay in REPLAYS))
    on_host = subprocess.check_output([BUILD / "host/replays", *REPLAYS], text=True).splitlines()
    vm.wait_off()
    assert REPLAYS and on_host == [recorded(replay) for replay in REPLAYS]
    assert [line.text for line in vm.trace] == on_host
