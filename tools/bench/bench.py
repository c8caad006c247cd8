"""`make bench`: prints the tables of docs/developers/performance.md. Run it on an idle machine.

Arguments name tables: modes, bosses, frames, pace, response.
With games' ids in GAMES, it prints only the table of their modes."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median
from threading import Event, Thread

sys.path.append(str(Path(__file__).resolve().parents[2] / "tests/boot"))

from largest_save import largest_slot
from vm import BUILD, GAMES, Pc, Vm
from stick import SLOTS  # vm has put the launcher on the path.

Figures = dict[str, float]

SIZES = [(1280, 800), (1920, 1080), (3840, 2160)]
NATIVE = BUILD / "host" / "bench_native"
BASELINE = BUILD / "1.0.0/build/firmcade.efi"
CHOSEN_GAMES = os.environ.get("GAMES", "").split()
ARCHES = os.environ.get("ARCHES", "x64").split()
RUNS_A_MODE = 3 if CHOSEN_GAMES else 1
PACED_ROUNDS = 3
PAUSE, STEERING = "pause", "steering"
FRAME_COLUMNS = ["Sent", "Median ms", "p99 ms", "Blt ms"]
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


def mode_run(vm: Vm, game: str, options: str) -> Figures:
    command = f"{vm.pc.processor.file()} --bench {game} {options}"
    runs = [by_game("bench", vm.shell(command, seconds=600))[game] for _ in range(RUNS_A_MODE)]
    return sorted(runs, key=lambda run: run["frame_us"] / run["blt_us"])[RUNS_A_MODE // 2]


def frame_cells(vms: Sequence[Vm], game: str, options: str) -> list[str]:
    runs = [mode_run(vm, game, options) for vm in vms]
    return [*(f"{run['frame_us'] / run['blt_us']:.2f}" for run in runs),
            f"{runs[0]['sent_permille'] / 10:.1f}%",
            *(f"{runs[0][name] / 1000:.2f}" for name in ("frame_us", "p99_us", "blt_us"))]


def mode_table(folder: Path) -> None:
    if unknown := set(CHOSEN_GAMES) - set(GAMES):
        sys.exit(f"There is no game called {', '.join(sorted(unknown))}.")
    listed = subprocess.check_output([NATIVE, "--modes"], text=True).splitlines()
    cases = [(game, mode, players) for game, mode, most in map(str.split, listed)
             for players in sorted({1, int(most)}) if game in (CHOSEN_GAMES or GAMES)]
    print("A median frame at 1920x1080 as a share of one full-screen Blt, on each processor. "
          f"The other figures are {ARCHES[0]}'s.\n")
    pcs = {arch: Pc(arch=arch, shell=True, size=SIZES[1]) for arch in ARCHES}
    if "aa64" in pcs and "x64" in pcs:  # AArch64 has no VGA, and virtio's calls cost far more.
        pcs["x64 on virtio"] = replace(pcs["x64"], display=DISPLAYS["virtio"])
    with ExitStack() as running:
        vms = [running.enter_context(Vm(folder / str(number), pc))
               for number, pc in enumerate(pcs.values())]
        print_table(["Game", "Mode", "Players", *pcs, *FRAME_COLUMNS], (
            [game, mode, str(players),
             *frame_cells(vms, game, f"--mode {mode} --players {players}")]
            for game, mode, players in cases))


def party_table(folder: Path) -> None:
    listed = subprocess.check_output([NATIVE, "--rounds"], text=True).splitlines()
    print("Each party round with four bots, at 1920x1080:\n")
    with Vm(folder, Pc(shell=True, size=SIZES[1])) as vm:
        print_table(["Game", "Round", "Share of a Blt", *FRAME_COLUMNS], (
            [game, title, *frame_cells([vm], "party", f"--seed {seed}")]
            for game, seed, title in sorted(line.split(maxsplit=2) for line in listed)
            if game in (CHOSEN_GAMES or GAMES)))


def boss_table(folder: Path) -> None:
    print("Mainspring's bosses in their last phase, against four players with every upgrade:\n")
    with Vm(folder, Pc(shell=True, size=SIZES[1], efi=BUILD / "boss_rooms.efi")) as vm:
        print_table(["Floor", "Share of a Blt", *FRAME_COLUMNS],
                    ([floor, *frame_cells([vm], "delve", f"--players 4 --seed {floor}")]
                     for floor in "12345"))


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
    threads = Path(f"/proc/{vm.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def keep_tapping(vms: Sequence[Vm], done: Event) -> None:
    """About four taps a second, as a player steers."""
    rng = Random(1)
    while vms and not done.wait(rng.uniform(0.05, 0.2)):
        key = rng.choice("ws")
        for vm in vms:
            vm.key_down(key)
        time.sleep(rng.uniform(0.05, 0.2))
        for vm in vms:
            vm.key_up(key)


def paced_figures(vms: Sequence[Vm], command: str, keys: str = "") -> list[Figures]:
    """The PCs play at the same time, so that the host treats them alike. This watches some of the
    five-second reports in the trace, after the first."""
    for vm in vms:
        vm.shell_start(f"firmcade {command} --seed 1 --trace")
    for vm in vms:
        vm.wait_trace("screen .*")
        if keys == PAUSE:
            vm.tap("esc")
    done = Event()
    typist = Thread(target=keep_tapping, args=(vms if keys == STEERING else [], done), daemon=True)
    typist.start()
    firsts = [vm.wait_trace("pace .*") for vm in vms]
    marks = [(time.monotonic(), [cpu_seconds(vm) for vm in vms])]
    reports = []
    for _ in range(PACED_ROUNDS):
        reports.append([vm.wait_trace("pace .*") for vm in vms])
        marks.append((time.monotonic(), [cpu_seconds(vm) for vm in vms]))
    done.set()
    typist.join()
    figures = []
    for number, vm in enumerate(vms):
        seconds = reports[-1][number].time - firsts[number].time
        steps, frames, even = (sum(figures_in(lines[number].text)[name] for lines in reports)
                               for name in ("steps", "frames", "even"))
        figures.append({"core": median((after[number] - before[number]) / (end - start)
                                       for (start, before), (end, after) in zip(marks, marks[1:])),
                        "rate": frames / seconds, "even": even / frames,
                        "drift": steps / 60 / seconds - 1})
        vm.reboot()
    return figures


def paced_rows(folder: Path, commands: dict[str, str], size: tuple[int, int] = SIZES[0],
               qemu: Sequence[str] = (), keyboard: str = "usb",
               keys: str = "") -> Iterable[list[str]]:
    pc = Pc(shell=True, size=size, qemu=qemu, keyboard=keyboard)
    with Vm(folder / "now", pc) as now, Vm(folder / "first", replace(pc, efi=BASELINE)) as first:
        for label, command in commands.items():
            known = (BUILD / "1.0.0/src/games" / command.split()[0]).exists()
            ours, *theirs = paced_figures([now, first] if known else [now], command, keys)
            yield [label, f"{ours['core']:.1%}",
                   *([f"{theirs[0]['core']:.1%}", f"{ours['core'] / theirs[0]['core']:.2f}"]
                     if theirs else ["", ""]),
                   f"{ours['rate']:.1f}", f"{ours['even']:.1%}", f"{ours['drift']:+.2%}"]


def pace_table(folder: Path) -> None:
    print("Paced play on VGA, at 1280x800 unless stated, each version in its default mode:\n")
    print_table(["Playing", "Host core", "In 1.0.0", "Ratio", "Frames a second",
                 "Within 2.5 ms of 16.7", "Game time against the host's"], chain(
        paced_rows(folder, {game: f"{game} --demo" for game in GAMES}),
        paced_rows(folder, {"pong, steered by keys": "pong --play"}, keys=STEERING),
        paced_rows(folder, {"pong, steered by PS/2 keys": "pong --play"}, keyboard="ps2",
                   keys=STEERING),
        paced_rows(folder, {"pong with a PS/2 keyboard": "pong --demo"}, keyboard="ps2"),
        paced_rows(folder, {"paused": "pong --play"}, keys=PAUSE),
        paced_rows(folder, {"pong with sound": "pong --demo"}, qemu=SOUND),
        paced_rows(folder, {f"{game} at 4K": f"{game} --demo" for game in ("maze", "racer")},
                   SIZES[2])))


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.0f}"


def seconds_until(vm: Vm, key: str, *lines: str) -> list[float]:
    pressed = vm.key_down(key)
    took = [vm.wait_trace(line).time - pressed for line in lines]
    vm.key_up(key)
    time.sleep(0.3)
    return took


def screen_change(vm: Vm, key: str, screen: str) -> str:
    """Milliseconds until it can be read, and until its backdrop is there too."""
    took = seconds_until(vm, key, f"front {screen}", f"screen {screen}")
    return "; ".join(map(milliseconds, took))


def response_row(folder: Path, size: tuple[int, int], slot: bytes = b"") -> list[str]:
    saves = dict.fromkeys(SLOTS if slot else (), slot)
    with Vm(folder, Pc(shell=True, size=size, files=saves)) as vm:
        vm.shell_start("firmcade --trace")
        times = [figures_in(vm.wait_trace("started .*").text)["us"] / 1e6]
        time.sleep(1)
        changes = [screen_change(vm, "ret", f"{name} pong") for name in ("title", "play")]
        changes.append(screen_change(vm, "q", "pause"))
        plugged = time.monotonic()
        vm.device_add("usb-kbd", "second", bus="usb.0")
        times.append(vm.wait_trace("device USB keyboard .*: direct").time - plugged)
        times += seconds_until(vm, "m", "save done")
        vm.tap("q", seconds=0.02)
        released = time.monotonic() - 0.02
        vm.wait_prompt()
        times.append(time.monotonic() - released)
        vm.shell_start("firmcade --trace")
        vm.wait_trace("screen menu")
        time.sleep(1)
        seconds_until(vm, "up", "pad 1 up")
        seconds_until(vm, "right", "pad 1 right")
        changes.append(screen_change(vm, "ret", "trophies"))
    return [f"{size[0]}x{size[1]}{', the largest save' if slot else ''}",
            *changes, *map(milliseconds, times)]


def response_table(folder: Path) -> None:
    print("Milliseconds on VGA; a screen has those of its front, and then of all of it:\n")
    print_table(["Display", "Menu to title", "Title to play", "Pause", "Trophies", "Entry to menu",
                 "New keyboard ready", "Mute to saved", "Quit to the Shell"],
                [*(response_row(folder, size) for size in SIZES),
                 response_row(folder, SIZES[1], largest_slot(BUILD / "host/tour", folder))])
    print(f"firmcade.efi is {(BUILD / 'firmcade.efi').stat().st_size // 1024} KiB.")


if __name__ == "__main__":
    TABLES = {"modes": mode_table, "party": party_table, "bosses": boss_table,
              "frames": frame_tables, "pace": pace_table, "response": response_table}
    with tempfile.TemporaryDirectory() as scratch:
        for table in sys.argv[1:] or (["modes"] if CHOSEN_GAMES else TABLES):
            TABLES[table](Path(scratch))
