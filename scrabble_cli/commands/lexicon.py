"""The `lexicon` commands list, build, install and remove word lists."""

import tempfile

import click

from ..engine.edition import Edition
from ..engine.findings import UnreadableError
from ..formats.edition import load_edition
from ..lexicon import library
from ..lexicon.build import cache, sources
from ..lexicon.build.download import PACKAGES, download
from ..lexicon.container import Container
from ..lexicon.lexicon import Lexicon, read_about
from ..referee.equipment import Equipment
from ..render.language import N_, _
from ..render.style import say
from ..render.text.report import table
from .support.base import FILE, NameOrFile, TranslatedGroup, command, language_option
from .support.output import (
    CANNOT_JUDGE,
    YES,
    complain,
    emit,
    progress_bar,
    report_compiled,
    report_error,
    word_count,
)


@click.group(
    cls=TranslatedGroup,
    help=N_("Manage word lists."),
    epilog="""
    scrabble lexicon list
    scrabble lexicon install lt-vdu
    scrabble lexicon build words.txt --name ours
    """,
)
@language_option
def lexicon() -> None:
    pass


def _row(name: str, container: Container) -> dict[str, object]:
    about = read_about(container)
    keys = ("edition", "words", "fingerprint", "source", "licence", "skipped", "unexpanded")
    return {"name": name, **{key: about[key] for key in keys}, "bytes": len(container.data)}


@command(
    "list",
    N_("Show each lexicon's source, licence, size and fingerprint."),
    "scrabble lexicon list",
)
def list_(_equipment: Equipment, as_json: bool) -> int:
    code, rows, names = YES, [], library.installed()
    for name, path in names.items():
        try:
            rows.append(_row(name, Container.open(path)))
        except UnreadableError as error:
            report_error(error)
            code = CANNOT_JUDGE
    if as_json:
        emit(*rows)
        return code
    keys = ("name", "edition", "words", "fingerprint", "licence", "source")
    headers = [_("Name"), _("Edition"), _("Words"), _("Fingerprint"), _("Licence"), _("Source")]
    say(table([[row[key] or "-" for key in keys] for row in rows], headers, "llrlll"))
    for name in sorted(PACKAGES.keys() - names.keys()):
        say("", _("Also available: scrabble lexicon install {name}").format(name=name))
    return code


def _build(source: str, name: str, edition: Edition, as_json: bool, /, **about: str) -> int:
    """Compile a source, store the lexicon under `name`, and say how to use it."""
    path = library.place_for(name)
    with sources.as_regular_file(source) as file:
        data = sources.compile_source(file, edition, progress_bar, **about)
    cache.store(path, data)
    built = Lexicon(Container(data, path), edition, name)
    report_compiled(built)
    if as_json:
        emit(_row(name, built.container))
    else:
        done = _("{name} is ready: {words}. Use --lexicon {use}, or set SCRABBLE_LEXICON={use}.")
        use = f"{edition.lexicon}+{name}" if name in PACKAGES and edition.lexicon else name
        say(done.format(name=name, use=use, words=word_count(built.about["words"])))
    return YES


@command(
    "build",
    N_("Compile a word list or a Hunspell dictionary, and keep it under a name."),
    """
    scrabble lexicon build words.txt --name ours
    scrabble lexicon build /usr/share/hunspell/pl_PL.dic --name pl -e pl
    """,
)
@click.argument("source", type=FILE, metavar=N_("FILE"))
@click.option("--name", required=True, metavar=N_("NAME"), help=N_("What to call the lexicon."))
@click.option("--licence", default="", metavar=N_("TEXT"), help=N_("The licence to show for it."))
def build(equipment: Equipment, source: str, name: str, licence: str, as_json: bool) -> int:
    return _build(source, name, equipment.edition(), as_json, licence=licence)


@command(
    "install",
    N_("Download a dictionary from its publisher, verify it and build it."),
    "scrabble lexicon install lt-vdu",
)
@click.argument("name", type=click.Choice(sorted(PACKAGES)))
@click.option("--mirror", metavar="URL", help=N_("Another address that has the same files."))
def install(_equipment: Equipment, name: str, mirror: str | None, as_json: bool) -> int:
    package = PACKAGES[name]
    complain(f"{package.source}\n{_('Licence')}: {package.licence}")
    with tempfile.TemporaryDirectory() as folder:
        source = download(package, folder, mirror)
        complain(_("The checksums match. Building takes a minute or two."))
        about = {"source": package.source, "licence": package.licence}
        return _build(source, name, load_edition(package.edition), as_json, **about)


def _removable() -> list[str]:
    return [name for name in library.installed() if not library.is_bundled(name)]


@command(
    "remove",
    N_("Delete a lexicon that was built or installed. The file that it was built from stays."),
    "scrabble lexicon remove ours",
)
@click.argument("name", type=NameOrFile(_removable), metavar=N_("NAME"))
def remove(_equipment: Equipment, name: str, as_json: bool) -> int:
    library.remove(name)
    if as_json:
        emit({"name": name, "removed": True})
    else:
        done = _("{name} is removed. A game that names it has no verdicts until it is built again.")
        say(done.format(name=name))
    return YES


for subcommand in (list_, build, install, remove):
    lexicon.add_command(subcommand)
