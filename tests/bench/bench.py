"""Measures what docs/speed.md lists, and prints it as a table.
Needs an X display that stays up, with two screens: of 1366x768 and of 1920x1080.

Usage: bench.py BIN [PART...], where BIN holds the programs, and a part is one of the functions in PARTS
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from measuring import EXAMPLE, Bench, Mod, Row, gap_row

FRAME_MS = 16.7
COMMAND_MS = 100
# Any longer, and the window looks frozen.
PAINTING_MS = 250

PACK = Mod("a pack of 500 events", "pack", 500, "", "custom/event_0.ito")
MEDIA = Mod("a 60-megapixel picture and a 24 MB sound", "media", 60)
DENSE = Mod("300 densely linked events", "dense", 300)


def typing(bench: Bench) -> Iterator[Row]:
    for editor in ("screen", "script", "translation"):
        cost = float(bench.job("typing", bench.path(PACK), PACK.event, editor))
        yield Row(f"A keystroke in the {editor}, {PACK.title}", cost, FRAME_MS, "ms")


def painting(bench: Bench) -> Iterator[Row]:
    for what, cost in zip(("press or move", "release"), bench.job("painting", bench.path(PACK)).split()):
        yield Row(f"A stroke's {what}, {PACK.title}", float(cost), FRAME_MS, "ms")


def commands(bench: Bench) -> Iterator[Row]:
    for mod in (EXAMPLE, PACK):
        steps = bench.sweep(mod, "^(opening|page |command |translated)")
        yield gap_row(f"The longest pause in any command, {mod.title}", steps, COMMAND_MS)


def media(bench: Bench) -> Iterator[Row]:
    steps = bench.sweep(MEDIA, "^(opening|page |in form( .*/choose)?$|command (kit|exportZip))", MEDIA)
    yield gap_row(f"The longest pause, {MEDIA.title}", steps, PAINTING_MS)
    yield gap_row(f"The longest pause, the map of {DENSE.title}", bench.sweep(DENSE, "^(page|in) map"), PAINTING_MS)


def growth(bench: Bench) -> Iterator[Row]:
    small, large = (bench.sweep(Mod("", "chained", events), "^(opening|page |typing)") for events in (300, 3000))
    times = [sum(step.time for step in steps) for steps in (small, large)]
    yield Row("3,000 events against 300: time", times[1] / times[0], 10, "times", f"{times[1] / 1000:.1f} s")
    yield Row("3,000 events against 300: memory", large[-1].mib / small[-1].mib, 10, "times")
    yield Row("3,000 events: memory", large[-1].mib, 1024, "MiB")


def starting(bench: Bench) -> Iterator[Row]:
    environment = bench.environment(0) | {"LD_PRELOAD": str(bench.programs / "bench/libbench_probe.so")}

    def milliseconds(*command: Path) -> float:
        start = time.perf_counter()
        subprocess.run(command, env=environment, check=True)
        return (time.perf_counter() - start) * 1000

    # They take turns, so that a busy moment hits both alike.
    example = bench.path(EXAMPLE)
    runs = [
        (milliseconds(bench.programs / "itomaki", example), milliseconds(bench.programs / "bench/bench_empty"))
        for _ in range(21)
    ]
    editor, empty = median(run[0] for run in runs), median(run[1] for run in runs)
    yield Row("The start with the example, against an empty window", editor / empty, 3, "times", f"{editor:.0f} ms")


def idling(bench: Bench) -> Iterator[Row]:
    def busy_seconds(process: subprocess.Popen[bytes]) -> float:
        fields = Path(f"/proc/{process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    settle, watch = 5, 25
    editors = {
        mod: subprocess.Popen([bench.programs / "itomaki", bench.path(mod)], env=bench.environment(0))
        for mod in (PACK, EXAMPLE)
    }
    time.sleep(settle)
    before = {mod: busy_seconds(editor) for mod, editor in editors.items()}
    time.sleep(watch)
    for mod, editor in editors.items():
        yield Row(f"Idle, {mod.title}", 100 * (busy_seconds(editor) - before[mod]) / watch, 0.5, "% of a core")
        editor.kill()
        editor.wait()


PARTS = (typing, painting, commands, media, growth, starting, idling)


def main(programs: Path, wanted: list[str]) -> int:
    names = [part.__name__ for part in PARTS]
    if not set(wanted) <= set(names):
        raise SystemExit(f"The parts are: {' '.join(names)}")
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        print("| What | Measured | Should reach |\n|---|---|---|")
        for part in PARTS:
            for row in part(Bench(programs, Path(scratch))) if part.__name__ in (wanted or names) else ():
                print(row, flush=True)
                missed |= not row.holds()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
