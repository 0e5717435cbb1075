"""The usual slips in adding up a move, tried one by one against a wrong score."""

from collections.abc import Iterator

from ..alphabet import AS_BLANK, LETTER
from ..edition import Edition
from ..findings import Finding, finding
from ..moves.board import Move
from ..moves.scoring import word_score


def find_slip(edition: Edition, move: Move, recorded: int) -> Finding | None:
    """Return the first slip that gives exactly the recorded score, or None."""
    error = recorded - move.score
    return next((slip for difference, slip in _slips(edition, move) if difference == error), None)


def _slips(edition: Edition, move: Move) -> Iterator[tuple[int, Finding]]:
    """Yield each possible slip, paired with the points that it would add to the score."""
    name, text = edition.layout.name, edition.alphabet.text
    fresh = set(move.placed)
    tiles = {s: t for word in move.words for s, t in zip(word.squares, word.tiles, strict=True)}

    def rescored(premiums: set[int], valued: int = -1) -> int:
        """Return the change in score with these premiums, and a blank on `valued` counted."""
        total = 0
        for word in move.words:
            spelled = bytes(tiles[s] & LETTER if s == valued else tiles[s] for s in word.squares)
            total += word_score(edition, word.squares, spelled, premiums) - word.score
        return total

    if move.bingo:
        yield -edition.bonus, finding("cause/bonus-forgotten", bonus=edition.bonus)
    else:
        yield edition.bonus, finding("cause/bonus-unearned", bonus=edition.bonus)
    crosses = move.words[1:]
    for word in crosses:
        yield -word.score, finding("cause/cross-word", word=text(word.letters))
    every_cross = ", ".join(text(word.letters) for word in crosses)
    yield -sum(word.score for word in crosses), finding("cause/cross-word", word=every_cross)
    for square, tile in tiles.items():
        if tile & AS_BLANK:
            letter = text([tile & LETTER])
            yield rescored(fresh, square), finding("cause/blank", letter=letter)
    spent = [s for s in tiles if s not in fresh and edition.layout.symbols[s] != "."]
    for square in spent:
        yield rescored(fresh | {square}), finding("cause/premium-twice", square=name(square))
    every_spent = ", ".join(map(name, spent))
    yield rescored(set(tiles)), finding("cause/premium-twice", square=every_spent)
    for square in move.placed:
        yield rescored(fresh - {square}), finding("cause/premium-missed", square=name(square))
    for word in crosses:
        plain = word_score(edition, word.squares, word.tiles, ())
        yield plain - word.score, finding("cause/cross-premium", word=text(word.letters))
    if move.bingo:
        multiplier = 1
        for square in fresh:
            multiplier *= edition.layout.word[square]
        extra = edition.bonus * (multiplier - 1)
        yield extra, finding("cause/bonus-multiplied", bonus=edition.bonus)
