"""Whose tiles a dealt table shows, and in which order."""

import random

from ..engine.state import State


class RackView:
    def __init__(self) -> None:
        self._viewer: str | None = None
        """The name of the person who has the screen."""
        self._order = b""

    def awaited(self, state: State) -> int | None:
        """The seat that must take the screen before its rack is shown."""
        if state.own_rack is None or state.header.has_one_person:
            return None
        return None if self._viewer == state.header.players[state.on_turn] else state.on_turn

    def hand_to(self, state: State, seat: int) -> None:
        self._viewer = state.header.players[seat]

    def tiles(self, state: State) -> bytes | None:
        """A person who plays alone sees their rack at all times, and others only on their turn."""
        if not state.deal or state.ending or self.awaited(state) is not None:
            return None
        is_alone = state.header.has_one_person and state.people
        rack = state.deal.racks[state.people[0]] if is_alone else state.own_rack
        return self._order if rack and sorted(self._order) == sorted(rack) else rack

    def shuffle(self, state: State) -> None:
        tiles = self._order = self.tiles(state) or b""
        while len(set(tiles)) > 1 and self._order == tiles:
            self._order = bytes(random.sample(tiles, len(tiles)))
