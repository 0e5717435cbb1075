"""Runs the `scrabble` command: finds the subcommand, and turns any outcome into an exit code."""

import contextlib
import gc
import gettext
import importlib
import io
import os
import sys
from collections.abc import Iterator

import click

from .. import __version__
from ..engine.findings import ScrabbleError
from ..files.folders import manual_folder
from ..render.language import DOMAIN, LANGUAGES, LOCALE_FOLDER, N_, _, default_language, speaking
from .support.base import Translated, language_option, version_option
from .support.output import CANNOT_JUDGE, NO, YES, complain, report_error

_GROUPS = {
    N_("Referee a game"): ("play", "score", "validate", "challenge", "suggest", "replay"),
    N_("Start or mend a game's log"): ("new", "undo", "fix", "restore", "scan"),
    N_("Many games"): ("standings", "tournament"),
    N_("Words and word lists"): ("words", "quiz", "lexicon"),
}
COMMANDS = tuple(name for names in _GROUPS.values() for name in names)
INTERRUPTED, CLOSED_PIPE = 130, 141
_EXIT_CODES = {
    YES: N_("Yes: the word or the move is good, or the work is done."),
    NO: N_("No: a word is not allowed, a move is illegal, or a game has a mistake."),
    CANNOT_JUDGE: N_("No verdict: the command or a file could not be understood."),
    INTERRUPTED: N_("Interrupted by Ctrl-C."),
    CLOSED_PIPE: N_("The program that was reading the output has stopped."),
}
_VARIABLES = {
    "SCRABBLE_LANG": N_("The language of messages: en or lt."),
    "SCRABBLE_EDITION": N_("The edition, where neither an option nor the file names one."),
    "SCRABBLE_LEXICON": N_("The lexicon, where neither an option nor the file names one."),
    "SCRABBLE_GAMES": N_("The folder for the games that the home screen starts."),
    "SCRABBLE_DEBUG": N_("With 1, show where a fault in the program happened."),
    "SCRABBLE_PURE_PYTHON": N_("With 1, do not use the compiled search."),
}


class _Commands(Translated, click.Group):
    """The group of subcommands, which imports each on demand and lists them by purpose."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if not ctx.resilient_parsing:  # Load them all, so that Click can suggest the nearest.
                self.commands = {name: self._load(name) for name in COMMANDS}
            return None
        return self._load(cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for purpose, names in _GROUPS.items():
            with formatter.section(_(purpose)):
                rows = [
                    (f"{name:{width}}", self._load(name).get_short_help_str()) for name in names
                ]
                formatter.write_dl(rows)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Follow the examples with the exit codes, the variables and the place of the manual."""
        super().format_epilog(ctx, formatter)
        for title, rows in ((_("Exit codes"), _EXIT_CODES), (_("Variables"), _VARIABLES)):
            with formatter.section(title):
                formatter.write_dl([(str(name), _(text)) for name, text in rows.items()])
        with formatter.section(_("Manual")):
            formatter.write_text(_("Each command has its own --help. The whole manual starts at:"))
            formatter.write(f"  {os.path.join(manual_folder(), 'commands.md')}\n")

    def _load(self, name: str) -> click.Command:
        command: click.Command = getattr(importlib.import_module(f".{name}", __package__), name)
        return command


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    help=N_(
        "A Scrabble referee: it keeps score, judges words, audits games, and plays against you."
        " The Lithuanian box rules are the default."
    ),
    epilog="""
    scrabble play
    scrabble score 8D ŠILAS
    scrabble validate ąžuolas bet
    scrabble replay game.txt
    scrabble standings games/
    """,
)
@language_option
@version_option
def cli() -> None:
    pass


def _language(arguments: list[str]) -> str:
    """Return the language that `--lang` names, or else the default.

    The option is read before Click parses anything, since Click's own errors and help are
    translated too.
    """
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        value = following if argument == "--lang" else argument.partition("--lang=")[2]
        if value in LANGUAGES:
            return value
    return default_language()


@contextlib.contextmanager
def _click_speaking(language: str) -> Iterator[None]:
    """Make Click's own messages use a language for the length of a `with` block.

    Click uses gettext's global domain, which takes its language from the environment.
    """
    if language == "en":
        yield
        return
    domain, variable = gettext.textdomain(), os.environ.get("LANGUAGE", "")
    gettext.bindtextdomain(DOMAIN, LOCALE_FOLDER)
    gettext.textdomain(DOMAIN)
    os.environ["LANGUAGE"] = language
    try:
        yield
    finally:
        gettext.textdomain(domain)
        os.environ["LANGUAGE"] = variable


def _dispatch(arguments: list[str]) -> int:
    """Run the subcommand, report any expected error, and return the exit code.

    Click's own `main` is not used, because it exits 1 on errors, and here 1 means "not a word".
    """
    try:
        with cli.make_context("scrabble", arguments) as context:
            return int(cli.invoke(context) or 0)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        shown = io.StringIO()
        error.show(shown)
        complain(shown.getvalue().removesuffix("\n"))
        return CANNOT_JUDGE
    except ScrabbleError as error:
        return report_error(error)
    finally:
        sys.stdout.flush()


def run(arguments: list[str]) -> int:
    """Run one command line and return its exit code, even after an interrupt or a crash."""
    language = _language(arguments)
    with speaking(language), _click_speaking(language):
        try:
            return _dispatch(arguments)
        except (KeyboardInterrupt, click.Abort):
            return INTERRUPTED
        except OSError as error:
            _discard_output()
            closed = isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == 22)
            if closed:
                return CLOSED_PIPE
            complain(_("The system refused: {cause}.").format(cause=error.strerror or error))
        except MemoryError:
            complain(_("There is not enough memory for this."))
        except Exception as error:
            if os.environ.get("SCRABBLE_DEBUG"):
                raise
            message = _("A fault in scrabble-cli {version}: {cause}. SCRABBLE_DEBUG=1 shows where.")
            complain(message.format(version=__version__, cause=repr(error)))
        return CANNOT_JUDGE


def _discard_output() -> None:
    """Point standard output at the null device.

    Otherwise Python would retry a failed write as it exits, and complain when it failed again.
    """
    with contextlib.suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main() -> None:
    """Set up UTF-8 output and the console, run the process's command line, and exit."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115 (open until the end)
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()
    if "_SCRABBLE_COMPLETE" in os.environ:
        cli.main(prog_name="scrabble")
    gc.set_threshold(50_000)  # Values here are immutable and form few cycles.
    code = run([_as_typed(argument) for argument in sys.argv[1:]])
    gc.freeze()  # This skips the collection at exit, a tenth of a short command's time.
    sys.exit(code)


def _as_typed(argument: str) -> str:
    """Restore an argument's accented letters, which an ASCII locale leaves as undecoded UTF-8."""
    if argument.isprintable() or os.path.exists(argument):
        return argument
    return os.fsencode(argument).decode(errors="surrogateescape")
