"""make_theme.py SCORE prints a score as a C MusicTheme.
make_theme.py --list SCORE... prints the list of all those themes."""

import re
import sys
from pathlib import Path

from score import Score, ScoreError, read_score

INCLUDE = '#include "engine/sound/theme.h"'


def name_of(path: Path) -> str:
    return f"{path.parent.name}-{path.stem}"


def symbol_of(path: Path) -> str:
    return re.sub(r"\W", "_", name_of(path), flags=re.ASCII).upper() + "_THEME"


def theme_source(path: Path, score: Score) -> list[str]:
    parts = list(dict.fromkeys(note.part for note in score.notes))
    strokes = [(n.length, parts.index(n.part), n.key, n.velocity) for n in score.notes]
    numbers = {stroke: number for number, stroke in enumerate(dict.fromkeys(strokes))}
    return [
        INCLUDE,
        *(f"extern const Instrument {name};"
          for name in sorted({p.instrument for p in parts}) if not name.startswith("INSTRUMENTS.")),
        "static const ThemePart PARTS[] = {",
        *(f'    {{"{p.name}", &{p.instrument}, {p.level}, {p.pan}, {p.spread}, {p.start}, '
          f"{p.until}}}," for p in parts),
        "};",
        "static const ThemeNote NOTES[] = {",
        *(f"    {{{n.start}, {numbers[stroke]}}}," for n, stroke in zip(score.notes, strokes)),
        "};",
        "static const ThemeStroke STROKES[] = {",
        *(f"    {{{', '.join(map(str, stroke))}}}," for stroke in numbers),
        "};",
        f'const MusicTheme {symbol_of(path)} = {{"{name_of(path)}", '
        f"{score.quarters_per_minute}, {score.rush}, {score.bar}, {score.echo}, "
        f"{score.loop_start}, {score.length}, {round(65536 * 10 ** (score.decibels / 20))}, "
        f"{len(parts)}, {len(score.notes)}, PARTS, NOTES, STROKES}};"]


def list_source(paths: list[Path]) -> list[str]:
    return [INCLUDE, *(f"extern const MusicTheme {symbol_of(path)};" for path in paths),
            "const MusicTheme *const ALL_THEMES[] = {",
            *(f"    &{symbol_of(path)}," for path in paths), "    NULL};"]


def main(words: list[str]) -> None:
    if words[:1] == ["--list"]:
        print(*list_source([Path(word) for word in words[1:]]), sep="\n")
    elif len(words) != 1:
        sys.exit(__doc__)
    else:
        try:
            print(*theme_source(Path(words[0]), read_score(Path(words[0]))), sep="\n")
        except ScoreError as error:
            sys.exit(f"{words[0]}:{error}")


if __name__ == "__main__":
    main(sys.argv[1:])
