"""Finds and scores every legal move. Compiled by Cython, with the types in `movegen.pxd`.

An anchor is an empty square next to a tile, or the centre of an empty board. The search goes by
jobs: a job is an anchor, with the number of new tiles that come before it. Three things make it
quick:

- A job begins from the word starts that the `Rack` has listed, not from the graph's root.
- The walk uses a blank only for a letter that the rack has run out of. The other ways to spend
  blanks on the same word are listed when the word is complete.
- When only the best moves are wanted, jobs are searched from the highest of their `Bounds` down,
  until none can match the moves already found.
"""

from array import array
from collections.abc import Sequence

from ...engine.edition import Edition
from ...engine.findings import UnreadableError
from ...lexicon.graphs.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ...lexicon.graphs.graph import WordGraph
from ...lexicon.graphs.nodes import *  # noqa: F403 (likewise)
from ..sizes import *  # noqa: F403 (likewise)
from .anagrams import Anagrams
from .bounds import Bounds
from .lines import Lines
from .move import FoundMove
from .rack import Rack

IS_COMPILED = not __file__.endswith(".py")
_FIRST_CAPACITY = 4096
"""The array of moves begins with room for so many, and grows as needed."""
_MANY_SEARCHES = 500
_ALL_LINES = int("1" * LINES, 2)
_NO_FLOOR = -1_000_000_000
_new_tuple = tuple.__new__
"""Makes a named tuple without a call to its constructor, which is written in Python."""


class MoveGenerator:
    """Finds the moves of a rack on a board, in one word graph.

    A found move is four cells of `found`: its value, its job, its facts, and its new tiles, 7 bits
    each. The facts are the score, from bit 32; the places where the word starts and ends, from bits
    21 and 10; and the rest of the rack, as a bit mask.

    Throughout, `p` is a place in the `Lines`, `rest` is the mask of the tiles still on the rack,
    and `floor` is the least value that a move needs in order to be kept.
    """

    def __init__(self, graph: WordGraph, edition: Edition, lines: Lines | None = None) -> None:
        """Make a generator. Several generators of one graph may share their `lines`."""
        if IS_COMPILED and lines is None:
            graph.verify()
        self.graph, self.edition, self.nodes = graph, edition, graph.cells
        self.rack_size, self.bonus = edition.rack_size, edition.bonus
        self.lines = lines or Lines(graph, edition)
        self.rack = self.own_rack = Rack(graph, edition)
        self.bounds = Bounds(self.lines, edition)
        self.worth, self.best, self.spelled = zeros(SUBSETS), zeros(MAX_TOP), zeros(LINES)
        self.spot, self.gain = zeros(RACK_COUNTS), zeros(RACK_COUNTS)
        self.first_job, self.next_job, self.job_bound = zeros(RANKS), zeros(JOBS), zeros(JOBS)
        self._make_room(_FIRST_CAPACITY)
        self.sifted = zeros(SIFTED)
        self.count = self.word = self.searches = self.sifted_count = 0

    def _make_room(self, moves: int) -> None:
        self.found = array("q", bytes(8 * 4 * moves))
        self.order = array("q", bytes(8 * 2 * moves))

    def search(self, cells: bytes, rack: bytes, top: int, worth: Sequence[int] | None) -> int:
        """Find the `top` best moves, or all for 0, and return how many are kept for `moves`.

        `rack` is sorted. `worth` values each subset of it as a leave, in hundredths of a point.
        """
        if len(rack) > self.rack_size:
            raise ValueError("the rack does not fit the edition")
        self.rack = self.own_rack
        self.top = top if 0 < top <= MAX_TOP else 0
        for rest in range(1 << len(rack)):
            self.worth[rest] = 0 if worth is None else worth[rest]
        try:
            self.rack.load(rack)
            self.lines.load(cells, self.rack.letters[self.rack.full])
            if self.top:
                self.bounds.load(self.rack, self.worth)
                self.searches += 1
                if self.searches == _MANY_SEARCHES:
                    self.expect_many_searches()
            self._search(_ALL_LINES, _NO_FLOOR)
        except IndexError:  # plain Python walks a graph without verifying it first
            raise UnreadableError("lexicon/damaged") from None
        return self.count

    def expect_many_searches(self) -> None:
        """Build the anagram index, but only in compiled code, where it repays its cost."""
        if IS_COMPILED:  # plain Python would take a minute over it
            self.index_anagrams()

    def index_anagrams(self) -> None:
        """Spend some milliseconds to speed up searches for the best moves, which stay the same."""
        if self.bounds.anagrams is None:
            self.bounds.anagrams = Anagrams(self.graph, self.rack_size + 1, self.rack_size + 2)

    def hold(self, rack: bytes) -> None:
        """Load a rack for `search_best`. The worth of its leaves must already be in `worth`."""
        self.rack = self.own_rack
        self.rack.load(rack)
        self.bounds.load(self.rack, self.worth)

    def search_best(self, wanted: int, floor: int) -> int:
        """Return the cell in `found` of the best move that reaches `floor`, or -1 if none does.

        `wanted` has a bit for each of the `lines` to search, as they stand now.
        """
        self.top = 1
        self._search(wanted, floor)
        return 4 * self.count - 4 if self.count else -1

    def search_line(self, line: int, rack: Rack) -> int:
        """Find every move along one of the `lines`, as they stand now, and return how many."""
        self.rack, self.top, bit = rack, 0, 1
        self._search(bit << line, _NO_FLOOR)
        return self.count

    def moves(self, top: int) -> list[FoundMove]:
        """Return the last search's `top` moves (0: all), best first and then in board order."""
        kept = 0
        for index in range(self.count):
            if self.found[4 * index] >= self.floor:
                self.order[kept] = 4 * index
                kept += 1
        self._sort(0, kept)
        leaves: list[bytes | None] = [None] * (self.rack.full + 1)
        moves = []
        for rank in range(min(top or kept, kept)):
            index = self.order[rank]
            value, facts, tiles = self.found[index], self.found[index + 2], self.found[index + 3]
            leave = leaves[facts & SUBSETS - 1]
            if leave is None:
                leave = leaves[facts & SUBSETS - 1] = self.rack.part(facts & SUBSETS - 1)
            moves.append(self.unpack(value, facts, tiles, leave))
        return moves

    def _sort(self, low: int, high: int) -> None:
        """Merge-sort a range of `order`, since Python's sort would need an object for each move.

        The second half of `order` is the working space.
        """
        if high - low < 2:
            return
        middle, spare = (low + high) // 2, self.count
        self._sort(low, middle)
        self._sort(middle, high)
        for index in range(low, middle):
            self.order[spare + index] = self.order[index]
        left, right = low, middle
        while left < middle:
            index = left + right - middle
            if right < high and self._precedes(self.order[right], self.order[spare + left]):
                self.order[index] = self.order[right]
                right += 1
            else:
                self.order[index] = self.order[spare + left]
                left += 1

    def _precedes(self, one: int, other: int) -> bool:
        if self.found[one] != self.found[other]:
            return self.found[one] > self.found[other]
        return self.found[one + 1] < self.found[other + 1]

    def unpack(self, value: int, facts: int, tiles: int, leave: bytes) -> FoundMove:
        """Return a packed move as a `FoundMove`. The board must be as it was for the search."""
        start, end = facts >> 21 & 2047, facts >> 10 & 2047
        for p in range(start, end):
            if self.lines.cell[p]:
                self.spelled[p - start] = self.lines.cell[p]
            else:
                self.spelled[p - start] = tiles & 127
                tiles >>= 7
        word = bytes(self.spelled[: end - start])
        down = start >= self.lines.first_column
        fields = value, facts >> 32, self.lines.square[start], down, word, leave
        return _new_tuple(FoundMove, fields)

    def _search(self, wanted: int, floor: int) -> None:
        """Search the `wanted` lines, and again with more room if the moves overflow `found`."""
        lines = (
            self.lines.size if self.lines.empty and self.lines.symmetric else 2 * self.lines.size
        )
        wanted &= _ALL_LINES >> LINES - lines
        self._do_jobs(wanted, floor)
        if self.count * 4 > len(self.found):
            self._make_room(2 * self.count)
            self._do_jobs(wanted, floor)

    def _do_jobs(self, wanted: int, floor: int) -> None:
        """Run the jobs of the `wanted` lines, from the highest bound down if `top` is set."""
        self.count, self.floor = 0, floor
        self.usable, self.counts = self.rack.full, (2 << self.rack.held) - 1
        for rank in range(self.top):
            self.best[rank] = floor
        for rank in range(RANKS if self.top else 0):
            self.first_job[rank] = 0
        while wanted:
            self._add_jobs(1 + lowest_bit(wanted) * (self.lines.size + 1))
            wanted &= wanted - 1
        for rank in range(RANKS - 1 if self.top else -1, -1, -1):
            job = self.first_job[rank]
            while job:
                p, before = job // RACK_COUNTS, job % RACK_COUNTS
                if self.job_bound[job] >= self.floor and self.bounds.narrow(p, before, self.floor):
                    self.usable, self.counts = self.bounds.usable, self.bounds.counts
                    self._do_job(p, before)
                job = self.next_job[job]

    def _add_jobs(self, first: int) -> None:
        """Add the jobs of every anchor on the line that starts at place `first`."""
        lines, room = self.lines, 0
        for p in range(first, first + lines.size):
            if lines.cell[p]:
                room = 0
                continue
            touching = lines.cross_times[p] | lines.cell[p - 1] | lines.cell[p + 1]
            if not (touching or (lines.empty and lines.centre in (p, lines.mate[p]))):
                room += 1
                continue
            if lines.allowed[p] & self.rack.letters[self.rack.full]:
                for before in range(min(room, self.rack.held - 1) + 1):
                    if self._may_start(p, before):
                        self._add_job(p, before)
            room = 0

    def _may_start(self, anchor: int, before: int) -> bool:
        """Return whether any word start fits a job, as a quick test before it is added."""
        allowed = self.lines.allowed[anchor] & self.rack.letters[self.rack.full]
        after = self.lines.cell[anchor + 1] & 63
        if self.lines.cell[anchor - 1]:
            return mask_of(self.nodes, self.lines.left_node[anchor]) & allowed != 0
        if after and not self.rack.next_letters[before + 1] >> after & 1:
            return False
        return self.rack.last_letters[before + 1] & allowed != 0

    def _add_job(self, anchor: int, before: int) -> None:
        """Run a job at once if every move is wanted, or else queue it by its bound."""
        if not self.top:
            self._do_job(anchor, before)
            return
        job, bound = RACK_COUNTS * anchor + before, self.bounds.of(anchor, before)
        rank = max(0, min(RANKS - 1, bound // RANK_WIDTH))
        self.job_bound[job] = bound
        self.next_job[job] = self.first_job[rank]
        self.first_job[rank] = job

    def _do_job(self, anchor: int, before: int) -> None:
        """Find the moves that cover an anchor and lay `before` new tiles ahead of it."""
        lines, rack = self.lines, self.rack
        self.job = RACK_COUNTS * anchor + before
        self.start = anchor - before
        if lines.cell[anchor - 1]:
            while lines.cell[self.start - 1]:
                self.start -= 1
            self._extend(lines.left_node[anchor], anchor, rack.full)
            return
        options = lines.allowed[anchor] & rack.last_letters[before + 1]
        while options:
            bucket = (before + 1) * START_STRIDE + lowest_bit(options)
            low = rack.first_start[bucket]
            while options >> lowest_bit(options) & 2:  # neighbouring buckets are one range
                options &= options - 1
                bucket += 1
            options &= options - 1
            while low < rack.first_start[bucket + 1]:
                low = self._sift(low, rack.first_start[bucket + 1], anchor + 1, before + 1)
                if self.sifted_count == SIFTED:
                    self._follow_sifted(anchor + 1)
        self._follow_sifted(anchor + 1)

    def _sift(self, low: int, high: int, p: int, count: int) -> int:
        """Add to `sifted` the starts in a range that can end or go on at place `p`.

        Return the index at which it stopped, which is short of `high` if `sifted` may be full. The
        loop has no branch, because the processor could not predict one.
        """
        rack, usable, kept = self.rack, self.usable, self.sifted_count
        needed, onward = 1, 0
        if self.lines.cell[p]:
            needed <<= self.lines.cell[p] & 63
        else:
            needed = needed << 63 if self.counts >> count & 1 else 0
            onward = self.lines.allowed[p] if self.counts >> count + 1 else 0
        high = min(high, low + SIFTED - kept)
        for index in range(low, high):
            mask, rest = rack.starts[3 * index], rack.starts[3 * index + 1] & SUBSETS - 1
            goes_on = mask & (needed | (onward & rack.letters[rest & usable])) != 0
            self.sifted[kept] = index
            kept += goes_on & (rest | usable == rack.full)
        self.sifted_count = kept
        return high

    def _follow_sifted(self, p: int) -> None:
        """Continue each sifted start from place `p`, and empty the list."""
        rack = self.rack
        if self.lines.cell[p] and not self.lines.cell[p + 1]:
            self._sift_past_a_tile(p)
        for kept in range(self.sifted_count):
            index = 3 * self.sifted[kept]
            self.word, facts = rack.starts[index + 2], rack.starts[index + 1]
            self._follow(facts >> 16, p, facts & SUBSETS - 1)
        self.sifted_count = 0

    def _sift_past_a_tile(self, p: int) -> None:
        """Keep only the sifted starts that can end or go on after the lone tile at place `p`."""
        rack, letter, kept = self.rack, self.lines.cell[p] & 63, 0
        count = p - self.start
        needed = self.counts >> count & 1
        onward = self.lines.allowed[p + 1] if self.counts >> count + 1 else 0
        for sifted in range(self.sifted_count):
            index = self.sifted[sifted]
            mask, facts = rack.starts[3 * index], rack.starts[3 * index + 1]
            mask = mask_of(self.nodes, next_node(self.nodes, facts >> 16, mask, letter))
            self.sifted[kept] = index
            kept += mask & (needed << 63 | onward & rack.letters[facts & self.usable]) != 0
        self.sifted_count = kept

    def _extend(self, node: int, p: int, rest: int) -> None:
        """Try each letter that the graph, the cross word and the rack all allow on a square."""
        mask = mask_of(self.nodes, node)
        options = mask & self.lines.allowed[p] & self.rack.letters[rest & self.usable]
        shift = 7 * popcount(self.rack.full ^ rest)
        word = self.word ^ (self.word >> shift << shift)
        while options:
            letter = lowest_bit(options)
            options &= options - 1
            self.word = word | letter << shift
            left = without_one(rest, self.rack.slots[letter], self.rack.slots[0])
            self._follow(next_node(self.nodes, node, mask, letter), p + 1, left)

    def _follow(self, node: int, p: int, rest: int) -> None:
        """Walk through the board's tiles to the next empty square, then end or extend the word."""
        while self.lines.cell[p]:
            node = child_of(self.nodes, node, self.lines.cell[p] & 63)
            if not node:
                return
            p += 1
        mask = mask_of(self.nodes, node)
        count = popcount(self.rack.full ^ rest)
        if mask >> 63 & self.counts >> count and p - self.start > 1:
            self._complete(p, rest, count)
        options = mask & self.lines.allowed[p] & self.rack.letters[rest & self.usable]
        if options and self.counts >> count + 1:
            self._extend(node, p, rest)

    def _complete(self, end: int, rest: int, count: int) -> None:
        """Score a finished word of `count` new tiles, and keep each way of playing it."""
        score = self._weigh(end)
        is_down = self.start >= self.lines.first_column
        if count == 1 and is_down and self.lines.cross_times[self.spot[0]]:
            return  # the same tile was found going across
        if count == self.rack_size:
            score += self.bonus
        for index in range(count):
            self.gain[index] *= self.lines.values[self.word >> 7 * index & 63]
            score += self.gain[index]
        self.end = end
        if self.rack.slots[0]:
            self._spend_blanks(0, count, self.rack.full, score, self.word)
        else:
            self._keep(score, rest, self.word)

    def _weigh(self, end: int) -> int:
        """Return the score without the new tiles, and put each new tile's multiplier in `gain`."""
        lines = self.lines
        count, old, times, crosses = 0, 0, 1, 0
        for p in range(self.start, end):
            if lines.cell[p]:
                old += lines.values[lines.cell[p]]
            else:
                self.spot[count] = p
                count += 1
                times *= lines.word_times[p]
                crosses += lines.cross_score[p] * lines.cross_times[p]
        for index in range(count):
            p = self.spot[index]
            self.gain[index] = lines.letter_times[p] * (times + lines.cross_times[p])
        return old * times + crosses

    def _spend_blanks(self, index: int, count: int, rest: int, score: int, word: int) -> None:
        """Keep each way to play the new letters from `index` on, as real tiles or as blanks."""
        if self.top and 100 * score + self.bounds.most_worth[count] < self.floor:
            return
        if index == count:
            self._keep(score, rest, word)
            return
        own, blanks = self.rack.slots[word >> 7 * index & 63], self.rack.slots[0]
        if rest & own:
            self._spend_blanks(index + 1, count, without_one(rest, own, 0), score, word)
        if rest & blanks:
            flag = 64
            word |= flag << 7 * index
            score -= self.gain[index]
            self._spend_blanks(index + 1, count, without_one(rest, blanks, 0), score, word)

    def _keep(self, score: int, rest: int, word: int) -> None:
        """Store a move that reaches `floor`, and raise the floor if only the best are wanted."""
        value = 100 * score + self.worth[rest]
        if value < self.floor:
            return
        index = 4 * self.count
        self.count += 1
        if index < len(self.found):
            self.found[index] = value
            self.found[index + 1] = self.job
            self.found[index + 2] = score << 32 | self.start << 21 | self.end << 10 | rest
            self.found[index + 3] = word
        if self.top:
            rank = self.top - 1
            while rank and self.best[rank - 1] < value:
                self.best[rank] = self.best[rank - 1]
                rank -= 1
            self.best[rank] = value
            self.floor = self.best[self.top - 1]
