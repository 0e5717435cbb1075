"""Tables whose right answer is known, laid out at random in the ways that people use."""

import csv
import io
import itertools
from collections import Counter
from typing import NamedTuple

NAMES = ["Ona", "Jonas", "Rūta", "Petras", "Eglė", "Max", "Ann Lee", "Mama", "Tėtis", "Žygis"]
SPOILT = ["35O", "#N/A", "#REF!", "?", "3l2", "n/a", "31.2", "312?", "x"]
SIDES = [
    ("Player", "Opponent", "Score", "Score"),
    ("Player", "Opponent", "Player score", "Opponent's score"),
    ("Player", "Opponent", "For", "Against"),
    ("Player 1", "Player 2", "Score 1", "Score 2"),
    ("PlayerA", "PlayerB", "ScoreA", "ScoreB"),
    ("Home", "Away", "Home points", "Away points"),
    ("Name", "Name", "Points", "Points"),
    ("Žaidėjas", "Varžovas", "Taškai", "Varžovo taškai"),
    ("Žaidėjas 1", "Žaidėjas 2", "Taškai 1", "Taškai 2"),
    ("Pirmas žaidėjas", "Antras žaidėjas", "Pirmo taškai", "Antro taškai"),
]
ORDERS = ["aAbB", "abAB", "aABb", "AaBb", "AabB"]
"""A small letter is a player's name, and its capital their score."""


class Generated(NamedTuple):
    """`answer` has each player's spread, or their score in a sheet of one game."""

    text: str
    answer: dict
    is_headed: bool
    spoilt: str = ""


def _as_text(chance, rows):
    if chance.random() < 0.3:
        rows = [[chance.choice(["Winter cup 2026", "Kūčios"])], [], *rows]
    output = io.StringIO()
    csv.writer(output, delimiter=chance.choice(",;\t")).writerows(rows)
    return output.getvalue()


def _extras(chance, count):
    """Return some columns that are about a whole game, each with its heading first."""

    def column(headings, value):
        return [chance.choice(headings), *(value(n) for n in range(count))]

    columns = [
        column(["Date", "Data"], lambda n: f"2026-12-{n + 1:02}"),
        column(["Game", "Nr.", "#", "Partija", "Round"], lambda n: n + 1),
        column(["Minutes", "Trukmė", "Moves"], lambda _: chance.randint(25, 95)),
        column(["Venue", "Vieta", "Where"], lambda _: chance.choice(["Vilnius", "Kaunas"])),
        column(["Notes", "Pastabos"], lambda _: chance.choice(["", "", "close one", "2 bingos"])),
        column(["Best word", "Geriausias žodis"], lambda _: chance.choice(["KOVA", "AŠ", "NAMAS"])),
        column(["Highest move"], lambda _: chance.randint(40, 140)),
    ]
    return chance.sample(columns, chance.randint(0, 3))


def _spreads(games):
    spreads = Counter()
    for game in games:
        for name, score in game.items():
            spreads[name] += score - max(other for who, other in game.items() if who != name)
    return dict(spreads)


def _spoil(chance, games, columns):
    """Perhaps spoil one score. Return the games that still count, and what was written."""
    if len(games) < 3 or chance.random() > 0.3:
        return games, ""
    row = chance.randrange(len(games))
    played = [column for column in columns if column[row + 1] != ""]
    column = max(played, key=lambda column: (sum(cell != "" for cell in column), chance.random()))
    column[row + 1] = chance.choice(SPOILT)
    return games[:row] + games[row + 1 :], column[row + 1]


def _with_extras(chance, columns, count):
    for extra in _extras(chance, count):
        columns.insert(chance.choice([0, len(columns)]), extra)
    return [list(row) for row in zip(*columns, strict=True)]


def paired_results(chance):
    players = chance.sample(NAMES, chance.randint(2, 8))
    games = [
        {name: chance.randint(180, 520) for name in chance.sample(players, 2)}
        for _ in range(chance.randint(1, 12))
    ]
    headings, order = chance.choice(SIDES), chance.choice(ORDERS)
    if headings[2] != headings[3] and chance.random() < 0.3:
        order = "abBA"
    named = {}
    for seat, letter in enumerate("ab"):
        named[letter] = [headings[seat], *(list(game)[seat] for game in games)]
        named[letter.upper()] = [headings[seat + 2], *(list(g.values())[seat] for g in games)]
    beside, value = chance.choice(
        [
            ("", None),
            ("", None),
            ("Team", lambda name: ["Owls", "Foxes", "Bears"][players.index(name) % 3]),
            ("Reitingas", lambda name: 300 + 40 * players.index(name)),
            ("Rating", lambda _: chance.randint(1100, 1900)),
            ("Bingos", lambda _: chance.randint(0, 3)),
        ]
    )
    columns = []
    for letter in order:
        columns.append(named[letter])
        if beside and letter.islower():
            columns.append([beside, *map(value, named[letter][1:])])
    if chance.random() < 0.2:
        columns.append(["Winner", *(max(game, key=game.get) for game in games)])
    if chance.random() < 0.2:
        columns.append(["Spread", *(a - b for a, b in (game.values() for game in games))])
    counted, spoilt = _spoil(chance, games, [named["A"], named["B"]])
    rows = _with_extras(chance, columns, len(games))
    is_headed = order == "abBA" or chance.random() < 0.8
    if is_headed and chance.random() < 0.2:
        rows.insert(chance.randint(2, len(rows)), rows[0])
    return Generated(_as_text(chance, rows[not is_headed :]), _spreads(counted), is_headed, spoilt)


def tally(chance):
    players = chance.sample(NAMES, chance.randint(2, 5))
    games = [
        {name: chance.randint(150, 400) for name in players if name in playing}
        for _ in range(chance.randint(1, 12))
        for playing in [chance.sample(players, chance.randint(2, min(4, len(players))))]
    ]
    columns = [[name, *(game.get(name, "") for game in games)] for name in players]
    sums = [sum(game.get(name, 0) for game in games) for name in players]
    counted, spoilt = _spoil(chance, games, columns)
    rows = _with_extras(chance, columns, len(games))
    if (start := rows[0].index(players[0])) and chance.random() < 0.4:
        rows.append([chance.choice(["Total", "Iš viso", "Average"]), *[""] * (start - 1), *sums])
    return Generated(_as_text(chance, rows), _spreads(counted), True, spoilt)


def points_sheet(chance):
    players, count = chance.sample(NAMES, chance.randint(2, 4)), chance.randint(5, 16)
    turns = [[chance.choice([0, *range(2, 45), 72]) for _ in players] for _ in range(count)]
    sums = [
        list(own) for own in zip(*map(itertools.accumulate, zip(*turns, strict=True)), strict=True)
    ]
    answer = dict(zip(players, sums[-1], strict=True))
    shape = chance.choice(["turns", "turns", "running", "both", "long", "turned"])
    if shape == "long":
        headings = chance.choice([["Player", "Score", "Total"], ["Žaidėjas", "Taškai", "Suma"]])
        rounds = zip(turns, sums, strict=True)
        rows = [list(row) for own in rounds for row in zip(players, *own, strict=True)]
        kept = chance.choice([(0, 1), (0, 2), (0, 1, 2), (1, 0)])
        rows = [[row[n] for n in kept] for row in (headings, *rows)]
        return Generated(_as_text(chance, rows), answer, True)
    rows = [players, *(sums if shape == "running" else turns)]
    if shape == "both":
        rows = [
            [cell for pair in zip(*own, strict=True) for cell in pair]
            for own in [(players, ["Total"] * len(players)), *zip(turns, sums, strict=True)]
        ]
    labels = [chance.choice(["Nr", "Turn", "Ėjimas", ""]), *range(1, count + 1)]
    spoilt = chance.choice(SPOILT) if chance.random() < 0.2 else ""
    if spoilt:
        rows[chance.randint(1, count)][0] = spoilt
    if shape in ("turns", "turned") and chance.random() < 0.5:
        rows.append(sums[-1])
        labels.append(chance.choice(["Total", "Iš viso", "Suma", ""]))
    if shape == "turns" and chance.random() < 0.4:
        rows.insert(5, sums[3])
        labels.insert(5, chance.choice(["Subtotal", "Tarpinė suma", "So far", ""]))
    if chance.random() < 0.7:
        rows = [[label, *row] for label, row in zip(labels, rows, strict=True)]
    if shape == "turned":
        rows = [list(row) for row in zip(*rows, strict=True)]
    return Generated(_as_text(chance, rows), answer, True, spoilt)
