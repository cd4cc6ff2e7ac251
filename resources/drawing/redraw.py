#!/usr/bin/env python3
"""Redraw the icons, emblems, gallery and templates' pictures in place. Needs Pillow; a second run changes nothing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import app_icon
import emblems
import gallery
import icons
import newcomer
import silk_endings
import silk_mill
import silk_people
import silk_tokens
import silk_town
import starters
from canvas import Canvas

RESOURCES = Path(__file__).resolve().parent.parent

Pictures = dict[str, Callable[[], Canvas]]

EXAMPLE: Pictures = {
    "icon": silk_tokens.icon,
    "card_thread": silk_tokens.thread_card,
    "card_tally": silk_tokens.tally_card,
    "intro": silk_town.intro,
    "street": silk_town.street,
    "classroom": silk_people.classroom,
    "xray": silk_people.xray,
    "keeper": silk_people.keeper,
    "causeway": silk_town.causeway,
    "mill": silk_mill.hall,
    "spinner": silk_mill.spinner,
    "moth1": partial(silk_mill.moth, lunging=False),
    "moth2": partial(silk_mill.moth, lunging=True),
    "ending_stitches": silk_endings.stitches,
    "ending_moth": silk_endings.flight,
    "ending_kimono": silk_endings.kimono,
}
SHORT: Pictures = {"icon": starters.icon, "intro": starters.house, "town": starters.town, "ending": starters.gate}
BOSS: Pictures = SHORT | {
    "encounter": starters.door,
    "enemy1": partial(starters.wraith, lunging=False),
    "enemy2": partial(starters.wraith, lunging=True),
}
EVENT: Pictures = {"scene": newcomer.telephone}
ENEMY: Pictures = {"frame1": partial(starters.wraith, lunging=False), "frame2": partial(starters.wraith, lunging=True)}
CHARACTER: Pictures = {
    "icon": newcomer.icon,
    "portrait_a": partial(newcomer.portrait, coat=False),
    "portrait_b": partial(newcomer.portrait, coat=True),
    "back": newcomer.from_behind,
    "house": newcomer.from_the_front,
    "chibi": newcomer.chibi,
}
TEMPLATES = {
    "example/silk": EXAMPLE,
    "short/short": SHORT,
    "boss/boss": BOSS,
    "event/event": EVENT,
    "enemy/enemy": ENEMY,
    "character/figure": CHARACTER,
}


def main() -> None:
    icons.draw_all(RESOURCES / "icons")
    app_icon.draw_all(RESOURCES / "icons")
    emblems.draw_all(RESOURCES / "emblems")
    gallery.draw_all(RESOURCES / "gallery")
    for folder, pictures in TEMPLATES.items():
        for name, draw in pictures.items():
            draw().save(RESOURCES / "templates" / folder / "art" / f"{name}.png")


if __name__ == "__main__":
    main()
