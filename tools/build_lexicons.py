"""Rebuild the bundled lexicons, byte for byte, from their pinned packages: `make lexicons`.

The packages are fetched with `apt-get download` and `npm pack`, unless they are already in
`build/sources/`.
"""

import hashlib
import io
import json
import subprocess
import tarfile
from pathlib import Path
from typing import NamedTuple

import wordfreq

from scrabble_cli.formats.edition import load_edition
from scrabble_cli.lexicon.build.builder import compile_list
from scrabble_cli.lexicon.build.hunspell.dictionary import read_dictionary

from .lithuanian.build import build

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


def _member(archive: bytes, name: str) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        file = tar.extractfile(name)
        if file is None:
            raise SystemExit(f"{name} is not a file in its package.")
        return file.read()


def lithuanian_source() -> Path:
    """Unpack the Hunspell files, and return the `.dic`."""
    command = ["ar", "p", str(HUNSPELL_LT.path()), "data.tar.xz"]
    archive = subprocess.run(command, capture_output=True, check=True).stdout
    for name in ("lt_LT.aff", "lt_LT.dic"):
        (SOURCES / name).write_bytes(_member(archive, f"./usr/share/hunspell/{name}"))
    return SOURCES / "lt_LT.dic"


def build_lithuanian() -> bytes:
    edition = load_edition("lt")
    words = read_dictionary(str(lithuanian_source())).stems
    return build(
        words,
        wordfreq.get_frequency_dict("lt"),
        edition,
        source="ispell-lt's headwords and ours; wordfreq",
        licence="BSD-3-Clause, CC-BY-SA-4.0",
    )


def build_english() -> bytes:
    words = json.loads(_member(LETTERPRESS.path().read_bytes(), "package/index.json"))
    source = "an-array-of-english-words 2.0.0 (Letterpress)"
    return compile_list(words, load_edition("en"), source=source, licence="MIT")


def main() -> None:
    for name, make in (("en", build_english), ("lt", build_lithuanian)):
        path, data = LEXICONS / f"{name}.lex", make()
        same = path.exists() and path.read_bytes() == data
        path.write_bytes(data)
        print(f"{path.name}: {len(data):,} bytes, {'unchanged' if same else 'changed'}")


if __name__ == "__main__":
    main()
