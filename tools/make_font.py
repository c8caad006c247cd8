"""Converts a Hershey .jhf font into the C tables that src/engine/font.c includes."""

import sys
from pathlib import Path

Stroke = list[tuple[int, int]]
Glyph = tuple[int, list[Stroke]]

FIRST_CODE = 0o21
BASELINE = 9

# Our own symbols, in the order of scene.h's GLYPH_ codes: an advance and strokes. Capitals run
# from y = -21 to the baseline at 0.
SYMBOLS: list[Glyph] = [
    (26, [[(22, -10), (4, -10)], [(11, -17), (4, -10), (11, -3)]]),
    (26, [[(4, -10), (22, -10)], [(15, -17), (22, -10), (15, -3)]]),
    (22, [[(11, -1), (11, -20)], [(4, -13), (11, -20), (18, -13)]]),
    (22, [[(11, -20), (11, -1)], [(4, -8), (11, -1), (18, -8)]]),
    (24, [[(3, -9), (9, -2), (21, -19)]]),
    (19, [[(4, -14), (15, -3)], [(4, -3), (15, -14)]]),
    (12, [[(6, -11), (5, -10), (6, -9), (7, -10), (6, -11)]]),
    (14, [[(6, -21), (4, -19), (4, -17), (6, -15), (8, -15), (10, -17), (10, -19), (8, -21),
           (6, -21)]]),
]


def read_glyph(line: str) -> Glyph:
    pairs = [line[at:at + 2] for at in range(8, len(line), 2)]
    left, right = (ord(letter) - ord("R") for letter in pairs[0])
    strokes: list[Stroke] = [[]]
    for pair in pairs[1:]:
        if pair == " R":
            strokes.append([])
        else:
            strokes[-1].append((ord(pair[0]) - ord("R") - left, ord(pair[1]) - ord("R") - BASELINE))
    return right - left, strokes


def main(path: str) -> None:
    unused: list[Glyph] = [(0, [])] * (ord(" ") - FIRST_CODE - len(SYMBOLS))
    letters = [read_glyph(line) for line in Path(path).read_text("ascii").splitlines()[:95]]
    points: list[str] = []
    glyphs: list[str] = []
    for advance, strokes in SYMBOLS + unused + letters:
        first = len(points)
        for stroke in strokes:
            points += [f"{{{x}, {y}, {int(at > 0)}}}" for at, (x, y) in enumerate(stroke)]
        glyphs.append(f"{{{first}, {len(points) - first}, {advance}}}")
    print("/* Made from the Hershey Fonts, created by Dr. A. V. Hershey at the U.S. National Bureau"
          "\n * of Standards, in the format of James Hurt of Cognition, Inc. */")
    print(f"enum {{ FIRST_CODE = {FIRST_CODE} }};")
    print(f"static const FontPoint POINTS[] = {{{', '.join(points)}}};")
    print(f"static const Glyph GLYPHS[] = {{{', '.join(glyphs)}}};")


if __name__ == "__main__":
    main(sys.argv[1])
