"""Measures the targets of docs/speed.md and prints them as a table.
Needs an X display with two screens, of 1366x768 and 1920x1080.

Usage: bench.py BIN [PART...], where BIN holds the programs, and a part is one of the functions in PARTS
"""

import json
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from measuring import FRAME_MS, Command, Row, compare, output, ratio_rows
from mods import CHAINED, EXAMPLE, PACK, Bench
from waits import growth, idling, quitting, sweep


def starting(bench: Bench) -> Iterator[Row]:
    commands = [[bench.programs / "itomaki", bench.path(EXAMPLE)], [bench.programs / "bench/bench_empty"]]
    editor, empty = compare(commands, 21, bench.programs / "bench/libbench_probe.so")
    yield from ratio_rows("Start with the example open", editor, empty, 2, "an empty window")


def typing(bench: Bench) -> Iterator[Row]:
    cases = [(mod, "screen") for mod in (EXAMPLE, CHAINED[300], PACK)]
    cases += [(CHAINED[300], "script"), (CHAINED[300], "translation")]
    results = []
    for mod, editor in cases:
        typed = output([bench.programs / "bench/bench_typing", bench.path(mod), mod.event, editor], screen=1)
        results.append(json.loads(typed))
        yield Row(f"Keystroke in the {editor}, 99th percentile, {mod.title}", results[-1]["p99"], FRAME_MS, "ms")
    base = results[0]["median"]
    basis = f"1.5 x {base:.2f} for the example"
    yield Row(f"Keystroke, median, {CHAINED[300].title}", results[1]["median"], 1.5 * base, "ms", basis)
    yield Row("Decoded again while typing", sum(result["decoded"] for result in results), 0, "pictures")
    yield Row("Longest gap while problems refresh", max(result["wait"] for result in results), FRAME_MS, "ms")


def painting(bench: Bench) -> Iterator[Row]:
    result = json.loads(output([bench.programs / "bench/bench_painting", bench.path(EXAMPLE)], screen=1))
    yield Row("Stroke at 512x288, 99th percentile: press or move", result["move"], FRAME_MS, "ms")
    yield Row("Stroke at 512x288, 99th percentile: release", result["end"], FRAME_MS, "ms")


def checking(bench: Bench) -> Iterator[Row]:
    cli = bench.programs / "itomaki-cli"
    commands: list[Command] = [[cli, "--version"]]
    commands += [[cli, "check", bench.path(mod)] for mod in (EXAMPLE, CHAINED[30], CHAINED[300])]
    version, example, small, large = compare(commands, 31)
    pictures = sorted(bench.folder(CHAINED[30]).rglob("*.png"))
    decoding = median(float(output([bench.programs / "bench/bench_core", "decode", *pictures])) for _ in range(15))
    basis = f"{version.ms:.1f} for `--version` + {decoding:.1f} for decoding"
    yield Row("`check`, 30 events", small.ms, version.ms + decoding, "ms", basis)
    yield Row("`check`, the example", example.ms, 125 / 3, "ms", "a third of 125")
    yield from ratio_rows("`check`, 300 events", large, small, 10, "30")


def library(bench: Bench) -> Iterator[Row]:
    commands: list[Command] = []
    for size in (500, 50):
        game = bench.work / f"game{size}"
        for number in range(size):
            name = f"Case {number}"
            output([bench.programs / "itomaki-cli", "new", game / "mystery", "--name", name, "--template", "boss"])
        commands.append([bench.programs / "bench/bench_core", "library", game])
        assert int(output(commands[-1])) == size
    large, small = compare(commands, 5)
    yield from ratio_rows("Library of 500", large, small, 10, "50")


PARTS = (starting, typing, painting, checking, library, growth, idling, quitting, sweep)


def main(programs: Path, wanted: list[str]) -> int:
    names = [part.__name__ for part in PARTS]
    if not set(wanted) <= set(names):
        raise SystemExit(f"The parts are: {' '.join(names)}")
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["LC_ALL"] = "C.UTF-8"
        print("| What | Measured | Limit |\n|---|---|---|")
        for part in PARTS:
            # A home each, or the editor would offer to recover what an earlier part left unsaved.
            home = tempfile.mkdtemp(dir=scratch)
            for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"):
                os.environ[name] = home
            for row in part(Bench(programs, Path(scratch))) if part.__name__ in (wanted or names) else ():
                print(row, flush=True)
                missed |= not row.holds()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
