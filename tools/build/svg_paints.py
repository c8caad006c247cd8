"""SVG's colours and gradients."""

import math
import re
from dataclasses import dataclass

import svgelements

from outlines import Affine, Bounds
from svg_document import Document, Element, Style, length, share, transform

GRADIENTS = "linearGradient", "radialGradient"
SPREADS = "pad", "repeat", "reflect"  # As GradientSpread in artwork.h.
FARTHEST_FOCUS = 0.98
MOST_STOPS = 255


@dataclass(frozen=True)
class Color:
    rgb: int
    opacity: float = 1
    takes_ink: bool = False


@dataclass(frozen=True)
class Gradient:
    """See Gradient in artwork.h."""
    axes: Affine
    radial: bool
    lean: float
    spread: int
    stops: tuple[tuple[float, Color], ...]


Paint = Color | Gradient


def read_color(text: str, style: Style, opacity: str = "1") -> Color:
    takes_ink = text.lower() == "currentcolor"
    text = (style["color"] if takes_ink else text).lower()
    color = svgelements.Color(text)
    # svgelements takes an unknown word for black.
    spelt_out = re.fullmatch(r"#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgb|hsl)a?\(.*,.*\)", text)
    if color.value is None or not (spelt_out or text in ("black", "transparent")
                                   or (text.isalpha() and color.rgb)):
        raise ValueError(f"'{text}' is not a colour")
    return Color(color.rgb, color.opacity * share(opacity), takes_ink)


def box_space(box: Bounds) -> Affine:
    return Affine(box[2] - box[0], (box[3] - box[1]) * 1j, complex(box[0], box[1]))


def read_stops(chain: list[Element]) -> tuple[tuple[float, Color], ...]:
    stops: list[tuple[float, Color]] = []
    for gradient in chain:
        for stop in (child for child in gradient.children if child.tag == "stop"):
            offset = max(share(stop.get("offset", "0")), stops[-1][0] if stops else 0)
            stops.append((offset, read_color(stop.get("stop-color", "black"), stop.style(),
                                             stop.get("stop-opacity", "1"))))
        if stops:
            break
    if len(stops) > MOST_STOPS:
        raise ValueError(f"its gradient has over {MOST_STOPS} stops")
    return tuple(stops)


def read_gradient(document: Document, reference: str, place: Affine, box: Bounds,
                  page: complex) -> Paint | None:
    chain = [document.target(reference, *GRADIENTS)]
    while chain[-1].get("href"):
        chain.append(document.target(chain[-1].get("href"), *GRADIENTS))
        if chain[-1] in chain[:-1]:
            raise ValueError(f"the gradient '{reference}' refers to itself")
    values = {name: value for element in chain[::-1] for name, value in element.values.items()}
    stops = read_stops(chain)
    if values.get("gradientUnits") != "userSpaceOnUse":
        if box[0] == box[2] or box[1] == box[3]:
            return None
        place, page = place @ box_space(box), 1 + 1j
    place @= transform(values.get("gradientTransform", ""))

    def point(x: str, y: str, default_x: str, default_y: str) -> complex:
        return complex(length(values.get(x, default_x), page.real),
                       length(values.get(y, default_y), page.imag))

    radial, lean = chain[0].tag == "radialGradient", 0.0
    if radial:
        if length(values.get("fr", "0")):
            raise ValueError("a gradient's focal radius (fr) is not supported")
        radius = length(values.get("r", "50%"), abs(page) / math.sqrt(2))
        centre = point("cx", "cy", "50%", "50%")
        away = point("fx", "fy", values.get("cx", "50%"), values.get("cy", "50%")) - centre
        lean = min(abs(away) / radius, FARTHEST_FOCUS) if radius else 0
        along = radius * (away / abs(away) if away else 1)
        squash = 1 - lean * lean
        axes = place @ Affine(along * squash, along * 1j * math.sqrt(squash), centre + along * lean)
    else:
        start = point("x1", "y1", "0", "0")
        along = point("x2", "y2", "100%", "0") - start
        axes = place @ Affine(along, along * 1j, start)
        if axes.down:  # Only its direction counts, which a longer one keeps through rounding.
            axes = Affine(axes.across, axes.down / abs(axes.down) * axes.stretch, axes.origin)
    if len(stops) < 2 or not along:
        return stops[-1][1] if stops else None
    spread = values.get("spreadMethod", "pad")
    if spread not in SPREADS:
        raise ValueError(f"'{spread}' is not a spreadMethod")
    return Gradient(axes, radial, lean, SPREADS.index(spread), stops)
