"""Updates the .ts files from the sources, or checks that they are complete.

Usage: catalogues.py update|check LUPDATE

The Spanish and Japanese catalogues are model-translated. The English one holds only plural forms.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
LANGUAGES = ("en", "es", "ja")


def update(lupdate: str, folder: Path) -> list[Path]:
    catalogues = [folder / f"itomaki_{language}.ts" for language in LANGUAGES]
    command: list[str | Path] = [lupdate, "-silent", "-locations", "none", "-no-obsolete", "-I", ROOT]
    command += ["-disable-heuristic", "similartext", ROOT / "core", ROOT / "app", HERE / "qtwords.cpp"]
    subprocess.run([*command, "-pluralonly", "-ts", catalogues[0]], check=True)
    subprocess.run([*command, "-ts", *catalogues[1:]], check=True)
    return catalogues


def placeholders(text: str) -> set[str]:
    # A singular form may spell out its count.
    return set(re.findall(r"%L?(\d)", text))


def faults(catalogue: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        translation = message.find("translation")
        assert translation is not None
        forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
        if translation.get("type") == "unfinished" or not all(forms):
            yield f"{catalogue.name}: not translated: {source!r}"
        elif any(placeholders(form) != placeholders(source) for form in forms):
            yield f"{catalogue.name}: placeholders differ: {source!r}"


def check(lupdate: str) -> int:
    # On copies, so that a string that is new in the sources counts as missing without changing the tree.
    with tempfile.TemporaryDirectory() as scratch:
        for catalogue in HERE.glob("*.ts"):
            shutil.copy(catalogue, scratch)
        found = [fault for catalogue in update(lupdate, Path(scratch)) for fault in faults(catalogue)]
    print("\n".join(found) or "The translations are complete.")
    return 1 if found else 0


def main(arguments: list[str]) -> int:
    match arguments:
        case ["update", lupdate]:
            update(lupdate, HERE)
            return 0
        case ["check", lupdate]:
            return check(lupdate)
        case _:
            print(__doc__, file=sys.stderr)
            return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
