"""Lists a tournament's keywords in English and Lithuanian. Either is read, accents or not."""

from ..formats.log.keywords import HEADER_KEYS, TABLE_COMMANDS, plain

SETTINGS = {
    "tournament format": "turnyro formatas",
    "title": HEADER_KEYS["title"],
    "date": HEADER_KEYS["date"],
    "system": "sistema",
    "rounds": "turai",
    "cap": "skirtumo riba",
    "teams": "komandos",
}
SYSTEMS = {"swiss": "šveicariška", "round-robin": "ratų", "king": "lyderių"}
TEAM_RULES = {"apart": "atskirai", "mixed": "maišomos"}
LINES = {
    "player": "žaidėjas",
    "join": "atvyko",
    "leave": "išvyko",
    "round": HEADER_KEYS["round"],
    "table": "stalas",
    "bye": "laisvas",
    "result": "rezultatas",
    "correction": "pataisa",
}
DETAILS = {"rating": "reitingas", "team": "komanda", "division": "grupė"}
FORFEIT = {"forfeit": "neatvyko"}
DESK_COMMANDS = {
    "pair": "poruoti",
    "join": LINES["join"],
    "leave": LINES["leave"],
    **{word: TABLE_COMMANDS[word] for word in ("fix", "undo", "help", "quit")},
}


def keyword(text: str, table: dict[str, str]) -> str | None:
    """Return the English keyword of a table that a text stands for, or None."""
    word = plain(" ".join(text.split()))
    return next((own for own, other in table.items() if word in (own, plain(other))), None)
