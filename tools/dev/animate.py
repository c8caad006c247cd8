"""`make animation`: has the bots play through the whole app, and joins the frames in a GIF."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

SIZE = "640x360"
STEPS_PER_PICTURE = 3  # 50 ms, which a GIF can time exactly.
# The program's options, the steps to skip, and the pictures to take.
SCENES = [("", 60, 20), ("asteroids", 20, 20), ("asteroids --demo", 1150, 16),
          ("racer --demo", 1500, 16), ("snake --demo", 900, 16), ("invaders --demo", 900, 16)]


def record(tour: str, folder: Path, options: str, skipped: int, count: int) -> list[Image.Image]:
    paths = [folder / f"{number}.png" for number in range(count)]
    steps = [step for path in paths for step in (f"wait={STEPS_PER_PICTURE - 1}", f"png={path}")]
    subprocess.run([tour, SIZE, f"{options} --seed 2", f"wait={skipped}", *steps], check=True)
    pictures = [Image.open(path).convert("RGB") for path in paths]
    # One palette for a whole scene keeps still pixels equal, and so the file small.
    width, height = pictures[0].size
    samples = Image.new("RGB", (width, 3 * height))
    for row, picture in enumerate([pictures[0], pictures[count // 2], pictures[-1]]):
        samples.paste(picture, (0, row * height))
    palette = samples.quantize(255, kmeans=1)
    return [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]


def main(tour: str, target: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        first, *rest = [picture for scene in SCENES
                        for picture in record(tour, Path(folder), *scene)]
    first.save(target, save_all=True, append_images=rest, loop=0,
               duration=STEPS_PER_PICTURE * 1000 // 60)


if __name__ == "__main__":
    main(*sys.argv[1:])
