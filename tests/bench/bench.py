"""Measures the targets of docs/speed.md and prints them as a table.
Needs an X display with two screens, of 1366x768 and 1920x1080.

Usage: bench.py BIN, the folder that holds the programs
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

EXAMPLE = Path(__file__).resolve().parents[2] / "resources/templates/example"
FRAME_MS = 1000 / 60

Command = list[str | Path]


@dataclass
class Cost:
    ms: float
    mib: float


@dataclass
class Row:
    what: str
    measured: float
    limit: float
    unit: str
    basis: str

    def holds(self) -> bool:
        return self.measured <= self.limit

    def __str__(self) -> str:
        verdict = "holds" if self.holds() else "MISSED"
        return f"| {self.what} | {self.measured:.1f} {self.unit} | {self.limit:.1f} ({self.basis}) | {verdict} |"


def run(command: Command, preload: Path | None = None) -> Cost:
    environment = os.environ | ({"LD_PRELOAD": str(preload)} if preload else {})
    start = time.perf_counter()
    process = os.posix_spawn(command[0], command, environment, file_actions=[(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)])
    _, status, usage = os.wait4(process, 0)
    elapsed = time.perf_counter() - start
    if status != 0:
        raise SystemExit(f"Failed: {command}")
    return Cost(elapsed * 1000, usage.ru_maxrss / 1024)


def compare(commands: list[Command], rounds: int, preload: Path | None = None) -> list[Cost]:
    """The median of each command. They take turns, so that a busy moment hits all alike."""
    runs = [[run(command, preload) for command in commands] for _ in range(rounds + 1)][1:]
    return [Cost(median(cost.ms for cost in costs), median(cost.mib for cost in costs)) for costs in zip(*runs)]


def output(command: Command, screen: int = 0) -> str:
    environment = os.environ | {"DISPLAY": f"{os.environ['DISPLAY']}.{screen}"}
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, env=environment).stdout


def ratio_rows(what: str, cost: Cost, base: Cost, factor: int, base_name: str) -> Iterator[Row]:
    yield Row(f"{what}: time", cost.ms, factor * base.ms, "ms", f"{factor} x {base.ms:.1f} for {base_name}")
    yield Row(f"{what}: memory", cost.mib, factor * base.mib, "MiB", f"{factor} x {base.mib:.1f} for {base_name}")


def start_up(programs: Path, work: Path) -> Iterator[Row]:
    commands: list[Command] = [[programs / "itomaki", work / "example/silk.ito"], [programs / "bench/bench_empty"]]
    editor, empty = compare(commands, 21, programs / "bench/libbench_probe.so")
    yield from ratio_rows("Start with the example open", editor, empty, 2, "an empty window")


def typing(programs: Path, work: Path) -> Iterator[Row]:
    cases = {"the example": ("example/silk.ito", "silk/classroom.ito")}
    cases |= {f"{events} events": (f"{events}/short.ito", "short/event_0.ito") for events in (30, 300)}
    cases["a pack of 500 events"] = ("pack", "custom/event_0.ito")
    results = {
        name: json.loads(output([programs / "bench/bench_typing", work / mystery, event, "screen"], screen=1))
        for name, (mystery, event) in cases.items()
    }
    mystery, event = cases["300 events"]
    for editor in ("script", "translation"):
        typed = output([programs / "bench/bench_typing", work / mystery, event, editor], screen=1)
        results[f"300 events, in the {editor}"] = json.loads(typed)
    for name, result in results.items():
        yield Row(f"Keystroke, 99th percentile, {name}", result["p99"], FRAME_MS, "ms", "one frame")
    base = results["the example"]["median"]
    yield Row("Keystroke, median, 300 events", results["300 events"]["median"], 1.5 * base, "ms", f"1.5 x {base:.2f} for the example")
    yield Row("Pictures decoded again while typing", sum(r["decoded"] for r in results.values()), 0, "", "none")
    yield Row("Longest wait while problems refresh", max(r["wait"] for r in results.values()), FRAME_MS, "ms", "one frame")


def painting(programs: Path, work: Path) -> Iterator[Row]:
    result = json.loads(output([programs / "bench/bench_painting", work / "example/silk.ito"], screen=1))
    yield Row("Stroke at 512x288, 99th percentile: press or move", result["move"], FRAME_MS, "ms", "one frame")
    yield Row("Stroke at 512x288, 99th percentile: release", result["end"], FRAME_MS, "ms", "one frame")


def checking(programs: Path, work: Path) -> Iterator[Row]:
    cli = programs / "itomaki-cli"
    commands: list[Command] = [[cli, "--version"]]
    commands += [[cli, "check", "--strict", work / name] for name in ("example/silk.ito", "30/short.ito", "300/short.ito")]
    version, example, small, large = compare(commands, 31)
    pictures = sorted((work / "30").rglob("*.png"))
    decoding = median(float(output([programs / "bench/bench_core", "decode", *pictures])) for _ in range(15))
    basis = f"1.5 x ({version.ms:.1f} for --version + {decoding:.1f} for decoding)"
    yield Row("`check`, 30 events", small.ms, 1.5 * (version.ms + decoding), "ms", basis)
    yield Row("`check`, the example", example.ms, 125 / 3, "ms", "a third of 125")
    yield from ratio_rows("`check`, 300 events", large, small, 10, "30")


def library(programs: Path, work: Path) -> Iterator[Row]:
    commands: list[Command] = []
    for size in (500, 50):
        game = work / f"game{size}"
        for number in range(size):
            output([programs / "itomaki-cli", "new", game / "mystery", "--name", f"Case {number}", "--template", "boss"])
        commands.append([programs / "bench/bench_core", "library", game])
        assert int(output(commands[-1])) == size
    large, small = compare(commands, 5)
    yield from ratio_rows("Library of 500", large, small, 10, "50")


def main(programs: Path) -> int:
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"):
            os.environ[name] = scratch
        os.environ["LC_ALL"] = "C.UTF-8"
        shutil.copytree(EXAMPLE, work / "example")
        for events in ("30", "300"):
            output([programs / "bench/bench_core", "generate", work / events, events])
        output([programs / "bench/bench_core", "pack", work / "pack", "500"])
        print("| What | Measured | Limit | |\n|---|---|---|---|")
        for measure in (start_up, typing, painting, checking, library):
            for row in measure(programs, work):
                print(row, flush=True)
                missed |= not row.holds()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
