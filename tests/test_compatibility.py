"""What users stored, and what their scripts read, with each release. Never edit these fixtures."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

from scrabble_cli.files.folders import state_folder

from .helpers import ROOT, read

CASES = [
    json.loads(line) | {"folder": folder}
    for folder in (ROOT / "tests" / name for name in ("format1", "release1.1", "release1.2"))
    for line in read(folder / "outputs.jsonl").splitlines()
]


def still_holds(old, new):
    """Keys may be added and messages reworded; everything else must be as it was."""
    if isinstance(old, dict):
        return all(
            key in new and (key == "message" or still_holds(old[key], new[key])) for key in old
        )
    if isinstance(old, list):
        return len(old) == len(new) and all(map(still_holds, old, new))
    return old == new


@pytest.mark.parametrize("case", CASES, ids=lambda case: shlex.join(case["arguments"]))
def test_what_a_release_stored_still_reads_and_gives_the_same_json(cli, monkeypatch, case):
    monkeypatch.chdir(case["folder"])
    rows = cli("", *case["arguments"], "--json", code=case["exit"]).rows
    assert still_holds(case["rows"], rows), rows


def test_a_stored_history_still_restores(cli):
    stored = ROOT / "tests" / "release1.2"
    shutil.copy(stored / "points.txt", "g.txt")
    cli("restore g.txt --list")
    [folder] = Path(state_folder(), "history").iterdir()
    shutil.copytree(stored / "history", folder, dirs_exist_ok=True)
    assert [row["cause"] for row in cli("restore g.txt --list --json").rows] == [
        "new",
        *["play"] * 3,
    ]
    cli("restore g.txt")
    assert cli.scores() == [14, 10]
