"""Puts moves, turns and the state of a game into words."""

from collections.abc import Sequence

from ...engine.edition import Edition
from ...engine.ending import Outcome, outcome
from ...engine.events import HOUSE_KINDS, LEFTOVERS, OVERTIME, Entry, Header, standing_moves
from ...engine.moves.board import Move, Word
from ...engine.moves.notation import format_move
from ...engine.state import State
from ..language import _, current_language, ngettext, points, tiles
from ..style import paint


def word_sum(edition: Edition, move: Move | None, word: Word) -> str:
    """Write out a word's score letter by letter, as in `(Š5×2 + I1 + L2 + A1 + S1) × 2`."""
    layout, terms, multipliers = edition.layout, [], ""
    for square, tile in zip(word.squares, word.tiles, strict=True):
        term = f"{edition.alphabet.names[tile]}{edition.values[tile]}"
        if move and square in move.placed:
            if layout.letter[square] > 1:
                term += f"×{layout.letter[square]}"
            if layout.word[square] > 1:
                multipliers += f" × {layout.word[square]}"
        terms.append(term)
    total = " + ".join(terms)
    return f"({total}){multipliers}" if multipliers else total


def arithmetic(edition: Edition, move: Move) -> list[str]:
    """Return a line with the sum of each word that a move makes, and one for any bonus."""
    rows = [
        (edition.alphabet.text(w.tiles), w.score, word_sum(edition, move, w)) for w in move.words
    ]
    if move.bingo:
        rows.append((_("bonus"), edition.bonus, _("for playing the whole rack")))
    width = max(len(name) for name, _score, _how in rows)
    return [f"  {name:{width}} {score:3} = {how}" for name, score, how in rows]


def headline(name: str, score: int) -> str:
    return f"{paint(name, 'strong')}: {paint(points(score), 'strong')}"


def move_text(edition: Edition, move: Move) -> str:
    return "\n".join([headline(format_move(edition, move), move.score), *arithmetic(edition, move)])


def action_text(state: State, entry: Entry) -> str:
    """Say in a few words what an event was, without who did it.

    Until a dealt game ends, an exchange shows only its number of tiles.
    """
    edition, event = state.header.edition, entry.event
    text = edition.alphabet.text
    match event.kind:
        case "play" if entry.move:
            return format_move(edition, entry.move)
        case "play":
            return ""
        case "pass":
            return _("pass")
        case "exchange":
            named = edition.alphabet.rack(event.text)
            is_secret = state.header.seed and not state.ending
            swapped = (len(named) if is_secret else text(named)) or event.amount
            return _("exchange {tiles}").format(tiles=swapped)
        case "challenge":
            return _("challenge won") if event.won else _("challenge lost")
        case "adjust" if event.text == OVERTIME:
            return _("overtime")
        case "adjust" if event.text == LEFTOVERS:
            return _("leftovers")
        case "adjust":
            return f"{_('adjustment')} ({event.text})" if event.text else _("adjustment")
        case "resign":
            return _("leaves the game")
        case "allow":
            return _("allowed: {words}").format(words=edition.alphabet.upper(event.text))
        case "forbid":
            return _("forbidden: {words}").format(words=edition.alphabet.upper(event.text))
        case "rack":
            return _("holds {tiles}").format(tiles=text(entry.rack or b""))
        case "out-bonus":
            return _("went out")
    return leftover(edition, event.amount or entry.rack or b"")


def leftover(edition: Edition, rack: bytes | int) -> str:
    """Say which tiles a player was left with, or what those were worth, or that they went out."""
    if isinstance(rack, int):
        return _("left with tiles worth {value}").format(value=rack)
    if not rack:
        return _("went out")
    return _("left with {tiles}").format(tiles=edition.alphabet.text(rack))


def entry_lines(state: State, entry: Entry | None = None, meaning: Sequence[str] = ()) -> list[str]:
    """Describe an entry, by default the latest. A move's `meaning` goes under its headline."""
    entry, header = entry or state.latest(), state.header
    event, name, what = entry.event, header.players[entry.seat], action_text(state, entry)
    if event.kind == "play" and entry.move:
        lines = [headline(f"{name}: {what}", entry.points)]
        lines += [*meaning, *arithmetic(header.edition, entry.move)]
    elif event.kind == "play":
        lines = [headline(name, entry.points)]
    else:
        lines = [what if event.kind in HOUSE_KINDS else f"{name}: {what}"]
    if event.won:
        lines.append(_("The move comes off the board."))
    if event.kind != "play" and entry.points:
        lines.append(f"{header.players[entry.payee]}: {entry.points:+}")
    for seat in entry.lost_turns:
        lines.append(_("{player} loses a turn.").format(player=header.players[seat]))
    return lines


def totals_line(state: State, result: Outcome) -> str:
    pairs = zip(state.header.players, result.scores, strict=True)
    return ", ".join(f"{name} {paint(str(score), 'strong')}" for name, score in pairs)


def result_line(state: State, result: Outcome) -> str:
    """Say whose turn it is, or who won, or whose leftover racks are still needed."""
    players = state.header.players
    if result.finished:
        names = ", ".join(players[seat] for seat in result.winners)
        if len(result.winners) > 1:
            return _("Game over. A shared win: {players}.").format(players=names)
        return _("Game over. {player} wins.").format(player=names)
    if state.ending:
        missing = ", ".join(players[seat] for seat in state.present if seat not in result.values)
        return _(
            "Game over. The leftover racks are needed from: {players} (“NAME: leftover TILES”)."
        ).format(players=missing)
    if state.header.points_alone:
        return _("Next: {player}.").format(player=players[state.on_turn])
    line = _("Next: {player}. In the bag: {tiles}.")
    return line.format(player=players[state.on_turn], tiles=tiles(state.bag))


def standing_lines(state: State, with_rack: bool = True) -> list[str]:
    """Return any settlement and overtime, the totals, and who is next or has won.

    With `with_rack`, a dealt game's lines end with the rack of the person on turn.
    """
    result, header = outcome(state), state.header
    lines = []
    if any(result.settlement):
        for seat, value in sorted(result.values.items()):
            what = leftover(header.edition, result.racks.get(seat, value))
            lines.append(f"{header.players[seat]}: {what}, {result.settlement[seat]:+}")
    for name, penalty in zip(header.players, result.overtime, strict=True):
        if penalty:
            lines.append(f"{name}: {_('overtime')}, {penalty:+}")
    lines += [totals_line(state, result), result_line(state, result)]
    if with_rack and state.own_rack:
        lines.append(rack_line(header.edition, state.own_rack))
    return lines


def rack_line(edition: Edition, rack: bytes) -> str:
    faces = (f" {edition.alphabet.names[tile]}{edition.values[tile]} " for tile in rack)
    return _("Rack: {tiles}").format(tiles=" ".join(paint(face, "tile") for face in faces))


def recorded_lines(state: State, meaning: Sequence[str] = ()) -> list[str]:
    """Describe the latest event and the standing. A rack that settles the game is told once."""
    if state.latest().event.kind == "leftover" and any(outcome(state).settlement):
        return standing_lines(state)
    return entry_lines(state, meaning=meaning) + standing_lines(state)


def best_word_lines(state: State) -> list[str]:
    """Return a line with each player's best move that stood, or no line if no move did."""
    best: dict[int, Move] = {}
    for entry, move in standing_moves(state.entries()):
        if entry.seat not in best or move.score > best[entry.seat].score:
            best[entry.seat] = move
    text, players = state.header.edition.alphabet.text, state.header.players
    words = [f"{players[s]} {text(m.words[0].tiles)} {m.score}" for s, m in sorted(best.items())]
    return [_("Best words: {words}.").format(words=", ".join(words))] if words else []


def setting_lines(header: Header, lexicon: str | None) -> dict[str, str]:
    """Return a line for each thing that a table agrees on, under its key in the header."""
    minutes = ngettext("{n} minute each", "{n} minutes each", header.clock or 0)
    return {
        "players": _("First move: {player}").format(player=header.players[0]),
        "lexicon": _("Dictionary: {name}").format(name=lexicon or _("none")),
        "hints": _("Hints: allowed") if header.hints else _("Hints: not allowed"),
        "clock": _("Clock: {time}").format(time=minutes if header.clock else _("none")),
        "deal": _("Tiles: dealt by the program") if header.seed else _("Tiles: from your own bag"),
        "exclude": _("Refused kinds of word: {kinds}").format(kinds=_kinds(header) or _("none")),
        "scoring": (
            _("You type: the points alone") if header.keeps_points else _("You type: the words")
        ),
    }


def _kinds(header: Header) -> str:
    from ...formats.log.keywords import KINDS, spell_keyword

    return ", ".join(spell_keyword(label, KINDS, current_language()) for label in header.excluded)
