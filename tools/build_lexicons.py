"""Rebuild the bundled lexicons, byte for byte, from their pinned packages: `make lexicons`.

The packages are fetched with `apt-get download` and `npm pack`, unless they are already in
`build/sources/`.
"""

import hashlib
import io
import json
import lzma
import subprocess
import tarfile
from pathlib import Path
from typing import NamedTuple

import wordfreq

from scrabble_cli.formats.edition import load_edition
from scrabble_cli.lexicon.build.hunspell.dictionary import read_dictionary

from .english import build as english
from .lithuanian import build as lithuanian

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "build" / "sources"
LEXICONS = ROOT / "lexicons"


class Pinned(NamedTuple):
    """A source package: its file name, its checksum and the command that downloads it."""

    file: str
    sha256: str
    fetch: str

    def path(self) -> Path:
        """Download the package if it is missing, verify its checksum, and return its path."""
        SOURCES.mkdir(parents=True, exist_ok=True)
        path = SOURCES / self.file
        if not path.exists():
            subprocess.run(self.fetch.split(), cwd=SOURCES, check=True)
        if hashlib.sha256(path.read_bytes()).hexdigest() != self.sha256:
            raise SystemExit(f"{path} does not have its pinned checksum. Delete it and try again.")
        return path


HUNSPELL_LT = Pinned(
    "hunspell-lt_1%3a7.5.0-1_all.deb",
    "1a336f8994622e6b65f7ef4f0f108b6b12cd960d366cbb2aa50eca219cd16dcc",
    "apt-get download hunspell-lt=1:7.5.0-1",
)
LETTERPRESS = Pinned(
    "an-array-of-english-words-2.0.0.tgz",
    "24a6f44cd209c8127ad0afacfff935e2af0831e4b0ed5fa62cd0e2c3774e2f2a",
    "npm pack --silent an-array-of-english-words@2.0.0",
)
SCOWL = Pinned(
    "scowl_2020.12.07-2_all.deb",
    "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
    "apt-get download scowl=2020.12.07-2",
)
WORDNET = Pinned(
    "wordnet-base_1%3a3.0-37_all.deb",
    "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
    "apt-get download wordnet-base=1:3.0-37",
)
_COMMON_IN_SCOWL = [
    f"{spelling}-words.{size}"
    for spelling in ("english", "american", "british")
    for size in (10, 20, 35)
]


def _files_of(package: Pinned) -> bytes:
    """Return the archive of a Debian package's files."""
    command = ["ar", "p", str(package.path()), "data.tar.xz"]
    return lzma.decompress(subprocess.run(command, capture_output=True, check=True).stdout)


def _member(archive: bytes, name: str) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        file = tar.extractfile(name)
        if file is None:
            raise SystemExit(f"{name} is not a file in its package.")
        return file.read()


def lithuanian_source() -> Path:
    """Unpack the Hunspell files, and return the `.dic`."""
    archive = _files_of(HUNSPELL_LT)
    for name in ("lt_LT.aff", "lt_LT.dic"):
        (SOURCES / name).write_bytes(_member(archive, f"./usr/share/hunspell/{name}"))
    return SOURCES / "lt_LT.dic"


def build_lithuanian() -> bytes:
    edition = load_edition("lt")
    words = read_dictionary(str(lithuanian_source())).stems
    return lithuanian.build(
        words,
        wordfreq.get_frequency_dict("lt"),
        edition,
        source="ispell-lt's headwords and ours; wordfreq",
        licence="BSD-3-Clause, CC-BY-SA-4.0",
    )


def build_english() -> bytes:
    words = json.loads(_member(LETTERPRESS.path().read_bytes(), "package/index.json"))
    scowl, wordnet = _files_of(SCOWL), _files_of(WORDNET)
    lists = (_member(scowl, f"./usr/share/dict/scowl/{name}") for name in _COMMON_IN_SCOWL)
    return english.build(
        words,
        {word for data in lists for word in data.decode().split()},
        lambda name: _member(wordnet, f"./usr/share/wordnet/{name}").decode(),
        load_edition("en"),
        source="Letterpress; SCOWL; WordNet 3.0",
        licence="MIT, SCOWL, WordNet",
    )


def main() -> None:
    for name, make in (("en", build_english), ("lt", build_lithuanian)):
        path, data = LEXICONS / f"{name}.lex", make()
        same = path.exists() and path.read_bytes() == data
        path.write_bytes(data)
        print(f"{path.name}: {len(data):,} bytes, {'unchanged' if same else 'changed'}")


if __name__ == "__main__":
    main()
