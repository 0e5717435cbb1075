"""Meanings, labels, and lists of words to study."""

import itertools

import pytest

from scrabble_cli import find_words, load_edition, load_lexicon
from scrabble_cli.lexicon.meanings import KeyedLines, pack_line
from scrabble_cli.lexicon.study import combinations_in
from tools.lexicon_parts.glossary import read_glossary, sections

from ..helpers import ROOT, read, write


def explained(cli, word, edition="lt"):
    return cli(f"validate --explain --json -e {edition}", word).row


@pytest.mark.parametrize(
    ("word", "lemma", "meaning"),
    [
        ("nori", "norėti", "to want"),
        ("ryto", "rytas", "morning"),
        ("mes", "mes", "we"),
        ("jonas", "jonas", "ion"),
    ],
)
def test_the_likeliest_headword_comes_first(cli, word, lemma, meaning):
    first = explained(cli, word)["entries"][0]
    assert (first["lemma"], first["meaning"], first["meaning_source"]) == (lemma, meaning, "model")


def test_the_plainest_reading_comes_first(cli):
    cases = [entry["grammar"][5:8] for entry in explained(cli, "ranka")["entries"]]
    assert cases[:3] == ["Nom", "Ins", "Voc"]


def test_a_name_is_mentioned_and_the_model_is_credited_once(cli):
    shown = cli("validate --explain jonas nori").out
    assert ("the name Jonas," in shown, shown.count("model-written")) == (True, 1)


@pytest.mark.parametrize(
    ("word", "full"),
    [
        ("širdyj", "širdyje"),
        ("mūs", "mūsų"),
        ("nemalt", "nemalti"),
        ("yr", "yra"),
        ("broliuk", "broliuke"),
        ("ryt", "rytoj"),
    ],
)
def test_a_clipped_form_gives_the_full_one(cli, word, full):
    first = explained(cli, word)["entries"][0]
    assert (first["labels"], first["full_form"]) == (["clipped"], full)


def test_slang_is_not_called_common(cli):
    for word in ("telikas", "bomžas", "bomžukas"):
        row = explained(cli, word)
        assert (row["usage"] != "common", row["entries"][0]["labels"]) == (True, ["slang"])
    assert "labelled: slang" in cli("validate --explain telikas").out


def test_mended_words_are_allowed_and_everyday_forms_are_common(cli):
    cli("validate akyj kelyj ton kiton šion naujon viola torsas iksas")
    assert {row["usage"] for row in cli("validate snigo tylėk --json").rows} == {"common"}


@pytest.mark.parametrize(
    ("word", "lemma"),
    [("houses", "house"), ("went", "go"), ("hoped", "hope"), ("is", "be"), ("the", "the")],
)
def test_english_words_have_headwords_and_meanings(cli, word, lemma):
    row = explained(cli, word, "en")
    assert (row["usage"], row["lemmas"][0], bool(row["entries"][0]["meaning"])) == (
        "common",
        lemma,
        True,
    )


def test_no_vulgar_word_is_common():
    lithuanian = read_glossary((ROOT / "lexicons/lt/meanings").glob("*.txt"))
    english = sections(ROOT / "lexicons/en/unsuitable.txt")
    vulgar = {
        "lt": [lemma for (lemma, _kind), own in lithuanian.items() if "vulgar" in own.tags],
        "en": [word for kind, line in english if kind == "vulgar" for word in line.split()],
    }
    for code, words in vulgar.items():
        lexicon = load_lexicon(code, load_edition(code))
        assert len(words) > 100
        assert [word for word in words if lexicon.verdict(word).usage == "common"] == []


def test_the_bundled_lexicon_has_the_current_meanings():
    lexicon = load_lexicon()
    listed = read_glossary((ROOT / "lexicons/lt/meanings").glob("*.txt"))
    assert [key for key, own in listed.items() if lexicon.gloss(*key)[:2] != own.gloss[:2]] == []


def test_an_index_finds_what_a_scan_does():
    lines = KeyedLines(memoryview(pack_line("A", "x") + pack_line("AB", "y") + pack_line("A", "z")))
    assert all(lines.find("A") == [["x"], ["z"]] and not lines.find("B") for _ in range(40))


def test_a_table_can_exclude_a_kind_of_word(cli):
    cli("new g.txt --players A,B --exclude žargonas,clipped --allow bomžas")
    assert ("format = 2" in read(), "exclude = slang, clipped" in read()) == (True, True)
    rows = cli("validate -g g.txt telikas malt bomžas mes kova --json", code=1).rows
    assert [row["reason"] for row in rows] == ["forbidden", "forbidden", None, None, None]
    assert "short for malti" in cli("validate -g g.txt malt --explain", code=1).out
    cli("play g.txt 8H MALT")
    cli("challenge -g g.txt --dry-run", code=1)
    cli("play g.txt exclude = no")
    assert "format = 1" in read()
    cli("challenge -g g.txt --dry-run")


def test_advice_leaves_out_an_excluded_kind(cli):
    def suggested(*header):
        rows = cli("suggest EIKLST? --all --json -e en -g", write(*header, "players = A, B")).rows
        return {row["move"].split()[1].upper() for row in rows}

    assert {"TIT", "TITS"} <= suggested("edition = en") - suggested(
        "edition = en", "exclude = vulgar"
    )


def test_exclude_says_when_it_can_do_nothing(cli):
    write("kova", name="w.txt")
    assert "no labels" in cli("validate kova -l w.txt -g", write("exclude = slang")).err
    assert "slang, clipped" in cli("validate kova -g", write("exclude = rude"), code=2).err


@pytest.mark.parametrize("word", ["AT", "AA", "ZZZ", "ZZZZ", "QAT", "EEL"])
def test_combinations_count_the_draws_that_spell_a_word(word):
    edition = load_edition("en")
    letters = edition.alphabet.spell(word)
    useful = [tile for tile in {0, *letters} for _copy in range(edition.counts[tile])]
    draws = itertools.combinations(useful, len(word))
    spelling = sum(all(d.count(tile) <= letters.count(tile) for tile in d if tile) for d in draws)
    assert combinations_in(edition)(letters) == spelling


def test_details_by_probability(cli):
    write("at here", "ax", "cat", "ate", "ta", name="w.txt")
    rows = cli("words -e en -l w.txt --length 2 --sort probability --top 2 --details --json").rows
    assert [(row["word"], row["combinations"], row["meaning"]) for row in rows] == [
        ("AT", 85, "here"),
        ("TA", 85, None),
    ]
    assert (rows[0]["front_hooks"], rows[0]["back_hooks"], rows[1]["alphagram"]) == (
        ["C"],
        ["E"],
        "AT",
    )
    shown = cli("words -e en -l w.txt --match AT --details").out
    assert shown.splitlines()[1].split() == ["c", "AT", "e", "AT", "85", "here"]


def test_every_pattern_applies(cli):
    assert cli("words -e en --match .*S --match Q.* --length 3").out.split() == ["QIS"]
    assert list(find_words(load_lexicon(), match=[".*Ų", "ŽĄ.*"], length=4)) == ["ŽĄSŲ"]


def test_wildcards_get_a_hint(cli):
    assert "“C.T”" in cli("words -e en --match C?T", code=1).err
    assert "“.*ING”" in cli("words -e en --match *ING", code=2).err
    assert cli("words -e en --match C.T").err == ""


def test_a_sheet_keeps_a_lists_text_as_text(cli):
    write("at <script>x</script>", "cat", name="w.txt")
    page = cli("words -e en -l w.txt --length 2 --to html").out
    assert ("<b>AT</b>" in page, "<script>" in page, "&lt;script" in page) == (True, False, True)
