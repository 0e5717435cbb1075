"""Decodes a photograph's file, and refuses one that is damaged or too large."""

import warnings
from typing import BinaryIO

import numpy as np
import pillow_heif
from PIL import Image as Pillow

from ..engine.findings import UnreadableError
from .shapes import Image

MOST_PIXELS = 110_000_000
_USEFUL_SIZE = 2000
"""A JPEG is decoded at a fraction of its size, if its shorter side still has this many pixels."""
_FORMATS = ("JPEG", "PNG", "HEIF", "WEBP")


def decode_picture(file: BinaryIO) -> Image:
    """Return a picture's pixels as blue, green and red. Its size is checked before it is decoded.

    Any note of which way is up is ignored, since the tiles themselves say.
    """
    pillow_heif.register_heif_opener()
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Pillow.open(file, formats=_FORMATS) as picture,
        ):
            if picture.width * picture.height > MOST_PIXELS:
                raise Pillow.DecompressionBombError
            picture.draft("RGB", (_USEFUL_SIZE, _USEFUL_SIZE))
            if picture.mode == "I;16":
                return np.repeat((np.asarray(picture) >> 8).astype(np.uint8)[..., None], 3, 2)
            return np.asarray(picture.convert("RGB"))[..., ::-1].copy()
    except Pillow.DecompressionBombError:
        raise UnreadableError("limit/pixels", limit=MOST_PIXELS // 10**6) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise UnreadableError("photo/damaged") from None
