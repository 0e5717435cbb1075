"""Word lists as other programs write them."""

import gzip
from pathlib import Path

import pytest

SECTIONED = """[Header]
Version=1
Author=Nadie
Key=
[Replace]
1=CH
3=RR
[Categories]
1=Raras
[Words]
CASA
CO1E=;1
LUNA=satélite; astro;1
PE3O=tiene 3 patas
"""


def words_of(cli, text, edition="en"):
    Path("w.txt").write_text(text, encoding="utf-8")
    result = cli(f"words --match .* -e {edition} -l w.txt")
    return result.out.split(), result.err


@pytest.mark.parametrize("name", ["w.dic", "w.txt"])
@pytest.mark.parametrize(
    "data",
    [
        SECTIONED.encode(),
        SECTIONED.replace("\n", "\r\n").encode("utf-8-sig"),
        SECTIONED.encode("utf-16"),
        gzip.compress(f"; a comment\n\n{SECTIONED}".encode(), mtime=0),
    ],
    ids=["plain", "windows", "utf-16", "gzip"],
)
def test_a_scrabble3d_dictionary(cli, name, data):
    Path(name).write_bytes(data)
    result = cli("words --match .* -e es -l", name)
    assert result.out.split() == ["CASA", "COCHE", "LUNA", "PERRO"]
    assert "skipped" not in result.err
    explained = cli("validate --explain luna perro -e es -l", name).out
    assert "satélite; astro" in explained
    assert ";1" not in explained
    assert "tiene 3 patas" in explained


def test_an_encrypted_dictionary_is_named_as_such(cli):
    Path("w.dic").write_bytes(b"[Header]\r\nKey=a1b2\r\n[Words]\r\n\x00\x81\xfe\r\n")
    assert "encrypted Scrabble3D" in cli("validate casa -e es -l w.dic", code=2).err


def test_a_word_called_key_is_no_key(cli):
    assert words_of(cli, "[Header]\nKey=\n[Words]\nKEY=opens a lock\n")[0] == ["KEY"]


def test_a_spreadsheets_separator_line_and_empty_column(cli):
    assert words_of(cli, "sep=,\n,qi,12\n,za,3\n")[0] == ["QI", "ZA"]


def test_marks_after_a_word(cli):
    words, err = words_of(cli, "AA\nCH#\nOK+ fine\nQI#$\nZA*\nETC.\nAB: a muscle\n")
    assert words == ["AA", "AB", "CH", "OK", "QI", "ZA"]
    assert "such as # or +: 4." in err


@pytest.mark.parametrize(
    "line",
    ["9120 QI", "  7\tQI", "1. QI", "1.QI", "1) QI", "1,QI", '"1";"QI"', "3 0.25 QI# a force"],
)
def test_a_number_before_a_word(cli, line):
    assert words_of(cli, f"{line}\nZA 12\n2ND\n")[0] == ["QI", "ZA"]


@pytest.mark.parametrize(
    ("text", "count"),
    [("AA AB AD\nBA BE\n", 3), ("cat,dog,ox\n", 2), ("cat\n" * 500 + "dog " * 31, 30)],
    ids=["spaces", "commas", "one long line"],
)
def test_many_further_words_are_reported(cli, text, count):
    assert f"Further words, read as its definition: {count}." in words_of(cli, text)[1]


@pytest.mark.parametrize(
    "text", ["AA rough lava\n", "aa=rough lava\n", "aa 120\n", "aa\nab\nad\nice cream\n"]
)
def test_definitions_and_a_stray_phrase_are_not(cli, text):
    assert "Further" not in words_of(cli, text)[1]


def test_a_cache_of_an_earlier_reader_is_not_used(cli, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("scrabble_cli.lexicon.build.sources._BUILDER", 2)
        words_of(cli, "CH#\n")
    assert "Compiled" in words_of(cli, "CH#\n")[1]


@pytest.mark.parametrize("end", [b"\n", b"\r"])
def test_too_many_lines_are_refused_before_any_is_read(cli, monkeypatch, end):
    monkeypatch.delattr("scrabble_cli.lexicon.build.word_list.stream_text")
    Path("w.gz").write_bytes(gzip.compress((b"aa" + end) * 1_000_000) * 51)
    assert "50 million" in cli("validate -e en aa -l w.gz", code=2).err
