"""`make test` runs this file on both the compiled and the plain Python walk."""

import os
import random
from array import array
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from scrabble_cli import load_edition
from scrabble_cli.lexicon import container
from scrabble_cli.lexicon.build.automaton import Automaton
from scrabble_cli.lexicon.build.builder import compile_list
from scrabble_cli.lexicon.graphs.graph import WordGraph
from scrabble_cli.lexicon.graphs.overlay import with_house_words

from ..helpers import write

words = st.lists(st.sampled_from([1, 2, 3, 33, 62]), min_size=2, max_size=4).map(bytes)
word_sets = st.sets(words, max_size=20)
SMALL = compile_list(["kova", "kovas", "ar", "nata", "Ona"], load_edition("lt"))


def graph_of(automaton, root):
    return WordGraph(array("I", automaton.pack(root)), 2, 62)


def listed(graph):
    return graph.spelled_from(graph.root, bytearray([9] + [0] * 62), bytearray(), 0, 9)


@given(word_sets, word_sets)
def test_sets_are_joined_and_subtracted_and_stay_minimal(first, second):
    automaton = Automaton()
    a, b = automaton.of_words(first), automaton.of_words(second)
    assert automaton.union(a, b) == automaton.of_words(first | second)
    assert automaton.without(a, b) == automaton.of_words(first - second)
    assert listed(graph_of(automaton, a)) == sorted(first)
    assert automaton.count(a, 3) == sum(len(word) <= 3 for word in first)


@given(st.dictionaries(words, word_sets, max_size=5))
def test_stems_take_their_endings(stems):
    automaton = Automaton()
    root = automaton.of_stems({stem: automaton.of_words(ends) for stem, ends in stems.items()})
    assert root == automaton.of_words(stem + end for stem, ends in stems.items() for end in ends)


@given(word_sets, st.dictionaries(words, st.booleans(), max_size=5))
def test_house_words_are_laid_over_a_graph(known, house):
    automaton = Automaton()
    graph = with_house_words(graph_of(automaton, automaton.of_words(known)), house)
    graph.verify()
    assert listed(graph) == sorted(w for w in known | house.keys() if house.get(w, True))


@pytest.mark.parametrize("size", [0, 7, 16, 100, len(SMALL) // 2, len(SMALL) - 1])
def test_a_truncated_file_is_an_error(cli, size):
    Path("x.lex").write_bytes(SMALL[:size])
    assert "damaged" in cli("suggest KOVA -l x.lex", code=2).err


def test_a_flipped_bit_is_an_error(cli):
    section = bytes(container.Container(SMALL, "").section("words"))
    Path("x.lex").write_bytes(SMALL.replace(section, section[:-1] + b"\1"))
    assert "damaged" in cli("suggest KOVA -l x.lex", code=2).err


def test_a_newer_format_asks_for_an_upgrade(cli):
    Path("x.lex").write_bytes(SMALL[:8] + b"\2" + SMALL[9:])
    assert "Upgrade" in cli("validate kova -l x.lex", code=2).err


def test_damage_with_a_right_checksum_never_crashes(capsys):
    from scrabble_cli.commands.main import run

    whole, chance = container.Container(SMALL, ""), random.Random(0)
    sections = {n: bytes(whole.section(n)) for n in ("about", "words", "refused", "stems", "notes")}
    write("allow = KOVO")
    codes = set()
    for number in range(60):
        cells = array("I", sections["words"])
        cells[chance.randrange(len(cells))] = chance.choice(
            [1, 3, 2**31, 2**32 - 1, len(cells) - 1]
        )
        Path(f"{number}.lex").write_bytes(container.pack(sections | {"words": cells.tobytes()}))
        for command in (
            "suggest KOVA?",
            "suggest -g g.txt KOVA",
            "words --from KOVA?",
            "validate kovas",
        ):
            codes.add(run([*command.split(), "-l", f"{number}.lex"]))
    assert codes == {0, 1, 2}
    assert "damaged" in capsys.readouterr().err


def test_version_says_which_code_runs(cli):
    from scrabble_cli.search.moves import movegen

    pure = movegen.__file__.endswith(".py")
    assert pure or not os.environ.get("SCRABBLE_PURE_PYTHON")
    assert cli("--version").out.endswith("(pure Python)\n" if pure else "(compiled)\n")
