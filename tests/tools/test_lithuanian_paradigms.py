"""The Lithuanian morphology, from its tables and rules alone: no lexicon file is read."""

import pytest

from scrabble_cli import load_edition
from scrabble_cli.lexicon.build.hunspell.dictionary import Stem
from tools.lithuanian import source, tables
from tools.lithuanian.entries import Headword, ListError
from tools.lithuanian.headwords import entries, listed_headwords, with_prefixes_applied
from tools.lithuanian.lists import read_verb
from tools.lithuanian.sounds import syllables
from tools.lithuanian.verbs import variants


def headword(text, paradigm=None):
    return read_verb(text) if "," in text else Headword(text, paradigm or "noun")


def forms(text, paradigm=None, labels="", lemma=None):
    """The headword's own forms that have these labels, with no fronts."""
    word, wanted = headword(text, paradigm), tables.features(labels).items()
    return {
        form
        for entry in entries([word])
        if entry.lemma == (lemma or word.text) and "" in entry.fronts
        for form, features in entry.forms()
        if wanted <= features.items() and ("Short" in labels or "Variant" not in features)
    }


def everything(text, paradigm=None):
    return {
        front + form
        for entry in entries([headword(text, paradigm)])
        for form, _ in entry.forms()
        for front in entry.fronts
    }


@pytest.mark.parametrize(
    ("paradigm", "declension"),
    [
        ("noun", "namas namo namui namą namu name | namai namų namams namus namais namuose"),
        ("noun", "svečias svečio svečiui svečią svečiu svetyje | svečiai svečių svečiams svečius svečiais svečiuose"),
        ("noun", "medis medžio medžiui medį medžiu medyje | medžiai medžių medžiams medžius medžiais medžiuose"),
        ("noun", "atvejis atvejo atvejui atvejį atveju atvejyje | atvejai atvejų atvejams atvejus atvejais atvejuose"),
        ("noun", "gaidys gaidžio gaidžiui gaidį gaidžiu gaidyje | gaidžiai gaidžių gaidžiams gaidžius gaidžiais gaidžiuose"),
        ("noun", "sūnus sūnaus sūnui sūnų sūnumi sūnuje | sūnūs sūnų sūnums sūnus sūnumis sūnuose"),
        ("noun", "pavojus pavojaus pavojui pavojų pavojumi pavojuje | pavojai pavojų pavojams pavojus pavojais pavojuose"),
        ("noun", "valdžia valdžios valdžiai valdžią valdžia valdžioje | valdžios valdžių valdžioms valdžias valdžiomis valdžiose"),
        ("noun", "katė katės katei katę kate katėje | katės kačių katėms kates katėmis katėse"),
        ("noun", "marti marčios marčiai marčią marčia marčioje | marčios marčių marčioms marčias marčiomis marčiose"),
        ("noun-ies-ių", "širdis širdies širdžiai širdį širdimi širdyje | širdys širdžių širdims širdis širdimis širdyse"),
        ("noun-ies-ų", "ausis ausies ausiai ausį ausimi ausyje | ausys ausų ausims ausis ausimis ausyse"),
        ("irregular", "žmogus žmogaus žmogui žmogų žmogumi žmoguje | žmonės žmonių žmonėms žmones žmonėmis žmonėse"),
    ],
)  # fmt: skip
def test_nouns_decline(paradigm, declension):
    noun = declension.split()[0]
    for number, expected in zip(("Sing", "Plur"), declension.split("|"), strict=True):
        cases = ("Nom", "Gen", "Dat", "Acc", "Ins", "Loc")
        assert [forms(noun, paradigm, f"{number} {case}") for case in cases] == [
            {form} for form in expected.split()
        ]


@pytest.mark.parametrize(
    ("text", "paradigm", "labels", "expected"),
    [
        ("akmuo", "noun", "Gen", "akmens akmenų"),
        ("mokytojas", "noun", "Sing Voc", "mokytojau"),
        ("žirklės", "noun-plural", "Nom", "žirklės"),
        ("sultys", "noun-ies-ių", "Gen", "sulčių"),
        ("vaikas", "noun", "Short", "vaikam vaikuos"),
        ("broliukas", "noun", "Short Voc", "broliuk"),
        ("mamytė", "noun", "Short Voc", "mamyt"),
        ("butas", "noun", "Short Voc", ""),
        ("platus", "adjective", "Masc Dat Pos Indef", "plačiam platiems"),
        ("platus", "adjective", "Fem Sing Nom Def", "plačioji platesnioji platėlesnioji plačiausioji"),
        ("tuščias", "adjective", "Masc Plur Nom Pos", "tušti tuštieji"),
        ("naujas", "adjective", "Masc Sing Nom Sup", "naujausias naujausiasis"),
        ("medinis", "adjective-relative", "Plur Dat", "mediniams medinėms"),
        ("medinis", "adjective-relative", "Def", ""),
        ("paskutinis", "adjective-definite", "Sing Nom Def", "paskutinysis paskutinioji"),
        ("toks", "pronoun", "Plur Nom", "tokie tokios"),
        ("dveji", "numeral", "Acc", "dvejus dvejas"),
        ("keisti,keičia,keitė", None, "Pres Ind Sing", "keičiu keiti"),
        ("mylėti,myli,mylėjo", None, "Pres Part Act Masc Sing Nom Indef", "mylįs mylintis"),
        ("matyti,mato,matė", None, "Past Ind 1 Sing", "mačiau matydavau"),
        ("matyti,mato,matė", None, "Past Act Fem Sing Nom Indef", "mačiusi matydavusi"),
        ("mesti,meta,metė", None, "Past Act Fem Sing Nom Indef", "metusi mesdavusi"),
        ("vežti,veža,vežė", None, "Fut Ind", "vešiu veši veš vešime vešite"),
        ("lyti,lyja,lijo", None, "Fut Ind 3", "lis"),
        ("vyti,veja,vijo", None, "Fut Ind 3", "vys"),
        ("siūti,siuva,siuvo", None, "Fut Ind 3", "siūs"),
        ("bėgti,bėga,bėgo", None, "Imp Plur", "bėkime bėkite"),
        ("bėgti,bėga,bėgo", None, "Cnd 1 Sing", "bėgčiau"),
        ("juoktis,juokiasi,juokėsi", None, "Pres Ind Short", "juokiuos juokies juokias"),
        ("mokytis,mokosi,mokėsi", None, "Past Ger", "mokiusis mokydavusis"),
    ],
)  # fmt: skip
def test_a_form(text, paradigm, labels, expected):
    assert forms(text, paradigm, labels) == set(expected.split())


@pytest.mark.parametrize(
    ("text", "paradigm", "made", "never"),
    [
        ("žaisti,žaidžia,žaidė", None, "žaidimas nežaidimas tebežaidžia", "žaidymas težaidimas"),
        ("statyti,stato,statė", None, "statymas stačiusi", "statimas statusi bestatymas"),
        ("keltis,keliasi,kėlėsi", None, "nesikelia kėlimasis nesikėlimas", "kelia sikelia nekeliasi besikėlimas"),
        ("eiti,eina,ėjo", None, "neina nėjo nebeina teeina", "neeina"),
        ("būti,būna,buvo", None, "nėra nesu nebėra nebus", "neyra būs"),
        ("namas", "noun", "namelis namukas namytis namutis nameliukas", "namėlis namelė"),
        ("teatras", "noun", "teatrėlis", "teatrelis"),
        ("vanduo", "noun", "vandenėlis vandenukas", "vandelis"),
        ("reikalas", "noun", "reikaliukas", "reikalukas"),
        ("vyšnia", "noun", "vyšnelė vyšnytė", "vyšnielė"),
        ("žąsis", "noun-ies-ų", "žąselė žąsytė", "žąselis"),
        ("marškiniai", "noun-plural", "marškinėliai", "marškinėlis"),
        ("namukas", "noun", "namukėlis", "namukiukas"),
        ("realizmas", "noun", "realizmu", "realizmėlis"),
        ("gražus", "adjective", "gražiai gražyn gražutė gražiukas gražokas negražumas", "gražukas"),
        ("lietuviškas", "adjective", "lietuviškai", "lietuviškutis lietuviškyn"),
        ("ateljė", "noun-indeclinable", "ateljė", "ateljėje ateljėlė"),
    ],
)  # fmt: skip
def test_what_a_headword_gives(text, paradigm, made, never):
    words = everything(text, paradigm)
    assert (set(made.split()) - words, set(never.split()) & words) == (set(), set())


@pytest.mark.parametrize(
    ("count", "stems"),
    [(1, "nam kiaul duon pien šiaud liūt"), (2, "teatr poet oaz seans guaš niuans diod diet")],
)
def test_syllables(count, stems):
    assert {stem: syllables(stem) for stem in stems.split()} == dict.fromkeys(stems.split(), count)


def test_a_momentary_verb_has_both_infinitives():
    assert [
        (verb.text, verb.presents) for verb in variants(read_verb("šoktelti,šokteli,šoktelėjo"))
    ] == [
        ("šoktelėti", ("šokteli", "šoktelėja")),
        ("šoktelti", ("šokteli",)),
    ]


def from_source(*lines):
    words = [Stem(text, frozenset(flags)) for text, _, flags in (w.partition("/") for w in lines)]
    return {(h.text, *h.presents, *h.pasts) for h in source.headwords(words, []) if h.presents}


def test_the_source_s_stems_are_linked_by_shape_and_by_prefix():
    assert from_source(
        *("mesti/Tb", "meta/Eb", "metė/Pb", "mąstyti/T", "mąsto/E", "mąstė/PY"),
        *(
            "gesti/Tkl",
            "genda/Ek",
            "gęsta/El",
            "gedo/Pk",
            "geso/Pl",
            "duoti/Rb",
            "duoda/R",
            "davė/R",
        ),
    ) == {
        ("mesti", "meta", "metė"),
        ("atmesti", "atmeta", "atmetė"),
        ("mąstyti", "mąsto", "mąstė"),
        ("gesti", "genda", "gęsta", "geso", "gedo"),
        ("sugesti", "sugenda", "sugedo"),
        ("užgesti", "užgęsta", "užgeso"),
        ("duotis", "duodasi", "davėsi"),
        ("atiduoti", "atiduoda", "atidavė"),
    }


@pytest.mark.parametrize(
    "listed", [Headword("raupai", "noun"), Headword("namas", "nouns"), Headword("nieko", "+pa")]
)
def test_a_headword_that_does_not_fit_its_heading_stops_the_build(listed):
    with pytest.raises(ListError):
        list(entries(with_prefixes_applied([listed])))


def test_every_listed_headword_is_spelled_with_tiles_and_is_one_of_its_own_forms():
    spell = load_edition("lt").alphabet.try_spell
    for word in listed_headwords():
        assert word.text.islower() and spell(word.text), word
        if not word.paradigm.startswith("+"):
            own = next(entries([word], formed=False))
            assert any(form == word.text for form, _ in own.forms()), word


def test_every_table_reads_and_a_noun_s_cells_have_case_number_and_gender():
    for name in tables.names():
        cells = tables.table(name)
        assert cells
        if name.startswith("noun-"):
            assert all({"Case", "Number", "Gender"} <= cell.features.keys() for cell in cells), name
