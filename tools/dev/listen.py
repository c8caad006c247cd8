"""Writes themes and effects as NAME.wav, and as NAME.png: a piano roll, a spectrogram and the
waveform on one time scale."""

import argparse
import subprocess
import sys
import tempfile
import wave
from pathlib import Path

import numpy
from numpy.typing import NDArray
from PIL import Image, ImageDraw

RATE = 48000
WIDTH, MARGIN, TOP, ROLL, SPECTRUM, WAVEFORM = 1800, 44, 40, 440, 380, 100
LOW_KEY, HIGH_KEY, LOW_HZ, HIGH_HZ = 24, 112, 30, 20000
COLORS = ["#ffd24a", "#5ad1ff", "#ff6b8b", "#7dff9a", "#c79bff", "#ff9d4a", "#4a7bff", "#e8e8e8",
          "#2fbfa0", "#b0803c", "#ff4ae0", "#9aa83a"]
HEAT = [(0, 0, 8), (40, 12, 90), (150, 35, 110), (240, 110, 40), (255, 250, 190)]
Samples = NDArray[numpy.int16]


def draw_roll(draw: ImageDraw.ImageDraw, facts: list[list[str]], scale: float) -> None:
    row = ROLL / (HIGH_KEY - LOW_KEY)
    for key in range(LOW_KEY, HIGH_KEY, 12):
        y = TOP + (HIGH_KEY - key + 1) * row
        draw.line((MARGIN, y, MARGIN + WIDTH, y), "#303040")
        draw.text((8, y - 10), f"C{key // 12 - 1}")
    for bar in (float(fact[1]) * scale for fact in facts if fact[0] == "bar"):
        for index in range(int(WIDTH / bar) + 1):
            x = MARGIN + index * bar
            draw.line((x, TOP, x, TOP + ROLL), "#303040")
            draw.text((x + 3, TOP), str(index + 1), "#808090")
    notes = [fact[1:] for fact in facts if fact[0] == "note"]
    colors = {name: COLORS[index % len(COLORS)]
              for index, name in enumerate(dict.fromkeys(note[0] for note in notes))}
    for index, (name, color) in enumerate(colors.items()):
        draw.text((MARGIN + 90 * index, 22), name, color)
    for name, start, end, pitch in notes:
        x, y = MARGIN + float(start) * scale, TOP + (HIGH_KEY - int(pitch)) * row
        draw.rectangle((x, y, max(x, MARGIN + float(end) * scale - 2), y + row - 2), colors[name])


def spectrogram(samples: Samples) -> Image.Image:
    """From 90 dB below full scale, which is black, to 10 dB below."""
    size = 4096 if len(samples) > 10 * RATE else 1024
    padded = numpy.pad(samples.mean(axis=1) / 32768, size // 2)
    starts = numpy.linspace(0, len(samples) - 1, WIDTH).astype(int)
    windows = padded[starts[:, None] + numpy.arange(size)] * numpy.hanning(size)
    bins = (numpy.geomspace(HIGH_HZ, LOW_HZ, SPECTRUM) * size / RATE).round().astype(int)
    decibels = 20 * numpy.log10(abs(numpy.fft.rfft(windows))[:, bins].T * 4 / size + 1e-9)
    stops = numpy.linspace(-90, -10, len(HEAT))
    planes = [numpy.interp(decibels, stops, plane) for plane in zip(*HEAT)]
    return Image.fromarray(numpy.dstack(planes).astype(numpy.uint8))


def sheet(title: str, facts: list[list[str]], samples: Samples) -> Image.Image:
    image = Image.new("RGB", (MARGIN + WIDTH, TOP + ROLL + SPECTRUM + WAVEFORM), "#101018")
    draw = ImageDraw.Draw(image)
    draw.text((MARGIN, 6), title)
    draw_roll(draw, facts, WIDTH * RATE / len(samples))
    image.paste(spectrogram(samples), (MARGIN, TOP + ROLL))
    for hz in 100, 300, 1000, 3000, 10000:
        down = numpy.log(HIGH_HZ / hz) / numpy.log(HIGH_HZ / LOW_HZ)
        draw.text((4, TOP + ROLL + SPECTRUM * down - 5), str(hz))
    middle = image.height - WAVEFORM // 2
    for x, column in enumerate(numpy.array_split(samples / 65536 * WAVEFORM, WIDTH), MARGIN):
        draw.line((x, middle - column.max(initial=0), x, middle - column.min(initial=0)), COLORS[1])
    return image


def write(player: Path, name: str, intensity: int, folder: Path) -> None:
    with tempfile.NamedTemporaryFile() as raw:
        played = subprocess.run([player, name, str(intensity), raw.name], text=True,
                                stdout=subprocess.PIPE)
        if played.returncode:
            sys.exit(played.returncode)
        data = Path(raw.name).read_bytes()
    facts = [line.split() for line in played.stdout.splitlines()]
    samples = numpy.frombuffer(data, numpy.int16).reshape(-1, 2)
    with wave.open(str(folder / f"{name}.wav"), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(data)
    title = f"{name}: {len(samples) / RATE:.2f} s, {' '.join(facts[-1][1:])}"
    sheet(title, facts, samples).save(folder / f"{name}.png")
    print(title)
    if parts := [f"{fact[1]} {fact[2]}" for fact in facts if fact[0] == "part"]:
        print("  each voice alone, in LUFS:", ", ".join(parts))
    if clashes := [" ".join(fact[1:]) for fact in facts if fact[0] == "clash"]:
        print("  held a semitone apart:", ", ".join(clashes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--intensity", type=int, default=100, help="from 0 to 100")
    parser.add_argument("player", type=Path, help="build/host/sounds")
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.names or [""]:
        write(options.player, name, options.intensity, options.folder)
    print(f"The files are in {options.folder}/.")


if __name__ == "__main__":
    main()
