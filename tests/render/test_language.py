import ast
import string

import pytest

from scrabble_cli.commands.main import COMMANDS
from scrabble_cli.render.language import points, speaking
from scrabble_cli.render.messages.sentences import MESSAGES
from tools import translations

from ..helpers import read, write


def fields(text):
    return {field for _, field, _, _ in string.Formatter().parse(text) if field}


def test_every_message_has_a_translation_with_the_same_fields():
    for message in filter(lambda message: message.id, translations.updated()):
        english = message.id[0] if message.pluralizable else message.id
        for lithuanian in message.string if message.pluralizable else [message.string]:
            assert lithuanian, f"translate “{english}”, after `make translations`"
            assert fields(lithuanian) == fields(english)


def test_the_compiled_catalogue_is_current():
    def messages(data):
        return data[data.index(b"Generated-By") :].partition(b"\0")[2]

    assert messages(translations.COMPILED.read_bytes()) == messages(translations.compiled())


def test_every_finding_has_a_sentence_and_every_sentence_a_finding():
    raised, mentioned = set(), set()
    makers = ("finding", "IllegalError", "UnreadableError")
    for path in translations.PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(read(path))) if path.name != "messages.py" else ():
            if isinstance(node, ast.Constant):
                mentioned.add(node.value)
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in makers:
                raised.update(arg.value for arg in node.args if isinstance(arg, ast.Constant))
    assert raised <= MESSAGES.keys() <= mentioned


def test_lithuanian_plurals():
    with speaking("lt"):
        counted = [points(n).split()[1] for n in (0, 1, 2, 10, 11, 21, 22, -1)]
    assert counted == ["taškų", "taškas", "taškai", "taškų", "taškų", "taškas", "taškai", "taškas"]


@pytest.mark.parametrize(
    "command", ["", *COMMANDS, "lexicon list", "lexicon build", "lexicon install"]
)
def test_help_has_examples_in_both_languages(cli, command):
    english, lithuanian = (cli(f"{command} --help --lang {code}").out for code in ("en", "lt"))
    assert "Examples:\n  scrabble " in english
    assert lithuanian.startswith("Naudojimas:")
    assert not {"the", "Show", "Options:"} & set(lithuanian.split())


def test_the_locale_chooses_the_language_and_json_stays_english(cli, monkeypatch):
    monkeypatch.setenv("LC_ALL", "lt_LT.UTF-8")
    assert "jungtukas" in cli("validate bet", code=1).out
    assert "conjunction" in cli("validate bet --lang=en", code=1).out
    assert "Nėra parinkties" in cli("validate --nothing", code=2).err
    assert "centre" in cli("score 1A AR --json", code=1).row["message"]


def test_every_keyword_has_its_lithuanian(cli):
    write(
        "taisyklės = dėžė",
        "ginčas = 5-taškai",
        "patarimai = ne",
        "žaidėjai = A, B, C",
        "A: 8E KOVA laikiklis=AKOV laikas=0:10",
        "B: užginčyti pralaimėta",
        "C: keisti 2 vis tiek",
        "leisti = IR",
        "A: pataisa -1",
        "B: pasitraukti",
        "A: likutis -",
        "C: likutis Ž",
    )
    assert cli.scores() == [24, 0, -6]
