"""Pictures for the two bare templates. They set a mood and tell no story, so that they suit whatever is written."""

from canvas import BLACK, CLEAR, PINK, PLUM, WHITE, Canvas, grain, hatch, rows, streaks
from figures import FACE, arm, eye, hand
from geometry import Camera, arc, disc, limb, polar, rect, ribbon, sag, trace
from scenery import cloud, grass, moon, pole, sea, stars


def icon() -> Canvas:
    c = Canvas(31, 31)
    c.shade(disc(15, 15, 11), 0.8, PLUM, blur=3)
    with c.at(15, 15, 1.2):
        eye(c, 4.6, PINK)
    return c


def house() -> Canvas:
    c = Canvas(218, 207, seed=3)
    stars(c, 80)
    c.shade(rect(-50, 70, 270, 220), 0.7, WHITE, blur=28)
    moon(c, 66, 52, 33)
    cloud(c, 120, 24, 90)
    c.fill("M0 150 Q110 126 218 144 V207 H0 Z", BLACK, WHITE)
    with c.at(128, 142):
        for half, low, high in ((52, 0, -34), (34, -46, -72)):
            wall = rect(-half, high, half, low)
            c.fill(wall, 0.75, BLACK)
            c.model(wall, (-10, 9), 0.9, 3, screen=streaks)
            with c.at(0, high):
                for _ in c.mirrored():
                    roof = f"M0 -19 H{half - 12} Q{half} -4 {half + 14} 0 V2 H0"
                    c.fill(roof, BLACK)
                    c.line(roof, WHITE)
                    c.strands("M0 -16 V0", f"M{half - 12} -16 L{half + 6} 0", half // 6, WHITE)
        for x, y in ((-44, -24), (22, -24), (-26, -66)):
            c.fill(rect(x, y, x + 20, y + 12), BLACK, WHITE)
            c.line(f"M{x + 7} {y} V{y + 12} M{x + 14} {y} V{y + 12}", WHITE)
        c.fill(rect(6, -67, 26, -53), PINK, BLACK)
        c.fill((disc(18, -61, 2.4), "M13 -53 Q18 -63 23 -53 Z", rect(-11, -27, 9, 0)), BLACK)
    for i in range(9):
        y, half, x = 143 + i * 3.4 + i * i * 0.5, 11 + i * 3.4, 127 - i * i * 0.4
        tread = rect(x - half, y, x + half, y + 1 + i * 0.5)
        c.fill(tread, WHITE)
        c.model(tread, (-10, 0), 0.7, 1, screen=grain)
    with c.at(18, 176):
        _tree(c, 0, 0, -84, 46, 11)
    grass(c, 0, 56, 207, 24, WHITE)
    grass(c, 160, 218, 207, 28, WHITE)
    return c


def _tree(c: Canvas, x: float, y: float, heading: float, length: float, width: float) -> None:
    bend = polar((x, y), length / 2, heading + c.between(-16, 16))
    tip = polar((x, y), length, heading)
    c.fill(ribbon([(x, y), bend, tip], (width, width * 0.6)), BLACK)
    if length > 9:
        for turn in (c.between(-40, -12), c.between(14, 44)):
            _tree(c, *tip, heading + turn, length * c.between(0.6, 0.8), width * 0.58)


def town() -> Canvas:
    c = Canvas(512, 148, seed=5)
    stars(c, 50)
    c.shade(rect(-60, 48, 580, 160), 0.75, WHITE, blur=22)
    moon(c, 196, 38, 22)
    cloud(c, 196, 50, 90)
    cloud(c, 340, 24, 130)
    sea(c, 92, 204)
    c.fill("M330 93 Q400 66 440 76 Q480 58 512 64 V93 Z", BLACK, WHITE)
    with c.at(278, 100):
        c.shade("M0 -54 -130 -84 -130 -52 Z", 0.3, WHITE, blur=2)
        c.fill("M-30 4 -18 -5 H20 L70 0 V6 Z", BLACK, WHITE)
        tower = "M-8 -5 -5 -48 H5 L8 -5 Z"
        c.fill(tower, WHITE, BLACK)
        c.model(tower, (-5, 0), 0.7, 1)
        c.fill((rect(-8, -50, 8, -48), "M-6 -58 0 -64 6 -58 Z", rect(-1, -36, 0, -32), rect(-2, -12, 1, -5)), BLACK)
        c.fill(rect(-4, -57, 4, -51), PINK, BLACK)
    c.fill("M0 40 Q50 44 90 84 Q130 120 230 148 H0 Z", BLACK, WHITE)
    cottages = (  # the farthest first
        (14, 62, 0.6), (52, 72, 0.6), (84, 94, 0.7), (28, 98, 0.85), (126, 118, 0.85),
        (72, 128, 1.05), (176, 146, 1), (14, 148, 1.3), (116, 160, 1.2),
    )
    for x, y, scale in cottages:
        with c.at(x, y, scale):
            _cottage(c)
    pole(c, (150, 150), 1.15)
    for dx in (-13, 0, 13):
        c.line((sag((150 + dx, 42), (-10, 8 + dx), 14), sag((150 + dx, 42), (520, 60 + dx), 22)))
    return c


def _cottage(c: Canvas) -> None:
    c.fill(rect(-20, -18, 22, 0), WHITE, BLACK)
    c.fill(rect(-20, -18, -6, 0), 0.25)
    c.shade(rect(-6, -18, 22, -13), 0.5)
    c.fill("M-26 -16 -13 -31 H18 L28 -16 Z", BLACK, WHITE)
    c.strands("M-12 -29 L-4 -17", "M18 -29 L26 -17", 7, WHITE, 0.1)
    for x in (-2, 10):
        c.fill(rect(x, -11, x + 7, -5), PINK if c.random.random() < 0.15 else BLACK, BLACK)


def gate() -> Canvas:
    c = Canvas(227, 277, seed=2)
    stars(c, 90)
    c.shade(rect(-60, 104, 290, 260), 0.9, WHITE, blur=32)
    c.shade(disc(113, 146, 40), 1, PINK, blur=3)
    cloud(c, -10, 46, 100)
    cloud(c, 140, 26, 100)
    sea(c, 176, 113)
    with c.at(113, 212):
        for _ in c.mirrored():
            c.shade(limb("M52 0 L56 44", 14, 8), 1, blur=2, screen=rows)
            c.line((arc(52, 0, 16, 3), arc(52, 1, 25, 6, -20, 200)), WHITE)
        posts = "M-58 0 -49 -122 H-39 L-45 0 Z M58 0 49 -122 H39 L45 0 Z"
        lintel = "M-88 -142 Q0 -126 88 -142 L82 -130 76 -129 74 -122 Q0 -114 -74 -122 L-76 -129 -82 -130 Z"
        c.fill((posts, lintel, rect(-70, -102, 70, -94), rect(-6, -120, 6, -100)), BLACK, WHITE)
        c.model(posts, (-3, 0), 0.4, 1, WHITE, streaks)
        c.line("M-76 -130 Q0 -120 76 -130", WHITE)
        c.line(sag((-42, -90), (42, -90), 9), BLACK, 3)
        for x, y in ((-22, -82), (0, -80), (22, -82)):
            with c.at(x, y):
                c.fill("M-1 0 H3 L1 5 H5 L3 10 H6 L3 17 -1 14 0 11 H-3 L-1 6 H-4 Z", WHITE, BLACK)
    shore = "M0 246 Q40 240 80 254 Q160 268 227 250 V277 H0 Z"
    c.fill(shore, WHITE, BLACK)
    c.model(shore, (0, 7), 0.5, 3, screen=grain)
    grass(c, 0, 50, 277, 44)
    grass(c, 186, 227, 277, 36)
    return c


def door() -> Canvas:
    c = Canvas(195, 164)
    view = Camera((97, 78), 110, 1.3)
    for x in (-1.1, 1.1):
        c.fill(view.wall(x, 0, 2.7, 0.8, 2.6), WHITE, BLACK)
        c.fill(view.wall(x, 0, 0.8, 0.8, 2.6), 0.2, BLACK)
        c.line(tuple(view.wall(x, y, 2.7, z / 10, 2.6) for y in (0.8, 1.3, 1.8, 2.3) for z in range(8, 26, 3)))
    c.fill(view.front(-1.1, 1.1, 0, 2.7, 2.6), 0.25, BLACK)
    c.fill(view.floor(-1.1, 1.1, 0, 1, 2.6), 0.75, BLACK)
    c.fill("M108 133 H125 C142 138 124 142 138 147 C152 158 116 162 112 154 C96 152 92 146 106 143 Z", PLUM, BLACK)
    c.line(tuple([view(x / 4, 0, 1), view(x / 4, 0, 2.6)] for x in range(-4, 5)))
    c.fill(rect(68, 34, 126, 133), BLACK, WHITE)
    leaf = "M71 37 108 33 V138 L71 133 Z"
    c.fill(leaf, WHITE, BLACK)
    c.model(leaf, (3, 10), 0.5, 4, screen=streaks)
    c.line("M77 44 101 42 V80 H77 Z M77 90 H101 V128 L77 125 Z")
    c.fill(disc(103, 86, 2), BLACK)
    with c.inside(rect(109, 34, 125, 133)), c.at(115, 56, 0.62, 20):
        eye(c, 3, PINK)
    for y in (68, 73, 78, 83):
        c.fill(limb(f"M112 {y} Q106 {y - 3} 98 {y + 1}", 3, 3, 1.5), WHITE, BLACK)
    c.shade("M-30 -30 H225 V190 H188 V10 H7 V190 H-30 Z", 1, blur=9, screen=hatch)
    return c


def wraith(lunging: bool) -> Canvas:
    c = Canvas(512, 184, CLEAR, seed=4)
    lift = 12 if lunging else 0
    with c.at(256, 82):  # low enough for the face to clear the name bar
        for _ in c.mirrored():
            for i in range(8):
                x, y = 230 - i * 14 + c.between(-14, 14), 92 - i * 20
                lock = f"M20 {104 - i * 14} C{x * 0.5} {y + 60 - lift} {x * 0.6} {y - 34 + lift} {x} {y - lift}"
                c.fill(limb(lock, 26, 12, 5, 1.5), BLACK, WHITE)
                c.line(trace(lock)[0][:9], WHITE)
        shroud = "M0 -64 C44 -64 46 -16 48 14 C76 30 72 80 84 116 H-84 C-72 80 -76 30 -48 14 C-46 -16 -44 -64 0 -64"
        c.fill(shroud, BLACK, WHITE)
        for _ in c.mirrored():
            c.strands("M4 -60 C40 -50 30 30 8 114", "M14 -62 C56 -50 30 0 62 36 Q74 70 78 114", 12, WHITE, 0.35)
        for _ in c.mirrored():
            with c.at(0, 0, 1.6):
                arm(c, (56, 84), (62, 70), (44 + lift, 52 - lift))
                with c.at(44 + lift, 52 - lift, 1.1, -10 if lunging else -32):
                    hand(c, 1.6 if lunging else 1.1, -10 if lunging else -45)
        with c.at(0, -6, 0.8, -12 if lunging else 5, wide=0.85):
            c.fill(FACE, WHITE, BLACK)
            c.model(FACE, (-8, -4), 0.7, screen=hatch)
            for _ in c.mirrored():
                c.fill(arc(17, -4, 11, 12), BLACK)
                c.strands("M10 4 L10 26", "M26 4 L24 30", 5, ragged=0.35)
                c.fill(disc(16, -3, 3 if lunging else 1.4), PINK)
            c.fill(("M0 12 4 20 H-4 Z", arc(0, 38, 9, 13) if lunging else arc(0, 35, 10, 2.5)), BLACK)
            c.line("M6 -50 2 -38 9 -30 6 -20 M9 -30 18 -28")
    return c
