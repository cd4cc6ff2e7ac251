"""The people whom the example mystery's player meets in town."""

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, hatch, rows, streaks
from figures import BOB, FACE, face, fringe, lips, sailor_blouse
from geometry import arc, disc, limb, rect, ribbon, trace


def classroom() -> Canvas:
    c = Canvas(195, 164, WHITE)
    c.shade(rect(-30, -30, 230, 34), 0.5, blur=18, screen=rows)
    c.shade(rect(-30, 84, 230, 140), 0.7, PINK, blur=16)
    c.fill(disc(160, 104, 15), WHITE)
    skyline = (
        "M0 112 H8 V104 L20 98 32 104 V114 H60 V122 H150 V116 L158 111"
        "V116 L166 111 V116 H172 V98 H175 V116 H195 V164 H0 Z"
    )
    c.fill(skyline, BLACK)
    for bar in (rect(-2, 46, 197, 49), rect(24, -2, 28, 130), rect(182, -2, 186, 130), rect(-2, 128, 197, 134)):
        c.fill(bar, 0.3, BLACK)
    curtain = "M-2 -2 H26 C26 50 10 80 16 146 Q6 152 -2 146 Z"
    c.fill(curtain, WHITE, BLACK)
    c.strands("M0 0 C2 50 -2 80 0 146", "M24 0 C24 50 8 80 14 146", 6)
    with c.at(94, 60, 0.92, -5):
        with c.at(0, 14):
            sailor_blouse(c)
            c.fill("M-18 68 Q0 60 18 68 L0 98 Z", BLACK)
        _unwinding_head(c)
    return c


def _unwinding_head(c: Canvas) -> None:
    # The far side of each turn shows through the gaps, which is what makes her look hollow.
    for y, half in ((84, 15), (73, 13), (62, 13)):
        c.fill(limb(f"M{-half} {y + 2} Q0 {y - 8} {half} {y - 14}", 4, 4), 0.25, BLACK)
        c.fill(limb(f"M{-half} {y + 2} Q0 {y + 7} {half} {y - 3}", 4, 6, 4), WHITE, BLACK)
    with c.inside("M-70 -80 H70 V14 Q0 44 -70 36 Z"):
        c.fill(BOB, BLACK, WHITE)
    c.fill(FACE, BLACK)
    with c.inside(FACE):
        c.strands("M-40 22 Q0 4 40 16", "M-40 58 Q0 40 40 52", 8, PLUM, 0)
    bands = (
        "M-60 -70 H60 V4 Q10 26 -60 22 Z",
        "M-60 26 Q10 30 60 9 V14 Q10 35 -60 30 Z",
        "M-60 34 Q10 38 60 20 V27 Q10 47 -60 42 Z",
        "M-60 47 Q10 52 60 33 V60 H-60 Z",
    )
    with c.inside(bands):
        face(c, 3.4)
        with c.at(0, 3):
            lips(c)
    with c.inside(bands[0]):
        fringe(c)
    peel = "M30 26 C56 12 72 24 62 34 C52 42 50 16 72 8"
    c.fill(limb(peel, 5, 5, 3, 1), WHITE, BLACK)
    c.line("M72 8 C90 0 84 30 116 24", PLUM, 2)


def xray() -> Canvas:
    c = Canvas(195, 164)
    c.shade(rect(0, 0, 134, 146), 0.5, WHITE, blur=16)
    c.fill(rect(7, 8, 125, 138), 0.6, BLACK)
    c.fill(rect(11, 12, 121, 134), WHITE, BLACK)
    c.fill(rect(17, 17, 115, 129), BLACK)
    with c.inside(rect(18, 18, 114, 128)), c.at(66, 22):
        c.shade("M-10 -6 -12 8 -44 18 -48 60 -38 110 H38 L48 60 44 18 12 8 10 -6 Z", 0.14, WHITE, blur=3)
        for y in range(-4, 110, 7):
            c.fill(rect(-3, y, 3, y + 4), 0.75)
        for _ in c.mirrored():
            c.brush("M4 16 Q20 18 28 12 Q36 9 46 14", 3, WHITE)
            for i, reach in enumerate((22, 30, 35, 38, 39, 39, 37)):
                y = 22 + i * 9.5
                rib = f"M4 {y} C{reach} {y - 9} {reach + 12} {y + 8} {reach - 12} {y + 17}"
                c.fill(limb(rib, 2, 3.4, 2.4, 0), WHITE if i < 4 else 0.5, BLACK)
        ball = arc(2, 54, 16, 22)
        c.fill(ball, PLUM, BLACK)
        with c.inside(ball):
            c.strands("M-20 28 Q0 44 24 36", "M-20 66 Q0 84 24 74", 9, PINK, 0)
            c.strands("M-20 44 Q4 38 16 24", "M-16 84 Q10 76 26 54", 6, WHITE, 0.1)
        c.model(ball, (-4, -4), 0.7)
        c.line("M6 34 C20 14 36 14 40 24 Q46 60 44 110", PINK)
    c.fill((rect(34, 10, 44, 20), rect(88, 10, 98, 20)), 0.4, BLACK)
    c.fill(rect(21, 118, 42, 125), WHITE)
    c.line("M23 120 H39 M23 123 H33")
    with c.at(156, 68, 0.72, 5):
        _doctor(c)
    return c


def _doctor(c: Canvas) -> None:
    coat = "M-18 46 -54 66 Q-68 74 -72 150 H80 V74 L20 46 Z"
    c.fill(coat, WHITE, BLACK)
    c.model(coat, (-52, 0), 0.85, 10, screen=hatch)
    c.fill("M-17 40 H17 V56 L0 72 -17 56 Z", 0.25, BLACK)
    c.fill("M-5 70 H5 L3 78 8 140 H-8 L-3 78 Z", BLACK)
    c.brush("M-20 50 Q-30 76 -32 92 L-20 96 -26 104 -6 140 M-50 104 Q-48 120 -52 146", 2)
    c.fill((FACE, arc(-38, 6, 5, 11)), WHITE, BLACK)
    c.model(FACE, (-30, 0), 0.95, 6, screen=hatch)
    c.fill("M-38 -4 C-52 -76 52 -76 40 -4 L32 -30 Q0 -28 -16 -42 Q-32 -32 -38 -4", BLACK, WHITE)
    c.strands("M-16 -45 Q6 -32 30 -34", "M-14 -56 Q10 -62 30 -44", 4, WHITE)
    c.line("M-26 -24 Q-10 -28 8 -23 M-26 -19 Q-10 -23 4 -18")
    mask = "M-31 18 Q0 6 31 18 Q30 44 0 56 Q-30 44 -31 18"
    c.fill(mask, WHITE, BLACK)
    c.model(mask, (-18, -2), 0.6, 4)
    c.strands("M-26 22 Q0 18 26 22", "M-16 44 Q0 50 16 44", 3)
    for _ in c.mirrored():
        c.fill(disc(17, -1, 14), BLACK)
        c.fill(disc(17, -1, 11), WHITE)
    c.line("M-24 3 -14 -8 M-20 6 -10 -5 M10 3 20 -8 M14 6 24 -5", PINK)


def keeper() -> Canvas:
    c = Canvas(195, 164, seed=3)
    c.shade(rect(0, 0, 195, 164), 0.2, WHITE, screen=streaks)
    for y in range(22, 170, 30):
        c.fill(rect(0, y - 13, 195, y), BLACK)
        for x in range(0, 200, 12):
            with c.at(x + c.between(-2, 2), y, c.between(0.8, 1.1), wide=1 if x < 97 else -1):
                _silkworm(c)
        c.fill(rect(-1, y, 196, y + 5), 0.5, BLACK)
        c.line(f"M0 {y} H195", WHITE)
    c.shade(arc(97, 96, 58, 84), 1, blur=8)
    with c.at(97, 72):
        robe = "M-20 30 Q-62 36 -74 70 L-82 94 H82 L74 70 Q62 36 20 30 Z"
        c.fill(robe, BLACK, WHITE)
        with c.inside(robe):
            weave = ((x, y) for y in range(36, 96, 9) for x in range(-80 + y % 2 * 6, 80, 12))
            c.line(tuple(f"M{x - 2} {y} H{x + 2} M{x} {y - 2} V{y + 2}" for x, y in weave), WHITE)
        c.fill(limb("M-26 34 Q-20 66 10 94", 9, 9), 0.6, BLACK)
        c.fill(limb("M26 34 Q20 66 -14 96", 9, 9), WHITE, BLACK)
        _old_head(c)
        with c.at(46, 74, 1, -14):
            c.fill("M-5 -24 -2 -28 H4 L7 -24 V0 H-5 Z", PINK, BLACK)
            c.fill(disc(1, -22, 1), BLACK)
            c.fill("M-12 -6 H13 L14 10 8 26 H-8 L-13 8 Z", WHITE, BLACK)
            for y in (8, 2, -4, -10):
                c.fill(limb(f"M14 {y + 1} Q2 {y - 3} -10 {y + 1}", 5, 6, 4), WHITE, BLACK)
                c.line(f"M3 {y - 2} V{y + 1}")
            c.fill(limb("M-9 18 Q-19 2 -9 -12", 8, 6, 4), WHITE, BLACK)
    return c


def _silkworm(c: Canvas) -> None:
    head = c.between(2, 6)
    spine = trace(f"M-7 0 Q0 0 0 -5 Q0 -11 {head:.1f} -11", steps=2)[0]
    c.fill((ribbon(spine, (2, 4, 4)), disc(head, -11, 2)), WHITE, BLACK)
    c.line(("M-1 -3 H0 M-1 -6 H0", [(head + 1, -11), (head + 1, -10)]))


def _old_head(c: Canvas) -> None:
    for hair in (arc(0, -58, 17, 11), "M-38 4 C-56 -70 56 -70 38 4 Z"):
        c.fill(hair, WHITE, BLACK)
        c.model(hair, (0, 6), 0.6)
    skin = (
        "M-33 -16 C-40 6 -36 20 -28 32 Q-22 46 -11 49 Q0 57 11 49 Q22 46 28 32"
        "C36 20 40 6 33 -16 Q24 -38 0 -40 Q-24 -38 -33 -16"
    )
    for _ in c.mirrored():
        c.strands("M1 -40 Q2 -48 1 -54", "M35 -6 Q48 -34 18 -50", 11, ragged=0.1)
        c.fill(arc(37, 8, 4, 10), 0.6, BLACK)
    c.fill(skin, WHITE, BLACK)
    c.model(skin, (-5, 3), 0.65, screen=hatch)
    c.strands("M-20 -33 Q-8 -37 0 -33 Q8 -37 20 -33", "M-28 -16 Q-12 -26 0 -18 Q12 -26 28 -16", 5, ragged=0.15)
    for _ in c.mirrored():
        c.shade(arc(16, -1, 12, 9), 0.7, blur=2, screen=hatch)
        c.fill("M7 1 Q15 -7 26 2 Q16 7 7 1", WHITE, BLACK)
        c.fill(disc(15, 0.5, 1.6), BLACK)
        c.brush("M5 1 Q14 -9 29 3", 2.2)
        c.strands("M7 6 Q16 12 27 6", "M9 13 Q20 22 31 11", 3)
        c.line("M29 0 35 -3 M29 4 35 6 M3 -16 Q2 -10 4 -6 M4 4 Q4 12 8 18 Q9 23 4 22")
        c.brush("M10 18 Q22 28 18 45", 1.8)
        c.strands("M15 20 Q26 28 22 41", "M28 17 Q32 24 27 33", 2)
        c.strands("M1 27 L1 33", "M12 28 L10 35", 4, ragged=0.1)
        c.strands("M1 39 L1 45", "M10 38 L13 44", 3, ragged=0.1)
        c.fill(arc(4, 22, 2, 1), BLACK)
    c.brush("M-15 39 Q0 30 15 39", 3)
    c.line("M-3 23 Q0 26 3 23 M-7 49 Q0 46 7 49")
    with c.at(-50, 46, 1.3, -20):
        _silkworm(c)
