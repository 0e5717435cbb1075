"""What every command shares: translated help with examples, and the common options."""

import copy
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from .. import __version__
from ..engine.events import Header
from ..engine.findings import UnreadableError
from ..engine.state import State
from ..referee.settings import Settings
from ..render.language import LANGUAGES, N_, _
from .output import complain, progress_bar, report_compiled, warn

if TYPE_CHECKING:
    from ..lexicon.lexicon import Lexicon


class Translated(click.Command):
    """Help is translated as it is shown. The epilog is a list of example commands."""

    def get_short_help_str(self, limit: int = 45) -> str:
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
        """A negative number is part of a line, not an option. A space in front tells Click so."""
        shielded = [f" {arg}" if arg[:1] == "-" and arg[1:2].isdigit() else arg for arg in args]
        return super().parse_args(ctx, shielded)


def _show_version(ctx: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from ..search.movegen import IS_COMPILED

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
"""Checks nothing, so that errors are worded alike; it is here for shell completion."""
game_argument = click.argument("game", type=FILE, metavar=N_("GAME"))
game_option = click.option(
    "-g", "--game", type=FILE, metavar=N_("GAME"), help=N_("A game log or a GCG file.")
)
board_option = click.option(
    "-b", "--board", type=FILE, metavar=N_("BOARD"), help=N_("A board file or a CGP line.")
)
rack_option = click.option(
    "--rack", metavar=N_("TILES"), help=N_("The tiles that the move must come from; ? is a blank.")
)
_COMMON = [
    click.option(
        "-e",
        "--edition",
        type=FILE,
        metavar=N_("CODE|FILE"),
        help=N_("The tiles and the board. Default: lt, or what the file says."),
    ),
    click.option(
        "-l",
        "--lexicon",
        type=FILE,
        metavar=N_("NAME|FILE"),
        help=N_("A lexicon's name, a word list, or a Hunspell .dic file."),
    ),
    click.option("--json", "as_json", is_flag=True, help=N_("Print JSON Lines, for scripts.")),
    language_option,
    version_option,
]


def command(name: str, text: str, examples: str) -> Callable[[Callable[..., int]], click.Command]:
    """Make a command whose function takes `settings` and `as_json`, and returns its exit code."""

    def decorate(function: Callable[..., int]) -> click.Command:
        def callback(edition: str | None, lexicon: str | None, **options: Any) -> int:
            return function(Settings(edition, lexicon, progress_bar, report_compiled), **options)

        for option in reversed(_COMMON):
            option(callback)
        callback.__dict__["__click_params__"] += getattr(function, "__click_params__", [])
        return click.command(name, cls=Translated, help=text, epilog=examples)(callback)

    return decorate


def at_most_one(**given: object) -> None:
    chosen = [f"--{name}" for name, value in given.items() if value]
    if len(chosen) > 1:
        message = _("These options cannot be used together: {options}.")
        raise click.UsageError(message.format(options=", ".join(chosen)))


def check_hints(state: State) -> None:
    """The rules forbid aids during play, unless the table has agreed to them."""
    if state.ending or state.header.transcript or state.header.hints:
        return
    if state.header.hints is False:
        raise UnreadableError("hints/refused")
    complain(_("The rules forbid aids during play. A table that allows them writes “hints = yes”."))


def game_lexicon(
    settings: Settings, header: Header, folder: str = "", source: str | None = None
) -> "Lexicon":
    """The lexicon for a verdict, with a warning if it stands in for the one that was named."""
    lexicon = settings.lexicon(header, folder)
    if missing := settings.find_lexicon(header, folder)[1]:
        warn([missing], source)
    return lexicon


class Context:
    """The game or board that a command works on; an empty board if it is given neither."""

    def __init__(self, settings: Settings, game: str | None, board: str | None = None) -> None:
        from ..engine.board import Board
        from ..referee import games

        at_most_one(game=game, board=board)
        self.settings, self.folder, self.position = settings, "", None
        self.uses_input = "-" in (game, board)
        self.state: State
        if game:
            opened = games.open_game(game, settings)
            self.state, self.folder = games.final_state(opened), opened.folder
            warn(opened.ambiguities, game)
        elif board:
            self.state, self.position = games.open_position(board, settings)
        else:
            self.state = games.bare_state(Board.empty(settings.edition()))
        self.edition = self.state.header.edition

    def lexicon(self) -> "Lexicon":
        return game_lexicon(self.settings, self.state.header, self.folder)
