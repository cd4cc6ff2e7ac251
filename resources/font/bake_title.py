#!/usr/bin/env python3
"""Bake title.pbm and title.tsv, the glyphs and widths of an event's title, from Bitstream Charter.

    apt install python3-pil xfonts-100dpi pcf2bdf
    python3 bake_title.py

The files are laid out as atlas.pbm and advances.tsv are, with cells of 20x20. The pen starts 2 px into a cell, and
capitals stand on its row 15.
"""

from pathlib import Path

from bake import COLUMNS, HERE, PEN_X, Glyph, parse_bdf, read_pcf
from PIL import Image

CHARTER = Path("/usr/share/fonts/X11/100dpi/charR12.pcf.gz")
CELL = 20
BASE_ROW = 15
# From the one title that a screenshot of the game shows. Its capitals are about a pixel wider than Charter's.
MEASURED = dict(zip("ACDFGILMNORST ", (12, 11, 12, 10, 12, 5, 11, 15, 13, 12, 11, 10, 11, 6)))


def taller(glyph: Glyph) -> Glyph:
    """The game's capitals have twelve rows to Charter's eleven, so one that seldom holds a bar is doubled."""
    doubled = -2
    below = {(x, y) for x, y in glyph.ink if y >= doubled}
    return Glyph(frozenset(below | {(x, y - 1) for x, y in glyph.ink if y <= doubled}), glyph.advance)


def main() -> None:
    font = parse_bdf(read_pcf(CHARTER)) | {" ": Glyph(frozenset(), 0)}
    atlas = Image.new("1", (COLUMNS * CELL, -(-len(font) // COLUMNS) * CELL))
    table = ["codepoint\tadvance"]
    for index, char in enumerate(sorted(font)):
        glyph = taller(font[char])
        table.append(f"U+{ord(char):04X}\t{MEASURED.get(char, glyph.advance + char.isupper())}")
        row, column = divmod(index, COLUMNS)
        shift = PEN_X - (glyph.left if char.isupper() else 0)
        for x, y in ((x + shift, y + BASE_ROW) for x, y in glyph.ink):
            if 0 <= x < CELL and 0 <= y < CELL:
                atlas.putpixel((column * CELL + x, row * CELL + y), 1)
    atlas.save(HERE / "title.pbm")
    (HERE / "title.tsv").write_text("\n".join(table) + "\n")


if __name__ == "__main__":
    main()
