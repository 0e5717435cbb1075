"""Compiles a user's word list or Hunspell dictionary on first use, and caches it by content."""

import contextlib
import hashlib
import os
import tempfile
from collections import Counter
from collections.abc import Iterator

from ...engine.edition import Edition
from ...engine.findings import ScrabbleError, UnreadableError
from ...files.text import file_error, open_input
from ..container import Container
from ..library import bundled_for
from . import cache, word_list
from .builder import ProgressBar, compile_defined
from .hunspell.builder import compile_dictionary
from .hunspell.dictionary import affix_path, read_dictionary
from .hunspell.exclusions import load_exclusions
from .word_list import is_scrabble3d, read_entries

_BUILDER = 3
"""Raise this when the same source would compile to other words, to retire old caches."""


def is_dictionary(path: str) -> bool:
    """Return whether a path is a Hunspell dictionary: a `.dic` that is not Scrabble3D's."""
    return path.lower().endswith(".dic") and not is_scrabble3d(path)


def _files(path: str) -> list[str]:
    """Return the files that make up a source. Refuse it if one is missing or too large."""
    files = [path, affix_path(path)] if is_dictionary(path) else [path]
    for file in files:
        try:
            size = os.path.getsize(file)
        except OSError as error:
            if file != path and isinstance(error, FileNotFoundError):
                raise UnreadableError("lexicon/no-affixes", name=file).located(path) from None
            raise file_error(error, file) from None
        if size > word_list.MAX_LIST:
            raise UnreadableError("limit/list").located(file)
    return files


@contextlib.contextmanager
def as_regular_file(path: str) -> Iterator[str]:
    """Yield a path that can be read twice, by copying a pipe to a temporary file if need be."""
    if path != "-" and (os.path.isfile(path) or os.path.isdir(path) or not os.path.exists(path)):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = os.path.join(folder, "list")
        with open_input(path) as source, open(copy, "wb") as target:
            while (chunk := source.read(1 << 20)) and target.tell() <= word_list.MAX_LIST:
                target.write(chunk)
        try:
            yield copy
        except ScrabbleError as error:
            error.source = path if error.source == copy else error.source
            raise


def compile_source(path: str, edition: Edition, progress: ProgressBar, **about: str) -> bytes:
    """Compile a word list or a Hunspell dictionary, and return the bytes of its lexicon file."""
    _files(path)
    about = {"source": os.path.basename(path)} | about
    try:
        if not is_dictionary(path):
            ignored: Counter[str] = Counter()
            entries = progress(read_entries(path, edition.encoding, ignored), None)
            return compile_defined(entries, edition, ignored, **about)
        dictionary, exclusions = read_dictionary(path), load_exclusions(edition)
        known = bundled_for(edition)
        return compile_dictionary(dictionary, edition, exclusions, progress, known, **about)
    except ScrabbleError as error:
        raise error.located(path) from None


def _cache_key(path: str, edition: Edition) -> str:
    recipe: list[object] = [_BUILDER, edition.spelling_key]
    if is_dictionary(path):
        known = bundled_for(edition)
        recipe += [load_exclusions(edition), known and known.about["fingerprint"]]
    key = hashlib.sha256(repr(recipe).encode())
    for name in _files(path):
        with open_input(name) as file:
            key.update(hashlib.file_digest(file, "sha256").digest())
    return key.hexdigest()


def compile_cached(path: str, edition: Edition, progress: ProgressBar) -> tuple[Container, bool]:
    """Return the compiled source, and whether it had to be compiled just now."""
    with as_regular_file(path) as file:
        key = _cache_key(file, edition)
        if container := cache.load_cached(key):
            return container, False
        data = compile_source(file, edition, progress)
        if key == _cache_key(file, edition):  # otherwise the source changed while it was read
            cache.save_cached(key, data)
    return Container(data, path), True
