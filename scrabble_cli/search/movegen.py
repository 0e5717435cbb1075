"""Every legal move, scored as it is found. Compiled by Cython, with the types in `movegen.pxd`.

The board is laid out as its rows and then its columns, end to end with a wall between lines, so
one walk serves both directions. Three things make it quick:

- The word starts that the rack can spell are listed once for a position, by length and last
  letter. Each anchor then scans just the starts whose last letter its cross word allows.
- The walk uses a blank only for a letter that the rack has run out of. The other ways to spend
  blanks on the same word are listed when the word is complete.
- When only the best moves are wanted, each place gets an upper bound on its value. Places are
  searched from the highest bound down, until none can reach the moves in hand.

A rack is a bit mask of its sorted tiles, which indexes tables of letters and of leave values.
"""

from array import array
from collections.abc import Sequence

from ..engine.edition import Edition
from ..engine.findings import UnreadableError
from ..lexicon.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ..lexicon.graph import WordGraph
from .move import FoundMove
from .sizes import *  # noqa: F403 (likewise)

IS_COMPILED = not __file__.endswith(".py")
_FIRST_CAPACITY = 4096
"""The arrays of starts and of moves begin with room for so many, and grow as needed."""
_new_tuple = tuple.__new__
"""Makes a named tuple without a call to its constructor, which is written in Python."""


class MoveGenerator:
    """A found move is four cells: value, job, score with start and leave, and the new tiles."""

    def __init__(self, graph: WordGraph, edition: Edition) -> None:
        if IS_COMPILED:
            graph.verify()
        self.nodes = graph.cells
        self.root = graph.root
        self.alphabet = graph.alphabet
        self.values = list(edition.values)
        self.rack_size, self.bonus = edition.rack_size, edition.bonus
        self._lay_out(edition)
        self.cell, self.left_node, self.allowed = zeros(PLACES), zeros(PLACES), zeros(PLACES)
        self.cross_score, self.cross_times = zeros(PLACES), zeros(PLACES)
        self.slots, self.bucket = zeros(LETTER_SLOTS), zeros(LETTER_SLOTS)
        self.letters, self.worth = zeros(SUBSETS), zeros(SUBSETS)
        self.best_worth, self.high_values = zeros(RACK_COUNTS), zeros(RACK_COUNTS)
        self.spot, self.gain = zeros(RACK_COUNTS), zeros(RACK_COUNTS)
        self.best, self.first_start = zeros(MAX_TOP), zeros(START_BUCKETS)
        self.first_job, self.next_job, self.job_bound = zeros(RANKS), zeros(JOBS), zeros(JOBS)
        self.starts = array("Q", bytes(8 * 3 * _FIRST_CAPACITY))
        self.found = array("q", bytes(8 * 4 * _FIRST_CAPACITY))
        self.count = self.word = 0

    def _lay_out(self, edition: Edition) -> None:
        layout = edition.layout
        size = self.size = layout.size
        self.first_column = 1 + size * (size + 1)
        self.end = 1 + 2 * size * (size + 1)
        self.symmetric = layout.symmetric
        squares, mates = [-1] * PLACES, zeros(PLACES)
        for square in range(size * size):
            row, column = divmod(square, size)
            across = 1 + row * (size + 1) + column
            down = self.first_column + column * (size + 1) + row
            squares[across] = squares[down] = square
            mates[across], mates[down] = down, across
        self.square, self.mate = squares, mates
        self.centre = squares.index(layout.centre)
        self.letter_times = [layout.letter[square] for square in squares]
        self.word_times = [layout.word[square] for square in squares]

    def search(self, cells: bytes, rack: bytes, top: int, worth: Sequence[int] | None) -> int:
        """Find the `top` best moves, or all for 0, and return how many are kept for `moves`.

        `rack` is sorted. `worth` values each subset of it as a leave, in hundredths of a point.
        """
        if len(cells) != self.size * self.size or len(rack) > self.rack_size:
            raise ValueError("the board or the rack does not fit the edition")
        self.rack = rack
        self.top = top if 0 < top <= MAX_TOP else 0
        self._load_rack(rack, worth)
        try:
            self._load_board(cells)
            self._list_starts()
            self._search_places()
        except IndexError:  # plain Python walks a graph without verifying it first
            raise UnreadableError("lexicon/damaged") from None
        if self.count * 4 > len(self.found):
            self.found = array("q", bytes(8 * 4 * 2 * self.count))
            self._search_places()
        return self.count

    def moves(self, top: int) -> list[FoundMove]:
        """The last search's moves, best first and then in board order."""
        order = []
        for index in range(self.count):
            if self.found[4 * index] >= self.floor:
                order.append((-self.found[4 * index], self.found[4 * index + 1], index))
        order.sort()
        return [self._unpack(index) for _, _, index in (order[:top] if top else order)]

    def _unpack(self, index: int) -> FoundMove:
        facts, tiles = self.found[4 * index + 2], self.found[4 * index + 3]
        start = p = facts >> 16 & 0xFFFF
        word, leave = bytearray(), bytearray()
        while tiles or self.cell[p]:
            if self.cell[p]:
                word.append(self.cell[p])
            else:
                word.append(tiles & 127)
                tiles >>= 7
            p += 1
        for slot in range(len(self.rack)):
            if facts >> slot & 1:
                leave.append(self.rack[slot])
        down = start >= self.first_column
        value = self.found[4 * index]
        fields = value, facts >> 32, self.square[start], down, bytes(word), bytes(leave)
        return _new_tuple(FoundMove, fields)

    def _load_rack(self, rack: bytes, worth: Sequence[int] | None) -> None:
        self.held = len(rack)
        self.full = (1 << self.held) - 1
        for tile in range(LETTER_SLOTS):
            self.slots[tile] = 0
        for slot in range(self.held):
            self.slots[rack[slot] & 63] |= 1 << slot
            value, index = self.values[rack[slot] & 63], slot
            while index and self.high_values[index - 1] < value:
                self.high_values[index] = self.high_values[index - 1]
                index -= 1
            self.high_values[index] = value
        for used in range(RACK_COUNTS):
            self.best_worth[used] = -1_000_000
        for rest in range(self.full + 1):
            if rest:
                tile = rack[lowest_bit(rest)] & 63
                letters = 1
                letters = letters << tile & self.alphabet if tile else self.alphabet
                self.letters[rest] = self.letters[rest & rest - 1] | letters
            self.worth[rest] = 0 if worth is None else worth[rest]
            used = self.held - popcount(rest)
            self.best_worth[used] = max(self.best_worth[used], self.worth[rest])

    def _load_board(self, cells: bytes) -> None:
        """Copy the tiles, and find what each square beside them allows in the other direction."""
        everything = self.letters[self.full]
        self.empty = True
        for p in range(self.end):
            square = self.square[p]
            tile = cells[square] & 127 if square >= 0 else 0
            self.cell[p] = tile
            self.allowed[p] = everything if square >= 0 and not tile else 0
            self.cross_times[p] = 0
            if tile:
                self.empty = False
        node, before = self.root, 0
        for p in range(1, self.end):
            if self.cell[p]:
                node = self._child(node, self.cell[p] & 63)
                before += self.values[self.cell[p]]
                continue
            self.left_node[p] = node
            if self.square[p] >= 0 and (self.cell[p - 1] or self.cell[p + 1]):
                self._cross_check(p, node, before)
            node, before = self.root, 0

    def _cross_check(self, p: int, node: int, points: int) -> None:
        end = p + 1
        while self.cell[end]:
            points += self.values[self.cell[end]]
            end += 1
        mate = self.mate[p]
        mask = self._mask(node)
        options, allowed = mask & self.letters[self.full], 0
        while options:
            bit = options ^ (options & options - 1)
            options ^= bit
            child, q = self.nodes[node + 2 + popcount(mask & bit - 1)], p + 1
            while child and q < end:
                child = self._child(child, self.cell[q] & 63)
                q += 1
            if self._mask(child) >> 63:
                allowed |= bit
        self.allowed[mate] = allowed
        self.cross_times[mate] = self.word_times[p]
        self.cross_score[mate] = points

    def _mask(self, node: int) -> int:
        high = self.nodes[node + 1]
        return high << 32 | self.nodes[node]

    def _child(self, node: int, letter: int) -> int:
        mask = self._mask(node)
        if letter == 63 or not mask >> letter & 1:
            return 0
        return self.nodes[node + 2 + popcount(mask) - popcount(mask >> letter)]

    def _take(self, rest: int, letter: int) -> int:
        """The rack after playing a letter: its own tile if there is one, else a blank."""
        slots = rest & self.slots[letter]
        if not slots:
            slots = rest & self.slots[0]
        return rest ^ (slots & -slots)

    def _list_starts(self) -> None:
        """A start is three cells: its node's mask, its node and rack, and its letters."""
        self.starts[0] = self._mask(self.root)
        self.starts[1] = self.root << 16 | self.full
        self.starts[2] = 0
        low, high = 0, 1
        for length in range(1, self.held + 1):
            for letter in range(LETTER_SLOTS):
                self.bucket[letter] = 0
            for index in range(low, high):
                options = (
                    self.starts[3 * index] & self.letters[self.starts[3 * index + 1] & SUBSETS - 1]
                )
                while options:
                    self.bucket[lowest_bit(options)] += 1
                    options &= options - 1
            total = high
            for letter in range(LETTER_SLOTS):
                self.first_start[length * START_STRIDE + letter] = total
                total += self.bucket[letter]
                self.bucket[letter] = self.first_start[length * START_STRIDE + letter]
            if 3 * total > len(self.starts):
                self.starts = array("Q", bytes(self.starts) + bytes(8 * 3 * total))
            for index in range(low, high):
                self._lengthen(index, length)
            low, high = high, total

    def _lengthen(self, index: int, length: int) -> None:
        mask, word = self.starts[3 * index], self.starts[3 * index + 2]
        node, rest = self.starts[3 * index + 1] >> 16, self.starts[3 * index + 1] & SUBSETS - 1
        options = mask & self.letters[rest]
        while options:
            letter = lowest_bit(options)
            options &= options - 1
            child = self.nodes[node + 2 + popcount(mask) - popcount(mask >> letter)]
            new = 3 * self.bucket[letter]
            self.bucket[letter] += 1
            self.starts[new] = self._mask(child)
            self.starts[new + 1] = child << 16 | self._take(rest, letter)
            self.starts[new + 2] = word | letter << 7 * (length - 1)

    def _search_places(self) -> None:
        """A place, or job, is an anchor with the number of new tiles that come before it."""
        self.count = 0
        self.floor = -1_000_000_000
        for rank in range(self.top):
            self.best[rank] = self.floor
        for rank in range(RANKS if self.top else 0):
            self.first_job[rank] = 0
        room = 0
        for p in range(1, self.first_column if self.empty and self.symmetric else self.end):
            if self.square[p] < 0 or self.cell[p]:
                room = 0
                continue
            touching = self.cross_times[p] or self.cell[p - 1] or self.cell[p + 1]
            if not (touching or (self.empty and self.centre in (p, self.mate[p]))):
                room += 1
                continue
            if self.allowed[p]:
                for before in range(min(room, self.held - 1) + 1):
                    self._add_job(p, before)
            room = 0
        for rank in range(RANKS - 1 if self.top else -1, -1, -1):
            job = self.first_job[rank]
            while job:
                if self.job_bound[job] >= self.floor:
                    self._search_place(job // RACK_COUNTS, job % RACK_COUNTS)
                job = self.next_job[job]

    def _add_job(self, anchor: int, before: int) -> None:
        if not self.top:
            self._search_place(anchor, before)
            return
        job, bound = RACK_COUNTS * anchor + before, self._bound(anchor - before)
        rank = max(0, min(RANKS - 1, bound // RANK_WIDTH))
        self.job_bound[job] = bound
        self.next_job[job] = self.first_job[rank]
        self.first_job[rank] = job

    def _bound(self, p: int) -> int:
        """The most that a move from here could be worth: the best tiles on the best spots."""
        start = p
        while self.cell[start - 1]:
            start -= 1
        count = 0
        while self.cell[p] or (self.allowed[p] and count < self.held):
            if not self.cell[p]:
                count += 1
            p += 1
        points = self._weigh(start, p)
        for index in range(1, count):
            weight, other = self.gain[index], index
            while other and self.gain[other - 1] < weight:
                self.gain[other] = self.gain[other - 1]
                other -= 1
            self.gain[other] = weight
        extra = self.best_worth[count] + (100 * self.bonus if count == self.rack_size else 0)
        for index in range(count):
            points += self.gain[index] * self.high_values[index]
            extra = max(extra, self.best_worth[index + 1])
        return 100 * points + extra

    def _weigh(self, start: int, end: int) -> int:
        """What a word here scores without its new tiles. `gain` gets each new tile's multiplier."""
        count, old, times, crosses = 0, 0, 1, 0
        for p in range(start, end):
            if self.cell[p]:
                old += self.values[self.cell[p]]
            else:
                self.spot[count] = p
                count += 1
                times *= self.word_times[p]
                crosses += self.cross_score[p] * self.cross_times[p]
        for index in range(count):
            p = self.spot[index]
            self.gain[index] = self.letter_times[p] * (times + self.cross_times[p])
        return old * times + crosses

    def _search_place(self, anchor: int, before: int) -> None:
        self.job = RACK_COUNTS * anchor + before
        self.start = anchor - before
        if self.cell[anchor - 1]:
            while self.cell[self.start - 1]:
                self.start -= 1
            self._extend(self.left_node[anchor], anchor, self.full)
            return
        after = self.cell[anchor + 1] & 63
        needed = 1
        needed = needed << after if after else needed << 63
        options = self.allowed[anchor]
        while options:
            bucket = (before + 1) * START_STRIDE + lowest_bit(options)
            options &= options - 1
            for index in range(self.first_start[bucket], self.first_start[bucket + 1]):
                mask, rest = self.starts[3 * index], self.starts[3 * index + 1] & SUBSETS - 1
                if mask & (needed | (self.allowed[anchor + 1] & self.letters[rest])):
                    self.word = self.starts[3 * index + 2]
                    self._follow(self.starts[3 * index + 1] >> 16, anchor + 1, rest)

    def _extend(self, node: int, p: int, rest: int) -> None:
        """Try each letter that the graph, the cross word and the rack all allow on a square."""
        mask = self._mask(node)
        options = mask & self.allowed[p] & self.letters[rest]
        shift = 7 * popcount(self.full ^ rest)
        word = self.word ^ (self.word >> shift << shift)
        while options:
            letter = lowest_bit(options)
            options &= options - 1
            self.word = word | letter << shift
            child = self.nodes[node + 2 + popcount(mask) - popcount(mask >> letter)]
            self._follow(child, p + 1, self._take(rest, letter))

    def _follow(self, node: int, p: int, rest: int) -> None:
        """Go on through the tiles on the board, to the next empty square."""
        while self.cell[p]:
            node = self._child(node, self.cell[p] & 63)
            if not node:
                return
            p += 1
        mask = self._mask(node)
        if mask >> 63 and p - self.start > 1:
            self._complete(p, rest)
        if mask & self.allowed[p] & self.letters[rest]:
            self._extend(node, p, rest)

    def _complete(self, end: int, rest: int) -> None:
        count = popcount(self.full ^ rest)
        score = self._weigh(self.start, end)
        if count == 1 and self.start >= self.first_column and self.cross_times[self.spot[0]]:
            return  # the same tile was found going across
        if count == self.rack_size:
            score += self.bonus
        for index in range(count):
            self.gain[index] *= self.values[self.word >> 7 * index & 63]
            score += self.gain[index]
        if not self.slots[0]:
            self._keep(score, rest, self.word)
        elif 100 * score + self.best_worth[count] >= self.floor:
            self._spend_blanks(0, count, self.full, score, self.word)

    def _spend_blanks(self, index: int, count: int, rest: int, score: int, word: int) -> None:
        if index == count:
            self._keep(score, rest, word)
            return
        letter = word >> 7 * index & 63
        if rest & self.slots[letter]:
            self._spend_blanks(index + 1, count, self._take(rest, letter), score, word)
        if rest & self.slots[0]:
            flag = 64
            word |= flag << 7 * index
            self._spend_blanks(
                index + 1, count, self._take(rest, 0), score - self.gain[index], word
            )

    def _keep(self, score: int, rest: int, word: int) -> None:
        value = 100 * score + self.worth[rest]
        if value < self.floor:
            return
        index = 4 * self.count
        self.count += 1
        if index < len(self.found):
            self.found[index] = value
            self.found[index + 1] = self.job
            self.found[index + 2] = score << 32 | self.start << 16 | rest
            self.found[index + 3] = word
        if self.top:
            rank = self.top - 1
            while rank and self.best[rank - 1] < value:
                self.best[rank] = self.best[rank - 1]
                rank -= 1
            self.best[rank] = value
            self.floor = self.best[self.top - 1]
