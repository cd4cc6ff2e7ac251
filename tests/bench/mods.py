"""The mods that are measured. mods.h describes their shapes."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from measuring import output

TEMPLATES = Path(__file__).resolve().parents[2] / "resources/templates"


@dataclass(frozen=True)
class Mod:
    title: str
    shape: str
    size: int = 0
    top: str = "short.ito"
    event: str = "short/event_0.ito"


EXAMPLE = Mod("the example", "example", 0, "silk.ito", "silk/classroom.ito")
CHAINED = {events: Mod(f"{events:,} chained events", "chained", events) for events in (30, 300, 3000)}
DENSE = {events: Mod(f"{events} densely linked events", "dense", events) for events in (30, 300)}
PACK = Mod("a pack of 500 events", "pack", 500, "", "custom/event_0.ito")
MISTAKES = {size: Mod(f"{size:,} KB of mistakes", "mistakes", size) for size in (400, 4000)}
MEDIA = Mod("60 megapixels and a 24 MB sound", "media", 60)
CROWDED = Mod("beside 20,000 files", "crowded", 20_000)


@dataclass
class Bench:
    programs: Path
    work: Path

    def folder(self, mod: Mod) -> Path:
        """Writes the mod when it is first asked for."""
        folder = self.work / f"{mod.shape}-{mod.size}"
        if not folder.exists() and mod == EXAMPLE:
            shutil.copytree(TEMPLATES / "example", folder)
        elif not folder.exists():
            output([self.programs / "bench/bench_core", "write", mod.shape, folder, str(mod.size)])
        return folder

    def path(self, mod: Mod) -> Path:
        return self.folder(mod) / mod.top
