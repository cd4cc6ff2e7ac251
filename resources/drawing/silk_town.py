"""The example mystery out of doors: its intro, its street and the causeway."""

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, grain, hatch, rows, streaks
from figures import BOB, FACE, hand
from geometry import Camera, arc, disc, limb, rect, sag
from scenery import cloud, lettering, mill, moon, pole, sea, stars


def intro() -> Canvas:
    c = Canvas(218, 207)
    stars(c, 70)
    c.shade(rect(-40, 78, 260, 160), 0.55, WHITE, blur=24)
    moon(c, 158, 56, 38)
    cloud(c, 84, 30, 56)
    cloud(c, 182, 22, 50)
    sea(c, 112, 160)
    with c.at(160, 113, 0.95):
        mill(c)
    for y in (8, 30, 52):
        c.line(sag((-4, y), (146, 91), 10), PLUM)
    c.fill("M0 176 218 186 V207 H0 Z", 0.55, BLACK)
    c.fill("M0 170 218 178 V187 L0 178 Z", WHITE, BLACK)
    c.shade(rect(0, 198, 218, 230), 0.9, blur=7, screen=streaks)
    c.line("M128 175 132 184 V207 M180 177 188 186 V207 M156 186 153 193 158 198 156 207")
    with c.at(52, 100):
        _chiyo_from_behind(c)
    # The black underlay keeps her thread visible where the accents are shown as white.
    c.line(sag((118, 104), (146, 91), 7), BLACK, 3)
    c.line(sag((118, 104), (146, 91), 7), PINK)
    c.fill(disc(118, 105, 1.5), PINK)
    return c


def _chiyo_from_behind(c: Canvas) -> None:
    skirt = "M-20 78 H20 L30 110 H-36 Z"
    c.fill(skirt, BLACK, WHITE)
    c.strands("M-18 82 L-30 110", "M18 82 L26 110", 7, WHITE, 0.1)
    arms = (limb("M-29 46 Q-32 60 -30 72 Q-28 88 -25 110", 10, 8, 8, 5), limb("M32 42 L47 56", 10, 8))
    arms += (disc(47, 56, 4), limb("M47 56 Q53 44 56 27", 8, 8, 5))
    c.fill(arms, WHITE, BLACK)
    c.model(arms, (2, -1), 0.5, 0.6)
    with c.at(56, 28, 0.72, 4):
        hand(c, 1.2)
    blouse = (
        "M-8 16 -24 22 Q-32 26 -37 50 L-23 54 Q-16 68 -21 82 Q0 86 21 82"
        "Q16 66 21 44 L32 53 42 41 Q30 24 24 22 L8 16 Z"
    )
    c.fill(blouse, WHITE, BLACK)
    c.model(blouse, (8, -3), 0.6, screen=hatch)
    c.brush("M-23 54 Q-23 46 -21 38 M-14 56 Q-6 66 8 70 M-12 68 Q-8 76 -12 83 M14 56 Q9 68 14 82", 1)
    c.fill("M-9 15 -22 21 -19 48 Q0 51 20 47 L22 21 9 15 Z", BLACK, WHITE)
    c.line("M-18 23 -16 44 Q0 47 17 43 L18 23 M-15 23 -13 41 Q0 44 14 40 L15 23", WHITE)
    c.fill(rect(-5, 8, 5, 18), 0.6, BLACK)
    with c.at(0, -4, 0.38, 6):
        c.fill((BOB, "M-46 0 Q-52 30 -68 36 Q-50 46 -30 42 Z"), BLACK, WHITE)
        c.strands("M-4 -56 Q-34 -46 -38 -10", "M8 -58 Q42 -48 44 -6", 9, WHITE, 0.4)
        c.strands("M-36 6 Q-38 26 -48 38", "M40 6 Q40 26 34 42", 5, WHITE, 0.4)


def street() -> Canvas:
    """The road leads left of centre, because each step's text covers the right."""
    c = Canvas(512, 148)
    view = Camera((212, 98), 130, 1.7)
    c.shade(rect(-60, 40, 600, 170), 0.9, WHITE, blur=26)
    moon(c, 232, 44, 21)
    cloud(c, 236, 30, 60)
    sea(c, 96, 228)
    with c.at(216, 97, 0.5):
        mill(c)
    road = view.floor(-9, 9, 0, 2, 19)
    c.fill(road, WHITE, BLACK)
    c.shade(road, 0.06, screen=grain)
    for side in (-1, 1):
        c.shade(view.floor(side * 3.6, side * 9, 0, 2, 19), 0.7, blur=3, screen=rows)
        c.line(view.floor(side * 4.2, side * 9, 0, 2, 19))
        for near, far, high in ((13, 18, 4.4), (9, 12.6, 5.6), (6, 8.7, 5), (4.1, 5.8, 5.8), (2, 3.9, 5.4)):
            _shop(c, view, side * 5.6, near, far, high)
    c.line((arc(238, 136, 14, 3), arc(238, 136, 9, 1.5), "M176 147 186 136 182 131 194 124"))
    for x, z in ((-4.4, 15), (4.4, 12), (-4.4, 8.6), (4.4, 6.2)):
        pole(c, view(x, 0, z), 8.4 / z)
    for x, y, text in ((34, 12, "呉服店"), (96, 38, "たばこ")):  # draper, tobacconist
        c.fill(rect(x - 3, y - 3, x + 14, y + 41), WHITE, BLACK)
        c.line(rect(x - 4, y - 4, x + 15, y + 42))
        lettering(c, text, x, y)
    for start, depth in (((110, -8), 16), ((150, -10), 12), ((330, -6), 14), ((310, 6), 16)):
        c.line(sag(start, (174, 46) if start[0] < 200 else (258, 34), depth))
    for start in ((62, 24), (10, 4), (124, 50), (78, 88), (300, 40), (400, 10), (150, 4)):
        c.line(sag(start, (209, 85), 11), PINK)
    with c.at(190, 128, 0.42):
        c.shade("M-8 0 H8 L-30 44 H-70 Z", 0.8, screen=rows)
        walker = (
            "M-5 -70 -12 -64 -15 -36 -11 -36 -14 -22 H-7 L-6 0 H-2 V-22 H2 V0 H6 L7 -22"
            "H14 L10 -48 24 -56 26 -72 23 -72 20 -60 11 -66 5 -70 Z"
        )
        c.fill((walker, arc(0, -76, 8, 9)), BLACK, WHITE)
    c.line(sag((200, 98), (209, 85), 2), PINK)
    return c


def _shop(c: Canvas, view: Camera, x: float, near: float, far: float, high: float) -> None:
    out = -1 if x > 0 else 1
    c.fill(view.front(x, x - out * 9, 0, high, near), BLACK, WHITE)
    c.fill(view.wall(x, 0, high, near, far), WHITE if x < 0 else 0.25, BLACK)
    c.line(tuple([view(x, y / 4, near), view(x, y / 4, far)] for y in range(11, int(high * 4))))
    c.shade(view.wall(x, 0, 0.6, near, far), 0.5, screen=streaks)
    step = (far - near) / 4
    for z in (near + step * 0.3, near + step * 2.1):
        for low, top in ((0.5, 2.2), (3.2, 4.2)):
            lit = c.random.random() < 0.35
            c.fill(view.wall(x, low, top, z, z + step * 1.5), 0.8 if lit else BLACK, BLACK)
            bars = [view.wall(x, low, top, z + step * k / 2, z + step * (k + 1) / 2) for k in range(3)]
            c.line((*bars, view.wall(x, low, (low + top) / 2, z, z + step * 1.5)), BLACK if lit else WHITE)
    for y in (2.9, high + 0.3):
        lip = x + out * 0.8
        eave = [view(x, y, near), view(x, y, far), view(lip, y - 0.4, far), view(lip, y - 0.4, near)]
        c.fill(eave, BLACK, WHITE)
        tiles = (near + (far - near) * k / 9 for k in range(9))
        c.line(tuple([view(x + out * 0.4, y - 0.2, z), view(x + out * 0.8, y - 0.4, z)] for z in tiles), WHITE)


def causeway() -> Canvas:
    c = Canvas(195, 164, seed=4)
    c.shade(rect(-30, 16, 230, 70), 0.7, WHITE, blur=12)
    sea(c, 38, 124)
    with c.at(132, 39, 0.44):
        mill(c)
    for i in range(9, -1, -1):
        size = 0.72**i
        with c.at(126 + 44 * size, 36 + 116 * size, size):
            c.fill("M-34 -6 V8 L-20 17 26 15 38 4 V-8 Z", 0.2, BLACK)
            top = "M-34 -6 -20 -17 22 -18 38 -8 26 4 -20 6 Z"
            c.fill(top, WHITE, BLACK)
            c.model(top, (-6, -4), 0.4, screen=grain)
            c.line("M-6 -17 -2 -8 -8 -3 M-2 -8 10 -6")
    husks = ((176, 58, 0.16, 30), (82, 54, 0.17, -60), (26, 64, 0.24, 50), (94, 82, 0.32, 64), (52, 122, 0.72, -34))
    for x, y, scale, turn in husks:
        for ring in (1.0, 1.3):
            with c.at(x, y, scale * ring):
                c.line((arc(0, 4, 66, 38, 10, 160), arc(0, 0, 66, 36, 190, 250)), WHITE)
        with c.at(x, y, 0.78, wide=1.3), c.at(0, 0, scale, turn):
            _husk(c)
    c.line("M0 96 C40 100 100 62 126 29", PINK)
    c.line("M112 164 C100 120 128 70 126 29", PINK)
    return c


def _husk(c: Canvas) -> None:
    for _ in c.mirrored():
        c.strands("M2 -44 C20 -64 -14 -76 8 -104", "M32 -14 C60 -20 40 -56 70 -70", 8, WHITE)
    c.fill(FACE, WHITE, BLACK)
    c.model(FACE, (-7, -5), 0.75, 2, screen=hatch)
    for side in c.mirrored():
        with c.at(16, side * 2, 1, 16):
            c.fill("M-9 0 C-5 -9 7 -8 11 2 C6 10 -6 8 -9 0", BLACK)
            c.line("M-9 -10 Q2 -16 12 -6 M-7 11 Q2 17 11 9")
    c.line("M2 6 Q6 16 5 21 L-3 22 M-20 -28 Q0 -20 14 -34 M-12 22 Q-17 32 -14 42")
    c.fill("M-7 32 Q0 25 8 31 Q8 46 0 46 Q-7 44 -7 32", BLACK)
