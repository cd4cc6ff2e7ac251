"""Sky, sea and buildings that more than one picture needs."""

from functools import cache
from pathlib import Path

from PIL import Image

from canvas import BLACK, PINK, WHITE, Canvas, Ink, grain, rows
from geometry import Point, arc, disc, rect

FONT = Path(__file__).resolve().parent.parent / "font"


@cache
def _glyph(char: str) -> Image.Image:
    codes = [line.split()[0] for line in (FONT / "advances.tsv").read_text().splitlines()[1:]]
    row, column = divmod(codes.index(f"U+{ord(char):04X}"), 128)
    with Image.open(FONT / "atlas.pbm") as atlas:
        return atlas.crop((column * 16 + 2, row * 16 + 2, column * 16 + 14, row * 16 + 14)).convert("L")


def lettering(c: Canvas, text: str, x: float, y: float, ink: Ink = BLACK, zoom: int = 1) -> None:
    """Japanese, written downwards."""
    for i, char in enumerate(text):
        c.paste(_glyph(char).resize((12 * zoom, 12 * zoom), Image.Resampling.NEAREST), x, y + 13 * zoom * i, ink)


def moon(c: Canvas, x: float, y: float, r: float) -> None:
    c.shade(disc(x, y, r * 1.35), 0.5, WHITE, blur=r * 0.35)
    c.fill(disc(x, y, r), WHITE)
    with c.at(x, y, r / 40), c.inside(disc(0, 0, 40)):
        c.shade((arc(-16, -14, 12, 9), arc(8, -22, 9, 6), arc(20, -4, 8, 12), disc(-22, 8, 5)), 0.2, blur=2)


def cloud(c: Canvas, x: float, y: float, length: float) -> None:
    """A long bank of black cloud with a lit upper edge."""
    count = int(length / 7)
    bulks = (min(i, count - i, 4) for i in range(count + 1))
    puffs = tuple(
        arc(x + length * i / count, y + c.between(-2, 2), c.between(9, 17), 1 + bulk * c.between(0.6, 1.4))
        for i, bulk in enumerate(bulks)
    )
    c.fill(puffs, BLACK)
    c.model(puffs, (0, 2), 0.7, 1, WHITE)


def sea(c: Canvas, horizon: float, glint: float) -> None:
    """Black water down to the picture's foot, with a path of light at x = `glint`."""
    width, height = c.image.size
    c.fill(rect(0, horizon, width, height), BLACK)
    with c.inside(rect(0, horizon, width, height)):
        path = [(glint - 16, horizon - 20), (glint + 16, horizon - 20), (glint + 40, height), (glint - 40, height)]
        c.shade(path, 0.8, WHITE, blur=11, screen=rows)
        for _ in range(int(width * (height - horizon) / 170)):
            depth = c.random.random() ** 1.6
            with c.at(c.between(0, width), horizon + depth * (height - horizon), 0.4 + depth):
                c.line("M-6 0 Q-2 0 0 -1.5 Q2 0 7 0", WHITE)


def stars(c: Canvas, bottom: float) -> None:
    c.shade(rect(0, 0, c.image.width, bottom), 0.017, WHITE, screen=grain)


def mill(c: Canvas) -> None:
    """The silk mill on its rock, 130 units wide, with the waterline at the origin."""
    rock = "M-70 1 -58 -7 -50 -8 -42 -15 H46 L54 -9 62 -8 72 1 Z"
    sheds = "M-38 -14 V-30 L-22 -41 V-31 L-6 -41 V-31 L10 -41 V-31 H19 L21 -78 H20 V-81 H28 V-78 H27 L29 -31 H40 V-14 Z"
    c.fill((rock, sheds), BLACK, WHITE)
    c.line("M-50 -6 -44 -2 M-36 -12 -30 -4 -22 -3 M8 -11 14 -4 M40 -11 48 -3", WHITE)
    for x in range(-33, 34, 9):
        c.fill(rect(x, -26, x + 3, -20), PINK if x == -15 else 0.3)


def pole(c: Canvas, foot: Point, scale: float) -> None:
    """A telephone pole, 100 units tall."""
    with c.at(*foot, scale):
        arms = (rect(-13, -93, 13, -92), rect(-10, -84, 10, -83), rect(2, -78, 9, -66))
        c.fill(("M-1.8 0 -1.2 -100 H1.2 L1.8 0 Z", *arms), BLACK, WHITE)
        c.fill(tuple(rect(x - 0.5, -96, x + 0.5, -94) for x in (-12, -6, 6, 12)), WHITE, BLACK)
        c.fill(rect(-1.5, -34, 1.5, -22), WHITE)


def grass(c: Canvas, left: float, right: float, y: float, height: float, ink: Ink = BLACK) -> None:
    for _ in range(int((right - left) / 2)):
        x, lean, tall = c.between(left, right), c.between(-0.4, 0.6) * height, c.between(0.3, 1) * height
        c.line(f"M{x:.1f} {y} Q{x:.1f} {y - tall * 0.7:.1f} {x + lean:.1f} {y - tall:.1f}", ink)
