"""Converts the typefaces into the C tables that src/engine/draw/font.c includes."""

import math

from outlines import Affine, Node, Path, bounds_of, in_c, nodes_of, read_path, transformed
from strokes import Pen, stroked
from typefaces import FACES, Typeface, typeface

# As in font.h.
CAPITAL = 2048
KERNING_UNIT = 8
LONGEST_GLYPH_NODES = 256

# Our own signs, under scene.h's GLYPH_ codes: an advance and a stroke, where capitals are 21 high.
SIGNS = {
    "\021": (26, "M22-10H4M11-17 4-10 11-3"),
    "\022": (26, "M4-10H22M15-17 22-10 15-3"),
    "\023": (22, "M11-1V-20M4-13 11-20 18-13"),
    "\024": (22, "M11-20V-1M4-8 11-1 18-8"),
    "\025": (24, "M3-9 9-2 21-19"),
}
SIGN_CAPITAL = 21
SIGN_RADII = 1.3, 1.9, 2.3
STAND_INS = {"\026": "×", "\027": "·", "\030": "°", "\xa0": " ", "\xad": "-"}
LATIN = [*SIGNS, *(chr(code) for code in (*range(32, 127), *range(161, 256)) if code != 0xad)]
LATER = "–—‘’“”…€"
LETTERS = [*LATIN, *LATER]
FIGURES = "0123456789"


def glyph_of(face: Typeface, letter: str, scale: float, sign_radius: float) -> tuple[float, Path]:
    if letter in SIGNS:
        width, data = SIGNS[letter]
        size = CAPITAL / SIGN_CAPITAL
        outline = stroked(read_path(data, 1), Pen(sign_radius, 0.02))
        return width * size, transformed(outline, Affine(size, size * 1j))
    own = advance = face.advance(letter)
    if letter in FIGURES:
        advance = max(map(face.advance, FIGURES))
    centred = Affine(scale, scale * 1j, (advance - own) / 2 * scale)
    return advance * scale, transformed(face.outline(letter), centred)


def kerning_of(face: Typeface, first: str, second: str, scale: float) -> int:
    """Figures have none, so that a number holds still as it counts."""
    if any(letter in SIGNS or letter in FIGURES for letter in (first, second)):
        return 0
    return max(-128, min(round(face.kerning(first, second) * scale / KERNING_UNIT), 127))


def write_face(number: int, face: Typeface) -> str:
    scale = CAPITAL / -bounds_of(face.outline("H"))[1]
    rows = [tuple(kerning_of(face, first, second, scale) for second in LETTERS)
            for first in LETTERS]
    distinct_rows = sorted(set(rows))
    columns = list(zip(*distinct_rows))
    distinct_columns = sorted(set(columns))
    nodes: list[Node] = []
    glyphs = []
    for letter, row, column in zip(LETTERS, rows, columns):
        advance, outline = glyph_of(face, letter, scale, SIGN_RADII[number])
        own = nodes_of(outline)
        if len(own) > LONGEST_GLYPH_NODES:
            raise SystemExit(f"{FACES[number]}: {letter} has over {LONGEST_GLYPH_NODES} points")
        left, top, right, bottom = bounds_of(outline)
        glyphs.append((len(nodes), len(own), round(advance), distinct_rows.index(row),
                       distinct_columns.index(column),
                       (math.floor(left), round(top), math.ceil(right), round(bottom))))
        nodes += own
    kerning = [value for row in zip(*distinct_columns) for value in row]
    print(f"static const Glyph GLYPHS_{number}[] = {in_c(glyphs)};")
    print(f"static const OutlineNode NODES_{number}[] = {in_c(nodes)};")
    print(f"static const int8_t KERNING_{number}[] = {in_c(kerning)};")
    return in_c((f"GLYPHS_{number}", f"NODES_{number}", f"KERNING_{number}", len(distinct_columns),
                 round(-bounds_of(face.outline("x"))[1] * scale)))


def main() -> None:
    letters = (STAND_INS.get(chr(code), chr(code)) for code in range(256))
    numbers = [LETTERS.index(letter if letter in LATIN else "?") for letter in letters]
    print(f"enum {{ FIRST_LATER_GLYPH = {len(LATIN)} }};")
    print(f"static const uint8_t LATIN_GLYPHS[] = {in_c(numbers)};")
    print(f"static const uint16_t LATER_CODES[] = {in_c([ord(letter) for letter in LATER])};")
    faces = [write_face(number, typeface(name)) for number, name in enumerate(FACES)]
    print(f"static const Typeface FACES[FACE_COUNT] = {in_c(faces)};")


if __name__ == "__main__":
    main()
