"""The interface icons: strokes 2 units wide on a grid of 24, black so that the program can tint them."""

import math
from pathlib import Path

from PIL import Image, ImageDraw

from geometry import arc, trace

SIZE = 48  # Enough for 24 px at 200%; larger ones show in the start-up time.
GRID = 24
UNIT = 16  # pixels per unit before the picture is reduced, which is what smooths it


def ring(x: float, y: float, r: float) -> str:
    return curve(x, y, r, 0, 360)


def curve(x: float, y: float, r: float, start: float, end: float) -> str:
    return "M" + " ".join(f"{px:.3f} {py:.3f}" for px, py in arc(x, y, r, r, start, end, steps=48))


def box(x0: float, y0: float, x1: float, y1: float, r: float = 2) -> str:
    return (
        f"M{x0 + r} {y0} H{x1 - r} Q{x1} {y0} {x1} {y0 + r} V{y1 - r} Q{x1} {y1} {x1 - r} {y1} "
        f"H{x0 + r} Q{x0} {y1} {x0} {y1 - r} V{y0 + r} Q{x0} {y0} {x0 + r} {y0}"
    )


def dot(x: float, y: float, r: float = 1.4) -> str:
    """A ring no wider than the stroke has no hole."""
    return ring(x, y, r - 1)


SHEET = "M14 2 H7 Q5 2 5 4 V20 Q5 22 7 22 H17 Q19 22 19 20 V7 Z"
TRAY = "M4 15 V19 Q4 21 6 21 H18 Q20 21 20 19 V15"
LENS = ring(10.5, 10.5, 7.5) + "M16 16 21 21"
BUBBLE = "M5 3 H19 Q21 3 21 5 V16 Q21 18 19 18 H9 L3 22 V5 Q3 3 5 3"

LINE_ICONS: dict[str, str] = {
    "character": ring(12, 7.5, 4.5) + "M4 21 Q4 15 12 15 Q20 15 20 21",
    "layers": "M12 3 21 8 12 13 3 8 Z M3 12.5 12 17.5 21 12.5 M3 17 12 22 21 17",
    "pack": "M12 2 21 7 V17 L12 22 3 17 V7 Z M3 7 12 12 21 7 M12 12 V22",
    "new": SHEET + "M12 10 V16 M9 13 H15",
    "open": "M3 20 V6 Q3 4 5 4 H9 L11 7 H17 Q19 7 19 9 V11 M3 20 7 11 H22 L18.5 20 Z",
    "save": "M5 3 H16 L21 8 V19 Q21 21 19 21 H5 Q3 21 3 19 V5 Q3 3 5 3 M8 3 V8 H14 M7 21 V13 H17 V21",
    "undo": "M9 4 4 9 9 14 M4 9 H14 C22 9 22 20 14 20 H10",
    "redo": "M15 4 20 9 15 14 M20 9 H10 C2 9 2 20 10 20 H14",
    "play": "M7 4 20 12 7 20 Z",
    "export": TRAY + "M12 15 V3 M7 8 12 3 17 8",
    "install": TRAY + "M12 3 V15 M7 10 12 15 17 10",
    "library": "M3 4 H8 V20 H3 Z M8 7 H13 V20 H8 M14 7 17.5 6 22 19 18.5 20 Z",
    "find": LENS,
    "add": "M12 5 V19 M5 12 H19",
    "remove": "M4 6 H20 M9 6 V3 H15 V6 M6 6 V19 Q6 21 8 21 H16 Q18 21 18 19 V6 M10 11 V16 M14 11 V16",
    "up": "M12 20 V4 M6 10 12 4 18 10",
    "down": "M12 4 V20 M6 14 12 20 18 14",
    "previous": "M15 5 8 12 15 19",
    "next": "M9 5 16 12 9 19",
    "restart": curve(12, 12, 8.5, 10, 320) + "M18.5 6.5 20.5 9 M21 3 V9 H15",
    "back": "M20 12 H4 M10 6 4 12 10 18",
    "unfolded": "M5 9 12 16 19 9",
    "forward": "M4 12 H20 M14 6 20 12 14 18",
    "stop": box(5, 5, 19, 19),
    "close": "M6 6 18 18 M18 6 6 18",
    "screen": box(2, 4, 22, 17) + "M8 21 H16",
    "to-do": "M3 7 V3 H7 M11 3 H13 M3 11 V13 M3 17 V21 H7 M11 21 H13 M17 21 H21 V17 M21 13 V11 M9 15 10 11.5 18.5 3 21 5.5"
    " 12.5 14 Z",
    "script": "M4 5 H14 M4 10 H20 M8 15 H20 M8 20 H16",
    "spelling": "M3 14 7.5 3 12 14 M4.8 10.5 H10.2 M10 18 14 21.5 22 11",
    "sticky": "M14 21 H5 Q3 21 3 19 V5 Q3 3 5 3 H19 Q21 3 21 5 V14 L14 21 V14 H21 M7 8 H17 M7 12 H10",
    "translate": "M2 5 H14 M8 2 V5 M11.5 5 C10.5 10 7 13 3 15 M5 8.5 C6 11 8 13 10.5 14 M12 22 17 11 22 22 M14 18.5 H20",
    "zoom-in": LENS + "M7.5 10.5 H13.5 M10.5 7.5 V13.5",
    "zoom-out": LENS + "M7.5 10.5 H13.5",
    "fit": "M3 8 V3 H8 M16 3 H21 V8 M21 16 V21 H16 M8 21 H3 V16" + box(8, 9, 16, 15, 1),
    "picture": box(3, 4, 21, 20) + dot(8.5, 9.5, 1.8) + "M6 20 15 11 21 17",
    "camera": "M4 7 H7 L9 4 H15 L17 7 H20 Q22 7 22 9 V18 Q22 20 20 20 H4 Q2 20 2 18 V9 Q2 7 4 7" + ring(12, 13, 3.5),
    "sound": "M3 9 H6 L11 5 V19 L6 15 H3 Z" + curve(11, 12, 5.5, -35, 35) + curve(11, 12, 10, -42, 42),
    "link": "M11 6.5 13 4.5 C17.5 0.5 23.5 6.5 19.5 11 L17.5 13 M13 17.5 11 19.5 C6.5 23.5 0.5 17.5 4.5 13 L6.5 11"
    "M9 15 15 9",
    "edit": "M3 21 4 16 17 3 21 7 8 20 Z M14 6 18 10",
    "fix": "M17 3.3 C12 1.5 8 6.5 10 10.5 L3.6 17 C1.5 19.5 4.5 22.5 7 20.4 L13.5 14 C17.5 16 22.5 12 20.7 7"
    "L17.5 10 14.5 9.5 14 6.5 Z",
    "help": ring(12, 12, 10) + "M9 9.3 C9.3 5.7 15 6 15 9.5 C15 11.7 12 11.5 12 13.5" + dot(12, 17.3, 1.25),
    "mystery": "M2 12 C7 2.7 17 2.7 22 12 C17 21.3 7 21.3 2 12" + ring(12, 12, 3),
    "places": "M12 22 C8 18 4.5 14 4.5 10 C4.5 0 19.5 0 19.5 10 C19.5 14 16 18 12 22" + ring(12, 10, 2.6),
    "card": box(5, 2, 19, 22) + "M12 8 15 12 12 16 9 12 Z",
    "lock": box(4, 10, 20, 22) + "M7.5 10 V7 C7.5 1 16.5 1 16.5 7 V10 M12 15 V17.5",
    "intro": "M12 7 Q9 3.5 2 4 V18 Q9 17.5 12 21 Q15 17.5 22 18 V4 Q15 3.5 12 7 V21",
    "step": "M3 20 H8 V15 H13 V10 H18 V5 H22",
    "ending": "M5 22 V3 M5 4 C10 1 14 7 20 4 V14 C14 17 10 11 5 14",
    "summary": box(4, 3, 20, 21) + "M8 8 H16 M8 12 H16 M8 16 H12",
    "event": BUBBLE + "M12 7 V10.5" + dot(12, 14.2, 1.25),
    "enemy": "M8 21 V18 C0.5 14 2 3 12 3 C22 3 23.5 14 16 18 V21 Z M12 18 V21" + dot(8.6, 11.5, 2) + dot(15.4, 11.5, 2),
    "file": SHEET + "M13 2 V8 H19",
    "folder": "M4 4 H9 L11 7 H20 Q22 7 22 9 V18 Q22 20 20 20 H4 Q2 20 2 18 V6 Q2 4 4 4",
    "map": "M3 6 9 3 15 6 21 3 V18 L15 21 9 18 3 21 Z M9 3 V18 M15 6 V21",
    "routes": ring(5, 19, 2.5) + ring(19, 5, 2.5) + "M8 19 H16 C21 19 21 12 16 12 H8 C3 12 3 5 8 5 H16",
    "dice": box(3, 3, 21, 21, 3) + dot(8, 8) + dot(16, 8) + dot(12, 12) + dot(8, 16) + dot(16, 16),
    "history": curve(12, 12, 9, -142, 170) + "M4.9 6.5 3 9 M3 3.5 V9 H8 M12.5 7.5 V12.5 L16 14.5",
    "flow": box(9, 2, 15, 8, 1) + box(2, 16, 8, 22, 1) + box(16, 16, 22, 22, 1) + "M12 8 V12 M5 16 V12 H19 V16",
    "brush": "M21 3 C17 5 12 10 10 13 L12 15 C15 12 19 7 21 3 M9 15 C4 14 6 19 2.5 20.5 C8 22.5 12 20 9 15",
    "eraser": "M8 20 3 15 14 4 21 11 12 20 Z M8 10 15 17 M12 20 H21",
    "bucket": "M8 2 18 12 10.5 19.5 3 12 10.5 4.5 M3 12 H18 M20.5 16 C17 21 24 21 20.5 16",
    "line": "M4 20 20 4",
    "rectangle": "M3 5 H21 V19 H3 Z",
    "ellipse": ring(12, 12, 9),
    "picker": "M3 21 4 17 13 8 16 11 7 20 Z M11 6 18 13 M13.5 7.5 17 4 C19.5 1.5 22.5 4.5 20 7 L16.5 10.5",
    "select": "M3 6 V3 H6 M10.5 3 H13.5 M18 3 H21 V6 M21 10.5 V13.5 M21 18 V21 H18 M13.5 21 H10.5 M6 21 H3 V18"
    " M3 13.5 V10.5",
    "replace": "M3 3 H10 V10 H3 Z M14 14 H21 V21 H14 Z M15 16 H20 M15 17.5 H20 M15 19 H20 M14 5 H16 Q18 5 18 7 V10"
    " M15.5 8 18 10.5 20.5 8",
    "filled": "M3 5 H21 V19 H3 Z M3 11 9 5 M3 17 15 5 M7 19 21 5 M13 19 21 11",
    "flip-across": "M12 3 V21 M8 7 V17 H2 Z M16 7 V17 H22 Z",
    "flip-down": "M3 12 H21 M7 8 H17 V2 Z M7 16 H17 V22 Z",
    "grid": "M3 3 H21 V21 H3 Z M9 3 V21 M15 3 V21 M3 9 H21 M3 15 H21",
    "lasso": "M6 14 Q2 12 3 8.5 Q5 3.5 13 3.5 Q21 4 21 9 Q20 14.5 11 15 Q6 15 6 14 Q4 17 8 18 Q9 20 6 21.5",
    "wand": "M3 21 14 10 M17 3 V5.5 M21 7 H18.5 M11 4 12.5 5.5 M20 13 18.5 11.5",
    "turn": "M3 11 H13 V21 H3 Z M9 5 H15 Q19 5 19 9 V13 M16 10.5 19 13.5 22 10.5",
    "mirror-across": "M12 2 V6 M12 10 V14 M12 18 V22 M8 6 Q1 12 8 18 M16 6 Q23 12 16 18",
    "mirror-down": "M2 12 H6 M10 12 H14 M18 12 H22 M6 8 Q12 1 18 8 M6 16 Q12 23 18 16",
    "pixel-perfect": "M3 16 H8 V21 H3 Z M9.5 9.5 H14.5 V14.5 H9.5 Z M16 3 H21 V8 H16 Z",
    "motion": "M2 8 Q7 3 12 8 Q17 13 22 8 M2 16 Q7 11 12 16 Q17 21 22 16",
    "onion": ring(9, 12, 6.5) + curve(15, 12, 6.5, -95, 95),
}

# Colour and shape of the badge, then colour and shape of the mark on it.
BADGES: dict[str, tuple[str, str, str, str]] = {
    "error": ("#DC3A3A", ring(12, 12, 9.5), "white", "M8.3 8.3 15.7 15.7 M15.7 8.3 8.3 15.7"),
    "warning": ("#EDA412", "M12 2.5 22.3 20.5 H1.7 Z", "#241800", "M12 9 V13.5" + dot(12, 17.6, 1.2)),
    "note": ("#2F7FE0", ring(12, 12, 9.5), "white", "M12 11.5 V17" + dot(12, 7.2, 1.25)),
}


def coverage(path: str, width: float = 2, filled: bool = False) -> Image.Image:
    """How much of each pixel the path covers, with round caps and joins."""
    mask = Image.new("L", (GRID * UNIT, GRID * UNIT))
    draw = ImageDraw.Draw(mask)
    r = width * UNIT / 2
    for part in trace(path, steps=24):
        points = [(x * UNIT - 0.5, y * UNIT - 0.5) for x, y in part]
        if filled:
            draw.polygon(points, fill=255)
        # Stamping discs is exact at every angle, which Pillow's wide lines are not.
        for a, b in zip(points, points[1:]):
            count = math.ceil(math.dist(a, b) / 2) + 1
            for i in range(count + 1):
                x, y = (p + (q - p) * i / count for p, q in zip(a, b))
                draw.ellipse((round(x - r + 0.5), round(y - r + 0.5), round(x + r - 0.5), round(y + r - 0.5)), fill=255)
    return mask.reduce(GRID * UNIT // SIZE)


def layer(colour: str, alpha: Image.Image) -> Image.Image:
    image = Image.new("RGBA", alpha.size, colour)
    image.putalpha(alpha)
    return image


def draw_all(folder: Path) -> None:
    images = {name: layer("black", coverage(path)) for name, path in LINE_ICONS.items()}
    images["ok"] = layer("#2DA44E", coverage("M4 13 9.5 18.5 20 6", width=3.2))
    images["failed"] = layer("#DC3A3A", coverage("M6 6 18 18 M18 6 6 18", width=3.2))
    for name, (colour, shape, ink, mark) in BADGES.items():
        images[name] = layer(colour, coverage(shape, filled=True))
        images[name].alpha_composite(layer(ink, coverage(mark, width=2.5)))
    for name, image in images.items():
        image.save(folder / f"{name}.png", optimize=True)
