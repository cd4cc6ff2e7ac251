"""The small pictures that stand in the preview where the game shows art of its own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from canvas import BLACK, CLEAR, PINK, PLUM, WHITE, Canvas, Ink, hatch, rows
from geometry import Camera, arc, disc, rect, sag
from scenery import grass, lettering, stars

PLACE = (92, 46)
REWARD = (40, 40)

# At 13 pixels a traced curve comes out lopsided, so these are set pixel by pixel.
HEART = """
    .............
    ..###...###..
    .#####.#####.
    ##..#########
    ##.##########
    #############
    #############
    .###########.
    ..#########..
    ...#######...
    ....#####....
    .....###.....
    ......#......
"""
BLADE = """
    ..........###
    .........####
    ........##.##
    .......##.##.
    ......##.##..
    .##..##.##...
    .#####.##....
    ..######.....
    ...####......
    ..######.....
    ####..###....
    ###....##....
    ###..........
"""
BOLT = """
    ......#####..
    .....#####...
    .....####....
    ....####.....
    ...####......
    ...########..
    ..########...
    ......###....
    .....###.....
    .....##......
    ....##.......
    ....#........
    ...#.........
"""
EYE = """
    .............
    .............
    ....#####....
    ..#########..
    .##..###..##.
    ##..#.###..##
    #...#####...#
    ##..#####..##
    .##..###..##.
    ..###...###..
    ....#####....
    .............
    .............
"""


def glyph(pattern: str) -> Canvas:
    lines = pattern.split()
    c = Canvas(len(lines[0]), len(lines), CLEAR)
    for y, line in enumerate(lines):
        for x, mark in enumerate(line):
            if mark == "#":
                c.fill(rect(x, y, x, y), BLACK)
    return c


def crescent(c: Canvas, x: int, y: int, r: int, sky: Ink = BLACK) -> None:
    """A full moon this small would be taken for a lamp."""
    c.fill(disc(x, y, r), WHITE)
    c.fill(disc(x + r - 1, y - 1, r - 1), sky)


def home() -> Canvas:
    c = Canvas(*PLACE, WHITE)
    c.shade(rect(0, 0, 91, 28), 0.13)
    c.line("M0 28 H91 M0 29 H91 M0 37 H91 M14 29 2 45 M76 29 88 45")
    c.fill(rect(52, 3, 84, 23), WHITE, BLACK)
    c.fill((rect(54, 5, 67, 21), rect(69, 5, 82, 21)), BLACK)
    crescent(c, 76, 11, 4)
    c.fill((rect(57, 9, 57, 9), rect(63, 14, 63, 14)), WHITE)
    c.fill(rect(4, 15, 22, 30), BLACK, WHITE)  # the television
    c.fill(rect(6, 17, 17, 26), PLUM, WHITE)
    c.line("M20 18 V19 M20 22 V23", WHITE)
    c.line("M8 7 13 14 19 6")
    c.fill("M34 5 H40 L45 10 H29 Z", BLACK)
    c.line("M37 0 V5 M35 11 V12 L36 13 H38 L39 12 V11 M41 10 V18")
    c.fill("M25 31 H67 L77 41 V43 H16 V41 Z", WHITE, BLACK)
    c.fill("M27 30 H34 L31 38 H22 Z", WHITE, BLACK)
    quilt = "M39 29 Q52 25 66 30 L76 41 H35 Z"
    c.fill(quilt, BLACK)
    c.fill("M39 29 H42 L39 40 H35 Z", WHITE, BLACK)
    for x, y in ((48, 32), (56, 31), (64, 33), (45, 38), (53, 37), (61, 38), (69, 38)):
        c.line(f"M{x - 1} {y} H{x + 1} M{x} {y - 1} V{y + 1}", WHITE)
    return c


def downtown() -> Canvas:
    c = Canvas(*PLACE)
    c.fill("M42 29 H50 L74 45 H18 Z", WHITE)
    c.line("M46 31 V32 M46 35 V37 M46 40 V45")
    with c.at(46, 0):
        for _ in c.mirrored():
            c.line("M4 29 V18 L10 15 V25 M10 15 V10 L19 4 V20 M19 4 V0", WHITE)
            c.line("M13 13 V16 M16 11 V15 M7 20 V23", WHITE)
            c.fill("M11 26 18 25 V35 L11 31 Z", 0.5)
            c.fill("M30 32 44 34 V45 H35 L30 42 Z", 0.25, WHITE)
            c.fill("M22 23 46 22 V31 L19 28 Z", WHITE, BLACK)
            c.line("M25 23 23 29 M31 23 29 30 M37 22 35 31 M43 22 41 31", BLACK, 2)
    c.line(sag((27, 1), (65, 1), 5), WHITE)
    c.fill(tuple(rect(x - 1, y, x + 1, y + 3) for x, y in ((38, 6), (46, 7), (54, 6))), WHITE)
    c.fill(rect(12, 1, 25, 28), WHITE, BLACK)
    lettering(c, "本屋", 13, 2)
    c.fill(rect(68, 3, 83, 18), PINK, WHITE)
    lettering(c, "酒", 70, 5)
    c.fill(rect(1, 5, 8, 16), 0.5, WHITE)
    return c


def apartment() -> Canvas:
    c = Canvas(*PLACE)
    stars(c, 30)
    c.fill((rect(12, 6, 73, 45), rect(10, 5, 75, 6), rect(58, 0, 65, 3)), WHITE, BLACK)
    c.fill("M75 7 82 11 V45 H75 Z", 0.25)
    c.line("M22 5 V0 M19 1 H25", WHITE)
    for y in (8, 20, 32):
        for x in (15, 30, 45, 60):
            c.fill(rect(x + 1, y, x + 9, y + 5), PINK if (x, y) == (45, 20) else BLACK)
            c.line(f"M{x + 5} {y} V{y + 4}", WHITE)
            c.line(rect(x - 1, y + 5, x + 11, y + 9))
            c.line(tuple(f"M{bar} {y + 5} V{y + 9}" for bar in range(x + 1, x + 11, 2)))
    c.line("M0 45 H91", WHITE)
    return c


def hospital() -> Canvas:
    c = Canvas(*PLACE)
    stars(c, 14)
    c.fill((rect(6, 17, 86, 42), rect(4, 15, 88, 16)), WHITE)
    c.fill(rect(33, 2, 59, 42), WHITE, BLACK)
    c.fill((rect(44, 5, 48, 19), rect(39, 10, 53, 14)), PLUM)
    for y in (20, 27, 34):
        c.fill(tuple(rect(x, y, x + 4, y + 3) for x in (9, 17, 25, 63, 71, 79)), BLACK)
    c.fill(tuple(rect(x, 23, x + 4, 26) for x in (36, 44, 52)), BLACK)
    c.fill((rect(36, 30, 56, 31), rect(40, 33, 45, 42), rect(47, 33, 52, 42)), BLACK)
    c.fill("M39 43 H53 L58 45 H34 Z", 0.5)
    return c


def school() -> Canvas:
    c = Canvas(*PLACE)
    crescent(c, 79, 7, 4)
    c.fill(rect(4, 22, 88, 41), WHITE)
    c.fill("M7 16 H85 L90 21 H2 Z", 0.25, WHITE)
    for y in (24, 33):
        c.fill(tuple(rect(x, y, x + 6, y + 5) for x in (7, 17, 27, 59, 69, 79)), BLACK)
        c.line((f"M5 {y + 2} H87", *(f"M{x} {y} V{y + 5}" for x in (10, 20, 30, 62, 72, 82))), WHITE)
    c.fill(rect(37, 7, 55, 41), WHITE, BLACK)
    c.fill("M46 0 58 6 H34 Z", 0.25, WHITE)
    c.fill(disc(46, 16, 6), WHITE, BLACK)
    c.line("M46 12 V16 H49")
    c.fill("M42 41 V32 Q46 26 50 32 V41 Z", BLACK)
    c.shade(rect(0, 43, 91, 45), 0.25, WHITE)
    c.line("M15 15 V2", WHITE)
    c.fill(rect(16, 3, 24, 8), WHITE)
    c.fill(rect(20, 5, 21, 6), PLUM)
    return c


def seaside() -> Canvas:
    c = Canvas(*PLACE)
    c.shade("M68 8 0 0 V19 Z", 0.5, WHITE)
    c.shade("M72 8 91 4 V13 Z", 0.5, WHITE)
    c.line("M0 27 H91", WHITE)
    c.shade(rect(0, 28, 91, 31), 0.2, WHITE, screen=rows)
    c.fill("M54 45 58 38 63 34 H80 L85 38 91 39 V45 Z", BLACK, WHITE)
    c.line("M64 38 67 42 M76 37 80 42 85 43", WHITE)
    tower = "M67 12 H73 L76 34 H64 Z"
    c.fill((tower, rect(65, 11, 75, 12), "M65 5 70 1 75 5 Z"), WHITE, BLACK)
    c.fill(rect(68, 6, 72, 9), PINK, WHITE)
    c.fill(("M68 17 H72 L73 20 H67 Z", "M66 25 H74 V28 H66 Z"), BLACK)
    for x in (38, 18, -2):
        with c.at(x, 45):
            c.fill("M-2 0 C5 -2 5 -13 14 -12 Q19 -11 19 -7 C12 -11 10 -1 21 0 Z", WHITE, BLACK)
            c.line("M5 0 Q8 -3 9 -7")
    return c


def forest() -> Canvas:
    c = Canvas(*PLACE, WHITE)  # mist, since trunks are lost against a night sky
    c.shade(tuple(rect(x, 0, x + 2, 40) for x in (11, 27, 64, 79)), 0.5)
    c.fill(rect(0, 41, 91, 45), BLACK)
    for x, side, girth in ((4, 1, 1.2), (20, -1, 0.8), (72, 1, 0.8), (87, -1, 1.2)):
        with c.at(x, 0, wide=side * girth):
            c.fill(("M-3 -1 Q-1 24 -3 36 L-7 42 H7 L3 36 Q2 20 3 -1 Z", "M1 20 8 12 10 3 7 11 1 16 Z"), BLACK)
            c.line("M0 21 V26 M1 32 V37", WHITE)
    c.fill(tuple(arc(x, 0, 8, c.between(4, 8)) for x in range(0, 92, 10)), BLACK)
    with c.at(46, 0):
        for _ in c.mirrored():
            c.fill(("M8 15 H10 L12 40 H9 Z", rect(0, 20, 14, 21), rect(0, 15, 1, 20)), PLUM)
            c.fill("M0 13 Q11 13 17 10 L15 14 Q10 15 0 15 Z", BLACK)
    c.fill("M42 41 H50 L55 45 H37 Z", 0.5)
    grass(c, 22, 34, 41, 6)
    grass(c, 59, 70, 41, 6)
    return c


def mansion() -> Canvas:
    c = Canvas(*PLACE)
    crescent(c, 9, 8, 5)
    c.fill((rect(22, 16, 70, 33), rect(29, 3, 31, 8)), WHITE)
    c.fill("M26 8 H64 L68 16 H19 Z", 0.25, WHITE)
    c.fill(("M38 33 V12 L46 4 54 12 V33 Z", rect(63, 12, 73, 33)), WHITE, BLACK)
    c.fill("M68 1 74 11 H62 Z", 0.25, WHITE)
    c.fill(disc(46, 12, 2), PINK, BLACK)
    c.fill(tuple(f"M{x} 26 V20 L{x + 1} 19 {x + 2} 20 V26 Z" for x in (25, 32, 41, 49, 57, 67)), BLACK)
    c.fill(rect(0, 33, 91, 45), BLACK)
    c.line(("M0 37 H91 M0 43 H91", *(f"M{x} 34 V45" for x in range(1, 92, 3))), WHITE)
    c.fill("M35 46 V33 Q46 23 57 33 V46 Z", BLACK)
    with c.at(46, 0):
        for _ in c.mirrored():
            c.line("M11 34 Q7 30 1 30 V45 M4 31 V45 M7 32 V45 M1 39 H11", WHITE)
            c.fill((rect(11, 32, 14, 45), rect(10, 31, 15, 32)), WHITE, BLACK)
    c.line("M84 33 85 21 81 14 82 9 M85 23 89 16 88 11 M83 18 78 17 M89 16 91 15", WHITE)
    return c


def farmhouse(c: Canvas, window: Ink = BLACK) -> None:
    """Nearly all roof, 40 units wide, with the ground at the origin."""
    c.fill(rect(-15, -10, 15, 0), WHITE, BLACK)
    c.fill(rect(-3, -7, 2, 0), BLACK)
    c.fill(rect(7, -6, 12, -3), window)
    c.line("M-15 -4 H-4 M-9 -9 V0")
    c.fill("M-9 -26 H9 Q13 -16 20 -11 L19 -9 H-19 L-20 -11 Q-13 -16 -9 -26 Z", WHITE, BLACK)
    c.strands("M-8 -24 Q-12 -15 -18 -10", "M8 -24 Q12 -15 18 -10", 10, ragged=0.35)
    c.fill(rect(-10, -28, 10, -26), BLACK, WHITE)


def village() -> Canvas:
    c = Canvas(*PLACE)
    hills = "M-1 18 12 7 34 17 56 4 74 13 92 7 V30 H-1 Z"
    c.fill(hills, 0.07, WHITE)
    c.fill(rect(0, 30, 91, 45), BLACK)
    with c.at(72, 36, 0.8):
        farmhouse(c)
    with c.at(29, 42, 1.15):
        farmhouse(c, PINK)
    grass(c, 56, 91, 45, 4, WHITE)
    return c


def stock_event() -> Canvas:
    c = Canvas(195, 164)
    view = Camera((104, 78), 100, 1.8)
    c.shade(view.floor(-2, 2, 0, 1.8, 14), 0.12, WHITE)
    with c.inside(view.floor(-2, 2, 0, 1.8, 14)):
        c.shade(arc(102, 143, 70, 38), 1.1, WHITE, blur=7)
    for x in (-2, 2):
        wall = view.wall(x, 0, 6, 1.8, 12)
        with c.inside(wall):
            c.shade(arc(104, 82, 72, 58), 0.42, WHITE, blur=14, screen=hatch)
        c.line((wall, view.wall(x, 0, 2.2, 1.8, 12)), WHITE)
        for near in (2.15, 3.3):
            c.fill(view.wall(x, 2.5, 3.3, near, near + 0.55), PLUM if (x, near) == (-2, 3.3) else BLACK, WHITE)
            c.line(view.wall(x, 2.5, 3.3, near, near + 0.25), WHITE)
    c.fill(view.wall(-2, 0, 1.9, 2.3, 2.8), BLACK, WHITE)
    c.line((sag((50, 4), (160, 8), 9), sag((66, 20), (146, 18), 7)), WHITE)
    c.shade("M102 44 H110 L136 122 H74 Z", 0.7, WHITE, blur=3)
    c.fill((rect(141, 34, 143, 124), rect(140, 108, 144, 126)), BLACK, WHITE)
    c.line("M142 34 C142 22 106 22 106 36", WHITE, 2)
    c.fill(disc(106, 44, 4), WHITE)
    c.fill("M96 43 Q106 29 116 43 Z", BLACK, WHITE)
    figure = "M-2 -29 -6 -26 -8 -13 H-5 L-6 -9 H-3 V0 H-1 V-9 H1 V0 H3 V-9 H6 L5 -13 H8 L6 -26 2 -29 Z"
    with c.at(104, 112):
        c.fill((figure, disc(0, -32, 3.5)), BLACK, WHITE)
    with c.at(104, 112, 1.45, 205, wide=0.65):
        c.fill((figure, arc(0, -32, 4.5, 3.5)), BLACK)
    c.fill(rect(160, 126, 178, 150), BLACK, WHITE)  # a dustbin
    c.line("M158 126 H180 M166 123 H172 M164 131 V146 M169 131 V146 M174 131 V146", WHITE)
    return c


def no_picture() -> Canvas:
    c = Canvas(25, 25, CLEAR)
    crescent(c, 17, 8, 3, CLEAR)
    c.line(rect(0, 1, 24, 23), WHITE)
    c.fill("M2 21 V17 L8 11 14 17 17 14 22 19 V21 Z", WHITE)
    return c


def key() -> Canvas:
    c = Canvas(*REWARD, WHITE)
    c.fill(("M15 18 18 15 36 33 33 36 Z", "M17 23 23 17 24 18 18 24 Z"), BLACK)
    c.fill(("M30 33 26 37 24 35 28 31 Z", "M26 29 22 33 20 31 24 27 Z"), BLACK)
    c.fill(disc(11, 11, 8), BLACK)
    c.fill(disc(11, 11, 4), WHITE)
    c.line((arc(11, 11, 6, 6, 190, 260), "M24 23 33 32"), WHITE)
    c.line("M31 6 V14 M27 10 H35", PLUM)
    return c


def book() -> Canvas:
    c = Canvas(*REWARD, WHITE)
    with c.at(20, 0):
        for _ in c.mirrored():
            c.fill("M0 18 H17 V34 H4 L2 36 H0 Z", BLACK)
            c.fill("M1 18 Q6 13 14 15 V31 Q6 29 1 33 Z", WHITE, BLACK)
            c.line(tuple(f"M3 {y + 1} Q7 {y - 1} 12 {y}" for y in (19, 23, 27)))
            c.fill("M0 2 1 6 5 7 1 8 0 12 Z", PLUM)
            c.line("M8 10 11 7")
    return c


def bundle() -> Canvas:
    c = Canvas(*REWARD, WHITE)
    with c.at(20, 0):
        for _ in c.mirrored():
            c.fill("M0 14 C12 14 18 24 16 31 Q15 36 0 36 Z", BLACK)
            c.fill("M1 12 Q4 3 13 3 Q12 12 1 13 Z", BLACK, WHITE)
            c.line("M4 10 9 6 M2 16 Q5 22 14 25", WHITE)
    c.fill(disc(20, 13, 3), PLUM, WHITE)
    for x, y in ((9, 29), (14, 32), (15, 26), (20, 23), (20, 29), (25, 26), (26, 32), (31, 29)):
        c.line(f"M{x - 1} {y} H{x + 1} M{x} {y - 1} V{y + 1}", WHITE)
    return c


EMBLEMS: dict[str, Callable[[], Canvas]] = {
    "home": home,
    "downtown": downtown,
    "apartment": apartment,
    "hospital": hospital,
    "school": school,
    "seaside": seaside,
    "forest": forest,
    "mansion": mansion,
    "village": village,
    "stock-event": stock_event,
    "health": partial(glyph, HEART),
    "damage": partial(glyph, BLADE),
    "power": partial(glyph, BOLT),
    "eye": partial(glyph, EYE),
    "no-picture": no_picture,
    "reward-key": key,
    "reward-experience": book,
    "reward-item": bundle,
}


def draw_all(folder: Path) -> None:
    for name, draw in EMBLEMS.items():
        draw().save(folder / f"{name}.png")
