"""Turns a stroke into the outline that covers it."""

import cmath
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

from outlines import Affine, Contour, Path, Segment, cross, part_of, point_on

MOST_SPLITS = 5
DASH_SAMPLES = 16
MOST_DASHES = 10000


@dataclass(frozen=True)
class Pen:
    radius: float
    tolerance: float
    cap: str = "round"
    join: str = "round"
    miter_limit: float = 4


def heading(segment: Segment) -> complex:
    """The direction in which a segment starts."""
    step = max((point - segment[0] for point in segment[1:]), key=lambda step: abs(step) > 1e-9)
    return step / abs(step) if step else 1


def final_heading(segment: Segment) -> complex:
    return -heading(segment[::-1])


def beside(segment: Segment, pen: Pen, splits: int = 0) -> Iterator[Segment]:
    """Yields what runs along a segment's left, at the pen's radius."""
    first, last = heading(segment) * -1j, final_heading(segment) * -1j
    ends = segment[0] + first * pen.radius, segment[-1] + last * pen.radius
    if len(segment) == 2:
        yield ends
        return
    agreement = (first.conjugate() * last).real
    if agreement > 0.7:
        moved = ends[0], segment[1] + (first + last) * pen.radius / (1 + agreement), ends[1]
        miss = (point_on(moved, 0.5) - point_on(segment, 0.5)) / heading(segment[::2])
        if abs(abs(miss.imag) - pen.radius) <= pen.tolerance or splits == MOST_SPLITS:
            yield moved
            return
    if splits == MOST_SPLITS:
        yield ends
        return
    for half in part_of(segment, 0, 0.5), part_of(segment, 0.5, 1):
        yield from beside(half, pen, splits + 1)


def add_turn(outline: Contour, corner: complex, before: complex, angle: float, pen: Pen) -> None:
    outline.add_arc(Affine(pen.radius, pen.radius * 1j, corner), cmath.phase(before * -1j), angle,
                    pen.tolerance)


def add_join(outline: Contour, corner: complex, before: complex, after: complex, pen: Pen) -> None:
    angle = abs(cmath.phase(after / before))
    if angle * pen.radius < pen.tolerance:
        return
    if cross(before, after) < 0:
        outline.add(corner)
    elif pen.join == "round":
        add_turn(outline, corner, before, angle, pen)
    elif pen.join != "bevel" and math.cos(angle / 2) * pen.miter_limit >= 1:
        outline.add(outline.end + before * pen.radius * math.tan(angle / 2))
    outline.add(corner + after * -1j * pen.radius)


def add_side(outline: Contour, contour: Contour, pen: Pen) -> None:
    segments = contour.segments
    for segment, following in zip(segments, [*segments[1:], segments[0] if contour.closed else ()]):
        for piece in beside(segment, pen):
            outline.add(*piece[1:])
        if following:
            add_join(outline, segment[-1], final_heading(segment), heading(following), pen)


def add_cap(outline: Contour, end: complex, direction: complex, pen: Pen) -> None:
    if pen.cap == "round":
        add_turn(outline, end, direction, math.pi, pen)
    elif pen.cap == "square":
        outline.add(end + direction * (1 - 1j) * pen.radius)
        outline.add(end + direction * (1 + 1j) * pen.radius)
    outline.add(end + direction * 1j * pen.radius)


def stroked(path: Path, pen: Pen) -> Path:
    outlines: Path = []
    for contour in path:
        for side in contour, contour.reversed():
            start = heading(side.segments[0]) if side.segments else 1 if side is contour else -1
            loop = side.closed and bool(side.segments)
            if loop or side is contour:
                outlines.append(Contour(side.start + start * -1j * pen.radius, closed=True))
            if side.segments:
                add_side(outlines[-1], side, pen)
            if not loop:
                end = final_heading(side.segments[-1]) if side.segments else start
                add_cap(outlines[-1], side.end, end, pen)
    return outlines


def dashed(path: Path, pattern: list[float], offset: float) -> Path:
    dashes: Path = []
    for contour in path:
        lengths = itertools.cycle(zip(pattern * 2, itertools.cycle((True, False))))
        left, drawn = -(offset % (2 * sum(pattern))), False
        while left < 0 or (left == 0 and not drawn):
            length, drawn = next(lengths)
            left += length
        dashes += [Contour(contour.start)] if drawn else []
        for segment in contour.segments:
            start, samples = 0.0, 1 if len(segment) == 2 else DASH_SAMPLES
            for sample in range(samples):
                low, high = sample / samples, (sample + 1) / samples
                step = abs(point_on(segment, high) - point_on(segment, low))
                left -= step
                while left < 0:
                    cut = high + left / step / samples
                    if drawn:
                        dashes[-1].add(*part_of(segment, start, cut)[1:])
                    else:
                        dashes.append(Contour(point_on(segment, cut)))
                    length, drawn = next(lengths)
                    start, left = cut, left + length
                    if len(dashes) > MOST_DASHES:
                        raise ValueError(f"it has over {MOST_DASHES} dashes")
            if drawn:
                dashes[-1].add(*part_of(segment, start, 1)[1:])
    return dashes
