"""Hunspell dictionaries mean what they do to Hunspell, which is asked too where it is installed."""

import shutil
from pathlib import Path

import pytest

from tools.check_hunspell import accepted_by_hunspell

PLURAL = "SFX A Y 1\nSFX A 0 s .\n"
FORBIDDEN = "FORBIDDENWORD X\n" + PLURAL
UTF8 = "SET UTF-8\n"
LIGATURE = UTF8 + "ICONV 1\nICONV ij ĳ\nOCONV 1\nOCONV ĳ ij\n"
CASES = {  # the affixes, the entries, every word that they give, and some that they do not
    "two blocks": (PLURAL + "SFX A N 1\nSFX A 0 ty .", "cat/A", "cat cats catty", ""),
    "each block's own cross product": (
        PLURAL + "SFX A N 1\nSFX A 0 ty .\nPFX B Y 1\nPFX B 0 un .",
        "cat/AB",
        "cat cats catty uncat uncats",
        "uncatty",
    ),
    "listed under a forbidden stem": (FORBIDDEN, "new/XA\nnews", "news", "new"),
    "a forbidden form": (FORBIDDEN, "cat/A\ncats/X", "cat", "cats"),
    "forms of a forbidden stem": (FORBIDDEN, "cat/XA\ndog", "dog", "cat cats"),
    "the first homonym decides": (FORBIDDEN, "cat/A\ncat/XA\nox/X\nox", "cat cats", "ox"),
    "forbidden in another case": (FORBIDDEN, "Cat/X\ncat", "cat", ""),
    "rare": ("WARN W\n" + PLURAL, "cat/WA", "cat cats", ""),
    "forbidwarn": ("WARN W\nFORBIDWARN\n" + PLURAL, "cat/WA\ndog", "dog", "cat cats"),
    "comments": (UTF8, "\tcomment\n remark\ncat\tnoun", "cat", "comment remark noun"),
    "leading zeros": (
        "FLAG num\nNEEDAFFIX 007\nSFX 1 Y 1\nSFX 01 0 s .\nSFX 02 Y 1\nSFX 2 0 y/001 .",
        "cat/01\ndog/7,2",
        "cat cats dogy dogys",
        "dog",
    ),
    "aliases": ("AF 2\nAF B\nAF 1\nSFX 1 Y 1\nSFX 1 0 s .", "cat/02\nox/1", "cat cats ox", "oxs"),
    "flags that are not letters": (
        UTF8 + "FLAG UTF-8\nSFX ą Y 1\nSFX ą 0 s .",
        "cat/ą\nox/č",
        "cat cats ox",
        "oxs",
    ),
    "patterns for suggestions": (
        "REP 2\nREP ( x\nREP * [\nBREAK 1\nBREAK (",
        "cat ph:(",
        "cat",
        "",
    ),
    "byte order mark": ("\ufeff" + LIGATURE, "ĳs", "ijs", ""),
    "a name's form in lower case": ("PFX A Y 1\nPFX A P unp P", "Paris/A", "unparis", "paris"),
    "a word's form with a capital": (
        "PFX A Y 1\nPFX A 0 Mc .\nSFX B Y 2\nSFX B 0 X .\nSFX B 0 s .",
        "cat/AB",
        "cat cats",
        "mccat catx",
    ),
    "a character that an affix strips": (
        "SFX A Y 1\nSFX A 2 s 2",
        "cat2/A\nox\nax",
        "ax cats ox",
        "",
    ),
    "iconv": (LIGATURE + "SFX A Y 1\nSFX A 0 ĳ .", "ĳs\nbak/A", "bak bakij ijs", ""),
    "iconv hides a form": (LIGATURE + "SFX A Y 1\nSFX A 0 j .", "ski/A\nbij", "ski", "skij bij"),
    "iconv gives two spellings": (
        "ICONV 1\nICONV w v\n" + PLURAL,
        "vat/A",
        "vat vats wat wats",
        "",
    ),
    "iconv across an ending": (
        "ICONV 1\nICONV x ks\n" + PLURAL,
        "tak/A",
        "tak taks tax",
        "",
    ),
    "iconv at the end": ("ICONV 1\nICONV z_ s\n" + PLURAL, "sea/A", "sea seas seaz", "zea"),
    "oconv adds nothing": ("OCONV 1\nOCONV c k", "cat", "cat", "kat"),
    "ignore": (UTF8 + "IGNORE ·\nSFX A Y 1\nSFX A 0 ·s at", "ca·t/A", "cat cats", ""),
}


def dictionary(affixes, entries):
    mark = "\ufeff" * affixes.startswith("\ufeff")
    Path("d.aff").write_text(f"{affixes}\n", encoding="utf-8")
    Path("d.dic").write_text(f"{mark}9\n{entries}\n", encoding="utf-8")
    return "d.dic"


@pytest.mark.parametrize("case", CASES)
def test_the_words_of_a_dictionary(cli, case):
    affixes, entries, words, _ = CASES[case]
    found = cli("words -e en --match .* -l", dictionary(affixes, entries)).out
    assert found.lower().split() == words.split()


@pytest.mark.skipif(not shutil.which("hunspell"), reason="hunspell is not installed")
@pytest.mark.parametrize("case", CASES)
def test_hunspell_agrees(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    affixes, entries, words, others = CASES[case]
    path = str(tmp_path / dictionary(affixes, entries))
    assert accepted_by_hunspell(path, f"{words} {others}".split()) == set(words.split())


def test_a_form_is_refused_for_its_own_capital(cli):
    dictionary("PFX A Y 1\nPFX A 0 Mc .", "cat/A")
    assert cli("validate -e en -l d.dic mccat --json", code=1).row["reason"] == "proper-noun"


def test_a_forbidden_word_leaves_the_german_noun(cli):
    dictionary(FORBIDDEN, "haus/X\nHaus\nMaus/X")
    assert cli("words -e de --match .* -l d.dic").out.split() == ["HAUS"]


def test_a_headword_is_shown_as_oconv_spells_it(cli):
    dictionary(LIGATURE + PLURAL, "bĳ/A")
    assert cli("validate -e en -l d.dic bijs --explain --json").row["lemmas"] == ["bij"]


@pytest.mark.parametrize(
    ("affixes", "feature"),
    [
        *((f"COMPOUND{kind} C", "compounding") for kind in ("FLAG", "BEGIN", "MIDDLE", "END")),
        ("COMPOUNDLAST C", "compounding"),
        ("\ufeffCOMPOUNDFLAG C", "compounding"),
        ("COMPOUNDRULE 1\nCOMPOUNDRULE (*[", "compounding"),
        ("IGNORE h", "IGNORE"),
    ],
)
def test_what_is_not_expanded_is_reported(cli, affixes, feature):
    built = cli("lexicon build -e en --name x --json", dictionary(affixes, "cat/C"))
    assert built.row["unexpanded"] == [feature]
    assert feature in built.err


@pytest.mark.parametrize(
    "affixes",
    ["\nSET KLINGON", "\nSET hex", "\nSFX A Y many", "SFX A Y 1\nSFX A", "\nSFX A Y 2", "AF 1\nAF"],
)
def test_a_broken_affix_file_is_named_with_its_line(cli, affixes):
    err = cli("validate -e en cat -l", dictionary(affixes, "cat"), code=2).err
    assert "d.aff" in err
    assert "line 2" in err
