"""The SVG converter and the renderer against librsvg, and what the converter refuses."""

import subprocess
import sys
from pathlib import Path

import numpy
import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
# Drawn by others, in Inkscape.
ICONS = sorted(Path("/usr/share/icons/Adwaita").rglob("*.svg"))
SAMPLED_ICONS = 12
PAGE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\n{}\n</svg>'
BOX = 'width="50" height="50"'


def draw(svg: Path, png: Path, size: tuple[int, int]) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, ROOT / "tools/dev/picture.py", "--background=8090a0",
                           "--size={}x{}".format(*size), svg, png], text=True, capture_output=True)


def difference(svg: Path, folder: Path, width: int,
               ours: Path | None = None) -> tuple[float, float]:
    """The mean error of a pixel's worst channel, and the share of pixels where it is over 64."""
    subprocess.run(["rsvg-convert", "-w", str(width), "-b", "#8090a0", "-o", folder / "theirs.png",
                    svg], check=True)
    theirs = Image.open(folder / "theirs.png").convert("RGB")
    result = draw(ours or svg, folder / "ours.png", theirs.size)
    assert result.returncode == 0, result.stderr
    errors = abs(numpy.array(Image.open(folder / "ours.png"), int) - numpy.array(theirs)).max(2)
    return errors.mean(), (errors > 64).mean()


def agrees(errors: tuple[float, float]) -> bool:
    return errors[0] < 1.5 and errors[1] < 0.001


@pytest.mark.parametrize("name, width", [("features", 800), ("features", 300), ("dusk", 1920),
                                         ("dusk", 640)])
def test_our_samples_agree_with_librsvg(name: str, width: int, tmp_path: Path) -> None:
    assert agrees(difference(ROOT / f"tests/art/{name}.svg", tmp_path, width))


def test_the_comparison_notices_one_wrong_fill_rule(tmp_path: Path) -> None:
    right, wrong = ROOT / "tests/art/features.svg", tmp_path / "wrong.svg"
    wrong.write_text(right.read_text().replace("evenodd", "nonzero"))
    assert not agrees(difference(right, tmp_path, 800, wrong))


def test_icons_that_others_drew_agree_with_librsvg(tmp_path: Path) -> None:
    plain = [icon for icon in ICONS if "mask" not in icon.read_text()]
    assert len(plain) > SAMPLED_ICONS
    for icon in plain[::len(plain) // SAMPLED_ICONS]:
        assert agrees(difference(icon, tmp_path, 256)), icon


@pytest.mark.parametrize("body, message", [
    ('<image id="photo" href="a.png"/>', '2: <image id="photo">: this element is not supported'),
    (f'<rect {BOX} mask="url(#m)"/>', "2: <rect>: mask is not supported"),
    (f'<rect {BOX} fill="url(#gone)"/>', "2: <rect>: 'url(#gone)' names nothing"),
    (f'<pattern id="p"/>\n<rect {BOX} fill="url(#p)"/>', "3: <rect>: 'url(#p)' is a <pattern>"),
    (f'<rect {BOX} fill="bleu"/>', "2: <rect>: 'bleu' is not a colour"),
    (f'<rect {BOX} transform="turn(4)"/>', "2: <rect>: 'turn(4)' is not a transform"),
    (f'<rect {BOX} transform="matrix(1 2)"/>', "2: <rect>: 'matrix(1 2)' is not a transform"),
    ('<rect width="wide" height="1"/>', "2: <rect>: 'wide' is not a length"),
    ('<path d="M0 0 L5 5 C1 2"/>', "2: <path>: its path must"),
    ('<g id="a"><use href="#a"/></g>', '2: <g id="a">: it uses itself'),
    ('<text font-family="Arial">a</text>', '2: <text>: its font-family must be "Play"'),
    (f'<filter id="f"><feTurbulence/></filter>\n<rect {BOX} filter="url(#f)"/>',
     '2: <filter id="f">: a filter must be'),
    (f'<rect {BOX} data-anchor="north"/>', "2: <rect>: data-anchor takes"),
    ('<rect width="1e6" height="5"/>', "2: <rect>: it reaches over 16 pages"),
    (f'<g opacity=".5"><rect {BOX}/>' * 6 + "</g>" * 6, "2: <g>: clips and faded groups nest"),
    ('<g id="a-b"/><g id="a_b"/>', " the name shown_bad_a_b is taken"),
    ("<g>", " mismatched tag: line 3"),
])
def test_a_refusal_names_the_file_the_line_and_the_element(body: str, message: str,
                                                           tmp_path: Path) -> None:
    svg = tmp_path / "bad.svg"
    svg.write_text(PAGE.format(body))
    result = draw(svg, tmp_path / "bad.png", (200, 200))
    assert result.returncode == 1
    assert result.stderr.startswith(f"{svg}:{message}")
