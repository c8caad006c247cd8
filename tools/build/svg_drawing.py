"""Reads an SVG file into filled outlines, and groups that are faded or clipped."""

import math
import pathlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from outlines import Affine, Bounds, Path, bounds_of, is_clockwise, transformed, union
from strokes import Pen, dashed, stroked
from svg_document import Document, Element, Style, length, numbers, share, sides, transform
from svg_paints import GRADIENTS, Paint, box_space, read_color, read_gradient
from svg_shapes import SHAPES, point_of, round_rect, shape_path, text_paths

UNDRAWN = ("", "defs", "title", "desc", "metadata", "style", "symbol", "clipPath", "filter",
           "mask", "pattern", "marker", *GRADIENTS)
REFUSED = "mask", "marker", "marker-start", "marker-mid", "marker-end", "vector-effect"
LIGHT_MODES = "screen", "plus-lighter"
MOST_ELEMENTS = 50000


@dataclass
class Fill:
    source: Element
    path: Path
    paint: Paint
    opacity: float = 1
    even_odd: bool = False
    light: bool = False
    blur: float = 0  # Its standard deviation.


@dataclass
class Group:
    source: Element
    path: Path  # The clip, unless it is empty.
    children: list["Fill | Group"]
    opacity: float = 1
    even_odd: bool = False


Drawn = Fill | Group


@dataclass(frozen=True)
class Context:
    style: Style
    place: Affine
    inside: tuple[Element, ...] = ()


def with_fills(items: list[Drawn], **changes: Any) -> list[Drawn]:
    return [replace(item, children=with_fills(item.children, **changes))
            if isinstance(item, Group) else replace(item, **changes)
            for item in items]


def fills_in(items: list[Drawn]) -> Iterator[Fill]:
    for item in items:
        yield from fills_in(item.children) if isinstance(item, Group) else [item]


def faded(source: Element, items: list[Drawn], opacity: float) -> list[Drawn]:
    if opacity == 1 or not items:
        return items
    if len(items) == 1:
        return [replace(items[0], opacity=items[0].opacity * opacity)]
    return [Group(source, [], items, opacity)]


def view_box(element: Element) -> tuple[complex, complex] | None:
    if not element.get("viewBox"):
        return None
    values = numbers(element.get("viewBox"))
    if len(values) != 4 or min(values[2:]) <= 0:
        raise element.refusal("its viewBox needs a corner, a width and a height")
    return complex(*values[:2]), complex(*values[2:])


@dataclass
class Drawing:
    """The middle of the page is the origin."""
    document: Document
    page: complex = 0
    tolerance: float = 0
    layers: list[tuple[Element, list[Drawn]]] = field(default_factory=list)
    visits: int = 0

    def read(self, element: Element, outer: Context) -> list[Drawn]:
        if element.tag in UNDRAWN or element.get("display") == "none":
            return []
        self.visits += 1
        if element in outer.inside or self.visits > MOST_ELEMENTS:
            raise element.refusal(f"it uses itself, or the file has over {MOST_ELEMENTS} elements")
        try:
            for name in REFUSED:
                if element.get(name, "none") != "none":
                    raise ValueError(f"{name} is not supported")
            if element.get("transform-origin"):
                raise ValueError("transform-origin is not supported; use rotate(angle x y)")
            context = Context(element.style(outer.style),
                              outer.place @ transform(element.get("transform")),
                              (*outer.inside, element))
            if not context.place.stretch:
                return []
            return self.finished(element, self.content(element, context), context)
        except ValueError as error:
            raise element.refusal(str(error)) from error

    def children(self, element: Element, context: Context) -> list[Drawn]:
        return [item for child in element.children for item in self.read(child, context)]

    def content(self, element: Element, context: Context) -> list[Drawn]:
        if element.tag in ("g", "a"):
            return self.children(element, context)
        if element.tag == "svg":
            return self.viewport(element, element, self.moved(element, context))
        if element.tag == "use":
            used, context = self.document.target(element.get("href")), self.moved(element, context)
            if used.tag != "symbol":
                return self.read(used, context)
            return self.viewport(used, element, replace(context, style=used.style(context.style)))
        if element.tag == "text":
            runs = text_paths(element, context.style, self.page)
        elif element.tag in SHAPES:
            tolerance = self.tolerance / context.place.stretch
            runs = [(context.style, shape_path(element, self.page, tolerance))]
        else:
            raise ValueError("this element is not supported")
        box = union(bounds_of(path) for _, path in runs)
        return [fill for style, path in runs if style["visibility"] == "visible"
                for fill in self.painted(element, path, box, replace(context, style=style))]

    def moved(self, element: Element, context: Context) -> Context:
        shift = Affine(origin=point_of(element, "x", "y", self.page))
        return replace(context, place=context.place @ shift)

    def viewport(self, element: Element, sized: Element, context: Context) -> list[Drawn]:
        room = complex(length(sized.get("width", element.get("width", "100%")), self.page.real),
                       length(sized.get("height", element.get("height", "100%")), self.page.imag))
        corner, size = view_box(element) or (0j, room)
        if room.real <= 0 or room.imag <= 0:
            return []
        aspect = element.get("preserveAspectRatio")
        x, y = room.real / size.real, room.imag / size.imag
        if aspect != "none":
            x = y = max(x, y) if "slice" in aspect else min(x, y)
        side_x, side_y = sides(aspect)
        spare = complex((room.real - size.real * x) * (side_x + 1) / 2,
                        (room.imag - size.imag * y) * (side_y + 1) / 2)
        inner = context.place @ Affine(x, y * 1j, spare) @ Affine(origin=-corner)
        items = self.children(element, replace(context, place=inner))
        if element.get("overflow") in ("visible", "auto"):
            return items
        return [Group(element, transformed(round_rect(0, room, 0, 1), context.place), items)]

    def painted(self, element: Element, path: Path, box: Bounds, context: Context) -> list[Fill]:
        style, fills = context.style, []
        order = [*style["paint-order"].split(), "fill", "stroke"]
        for role in sorted(("fill", "stroke"), key=order.index):
            if style[role] == "none":
                continue
            paint = (read_gradient(self.document, style[role], context.place, box, self.page)
                     if style[role].startswith("url") else read_color(style[role], style))
            outline = path if role == "fill" else self.stroke_outline(path, context)
            if paint and any(contour.segments for contour in outline):
                fills.append(Fill(element, transformed(outline, context.place), paint,
                                  share(style[f"{role}-opacity"]),
                                  role == "fill" and style["fill-rule"] == "evenodd"))
        return fills

    def stroke_outline(self, path: Path, context: Context) -> Path:
        style, diagonal = context.style, abs(self.page) / math.sqrt(2)
        pen = Pen(length(style["stroke-width"], diagonal) / 2,
                  self.tolerance / context.place.stretch, style["stroke-linecap"],
                  style["stroke-linejoin"], length(style["stroke-miterlimit"]))
        pattern = numbers(style["stroke-dasharray"])
        if sum(pattern) > 0 and min(pattern) >= 0:
            path = dashed(path, pattern, length(style["stroke-dashoffset"], diagonal))
        return stroked(path, pen) if pen.radius > 0 else []

    def finished(self, element: Element, items: list[Drawn], context: Context) -> list[Drawn]:
        """Applies an element's filter, clip, opacity and blend mode."""
        if element.get("filter", "none") != "none":
            items = self.filtered(items, self.document.target(element.get("filter"), "filter"),
                                  context)
        if element.get("clip-path", "none") != "none":
            items = self.clipped(element, items, context)
        mode = element.get("mix-blend-mode", "normal")
        if mode in LIGHT_MODES:
            items = with_fills(items, light=True)
        elif mode != "normal":
            raise ValueError(f"of the blend modes, only {' and '.join(LIGHT_MODES)} are supported")
        return faded(element, items, share(element.get("opacity", "1")))

    def filtered(self, items: list[Drawn], effect: Element, context: Context) -> list[Drawn]:
        steps = [child for child in effect.children if child.tag.startswith("fe")]
        tags = [step.tag for step in steps]
        if tags not in (["feGaussianBlur"], ["feGaussianBlur", "feMerge"], ["feDropShadow"]) \
                or steps[0].get("in", "SourceGraphic") != "SourceGraphic":
            raise effect.refusal("a filter must be one feGaussianBlur of the SourceGraphic, with "
                                 "or without an feMerge, or one feDropShadow")
        first, place = steps[0], context.place
        deviations = numbers(first.get("stdDeviation", "2" if tags == ["feDropShadow"] else "0"))
        if not deviations or min(deviations) < 0.8 * max(deviations):
            raise first.refusal("a blur must be the same both ways")
        blur = sum(deviations) / len(deviations) * math.sqrt(abs(place.across) * abs(place.down))
        soft = with_fills(items)
        for fill in fills_in(soft):
            fill.blur = math.hypot(fill.blur, blur)
        if tags == ["feDropShadow"]:
            shift = place.step(complex(length(first.get("dx", "2")), length(first.get("dy", "2"))))
            color = read_color(first.get("flood-color", "black"), first.style())
            shadow: list[Drawn] = [
                replace(fill, path=transformed(fill.path, Affine(origin=shift)), paint=color)
                for fill in fills_in(soft)]
            return faded(first, shadow, share(first.get("flood-opacity", "1"))) + items
        if "feMerge" not in tags:
            return soft
        return [item for node in steps[1].children if node.tag == "feMergeNode"
                for item in (items if node.get("in") == "SourceGraphic" else soft)]

    def clipped(self, element: Element, items: list[Drawn], context: Context) -> list[Drawn]:
        clip = self.document.target(element.get("clip-path"), "clipPath")
        if any(child.get("clip-path", "none") != "none" for child in clip.descendants()):
            raise clip.refusal("a clip within a clip is not supported")
        if element.tag == "use":
            context = self.moved(element, context)
        place = context.place @ transform(clip.get("transform"))
        if clip.get("clipPathUnits") == "objectBoundingBox":
            bare = Context(context.style | {"fill": "black", "stroke": "none"}, Affine())
            place @= box_space(union(bounds_of(fill.path)
                                     for fill in fills_in(self.content(element, bare))))
        for child in clip.descendants():
            child.values |= {"fill": "black", "stroke": "none",
                             "fill-rule": child.style()["clip-rule"]}
        fills = list(fills_in(self.children(clip, Context(clip.style(), place, context.inside))))
        # Shapes that wind the same way add up.
        path = [contour if is_clockwise(fill.path) else contour.reversed()
                for fill in fills for contour in fill.path]
        even_odd = any(fill.even_odd for fill in fills)
        return [Group(element, path, items, 1, even_odd)] if path and items else []


def read_drawing(file: pathlib.Path) -> Drawing:
    drawing = Drawing(Document(file))
    root = drawing.document.root
    try:
        corner, drawing.page = view_box(root) or (0j, point_of(root, "width", "height", 0j))
        if min(drawing.page.real, drawing.page.imag) <= 0:
            raise ValueError("it needs a viewBox, or a width and a height")
        longer = max(drawing.page.real, drawing.page.imag)
        drawing.tolerance = min(max(0.1, longer / 10000), longer / 2000)
        context = Context(root.style(), Affine(origin=-corner - drawing.page / 2))
        drawing.layers = [(child, drawing.finished(root, drawing.read(child, context), context))
                          for child in root.children if child.tag not in UNDRAWN]
    except ValueError as error:
        raise root.refusal(str(error)) from error
    return drawing
