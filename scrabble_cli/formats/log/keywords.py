"""The log's keywords in English and Lithuanian. Either is read, with or without its accents."""

import functools
import unicodedata

HEADER_KEYS = {
    "format": "formatas",
    "title": "pavadinimas",
    "date": "data",
    "event": "renginys",
    "round": "turas",
    "edition": "leidimas",
    "lexicon": "žodynas",
    "rules": "taisyklės",
    "challenge": "ginčas",
    "ending": "pabaiga",
    "scoring": "rašoma",
    "tiles": "plytelės",
    "hints": "patarimai",
    "clock": "laikrodis",
    "deal": "dalijimas",
    "computer": "kompiuteris",
    "exclude": "atmesti",
    "allow": "leisti",
    "forbid": "drausti",
    "players": "žaidėjai",
}
DEALING_KEYS = ("deal", "computer")
FORMAT_2_KEYS = ("scoring", "exclude", "computer")
"""Only these keys can say something that format 1 cannot."""
STRICT_KEYS = (*DEALING_KEYS, "scoring", "exclude")
"""These are keys only with their `=`: on a sheet, “Computer” is somebody's name."""
LEVELS = {
    "beginner": "pradedantysis",
    "family": "šeima",
    "club": "klubas",
    "expert": "ekspertas",
    "match": "lygiavertis",
}
STEPS = {"harder": "sunkiau", "easier": "lengviau"}
KINDS = {"slang": "žargonas", "clipped": "sutrumpinti", "dated": "pasenę", "vulgar": "vulgarūs"}
ACTIONS = {
    "pass": "praleisti",
    "exchange": "keisti",
    "challenge": "ginčas",
    "adjust": "pataisa",
    "leftover": "likutis",
    "resign": "pasitraukti",
}
OUTCOMES = {"won": "laimėtas", "lost": "pralaimėtas"}
FIELDS = {"rack": "laikiklis", "clock": "laikas"}
VALUES = {
    "yes": "taip",
    "no": "ne",
    "box": "dėžė",
    "recorded": "įrašyta",
    "points": "taškai",
    "words": "žodžiai",
    "single": "viengubas",
    "double": "dvigubas",
    "void": "nėra",
    "5-point": "5-taškai",
    "10-point": "10-taškų",
    "5-point-word": "5-taškai-už-žodį",
    "10-point-word": "10-taškų-už-žodį",
    "10-point-penalty": "10-taškų-bauda",
    "anyway": "vis tiek",
    "overtime": "viršytas laikas",
    "leftovers": "likučiai",
}


@functools.lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Return the text in lower case, without accents."""
    text = text.casefold()
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def recognise(text: str, table: dict[str, str]) -> str | None:
    """Return the English keyword in `table` that a word in either language stands for, or None."""
    word = plain(text)
    if word in table:
        return word
    if word not in _LITHUANIAN:
        return None
    lithuanian = _ALSO_READ.get(word) if table is not HEADER_KEYS else None
    return next(
        (k for k, other in table.items() if other == lithuanian or _PLAIN[other] == word), None
    )


def spell_keyword(keyword: str, table: dict[str, str], language: str) -> str:
    """Return an English keyword as the given language writes it."""
    return table.get(keyword, keyword) if language == "lt" else keyword


TABLE_COMMANDS = {
    "undo": "atšaukti",
    "fix": "taisyti",
    "insert": "įterpti",
    "delete": "trinti",
    "restore": "atkurti",
    "versions": "versijos",
    "sheet": "suvestinė",
    "hint": "patarimas",
    "unseen": "nematytos",
    "explain": "paaiškinti",
    "draw": "burtai",
    "finish": "baigti",
    "rematch": "revanšas",
    "shuffle": "maišyti",
    "review": "apžvalga",
    "pause": "pauzė",
    "help": "pagalba",
    "quit": "išeiti",
}
"""Words of the table's prompt that are not lines of the log."""

_TABLES = (HEADER_KEYS, LEVELS, STEPS, KINDS, ACTIONS, OUTCOMES, FIELDS, VALUES, TABLE_COMMANDS)
_PLAIN = {word: plain(word) for table in _TABLES for word in table.values()}
_ALSO_READ = {"uzgincyti": "ginčas", "laimeta": "laimėtas", "pralaimeta": "pralaimėtas"}
"""Other spellings of a keyword, which stored logs have."""
_LITHUANIAN = {*_PLAIN.values(), *_ALSO_READ}
