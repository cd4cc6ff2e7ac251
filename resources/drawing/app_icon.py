"""The application's icon: a spool whose thread has parted over an eye."""

from pathlib import Path

from PIL import Image, ImageColor

COLOURS = {".": "#00000000", "#": "#000000", "o": "#FFFFFF", "+": "#E08A2E", "x": "#A34A16"}

# The black outline and the white wood keep the shape on light and dark desktops alike.
SMALL = """
.##############.
#oooooooooooooo#
#oooooooooooooo#
.##############.
..#+++++++++x#..
..#xxx####xxx#..
..#+##o##o##x#..
..##oo####oo##..
..##oo####oo##..
..#+##o##o##x#..
..#xxx####xxx#..
..#+++++++++x#..
.##############.
#oooooooooooooo#
#oooooooooooooo#
.##############.
"""

LARGE = """
.......############.............
...####oooooooooooo####.........
.##oooooooo####oooooooo##.......
#ooooooooo######ooooooooo#......
#oooooooooo####oooooooooo#......
#o###oooooooooooooooo###o#......
.#ooo################ooo#.......
..###oooooooooooooooo###........
...#x################x#....###..
...#++xxxxxxxxxxxxxxxx#...#+++#.
...#x++++++++++++++x+x#..#+###+#
...#+xxxxx######xxxxxx#..#+#+#+#
...#+++###o####o###+xx#..#+#++#.
...#x##ooo######ooo##x#..#+###..
...##oooo##o#####oooo##...#+#...
...#ooooo##o#xx##ooooo#....#+#..
...##oooo####xx##oooo##.....#+#.
...#+##ooo######ooo##x##....#+#.
...#x++###o####o###+xx++#...#+#.
...#+xx+++######+++x+x##+###+#..
...#+++xxx++++++xxxxxx#.#+++#...
...#x+++++xxxxxx+++x+x#..###....
...#+xx++++++++++++xxx#.........
..##+++xxxxxxxxxxxxx+x##........
.#o#x++++++++++++++xxx#o#.......
#oo##xx++++++++++xxxx##oo#......
#oooo###xxxxxxxxxx###oooo#......
#ooooooo##########ooooooo#......
#o###oooooooooooooooo###o#......
.#ooo################ooo#.......
..###oooooooooooooooo###........
.....################...........
"""


def sprite(rows: str) -> Image.Image:
    grid = rows.split()
    image = Image.new("RGBA", (len(grid[0]), len(grid)))
    image.putdata([ImageColor.getcolor(COLOURS[cell], "RGBA") for row in grid for cell in row])
    return image


def draw_all(folder: Path) -> None:
    images = []
    for size in (16, 32, 48, 64, 128, 256):
        grid = sprite(SMALL if size < 32 else LARGE)
        images.append(grid.resize((size, size), Image.Resampling.NEAREST))
        images[-1].save(folder / f"app-{size}.png", optimize=True)
    images[-1].save(folder / "itomaki.ico", sizes=[image.size for image in images], append_images=images[:-1])
