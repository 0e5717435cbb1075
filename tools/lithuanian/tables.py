"""Read the paradigms of `tables/*.txt`, which give endings and the grammar that each carries.

    [name] labels           labels that hold for the whole table
            Sing    Plur    a row of column labels; a dot is none, and Masc.Sing is two
    Dat     ui      ams,am* a row's labels, and its endings: - none, 0 empty, * a spoken short form
    + esn other labels      all of another table, after this suffix

Labels are the values of Universal Dependencies features.
"""

import functools
from pathlib import Path

from ..lexicon_parts.entries import Cell
from .sounds import join

_FOLDER = Path(__file__).parent / "tables"
_FEATURES = {
    "Case": "Nom Gen Dat Acc Ins Loc Voc Ill",
    "Number": "Sing Plur Dual",
    "Gender": "Masc Fem Neut",
    "Degree": "Pos Cmp Sup",
    "Definite": "Def",
    "Person": "1 2 3",
    "Tense": "Pres Past Fut",
    "Aspect": "Hab",
    "Mood": "Nec",
    "Voice": "Act Pass",
    "VerbForm": "Inf Part Ger Conv",
}
_LABELS = {
    **{value: {name: value} for name, values in _FEATURES.items() for value in values.split()},
    **{mood: {"Mood": mood, "VerbForm": "Fin"} for mood in ("Ind", "Cnd", "Imp")},
    "Indef": {"Definite": "Ind"},
    "Short": {"Variant": "Short"},
    ".": {},
}


def features(labels: str) -> dict[str, str]:
    """Return the Universal Dependencies features that labels such as `Dat Masc.Sing` stand for."""
    named = labels.replace(".", " ").split()
    return {name: value for label in named for name, value in _LABELS[label].items()}


@functools.cache
def _texts() -> dict[str, list[str]]:
    """Return each table's lines by its name. The first line holds the table's own labels."""
    texts: dict[str, list[str]] = {}
    for path in sorted(_FOLDER.glob("*.txt")):
        lines: list[str] = []
        for raw in path.read_text(encoding="utf-8").splitlines():
            line = raw.partition("#")[0].rstrip()
            if line.startswith("["):
                name, _, line = line[1:].partition("]")
                lines = texts[name] = [line]
            elif line:
                lines.append(line)
    return texts


def names() -> list[str]:
    return list(_texts())


@functools.cache
def table(name: str) -> tuple[Cell, ...]:
    """Return a table's cells. A name such as `noun-a/Plur` keeps only the cells with that label."""
    name, _, only = name.partition("/")
    if only:
        return tuple(
            cell for cell in table(name) if features(only).items() <= cell.features.items()
        )
    own, *lines = _texts()[name]
    cells: list[Cell] = []
    columns: list[str] = []
    for line in lines:
        first, *rest = line.split()
        if line[0] == " ":
            columns = [first, *rest]
        elif first == "+":
            suffix, other, *labels = rest
            added = features(" ".join([own, *labels]))
            for ending, inner in table(other):
                cells.append(Cell(_after(suffix.strip("0"), ending), inner | added))
        else:
            for column, text in zip(columns, rest, strict=True):
                cells += _cells(text, f"{own} {first} {column}")
    return tuple(cells)


def _after(suffix: str, ending: str) -> str:
    """Join a suffix to an ending, treating the i of a final -ti or -di as part of the ending."""
    if suffix.endswith("i") and len(suffix) > 1 and suffix[-2] in "td":
        return join(suffix[:-1], "i" + ending)  # did-i-os, didžios
    return join(suffix, ending)


def _cells(text: str, labels: str) -> list[Cell]:
    return [
        Cell(ending.strip("0*"), features(f"{labels} Short" if ending.endswith("*") else labels))
        for ending in text.split(",")
        if ending != "-"
    ]
