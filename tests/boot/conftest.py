"""Fixtures for the tests that boot the real image. vm.py is the manual of Pc and Vm."""

import contextlib
import itertools

import pytest

from processors import PROCESSORS
from qemu import Hardware, find_firmware
from vm import Pc, Vm

pytest.register_assert_rewrite("player", "media")

# These start first, so that no core is left to finish one alone.
LONGEST_FILES = ["test_input", "test_guide", "test_fifty_starts", "test_games"]


def pytest_collection_modifyitems(items):
    places = {name: place for place, name in enumerate(LONGEST_FILES)}
    items.sort(key=lambda item: places.get(item.path.stem, len(places)))


@contextlib.contextmanager
def booter(folder):
    numbers = itertools.count(1)
    with contextlib.ExitStack() as running:
        yield lambda **pc: running.enter_context(Vm(folder / f"pc{next(numbers)}", Pc(**pc)))


@pytest.fixture(params=PROCESSORS)
def processor(request):
    """Runs a test for each of launcher/processors.py; pass its name to boot as `arch`."""
    if request.param == "ia32":
        try:
            find_firmware(Hardware(arch="ia32"))
        except FileNotFoundError:
            pytest.skip("Debian has no 32-bit OVMF after release 13")
    return PROCESSORS[request.param]


@pytest.fixture
def boot(tmp_path):
    """boot(ini={"game": "pong"}, keyboard="ps2") takes Pc's fields and returns a running Vm, with
    a stick and a variable store of its own. It is killed when the test ends."""
    with booter(tmp_path) as start:
        yield start


@pytest.fixture(scope="module")
def boot_for_module(tmp_path_factory):
    """The same, for a module's own fixture whose Vm serves several tests. Give those tests one
    pytest.mark.xdist_group, so that they run in one process and share one boot."""
    with booter(tmp_path_factory.mktemp("module")) as start:
        yield start
