"""The outlines of SVG's basic shapes and of its text."""

import math
import re
from collections.abc import Iterator

from outlines import Affine, Contour, Path, read_path, transformed
from svg_document import Element, Style, length, numbers
from typefaces import BOLD, HEAVY, REGULAR, Typeface, typeface

SHAPES = "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"


def round_rect(corner: complex, size: complex, radii: complex, tolerance: float) -> Path:
    if size.real <= 0 or size.imag <= 0:
        return []
    rx, ry = min(radii.real, size.real / 2), min(radii.imag, size.imag / 2)
    rx, ry = (rx, ry) if rx > 0 and ry > 0 else (0, 0)
    contour = Contour(corner + rx)
    left, top, right, bottom = rx, ry, size.real - rx, size.imag - ry
    for quarter, (x, y) in enumerate([(right, top), (right, bottom), (left, bottom), (left, top)]):
        ellipse = Affine(rx, ry * 1j, corner + complex(x, y))
        contour.add(ellipse(1j ** (quarter - 1)))
        contour.add_arc(ellipse, (quarter - 1) * math.pi / 2, math.pi / 2, tolerance)
    contour.close()
    return [contour]


def point_of(element: Element, x: str, y: str, page: complex) -> complex:
    return complex(length(element.get(x, "0"), page.real), length(element.get(y, "0"), page.imag))


def shape_path(element: Element, page: complex, tolerance: float) -> Path:
    if element.tag == "path":
        if stray := re.search(r"[^\s\d,.+\-eEMmZzLlHhVvCcSsQqTtAa]", element.get("d")):
            raise ValueError(f"its path has a stray '{stray[0]}'")
        try:
            return read_path(element.get("d"), tolerance)
        except (TypeError, IndexError, AttributeError, ValueError) as error:
            raise ValueError("its path must start with M, and give each command its numbers") \
                from error
    radii = point_of(element, "rx" if element.get("rx") else "ry",
                     "ry" if element.get("ry") else "rx", page)
    if element.tag == "rect":
        return round_rect(point_of(element, "x", "y", page),
                          point_of(element, "width", "height", page), radii, tolerance)
    if element.tag == "circle":
        radii = length(element.get("r", "0"), abs(page) / math.sqrt(2)) * (1 + 1j)
    if element.tag in ("circle", "ellipse"):
        centre = point_of(element, "cx", "cy", page)
        if radii.real <= 0 or radii.imag <= 0:
            return []
        contour = Contour(centre + radii.real, closed=True)
        contour.add_arc(Affine(radii.real, radii.imag * 1j, centre), 0, 2 * math.pi, tolerance)
        return [contour]
    values = numbers(element.get("points"))
    points = [complex(x, y) for x, y in zip(values[::2], values[1::2])]
    if element.tag == "line":
        points = [point_of(element, "x1", "y1", page), point_of(element, "x2", "y2", page)]
    if not points:
        return []
    contour = Contour(points[0])
    for point in points[1:]:
        contour.add(point)
    if element.tag == "polygon":
        contour.close()
    return [contour]


def face_of(style: Style) -> Typeface:
    family, weight = style["font-family"].split(",")[0].strip("'\" "), style["font-weight"]
    if style["font-style"] != "normal":
        raise ValueError("there is no italic face; slant the text with skewX")
    if family == "Play":
        return typeface(BOLD if weight in ("bold", "600", "700", "800", "900") else REGULAR)
    if family == "League Spartan" and weight == "900":
        return typeface(HEAVY)
    raise ValueError('its font-family must be "Play", or "League Spartan" at font-weight 900')


def text_runs(element: Element, style: Style) -> Iterator[tuple[Element, Style]]:
    """Yields each element as it starts, and each run of characters."""
    yield element, style
    for child in element.children:
        if child.tag in ("", "tspan"):
            yield from text_runs(child, child.style(style))
        elif child.tag not in ("title", "desc", "metadata"):
            raise child.refusal("only <tspan> is supported inside <text>")


def text_paths(text: Element, text_style: Style, page: complex) -> list[tuple[Style, Path]]:
    done: list[tuple[Style, Path]] = []
    line: list[tuple[Style, Path]] = []
    pen = start = end = 0j
    last = " "

    def end_line() -> None:
        for style, path in line:
            shift = {"middle": 0.5, "end": 1}.get(line[0][0]["text-anchor"], 0)
            done.append((style, transformed(path, Affine(origin=(start - end).real * shift))))
        line.clear()

    for run, style in text_runs(text, text_style):
        size = length(style["font-size"])
        if run.get("rotate") or run.get("textLength") or run.get("dominant-baseline"):
            raise run.refusal("rotate, textLength and dominant-baseline are not supported")
        if run.get("x") or run.get("y"):
            end_line()
            start = pen = complex(length(run.get("x", str(pen.real)), page.real),
                                  length(run.get("y", str(pen.imag)), page.imag))
            last = " "
        pen += complex(length(run.get("dx", "0"), em=size), length(run.get("dy", "0"), em=size))
        path: Path = []
        for letter in re.sub(r"\s", " ", run.text):
            if letter == last == " ":
                continue
            face = face_of(style)
            if not face.has(letter):
                raise ValueError(f"the typeface has no '{letter}'")
            pen += face.kerning(last, letter) * size if last != " " and face.has(last) else 0
            path += transformed(face.outline(letter), Affine(size, size * 1j, pen))
            pen += face.advance(letter) * size
            end, last = pen if letter != " " else end, letter
            pen += length(style["letter-spacing"].replace("normal", "0"), em=size)
        line += [(style, path)] if path else []
    end_line()
    return done
