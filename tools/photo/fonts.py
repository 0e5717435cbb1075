"""Fetch the fonts that tiles are drawn in from Debian, and draw text in them."""

import functools
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scrabble_cli.photo.shapes import Image as Pixels

FOLDER = Path(__file__).resolve().parents[2] / "build" / "fonts"
CAP_HEIGHT = 40
"""Text is drawn with capitals of this many pixels."""
_FONTS = {
    "liberation2": "LiberationSans-Regular LiberationSans-Bold LiberationSerif-Bold",
    "freefont-ttf": "FreeSans FreeSansBold FreeSerifBold",
    "dejavu-core": "DejaVuSans DejaVuSans-Bold DejaVuSansMono-Bold DejaVuSerif-Bold",
    "dejavu-extra": "DejaVuSansCondensed DejaVuSansCondensed-Bold",
    "urw-base35": "URWGothic-Book URWGothic-Demi NimbusSans-Regular NimbusSans-Bold"
    " NimbusSansNarrow-Bold NimbusRoman-Regular C059-Bold URWBookman-Demi",
    "roboto-unhinted": "Roboto-Regular Roboto-Medium Roboto-Black RobotoCondensed-Regular",
    "open-sans": "OpenSans-Regular OpenSans-Semibold OpenSans-Bold",
    "lato": "Lato-Regular Lato-Bold",
    "crosextra-carlito": "Carlito-Regular Carlito-Bold",
    "clear-sans": "ClearSans-Medium",
    "inter": "Inter-Regular Inter-SemiBold InterDisplay-Bold",
    "roboto-slab": "RobotoSlab-Bold",
    "cantarell": "Cantarell-Bold",
    "league-spartan": "LeagueSpartan-Medium LeagueSpartan-Bold",
    "cabin": "Cabin-Medium Cabin-Bold",
}
NAMES = [name for names in _FONTS.values() for name in names.split()]


def fetch() -> None:
    """Download and unpack each package of fonts that is not here yet."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    for package in (f"fonts-{name}" for name in _FONTS):
        if not (FOLDER / package).exists():
            subprocess.run(["apt-get", "download", package], cwd=FOLDER, check=True)
            [archive] = FOLDER.glob(f"{package}_*.deb")
            subprocess.run(["dpkg", "-x", archive, FOLDER / package], check=True)


@functools.cache
def _font(name: str) -> ImageFont.FreeTypeFont:
    path = next(FOLDER.rglob(f"{name}.[ot]tf"))
    cap_height = -ImageFont.truetype(path, 100).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(path, round(100 * CAP_HEIGHT / cap_height))


@functools.cache
def drawn(name: str, text: str, stroke: int = 0) -> Pixels:
    """Return a mask of the text, centred on its capitals, in three times their height."""
    font = _font(name)
    left, _top, right, _bottom = font.getbbox(text, anchor="ls")
    picture = Image.new("L", (int(right - left) + 12, 3 * CAP_HEIGHT))
    at = 6 - left, 2 * CAP_HEIGHT
    ImageDraw.Draw(picture).text(at, text, 255, font, anchor="ls", stroke_width=stroke)
    return np.asarray(picture)


@functools.cache
def has(name: str, text: str) -> bool:
    """Return whether a font has every letter of the text."""
    return not any(np.array_equal(drawn(name, letter), drawn(name, "\uffff")) for letter in text)
