"""`make bench`: prints the tables of docs/performance.md. Run it on an idle machine.

Arguments name tables. With games' ids in GAMES, it prints only the table of their modes."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "tests/boot"))

from vm import BUILD, Pc, Vm

Figures = dict[str, float]

SIZES = [(1280, 800), (1920, 1080), (3840, 2160)]
NATIVE = BUILD / "host" / "bench_native"
GAMES = os.environ.get("GAMES", "").split()
RUNS_A_MODE = 3
DISPLAYS = {"VGA": "VGA", "virtio": "virtio-gpu-pci"}
SOUND = ["-audiodev", "none,id=sound", "-device", "intel-hda", "-device",
         "hda-output,audiodev=sound"]


def figures_in(text: str) -> Figures:
    return {name: float(value) for name, value in re.findall(r"(\w+)=([\d.]+)", text)}


def by_game(kind: str, text: str) -> dict[str, Figures]:
    return {game: figures_in(rest) for game, rest in re.findall(rf"{kind} (\w+) (.*)", text)}


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in chain([header, ["---"] * len(header)], rows):
        print("| " + " | ".join(row) + " |", flush=True)
    print()


def in_firmware(folder: Path, display: str, size: tuple[int, int]) -> dict[str, Figures]:
    with Vm(folder, Pc(shell=True, display=display, size=size)) as vm:
        return by_game("bench", vm.shell("firmcade --bench", seconds=600))


def mode_row(vm: Vm, game: str, mode: str) -> list[str]:
    runs = [by_game("bench", vm.shell(f"firmcade --bench {game} --mode {mode}", seconds=600))[game]
            for _ in range(RUNS_A_MODE)]
    run = sorted(runs, key=lambda run: run["frame_us"] / run["blt_us"])[RUNS_A_MODE // 2]
    return [game, mode, f"{run['frame_us'] / run['blt_us']:.3f}",
            f"{run['sent_permille'] / 10:.1f}%",
            *(f"{run[name] / 1000:.2f}" for name in ("frame_us", "p99_us", "blt_us"))]


def mode_table(folder: Path) -> None:
    listed = subprocess.check_output([NATIVE, "--modes"], text=True)
    modes = [line.split() for line in listed.splitlines()]
    if unknown := set(GAMES) - {game for game, _ in modes}:
        sys.exit(f"There is no game called {', '.join(sorted(unknown))}.")
    print(f"Each mode on VGA at 1920x1080, by the middle one of {RUNS_A_MODE} runs:\n")
    with Vm(folder, Pc(shell=True, display="VGA", size=SIZES[1])) as vm:
        print_table(["Game", "Mode", "Share of a Blt", "Sent", "Median ms", "p99 ms", "Blt ms"],
                    (mode_row(vm, game, mode) for game, mode in modes if game in (GAMES or [game])))


def frame_tables(folder: Path) -> None:
    runs = {f"{name} {size[1]}": in_firmware(folder, display, size)
            for name, display in DISPLAYS.items() for size in SIZES}
    native = by_game("native", subprocess.check_output([NATIVE, "1920", "1080"], text=True))
    print("A median frame as a share of one full-screen Blt (natively: of one copy), by height:\n")
    print_table(["Game", *runs, "Native 1080"], [
        *([game, *(f"{run[game]['frame_us'] / run[game]['blt_us']:.3f}" for run in runs.values()),
           f"{host['frame_us'] / host['copy_us']:.3f}"] for game, host in native.items()),
        ["The baseline, ms", *(f"{run['pong']['blt_us'] / 1000:.1f}" for run in runs.values()),
         f"{native['pong']['copy_us'] / 1000:.2f}"]])
    print("On VGA, and a native full redraw at 1080 against cairo's:\n")
    print_table(
        ["Game", "Sent, 1080", "p99 ms, 1080", "Median ms, 2160", "p99 ms, 2160",
         "Times cairo's speed", "Mean error of 255", "Agrees"],
        ([game, f"{runs['VGA 1080'][game]['sent_permille'] / 10:.1f}%",
          f"{runs['VGA 1080'][game]['p99_us'] / 1000:.1f}",
          f"{runs['VGA 2160'][game]['frame_us'] / 1000:.1f}",
          f"{runs['VGA 2160'][game]['p99_us'] / 1000:.1f}",
          f"{host['cairo_us'] / host['redraw_us']:.1f}", f"{host['mean_error']:.1f}",
          "yes" if host["agrees"] else "NO"] for game, host in native.items()))


def cpu_seconds(vm: Vm) -> float:
    fields = Path(f"/proc/{vm.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def paced_row(vm: Vm, label: str, command: str, paused: bool = False) -> list[str]:
    """Watches two of the five-second reports in the trace, after the first."""
    vm.shell_start(f"firmcade {command} --seed 1 --trace")
    vm.wait_trace("screen .*")
    if paused:
        vm.tap("esc")
    first, cpu_before = vm.wait_trace("pace .*"), cpu_seconds(vm)
    reports = [vm.wait_trace("pace .*") for _ in range(2)]
    cpu, seconds = cpu_seconds(vm) - cpu_before, reports[-1].time - first.time
    steps, frames, even = (sum(figures_in(report.text)[name] for report in reports)
                           for name in ("steps", "frames", "even"))
    vm.reboot()
    return [label, f"{cpu / seconds:.1%}", f"{frames / seconds:.1f}",
            "" if paused else f"{even / frames:.1%}", f"{steps / 60 / seconds - 1:+.2%}"]


def pace_table(folder: Path) -> None:
    rows = []
    with Vm(folder, Pc(shell=True, size=SIZES[0])) as vm:
        for game in ("pong", "asteroids", "breakout", "racer"):
            rows.append(paced_row(vm, game, f"{game} --demo"))
        rows.append(paced_row(vm, "paused", "pong --play", paused=True))
    with Vm(folder, Pc(shell=True, size=SIZES[0], qemu=SOUND)) as vm:
        rows.append(paced_row(vm, "pong with sound", "pong --demo"))
    with Vm(folder, Pc(shell=True, size=SIZES[2])) as vm:
        rows += [paced_row(vm, f"{game} at 4K", f"{game} --demo") for game in ("maze", "racer")]
    print("Paced play on VGA, at 1280x800 unless stated:\n")
    print_table(["Playing", "Host core", "Frames a second", "Within 2.5 ms of 16.7",
                 "Game time against the host's"], rows)


def seconds_until(vm: Vm, key: str, line: str) -> float:
    pressed = vm.key_down(key)
    took = vm.wait_trace(line).time - pressed
    vm.key_up(key)
    time.sleep(0.3)
    return took


def response_row(folder: Path, size: tuple[int, int]) -> list[str]:
    with Vm(folder, Pc(shell=True, size=size)) as vm:
        vm.shell_start("firmcade --trace")
        times = [figures_in(vm.wait_trace("started .*").text)["us"] / 1e6]
        time.sleep(1)
        times += [seconds_until(vm, "ret", f"screen {name} pong") for name in ("title", "play")]
        times.append(seconds_until(vm, "q", "screen pause"))
        plugged = time.monotonic()
        vm.device_add("usb-kbd", "second", bus="usb.0")
        times.append(vm.wait_trace("device USB keyboard .*: direct").time - plugged)
        times.append(seconds_until(vm, "m", "save done"))
        vm.tap("q", seconds=0.02)
        released = time.monotonic() - 0.02
        vm.wait_prompt()
        times.append(time.monotonic() - released)
    return [f"{size[0]}x{size[1]}", *(f"{seconds * 1000:.0f}" for seconds in times)]


def response_table(folder: Path) -> None:
    print("Milliseconds on VGA; a screen counts once it is wholly drawn:\n")
    print_table(["Display", "Entry to menu", "Menu to title", "Title to play", "Pause",
                 "New keyboard ready", "Mute to saved", "Quit to the Shell"],
                (response_row(folder, size) for size in SIZES))
    print(f"firmcade.efi is {(BUILD / 'firmcade.efi').stat().st_size // 1024} KiB.")


if __name__ == "__main__":
    TABLES = {"modes": mode_table, "frames": frame_tables, "pace": pace_table,
              "response": response_table}
    with tempfile.TemporaryDirectory() as scratch:
        for table in sys.argv[1:] or (["modes"] if GAMES else TABLES):
            TABLES[table](Path(scratch))
