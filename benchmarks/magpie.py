"""Drive MAGPIE at commit 183bebc4, as the yardstick for moves, simulation and endgames.

The folder given must hold `bin/libmagpie.so`, with every symbol exported, and a `data/` with the
lexicon NAME, its leaves, and all-zero leaves as NAME_zero. Run as a program, this finds the best
move for each CGP line on standard input, so that a whole batch can be timed as one process.
"""

import ctypes
import os
import sys
import time
from collections.abc import Callable, Iterable
from ctypes import c_char_p, c_int, c_uint64, c_void_p

_SETTINGS = "-threads 1 -seed 1 -savesettings false"
_NO_STOPPING = "-sr rr -threshold none -scondition none -tlim 0 -sinfer false"
_BEST, _ALL_SMALL, _BEST_SMALL = 1, 3, 5
_SORTS = {"equity": 0, "score": 1}
_NO_TARGET = 2**31 - 3
_MOST_MOVES, _MOST_PLIES = 250_000, 25
_RESULTS = {
    "magpie_create_with_options": c_void_p,
    "magpie_get_and_clear_error": c_char_p,
    "config_get_game": c_void_p,
    "config_get_sim_results": c_void_p,
    "config_get_endgame_results": c_void_p,
    "game_duplicate": c_void_p,
    "sim_results_get_iteration_count": c_uint64,
}


class _MoveList(ctypes.Structure):
    """MAGPIE's list of small or full moves, laid out here as the library exports no constructor."""

    _fields_ = (
        ("count", c_int),
        ("capacity", c_int),
        ("length", c_int),
        ("spare", c_void_p),
        ("moves", c_void_p),
        ("small_spare", c_void_p),
        ("small_moves", c_void_p),
        ("rack", ctypes.c_char * 128),
    )

    def __init__(self, capacity: int, move_size: int) -> None:
        self.room = ctypes.create_string_buffer(move_size * (capacity + 2))
        start = ctypes.addressof(self.room)
        spare, *others = range(start, start + len(self.room), move_size)
        self.slots = (c_void_p * len(others))(*others)
        slots = ctypes.addressof(self.slots)
        super().__init__(0, capacity, len(others), spare, slots, spare, slots)


class _Request(ctypes.Structure):
    """The structure of arguments that MAGPIE's `generate_moves` takes."""

    _fields_ = (
        ("game", c_void_p),
        ("record", c_int),
        ("sort", c_int),
        ("other_lexicon", c_void_p),
        ("margin", c_int),
        ("target", c_int),
        ("target_leave", c_int),
        ("moves", ctypes.POINTER(_MoveList)),
        ("unused", c_uint64 * 2),
    )


class _Session:
    """A MAGPIE instance with one lexicon and one set of leaves.

    Its games are valid only while those stay loaded.
    """

    def __init__(self, library: ctypes.CDLL, data: str, settings: str) -> None:
        self._library = library
        self._handle = c_void_p(library.magpie_create_with_options(data.encode(), None, False))
        self.run(f"set {settings} {_SETTINGS}")
        self.config = c_void_p.from_address(self._handle.value or 0)

    def run(self, command: str) -> None:
        if self._library.magpie_run_sync(self._handle, command.encode()):
            raise SystemExit(self._library.magpie_get_and_clear_error(self._handle).decode())

    def game(self, position: str) -> c_void_p:
        """Load a CGP position, and return a copy of MAGPIE's game.

        The opponent draws a rack, or MAGPIE would count those tiles as in the bag.
        """
        self.run(f"cgp {position}")
        loaded = c_void_p(self._library.config_get_game(self.config))
        game = c_void_p(self._library.game_duplicate(loaded))
        self._library.draw_to_full_rack(game, 1)
        return game

    def iterations(self) -> int:
        """Return how many iterations the last simulation ran."""
        results = c_void_p(self._library.config_get_sim_results(self.config))
        return int(self._library.sim_results_get_iteration_count(results))


def _calling(function: Callable[[object], object], arguments: list[object]) -> float:
    """Call the function on each argument, and return the seconds taken."""
    started = time.perf_counter()
    for argument in arguments:
        function(argument)
    return time.perf_counter() - started


class Magpie:
    """A built MAGPIE, loaded as a library, that is timed on the same tasks as our search."""

    def __init__(self, folder: str, lexicon: str, word_map: bool) -> None:
        self._library = ctypes.CDLL(os.path.join(folder, "bin", "libmagpie.so"))
        for name, result in _RESULTS.items():
            getattr(self._library, name).restype = result
        self._data, self._lexicon, self._word_map = os.path.join(folder, "data"), lexicon, word_map
        self._sessions: dict[str, _Session] = {}

    def _session(self, sort: str) -> _Session:
        """Return the session for sorting by "score" or by "equity", starting it if need be.

        The word map prunes by leaves even when sorting by score, so the leaves are then all zero.
        """
        if sort not in self._sessions:
            leaves = self._lexicon + ("_zero" if sort == "score" else "")
            files = f"-lex {self._lexicon} -leaves {leaves} -wmp {str(self._word_map).lower()}"
            settings = f"{files} -s1 {sort} -s2 {sort}"
            self._sessions[sort] = _Session(self._library, self._data, settings)
        return self._sessions[sort]

    def _requests(self, positions: list[str], record: str, sort: str) -> list[_Request]:
        """Return a request for each position, with MAGPIE's fastest recorder for the task.

        The recorders of small moves use no leaves and no word map.
        """
        if record not in ("all", "best") or sort not in _SORTS:
            raise ValueError(f"MAGPIE cannot record {record} by {sort}")
        if record == "all":
            recorder, moves = _ALL_SMALL, _MoveList(_MOST_MOVES, 16)
        elif sort == "score" and not self._word_map:
            recorder, moves = _BEST_SMALL, _MoveList(1, 16)
        else:
            recorder, moves = _BEST, _MoveList(1, 32)
        rest = recorder, _SORTS[sort], None, 0, _NO_TARGET, -1, ctypes.pointer(moves)
        return [_Request(self._session(sort).game(position), *rest) for position in positions]

    def generating(self, positions: list[str], record: str, sort: str) -> Callable[[], float]:
        """Return a function that generates moves for all the positions and returns the seconds.

        It finds "all" moves, unsorted, or the "best" by "score" or by "equity". Loading the
        positions, which works out their cross-checks, is not timed.
        """
        library = self._library
        requests: list[object] = list(map(ctypes.byref, self._requests(positions, record, sort)))

        def loop() -> float:
            library.gen_destroy_cache()  # or it would remember these racks from the last round
            library.get_movegen()
            idle = _calling(library.config_get_plies, [self._session(sort).config] * len(requests))
            return _calling(library.generate_moves, requests) - idle

        return loop

    def simulating(
        self, position: str, candidates: int, plies: int, iterations: int
    ) -> Callable[[], float]:
        """Return a function that simulates the position and returns the seconds an iteration.

        An iteration plays one candidate and `plies` replies. `iterations` is the total for all the
        candidates.
        """
        session = self._session("equity")
        each = -(-iterations // candidates)  # it never stops early within this minimum
        limits = f"-plies {plies} -iterations {iterations} -minplayiterations {each}"

        def loop() -> float:
            session.run(f"cgp {position}")
            session.run(f"generate -r1 all -numplays {candidates}")
            started = time.perf_counter()
            session.run(f"simulate {limits} {_NO_STOPPING}")
            seconds = time.perf_counter() - started
            if (done := session.iterations()) < iterations:
                raise SystemExit(f"MAGPIE ran {done} iterations of {iterations}")
            return seconds / done

        loop()  # the first run loads the win percentages
        return loop

    def solve(self, position: str, seconds: float) -> float | None:
        """Return the seconds that an endgame takes at MAGPIE's full depth, or None if longer."""
        session = self._session("equity")
        session.run(f"cgp {position}")
        started = time.perf_counter()
        session.run(f"endgame -eplies {_MOST_PLIES} -etlim {seconds} -ttfraction 0.005")
        taken = time.perf_counter() - started
        results = c_void_p(self._library.config_get_endgame_results(session.config))
        return taken if self._library.endgame_results_get_depth(results, 0) == _MOST_PLIES else None

    def answer(self, positions: Iterable[str]) -> None:
        """Find each position's best move by score, through the text commands, as a user would."""
        session = self._session("score")
        session.run("set -r1 best -numplays 1")
        for position in positions:
            session.run(f"cgp {position.strip()}")
            session.run("generate")


if __name__ == "__main__":
    Magpie(sys.argv[1], sys.argv[2], sys.argv[3] == "True").answer(sys.stdin)
