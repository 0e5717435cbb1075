"""The options that settle how a sheet is read, for `replay` and `standings`."""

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
    if not (columns or points):
        return None
    from ...sheets.model import Directions

    return Directions.parse(columns, points)
