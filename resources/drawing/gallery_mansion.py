"""The gallery's western-style mansion: its gate and its hall."""

from collections.abc import Callable

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, grain, hatch, rows, streaks
from geometry import Camera, Point, arc, disc, limb, mix, polar, rect, ribbon, sag, spiral
from scenery import cloud, grass, moon, stars


def gate() -> Canvas:
    c = Canvas(512, 288, seed=3)
    stars(c, 90)
    glow = "M-60 220 V100 Q120 96 200 60 Q270 40 340 72 Q420 110 570 116 V220 Z"
    c.shade(glow, 0.93, WHITE, blur=22, screen=rows)
    moon(c, 84, 84, 38)
    for x, y, length in ((120, 40, 90), (310, 30, 130)):
        cloud(c, x, y, length)
    for x, top in ((362, 122), (416, 112), (440, 78), (468, 104), (498, 60), (150, 136), (8, 146)):
        _fir(c, x, top)
    with c.at(256, 190):
        _house(c)
    c.fill(rect(0, 191, 512, 288), BLACK)
    c.shade(rect(-40, 188, 560, 216), 1.1, WHITE, blur=7, screen=rows)
    drive = "M236 191 H276 Q300 210 330 238 L400 288 H112 L182 238 Q212 210 236 191"
    c.shade(drive, 1.3, WHITE, blur=5, screen=rows)
    c.shade(drive, 0.05, screen=grain)
    c.fill(limb("M36 230 Q50 170 54 152", 20, 13), BLACK)
    for heading, length, width in ((-76, 40, 12), (-124, 26, 7), (-36, 30, 6)):
        _bare_bough(c, (53, 160), heading, length, width)
    for side in (-1, 1):
        with c.at(256, 242, wide=side):
            _fence(c)
            _leaf(c, 2 if side < 0 else 22)
            _pier(c)
    c.line(sag((252, 206), (280, 208), 9), BLACK, 3)
    c.fill(tuple(disc(x, y, 0.4) for x, y in sag((252, 206), (280, 208), 9)[::2]), WHITE)
    c.shade(rect(0, 254, 512, 288), 0.1, WHITE, screen=rows)
    for _ in range(22):
        x, y = 250 + c.random.choice((-1, 1)) * round(c.between(112, 256)), round(c.between(254, 292))
        grass(c, x - 8, x + 22, y, 18)
        grass(c, x, x + 14, y, 18, WHITE)
    for x, y, facing in ((122, 168, 1), (386, 168, -1)):
        with c.at(x, y, wide=facing):
            c.fill("M-11 1 -4 -8 Q-1 -12 2 -13 Q4 -18 8 -15 L13 -13 8 -12 Q8 -5 2 -3 V1 H0 V-3 Z", BLACK, WHITE)
    return c


def _fir(c: Canvas, x: float, top: float) -> None:
    for y in range(int(top), 196, 4):
        reach = (y - top) * 0.2 + c.between(1, 7)
        c.fill([(x, y - 9), (x + reach, y + c.between(3, 7)), (x, y + 3), (x - reach, y + c.between(3, 7))], BLACK)


def _bare_bough(c: Canvas, start: Point, heading: float, length: float, width: float) -> None:
    knee = polar(start, length / 2, heading + c.between(-18, 18))
    end = polar(knee, length / 2, heading + c.between(-18, 18))
    c.fill(ribbon([start, knee, end], (width, width * 0.65)), BLACK)
    if width > 0.7:
        for turn in (c.between(-36, -10), c.between(16, 46)):
            _bare_bough(c, end, heading + turn, length * c.between(0.6, 0.8), width * 0.6)


def _house(c: Canvas) -> None:
    for _ in c.mirrored():
        c.fill((rect(52, -101, 59, -80), rect(50, -103, 61, -100)), BLACK, WHITE)
        _slates(c, "M0 -88 H68 Q72 -72 83 -63 H0 Z")
        c.line(("M20 -91 H50", *(f"M{x} -88 V-94" for x in range(20, 69, 4))))
        _boards(c, 0, 78, -62)
        for x in (34, 60):
            c.fill(f"M{x - 6} -66 V-77 H{x - 8} L{x} -84 {x + 8} -77 H{x + 6} V-66 Z", WHITE, BLACK)
            c.fill(rect(x - 3, -76, x + 3, -68), BLACK)
            _window(c, x, -36)
            _window(c, x, -8)
    c.shade(("M18 -62 H30 V0 H18 Z", "M78 -62 V0 H40 Z"), 0.42, blur=2, screen=hatch)
    _boards(c, -18, 18, -94)
    _slates(c, "M-23 -95 Q-12 -103 -9 -118 H9 Q12 -103 23 -95 Z")
    c.line("M0 -118 V-127 M-9 -118 V-122 M9 -118 V-122 M-9 -120 H9 M-3 -124 H3")
    c.fill(disc(0, -106, 4), WHITE, BLACK)
    c.fill(disc(0, -106, 2), BLACK)
    c.fill("M-10 -58 V-79 C-10 -92 10 -92 10 -79 V-58 Z", BLACK)
    c.fill("M-8 -60 V-79 C-8 -89 8 -89 8 -79 V-60 Z", PINK)
    for x, y, turn in ((-3, -71, -12), (4, -65, 10)):
        with c.at(x, y, turn=turn):
            c.fill(rect(-1, -1, 2, 2), BLACK)
            c.line("M-1 0 -3 -5 M0 0 V-6 M2 0 V-6 M2 1 4 -2 M0 2 V7")
    c.line("M-8 -80 H8 M0 -80 V-87 M-13 -56 H13")
    c.fill(rect(-16, -33, 16, 0), BLACK)
    c.line("M-9 0 V-24 Q0 -33 9 -24 V0 M0 -28 V0 M-6 -22 H-3 V-12 H-6 Z M3 -22 H6 V-12 H3 Z", WHITE)
    c.fill(("M-25 -35 0 -49 25 -35 Z", rect(-20, -33, -17, 0), rect(17, -33, 20, 0)), WHITE, BLACK)
    c.fill("M-14 -38 0 -45 14 -38 Z", 0.3)
    c.line("M-66 -53 -54 -46 M-66 -42 -54 -45 M28 -48 40 -43", WHITE, 2)
    c.fill("M42 -62 46 -54 44 -48 49 -50 50 -57 55 -62 Z", BLACK)
    for x, top in ((-76, -70), (-70, -34), (76, -50), (-46, -26)):
        c.fill(tuple(disc(x + c.between(-6, 6), c.between(top, 0), 1.2) for _ in range(-top)), BLACK)


def _slates(c: Canvas, roof: str) -> None:
    c.fill(roof, BLACK, BLACK)
    with c.inside(roof):
        slates = [(x + y % 8 * 0.75, y) for y in range(-120, -60, 4) for x in range(-24, 84, 6)]
        c.line(tuple([(x - 2, y), (x, y + 1), (x + 1, y)] for x, y in slates if c.random.random() < 0.3), WHITE)


def _boards(c: Canvas, left: int, right: int, top: int) -> None:
    c.fill(rect(left, top, right, 0), WHITE, BLACK)
    c.line(tuple(f"M{left} {y} H{right}" for y in range(top + 8, 0, 5) if c.random.random() < 0.5))
    with c.inside(rect(left, top, right, 0)):
        c.shade(rect(left - 9, top - 9, right + 9, top + 4), 1, blur=4, screen=streaks)
    c.fill(tuple(rect(x, top, x + 1, top + 3) for x in range(left + 2, right, 5)), WHITE, BLACK)


def _window(c: Canvas, x: int, sill: int) -> None:
    with c.at(x, sill):
        c.fill("M-5 0 V-14 Q0 -21 5 -14 V0 Z", BLACK, WHITE)
        c.line("M-7 2 H7 M-7 -15 Q0 -24 7 -15")
        c.line("M0 0 V-16 M-4 -9 H4" if c.random.random() < 0.6 else "M-4 -9 H0 L2 -6 M0 -16 V-12", WHITE)


def _fence(c: Canvas) -> None:
    for x in range(112, 260, 8):
        with c.at(x, -20, turn=c.between(-2, 2) + (12 if x == 184 else 0)):
            c.fill((rect(0, -46, 1, 0), "M-2 -46 0.5 -55 3 -46 0.5 -44 Z"), BLACK, WHITE if x > 150 else None)
    c.fill(rect(104, -60, 260, -59), BLACK, WHITE)
    _bricks(c, 104, 260, -20, 0.25)
    c.fill(rect(104, -23, 260, -20), WHITE, BLACK)


def _bricks(c: Canvas, left: int, right: int, top: int, lit: float) -> None:
    c.fill(rect(left, top, right, 4), BLACK, WHITE)
    with c.inside(rect(left + 1, top, right - 1, 4)):
        for row, y in enumerate(range(top + 2, 4, 5)):
            for x in range(left - row % 2 * 5, right, 10):
                c.fill(rect(x, y, x + 8, y + 3), WHITE if c.random.random() < lit else c.random.choice((0.25, 0.5)))


def _leaf(c: Canvas, tip: float) -> None:
    """Half of the gate, hinged at x = 80 and swung open until its free edge is at `tip`."""
    def place(share: float, height: float) -> Point:
        return 80 + (tip - 80) * share, -height * (1 + share * tip / 300) + share * tip / 3

    def crest(share: float) -> float:
        return 46 + 18 * (1 - share) ** 2

    shares = [i / 9 for i in range(10)]
    bars = tuple([place(t, 0), place(t, crest(t) + 7)] for t in shares)
    rails = ([place(t, crest(t)) for t in shares], *([place(0, h), place(1, h)] for h in (2, 18)))
    c.line((*bars, *rails), WHITE, 4)
    c.line((*bars, *rails), BLACK, 2)
    for t in shares:
        with c.at(*place(t, crest(t) + 7)):
            c.fill("M-2 0 0 -7 2 0 0 2 Z", BLACK, WHITE)
    for t in shares[:-1]:
        c.line(spiral(place(t + 0.055, 10), 0.5, 5, 1.5))
        c.line(disc(*place(t + 0.055, crest(t + 0.055) - 5), 3))
    c.fill(tuple([place(t, -5), place(t - 0.03, -5), (95 - 92 * t, 48), (98 - 92 * t, 48)] for t in shares), BLACK)


def _pier(c: Canvas) -> None:
    _bricks(c, 81, 105, -74, 0.65)
    c.shade(rect(98, -74, 104, 4), 0.7)
    urn = "M88 -81 91 -85 Q83 -89 85 -96 H83 V-99 H103 V-96 H101 Q103 -89 95 -85 L98 -81 Z"
    c.fill(urn, BLACK, WHITE)
    c.line("M86 -96 H100 M89 -94 90 -89 M93 -94 V-88", WHITE)
    c.fill(rect(77, -80, 109, -75), WHITE, BLACK)
    c.line("M78 -77 H108")
    for _ in range(26):
        with c.at(c.between(96, 116), c.between(-46, 2), turn=c.between(-40, 40)):
            c.fill("M0 4 -3 -1 -1 -3 0 -2 2 -3 3 0 Z", BLACK, WHITE)


VIEW = Camera((350, 165), 220, 2.2)
AXIS, LEFT, RIGHT, BACK = -4.5, -13.5, 4.5, 14.0


def hall() -> Canvas:
    """Seen from right of the hall's axis, so that the chandelier hangs clear of the portrait."""
    c = Canvas(512, 288, seed=2)
    _back_wall(c)
    _chequers(c)
    _side_walls(c)
    for side in (-1, 1):
        _gallery(c, side)
    with c.at(280, 106, turn=3):
        _portrait(c)
    _stairs(c)
    with c.at(197, 90):
        _chandelier(c)
    with c.at(120, 222):
        _clock(c)
    with c.at(410, 236):
        _sheeted_chair(c)
    return c


def _back_wall(c: Canvas) -> None:
    c.shade(arc(280, 104, 46, 58), 0.45, WHITE, blur=14)
    damask = [(x + y % 24 * 2 / 3, y) for y in range(36, 150, 12) for x in range(136, 420, 16)]
    c.line(tuple([(x, y - 2), (x + 1, y), (x, y + 2), (x - 1, y), (x, y - 2)] for x, y in damask), WHITE)
    c.fill(VIEW.front(LEFT, RIGHT, 10.4, 10.9, BACK), 0.5, WHITE)
    c.line(tuple(VIEW.floor(x, x + 0.4, 10.9, 8, BACK) for x in (-13.5, -10.6, -7.6, -4.7, -1.8, 1.2, 4.1)), WHITE)


def _chequers(c: Canvas) -> None:
    floor = VIEW.floor(LEFT, RIGHT, 0, 3, BACK)
    squares = [(LEFT + i * 0.9, BACK - j * 0.9) for i in range(20) for j in range(12) if (i + j) % 2]
    c.fill(tuple(VIEW.floor(x, x + 0.9, 0, z - 0.9, z) for x, z in squares), WHITE)
    with c.inside(floor):
        c.model(arc(210, 250, 220, 56), (0, 0), 0.7, 14)
        c.shade("M560 180 H-40 V206 H330 Q450 240 400 320 H560 Z", 0.8, blur=14)
        c.shade(rect(-40, 282, 560, 330), 0.8, blur=12)


def _side_walls(c: Canvas) -> None:
    for x, near in ((LEFT, 7.0), (RIGHT, 5.0)):
        c.fill(VIEW.wall(x, 0, 10.9, near, BACK), BLACK, WHITE)
        c.fill(VIEW.wall(x, 1.2, 1.35, near, BACK), WHITE)
        c.line(tuple(VIEW.wall(x, 0.25, 1, z, z + 0.7) for z in range(int(near), 14)), WHITE)
    for z in (8.7, 10.8):
        c.fill(VIEW.wall(LEFT, 1.8, 8, z, z + 1.3), WHITE)
        panes = [(1.9 + j, z + 0.05 + i * 0.4) for i in range(3) for j in range(6)]
        c.line(tuple(VIEW.wall(LEFT, y, y + 1, near, near + 0.4) for y, near in panes), BLACK, 2)
        with c.at(*VIEW(LEFT, 8.2, z), 8.7 / z):
            c.fill("M-10 -5 34 11 Q28 70 0 106 L8 168 1 160 -3 174 -10 164 Z", BLACK, WHITE)
            c.strands("M-7 0 Q-6 60 -8 104", "M30 14 Q24 70 -1 104", 6, WHITE)
    c.fill(VIEW.wall(RIGHT, 0, 4, 7.3, 9.3), 0.5, WHITE)
    c.fill(VIEW.wall(RIGHT, 0, 3.7, 7.5, 9), BLACK, WHITE)
    for z in (6.6, 9.0, 11.5):
        c.fill(VIEW.wall(RIGHT, 5, 7.2, z, z + 1.3), 0.6, WHITE)
        c.fill(VIEW.wall(RIGHT, 5.2, 7, z + 0.15, z + 1.15), 0.25, BLACK)
        with c.inside(VIEW.wall(RIGHT, 5.2, 7, z + 0.15, z + 1.15)), c.at(*VIEW(RIGHT, 6.3, z + 0.6), 7 / z):
            c.fill((arc(0, 0, 5, 10), arc(0, 30, 9, 20)), BLACK, BLACK)
            c.fill(arc(0, 2, 3, 7), WHITE)
            c.line("M-4 -2 4 5 M4 -4 -4 7")


def _balustrade(c: Canvas, posts: list[tuple[float, float, float]]) -> None:
    for x, y, z in posts:
        with c.at(*VIEW(x, y, z), 22 / z):
            c.fill("M-0.3 0 -0.7 -3 0 -6 V-10 V-6 L0.7 -3 0.3 0 Z", WHITE, BLACK)
    rail = [VIEW(x, y + 1, z) for x, y, z in posts]
    c.line(rail, BLACK, 5)
    c.line(rail, WHITE, 3)


def _gallery(c: Canvas, side: int) -> None:
    edge = [(AXIS + side * (2 + i * 0.35), min(3 + i * 0.22, 5.2), 13.0) for i in range(20)]
    top = [VIEW(*point) for point in edge]
    under = [*top, VIEW(edge[-1][0], 0, 13), VIEW(edge[0][0], 0, 13)]
    c.fill(under, BLACK, WHITE)
    with c.inside(under):
        for reach in (2.8, 4.1):
            c.line(VIEW.front(AXIS + side * reach, AXIS + side * (reach + 1), 0.3, reach * 0.6 + 0.6, 13), WHITE)
    with c.at(*VIEW(AXIS + side * 7, 0, 13)):
        c.fill("M-21 0 V-50 C-21 -76 21 -76 21 -50 V0 Z", 0.5, WHITE)
        c.fill("M-16 0 V-49 C-16 -69 16 -69 16 -49 V0 Z", BLACK, WHITE)
    c.fill([*top, *((x, y + 5) for x, y in top[::-1])], 0.75, BLACK)
    _balustrade(c, edge)


def _stairs(c: Canvas) -> None:
    steps = [(1.9 + 0.9 * (i / 13) ** 3, 3 - i * 3 / 14, 13 - i * 0.29) for i in range(14)]
    flank = [VIEW(AXIS + half, y, z) for half, y, z in steps]
    c.fill([*flank, VIEW(AXIS + 2.8, 0, 9.2), VIEW(AXIS + 2, 0, 13)], 0.13, WHITE)
    for half, y, z in steps:
        c.fill(VIEW.front(AXIS - half, AXIS + half, y - 0.24, y, z), WHITE, BLACK)
        c.fill(VIEW.front(AXIS - 1, AXIS + 1, y - 0.24, y, z), 0.25, BLACK)
        c.line([VIEW(AXIS - 1, y, z), VIEW(AXIS + 1, y, z)], WHITE)
    trail = [VIEW(AXIS + 0.2 + c.between(-0.12, 0.12), y, z) for _, y, z in steps]
    c.fill((ribbon([(282, 141), *trail, (246, 219)], (1, 2, 1, 3)), arc(243, 221, 13, 2)), PLUM, BLACK)
    for side in (-1, 1):
        _balustrade(c, [(AXIS + side * half, y, z) for half, y, z in steps])
        with c.at(*VIEW(AXIS + side * 2.85, 0, 9.1)):
            post = (rect(-4, -30, 4, 0), rect(-6, -33, 6, -30), rect(-6, -4, 6, 0), disc(0, -38, 4))
            c.fill(post, WHITE, BLACK)
            c.model(post, (-3, 0), 0.6, 0.5)
            c.line((rect(-2, -26, 2, -8), "M-5 -29 H5 M-5 -5 H5"))


def _portrait(c: Canvas) -> None:
    c.fill(rect(-29, -36, 29, 36), BLACK)
    c.fill((rect(-27, -34, 27, 34), *(disc(x, y, 4) for x in (-25, 0, 25) for y in (-33, 32))), WHITE, BLACK)
    c.line(tuple(disc(x, y, 1) for x in range(-25, 26, 5) for y in range(-32, 33, 4)))
    c.fill(rect(-21, -28, 21, 28), 0.25, BLACK)
    with c.inside(rect(-21, -28, 21, 28)):
        c.shade(disc(0, -6, 24), 1, WHITE, blur=4)
        dress = "M-22 30 Q-22 18 -14 16 L-5 12 H5 L14 16 Q22 18 22 30 Z"
        c.fill((dress, arc(0, -12, 15, 12), disc(0, -24, 5)), BLACK)
        c.fill("M-3 4 H3 L4 13 9 16 0 26 -9 16 -4 13 Z", WHITE, BLACK)
        c.fill("M-10 -11 0 -18 10 -11 Q11 4 0 9 Q-11 4 -10 -11", WHITE, BLACK)
        c.line("M-4 13 H4")
        c.fill(disc(0, 17, 1.4), BLACK)
        c.line("M-13 -13 Q-10 -20 -3 -21 M13 -13 Q10 -20 3 -21", WHITE)
        c.fill((arc(-4, -6, 2, 1.5), arc(4, -6, 2, 1.5)), BLACK)
        c.line("M-7 -7 3 -13 -7 -2 7 -10 -5 1 8 -4 M-6 -11 6 2 M-1 -13 8 -1 M-8 -5 1 2")
        c.brush("M-10 1 Q0 -6 9 -12 M-9 -11 Q0 -6 9 1", 2)
        c.line("M-18 -17 -10 -11 M10 -13 18 -20 M10 -8 16 -13", WHITE)
        c.line("M-16 6 -7 -2 M8 -1 16 7 M-13 9 -5 1")
        c.line("M-3 5 Q0 7 3 5", PLUM, 2)


def _chandelier(c: Canvas) -> None:
    c.shade(arc(0, 2, 40, 35), 1.5, blur=4)
    c.line(tuple(arc(0, y, 1.5, 3) for y in range(-100, -30, 5)), WHITE)
    for x in (-28, -16, 16, 28):
        c.line(f"M0 -30 Q{x * 0.2} -8 {x} 0", WHITE)
        c.fill(tuple(disc(*point, 0.4) for point in sag((x, 6), (0, 22), 4)[::3]), WHITE)
    c.fill((limb("M0 -32 Q0 0 0 28", 5, 1, 4, 1, 2, 9, 2, 4, 0), disc(0, 30, 2)), WHITE, BLACK)
    for x, y in ((-31, 0), (-21, 3), (-9, 5), (9, 5), (21, 3), (31, 0)):
        c.line(f"M0 8 Q{x} 20 {x} {y}", WHITE, 2)
        c.fill((rect(x - 3, y, x + 3, y + 1), rect(x - 1, y - 9, x, y)), WHITE, BLACK)
        c.fill([(x, y - 18), (x + 1, y - 13), (x, y - 11), (x - 2, y - 13)], WHITE, BLACK)
        c.fill([(x, y + 14), (x + 1, y + 19), (x, y + 21), (x - 1, y + 19)], WHITE)
    c.line(tuple(sag(mix((0, -30), (-31, 0), t), (-58, -40 + 20 * t), 5) for t in (0.2, 0.9)), WHITE)


def _clock(c: Canvas) -> None:
    case = "M-15 0 V-20 H-11 V-58 H-15 V-84 Q0 -98 15 -84 V-58 H11 V-20 H15 V0 Z"
    with c.at(6, -2):
        c.fill(case, 0.13, WHITE)
    c.fill(case, BLACK, WHITE)
    c.fill((disc(0, -73, 11), disc(2, -30, 4)), WHITE)
    c.line((rect(-7, -54, 7, -23), rect(-11, -16, 11, -4), "M0 -54 2 -30 M-15 -58 H15 M-15 -20 H15"), WHITE)
    c.line(("M0 -80 V-73 L5 -75", *([polar((0, -73), r, hour * 30) for r in (8.5, 9.5)] for hour in range(12))))


def _sheeted_chair(c: Canvas) -> None:
    """The sheet has a head and knees under it."""
    sheet = (
        "M-36 2 Q-30 -12 -31 -28 Q-29 -36 -16 -38 Q-18 -56 -7 -60 Q-13 -78 0 -79 Q12 -78 9 -62 L14 -61"
        "Q16 -68 24 -66 Q29 -62 27 -50 Q26 -20 34 0 L22 4 12 1 0 7 -10 3 -22 7 Z"
    )
    c.shade(arc(16, 4, 44, 8), 1, blur=3)
    c.fill(sheet, WHITE, WHITE)
    c.model(sheet, (-9, 0), 0.6, 2, screen=hatch)
    c.brush("M-6 -60 Q-9 -50 -8 -42 M5 -62 Q12 -50 8 -38 M-25 -28 Q-23 -10 -26 5 M-12 -30 Q-8 -10 -10 3", 1.2)
    c.line("M-16 -38 Q-6 -37 -2 -32 M0 -28 Q4 -14 2 4 M10 -34 Q16 -14 13 1 M-18 -24 -17 -8 M-1 -57 V-46")
    c.line("M-6 -70 Q-7 -64 -4 -60 M1 -73 Q3 -66 1 -61")


PICTURES: dict[str, Callable[[], Canvas]] = {"mansion-gate": gate, "mansion-hall": hall}
