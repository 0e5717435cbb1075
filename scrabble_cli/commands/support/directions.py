"""Defines `--columns` and `--points`, which tell `replay` and `standings` how to read a sheet."""

from typing import TYPE_CHECKING

import click

from ...render.language import N_

if TYPE_CHECKING:
    from ...sheets.model import Directions, Points

columns_option = click.option(
    "--columns",
    metavar=N_("ROLES"),
    help=N_("A role for each column of a table, such as date,player,-,score,player,-,score."),
)
points_option = click.option(
    "--points",
    type=click.Choice(["turn", "running", "game"]),
    help=N_("Whether a sheet's figures are each turn's points, running totals or whole games."),
)


def directions_of(columns: str | None, points: "Points | None") -> "Directions | None":
    """Parse the two options, or return None without importing `sheets` if neither was given."""
    if not (columns or points):
        return None
    from ...sheets.model import Directions

    return Directions.parse(columns, points)
