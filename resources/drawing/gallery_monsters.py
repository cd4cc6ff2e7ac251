"""The gallery's monsters. They serve as enemies too, so each is 160 high with its face in the middle."""

from collections.abc import Callable

from canvas import BLACK, CLEAR, PINK, PLUM, WHITE, Canvas, Shape, Tone, grain, hatch
from gallery_people import cut_out, finger, solid
from geometry import along, arc, disc, limb, mix, polar, rect, ribbon, trace


def _fangs(c: Canvas, gum: str, count: int, direction: float) -> None:
    """Needle teeth that grow down (1) or up (-1) from a curve, shortest in the middle."""
    for i in range(count):
        x, y = along(trace(gum)[0], 0.1 + 0.8 * (i + c.between(0.35, 0.65)) / count)
        length = direction * (32 - abs(abs(x) - 24) * 0.8) * c.between(0.65, 1.15)
        tooth = f"M{x:.1f} {y:.1f} Q{x * 1.08:.1f} {y + length * 0.6:.1f} {x * 0.9:.1f} {y + length:.1f}"
        c.fill(limb(tooth, 4, 2, 0), WHITE, BLACK)


def _claw(c: Canvas) -> None:
    """A hand that reaches for the viewer, seen from the palm, with the thumb on the left."""
    solid(c, "M-12 -10 Q0 -16 15 -5 Q15 10 6 23 H-6 Q-16 10 -12 -10", (-3, -2), 0.7)
    for path in ("M12 -3 25 -15 32 -13 35 2", "M6 -8 16 -30 23 -33 27 -17", "M-2 -10 0 -36 6 -42 11 -25",
                 "M-9 -8 -17 -30 -15 -39 -7 -26", "M-8 14 -20 8 -26 -2 -22 -14"):
        finger(c, path, 6.5)
    c.fill("M-10 -6 Q0 -11 12 -2 L8 8 -4 18 -10 12 Z", WHITE)
    c.shade(arc(3, 4, 6, 7), 0.8, blur=2, screen=hatch)
    c.brush("M-12 0 Q2 4 -1 20 M-8 -4 Q4 1 13 1", 1.5)


def _fist(c: Canvas) -> None:
    solid(c, "M-2 -14 Q12 -18 13 -2 Q12 10 6 16 L-6 12 Z", (-4, 0))
    for y in (8, 2, -4, -10):
        finger(c, f"M7 {y} -3 {y - 3} -10 {y} -8 {y + 7}", 5.5)


def _lock(c: Canvas, path: str, width: float) -> None:
    spine = trace(path)[0]
    c.fill(ribbon(spine, (width, width, width * 0.6, 0)), BLACK)


def drowned_woman() -> Canvas:
    c = Canvas(256, 160, CLEAR, seed=3)
    with c.at(128, 66):
        body = "M-16 30 Q-52 26 -62 44 L-84 100 H84 L62 52 Q54 34 16 30 Z"
        solid(c, body, (0, -20), 0.4, 8)
        c.brush("M-52 40 Q-58 70 -52 104 M-60 54 -70 100 M52 48 Q58 70 54 104", 3)
        for arm in ("M-74 104 Q-86 60 -86 10", "M74 110 Q84 76 84 46"):
            c.line(limb(arm, 20, 19, 13, 10), BLACK, 4)
            solid(c, limb(arm, 20, 19, 13, 10), (-6, 0), 0.8, 1)
        c.line("M-88 20 Q-90 34 -87 44 L-89 54 M-87 44 -83 56 -84 66 M80 60 Q81 70 77 78 L78 88")
        for x, y in ((-93, 44), (-88, 50), (-80, 58), (82, 76)):
            _lock(c, f"M{x + 6} {y - 8} Q{x - 4} {y} {x} {y + 36}", 2.6)
        c.shade(rect(-16, 40, 16, 84), 0.9, blur=4, screen=hatch)
        c.line("M22 70 -8 96 M26 76 2 96")
        hair = "M4 -62 C-40 -64 -46 -20 -42 14 Q-46 36 -40 48 L0 64 42 48 Q50 30 46 4 C50 -30 40 -60 4 -62"
        c.fill(hair, BLACK)
        for x in (-43, -36, -27, -18, 20, 29, 38, 45):
            sway = c.between(-10, 10)
            _lock(c, f"M{x * 0.9} 20 C{x * 1.2} 50 {x + sway:.1f} 70 {x - sway:.1f} {c.between(88, 116):.1f}", 7)
        for side in c.mirrored():
            c.strands("M6 -56 C36 -44 28 20 26 80", "M10 -60 C56 -52 38 10 44 60", 7 - side, WHITE, 0.4)
        with c.at(2, -4, 1, 13):
            _drowned_face(c)
        with c.at(-86, -10, 1.05, -4, -1):
            _claw(c)
        with c.at(84, 28, 1.1, 4):
            _claw(c)
        for x, y in ((-116, 10), (-113, 26), (-62, 14), (119, 46), (116, 62)):
            c.fill(f"M{x} {y} Q{x + 3} {y + 6} {x} {y + 6} Q{x - 2} {y + 6} {x} {y}", BLACK)
    return cut_out(c, trim_top=False)


def _drowned_face(c: Canvas) -> None:
    skin = "M0 -44 Q-24 -34 -28 -4 Q-29 16 -20 32 Q-14 62 0 63 Q14 62 20 32 Q29 16 28 -4 Q24 -34 0 -44"
    solid(c, skin, (3, -2), 0.75)
    with c.inside(skin):
        c.shade(arc(0, -42, 30, 16), 0.9, blur=5, screen=hatch)
    for _ in c.mirrored():
        c.shade(arc(14, -3, 12, 13), 0.85, blur=2, screen=hatch)
        c.fill(arc(14, -5, 10, 9), BLACK)
        c.brush("M11 2 Q13 10 11 20 M17 2 Q20 14 17 30 M6 13 Q16 24 14 44", 1.5)
        c.fill("M1 13 3 9 5 14 Z", BLACK)
    c.fill(arc(-14, -5, 7.5, 6.5), WHITE)
    c.fill(disc(-13, -5, 2.6), PINK)
    c.fill(disc(-13, -5, 1), BLACK)
    c.line("M-21 -5 H-19 M-19 -1 -17 -2 M-7 -8 -9 -7")
    c.fill(disc(13, -5, 1.4), PINK)
    c.fill("M0 20 C-14 18 -13 34 -9 46 Q0 64 8 46 C13 34 14 18 0 20", BLACK)
    for x, tall in ((-7, 3), (-3, 4), (1, 5), (5, 3)):
        c.fill(rect(x, 22, x + 2, 21 + tall), WHITE)
    c.line("M-5 48 V46 M-2 51 V48 M2 51 V48 M5 47 V45", WHITE, 2)
    c.brush("M-3 52 Q-1 70 4 96 M4 52 Q6 62 8 76", 3)
    c.line("M0 56 Q4 76 9 100 M-5 66 Q-2 84 3 100", WHITE)
    _lock(c, "M2 -46 C20 -24 16 0 24 40", 7)
    _lock(c, "M0 -46 C8 -26 -2 -14 5 12", 3)
    _lock(c, "M-2 -46 C-26 -26 -28 0 -21 34", 6)
    c.line("M0 -42 C-12 -24 -2 -16 -5 6 M4 -40 C14 -20 6 -6 9 18")


def masked_one() -> Canvas:
    c = Canvas(256, 160, CLEAR, seed=8)
    with c.at(128, 66):
        robe = "M-30 10 Q-68 20 -84 42 Q-104 64 -122 100 H106 L100 60 72 40 Q54 22 30 10 Z"
        c.fill(robe, BLACK)
        _waves(c, robe)
        c.fill(arc(0, 40, 50, 56), BLACK)
        c.fill("M-74 100 Q-72 56 -44 48 L-18 60 -16 100 Z", BLACK)
        c.brush("M-58 40 Q-66 70 -62 110", 5)
        for path, tone in (("M34 30 Q24 70 -14 100", 0.5), ("M-34 30 Q-22 72 18 102", 1)):
            c.fill(limb(path, 5, 9, 9), tone, BLACK)
        hood = "M-6 -63 C-40 -56 -52 -10 -52 30 Q-30 62 0 66 Q34 60 50 26 C50 -20 30 -58 -6 -63"
        c.fill(hood, BLACK, WHITE)
        c.model(hood, (7, 2), 0.5, 3, WHITE, hatch)
        c.line("M-6 -56 C-36 -40 -46 10 -34 40 Q-20 58 0 61 M-2 -56 C30 -44 46 0 36 36 M10 -56 Q44 -24 45 22", WHITE)
        with c.at(0, 2, 1, -9):
            _noh_mask(c)
        _sickle_arm(c)
        finger(c, "M-62 94 -68 74 -64 58 -52 50", 5)
        for path in ("M-52 92 -46 76 -34 76 -24 86", "M-56 90 -50 66 -36 64 -22 74", "M-60 90 -57 62 -42 54 -28 60"):
            finger(c, path, 6)
        solid(c, "M-66 100 Q-68 84 -60 80 L-48 88 -50 100 Z", (-3, 0))
    return cut_out(c, trim_top=False)


def _waves(c: Canvas, cloth: Shape) -> None:
    with c.inside(cloth):
        for row in range(16):
            for x in range(-130 + row % 2 * 10, 130, 20):
                c.fill(disc(x, 24 + row * 6, 10), BLACK)
                c.line(tuple(arc(x, 24 + row * 6, r, r, 180, 360) for r in (10, 6)), WHITE)


def _noh_mask(c: Canvas) -> None:
    mask = "M0 -47 C-26 -47 -31 -24 -31 0 C-31 30 -18 49 0 49 C18 49 31 30 31 0 C31 -24 26 -47 0 -47"
    c.fill(mask, WHITE, BLACK)
    c.model(mask, (-5, -3), 0.55, 2.5)
    for _ in c.mirrored():
        c.fill("M1 -46 Q24 -46 29 -16 Q22 -38 1 -41 Z", BLACK)
        c.line("M1 -38 Q22 -34 28 -6")
        c.shade(arc(14, -26, 7, 3), 1, blur=1.2)
        c.fill("M6 -2 Q14 -9 25 -4 Q15 1 6 -2", BLACK)
        c.line("M7 -8 Q15 -13 24 -8 M5 11 Q9 17 3 17 M18 24 19 28")
        c.fill(arc(3, 17, 1.5, 0.8), BLACK)
    c.shade("M1 -6 H4 L7 16 H2 Z", 0.3, blur=1)
    c.fill(disc(-14, -4, 0.8), WHITE)
    c.fill("M-11 28 -3 25 0 26 3 25 11 28 Q6 36 0 36 Q-6 36 -11 28", PLUM)
    c.fill("M-18 25 Q0 32 18 25 Q0 39 -18 25", BLACK)
    c.line("M-7 30 H-5 M-3 30 H-1 M1 30 H3 M5 30 H7", WHITE)
    c.line("M-5 42 Q0 40 5 42")
    hole = "M32 -24 22 -20 16 -23 11 -14 4 -11 7 -3 4 3 12 9 13 16 20 19 19 28 25 34 34 16 Z"
    c.fill(hole, BLACK, BLACK)
    c.line("M10 -12 Q19 -18 28 -12 M11 4 Q19 8 28 3", WHITE)
    c.fill(arc(19, -5, 8, 7), WHITE, BLACK)
    c.fill(disc(17, -4, 2.4), PINK, BLACK)
    c.line("M17 -5 V-3 M27 -6 23 -5 M25 -1 22 -2")
    c.fill(tuple(f"M{x} {y} H{x + 2} L{x + 1} {y + 8} Z" for x, y in ((17, 11), (22, 12), (27, 10))), WHITE)
    c.line("M11 -14 6 -23 8 -29 2 -36 3 -44 M6 -23 -2 -21 -6 -16 M4 3 -4 6 -10 4 -17 11 -24 10 M19 28 12 38 13 45")
    c.brush("M-15 -2 Q-17 8 -15 22", 1.6)


def _sickle_arm(c: Canvas) -> None:
    c.fill("M68 100 Q64 70 76 42 Q92 26 106 38 Q104 70 116 100 Z", BLACK, WHITE)
    c.strands("M80 54 Q70 76 72 100", "M102 52 Q100 76 112 100", 5, WHITE, 0.3)
    c.line(arc(91, 42, 15, 10, -10, 190), WHITE)
    solid(c, limb("M90 50 Q100 30 104 6", 15, 13, 10), (-5, 0), 0.8, 1)
    c.fill(limb("M104 -58 L95 20", 7, 7), 0.4, BLACK)
    blade = "M108 -62 C70 -68 40 -56 26 -22 C48 -44 74 -48 106 -44 Z"
    c.fill(blade, WHITE, BLACK)
    with c.inside(blade):
        c.shade("M112 -70 V-53 C70 -58 46 -48 26 -24 L20 -70 Z", 0.6)
        c.shade(arc(46, -34, 22, 8), 1, PLUM, 3, grain)
    c.line("M56 -40 V-30 M64 -43 V-37 M56 -26 V-24", PLUM, 2)
    c.fill("M78 -43 81 -49 83 -43 Z", BLACK)
    c.fill(limb("M104 -56 L102 -38", 9, 9), BLACK)
    c.line("M100 -50 H106 M99 -45 H106 M99 -40 H105", WHITE)
    with c.at(99, -4):
        _fist(c)


def many_eyes() -> Canvas:
    c = Canvas(256, 160, CLEAR, seed=11)
    with c.at(128, 0):
        for path, x, y, turn in (("M-64 90 -98 76 -92 44", -91, 34, 4), ("M70 110 106 98 98 64", 95, 54, -12)):
            solid(c, limb(path, 15, 9, 6), (-3, -1), 0.8, 1)
            with c.at(x, y, 0.66, turn, 1 if x > 0 else -1):
                _claw(c)
        c.fill("M-60 60 H60 L116 162 H-116 Z", BLACK)
        lumps = (
            (-14, 28, 28, 24), (24, 36, 24, 24), (-46, 54, 24, 24), (52, 70, 26, 26), (-66, 92, 26, 26),
            (72, 112, 28, 26), (-94, 132, 26, 28), (0, 88, 54, 56), (100, 150, 22, 22), (-56, 138, 28, 30),
            (54, 148, 30, 26), (-4, 162, 36, 20),
        )
        for lump in lumps:
            _lump(c, *lump)
        for x, y, size, turn in (
            (-20, 19, 10, -14), (28, 27, 8, 24), (-52, 46, 10, -36), (60, 62, 10, 40), (-72, 86, 12, -14),
            (78, 106, 12, 16), (-100, 124, 9, -26), (102, 145, 7, 20), (52, 142, 13, -8), (-34, 70, 6, -30),
            (33, 68, 7, 30), (-106, 146, 5, 10), (4, 16, 4, 10), (-68, 106, 4, 0), (-12, 153, 6, 6), (13, 154, 4, 0),
        ):
            _staring_eye(c, x, y, size, turn)
        _staring_eye(c, -1, 56, 19, -4, PINK)
        with c.at(0, 108, 1, -9):
            _maw(c)
        with c.at(-66, 138, 0.5, 34):
            _maw(c)
        for x, y, drop in ((-78, 94, 14), (-22, 26, 12), (80, 115, 16)):
            c.fill(limb(f"M{x} {y} Q{x - 1} {y + drop / 2} {x} {y + drop}", 4, 1, 1, 2), BLACK)
    return cut_out(c, trim_top=False)


def _lump(c: Canvas, x: float, y: float, rx: float, ry: float) -> None:
    with c.at(x, y):
        rim = [mix((0, 0), point, c.between(0.84, 1.14)) for point in arc(0, 0, rx, ry, steps=11)[:-1]]
        for _ in range(3):
            rim = [mix(a, b, t) for a, b in zip(rim, rim[1:] + rim[:1]) for t in (0.25, 0.75)]
        c.fill(rim, WHITE, BLACK)
        c.model(rim, (-rx * 0.26, -ry * 0.4), 1, rx * 0.14, screen=hatch)
        with c.inside(rim):
            for _ in range(int(rx / 3)):
                heading = c.between(0, 360)
                c.line([polar((0, 0), rx * t, heading + c.between(-7, 7)) for t in (1.1, 0.9, 0.8, 0.7, 0.6)])
            c.model(rim, (-rx * 0.7, -ry * 0.8), 0.4, rx * 0.15, screen=hatch)
            c.shade(rim, 0.05, screen=grain)


def _staring_eye(c: Canvas, x: float, y: float, size: float, turn: float, iris: Tone = BLACK) -> None:
    with c.at(x, y, size / 10, turn):
        c.fill(arc(0, 1, 14, 10), BLACK)
        c.line("M-11 9 Q0 17 11 9", WHITE)
        c.fill("M-14 1 C-10 -15 10 -15 14 1 Z", WHITE, BLACK)
        ball = "M-12 1 C-8 -10 8 -10 12 1 C8 10 -8 10 -12 1"
        c.fill(ball, WHITE, BLACK)
        with c.inside(ball):
            c.model(ball, (0, 2), 0.5, 0.5)
            if size > 9:
                c.line("M-12 1 -9 0 -6 2 M-9 0 -7 -2 M12 1 9 2 6 0 M9 2 7 4", PLUM)
            c.fill(disc(0, 0, 3), iris, BLACK)
            c.fill(disc(0, 0, 1.2), BLACK)
        c.brush("M-14 2 C-8 -11 8 -11 14 2", 1.6)


def _maw(c: Canvas) -> None:
    upper, lower = "M-44 6 C-34 -34 10 -12 42 -12", "M-44 6 C-44 52 30 42 42 -12"
    mouth = trace(upper)[0] + trace(lower)[0][::-1]
    c.line(tuple([point, mix((0, 8), point, c.between(1.15, 1.4))] for point in mouth))
    c.line(mouth, BLACK, 5)
    c.fill(mouth, BLACK)
    with c.inside(mouth):
        _staring_eye(c, -4, 11, 7, 0)
        for gum, count in ((lower, 12), (upper, 10)):
            for i in range(count):
                root = along(trace(gum)[0], (i + 0.5) / count)
                tip = (root[0] * 0.86 + c.between(-2, 2), root[1] + c.between(7, 19) * (1 if gum == upper else -1))
                c.fill(ribbon([root, mix(root, tip, 0.7), tip], (5, 5, 1)), WHITE, BLACK)
            c.shade(limb(gum, 2, 7, 7, 2), 0.9, PLUM, 1)
    c.line("M-16 -6 Q-13 6 -16 18 M20 -6 Q17 4 19 16", WHITE)


def fish_man() -> Canvas:
    c = Canvas(256, 160, CLEAR, seed=5)
    with c.at(128, 70):
        _fisherman(c)
        with c.at(0, 0, 1, -5):
            _angler_head(c)
    return cut_out(c, trim_top=False)


def _fisherman(c: Canvas) -> None:
    coat = "M-30 20 Q-74 22 -88 46 Q-102 66 -108 96 H108 Q102 66 88 46 Q74 22 30 20 Z"
    c.fill(coat, BLACK)
    c.model(coat, (6, 10), 0.6, 3, WHITE, hatch)
    for _ in c.mirrored():
        c.brush("M70 44 Q64 66 70 94 M76 62 Q88 66 94 80 M76 76 Q84 80 88 92", 1.6, WHITE)
        c.fill(limb("M52 22 Q46 50 42 80", 8, 8), WHITE, BLACK)
    solid(c, "M-48 72 H48 L52 96 H-52 Z", (0, 8), 0.7)
    c.shade(arc(14, 88, 20, 4), 0.6, blur=3, screen=grain)
    for _ in c.mirrored():
        c.fill(rect(38, 66, 48, 76), BLACK, WHITE)
        c.line(rect(41, 69, 45, 73), WHITE)
    net = "M-60 22 Q-80 26 -90 44 L-112 96 H-64 Q-70 60 -60 22"
    with c.inside(net):
        c.fill(net, BLACK)
        c.strands("M-130 30 Q-90 20 -50 -10", "M-120 130 Q-80 110 -50 80", 13, WHITE, 0)
        c.strands("M-110 -20 Q-90 20 -50 30", "M-130 80 Q-100 110 -60 130", 13, WHITE, 0)
    for x, y in ((-64, 52), (-66, 76)):
        c.fill(arc(x, y, 4, 7), WHITE, BLACK)
        c.model(arc(x, y, 4, 7), (-2, -2), 0.6, 1)
    c.fill(limb("M96 96 L104 -24", 6, 6), 0.6, BLACK)
    c.fill(limb("M104 -20 C110 -70 72 -66 82 -36", 4, 5, 3, 0), WHITE, BLACK)
    c.fill(limb("M103 -26 L102 -10", 8, 8), BLACK)
    c.line("M100 -23 H106 M100 -19 H106 M99 -15 H105 M99 -11 H105", WHITE)
    with c.at(100, 52, 1.15):
        _fist(c)


def _angler_head(c: Canvas) -> None:
    for _ in c.mirrored():
        c.fill("M44 -14 76 -30 Q68 -18 82 -12 Q72 -4 82 6 Q68 8 72 22 L46 14 Z", 0.3, BLACK)
        for x, y in ((78, -31), (85, -13), (85, 7), (74, 24)):
            c.fill(ribbon([(46, y * 0.3), (x, y)], (2, 0)), WHITE, BLACK)
        for x, y in ((16, -62), (30, -58), (42, -50)):
            c.fill(ribbon([(x * 0.6, y + 22), (x, y)], (5, 0)), BLACK, BLACK)
    head = "M0 -48 C-34 -50 -54 -26 -56 4 C-58 44 -30 72 0 74 C30 72 58 44 56 4 C54 -26 34 -50 0 -48"
    c.fill(head, BLACK, BLACK)
    c.model(head, (12, 10), 0.8, 5, WHITE, grain)
    with c.inside(head):
        for _ in c.mirrored():
            c.strands("M2 -48 Q4 -30 1 -12", "M30 -46 Q10 -34 20 -12", 5, WHITE, 0.25)
            c.strands("M46 -10 Q56 20 44 46", "M54 -10 Q60 24 46 52", 2, WHITE)
    for _ in c.mirrored():
        c.fill(disc(35, -23, 13), BLACK, WHITE)
        c.fill(disc(35, -23, 10), WHITE)
        c.model(disc(35, -23, 10), (0, -4), 0.6, 1.5)
        c.line(disc(35, -23, 6))
        c.fill(disc(35, -23, 1.2), BLACK)
    upper, lower = "M-50 26 C-40 -20 40 -20 50 26", "M-50 26 C-34 80 34 80 50 26"
    mouth = trace(upper)[0] + trace(lower)[0][::-1]
    c.line(mouth, BLACK, 10)
    c.line(mouth, WHITE, 7)
    c.fill(mouth, BLACK)
    # What is left of the fisherman looks out of the throat.
    c.fill(arc(0, 28, 11, 15), PLUM)
    c.model(arc(0, 28, 11, 15), (0, -2), 1, 2)
    for _ in c.mirrored():
        c.fill(arc(5, 24, 3, 2.6), BLACK)
        c.line("M4 24 H5", WHITE)
    c.fill((arc(0, 36, 2, 4), "M-1 30 0 28 1 30 Z"), BLACK)
    _fangs(c, upper, 11, 1)
    _fangs(c, lower, 10, -1)
    c.fill(limb("M0 -34 C0 -74 -56 -72 -68 -52", 6, 3, 2), WHITE, BLACK)
    c.fill(disc(-70, -46, 6), PINK, BLACK)
    c.fill(disc(-71, -47, 2.4), WHITE)


PICTURES: dict[str, Callable[[], Canvas]] = {
    "drowned-woman": drowned_woman,
    "masked-one": masked_one,
    "many-eyes": many_eyes,
    "fish-man": fish_man,
}
