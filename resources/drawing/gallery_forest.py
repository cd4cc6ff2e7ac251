"""The gallery's woods: a shrine among cedars, a road tunnel and a row of jizo in a bamboo grove."""

from collections.abc import Callable

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, Ink, Shape, grain, hatch, rows, streaks
from geometry import Camera, Point, along, arc, bezier, disc, limb, mix, polar, rect, sag, trace
from scenery import cloud, grass, lettering, moon, stars


def _leaf(root: Point, length: float, heading: float, breadth: float = 0.25) -> list[Point]:
    waist, half = polar(root, length * 0.4, heading), length * breadth
    return [root, polar(waist, half, heading - 90), polar(root, length, heading), polar(waist, half, heading + 90)]


def _bush(c: Canvas, x: float, y: float, r: float, size: float = 5, light: float = 1) -> None:
    """A black mass of leaves, of which those towards the upper left catch the light."""
    dark, lit = [], []
    for _ in range(int(r * r * 5 / size**2) + 4):
        spot = polar((x, y), r * c.random.random() ** 0.5, c.between(0, 360))
        leaf = _leaf(spot, size * c.between(0.7, 1.2), c.between(20, 160))
        dark.append(_leaf(spot, size * 1.6, c.between(0, 360)))
        if c.between(0.7 - light, 1.3) * r < (y - spot[1]) + (x - spot[0]) * 0.4:
            lit.append(leaf)
    c.fill((disc(x, y, r * 0.85), *dark), BLACK)
    for leaf in lit:
        c.fill(leaf, WHITE, BLACK)


def _fern(c: Canvas, x: float, y: float, size: float) -> None:
    for heading in (-100, -70, -130, -42, -152):
        bend = polar((x, y), size * c.between(0.7, 1), heading + c.between(-8, 8))
        tip = (x + (bend[0] - x) * 1.6, bend[1] + size / 6)
        spine = [bezier([(x, y), bend, tip], i / 16) for i in range(17)]
        count, lean = int(size / 4.5), heading + (heading + 90) * 0.6
        blades = tuple(
            [along(spine, i / count), polar(along(spine, i / count), size * 0.24 * (1.1 - i / count), lean + side)]
            for i in range(2, count + 1)
            for side in (-65, 65)
        )
        c.line((spine, *blades), BLACK, 3)
        c.line((spine, *blades), WHITE)


def _stone(c: Canvas, shape: Shape, light: Point = (-4, -2), wear: float = 0.06) -> None:
    c.fill(shape, WHITE, BLACK)
    c.model(shape, light, 0.8, 1.6, screen=hatch)
    c.shade(shape, wear, screen=grain)


def shrine() -> Canvas:
    c = Canvas(512, 288, seed=5)
    c.shade((rect(-60, 60, 170, 170), rect(340, 60, 580, 170)), 0.9, WHITE, blur=30)
    for tone, count, width in ((0.13, 40, 3), (0.0, 18, 8)):
        for i in range(count):
            x = (i + c.between(0, 0.8)) * 512 / count
            c.fill(limb(f"M{x:.0f} 220 L{x + (256 - x) * 0.06:.0f} 0", width * 1.3, width * 0.6), tone)
    c.shade(disc(256, 118, 34), 1.2, WHITE, blur=14)
    c.fill("M0 200 Q130 190 180 140 Q210 128 232 129 H280 Q302 128 332 140 Q380 190 512 196 V288 H0 Z", BLACK)
    with c.at(256, 130):
        _hall(c)
    _steps(c)
    for x, y in ((222, 150), (292, 152), (184, 152), (330, 150), (10, 204), (390, 196)):
        _bush(c, x, y, 11, 4)
    for x, foot, width in ((134, 208, 38), (382, 212, 42)):
        _cedar(c, x, foot, width)
    with c.at(256, 214):
        _torii(c)
    _cedar(c, 56, 262, 74)
    _cedar(c, 468, 270, 80)
    _rope(c, (20, 132), (96, 130), 8, 7)
    for x, y, scale in ((176, 222, 0.66), (336, 222, 0.66), (112, 274, 1.05)):
        with c.at(x, y, scale):
            _lantern(c)
    c.shade(rect(-40, -40, 560, 22), 1.2, blur=14, screen=streaks)
    for x in range(0, 520, 17):
        _bough(c, x, c.between(-20, 22) - 14 * (170 < x < 340))
    for x, y, size in ((14, 288, 44), (78, 292, 38), (396, 256, 32), (420, 292, 44), (496, 296, 46), (368, 236, 20)):
        _fern(c, x, y, size)
    return c


def _bough(c: Canvas, x: float, y: float) -> None:
    tufts = [(x + c.between(-16, 16), y + c.between(0, 24)) for _ in range(7)]
    for tuft in tufts:
        needles = tuple([tuft, polar(tuft, c.between(7, 15), turn + c.between(-8, 8))] for turn in range(40, 150, 20))
        c.line(needles, BLACK, 4)
        c.line(tuple([mix(a, b, 0.45), b] for a, b in needles), WHITE)


def _hall(c: Canvas) -> None:
    c.fill(rect(-13, -13, 13, 0), BLACK)
    c.fill("M-22 -12 Q-10 -15 0 -24 Q10 -15 22 -12 L16 -10 H-16 Z", BLACK)
    c.fill(rect(-6, -12, 6, 0), PINK, BLACK)
    # A shadow on the paper door, too tall for it.
    c.fill(("M-1 0 V-8 L2 -11 4 -8 V0 Z", "M-4 -9 -3 -11 1 -11 -2 -7 Z"), BLACK)


def _steps(c: Canvas) -> None:
    for i in range(15, -1, -1):
        size = 0.94**i
        foot, half = 226 - 153 * (1 - size), 16 + (size - 0.395) * 44
        top = foot - 9 * size
        c.fill(rect(256 - half, top, 256 + half, foot), BLACK)
        tread = [(256 + half * k / 4, top + (c.random.random() < 0.2)) for k in range(-4, 5)]
        c.shade(rect(256 - half, top, 256 + half, top + 5 * size), 0.3 * size, WHITE)
        c.fill(tread + [(256 + half, top + 2.2 * size**2), (256 - half, top + 2.2 * size**2)], WHITE)
        joint = 256 + c.between(-0.9, 0.9) * half
        c.line([(joint, top), (joint + 1, foot)])
    path = Camera((256, 170), 200)
    for _ in range(260):
        x, y = c.between(130, 390), c.between(226, 288)
        c.line(arc(x, y, (y - 200) / 22, (y - 200) / 40, 190, 320, 6), WHITE)
    for i in range(6):
        near, cut = 5.2 * 0.87 ** (i + 1), c.between(-0.5, 0.5)
        for left, right in ((-1.25, cut - 0.02), (cut + 0.02, 1.25)):
            _stone(c, path.floor(left + c.between(-0.05, 0), right, 0, near + 0.07, near / 0.87), (0, -2), 0.04)
    c.shade((limb("M200 232 L280 290", 6, 16), limb("M280 230 L370 270", 4, 12)), 0.7, blur=3, screen=hatch)


def _cedar(c: Canvas, x: float, foot: float, width: float) -> None:
    side, lean = (1 if x < 256 else -1), (256 - x) * 0.05
    with c.at(x, foot, wide=side):
        half, top = width / 2, abs(lean)
        back = f"M{-width * 0.85} 4 C{-half} -14 {-half} -50 {top - half * 0.8:.1f} {-foot}"
        front = f"M{width * 0.85} 4 C{half} -14 {half} -50 {top + half * 0.8:.1f} {-foot}"
        a, b = trace(back)[0], trace(front)[0]
        trunk = a + b[::-1]
        c.fill(trunk, BLACK, BLACK)
        c.line(back, WHITE)
        with c.inside(trunk):
            for _ in range(int(width * width / 24)):
                share, start, run = 1 - c.random.random() ** 2 * 0.9, c.between(-0.1, 1), c.between(0.05, 0.2)
                steps = [start + run * k / 6 for k in range(7)]
                c.brush([mix(along(a, t), along(b, t), share) for t in steps], 1.6 * share**3, WHITE)
            c.strands(back, front, int(width / 5), BLACK, 0.4)
            c.shade((rect(-width, -foot - 30, width, 30 - foot), rect(-width, 0, width, 30)), 1.2, blur=12)


def _rope(c: Canvas, start: Point, end: Point, depth: float, girth: float) -> None:
    line = sag(start, end, depth)
    for t in (0.2, 0.4, 0.6, 0.8):
        with c.at(*along(line, t), girth / 6):
            c.fill("M-1 0 H2 V7 H5 L3 13 H6 L4 21 0 20 1 15 H-2 L0 10 H-3 Z", WHITE, BLACK)
    count = int((end[0] - start[0]) / girth * 1.3)
    for i in range(count + 1):
        with c.at(*along(line, i / count), girth, 35):
            c.fill(arc(0, 0, 0.36, 0.72), WHITE, BLACK)


def _torii(c: Canvas) -> None:
    for side in (-1, 1):
        post = limb(f"M{side * 54} 8 L{side * 48} -126", 13, 10)
        c.line(post, BLACK, 6)
        _stone(c, post, (-3, 0), 0.015)
        with c.inside(post):
            c.shade((rect(-70, -16, 70, 20), rect(-70, -126, 70, -116)), 0.7, blur=7, screen=streaks)
        _stone(c, rect(side * 54 - 9, 4, side * 54 + 9, 12))
    c.line(rect(-68, -113, 68, -106), BLACK, 4)
    _stone(c, rect(-68, -113, 68, -106), (0, -1), 0.02)
    c.fill("M-72 -135 Q0 -127 72 -135 L70 -127 Q0 -120 -70 -127 Z", 0.5, BLACK)
    lintel = "M-84 -145 Q0 -130 76 -143 L73 -140 77 -135 Q0 -124 -80 -136 Z"
    c.line(lintel, BLACK, 4)
    c.fill(lintel, WHITE, BLACK)
    c.model(lintel, (0, 2), 0.25, 1.5, screen=grain)
    c.fill(rect(-7, -128, 7, -112), BLACK, WHITE)
    lettering(c, "山", -6, -126, WHITE)
    c.line("M28 -137 31 -132 28 -128 M-56 -52 -51 -47 -54 -40 -50 -32 M50 -80 47 -72 51 -66")


def _lantern(c: Canvas) -> None:
    c.line("M-18 0 -8 -20 V-44 L-16 -52 -11 -70 -24 -77 0 -98 24 -77 11 -70 16 -52 8 -44 V-20 L18 0", BLACK, 6)
    parts: tuple[Shape, ...] = (
        rect(-18, -7, 18, 0),
        "M-14 -8 -11 -14 H11 L14 -8 Z",
        "M-7 -15 Q-4 -30 -6 -44 H6 Q4 -30 7 -15 Z",
        "M-7 -45 -15 -50 V-54 H15 V-50 L7 -45 Z",
        rect(-10, -71, 10, -55),
        "M-4 -85 Q-9 -91 0 -98 Q9 -91 4 -85 Z",
    )
    for part in parts:
        _stone(c, part, (-3, -1), 0.03)
    roof = "M-23 -77 Q-10 -76 -4 -85 H4 Q10 -76 23 -77 L20 -71 H-20 Z"
    _stone(c, roof, (-3, -1), 0.06)
    c.fill(rect(-5, -68, 4, -58), BLACK)


def tunnel() -> Canvas:
    c = Canvas(512, 288, seed=2)
    stars(c, 70)
    c.shade(rect(-80, 72, 220, 200), 0.8, WHITE, blur=22)
    moon(c, 46, 84, 13)
    cloud(c, 10, 48, 90)
    c.fill("M0 122 Q30 104 60 120 Q100 104 160 112 V220 H0 Z", 0.25, BLACK)
    c.shade(rect(-30, 142, 200, 170), 0.7, WHITE, blur=8, screen=rows)
    for x in range(-2, 150, 7):
        _fir(c, x, 186, c.between(24, 44) + x * x / 300)
    c.fill("M0 184 H130 L150 60 176 0 H512 V288 H0 Z", BLACK)
    for y in range(0, 190, 24):
        for x in range(176 - y // 5, 530, 34):
            if y < 60 or x > 330 or x < 170:
                light = 0.9 - abs(x - 250) / 420 - (y < 30) * 0.4
                _bush(c, x + c.between(-10, 10), y + c.between(-8, 8), c.between(13, 22), 4, light)
    _cedar(c, 478, 236, 50)
    _cedar(c, 388, 204, 30)
    _road(c)
    with c.at(246, 190):
        _portal(c)
    for x, y, r in ((166, 70, 16), (186, 60, 15), (162, 104, 13), (160, 140, 12), (166, 178, 14), (216, 52, 13)):
        _bush(c, x, y, r)
    for x, y, r in ((290, 56, 15), (318, 68, 17), (330, 150, 13), (326, 182, 15), (356, 192, 17)):
        _bush(c, x, y, r)
    for x, length in ((180, 76), (194, 34), (215, 80), (276, 66), (286, 30)):
        _vine(c, x, 64, length)
    _guard_rail(c)
    with c.at(326, 108):
        _mirror(c)
    c.fill((rect(404, 170, 406, 244), rect(421, 170, 423, 246), rect(401, 160, 426, 222)), WHITE, BLACK)
    c.line(rect(403, 162, 424, 220))
    lettering(c, "通行止", 408, 171)  # road closed
    c.shade((rect(398, 216, 430, 226), rect(418, 156, 430, 168)), 0.7, blur=3, screen=grain)
    for x, y, size in ((372, 226, 24), (440, 262, 36), (494, 250, 36), (478, 294, 46)):
        _fern(c, x, y, size)
    return c


def _fir(c: Canvas, x: float, y: float, height: float) -> None:
    tiers = [(height * i / (88 - i % 2 * 44), y - height + height * (i - (i + 1) % 2) / 11) for i in range(12)]
    c.fill([(x + w, h) for w, h in tiers] + [(x - w, h) for w, h in tiers[::-1]], BLACK)


def _road(c: Canvas) -> None:
    left, right = "M198 190 C180 212 90 236 -40 276", "M294 190 C310 214 380 240 420 290"
    road = trace(left)[0] + [(-40.0, 290.0)] + trace(right)[0][::-1]
    with c.inside(road):
        c.shade(arc(236, 216, 130, 46), 1.15, WHITE, blur=24)
        c.shade(road, 0.07, screen=grain)
        c.shade(arc(150, 250, 150, 30), 0.25, WHITE, blur=18)
        dashes = (limb("M245 193 L242 202", 2, 3), limb("M238 211 L228 228", 4, 6), limb("M218 242 L186 284", 7, 11))
        c.fill(dashes, WHITE, BLACK)
        c.line("M300 214 282 219 286 226 262 234 266 244 240 256 M286 226 312 234 318 246 M176 222 192 226 178 236")
        skids = (limb("M226 190 Q222 214 150 256", 3, 6, 0), limb("M266 190 Q276 220 216 288", 3, 7, 0))
        c.shade(skids, 0.9, blur=1, screen=grain)
        for _ in range(40):
            c.fill(_leaf((c.between(100, 380), c.between(194, 280)), 5, c.between(-40, 40)), BLACK)
    for i in range(14):
        x, y = along(trace(right)[0], i / 13)
        grass(c, x - 8, x + 10, round(y), 6 + i, BLACK)
        grass(c, x + 4, x + 16, round(y), 6 + i, WHITE)


def _portal(c: Canvas) -> None:
    face = rect(-80, -124, 80, 0)
    c.fill(face, BLACK)
    with c.inside(face):
        for row in range(14):
            for x in range(-96 + row % 2 * 9, 80, 18):
                c.fill(rect(x, -row * 9 - 7, x + 16, -row * 9), c.random.choice((0.5, 0.5, 0.25, 0.75, 0.25)), BLACK)
        c.shade((rect(-99, -130, -72, 9), rect(72, -130, 99, 9), rect(-90, -4, 90, 20)), 0.9, blur=8, screen=hatch)
    _stone(c, rect(-84, -128, 84, -122), (0, -2), 0.15)
    c.fill((disc(0, -44, 59)[24:], rect(-59, -44, 59, 0)), BLACK)
    for start in range(180, 360, 12):
        block = arc(0, -44, 57, 57, start + 1, start + 11) + arc(0, -44, 46, 46, start + 11, start + 1)
        _stone(c, block, (0, -1), 0.01)
    for y in range(-43, 0, 11):
        _stone(c, (rect(-57 - y % 2 * 4, y, -46, y + 9), rect(46, y, 57 + y % 2 * 4, y + 9)), (0, -1), 0.05)
    c.fill(rect(-23, -119, 23, -105), WHITE, BLACK)
    for i, char in enumerate("道隧旧"):  # old tunnel, read from the right
        lettering(c, char, -20 + i * 14, -118)
    for size, amount in ((0.92, 0.3), (0.76, 0.17), (0.62, 0.1), (0.5, 0.04)):
        with c.at(0, -26 * (1 - size), size):
            bore = [(-45.0, 0.0), *arc(0, -44, 45, 45, 180, 360), (45.0, 0.0)]
            c.fill(bore, BLACK)
            c.model(bore, (-7, 2), amount * 1.6, 1, WHITE)
            c.model(bore, (5, 2), amount * 0.7, 1, WHITE)
    with c.inside("M-45 0 -14 -18 H14 L45 0 Z"):
        c.shade(rect(-60, -4, 60, 20), 0.9, WHITE, blur=6, screen=rows)


def _vine(c: Canvas, x: float, y: float, length: int) -> None:
    stem = [(x + c.between(-1.5, 1.5), y + drop) for drop in range(0, length, 4)]
    c.line(stem, BLACK, 7)
    for i, joint in enumerate(stem):
        c.fill(_leaf(joint, c.between(5, 8), 40 + i % 2 * 100, 0.3), WHITE, BLACK)


def _guard_rail(c: Canvas) -> None:
    for x in range(0, 150, 22):
        _bush(c, x, 198 - x / 8, 15, 4, 0.6)
    top, foot = trace("M188 178 C166 190 90 196 -10 204")[0], trace("M188 193 C166 214 90 234 -10 264")[0]
    for t in (0.03, 0.25, 0.45, 0.66, 0.88):
        _stone(c, rect(*polar(along(top, t), 2, -120), along(top, t)[0] + 2 + t * 5, along(foot, t)[1]), (-2, 0))
    edges = [[mix(a, b, share) for a, b in zip(top, foot)] for share in (0, 0.14, 0.26, 0.42)]
    beam = edges[0] + edges[3][::-1]
    c.fill(beam, WHITE, BLACK)
    c.fill(edges[1] + edges[2][::-1], 0.3)
    c.line(edges[1])
    with c.inside(beam):
        for t in (0.25, 0.45, 0.66, 0.88):
            c.shade(limb(f"M{along(top, t)[0]:.0f} 180 V240", 6, 6), 0.5, blur=3, screen=grain)
    # Flowers left for someone.
    with c.at(58, 258):
        c.fill("M-3 0 V-8 L-2 -12 H2 L3 -8 V0 Z", WHITE, BLACK)
        for bloom in ((-8, -20), (1, -25), (9, -19)):
            c.line([(0, -12), bloom], WHITE)
            c.fill(disc(*bloom, 6), BLACK)
            c.line(tuple([polar(bloom, 2, turn), polar(bloom, 4, turn)] for turn in range(0, 360, 45)), WHITE)


def _mirror(c: Canvas) -> None:
    c.fill((disc(0, 0, 28), rect(-11, 0, 12, 59), rect(-6, 0, 6, 100)), BLACK)
    _stone(c, rect(-2, 0, 2, 110), (-1, 0), 0.03)
    c.fill(disc(0, 0, 21), PINK)
    c.fill(disc(0, 0, 18), WHITE, BLACK)
    with c.inside(disc(0, 0, 18)):
        c.fill(("M-20 -20 H-4 Q-14 -8 -7 2 L-20 10 Z", "M20 -20 H6 Q15 -8 8 2 L20 12 Z"), 0.25)
        c.line("M-7 2 Q0 0 8 2 M-6 2 -15 14 M7 2 13 16")
        # Only the mirror shows her.
        c.fill((disc(3, -9, 2.5), "M0 -7 1 -5 -3 -4 -5 5 -2 -1 -3 6 H-1 V12 V6 H2 V12 V6 H4 L3 -1 6 5 4 -4 Z"), BLACK)
    c.fill(arc(0, -1, 25, 25, 200, 340) + arc(0, 0, 23, 21, 340, 200), WHITE, BLACK)
    c.fill(rect(-7, 28, 8, 56), WHITE, BLACK)
    lettering(c, "注意", -5, 30)  # caution


def statues() -> Canvas:
    c = Canvas(512, 288, seed=6)
    c.shade(arc(150, 84, 210, 56), 1.15, WHITE, blur=34)
    for tone, count, width in ((0.5, 30, 2), (0.0, 26, 1)):
        for i in range(count):
            x = (i + c.between(0, 1)) * 512 / count
            stalk = limb(f"M{x:.0f} 190 L{x + c.between(-14, 14):.0f} 0", width, width)
            c.shade(stalk, 1 - tone)
    c.fill("M0 168 Q120 160 250 172 L512 180 V288 H0 Z", BLACK)
    for x in (8, 34, 52, 96, 128, 150, 188, 214, 246, 282, 300, 338, 366, 398, 420, 452, 490):
        _bamboo(c, x, 182, c.between(4, 7) + x / 130, c.between(-5, 5), x > 350)
    for _ in range(46):
        _spray(c, c.between(0, 512), c.between(-20, 56), 14, BLACK)
    c.shade("M-40 150 Q200 140 330 124 L560 170 V230 H-40 Z", 1.2, blur=12)
    _bamboo(c, 362, 200, 9, -2, True)
    _bamboo(c, 452, 214, 11, 2, True)
    _trail(c)
    for i, x in enumerate((66, 88, 114, 146, 188, 246, 316, 412)):
        scale = (x + 60) / 316
        with c.at(x, 142 + 66 * scale, scale * (1.1 if i == 5 else 0.98), c.between(-4, 4)):
            _jizo(c, staring=i == 5, headless=i == 7)
    with c.at(364, 246, 1.3, 38):
        _head(c, False)
    with c.at(280, 170):
        _pinwheel(c)
    for x, width, lean in ((22, 15, 3), (478, 17, -3), (504, 12, 2)):
        _bamboo(c, x, 296, width, lean, True)
    for x, y in ((30, 30), (56, 60), (470, 50), (440, 20), (492, 110), (400, 64), (350, 30)):
        _spray(c, x, y, 21, WHITE)
    for x, y, size in ((60, 296, 44), (446, 294, 46)):
        _fern(c, x, y, size)
    return c


def _bamboo(c: Canvas, x: float, foot: float, width: float, lean: float, lit: bool) -> None:
    half, step = width / 2, int(16 + width * 2.4)
    with c.at(x, foot, 1, lean):
        c.fill(rect(-half, -320, half, 0), BLACK, BLACK)
        for y in range(-int(c.between(0, step)), -320, -step):
            if lit:
                c.shade(rect(-half, y + 3, 0, min(y + step - 2, 0)), 0.5, WHITE)
                c.fill(rect(-half, y + 2, -half * 0.6, min(y + step - 2, 0)), WHITE)
            c.line(sag((-half - 1, y + 1), (half + 1, y + 1), 1), BLACK, 2)
            c.line(sag((-half, y), (half, y), 1), WHITE)


def _spray(c: Canvas, x: float, y: float, size: float, ink: Ink) -> None:
    heading = c.random.choice((30, 150)) + c.between(-20, 20)
    for i in range(3):
        joint = polar((x, y), i * size * 0.7, heading)
        c.line([(x, y), joint], ink)
        for turn in (-40, 0, 45):
            blade = _leaf(joint, size * c.between(0.7, 1.1), (heading + 90) / 2 + turn + c.between(-15, 15), 0.09)
            c.fill(blade, ink, BLACK if ink is WHITE else None)


def _trail(c: Canvas) -> None:
    trail = "M-10 166 40 170 Q160 214 440 280 H60 Q40 230 -10 200 Z"
    c.shade(trail, 1.05, WHITE, blur=5)
    with c.inside(trail):
        roots = (8, 34, 44, 78, 96, 128, 138, 172, 214)
        shadows = tuple(limb(f"M{x} 170 L{x * 3 - 260} 300", 3, c.between(5, 26)) for x in roots)
        c.shade(shadows, 0.95, blur=1)
    c.shade(rect(-40, 268, 560, 340), 1, blur=20)
    for _ in range(200):
        x, y = c.between(0, 512), c.between(180, 288)
        blade = _leaf((x, y), (y - 140) / 10, c.between(-30, 30) + c.random.choice((0, 180)), 0.1)
        c.fill(blade, WHITE, BLACK)


def _jizo(c: Canvas, staring: bool, headless: bool) -> None:
    """A stone monk, 100 units tall with his plinth."""
    c.fill(arc(0, 0, 32, 6), BLACK)
    c.fill(rect(-22, -11, 22, 0), 0.25, BLACK)
    c.fill("M-22 -11 H22 L18 -16 H-25 Z", WHITE, BLACK)
    c.line("M-22 0 H22 V-11", WHITE)
    c.fill("M-22 -11 -25 -16 V-5 L-22 0 Z", WHITE, BLACK)
    body = "M-15 -15 Q-21 -32 -20 -50 Q-19 -66 -7 -70 H7 Q19 -66 20 -50 Q21 -32 15 -15 Z"
    c.line(body, BLACK, 5)
    c.fill(body, 0.5, WHITE)
    c.model(body, (-4, -1), 0.6, 3)
    c.model(body, (5, 0), 1, 2, WHITE)
    c.brush("M-17 -44 Q-14 -34 -4 -36 M17 -44 Q14 -34 4 -36 M-5 -34 Q-8 -24 -13 -20 M5 -34 Q8 -24 13 -20", 2)
    c.line("M-6 -26 Q0 -22 6 -26 M-8 -21 Q0 -16 8 -21")
    bib = "M-10 -68 H10 L16 -54 Q10 -47 4 -47 L2 -50 0 -46 Q-10 -46 -16 -54 Z"
    c.fill(bib, PINK if staring else WHITE, BLACK)
    if staring:
        c.model(bib, (-5, 2), 1, 2, PLUM)
    c.line("M-11 -66 Q0 -58 11 -66 M-6 -60 -8 -52 M6 -60 9 -53")
    c.fill("M-5 -31 Q-3 -39 0 -44 Q3 -39 5 -31 Z", WHITE, BLACK)
    c.line("M0 -41 V-31")
    for x, y in ((c.between(-20, -8), -13), (c.between(8, 20), -18), (-20, c.between(-42, -28))):
        with c.inside((body, rect(-25, -16, 22, 0))):
            c.shade(arc(x, y, 8, 6), 1.3, blur=2, screen=grain)
            c.shade(arc(x - 1, y - 2, 6, 3), 0.35, WHITE, screen=grain)
    if headless:
        c.fill("M-8 -68 -7 -74 -2 -72 2 -76 8 -72 V-68 Z", 0.7, BLACK)
        return
    with c.at(0, -82, 1, 12 if staring else 0):
        _head(c, staring)


def _head(c: Canvas, staring: bool) -> None:
    c.line(arc(0, 0, 15, 16), BLACK, 4)
    _stone(c, (arc(-15, 4, 2.5, 7), arc(15, 4, 2.5, 7)))
    skull = arc(0, 0, 14.5, 15.5)
    c.fill(skull, WHITE, BLACK)
    c.model(skull, (-4, -2), 0.65, 1.5)
    with c.inside(skull):
        c.shade(arc(11, c.between(-14, -9), 7, 7), 1, blur=2, screen=grain)
    for _ in c.mirrored():
        if staring:
            c.fill(arc(6, 1, 3, 3), BLACK)
            c.fill(rect(6, 1, 6, 1), WHITE)
            c.line("M0 11 Q4 11 6 8")
        else:
            c.line("M3 2 Q6 4 9 2 M2 -3 Q6 -6 10 -3")
    c.line("M-1 6 H1" if staring else "M-1 6 H1 M-2 10 H2")


def _pinwheel(c: Canvas) -> None:
    c.fill(limb("M0 0 L-2 48", 1, 1), WHITE, BLACK)
    for turn in range(20, 380, 90):
        with c.at(0, 0, 1, turn):
            c.fill("M0 0 V-11 Q7 -8 5 -3 Z", WHITE, BLACK)
    c.fill(disc(0, 0, 1), PINK)


PICTURES: dict[str, Callable[[], Canvas]] = {
    "forest-shrine": shrine,
    "forest-tunnel": tunnel,
    "forest-statues": statues,
}
