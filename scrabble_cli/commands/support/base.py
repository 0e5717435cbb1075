"""Gives every command its translated help, its examples and the common options."""

import copy
import math
import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import click

from ... import __version__
from ...formats.edition import SUPER_EDITION, edition_codes
from ...referee.equipment import Equipment
from ...render.language import LANGUAGES, N_, _
from .output import progress_bar, report_compiled, warn

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from ...lexicon.lexicon import Lexicon
    from ...referee.game import Game


class Translated(click.Command):
    """A command whose help is translated as it is shown. Its epilog lists example commands."""

    def get_short_help_str(self, limit: int = 45) -> str:
        """Return the first sentence of the translated help, however long it is."""
        return _(self.help or "").partition(". ")[0].removesuffix(".") + "."

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(_(self.help or ""))

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        records = []
        for option in map(copy.copy, self.get_params(ctx)):
            if isinstance(option, click.Option):
                option.help, option.metavar = _(option.help or ""), _(option.metavar or "") or None
                records.append(option.get_help_record(ctx))
        with formatter.section(_("Options")):
            formatter.write_dl([record for record in records if record])
        if isinstance(self, click.Group):
            self.format_commands(ctx, formatter)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_(piece) for piece in super().collect_usage_pieces(ctx)]

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(_("Examples")):
            for example in (self.epilog or "").strip().splitlines():
                formatter.write(f"  {example.strip()}\n")

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse the arguments, putting a space before a negative number so that it is no option."""
        shielded = [f" {arg}" if arg[:1] == "-" and arg[1:2].isdigit() else arg for arg in args]
        return super().parse_args(ctx, shielded)


class TranslatedGroup(Translated, click.Group):
    """A command with subcommands, whose help is translated."""


def _show_version(ctx: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from ...search.moves.movegen import IS_COMPILED

        kind = _("compiled") if IS_COMPILED else _("pure Python")
        sys.stdout.write(f"scrabble-cli {__version__} ({kind})\n")
        ctx.exit()


version_option = click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help=N_("Show the version, and whether the search is compiled."),
)
language_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    expose_value=False,
    help=N_("The language of messages. Default: the locale's."),
)
FILE = click.Path(allow_dash=True, readable=False)
"""This type is for shell completion. It checks nothing, so that file errors are worded alike."""


class _Seconds(click.FloatRange):
    """A number of seconds. It refuses `nan`, which Click accepts but no clock would ever reach."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        """Parse a number of seconds, and refuse `nan`."""
        seconds = super().convert(value, param, ctx)
        if math.isnan(seconds):
            self.fail(_("{text} is not a number of seconds.").format(text=value), param, ctx)
        return seconds


class NameOrFile(click.Path):
    """This type completes the names that `names` returns, or files where no name would do."""

    def __init__(self, names: Callable[[], Iterable[str]]) -> None:
        super().__init__(allow_dash=True, readable=False)
        self._names = names

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        """Complete the last of any names joined by +. Shells cannot offer files beside names."""
        from click.shell_completion import CompletionItem

        earlier, plus, last = incomplete.rpartition("+")
        names = [name for name in self._names() if name.startswith(last)]
        items = [CompletionItem(earlier + plus + name) for name in names]
        return items or super().shell_complete(ctx, param, incomplete)


def _edition_names() -> list[str]:
    return [*edition_codes(), SUPER_EDITION]


def _lexicon_names() -> list[str]:
    from ...lexicon.library import installed

    return list(installed())


SECONDS = _Seconds(min=0)
game_argument = click.argument("game", type=FILE, metavar=N_("GAME"))
game_option = click.option(
    "-g", "--game", type=FILE, metavar=N_("GAME"), help=N_("A game log or a GCG file.")
)
board_option = click.option(
    "-b",
    "--board",
    type=FILE,
    metavar=N_("BOARD"),
    help=N_("A board file, a photograph or a CGP line."),
)
rack_option = click.option(
    "--rack", metavar=N_("TILES"), help=N_("The tiles that the move must come from; ? is a blank.")
)
common_option = click.option(
    "--common", is_flag=True, help=N_("Keep to words that ordinary people use.")
)
_SHARED_OPTIONS = [
    click.option(
        "-e",
        "--edition",
        type=NameOrFile(_edition_names),
        metavar=N_("CODE|FILE"),
        help=N_("The tiles and the board. Default: lt, or what the file says."),
    ),
    click.option(
        "-l",
        "--lexicon",
        type=NameOrFile(_lexicon_names),
        metavar=N_("NAME|FILE"),
        help=N_("A lexicon's name, a word list, or a Hunspell .dic file. A+B joins two."),
    ),
    click.option("--json", "as_json", is_flag=True, help=N_("Print JSON Lines, for scripts.")),
    language_option,
    version_option,
]


def command(name: str, text: str, examples: str) -> Callable[[Callable[..., int]], click.Command]:
    """Return a decorator that makes a function into a command with the shared options.

    The function takes an `Equipment` first, then its own options and `as_json`. It returns the exit
    code.
    """

    def decorate(function: Callable[..., int]) -> click.Command:
        def callback(edition: str | None, lexicon: str | None, **options: Any) -> int:
            return function(Equipment(edition, lexicon, progress_bar, report_compiled), **options)

        built = click.command(name, cls=Translated, help=text, epilog=examples)(function)
        for add_option in _SHARED_OPTIONS:
            add_option(built)
        built.callback = callback
        return built

    return decorate


def at_most_one(**given: object) -> None:
    """Raise a usage error if more than one of these options was given."""
    chosen = [f"--{name}" for name, value in given.items() if value]
    if len(chosen) > 1:
        message = _("These options cannot be used together: {options}.")
        raise click.UsageError(message.format(options=", ".join(chosen)))


def open_subject(equipment: Equipment, game: str | None = None, board: str | None = None) -> "Game":
    """Return the game or board that a command works on, or an empty board if it names neither."""
    from ...engine.moves.board import Board
    from ...referee import game_files
    from .inputs import whole_input

    at_most_one(game=game, board=board)
    if board:
        return game_files.open_position(board, equipment)
    if not game:
        return game_files.game_on(Board.empty(equipment.edition()), equipment)
    opened = game_files.open_bytes(game, whole_input(game), equipment).game()
    warn(opened.ambiguities, game)
    return opened


def game_lexicon(game: "Game", source: str | None = None) -> "Lexicon":
    """Return a game's lexicon, and warn if it stands in for the one that the game names."""
    lexicon = game.lexicon()
    warn(game.lexicon_warnings(), source)
    return lexicon


def warn_of_doubts(game: "Game", answer: "Callable[[Game], object]") -> None:
    """Name the doubtful squares of a board, if it has any, on which an answer depends."""
    if game.seen:
        from ...referee.last_board import doubts_affecting

        warn(doubts_affecting(game, answer))
