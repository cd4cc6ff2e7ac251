"""Fails if a source compiles only in a unity build, where an earlier file has included what it needs.

Usage: includes.py BUILD, where BUILD is the folder of the lint preset
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def compiler(build: Path) -> list[str]:
    """With the definitions and include folders of all targets, so that one precompiled header serves every file."""
    flags: dict[str, None] = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags |= dict.fromkeys(word for word in words if re.match(r"-(D|I|isystem)", word))
    return ["clang++-19", "-std=c++20", "-fPIC", "-w", *flags]


def main(build: Path) -> int:
    command = compiler(build)
    header = build / "qt.h"
    header.write_text("#include <QtTest/QtTest>\n#include <QtWidgets/QtWidgets>\n", encoding="utf-8")
    subprocess.run([*command, "-fpch-instantiate-templates", "-xc++-header", header, "-o", f"{header}.pch"], check=True)

    def compiles(source: Path) -> bool:
        return subprocess.run([*command, "-fsyntax-only", "-include-pch", f"{header}.pch", source]).returncode == 0

    sources = [source for folder in ("core", "app", "tests") for source in (ROOT / folder).rglob("*.cpp")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(compiles, sources))) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
