"""Draws what was read on the straightened picture, for a person to check."""

import cv2

from ..real_board.seen import SeenBoard
from .shapes import Image
from .window import MARGIN, SQUARE

_CLEAR, _DOUBTFUL, _INK = (60, 120, 20), (30, 30, 220), (255, 255, 255)
_TAG = 26


def annotated(picture: Image, seen: SeenBoard, extension: str) -> bytes:
    """Return a file with each tile's letter in its corner, and a red frame about each doubt."""
    drawn, board = picture.copy(), seen.as_written()
    names, size, font = board.edition.alphabet.names, board.edition.layout.size, cv2.FontFace("uni")
    for square, tile in enumerate(board.cells):
        top, left = (MARGIN + SQUARE * place for place in divmod(square, size))
        colour = _DOUBTFUL if square in seen.doubts else _CLEAR
        if square in seen.doubts:
            cv2.rectangle(drawn, (left, top), (left + SQUARE, top + SQUARE), colour, 3)
        if tile:
            text = names[tile]
            cv2.rectangle(drawn, (left, top), (left + 6 + 14 * len(text), top + _TAG), colour, -1)
            cv2.putText(drawn, text, (left + 3, top + _TAG - 6), _INK, font, 17, 600)
    for line in range(size):
        middle = MARGIN + SQUARE * line + SQUARE // 2
        for text, (x, y) in ((chr(65 + line), (middle - 12, 2)), (str(line + 1), (2, middle - 12))):
            cv2.rectangle(drawn, (x, y), (x + _TAG, y + _TAG - 2), (0, 0, 0), -1)
            cv2.putText(drawn, text, (x + 3, y + _TAG - 7), _INK, font, 17, 600)
    return cv2.imencode(extension, drawn)[1].tobytes()
