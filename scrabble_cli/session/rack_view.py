"""Decides whose tiles a dealt table shows, and in which order."""

import random

from ..engine.state import State


class RackView:
    """A rack view remembers who has the screen, and the order of the last shuffle."""

    def __init__(self) -> None:
        self._viewer: str | None = None
        """This is the name of the person who has the screen."""
        self._order = b""

    def awaited(self, state: State) -> int | None:
        """Return the seat that must take the screen before its rack is shown, if any."""
        if state.own_rack is None or state.header.has_one_person:
            return None
        return None if self._viewer == state.header.players[state.on_turn] else state.on_turn

    def hand_to(self, state: State, seat: int) -> None:
        self._viewer = state.header.players[seat]

    def tiles(self, state: State) -> bytes | None:
        """Return the rack to show, in its shuffled order, or None if no rack may be shown.

        The only person at a table sees their rack throughout play. Where there are several, each
        sees theirs only on their turn.
        """
        if not state.deal or state.ending or self.awaited(state) is not None:
            return None
        is_alone = state.header.has_one_person and state.people
        rack = state.deal.racks[state.people[0]] if is_alone else state.own_rack
        return self._order if rack and sorted(self._order) == sorted(rack) else rack

    def shuffle(self, state: State) -> None:
        """Put the shown rack in a different order, if it has one."""
        tiles = self._order = self.tiles(state) or b""
        while len(set(tiles)) > 1 and self._order == tiles:
            self._order = bytes(random.sample(tiles, len(tiles)))
