"""Downloads dictionaries from their publishers, pinned by commit and checksum."""

import hashlib
import http.client
import os
import urllib.error
import urllib.request
from typing import NamedTuple

from ...engine.findings import UnreadableError

_MAX_DOWNLOAD = 64 << 20
_TIMEOUT = 60


class Package(NamedTuple):
    """A Hunspell dictionary that users can install.

    `files` maps each file's name to its SHA-256. The `.dic` comes last.
    """

    edition: str
    url: str
    files: dict[str, str]
    source: str
    licence: str


PACKAGES = {
    "lt-vdu": Package(
        edition="lt",
        url="https://raw.githubusercontent.com/Semantika2/Hunspell-Zodynai-ir-gramatika-v.45/"
        "9e95595cd00a756d0ea6adc7c3a02e2e37e2dc2d",
        files={
            "lt-LT_morphology.aff": (
                "ddff279b58d1988ec0cd47247c769b4ad5de8f03692dfc782f99ab962b2a6036"
            ),
            "lt-LT_morphology.dic": (
                "263406da40f3543f763a2bdf1fa64f0a39bc70d6469091f1b013888978501326"
            ),
        },
        source="VDU morphological dictionary 1.0.45, © Virginijus Dadurkevičius",
        licence="MPL 1.1 / GPL 3+ / LGPL 3+",
    )
}


def fetch_verified(url: str, checksum: str) -> bytes:
    """Return the bytes at a URL. Raise UnreadableError unless they arrive with this SHA-256."""
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT) as response:
            data: bytes = response.read(_MAX_DOWNLOAD)
            announced = int(response.headers.get("Content-Length", 0))
    except (OSError, ValueError, http.client.HTTPException) as error:
        if isinstance(error, urllib.error.HTTPError):
            error.close()  # it is a response too
        raise UnreadableError("download/failed", url=url, cause=str(error)) from None
    if len(data) < min(announced, _MAX_DOWNLOAD):
        raise UnreadableError("download/cut", url=url, received=len(data), size=announced)
    if hashlib.sha256(data).hexdigest() != checksum:
        raise UnreadableError("download/checksum", url=url)
    return data


def download(package: Package, folder: str, mirror: str | None = None) -> str:
    """Download a package's files into a folder, and return the path of the `.dic`."""
    path = ""
    for name, checksum in package.files.items():
        data = fetch_verified(f"{(mirror or package.url).rstrip('/')}/{name}", checksum)
        with open(path := os.path.join(folder, name), "wb") as file:
            file.write(data)
    return path
