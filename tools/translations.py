"""Keep the Lithuanian catalogue in step with the source, and compile it: `make translations`.

New messages are added to the `.po` file with no translation, and unused ones are dropped. Click's
own messages have a catalogue of their own, which is kept by hand.
"""

import ast
import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "scrabble_cli"
FOLDER = PACKAGE / "locale" / "lt" / "LC_MESSAGES"
OURS, CLICKS, COMPILED = FOLDER / "scrabble.po", FOLDER / "click.po", FOLDER / "scrabble.mo"


def read(path: Path) -> Catalog:
    with open(path, "rb") as file:
        return read_po(file)


def marked_messages() -> Iterator[str | tuple[str, str]]:
    """Yield each message that the source marks for translation, with its plural if it has one.

    This walks the syntax tree, because Babel's extractor misses calls inside f-strings.
    """
    for path in sorted(PACKAGE.rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            texts = [str(arg.value) for arg in call.args if isinstance(arg, ast.Constant)]
            if texts and getattr(call.func, "id", "") in ("_", "N_", "ngettext"):
                yield texts[0] if len(texts) == 1 else (texts[0], texts[1])


def updated() -> Catalog:
    """Return our catalogue with the source's new messages added and unused ones made obsolete."""
    template = Catalog()
    for message in marked_messages():
        template.add(message)
    catalogue = read(OURS)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def compiled() -> bytes:
    """Return the `.mo` file, which holds both our messages and Click's."""
    catalogue, output = read(OURS), io.BytesIO()
    for message in read(CLICKS):
        if message.id and message.id not in catalogue:
            catalogue.add(message.id, message.string)
    write_mo(output, catalogue)
    return output.getvalue()


def main() -> None:
    catalogue = updated()
    with open(OURS, "wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)
    COMPILED.write_bytes(compiled())


if __name__ == "__main__":
    main()
