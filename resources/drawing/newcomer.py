"""Pictures for the templates of a character and of a random event."""

from PIL import Image, ImageDraw

from canvas import BLACK, CLEAR, PINK, PLUM, WHITE, Canvas, hatch, rows, streaks
from figures import BOB, NECK, face, fringe, hand, lips, sailor_blouse
from geometry import arc, disc, limb, rect, ribbon, sag, spiral
from scenery import grass, pole, stars

KEY = (64, 255, 64, 255)
TORSO = "M-18 68 -56 82 Q-70 88 -74 116 L-82 190 H82 L74 116 Q70 88 56 82 L18 68 Z"


def _keyed(c: Canvas, all_round: bool = False) -> Canvas:
    """Puts the key colour behind the figure and along the edges that the game needs it on."""
    ground = Image.new("RGBA", c.image.size, KEY)
    ground.alpha_composite(c.image)
    width, height = ground.size
    ImageDraw.Draw(ground).rectangle((0, 0, width - 1, height - 1 if all_round else height), outline=KEY)
    c.image = ground
    return c


def _coat(c: Canvas) -> None:
    c.fill(TORSO, BLACK, WHITE)
    for _ in c.mirrored():
        c.strands("M34 104 Q30 150 36 190", "M62 100 Q66 150 72 190", 5, WHITE, 0.4)
    c.line("M4 110 V190", WHITE)
    for y in (132, 156, 180):
        c.fill(disc(-5, y, 3), WHITE)
    for scarf in ("M14 84 36 80 44 150 20 154 Z", "M-30 56 Q0 72 30 56 L38 82 Q0 108 -38 82 Z"):
        c.fill(scarf, PINK, BLACK)
        c.model(scarf, (-8, -4), 1, 1, PLUM)
    c.line("M-31 68 Q0 88 32 68")


def _head(c: Canvas) -> None:
    face(c)
    lips(c)
    fringe(c)
    c.fill("M16 -30 33 -22 31 -17 14 -25 Z", PINK, BLACK)


def _bust(c: Canvas, coat: bool) -> None:
    c.fill(BOB, BLACK, WHITE)
    c.fill(NECK, WHITE, BLACK)
    with c.inside(NECK):
        c.shade(disc(0, 44, 20), 0.6, screen=hatch)
    (_coat if coat else sailor_blouse)(c)
    _head(c)


def icon() -> Canvas:
    c = Canvas(18, 18, PLUM)
    c.fill("M2 16 Q0 1 8.5 1 Q17 1 15 16 Z", BLACK)
    c.fill("M4 7 H13 V12 L10 15 H7 L4 12 Z", WHITE)
    c.line("M6 9 V10 M11 9 V10 M8 13 H9")
    c.line("M11 4 13 5", PINK)
    return c


def portrait(coat: bool) -> Canvas:
    c = Canvas(195, 164, CLEAR, seed=7)
    with c.at(97, 58, 0.8):
        _bust(c, coat)
    return _keyed(c)


def from_behind() -> Canvas:
    c = Canvas(256, 288, CLEAR, seed=8)
    with c.at(128, 92, 1.1):
        c.fill(NECK, WHITE, BLACK)
        c.fill(TORSO, WHITE, BLACK)
        c.model(TORSO, (-16, 0), 0.6, 4, screen=hatch)
        for _ in c.mirrored():
            c.brush("M58 116 Q54 146 58 190 M44 150 Q34 164 32 184", 1.6)
        c.fill("M-18 66 -52 80 -48 134 H48 L52 80 18 66 Q0 72 -18 66", BLACK, WHITE)
        c.line("M-45 84 -42 128 H42 L45 84 M-40 84 -37 123 H37 L40 84", WHITE)
        c.fill("M-44 48 C-56 0 -54 -66 0 -66 C54 -66 56 0 44 48 Q0 62 -44 48", BLACK, WHITE)
        for _ in c.mirrored():
            c.strands("M1 -56 Q5 0 3 52", "M10 -58 C50 -48 48 0 39 46", 12, WHITE, 0.48)
    return _keyed(c)


def from_the_front() -> Canvas:
    c = Canvas(171, 214, CLEAR, seed=9)
    with c.at(85, 46, 0.6):
        for _ in c.mirrored():
            sleeve = ribbon([(68, 180), (70, 215), (66, 246)], (26, 22, 17))
            c.fill(sleeve, WHITE, BLACK)
            c.model(sleeve, (-8, 0), 0.6, 3, screen=hatch)
            with c.at(66, 250, 0.9, 184):
                hand(c, 0.4, 14)
            c.fill(rect(57, 240, 75, 250), BLACK, WHITE)
        c.fill("M-52 186 H52 L58 290 H-58 Z", BLACK, WHITE)
        c.strands("M-44 198 -50 290", "M44 198 50 290", 9, WHITE, 0.1)
        _bust(c, coat=False)
    return _keyed(c)


def chibi() -> Canvas:
    c = Canvas(105, 57, CLEAR, seed=10)
    c.shade("M66 38 100 26 V50 Z", 0.3, PINK)
    for leg in ("M47 46 43 54", "M54 46 58 54"):
        c.fill(limb(leg, 3, 3), WHITE, BLACK)
    c.fill("M44 40 H57 L60 47 H41 Z", BLACK, WHITE)
    c.fill(("M45 29 H56 L57 40 H44 Z", limb("M55 33 62 38", 3, 3)), WHITE, BLACK)
    c.fill("M48 30 H53 L50.5 36 Z", PLUM)
    c.fill(rect(62, 36, 67, 40), BLACK, WHITE)
    c.fill("M37 28 Q32 3 50 3 Q68 3 64 28 Z", BLACK, WHITE)
    c.fill("M42 15 H61 V23 Q58 29 52 29 Q45 29 42 23 Z", WHITE)
    c.fill((rect(47, 18, 48, 22), rect(56, 18, 57, 22), "M51 26 H53 V26 Z"), BLACK)
    c.line("M56 10 60 12", PINK, 2)
    return _keyed(c, all_round=True)


def telephone() -> Canvas:
    c = Canvas(195, 164, seed=11)
    stars(c, 60)
    c.shade(rect(-40, 84, 240, 126), 0.45, WHITE, blur=14)
    pole(c, (34, 128), 1.15)
    for drop in (0, 7):
        c.line(sag((-4, 30 + drop), (34, 22 + drop), 4), WHITE)
        c.line(sag((34, 22 + drop), (199, 8 + drop), 12), WHITE)
    c.fill(rect(0, 126, 195, 164), BLACK, WHITE)
    c.shade(arc(122, 146, 62, 13), 0.8, WHITE, blur=6, screen=rows)
    c.fill(rect(90, 38, 154, 142), BLACK, WHITE)
    glass = rect(96, 52, 148, 134)
    c.fill(glass, WHITE)
    c.model(glass, (-8, -16), 0.6, 7, screen=streaks)
    c.fill(rect(86, 32, 158, 39), BLACK, WHITE)
    c.fill(rect(100, 42, 144, 48), PINK)
    c.fill(rect(106, 92, 138, 95), BLACK)
    c.fill(rect(111, 68, 133, 91), PLUM, BLACK)
    c.fill(disc(124, 80, 5), WHITE, BLACK)
    c.line(spiral((124, 80), 0, 3, 1.5))
    c.line("M111 76 " + " ".join(f"{104 + 2 * (i % 2)} {80 + 2 * i}" for i in range(14)))
    c.fill((limb("M106 107 Q101 115 106 124", 4, 3, 4), disc(108, 108, 3), disc(108, 124, 3)), BLACK)
    grass(c, 0, 70, 164, 22, WHITE)
    grass(c, 166, 195, 164, 26, WHITE)
    return c
