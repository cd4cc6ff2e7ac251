"""The gallery's icons, 31 pixels square. Each is drawn about its middle pixel."""

from collections.abc import Callable
from functools import partial

from canvas import BLACK, PINK, PLUM, WHITE, Canvas
from geometry import arc, disc, limb, rect, ribbon, spiral


def _eye(c: Canvas) -> None:
    white = "M-14 0 C-7 -10 7 -10 14 0 C7 9 -7 9 -14 0"
    c.fill(white, WHITE)
    with c.inside(white):
        c.fill(disc(0, -1, 5.4), PLUM, BLACK)
        c.fill(arc(0, 0, 4, 4, 0, 180), PINK)
        c.fill("M0 -5 2 -2 V0 L0 3 -2 0 V-2 Z", BLACK)
        c.fill(rect(-3, -4, -2, -3), WHITE)
    for _ in c.mirrored():
        c.line("M0 -10 Q8 -10 13 -5 M0 -11 V-14 M5 -10 6 -13 M10 -8 12 -11 M3 9 V11 M8 7 9 10 M12 5 13 6", WHITE)


def _skull(c: Canvas) -> None:
    for _ in c.mirrored():
        c.fill("M0 -13 C11 -13 12 -5 10 0 L11 3 9 5 6 6 V12 L3 14 H0 Z", WHITE)
        c.fill("M2 -2 5 -4 8 -3 V1 L5 2 2 0 Z", BLACK)
        c.fill("M0 2 1 4 V5 H0 Z", BLACK)
        c.line("M0 10 H4 L6 8 M1 8 V11 M3 8 V11")
    c.line("M3 -13 2 -10 4 -8 3 -6 M4 -8 6 -9")
    c.fill(rect(4, -1, 5, 0), PINK)


def _mask(c: Canvas) -> None:
    for _ in c.mirrored():
        c.fill("M0 -7 H3 L9 -14 Q12 -9 10 -3 Q13 4 6 9 L2 14 H0 Z", WHITE)
        c.fill("M6 -7 9 -11 V-5 Z", PLUM)
        c.fill("M3 3 Q4 0 9 -1 Q7 3 3 3", BLACK)
        c.line("M3 -2 5 -4 M6 5 9 4 M5 7 7 7", PLUM)
        c.line("M0 9 H1 M0 10 V12 H2 L4 10")
    c.line("M0 -5 V-2", PLUM)


def _moon(c: Canvas) -> None:
    c.fill(disc(0, -1, 12.4), WHITE)
    c.model(disc(0, -1, 12.4), (3, -2), 0.5, 1)
    c.shade((disc(-2, -7, 2.6), disc(6, -4, 3), disc(0, -1, 1.6)), 0.5)
    c.fill("M-14 7 Q-11 4 -8 5 Q-5 1 -1 4 Q3 3 7 7 Z", PLUM, BLACK)
    c.fill("M0 11 Q4 8 7 9 Q10 7 14 11 Z", PLUM, BLACK)


def _wave(c: Canvas) -> None:
    c.fill(disc(8, -8, 5.2), PINK)
    water = "M-14 13 V5 C-12 -6 -5 -11 2 -9 Q9 -7 11 0 L7 -2 V2 L4 -2 3 2 1 -2 C-5 0 -2 11 14 9 V13 Z"
    c.fill(water, WHITE, BLACK)
    c.line("M-11 13 C-12 2 -8 -6 0 -6 M-7 13 Q-9 4 -5 -1 M-5 6 Q-3 11 3 12")
    c.line("M13 3 H13 M9 5 H9 M5 5 H5", WHITE)


def _torii(c: Canvas) -> None:
    c.fill(disc(0, 4, 3), PINK)
    c.line("M-4 11 H4 M-2 13 H2", PLUM)
    for _ in c.mirrored():
        c.fill("M0 -10 Q9 -10 14 -13 L12 -9 Q7 -8 0 -8 Z", WHITE)
        c.fill((rect(0, -4, 12, -3), rect(0, -8, 1, -4), "M6 -8 H8 L9 10 H7 Z"), WHITE)
        c.line("M6 12 H11 M7 14 H13", WHITE)


def _key(c: Canvas) -> None:
    c.fill((disc(-6, -6, 7.4), "M-3 -1 -1 -3 13 11 11 13 Z", "M-2 3 3 -2 4 -1 -1 4 Z"), WHITE)
    c.fill(("M5 7 1 11 2 12 6 8 Z", "M8 10 4 14 H6 L9 11 Z"), WHITE)
    c.fill(disc(-6, -6, 4), BLACK)
    c.line("M-8 -4 Q-14 2 -11 7 Q-9 10 -12 13", PINK, 2)


def _candle(c: Canvas) -> None:
    c.fill("M1 -14 C0 -10 5 -8 3 -4 Q0 -1 -3 -4 C-5 -8 -1 -11 1 -14", PINK)
    c.fill(arc(0, -5, 1, 2), WHITE)
    c.fill("M-4 -1 Q0 1 4 0 L5 5 4 6 V10 H-4 V4 L-5 3 Z", WHITE)
    c.line("M-2 2 V5 L-3 6 M2 3 V8")
    c.fill("M-10 11 H-6 V12 H6 V11 H10 L7 14 H-7 Z", WHITE)
    for _ in c.mirrored():
        c.line("M7 -7 H10 M6 -11 8 -13 M7 -3 9 -2", PLUM)


def _spiral(c: Canvas) -> None:
    c.fill(ribbon(spiral((0, 1), 1.5, 14.5, 2.6, 60), (1, 1.8, 2, 2, 2, 0)), WHITE)
    c.fill(disc(0, 1, 1.4), PINK)


def _hand(c: Canvas) -> None:
    c.fill("M-6 -2 H7 V5 L4 10 V14 H-3 V10 L-7 6 Z", WHITE)
    for path in ("M-5 -1 -7 -11", "M-1 -1 V-14", "M3 -1 4 -12", "M6 1 10 -7", "M-5 7 -12 1"):
        c.fill(limb(path, 2.4, 2, 1.6), WHITE)
    c.fill("M-4 4 Q0 -1 5 4 Q0 8 -4 4", BLACK)
    c.fill(rect(0, 3, 1, 5), PINK)


def _telephone(c: Canvas) -> None:
    for _ in c.mirrored():
        c.fill("M0 -9 Q12 -9 13 -4 V-2 H7 V-5 L0 -6 Z", WHITE)
        c.fill("M0 -2 H3 V-4 H4 V-1 Q9 3 11 10 V13 H0 Z", WHITE)
        c.line("M0 -12 V-14 M6 -11 7 -14 M11 -10 13 -12", PINK)
    c.fill(disc(0, 6, 5.4), BLACK)
    c.fill(disc(0, 6, 1.4), PINK)
    for _ in c.mirrored():
        c.line("M0 2 H0 M3 3 H3 M4 6 H4 M3 9 H3 M0 10 H0", WHITE)


def _drop(c: Canvas) -> None:
    drop = "M0 -14 C2 -7 8 -3 8 3 C8 12 -8 12 -8 3 C-8 -3 -2 -7 0 -14"
    c.fill(drop, PINK)
    c.model(drop, (-3, -2), 1, 1, PLUM)
    c.line("M-3 -2 Q-6 2 -4 5", WHITE, 2)
    c.line(arc(0, 11, 13, 3, -30, 210), WHITE)


def _icon(draw: Callable[[Canvas], None]) -> Canvas:
    c = Canvas(31, 31)
    with c.at(15, 15):
        draw(c)
    return c


PICTURES: dict[str, Callable[[], Canvas]] = {
    "eye": partial(_icon, _eye),
    "skull": partial(_icon, _skull),
    "mask": partial(_icon, _mask),
    "moon": partial(_icon, _moon),
    "wave": partial(_icon, _wave),
    "torii": partial(_icon, _torii),
    "key": partial(_icon, _key),
    "candle": partial(_icon, _candle),
    "spiral": partial(_icon, _spiral),
    "hand": partial(_icon, _hand),
    "telephone": partial(_icon, _telephone),
    "drop": partial(_icon, _drop),
}
