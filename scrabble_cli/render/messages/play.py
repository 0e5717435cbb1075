"""Holds the sentences for findings about moves, words, games and advice."""

from ..language import N_

_MOVES = {
    "off-board": N_("From {square} there is room for {room} letters, and the word has {length}."),
    "off-board/square": N_("{square} is off the board, which runs from A1 to {last}."),
    "off-board/shifted": N_("{word} would slide off the board."),
    "too-short/move": N_("The first word needs at least two tiles."),
    "not-on-centre": N_("The first word must cover the centre square, {square}."),
    "not-on-centre/position": N_("The centre square, {square}, is not covered."),
    "not-connected": N_("The move touches no tile on the board."),
    "not-connected/position": N_("The tiles at {square} are not joined to the rest."),
    "square-taken": N_("{square} already holds {held}, so the letter {letter} cannot go there."),
    "no-new-tile": N_("All of these letters are on the board already, so no tile is placed."),
    "gap": N_("{square} is empty, so there is no letter to play through. Spell the letter out."),
    "too-many-tiles": N_("That takes {count} tiles, and a rack holds {limit}."),
    "too-many-tiles/held": N_("That takes {count} tiles, and by the count {player} holds {held}."),
    "not-in-rack": N_(
        "The rack {rack} lacks {tiles}. A blank is ? on a rack, lower case in a word."
    ),
    "not-in-rack/held": N_("{player} is known to hold {rack}, and so cannot have {tiles}."),
    "not-in-rack/room": N_(
        "{player} is known to hold {rack}, which leaves too little room on the rack for {tiles}."
    ),
    "not-in-rack/elsewhere": N_("{player} cannot have {tiles}: the set has no more."),
    "unknown-letter": N_("There is no tile for “{letter}” in {word}."),
    "unknown-letter/digit": N_(
        "{word} has a digit in it. Put a space between the square, the word and the score,"
        " and check the keyboard layout."
    ),
    "unknown-letter/bare-blank": N_("In {word}, say which letter the blank is: ?A, or just a."),
    "not-in-set": N_("That makes {used} of the tile {letter}, and the set has {count}."),
    "no-blanks": N_(
        "“{word}” was read as {move}, with no blank. To mean a blank, put ? before it."
    ),
    "windows-pipe": N_("A piped ? means a blank, but this shell may have put it for an accent."),
}
_WORDS = {
    "not-a-word": N_("{word} is not in the lexicon {lexicon}."),
    "not-a-word/foreign": N_("{word} is a foreign term (lexicon {lexicon})."),
    "conjunction": N_("{word} is a conjunction (lexicon {lexicon})."),
    "abbreviation": N_("{word} is an abbreviation (lexicon {lexicon})."),
    "proper-noun": N_("{word} is a proper noun (lexicon {lexicon})."),
    "forbidden/kind": N_("{word} is of a kind that this game excludes: {known}."),
    "lexicon-missing/labels": N_("The lexicon {name} has no labels, so “exclude” refuses nothing."),
    "forbidden": N_("{word} is forbidden by this game's own rules."),
    "too-short": N_("{word} is too short: a word has at least two letters."),
    "too-long": N_("{word} is too long: it has {length} letters, and the board takes {limit}."),
}
_GAMES = {
    "out-of-turn": N_("It is {next}'s turn, not {player}'s."),
    "out-of-turn/gone": N_("{player} has left the game."),
    "out-of-turn/resigned": N_("{player} has left the game."),
    "game-over": N_("The game is over."),
    "game-over/chances": N_("The game is over, so there is no chance of winning to work out."),
    "game-over/resign": N_("The game is over, so there is nothing to resign from."),
    "bag-too-small": N_(
        "This exchange needs {needed} in the bag, and by the count it holds {bag}."
    ),
    "nothing-to-challenge": N_("There is no move to challenge."),
    "nothing-to-challenge/older": N_(
        "Only the last turn's move can be challenged, and only once. An older word stands;"
        " if the table agrees to change a score, use “NAME: adjust -N”."
    ),
    "nothing-to-challenge/own": N_("{player} made the last move, and cannot challenge it."),
    "nothing-to-challenge/word": N_("The last move did not make {word}. It made {words}."),
    "nothing-to-challenge/void": N_(
        "This game has no challenges: words are checked as they go in."
    ),
    "challenge/letter": N_(
        "There is no tile for “{letter}” in “{text}”, so there is no verdict."
        " Spell the whole word, and check the keyboard layout."
    ),
    "challenge/dot": N_(
        "A dot in “{text}” may stand for a letter on the board, so there is no verdict."
        " Spell the whole word."
    ),
    "challenge/no-word": N_("There is no word to judge in “{text}”. Type the challenged words."),
    "challenge/which-words": N_("This game has points alone, so name the words to judge."),
    "tied-draw": N_("A tie on {letter}. These players draw again: {players}."),
    "wrong-score": N_("{player}: the score is recorded as {recorded}, but it is {computed}."),
    "wrong-total": N_(
        "{player}: the total is recorded as {recorded}, but it adds up to {computed}."
    ),
    "wrong-rack/opposing": N_(
        "The opposing rack {rack} has {tiles}, which the unseen tiles lack. The advice goes by the"
        " unseen tiles."
    ),
    "wrong-total/all": N_(
        "The total is recorded as {recorded}, which is no player's. Together they have {computed}."
    ),
    "assumed/blank": N_("{word} is read with a blank as {letters}, which explains its score."),
    "assumed/accents": N_(
        "The sheet lacks accents, and its scores were checked with them: {words}."
    ),
    "assumed/points": N_("The record has points alone, so the moves were not checked."),
    "wrong-ending": N_(
        "{player}: the leftover tiles are recorded as {recorded}, but count {computed}."
    ),
    "wrong-ending/two-out": N_("{player} cannot have gone out: another player already has."),
    "wrong-ending/early": N_("A player went out here, with {count} tiles not yet played."),
    "wrong-ending/one-rack": N_(
        "The record does not count every leftover rack. By the rules the totals are: {scores}."
    ),
    "wrong-ending/missing": N_(
        "The game is over, but the record stops before the leftover racks are counted. By"
        " tournament rules the totals are: {scores}."
    ),
    "wrong-ending/unknown": N_(
        "The game is over, but the record neither counts nor shows every leftover rack, so its"
        " totals are not final."
    ),
    "wrong-rack/size": N_("The rack {rack} has more than {limit} tiles."),
    "wrong-rack/set": N_("The rack {rack} has too many of {letter}: the set has {count}."),
    "wrong-rack/missing": N_("The rack {rack} lacks {tiles}, which this turn used."),
    "wrong-rack/letter": N_("The rack {rack} has “{letter}”, which is not a tile."),
    "wrong-rack/count": N_(
        "{player}: {count} left over, but {held} by the count. The rack stands."
    ),
    "wrong-rack/unseen": N_("The rack is given as {rack}, but the unplayed tiles are {tiles}."),
    "ruling-differs/won": N_("The move was challenged off, but the lexicon allows its words."),
    "ruling-differs/lost": N_("The move survived a challenge, but the lexicon lacks a word of it."),
    "no-placement": N_(
        "{word} cannot score anything like {score}: at most {most}. Check the word and the score."
    ),
    "no-placement/nowhere": N_("{word} fits nowhere on the board. Check its spelling."),
    "no-placement/line": N_("{word} fits nowhere that starts in that row or column."),
    "no-placement/nearest": N_("No place earns {score}. The nearest is {move}, for {points}."),
    "no-placement/no-square": N_("The move needs its square, as in “8D {word}”."),
    "ambiguous": N_(
        "{word} could lie at {candidates}. The first is assumed: add the square to settle it."
    ),
    "ambiguous/limit": N_(
        "The sheet has more readings than the search tries ({limit} boards)."
        " Add the squares of a few early moves."
    ),
    "lexicon-missing": N_("The lexicon {name} is not installed, so {other} stands in."),
    "lexicon-missing/none": N_("The lexicon {name} is not installed, so no word is checked."),
    "cause/bonus-forgotten": N_("The bonus of {bonus} for a whole rack was forgotten."),
    "cause/bonus-unearned": N_("The bonus of {bonus} was given, but the rack was not emptied."),
    "cause/bonus-multiplied": N_("The bonus of {bonus} was multiplied with the word."),
    "cause/cross-word": N_("A cross word was missed: {word}."),
    "cause/cross-premium": N_("The premium was left out of the cross word {word}."),
    "cause/blank": N_("The blank was given the value of its letter, {letter}."),
    "cause/premium-twice": N_("A premium that was already spent was counted again: {square}."),
    "cause/premium-missed": N_("The premium at {square} was missed."),
    "cause/challenge-bonus": N_("It may include 10 points for a challenge."),
}
_ADVICE = {
    "no-leaves": N_("The edition {edition} has no leave values, so kept tiles count as 0."),
    "no-chances": N_(
        "No winning chances were learned for the edition {edition}, so the English ones are scaled"
        " to its tiles."
    ),
    "not-compiled": N_(
        "The search is running in its slow form, as plain Python, so this advice is rougher."
        " Install again where there is a C compiler."
    ),
    "assumed/level": N_(
        "The position has no scores, so the players are taken to be level. A game log or a CGP"
        " line can give them."
    ),
    "assumed/short-rack": N_(
        "The rack is not full ({count}), so the rest of it is taken to be drawn after the move."
    ),
    "limit/players": N_("Winning chances are known for at most {most} players."),
}
_DEALT = {
    "assumed/no-analysis": N_(
        "The format {format} cannot hold an analysis, so none is made. html can."
    ),
    "assumed/played-tiles": N_(
        "The rack of turn {turn} is not recorded, so the tiles played are used."
    ),
    "rack/no-turn": N_("There is no turn {turn}. The game has {count}."),
    "rack/secret": N_("The computer's racks are not shown until the game is over."),
    "assumed/best-pace": N_(
        "The computer makes about {points} points a turn at best, so it may fall short."
    ),
    "no-common": N_(
        "The lexicon {name} does not know which of its words are common, so the gentle levels keep"
        " to short ones."
    ),
    "wrong-rack/deal": N_("{player} was dealt other tiles."),
    "wrong-rack/unnamed": N_("In a dealt game an exchange names its tiles, as in “exchange AEI”."),
    "out-of-turn/dealt": N_(
        "In a dealt game the count of tiles and the order cannot be overruled."
    ),
    "deal/broken": N_(
        "This line contradicts the deal, so the racks after it are not known. Mend it or undo it;"
        " or delete the “deal” and “computer” lines to go on with your own tiles."
    ),
    "deal/seed": N_("“{text}” cannot be a deal's seed. Give a number or one word."),
    "deal/level": N_(
        "There is no level “{text}”. Give points a turn, from 5 to 60, or one of: {known}."
    ),
    "deal/computer": N_("“{text}” does not give a name and a level, as in “Bitė=family”."),
    "deal/twice": N_("A player is given a level twice."),
    "deal/no-seed": N_("The computer plays only in a dealt game. Add a line such as “deal = 7”."),
    "deal/recorded": N_("A dealt game ends by the rules, so it cannot have “ending = recorded”."),
    "deal/points": N_("A dealt game needs its words, so it cannot keep points alone."),
    "deal/too-few": N_("The box has too few tiles to fill every rack: {count}."),
}
PLAY_MESSAGES = _MOVES | _WORDS | _GAMES | _ADVICE | _DEALT
_IF_IT_HAPPENED = N_("If it really happened, add “anyway” to the line.")
OVERRULINGS = {
    "too-many-tiles/held": _IF_IT_HAPPENED,
    "out-of-turn": _IF_IT_HAPPENED,
    "bag-too-small": _IF_IT_HAPPENED,
    "out-of-turn/gone": N_("To come back, add “anyway” to the line."),
    "game-over": N_("If play really went on, add “anyway” to the line."),
}
"""Each of these sentences follows a refusal that “anyway” can overrule, and says how."""
