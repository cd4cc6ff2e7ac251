"""What all parts of the benchmark share: running programs, and rows of the table."""

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

FRAME_MS = 1000 / 60

Command = Sequence[str | Path]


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
    basis: str = ""

    def holds(self) -> bool:
        return self.measured <= self.limit

    def __str__(self) -> str:
        verdict = "" if self.holds() else ", missed"
        basis = f" ({self.basis})" if self.basis else ""
        return f"| {self.what} | {self.measured:.1f} {self.unit}{verdict} | {self.limit:.1f}{basis} |"


def run(command: Command, preload: Path | None = None) -> Cost:
    environment = os.environ | ({"LD_PRELOAD": str(preload)} if preload else {})
    silence = (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)
    start = time.perf_counter()
    process = os.posix_spawn(command[0], tuple(command), environment, file_actions=[silence])
    _, status, usage = os.wait4(process, 0)
    elapsed = time.perf_counter() - start
    if status != 0:
        raise SystemExit(f"Failed: {command}")
    return Cost(elapsed * 1000, usage.ru_maxrss / 1024)


def compare(commands: Sequence[Command], rounds: int, preload: Path | None = None) -> list[Cost]:
    """The median of each command. They take turns, so that a busy moment hits all alike."""
    runs = [[run(command, preload) for command in commands] for _ in range(rounds + 1)][1:]
    return [Cost(median(cost.ms for cost in costs), median(cost.mib for cost in costs)) for costs in zip(*runs)]


def output(command: Command, screen: int = 0) -> str:
    environment = os.environ | {"DISPLAY": f"{os.environ['DISPLAY']}.{screen}"}
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, env=environment).stdout


def ratio_rows(what: str, cost: Cost, base: Cost, factor: int, base_name: str) -> Iterator[Row]:
    yield Row(f"{what}: time", cost.ms, factor * base.ms, "ms", f"{factor} x {base.ms:.1f} for {base_name}")
    yield Row(f"{what}: memory", cost.mib, factor * base.mib, "MiB", f"{factor} x {base.mib:.1f} for {base_name}")
