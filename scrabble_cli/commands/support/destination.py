"""Sends a converted game or season to standard output, or to the file that `--output` names.

The option exists because PowerShell 5 garbles UTF-8 that is redirected with `>`.
"""

import contextlib
import os
import sys
from collections.abc import Iterable, Mapping

import click

from ...engine.findings import UnreadableError
from ...render.language import N_, _
from .base import FILE

output_option = click.option(
    "-o",
    "--output",
    type=FILE,
    metavar=N_("FILE"),
    help=N_("Write the conversion to a file, whose extension can stand for --to."),
)


def format_of(path: str, extensions: Mapping[str, str]) -> str:
    """Return the format that a file's extension stands for, or raise a usage error."""
    extension = os.path.splitext(path)[1].lower()
    if extension not in extensions:
        message = _("The name {file} does not show its format. Add --to, or end it with {known}.")
        raise click.UsageError(message.format(file=path, known=", ".join(sorted(extensions))))
    return extensions[extension]


def _is_same_file(path: str, source: str) -> bool:
    with contextlib.suppress(OSError, ValueError, AttributeError):
        read = os.fstat(sys.stdin.fileno()) if source == "-" else os.stat(source)
        return os.path.samestat(read, os.stat(path))
    return False


class Destination:
    """The place where output goes: standard output, or a file that is not one of the `inputs`.

    A file is replaced in one step by `close`, and only if something was written.
    """

    def __init__(self, path: str | None, inputs: Iterable[str]) -> None:
        self._path = None if path == "-" else path
        self._texts: list[str] = []
        if self._path and any(_is_same_file(self._path, source) for source in inputs):
            raise UnreadableError("file/is-input").located(self._path)

    def write(self, text: str) -> None:
        if self._path:
            self._texts.append(text)
        else:
            sys.stdout.write(text)

    def close(self) -> None:
        if self._texts:
            self.write_bytes("".join(self._texts).encode())

    def write_bytes(self, data: bytes) -> None:
        """Replace the file with this data at once. Nothing is done if there is no file."""
        if not self._path:
            return
        from ...files.saving import locked, save

        if os.path.exists(self._path) and not os.path.isfile(self._path):
            # A device such as /dev/stdout must be written to, not replaced.
            with open(self._path, "wb") as device:
                device.write(data)
            return
        with locked(self._path):
            save(self._path, data)
