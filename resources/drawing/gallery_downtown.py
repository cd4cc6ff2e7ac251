"""The gallery's town centre: a shopping arcade, a level crossing and a bathhouse."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, Ink, Tone, grain, hatch, rows, streaks
from figures import hand
from geometry import Camera, Point, arc, disc, limb, polar, rect, sag
from scenery import cloud, grass, lettering, pole, sea, stars


@dataclass(frozen=True)
class TurnedCamera(Camera):
    """Two-point perspective: the eye is turned `yaw` degrees to the left."""

    yaw: float = 0

    def __call__(self, x: float, y: float, z: float) -> Point:
        cos, sin = math.cos(math.radians(self.yaw)), math.sin(math.radians(self.yaw))
        return super().__call__(x * cos + z * sin, y, z * cos - x * sin)

    def front(self, left: float, right: float, low: float, high: float, z: float) -> list[Point]:
        return [self(x, y, z) for x, y in rect(left, high, right, low)]


def steps(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * i / count for i in range(count + 1)]


def darken_around(c: Canvas, lit: list[Point], amount: float, blur: float) -> None:
    c.shade(rect(-99, -99, 611, 387) + lit + [lit[0]], amount, blur=blur)


def block(c: Canvas, view: Camera, xs: Point, ys: Point, zs: Point, tones: tuple[Tone, Tone, Tone], edge: Ink) -> None:
    """A box below or beside the eye. The tones are those of its side, top and front."""
    c.fill(view.wall(min(xs, key=abs), *ys, *zs), tones[0], edge)
    if ys[1] < view.eye:
        c.fill(view.floor(*xs, ys[1], *zs), tones[1], edge)
    c.fill(view.front(*xs, *ys, zs[0]), tones[2], edge)


def sign(c: Canvas, text: str, x: float, y: float, dark: bool = False, zoom: int = 1) -> None:
    ground, ink = (BLACK, WHITE) if dark else (WHITE, BLACK)
    right, bottom = x + 12 * zoom + 3, y + 13 * zoom * len(text) + 2
    c.fill(rect(x - 5, y - 5, right + 1, bottom + 1), WHITE, BLACK)
    c.fill(rect(x - 3, y - 3, right - 1, bottom - 1), ground, BLACK)
    lettering(c, text, x, y, ink, zoom)


def across(c: Canvas, text: str, x: float, y: float, pitch: int = 13, ink: Ink = BLACK) -> None:
    for i, char in enumerate(text):
        lettering(c, char, x + pitch * i, y, ink)


def arcade() -> Canvas:
    c = Canvas(512, 288, seed=3)
    view = Camera((256, 160), 220)
    _paving(c, view)
    bays = (24, 18, 13.5, 10, 7.2, 5, 3.3, 2)
    for i, (far, near) in enumerate(zip(bays, bays[1:])):
        for x in (-2.9, 2.9):
            _shutter(c, view, x, near, far, 0.7 if x > 0 and i == 4 else 0, (i + (x > 0)) % 2 == 0)
    c.shade(rect(218, 112, 294, 180), 1.15, blur=13)
    darken_around(c, arc(250, 150, 300, 165), 0.8, 24)
    with c.inside([view(-2.9, 4.3, 2), view(-2.9, 4.3, 24), view(2.9, 4.3, 24), view(2.9, 4.3, 2)]):
        _vault(c, view)
    c.shade(disc(256, 142, 36), 1.3, blur=7)
    cord = sag(view(-2.9, 4, 3.7), view(2.9, 4, 3.7), 14)
    c.line(cord, WHITE)
    hooks = [(x, y + 13, 0.57) for x, y in cord[3:-1:3]] + [(140, 92, 0.5), (374, 92, 0.5)]
    for x, y, scale in hooks:
        with c.at(x, y, scale, c.between(-7, 7)):
            c.line("M0 -23 V-27", WHITE)
            _lantern(c, WHITE, 3)
    c.line("M234 52 V72 M278 52 V72", WHITE)
    c.fill("M203 74 Q256 62 309 74 V95 H203 Z", WHITE, BLACK)
    c.line("M206 76 Q256 65 306 76 V92 H206 Z")
    across(c, "汐見銀座", 217, 77, 22)  # Shiomi Ginza
    for text, x, y in (("時計", 203, 116), ("写真館", 170, 86), ("喫茶", 303, 110), ("鮮魚店", 331, 78)):
        sign(c, text, x, y, x in (203, 331))  # clocks, photographer, cafe, fishmonger
    sign(c, "薬", 86, 78, zoom=2)  # chemist
    sign(c, "質屋", 420, 77, True, 2)  # pawnshop
    sign(c, "閉店", 12, 154)  # closed down
    sign(c, "貸家", 488, 154)  # to let
    _watching_lantern(c)
    with c.at(88, 236, 1.05):
        _bicycle(c)
    _crates(c, view)
    return c


def _crates(c: Canvas, view: Camera) -> None:
    for x in steps(418, 444, 3):
        with c.at(x - 30, 214):
            c.fill("M-3 4 V-8 L-1 -12 V-19 H1 V-12 L3 -8 V4 Z", BLACK, WHITE)
            c.fill(rect(-2, -6, 2, -2), WHITE)
    for x, y, z in ((2.2, 0, 3.7), (2.15, 0.3, 3.7), (2.1, 0, 3.1)):
        block(c, view, (x, x + 0.55), (y, y + 0.28), (z, z + 0.35), (0.25, BLACK, BLACK), WHITE)
        c.line(tuple(view.front(a, a + 0.11, y, y + 0.15, z) for a in steps(x, x + 0.44, 4)), WHITE)
        c.fill(view.front(x + 0.2, x + 0.35, y + 0.21, y + 0.23, z), WHITE)


def _vault(c: Canvas, view: Camera) -> None:
    def rib(z: float, rise: float) -> list[Point]:
        return [view(x, y, z) for x, y in arc(0, 4.3, 2.9, rise, 0, 180, 16)]

    c.shade(rib(4, 1.5)[5:12] + rib(24, 1.5)[11:4:-1], 0.25, WHITE)
    c.line(tuple([a, b] for a, b in zip(rib(2, 1.5)[::2], rib(24, 1.5)[::2])), WHITE)
    for z in (13.5, 10, 7.6, 6):
        outer, inner = rib(z, 1.5), rib(z, 1.1)
        c.fill(outer + inner[::-1], BLACK)
        c.line((outer, inner, [(outer, inner)[i % 2][i] for i in range(17)]), WHITE)


def _paving(c: Canvas, view: Camera) -> None:
    floor = view.floor(-2.9, 2.9, 0, 2, 24)
    c.fill(floor, WHITE)
    for j, z in enumerate(steps(2, 15, 26)):
        c.fill(tuple(view.floor(x / 2, x / 2 + 0.5, 0, z, z + 0.5) for x in range(-2 + j % 2, 2, 2)), 0.5)
    c.line(tuple(view.floor(-x, x, 0, 2, 24) for x in (1, 1.1, 1.7, 2.3)))
    c.line(tuple(view.floor(-2.9, 2.9, 0, z, z + 0.5) for z in steps(2, 7, 5)))
    with c.inside(floor):
        c.shade((view.floor(-4, -2.1, 0, 2, 24), view.floor(2.1, 4, 0, 2, 24)), 1, blur=7, screen=rows)
        c.shade(rect(150, 150, 360, 189), 1.1, blur=7, screen=rows)
    for x, y, turn in ((186, 232, 10), (318, 214, -14), (342, 250, 20)):
        with c.at(x, y, (y - 160) / 80, turn):
            c.fill("M-12 0 -2 -6 13 -3 6 5 Z", WHITE, BLACK)
            c.line("M-5 -1 4 1 M-1 -3 7 -1 M-10 2 6 6 12 0")


def _shutter(c: Canvas, view: Camera, x: float, near: float, far: float, gap: float, awning: bool) -> None:
    lip = x * 0.8
    c.fill(view.wall(x, 0, 4.3, near, far), BLACK, WHITE)
    c.line(tuple(view.wall(x, 3.2, 4, z, z + (far - near) / 5) for z in steps(near, far, 5)[1:4]), WHITE)
    door = view.wall(x, gap, 2.4, near + 0.2, far - 0.2)
    c.fill(door, WHITE, BLACK)
    c.line(tuple([view(x, y, near + 0.2), view(x, y, far - 0.2)] for y in steps(gap, 2.4, int(120 / far))))
    c.model(door, (0, 50 / near), 0.7, 3)
    c.model(door, (0, -70 / near), 0.6, 5, screen=streaks)
    if 3 < near < 6 and not gap:
        c.fill(view.wall(x, 1.1, 1.75, far - 0.85, far - 0.45), WHITE, BLACK)
        columns = [(far - d, y) for d in (0.55, 0.65, 0.75) for y in steps(1.68, c.between(1.2, 1.4), 3)]
        c.fill(tuple(view.wall(x, y - 0.04, y, z, z + 0.025) for z, y in columns), BLACK)
    stripes = steps(near + 0.1, far - 0.1, 9)
    for i, (a, b) in enumerate(zip(stripes, stripes[1:]) if awning else ()):
        cloth = [view(x, 3, a), view(x, 3, b), view(lip, 2.6, b), view(lip, 2.45, b), view(lip, 2.45, a)]
        c.fill(cloth + [view(lip, 2.6, a)], BLACK if i % 2 else WHITE, WHITE if near < 6 and i % 2 else BLACK)
    if not awning:
        c.fill(view.wall(x, 2.5, 3.05, near + 0.1, far - 0.1), 0.5, WHITE)


def _lantern(c: Canvas, paper: Tone, ribs: int) -> None:
    body = "M-8 -20 C-20 -14 -20 14 -8 20 H8 C20 14 20 -14 8 -20 Z"
    c.fill(body, paper, BLACK)
    c.model(body, (-4, -2), 0.5, 1)
    with c.inside(body):
        c.line(tuple(sag((-18, y), (18, y), y / 6) for y in steps(-18, 18, ribs + 1)[1:-1]))
    c.fill((rect(-7, -23, 7, -20), rect(-7, 20, 7, 23)), BLACK, WHITE)


def _watching_lantern(c: Canvas) -> None:
    c.shade(arc(256, 212, 18, 3), 0.9, PLUM, blur=2, screen=rows)
    c.shade(disc(256, 146, 25), 0.25, PLUM, blur=6)
    c.line("M256 96 V122", WHITE)
    with c.at(256, 146, 1.08, 4):
        _lantern(c, PINK, 8)
        c.fill("M-14 0 Q-2 -15 14 -2 Q2 12 -14 0 Z", BLACK)
        c.fill("M-11 0 Q-2 -10 11 -2 Q2 8 -11 0 Z", WHITE)
        c.fill(disc(0, -2, 4), BLACK)
        c.fill(rect(-2, -4, -1, -3), WHITE)
        c.line("M-2 24 -3 36 M0 24 V39 M2 24 3 35", PINK)


def _bicycle(c: Canvas) -> None:
    frame = "M-32 0 H-4 L-14 -36 M-32 0 -12 -28 M-4 0 Q8 -8 23 -32 M32 0 20 -44 Q16 -49 8 -46 M-48 -25 H-14"
    c.shade(arc(4, 20, 58, 5), 1.2, blur=3)
    for x in (-32, 32):
        c.fill(disc(x, 0, 20), BLACK, WHITE)
        c.line((disc(x, 0, 17), *([(x, 0.0), polar((x, 0), 17, a)] for a in range(10, 360, 40))), WHITE)
    c.line(frame, BLACK, 5)
    c.line(frame, WHITE, 2)
    c.fill(("M-23 -42 -6 -39 -12 -35 H-22 Z", "M25 -44 H44 L41 -28 H28 Z", disc(-4, 0, 5)), BLACK, WHITE)
    c.line("M30 -44 31 -28 M35 -44 V-28 M40 -44 38 -28 M26 -39 H43 M27 -33 H42 M-4 0 1 9 H7", WHITE)


def crossing() -> Canvas:
    c = Canvas(512, 288, seed=5)
    view = TurnedCamera((256, 124), 260, 2.55, 40)
    stars(c, 60)
    c.shade(rect(-60, 78, 600, 200), 0.85, WHITE, blur=22)
    c.fill(disc(400, 92, 19), WHITE, BLACK)
    cloud(c, 384, 100, 46)
    sea(c, 124, 400)
    c.fill("M0 84 Q40 70 84 92 Q130 96 170 118 L214 124 V150 H0 Z", BLACK)
    for x, y, scale in ((166, 140, 0.45), (112, 138, 0.5), (20, 132, 0.5)):
        with c.at(x, y, scale):
            _house(c)
    _wires(c)
    _railway(c, view)
    c.shade(view.floor(-6.9, -4.7, 0, 2.5, 3.9), 1.1, WHITE, blur=7, screen=rows)
    _vending_machine(c, view)
    with c.at(*view(-0.5, 0, 9.8), 0.9):
        _signal(c, False)
    with c.at(*view(-4.5, 0, 5.4), 1.1):
        _signal(c, True)
    with c.at(272, 196, turn=-56):
        c.fill(rect(-14, -2, 136, 2), WHITE, BLACK)
        c.fill(tuple(rect(x, -1, x + 10, 1) for x in range(12, 126, 22)), BLACK)
        c.fill(rect(-20, -5, -8, 5), BLACK, WHITE)
    block(c, view, (-4.15, -3.9), (0, 0.8), (5.25, 5.5), (BLACK, BLACK, BLACK), WHITE)
    c.fill(disc(270, 199, 2), WHITE)
    for x, y in ((322, 238), (335, 241)):
        with c.at(x, y):
            c.fill("M-6 0 Q-8 -6 -3 -7 L4 -11 Q11 -12 9 -6 L0 1 Z", BLACK, WHITE)
            c.fill(arc(-2, -4, 2.4, 1.2), WHITE)
    with c.at(66, 218):
        _road_mirror(c)
    for left, right, y in ((44, 90, 236), (232, 258, 224), (0, 110, 288), (450, 512, 288)):
        grass(c, left, right, y, 40 if y == 288 else 14, WHITE)
    return c


def _house(c: Canvas) -> None:
    c.fill(rect(-44, -48, 44, 10), BLACK, WHITE)
    c.fill(("M-54 -46 -34 -68 H34 L54 -46 Z", "M-54 -14 -46 -22 H46 L54 -14 Z", rect(-36, -71, 36, -68)), BLACK, WHITE)
    c.line(tuple([(x * 0.7, -65.0), (x, -48.0)] for x in steps(-46, 46, 12)), WHITE)
    for x, tone in ((-34, 0.15), (10, 0.9)):
        c.fill(rect(x, -40, x + 24, -27), tone, WHITE)
        c.line(tuple(rect(x + dx, -40, x + dx + 8, -27) for dx in (0, 8, 16)))
    c.line("M20 -71 V-92 M10 -90 30 -86 M14 -93 12 -85 M26 -91 24 -83")


def _railway(c: Canvas, view: Camera) -> None:
    c.fill([view(-200, 0, 10.6), view(3, 0, 10.6), (512, 288), (0, 288)], BLACK)
    ballast = view.floor(-90, 2, 0, 5.9, 9)
    c.shade(ballast, 1.15, WHITE, blur=2, screen=grain)
    c.shade(ballast, 0.08, screen=grain)
    c.fill(tuple(view.floor(x, x + 0.17, 0, 6.25, 8.6) for x in steps(-20, 1.4, 46)), BLACK)
    road = view.floor(-3.7, -1, 0, 1.5, 10.6)
    c.fill(road, WHITE, BLACK)
    with c.inside(road):
        c.shade(road, 0.03, screen=grain)
        c.shade(rect(100, 268, 500, 330), 0.8, blur=16, screen=rows)
    c.line(tuple(view.floor(-3.7, -1, 0, z, z + 0.45) for z in steps(5.9, 8.6, 6)))
    c.line((view.floor(-3.5, -1.2, 0, 1.5, 10.6), "M250 256 270 250 276 256 302 253 M270 250 280 242 290 240"))
    for z in (6.7, 8):
        c.fill(view.front(-90, 2, -0.08, 0.07, z), BLACK)
        c.line([view(-90, 0.04, z), view(2, 0.04, z)], WHITE)
    for left, right in ((-20.0, -4.2), (0.0, 2.0)):
        c.fill(view.front(left, right, 0.55, 0.58, 10.4), WHITE, BLACK)
        c.fill(tuple(view.front(x, x + 0.1, 0, 0.8, 10.4) for x in steps(left, right, int(right - left))), WHITE, BLACK)
    c.shade(view.floor(-30, -3.9, 0, 1, 5.6), 0.03, WHITE, screen=grain)


def _wires(c: Canvas) -> None:
    for x, y, scale in ((138, 156, 1.25), (476, 196, 1.9)):
        pole(c, (x, y), scale)
    for dx, dy in ((-15, 0), (-7, 0), (15, 0), (0, 14), (10, 30)):
        tops = ((-30, 70 + dy + dx / 3), (138 + dx, 37 + dy), (476 + dx * 1.5, 15 + dy * 1.5), (560, dy + dx))
        for a, b in zip(tops, tops[1:]):
            wire = sag(a, b, (b[0] - a[0]) / 14 + dx / 3)
            c.line([(x, y + 1) for x, y in wire])
            with c.inside(rect(0, 0, 512, 62)):
                c.line(wire, WHITE)


def _vending_machine(c: Canvas, view: Camera) -> None:
    def panel(left: float, right: float, low: float, high: float) -> list[Point]:
        return view.front(left - 6, right - 6, low, high, 3.7)

    c.fill(view.wall(-4.9, 0, 2.1, 3.7, 4.3), BLACK, WHITE)
    lettering(c, "のみもの", 202, 158, WHITE)  # drinks
    c.fill(panel(-0.3, 1.1, 0, 2.1), BLACK, WHITE)
    c.fill(panel(-0.22, 1.04, 0.62, 2.03), WHITE)
    for y in (1.7, 1.26):
        for i, x in enumerate(steps(-0.08, 0.9, 4)):
            left, foot = view(x - 6, y, 3.7)
            with c.at(round(left), round(foot)):
                c.fill((rect(-2, -6, 1, 1), rect(-1, -10, 0, -6)), BLACK)
                c.line(rect(-1, -3 - i % 2, 0, -2), WHITE)
        c.line(panel(-0.22, 1.04, y - 0.07, y - 0.07))
    c.brush("M168 190 Q172 182 178 190 Q182 196 186 190", 3)
    c.fill(panel(0.82, 0.95, 0.76, 1.02), BLACK)
    c.fill(panel(-0.1, 0.75, 0.22, 0.42), 0.3, WHITE)


def _signal(c: Canvas, lit: bool) -> None:
    mast = rect(-2, -128, 2, 0)
    c.fill(mast, WHITE, BLACK)
    with c.inside(mast):
        c.fill(tuple(f"M-3 {y} 3 {y - 4} V{y + 2} L-3 {y + 6} Z" for y in range(-126, 0, 12)), BLACK)
    c.fill(("M-7 -130 Q0 -141 7 -130 Z", rect(-6, -6, 6, 0), rect(-18, -82, 18, -80)), BLACK, WHITE)
    for turn in (36, -36):
        with c.at(0, -112, turn=turn):
            c.fill(rect(-26, -4.5, 26, 4.5), BLACK, WHITE)
            c.fill(tuple(rect(x, -2.5, x + 4, 2.5) for x in (-21, -11, 7, 17)), WHITE)
    if lit:
        c.shade(disc(-13, -81, 16), 0.5, PLUM, blur=3)
    for x in (-13, 13):
        c.fill(disc(x, -81, 9), BLACK, WHITE)
        c.fill(disc(x, -80, 5.5), PINK if lit and x < 0 else 0.15)
        c.line(arc(x, -80, 6.5, 6.5, 180, 360), WHITE)
    c.fill(rect(-9, -67, 9, -57), BLACK, WHITE)
    c.line("M6 -62 H-6 M-3 -65 -6 -62 -3 -59", WHITE)
    if lit:
        c.fill(disc(-13, -80, 2), WHITE)
        sign(c, "注意", -6, -48)  # caution


def _road_mirror(c: Canvas) -> None:
    """Someone stands on the road, but only in the mirror."""
    c.fill(rect(-2, -100, 2, 16), WHITE, BLACK)
    c.fill(disc(0, -112, 23), BLACK, WHITE)
    c.fill(disc(0, -112, 19), WHITE)
    with c.inside(disc(0, -112, 19)):
        c.fill("M-20 -122 Q-12 -116 -5 -113 Q-10 -102 -20 -98 Z M20 -122 Q12 -116 7 -113 Q12 -102 20 -98 Z", 0.25)
        c.fill((arc(1, -120, 2.6, 3.5), "M-2 -118 H4 L6 -104 H3 V-97 H2 V-104 H0 V-97 H-1 V-104 H-4 Z"), BLACK)
    c.model(disc(0, -112, 19), (2, 3), 0.6)
    sign(c, "踏切", -6, -74)  # level crossing


def bath() -> Canvas:
    c = Canvas(512, 288, seed=2)
    view = Camera((256, 120), 250, 2)
    floor = view.floor(-3.3, 3.3, 0, 2.8, 7)
    c.fill(floor, WHITE)
    c.line(tuple(view.floor(x, x + 0.3, 0, 2.8, 7) for x in steps(-3.3, 3, 21)))
    c.line(tuple(view.floor(-3.3, 3.3, 0, z, z + 0.3) for z in steps(2.8, 6.7, 13)))
    _tile_front(c, view, 3.3, 1.2, 7, 0.3, WHITE)
    with c.inside(rect(140, 52, 372, 146)):
        _mural(c)
    c.line(rect(139, 51, 373, 147))
    c.fill(rect(139, 148, 373, 150), WHITE)
    c.line(tuple([view(x, 4.6, 7), view(x, 4.6, 3)] for x in steps(-3.3, 3.3, 10)), WHITE)
    c.fill(tuple(view.front(x, x + 0.9, 4.08, 4.5, 7) for x in steps(-3.1, 2.2, 5)), 0.2, WHITE)
    for x in (-3.3, 3.3):
        _washing_wall(c, view, x)
    _pool(c, view)
    with c.inside(rect(0, 150, 512, 288)):
        darken_around(c, arc(256, 120, 290, 172), 0.9, 18)
    for x, y, scale in ((128, 214, 0.8), (84, 242, 1), (392, 218, 0.8), (432, 248, 1.05)):
        with c.at(x, y, scale):
            _stool(c)
    for x, y, scale in ((150, 256, 1.1), (326, 206, 0.8), (372, 252, 1), (400, 268, 1.1)):
        with c.at(x, y, scale):
            _bucket(c)
    for x, y, scale, wide in ((206, 184, 0.9, 1), (312, 182, 1, -1)):
        with c.at(x, y, scale, wide=wide):
            _steam(c)
    c.shade((arc(110, 70, 50, 9), arc(170, 44, 50, 8), arc(380, 56, 60, 10)), 0.6, WHITE, blur=9)
    return c


def _steam(c: Canvas) -> None:
    wisp = limb("M0 0 C-22 -10 10 -22 -6 -34 C-18 -42 -16 -50 -8 -58", 1, 9, 11, 5, 0)
    c.shade(wisp, 1.1, WHITE, blur=5)
    c.fill(wisp, WHITE)
    c.line("M-10 -6 C-16 -16 2 -22 -8 -30 M4 -24 C2 -38 -12 -40 -10 -52")


def _tile_front(c: Canvas, view: Camera, half: float, high: float, z: float, size: float, grout: Ink) -> None:
    columns = steps(-half, half, round(2 * half / size))
    c.line(tuple(view.front(x, x, 0, high, z) for x in columns), grout)
    c.line(tuple(view.front(-half, half, y, y, z) for y in steps(0, high, round(high / size))), grout)


def _mural(c: Canvas) -> None:
    c.fill(rect(140, 52, 372, 146), WHITE)
    c.shade(rect(100, 10, 400, 76), 0.5, blur=14)
    c.fill(disc(308, 82, 11), PINK, WHITE)
    c.line("M303 91 V106 M309 93 V114 M314 91 V101", PINK)
    fuji = "M160 130 Q222 112 244 72 L250 73 254 71 260 73 267 72 Q290 112 352 130 Z"
    c.fill(fuji, 0.2, BLACK)
    with c.inside(fuji):
        c.shade("M258 70 Q268 110 290 132 H360 V70 Z", 1, blur=3)
        snow = "M216 104 234 94 231 106 244 95 246 108 255 96 263 107 267 94 280 104 277 92 296 102 270 60 H240 Z"
        c.fill(snow, WHITE)
        c.shade("M260 72 268 96 296 104 270 68 Z", 0.3)
        c.line("M248 75 241 90 M254 75 252 89 M261 76 264 90")
    c.line(fuji, BLACK, 2)
    for x, y, count in ((176, 112, 5), (278, 121, 6), (188, 74, 3)):
        puffs = tuple(arc(x + 9 * i, y + c.between(-2, 2), 9, c.between(2, 5)) for i in range(count))
        c.fill(puffs, WHITE, BLACK)
    c.fill(rect(140, 130, 372, 146), WHITE, BLACK)
    c.line(tuple(arc(x + y % 2 * 5, y, 5, 2, 0, 180) for x in range(140, 372, 10) for y in (132, 137, 142)))
    c.fill("M236 138 243 121 V138 Z", WHITE, BLACK)
    c.fill("M232 139 H249 L245 143 H235 Z", BLACK)
    for x, wide in ((140, 1), (372, -1)):
        with c.at(x, 146, wide=wide):
            c.fill("M0 -24 16 -22 26 -12 36 -9 44 0 H0 Z", BLACK, WHITE)
            c.fill(limb("M10 -20 C20 -34 4 -42 18 -58", 5, 3, 2), BLACK)
            c.fill(tuple(arc(a, b, 12, 6, 180, 360) for a, b in ((18, -56), (6, -44), (26, -38))), BLACK, WHITE)


def _washing_wall(c: Canvas, view: Camera, x: float) -> None:
    c.fill(view.wall(x, 0, 2.4, 3, 7), WHITE, BLACK)
    c.line(tuple(view.wall(x, 0, y, 3, 7) for y in steps(0, 2.4, 12)))
    c.line(tuple(view.wall(x, 0, 2.4, z, 7) for z in steps(3, 7, 16)))
    c.fill(view.wall(x, 2.2, 2.4, 3, 7), 0.25, BLACK)
    c.fill(tuple(view.wall(x, 2.8, 3.9, z, z + 0.7) for z in steps(3.2, 5.9, 3)), 0.12, WHITE)
    c.shade(view.floor(x * 0.8, x, 0, 3, 7), 0.9, blur=4, screen=rows)
    c.fill(view.wall(x * 0.92, 0, 0.3, 2.9, 7), BLACK)
    c.fill(view.floor(x * 0.92, x, 0.3, 2.9, 7), WHITE, BLACK)
    for z in (6, 5.1, 4.2, 3.4):
        mirror = view.wall(x, 1.05, 1.85, z, z + 0.55)
        c.fill(mirror, BLACK, WHITE)
        if x < 0 and z < 4:
            with c.at(*view(x, 1.25, z + 0.27), 0.8, 8, 0.8):
                hand(c, 1.2)
        else:
            c.line(tuple([view(x, y, z + 0.1), view(x, y + 0.3, z + 0.4)] for y in (1.3, 1.42)), WHITE)
        for dz in (0.45, 0.12):
            with c.at(*view(x, 0.7, z + dz), 4 / (z + dz), wide=-1 if x > 0 else 1):
                c.fill(("M0 -2 H8 Q13 -2 13 6 H10 Q10 2 7 2 H0 Z", rect(4, -6, 5, 0), arc(5, -7, 4, 2)), BLACK, WHITE)
        with c.at(*view(x, 2.05, z + 0.28), 4 / z, wide=-1 if x > 0 else 1):
            c.fill((limb("M0 0 Q10 -8 15 0", 2, 2), "M11 2 17 -2 22 3 14 8 Z"), BLACK, WHITE)


def _pool(c: Canvas, view: Camera) -> None:
    c.shade(view.floor(-2, 2, 0, 4.05, 7), 0.9, blur=4, screen=rows)
    block(c, view, (-1.8, 1.8), (0, 0.5), (4.4, 7), (WHITE, WHITE, WHITE), BLACK)
    _tile_front(c, view, 1.8, 0.5, 4.4, 0.125, BLACK)
    c.fill(tuple(view.front(x, x + 0.11, 0.25, 0.37, 4.4) for x in steps(-1.8, 1.68, 14)), BLACK)
    c.line(tuple([view(x, 0.5, 4.4), view(x, 0.5, 4.7)] for x in steps(-1.8, 1.8, 14)))
    water = view.floor(-1.65, 1.65, 0.5, 4.62, 6.9)
    c.fill(water, BLACK)
    with c.inside(water):
        c.shade(water, 0.3, WHITE, screen=rows)
        c.fill(arc(256, 188, 52, 11), BLACK)
        c.line(tuple(arc(256, 188, r, r / 5) for r in (14, 27, 42)), WHITE)
    for x, y, r in ((256, 184, 5), (266, 187, 3), (246, 189, 2)):
        c.fill(disc(x, y, r), BLACK, WHITE)
        c.line(arc(x, y, r / 2, r / 2, 190, 270), WHITE)
    c.fill("M186 198 H204 L203 218 H195 V222 H185 Z", WHITE, BLACK)
    c.line("M186 213 H202 M186 215 H202 M190 199 189 208 M199 199 V206")


def _stool(c: Canvas) -> None:
    c.shade(arc(2, 0, 22, 5), 1.1, blur=2)
    c.fill("M-14 -18 H14 L17 0 H10 Q8 -11 0 -11 Q-8 -11 -10 0 H-17 Z", 0.7, BLACK)
    c.fill(arc(0, -19, 16, 6), BLACK, BLACK)
    c.fill(arc(0, -20, 16, 5), WHITE, BLACK)
    c.fill(arc(0, -20, 3, 1), BLACK)


def _bucket(c: Canvas) -> None:
    body = "M-14 -14 -12 0 Q0 7 12 0 L14 -14 Z"
    c.shade(arc(3, 2, 17, 5), 1.1, blur=2)
    c.fill(body, WHITE, BLACK)
    c.model(body, (-6, 0), 0.6, screen=hatch)
    c.line("M-13 -6 Q0 2 13 -6 M-12 -2 Q0 5 12 -2 M-7 -10 -6 2 M0 -9 V3")
    c.fill(arc(0, -14, 14, 5), WHITE, BLACK)
    c.fill(arc(0, -14, 12, 3), 0.15)


PICTURES: dict[str, Callable[[], Canvas]] = {
    "downtown-arcade": arcade,
    "downtown-crossing": crossing,
    "downtown-bath": bath,
}
