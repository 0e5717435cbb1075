"""Holds the messages about running a tournament, and about writing it for a rating program."""

from ..language import N_

_FILE = {
    "file/no-tournament": N_("A tournament's file starts with “tournament format = 1”."),
    "file/tournament": N_("This is a tournament, and not one game. See “scrabble tournament -h”."),
    "tournament/newer": N_("Tournament format {text} needs a newer version of this program."),
    "tournament/twice": N_("This setting is given a second time, as “{text}”. Keep one."),
    "tournament/value": N_("This setting cannot be “{text}”. It can be: {known}."),
    "tournament/line": N_(
        "“{text}” cannot be read. A line is like “table 1: Ona, Jonas”, “bye: Ona” or"
        " “result: Ona 400, Jonas 335”."
    ),
    "tournament/round": N_("The next round must be number {round}, and at most {limit}."),
    "tournament/seated-twice": N_("{name} is in round {round} twice."),
    "tournament/same-table": N_("Round {round} has table {table} twice."),
    "tournament/empty-round": N_("This round has no games. Add them, or delete the line."),
    "tournament/across-divisions": N_("{game}: these players are in different divisions."),
    "tournament/second-result": N_(
        "This game has a result on line {first}. Keep one, or start this line with “correction”."
    ),
}
_PLAYERS = {
    "unknown-player": N_("No player is called “{name}”."),
    "unknown-player/nearest": N_("No player is called “{name}”. The nearest: {nearest}."),
    "unknown-player/several": N_("“{name}” could be any of these: {known}. Type more of the name."),
    "tournament/same-name": N_("{other} is in already. For another {name}, add a surname."),
    "tournament/bad-name": N_(
        "“{name}” cannot be a name. It needs a letter, at most {limit} characters, and must not"
        " mean a bye."
    ),
    "tournament/detail": N_(
        "“{text}” is not understood. A player is like “Ona, rating 1500, team Kaunas, division A”."
    ),
    "tournament/details-kept": N_("{name} was here before, so give the name alone."),
    "tournament/rating": N_("“{text}” is not a rating, which is a number of up to four digits."),
    "tournament/division": N_("{name}: either every player has a division ({known}), or none has."),
    "tournament/lone": N_("Division {name} has only one player, who can only have byes."),
    "tournament/has-left": N_("{name} has left already."),
    "tournament/too-few": N_("A tournament needs at least two players."),
    "limit/entrants": N_("A tournament can have up to {limit} players."),
    "roster/row": N_(
        "It is not clear what “{text}” holds. Give each player a row, under headings such as Name,"
        " Rating, Team and Division."
    ),
    "roster/no-name": N_("This row has no player's name."),
    "roster/twice": N_("These columns have the same meaning: {columns}. Keep or rename one."),
    "roster/sheets": N_("The workbook has several sheets: {sheets}. Save the players' one alone."),
    "roster/left-out": N_("These titles and columns are not used: {text}."),
}
_ROUNDS = {
    "results-missing": N_("Round {round} still lacks these results: {games}."),
    "results-missing/leaver": N_("{game} is still out. Enter its result, or a forfeit."),
    "tournament/over": N_(
        "The last round, {count}, is played. For more, raise “rounds” in the file."
    ),
    "repeat": N_("A repeat could not be avoided. These have met before: {games}."),
    "schedule-broken": N_(
        "The round robin's schedule no longer fits, so this round is paired as a Swiss one. Some"
        " players may not meet."
    ),
    "repeat/king": N_("These have met before: {games}."),
    "repeat/bye": N_("{name} has a bye again, which could not be avoided."),
    "team-mates": N_("These team-mates could not be kept apart: {games}."),
    "not-paired": N_("{players} is not a game of round {round}. Their games are: {games}."),
    "not-paired/no-game": N_("Round {round} has no game for {players}."),
    "not-paired/other-round": N_(
        "Round {round} has no game for {players}, but round {other} has. Give that round's number."
    ),
    "not-paired/round": N_("There is no round {round}. The latest is {count}."),
    "not-paired/yet": N_("No round has been paired yet."),
    "has-result": N_(
        "This game has a result: {result}. To change it, use --replace, or “fix” at the desk."
    ),
    "tournament/same-result": N_("This result was recorded already."),
    "tournament/result": N_(
        "“{text}” is not a result. Write “Ona 400, Jonas 335”, or “Jonas forfeit”."
    ),
    "tournament/one-player": N_("Both names mean {name}."),
    "unlikely-score": N_("{player}'s score of {score} is unlikely. It is recorded, so check it."),
    "tournament/not-a-game": N_("This is not one finished game of two players."),
    "tournament/flagged": N_(
        "Nothing was recorded. Problems that “scrabble replay” will show: {count}. Mend them, or"
        " type the result. By the computed scores it is {result}."
    ),
    "tournament/resigned": N_(
        "The winner of this game does not have the higher score. Type the result to be counted."
    ),
    "unfinished/games": N_("Games of round {round} that are still out: {count}."),
}
_STANDINGS = {
    "no-round": N_("Games left out because their round has no number: {count}."),
    "season/no-teams": N_("This needs a tournament's players with teams, and each in only one."),
    "export/rounds": N_(
        "This needs games with round numbers from 1 to 99, and each player once in a round."
    ),
    "export/events": N_("These games are of several events: {known}. Choose one with --event."),
    "export/game": N_(
        "The game of {players} cannot be written. It needs two players of one division, and the"
        " higher score to win."
    ),
    "export/score": N_("{player}'s score of {score} cannot be written: TOU has only 0 to 999."),
    "export/no-date": N_("The games have no date, so today's is written."),
    "export/long-names": N_("AUPAIR takes names of up to {limit} characters. Longer are: {names}."),
    "export/odd-names": N_(
        "A rating program may misread these names, and any * ; or # is left out: {names}."
    ),
}
TOURNAMENT_MESSAGES = _FILE | _PLAYERS | _ROUNDS | _STANDINGS
