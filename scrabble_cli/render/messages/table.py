"""Holds the messages of the interactive table: its refusals, and what it has had to suppose."""

from ..language import N_

_REFUSALS = {
    "table/no-clock": N_("This game has no clock. For one, enter “clock = 25”."),
    "table/draw": N_("Give one tile for each player, in this order: {players}. A blank is ?."),
    "table/late-draw": N_("The draw comes before the first turn."),
    "table/late-scoring": N_("Words or points alone are chosen before the first turn."),
    "table/unfinished": N_("This game is not finished yet."),
    "table/no-challenge": N_("There is no challenge to explain. Words are explained after one."),
    "table/no-terminal": N_("The station needs a terminal. For a pipe, use “challenge -”."),
    "table/dropped": N_("The challenge is dropped, and nothing is recorded."),
    "table/answer": N_("Answer “yes” or “no”."),
    "table/dealing": N_("With the computer seated, or after the first turn, that cannot change."),
    "table/dealt-fix": N_("In a dealt game a turn decides the later racks. Use “undo”."),
    "table/not-dealt": N_("The program is not dealing this game, so it has no rack to shuffle."),
    "table/not-begun": N_("Press Enter first, to start the game and see your tiles."),
    "table/thinking": N_("It is the computer's turn."),
    "table/early-review": N_("The review comes when the game is over."),
    "table/which-tiles": N_("The tiles that {player} holds are not known, so they must be typed."),
    "table/command": N_(
        "“{word}” is a command of the table, which “scrabble play GAME” opens. Here,"
        " “NAME: leftover TILES” ends a game, and a word needs its square."
    ),
    "table/no-computer": N_(
        "The computer does not play in this game, so it has no level to change."
    ),
    "table/goes-on": N_("The game goes on."),
}
_SUPPOSITIONS = {
    "supposed/command": N_("“{text}” is taken as “{command}”. Quotes make it a word."),
    "supposed/accents": N_("Accents are supposed, for {letters}: {word}."),
    "supposed/no-accents": N_("The word is taken as typed, though it fits with accents too."),
    "supposed/blank": N_("A blank is supposed, as {letters}. Tab moves it."),
    "supposed/needed-blank": N_("The rack lacks {letters}, so a blank is used."),
    "supposed/tiles": N_("“{text}” cannot be held without accents, so it is taken as {tiles}."),
    "supposed/keys": N_("The digits in “{text}” are taken as the letters on their keys: {tiles}."),
    "supposed/run-in": N_("The digits of “{text}” are taken as letters. A score needs a space."),
    "supposed/not-square": N_("“{text}” is taken as a word, and not as a square."),
    "supposed/not-name": N_("“{text}” is taken as a word, and not as the player."),
    "supposed/not-command": N_("“{text}” is taken as a word, and not as “{command}”."),
    "supposed/not-number": N_("“{text}” is taken as letters, and not as the number {number}."),
    "supposed/not-answer": N_("“{text}” is taken as a word, since nothing was asked."),
    "supposed/went-out": N_("The bag is not empty, but {player} is taken to have gone out."),
    "supposed/large": N_("{score} is a great deal. It is taken as one turn, and not as a total."),
    "supposed/dealt-finish": N_("This ends the game now, and every rack is deducted."),
}
TABLE_MESSAGES = _REFUSALS | _SUPPOSITIONS
