"""Turns an audited game into a log's events, with squares added and GCG's conventions restated."""

from collections.abc import Iterator

from ...engine.audit.report import Report
from ...engine.edition import Edition
from ...engine.ending import outcome
from ...engine.events import HOUSE_KINDS, RACK_POINTS, TURNS, Entry, Event, Header, Record
from ...engine.fold import step
from ...engine.rules import CHALLENGES
from ...engine.state import State

_TABLE_KNOWS_BETTER = ("out-of-turn", "game-over", "bag-too-small", "too-many-tiles/held")


def full_event(edition: Edition, entry: Entry) -> Event:
    """Return an event as the program writes it: with its player, its score and its whole word."""
    event, alphabet = entry.event, edition.alphabet
    if event.kind not in HOUSE_KINDS:
        event = event._replace(player=entry.seat, total=None)
    if entry.move and event.kind == "play":
        event = event.placed_as(edition, entry.move)._replace(score=entry.written_points)
    elif event.kind in ("exchange", "leftover"):
        event = event._replace(text=alphabet.text(alphabet.rack(event.text)))
    elif event.kind in ("challenge", "allow", "forbid"):
        event = event._replace(text=" ".join(map(alphabet.text, alphabet.spell_all(event.text))))
    if entry.rack and event.kind in TURNS:
        event = event._replace(rack=alphabet.text(entry.rack))
    return event


def as_log(report: Report) -> Record:
    """Return an audited game as the record of a log.

    A transcript's ending is left to the rules if they give the same result, and is otherwise kept
    as recorded.
    """
    header = report.state.header
    if not header.transcript:
        return Record(header, [full_event(header.edition, entry) for entry in report.entries])
    by_rule, state = _restated(report, recorded=False)
    result, wanted = outcome(state), report.outcome
    same = sorted(result.scores) == sorted(wanted.scores) and result.finished == wanted.finished
    return by_rule if same else _restated(report, recorded=True)[0]


def _restated(report: Report, recorded: bool) -> tuple[Record, State]:
    """Return a transcript as a log under tournament rules, and the state at its end.

    A turn gets `anyway` wherever those rules would object to its order or its count of tiles.
    """
    header = report.state.header
    count = len(header.players)
    first = report.first_seat
    bonuses = {e.points for e in report.entries if e.event.kind == "challenge" and not e.event.won}
    rule = CHALLENGES.get(f"{min(bonuses, default=0)}-point", CHALLENGES["single"])
    header = header._replace(
        players=header.players[first:] + header.players[:first],
        rules=header.rules._replace(challenge=rule),
        recorded_ending=recorded,
        transcript=False,
    )
    state, events = State(header), []
    for event in _events(report, header):
        if event.player is not None:
            event = event._replace(player=(event.player - first) % count)
        after = step(state, event)
        if any(p.key.startswith(_TABLE_KNOWS_BETTER) for p in after.latest().problems):
            event = event._replace(anyway=True)
            after = step(state, event)
        state = after
        events.append(event)
    return Record(header, events), state


def _events(report: Report, header: Header) -> Iterator[Event]:
    """Yield a transcript's events as a log has them, with the leftover racks last."""
    text, seats = header.edition.alphabet.text, range(len(header.players))
    leftovers: dict[int, Event] = {}
    for entry in report.entries:
        event = full_event(header.edition, entry)
        if event.kind == "challenge":
            yield event._replace(score=None)
            if not event.won and (extra := entry.points - header.rules.challenge.points):
                yield Event("adjust", entry.payee, score=extra, text="challenge")
        elif event.kind in RACK_POINTS:
            tiles, notes = text(entry.rack or b""), event.notes
            if header.recorded_ending:
                yield Event(
                    "adjust", entry.seat, score=entry.points, text=f"({tiles})", notes=notes
                )
                notes = ()
            out = event.kind == "out-bonus"
            held = "" if out else tiles
            leftovers[entry.seat] = Event("leftover", entry.seat, text=held, notes=notes)
            if out and len(seats) == 2:
                leftovers.setdefault(1 - entry.seat, Event("leftover", 1 - entry.seat, text=tiles))
        elif event.kind == "adjust":
            yield event._replace(score=entry.points)
        else:
            yield event if event.kind == "play" else event._replace(score=None)
    yield from leftovers.values()
