"""How sure a verdict is, its grounds, and lexicons that are joined."""

from pathlib import Path

import pytest

from scrabble_cli import find_words, load_lexicon
from scrabble_cli.lexicon.build import builder

from ..helpers import played, read, write


def explained(cli, word, *more):
    return cli("validate --explain --json", word, *more, code=None).row


def test_a_verdict_says_how_usual_the_word_is(cli):
    rows = cli("validate namas ozu žirafytėmis tirz --json", code=1).rows
    assert [row["usage"] for row in rows] == ["common", "listed", "formed", None]
    assert [row.get("formed_from") for row in rows] == [None, None, ["žirafa"], None]
    assert "from “žirafa”" in cli("validate žirafytėmis").out
    assert [load_lexicon("en").verdict(word).usage for word in ("cat", "virl")] == [
        "common",
        "listed",
    ]


def test_a_challenge_says_that_a_word_is_only_formed_but_not_which(cli):
    out = cli("challenge namas žirafytėmis").out
    assert ("table may decide" in out, "žiraf" in out.lower()) == (True, False)
    assert "formed" not in cli("challenge tirz žirafytėmis --json", code=1).row
    assert cli("challenge -g", write("8D OZUTIS"), "--json").row["formed"]


def test_a_word_that_the_table_allowed_is_no_longer_in_doubt(cli):
    rows = cli("validate --json -g", write("allow = žirafytė tirz"), "žirafytė", "tirz").rows
    assert [row["usage"] for row in rows] == ["listed", "listed"]


@pytest.mark.parametrize(
    ("word", "lemma", "part_of_speech", "grammar"),
    [
        ("žąsį", "žąsis", "noun", "Case=Acc|Gender=Fem|Number=Sing"),
        ("vaikam", "vaikas", "noun", "Case=Dat|Gender=Masc|Number=Plur|Variant=Short"),
        ("gerai", "gerai", "adverb", "Degree=Pos"),
        ("privalo", "privalėti", "verb", "Mood=Ind|Person=3|Tense=Pres|VerbForm=Fin"),
        ("mokymosi", "mokymasis", "noun", "Case=Gen|Gender=Masc|Number=Sing|Reflex=Yes"),
        ("nesistebėti", "stebėtis", "verb", "Polarity=Neg|Reflex=Yes|VerbForm=Inf"),
        ("nesistebėti", "nesistebėti", "verb", "Polarity=Neg|Reflex=Yes|VerbForm=Inf"),
        ("nėra", "nebūti", "verb", "Mood=Ind|Person=3|Polarity=Neg|Tense=Pres|VerbForm=Fin"),
        ("vilniuje", "Vilnius", "noun", "Case=Loc|Gender=Masc|Number=Sing"),
    ],
)
def test_a_form_is_explained(cli, word, lemma, part_of_speech, grammar):
    entries = explained(cli, word)["entries"]
    assert (lemma, part_of_speech, grammar) in [
        (entry["lemma"], entry["part_of_speech"], entry["grammar"]) for entry in entries
    ]


def test_grammar_is_told_in_school_terms(cli):
    assert "active participle, habitual past, feminine" in cli("validate --explain eidavusi").out
    assert "daugiskaita, naudininkas" in cli("validate --explain vaikams --lang lt").out


def test_every_word_of_the_lexicon_has_a_headword():
    lexicon = load_lexicon("lt")
    for word in [
        *find_words(lexicon, length=range(2, 5)),
        *find_words(lexicon, match="NEBĖ.{0,4}"),
    ]:
        readings = lexicon.readings(lexicon.edition.alphabet.spell(word))
        assert any(not reading.refusal for reading in readings), word


def test_a_short_word_s_meaning_is_marked_as_model_written(cli):
    [entry, *_] = explained(cli, "yla")["entries"]
    assert ("awl" in entry["meaning"], entry["meaning_source"]) == (True, "model")
    assert f"„{entry['meaning_lt']}“" in (shown := cli("validate --explain yla --lang lt").out)
    assert shown.endswith("Reikšmes parašė kalbos modelis.\n")


def test_a_list_keeps_its_own_definitions_and_not_its_frequencies(cli, monkeypatch):
    write("QI a life force [n -S]", 'ZA,"a pizza"', "AT 5012", "QI a second sense", name="w.txt")
    meanings = {
        word: [
            entry["meaning"] for entry in explained(cli, word, "-e", "en", "-l", "w.txt")["entries"]
        ]
        for word in ("qi", "za", "at")
    }
    assert meanings == {
        "qi": ["a life force [n -S]", "a second sense"],
        "za": ["a pizza"],
        "at": [],
    }
    assert "model" not in cli("validate -e en -l w.txt qi --explain").out
    monkeypatch.setattr(builder, "MAX_DEFINITIONS", 1)
    assert "limit of 64 MB: 2" in cli("lexicon build w.txt --name w -e en").err


def test_common_moves_make_only_common_words():
    game, lexicon = played("8E KOVA", "E8 KINAS"), load_lexicon("lt")
    every, common = (game.suggest("AEINŠT?", 0, common=flag) for flag in (False, True))

    def is_common(turn):
        return all(
            lexicon.verdict(word).usage == "common" for word, _ in game.score(turn.move).words
        )

    assert common == list(filter(is_common, every)) != every


def test_common_reaches_words_batches_analysis_and_house_words(cli):
    assert "OZU" not in cli("words --match OZ. --common", code=None).out
    assert "OZU" in cli("words --match OZ.").out
    position = "/".join(["15"] * 15) + " OZU/ 0/0 0"
    assert "OZU" not in cli("suggest --batch - --all --common", stdin=position, code=None).out
    write("hints = yes", "pass rack=OZUĄĘĮŲ", "allow = ĄĘZ")
    tops = [
        cli.report("g.txt", "--analyse", *flag)["analysis"]["turns"][0]
        for flag in ([], ["--common"])
    ]
    assert tops[0]["top_score"] > tops[1]["top_score"]
    assert "ĄĘZ" in cli("suggest -g g.txt ĄĘZ --common").out


def test_common_needs_a_lexicon_that_knows_it(cli):
    refused = cli("suggest -e en CAT --common -l", write("cat", name="w.txt"), code=2)
    assert "which of its words are common" in refused.err


def test_joined_lexicons_accept_either_s_words_unless_the_first_refuses_by_rule(cli):
    write("tirz a noise", "bet", "vilnius", "žirafytė", "Zzyzz", name="w.txt")
    rows = cli("validate -l lt+w.txt tirz kova žirafytė bet vilnius zzyzz zz --json", code=1).rows
    assert [row["usage"] or row["reason"] for row in rows] == [
        *("listed", "common", "listed"),
        *("conjunction", "proper-noun", "proper-noun", "not-a-word"),
    ]
    cli("validate -l w.txt+lt bet kova")
    assert explained(cli, "tirz", "-l", "lt+w.txt")["entries"][0]["meaning"] == "a noise"
    assert explained(cli, "tirzz", "-l", "lt+w.txt")["near"] == ["TIRZ"]


def test_a_search_of_joined_lexicons_agrees_with_their_verdicts(cli):
    for name, words in {"a": "ar Ona", "b": "ona kova Rūta", "c": "rūta ar nata"}.items():
        write(*words.split(), name=name)
    for _cached in range(2):
        assert cli("words -l a+b+c --match .*").out.split() == ["AR", "KOVA", "NATA"]
    assert cli("validate -l a+b+c ar ona kova rūta nata --only valid").out.split() == [
        "ar",
        "kova",
        "nata",
    ]
    assert "KOVA" in cli("suggest -l a+b KOVA").out


def test_a_log_names_joined_lexicons_from_its_own_folder(cli):
    Path("club").mkdir()
    cli("new club/g.txt --players A,B -l", "lt+" + write("tirz", name="w.txt"))
    cli("play club/g.txt 8E TIRZ")
    cli("challenge -g club/g.txt")
    assert "lexicon = lt+../w.txt" in read("club/g.txt")
    assert "lexicon install lt-vdu" in cli("validate -l lt+lt-vdu kova", code=2).err
    assert cli.report(write("lexicon = lt+lt-vdu"))["warnings"][0]["reason"] == "lexicon-missing"


def test_a_file_with_a_plus_in_its_name_is_one_lexicon(cli):
    cli("validate kova -l", write("tirz", name="lt+w.txt"), code=1)


def test_a_dictionary_s_tags_do_not_refuse_an_ordinary_word(cli):
    write("SET UTF-8", name="d.aff")
    tags = ["Gražutė po:noun_geographic_name", "būtent po:conjunction", "omg po:interjection"]
    write("6", *tags, "Vilnius po:noun_geographic_name", "Liepa", "kova", name="d.dic")
    rows = cli("validate -l d.dic gražutė būtent omg vilnius liepa --json", code=1).rows
    assert [row["reason"] for row in rows] == [None, None, "abbreviation", *["proper-noun"] * 2]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--length 2-3", "AR ŠUO"),
        ("--length 4-", "KOVA KOVAS"),
        ("--length -2", "AR"),
        ("--length 2-9 --sort length", "KOVAS KOVA ŠUO AR"),
        ("--length 2-4 --sort points", "KOVA ŠUO AR"),
        ("--from KOAŠU? --sort points", "ŠUO KOVA AR"),
    ],
)
def test_words_by_length_and_in_order(cli, options, expected):
    write("ar", "šuo", "kova", "kovas")
    assert cli(f"words -l g.txt {options}").out.split() == expected.split()


@pytest.mark.parametrize("length", ["3-2", "0", "-", "du", "1-2-3"])
def test_a_length_that_is_none_is_refused(cli, length):
    assert "such as 2-3" in cli("words --length", length, code=2).err


def test_a_pattern_that_keeps_finding_words_is_not_cut_short(cli, monkeypatch):
    ticks = iter(range(10**9))
    monkeypatch.setattr(
        "scrabble_cli.lexicon.pattern.time.process_time", lambda: next(ticks) / 10**4
    )
    monkeypatch.setattr("scrabble_cli.lexicon.pattern.TIME_LIMIT", 0.01)
    assert len(cli("words --match .*AS --length 2-5").out.split()) > 300
