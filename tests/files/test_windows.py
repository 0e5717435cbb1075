"""What differs on Windows. `make test-windows` runs these there, and elsewhere they simulate it."""

import mmap
import os
import sys
import weakref
from pathlib import Path

import pytest

from scrabble_cli.files.folders import cache_folder

from ..helpers import ROOT, write


@pytest.fixture
def mapped_files_stay(monkeypatch):
    """As on Windows, nothing is replaced while it is mapped."""
    maps, real_map, real_replace = [], mmap.mmap, os.replace

    def remember(descriptor, *arguments, **options):
        mapping = real_map(descriptor, *arguments, **options)
        maps.append((os.fstat(descriptor), weakref.ref(mapping)))
        return mapping

    def replace(draft, target):
        for file, reference in maps:
            is_mapped = (mapping := reference()) is not None and not mapping.closed
            if is_mapped and os.path.exists(target) and os.path.samestat(file, os.stat(target)):
                raise PermissionError(target)
        real_replace(draft, target)

    monkeypatch.setattr(mmap, "mmap", remember)
    monkeypatch.setattr(os, "replace", replace)


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"", id="empty"),
        pytest.param(lambda data: data[:5], id="no header"),
        pytest.param(lambda data: data[:-9], id="cut short"),
        pytest.param(lambda data: data[:8] + b"\xff" + data[9:], id="newer format"),
        pytest.param(lambda data: data[:12] + bytes(4) + data[16:], id="no sections"),
        pytest.param(lambda data: data.replace(b"words", b"wards", 1), id="section's name"),
        pytest.param(lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:], id="content"),
    ],
)
@pytest.mark.usefixtures("mapped_files_stay")
def test_a_damaged_cached_lexicon_heals(cli, damage):
    cli("validate kova -l", write("kova"))
    [cached] = Path(cache_folder()).rglob("*.lex")
    cached.write_bytes(damage(cached.read_bytes()))
    assert "Compiled" in cli("validate kova -l g.txt").err
    assert cli("validate kova -l g.txt").err == ""


def test_a_library_that_cannot_load_is_not_blamed_on_the_spreadsheet(cli, monkeypatch):
    monkeypatch.delenv("SCRABBLE_DEBUG")
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert (
        "python_calamine"
        in cli("replay", ROOT / "tests" / "data" / "sheets" / "wide.xlsx", code=2).err
    )
