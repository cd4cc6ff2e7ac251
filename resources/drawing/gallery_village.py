"""The gallery's farming village: its flooded rice fields and its well."""

import math
from collections.abc import Callable

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, grain, hatch, rows, streaks
from geometry import Camera, Point, along, arc, disc, limb, polar, rect, ribbon, sag, trace
from scenery import cloud, grass, moon, pole, stars

SHORE = 146


def paddies() -> Canvas:
    c = Canvas(512, 288, seed=5)
    stars(c, 70)
    c.shade("M-60 46 H120 Q240 70 250 106 H330 Q340 60 440 44 H570 V170 H-60 Z", 1.05, WHITE, blur=13)
    moon(c, 288, 84, 19)
    for x, y, length in ((110, 50, 110), (340, 40, 120)):
        cloud(c, x, y, length)
    _ridge(c, "M0 92 50 66 84 78 120 70 170 104 220 112 280 126 330 112 390 76 420 84 462 60 512 86", 0.13)
    _ridge(c, "M0 100 40 92 100 104 160 122 250 138 320 130 380 116 450 98 512 108", 0)
    for x, scale, facing in ((424, 0.55, -1), (320, 0.55, -1), (136, 0.45, 1), (66, 1.05, 1)):
        with c.at(x, SHORE - 1, scale, wide=facing):
            _farmhouse(c)
    pole(c, (380, SHORE), 0.5)
    pole(c, (478, SHORE), 0.6)
    c.line((sag((380, 100), (478, 90), 6), sag((478, 90), (530, 88), 4)), WHITE)
    _flood(c)
    _fields(c)
    c.shade(rect(278, 242, 298, 300), 0.5, WHITE, blur=9, screen=rows)
    with c.at(214, 232, 1.25, -4):
        _scarecrow(c)
    grass(c, 0, 70, 290, 44, WHITE)
    grass(c, 460, 512, 290, 36, WHITE)
    return c


def _ridge(c: Canvas, path: str, tone: float) -> None:
    spine = trace(path)[0]
    crest = [(x, y + c.between(-1.5, 1.5)) for x, y in (along(spine, i / 170) for i in range(171))]
    hill = [*crest, (512, SHORE), (0, SHORE)]
    c.fill(hill, tone, BLACK)
    with c.inside(hill):
        if tone:
            c.fill(tuple(limb(f"M{x} {y} L{x - 5} {y + 12} {x + 2} {y + 20} {x - 9} {y + 40}", 2, 9, 0)
                         for x, y in spine), BLACK)
    if not tone:
        c.fill(tuple([(x - 3, y + 3), (x, y - c.between(2, 7)), (x + 3, y + 3)] for x, y in crest), BLACK)


def _farmhouse(c: Canvas) -> None:
    c.fill(rect(-46, -22, 48, 0), BLACK, WHITE)
    for x in (-42, -28, 0, 14, 32):
        c.fill(rect(x, -15, x + 11, -3), WHITE)
        c.line(f"M{x + 5.5} -15 V-3 M{x} -9 H{x + 11}")
    side, end = "M-56 -21 -32 -60 H20 L16 -45 24 -19 Z", "M24 -19 16 -45 20 -60 33 -45 58 -23 Z"
    c.fill(side, 0.13, WHITE)
    c.strands("M-32 -58 L-54 -22", "M16 -58 L22 -20", 22, WHITE, 0.45)
    c.fill(end, WHITE, BLACK)
    c.strands("M19 -44 L26 -20", "M32 -44 L56 -23", 8, BLACK, 0.45)
    c.fill("M18 -45 21 -55 29 -45 Z", BLACK)
    c.fill(rect(-34, -63, 22, -59), BLACK, WHITE)
    c.line(tuple(f"M{x} -66 V-59" for x in range(-30, 22, 10)), WHITE)


def _flood(c: Canvas) -> None:
    """Mirror the picture in the water. The moon there has a pupil, which the one in the sky has not."""
    for y in range(SHORE + 3, SHORE + 22, 2):
        source = 2 * SHORE - y
        c.image.paste(c.image.crop((0, source, 512, source + 1)), (round(math.sin(y) * 1.5), y))
    c.shade("M-40 184 Q120 176 230 160 Q330 172 550 176 V320 H-40 Z", 1.2, WHITE, blur=7, screen=rows)
    c.shade("M-60 214 Q100 256 220 256 L250 214 H330 Q400 230 570 206 V340 H-60 Z", 1, blur=15, screen=rows)
    c.shade(arc(290, 206, 42, 27), 1.1, blur=8, screen=rows)
    c.fill(disc(288, 203, 18), WHITE)
    c.fill(disc(286, 203, 9), PLUM, BLACK)
    c.line(tuple([(286, 203), polar((286, 203), 7, turn)] for turn in range(0, 360, 30)), PINK)
    c.fill(disc(286, 203, 4), BLACK)
    c.line("M262 187 H292 M262 190 H281 M296 194 H314 M264 209 H276 M292 213 H310 M270 216 H290 M280 219 H300")
    c.line("M262 200 H272 M304 203 H318 M258 206 H272 M300 209 H312 M298 191 H308 M266 214 H278", WHITE)


def _fields(c: Canvas) -> None:
    view = Camera((250, 138), 200, 3)
    for z in (4.3, 5.1, 7.2, 8.4, 10, 12.4):
        for column in range(-26, 27):
            x, y = view(column * 0.62, 0, z)
            if math.dist((x, y), (288, 207)) > 28:
                with c.at(x, y, 7 / z, c.between(-12, 12)):
                    seedling = "M0 0 Q-1 -5 -4 -7 M0 0 V-9 M0 0 Q1 -4 4 -6 M-2 1 H2"
                    c.line(seedling, BLACK, 3 if z < 6 else 1)
                    if z < 6:
                        c.line(seedling, WHITE)
    c.line("M0 146 H512", WHITE)
    banks = (
        ("M-10 190 Q240 168 522 182", 3, 3), ("M200 160 Q130 196 -10 250", 1, 15),
        ("M330 160 Q400 190 522 226", 1, 11), ("M40 230 Q250 244 522 228", 7, 9),
    )
    c.fill(tuple(limb(*bank) for bank in banks), BLACK, WHITE)
    for path, _first, _last in banks[1:]:
        for _ in range(44):
            x, y = along(trace(path)[0], c.between(0, 1))
            grass(c, x, x + 7, round(y), (y - SHORE) / 7)
            c.line([(x, y), (x + 2, y)], WHITE)


def _scarecrow(c: Canvas) -> None:
    c.fill((rect(-1.5, -70, 1.5, 0), rect(-44, -78, 44, -76)), BLACK, WHITE)
    for _ in c.mirrored():
        c.fill("M30 -79 44 -83 38 -77 46 -73 37 -73 41 -65 30 -72 Z", WHITE, BLACK)
    c.fill("M-12 -40 -17 -20 -9 -29 -8 -17 -3 -28 2 -18 6 -29 14 -19 12 -40 Z", WHITE, BLACK)
    c.strands("M-9 -40 L-13 -24", "M10 -40 L11 -24", 6)
    coat = (
        "M-6 -84 -33 -80 -34 -58 -29 -62 -26 -53 -22 -60 -13 -62 -16 -32 -10 -37 -5 -31 0 -38 7 -31 11 -36"
        " 17 -33 13 -63 20 -58 24 -62 30 -52 33 -80 6 -84 Z"
    )
    c.fill(coat, BLACK, WHITE)
    with c.inside(coat):
        c.shade(rect(14, -90, 40, -30), 0.3, WHITE, blur=4, screen=hatch)
    c.line("M-6 -83 4 -64 M7 -83 -4 -55 M-13 -54 H13 M-13 -52 H13 M3 -52 1 -42 M4 -52 8 -44 M-14 -76 -13 -62", WHITE)
    c.fill(rect(-28, -75, -20, -67), 0.5, WHITE)
    with c.at(1, -93, turn=14):
        c.fill((arc(0, 0, 10, 11), "M-6 14 0 6 6 14 Z"), WHITE, BLACK)
        c.model(arc(0, 0, 10, 11), (3, 1), 0.6, 1)
        c.fill((arc(-4, 0, 1.8, 2.2), arc(4, 0, 2.2, 2.6)), BLACK)
        c.line("M-4 6 H5 M-2 5 V7 M1 5 V7 M4 5 V7 M-4 11 H4 M-4 2 V4")
        c.fill("M-24 -3 0 -20 24 -3 Q0 -8 -24 -3", BLACK, WHITE)
        c.strands("M0 -19 L-8 -7", "M1 -19 L22 -4", 6, WHITE)


def well() -> Canvas:
    c = Canvas(512, 288, seed=8)
    stars(c, 90)
    c.shade(arc(430, 96, 110, 84), 0.52, WHITE, blur=26)
    moon(c, 404, 84, 36)
    cloud(c, 170, 36, 110)
    c.fill("M140 190 V112 H316 Q350 150 400 142 Q460 126 512 134 V190 Z", BLACK)
    _yard(c)
    _storehouse(c)
    _persimmon(c)
    with c.at(256, 216):
        _well_house(c)
        _well_ring(c)
        _sacred_rope(c)
    with c.at(338, 224):
        _bucket(c)
    return c


def _yard(c: Canvas) -> None:
    for x in [*range(160, 196, 6), *range(322, 512, 6)]:
        with c.at(x, 186, turn=c.between(-3, 3)):
            c.fill(rect(0, -c.between(26, 33), 1, 0), WHITE, BLACK)
    c.line("M150 166 H196 M322 166 H512 M150 178 H196 M322 178 H512", BLACK, 2)
    with c.inside(rect(0, 188, 512, 288)):
        c.shade(arc(280, 226, 240, 42), 1.25, WHITE, blur=15, screen=rows)
    c.shade(rect(0, 186, 512, 288), 0.05, screen=grain)
    c.shade(("M200 200 H304 L280 230 236 242 H170 Z", "M436 214 H460 L380 262 H366 Z"), 0.9, blur=3, screen=rows)
    for x, y, r in ((300, 244, 17), (326, 262, 21), (304, 286, 26), (160, 212, 13), (128, 208, 11)):
        stone = [(px + c.between(-2, 2), py) for px, py in arc(x, y, r, r * 0.28, 10, 370, 8)[:-1]]
        c.fill([(px - 1, py + 3) for px, py in stone], BLACK, BLACK)
        c.fill(stone, WHITE, BLACK)
        c.model(stone, (5, -2), 0.35, screen=grain)
    grass(c, 330, 512, 194, 12)
    grass(c, 0, 110, 290, 34, WHITE)
    grass(c, 430, 512, 290, 40, WHITE)


def _storehouse(c: Canvas) -> None:
    view = Camera((300, 150), 260, 2)
    flank, gable = view.wall(-7.4, 0, 5, 10, 13.4), "M8 202 V72 L58 40 108 72 V202 Z"
    c.fill(flank, WHITE, BLACK)
    c.fill(gable, WHITE, BLACK)
    c.shade(gable, 0.25)
    c.fill("M8 140 20 136 24 146 36 149 33 157 H8 Z", BLACK)
    c.line("M9 143 H21 M9 148 H27 M9 153 H33 M13 140 V156 M20 140 V156 M27 149 V156", WHITE)
    with c.inside((gable, flank)):
        c.shade("M0 82 58 48 108 80 160 100 V20 H0 Z", 1, blur=6, screen=streaks)
    c.fill((rect(8, 162, 108, 202), view.wall(-7.4, 0, 1.55, 10, 13.4)), BLACK, WHITE)
    with c.inside(rect(8, 162, 108, 202)):
        c.line(tuple(f"M{x} 162 L{x + d} 202" for x in range(-34, 150, 14) for d in (-40, 40)), WHITE, 2)
    with c.inside(view.wall(-7.4, 0, 1.55, 10, 13.4)):
        ends = [(8.4 + i * 0.54, d) for i in range(13) for d in (-1.55, 1.55)]
        c.line(tuple([view(-7.4, 1.55, z), view(-7.4, 0, z + d)] for z, d in ends), WHITE)
    c.line("M108 72 V162 M8 158 H108 L156 156 M92 112 88 124 94 132 90 146 M88 124 80 128 M20 126 26 138 22 152")
    c.fill(view.wall(-7.4, 2.8, 3.7, 11.2, 12.1), BLACK)
    c.line("M131 110 V132 M136 112 V133", WHITE)
    c.shade(rect(127, 135, 141, 148), 0.5, blur=2, screen=streaks)
    c.fill((rect(44, 100, 72, 130), "M44 100 30 96 V134 L44 130 Z", "M72 100 84 96 V134 L72 130 Z"), WHITE, BLACK)
    c.line("M34 101 V130 L41 128 V103 Z M81 101 V130 L75 128 V103 Z")
    c.fill((rect(46, 102, 70, 128), "M34 88 H82 L86 93 H30 Z"), BLACK)
    c.line("M52 102 V128 M58 102 V128 M64 102 V128", WHITE)
    c.shade(rect(46, 132, 70, 146), 0.5, blur=3, screen=streaks)
    c.fill(disc(58, 72, 7), BLACK, WHITE)
    c.line("M58 67 63 72 58 77 53 72 Z", WHITE)
    roof = "M58 28 120 70 166 93 164 98 118 78 58 40 -4 79 V70 Z"
    c.fill(roof, BLACK, WHITE)
    c.line(tuple(disc(58 + side * i * 6, 34 + i * 4, 1.5) for i in range(11) for side in (-1, 1)), WHITE)
    c.fill("M53 30 V23 L58 18 63 23 V30 Z", BLACK, WHITE)


def _persimmon(c: Canvas) -> None:
    boughs = (
        limb("M446 218 C430 180 456 160 436 122", 26, 15, 14, 12),
        limb("M438 128 L412 112 398 92 366 84 342 62 318 58", 10, 5, 1),
        limb("M437 126 L446 92 434 66 442 36 428 8", 10, 6, 2),
        limb("M442 150 L472 120 480 92 512 70", 9, 5, 3),
        limb("M414 114 L388 120 362 110 334 118", 5, 3, 1), limb("M436 68 L408 48 388 48 368 28", 5, 1),
        limb("M445 92 L470 62 476 34 498 18", 5, 1),
    )
    twigs, fruit = [], []
    for bough in boughs[1:]:
        for i in range(7):
            start = along(bough, 0.12 + i * 0.11)
            knee = polar(start, c.between(8, 15), c.between(-200, 20))
            tip = polar(knee, c.between(6, 12), c.between(-190, 10))
            twigs.append([start, knee, tip])
            if i % 2 and math.dist(tip, (410, 90)) < 76:
                fruit.append(tip)
    c.fill((*boughs, "M422 222 Q438 212 436 198 H452 Q454 214 470 222 Z"), BLACK, WHITE)
    c.line(tuple(twigs), BLACK, 2)
    c.strands("M438 214 C424 180 450 160 432 126", "M446 214 C432 180 456 160 438 126", 3, WHITE, 0.4)
    for x, y in fruit:
        c.fill(arc(x, y + 4, 3, 2.6), PINK, BLACK)
        c.line([(x - 1, y + 2), (x + 1, y + 2)])
    c.fill(tuple(arc(x, y, 3, 2) for x, y in ((410, 218), (392, 230))), PLUM, BLACK)
    grass(c, 424, 470, 222, 14)


def _well_house(c: Canvas) -> None:
    for _ in c.mirrored():
        c.fill(limb("M55 -92 L34 -116", 4, 4), 0.5, BLACK)
        c.fill(rect(53, -118, 60, -6), WHITE, BLACK)
        c.shade(rect(53, -118, 56, -6), 0.8, screen=streaks)
        c.fill("M48 -1 50 -8 H63 L66 -1 Z", 0.6, BLACK)
    c.fill(rect(-68, -116, 68, -110), 0.25, BLACK)
    c.fill("M-80 -119 -62 -146 H62 L80 -119 Z", BLACK, WHITE)
    for row in range(4):
        for i in range(-8, 8):
            top, left = -145 + row * 6.5, (i + 0.1) * (7.8 + row * 0.55)
            right, low = left + 5.5 + row * 0.5, top + c.between(4, 5.5)
            shingle = [(left, top), (right, top), (right * 1.06, low), (left * 1.06, low)]
            c.fill(shingle, c.random.choice((0.13, 0.25, 0.5) if i < c.between(-6, 2) else (1.0, 1.0, 0.6)))
    c.fill(rect(-67, -150, 67, -146), BLACK, WHITE)
    c.fill(disc(0, -99, 9), BLACK, WHITE)
    c.line((disc(0, -99, 6), "M-6 -99 H6 M0 -112 V-93 M-4 -103 4 -95 M4 -103 -4 -95"), WHITE)


def _well_ring(c: Canvas) -> None:
    def face(turn: float, depth: float) -> Point:
        return 46 * math.cos(math.radians(turn)), -46 + depth + (10 + depth / 14) * math.sin(math.radians(turn))

    wall = [*arc(0, -46, 47, 10, 180, 360), *arc(0, -5, 47, 13, 0, 180)]
    c.fill(wall, BLACK, WHITE)
    with c.inside(wall):
        for row in range(4):
            for turn in range(-(row % 2) * 12, 180, 24):
                top, low = 3 + row * 10, 10 + row * 10
                corners = ((2, top + 1), (11, top), (21, top + 1), (22, low - 1), (12, low + 1), (2, low))
                stone = [face(turn + t, depth + c.between(-0.7, 0.7)) for t, depth in corners]
                c.fill(stone, WHITE)
                c.model(stone, (2, -2), 0.2 + turn / 260, 1, screen=grain)
        c.shade(rect(-60, -50, -28, 20), 0.7, blur=7)
    c.fill(arc(0, -47, 49, 12), WHITE, BLACK)
    c.line(tuple([(0, -47), point] for point in arc(0, -47, 49, 12, 10, 370, 11)))
    c.fill(arc(0, -48, 38, 8), BLACK)
    c.line("M9 -98 V-46 M-9 -98 Q-10 -80 -13 -70", BLACK, 3)
    c.line("M9 -98 V-46 M-9 -98 Q-10 -80 -13 -70 L-16 -66 M-13 -70 -12 -65", WHITE)
    for i in range(15):
        x, reach = i * 1.3 - 9, c.between(-26, 16)
        hair = f"M{x * 0.6 + 16} -43 C{x + 24} -36 {x + 12} -24 {x * 1.4 + 20} {min(reach, 4)}"
        if reach > 4:
            hair += f" Q{x * 2 + 22} 14 {x * 3 + 36} {reach + 4}"
        c.fill(limb(hair, 3, 1, 0), BLACK)
    c.strands("M12 -42 C17 -34 10 -24 13 -10", "M21 -42 C28 -34 20 -24 26 -10", 3, WHITE, 0.35)
    for x in (-8, 1):
        c.fill([(x - 2, -49), (x + 2, -49), (x + 1, -48), (x - 1, -48)], PINK)


def _sacred_rope(c: Canvas) -> None:
    rope = sag((-57, -98), (57, -98), 11)
    for i in (3, 8, 16, 21):
        with c.at(*rope[i]):
            c.fill("M0 0 H2 L0 9 H5 L2 15 H7 L2 25 -1 23 2 18 H-3 L0 12 H-5 Z", WHITE, BLACK)
    c.fill(ribbon(rope, (4, 9, 4)), BLACK, BLACK)
    for i in range(18):
        with c.at(*along(rope, i / 17), 0.7 + 0.4 * math.sin(i / 17 * math.pi), 50 - (i - 8.5) * 2.4):
            c.fill(arc(0, 0, 6, 2.4), WHITE, BLACK)


def _bucket(c: Canvas) -> None:
    c.shade(arc(-10, 2, 16, 4), 0.9, screen=rows)
    c.fill("M-11 -20 -9 0 Q0 4 9 0 L11 -20 Z", WHITE, BLACK)
    c.shade("M-11 -20 -9 0 H-4 V-20 Z", 0.6)
    c.line("M-4 -18 V1 M1 -18 V2 M6 -18 5 1")
    c.line("M-10 -13 Q0 -9 10 -13 M-9 -4 Q0 0 9 -4", BLACK, 2)
    c.fill(arc(0, -20, 10, 3), BLACK, WHITE)
    c.fill((rect(-11, -32, -10, -20), rect(10, -32, 11, -20), rect(-11, -30, 11, -29)), WHITE, BLACK)


PICTURES: dict[str, Callable[[], Canvas]] = {"village-paddies": paddies, "village-well": well}
