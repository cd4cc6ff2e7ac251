"""The example mystery's small pictures: its icon and its two cards."""

from canvas import BLACK, PINK, PLUM, WHITE, Canvas, hatch, rows
from figures import spool
from geometry import arc, disc, limb, rect
from scenery import lettering


def icon() -> Canvas:
    c = Canvas(31, 31)
    with c.at(13, 15, 0.6):
        spool(c)
    c.line("M20 18 C30 24 22 8 30 6", PINK)
    c.fill("M7 16 Q13 8 19 16 Q13 23 7 16", WHITE, BLACK)
    c.fill(disc(13, 16, 2), BLACK)
    return c


def thread_card() -> Canvas:
    c = Canvas(170, 96)
    c.shade(disc(70, 50, 48), 0.3, WHITE, blur=14)
    with c.at(62, 58, 1, 14):
        palm = "M-16 54 -15 30 Q-28 18 -26 -2 L-22 -10 H24 Q28 14 17 32 L17 54 Z"
        little = (limb("M19 0 Q24 -20 29 -42", 12, 11, 9), disc(29, -42, 4.4))
        c.fill((palm, *little), WHITE, BLACK)
        c.model((palm, *little), (-4, 0), 0.6, 1.5, screen=hatch)
        for x, y in ((8, -17), (-4, -21), (-17, -18)):
            finger = (limb(f"M{x} {y} L{x + 1} {y + 24}", 11, 10), disc(x, y, 5.5), disc(x + 1, y + 24, 5))
            c.fill(finger, WHITE, BLACK)
            c.model(finger, (-3, 0), 0.5, 1)
            c.line(f"M{x - 3} {y + 4} H{x + 3} M{x - 2} {y + 6} H{x + 2}")
        thumb = (limb("M-20 22 Q-32 2 -4 2", 15, 13, 10), disc(-3, 2, 5))
        with c.inside(rect(-50, -20, 20, 17)):
            c.fill(thumb, WHITE, BLACK)
        creases = "M-14 10 Q0 16 -2 30 M4 18 Q12 14 18 16 M-10 35 Q0 38 12 35 M19 -16 26 -14 M22 -29 29 -27"
        c.line((arc(-4, 1, 4, 3), creases))
        c.line(arc(29, -40, 2.6, 4))
        c.line("M29 -45 C34 -66 62 -56 58 -38 C54 -24 40 -40 58 -48 C78 -54 76 -20 110 -44", PINK, 2)
        c.line("M28 -34 Q22 -10 18 4 Q8 24 6 54", PLUM)
    return c


def tally_card() -> Canvas:
    c = Canvas(170, 96, seed=2)
    c.shade(rect(0, 0, 170, 96), 0.3, WHITE, screen=rows)
    for x, name in ((10, "ハナ"), (36, "トメ"), (116, "キヨ"), (142, "スズ")):
        c.fill(rect(x, 22, x + 18, 70), 0.2, BLACK)
        c.fill(rect(x + 2, 33, x + 16, 62), BLACK)
        lettering(c, name, x + 4, 35, WHITE)
        c.fill(disc(x + 9, 26, 1.5), WHITE, BLACK)
    c.shade(rect(62, 8, 112, 96), 1, blur=4)
    tag = "M66 20 76 10 H94 L104 20 V90 H66 Z"
    c.fill(tag, WHITE, BLACK)
    c.model(tag, (-4, -4), 0.6, screen=hatch)
    c.line("M69 24 Q71 50 68 74 M82 90 83 84 81 80 M99 22 V40")
    lettering(c, "ウメ", 73, 28, zoom=2)  # Ume
    c.fill(disc(85, 18, 3), BLACK)
    c.line("M85 18 C74 4 78 0 82 -4 M85 18 C96 6 92 0 88 -4", PLUM, 2)
    return c
