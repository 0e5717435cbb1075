"""Recognises the English and Lithuanian words of sheets: headings, row labels and actions.

Patterns are matched against text in lower case and without accents.
"""

import functools
import re
from typing import Literal, NamedTuple, TypeVar

from ..formats.log.keywords import ACTIONS, plain, recognise

Key = TypeVar("Key")
Role = Literal[
    "other", "standing", "timestamp", "date", "total", "score", "round", "game", "number", "event",
    "division", "square", "way", "word", "rack", "note", "team", "surname", "player", "side",
]  # fmt: skip
"""A `side` heading names only a side, as "Home" does. An `other` heading is known but not used."""

_ROLES: dict[Role, str] = {
    "standing": r"wins|losses|draws|ties|record|winpts|pergal\w+|pralaimejimai|lygios\w+",
    "other": r"ratings?|elo|reiting\w+|spread|diff\w*|margin|lead|skirtum\w+|persvara|"
    r"average|avg|mean|vidurk\w+|rank|seed|time|min|mins|minut\w+|duration|length|laikas|trukme|"
    r"clock|bingos?|blanks|bonus|premij\w+|penalt\w+|baud\w+|challenges|turns|moves|ejimai|games|"
    r"age|amzius|year|metai|month|menuo|e?mail|city|town|country|miestas|venue|location|lexicon|"
    r"zodynas|combined|aggregate|together|kartu|target|tikslas|bag|maisel\w+|started|starts?|"
    r"starter|pradejo|status|confirmed|kind|recorded|edition|rules",
    "timestamp": r"timestamp|submitted|entered|pateikta",
    "date": r"date|data|day|diena|when|kada",
    "total": r"totals?|sum|cumulative|running|suma|viso|bendr\w+",
    "score": r"scores?|scored|points?|pts|task(ai|u|us)|tsk|results?|rezultat\w+|kiek|surinko",
    "round": r"round|rd|rnd|tur(as|o)|rat(as|o)|raundas|week|savaite",
    "game": r"game|match|partij(a|os)|zaidim(as|o)|rungtynes",
    "number": r"nr|no|num|number|numeris|id|eil|eiles?|turn|ejim(as|o)|table|board|"
    r"stal(as|o)|lenta",
    "event": r"event|tournament|renginys|turnyras|varzybos",
    "division": r"division|div|group|section|league|grupe|divizionas|lyga|pogrupis",
    "square": r"square|position|coordinates?|place|vieta|langelis|kvadratelis|pozicija|"
    r"koordinat\w+",
    "way": r"direction|kryptis",
    "word": r"words?|move|play|zod(is|ziai|zio)",
    "rack": r"rack|tiles|laikiklis|plyteles",
    "note": r"notes?|comments?|remarks?|pastab\w+|komentar\w+",
    "team": r"teams?|club|school|class|komand(a|os)|klubas|mokykla|klase",
    "surname": r"surname|pavarde",
    "player": r"players?|names?|username|who|member|competitor|entrant|zaidej\w+|vardas|kas|"
    r"dalyvi\w+|narys",
}
"""An earlier role outranks a later one, so that "Opponent's total score" is a total."""
_SIDES = {
    "1": r"i|one|first|1st|home|for|own|you|yours?|me|my|mine|we|us|ours?|pirm\w+|mano|savi|namu|"
    r"seiminink\w+",
    "2": r"ii|two|second|2nd|away|against|versus|vs|whom|conceded|opp|opponents?|rivals?|they|them|"
    r"theirs?|antr\w+|varzov\w+|priesinink\w+|oponent\w+|pries|kuo|svec\w+|guest|visitor",
    "3": r"iii|three|third|3rd|trec\w+",
    "4": r"iv|four|fourth|4th|ketvirt\w+",
    "winner": r"winners?|winning|won|laimetoj\w+|nugaletoj\w+|laimejo",
    "loser": r"losers?|losing|lost|pralaimetoj\w+|pralaimej(o|es|us\w+)",
}
_FILLERS = r"is|uz|su|ejima|of|on|at|the|this|per|played|final|galutin\w+|full|s"
_BEST = r"best|high|highest|top|longest|geriausi\w+|ilgiausi\w+|didziausi\w+"
_SPELLED_OUT = {
    r"(?i)(last|family) name": "surname",
    r"(?i)first name": "name",
    r"(?i)\bso far\b": "total",
    r"['’]s\b": "",
    r"^W (?=\w)": "winner ",
    r"^L (?=\w)": "loser ",
    r"\bP(?=[0-9])": "player ",
    r"\bS(?=[0-9])": "score ",
    r"\bR(?=[0-9])": "round ",
    r"\bG(?=[0-9])": "game ",
    r"(?<=[a-z])(?=[A-Z][a-z]{2}|[AB]\b)|(?<=[^\W\d])(?=[0-9]\b)": " ",  # This splits PlayerScore1.
}

Label = Literal["total", "leftover", "penalty", "bonus", "summary", "unknown"]
_LABELS: dict[Label, str] = {
    "total": r"((bendra|galutine|tarpine|is|grand|sub|running|final|page) ?)?"
    r"(viso|suma|totals?|sum|σ|∑)( tasku| points| score)?|(galutinis |tarpinis )?rezultata[si]|"
    r"final( scores?)?|results?|galutinis",
    "leftover": r"likuciai|likutis|liko|likusios( \w+)?|minus\w*|leftovers?|left|deductions?|"
    r"(tiles|rack) left|(remaining|unplayed|leftover) tiles",
    "penalty": r"baud(a|os)|penalt(y|ies)",
    "bonus": r"bonus|premija|priedas",
    "summary": r"average|avg|mean|vidurkis|place|rank|vieta|wins|losses|pergales|spread|lead|"
    r"difference|diff|skirtumas|persvara|winner|laimetojas|nugaletojas|median|maximum|minimum|"
    r"(highest|lowest)( score| game)?|daugiausiai?|maziausiai?",
}
_ACTIONS = {
    "pass": r"praleido|praleidzia|praleista|praleidimas|pasas|pasuoja|pas|passed|passes|skip",
    "exchange": r"keite|keicia|keitimas|pakeite|pasikeite|exchange[ds]|exch|swap|swapped",
    "leftover": r"liko|left",
    "adjust": r"bauda|penalty|adjustment",
}
WonOrLost = Literal["won", "lost"]
_OUTCOMES: dict[WonOrLost, str] = {
    "won": r"w|win|won|beat|def|laimejo|pergale",
    "lost": r"l|loss|lost|pralaimejo|pralaimejimas",
}
_NO_NAME = re.compile(r"#n/a|#[\w/]+[!?]|err:\d+|n/a|\?+|tb[acd]|unknown|nezinomas?")
_REMARK = re.compile(
    r"[-=_*+|:~.\s–—\u2500-\u257f]{3,}$|(pabaiga|the end|game over)\W*$|"
    r"(laimejo|laimetoja[si]?|nugalejo|nugaletoja[si]?|winners?)\b(\W*$|\W+[^\W\d])|"
    r"(?!.*(challenge|ginc))[^\d:]+ (laimejo|wins|won)(\W*$| by [0-9]| [0-9]+ ?[:-] ?[0-9])|"
    r"[1-4](st|nd|rd|th)?\W*(vieta|place)\W+[^\W\d]"
)


class Heading(NamedTuple):
    """The meaning of a column's heading. `name` holds the words that the vocabulary lacks."""

    text: str = ""
    role: Role | None = None
    side: tuple[str, ...] = ()
    name: str = ""
    owner: str = ""
    """This is the heading above, where a player's name stands over several columns."""

    @property
    def is_known(self) -> bool:
        return self.role is not None and not self.name


@functools.lru_cache(maxsize=1 << 12)
def read_heading(text: str) -> Heading:
    """Return the role and the side that a heading names."""
    if text == "#":
        return Heading(text, "number")
    spaced = text[:100]
    for short, whole in _SPELLED_OUT.items():
        spaced = re.sub(short, whole, spaced)
    roles, sides, unknown = set(), [], []
    for word in re.findall(r"[^\W_]+(?:['’][^\W_]+)?", spaced):
        if role := _first_match(_ROLES, word):
            roles.add(role)
        elif side := _first_match(_SIDES, word) or (re.fullmatch(r"\d\d?|[A-Da-d]", word) and word):
            sides.append(side.lower())
        elif not re.fullmatch(_FILLERS, plain(word)):
            unknown.append(word)
    role = next((role for role in _ROLES if role in roles), None)
    if role not in (None, "player") and re.search(rf"\b({_BEST})\b", plain(text)):
        return Heading(text, "other")
    if role is None and (unknown or not sides):
        return Heading(text, name=text)
    return Heading(text, role or "side", tuple(sides), " ".join(unknown))


@functools.lru_cache(maxsize=1 << 12)
def row_label(text: str) -> Label | None:
    """Return what kind of row a text such as "Iš viso:" labels, if it is wholly a label."""
    return _first_match(_LABELS, text.strip(" :.=–-"))


def outcome_of(text: str) -> WonOrLost | None:
    """Return what a cell such as "W" or "lost" says of its row's first player."""
    return _first_match(_OUTCOMES, text)


@functools.lru_cache(maxsize=1 << 12)
def stands_for_no_name(text: str) -> bool:
    """Return whether a text is an error or a placeholder, such as #N/A or TBC."""
    return _NO_NAME.fullmatch(plain(text)) is not None


def is_remark(text: str) -> bool:
    """Return whether a text only rules a line, names the winner, or says that the game is over."""
    return _REMARK.match(plain(text)) is not None


@functools.lru_cache(maxsize=1 << 12)
def action_of(word: str) -> str | None:
    """Return the log's keyword for a word such as "praleido", or None if it names no action.

    In capitals, a word such as PRALEIDO is a move.
    """
    if action := recognise(word, ACTIONS):
        return action
    return None if word.isupper() else _first_match(_ACTIONS, word.rstrip("."))


def _first_match(patterns: dict[Key, str], text: str) -> Key | None:
    bare = plain(text)
    return next((key for key, pattern in patterns.items() if re.fullmatch(pattern, bare)), None)
