"""The example mystery's three endings."""

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, grain, hatch, rows
from figures import BOB, FACE, NECK, face, feeler, fringe, sailor_blouse, wing
from geometry import along, arc, disc, rect, spiral, trace
from scenery import cloud, lettering, mill, sea, stars


def stitches() -> Canvas:
    c = Canvas(227, 277)
    c.shade(disc(113, 110, 108), 0.4, WHITE, blur=20)
    knitting = (f"M{x - 4} {y} {x} {y + 6} {x + 4} {y}" for x in range(0, 232, 10) for y in range(-4, 277, 7))
    c.line(tuple(knitting), BLACK, 2)
    with c.at(113, 112, 1.42, 5):
        c.fill(BOB, BLACK, WHITE)
        c.fill(NECK, WHITE, BLACK)
        c.shade("M-14 40 H14 V56 Q0 66 -14 56 Z", 0.7, screen=hatch)
        sailor_blouse(c)
        _seam(c, "M-14 66 Q0 74 14 66", 6)
        face(c, 2.4)
        c.fill("M-22 27 Q0 38 22 26 Q12 45 0 44 Q-12 45 -22 27", BLACK)
        c.fill("M-18 30 Q0 39 18 29 L15 35 Q0 42 -15 35 Z", WHITE)
        c.strands("M-16 29 L-15 38", "M16 29 L15 38", 8, ragged=0)
        for _ in c.mirrored():
            _seam(c, "M22 27 Q30 22 34 12", 3)
        _seam(c, "M-6 -16 Q-4 10 -12 18 Q-18 22 -33 20", 9)
        c.fill(disc(17, 3, 11.5), WHITE)
        c.fill(disc(17, 3, 10), BLACK)
        c.line(disc(17, 3, 7.5), WHITE)
        c.fill(tuple(disc(17 + x, 3 + y, 1) for x in (-3, 3) for y in (-3, 3)), WHITE)
        c.line("M14 0 20 6 M20 0 14 6", PINK, 2)
        c.line("M-21 9 Q-23 14 -21 17", PLUM, 2)
        fringe(c)
        c.line("M14 66 C40 50 44 66 56 60 C72 50 56 40 58 52 C60 70 76 74 70 100", PINK, 2)
    return c


def _seam(c: Canvas, path: str, count: int) -> None:
    points = trace(path)[0]
    c.line(points)
    for i in range(count):
        with c.at(*along(points, (i + 0.5) / count), turn=c.between(-20, 20)):
            c.line("M-2 -2 2 2 M2 -2 -2 2", PLUM)


def flight() -> Canvas:
    c = Canvas(227, 277, seed=8)
    stars(c, 150)
    c.shade(rect(-60, 170, 290, 300), 1, PLUM, blur=24)
    c.shade(rect(-60, 196, 290, 300), 1, WHITE, blur=15)
    c.fill(disc(164, 226, 22), WHITE)
    cloud(c, -10, 168, 70)
    cloud(c, 160, 184, 80)
    sea(c, 226, 164)
    with c.at(62, 228, 0.72):
        mill(c)
    c.strands("M102 130 C50 150 60 180 50 210", "M104 132 C110 170 40 170 52 210", 4, PINK, 0.05)
    c.shade(arc(110, 130, 50, 34), 0.1, WHITE, blur=12, screen=grain)
    with c.at(112, 84, 0.52, 10):
        for _ in c.mirrored():
            with c.at(6, 0, 1, -2):
                wing(c, soot=30)
            with c.at(4, -48, 0.9, -34):
                feeler(c)
        body = "M-14 -14 C-28 20 -18 80 0 100 C18 80 28 20 14 -14 Z"
        c.fill(body, WHITE, BLACK)
        c.model(body, (-8, 0), 0.6)
        with c.inside(body):
            c.strands("M-24 20 Q0 32 24 20", "M-24 84 Q0 96 24 84", 7, ragged=0)
        with c.at(0, -22, 0.56):
            c.fill(BOB, BLACK, WHITE)
            c.fill(FACE, WHITE)
            c.fill("M-40 4 Q-10 -10 0 -36 Q10 -10 40 4 V-40 L0 -60 -40 -40 Z", BLACK)
            c.line("M-26 10 Q-17 18 -8 10 M26 10 Q17 18 8 10 M-7 34 Q0 39 7 34")
    return c


def kimono() -> Canvas:
    c = Canvas(227, 277, seed=3)
    c.shade("M90 -10 H136 L240 250 H-14 Z", 0.3, WHITE, blur=9)
    c.fill(rect(0, 244, 227, 277), BLACK)
    c.shade(arc(113, 254, 100, 14), 0.9, WHITE, blur=6, screen=rows)
    stand = (rect(26, 40, 30, 252), rect(197, 40, 201, 252), rect(16, 250, 40, 256), rect(187, 250, 211, 256))
    c.fill((*stand, "M4 36 Q14 42 30 42 H197 Q213 42 223 36 L221 43 Q212 48 197 47 H30 Q15 48 6 43 Z"), BLACK, WHITE)
    with c.at(113, 42):
        robe = (
            "M-14 -3 -96 0 V104 Q-96 120 -80 120 H-46 L-44 70 Q-40 150 -66 208 Q0 220 66 208"
            "Q40 150 44 70 L46 120 H80 Q96 120 96 104 V0 L14 -3 Z"
        )
        c.fill(robe, PLUM, WHITE)
        with c.inside(robe):
            c.shade(rect(-130, 96, 130, 260), 1, blur=22)
            for stream in ("M-100 30 C-40 -10 -10 70 30 36 Q70 6 100 30", "M-100 112 C-30 70 0 160 50 100 L100 84"):
                for drop in (0, 3, 7):
                    with c.at(0, drop):
                        c.brush(stream, 1, WHITE)
            for y in range(168, 224, 7):
                for x in range(-80 + y % 2 * 9, 80, 18):
                    c.fill(disc(x, y, 9), BLACK, WHITE)
                    c.line((disc(x, y, 6), disc(x, y, 3)), PLUM)
            for x, y in ((-70, 16), (-28, 22), (66, 104), (28, 64), (82, 14), (-84, 108), (30, 14)):
                c.line(spiral((x, y), 0, 10, 2.5, c.between(0, 360)), PINK)
            c.model(robe, (-10, -3), 0.6, 4, screen=hatch)
            c.shade("M-52 0 H-44 V120 H-56 Z M44 0 H52 L56 120 H44 Z M2 40 H10 L8 210 H0 Z", 0.7, blur=3, screen=hatch)
            flowers = ((70, 56, 0.3, 14), (-25, 86, 0.24, -16), (23, 126, 0.25, 20), (-26, 150, 0.2, -8))
            for x, y, scale, turn in flowers:
                with c.at(x, y, scale, turn):
                    _woven_face(c)
            with c.at(-70, 64, 0.44, -8):
                c.fill(BOB, BLACK, PINK)
                c.fill(FACE, WHITE)
                c.fill("M-40 30 V-50 H40 V30 L31 -12 H-31 Z", BLACK)
                for _ in c.mirrored():
                    c.line((arc(16, 4, 10, 6), "M14 12 V26"))
                    c.fill(disc(16, 3, 3), BLACK)
                c.line("M2 16 V23 H-1")
                c.fill(arc(0, 37, 4, 4), BLACK)
        for _ in c.mirrored():
            c.brush("M44 0 Q46 40 44 72 M34 130 Q36 170 48 208", 1.6)
        c.fill("M-14 -4 H14 L0 40 Z", BLACK)
        c.fill("M-16 -5 H-9 L4 34 0 44 Z", WHITE, BLACK)
        c.fill("M16 -5 H9 L-6 44 Q-3 130 -8 212 H-3 Q2 130 0 46 Z", WHITE, BLACK)
        c.fill("M-66 206 Q0 218 66 206 L68 212 Q0 225 -68 212 Z", WHITE, BLACK)
    c.line("M176 254 C200 262 150 266 170 272 Q190 276 227 268", PINK)
    c.fill(rect(10, 196, 29, 242), WHITE, BLACK)
    lettering(c, "売約済", 14, 200)  # "sold"
    return c


def _woven_face(c: Canvas) -> None:
    """From across the street it passes for a chrysanthemum."""
    for i in range(18):
        with c.at(0, 0, turn=i * 20):
            c.fill(arc(52, 0, 22, 8), PINK, BLACK)
    c.fill(FACE, WHITE, BLACK)
    c.model(FACE, (-12, -6), 0.5, 1)
    c.fill(("M-28 4 Q-20 -12 -7 -6 Q-12 10 -28 4 M28 4 Q20 -12 7 -6 Q12 10 28 4", arc(0, 30, 6, 11)), BLACK)
