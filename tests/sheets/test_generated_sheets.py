"""Whatever the layout, the figures are right, or the fault is named. They are never just wrong."""

import random
from collections import Counter

import pytest

from ..helpers import write
from .generator import paired_results, points_sheet, tally

SEEDS = range(150)


def outcome(cli, sheet, command):
    """Return "right", "refused" or "wrong". A spoilt cell must be quoted, whichever it is."""
    result = cli(command, "--json", write(sheet.text, name="s.csv"), code=(0, 1, 2))
    if command == "standings":
        figures = {row["name"]: row["spread"] for row in result.rows}
    else:
        figures = {player["name"]: player["score"] for player in result.row.get("players", [])}
    if not figures:
        return "right" if sheet.spoilt and f"“{sheet.spoilt}”" in result.err else "refused"
    is_named = not sheet.spoilt or f"“{sheet.spoilt}”" in result.err
    return "right" if figures == sheet.answer and is_named else "wrong"


@pytest.mark.parametrize(
    ("generate", "command"),
    [(paired_results, "standings"), (tally, "standings"), (points_sheet, "replay")],
)
def test_no_layout_is_misread_and_few_need_a_flag(cli, generate, command):
    headed = Counter()
    for seed in SEEDS:
        sheet = generate(random.Random(seed))
        found = outcome(cli, sheet, command)
        assert found != "wrong", f"seed {seed}:\n{sheet.text}"
        headed[found] += sheet.is_headed
    assert headed["right"] >= 0.9 * headed.total()
