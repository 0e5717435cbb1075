"""The one fold over events. Play appends, undo drops, fix replaces, and a replay runs them all.

`step` applies whatever can physically have happened, and lists the rules it broke in its entry.
`enter` is the referee at the table: it refuses an event that breaks any.
"""

from collections.abc import Callable
from typing import TypeVar

from .alphabet import tiles_not_in
from .deal import Deal
from .deal_events import dealt_after
from .ending import counted_racks, passes_to_end
from .events import LEFTOVERS, TURNS, Entry, Event, Record
from .findings import Finding, IllegalError, finding
from .held_tiles import holding_fault
from .moves.board import Move
from .moves.placement import attempt, rack_faults, supply_faults
from .state import History, LastMove, State

T = TypeVar("T")


def step(state: State, event: Event) -> State:
    """Return the state after an event. Raises IllegalError if it cannot be applied at all."""
    try:
        return _Step(state, event).run()
    except IllegalError as error:
        turn = state.turns + 1 if event.kind in TURNS else state.turns
        error.finding = error.finding.at(event.line, turn or None)
        raise


def enter(state: State, event: Event) -> State:
    """Return the state after a legal event. Raises IllegalError for any other.

    In a dealt game a refusal `is_final`: the table cannot overrule it with `anyway`.
    """
    if event.anyway and state.deal:
        raise IllegalError("out-of-turn/dealt")
    if event.kind in TURNS and not event.anyway:
        for fault in _order_faults(state, event):
            raise IllegalError(fault.adding(is_final=state.deal is not None))
    after = step(state, event)
    for problem in after.latest().problems:
        if problem.key != "wrong-rack/set":  # boxes differ, so the set's counts stop no game
            raise IllegalError(problem.adding(is_final=state.deal is not None))
    return after


def replay(record: Record, last_turn: int | None = None) -> tuple[State, Finding | None]:
    """Apply a record's events, and return the last state with the fault that stopped it, if any.

    With `last_turn`, stop before the turn that follows that one.
    """
    state = State(record.header)
    for event in record.events:
        if state.turns == last_turn and event.kind in TURNS:
            break
        try:
            state = step(state, event)
        except IllegalError as error:
            return state, error.finding
    return state, None


def challenged_words(state: State, move: Move, named: str) -> list[bytes]:
    """Return the words of a move that a challenge names, or all of them if it names none."""
    alphabet = state.header.edition.alphabet
    formed = [word.letters for word in move.words]
    words = list(dict.fromkeys(alphabet.spell_all(named)))
    for word in words:
        if word not in formed:
            listed = ", ".join(map(alphabet.text, formed))
            raise IllegalError("nothing-to-challenge/word", word=alphabet.text(word), words=listed)
    return words or formed


def _order_faults(state: State, event: Event) -> list[Finding]:
    """Return a finding if a turn comes after the end of the game, or from the wrong player."""
    players = state.header.players
    if state.header.transcript or state.header.is_points_sheet:
        return []
    if state.ending:
        return [finding("game-over")]
    if event.player is None or event.player == state.on_turn:
        return []
    key = "out-of-turn/gone" if event.player in state.gone else "out-of-turn"
    return [finding(key, player=players[event.player], next=players[state.on_turn])]


def _put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """Return the tuple with one seat's value replaced."""
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


class _Step:
    """One event being applied to a private copy of the state."""

    def __init__(self, before: State, event: Event) -> None:
        self.before, self.state = before, before.copy()
        self.header = before.header
        self.alphabet = before.header.edition.alphabet
        self.event = event
        self.seat = self.payee = before.on_turn if event.player is None else event.player
        self.points = 0
        self.move: Move | None = None
        self.rack: bytes | None = None
        self.problems: list[Finding] = []
        self.warnings: list[Finding] = []
        self.lost_turns: tuple[int, ...] = ()

    def run(self) -> State:
        """Apply the event, and return the new state with the event's entry in its history."""
        state, event = self.state, self.event
        _HANDLERS[event.kind](self)
        if self.points:
            state.totals = _put(state.totals, self.payee, state.totals[self.payee] + self.points)
        turn = state.turns or None
        entry = Entry(
            event,
            self.seat,
            self.payee,
            self.points,
            state.totals,
            state.turns,
            self.move,
            self.rack,
            state.board,
            state.house,
            self.problems and [problem.at(event.line, turn) for problem in self.problems],
            self.warnings and [warning.at(event.line, turn) for warning in self.warnings],
            self.lost_turns,
        )
        if self.before.deal:
            entry = self._follow_deal(self.before.deal, entry)
        state.history = History(entry, state.history)
        return state

    def _follow_deal(self, deal: Deal, entry: Entry) -> Entry:
        """Advance the deal, and return the entry with its rack, or with how it breaks the deal.

        After a contradiction the deal is dropped, since nothing more is known of the racks.
        """
        after = dealt_after(self.before, deal, entry)
        if isinstance(after, Finding):
            self.state.deal = None
            others = [problem for problem in entry.problems if problem.key != "not-in-rack"]
            fault = after.adding(breaks_deal=True).at(self.event.line, entry.turn or None)
            return entry._replace(problems=[*others, fault])
        self.state.deal = after
        return entry._replace(rack=deal.racks[self.seat]) if self.event.kind in TURNS else entry

    def play(self) -> None:
        """Lay and score a move, draw its tiles, and end the game if the player has gone out."""
        state, event, seat = self.state, self.event, self.seat
        if event.is_points_alone and self.header.points_alone:
            self._play_points()
            return
        if event.square is None:
            self.alphabet.spell(event.text.replace("?", ""))  # raises if a square is run into it
            raise IllegalError("no-placement/no-square", word=event.text)
        self._begin_turn()
        exact = event.exact_case
        move, faults, warnings = attempt(state.board, event.square, event.text, exact_case=exact)
        self.problems += faults
        self.warnings += warnings
        count, held = len(move.placed), state.held[seat]
        if held < count <= self.header.edition.rack_size:
            player = self.header.players[seat]
            self._overrule(finding("too-many-tiles/held", player=player, count=count, held=held))
        had = self._take(move.from_rack)
        drawn = min(count, state.bag)
        state.last = LastMove(seat, move, state.board, drawn, state.scoreless, had, state.deal)
        state.board = state.board.after(move)
        state.bag -= drawn
        state.held = _put(state.held, seat, max(0, held - count) + drawn)
        state.scoreless = 0
        self.move, self.points = move, move.score
        if not state.held[seat] and state.counted and not self.header.recorded_ending:
            state.ending = "out"
        self._end_turn()

    def _play_points(self) -> None:
        """Add a turn of which only the points are known."""
        state = self.state
        if self.header.keeps_points:
            self._begin_turn()
        else:
            state.turns += 1
        self.points, state.counted = self.event.score or 0, False
        if self.header.keeps_points:
            unseen = Move({}, (), self.points, bingo=False)
            state.last = LastMove(self.seat, unseen, state.board, 0, state.scoreless, b"", None)
        state.scoreless = 0
        self._end_turn()

    def pass_(self) -> None:
        self._begin_turn()
        self._take(b"")
        self.state.scoreless += 1
        self._end_turn()

    def exchange(self) -> None:
        state, edition = self.state, self.header.edition
        self._begin_turn()
        tiles = self.alphabet.rack(self.event.text)
        count = len(tiles) or self.event.amount
        needed = edition.rack_size if self.header.rules.exchange_needs_full_bag else count
        if count > edition.rack_size:
            self.problems.append(finding("too-many-tiles", count=count, limit=edition.rack_size))
        elif state.bag < needed:
            self._overrule(finding("bag-too-small", bag=state.bag, needed=needed))
        self._take(tiles)
        if not tiles:
            state.known = _put(state.known, self.seat, b"")
        state.scoreless += 1
        self._end_turn()

    def challenge(self) -> None:
        state, event, last = self.state, self.event, self.state.last
        if last is None:
            older = state.turns and not state.board.is_empty
            raise IllegalError("nothing-to-challenge/older" if older else "nothing-to-challenge")
        if self.seat == last.seat:
            raise IllegalError("nothing-to-challenge/own", player=self.header.players[self.seat])
        self._require_present()
        if self.header.keeps_points:
            word_count = len(self.alphabet.spell_all(event.text)) or 1
        else:
            word_count, self.move = len(challenged_words(state, last.move, event.text)), last.move
        self.payee, state.last = last.seat, None
        rule = self.header.rules.challenge
        if event.won:
            self._withdraw(last)
        elif self.header.transcript:
            self.points = event.score or 0
        elif rule.penalty:
            self.payee, self.points = self.seat, -rule.penalty
        else:
            self.points = rule.points * (word_count if rule.per_word else 1)
            if rule.loses_turn and not state.ending:
                state.skipping |= {self.seat}
                self._give_turn(state.on_turn)
        self._check_stalemate()

    def _withdraw(self, last: LastMove) -> None:
        """Take back a move that was challenged off, with its points and the tiles it drew."""
        state, seat, count = self.state, last.seat, len(last.move.placed)
        self.points = -last.move.score
        state.board, state.scoreless = last.board, last.scoreless + 1
        if seat in state.gone:
            state.bag += count
        else:
            state.bag += last.drawn
            state.held = _put(state.held, seat, state.held[seat] + count - last.drawn)
            state.known = _put(state.known, seat, last.known)
        if state.ending != "resigned":
            self._reopen()

    def adjust(self) -> None:
        self.points = self.event.score or 0
        if self.event.text == LEFTOVERS and self.header.recorded_ending:
            self.state.ending = "recorded"

    def leftover(self) -> None:
        """Note a player's last rack, or its value. That ends the game, at any point."""
        state, seat = self.state, self.seat
        self._require_present()
        rack = self.event.amount or self._checked_leftover()
        state.leftovers = _put(state.leftovers, seat, rack)
        state.ending = state.ending or "leftover"

    def _checked_leftover(self) -> bytes:
        """Return the tiles of a `leftover` line, noting whatever the record has against them."""
        state, seat = self.state, self.seat
        self.rack = rack = self.alphabet.rack(self.event.text)
        player, text = self.header.players[seat], self.alphabet.text
        given = {other: tiles for other, tiles in state.given_racks.items() if other != seat}
        if len(rack) > self.header.edition.rack_size:
            self.problems += rack_faults(state.board, rack)
        elif not rack and b"" in given.values():
            self.problems.append(finding("wrong-ending/two-out", player=player))
        elif state.counted and len(rack) != state.held[seat]:
            count, held = len(rack), state.held[seat]
            self.warnings.append(finding("wrong-rack/count", player=player, count=count, held=held))
            state.counted = False
        elif (expected := counted_racks(state, given).get(seat, rack)) != rack:
            facts = {"rack": text(rack), "tiles": text(expected)}
            self.warnings.append(finding("wrong-rack/unseen", **facts))
        else:
            self.warnings += supply_faults(state.board, rack + b"".join(given.values()))
            self._warn_if_not_held(rack)
        return rack

    def resign(self) -> None:
        state, seat = self.state, self.seat
        self._require_present()
        if state.ending:
            raise IllegalError("game-over/resign")
        state.gone |= {seat}
        state.bag += state.held[seat]
        state.held, state.known = _put(state.held, seat, 0), _put(state.known, seat, b"")
        self._give_turn(state.on_turn)
        if len(state.present) == 1:
            state.ending = "resigned"
        self._check_stalemate()

    def house_words(self) -> None:
        words = self.alphabet.spell_all(self.event.text)
        self.state.house = {**self.state.house, **dict.fromkeys(words, self.event.kind == "allow")}

    def show_rack(self) -> None:
        self.rack = self._read_rack(self.event.text)
        if self.rack and not self.header.transcript:
            self._warn_if_not_held(self.rack)
        self.state.known = _put(self.state.known, self.seat, self.rack or b"")

    def rack_points(self) -> None:
        """Apply a transcript's own points for leftover tiles, by whichever convention it used."""
        state, event = self.state, self.event
        state.ending = "recorded"
        self.rack = rack = self._read_rack(event.text)
        value = self.header.edition.value(rack or b"")
        if rack is None:
            self.points = event.score or 0
        elif event.kind == "rack-penalty":
            self.points = -value
        else:
            self.points = value if event.score == value else 2 * value
            unseen, text = state.board.unseen(), self.alphabet.text
            if len(unseen) > self.header.edition.rack_size * (len(state.totals) - 1):
                self.warnings.append(finding("wrong-ending/early", count=len(unseen)))
            elif unseen != rack and len(state.totals) == 2:
                facts = {"rack": text(rack), "tiles": text(unseen) or "-"}
                self.problems.append(finding("wrong-rack/unseen", **facts))

    def _begin_turn(self) -> None:
        """Check the order of play and count the turn, reopening the game or a seat if need be."""
        state, event, seat = self.state, self.event, self.seat
        if not event.anyway:
            self.problems += _order_faults(state, event)
        if state.ending and (event.anyway or event.kind == "play"):
            state.counted = state.counted and state.ending != "out"
            state.passes, state.scoreless = (0,) * len(state.passes), 0
            self._reopen()
        if seat in state.gone:
            drawn = min(state.bag, self.header.edition.rack_size)
            state.gone, state.bag = state.gone - {seat}, state.bag - drawn
            state.held = _put(state.held, seat, drawn)
        state.turns += 1
        state.last = None

    def _end_turn(self) -> None:
        state = self.state
        if self.event.kind == "pass":
            state.passes = _put(state.passes, self.seat, state.passes[self.seat] + 1)
        else:
            state.passes = (0,) * len(state.passes)
        self._give_turn(self.seat + 1)
        self._check_stalemate()

    def _give_turn(self, seat: int) -> None:
        """Give the turn to the first seat, from this one on, that has not left or lost its turn."""
        state = self.state
        seat %= len(state.totals)
        while seat in state.gone or seat in state.skipping:
            if seat not in state.gone:
                self.lost_turns += (seat,)
                state.scoreless += 1
            state.skipping -= {seat}
            seat = (seat + 1) % len(state.totals)
        state.on_turn = seat

    def _check_stalemate(self) -> None:
        """End the game if there have been enough passes or scoreless turns in a row."""
        state = self.state
        declares_no_end = self.header.recorded_ending or self.header.is_points_sheet
        if state.ending or declares_no_end or passes_to_end(state, state.on_turn):
            return
        state.ending = "passes" if self.header.rules.scoreless_limit is None else "scoreless"

    def _reopen(self) -> None:
        self.state.ending = None
        self.state.leftovers = (None,) * len(self.state.totals)

    def _overrule(self, fault: Finding) -> None:
        """Stop trusting the count of tiles, which says that this turn was impossible.

        The fault is a problem only if the count still held, and never with `anyway` or in a
        transcript.
        """
        if self.state.counted and not (self.event.anyway or self.header.transcript):
            self.problems.append(fault)
        self.state.counted = False

    def _require_present(self) -> None:
        if self.seat in self.state.gone:
            raise IllegalError("out-of-turn/resigned", player=self.header.players[self.seat])

    def _read_rack(self, text: str) -> bytes | None:
        """Parse a rack, or record a problem and return None if a letter has no tile."""
        try:
            return self.alphabet.rack(text)
        except IllegalError as error:
            letter = error.finding.facts["letter"]
            self.problems.append(finding("wrong-rack/letter", rack=text, letter=letter))
            return None

    def _take(self, tiles: bytes) -> bytes:
        """Take tiles from the player's rack, as far as it is known, and return what it held."""
        state, seat = self.state, self.seat
        had = state.known[seat]
        if self.event.rack is not None:
            self.rack = self._read_rack(self.event.rack)
        if self.rack is None:
            self._warn_if_not_held(tiles)
            had = bytes(sorted(had + tiles_not_in(tiles, had)))
            if len(had) > state.held[seat]:  # what was played outranks what was thought to be there
                had = bytes(sorted(tiles))
        elif faults := rack_faults(state.board, self.rack, tiles):
            self.problems += faults
            had = bytes(sorted(tiles))
        else:
            had = self.rack
            if not (self.warnings and self.warnings[0].reason == "not-in-set"):
                self.warnings += supply_faults(state.board, had)
            if not self.header.transcript:  # its racks are often pieced together afterwards
                self._warn_if_not_held(had)
        state.known = _put(state.known, seat, tiles_not_in(had, tiles))
        return had

    def _warn_if_not_held(self, tiles: bytes) -> None:
        """Warn of tiles that the player cannot hold, unless the table has said `anyway`."""
        if self.state.deal:
            return  # the deal has the last word
        if not self.event.anyway and (fault := holding_fault(self.state, self.seat, tiles)):
            self.warnings.append(fault)


_HANDLERS: dict[str, Callable[[_Step], None]] = {
    "play": _Step.play,
    "pass": _Step.pass_,
    "exchange": _Step.exchange,
    "challenge": _Step.challenge,
    "adjust": _Step.adjust,
    "leftover": _Step.leftover,
    "resign": _Step.resign,
    "allow": _Step.house_words,
    "forbid": _Step.house_words,
    "rack": _Step.show_rack,
    "out-bonus": _Step.rack_points,
    "rack-penalty": _Step.rack_points,
}
