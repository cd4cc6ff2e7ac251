"""The gallery's things: each fills a card by itself, or lies in a scene."""

from collections.abc import Callable

from PIL import Image, ImageFilter

from canvas import BLACK, CLEAR, PINK, PLUM, WHITE, Canvas, Shape, hatch, rows
from figures import eye
from geometry import Point, arc, disc, limb, mix, rect, ribbon, trace
from scenery import lettering


def _sheet(seed: int = 1) -> Canvas:
    return Canvas(200, 140, CLEAR, seed)


def _cut_out(c: Canvas) -> Canvas:
    """Ring the drawing in white, and trim it."""
    cross = ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), scale=1)
    ringed = Image.new("RGBA", c.image.size, CLEAR.value)
    ringed.paste(WHITE.value, mask=c.image.getchannel("A").filter(cross))
    ringed.alpha_composite(c.image)
    trimmed = ringed.crop(ringed.getchannel("A").getbbox())
    result = Canvas(*trimmed.size, CLEAR)
    result.image.paste(trimmed)
    return result


def _cord(c: Canvas, path: str) -> None:
    spine = trace(path)[0]
    c.line(spine, BLACK, 5)
    c.line(spine, PLUM, 3)
    c.line(tuple([(x - 1, y), (x, y - 1)] for x, y in spine[::2]), PINK)


def _iron(c: Canvas, shape: Shape) -> None:
    c.fill(shape, WHITE, BLACK)
    c.model(shape, (-2, -6), 1, 2.2)


def _bit(c: Canvas) -> None:
    """Three of its teeth are human."""
    for x, length in ((72, 1), (83, 1.2), (94, 0.9)):
        with c.at(x, 17, length, wide=1 / length):
            tooth = "M-2 0 H2 Q4 5 3.5 11 Q2 13 0 11 Q-2 13 -3.5 11 Q-4 5 -2 0"
            c.fill(tooth, WHITE, BLACK)
            c.fill("M-3 0 H3 V4 Q0 1 -3 4 Z", PLUM)
            c.line("M0 11 V9")
    plate = "M68 3 H98 V8 H92 V12 H98 V17 H68 V12 H74 V8 H68 Z"
    c.fill(plate, 0.5, BLACK)
    c.model(plate, (1, 1), 1, 0, WHITE)
    c.fill((rect(82, 7, 84, 14), rect(79, 9, 87, 11)), BLACK)


def key() -> Canvas:
    c = _sheet()
    with c.at(64, 56, 1, -9):
        _bit(c)
        shaft = (rect(18, -4, 101, 4), disc(102, 0, 4))
        c.fill(shaft, WHITE, BLACK)
        c.model(shaft, (0, -5), 1, 1)
        c.line("M38 3 H101", WHITE)
        c.line("M46 -4 48 -2 47 0 M52 -3 H54 M80 -4 79 -2")
        for x, half, tall in ((64, 2, 6), (35, 2, 6), (29, 4, 9), (22, 2, 7)):
            _iron(c, arc(x, 0, half, tall))
        lobes = ((-12, 0), (4, -13), (4, 13))
        _iron(c, (*(disc(x, y, 13) for x, y in lobes), disc(11, 0, 9)))
        holes = (*(disc(x, y, 7) for x, y in lobes), disc(-1, 0, 7))
        with c.at(-1, -2):
            c.shade(holes, 0.7, blur=1)
        c.fill(holes, CLEAR, BLACK)
        c.line("M-7 -21 -4 -19 M13 -7 16 -5 15 -2 18 0 M-23 -6 -21 -4")
    _cord(c, "M48 61 C36 66 38 84 52 88 Q62 91 76 88")
    _cord(c, "M48 72 C50 82 60 86 76 88")
    _cord(c, "M76 88 C90 84 94 98 110 95")
    tassel = "M110 92 Q122 89 138 92 L134 95 139 98 133 99 135 102 Q120 102 110 98 Z"
    c.fill(tassel, PLUM, BLACK)
    c.strands("M112 93 Q122 91 136 92", "M112 97 Q122 101 134 101", 4, PINK, 0.1)
    c.fill(rect(108, 92, 111, 98), WHITE, BLACK)
    c.fill(arc(76, 88, 4, 3), PINK, BLACK)
    c.line("M75 85 77 91")
    return _cut_out(c)


def tag() -> Canvas:
    c = _sheet(4)
    with c.at(100, 76, 1, -4):
        board = "M-52 -18 0 -34 52 -18 V32 H26 L23 29 21 32 H-46 L-52 27 Z"
        with c.at(3, 2):
            c.fill(board, 0.25, BLACK)
        c.fill(board, WHITE, BLACK)
        with c.inside(board):
            c.model(board, (-4, -4), 0.45, 3, screen=hatch)
            c.strands("M-52 27 Q-20 28 52 24", "M-52 32 Q0 30 52 30", 2, ragged=0.5)
            c.line("M52 -8 40 -7 36 -9 M52 12 42 13 M23 29 25 24 22 20")
            c.shade("M-56 -20 0 -38 56 -20 V-11 L0 -24 -56 -11 Z", 0.6, blur=1.5, screen=hatch)
        for _ in c.mirrored():
            c.fill("M0 -39 58 -21 57 -16 0 -33 Z", BLACK, BLACK)
            c.line("M1 -38 56 -21", WHITE)
        with c.at(15, 0):
            c.fill(disc(0, -1, 10), PINK, BLACK)
            c.model(disc(0, -1, 10), (2, 4), 1, 1, PLUM)
            c.fill(arc(0, -1, 3, 7), BLACK)
            c.brush("M-29 3 C-14 -15 12 -17 29 1", 5)
            c.brush("M-27 0 C-12 14 14 13 27 -1", 3)
            c.fill(disc(-4, -4, 1.4), WHITE)
            for x, top, foot in ((-13, 9, 17), (-4, 11, 27), (4, 11, 18), (13, 9, 22)):
                c.fill((limb(f"M{x} {top} L{x - 1} {foot}", 2.4, 0.6, 1), arc(x - 1, foot, 1.2, 2)), BLACK)
        c.fill(disc(0, -26, 2.5), BLACK)
    lettering(c, "まだ", 72, 62)  # still
    lettering(c, "みてる", 57, 65)  # watching
    _cord(c, "M98 42 C80 30 68 40 84 43 Q92 44 98 42")
    _cord(c, "M98 42 C114 28 128 38 112 41 Q104 43 98 42")
    _cord(c, "M98 50 V42")
    c.fill(disc(98, 42, 2.5), PINK, BLACK)
    return _cut_out(c)


def _shoe(c: Canvas) -> None:
    """A schoolgirl's loafer, which points left and a little towards us."""
    sole = "M-39 8 V12 C-34 20 -12 18 2 11 L14 6 V10 L31 6 Q35 4 35 1 V-6 Z"
    upper = (
        "M-38 8 C-39 0 -24 -2 -14 -9 L-5 -17 Q0 -19 3 -16 L20 -22 Q30 -24 32 -20 Q36 -11 34 -4 Q32 0 26 1"
        "L2 7 C-12 14 -33 17 -38 8"
    )
    mouth = "M3 -15 20 -21 Q29 -23 30 -20 C28 -13 18 -8 8 -7 Q8 -12 3 -15"
    c.line((sole, upper), BLACK, 5)
    c.fill((sole, upper), BLACK, WHITE)
    c.fill(upper, BLACK, WHITE)
    with c.inside(upper):
        c.shade(limb("M-34 4 Q-20 0 -4 -13", 6, 8, 6), 0.6, WHITE, 2)
        c.line("M10 0 Q17 -1 23 -4", WHITE)
    c.brush("M-32 4 Q-24 -1 -15 -4", 3, WHITE)
    c.line("M-34 5 C-30 11 -14 7 -3 -1 M27 -13 Q29 -6 27 0", WHITE)
    c.fill(mouth, WHITE, WHITE)
    c.model(mouth, (2, -3), 0.6, 1)
    c.fill("M8 -11 Q16 -17 27 -16 Q20 -9 9 -8 Z", PLUM, BLACK)
    c.line("M14 -13 19 -14", PINK)
    c.fill("M-13 -10 -8 -14 Q3 -10 5 2 L-1 4 Q-3 -6 -13 -10", BLACK, WHITE)
    c.line("M-6 -9 Q-2 -7 -1 -4", WHITE)


def shoes() -> Canvas:
    c = _sheet(2)
    shore = (
        "M33 78 C30 72 46 72 54 68 C70 60 110 58 132 62 C146 62 166 62 164 68 Q162 71 152 72 C150 77 170 80 165 87"
        "C162 92 148 91 148 96 C150 100 162 101 156 105 C146 109 128 103 114 106 C96 112 70 110 68 104"
        "C70 98 36 102 37 94 C38 89 54 90 54 86 C52 82 36 84 33 78"
    )
    c.fill(shore, WHITE, BLACK)
    with c.inside(shore):
        c.shade(shore, 0.19, screen=rows)
        c.shade(("M48 72 118 56 118 76 56 86 Z", "M76 92 152 74 150 94 84 104 Z"), 1, blur=2.5, screen=rows)
    with c.at(84, 59, 1, 2):
        _shoe(c)
    with c.at(116, 80, 1.08):
        _shoe(c)
        c.fill(limb("M14 -10 Q17 -4 16 2 V11", 3, 1, 0.6, 2), PLUM)
        c.fill((arc(16, 13, 10, 1.6), arc(8, 16, 9, 1)), PLUM)
    c.fill(arc(48, 106, 7, 1.4), WHITE, BLACK)
    return _cut_out(c)


def _pupil(c: Canvas, girl: bool) -> None:
    """Somebody in school uniform, without features, about the middle of the face."""
    c.fill("M-4 11 -13 15 Q-17 18 -18 46 H18 Q17 18 13 15 L4 11 Z", WHITE if girl else BLACK, BLACK if girl else WHITE)
    c.fill("M-11 10 C-16 -20 16 -20 11 10 Z" if girl else arc(0, -4, 10, 9), BLACK, WHITE)
    if girl:
        c.fill("M-5 11 -12 15 0 26 12 15 5 11 Z", BLACK)
        c.line("M-10 15 0 23 10 15", WHITE)
        c.line("M-12 24 -13 40 M12 24 13 40")
        c.fill("M0 25 -3 33 0 31 3 33 Z", BLACK)
    else:
        c.fill(tuple(rect(0, y, 1, y + 1) for y in (19, 25, 31)), WHITE)
    c.fill("M-3 8 H3 V13 L0 17 -3 13 Z", WHITE, BLACK)
    c.fill("M-7 -5 H7 V3 Q5 9 0 10 Q-5 9 -7 3 Z", WHITE, BLACK)
    c.line("M-3 -6 V-4 M0 -6 V-3 M4 -6 V-4")


def _smile(c: Canvas, x: int, y: int) -> None:
    with c.at(x, y):
        c.line("M-5 0 -4 -1 H-2 M5 0 4 -1 H2 M-3 0 V1 M3 0 V1 M0 3 V3 M-2 5 -1 6 H1 L2 5")


def photograph() -> Canvas:
    c = _sheet(3)
    with c.at(100, 70, 1, -3.5):
        c.fill("M-54 -36 H54 V26 L44 37 H-54 Z", WHITE, BLACK)
        view = rect(-49, -31, 49, 29)
        c.fill(view, WHITE, BLACK)
        with c.inside(view):
            c.shade(rect(-60, -50, 60, -18), 0.35, blur=7)
            c.fill("M-50 -2 V-13 Q-42 -14 -36 -7 L-24 -2 Z", 0.25)
            c.fill(rect(-50, -2, 50, 30), BLACK)
            c.shade(rect(-50, -1, 50, 30), 0.55, WHITE, screen=rows)
            c.shade(arc(31, -10, 22, 34), 1, blur=4)
            with c.at(29, -11, 1.15, 11):
                _pupil(c, True)
                c.fill("M-7 -6 H7 V4 Q6 11 0 12 Q-6 11 -7 4 Z", WHITE, BLACK)
                c.fill((arc(-3.5, -1, 2, 2.6), arc(3.5, -1, 2, 2.6), "M-6 4 Q0 7 6 4 Q0 14 -6 4"), BLACK)
                c.line("M-3 7 H-3 M-1 7 V7.5 M1 7 V7.5 M3 7 H3", WHITE)
                c.fill((rect(-3.6, -1, -3.4, 0), rect(3.4, -1, 3.6, 0)), PINK)
            with c.at(-29, -9, 1, 5):
                _pupil(c, False)
            with c.at(-2, -3, 1, 5):
                _pupil(c, True)
        c.line("M38 -27 C14 -36 6 2 26 6 C50 10 54 -26 28 -31", PINK, 2)
        c.fill("M54 26 42 25 44 37 Z", 0.75, BLACK)
        c.line("M-54 -20 -46 -26 -41 -36")
        c.line("M-48 -24 -43 -31", WHITE)
        c.line("M-46 34 -44 32 -43 34 -40 33 M-37 32 V34 H-34 M-31 34 -29 32 -27 34 -22 33")
    _smile(c, 70, 63)
    _smile(c, 98, 67)
    return _cut_out(c)


def _kimono(c: Canvas) -> None:
    for _ in c.mirrored():
        sleeve = "M8 0 Q18 2 22 14 L29 38 H8 Z"
        c.fill(sleeve, WHITE, BLACK)
        with c.inside(sleeve):
            c.shade(rect(0, 22, 40, 50), 0.6, blur=4)
            for x, y in ((16, 8), (21, 18), (23, 29)):
                c.fill(rect(x - 2, y - 2, x + 2, y + 2), WHITE)
                c.fill(tuple(rect(x + i, y + j, x + i + 1, y + j + 1) for i in (-2, 1) for j in (-2, 1)), BLACK)
    c.fill("M-11 0 H11 L12 28 Q18 32 17 39 H-17 Q-18 32 -12 28 Z", WHITE, BLACK)
    c.shade(rect(-16, 33, 16, 39), 0.4)
    c.fill("M-8 -1 0 8 8 -1 Z", BLACK)
    c.line("M11 1 -3 15 M-11 1 -1 11 M3 27 5 39")
    c.fill(rect(-11, 16, 11, 25), PLUM, BLACK)
    c.line("M-11 20 H11 M-1 19 1 22", WHITE)
    for _ in c.mirrored():
        c.fill("M14 24 Q8 25 5 30 L9 32 Q14 31 16 27 Z", WHITE, BLACK)


def _doll_face(c: Canvas) -> None:
    cheeks = "M-16 -8 H16 C21 8 17 21 0 21 C-17 21 -21 8 -16 -8"
    c.fill(cheeks, WHITE, BLACK)
    c.model(cheeks, (-1, -1), 0.25, 0.6)
    c.line("M-12 -8 V-7 M-7 -8 V-6 M-2 -8 V-7")
    c.strands("M-12 -19 Q-18 -16 -19 -10", "M-1 -21 Q-2 -17 -2 -12", 6, WHITE, 0.3)
    c.strands("M2 -21 Q3 -17 3 -12", "M12 -19 Q18 -16 19 -10", 5, WHITE, 0.4)
    c.fill("M-14 3 Q-9 -2 -4 3 Q-9 6 -14 3", BLACK)
    c.line("M-10 2 H-10", WHITE)
    c.line("M-12 -3 -10 -4 H-7 M-2 10 H-2 M1 10 H1")
    c.fill("M5 -8 H11 L10 -5 15 -3 14 2 16 6 12 6 10 9 7 6 3 6 4 2 1 -2 5 -3 Z", BLACK)
    c.fill(disc(9, 1, 3.4), WHITE)
    c.fill(disc(9, 1, 2), PINK)
    c.line("M9 0 V2 M10 9 8 13 10 16 8 20 M8 13 13 12 16 15 M1 -2 -2 -1 -4 -5 M-18 9 -13 11 -12 15 M-13 11 -10 9")
    c.fill("M-3 15 -1 13 0 14 1 13 3 15 1 17 H-1 Z", PLUM)
    c.line("M-3 15 H3")


def doll() -> Canvas:
    c = _sheet(5)
    with c.at(100, 52):
        for side in c.mirrored():
            end = 50 + 3 * side
            hair = f"M0 -24 C28 -24 26 0 26 16 C26 40 34 46 {end} 50 Q44 53 38 51 L46 56 34 55 30 57 H0 Z"
            c.fill(hair, BLACK, BLACK)
            c.strands("M22 0 C22 30 24 46 36 54", f"M24 0 C24 36 30 44 {end - 4} 50", 2, WHITE, 0.3)
        with c.at(0, 18):
            _kimono(c)
        _doll_face(c)
    return _cut_out(c)


def knife() -> Canvas:
    c = _sheet(6)
    with c.at(112, 60, 1, -21):
        handle = "M10 -9 H56 Q60 -2 56 6 H10 Z"
        c.fill(handle, WHITE, BLACK)
        c.model(handle, (0, -5), 0.7, 2)
        c.strands("M18 -7 Q36 -9 57 -6", "M18 3 Q40 0 57 4", 4, ragged=0.35)
        c.fill(rect(8, -9, 17, 6), BLACK, BLACK)
        c.line("M9 -6 H16 M9 -5 H14", WHITE)
        blade = "M7 -7 H-44 Q-66 -6 -84 4 C-66 18 -40 21 -28 21 L-26 18 -23 21 H0 V6 Q0 1 7 1 Z"
        c.fill(blade, WHITE, BLACK)
        with c.inside(blade):
            flat = "M8 -9 H-76 V0 Q-50 13 8 12 Z"
            c.fill(flat, BLACK)
            c.shade(rect(-4, -9, 12, 12), 0.5, WHITE, 3)
            c.shade("M-80 -9 H-36 L-44 14 H-80 Z", 1, WHITE, 4)
            c.line("M6 -6 H-44 Q-60 -5 -72 0", WHITE)
            c.shade("M0 13 Q-50 14 -76 1 V3 Q-50 16 0 15 Z", 0.25)
            with c.at(-21, 3, 1):
                eye(c, 4.4)
            stain = (
                "M-90 -8 H-70 L-58 -4 -66 0 -52 1 -62 4 -46 7 -54 9 -38 13 -46 15 -26 17 -38 19 -34 23 H-90 Z"
            )
            c.fill(stain, PLUM)
            c.fill((disc(-20, 17, 1), rect(-14, 18, -13, 18), disc(-48, 2, 0.8)), PLUM)
            c.line("M-34 14 H-1")
            c.line("M-77 3 -68 1 M-68 7 -58 9", PINK)
    for x, top, foot in ((50, 95, 99), (66, 95, 107), (74, 94, 100)):
        drip = (limb(f"M{x} {top} V{foot}", 3, 0.6, 0.6), arc(x, foot, 1, 2))
        with c.inside(rect(0, top + 1, 200, 140)):
            c.fill(drip, PLUM, BLACK)
        c.fill(drip, PLUM)
    return _cut_out(c)


def _on_page(across: float, down: float) -> Point:
    """A place on the right-hand page, which arches out of the gutter and narrows with distance."""
    lift = 20 * across * (1 - across) ** 2 * 1.8
    return across * (50 + 11 * down), -32 + 60 * down - lift - 2 * across


def _handwriting(c: Canvas, across: float, count: int) -> None:
    signs = (
        "M-2 -1 H2 M0 -2 V2", "M-2 -2 H1 L-1 2", "M-1 -2 V1 L2 1", "M-2 -1 H2 M-2 1 H1", "M-2 -1 -1 1 M1 -1 2 1",
        "M1 -2 -1 0 1 2", "M-2 0 0 -1 2 0 0 2",
    )
    for i in range(count):
        x, y = _on_page(across, 0.12 + i * 0.1)
        with c.at(round(x), round(y)):
            c.line(c.random.choice(signs))


def _sketch(c: Canvas) -> None:
    """What the diarist saw over the house, scribbled in pencil."""
    for _ in range(60):
        top, spread = c.between(-20, -8), c.between(-1, 1)
        c.line([(24 + spread * 5, top), (25 + spread * 10 + c.between(-2, 2), c.between(4, 21))])
    for _ in range(22):
        c.line(arc(c.between(23, 27), c.between(-23, -20), c.between(2, 7), c.between(4, 8)))
    c.fill(arc(25, -22, 6, 6), BLACK)
    c.fill((disc(22, -22, 1.4), disc(28, -21, 1.4)), PINK)
    c.line("M29 -13 41 -17 45 -6", width=2)
    c.line("M45 -6 41 0 M45 -6 45 1 M45 -6 49 -1 M20 -13 11 -2 10 12")
    c.line("M39 11 46 4 53 11 Z M41 11 V20 H52 V11 M44 14 H48 V17 H44 Z M12 20 Q30 19 56 21")


def book() -> Canvas:
    c = _sheet(7)
    page = [_on_page(i / 20, 0) for i in range(21)] + [_on_page(1 - i / 20, 1) for i in range(21)]
    with c.at(100, 66):
        for _ in c.mirrored():
            c.fill("M0 -29 H56 L67 36 H8 Q5 39 0 39 Z", BLACK, BLACK)
            c.line("M10 35 H65 L64 28", WHITE)
            c.fill("M0 28 50 -33 53 -30 63 32 Q24 28 0 34 Z", WHITE, BLACK)
            c.line("M4 30 Q22 24 40 28 L61 29")
            c.fill(page, WHITE, BLACK)
        c.shade(rect(-4, -33, 2, 29), 0.6, blur=2.5)
        c.line("M0 -32 V34")
        for i, count in enumerate((4, 8, 8, 6, 8)):
            _handwriting(c, 0.87 - i * 0.16, count)
            c.line([_on_page(0.79 - i * 0.16, 0.06), _on_page(0.79 - i * 0.16, 0.92)])
        with c.at(0, 0, wide=-1), c.inside(page):
            _sketch(c)
        c.fill("M60 18 51 17 52 26 Z", 0.75, BLACK)
        c.fill("M1 30 H5 Q6 37 20 38 L17 40 20 42 Q1 42 1 30", PLUM, BLACK)
    return _cut_out(c)


def _finger(c: Canvas, root: Point, joint: Point, tip: Point, width: float) -> None:
    widths = (width, width * 0.75, width, width * 0.7, width * 0.45)
    shape = ribbon([root, mix(root, joint, 0.6), joint, mix(joint, tip, 0.6), tip], widths)
    with c.inside(rect(-60, -90, 60, root[1] - 3)):
        c.fill(shape, WHITE, BLACK)
    c.fill(shape, WHITE)
    c.model(shape, (-1, 0), 0.5, 0)
    c.line([joint, (joint[0] + 2, joint[1])])


def _reaching(c: Canvas) -> None:
    palm = "M-7 0 Q-5 -12 -5 -21 Q-12 -27 -11 -35 L-10 -45 Q2 -48 13 -40 Q12 -29 6 -21 Q6 -10 8 0 Q0 3 -7 0"
    c.fill(palm, WHITE, BLACK)
    c.model(palm, (-4, 0), 0.6, 1.5, screen=hatch)
    _finger(c, (10, -38), (21, -48), (26, -59), 4)
    _finger(c, (5, -42), (12, -57), (12, -69), 4.4)
    _finger(c, (-1, -43), (0, -59), (-4, -72), 4.4)
    _finger(c, (-8, -42), (-13, -56), (-21, -66), 4.4)
    _finger(c, (-7, -26), (-19, -34), (-27, -44), 6)
    c.line("M-10 -37 Q-1 -34 -1 -24 M-7 -40 Q0 -38 5 -33 M2 -39 10 -36 M-3 -20 H3 M0 -11 V-6")
    c.line("M-5 -17 Q0 -14 6 -17 M-5 -14 Q0 -11 6 -15 C16 -19 14 -4 24 -2", PLUM)
    c.fill("M-7 1 -6 -6 -4 -2 -3 -5 -2 -1 2 -1 4 -7 5 -2 7 -4 8 1 Z", BLACK)


def hand() -> Canvas:
    c = _sheet(8)
    with c.at(100, 100):
        shore = "M-50 1 Q-52 -4 -36 -5 C-24 -11 20 -10 32 -6 Q56 -5 48 1 Q52 6 30 6 C16 10 -20 10 -30 6 Q-48 6 -50 1"
        c.fill(shore, BLACK, BLACK)
        with c.inside(shore):
            c.shade(arc(0, 5, 26, 6), 0.45, WHITE, 3, rows)
        c.line((arc(0, 0, 17, 3, -50, 230), arc(0, -1, 29, 5, -40, 50), arc(0, -1, 29, 5, 130, 220)), WHITE)
        _reaching(c)
    return _cut_out(c)


PICTURES: dict[str, Callable[[], Canvas]] = {
    "key": key,
    "tag": tag,
    "shoes": shoes,
    "photograph": photograph,
    "doll": doll,
    "knife": knife,
    "book": book,
    "hand": hand,
}
