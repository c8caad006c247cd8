"""Converts SVG files into pictures for src/engine/draw/picture.h.

Usage: make_art.py PREFIX OUTPUT.c FILE.svg...    It also writes OUTPUT.h.
"""

import hashlib
import math
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from outlines import Affine, Bounds, Node, bounds_of, in_c, nodes_of, transformed, union
from svg_document import Element, Refusal, sides
from svg_drawing import Drawing, Drawn, Fill, Group, read_drawing
from svg_paints import Color, Gradient

# As in artwork.h.
MAX_DEPTH = 4
STOP_END = 1 << 15
EVEN_ODD, GRADED, TAKES_INK, LIGHT, GROUP = 1, 2, 4, 8, 16
FITS = "cover", "keep", "stretch"

LARGEST_NODE = 32000
LARGEST_AXIS = 1 << 20
MOST_OF_ANYTHING = 65535
FARTHEST_PAGES = 16
BLUR_REACH = 2.7
LONGEST_BLUR_CELLS, MOST_BLUR_CELLS, FEW_BLUR_CELLS = 600, 48000, 4000
EDGES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1), "centre": (0, 0)}

NodeBox = tuple[int, int, int, int]


def shared(a: Bounds, b: Bounds) -> Bounds:
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def reach_of(item: Drawn) -> Bounds:
    if isinstance(item, Group):
        inner = union(map(reach_of, item.children))
        return shared(inner, bounds_of(item.path)) if item.path else inner
    left, top, right, bottom = bounds_of(item.path)
    margin = item.blur * (BLUR_REACH + 0.5)
    return left - margin, top - margin, right + margin, bottom + margin


def visible(items: list[Drawn], within: Bounds) -> list[Drawn]:
    kept: list[Drawn] = []
    for item in items:
        if isinstance(item, Group):
            item.children = visible(item.children, within)
        left, top, right, bottom = shared(reach_of(item), within)
        if left < right and top < bottom and item.opacity > 0:
            kept.append(item)
    return kept


def each_item(items: list[Drawn]) -> Iterator[Drawn]:
    for item in items:
        yield item
        yield from each_item(item.children) if isinstance(item, Group) else ()


def extent_of(item: Drawn) -> float:
    points = [point for contour in item.path for segment in contour.segments for point in segment]
    return max(abs(value) for value in (*reach_of(item), *(p.real for p in points),
                                        *(p.imag for p in points)))


def anchoring(element: Element, root: Element) -> tuple[int, int, int]:
    anchor, aspect = element.get("data-anchor"), root.get("preserveAspectRatio")
    fit = element.get("data-fit", "keep" if anchor else "stretch" if aspect == "none" else "cover")
    words = anchor.replace("center", "centre").replace("-", " ").split()
    if fit not in FITS or len(words) > 2 or any(word not in EDGES for word in words):
        raise element.refusal(f"data-anchor takes one or two of {', '.join(EDGES)}; "
                              f"data-fit takes one of {', '.join(FITS)}")
    x, y = (max((EDGES[word][axis] for word in words), key=abs, default=sides(aspect)[axis])
            for axis in (0, 1))
    return x, y, FITS.index(fit)


def blur_of(deviation: float, box: NodeBox) -> tuple[int, int]:
    """Returns a cell's size and a number of passes. A pass adds half a squared cell of variance,
    and drawing and stretching a quarter."""
    width, height = box[2] - box[0], box[3] - box[1]
    cell = math.ceil(max(deviation / 2.1, 2, max(width, height) / LONGEST_BLUR_CELLS,
                         min(deviation / 1.5, math.sqrt(width * height / FEW_BLUR_CELLS)),
                         math.sqrt(width * height / MOST_BLUR_CELLS)))
    if deviation < cell * 0.4:
        return 0, 0
    return cell, max(round(2 * ((deviation / cell) ** 2 - 0.25)), 0)


def pixel_of(value: int, opacity: float) -> str:
    return hex(round(255 * (1 - opacity)) << 24 | value)


@dataclass
class Artwork:
    scale: float
    items: list[object] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)
    gradients: dict[object, int] = field(default_factory=dict)
    stops: list[object] = field(default_factory=list)
    first_nodes: dict[tuple[Node, ...], int] = field(default_factory=dict)
    first_stops: dict[object, int] = field(default_factory=dict)

    def box(self, bounds: Bounds) -> NodeBox:
        left, top, right, bottom = (round(value * self.scale) for value in bounds)
        return left - 2, top - 2, right + 2, bottom + 2

    def add_gradient(self, gradient: Gradient, source: Element) -> int:
        if gradient.stops not in self.first_stops:
            self.first_stops[gradient.stops] = len(self.stops)
            self.stops += [(pixel_of(color.rgb, color.opacity), round(at * STOP_END),
                            color.takes_ink) for at, color in gradient.stops]
        points = gradient.axes.origin, gradient.axes.across, gradient.axes.down
        if max(abs(point) for point in points) * self.scale > LARGEST_AXIS:
            raise source.refusal("its gradient is far larger than the page")
        axes = tuple((round(p.real * self.scale), round(p.imag * self.scale)) for p in points)
        record = (axes, round(gradient.lean * 65536), self.first_stops[gradient.stops],
                  len(gradient.stops), gradient.radial, gradient.spread)
        return self.gradients.setdefault(record, len(self.gradients))

    def add(self, item: Drawn, depth: int = 0) -> None:
        nodes = tuple(nodes_of(transformed(item.path, Affine(self.scale, self.scale * 1j))))
        if nodes not in self.first_nodes:
            self.first_nodes[nodes] = len(self.nodes)
            self.nodes += nodes
        index, box, blur = len(self.items), self.box(reach_of(item)), (0, 0)
        flags = EVEN_ODD * item.even_odd
        self.items.append(None)
        if isinstance(item, Fill):
            flags |= LIGHT * item.light
            blur = blur_of(item.blur * self.scale, box)
            if isinstance(item.paint, Color):
                flags |= TAKES_INK * item.paint.takes_ink
                pixel = pixel_of(item.paint.rgb, item.opacity * item.paint.opacity)
            else:
                flags |= GRADED
                pixel = pixel_of(self.add_gradient(item.paint, item.source), item.opacity)
        else:
            if depth == MAX_DEPTH:
                raise item.source.refusal(f"clips and faded groups nest over {MAX_DEPTH} deep")
            for child in item.children:
                self.add(child, depth + 1)
            flags |= GROUP
            pixel = pixel_of(len(self.items) - index - 1, item.opacity)
        if max(len(nodes), len(self.items), len(self.stops)) > MOST_OF_ANYTHING:
            raise item.source.refusal(f"there are over {MOST_OF_ANYTHING} shapes, or points in one")
        self.items[index] = (self.first_nodes[nodes], pixel, box, len(nodes), *blur, flags)


def c_name(*words: str) -> str:
    return re.sub(r"\W", "_", "_".join(words), flags=re.A).lower()


def convert(name: str, drawing: Drawing) -> tuple[list[str], list[tuple[str, str]]]:
    """Returns the lines of C that hold a file's data, and each picture's name and initialiser."""
    half, root = drawing.page / 2, drawing.document.root
    farthest = FARTHEST_PAGES * 2 * max(half.real, half.imag)
    layers = []
    for element, items in drawing.layers:
        anchor = anchoring(element, root)
        edge = half * (5 if FITS[anchor[2]] == "keep" else 1)
        layers.append((element, anchor, visible(items, (-edge.real, -edge.imag, edge.real,
                                                        edge.imag))))
    extent = max(half.real, half.imag)
    everything = [item for _, _, items in layers for item in items]
    for item in each_item(everything):
        extent = max(extent, extent_of(item))
        if extent > farthest:
            raise item.source.refusal(f"it reaches over {FARTHEST_PAGES} pages from the middle")
    art = Artwork(LARGEST_NODE / extent)

    def picture(first: int, items: list[Drawn]) -> str:
        bounds = art.box(union(map(reach_of, items)))
        return in_c((f"&{name}_ARTWORK", first, len(art.items), bounds))

    pictures = []
    runs: list[tuple[tuple[int, int, int], int, list[Drawn]]] = []
    for element, anchor, items in layers:
        first = len(art.items)
        for item in items:
            art.add(item)
        if element.tag == "g" and element.get("id"):
            pictures.append((c_name(name, element.get("id")), picture(first, items)))
        if not runs or runs[-1][0] != anchor:
            runs.append((anchor, first, []))
        runs[-1][2].extend(items)
    ends = [*(first for _, first, _ in runs[1:]), len(art.items)]
    pieces = [(first, end, art.box(union(map(reach_of, items))), *anchor)
              for (anchor, first, items), end in zip(runs, ends)]
    tables = {"ArtItem": art.items, "OutlineNode": art.nodes, "Gradient": list(art.gradients),
              "GradientStop": art.stops, "ArtPiece": pieces}
    lines = [f"static const {kind} {name}_{kind}s[] = {in_c(table)};"
             for kind, table in tables.items() if table]
    x, y = max(round(half.real * art.scale), 1), max(round(half.imag * art.scale), 1)
    digest = hashlib.sha256("".join(lines).encode()).hexdigest()[:16]
    fields = (f"0x{digest}U", (-x, -y, x, y),
              *(f"{name}_{kind}s" if table else "NULL" for kind, table in tables.items()),
              len(pieces))
    lines.append(f"static const Artwork {name}_ARTWORK = {in_c(fields)};")
    return lines, [(name, picture(0, everything)), *pictures]


def main(prefix: str, output: str, *files: str) -> None:
    header = ["#pragma once", '#include "engine/draw/picture.h"']
    source = [header[1], '#include "engine/draw/artwork.h"']
    names: dict[str, str] = {}
    for file in files:
        lines, pictures = convert(c_name(prefix, Path(file).stem), read_drawing(Path(file)))
        source += lines
        for name, initialiser in pictures:
            if name in names:
                raise Refusal(f"{file}: the name {name} is taken, in {names[name]}")
            names[name] = file
            header.append(f"extern const Picture {name};")
            source.append(f"const Picture {name} = {initialiser};")
    # A header that has not changed keeps its time, so that its users are not compiled again.
    header_file, text = Path(output).with_suffix(".h"), "\n".join(header) + "\n"
    if not header_file.exists() or header_file.read_text() != text:
        header_file.write_text(text)
    Path(output).write_text("\n".join(source) + "\n")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except Refusal as refusal:
        sys.exit(str(refusal))
