"""The gallery's block of flats: its open walkway and one of its rooms."""

from collections.abc import Callable

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, grain, hatch, rows, streaks
from gallery_downtown import TurnedCamera, across, block, darken_around, sign, steps
from geometry import Camera, arc, disc, limb, rect, sag
from scenery import cloud, lettering, moon, pole, stars

WALL, RAIL, CEILING, END = -1.8, 0.4, 2.45, 15


def walkway() -> Canvas:
    c = Canvas(512, 288, seed=6)
    view = TurnedCamera((256, 132), 210, 1.35, 33)
    _skyline(c)
    wall = view.wall(WALL, 0, CEILING, -0.7, END)
    floor = [view(WALL, 0, -0.7), view(WALL, 0, END), view(RAIL, 0, END), view(RAIL, 0, 0.8)]
    c.fill([view(x, CEILING, z) for x, z in ((WALL, -0.7), (WALL, END), (RAIL, END), (RAIL, 0.8))], BLACK, WHITE)
    c.fill((wall, floor), WHITE, BLACK)
    c.shade(floor, 0.025, screen=grain)
    c.line(tuple([view(WALL, 0, z), view(RAIL, 0, z)] for z in steps(1.4, 14.6, 12)))
    c.shade(view.floor(WALL, WALL + 0.25, 0, 0, END), 0.7, blur=3, screen=rows)
    with c.inside(wall):
        c.shade(view.wall(WALL, 2.2, 3, -0.7, END), 0.9, blur=8, screen=streaks)
        c.shade(view.wall(WALL, -0.2, 0.35, -0.7, END), 0.5, blur=7, screen=streaks)
        c.fill(view.wall(WALL, 0, 0.1, -0.7, END), BLACK)
        c.line("M226 60 222 76 228 84 224 98 M222 76 214 82 M8 150 18 170 12 186 20 214")
    with c.inside((wall, floor)):
        darken_around(c, arc(236, 150, 250, 160), 0.75, 24)
    for i in range(5, -1, -1):
        _flat(c, view, 0.3 + 2.2 * i, i == 1)
    c.fill(view.front(WALL, RAIL, 0, CEILING, END), BLACK)
    with c.inside((wall, floor)):
        c.shade(rect(356, 60, 440, 176), 1.05, blur=18)
    c.line(tuple(view.floor(WALL, RAIL, CEILING, z, z + 0.2) for z in (1.5, 4.2, 6.2)), WHITE)
    for z in (11.5, 7.2, 2.8):
        c.shade(view.floor(-1.4, -0.5, CEILING, z - 0.5, z + 0.9), 0.45, WHITE, blur=24 / z)
        c.fill(view.floor(-1.05, -0.85, CEILING, z - 0.3, z + 0.6), BLACK, WHITE)
        c.fill(view.floor(-1, -0.92, CEILING - 0.04, z - 0.25, z + 0.55), WHITE)
    _railing(c, view)
    _washing_machine(c, view)
    _open_door(c, view)
    _umbrella(c)
    sign(c, "忌中", 106, 140)  # in mourning
    return c


def _skyline(c: Canvas) -> None:
    stars(c, 100)
    c.shade(rect(380, 104, 560, 150), 0.7, WHITE, blur=14)
    moon(c, 478, 88, 14)
    cloud(c, 470, 98, 50)
    c.fill(rect(390, 132, 512, 288), BLACK)
    c.shade(rect(468, 132, 488, 146), 0.8, WHITE, blur=4, screen=rows)
    for x, y, size in ((424, 146, 0.6), (452, 152, 0.7), (500, 156, 0.9), (474, 172, 1.1), (516, 192, 1.3)):
        with c.at(x, y, size):
            c.fill((rect(-15, 0, 15, 14), "M-21 0 -12 -9 H12 L21 0 Z"), BLACK, WHITE)
            c.line("M-21 0 H21 M-8 -9 -12 0 M-3 -9 -4 0 M3 -9 4 0 M8 -9 12 0", WHITE)
            c.fill(rect(-10, 4, -3, 8), WHITE)
    pole(c, (440, 166), 0.75)
    c.line((sag((440, 96), (520, 104), 12), sag((440, 104), (520, 114), 12)))


def _flat(c: Canvas, view: Camera, z: float, ajar: bool) -> None:
    def patch(low: float, high: float, near: float, far: float) -> list[tuple[float, float]]:
        return view.wall(WALL, low, high, z + near, z + far)

    c.line(patch(0.05, 1.96, -0.05, 0.95))
    c.fill(patch(0.08, 1.92, 0, 0.9), BLACK)
    if not ajar:
        c.fill(patch(0.16, 1.85, 0.06, 0.84), 0.25 if z < 1 else BLACK)
        c.shade(patch(0.1, 0.5, 0.06, 0.84), 1, blur=8 / (z + 1), screen=streaks)
        c.fill(disc(*view(WALL, 1.45, z + 0.45), 2 / (z + 0.6)), BLACK, WHITE)
        if z < 1:
            c.line(patch(0.16, 1.85, 0.06, 0.84), WHITE)
        c.fill((patch(0.7, 0.8, 0.27, 0.63), patch(1.62, 1.75, 0.3, 0.6)), WHITE, BLACK)
        with c.at(*view(WALL, 1, z + 0.14), 2 / (z + 1.5)):
            c.fill(disc(0, 0, 4.5), WHITE, BLACK)
            c.line(arc(1, 0, 2, 2))
    if z < 1:
        x, y = view(WALL, 1.685, z + 0.45)
        across(c, "403", x - 13, y - 6, 7)
        with c.at(*view(WALL, 0.76, z + 0.45)):
            for turn in (22, -18, 0):
                with c.at(turn / -2.5, 0, turn=turn):
                    c.fill(rect(-7, 0, 7, 24), WHITE, BLACK)
                    c.line("M-4 12 V21 M0 12 V21 M4 12 V21")
                    c.fill(rect(-4, 4, 4, 8), BLACK)
    if z > 3:
        return
    c.shade(patch(0.8, 1.2, 1.25, 1.7), 0.4, blur=2, screen=streaks)
    c.fill(patch(1.2, 1.9, 1.2, 1.7), 0.25, BLACK)
    c.fill(tuple(patch(1.16, 1.94, d, d + 0.025) for d in steps(1.2, 1.7, 5)), WHITE, BLACK)
    c.fill((patch(1.14, 1.18, 1.15, 1.76), patch(1.92, 1.96, 1.15, 1.76)), WHITE, BLACK)
    c.fill(patch(0, CEILING, 1.04, 1.08), 0.5, BLACK)
    with c.at(*view(WALL, 1.72, z - 0.2), 2.4 / (z + 1.3)):
        c.fill(rect(-6, -9, 6, 11), WHITE, BLACK)
        c.line((disc(0, -2, 4), "M0 -2 2 -5 M-3 7 H3 M0 -9 V-50"))


def _railing(c: Canvas, view: Camera) -> None:
    c.fill(view.floor(RAIL - 0.22, RAIL, 0, 1, END), BLACK)
    c.fill(view.wall(RAIL, 0, 0.2, 1, END), 0.3, BLACK)
    for z in reversed(steps(1, 7, 30)):
        c.fill(view.wall(RAIL, 0.2, 1, z, z + 0.025), WHITE, BLACK)
    c.fill(view.floor(RAIL - 0.03, RAIL + 0.03, 1, 0.8, END), WHITE, BLACK)
    for z in (12, 8):
        block(c, view, (RAIL, RAIL + 0.1), (0, CEILING), (z, z + 0.3), (WHITE, BLACK, BLACK), WHITE)


def _washing_machine(c: Canvas, view: Camera) -> None:
    c.shade(view.floor(WALL, -1.3, 0, 1.2, 1.95), 1, blur=3, screen=hatch)
    block(c, view, (WALL, -1.42), (0.04, 0.72), (1.38, 1.85), (WHITE, WHITE, 0.3), BLACK)
    c.fill(view.wall(WALL + 0.06, 0.72, 0.86, 1.38, 1.85), BLACK, WHITE)
    c.fill(tuple(disc(*view(WALL + 0.06, 0.79, z), 2.5) for z in (1.46, 1.6, 1.76)), WHITE)
    c.line((view.floor(-1.7, -1.46, 0.72, 1.42, 1.64), view.floor(-1.7, -1.46, 0.72, 1.68, 1.82)))
    c.line((view.wall(-1.42, 0.12, 0.64, 1.38, 1.85), view.wall(-1.42, 0.52, 0.57, 1.44, 1.6)))
    c.shade(view.wall(-1.42, 0.04, 0.22, 1.38, 1.85), 0.6, blur=3, screen=streaks)


def _umbrella(c: Canvas) -> None:
    with c.at(16, 286, 1, 4):
        c.fill(limb("M0 -90 V-116 C0 -128 13 -128 13 -116", 3, 3), BLACK, WHITE)
        c.fill("M-1 0 V-10 L-11 -88 -5 -85 0 -92 5 -86 11 -89 1 -10 V0 Z", BLACK, WHITE)
        c.line("M-5 -85 0 -20 5 -86 M-7 -58 7 -62", WHITE)


def _open_door(c: Canvas, view: Camera) -> None:
    def leaf(low: float, high: float, start: float, end: float) -> list[tuple[float, float]]:
        return [view(WALL + 0.7 * t, y, 3.4 - 0.56 * t) for t, y in rect(start, high, end, low)]

    gap = view.wall(WALL, 0.08, 1.92, 2.5, 3.4)
    with c.inside(gap):
        c.shade(view.wall(WALL, -0.4, 0.6, 2.3, 3.6), 0.8, PLUM, blur=15)
    c.shade([view(WALL, 0, 3.4), view(-1.1, 0, 2.84), view(-0.6, 0, 3.2), view(-1.5, 0, 4.4)], 0.8, blur=2)
    c.fill(leaf(0.06, 1.92, 0, 1), WHITE, BLACK)
    c.model(leaf(0.06, 1.92, 0, 1), (7, -5), 0.6, 3)
    c.fill(leaf(0.06, 1.92, 0.94, 1), WHITE, BLACK)
    c.fill((leaf(0.52, 0.82, 0.25, 0.7), leaf(1.8, 1.86, 0.1, 0.45)), WHITE, BLACK)
    c.line(tuple(leaf(y, y, 0.32, 0.63) for y in (0.6, 0.66, 0.72)))
    c.fill(disc(*leaf(1, 1, 0.82, 1)[0], 3), WHITE, BLACK)
    c.line(sag(leaf(1.2, 1.2, 0.85, 1)[0], leaf(1.05, 1.05, 0.6, 1)[0], 8))
    for i in range(4):
        with c.at(249, 128 + 4.5 * i, turn=8 - 7 * i):
            c.fill(limb("M3 1 -5 -2 -12 1", 2.4, 2.4, 1), WHITE, BLACK)
            c.line("M-6 -2 V-1")
    spill = (
        "M248 220 272 209 Q276 220 290 226 C312 230 300 238 318 243 C338 252 306 256 296 252"
        "C284 250 292 266 270 262 C252 258 270 246 256 240 Q244 234 256 228 Z"
    )
    c.fill((spill, arc(312, 264, 7, 2), arc(284, 272, 4, 1.5)), BLACK)
    c.line("M264 228 H278 M270 232 H288 M272 236 H282 M298 247 H314 M270 256 H278", WHITE)


def room() -> Canvas:
    c = Canvas(512, 288, seed=8)
    view = Camera((256, 116), 260, 1.1)
    _tatami(c, view)
    darken_around(c, arc(230, 190, 230, 95), 0.95, 20)
    _walls(c, view)
    _window(c)
    _closet(c)
    _television(c, view)
    _table(c, view)
    c.line("M226 0 V24 M226 48 V82", WHITE)
    c.fill(arc(226, 46, 20, 4), 0.5, WHITE)
    c.fill("M212 24 H240 L256 44 H196 Z", BLACK, WHITE)
    c.line("M218 24 210 44 M226 24 V44 M234 24 242 44", WHITE)
    c.fill(arc(226, 84, 1.5, 3), WHITE, BLACK)
    return c


def _tatami(c: Canvas, view: Camera) -> None:
    floor = view.floor(-2.6, 2.6, 0, 1.5, 3.6)
    c.fill(floor, WHITE)
    with c.inside(floor):
        c.line(tuple(rect(0, y, 512, y) for y in range(197, 288, 3)))
        c.shade(view.floor(-3, 3, 0, 3.35, 4), 0.9, blur=5, screen=rows)
        c.shade("M186 212 H244 L270 300 H110 Z", 1, WHITE, blur=8, screen=rows)
        c.fill(tuple(view.floor(-2.6, 2.6, 0, z, z + 0.04) for z in (1.85, 2.7)), BLACK)
        joints = ((-1.7, 2.7), (0.1, 2.7), (1.9, 2.7), (-0.8, 1.85), (1, 1.85), (0.1, 1))
        c.fill(tuple(view.floor(x, x + 0.03, 0, z, z + 0.87) for x, z in joints), BLACK)


def _walls(c: Canvas, view: Camera) -> None:
    back = view.front(-2.6, 2.6, 0, 2.35, 3.6)
    c.fill(back, 0.07)
    with c.inside(back):
        c.shade(disc(212, 142, 56), 0.6, WHITE, blur=20)
    c.line((back, *([view(x, 2.35, 3.6), view(x, 2.35, 2)] for x in steps(-2.6, 2.6, 10))), WHITE)
    for x in (-2.6, 2.6):
        c.fill(view.wall(x, 0, 2.35, 2, 3.6), 0.25 if x < 0 else 0.07, BLACK)
        c.fill(view.wall(x, 1.78, 1.86, 2, 3.6), 0.5, BLACK)
    for timber in (rect(68, 60, 444, 65), *(rect(x, 26, x + 5, 196) for x in (68, 266, 439))):
        c.fill(timber, WHITE, BLACK)
        c.shade(timber, 0.25)
    c.fill(rect(180, 72, 208, 112), WHITE, BLACK)
    c.fill(rect(182, 74, 206, 88), BLACK)
    lettering(c, "八", 182, 75, WHITE)
    lettering(c, "月", 194, 75, WHITE)  # August
    c.line(tuple(rect(x, y, x + 1, y) for x in range(183, 206, 4) for y in range(92, 111, 4)))
    block(c, view, (2.15, 2.6), (0, 1.3), (2.6, 3.3), (0.12, BLACK, BLACK), WHITE)
    for y in steps(0.05, 1.05, 4):
        c.fill(view.wall(2.15, y, y + 0.2, 2.66, 3.24), BLACK, WHITE)
        c.line(tuple(arc(*view(2.15, y + 0.13, z), 3, 4, 0, 180) for z in (2.8, 3.1)), WHITE)
    c.fill(rect(476, 62, 502, 94), BLACK, WHITE)
    c.fill((disc(489, 72, 4), "M486 77 H492 L497 84 494 85 495 93 H483 L484 85 481 84 Z"), WHITE)
    c.fill((arc(489, 71, 4, 4, 180, 360), rect(485, 83, 493, 85)), BLACK, WHITE)
    c.line("M478 104 Q484 130 479 170 M490 100 Q498 150 491 220 M502 120 Q506 160 502 200", WHITE)
    with c.at(32, 54):
        coat = "M0 8 -16 14 -22 74 -15 76 -14 100 14 96 15 72 21 70 16 16 Z"
        c.fill(coat, BLACK, WHITE)
        c.line("M0 0 V8 M-6 11 0 34 6 11 M0 34 V97 M-13 30 -15 76 M13 30 15 72 M4 44 H5 M4 58 H5 M4 72 H5", WHITE)


def _window(c: Canvas) -> None:
    pane = rect(84, 72, 162, 148)
    c.fill(pane, BLACK, WHITE)
    with c.inside(pane):
        c.shade(rect(60, 114, 190, 170), 0.7, WHITE, blur=12)
        moon(c, 136, 94, 10)
        c.fill("M84 136 104 124 124 134 H130 L146 128 162 136 V150 H84 Z", BLACK)
        pole(c, (112, 156), 0.66)
        c.line((sag((104, 95), (170, 110), 8), sag((104, 101), (170, 118), 8)), WHITE)
    c.fill((rect(122, 72, 124, 148), rect(80, 148, 166, 152)), WHITE, BLACK)
    for x, wide in ((78, 1), (168, -1)):
        with c.at(x, 68, wide=wide):
            c.fill("M0 0 H20 Q18 40 8 58 Q13 76 13 96 L0 98 Z", WHITE, BLACK)
            c.strands("M1 0 Q1 40 1 58 Q1 76 1 96", "M20 0 Q18 40 8 58 Q13 76 13 96", 4, BLACK, 0.1)
            c.fill(rect(0, 57, 8, 59), BLACK)


def _closet(c: Canvas) -> None:
    c.fill(rect(272, 66, 438, 196), BLACK)
    for left, right in ((292, 372), (375, 437)):
        door = rect(left, 68, right, 193)
        c.fill(door, WHITE)
        with c.inside(door):
            c.line(tuple(arc(x + y % 2 * 8, y, r, r, 180, 360) for x in range(left, right + 8, 16)
                         for y in (175, 184, 193) for r in (4, 8)))
            c.shade(rect(left, 155, right, 162), 0.75)
            c.shade(rect(270, 40, 450, 76), 0.6, blur=9, screen=streaks)
            c.shade(rect(390, 50, 480, 210), 0.6, blur=26)
    c.fill(disc(301, 143, 4), 0.4, BLACK)
    with c.at(338, 74, turn=1):
        c.fill("M-9 0 H8 V38 L3 34 -2 39 -9 34 Z", WHITE, BLACK)
    lettering(c, "封印", 332, 79)  # sealed
    c.line("M314 118 311 142 M319 116 316 146 M324 119 321 143")
    c.fill("M275 106 Q282 99 290 105 Q283 112 275 106 Z", WHITE)
    c.fill(disc(282, 105, 2.6), PINK)
    c.fill(rect(282, 104, 283, 105), BLACK)
    c.line("M277 100 Q283 97 289 100 M274 112 Q276 130 274 150 M277 118 Q279 136 277 160", WHITE)
    for i in range(4):
        with c.at(290, 116 + 4 * i, turn=7 * i - 14):
            c.fill(limb("M-2 1 6 -1 13 1", 2.6, 2.6, 1.4), WHITE, BLACK)


def _television(c: Canvas, view: Camera) -> None:
    c.shade(arc(212, 203, 40, 4), 1.2, blur=2)
    c.fill((limb("M182 188 177 211", 5, 2), limb("M242 188 247 211", 5, 2)), BLACK, WHITE)
    c.fill("M172 130 180 126 H252 V184 L250 190 H172 Z", BLACK, WHITE)
    c.line((rect(172, 130, 250, 190), rect(234, 134, 247, 186)), WHITE)
    c.line("M224 122 213 98 M226 122 252 92", BLACK, 3)
    c.line("M224 122 213 98 M226 122 252 92", WHITE)
    c.fill(arc(225, 127, 7, 5, 180, 360), BLACK, WHITE)
    screen = "M181 138 Q204 134 227 138 Q232 159 227 180 Q204 184 181 180 Q176 159 181 138 Z"
    c.fill(screen, WHITE)
    with c.inside(screen):
        c.model(screen, (0, 0), 0.8, 3)
        c.shade(screen, 0.06, screen=grain)
        c.shade(rect(170, 172, 240, 184), 0.6, blur=1.5, screen=rows)
        c.fill("M188 146 Q204 150 220 146 L218 150 H190 Z M191 154 H217 V156 H191 Z", BLACK)
        c.fill("M195 150 H197 L196 182 H193 Z M211 150 H213 L215 182 H212 Z", BLACK)
        c.line("M186 164 H222 M190 165 H214", WHITE)
    for y in (142, 155):
        c.fill(disc(240.5, y, 4), WHITE)
        c.line([(238, y + 2), (243, y - 2)])
    c.line(tuple(rect(237, y, 244, y) for y in range(165, 184, 3)), WHITE)


def _table(c: Canvas, view: Camera) -> None:
    cushion = "M122 218 Q148 221 178 217 Q170 226 168 240 Q134 237 98 241 Q114 230 122 218 Z"
    with c.at(0, 5):
        c.fill(cushion, BLACK, BLACK)
    c.fill(cushion, BLACK, WHITE)
    c.line("M136 226 146 230 M147 226 135 230 M98 241 93 245 M168 240 171 245 M102 244 Q134 248 167 244", WHITE)
    c.line("M126 222 Q148 224 170 221 L163 236 Q134 234 111 237 Z", WHITE)
    c.shade(arc(330, 246, 66, 12), 1, blur=4, screen=rows)
    c.fill(tuple(limb(f"M{x} 212 {x + d} {y}", 7, 5) for x, d, y in ((276, -4, 250), (352, 5, 250), (318, 0, 236))),
           BLACK, WHITE)
    c.fill(arc(312, 212, 60, 14), BLACK, WHITE)
    c.fill(arc(312, 208, 60, 14), BLACK, WHITE)
    c.shade(arc(284, 207, 24, 6), 0.6, WHITE, blur=4, screen=rows)
    pot = (arc(318, 198, 10, 8), limb("M310 200 302 192", 4, 2), disc(318, 189, 1.5))
    c.fill(pot, WHITE, BLACK)
    c.model(pot, (-4, -2), 0.7)
    c.line("M312 193 Q318 196 324 193")
    c.line(arc(330, 197, 4, 4, -100, 100), WHITE)
    for x, y in ((288, 208), (342, 211)):
        with c.at(x, y):
            c.fill("M-5 -9 -4 0 Q0 2 4 0 L5 -9 Z", WHITE, BLACK)
            c.fill(arc(0, -9, 4, 1), BLACK, WHITE)


PICTURES: dict[str, Callable[[], Canvas]] = {"apartment-walkway": walkway, "apartment-room": room}
