import click

from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.places import Pick
from scrabble_cli.referee.storage.logbook import Logbook
from scrabble_cli.session.session import Session
from scrabble_cli.tui import view

from .helpers import example_lines, write

THREE = "players = Ona, Jonas, Rūta"


def session(*lines, new=False):
    return Session(Logbook(write(*lines), Equipment()), previews=True, new=new)


def shown(table, typed, **pick):
    return click.unstyle("\n".join(view.preview(table, typed, Pick(**pick)).lines))


def nearly_over(*header):
    return session(*header, THREE, *(line.partition(" rack=")[0] for line in example_lines()[:-1]))
