"""An SVG file as a tree of elements with their styles, and the values that attributes hold."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

import svgelements

from outlines import Affine

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}
TRANSFORM_ARGUMENTS = {"matrix": [6], "translate": [1, 2], "scale": [1, 2], "rotate": [1, 3],
                       "skewX": [1], "skewY": [1]}
INHERITED = {
    "color": "black", "fill": "black", "fill-opacity": "1", "fill-rule": "nonzero",
    "clip-rule": "nonzero", "stroke": "none", "stroke-opacity": "1", "stroke-width": "1",
    "stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-miterlimit": "4",
    "stroke-dasharray": "none", "stroke-dashoffset": "0", "paint-order": "normal",
    "visibility": "visible", "font-family": "", "font-size": "16", "font-weight": "normal",
    "font-style": "normal", "letter-spacing": "normal", "text-anchor": "start",
}

Style = dict[str, str]


class Refusal(Exception):
    """Says what cannot be converted, and where."""


@dataclass(eq=False)
class Element:
    tag: str  # Empty for a run of text.
    values: Style  # Its attributes, overridden by its style.
    where: str
    parent: "Element | None" = None
    children: list["Element"] = field(default_factory=list)
    text: str = ""

    def get(self, name: str, default: str = "") -> str:
        return self.values.get(name, default)

    def refusal(self, reason: str) -> Refusal:
        name = f' id="{self.get("id")}"' if self.get("id") else ""
        return Refusal(f"{self.where}: <{self.tag}{name}>: {reason}")

    def descendants(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.descendants()

    def style(self, inherited: Style | None = None) -> Style:
        """The inherited properties. Unless they are given, they come from its parents."""
        inherited = inherited or (self.parent.style() if self.parent else INHERITED)
        return inherited | {name: value for name, value in self.values.items()
                            if name in INHERITED and value != "inherit"}


def declarations(text: str) -> Style:
    pairs = (part.partition(":") for part in re.sub(r"/\*.*?\*/|!important", "", text).split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if value.strip()}


def apply_styles(root: Element) -> None:
    rules = []
    for sheet in (element for element in root.descendants() if element.tag == "style"):
        text = re.sub(r"/\*.*?\*/", "", "".join(run.text for run in sheet.children), flags=re.S)
        for selectors, body in re.findall(r"([^{}]+)\{([^{}]*)\}", text):
            for selector in map(str.strip, selectors.split(",")):
                if not re.fullmatch(r"[.#]?[\w-]+", selector):
                    raise sheet.refusal(f"the selector '{selector}' is not one tag, class or id")
                rules.append((selector, declarations(body)))
    rules.sort(key=lambda rule: ".#".find(rule[0][0]))
    for element in root.descendants():
        names = {element.tag, "#" + element.get("id"),
                 *("." + name for name in element.get("class").split())}
        for selector, style in rules:
            element.values |= style if selector in names else {}
        element.values |= declarations(element.get("style"))


class Document:
    def __init__(self, file: Path) -> None:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        stack = [Element("", {}, str(file))]

        def start(name: str, attributes: Style) -> None:
            space, _, tag = name.rpartition(" ")
            values = {key.removeprefix("http://www.w3.org/1999/xlink "): value.strip()
                      for key, value in attributes.items()}
            element = Element(tag if space in ("", SVG_NAMESPACE) else "metadata", values,
                              f"{file}:{parser.CurrentLineNumber}", stack[-1])
            stack[-1].children.append(element)
            stack.append(element)

        parser.StartElementHandler = start
        parser.EndElementHandler = lambda _: stack.pop()
        parser.CharacterDataHandler = lambda text: stack[-1].children.append(
            Element("", {}, stack[-1].where, text=text))
        try:
            parser.Parse(file.read_bytes(), True)
        except (expat.ExpatError, OSError) as error:
            raise Refusal(f"{file}: {error}") from error
        self.root = stack[0].children[0]
        if self.root.tag != "svg":
            raise self.root.refusal("this is not an SVG file")
        apply_styles(self.root)
        self.ids = {element.get("id"): element for element in [*self.root.descendants()][::-1]}

    def target(self, reference: str, *tags: str) -> Element:
        """Finds what `#id` or `url(#id)` names."""
        match = re.match(r"""(?:url\(\s*['"]?)?#([^'")\s]+)""", reference)
        if not match or match[1] not in self.ids:
            raise ValueError(f"'{reference[:40]}' names nothing in this file")
        element = self.ids[match[1]]
        if tags and element.tag not in tags:
            raise ValueError(f"'{reference}' is a <{element.tag}>, which is not supported here")
        return element


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def length(text: str, whole: float = 1, em: float = 16) -> float:
    match = re.fullmatch(f"({NUMBER})([a-z%]*)", text)
    units = PIXELS_IN | {"%": whole / 100, "em": em}
    if not match or match[2] not in units or not math.isfinite(float(match[1])):
        raise ValueError(f"'{text}' is not a length")
    return float(match[1]) * units[match[2]]


def share(text: str) -> float:
    return min(max(length(text), 0), 1)


def transform(text: str) -> Affine:
    step = r"[\s,]*(\w+)\s*\(([^()]*)\)"
    if not re.fullmatch(f"({step})*|none", text) or any(
            len(numbers(values)) not in TRANSFORM_ARGUMENTS.get(name, [])
            for name, values in re.findall(step, text)):
        raise ValueError(f"'{text}' is not a transform")
    matrix = svgelements.Matrix(text)
    return Affine(complex(matrix.a, matrix.b), complex(matrix.c, matrix.d),
                  complex(matrix.e, matrix.f))


def sides(aspect: str) -> tuple[int, int]:
    """The edges that a preserveAspectRatio keeps to, as -1, 0 or 1."""
    return ("xMax" in aspect) - ("xMin" in aspect), ("YMax" in aspect) - ("YMin" in aspect)
