"""The party, on the real image."""


def test_a_demo_goes_from_the_ready_card_into_a_round_and_quits_with_its_points(boot):
    vm = boot(shell=True)
    vm.shell_start("firmcade party --demo --seed 1 --frames 200 --trace")
    game = vm.wait_trace(r"screen party-ready \w+").text.split()[-1]
    assert len(vm.screenshot().getcolors(800 * 600)) > 200
    vm.wait_trace(f"screen play {game}")
    assert "party: score 0\n" in vm.wait_prompt()
    assert vm.shell_status() == 0
    assert "Firmcade: Party" in vm.shell("firmcade --add-entry party")
