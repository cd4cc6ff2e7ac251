"""Fails if a source includes from a folder that the CMakeLists.txt of core or app does not put below its own."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def listed(name: str) -> list[str]:
    found = re.search(rf"set\({name}\s([^)]*)\)", (ROOT / "app/CMakeLists.txt").read_text())
    return [f"app/{folder}" for folder in found[1].split()] if found else []


def allowed_folders() -> dict[str, list[str]]:
    """What each folder may include from, beside itself."""
    names = re.findall(r"add_subdirectory\((\w+)\)", (ROOT / "core/CMakeLists.txt").read_text())
    core = [f"core/{name}" for name in names]
    ordered = core + listed("shared")
    allowed = {folder: ordered[:rank] for rank, folder in enumerate(ordered)}
    allowed |= {feature: ordered for feature in listed("features")}
    return allowed | {"app/shell": ordered + listed("features"), "app/cli": core}


def main() -> int:
    allowed = allowed_folders()
    faults = 0
    for source in sorted([*ROOT.glob("core/*/*.[ch]*"), *ROOT.glob("app/*/*.[ch]*")]):
        folder = source.parent.relative_to(ROOT).as_posix()
        for used in re.findall(r'#include "((?:core|app)/\w+)/', source.read_text(encoding="utf-8")):
            if used != folder and used not in allowed.get(folder, []):
                print(f"{source.relative_to(ROOT)}: {folder} must not use {used}", file=sys.stderr)
                faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
