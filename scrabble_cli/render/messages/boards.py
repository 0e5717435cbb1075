"""Holds the messages about a real board: its photograph, and how it differs from a record."""

from ..language import N_

_PHOTOGRAPHS = {
    "photo/no-extra": N_(
        "Reading a photograph needs the “photo” extra. In this project's folder, run:"
        ' pipx install --force ".[photo]", or pip install ".[photo]".'
    ),
    "photo/not-a-picture": N_("This is not a JPEG, PNG, HEIC or WebP picture of up to {limit} MB."),
    "photo/damaged": N_("The picture is damaged or cut short. Copy it from the phone again."),
    "limit/pixels": N_("The picture has more than {limit} million pixels. Save a smaller copy."),
    "photo/edition": N_("Only a board of 15×15 with a bundled edition's letters can be read."),
    "photo/no-board": N_(
        "No board was found. Take the picture from above, in focus, with the whole board in view."
    ),
    "photo/cut-off": N_("The board is cut off. Step back, so that all four corners are in view."),
    "photo/small": N_(
        "The board is too small in the picture. Come closer, and take it from above."
    ),
    "photo/blurred": N_(
        "The picture is too blurred to read. Take it again in more light, and hold the phone still."
    ),
    "photo/unclear": N_(
        "Too many tiles cannot be read. Check --edition, and take it again from above, in focus and"
        " with no glare."
    ),
    "photo/which-letter": N_("The letter of a blank cannot be told: {squares}. Type this move."),
    "photo/correction": N_("Give a square and what is on it, as in “H8 A”, “H8 ?a” or “H8 .”."),
}
_AGAINST_A_RECORD = {
    "assumed/doubtful": N_("The answer depends on squares that are in doubt: {squares}."),
    "assumed/scanned": N_("These squares are in doubt, the likeliest reading first: {squares}."),
    "assumed/unread": N_("These squares could not be read, and were not compared: {squares}."),
    "assumed/unchecked": N_(
        "This turn is left as written, since its squares are in doubt: {squares}."
    ),
    "assumed/square": N_("The scores show that {square} holds {tile}."),
    "assumed/order": N_(
        "The moves of lines {lines} may have gone otherwise, with the same scores."
    ),
    "assumed/mirrored": N_("The record has across and down the other way round from the board."),
    "assumed/not-compared": N_("The replay stops short, so the board was not compared."),
    "ambiguous/score": N_("The board does not settle this turn's score. It may be: {candidates}."),
    "ambiguous/no-story": N_(
        "No order of moves gives these points, but squares may be misread: {squares}. Correct them"
        " with “scrabble scan”."
    ),
    "board-differs": N_("The real board differs: {squares}. To mend the log: {fix}"),
    "board-differs/word": N_("The sheet says {word}, and the board has {move}."),
    "board-differs/missing": N_(
        "No turn lays {move}, which is on the board. If it came last: {fix}"
    ),
    "board-differs/longer": N_(
        "The real board has {move}. If a last turn is missing: {play}. If this one is short: {fix}"
    ),
    "board-differs/stray": N_("No turn lays the tiles on {squares}."),
    "board-differs/no-story": N_(
        "No order of moves gives these points on this board. A turn may be missing or written"
        " twice, or several scores may be wrong."
    ),
    "board-differs/old": N_("The board differs from the game on {squares}. See “replay --board”."),
    "board-differs/none": N_("The board has no tile that the game lacks."),
    "board-differs/many": N_("The new tiles are not one move: {squares}."),
}
BOARD_MESSAGES = _PHOTOGRAPHS | _AGAINST_A_RECORD
