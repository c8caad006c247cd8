"""Runs the host's test programs and, with --boot, pytest. The last line is the total."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

JOBS = min(len(os.sched_getaffinity(0)), 8)
BOOT_JOBS = min(2 * JOBS, 8)  # A boot test spends about half its time waiting for a game's clock.
# These start first, so that no core is left to finish one alone.
LONGEST_PROGRAMS = {"test_app_random", "test_every_game", "firmware_each_call",
                    "firmware_slow_display", "test_themes"}
PROGRAM_SECONDS = 300
PYTEST_SECONDS = 3600
TIMED_OUT = 124  # The status of timeout(1).


@dataclass
class Tally:
    passed: int
    failed: int

    def __str__(self) -> str:
        return f"{self.passed} passed, {self.failed} failed"


def limited(seconds: int, *command: str) -> list[str]:
    return ["timeout", "--foreground", "--kill-after=10", str(seconds), *command]


def run_program(program: str, seconds: int) -> Tally:
    """A program that does not use cmocka counts as one test, decided by its status."""
    result = subprocess.run(limited(seconds, program), stdin=subprocess.DEVNULL, text=True,
                            errors="replace", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    started = result.stdout.count("[ RUN      ]")
    passed = result.stdout.count("[       OK ]")
    tally = Tally(passed, started - passed)
    if result.returncode:
        tally.failed = max(tally.failed, 1)
    elif not re.search(r"^\[=+\]", result.stdout, re.MULTILINE):
        tally.passed = 1
    report = f"{Path(program).name}: {tally}\n"
    if tally.failed:
        ending = "ran out of time" if result.returncode == TIMED_OUT else \
            f"ended with status {result.returncode}"
        report = f"{result.stdout}{program} {ending}\n{report}"
    print(report, end="", flush=True)
    return tally


def run_pytest() -> Tally:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.xml")
        status = subprocess.call(limited(
            PYTEST_SECONDS, sys.executable, "-m", "pytest", "-q", f"--numprocesses={BOOT_JOBS}",
            "--dist=loadgroup", "--durations=5", f"--junitxml={report}"))
        cases = list(ElementTree.parse(report).iter("testcase")) if report.exists() else []
    outcomes = [{child.tag for child in case} for case in cases]
    failed = sum(bool(tags & {"failure", "error"}) for tags in outcomes)
    passed = sum(not tags & {"failure", "error", "skipped"} for tags in outcomes)
    return Tally(passed, max(failed, 1) if status else failed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boot", action="store_true", help="also run the tests that use pytest")
    parser.add_argument("--seconds", type=int, default=PROGRAM_SECONDS,
                        help="the time limit for each program")
    parser.add_argument("programs", nargs="*")
    options = parser.parse_args()
    programs = sorted(options.programs, key=lambda path: Path(path).name not in LONGEST_PROGRAMS)
    with ThreadPoolExecutor(JOBS) as pool:
        tallies = list(pool.map(lambda program: run_program(program, options.seconds), programs))
    if options.boot:
        tallies.append(run_pytest())
    total = Tally(sum(tally.passed for tally in tallies), sum(tally.failed for tally in tallies))
    print(total)
    return 1 if total.failed or not total.passed else 0


if __name__ == "__main__":
    sys.exit(main())
