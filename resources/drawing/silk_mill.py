"""Inside the silk mill: the reeling room, the girl who stayed, and what she becomes."""

from canvas import BLACK, CLEAR, PINK, PLUM, WHITE, Canvas, grain, hatch, rows, streaks
from figures import FACE, arm, cocoon, face, feeler, hand, spool, wing
from geometry import Camera, arc, disc, limb, polar, rect, sag


def hall() -> Canvas:
    """The aisle and the girl are on the left, because the event's text covers the right."""
    c = Canvas(506, 220, seed=5)
    view = Camera((168, 112), 190, 1.6)
    floor = view.floor(-5, 5, 0, 1, 17)
    for x in (-5, 5):
        c.shade(view.wall(x, 0, 1.8, 1, 17), 0.16, WHITE, screen=streaks)
        c.line(view.wall(x, 0, 1.8, 1, 17), WHITE)
    c.shade(floor, 0.1, WHITE, screen=rows)
    c.shade(view.floor(-1.1, 1.1, 0, 1, 17), 0.95, WHITE, blur=5, screen=rows)
    c.line(tuple([view(x / 2, 0, 1), view(x / 2, 0, 17)] for x in range(-3, 4)))
    c.fill(view.front(-5, 5, 0, 6.5, 17), 0.12)
    c.shade(disc(168, 104, 36), 0.8, WHITE, blur=12)
    c.fill(view.front(-1.7, 1.7, 0, 4.6, 17), WHITE, BLACK)
    c.line(tuple(view.front(-x, x, y, 4.6, 17) for x, y in ((0.6, 2.8), (1.7, 2.8), (1.7, 3.7))))
    with c.at(168, 112, 0.3):
        c.fill((disc(0, -14, 13), "M-10 -4 Q-24 4 -22 40 L-34 68 H34 L22 40 Q24 4 10 -4 Z"), BLACK)
        for _ in c.mirrored():
            c.line("M16 6 44 -12 40 -40 M18 16 52 14 60 -8 M18 26 44 42 60 30", BLACK, 2)
    for z in (14.5, 12, 9.8, 8, 6.5, 5.2, 4.1, 3.2, 2.5):
        for side in (-1, 1):
            x = side * 5
            c.fill(view.wall(x, 2, 4.2, z, z * 1.14), 0.75, BLACK)
            c.line(tuple(view.wall(x, y, 4.2, z, z * k) for y in (2, 2.7, 3.4) for k in (1.045, 1.09, 1.14)), BLACK)
        c.fill(view.front(-5, 5, 4.4, 4.55, z), 0.2, WHITE)
        truss = ((-5, 4.55), (0, 6.8), (5, 4.55), (2.5, 4.55), (0, 6.8), (-2.5, 4.55))
        c.line([view(x, y, z) for x, y in truss], WHITE)
        for side in (-1, 1):
            with c.at(*view(side * 2.2, 0, z), 1.9 / z, wide=side):
                _basin(c, z)
    hooks = ((1.5, 9.8), (-1.9, 8), (2.6, 6.5), (-1.7, 5.2), (1.5, 5), (3.7, 4.6), (-2.3, 3.5), (5, 3.9), (2.3, 3.4))
    for x, z in hooks:
        top = view(x, 3.75, z)
        c.line([view(x, 4.4, z), top], WHITE)
        with c.at(*top, 3.1 / z, c.between(-4, 4)):
            cocoon(c)
        c.line(sag(view(x, 2.14, z), (168, 116), 5), PINK)
    c.line("M120 220 C150 190 176 160 168 130", PLUM, 2)
    # A plain title bar and text box, in case the game draws none of its own.
    c.fill(rect(29, 7, 298, 24), WHITE)
    c.fill(rect(219, 64, 497, 209), BLACK)
    return c


def _basin(c: Canvas, z: float) -> None:
    """One work place, in centimetres from its foot."""
    c.fill((rect(-44, -60, -38, 0), rect(86, -140, 92, 0), rect(-44, -22, 90, -18)), BLACK, WHITE)
    c.fill(rect(-52, -68, 96, -56), 0.3, WHITE)
    with c.at(66, -112):
        _reel(c, 34, c.between(0, 60), near=z < 4.5)
    c.shade(limb("M-6 -76 C-30 -100 16 -116 -8 -150", 40, 26, 4), 0.45, WHITE, blur=14 / z, screen=grain)
    bowl = "M-42 -78 Q-38 -50 -6 -50 Q26 -50 30 -78 Z"
    c.fill(bowl, WHITE, BLACK)
    c.model(bowl, (-18, -2), 0.85, 8 / z)
    c.fill(arc(-6, -78, 38, 8), WHITE, BLACK)
    c.fill(arc(-6, -78, 32, 5), BLACK)
    c.line("M-6 -78 50 -140", PLUM)


def _reel(c: Canvas, r: float, turn: float, near: bool = True) -> None:
    tips = [polar((0, 0), r, turn + 60 * i) for i in range(7)]
    c.fill(tuple(limb(f"M0 0 L{x * 1.12:.2f} {y * 1.12:.2f}", 2.6, 2) for x, y in tips[:6]), WHITE, BLACK)
    c.line(tips, PLUM, 2 if near else 1)
    if near:
        c.line([(x * 0.9, y * 0.9) for x, y in tips], PINK)
    c.fill(disc(0, 0, r / 7), WHITE, BLACK)


def spinner() -> Canvas:
    c = Canvas(195, 164, seed=2)
    c.shade(disc(97, 56, 66), 0.42, WHITE, blur=16)
    with c.at(97, 58):
        _reel(c, 66, 0)
    with c.at(97, 76):
        for _ in c.mirrored():
            for elbow, wrist, turn in (((58, -6), (66, -36), 4), ((56, 34), (74, 14), 30)):
                arm(c, (18, 12), elbow, wrist)
                with c.at(*wrist, 0.68, turn):
                    hand(c, 1.1, -30)
        robe = "M-10 -4 -28 4 Q-36 10 -34 34 L-28 70 H28 L34 34 Q36 10 28 4 L10 -4 Z"
        c.fill(robe, BLACK, WHITE)
        with c.inside(robe):
            c.strands("M-32 0 Q-36 30 -30 70", "M32 0 Q36 30 30 70", 12, WHITE, 0.15)
        c.fill("M-17 26 H17 L22 70 H-22 Z", WHITE, BLACK)
        c.model("M-17 26 H17 L22 70 H-22 Z", (-6, 4), screen=hatch)
        c.fill((limb("M-12 -2 L4 24", 5, 5), limb("M12 -2 L-4 24", 5, 5)), WHITE, BLACK)
        with c.at(0, -26, 0.56, 8):
            _bowed_head(c)
        for _ in c.mirrored():
            arm(c, (28, 26), (48, 56), (28, 52))
            with c.at(29, 52, 0.6, -70):
                hand(c, 0.8, -20)
        c.line("M-4 44 -66 -60 M4 44 68 -60 M-84 -8 0 46 84 -8", PINK)
    bowl = "M30 146 Q34 170 50 176 H145 Q161 170 165 146 Z"
    c.fill(bowl, 0.4, BLACK)
    c.fill(arc(97, 146, 68, 12), WHITE, BLACK)
    c.fill(arc(97, 146, 62, 9), BLACK)
    for x, y in ((56, 146), (72, 143), (84, 150), (112, 149), (124, 144), (140, 147)):
        c.fill(arc(x, y, 5, 2.5), WHITE)
        c.line([(x, y - 2), (97, 122)], PLUM)
    for x in (14, 181):
        with c.at(x, 146, 0.7):
            spool(c)
    return c


def _bowed_head(c: Canvas) -> None:
    c.fill("M-40 30 C-60 -80 60 -80 40 30 Z", BLACK, WHITE)
    c.fill(FACE, WHITE, BLACK)
    c.shade("M-36 -20 H36 V4 H-36 Z", 0.6, blur=2, screen=hatch)
    for _ in c.mirrored():
        c.brush("M6 12 Q16 21 29 11", 3)
        c.fill("M0 -30 Q14 -6 34 0 Q36 30 30 56 Q46 30 42 -24 Z", BLACK)
    c.line("M2 20 4 31 0 33")
    c.fill(arc(0, 42, 4, 1.4), PLUM)
    scarf = "M-46 -8 C-54 -80 54 -80 46 -8 Q0 -40 -46 -8"
    c.fill(("M36 -44 62 -56 56 -36 70 -22 42 -24 Z", scarf), WHITE, BLACK)
    c.model(scarf, (-8, -4), 0.5, 1)
    c.strands("M-40 -22 Q0 -48 42 -26", "M-28 -48 Q6 -62 40 -36", 3)


def moth(lunging: bool) -> Canvas:
    """Both frames share a seed, so that only what is meant to move does."""
    c = Canvas(512, 184, CLEAR, seed=6)
    with c.at(256, 96):
        for _ in c.mirrored():
            with c.at(10, 10, 1.04, -3 if lunging else 3):
                # Dark roots, or the white arms would be lost against the wings.
                wing(c, 4.6 if lunging else 0, soot=98)
        belly = "M-30 20 C-46 50 -44 76 -38 92 H38 C44 76 46 50 30 20 Z"
        c.fill(belly, WHITE, BLACK)
        c.model(belly, (-12, 0), 0.8, 4, screen=hatch)
        for y in range(48, 92, 10):
            c.brush(f"M-42 {y} Q0 {y + 14} 42 {y}", 2.4)
        reach = 8 if lunging else 0
        grips = (  # elbow, wrist, and the turn of the hand
            ((74, 24), (70 + reach, -12), 6),
            ((88, 58), (122 + reach, 44 - reach), 56),
            ((56, 80), (40 + reach, 66), -40),
        )
        for _ in c.mirrored():
            for elbow, wrist, turn in grips:
                c.line([(24, 28), elbow, wrist], BLACK, 13)
                arm(c, (24, 28), elbow, wrist)
                with c.at(*wrist, 0.95, turn):
                    hand(c, 1.5 if lunging else 1, 0 if lunging else -35)
        ruff = [polar((0, 0), c.between(46, 54) if i % 2 else 38, i * 5) for i in range(72)]
        with c.at(0, 12, 0.72, wide=1.35):
            c.fill(ruff, WHITE, BLACK)
            c.line(tuple([(x * 0.6, y * 0.6), (x, y)] for x, y in ruff[::2]))
        with c.at(0, -22, 0.72, -7 if lunging else 4):
            _moth_head(c, lunging)
        # A cat's cradle, which she pulls taut to strike.
        high, wide, low = (72 + reach, -34), (140 + reach, 30 - reach), (26 + reach, 48)
        for _ in c.mirrored():
            for start, (x, y) in ((high, low), (wide, low)):
                thread = sag(start, (-x, y), 0 if lunging else 9)
                c.line(thread, PLUM, 2)
    return c


def _moth_head(c: Canvas, lunging: bool) -> None:
    for _ in c.mirrored():
        with c.at(12, -50, 1.15, 10):
            feeler(c)
    c.fill("M-50 64 C-58 0 -60 -66 0 -66 C60 -66 58 0 50 64 L42 48 36 70 28 44 H-28 L-36 70 -42 48 Z", BLACK, WHITE)
    face(c)
    for _ in c.mirrored():
        with c.at(18, 2, 1, -18):
            c.fill(arc(0, 0, 13, 10), BLACK)
            c.fill(disc(0, 0, 3.4) if lunging else disc(-4, -3, 1.4), PINK if lunging else WHITE)
        c.strands("M12 10 L12 26", "M26 8 L25 30", 4, ragged=0.3)
        c.fill("M0 -46 Q10 -18 34 -8 Q38 20 32 44 Q50 0 40 -40 Q20 -62 0 -56 Z", BLACK)
        c.strands("M4 -52 Q18 -26 40 -16", "M10 -60 Q44 -54 48 -14", 5, WHITE, 0.3)
        c.strands("M42 -6 Q44 20 40 50", "M49 -6 Q51 20 47 54", 2, WHITE)
    if lunging:
        c.fill(arc(0, 39, 10, 11), BLACK)
        c.strands("M-8 31 L-5 49", "M8 31 L5 49", 3, WHITE, 0)
    else:
        c.brush("M-11 38 Q0 33 11 38", 2.4)
