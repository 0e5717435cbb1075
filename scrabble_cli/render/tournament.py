"""Lays out a tournament's round, for the terminal, for scripts and for the wall."""

from ..club.names import player_key
from ..tournament.event import Pairing, Tournament
from ..tournament.notation import format_scores
from .language import _, current_language, ngettext
from .objects import Json
from .style import paint
from .text.columns import columns_text
from .text.report import Table


def pairing_object(event: Tournament, game: Pairing) -> Json:
    scores = game.scores or {}
    return {
        "round": game.round,
        "table": game.table,
        "first": game.first,
        "second": game.second,
        "division": event.players[game.first].division or None,
        "first_score": scores.get(game.first),
        "second_score": scores.get(game.second or ""),
        "forfeited": [name for name, score in scores.items() if score is None],
    }


def round_title(event: Tournament, number: int) -> str:
    if event.settings.rounds:
        return _("Round {number} of {count}").format(number=number, count=event.settings.rounds)
    return _("Round {number}").format(number=number)


def round_lines(event: Tournament, games: list[Pairing], *, with_results: bool) -> list[str]:
    """Return a round's title and its games by table. Those that are still out are marked."""
    headers = [_("Table"), _("Starts"), _("Against")] + [_("Result")] * with_results
    rows = [
        [game.table, game.first, game.second, _result_cell(game)][: len(headers)]
        for game in games
        if game.second
    ]
    lines = columns_text(rows, headers, "rlll"[: len(headers)]).splitlines()
    for index, game in enumerate((game for game in games if game.second), 2):
        if with_results and game.is_out:
            lines[index] = paint(lines[index], "doubt")
    byes = [_("Bye: {name}").format(name=game.first) for game in games if not game.second]
    number = games[0].round if games else len(event.rounds)
    seated = {name for game in games for name in game.names}
    waiting = [player.name for player in event.present if player.name not in seated]
    if waiting and number == len(event.rounds):
        byes.append(_("Not in this round: {names}").format(names=", ".join(waiting)))
    return [paint(round_title(event, number), "strong"), *lines, *byes]


def _result_cell(game: Pairing) -> str:
    if game.scores is None:
        return _("still out")
    if None in game.scores.values():
        return ":".join("–" if name in game.scores else "+" for name in game.names)
    return ":".join(str(game.scores[name]) for name in game.names)


def result_line(game: Pairing) -> str:
    """Say what was recorded, and who won, so that swapped scores are noticed."""
    scores = game.scores or {}
    marks = {name: (name not in scores, scores.get(name) or 0) for name in game.names}
    if len(set(marks.values())) > 1:
        verdict = _("{player} wins.").format(player=max(marks, key=marks.__getitem__))
    else:
        verdict = _("Both lose.") if None in scores.values() else _("A draw.")
    return (
        _("Round {round}, table {table}: {result}.").format(
            round=game.round, table=game.table, result=format_scores(scores, current_language())
        )
        + f" {verdict}"
    )


def progress_line(event: Tournament) -> str:
    """Say what the tournament is waiting for."""
    if out := len(event.games_out):
        return ngettext("{n} game is still out.", "{n} games are still out.", out)
    if event.has_rounds_left:
        return _("Round {number} can be paired.").format(number=len(event.rounds) + 1)
    return _("The tournament is over.")


def opening_lines(event: Tournament) -> list[str]:
    """List the players as they were read, with whichever details any of them has."""
    headers = ["#", _("Player"), _("Rating"), _("Team"), _("Division")]
    rows = [[n, *player] for n, player in enumerate(event.players.values(), 1)]
    used = [column for column in range(len(headers)) if any(row[column] for row in rows)]
    kept = [[row[column] or "" for column in used] for row in rows]
    align = "".join("rlrll"[column] for column in used)
    return columns_text(kept, [headers[column] for column in used], align).splitlines()


def arrival_line(event: Tournament, name: str) -> str:
    if name in event.absent:
        return _("{name} has left, and will not be paired.").format(name=name)
    if not event.has_rounds_left:
        return progress_line(event)
    return _("{name} plays from round {number} on.").format(name=name, number=len(event.rounds) + 1)


def pairings_html(event: Tournament, games: list[Pairing]) -> str:
    """Return a page on which each player finds their own name, in the alphabet's order."""
    from .export.pages import page

    rows = []
    for game in games:
        if game.second:
            rows.append([game.first, game.table, "●", game.second])
            rows.append([game.second, game.table, "", game.first])
        else:
            rows.append([game.first, "", "", _("bye")])
    rows.sort(key=lambda row: player_key(str(row[0])))
    title = round_title(event, games[0].round if games else len(event.rounds))
    return page(
        "pairings.html",
        language=current_language(),
        title=" · ".join(filter(None, [event.settings.title, title])),
        table=Table(rows, [_("Player"), _("Table"), _("Starts"), _("Against")], "lrll"),
    )
