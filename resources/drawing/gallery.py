"""The gallery's art. core/images/gallery.cpp lists it, with the titles."""

from importlib import import_module
from pathlib import Path

MODULES = {
    "scenes": ["downtown", "apartment", "school", "hospital", "seaside", "forest", "mansion", "village"],
    "figures": ["people", "monsters", "things"],
    "icons": ["icons"],
}


def draw_all(folder: Path) -> None:
    for kind, modules in MODULES.items():
        for module in modules:
            for name, draw in import_module(f"gallery_{module}").PICTURES.items():
                draw().save(folder / kind / f"{name}.png")
