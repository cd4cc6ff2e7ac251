"""The gallery's townspeople, cut off flat so that they stand on the lower edge of a picture."""

from collections.abc import Callable

from PIL import Image, ImageFilter, ImageOps

from canvas import BLACK, CLEAR, PINK, PLUM, WHITE, Canvas, Shape, grain, hatch
from figures import FACE, NECK
from geometry import Point, arc, disc, limb, mix, rect, ribbon, trace


def _grown(mask: Image.Image) -> Image.Image:
    # A kernel skips the outermost pixels, hence the margin.
    cross = ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), scale=1)
    return ImageOps.crop(ImageOps.expand(mask, 1).filter(cross), 1)


def cut_out(c: Canvas, trim_top: bool = True) -> Canvas:
    """Put a white outline round the drawing and trim the canvas to it."""
    outline = _grown(c.image.getchannel("A"))
    sheet = Image.new("RGBA", c.image.size, CLEAR.value)
    sheet.paste(WHITE.value, mask=outline)
    sheet.alpha_composite(c.image)
    left, top, right, bottom = outline.getbbox() or (0, 0, *sheet.size)
    c.image = sheet.crop((left, top if trim_top else 0, right, bottom))
    return c


def solid(c: Canvas, shape: Shape, light: Point, amount: float = 0.6, blur: float = 2) -> None:
    """Something white, outlined, and hatched on the side away from the light."""
    c.fill(shape, WHITE, BLACK)
    c.model(shape, light, amount, blur, screen=hatch)


def finger(c: Canvas, path: str, width: float) -> None:
    """A bony finger through its root, two joints and the tip of its nail."""
    root, first, second, tip = trace(path)[0]
    nail = mix(second, tip, 0.55)
    for a, b, thick in ((root, first, width), (first, second, width * 0.9), (second, nail, width * 0.75)):
        bone = ribbon([a, mix(a, b, 0.5), b], (thick, thick * 0.7, thick * 0.85))
        c.fill((bone, disc(*b, thick * 0.45)), WHITE, BLACK)
        c.fill(disc(*a, thick * 0.35), WHITE)
    c.fill(ribbon([nail, tip], (width * 0.55, 0)), BLACK, BLACK)


def sweat(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.fill("M0 -5 Q4 3 0 3 Q-3 3 0 -5", WHITE)
        c.line("M0 -6 Q5 4 0 4 Q-3 4 -2 0")


def schoolgirl() -> Canvas:
    c = Canvas(140, 150, CLEAR, seed=4)
    with c.at(70, 54, 0.74):
        c.fill("M-42 10 C-44 40 -30 56 -26 70 H26 C30 56 44 40 42 10 Z", BLACK)
        with c.at(0, -5):
            c.fill(NECK, WHITE, BLACK)
            c.shade("M-15 50 H15 V74 Q0 72 -15 62 Z", 0.6, screen=hatch)
            _winter_uniform(c)
            c.line("M-12 82 -4 86 M12 82 4 86")
        for x, lean in ((-33, 12), (33, 22)):
            with c.at(x, 36, 1, lean * 0.3):
                _braid(c)
        with c.at(0, 0, 1, -6):
            _frightened_head(c)
        # The hand on her shoulder is nobody's.
        for path in ("M72 80 83 90 82 104 77 116", "M64 72 74 82 71 102 66 120", "M56 70 62 78 59 100 55 118"):
            finger(c, path, 7.5)
        finger(c, "M48 66 50 74 47 92 44 106", 7)
    return cut_out(c)


def _winter_uniform(c: Canvas) -> None:
    body = "M-18 68 -56 82 Q-70 88 -74 116 L-77 140 H77 L74 116 Q70 88 56 82 L18 68 0 96 Z"
    c.fill(body, BLACK)
    c.model(body, (9, 2), 0.3, 2, WHITE)
    for _ in c.mirrored():
        c.line("M52 82 Q38 108 0 126 M45 80 Q33 104 2 119 M56 116 V140", WHITE)
        c.fill("M2 124 Q12 130 14 142 H2 Z", PLUM, BLACK)
    c.fill(rect(-4, 120, 4, 128), PINK, BLACK)


def _braid(c: Canvas) -> None:
    c.fill("M-3 64 Q-11 78 -7 90 L-3 84 0 93 3 84 8 88 Q10 76 3 64 Z", BLACK, WHITE)
    for i in range(9, -1, -1):
        with c.at(0, i * 6.4, wide=1 if i % 2 else -1):
            c.fill("M7 -7 Q13 4 -2 11 Q-7 2 7 -7", BLACK, WHITE)
    c.fill(rect(-4, 66, 4, 69), WHITE, BLACK)


def _frightened_head(c: Canvas) -> None:
    c.fill("M-40 30 C-58 -10 -48 -67 0 -67 C48 -67 58 -10 40 30 Z", BLACK)
    solid(c, FACE, (-4, -1), 0.45, 1)
    for side in c.mirrored():
        with c.at(17, 4):
            white = "M-10 3 C-9 -11 10 -11 12 2 C8 10 -6 10 -10 3"
            c.fill(white, WHITE, BLACK)
            c.fill(disc(5 * side, 1, 3), BLACK)
            c.brush("M-11 2 C-9 -12 10 -12 15 3", 2.2)
            c.line("M-7 12 Q0 15 8 12")
            c.brush("M-11 -20 Q-4 -13 13 -13", 1.6)
    c.line("M2 15 4 22 1 24 M-4 23 H-3")
    mouth = "M-9 40 Q-7 31 0 31 Q7 31 9 40 Q6 44 0 42 Q-6 44 -9 40"
    c.fill(mouth, BLACK)
    c.line("M-4 33 H4", WHITE)
    c.line("M-3 46 H3")
    c.fill("M-38 22 C-56 -84 56 -84 38 22 Q36 -22 8 -34 Q-34 -24 -38 22", BLACK)
    for root, tip, y in ((4, -33, -2), (4, -24, -18), (6, -12, -22), (6, -1, -14), (8, 20, -21), (10, 33, -4)):
        c.fill(limb(f"M{root} -48 Q{tip * 0.9} -38 {tip} {y}", 9, 7, 0), BLACK)
    c.strands("M-8 -60 Q-36 -54 -44 -22", "M2 -52 Q-8 -46 -12 -36", 8, WHITE, 0.35)
    c.strands("M14 -60 Q36 -52 43 -24", "M10 -52 Q16 -46 18 -36", 6, WHITE, 0.35)
    c.line("M-35 0 Q-36 24 -26 36")
    sweat(c, -22, 26)


def old_man() -> Canvas:
    c = Canvas(140, 150, CLEAR, seed=2)
    with c.at(70, 53, 0.8):
        robe = "M-18 46 Q-52 56 -66 74 Q-76 94 -80 130 H80 Q76 100 66 82 Q50 60 18 46 Z"
        c.fill(robe, BLACK)
        with c.inside(robe):
            for _ in c.mirrored():
                c.strands("M26 46 Q34 80 18 130", "M66 70 Q76 96 78 130", 8, WHITE, 0)
                c.brush("M56 88 Q50 110 56 136 M40 100 38 134", 7)
        solid(c, "M-17 30 -19 60 -28 70 0 128 28 70 19 60 17 30 Z", (-8, 0))
        c.shade("M-18 40 H18 V72 L0 70 -18 58 Z", 0.8, blur=1, screen=hatch)
        for _ in c.mirrored():
            c.brush("M14 56 Q10 72 4 84 M5 88 Q12 82 24 82", 2.4)
            c.line("M3 97 Q9 93 18 94 M3 105 Q8 101 14 102 M2 112 10 110")
        c.fill("M-3 78 H3 L0 87 Z", BLACK)
        c.fill(limb("M-23 54 Q-32 84 8 130", 7, 10), 0.5, BLACK)
        c.fill(limb("M23 54 Q32 86 -8 132", 7, 10), 0.25, BLACK)
        c.line("M28 54 Q38 88 0 132", WHITE)
        with c.at(-2, 0, 1, 5):
            _gaunt_head(c)
    return cut_out(c)


def _gaunt_head(c: Canvas) -> None:
    skull = (
        "M0 -62 C-34 -62 -40 -34 -33 -10 Q-37 6 -33 14 Q-26 24 -25 38 Q-18 50 -12 58 Q0 64 12 58"
        "Q18 50 25 38 Q26 24 33 14 Q37 6 33 -10 C40 -34 34 -62 0 -62"
    )
    for _ in c.mirrored():
        c.fill("M30 -40 Q41 -30 40 -12 L30 0 Z", 0.5, BLACK)
        solid(c, "M32 -4 C46 -18 46 10 37 20 Q32 22 31 14 Z", (0, 0), 0)
        c.brush("M41 -4 Q35 0 37 12", 3)
    solid(c, skull, (-9, 0), 0.8)
    c.shade((arc(-16, -48, 4, 3), arc(-4, -54, 3, 2), arc(-26, -34, 2, 3)), 0.6, screen=grain)
    c.strands("M-20 -40 Q-8 -44 0 -40 Q8 -44 20 -40", "M-28 -21 Q-12 -31 0 -23 Q12 -31 28 -21", 4, ragged=0.15)
    for _ in c.mirrored():
        c.shade(arc(16, -3, 14, 13), 0.8, blur=1.5, screen=hatch)
        c.fill("M5 -4 Q8 -14 20 -12 Q30 -9 29 0 Q24 7 15 6 Q6 4 5 -4", BLACK)
        c.fill("M9 -1 Q16 -9 25 -1 Q17 5 9 -1", WHITE)
        c.fill("M5 -17 Q18 -22 33 -9 Q18 -15 5 -13 Z", WHITE, BLACK)
        c.line("M8 9 Q17 16 27 8 M3 -23 V-15")
        c.shade("M33 14 17 22 21 44 26 36 Z", 0.9, blur=1.5, screen=hatch)
        c.brush("M33 13 Q20 18 21 38 M8 19 Q17 28 16 48", 2)
        c.line("M6 16 Q10 23 5 24")
        c.fill(arc(4, 23, 2, 1), BLACK)
        c.line("M3 30 V34 M8 31 7 35 M5 47 6 50")
    c.shade("M2 -6 H5 L8 20 3 20 Z", 0.6, screen=hatch)
    c.line("M-3 24 Q0 28 3 24 M-6 54 Q0 51 6 54")
    c.fill("M-13 42 Q-8 34 0 35 Q8 34 13 42 Q0 46 -13 42", BLACK)
    c.fill((rect(-6, 36, -4, 39), rect(3, 41, 4, 43)), WHITE)
    c.brush("M-17 3 Q-19 12 -17 18 Q-16 24 -18 30", 1.6, PLUM)


def nurse() -> Canvas:
    c = Canvas(140, 150, CLEAR, seed=5)
    with c.at(66, 62, 0.7):
        c.fill("M-36 0 Q-52 46 -26 56 H26 Q52 46 36 0 Z", BLACK)
        solid(c, "M-16 60 -52 74 Q-72 78 -76 130 H76 Q72 78 52 74 L16 60 Z", (-14, 0), 0.6, 3)
        solid(c, "M-13 36 V66 L0 82 13 66 V36 Z", (0, 32), 0.95, 2)
        for _ in c.mirrored():
            c.shade("M22 66 Q38 90 16 96 L0 84 Z", 0.7)
            c.fill("M14 58 24 64 Q32 84 16 89 Q6 88 0 80 Q12 72 14 58", WHITE, BLACK)
            c.fill("M28 63 52 72 Q73 76 78 130 H22 Q36 94 28 63", BLACK)
            c.line("M35 70 Q41 98 29 130 M57 92 Q53 110 57 130", WHITE)
        c.line("M-5 88 V130 M6 90 V130")
        for y in (100, 116):
            c.fill(disc(0, y, 2), BLACK)
        c.fill(rect(-50, 98, -30, 106), WHITE, BLACK)
        c.line("M-47 102 H-42 M-39 102 H-33")
        with c.at(0, 0, 1, 4):
            _nurse_head(c)
        with c.at(70, 78, 1, 7):
            _syringe(c)
    return cut_out(c)


def _nurse_head(c: Canvas) -> None:
    c.fill("M-40 20 C-56 -20 -44 -62 0 -62 C44 -62 56 -20 40 20 Z", BLACK)
    solid(c, FACE, (-5, 0), 0.5)
    with c.inside(FACE):
        c.shade(rect(-40, 16, 40, 60), 0.5)
        c.shade(rect(-40, -40, 40, -20), 0.34, blur=4, screen=hatch)
    for _ in c.mirrored():
        c.fill("M0 -50 V-36 Q12 -16 33 -10 L37 16 Q52 -40 0 -50", BLACK)
        c.strands("M5 -39 Q16 -22 40 -14", "M14 -48 Q34 -42 44 -26", 5, WHITE, 0.3)
        lids = "M7 3 Q16 -6 29 -1 Q20 9 7 3"
        c.fill(lids, WHITE, BLACK)
        with c.inside(lids):
            c.fill(disc(17, -1, 3.2), BLACK)
        c.brush("M6 3 Q14 -7 33 -3", 3)
        c.line("M9 -6 Q16 -10 26 -7 M6 -12 Q14 -17 22 -15 M26 17 37 8")
    mask = "M-26 17 Q-10 16 0 12 Q10 16 26 17 Q28 34 22 46 Q0 60 -22 46 Q-28 34 -26 17"
    c.line(mask, BLACK, 3)
    c.fill(mask, WHITE)
    c.model(mask, (-5, -2), 0.3)
    c.shade("M-19 30 Q0 40 20 29 Q10 46 0 45 Q-10 46 -19 30", 0.6, PINK, 1.6)
    c.brush("M-20 30 Q0 46 21 29 M6 38 Q7 46 6 52", 2.4, PLUM)
    c.line("M-22 22 Q0 18 22 22 M-20 27 Q0 24 20 27 M-16 45 Q-6 51 2 50")
    solid(c, "M-33 -40 -43 -70 Q0 -94 43 -70 L33 -40 Q0 -56 -33 -40", (-12, 0), 0.55)
    c.line("M-40 -63 Q0 -85 40 -63", BLACK, 2)
    c.fill((rect(-2, -68, 2, -54), rect(-7, -63, 7, -59)), BLACK)
    c.line("M-31 -66 -25 -44 M31 -66 25 -44")


def _syringe(c: Canvas) -> None:
    c.line("M0 -76 V-46")
    c.fill(disc(0, -78, 1.6), PINK)
    c.fill(rect(-2, -50, 2, -42), 0.5, BLACK)
    c.fill(rect(-6, -42, 6, 14), WHITE, BLACK)
    c.fill(rect(-6, -34, 6, -4), PLUM)
    c.line("M-3 -32 V-6", WHITE)
    c.line(tuple(f"M2 {y} H6" for y in range(-37, 0, 6)))
    c.fill(rect(-6, -4, 6, 0), BLACK)
    c.fill(rect(-2, 14, 2, 30), WHITE, BLACK)
    c.fill(rect(-7, 30, 7, 33), BLACK)
    hand = "M8 -2 Q22 0 23 14 Q24 32 17 42 L19 60 H1 L2 44 Q-8 42 -8 36 Q2 32 8 34 Q12 22 8 -2"
    c.line(hand, BLACK, 3)
    solid(c, hand, (-5, 0))
    for y in (14, 7, 0):
        c.fill((limb(f"M18 {y + 5} Q10 {y - 3} -5 {y + 1}", 6, 6, 4.4), disc(-5, y + 1, 2.2)), WHITE, BLACK)


def salaryman() -> Canvas:
    c = Canvas(140, 150, CLEAR, seed=6)
    with c.at(70, 54, 0.78):
        suit = "M-20 54 -68 72 Q-78 76 -82 130 H82 Q78 76 68 72 L20 54 Z"
        c.fill(suit, BLACK)
        c.model(suit, (8, 7), 0.3, 2, WHITE)
        c.fill("M-19 54 H19 L22 70 6 130 H-6 L-22 70 Z", WHITE, BLACK)
        solid(c, "M-16 36 V60 L0 74 16 60 V36 Z", (0, 34), 0.75)
        tie = "M-6 72 H6 L3 83 9 126 H-9 L-3 83 Z"
        c.fill(tie, PLUM, BLACK)
        with c.inside(tie):
            c.line(tuple(f"M-10 {y} 10 {y - 10}" for y in range(94, 140, 8)))
        for _ in c.mirrored():
            c.fill("M18 55 1 72 12 84 23 63 Z", WHITE, BLACK)
            c.line("M26 60 40 86 30 91 38 98 16 128 M62 84 Q58 104 62 128", WHITE)
        c.fill("M40 114 46 106 50 111 54 106 57 113 Z", WHITE)
        c.fill(disc(31, 80, 1.8), WHITE)
        with c.at(2, 0, 1, 9):
            _smiling_head(c)
    return cut_out(c)


def _smiling_head(c: Canvas) -> None:
    for _ in c.mirrored():
        c.fill(arc(39, 4, 5, 11), WHITE, BLACK)
        c.line("M41 -2 Q38 4 40 10")
    skin = "M-36 -24 Q-41 16 -34 34 Q-22 58 0 59 Q22 58 34 34 Q41 16 36 -24 C34 -62 -34 -62 -36 -24"
    solid(c, skin, (-5, 0), 0.55)
    c.fill("M-37 -4 Q-50 -52 -20 -58 C10 -74 54 -58 38 -4 L32 -30 Q4 -30 -18 -44 Q-34 -36 -37 -4", BLACK)
    c.strands("M-16 -48 Q8 -34 36 -34", "M-16 -55 Q14 -68 36 -46", 6, WHITE, 0.3)
    c.strands("M-23 -47 Q-34 -42 -37 -26", "M-23 -53 Q-38 -48 -40 -30", 2, WHITE)
    c.line("M-18 -31 Q-4 -33 8 -29 M-4 -8 H4")
    for _ in c.mirrored():
        c.brush("M7 -20 Q18 -29 30 -19", 2.6)
        c.line("M5 -13 H31 Q34 -2 29 5 H9 Q4 0 5 -13 M32 -11 38 -8")
        c.line("M5 -13 H32", BLACK, 2)
        c.shade(arc(18, -4, 12, 7), 1, blur=1)
        c.fill("M10 -2 C12 -11 24 -11 27 -2 Q18 1 10 -2", WHITE, BLACK)
        c.fill(disc(18, -4.5, 1.4), BLACK)
        c.line("M5 9 Q10 15 4 16 M10 12 Q20 14 27 9 M30 10 Q36 10 37 18 M28 40 Q22 50 14 53")
    c.line("M-3 16 Q0 19 3 16 M3 -2 Q3 5 5 9")
    upper, lower = "M-34 13 C-20 29 20 29 34 13", "M-34 13 C-26 61 26 61 34 13"
    mouth = trace(upper)[0] + trace(lower)[0][::-1]
    c.fill(mouth, BLACK, BLACK)
    top, bottom = trace(upper)[0], trace(lower)[0]
    bite = [mix(a, b, 0.52) for a, b in zip(top, bottom)]
    c.fill([mix(a, b, 0.1) for a, b in zip(top, bottom)] + [mix(a, b, 0.88) for a, b in zip(top, bottom)][::-1], WHITE)
    c.fill(ribbon(bite, (2, 1, 1, 1, 2)), BLACK)
    with c.inside(mouth):
        c.line(tuple(f"M{x} 14 {x * 0.9:.1f} 52" for x in (-28, -24, -19, -13, -7, 0, 7, 13, 19, 24, 28)))


PICTURES: dict[str, Callable[[], Canvas]] = {
    "schoolgirl": schoolgirl,
    "old-man": old_man,
    "nurse": nurse,
    "salaryman": salaryman,
}
