import pytest

from scrabble_cli.engine.sequences import common_start


@pytest.mark.parametrize(
    ("sequences", "start"),
    [
        (["kova"], "kova"),
        (["kovas", "kova", "kovos"], "kov"),
        (["kovas", "kova"], "kova"),
        (["kova", ""], ""),
        ([["a", "b"], ["a", "bc"]], ["a"]),
    ],
)
def test_the_common_start(sequences, start):
    assert common_start(sequences) == start
