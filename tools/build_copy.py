"""Make a copy of the project in which the hot loops can be compiled in another way."""

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_PARTS = ("scrabble_cli", "lexicons", "docs", "examples", "tests", "tools")
_FILES = ("setup.py", "pyproject.toml", "LICENSE", "README.md", "README.lt.md")
_COMPILED = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")


def fresh_copy(name: str) -> Path:
    """Copy the sources to a folder under `build`, with no compiled module, and return it."""
    folder = ROOT / "build" / name
    shutil.rmtree(folder, ignore_errors=True)
    for part in _PARTS:
        shutil.copytree(ROOT / part, folder / part, ignore=_COMPILED)
    for file in _FILES:
        shutil.copy(ROOT / file, folder)
    return folder
