"""The gallery's school after dark: a classroom, the shoe lockers and a stairwell."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, Ink, Tone, grain, rows, streaks
from geometry import Camera, Point, arc, disc, limb, polar, rect
from scenery import lettering, moon

Spot = tuple[float, float, float]
FRAME = rect(0, 0, 512, 288)


class Room(Canvas):
    """A scene in centimetres, whose camera may turn left by `yaw` degrees for two-point perspective."""

    def __init__(self, view: Camera, yaw: float, seed: int) -> None:
        super().__init__(512, 288, seed=seed)
        self.view = view
        self._origin, self._yaw = (0.0, 0.0), math.radians(-yaw)

    def _ground(self, x: float, z: float) -> Point:
        cos, sin = math.cos(self._yaw), math.sin(self._yaw)
        return self._origin[0] + x * cos - z * sin, self._origin[1] + x * sin + z * cos

    def spot(self, x: float, y: float, z: float) -> Point:
        across, depth = self._ground(x, z)
        return self.view(across, y, max(depth, 5))

    def path(self, *spots: Spot) -> list[Point]:
        return [self.spot(*spot) for spot in spots]

    def size(self, x: float, z: float) -> float:
        """Pixels to the centimetre."""
        return self.view.focal / self._ground(x, z)[1]

    @contextmanager
    def moved(self, x: float, z: float, turn: float = 0) -> Iterator[None]:
        outer = self._origin, self._yaw
        self._origin, self._yaw = self._ground(x, z), self._yaw + math.radians(turn)
        yield
        self._origin, self._yaw = outer

    @contextmanager
    def plane(self, lift: Callable[[float, float], Spot]) -> Iterator[None]:
        outer = self._place
        self._place = lambda point: self.spot(*lift(*point))
        yield
        self._place = outer

    @contextmanager
    def flat(self) -> Iterator[None]:
        """Back to the picture's own pixels, for what is seen through a window."""
        outer = self._place
        self._place = lambda point: point
        yield
        self._place = outer

    def front(self, z: float) -> AbstractContextManager[None]:
        return self.plane(lambda x, y: (x, y, z))

    def side(self, x: float) -> AbstractContextManager[None]:
        return self.plane(lambda z, y: (x, y, z))

    def level(self, y: float = 0) -> AbstractContextManager[None]:
        return self.plane(lambda x, z: (x, y, z))

    def upright(self, x: float, y: float, z: float) -> AbstractContextManager[None]:
        return self.at(*self.spot(x, y, z), self.size(x, z))

    def box(self, low: Spot, high: Spot, tones: tuple[Tone, Tone, Tone], edge: Ink = BLACK) -> None:
        """The tones are those of the top, the front and the side."""
        (left, foot, near), (right, top, far) = low, high
        for x, sign in ((left, -1), (right, 1)):
            if sign * (self.spot(x, 0, far)[0] - self.spot(x, 0, near)[0]) > 0:
                with self.side(x):
                    self.fill(rect(near, foot, far, top), tones[2], edge)
        if top < self.view.eye:
            with self.level(top):
                self.fill(rect(left, near, right, far), tones[0], edge)
        with self.front(near):
            self.fill(rect(left, foot, right, top), tones[1], edge)

    def tubes(self, lines: Sequence[list[Point]], width: int, ink: Ink = WHITE) -> None:
        self.line(tuple(lines), BLACK if ink is WHITE else WHITE, width + 2)
        self.line(tuple(lines), ink, width)

    def grid(self, left: int, top: int, right: int, bottom: int, step: tuple[int, int], ink: Ink = BLACK) -> None:
        self.line(tuple([(x, top), (x, bottom)] for x in range(left, right + 1, step[0])), ink)
        self.line(tuple([(left, y), (right, y)] for y in range(top, bottom + 1, step[1])), ink)

    def notice(self, x: float, y: float, wide: int, high: int, tone: Tone = WHITE) -> None:
        with self.at(x, y, turn=self.between(-4, 4)):
            self.fill(rect(0, 0, wide, high), tone, BLACK)
            self.fill(rect(4, high - 7, wide - 4, high - 5), BLACK)
            self.line(tuple([(3, v), (wide * self.between(0.5, 0.9), v)] for v in range(5, high - 10, 5)))


def across(c: Canvas, text: str, x: float, y: float, ink: Ink = BLACK) -> None:
    for i, char in enumerate(text):
        lettering(c, char, x + 13 * i, y, ink)


def clock(c: Canvas) -> None:
    """Sixteen units in radius, on a plane whose y runs upwards."""
    c.fill(disc(0, 0, 19), BLACK, WHITE)
    c.fill(disc(0, 0, 16), WHITE)
    c.line(tuple([polar((0, 0), r, turn) for r in (13, 16)] for turn in range(0, 360, 30)))
    c.line("M-12 -2 0 0 6 -6")


def bough(c: Canvas, root: Point, heading: float, length: float, forks: int) -> None:
    tip = polar(root, length, heading)
    c.line([root, tip], BLACK, max(1, forks - 3))
    for side in (-1, 1) if forks else ():
        bough(c, tip, heading + side * c.between(8, 38), length * c.between(0.6, 0.85), forks - 1)


def classroom() -> Canvas:
    c = Room(Camera((256, 120), 300, 124), 14, seed=3)
    with c.level():
        c.shade(rect(-340, 90, 420, 680), 0.06, WHITE)
        for z in range(130, 680, 130):
            c.fill([(-290, z), (90, z - 60), (90, z + 54), (-290, z + 114)], WHITE)
        c.grid(-340, 90, 420, 680, (14, 590))
        # The light avoids the mourned desk, whose white top needs a dark ground.
        c.shade("M-100 120 H-4 V680 H-290 L-160 360 Z", 1.2, blur=3)
    with c.level(300):
        c.grid(-340, 200, 420, 680, (76, 60), WHITE)
        c.shade(rect(-340, 200, 420, 680), 0.6, screen=grain)
        for x in (-220, 30):
            c.fill(rect(x, 480, x + 120, 500), 0.5, WHITE)
    with c.front(680):
        _blackboard(c)
    _windows(c)
    for z in (530, 410, 290, 175):
        for x in (300, 185, 70, -275, -162, -47):
            if (x, z) not in ((300, 175), (-47, 290)):
                with c.moved(x, z, c.between(-4, 4)):
                    _desk(c, x < 0, (x, z) != (-47, 175))
    with c.level(72), c.at(-47, 175):
        c.shade("M-4 18 2 26 30 12 30 2 Z", 0.7)
        c.fill((arc(-18, 9, 2, 1.4), arc(-11, 5, 1.4, 1.4), arc(16, 27, 2, 1.6)), PLUM)
    with c.upright(-48, 72, 196):
        _vase(c)
    return c


def _blackboard(c: Room) -> None:
    c.fill(rect(-340, 0, 420, 300), BLACK, WHITE)
    with c.inside(rect(-340, 85, 420, 300)):
        c.shade("M-400 60 V330 H60 L330 60 Z", 0.3, WHITE, blur=22)
        c.shade("M-340 260 -340 180 -230 85 -130 85 Z", 0.9, WHITE, blur=1)
    c.grid(-340, 0, 420, 84, (38, 84), WHITE)
    c.fill(rect(-290, 82, 110, 216), WHITE, BLACK)
    c.fill(rect(-286, 89, 106, 212), BLACK)
    c.shade(limb("M-40 110 Q0 140 20 116 Q40 100 84 120", 10, 26, 14), 0.16, WHITE, blur=2, screen=grain)
    for i in range(12):
        with c.at(-272 + i % 5 * 27, 200 - i // 5 * 34, turn=c.between(-7, 7)):
            c.line("M0 0 H18 M9 0 V-22 M9 -10 H17 M2 -9 V-22 M-2 -22 H20", WHITE)
    with c.at(-90, 246):
        clock(c)
    c.fill(rect(-250, 228, -150, 264), WHITE, BLACK)
    with c.flat():
        across(c, "友情", 231, 63)
        lettering(c, "欠席", 366, 84, WHITE)
        across(c, "ごめんね", 296, 92, WHITE)
    for i in range(6):
        c.notice(130 + i % 3 * 40, 118 + i // 3 * 54, 32, 44, WHITE if i % 4 else 0.75)
    c.fill(rect(275, 0, 385, 215), BLACK, WHITE)
    c.fill(rect(288, 115, 350, 195), 0.5, WHITE)
    c.fill(rect(366, 0, 368, 215), WHITE)
    c.line("M319 115 V195 M288 155 H350", BLACK, 2)


def _windows(c: Room) -> None:
    glass = c.path((-340, 90, 200), (-340, 275, 200), (-340, 275, 665), (-340, 90, 665))
    with c.inside(glass):
        c.fill(FRAME, 0.5)
        c.shade(rect(-40, 106, 220, 170), 1, WHITE, blur=12)
        moon(c, 62, 82, 19)
        for x in range(0, 180, 19):
            with c.at(x, c.between(132, 142)):
                c.fill("M-14 0 -7 -6 H7 L14 0 H10 V40 H-10 V0 Z", BLACK, WHITE)
        bough(c, (-12, 130), -62, 28, 5)
    with c.side(-340):
        c.grid(200, 0, 680, 84, (24, 84), WHITE)
        c.fill(tuple(rect(z, 88, z + (12 if z % 130 == 10 else 3), 276) for z in range(205, 680, 65)), BLACK, WHITE)
        c.fill((rect(200, 218, 680, 223), rect(200, 275, 680, 278)), BLACK, WHITE)
        c.fill(rect(200, 84, 680, 89), WHITE, BLACK)
    curtain = "M112 22 146 36 C146 80 150 118 174 142 Q160 152 150 147 Q140 156 130 148 C116 110 114 70 112 22 Z"
    c.fill(curtain, WHITE, BLACK)
    c.model(curtain, (-7, 0), 0.6)
    c.strands("M112 22 C114 70 116 110 130 152", "M146 36 C146 80 150 118 172 146", 7, ragged=0.12)


def _desk(c: Room, lit: bool, chair: bool) -> None:
    width = max(1, round(c.size(0, 0) * 2))
    with c.level():
        c.shade("M-10 0 46 -10 46 26 -10 36 Z", 0.75)
    c.line(tuple(c.path((x, 0, 38), (x, 68, 38)) for x in (-26, 26)), BLACK, width)
    c.tubes([c.path((x, 0, 3), (x, 68, 3)) for x in (-26, 26)], width, BLACK)
    c.line(c.path((-26, 14, 3), (-26, 14, 38), (26, 14, 38), (26, 14, 3)), BLACK, width)
    c.box((-24, 57, 3), (24, 68, 38), (BLACK, BLACK, BLACK), WHITE)
    c.box((-30, 69.5, 0), (30, 72, 42), (WHITE if lit else 0.25, BLACK, BLACK))
    with c.level(72):
        c.line(rect(-30, 0, 30, 42), WHITE)
        if not chair:
            c.strands("M-29 4 Q0 8 29 3", "M-29 40 Q0 34 29 40", 4, ragged=0.45)
    if chair:
        with c.moved(c.between(-3, 3), -16, c.between(-12, 12)):
            c.box((-17, 39, 0), (17, 41, 17), (0.5 if lit else 0.13, WHITE, WHITE))
            c.tubes([c.path((x, 0, -5), (x, 40, 0), (x, 72, -3)) for x in (-16, 16)], width, BLACK)
            with c.front(-3):
                back = "M-18 60 Q0 58 18 60 V71 Q18 75 12 75 H-12 Q-18 75 -18 71 Z"
                c.fill(back, BLACK, WHITE)
                c.model(back, (3, -3), 0.5, 1, WHITE)


def _vase(c: Canvas) -> None:
    blooms = ((-13, -42, 6.5), (11, -45, 6.5), (-2, -52, 7), (19, -30, 5.5), (0, -37, 7))
    c.shade(arc(0, -21, 24, 16), 1.4, blur=2)
    for x, y, _ in blooms:
        c.line(f"M0 -20 Q{x / 4} {y} {x} {y}", WHITE)
    for leaf in ("M-1 -22 Q-9 -32 -17 -25", "M1 -22 Q6 -30 12 -22", "M-2 -23 Q-8 -25 -11 -17"):
        c.fill(limb(leaf, 0, 3.5, 0), WHITE, BLACK)
    for x, y, r in blooms:
        c.fill(disc(x, y, r), BLACK)
        for reach, count in ((1.15, 15), (0.62, 9)):
            tips = [polar((0, 0), r * reach, 360 * i / count + x) for i in range(count)]
            petals = tuple(limb(f"M{x} {y} Q{x + u / 2:.1f} {y + v / 2:.1f} {x + u:.1f} {y + v * 0.85:.1f}",
                                0, 0.6, 1.3, 0.6) for u, v in tips)
            c.fill(petals, WHITE if x else PINK, BLACK)
    vase = "M-4 -22 H4 Q1 -17 5 -12 C9 -6 5 -1 4 0 Q0 1.5 -4 0 C-5 -1 -9 -6 -5 -12 Q-1 -17 -4 -22 Z"
    c.line(vase, BLACK, 4)
    c.fill(vase, WHITE, BLACK)
    c.model(vase, (-3.5, -1), 0.75, 1.5)


def lockers() -> Canvas:
    c = Room(Camera((256, 98), 330, 88), 24, seed=8)
    with c.moved(-126, 284):
        with c.level():
            c.shade(rect(-330, -170, 260, 150), 0.13, WHITE)
            c.fill("M-325 -20 -160 10 H110 L80 -175 H-325 Z", WHITE)
            c.shade(tuple([(-330, z), (110, z - 44), (110, z - 50), (-330, z - 6)] for z in (-46, -108)), 0.5)
            c.grid(-330, -180, 270, 150, (30, 30))
            c.shade(rect(-330, -200, -50, -128), 0.9, blur=14)
        _entrance(c)
        with c.front(0):
            c.fill(rect(-155, 0, 223, 149), BLACK, WHITE)
            for column in range(-5, 8):
                for row in range(6):
                    with c.at(column * 28, 11 + row * 22.5):
                        _locker(c, column, row)
            c.fill(rect(-156, 147, 223, 150), WHITE, BLACK)
            _locker_top(c)
        with c.level():
            _puddle(c)
        _open_locker(c)
        for left, right in ((-190, -72), (76, 200)):
            for z in range(-26, -75, -12):
                c.box((left, 2, z), (right, 5, z + 9), (WHITE if left < 0 else 0.5, BLACK, 0.25))
                with c.level(5):
                    c.line([(c.between(left, left + 50), z + 4), (c.between(right - 60, right), z + 5)])
        with c.upright(-40, 0, -46):
            _slipper(c)
    return c


def _locker(c: Canvas, column: int, row: int) -> None:
    door = rect(-12.5, 0, 12.5, 20)
    gloom = max(column + row * 0.45, row * 0.75 - column * 0.5 - 1.2) + c.between(-0.3, 0.3)
    dark = gloom > 4.2
    c.fill(door, 0.07 if gloom > 5.4 else 0.25 if dark else 0.75 if gloom > 2.9 else WHITE)
    c.line(door, WHITE)
    with c.inside(door):
        if gloom <= 2.9:
            c.model(door, (-1.5, 2), 0.5, 0)
        c.strands("M-12 2 Q0 4 12 2", "M-12 9 Q0 6 12 10", 2, BLACK, 0.6)
    c.fill(rect(-4, 12, 6, 16), WHITE, BLACK)
    c.line(f"M-2 14 H0 M2 14 H{c.between(2, 5):.1f}")
    c.fill(rect(-9.5, 7, -8.5, 11), WHITE if dark else BLACK)


def _locker_top(c: Room) -> None:
    with c.at(-112, 172, 0.8):
        clock(c)
    with c.at(48, 161):
        c.fill(disc(0, 0, 10), WHITE, BLACK)
        c.model(disc(0, 0, 10), (-4, 2), 0.6, 1)
        c.line("M-9 4 Q0 -2 9 4 M-9 -4 Q0 -9 8 -5 M-2 10 Q-7 0 -2 -10")
    with c.flat():
        c.fill(rect(186, 10, 244, 26), WHITE, BLACK)
        across(c, "二年四組", 190, 12)


def _entrance(c: Room) -> None:
    with c.side(-330):
        with c.inside(rect(-170, 14, 150, 235)):
            with c.flat():
                c.fill(FRAME, 0.25)
                c.shade(rect(-40, 66, 200, 200), 1, WHITE, blur=14)
                moon(c, 24, 54, 13)
                c.fill("M0 100 V92 H40 L60 84 H76 L90 90 130 80 V100 Z", BLACK)
                c.shade(rect(0, 100, 130, 160), 0.25, screen=rows)
                c.line("M8 118 V96 H38 V116 M23 96 V117")
                bough(c, (104, 110), -100, 30, 5)
        c.fill(tuple(rect(z, 0, z + 7, 240) for z in range(-170, 150, 62)), BLACK, WHITE)
        c.fill((rect(-170, 0, 150, 24), rect(-170, 180, 150, 188)), BLACK, WHITE)
    for i, lean in enumerate((-9, 3, 12)):
        with c.upright(-215 + i * 14, 4, -25), c.at(0, 0, turn=lean):
            c.tubes([[(0, 0), *arc(4, -78, 4, 5, 180, 380)]], 2, BLACK)
            c.fill("M0 0 -6 -58 0 -64 6 -58 Z", BLACK if i % 2 else WHITE, WHITE if i % 2 else BLACK)
            c.line("M0 -8 2 -58", WHITE if i % 2 else BLACK)
    c.box((-226, 0, -36), (-176, 30, -18), (BLACK, 0.13, BLACK), WHITE)


def _puddle(c: Room) -> None:
    pool = "M-14 0 C-22 -14 -50 -10 -36 -30 C-20 -40 -36 -62 -4 -66 C14 -82 44 -70 40 -56 C70 -44 56 -26 36 -22"
    c.fill(pool + " Q22 -14 16 0 Z", BLACK, WHITE)
    for r in (8, 16, 26):
        c.line(arc(6, -36, r, r * 0.8, 130 + r * 3, 400 + r), WHITE)
    for i in range(4):
        with c.at(-4 + i * 3 + i % 2 * 16, -88 - i * 17, turn=195, wide=1.3 * (-1) ** i):
            c.fill((arc(0, 3, 3, 3.6), limb("M1.5 3 L0.5 -9", 2.6, 2.4, 3.6), disc(-2.2, 9.5, 1)), BLACK)
            c.line("M0 9 V10 M1.6 8.5 V9.5 M3.2 7.5 V8.5")


def _open_locker(c: Room) -> None:
    with c.front(0):
        c.fill(rect(-13.5, 55, 13.5, 78), BLACK)
        for x in range(-10, 11, 2):
            end, sway = c.between(-8, 30) if abs(x) > 4 else -4, c.between(-5, 5)
            c.fill(limb(f"M{x} 57 C{x} 40 {x + sway:.1f} 30 {x - sway / 2:.1f} {end:.1f}", 3, 1.5, 0), BLACK)
        c.strands("M-8 56 Q-12 44 -5 26", "M8 56 Q3 44 8 26", 3, WHITE, 0.3)
        c.line("M-6 68 H-4 M2 67 H4", PINK, 2)
        c.shade("M14 76 42 62 V42 L14 54 Z", 0.75)
    with c.moved(13.5, 0, -38), c.front(0):
        c.fill(rect(-1, 54, 27, 79), BLACK)
        c.fill(rect(1, 56, 25, 77), WHITE)
        c.line(rect(3, 59, 22, 74))
        c.line("M7 71 8 63 M10 72 11 61 M13 71 14 62 M16 70 17 65")


def _slipper(c: Canvas) -> None:
    """An indoor shoe with a coloured toe, seen from its side."""
    shoe = "M-12 0 Q-14 -5 -12 -9 Q-6 -7 0 -9 Q6 -6 11 -5 Q15 -3 13 0 Z"
    c.line(shoe, BLACK, 3)
    c.fill(shoe, WHITE, BLACK)
    with c.inside(shoe):
        c.fill((rect(7, -9, 15, 0), rect(-14, -1, 15, 0)), PLUM)
    c.fill(arc(-6, -7.5, 5, 1.2), BLACK)
    c.line("M0 -8 -2 -3")


def stairs() -> Canvas:
    """The landing is at height 0, and the eye is on the flight below it."""
    c = Room(Camera((236, 150), 300, 52), 0, seed=4)
    with c.front(520):
        c.fill(rect(-135, 0, 260, 330), BLACK, WHITE)
        with c.inside(rect(-135, 0, 260, 330)):
            c.shade(arc(20, 90, 210, 150), 0.4, WHITE, blur=22)
            c.shade(tuple(limb(f"M{x} 340 V330 L{x} {c.between(120, 240):.0f}", 22, 0) for x in range(-130, 260, 31)),
                    0.9, blur=2, screen=streaks)
        c.fill(rect(-135, 0, 260, 52), BLACK, WHITE)
        c.grid(-135, 0, 260, 52, (15, 46), WHITE)
    _tall_window(c)
    _mirror(c)
    with c.side(-135):
        _stair_wall(c)
    _under_stairs(c)
    for step in range(9):
        _step(c, step)
    _upper_flight(c)
    c.tubes([c.path((130, -15 * i, 380 - 28 * i), (130, 76 - 15 * i, 380 - 28 * i)) for i in range(1, 7)], 3, BLACK)
    c.tubes([c.path((130, 76, 380), (130, -44, 156))], 5)
    with c.upright(56, 0, 392):
        _slipper(c)
    return c


def _tall_window(c: Room) -> None:
    glass = [(186, 146), *arc(218, 52, 32, 32, 180, 360), (250, 146), (186, 146)]
    with c.inside(glass):
        c.fill(FRAME, 0.5)
        c.shade(rect(150, 56, 290, 200), 1.1, WHITE, blur=18)
        bough(c, (184, 150), -62, 30, 6)
    c.line(glass, BLACK, 9)
    c.tubes([glass], 2)
    c.line(("M218 22 V144 M218 52 197 31 M218 52 239 31", *(f"M188 {y} H248" for y in (52, 76, 100, 124))), BLACK, 2)
    c.fill(rect(180, 147, 256, 149), WHITE, BLACK)


def _mirror(c: Room) -> None:
    """It shows the upper flight, which is not empty."""
    with c.at(294, 124):
        c.fill(rect(-26, -50, 33, 52), BLACK)
        c.fill((rect(-28, -48, 28, 50), "M-30 -48 Q-10 -48 0 -58 Q10 -48 30 -48 Z"), BLACK, WHITE)
        c.fill(disc(0, -50, 2), WHITE)
        c.fill(rect(-23, -44, 23, 45), WHITE)
        with c.inside(rect(-22, -43, 22, 44)):
            c.fill(rect(-23, -44, 23, 45), 0.25)
            c.fill("M-13 -38 H13 V8 L26 44 H-26 L-13 8 Z", WHITE)
            for y, thick in ((9, 0), (13, 0), (18, 1), (24, 1), (31, 2), (39, 2)):
                c.fill(rect(-23, y, 23, y + thick), BLACK)
            body = "M-1 -24 -6 -20 -5 -4 -7 8 H6 L4 -4 6 -19 2 -23 Z"
            c.fill((body, limb("M0 -22 Q1 -28 7 -31", 3, 9, 8, 3), "M2 -28 H9 L8 -14 6 -20 Z"), BLACK)
            c.line("M-6 -20 -9 -6 -9 6 M6 -18 9 -5 9 7 M-2 8 V17 M2 8 V17", BLACK, 2)
            c.line("M1 -29 V-28 M4 -27 V-26", PINK)
            c.line("M23 14 14 28 22 40 M14 28 8 44 M14 28 23 27")
            c.line("M-22 -20 -14 -32 M-22 -14 -14 -26", WHITE)


def _under_stairs(c: Room) -> None:
    with c.front(380):
        c.fill(rect(135, -150, 380, -12), 0.07, WHITE)
        c.fill(rect(275, -80, 345, -22), BLACK, WHITE)
        c.fill(disc(310, -32, 4), WHITE)
    with c.flat():
        across(c, "消火栓", 462, 226, WHITE)


def _stair_wall(c: Room) -> None:
    wall = rect(150, -160, 520, 330)
    c.fill(wall, BLACK, WHITE)
    with c.inside(wall):
        c.shade("M500 200 V40 L170 -70 V90 Z", 0.3, WHITE, blur=14)
        c.shade("M340 130 V20 L200 -50 V56 Z", 0.8, WHITE, blur=2)
        c.shade(tuple(limb(f"M{z} 140 L{z} -60", 4, 4) for z in (236, 282)), 0.8)
        c.line("M420 230 410 190 424 160 404 130 408 100 M424 160 450 140 M410 190 386 176")
        dado = "M520 52 H380 L150 -63 V-200 H520 Z"
        c.fill(dado, BLACK, WHITE)
        with c.inside(dado):
            c.grid(150, -200, 520, 60, (16, 260), WHITE)
        c.fill("M400 74 H380 L150 -41 V-37 L380 78 H400 Z", BLACK, WHITE)
    c.fill(rect(186, 66, 300, 146), BLACK, WHITE)
    c.line(rect(189, 69, 297, 143), WHITE)
    for z, y in ((194, 104), (222, 106), (258, 102), (200, 72), (246, 71)):
        c.notice(z, y, 22, 31)
    with c.flat():
        c.fill(rect(116, 62, 133, 119), WHITE, BLACK)
        lettering(c, "走るな", 119, 70)


def _step(c: Room, step: int) -> None:
    y, z = -15 * step, 380 - 28 * step
    far = z + 28 if step else 520
    with c.level(y):
        tread = rect(-135, z, 130 if step else 260, far)
        c.fill(tread, 0.25, WHITE)
        with c.inside(tread):
            c.shade("M-85 520 H25 L100 140 H-70 Z", 1, WHITE, blur=1.5)
            c.fill("M-33 520 H-29 L14 140 H11 Z", BLACK)
        c.line([(-135, z + 3), (130, z + 3)])
    with c.front(z):
        c.fill(rect(-135, y - 15, 130, y - 1.5), BLACK)
        c.shade(rect(-135, y - 15, 130, y - 9), 0.07, WHITE)


def _upper_flight(c: Room) -> None:
    for step in range(9):
        y, z = 15 * step, 380 - 28 * step
        with c.plane(lambda x, t: (x, y - 18 + 15 * t, z - 28 * t)):
            c.fill(rect(135, 0, 380, 1), BLACK, WHITE)
            c.shade(rect(135, 0, 380, 0.4), 0.13, WHITE)
        with c.side(135):
            c.fill([(z, y - 18), (z, y + 15), (z - 28, y + 15), (z - 28, y - 3)], 0.25, WHITE)
        c.tubes([c.path((135, y + 15, z - 14), (135, y + 92, z - 14))], 2, BLACK)
    c.tubes([c.path((135, 85, 380), (135, 220, 128))], 4)
    c.box((128, -10, 376), (140, 95, 388), (WHITE, BLACK, WHITE), WHITE)


PICTURES: dict[str, Callable[[], Canvas]] = {
    "school-classroom": classroom,
    "school-lockers": lockers,
    "school-stairs": stairs,
}
