"""Finds and scores every legal move. Compiled by Cython, with the types in `movegen.pxd`.

An anchor is an empty square next to a tile, or the centre of an empty board. The search goes by
jobs: a job is an anchor, with the number of new tiles that come before it. Three things make it
quick:

- A job begins from the word starts that the `Rack` has listed, not from the graph's root.
- The walk uses a blank only for a letter that the rack has run out of. The other ways to spend
  blanks on the same word are listed when the word is complete.
- When only the best moves are wanted, jobs are searched from the highest of their `Bounds` down,
  until none can match the moves already found. Moves of the whole rack are sought first, then those
  that spend no blank, one blank and more. Each pass has its own word starts, listed only if needed.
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
from .endings import Endings
from .facts import *  # noqa: F403 (likewise)
from .found_moves import *  # noqa: F403 (likewise)
from .lines import Lines
from .move import FoundMove
from .rack import Rack

IS_COMPILED = not __file__.endswith(".py")
_FIRST_CAPACITY = 4096
"""The array of moves begins with room for so many, and grows as needed."""
_MANY_SEARCHES = 500
_ALL_LINES = int("1" * LINES, 2)
_NO_FLOOR = -1_000_000_000
_NO_WORTH = array("i", [0]) * SUBSETS
_WHOLE = 3
"""This is the pass for moves of the whole rack. The others are numbered by the blanks spent."""


class MoveGenerator:
    """Finds the moves of a rack on a board, in one word graph.

    A found move is four cells of `found`: its value, its job, its packed `facts`, and its new
    tiles, 7 bits each.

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
        self.racks = [Rack(graph, edition) for _pass in range(_WHOLE + 1)]
        self.rack = self.own_rack = self.racks[0]
        self.bounds = Bounds(self.lines, edition)
        self.worth, self.best = zeros(SUBSETS), zeros(MAX_TOP)
        self.spot, self.gain = zeros(RACK_COUNTS), zeros(RACK_COUNTS)
        # There are two queues of jobs, end to end. The second is for moves of the whole rack.
        self.first_job = zeros(2 * RANKS)
        self.next_job, self.job_bound = zeros(2 * JOBS), zeros(2 * JOBS)
        self._make_room(_FIRST_CAPACITY)
        self.sifted, self.ahead = zeros(SIFTED), zeros(PLACES)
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
        self.top, self.cells = top if 0 < top <= MAX_TOP else 0, cells
        table = worth if isinstance(worth, array) else array("i", worth or _NO_WORTH)
        if len(table) < 1 << len(rack):
            raise ValueError("the leaves do not fit the rack")
        for rest in range(1 << len(rack)):
            self.worth[rest] = table[rest]
        try:
            if self.top:
                self.searches += 1
                if self.searches == _MANY_SEARCHES:
                    self.expect_many_searches()
                self.hold(rack)
            else:
                self.rack = self.own_rack
                self.rack.load(rack, len(rack))
            self.lines.load(cells, self.rack.letters[self.rack.full])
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
            self.bounds.anagrams = Anagrams(self.graph, self.rack_size, self.rack_size + 2)
            whole = self.racks[_WHOLE]
            whole.endings = Endings(self.graph)

    def twin(self) -> "MoveGenerator":
        """Return another generator that shares this one's board and its indexes."""
        twin = MoveGenerator(self.graph, self.edition, self.lines)
        whole, other = self.racks[_WHOLE], twin.racks[_WHOLE]
        twin.bounds.anagrams, other.endings = self.bounds.anagrams, whole.endings
        return twin

    def hold(self, tiles: bytes) -> None:
        """Load a rack for `search_best`. The worth of its leaves must already be in `worth`."""
        for rack in self.racks:
            rack.is_listed = False
        self.rack = self.own_rack
        self.rack.load(tiles, 0)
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

    def moves(self, top: int) -> Sequence[FoundMove]:
        """Return the last search's `top` moves (0: all), best first and then in board order."""
        kept, size = 0, self.lines.size
        for index in range(self.count):
            if self.found[4 * index] >= self.floor:
                self.order[kept] = 4 * index
                kept += 1
        self._sort(0, kept)
        if not top:
            return self._all_moves(kept)
        moves = []
        for rank in range(min(top, kept)):
            index = self.order[rank]
            value, facts, tiles = self.found[index], self.found[index + 2], self.found[index + 3]
            leave = self.rack.part(rest_of(facts))
            moves.append(unpacked(self.cells, size, value, facts, tiles, leave))
        return moves

    def _all_moves(self, count: int) -> FoundMoves:
        """Copy out the sorted moves, still packed."""
        numbers = cells = array("q", bytes(8 * 3 * count))
        for rank in range(count):
            index = self.order[rank]
            cells[3 * rank] = self.found[index]
            cells[3 * rank + 1] = self.found[index + 2]
            cells[3 * rank + 2] = self.found[index + 3]
        leaves = [self.rack.part(rest) for rest in range(self.rack.full + 1)]
        return FoundMoves(numbers, self.cells, self.lines.size, leaves)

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
        """Order two moves by value, then by job, and then as one pass would come upon them."""
        if self.found[one] != self.found[other]:
            return self.found[one] > self.found[other]
        if self.found[one + 1] != self.found[other + 1] or not self.top:
            return self.found[one + 1] < self.found[other + 1]
        tiles, others = self.found[one + 3], self.found[other + 3]
        before = self.found[one + 1] % RACK_COUNTS
        for step in range(self.rack_size):
            shift = 7 * (before - step if step <= before else step)
            if (tiles ^ others) >> shift & 63:
                return tiles >> shift & 63 < others >> shift & 63
        return tiles != others and not tiles >> lowest_bit(tiles ^ others) & 1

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
        """Run the jobs of the `wanted` lines: at once for every move, or else pass by pass."""
        self.count, self.floor, self.fewest_blanks = 0, floor, 0
        self.counts = (2 << self.rack.held) - 1
        for rank in range(self.top):
            self.best[rank] = floor
        for rank in range(2 * RANKS if self.top else 0):
            self.first_job[rank] = 0
        self.highest_rank = 0
        while wanted:
            self._add_jobs(1 + lowest_bit(wanted) * (self.lines.size + 1))
            wanted &= wanted - 1
        if self.top:
            self._play_whole_rack()
            for blanks in range(min(popcount(self.own_rack.slots[0]), 2) + 1):
                self._spend(blanks)
            self.rack = self.own_rack

    def _take_rack(self, number: int) -> None:
        """Turn to the word starts of a pass, and list them if that is not done yet."""
        self.rack = self.racks[number]
        if not self.rack.is_listed:
            self.rack.load(self.own_rack.tiles, number if number < 2 else RACK_COUNTS)
            if number != _WHOLE and self.rack.usable > self.bounds.rack.usable:
                self.bounds.load(self.rack, self.worth)

    def _play_whole_rack(self) -> None:
        """Run the queued jobs for the moves that earn the bonus."""
        self.counts, is_taken = 1 << self.rack_size, False
        for rank in range(2 * RANKS - 1, RANKS - 1, -1):
            entry = self.first_job[rank]
            while entry:
                if self.job_bound[entry] >= self.floor:
                    if not is_taken:
                        self._take_rack(_WHOLE)
                        is_taken = True
                    p, before = (entry - JOBS) // RACK_COUNTS, (entry - JOBS) % RACK_COUNTS
                    self._note_letters_ahead(p, before)
                    self._do_job(p, before)
                entry = self.next_job[entry]

    def _note_letters_ahead(self, anchor: int, before: int) -> None:
        """Fill `ahead` with the board's letters that a whole rack's word passes from each place."""
        if self.rack.endings is None:
            return
        end, count = anchor, before
        while count < self.rack_size or self.lines.cell[end]:
            count += not self.lines.cell[end]
            end += 1
        self.ahead[end] = 0
        for p in range(end - 1, anchor - 1, -1):
            letter = self.lines.cell[p] & 63
            own = self.rack.endings.need_of(letter, 1) if letter else 0
            self.ahead[p] = self.ahead[p + 1] | own

    def _spend(self, blanks: int) -> None:
        """Run the queued jobs for the moves that keep a tile and spend so many blanks."""
        self.fewest_blanks, is_taken = blanks, False
        for rank in range(self.highest_rank, -1, -1):
            job = self.first_job[rank]
            while job:
                p, before = job // RACK_COUNTS, job % RACK_COUNTS
                if self.job_bound[job] >= self.floor:
                    self.counts = self.bounds.counts_reaching(p, before, blanks, self.floor)
                    if self.counts and not is_taken:
                        self._take_rack(blanks)
                        is_taken = True
                    if self.counts:
                        self._do_job(p, before)
                job = self.next_job[job]

    def _add_jobs(self, first: int) -> None:
        """Add the jobs of every anchor on the line that starts at place `first`."""
        lines, room = self.lines, 0
        has_every_start = self.rack.usable == self.rack.full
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
                    if not has_every_start or self._may_start(p, before):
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
        if bound >= self.floor:
            self.highest_rank = max(self.highest_rank, self._queue(job, bound, 0))
        if self.bounds.whole >= self.floor and self.bounds.may_earn_bonus():
            self._queue(JOBS + job, self.bounds.whole, RANKS)

    def _queue(self, entry: int, bound: int, first_rank: int) -> int:
        """Put a job into a queue by its bound, and return its rank there."""
        rank = first_rank + max(0, min(RANKS - 1, bound // RANK_WIDTH))
        self.job_bound[entry] = bound
        self.next_job[entry] = self.first_job[rank]
        self.first_job[rank] = entry
        return rank

    def _do_job(self, anchor: int, before: int) -> None:
        """Find the moves that cover an anchor and lay `before` new tiles ahead of it."""
        self.job = RACK_COUNTS * anchor + before
        self.start = anchor - before
        if self.lines.cell[anchor - 1]:
            while self.lines.cell[self.start - 1]:
                self.start -= 1
            self._extend(self.lines.left_node[anchor], anchor, self.rack.full)
            return
        options = self.lines.allowed[anchor] & self.rack.last_letters[before + 1]
        while options:
            bucket = (before + 1) * START_STRIDE + lowest_bit(options)
            low = self.rack.first_start[bucket]
            while options >> lowest_bit(options) & 2:  # neighbouring buckets are one range
                options &= options - 1
                bucket += 1
            options &= options - 1
            while low < self.rack.first_start[bucket + 1]:
                low = self._sift(low, self.rack.first_start[bucket + 1], anchor + 1, before + 1)
                if self.sifted_count == SIFTED:
                    self._follow_sifted(anchor + 1)
        self._follow_sifted(anchor + 1)

    def _sift(self, low: int, high: int, p: int, count: int) -> int:
        """Add to `sifted` the starts in a range that can end or go on at place `p`.

        Return the index at which it stopped, which is short of `high` if `sifted` may be full. The
        loop has no branch, because the processor could not predict one.
        """
        usable, kept = self.rack.usable, self.sifted_count
        needed, onward = 1, 0
        if self.lines.cell[p]:
            needed <<= self.lines.cell[p] & 63
        else:
            needed = needed << 63 if self.counts >> count & 1 else 0
            onward = self.lines.allowed[p] if self.counts >> count + 1 else 0
        high = min(high, low + SIFTED - kept)
        for index in range(low, high):
            mask, rest = self.rack.starts[3 * index], self.rack.starts[3 * index + 1] & SUBSETS - 1
            goes_on = mask & (needed | (onward & self.rack.letters[rest & usable])) != 0
            self.sifted[kept] = index
            kept += goes_on
        self.sifted_count = kept
        return high

    def _follow_sifted(self, p: int) -> None:
        """Continue each sifted start from place `p`, and empty the list."""
        if self.lines.cell[p] and not self.lines.cell[p + 1]:
            self._sift_past_a_tile(p)
        for kept in range(self.sifted_count):
            index = 3 * self.sifted[kept]
            self.word, facts = self.rack.starts[index + 2], self.rack.starts[index + 1]
            if self._can_finish(facts >> 16, p, facts & SUBSETS - 1):
                self._follow(facts >> 16, p, facts & SUBSETS - 1)
        self.sifted_count = 0

    def _sift_past_a_tile(self, p: int) -> None:
        """Keep only the sifted starts that can end or go on after the lone tile at place `p`."""
        letter, kept = self.lines.cell[p] & 63, 0
        count = p - self.start
        needed = self.counts >> count & 1
        onward = self.lines.allowed[p + 1] if self.counts >> count + 1 else 0
        for sifted in range(self.sifted_count):
            index = self.sifted[sifted]
            mask, facts = self.rack.starts[3 * index], self.rack.starts[3 * index + 1]
            mask = mask_of(self.nodes, next_node(self.nodes, facts >> 16, mask, letter))
            self.sifted[kept] = index
            kept += (
                mask & (needed << 63 | onward & self.rack.letters[facts & self.rack.usable]) != 0
            )
        self.sifted_count = kept

    def _extend(self, node: int, p: int, rest: int) -> None:
        """Try each letter that the graph, the cross word and the rack all allow on a square."""
        mask = mask_of(self.nodes, node)
        options = mask & self.lines.allowed[p] & self.rack.letters[rest & self.rack.usable]
        shift = 7 * popcount(self.rack.full ^ rest)
        word = self.word ^ (self.word >> shift << shift)
        while options:
            letter = lowest_bit(options)
            options &= options - 1
            self.word = word | letter << shift
            left = without_one(rest, self.rack.slots[letter], self.rack.slots[0])
            arc = arc_of(node, mask, letter)
            if self._can_finish(arc, p + 1, left):
                self._follow(self.nodes[arc], p + 1, left)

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
        options = mask & self.lines.allowed[p] & self.rack.letters[rest & self.rack.usable]
        if options and self.counts >> count + 1:
            self._extend(node, p, rest)

    def _can_finish(self, cell: int, p: int, rest: int) -> bool:
        """Return False if the whole rack must be played, and no word from a node or arc can."""
        if self.rack.endings is None:
            return True
        needs = self.rack.needs[rest] | self.ahead[p]
        return self.rack.summaries[cell] & needs == needs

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
        if self.rack.slots[0] & self.rack.usable:
            self._spend_blanks(0, count, self.rack.full, score, self.word)
        else:
            self._keep(score, rest, self.word)

    def _weigh(self, end: int) -> int:
        """Return the score without the new tiles, and put each new tile's multiplier in `gain`."""
        count, old, times, crosses = 0, 0, 1, 0
        for p in range(self.start, end):
            if self.lines.cell[p]:
                old += self.lines.values[self.lines.cell[p]]
            else:
                self.spot[count] = p
                count += 1
                times *= self.lines.word_times[p]
                crosses += self.lines.cross_score[p] * self.lines.cross_times[p]
        for index in range(count):
            p = self.spot[index]
            self.gain[index] = self.lines.letter_times[p] * (times + self.lines.cross_times[p])
        return old * times + crosses

    def _spend_blanks(self, index: int, count: int, rest: int, score: int, word: int) -> None:
        """Keep each way to play the new letters from `index` on, as real tiles or as blanks."""
        if self.top and 100 * score + self.bounds.most_worth[count] < self.floor:
            return
        if index == count:
            if popcount(self.rack.slots[0] & ~rest) >= self.fewest_blanks:
                self._keep(score, rest, word)
            return
        own = self.rack.slots[word >> 7 * index & 63]
        blanks = self.rack.slots[0] & self.rack.usable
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
            self.found[index + 2] = packed(score, self.start, self.end, rest)
            self.found[index + 3] = word
        if self.top:
            rank = self.top - 1
            while rank and self.best[rank - 1] < value:
                self.best[rank] = self.best[rank - 1]
                rank -= 1
            self.best[rank] = value
            self.floor = self.best[self.top - 1]
