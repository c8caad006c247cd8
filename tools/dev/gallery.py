"""Writes contact sheets of every game, mode and screen, at 1920x1080 and 640x480."""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parents[2]
SIZES = ("1920x1080", "640x480")
SHEET_WIDTH = 1920
LABEL_HEIGHT = 16
TILES_A_SHEET = 6

Tile = tuple[str, Image.Image]


def write_sheet(path: Path, tiles: list[Tile]) -> None:
    """A picture alone keeps its size. Several that are as wide as the sheet are halved."""
    if len(tiles) > 1:
        tiles = [(label, picture.reduce(2) if picture.width == SHEET_WIDTH else picture)
                 for label, picture in tiles]
    width, height = tiles[0][1].width, tiles[0][1].height + LABEL_HEIGHT
    columns = min(SHEET_WIDTH // width, len(tiles))
    sheet = Image.new("RGB", (columns * width, -(-len(tiles) // columns) * height), "#303030")
    for index, (label, picture) in enumerate(tiles):
        left, top = index % columns * width, index // columns * height
        ImageDraw.Draw(sheet).text((left + 4, top + 2), label, fill="white")
        sheet.paste(picture, (left, top + LABEL_HEIGHT))
    sheet.save(path, compress_level=1)


def picture_game(build: Path, game: str, minutes: int) -> None:
    sheets: dict[str, list[Tile]] = defaultdict(list)
    command = [str(build / "host/moments"), game, str(minutes)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as moments:
        assert moments.stdout
        while line := moments.stdout.readline():
            sheet, label, width, height = line.decode().rstrip().split("\t")
            pixels = moments.stdout.read(4 * int(width) * int(height))
            picture = Image.frombytes("RGB", (int(width), int(height)), pixels, "raw", "BGRX")
            sheets[f"{game}-{sheet}-{width}x{height}.png"].append((label, picture))
    if moments.returncode:
        raise subprocess.CalledProcessError(moments.returncode, command)
    for name, tiles in sheets.items():
        write_sheet(build / "gallery" / name, tiles)


def tours(games: list[str], only_games: bool) -> list[list[str]]:
    lines = (ROOT / "tools/dev/screens.txt").read_text().splitlines()
    general = [] if only_games else [line for line in lines if "GAME" not in line]
    each = [line.replace("GAME", game) for line in lines if "GAME" in line for game in games]
    return [words for line in general + each if (words := shlex.split(line, comments=True))]


def picture_screens(build: Path, size: str, scripts: list[list[str]], stem: str) -> None:
    tiles: list[Tile] = []
    with tempfile.TemporaryDirectory() as folder:
        for script in scripts:
            subprocess.run([str(build / "host/tour"), size, *script], cwd=folder, check=True,
                           stdout=subprocess.DEVNULL)
            for name in (step.removeprefix("png=") for step in script if step.startswith("png=")):
                tiles.append((name, Image.open(Path(folder, name)).convert("RGB")))
    for page, first in enumerate(range(0, len(tiles), TILES_A_SHEET), 1):
        write_sheet(build / f"gallery/{stem}-{page}-{size}.png", tiles[first:first + TILES_A_SHEET])


def main() -> None:
    listed = re.findall(r"^GAME\((\w+)\)", (ROOT / "src/games/list.def").read_text(), re.M)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=lambda name: Path(name).resolve())
    parser.add_argument("--minutes", type=int, default=10, help="the longest run")
    parser.add_argument("--games", nargs="*", choices=[*listed, "screens"], default=[])
    options = parser.parse_args()
    games = [game for game in options.games or listed if game != "screens"]
    only_games = bool(options.games) and "screens" not in options.games
    (options.build / "gallery").mkdir(exist_ok=True)
    with ThreadPoolExecutor(2) as pool:
        jobs = [pool.submit(picture_screens, options.build, size, tours(games, only_games),
                            "screens-of-games" if only_games else "screens") for size in SIZES]
        jobs += [pool.submit(picture_game, options.build, game, options.minutes) for game in games]
    try:
        for job in jobs:
            job.result()
    except subprocess.CalledProcessError as failure:
        sys.exit(f"gallery: this failed: {shlex.join(failure.cmd)}")
    print(f"The sheets are in {options.build / 'gallery'}")


if __name__ == "__main__":
    main()
