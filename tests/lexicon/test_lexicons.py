import hashlib
import http.server
import threading
from pathlib import Path

import pytest
import regex

from scrabble_cli import load_lexicon
from scrabble_cli.files.folders import cache_folder, data_folder
from scrabble_cli.lexicon.build import download
from scrabble_cli.lexicon.build.hunspell.exclusions import load_exclusions
from tools.lithuanian.headwords import listed_headwords

from ..helpers import write

AFFIXES = """SET UTF-8
FLAG num
NEEDAFFIX 9
CIRCUMFIX 8
FORBIDDENWORD 7
FULLSTRIP
PFX 1 Y 2
PFX 1 0 ne .
PFX 1 0 ati [dt]
PFX 2 Y 1
PFX 2 0 te/8 .
SFX 3 Y 3
SFX 3 as o as
SFX 3 as el/4,9 [^k]as
SFX 3 as u/2,8 as
SFX 4 Y 1
SFX 4 0 is l
SFX 5 N 1
SFX 5 aš mes .
"""
STEMS = """9
namas/3 po:noun
takas/1,3
dūmas/3,9
dūmo/7
aš/1,5
ir po:particle
ažna po:conjunction
Kaunas/3
pvz.
"""


def dictionary(affixes=AFFIXES):
    write(affixes, name="x.aff")
    return write(STEMS, name="x.dic")


def everything(cli, *options):
    return cli("words --match .*", *options).out.split()


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        (None, "ar ne tik kaip mat liepa jonas ąžuolų nebegaliu apsipirko ha"),
        (None, "pakelis šunims atsipalaiduoti niekieno didysis džiunglės nėra esė"),
        (None, "nebepamenu nesijaudinkite paskutinioji žiupsnelį ežerėlio vieton tikiuos"),
        (None, "skalbyklė kugelis katinukas vaikam namuos žmogum juokies matos miau teatrėlis"),
        (None, "broliuk mamyt eime geryn žaidimas įstatymas mačiusi žmonės išvydo"),
        ("not-a-word", "žaidymas įstatimas matusi teatrelis autografė kilmininkė tevalgymas"),
        ("not-a-word", "ateljėje žmogūs symlinkas nebemeniniojo"),
        ("conjunction", "ir bet kad arba jog kol"),
        ("abbreviation", "kg pvz tūkst žr prof psl"),
        ("proper-noun", "vilnius vilniuje lietuva petras velykos"),
        ("not-a-word", "azuolas tirz email root ėme būs nėru kite"),
        ("too-short", "a į"),
        ("too-long", "nebeprisikiškiakopūsteliaudamas"),
        ("unknown-letter", "taxi kova14 a-b"),
    ],
)
def test_lithuanian_verdicts(reason, words):
    lexicon = load_lexicon("lt")
    assert {word: lexicon.verdict(word).reason for word in words.split()} == dict.fromkeys(
        words.split(), reason
    )


def test_the_bundled_lexicon_was_built_from_the_current_lists():
    lexicon = load_lexicon("lt")
    exceptions = load_exclusions(lexicon.edition)
    conjunctions = [word for word, why in exceptions.entries.items() if why == "conjunction"]
    assert {lexicon.verdict(word).reason for word in conjunctions} <= {"conjunction", None}
    assert not [word for word in exceptions.non_words if lexicon.verdict(word).valid]
    listed = [word.text for word in listed_headwords() if not word.paradigm.startswith("+")]
    assert [word for word in listed if lexicon.verdict(word).reason == "not-a-word"] == []


def test_a_verdict_against_a_word_names_the_lexicon_and_the_way_to_overrule_it(cli):
    out = cli("validate bet", code=1).out
    assert "(lexicon lt)" in out
    assert "allow = BET" in out


def test_explain_gives_headwords_and_near_spellings(cli):
    rows = cli("validate --explain --json žąsį nepabėgo šunims azuolas namsa", code=1).rows
    assert [row["lemmas"] for row in rows[:3]] == [["žąsis"], ["pabėgti", "nepabėgti"], ["šuo"]]
    assert (rows[3]["near"], rows[4]["near"][0]) == (["ĄŽUOLAS"], "NAMAS")


def test_hunspell_is_expanded_with_its_flags_and_the_rules_exceptions(cli):
    expected = (
        "AŠ ATITAKAS ATITAKO DŪMELIS MES NAMAS NAMELIS NAMO NEAŠ NETAKAS NETAKO TAKAS TAKO"
        " TEDŪMU TENAMU TETAKU"
    )
    assert everything(cli, "-l", dictionary()) == expected.split()
    rows = cli("validate -l x.dic ir ažna kauno pvz namelis --json --explain", code=1).rows
    assert [row["reason"] for row in rows] == [
        "conjunction",
        "conjunction",
        "proper-noun",
        "abbreviation",
        None,
    ]
    assert [row["lemmas"] for row in rows[2::2]] == [["Kaunas"], ["namas"]]


def test_an_ending_may_complete_a_tile_of_two_letters(cli):
    write("SET UTF-8", "SFX A Y 2", "SFX A 0 le .", "SFX A 0 es .", name="x.aff")
    write("1", "cal/A", name="x.dic")
    assert cli("words -e es -l x.dic --length 4").out.split() == ["CALLE"]


def test_compounding_is_reported(cli):
    assert (
        "compounding" in cli("lexicon build --name x", dictionary(AFFIXES + "COMPOUNDFLAG 6")).err
    )


@pytest.mark.parametrize(
    ("edition", "entries", "words"),
    [
        ("de", "Straße Bär", "BÄR STRASSE"),
        ("fr", "été cœur", "COEUR ETE"),
        ("es", "año", "AÑO"),
        ("tr", "kir kır", "KIR KİR"),
        ("tr", "resmî MİLLÎ kâr", "KAR MİLLİ RESMİ"),
        ("lt", "kova Kaunas pvz. a NATA,2 ąsa", "ĄSA KOVA NATA"),
    ],
)
def test_a_lists_spelling_maps_to_tiles(cli, edition, entries, words):
    assert everything(cli, "-e", edition, "-l", write(*entries.split())) == words.split()


def test_skipped_entries_are_counted(cli):
    err = cli("validate kova -l", write("kova", "nata", "Kaunas", "pvz.")).err
    assert "capital: 1" in err
    assert "no tile: 1" in err
    assert cli("validate kova -l g.txt").err == ""


@pytest.mark.parametrize(
    "data",
    ["дом\nкот\n".encode(), "kova\nnata\nšilas\neglė\n".encode().decode("cp1252").encode()],
    ids=["language", "encoding"],
)
def test_a_list_in_the_wrong_language_or_encoding_is_named_as_such(cli, data):
    Path("w.txt").write_bytes(data)
    assert "another language" in cli("validate kova -l w.txt", code=2).err


def test_an_edited_list_or_a_damaged_cache_is_compiled_again(cli):
    cli("validate kova -l", write("kova"))
    cli("validate kova -l", write("nata"), code=1)
    for cache in Path(cache_folder()).rglob("*.lex"):
        cache.write_bytes(cache.read_bytes()[:-9])
    assert "Compiled" in cli("validate nata -l g.txt").err


def test_an_interrupted_build_leaves_nothing(cli, monkeypatch):
    def interrupt(_descriptor):
        raise KeyboardInterrupt

    monkeypatch.setattr("os.fsync", interrupt)
    cli("lexicon build --name ours", write("kova"), code=130)
    assert [
        path for path in Path(data_folder()).rglob("*") if path.is_file() and path.stat().st_size
    ] == []


def test_a_long_list_is_built_in_batches(cli, monkeypatch):
    monkeypatch.setattr("scrabble_cli.lexicon.build.builder._BATCH", 2)
    assert everything(cli, "-l", write("nata", "kovas", "ar", "kova", "ar")) == [
        "AR",
        "KOVA",
        "KOVAS",
        "NATA",
    ]


def test_a_lexicon_built_under_an_editions_code_is_its_default(cli):
    cli("lexicon build - --name pl -e pl", stdin="żółw\n")
    assert cli("validate -e pl zolw --explain --json", code=1).row["near"] == ["ŻÓŁW"]
    assert [row["name"] for row in cli("lexicon list --json").rows] == ["en", "lt", "pl"]
    cli("lexicon build - --name lt", stdin="kova\n", code=2)


WORDS = ["aš", "asla", "ąsa", "bala", "ir", "yla", "jis", "kova", "kovas", "sala", "salas", "ova"]


@pytest.mark.parametrize(
    ("options", "found"),
    [
        ("--length 2", "AŠ IR"),
        ("--length 3", "ĄSA YLA JIS OVA"),
        ("--anagram laas", "ASLA SALA"),
        ("--anagram 'la??'", "ASLA BALA SALA"),
        ("--from 'salaį?'", "ASLA AŠ ĄSA BALA YLA SALA SALAS"),
        ("--from 'salaį?' --match '.*la' --length 4", "ASLA BALA SALA"),
        ("--hooks ova", "KOVA"),
        ("--hooks kova --from kovas", "KOVAS"),
    ],
)
def test_word_searches(cli, options, found):
    assert cli(f"words {options} -l", write(*WORDS)).out.split() == found.split()


@pytest.mark.parametrize(
    "pattern",
    [
        ".*as",
        ".*al.*",
        ".+l?a",
        ".*[lv]as?",
        "k.*|.*r",
        "(?!s).*la",
        "(.).*\\1",
        ".*(?<=s)a",
        "\\w{2}",
    ],
)
def test_a_pruned_match_finds_what_a_full_scan_does(cli, pattern):
    expected = [
        w for w in everything(cli, "-l", write(*WORDS)) if regex.fullmatch(pattern, w.lower())
    ]
    assert cli("words -l g.txt --match", pattern).out.split() == expected


def test_a_pattern_with_a_fixed_start_visits_few_words(cli, monkeypatch):
    visited = []
    monkeypatch.setattr(
        "scrabble_cli.lexicon.pattern.Pattern.matches",
        lambda _self, word: visited.append(word) or True,
    )
    assert all(word.startswith("ŽĄS") for word in cli("words --match ŽĄS.*").out.split())
    assert 0 < len(visited) < 10_000


@pytest.fixture
def publisher(monkeypatch):
    """A server on loopback in the place of lt-vdu's publisher. `faults` maps a file to a fault."""
    files, faults = {"x.aff": AFFIXES.encode(), "x.dic": STEMS.encode()}, {}

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path[1:]
            data, fault = files[name], faults.get(name)
            self.send_response(404 if fault == "missing" else 200)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write({"cut": data[:10], "altered": data[::-1]}.get(fault, data))

        def log_message(self, *_arguments):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        pins = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
        url = f"http://127.0.0.1:{server.server_port}"
        package = download.PACKAGES["lt-vdu"]._replace(url=url, files=pins)
        monkeypatch.setitem(download.PACKAGES, "lt-vdu", package)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield faults
        server.shutdown()


def test_install_downloads_verifies_and_builds(cli, publisher):
    assert "MPL 1.1" in cli("lexicon install lt-vdu").err
    assert cli("validate -l lt-vdu namelis --json").row["lexicon"] == "lt-vdu"
    assert "MPL 1.1" in cli("lexicon list").out


@pytest.mark.parametrize("name", ["x.aff", "x.dic"])
@pytest.mark.parametrize(
    ("fault", "message"), [("cut", "cut off"), ("altered", "checksum"), ("missing", "404")]
)
def test_a_failed_download_installs_nothing(cli, publisher, name, fault, message):
    publisher[name] = fault
    assert message in cli("lexicon install lt-vdu", code=2).err
    cli("validate -l lt-vdu namas", code=2)
