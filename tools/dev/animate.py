"""`make animation`: the bots play each game, for the README's GIF and its sheet of stills."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops

GIF_GAMES = ("pong", "blocks", "snake", "invaders", "racer", "delve")  # More would be too large.
GIF_SIZE = (512, 288)
GIF_COLOURS = 127
CLEAR = GIF_COLOURS  # The index after the last colour.
STEPS_PER_PICTURE = 3  # 50 ms, which a GIF can time exactly.
PICTURES_PER_SCENE = 30
STILL_SIZE = (1920, 1080)
TILE_SIZE = (448, 252)
TILES_ACROSS = 4
TILE_GAP = 6
# The options of build/host/play, and the step of the still, on which the GIF's scene is centred.
SCENES = [("pong --mode quad --players 4", 3000),
          ("asteroids --players 2", 4200),
          ("breakout", 18000),
          ("blocks --mode versus --players 4 --skill normal", 900),
          ("snake --mode feast --players 4", 7600),
          ("invaders --players 2", 8500),
          ("missiles", 8500),
          ("lander", 22500),
          ("maze", 2300),
          ("racer", 2500),
          ("delve --players 2", 9000)]


def record(host: Path, options: str, size: tuple[int, int], steps: range) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([host / "play", *options.split(), "--seed=2", "--size={}x{}".format(*size),
                        f"--from={steps[0]}", f"--every={steps.step}", f"--frames={steps[-1]}",
                        f"--png={folder}/step"], check=True, stdout=subprocess.DEVNULL)
        return [Image.open(path).convert("RGB") for path in sorted(Path(folder).iterdir())]


def menu(host: Path) -> Image.Image:
    with tempfile.NamedTemporaryFile(suffix=".png") as file:
        subprocess.run([host / "tour", "{}x{}".format(*STILL_SIZE), "--seed 2", "Right", "wait=600",
                        f"png={file.name}"], check=True)
        return Image.open(file.name).convert("RGB")


def in_one_palette(pictures: list[Image.Image]) -> list[Image.Image]:
    """One palette for a whole scene keeps still pixels equal, and so the file small."""
    width, height = pictures[0].size
    samples = Image.new("RGB", (width, 3 * height))
    for row, picture in enumerate([pictures[0], pictures[len(pictures) // 2], pictures[-1]]):
        samples.paste(picture, (0, row * height))
    palette = samples.quantize(GIF_COLOURS, kmeans=1)
    return [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]


def only_changes(pictures: list[Image.Image]) -> list[Image.Image]:
    """Makes clear what the picture before already shows, which packs to almost nothing."""
    changes = [picture.copy() for picture in pictures]
    for before, now, change in zip(pictures, pictures[1:], changes[1:]):
        difference = ImageChops.difference(before.convert("RGB"), now.convert("RGB")).convert("L")
        change.paste(CLEAR, mask=difference.point(lambda level: 0 if level else 255))
    return changes


def write_gif(host: Path, target: Path) -> None:
    reach = PICTURES_PER_SCENE * STEPS_PER_PICTURE // 2
    scenes = [record(host, options, GIF_SIZE, range(step - reach, step + reach, STEPS_PER_PICTURE))
              for options, step in SCENES if options.split()[0] in GIF_GAMES]
    first, *rest = [picture for scene in scenes for picture in only_changes(in_one_palette(scene))]
    first.save(target, save_all=True, append_images=rest, loop=0, transparency=CLEAR, disposal=1,
               optimize=False, duration=STEPS_PER_PICTURE * 1000 // 60)


def write_sheet(host: Path, target: Path) -> None:
    stills = [menu(host), *(record(host, options, STILL_SIZE, range(step, step + 1))[-1]
                            for options, step in SCENES)]
    across, down = TILE_SIZE[0] + TILE_GAP, TILE_SIZE[1] + TILE_GAP
    rows = -(-len(stills) // TILES_ACROSS)
    sheet = Image.new("RGB", (TILES_ACROSS * across - TILE_GAP, rows * down - TILE_GAP))
    for index, still in enumerate(stills):
        row, column = divmod(index, TILES_ACROSS)
        sheet.paste(still.resize(TILE_SIZE, Image.Resampling.LANCZOS),
                    (column * across, row * down))
    sheet.save(target, quality=80, optimize=True)


def main(host: str, gif: str, sheet: str) -> None:
    write_gif(Path(host), Path(gif))
    write_sheet(Path(host), Path(sheet))


if __name__ == "__main__":
    main(*sys.argv[1:])
