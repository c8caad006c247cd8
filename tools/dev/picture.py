"""Draws an SVG file through the converter and the renderer, as `make picture` does."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHAPES_OF_SCREEN = (960, 540), (720, 540), (1260, 540), (338, 540)
LEAST_PIXELS, MOST_PIXELS = 200, 8192


def size(text: str) -> tuple[int, int]:
    width, height = map(int, text.split("x"))
    if min(width, height) < LEAST_PIXELS or max(width, height) > MOST_PIXELS:
        raise argparse.ArgumentTypeError(f"each side takes {LEAST_PIXELS} to {MOST_PIXELS} pixels")
    return width, height


def run(*command: object) -> None:
    if status := subprocess.call([str(word) for word in command]):
        sys.exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=size, default=(1920, 1080), metavar="WxH")
    parser.add_argument("--cover", action="store_true", help="fill the screen, as a backdrop does")
    parser.add_argument("--screens", action="store_true",
                        help="cover 16:9, 4:3, 21:9 and portrait screens, on one sheet")
    parser.add_argument("--part", default="", help="draw only the top-level group with this id")
    parser.add_argument("--background", default="080a14", metavar="RRGGBB")
    parser.add_argument("svg", type=Path)
    parser.add_argument("png", type=Path)
    options = parser.parse_args()
    name = "_".join(filter(None, ("shown", options.svg.stem, options.part)))
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(folder, "art.c"), Path(folder, "art.so")
        run(sys.executable, ROOT / "tools/build/make_art.py", "shown", source, options.svg)
        run(*os.environ.get("CC", "gcc").split(), "-shared", "-fPIC", f"-I{ROOT}/src", source,
            "-o", library)

        def draw(pixels: tuple[int, int], cover: bool, png: Path) -> None:
            run(ROOT / "build/host/show_picture", library,
                re.sub(r"\W", "_", name, flags=re.A).lower(), *pixels, "cover" if cover else "fit",
                options.background, png)

        if not options.screens:
            draw(options.size, options.cover, options.png)
            return
        from PIL import Image
        sheet = Image.new("RGB", (1690, 1090), "gray")
        for pixels, corner in zip(SHAPES_OF_SCREEN, [(0, 0), (970, 0), (0, 550), (1270, 550)]):
            draw(pixels, True, options.png)
            sheet.paste(Image.open(options.png), corner)
        sheet.save(options.png)


if __name__ == "__main__":
    main()
