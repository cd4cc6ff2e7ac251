"""People, in parts. Each is drawn about the origin, for `Canvas.at` to place; a head is about 100 units tall."""

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, Ink, Shape, grain, hatch
from geometry import Point, arc, disc, limb, mix, polar, ribbon

FACE = "M-36 -20 C-38 10 -33 27 -19 41 Q-7 53 0 53 Q7 53 19 41 C33 27 38 10 36 -20 C34 -60 -34 -60 -36 -20"
BOB = "M-44 42 C-56 0 -54 -66 0 -66 C54 -66 56 0 44 42 Q32 48 20 44 H-20 Q-32 48 -44 42"
NECK = "M-14 36 Q-12 62 -20 72 L0 100 20 72 Q12 62 14 36 Z"
EYE = "M-10 2 C-7 -7 6 -8 11 0 C7 7 -5 7 -10 2"


def eye(c: Canvas, iris: float = 4.6, ink: Ink = BLACK) -> None:
    c.fill(EYE, WHITE, BLACK)
    with c.inside(EYE):
        c.fill(disc(0, -0.5, iris), ink, BLACK)
        c.fill(disc(0, -0.5, iris * 0.4), BLACK)
        if iris > 4:
            c.fill(disc(-1.8, -2, 0.9), WHITE)
    c.brush("M-11 2 C-7 -8 6 -9 14 1", 2)


def face(c: Canvas, iris: float = 4.6, ink: Ink = BLACK) -> None:
    """A young face without its mouth, which is where the expression is."""
    c.fill(FACE, WHITE, BLACK)
    c.model(FACE, (-6, -2), 0.45, screen=hatch)
    for _ in c.mirrored():
        with c.at(17, 3):
            c.strands("M-8 6 L-9 10", "M11 5 L9 12", 7)
            eye(c, iris, ink)
            c.line("M-8 -7 Q1 -12 10 -6")
    c.line("M3 12 Q3 18 5 22 L2 25 M-4 24 H-2")


def lips(c: Canvas) -> None:
    c.brush("M-10 33 Q-4 36 0 35 Q4 36 10 33", 1.4)
    c.line("M-3 40 Q0 41 3 40")


def fringe(c: Canvas) -> None:
    c.fill("M-42 30 C-52 -20 -44 -64 0 -64 C44 -64 52 -20 42 30 L33 38 Q37 8 30 -16 H-30 Q-37 8 -33 38 Z", BLACK)
    for x in range(-30, 31, 4):
        c.fill(limb(f"M{x * 0.8} -34 Q{x} -22 {x + c.between(-2, 2):.1f} {c.between(-11, -5):.1f}", 6, 5, 0), BLACK)
    c.strands("M-30 -46 Q-38 -36 -40 -24", "M-1 -52 Q-2 -44 -2 -36", 11, WHITE, 0.4)
    c.strands("M1 -52 Q2 -44 2 -36", "M30 -46 Q38 -36 40 -24", 9, WHITE, 0.45)
    for _ in c.mirrored():
        c.strands("M40 -14 Q43 12 37 40", "M46 -20 Q49 10 43 38", 2, WHITE, 0.35)


def sailor_blouse(c: Canvas) -> None:
    body = "M-18 68 -56 82 Q-70 88 -74 116 L-82 190 H82 L74 116 Q70 88 56 82 L18 68 0 96 Z"
    c.fill(body, WHITE, BLACK)
    c.model(body, (-14, 0), 0.6, 4, screen=hatch)
    for _ in c.mirrored():
        c.fill("M17 66 52 80 Q38 108 0 128 V98 Q14 84 17 66", BLACK, WHITE)
        c.line("M46 80 Q33 104 3 121 M41 78 Q30 100 3 116", WHITE)
        c.brush("M56 112 Q52 140 56 190 M50 136 Q40 152 38 172", 1.6)
        c.fill("M2 128 Q16 140 17 168 L8 160 3 170 Z", PLUM, BLACK)
    c.fill("M-5 122 H5 L4 134 H-4 Z", PLUM, BLACK)


def hand(c: Canvas, spread: float = 1, curl: float = 0) -> None:
    """A thin hand, 40 units long, that points up from its wrist."""
    fingers: list[Shape] = [limb("M-3 -4 Q-12 -9 -15 -20", 6, 4, 2.4)]
    for i, length in enumerate((19, 22, 20, 15)):
        root, heading = (-5 + 3.5 * i, -15), -90 + (i - 1.4) * 13 * spread
        knuckle = polar(root, length * 0.6, heading)
        fingers.append(ribbon([root, knuckle, polar(knuckle, length * 0.5, heading + curl)], (3.2, 2.8, 1.2)))
    for finger in fingers:
        c.fill(finger, WHITE, BLACK)
    # The palm is outlined down its sides only, so that it runs into the fingers and the arm.
    c.fill("M-2 5 -6 -6 -6 -15 H6 L6 -7 2 5 Z", WHITE)
    c.line("M7 -15 Q8 -6 3 3 M-6 -3 -3 3 M-5 -11 Q0 -8 -1 -2 M0 -12 4 -11")


def arm(c: Canvas, shoulder: Point, elbow: Point, wrist: Point) -> None:
    forearm = ribbon([elbow, mix(elbow, wrist, 0.3), wrist], (7, 9, 5))
    bones = (ribbon([shoulder, elbow], (11, 7)), disc(*elbow, 4.6), forearm)
    c.fill(bones, WHITE, BLACK)
    c.model(bones, (-1, -2), 0.5, 0.6)
    c.line(arc(*elbow, 2, 2, 20, 200))


def cocoon(c: Canvas) -> None:
    """Somebody wound up and hung by the feet, 100 units long."""
    body = (
        "M0 0 C7 4 6 20 9 32 C16 48 13 56 17 70 Q18 79 8 81 C13 104 -13 104 -8 81"
        "Q-18 79 -17 70 C-13 56 -16 48 -9 32 C-6 20 -7 4 0 0"
    )
    c.fill(body, WHITE, BLACK)
    c.model(body, (-7, -1), 0.7)
    with c.inside(body):
        c.strands("M-20 0 Q0 12 20 8", "M-20 70 Q0 82 20 78", 10, ragged=0.4)
        c.strands("M-20 22 Q0 20 20 6", "M-20 82 Q0 80 20 62", 6, ragged=0.4)
    c.fill((arc(-3.5, 91, 1.6, 2), arc(3.5, 91, 1.6, 2), arc(0, 84, 1.6, 2.4)), BLACK)


def spool(c: Canvas) -> None:
    """40 units tall."""
    c.fill(arc(0, 17, 16, 5), WHITE, BLACK)
    wound = "M-12 -15 H12 V15 Q0 21 -12 15 Z"
    c.fill(wound, PINK, BLACK)
    c.model(wound, (-6, 0), 1, 1, PLUM)
    c.strands("M-12 -12 Q0 -7 12 -13", "M-12 14 Q0 19 12 13", 6, PLUM, 0.1)
    c.fill(arc(0, -16, 16, 5), WHITE, BLACK)
    c.fill(arc(0, -16, 3, 1.2), BLACK)


def wing(c: Canvas, stare: float = 0, soot: float = 50) -> None:
    """A moth's right pair of wings, 200 units long. `stare` opens their eye; `soot` is how far out they are dark."""
    hind = "M6 10 C60 6 130 20 140 50 C144 84 100 104 66 96 C36 88 14 50 6 10"
    fore = "M6 0 C40 -50 130 -84 200 -72 Q210 -64 194 -48 C178 -26 186 0 164 22 C120 40 50 30 6 14 Z"
    for shape, first, last in (
        (hind, "M8 12 Q80 14 144 46", "M8 16 Q24 70 62 102"),
        (fore, "M8 2 Q90 -70 206 -72", "M8 12 Q90 36 166 26"),
    ):
        c.fill(shape, WHITE, BLACK)
        with c.inside(shape):
            c.shade(disc(0, 24, soot), 1, blur=soot / 7, screen=hatch)
            c.model(shape, (-30, -4), 0.12, 6, screen=grain)
            c.model(shape, (-13, -3), 0.5, 1.5)
            c.strands(first, last, 9, ragged=0.04)
            c.brush("M172 -80 Q152 -62 168 -48 Q150 -34 164 -20 Q146 -8 156 6 Q140 16 144 34", 4)
            c.brush("M116 34 Q118 52 104 56 Q104 72 86 70 Q80 86 58 80", 3)
            c.brush("M62 -44 Q50 -26 62 -16 Q48 0 58 8 Q46 18 50 32", 3)
    with c.at(116, -22, 1.9, -14):
        c.fill(arc(0, 0, 15, 10), 0.3, BLACK)
        if stare:
            eye(c, stare, PINK)
        else:
            c.fill(EYE, WHITE, BLACK)
            c.brush("M-11 1 Q0 6 12 0", 1.6)
            c.strands("M-9 2 L-11 7", "M10 2 L12 7", 7, ragged=0.1)


def feeler(c: Canvas) -> None:
    """A moth's feathered right antenna, 60 units long."""
    spine = arc(46, 4, 46, 34, 186, 290, steps=16)
    c.fill(ribbon(spine, (2, 13, 16, 12, 2)), WHITE, BLACK)
    c.line(spine)
    for i, point in enumerate(spine[2:]):
        reach = 3 + 8 * min(i, 15 - i) / 7
        c.line([polar(point, reach, -135 + i * 6.5), point, polar(point, reach, -15 + i * 6.5)])
