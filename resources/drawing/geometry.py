"""Curves as lists of points, and the part of SVG's path language that the drawings are written in."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

Point = tuple[float, float]

_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "C": 6}


def mix(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def polar(centre: Point, r: float, degrees: float) -> Point:
    return centre[0] + r * math.cos(math.radians(degrees)), centre[1] + r * math.sin(math.radians(degrees))


def arc(x: float, y: float, rx: float, ry: float, start: float = 0, end: float = 360, steps: int = 48) -> list[Point]:
    """Part of an ellipse; degrees run clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * i / steps) for i in range(steps + 1))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def bezier(controls: Sequence[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [mix(a, b, t) for a, b in zip(controls, controls[1:])]
    return controls[0]


def trace(path: str, steps: int = 16) -> list[list[Point]]:
    """Flatten the absolute commands M, L, H, V, Q, C and Z into one list of points for each M."""
    parts: list[list[Point]] = []
    for command, text in re.findall(r"([MLHVQCZ])([^A-Z]*)", path):
        if command == "Z":
            parts[-1].append(parts[-1][0])
            continue
        if command == "M":
            parts.append([])
        part, numbers, arity = parts[-1], [float(word) for word in text.split()], _ARITY[command]
        if len(numbers) % arity:
            raise ValueError(f"{command} takes its numbers {arity} at a time: {text}")
        for start in range(0, len(numbers), arity):
            values = numbers[start : start + arity]
            points = list(zip(values[::2], values[1::2]))
            if command == "H":
                part.append((values[0], part[-1][1]))
            elif command == "V":
                part.append((part[-1][0], values[0]))
            elif command in "ML":
                part += points
            else:
                controls = [part[-1], *points]
                part += [bezier(controls, i / steps) for i in range(1, steps + 1)]
    return parts


def along(points: Sequence[Point], t: float) -> Point:
    """The point a fraction t of the way through the list."""
    position = min(max(t, 0), 1) * (len(points) - 1)
    index = min(int(position), len(points) - 2)
    return mix(points[index], points[index + 1], position - index)


def sag(a: Point, b: Point, depth: float) -> list[Point]:
    """A slack thread or wire."""
    x, y = mix(a, b, 0.5)
    return [bezier([a, (x, y + 2 * depth), b], i / 24) for i in range(25)]


def spiral(centre: Point, inner: float, outer: float, turns: float, start: float = 0) -> list[Point]:
    steps = round(abs(turns) * 40)
    shares = (i / steps for i in range(steps + 1))
    return [polar(centre, inner + (outer - inner) * t, start + 360 * turns * t) for t in shares]


def ribbon(spine: Sequence[Point], widths: Sequence[float]) -> list[Point]:
    """The outline of a brush stroke whose width passes evenly through the given values."""
    profile = [(width, 0.0) for width in widths]
    left, right = [], []
    for i, point in enumerate(spine):
        (ax, ay), (bx, by) = spine[max(i - 1, 0)], spine[min(i + 1, len(spine) - 1)]
        heading = math.degrees(math.atan2(by - ay, bx - ax))
        half = along(profile, i / (len(spine) - 1))[0] / 2
        left.append(polar(point, half, heading - 90))
        right.append(polar(point, half, heading + 90))
    return left + right[::-1]


def rect(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def disc(x: float, y: float, r: float) -> list[Point]:
    return arc(x, y, r, r)


def limb(path: str, *widths: float) -> list[Point]:
    return ribbon(trace(path)[0], widths)


@dataclass(frozen=True)
class Camera:
    """One-point perspective. The world is in metres: x to the right, y up from the floor, z away from the eye."""

    vanishing: Point
    focal: float
    eye: float = 1.5

    def __call__(self, x: float, y: float, z: float) -> Point:
        return self.vanishing[0] + x * self.focal / z, self.vanishing[1] + (self.eye - y) * self.focal / z

    def wall(self, x: float, low: float, high: float, near: float, far: float) -> list[Point]:
        return [self(x, y, z) for y, z in ((low, near), (high, near), (high, far), (low, far), (low, near))]

    def floor(self, left: float, right: float, y: float, near: float, far: float) -> list[Point]:
        return [self(x, y, z) for x, z in ((left, near), (right, near), (right, far), (left, far), (left, near))]

    def front(self, left: float, right: float, low: float, high: float, z: float) -> list[Point]:
        return rect(*self(left, high, z), *self(right, low, z))
