"""Follows docs/adding-a-game.md in a copy of the checkout."""

import re
import shutil
import subprocess
from pathlib import Path

from vm import BUILD, ROOT

GUIDE = (ROOT / "docs/adding-a-game.md").read_text()
# The tests that walk the list of games, besides the two that the guide itself runs.
LIST_TESTS = ["test_options", "test_save_upgrade",
              *(path.stem for path in (ROOT / "tests/unit/app").glob("test_app_*.c")
                if "games_count" in path.read_text())]


def shell(script, folder):
    result = subprocess.run(["bash", "-ec", script], cwd=folder, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert result.returncode == 0, result.stdout[-4000:]
    return result.stdout


def not_needed(folder, names):
    """The linked tests are most of build/, and a new game has them linked again anyway."""
    if Path(folder) == BUILD / "check":
        return shutil.ignore_patterns("test_*", "firmware_*", "fuzz_*")(folder, names)
    return shutil.ignore_patterns(".git", "debian", "*.img", "*.iso", "*.zip")(folder, names)


def test_a_game_added_as_the_guide_says_builds_plays_and_passes(tmp_path, boot):
    copy = tmp_path / "checkout"
    # What is already built comes along, with its times, so that only the new game is compiled.
    shutil.copytree(ROOT, copy, symlinks=True, ignore=not_needed)
    commands = "".join(re.findall(r"```sh\n(.*?)```", GUIDE, re.S))
    assert "make run ARGS=comets" in commands
    shell(commands.replace("make run ARGS=comets", "make build/firmcade.efi"), copy)
    programs = " ".join(f"build/check/{name}" for name in LIST_TESTS)
    shell(f"make {programs}; for program in {programs}; do $program; done", copy)

    vm = boot(efi=copy / "build/firmcade.efi", ini={"game": "comets", "play": "on"})
    vm.wait_trace("screen play comets")
