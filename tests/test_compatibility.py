"""What users stored, and what their scripts read, with format 1. Never edit these fixtures."""

import json
import shlex

import pytest

from .helpers import ROOT, read

FOLDER = ROOT / "tests" / "format1"
CASES = [json.loads(line) for line in read(FOLDER / "outputs.jsonl").splitlines()]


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
def test_format_1_still_reads_and_gives_the_same_json(cli, monkeypatch, case):
    monkeypatch.chdir(FOLDER)
    rows = cli("", *case["arguments"], "--json", code=case["exit"]).rows
    assert still_holds(case["rows"], rows), rows
