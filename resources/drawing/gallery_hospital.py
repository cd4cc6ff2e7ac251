"""The gallery's hospital after dark: a ward and the corridor to the operating theatre."""

from collections.abc import Callable

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, grain, rows, streaks
from gallery_school import Room, across, bough, clock
from geometry import Camera, arc, disc, limb, polar, rect, trace
from scenery import moon, sea


def ward() -> Canvas:
    c = Room(Camera((250, 76), 440, 142), 36, seed=2)
    with c.moved(-306, 530):
        with c.level():
            c.shade(rect(-290, -440, 400, 0), 0.07, WHITE)
            for z in (-110, -205, -300):
                c.fill([(-210, z), (150, z - 50), (150, z + 36), (-210, z + 86)], WHITE)
            c.grid(-290, -450, 390, 0, (30, 30))
            c.shade(rect(-290, -460, 400, -330), 0.9, blur=16)
            c.fill("M-40 0 H80 V-215 L-35 -198 Z", BLACK)
        with c.front(0):
            c.fill(rect(-290, 0, 330, 300), BLACK, WHITE)
            c.shade("M-260 200 160 190 160 60 -260 70 Z", 0.2, WHITE, blur=12)
            c.shade(tuple(limb(f"M{x} 230 L{x} {c.between(110, 170):.0f}", 20, 0) for x in range(-220, 150, 27)),
                    0.8, blur=1, screen=streaks)
            c.line("M40 150 V124 Q42 104 52 112", WHITE)
            c.fill(rect(36, 138, 45, 150), WHITE, BLACK)
            c.fill(rect(-290, 0, 330, 70), BLACK, WHITE)
            c.notice(-14, 118, 30, 22)
        with c.side(-290):
            _sea_window(c)
        _curtain(c, "M128 -4 Q140 90 126 170", "M174 -4 Q156 90 166 164", 5)
        with c.upright(-66, 0, -128):
            _drip(c)
        _cabinet(c)
        _bed(c)
        c.line("M210 105 C210 134 236 112 246 134", PINK)
        with c.upright(-130, 0, -260):
            _stool(c)
        with c.level():
            for z in (-264, -250):
                c.fill(arc(-14, z, 12, 4.5), BLACK, WHITE)
                c.fill(arc(-9, z, 5, 2.5), WHITE)
    _curtain(c, "M390 -4 Q384 70 356 116 Q368 180 370 250", "M520 -4 Q516 70 518 116 Q520 180 520 280", 10)
    c.shade(rect(450, -30, 560, 320), 0.75, blur=30)
    for x, y, reach, turn in ((360, 102, 24, -12), (356, 109, 31, -3), (355, 116, 30, 6), (357, 123, 22, 16)):
        with c.at(x, y, turn=turn):
            c.fill(limb(f"M-1 2 Q3 -2 12 -2 Q{reach - 6} -1 {reach} 3", 4, 4, 4.6, 3, 1), BLACK, WHITE)
    return c


def _sea_window(c: Room) -> None:
    frame = rect(-330, 80, -30, 205)
    with c.inside(frame), c.flat():
        c.fill(rect(0, 0, 200, 140), 0.25)
        c.shade(rect(-40, 66, 240, 140), 0.9, WHITE, blur=14)
        moon(c, 62, 58, 14)
        sea(c, 92, 62)
        bough(c, (-6, 96), -56, 20, 4)
    c.tubes([frame, rect(-230, 80, -130, 205), rect(-330, 175, -30, 205)], 3, BLACK)
    c.fill(rect(-340, 74, -20, 78), WHITE, BLACK)
    c.line("M-440 0 H0 M-440 16 H-60 V0", WHITE)
    for z in range(-230, -90, 11):
        c.fill(rect(z, 12, z + 6, 60), 0.5, WHITE)


def _stool(c: Room) -> None:
    c.tubes(trace("M-10 -42 -16 0 M10 -42 16 0 M2 -42 3 5 M-13 -16 Q0 -10 13 -16"), 2, BLACK)
    c.fill(arc(0, -41, 17, 6), BLACK, WHITE)
    c.fill(arc(0, -44, 17, 5), WHITE, BLACK)
    c.fill(arc(0, -44, 3, 1), BLACK)


def _curtain(c: Canvas, first: str, last: str, folds: int) -> None:
    left, right = trace(first)[0], trace(last)[0]
    shares = [0, *((i + c.between(-0.3, 0.3)) / folds for i in range(1, folds)), 1]
    seams = [[(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in zip(left, right)] for t in shares]
    for a, b in zip(seams, seams[1:]):
        fold = a + [((a[-1][0] + b[-1][0]) / 2 - 2, b[-1][1] + 4)] + b[::-1]
        c.fill(fold, WHITE, BLACK)
        c.model(fold, (-c.between(2, 6), 0), 0.6, 1.5)
        with c.inside(fold):
            c.shade(rect(0, -30, 512, 14), 0.9, blur=14, screen=streaks)


def _cabinet(c: Room) -> None:
    c.box((56, 0, -40), (96, 74, -4), (WHITE, 0.75, 0.13))
    with c.front(-40):
        c.line((rect(59, 58, 93, 70), rect(59, 6, 93, 54), "M72 64 H80 M63 30 V38"))
    with c.upright(72, 74, -22):
        c.fill(("M-6 0 V-13 L-2 -17 V-22 H2 V-17 L6 -13 V0 Z", "M11 1 10 -9 H18 L17 1 Z"), BLACK, WHITE)
        c.fill(rect(-4, -10, 4, -4), WHITE)


def _bed_end(c: Room, z: float, top: float) -> None:
    with c.front(z):
        c.line(tuple([(x, 42), (x, top)] for x in range(-30, 31, 15)), BLACK if z < 0 else WHITE, 2)
        hoop = trace(f"M-46 4 V{top - 14} Q-46 {top} -32 {top} H32 Q46 {top} 46 {top - 14} V4 M-46 42 H46")
        c.tubes(hoop, 3)
        c.fill((disc(-46, 3, 3.5), disc(46, 3, 3.5)), BLACK, WHITE)


def _bed(c: Room) -> None:
    _bed_end(c, 0, 108)
    c.box((-45, 38, -196), (45, 42, 0), (BLACK, BLACK, BLACK), WHITE)
    c.box((-44, 43, -194), (44, 57, -2), (WHITE, 0.75, 0.5))
    with c.level(57):
        c.shade(arc(2, -62, 20, 26), 0.55, blur=2, screen=grain)
        c.strands("M-38 -40 Q-20 -60 -36 -90", "M38 -40 Q24 -60 40 -90", 6)
    with c.upright(0, 60, -22):
        pillow = "M-34 -14 Q-8 -19 14 -15 Q26 -6 32 5 Q6 10 -20 4 Q-30 -2 -34 -14 Z"
        c.fill(pillow, WHITE, BLACK)
        c.model(pillow, (-3, -4), 0.5, 1)
        c.line("M-14 -10 Q-10 0 6 0 M-28 -11 -19 -6 M14 -2 24 3")
    with c.upright(0, 57, -140):
        quilt = ("M-50 16 -68 6 Q-52 -8 -36 -10 Q-24 -24 -8 -19 Q4 -25 14 -16 Q34 -16 48 -9 Q66 -10 72 -3 Q76 14 70 30"
                 " Q62 28 56 44 Q48 56 38 50 Q30 40 20 44 Q6 40 -2 44 L-6 22 Z")
        c.fill(quilt, WHITE, BLACK)
        c.model(quilt, (-3, -6), 0.5, 2)
        for fold in ("M-8 -19 Q20 -6 44 -2 Q60 8 56 42", "M-34 -10 Q0 -4 22 8 Q36 24 38 48", "M14 -15 Q60 -6 66 26",
                     "M-22 -16 Q-4 -8 16 -4", "M-40 0 Q-10 6 8 16 Q16 28 18 42", "M32 2 Q48 16 47 44"):
            with c.at(-1, 2.5), c.inside(quilt):
                c.shade(limb(fold, 0, 5, 5, 0), 0.4)
            c.brush(fold, 0.9)
    _bed_end(c, -198, 84)


def _drip(c: Room) -> None:
    c.tubes(trace("M0 0 V-150 M-14 -146 Q-14 -151 -9 -150 H10 Q15 -151 15 -146 M-18 4 0 -4 16 5"), 2)
    with c.at(0, -35):
        _drip_bag(c)


def _drip_bag(c: Room) -> None:
    bag = "M8 -109 Q15 -113 22 -109 V-90 Q22 -85 15 -83 Q8 -85 8 -90 Z"
    c.fill(bag, WHITE, BLACK)
    with c.inside(bag):
        c.fill(rect(8, -102, 22, -80), PLUM)
        c.line("M10 -100 V-90", PINK)
    c.fill(rect(14, -80, 16, -74), WHITE, BLACK)


def corridor() -> Canvas:
    c = Room(Camera((274, 128), 330, 104), 0, seed=6)
    for x in (-150, 150):
        with c.side(x):
            _corridor_wall(c, x < 0)
    with c.level():
        with c.inside(rect(-150, 150, 150, 950)):
            c.shade(rect(-150, 150, 150, 950), 0.07, WHITE)
            c.shade(rect(-150, 290, 130, 680), 1.1, WHITE, blur=8)
            c.shade(rect(-70, 700, 70, 950), 0.8, WHITE, blur=3, screen=rows)
            c.grid(-150, 150, 150, 950, (50, 50))
        for x in (0, 46):
            c.line(f"M{x - 30} 950 C{x - 20} 640 {x + 70} 560 {x - 70} 430")
    with c.front(950):
        _theatre_doors(c)
    with c.level(262):
        c.grid(-150, 200, 150, 950, (300, 750), WHITE)
        for z, lit in ((560, False), (450, True)):
            if lit:
                c.shade(rect(-80, z - 35, 80, z + 60), 0.7, WHITE, blur=6)
            c.fill(rect(-55, z, 55, z + 22), WHITE if lit else BLACK, WHITE)
            c.line([(-55, z + 11), (55, z + 11)])
    c.line("M246 38 V43 M304 38 Q308 50 300 59 M304 63 309 67 M306 59 313 58 M301 65 302 69", WHITE)
    c.fill(limb("M246 44 L300 61", 3, 3), 0.5, WHITE)
    _bench(c)
    with c.at(*c.spot(-150, 226, 400)):
        c.fill(rect(2, 0, 46, 16), WHITE, BLACK)
        across(c, "処置室", 5, 2)
    with c.moved(-52, 385, 58):
        _wheelchair(c)
    return c


def _corridor_wall(c: Room, left: bool) -> None:
    wall = rect(150, 0, 950, 262)
    with c.inside(wall):
        c.shade(wall, 0.07, WHITE)
        c.shade(rect(225 if left else 300, 0, 720 if left else 620, 215), 1, WHITE, blur=14)
        c.shade(rect(150, 0, 950, 84), 0.3)
        c.shade(tuple(limb(f"M{z} 280 L{z} {c.between(110, 210):.0f}", 34, 10, 0) for z in range(200, 700, 47)),
                0.7, blur=3, screen=streaks)
        c.fill(rect(150, 0, 950, 10), BLACK, WHITE)
        c.fill(rect(150, 82, 950, 87), WHITE, BLACK)
    for z in (400, 760) if left else (235, 480, 720):
        c.fill(rect(z - 5, 0, z + 80, 200), BLACK, WHITE)
        c.fill(rect(z, 0, z + 72, 195), 0.13, WHITE)
        c.fill(rect(z + 14, 115, z + 56, 175), 0.75 if z == 235 else BLACK, WHITE)
        c.fill(disc(z + 8, 92, 2.5), WHITE, BLACK)
    if left:
        _eye_chart(c)
        c.notice(275, 115, 34, 44)
        with c.at(350, 160):
            clock(c)
    else:
        with c.at(270, 132, 1.1):
            c.shade((arc(0, 0, 6, 7), *(limb(f"M{x} 0 L{x * 2} {20 - abs(x)}", 3, 2) for x in (-5, -2, 2, 5)),
                     limb("M4 -3 L15 5", 3, 2), limb("M0 0 L1 -16", 8, 7)), 1)
        c.notice(370, 110, 50, 55)


def _eye_chart(c: Room) -> None:
    c.fill(rect(214, 98, 258, 172), BLACK, WHITE)
    c.fill(rect(216, 100, 256, 170), WHITE)
    for y, r, count in ((158, 6, 2), (141, 4.4, 3), (127, 3.2, 3), (116, 2.2, 4), (107, 1.6, 5)):
        for i in range(count):
            gap = 90 * c.random.randrange(4)
            c.line(arc(217 + 38 * (i + 0.5) / count, y, r, r, gap + 30, gap + 330), BLACK, 2 if r > 3 else 1)


def _theatre_doors(c: Room) -> None:
    c.fill(rect(-150, 0, 150, 262), 0.07, WHITE)
    c.shade(rect(-75, 200, 75, 255), 0.6, PLUM, blur=5)
    c.fill(rect(-98, 0, 98, 196), BLACK, WHITE)
    for _ in c.mirrored():
        c.fill(rect(5, 3, 90, 188), WHITE)
        c.model(rect(5, 3, 90, 188), (-14, 50), 0.3, 4)
        c.fill(rect(5, 3, 90, 34), 0.25, BLACK)
        c.fill(rect(22, 104, 72, 172), BLACK)
        c.line("M47 104 V172 M22 138 H72", WHITE)
        c.fill(rect(14, 82, 80, 85), BLACK)
    c.fill(rect(-62, 203, 62, 249), PINK, BLACK)
    with c.flat():
        across(c, "手術中", 255, 80)


def _bench(c: Room) -> None:
    c.tubes([c.path((x, 0, z), (x, 36, z)) for z in (335, 235) for x in (-145, -116)], 2)
    c.box((-150, 34, 225), (-112, 42, 345), (0.13, BLACK, BLACK), WHITE)
    c.box((-150, 50, 225), (-144, 76, 345), (WHITE, BLACK, BLACK), WHITE)


def _wheel(c: Room, x: float) -> None:
    with c.side(x):
        if x < 0:
            c.tubes([disc(14, 30, 29)], 3, BLACK)
            c.line(disc(14, 30, 23))
            c.line(tuple([(14, 30), polar((14, 30), 29, turn)] for turn in range(0, 360, 30)))
        c.line(disc(14, 30, 29), BLACK, 3)
        c.fill(disc(14, 30, 3), BLACK)


def _chair_frame(c: Room, x: float) -> None:
    with c.side(x):
        c.fill(rect(-20, 46, 17, 62), BLACK)
        c.tubes(trace("M34 92 H22 L16 28 H-26 M19 68 H-16 Q-24 68 -24 60 V14 M17 47 H-28 L-40 12"), 2, BLACK)
        c.fill(rect(-14, 68, 12, 71), BLACK, WHITE)
        c.fill(disc(-22, 7, 7), BLACK, WHITE)
        c.fill(disc(-22, 7, 1.5), WHITE)


def _wheelchair(c: Room) -> None:
    with c.level():
        c.shade(arc(0, -6, 34, 44), 0.4, blur=1)
    _wheel(c, 28)
    _chair_frame(c, 22)
    c.fill(c.path((-22, 55, 18), (-22, 88, 21), (0, 85, 23), (22, 88, 21), (22, 55, 18)), BLACK, WHITE)
    c.box((-22, 41, -26), (22, 49, 17), (BLACK, BLACK, BLACK), WHITE)
    for x in (4, -20):
        c.box((x, 10, -50), (x + 16, 12, -37), (BLACK, BLACK, BLACK), WHITE)
    _chair_frame(c, -22)
    _wheel(c, -28)


PICTURES: dict[str, Callable[[], Canvas]] = {"hospital-ward": ward, "hospital-corridor": corridor}
