"""A four-colour canvas. Nothing is smoothed: every grey is a screen of dots or lines, as in a paint program."""

import math
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import cache
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from geometry import Point, along, mix, ribbon, trace


class Ink(Enum):
    BLACK = (0, 0, 0, 255)
    WHITE = (255, 255, 255, 255)
    PINK = (255, 64, 255, 255)
    PLUM = (192, 0, 192, 255)
    CLEAR = (0, 0, 0, 0)


BLACK, WHITE, PINK, PLUM, CLEAR = Ink.BLACK, Ink.WHITE, Ink.PINK, Ink.PLUM, Ink.CLEAR

Tone = Ink | float  # a number is a grey, from 0 (black) to 1 (white)
Shape = str | list[Point] | tuple["Shape", ...]  # a path, a list of points, or the union of several shapes
Screen = Callable[[int, int], float]  # how much shade a pixel must get before it takes the ink

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_GROW = ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), scale=1)


def dots(x: int, y: int) -> float:
    return (_BAYER[y % 4][x % 4] + 0.5) / 16


def grain(x: int, y: int) -> float:
    h = (x * 374761393 + y * 668265263) % 2**32
    h = (h ^ h >> 13) * 1274126177 % 2**32
    return 0.01 + 0.98 * ((h ^ h >> 16) % 1024) / 1024


def hatch(x: int, y: int) -> float:
    """Diagonal pen strokes of uneven length, which cross where the shade is deep."""
    if (x + y) % 3 == 0:
        return 0.1 + 0.25 * grain(x + y, y // 7)
    if (x - y) % 3 == 0:
        return 0.48 + 0.2 * grain(x - y, y // 7)
    return 0.8 + 0.18 * grain(x, y)


def rows(x: int, y: int) -> float:
    """Broken horizontal lines, for water and mist."""
    return (0.04, 0.7, 0.32, 0.7)[y % 4] + 0.28 * grain((x + y * 37) // 11, y)


def streaks(x: int, y: int) -> float:
    """Broken vertical lines, for wood, stains and gloom."""
    return rows(y, x)


@cache
def _thresholds(screen: Screen, size: tuple[int, int]) -> Image.Image:
    values = bytes(int(255 * screen(x, y)) for y in range(size[1]) for x in range(size[0]))
    return Image.frombytes("L", size, values)


def _parts(shape: Shape) -> list[list[Point]]:
    if isinstance(shape, str):
        return trace(shape)
    if isinstance(shape, tuple):
        return [part for member in shape for part in _parts(member)]
    return [shape]


class Canvas:
    def __init__(self, width: int, height: int, ground: Ink = BLACK, seed: int = 1) -> None:
        self.image = Image.new("RGBA", (width, height), ground.value)
        self.random = random.Random(seed)
        self._clip = Image.new("L", self.image.size, 255)
        self._place: Callable[[Point], Point] = lambda point: point

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.random.random()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, wide: float = 1) -> Iterator[None]:
        """Draw about another origin. `wide` stretches sideways, and mirrors if negative. Lines keep their width."""
        outer = self._place
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        self._place = lambda p: outer((x + p[0] * wide * cos - p[1] * sin, y + p[0] * wide * sin + p[1] * cos))
        yield
        self._place = outer

    def mirrored(self) -> Iterator[int]:
        """Run a loop's body once for the right side (1) and once for the left (-1)."""
        for side in (1, -1):
            with self.at(0, 0, wide=side):
                yield side

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        outer = self._clip
        self._clip = ImageChops.darker(outer, self._area(shape))
        yield
        self._clip = outer

    def fill(self, shape: Shape, tone: Tone, edge: Ink | None = None) -> None:
        area = self._area(shape)
        if edge:
            self._stamp(area.filter(_GROW), edge)
        if isinstance(tone, Ink):
            self._stamp(area, tone)
        else:
            self._stamp(area, BLACK)
            self._screen(area, tone, WHITE, dots)

    def line(self, shape: Shape, ink: Ink = BLACK, width: int = 1) -> None:
        mask = Image.new("L", self.image.size)
        for points in self._pixels(shape):
            ImageDraw.Draw(mask).line(points, 255, width, joint="curve")
        self._stamp(mask, ink)

    def brush(self, shape: Shape, width: float, ink: Ink = BLACK) -> None:
        """A stroke that swells in the middle, as a dip pen's does."""
        self.fill(tuple(ribbon(part, (0, width, width, 0)) for part in _parts(shape)), ink)

    def shade(self, shape: Shape, amount: float, ink: Ink = BLACK, blur: float = 0, screen: Screen = dots) -> None:
        self._screen(self._area(shape).filter(ImageFilter.GaussianBlur(blur)), amount, ink, screen)

    def model(
        self, shape: Shape, light: Point, amount: float = 0.6, blur: float = 2, ink: Ink = BLACK, screen: Screen = dots
    ) -> None:
        """Round a shape off, by shading whatever a copy of it moved towards the light leaves uncovered."""
        with self.at(*light):
            lit = self._area(shape).filter(ImageFilter.GaussianBlur(blur))
        with self.inside(shape):
            self._screen(ImageChops.invert(lit), amount, ink, screen)

    def strands(self, first: str, last: str, count: int, ink: Ink = BLACK, ragged: float = 0.2) -> None:
        """Lines that change gradually from one curve into another: hair, folds, wrinkles, windings."""
        a, b = trace(first)[0], trace(last)[0]
        lines = []
        for i in range(count):
            share = (i + self.between(0.2, 0.8)) / count
            start, end = self.between(0, ragged), 1 - self.between(0, ragged)
            steps = (start + (end - start) * k / 20 for k in range(21))
            lines.append([mix(along(a, t), along(b, t), share) for t in steps])
        self.line(tuple(lines), ink)

    def paste(self, mask: Image.Image, x: float, y: float, ink: Ink) -> None:
        whole = Image.new("L", self.image.size)
        whole.paste(mask, self._pixels([(x, y)])[0][0])
        self._stamp(whole, ink)

    def save(self, path: Path) -> None:
        opaque = self.image.getextrema()[3][0] == 255
        path.parent.mkdir(parents=True, exist_ok=True)
        (self.image.convert("RGB") if opaque else self.image).save(path, optimize=True)

    def _pixels(self, shape: Shape) -> list[list[tuple[int, int]]]:
        return [[(round(x), round(y)) for x, y in map(self._place, part)] for part in _parts(shape)]

    def _area(self, shape: Shape) -> Image.Image:
        mask = Image.new("L", self.image.size)
        for points in self._pixels(shape):
            ImageDraw.Draw(mask).polygon(points, 255)
        return mask

    def _screen(self, depth: Image.Image, amount: float, ink: Ink, screen: Screen) -> None:
        excess = ImageChops.subtract(depth.point(lambda v: int(v * amount)), _thresholds(screen, depth.size))
        self._stamp(excess.point(lambda v: 255 if v else 0), ink)

    def _stamp(self, mask: Image.Image, ink: Ink) -> None:
        self.image.paste(ink.value, mask=ImageChops.darker(mask, self._clip))
