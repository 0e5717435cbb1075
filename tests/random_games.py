"""Seeded games with real racks and a real bag, to hold the engine's counting against."""

import random

from scrabble_cli import IllegalError, load_edition
from scrabble_cli.engine.alphabet import AS_BLANK, tiles_not_in
from scrabble_cli.engine.ending import outcome
from scrabble_cli.engine.events import Header
from scrabble_cli.engine.fold import enter
from scrabble_cli.engine.moves.notation import format_move
from scrabble_cli.engine.moves.placement import distinct_moves, places
from scrabble_cli.engine.rules import RULES
from scrabble_cli.engine.state import State
from scrabble_cli.formats.log.reader import read_event


class Table:
    def __init__(self, seed, players=2, rules="box", code="lt"):
        self.chance = random.Random(seed)
        self.edition = load_edition(code)
        self.state = State(Header(self.edition, tuple("ABCD"[:players]), RULES[rules]))
        self.bag = list(self.state.board.unseen())
        self.chance.shuffle(self.bag)
        self.racks = [b""] * players
        for seat in range(players):
            self.refill(seat, b"", 7)

    def refill(self, seat, kept, count):
        drawn = [self.bag.pop() for _ in range(min(len(self.bag), count))]
        self.racks[seat] = bytes(sorted([*kept, *drawn]))

    def enter(self, line):
        self.state = enter(self.state, read_event(line, self.state.header))
        return line

    def lines(self):
        """Play to the end. Each line is yielded with the racks and the bag brought up to date."""
        while not self.state.ending:
            roll, state = self.chance.random(), self.state
            if roll < 0.02 and len(state.present) > 2:
                self.bag += self.racks[state.on_turn]
                self.racks[state.on_turn] = b""
                yield self.enter(f"{state.header.players[state.on_turn]}: resign")
            elif roll < 0.1:
                yield self.enter("pass")
            elif roll < 0.2:
                yield self.exchange()
            else:
                yield from self.move()
        for seat in self.state.present:
            if not outcome(self.state).finished:
                tiles = self.edition.alphabet.text(self.racks[seat]) or "-"
                yield self.enter(f"{self.state.header.players[seat]}: leftover {tiles}")

    def some_tiles(self):
        rack = self.racks[self.state.on_turn]
        return bytes(self.chance.sample(rack, self.chance.randint(min(2, len(rack)), len(rack))))

    def exchange(self):
        seat, tiles = self.state.on_turn, self.some_tiles()
        try:
            line = self.enter(f"exchange {self.edition.alphabet.text(tiles)}")
        except IllegalError:
            assert len(self.bag) < 7
            return self.enter("pass")
        self.refill(seat, tiles_not_in(self.racks[seat], tiles), len(tiles))
        self.bag += tiles
        return line

    def move(self):
        seat, tiles = self.state.on_turn, self.some_tiles()
        word = bytes(tile or self.chance.randint(1, 20) | AS_BLANK for tile in tiles)
        on_board = [tile for tile in self.state.board.cells if tile]
        if len(word) == 1 and on_board:
            word += bytes([self.chance.choice(on_board)])
        rack, bag = self.racks[seat], self.bag[:]
        fitting = distinct_moves(places(self.state.board, word))
        moves = [m for m in fitting if not tiles_not_in(m.from_rack, rack)]
        if not moves:
            yield self.enter("pass")
            return
        move = self.chance.choice(moves)
        self.refill(seat, tiles_not_in(rack, move.from_rack), len(move.placed))
        shown = f" rack={self.edition.alphabet.text(rack)}" * (self.chance.random() < 0.5)
        yield self.enter(format_move(self.edition, move) + shown)
        roll = self.chance.random()
        if roll < 0.1:
            self.racks[seat], self.bag = rack, bag
        if roll < 0.2:
            yield self.enter("challenge won" if roll < 0.1 else "challenge lost")
