"""Reads the outlines and the kerning of the project's typefaces."""

import functools
import os
import pathlib
import sys
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from outlines import Contour, Path

# In the order of FaceName in src/engine/draw/font.h.
REGULAR, BOLD, HEAVY = FACES = "Play-Regular", "Play-Bold", "LeagueSpartan-Black"
PAIR_LOOKUP, EXTENSION_LOOKUP = 2, 9
TOLERANCE_EMS = 1 / 1200

Pair = tuple[float, float]


class PathPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any, em: int) -> None:
        super().__init__(glyphs)
        self.em = em
        self.path: Path = []

    def point(self, pair: Pair) -> complex:
        return complex(pair[0], -pair[1]) / self.em

    def _moveTo(self, to: Pair) -> None:
        self.path.append(Contour(self.point(to)))

    def _lineTo(self, to: Pair) -> None:
        self.path[-1].add(self.point(to))

    def _qCurveToOne(self, *pairs: Pair) -> None:
        self.path[-1].add(*map(self.point, pairs))

    def _curveToOne(self, *pairs: Pair) -> None:
        self.path[-1].add_cubic(map(self.point, pairs), TOLERANCE_EMS)

    def _closePath(self) -> None:
        self.path[-1].close()


def pair_kerning(table: Any, first: str, second: str) -> int | None:
    """Returns None if a GPOS subtable does not know the pair."""
    if first not in table.Coverage.glyphs:
        return None
    if table.Format == 1:
        records = table.PairSet[table.Coverage.glyphs.index(first)].PairValueRecord
        record = next((record for record in records if record.SecondGlyph == second), None)
    else:
        row = table.Class1Record[table.ClassDef1.classDefs.get(first, 0)]
        record = row.Class2Record[table.ClassDef2.classDefs.get(second, 0)]
    return int(getattr(record.Value1, "XAdvance", 0)) if record else None


class Typeface:
    """Lengths are in ems, and y runs down from the baseline."""

    def __init__(self, file: pathlib.Path) -> None:
        self.font = TTFont(file)
        self.em: int = self.font["head"].unitsPerEm
        self.names: dict[int, str] = self.font.getBestCmap()
        self.glyphs = self.font.getGlyphSet()
        self.lookups: list[list[Any]] = []
        if "GPOS" in self.font:
            table = self.font["GPOS"].table
            for index in {index for record in table.FeatureList.FeatureRecord
                          if record.FeatureTag == "kern"
                          for index in record.Feature.LookupListIndex}:
                parts = [part.ExtSubTable if part.LookupType == EXTENSION_LOOKUP else part
                         for part in table.LookupList.Lookup[index].SubTable]
                self.lookups.append([part for part in parts if part.LookupType == PAIR_LOOKUP])

    def has(self, letter: str) -> bool:
        return ord(letter) in self.names

    def outline(self, letter: str) -> Path:
        pen = PathPen(self.glyphs, self.em)
        self.glyphs[self.names[ord(letter)]].draw(pen)
        return pen.path

    def advance(self, letter: str) -> float:
        return float(self.glyphs[self.names[ord(letter)]].width / self.em)

    def kerning(self, first: str, second: str) -> float:
        pair = self.names[ord(first)], self.names[ord(second)]
        found = ((pair_kerning(table, *pair) for table in lookup) for lookup in self.lookups)
        return sum(next((v for v in values if v is not None), 0) for values in found) / self.em


@functools.cache
def typeface(name: str) -> Typeface:
    folders = os.environ.get("FONT_DIRS", "/usr/share/fonts").split()
    for suffix in "otf", "ttf":
        for folder in folders:
            for file in sorted(pathlib.Path(folder).rglob(f"{name}.{suffix}")):
                return Typeface(file)
    sys.exit(f"The typeface {name} (.otf or .ttf) is not under {' or '.join(folders)}. Install "
             "Play and League Spartan, or name their folders with make FONT_DIRS=...")
