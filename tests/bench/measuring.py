"""What all parts of the benchmark share: the mods, running programs, and rows of the table."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

TEMPLATES = Path(__file__).resolve().parents[2] / "resources/templates"


@dataclass(frozen=True)
class Mod:
    """jobs.h describes the shapes."""

    title: str
    shape: str
    size: int = 0
    top: str = "short.ito"
    event: str = "short/event_0.ito"


EXAMPLE = Mod("the example", "example", 0, "silk.ito", "silk/classroom.ito")


@dataclass
class Row:
    what: str
    measured: float
    target: float
    unit: str
    remark: str = ""

    def holds(self) -> bool:
        return self.measured <= self.target

    def __str__(self) -> str:
        verdict = "" if self.holds() else ", missed"
        remark = f" ({self.remark})" if self.remark else ""
        return f"| {self.what} | {self.measured:.1f} {self.unit}{remark}{verdict} | {self.target:g} |"


@dataclass
class Step:
    step: str
    gap: float
    time: float
    mib: float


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
            self.job("write", mod.shape, folder, str(mod.size))
        return folder

    def path(self, mod: Mod) -> Path:
        return self.folder(mod) / mod.top

    def environment(self, screen: int) -> dict[str, str]:
        """A new home with a made-up game, so that nothing unsaved is offered for recovery and nothing is installed."""
        home = Path(tempfile.mkdtemp(dir=self.work))
        for folder in ("game/mystery", "wohgame", "Itomaki"):
            (home / folder).mkdir(parents=True)
        (home / "Itomaki/Itomaki.ini").write_text(f"[game]\nfolder={home}/game\ndata={home}/wohgame\n")
        homes = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "TMPDIR")
        return os.environ | dict.fromkeys(homes, str(home)) | {
            "DISPLAY": f"{os.environ['DISPLAY']}.{screen}",
            "LC_ALL": "C.UTF-8",
            "QT_LOGGING_RULES": "default.warning=false",
        }

    def job(self, *arguments: str | Path) -> str:
        command = [self.programs / "bench/bench_editor", *arguments]
        return subprocess.check_output(command, text=True, env=self.environment(1))

    def sweep(self, mod: Mod, pattern: str, files_from: Mod = EXAMPLE) -> list[Step]:
        """On a copy of the mod. File dialogs get the largest file of `files_from` that they allow."""
        files = sorted(self.folder(files_from).rglob("*.*"), key=lambda file: -file.stat().st_size)
        copy = shutil.copytree(self.folder(mod), Path(tempfile.mkdtemp(dir=self.work)) / "mod")
        lines = self.job("sweep", copy / mod.top, mod.event, pattern, *files).splitlines()
        return [Step(**json.loads(line)) for line in lines]


def gap_row(what: str, steps: list[Step], target: float) -> Row:
    """The longest time for which the window could not paint."""
    late = [f"{step.step} ({step.gap:.0f})" for step in steps if step.gap > target]
    if late:
        print(f"Past {target:g} ms:", "; ".join(late), file=sys.stderr)
    return Row(what, max(step.gap for step in steps), target, "ms", f"{len(steps) - len(late)} of {len(steps)} within")
