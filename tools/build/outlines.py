"""Paths of lines and quadratic curves, and their form in src/engine/draw/outline.h."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import svgelements
from fontTools.cu2qu import curve_to_quadratic

# Two points for a line, or three for a curve. A point is x + yj.
Segment = tuple[complex, ...]
Node = tuple[int, int]
Bounds = tuple[float, float, float, float]


@dataclass(frozen=True)
class Affine:
    across: complex = 1
    down: complex = 1j
    origin: complex = 0

    def step(self, step: complex) -> complex:
        return step.real * self.across + step.imag * self.down

    def __call__(self, point: complex) -> complex:
        return self.origin + self.step(point)

    def __matmul__(self, first: "Affine") -> "Affine":
        return Affine(self.step(first.across), self.step(first.down), self(first.origin))

    @property
    def stretch(self) -> float:
        return max(abs(self.across), abs(self.down))


@dataclass
class Contour:
    start: complex
    segments: list[Segment] = field(default_factory=list)
    closed: bool = False

    @property
    def end(self) -> complex:
        return self.segments[-1][-1] if self.segments else self.start

    def add(self, *points: complex) -> None:
        """Goes on with a line to one point, or a curve through a control to a second."""
        if any(abs(point - self.end) > 1e-9 for point in points):
            self.segments.append((self.end, *points))

    def add_cubic(self, points: Iterable[complex], tolerance: float) -> None:
        spline = curve_to_quadratic([(p.real, p.imag) for p in (self.end, *points)], tolerance)
        *controls, end = (complex(*point) for point in spline[1:])
        for control, following in zip(controls, controls[1:]):
            self.add(control, (control + following) / 2)
        self.add(controls[-1], end)

    def add_arc(self, ellipse: Affine, start: float, sweep: float, tolerance: float) -> None:
        """Follows the unit circle, as an ellipse maps it. Angles are in radians."""
        widest = min((128 * tolerance / max(ellipse.stretch, 1e-9)) ** 0.25, math.pi / 4)
        count = max(math.ceil(abs(sweep) / widest - 1e-6), 1)
        half = sweep / count / 2
        for piece in range(count):
            middle = start + (2 * piece + 1) * half
            self.add(ellipse(unit(middle) / math.cos(half)), ellipse(unit(middle + half)))

    def close(self) -> None:
        self.add(self.start)
        self.closed = True

    def reversed(self) -> "Contour":
        return Contour(self.end, [segment[::-1] for segment in self.segments[::-1]], self.closed)


Path = list[Contour]


def unit(angle: float) -> complex:
    return complex(math.cos(angle), math.sin(angle))


def cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


def part_of(segment: Segment, start: float, end: float) -> Segment:
    def blossom(s: float, t: float) -> complex:
        if len(segment) == 2:
            return segment[0] + (segment[1] - segment[0]) * s
        return (segment[0] * (1 - s) * (1 - t) + segment[1] * (s + t - 2 * s * t)
                + segment[2] * s * t)

    middle = [blossom(start, end)] if len(segment) == 3 else []
    return blossom(start, start), *middle, blossom(end, end)


def point_on(segment: Segment, t: float) -> complex:
    return part_of(segment, t, t)[0]


def transformed(path: Path, affine: Affine) -> Path:
    return [Contour(affine(contour.start),
                    [tuple(map(affine, segment)) for segment in contour.segments], contour.closed)
            for contour in path]


def extremes(segment: Segment) -> Iterator[complex]:
    yield from (segment[0], segment[-1])
    if len(segment) == 3:
        pull, bend = segment[0] - segment[1], segment[0] - 2 * segment[1] + segment[2]
        for top, bottom in (pull.real, bend.real), (pull.imag, bend.imag):
            if bottom and 0 < top / bottom < 1:
                yield point_on(segment, top / bottom)


def union(boxes: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*(list(boxes) or [(0.0, 0.0, 0.0, 0.0)]))
    return min(lefts), min(tops), max(rights), max(bottoms)


def bounds_of(path: Path) -> Bounds:
    return union((point.real, point.imag, point.real, point.imag) for contour in path
                 for segment in contour.segments for point in extremes(segment))


def is_clockwise(path: Path) -> bool:
    rings = [[point for segment in contour.segments for point in segment] for contour in path]
    return sum(cross(a, b) for ring in rings for a, b in zip(ring, ring[1:] + ring[:1])) > 0


def read_path(data: str, tolerance: float) -> Path:
    """Reads the `d` attribute of an SVG path."""
    path: Path = []
    for piece in svgelements.Path(data):
        end = complex(piece.end)
        if isinstance(piece, svgelements.Move):
            path.append(Contour(end))
            continue
        if not path:
            raise ValueError("a path must start with M")
        if path[-1].closed:
            path.append(Contour(path[-1].start))
        if isinstance(piece, svgelements.Close):
            path[-1].close()
        elif isinstance(piece, svgelements.CubicBezier):
            path[-1].add_cubic(map(complex, (piece.control1, piece.control2, end)), tolerance)
        elif isinstance(piece, svgelements.QuadraticBezier):
            path[-1].add(complex(piece.control), end)
        elif isinstance(piece, svgelements.Arc) and piece.sweep:
            turn = unit(float(piece.get_rotation()))
            ellipse = Affine(turn * piece.rx, turn * piece.ry * 1j, complex(piece.center))
            away = (path[-1].end - ellipse.origin) / turn
            start = math.atan2(away.imag / piece.ry, away.real / piece.rx)
            path[-1].add_arc(ellipse, start, piece.sweep, tolerance)
        else:
            path[-1].add(end)
    return path


def nodes_of(path: Path) -> list[Node]:
    """Rounds to even numbers, whose lowest bits then mark controls and the starts of contours."""
    def node(point: complex, control: bool = False, start: bool = False) -> Node:
        return 2 * round(point.real / 2) + control, 2 * round(point.imag / 2) + start

    nodes: list[Node] = []
    for contour in (contour for contour in path if contour.segments):
        nodes.append(node(contour.start, start=True))
        for segment, following in zip(contour.segments, [*contour.segments[1:], ()]):
            if len(segment) == 3:
                nodes.append(node(segment[1], control=True))
            implied = (len(segment) == len(following) == 3
                       and abs((segment[1] + following[1]) / 2 - segment[2]) < 1)
            if not implied and (following or node(segment[-1]) != node(contour.start)):
                nodes.append(node(segment[-1]))
    return nodes


def in_c(value: object) -> str:
    """Writes numbers, and lists of them to any depth, as a C initialiser."""
    if isinstance(value, (list, tuple)):
        return "{" + (",\n" if isinstance(value, list) else ",").join(map(in_c, value)) + "}"
    return str(int(value) if isinstance(value, bool) else value)
