#!/usr/bin/env python3
"""Bake atlas.pbm, the glyphs of the preview, from free look-alikes of the game's font.

    apt install python3-pil xfonts-mplus pcf2bdf
    npm pack galmuri@2.40.3 && tar xzf galmuri-2.40.3.tgz
    python3 bake.py package/dist/Galmuri9.bdf

The atlas is 1-bit, white on black, with 128 cells of 16x16 in a row. Cell i holds the character of
data row i of advances.tsv. The pen starts 2 px into the cell, and capitals stand on its row 11.
"""

import argparse
import gzip
import subprocess
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
CELL = 16
COLUMNS = 128
PEN_X = 2
BASE_ROW = 11
CAP_HEIGHT = 9
JIS_ALPHABETS = (0x26, 0x27)  # Greek and Cyrillic: full-width there, so Galmuri's suit running text better


@dataclass(frozen=True)
class Glyph:
    ink: frozenset[tuple[int, int]]  # x from the pen; y downwards, 0 where capitals stand
    advance: int

    @property
    def left(self) -> int:
        return min((x for x, _ in self.ink), default=0)

    @property
    def width(self) -> int:
        return max((x for x, _ in self.ink), default=-1) - self.left + 1


Font = dict[str, Glyph]


def from_jis(code: int) -> str:
    """EUC-JP is JIS X 0208 with the top bit of both bytes set."""
    if code >> 8 in JIS_ALPHABETS:
        return ""
    return (code | 0x8080).to_bytes(2, "big").decode("euc_jp", errors="ignore")


def parse_bdf(text: str, decode: Callable[[int], str] = chr) -> Font:
    font: Font = {}
    for block in text.split("\nSTARTCHAR")[1:]:
        head, bitmap = block.split("ENDCHAR")[0].split("BITMAP")
        fields = {words[0]: words[1:] for words in map(str.split, head.splitlines()[1:]) if words}
        code = int(fields["ENCODING"][0])
        width, height, left, bottom = map(int, fields["BBX"])
        ink = frozenset(
            (left + x, y + 1 - height - bottom)
            for y, row in enumerate(bitmap.split())
            for x in range(width)
            if int(row, 16) >> (4 * len(row) - 1 - x) & 1
        )
        if code >= 0 and ink:
            font[decode(code)] = Glyph(ink, int(fields["DWIDTH"][0]))
    return font


def read_pcf(path: Path) -> str:
    pcf = gzip.decompress(path.read_bytes())
    return subprocess.run(["pcf2bdf"], input=pcf, capture_output=True, check=True).stdout.decode("latin-1")


def hollow_box(advance: int) -> Glyph:
    right, top = min(max(advance, 4), CELL - PEN_X) - 2, 1 - CAP_HEIGHT
    edge = ((x, y) for x in range(right + 1) for y in range(top, 1) if x in (0, right) or y in (top, 0))
    return Glyph(frozenset(edge), advance)


def choose(char: str, advance: int, fonts: list[Font]) -> Glyph:
    """Take the first font's glyph that leaves a gap before the next one, or else the narrowest."""
    if advance == 0 or unicodedata.category(char) in ("Zs", "Cf") or char == "\N{HANGUL FILLER}":
        return Glyph(frozenset(), advance)
    found = [font[char] for font in fonts if char in font]
    if not found:
        return hollow_box(advance)
    return min(found, key=lambda glyph: max(glyph.width, advance - 1))


def bearing(glyph: Glyph, advance: int) -> int:
    """Where the ink starts, once the difference between the two advances is shared by both sides."""
    if glyph.advance == advance:
        return glyph.left
    return max(0, min(glyph.left + (advance - glyph.advance) // 2, advance - 1 - glyph.width))


def bake(fonts: list[Font]) -> Image.Image:
    rows = [line.split() for line in (HERE / "advances.tsv").read_text().splitlines()[1:]]
    atlas = Image.new("1", (COLUMNS * CELL, -(-len(rows) // COLUMNS) * CELL))
    for index, (codepoint, advance) in enumerate(rows):
        glyph = choose(chr(int(codepoint.removeprefix("U+"), 16)), int(advance), fonts)
        shift = PEN_X + bearing(glyph, int(advance)) - glyph.left
        row, column = divmod(index, COLUMNS)
        for x, y in ((x + shift, y + BASE_ROW) for x, y in glyph.ink):
            if 0 <= x < CELL and 0 <= y < CELL:
                atlas.putpixel((column * CELL + x, row * CELL + y), 1)
    return atlas


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("galmuri", type=Path, help="Galmuri9.bdf")
    parser.add_argument("--mplus", type=Path, default="/usr/share/fonts/X11/misc", help="the folder of M+ Bitmap")
    args = parser.parse_args()
    fonts = [
        parse_bdf(read_pcf(args.mplus / "mplus_f12r.pcf.gz")),
        parse_bdf(read_pcf(args.mplus / "mplus_j12r.pcf.gz"), from_jis),
        parse_bdf(args.galmuri.read_text(encoding="utf-8")),
    ]
    bake(fonts).save(HERE / "atlas.pbm")


if __name__ == "__main__":
    main()
