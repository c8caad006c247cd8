"""Each game, on the real image, played with keys as a person would."""

import re
import time

import pytest
from PIL import ImageChops

from player import GAMES, leave

pytestmark = pytest.mark.xdist_group("games")


@pytest.fixture(scope="module")
def shared_shell(boot_for_module):
    return boot_for_module(shell=True)


@pytest.fixture
def shell(shared_shell):
    """A test that failed may have left a game running."""
    if not shared_shell.console.endswith("> "):
        shared_shell.reboot()
    return shared_shell


def wait_for_change(vm, before):
    for _ in range(200):
        if ImageChops.difference(before, vm.screenshot()).getbbox():
            return
        time.sleep(0.1)
    pytest.fail("the picture stands still")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_opens_plays_pauses_and_quits_with_its_score(shell, game):
    shell.shell_start(f"firmcade {game} --seed 7 --trace")
    shell.wait_trace(f"screen title {game}")
    shell.tap("ret")
    shell.wait_trace(f"screen play {game}")
    opening = shell.screenshot()
    assert len(opening.getcolors(800 * 600)) > 20
    shell.key_down("left", "spc")
    # Stackwell drops on up, and gives that button to the fire key.
    shell.wait_trace("pad 1 left up" if game == "blocks" else "pad 1 left fire")
    wait_for_change(shell, opening)
    shell.key_up("left", "spc")
    shell.wait_trace("pad 1")
    shell.tap("q")
    shell.wait_trace("screen pause")
    shell.tap("q")
    assert re.search(rf"{game}: score \d+\n", shell.wait_prompt())
    assert shell.shell_status() == 0


def test_a_game_runs_to_its_end_and_back_leaves_for_the_menu(shell):
    shell.shell_start("firmcade snake --play --mode walled --difficulty hard --seed 1 --trace")
    shell.wait_trace("screen play snake")
    assert shell.wait_trace("screen (initials|over)").text == "screen over"
    shell.wait_trace("listening")
    shell.tap("esc")
    shell.wait_trace("screen menu")
    leave(shell)
    assert "snake: score 0\n" in shell.wait_prompt()


def test_a_demo_with_a_seed_scores_the_same_each_time(shell):
    scores = [shell.shell("firmcade breakout --demo --seed 3 --frames 300") for _ in range(2)]
    assert scores[0] == scores[1]
    assert int(re.fullmatch(r"\s*breakout: score (\d+)\s*", scores[0])[1]) > 0


@pytest.mark.parametrize("mode, most_permille", [("--mode match", 10), ("", 30)])
def test_bench_prints_one_line_for_a_game(shell, mode, most_permille):
    line = re.fullmatch(r"\s*bench pong frame_us=(\d+) p99_us=(\d+) blt_us=(\d+) "
                        r"sent_permille=(\d+)\s*", shell.shell(f"firmcade pong --bench {mode}"))
    frame, slowest, blt, sent = map(int, line.groups())
    assert 0 < frame <= slowest and blt > 0 and 0 < sent <= most_permille


def test_a_wrong_option_is_named_and_refused(shell):
    assert "--speed" in shell.shell("firmcade pong --speed 3")
    assert shell.shell_status() == 2
    assert re.search(r"Firmcade \d+\.\d+\.\d+", shell.shell("firmcade --version"))
    assert "--players" in shell.shell("firmcade --help")
