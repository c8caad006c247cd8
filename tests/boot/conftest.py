"""Fixtures for the tests that boot the real image. vm.py is the manual of Pc and Vm."""

import contextlib
import itertools

import pytest

from vm import Pc, Vm

pytest.register_assert_rewrite("player", "media")


@contextlib.contextmanager
def booter(folder):
    numbers = itertools.count(1)
    with contextlib.ExitStack() as running:
        yield lambda **pc: running.enter_context(Vm(folder / f"pc{next(numbers)}", Pc(**pc)))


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
