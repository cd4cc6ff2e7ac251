"""How long the window keeps the author waiting: the sweep, growth, idling and quitting."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from measuring import FRAME_MS, Cost, Row, ratio_rows
from mods import CHAINED, CROWDED, DENSE, EXAMPLE, MEDIA, MISTAKES, PACK, Bench, Mod

LONGEST_MS = 100
LARGE = (CHAINED[3000], DENSE[300], PACK, MISTAKES[400], MEDIA, CROWDED)


@dataclass
class Step:
    step: str
    round: int
    gap: float
    time: float = 0
    mib: float = 0
    progress: bool = False
    stop: float = 0
    at: str = ""


def take_steps(bench: Bench, mod: Mod, pattern: str, rounds: int = 1) -> list[Step]:
    """Those of the last round, in a home of their own, with a copy of the mod and a made-up game."""
    pictures = MEDIA if mod == MEDIA else EXAMPLE
    files = sorted(bench.folder(pictures).rglob("*.*"), key=lambda file: -file.stat().st_size)
    with tempfile.TemporaryDirectory(dir=bench.work) as scratch:
        home = Path(scratch)
        shutil.copytree(bench.folder(mod), home / "mod")
        for folder in ("game/mystery", "wohgame", "Itomaki"):
            (home / folder).mkdir(parents=True)
        (home / "Itomaki/Itomaki.ini").write_text(f"[game]\nfolder={home}/game\ndata={home}/wohgame\n")
        environment = os.environ | {name: scratch for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "TMPDIR")}
        environment["DISPLAY"] += ".1"
        environment["QT_LOGGING_RULES"] = "default.warning=false"
        command = [bench.programs / "bench/bench_sweep", home / "mod" / mod.top, mod.event, rounds, pattern, *files]
        lines = subprocess.check_output([str(part) for part in command], text=True, env=environment).splitlines()
    steps = [Step(**json.loads(line)) for line in lines]
    return [step for step in steps if step.round == rounds - 1]


def worst_of(steps: list[Step], figure: str) -> dict[str, float]:
    worst: dict[str, float] = {}
    for step in steps:
        worst[step.step] = max(worst.get(step.step, 0), getattr(step, figure))
    return worst


def sweep_rows(bench: Bench, mod: Mod, limit: float, rounds: int) -> Iterator[Row]:
    steps = take_steps(bench, mod, "", rounds)
    for figure, title, most in (("gap", "Longest gap", limit), ("stop", "Longest wait after Cancel", LONGEST_MS)):
        worst = worst_of(steps, figure)
        # A wait of the program's own comes again in a new process, and one of the machine's does not.
        if late := {name.removesuffix(", undone") for name, ms in worst.items() if ms > most}:
            # A control is looked for only in a page that matches too.
            late |= {name.split(" #")[0] for name in late}
            again = take_steps(bench, mod, f"^({'|'.join(map(re.escape, late))})$", rounds)
            worst |= {name: min(ms, worst.get(name, ms)) for name, ms in worst_of(again, figure).items()}
        missed = [f"{name} ({ms:.0f})" for name, ms in worst.items() if ms > most]
        if missed:
            print(f"{title} past {most:.0f} ms:", "; ".join(missed), file=sys.stderr)
        if max(worst.values()) > 0:
            basis = f"{len(worst) - len(missed)} of {len(worst)} steps within it" if figure == "gap" else ""
            yield Row(f"{title}, {mod.title}", max(worst.values()), most, "ms", basis)
    yield Row(f"Memory of the sweep, {mod.title}", max(step.mib for step in steps), 1024, "MiB")


def sweep(bench: Bench) -> Iterator[Row]:
    # The second round, since the first opens each page and dialog for the first time.
    yield from sweep_rows(bench, EXAMPLE, FRAME_MS, rounds=2)
    for mod in LARGE:
        yield from sweep_rows(bench, mod, LONGEST_MS, rounds=1)


def growth(bench: Bench) -> Iterator[Row]:
    pairs = ((CHAINED[3000], CHAINED[300]), (DENSE[300], DENSE[30]), (MISTAKES[4000], MISTAKES[400]))
    for large, small in pairs:
        costs = []
        for mod in (large, small):
            steps = take_steps(bench, mod, "^(opening|page |typing|in map|command fixAll)")
            # A step that is cancelled has been taken in full just before.
            costs.append(Cost(sum(step.time for step in steps if not step.stop), max(step.mib for step in steps)))
        yield from ratio_rows(f"Every page and the map's picture, {large.title}", costs[0], costs[1], 10, "a tenth")


def start_editor(bench: Bench, mod: Mod, commands: str) -> subprocess.Popen[str]:
    probe = {"LD_PRELOAD": str(bench.programs / "bench/libbench_probe.so"), "PROBE_COMMANDS": commands}
    command = [bench.programs / "itomaki", bench.path(mod)]
    return subprocess.Popen(command, env=os.environ | probe, stdout=subprocess.PIPE, text=True)


def busy_seconds(process: subprocess.Popen[str]) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def idling(bench: Bench) -> Iterator[Row]:
    settle, watch = 6, 60
    editors = {}
    # The example comes last, and so has the keyboard.
    for mod in (*LARGE, EXAMPLE):
        editors[mod] = start_editor(bench, mod, "view/screen")
        time.sleep(settle)
    before = {mod: busy_seconds(editor) for mod, editor in editors.items()}
    time.sleep(watch)
    shares = {mod: 100 * (busy_seconds(editor) - before[mod]) / watch for mod, editor in editors.items()}
    for editor in editors.values():
        editor.kill()
        editor.wait()
    busiest = max(shares, key=lambda mod: shares[mod])
    yield Row(f"Idle, at its highest: {busiest.title}", shares[busiest], 0.5, "% of a core")


def quitting(bench: Bench) -> Iterator[Row]:
    for mod, page in ((CHAINED[3000], "map"), (DENSE[300], "routes"), (MEDIA, "screen")):
        waits = []
        for _ in range(5):
            asked = float(start_editor(bench, mod, f"view/{page},quit").communicate()[0].split()[-1])
            waits.append(time.time() * 1000 - asked)
        yield Row(f"Quit during work, {mod.title}", sorted(waits)[2], LONGEST_MS, "ms")
