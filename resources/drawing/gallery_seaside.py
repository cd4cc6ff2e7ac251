"""The gallery's shore: the fishing harbour and the outflow in the sea wall."""

import math
from collections.abc import Callable

from canvas import BLACK, PINK, WHITE, Canvas, Shape, dots, grain, hatch, rows, streaks
from geometry import Camera, Point, along, arc, disc, limb, polar, rect, sag, trace
from scenery import cloud, lettering, moon, pole, sea, stars


def harbour() -> Canvas:
    c = Canvas(512, 288, seed=3)
    view = Camera((250, 142), 260, 3.2)
    stars(c, 80)
    c.shade((rect(-90, 104, 600, 220), arc(250, 130, 130, 52)), 1.1, WHITE, blur=19)
    for x, y, length in ((330, 34, 170), (120, 26, 130), (400, 104, 130)):
        cloud(c, x, y, length)
    with c.inside("M326 81 0 0 V50 L326 83 Z"):
        c.shade(rect(130, -40, 420, 140), 1.05, WHITE, blur=70)
        c.shade(rect(270, 0, 420, 140), 1.2, WHITE, blur=40)
    c.fill("M0 84 Q50 78 90 104 Q120 106 140 126 Q160 130 180 143 H0 Z", BLACK)
    c.fill("M380 143 Q410 126 436 130 Q470 116 512 122 V143 Z", 0.13, BLACK)
    sea(c, 143, 326)
    c.fill("M304 146 512 148 V166 L302 155 Z", BLACK)
    c.fill("M304 144 512 146 V150 L304 147 Z", WHITE, BLACK)
    c.shade("M304 149 512 152 V159 L302 153 Z", 0.4, WHITE, screen=streaks)
    with c.at(326, 145):
        _lighthouse(c)
    for x, y, scale, wide in ((490, 184, 0.5, -1), (408, 208, 0.74, 1), (254, 198, 1.04, -1)):
        with c.at(x, y, scale, wide=wide):
            _boat(c)
    _pier(c, view)
    c.shade(arc(204, 216, 18, 14), 1.4, blur=3, screen=rows)
    c.line((arc(204, 222, 9, 2), arc(204, 222, 17, 4, -30, 200)), WHITE)
    with c.at(204, 222, 0.3, 10):
        _arm(c)
    mooring = sag((322, 155), (356, 262), 10)
    c.line(mooring, BLACK, 3)
    c.line(mooring, WHITE)
    _landing(c)
    return c


def _lighthouse(c: Canvas) -> None:
    c.shade(disc(0, -63, 14), 1, WHITE, blur=6)
    tower = "M-12 0 V-7 H-9 L-6 -50 -9 -54 H9 L6 -50 9 -7 H12 V0 Z"
    c.fill(tower, WHITE, BLACK)
    c.model(tower, (-6, 0), 0.9, 1.5)
    c.fill((rect(-3, -15, 0, -7), rect(-3, -30, -1, -26), rect(-3, -44, -1, -41), "M-7 -68 Q0 -79 7 -68 Z"), BLACK)
    c.fill(rect(-4, -67, 4, -58), PINK, BLACK)
    c.fill(disc(0, -63, 2), WHITE)
    c.line("M-10 -54 V-59 H10 V-54 M-6 -59 V-54 M0 -59 V-54 M6 -59 V-54 M-7 -50 H7 M-10 -7 H10 M0 -73 V-79")


def _boat(c: Canvas) -> None:
    """A squid boat with its bow to the left and its waterline at the origin."""
    c.shade("M-46 0 H66 L60 22 -56 34 Z", 1, blur=3)
    c.shade("M-42 8 62 2 64 16 -58 34 Z", 0.6, WHITE, blur=4, screen=rows)
    masts = (limb("M-30 -26 L-31 -92", 2, 1), limb("M22 -50 L23 -112", 2, 1), limb("M60 -16 L61 -84", 2, 1))
    c.fill(masts, BLACK, WHITE)
    c.line("M-64 -42 -31 -90 23 -108 61 -82 M13 -98 H33 M-37 -82 H-25 M23 -98 8 -60 M23 -98 38 -60 M34 -60 37 -122")
    c.fill("M62 -78 74 -68 76 -36 62 -32 Z", BLACK, WHITE)
    c.line("M63 -66 73 -59 M63 -55 74 -51 M63 -44 74 -43", WHITE)
    for i in range(1, 8):
        with c.at(*along(sag((-31, -82), (22, -90), 4), i / 8)):
            c.fill((arc(0, 6, 2, 3.5), rect(-0.5, 0, 0.5, 3)), WHITE, BLACK)
    c.line(sag((-31, -82), (22, -90), 4))
    c.fill("M-64 -42 Q-30 -42 4 -32 L66 -24 V-10 H-40 Z", 0.13, BLACK)
    c.fill("M16 -20 V-58 L39 -55 V-38 L52 -36 V-16 Z", 0.5, BLACK)
    c.fill("M-5 -20 V-42 L-8 -57 16 -58 V-20 Z", WHITE, BLACK)
    c.fill("M-11 -60 16 -62 42 -58 V-56 L16 -59 -11 -58 Z", WHITE, BLACK)
    c.fill(("M-5 -54 H3 V-44 H-3 Z", rect(6, -54, 14, -44), rect(20, -54, 26, -44), rect(30, -53, 36, -30)), BLACK)
    c.line("M-2 -47 1 -52 M8 -47 12 -52", WHITE)
    c.fill((rect(4, -68, 6, -62), rect(-2, -70, 12, -68)), WHITE, BLACK)
    c.fill(disc(5, -35, 4), WHITE, BLACK)
    c.fill(disc(5, -35, 2), BLACK)
    hull = "M-68 -44 Q-30 -24 10 -22 Q40 -20 68 -22 L64 -1 Q10 5 -42 4 Q-48 -22 -68 -44 Z"
    c.fill(hull, WHITE, BLACK)
    c.model(hull, (-12, -11), 0.55, 4)
    with c.inside(hull):
        c.brush("M-72 -41 Q-30 -18 10 -17 Q40 -15 84 -18", 2.5)
        c.fill("M-50 -5 Q10 0 70 -6 V8 H-50 Z", BLACK)
        c.line("M-58 -32 Q-40 -16 -36 0")
        for x in (-43, -27, -3, 22, 41, 56):
            c.shade(limb(f"M{x} -18 L{x + 1} -3", 4, 1), 0.7, screen=streaks)
    for x in (10, 30, 49):
        c.line([(x, -22), (x, -14)])
        c.fill(arc(x, -10, 4.5, 5.5), BLACK, WHITE)
        c.fill(arc(x, -10, 1.4, 2.2), WHITE)
    c.line("M-46 5 Q10 7 68 1", WHITE)


def _arm(c: Canvas) -> None:
    fingers = ("M-5 -38 -15 -46 -18 -54", "M-5 -44 -9 -58 -8 -70", "M0 -44 0 -62 2 -74", "M5 -44 9 -58 12 -68")
    arm = (limb("M0 0 Q3 -16 0 -30 V-46", 13, 11, 8, 15), *(limb(path, 3, 2, 1) for path in fingers))
    c.line(arm, BLACK, 4)
    c.fill(arm, WHITE)


def _mesh(x: int, y: int) -> float:
    sway = round(2.5 * math.sin(x / 11 + y / 23))
    return 0.1 if (x + y + sway) % 7 == 0 or (x - y - sway) % 7 == 0 else 0.9


def _net(c: Canvas, shape: Shape) -> None:
    c.shade(shape, 0.5, WHITE, screen=_mesh)
    c.line(shape, WHITE)


def _pier(c: Canvas, view: Camera) -> None:
    c.fill(view.wall(-4.3, 0, 1, 4, 14), BLACK)
    for z in (13.8, 11.8, 10, 8.4, 7, 5.8):
        post = view.front(-4.45, -4.2, -0.1, 1, z)
        c.fill(post, 0.6, BLACK)
        c.model(post, (3, -9), 1, 2, screen=streaks)
    deck = view.floor(-20, -4.3, 1, 3, 14)
    c.fill((deck, view.wall(-4.3, 0.85, 1, 3, 14)), BLACK, WHITE)
    with c.inside(deck):
        c.shade(arc(124, 204, 96, 42), 1.3, WHITE, blur=20)
        c.line(tuple([view(-20, 1, 3 * 1.06**i), view(-4.3, 1, 3 * 1.06**i)] for i in range(30)))
        for i in range(8):
            with c.at(*view(-4.6 - i * 0.2 + i % 2 * 0.1, 1, 7.4 + i * 0.55 + i % 2 * 0.3), 1 - i * 0.06, 14):
                c.fill((arc(0, 0, 5, 1.6), arc(6, 0, 2, 1)), BLACK)
    _shed(c)
    for x, y in ((126, 180), (144, 181), (127, 172), (143, 173), (129, 164)):
        c.fill(rect(x, y, x + 15, y + 6), WHITE, BLACK)
        c.shade(rect(x + 11, y, x + 15, y + 6), 0.5)
        c.line([(x + 3, y + 2), (x + 7, y + 2)])
    for x, top, foot in ((14, 112, 246), (92, 132, 210)):
        c.fill(limb(f"M{x} {top} L{x + 1} {foot}", 3, 4), WHITE, BLACK)
    net = "M-6 120 14 120 Q56 150 92 138 Q90 170 96 200 Q74 196 62 220 Q40 212 26 238 L-6 232 Z"
    c.fill(net, BLACK)
    _net(c, net)
    c.brush("M16 124 Q20 190 30 228 M18 130 Q34 190 62 214 M88 146 Q86 176 72 204", 2, WHITE)
    for i in range(7):
        c.fill(arc(*along(trace("M14 120 Q56 150 92 138")[0], i / 6), 3.5, 2.5), WHITE, BLACK)


def _shed(c: Canvas) -> None:
    wall = "M-2 84 52 62 122 98 V184 H-2 Z"
    c.fill(wall, BLACK, WHITE)
    with c.inside(wall):
        c.shade(disc(96, 124, 56), 1.1, WHITE, blur=22)
        c.line(tuple([(x, 60), (x, 184)] for x in range(1, 122, 5)))
    c.fill(rect(70, 128, 114, 184), BLACK, WHITE)
    c.fill("M-4 80 52 56 132 97 130 103 52 65 -4 90 Z", BLACK, WHITE)
    c.line("M78 134 V160 M90 134 V150 M104 134 V164 Q104 170 100 167", WHITE)
    c.fill(rect(44, 86, 59, 115), WHITE, BLACK)
    lettering(c, "漁協", 46, 88)  # fishermen's cooperative
    c.fill(disc(94, 116, 4), WHITE, BLACK)
    c.fill("M84 115 Q94 104 104 115 Z", BLACK)


def _landing(c: Canvas) -> None:
    c.fill("M300 290 326 268 514 246 V290 Z", 0.8, BLACK)
    c.shade("M330 310 540 250 V320 Z", 1, blur=14, screen=hatch)
    c.line("M306 288 328 273 514 251 M392 261 404 288 M452 254 480 288")
    bollard = "M346 281 352 276 V260 Q338 258 342 252 Q360 242 369 254 L367 275 374 280 Q360 286 346 281 Z"
    c.fill(bollard, BLACK, WHITE)
    c.line("M346 253 Q354 249 361 251 M352 264 Q360 268 368 264 M352 267 Q360 271 368 267", WHITE)
    heap = "M420 284 Q426 256 452 254 Q470 232 496 240 L514 232 V290 Z"
    c.fill(heap, BLACK)
    _net(c, heap)
    c.brush("M432 282 Q456 258 480 270 M466 252 Q490 248 510 266", 3)
    for x, y in ((440, 266), (478, 250), (494, 276)):
        c.fill(disc(x, y, 6), WHITE, BLACK)
        c.model(disc(x, y, 6), (-2, -3), 0.8, 1)


def outflow() -> Canvas:
    c = Canvas(512, 288, seed=8)
    view = Camera((70, 124), 300, 3)
    stars(c, 90)
    c.shade(rect(-90, 92, 300, 200), 0.6, WHITE, blur=22)
    moon(c, 58, 88, 17)
    cloud(c, 0, 100, 74)
    cloud(c, 70, 36, 110)
    sea(c, 124, 52)
    _sea_wall(c, view)
    for x, y, size in ((112, 144, 8), (124, 150, 10), (140, 154, 12), (122, 162, 12), (158, 164, 16), (142, 174, 17)):
        _tetrapod(c, x, y, size)
    for x, y, size in ((184, 176, 19), (362, 188, 29), (420, 200, 35), (490, 204, 40), (168, 204, 25)):
        _tetrapod(c, x, y, size)
    _pipe(c)
    _torrent(c)
    for x, y, size in ((324, 214, 36), (100, 210, 32), (456, 262, 50), (34, 250, 44), (128, 266, 42), (366, 272, 46)):
        _tetrapod(c, x, y, size)
    return c


def _sea_wall(c: Canvas, view: Camera) -> None:
    for far in (44, 28, 19):
        pole(c, view(7.4, 5.6, far), 13 / far)
    for y in (6.5, 6.9):
        c.line([view(6, y, 50), view(6, y, 3)], WHITE)
    c.line(tuple([view(6, 6, 4 * 1.16**i), view(6, 6.9, 4 * 1.16**i)] for i in range(18)), WHITE)
    wall = view.wall(6, 0, 6, 3, 50)
    c.fill(wall, WHITE, BLACK)
    with c.inside(wall):
        c.shade(wall, 0.07, screen=grain)
        c.shade(rect(420, -50, 640, 330), 0.9, blur=50, screen=hatch)
        c.shade(view.wall(6, 5.2, 5.7, 3, 50), 0.7, blur=6, screen=streaks)
        c.fill(view.wall(6, 5.6, 5.72, 3, 50), BLACK)
        for z in (4.4, 5.3, 6.5, 8, 10.5, 13.5, 17, 22, 30):
            c.line(view.wall(6, 0, 6, z, 50))
            for y in (2.8, 4.6):
                x, top = view(6, y, z * 1.1)
                c.fill(arc(x, top, 12 / z, 18 / z), BLACK)
                c.shade(limb(f"M{x} {top} V{top + c.between(120, 320) / z}", 30 / z, 0), 0.7, blur=1, screen=streaks)
        c.line(tuple([view(6, y, 3), view(6, y, 50)] for y in (2.2, 3.9)))
        c.shade(view.wall(6, -2, 1.7, 3, 50), 1.2, blur=9, screen=streaks)
    c.line("M312 84 324 70 322 58 338 46 342 24 M324 70 340 72 350 64 M318 140 334 146 338 160")
    c.fill("M366 88 396 84 V134 L366 133 Z", WHITE, BLACK)
    c.line("M368 90 394 86 V132 L368 131 Z")
    lettering(c, "危険", 375, 97)  # danger
    for rail in (440, 464):
        c.fill(rect(rail, -2, rail + 2, 190), BLACK, WHITE)
    c.fill(tuple(limb(f"M442 {y} L464 {y + (y - 124) * 0.06}", 2, 2) for y in range(4, 190, 17)), BLACK, WHITE)


def _pipe(c: Canvas) -> None:
    c.shade(arc(286, 132, 50, 58), 1.1, blur=4, screen=hatch)
    barrel = (arc(276, 118, 44, 49), rect(252, 69, 276, 167))
    c.line(barrel[0], BLACK, 4)
    c.fill(barrel, 0.7, BLACK)
    c.model(barrel, (-6, -52), 1, 8)
    c.line(arc(268, 118, 44, 49, -90, 90))
    rim = arc(252, 118, 44, 49)
    c.line(rim, BLACK, 5)
    c.fill(rim, WHITE, BLACK)
    c.model(rim, (-3, -9), 0.5, 4, screen=grain)
    c.line("M226 79 231 85 230 90 M287 90 282 94 M209 126 217 125 M262 70 260 79")
    mouth = arc(252, 118, 35, 40)
    c.fill(mouth, BLACK)
    with c.inside(mouth):
        c.model(mouth, (13, -2), 0.4, 4, WHITE)
        for x, r in ((256, 33), (260, 27), (263, 22)):
            c.line(arc(x, 118, r * 0.9, r, 100, 250), WHITE if r < 30 else BLACK)
        for side in (-1, 1):
            with c.at(262, 116, 1, 16, side):
                c.fill("M4 1 Q7 -3 12 -1 Q9 3 4 1", PINK)
                c.line("M8 -1 V0")
        for bar in ("M234 80 V102 L229 110", "M250 76 V94", "M268 78 V92 L273 98"):
            c.fill(limb(bar, 2, 2, 1), WHITE, BLACK)
    for i in range(4):
        with c.at(283 - i * i * 0.5, 112 + i * 7, 1, i * 13 - 16):
            finger = limb("M-2 2 L10 -3 20 -1 27 4", 3, 4, 3, 1)
            c.line(finger, BLACK, 4)
            c.fill(finger, WHITE)
            c.line("M10 -4 V-1 M19 -2 18 0")


def _torrent(c: Canvas) -> None:
    c.shade(arc(222, 232, 70, 18), 0.6, WHITE, blur=12, screen=rows)
    for ring in (50, 66, 86):
        c.line(arc(220, 226, ring, ring * 0.42, 20, 170), WHITE)
    c.fill("M238 140 Q256 137 278 143 C254 152 250 184 250 222 H194 C196 180 204 150 238 140 Z", WHITE, BLACK)
    c.strands("M230 144 C200 154 192 180 186 214", "M280 146 C258 158 257 184 259 216", 16, WHITE, 0.5)
    c.strands("M240 141 C208 150 200 180 197 220", "M274 143 C250 152 247 184 247 220", 12, BLACK, 0.4)
    c.brush("M252 140 C222 152 216 180 217 212 M266 141 C240 152 240 170 238 200 M228 148 Q208 164 206 196", 2.2)
    c.shade(arc(262, 139, 24, 3), 0.8, blur=3, screen=rows)
    for _ in range(46):
        x, y, r = c.between(184, 262), c.between(213, 228), c.between(2, 6)
        c.fill(disc(x, y, r), WHITE)
        c.line(arc(x, y, r, r, c.between(170, 230), c.between(290, 350)))
    c.shade(arc(222, 206, 46, 14), 0.35, WHITE, blur=7, screen=grain)


def _tetrapod(c: Canvas, x: float, y: float, size: float) -> None:
    spin, tip, roll = c.between(1.25, 1.9), c.between(-0.35, -0.05), c.between(-0.7, 0.7)
    feet = [(0.94 * math.cos(spin + i * 2.094), 0.33, 0.94 * math.sin(spin + i * 2.094)) for i in range(3)]
    legs = []
    for across, down, near in [(0.0, -1.0, 0.0), *feet]:
        down, near = down * math.cos(tip) + near * math.sin(tip), near * math.cos(tip) - down * math.sin(tip)
        legs.append((near, math.degrees(math.atan2(down, across) + roll)))
    c.shade(arc(x, y + size * 0.5, size * 0.9, size * 0.4), 1.3, blur=size / 8, screen=rows)
    with c.at(x, y, size):
        c.line(tuple(_leg(near, heading, 0) for near, heading in legs), BLACK, 3)
        for near, heading in sorted(legs):
            # The flank that faces away from the moon, which is up and to the left.
            away = 50 if near > 0.8 else heading + math.copysign(90, math.sin(math.radians(50 - heading)))
            whole = _leg(near, heading, 0)
            c.fill(whole, WHITE)
            with c.inside(whole):
                with c.at(*polar((0, 0), 0.34, away)):
                    c.shade(whole, 0.75, blur=size / 22, screen=hatch if size > 30 else dots)
                with c.at(*polar((0, 0), 0.56, away)):
                    c.shade(whole, 1.1, blur=size / 30)
                c.shade(whole, 0.03, screen=grain)
                c.shade(rect(-2, 0.5, 2, 2), 1.1, blur=size / 7, screen=grain)
            c.line(whole[12:-12])
            if near > 0:
                c.fill(_leg(near, heading, 1), 0.88, BLACK)
        c.line((arc(0, 0.55, 1.05, 0.2, 10, 75), arc(0, 0.55, 1.1, 0.24, 100, 175)), WHITE)


def _leg(near: float, heading: float, start: float) -> list[Point]:
    """A length of a blunt cone; `near` is the part of its unit length that points at the eye."""
    reach, squash = math.sqrt(1 - near * near), abs(near)
    wide, narrow = 0.43 - 0.22 * start, 0.21
    root = arc(start * reach, 0, wide * squash, wide, 90, 270, 24)
    outline = root[12:] + arc(reach, 0, narrow * squash, narrow, -90, 90) + root[:13]
    return [polar(polar((0, 0), a, heading), b, heading + 90) for a, b in outline]


PICTURES: dict[str, Callable[[], Canvas]] = {"seaside-harbour": harbour, "seaside-outflow": outflow}
