"""`tests/data/sheets/` holds files that LibreOffice 7.4 saved, from the CSV files beside them."""

import io
import zipfile
from pathlib import Path

import pytest

from ..helpers import EXAMPLE, ROOT, write

SAVED = ROOT / "tests" / "data" / "sheets"
TABLES = [
    "Žaidėjas;Žodis;Taškai\nOna;KOVA;14\nJonas;KINAS;10",
    "Kūčios;;\n;;\nData;2026-12-24;\nTaškai;Ėjimas;Vardas\n14,0;KOVA;Ona\n;;\n10;KINAS;Jonas",
    "sep=;\nNr.;Player;Square;Word;Score;Total;Notes\n1;Ona;8E;KOVA;14;14;a\n2;Jonas;E8;KINAS;10;10;",
    "Player;Word;Running total\nOna;KOVA;14\nJonas;KINAS;10\nTotal;;24",
    "Ona;;Jonas;\nKOVA;14;KINAS;10",
    "Ona;;Jonas;;Oras\nŽodis;Taškai;Žodis;Taškai;Kita\nKOVA;14;KINAS;10;šalta",
    "Ona;Jonas;Oras\n1.4E+01;10;šalta",
    "Dalyvis;Nr;Taškai\nOna;1;9\nJonas;2;10\nOna.;3;5",
    "Ona;Jonas\nKOVA 14;KINAS 10\nIš viso 14;Iš viso 10",
    "Nr;Ona;;;Jonas;;\n;Žodis;Taškai;Suma;Žodis;Taškai;Suma\n1;KOVA;14;14;KINAS;10;10\nViso;;14;;;10;",
    "Ona word;Ona points;Jonas word;Jonas points\nKOVA;14;KINAS;10",
    "Ona;Taškai;Jonas;Taškai\nKOVA;14;KINAS;10\nViso;14;Viso;10",
    "Ona;Jonas\n9;10\n5;",
    "Ona;Jonas\n9;10\n5;0\nViso;",
    "Ėjimas;Ona;Jonas\n1;9;10\n2;5;0\nIš viso;14;10",
    "Ona;Jonas\nSuma;Suma\n9;10\n14;10",
    "Nr;Ona;Jonas\n1;15;18\nLiko;1;8\nViso;14;10\nVidurkis;7;5\nVieta;1;2",
    "Nr;Ona;Jonas;Skirtumas\n1;14;10;4",
    "Ona;Viso;Jonas;Viso\n9;9;10;10\n5;14;0;10",
    "Žodis;Ona;Jonas\nKOVA;14;\nKINAS;;10\nViso;14;10",
    "Player;Round 1;Round 2;Total;Place\nOna;9;5;14;1\nJonas;10;0;10;2",
    ";1;2;Viso\nOna;9;5;14\nJonas;10;0;10",
]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(
    ("separator", "encoding"), [(";", "cp1257"), (",", "utf-8-sig"), ("\t", "utf-16")]
)
def test_a_table_in_any_layout_separator_and_encoding(cli, table, separator, encoding):
    text = table.replace(",", ".").replace(";", separator).replace("\n", "\r\n")
    Path("g.csv").write_bytes(text.encode(encoding))
    report = cli.report("g.csv", code=None)
    assert [(p["name"], p["score"]) for p in report["players"]] == [("Ona", 14), ("Jonas", 10)]
    assert {problem["reason"] for problem in report["problems"]} <= {"ambiguous"}
    assert all(turn["kind"] == "play" for turn in report["turns"])


@pytest.mark.parametrize("extension", ["csv", "xlsx", "xls", "ods"])
def test_files_that_libreoffice_saved(cli, extension):
    report = cli.report(SAVED / f"wide.{extension}", code=1)
    assert (report["title"], report["date"]) == ("Kūčių partija", "2026-12-24")
    assert [(p["line"], p["reason"], p["computed"]) for p in report["problems"]] == [
        (8, "wrong-total", 68)
    ]
    assert cli("score I4 KINAS --json -b", SAVED / f"board.{extension}").row["score"] == 14


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize("command", ["play {} pass", "undo {}", "fix {} 1 pass"])
def test_commands_that_write_refuse_a_spreadsheet(cli, extension, command):
    data = (SAVED / f"wide.{extension}").read_bytes()
    Path(name := f"g.{extension}").write_bytes(data)
    assert "--to log" in cli(command.format(name), code=2).err
    assert Path(name).read_bytes() == data


@pytest.mark.parametrize("language", ["en", "lt"])
@pytest.mark.parametrize("source", [EXAMPLE, ROOT / "tests" / "format1" / "every-line.txt"])
def test_our_own_csv_reads_back(cli, language, source):
    text = cli("replay --to csv --lang", language, source, code=None).out
    assert text.startswith("\ufeff")
    before, after = cli.report(source, code=None), cli.report(write(text, name="g.csv"), code=None)
    assert [p["score"] for p in after["players"]] == [p["score"] for p in before["players"]]
    assert [t["move"] for t in after["turns"]] == [t["move"] for t in before["turns"]]


def test_columns_of_two_players_with_no_names_are_asked_about(cli):
    rows = ["Žodis;Taškai;Žodis;Taškai", "KOVA;14;KINAS;10"]
    assert "Whose are these columns" in cli("replay", write(*rows), code=2).err


def test_points_that_only_rise_are_asked_about(cli):
    rows = [f"{10 * turn};{12 * turn + 1}" for turn in range(1, 7)]
    err = cli("replay", write("Ona;Jonas", *rows), code=2).err
    assert "--points running  →  Ona 60, Jonas 73" in err
    assert "--points turn  →  Ona 210, Jonas 258" in err
    assert cli.report("g.txt", "--points", "turn")["players"][0]["score"] == 210


def repacked(source, member, change):
    packed = io.BytesIO()
    with zipfile.ZipFile(SAVED / source) as old, zipfile.ZipFile(packed, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == member else old.read(name))
    Path(source).write_bytes(packed.getvalue())
    return source


@pytest.mark.parametrize(
    ("source", "member", "old", "new", "message"),
    [
        ("wide.xlsx", "xl/worksheets/sheet1.xml", b'r="C8"', b'r="XFD1048576"', "cells"),
        ("wide.xlsx", "xl/styles.xml", b"<fonts", b" " * 17_000_000 + b"<fonts", "Unpacked"),
        ("wide.xlsx", "xl/worksheets/sheet1.xml", b"</row>", b"</r>", "not a spreadsheet"),
        (
            "wide.ods",
            "content.xml",
            b"<table:table-row ",
            b'<table:table-row table:number-rows-repeated="999999" ',
            "cells",
        ),
    ],
    ids=["far cell", "bomb", "damage", "repeats"],
)
def test_limits_and_damage(cli, source, member, old, new, message):
    name = repacked(source, member, lambda xml: xml.replace(old, new, 1))
    assert message in cli("replay", name, code=2).err


def test_a_word_file_is_named(cli):
    with zipfile.ZipFile("g.docx", "w") as archive:
        archive.writestr("word/document.xml", "")
    assert "Word" in cli("replay g.docx", code=2).err
