"""Converts a Hershey .jhf font into the C tables that src/engine/draw/font.c includes."""

import math
import sys
from pathlib import Path

Point = tuple[float, float]
Stroke = list[Point]
Glyph = tuple[int, list[Stroke]]

FIRST_CODE = 0o21
BASELINE = 9
SPACE = 12  # The font's own 16 lets the words of a line drift apart.
FRACTION = 16  # As FONT_FRACTION in font.h.
SHARPEST_CURVE = math.radians(66)
LONGEST_CURVE_PIECE = 5.2
LONGEST_CUT = 1.5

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


def towards(corner: Point, other: Point) -> Point:
    share = min(0.27, LONGEST_CUT / math.dist(corner, other))
    return corner[0] + (other[0] - corner[0]) * share, corner[1] + (other[1] - corner[1]) * share


def is_curve(before: Point, corner: Point, after: Point) -> bool:
    turn = (math.atan2(after[1] - corner[1], after[0] - corner[0])
            - math.atan2(corner[1] - before[1], corner[0] - before[0]))
    return (math.cos(turn) > math.cos(SHARPEST_CURVE)
            and min(math.dist(before, corner), math.dist(corner, after)) <= LONGEST_CURVE_PIECE)


def smooth(stroke: Stroke) -> Stroke:
    """Cuts the corners that stand for curves, which show in large text."""
    closed = len(stroke) > 2 and stroke[0] == stroke[-1]
    points = [stroke[-2], *stroke] if closed else stroke
    middle: Stroke = []
    for before, corner, after in zip(points, points[1:], points[2:]):
        curved = is_curve(before, corner, after)
        middle += [towards(corner, before), towards(corner, after)] if curved else [corner]
    return [*middle, middle[0]] if closed else [*stroke[:1], *middle, *stroke[-1:]]


def main(path: str) -> None:
    unused: list[Glyph] = [(0, [])] * (ord(" ") - FIRST_CODE - len(SYMBOLS))
    letters = [read_glyph(line) for line in Path(path).read_text("ascii").splitlines()[:95]]
    letters[0] = (SPACE, [])
    plain = SYMBOLS + unused + letters
    smoothed = [(advance, [smooth(smooth(line)) for line in strokes]) for advance, strokes in plain]
    points: list[str] = []
    glyphs: list[str] = []
    for advance, strokes in plain + smoothed:
        first = len(points)
        for stroke in strokes:
            points += [f"{{{round(x * FRACTION)}, {round(y * FRACTION)}, {int(at > 0)}}}"
                       for at, (x, y) in enumerate(stroke)]
        glyphs.append(f"{{{first}, {len(points) - first}, {advance}}}")
    print("/* Made from the Hershey Fonts, created by Dr. A. V. Hershey at the U.S. National Bureau"
          "\n * of Standards, in the format of James Hurt of Cognition, Inc. */")
    print(f"enum {{ FIRST_CODE = {FIRST_CODE}, CODES = {len(plain)} }};")
    print(f"static const FontPoint POINTS[] = {{{', '.join(points)}}};")
    print(f"static const Glyph GLYPHS[2 * CODES] = {{{', '.join(glyphs)}}};")


if __name__ == "__main__":
    main(sys.argv[1])
