"""A sentence for every finding. Each says what is at fault and, where there is one, the way out."""

from typing import Any

from ..engine.findings import Finding, ScrabbleError
from .language import N_, _, current_language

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
    "too-many-tiles/held": N_(
        "That takes {count} tiles, and by the count {player} holds {held}."
        " If it really happened, add “anyway” to the line."
    ),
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
    "forbidden": N_("{word} is forbidden by this game's own rules."),
    "too-short": N_("{word} is too short: a word has at least two letters."),
    "too-long": N_("{word} is too long: it has {length} letters, and the board takes {limit}."),
}
_GAMES = {
    "out-of-turn": N_(
        "It is {next}'s turn, not {player}'s. If it really happened, add “anyway” to the line."
    ),
    "out-of-turn/gone": N_("{player} has left the game. To come back, add “anyway” to the line."),
    "out-of-turn/resigned": N_("{player} has left the game."),
    "game-over": N_("The game is over. If play really went on, add “anyway” to the line."),
    "game-over/resign": N_("The game is over, so there is nothing to resign from."),
    "bag-too-small": N_(
        "This exchange needs {needed} in the bag, and by the count it holds {bag}."
        " If it really happened, add “anyway” to the line."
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
    "assumed/points": N_("The sheet has points alone, so the moves were not checked."),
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
    "no-common": N_(
        "The lexicon {name} does not know which of its words are common, so the gentle levels keep"
        " to short ones."
    ),
    "wrong-rack/deal": N_("{player} was not dealt {rack}."),
    "wrong-rack/unnamed": N_("In a dealt game an exchange names its tiles, as in “exchange AEI”."),
    "out-of-turn/dealt": N_(
        "In a dealt game the count of tiles and the order cannot be overruled."
    ),
    "deal/broken": N_(
        "This line contradicts the deal, so the racks after it are not known. Mend it or undo it;"
        " or delete the “deal” and “computer” lines to go on with your own tiles."
    ),
    "deal/seed": N_("“{text}” cannot be a deal's seed. Give a number or one word."),
    "deal/level": N_("There is no level “{text}”. The levels are: {known}."),
    "deal/computer": N_("“{text}” does not give a name and a level, as in “Bitė=family”."),
    "deal/twice": N_("A player is given a level twice."),
    "deal/no-seed": N_("The computer plays only in a dealt game. Add a line such as “deal = 7”."),
    "deal/recorded": N_("A dealt game ends by the rules, so it cannot have “ending = recorded”."),
    "deal/too-few": N_("The box has too few tiles to fill every rack: {count}."),
    "table/dealing": N_("With the computer seated, or after the first turn, that cannot change."),
    "table/dealt-fix": N_("In a dealt game a turn decides the later racks. Use “undo”."),
    "table/not-dealt": N_("The program is not dealing this game, so it has no rack to shuffle."),
    "table/not-begun": N_("Press Enter first, to start the game and see your tiles."),
    "table/thinking": N_("It is the computer's turn."),
    "table/early-review": N_("The review comes when the game is over."),
    "limit/players": N_("Winning chances are known for at most {most} players."),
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
_FILES = {
    "file/missing": N_("There is no such file. Check its name and folder."),
    "file/no-folder": N_("There is no such folder. Check its name, or make it first."),
    "file/folder": N_("This is a folder, and a file is needed."),
    "file/forbidden": N_("You have no permission to read this file."),
    "file/other": N_("The file cannot be read: {cause}."),
    "file/no-input": N_("There is no standard input to read."),
    "file/unsaved": N_("Nothing was saved, and the file is as it was: {cause}."),
    "file/locked": N_("Another program has been saving this file for {seconds} s. Try again."),
    "file/exists": N_("This file exists already. Choose another name, or play on in this one."),
    "file/transcript": N_("Only a game log can be changed. Make one with “replay --to log”."),
    "file/not-a-log": N_(
        "This does not look like a game log, so it was left alone."
        " If it is one, put a line such as “players = Ona, Jonas” at its top."
    ),
    "file/changed": N_(
        "Another program changed the game just now, so nothing was recorded. Look, and try again."
    ),
    "history/unkept": N_("The game is saved, but “restore” cannot take this change back: {cause}."),
    "history/unusable": N_("The game's earlier versions are out of reach: {cause}."),
    "history/other-file": N_(
        "This file is no longer a game log, so it was left alone. To put a game back in its place,"
        " give “restore” a number from “restore --list”."
    ),
    "history/oldest": N_("No earlier version is kept. “restore --list” shows those there are."),
    "history/no-version": N_(
        "There is no version {number}. “restore --list” shows those there are."
    ),
    "history/damaged": N_(
        "The copy of version {number} is damaged. “restore --list” shows others."
    ),
    "file/no-games": N_("This folder has no logs, spreadsheets or GCG files."),
    "encoding/broken": N_("The file says it is {encoding}, but it is not. Save it again as UTF-8."),
    "encoding/unknown": N_("The text is in an unknown encoding. Save it again as UTF-8."),
    "encoding/mixed": N_("This line is not in UTF-8, though others are. Retype its accents."),
    "encoding/utf-16": N_("This looks like UTF-16 with no byte order mark. Save it as UTF-8."),
    "encoding/binary": N_("This is not a text file. Save it as plain text, in UTF-8."),
    "limit/file": N_("The file is past the limit of 4 MB."),
    "limit/line": N_("One line is past the limit of 4 MB."),
    "limit/house": N_(
        "The game is past the limit of {limit} house words. Put them in a word list."
    ),
    "limit/list": N_("The word list is past the limit of 1 GB."),
    "limit/words": N_("The word list is past the limit of 50 million words."),
    "limit/pattern": N_("The pattern is past the limit of {seconds} seconds. Try adding --length."),
    "newer-format": N_("This file has format {version}. Upgrade scrabble-cli to read it."),
    "unreadable/move": N_(
        "Cannot read “{text}” as a move. Write it as 8D WORD, or D8 WORD for down."
    ),
    "unreadable/sought": N_(
        "Cannot read “{text}”. Give a word with no square, and perhaps its score."
    ),
    "log/line": N_(
        "Cannot read “{text}”. A line is a move (8D WORD across, D8 WORD down), pass, exchange,"
        " challenge, adjust, leftover or resign."
    ),
    "log/no-square": N_("“{word}” needs its square, as in “{name}8D {word}”."),
    "log/no-score": N_(
        "“{text}” needs its score or its square, as in “{name}{word} 14” or “{name}8D {word}”."
    ),
    "log/no-word": N_(
        "“{text}” has points but no word, while other turns have words. Add the word, or write"
        " “adjust” before points that are no move's."
    ),
    "log/words": N_(
        "Which is the word in “{text}”: {words}? Keep the main word alone, put a colon after a"
        " name, and a # before a remark."
    ),
    "log/numbers": N_(
        "Which figure is the score in “{text}”? Keep one square, the score and the running total."
    ),
    "log/columns": N_(
        "Whose are these columns? Write each player's name above their first column."
    ),
    "log/whole-round": N_(
        "This line has several turns. Edit it, or make a log of the sheet with “replay --to log”."
    ),
    "log/rising": N_(
        "Are these each turn's points, or running totals? Say so in a row under the names:"
        " “points” or “total” for each."
    ),
    "log/date": N_("“{text}” is not a date. Write it as 2026-12-24."),
    "log/two-dates": N_("Which date is “{text}”? Write one of these: {dates}."),
    "file/empty": N_("The file is empty."),
    "file/document": N_(
        "This is a document in {kind} format. Save it as plain text (.txt), or copy its text."
    ),
    "file/workbook": N_(
        "This is not a spreadsheet that can be opened. Save it as XLSX, ODS or CSV."
    ),
    "file/sheets": N_(
        "Which of these sheets is meant: {sheets}? Save that one as a file of its own."
    ),
    "file/spreadsheet": N_(
        "A spreadsheet cannot be written to. Make a log of it with “replay --to log”."
    ),
    "file/no-moves": N_("The sheet has points alone, so it has no moves or board to write."),
    "limit/edition": N_("An edition file may have {size} KB, and {dots} dots in its keys."),
    "file/is-input": N_(
        "This file is being read, so it cannot be the output. Choose another name."
    ),
    "limit/cells": N_("The spreadsheet is past the limit of {limit} cells."),
    "limit/unpacked": N_("Unpacked, the spreadsheet is past the limit of {limit} MB."),
    "limit/turns": N_("The game is past the limit of {limit} lines."),
    "log/key": N_("“{text}” has no known key. The keys are: {known}."),
    "log/equals": N_("“{text}” needs an = after its first word."),
    "log/late-key": N_("“{name} =” belongs at the top of the file, above the first turn."),
    "log/twice": N_("“{name} =” is given twice. Keep one."),
    "log/value": N_("“{name}” cannot be “{text}”. It can be: {known}."),
    "log/players": N_("A game has two to four players, between commas, and this has {count}."),
    "log/bad-name": N_("“{name}” cannot be a name: leave out : # = and any number in front."),
    "log/bad-path": N_("A log cannot refer to “{name}”: it must be a file with no # in its path."),
    "log/same-name": N_("Two players are both called {name}. Give them different names."),
    "log/name": N_("{name} is not in this game. The players are: {known}."),
    "log/needs-name": N_("Say whose line this is, as in “NAME: {text}”."),
    "log/adjust": N_("An adjustment needs its points, as in “NAME: adjust -5”."),
    "log/exchange": N_("An exchange needs its tiles or their number, as in “exchange 3”."),
    "log/leftover": N_("Give the tiles, as in “NAME: leftover AK?”, or - for none."),
    "log/challenge": N_("Give the outcome: “challenge won” or “challenge lost”."),
    "log/tiles": N_("Cannot read “{text}”. Write lost and extra tiles as “-A +Š”."),
    "log/tiles-none": N_("The set has no more of {letter} to lose."),
    "log/nothing-to-undo": N_("There is nothing to undo."),
    "log/no-turn": N_("There is no turn {turn}: the game has {count}."),
    "log/no-line": N_("There is nothing to change on line {number}."),
    "log/not-a-turn": N_("A turn is a move, a pass or an exchange. For other lines, use --line."),
    "log/other-square": N_(
        "{word} does not fit at {square}. Give its square: the likeliest are {candidates}."
    ),
    "log/not-challenged": N_("Turn {turn} was not challenged off."),
    "log/team": N_("“{name}” counts as one player, a team. For two, put a comma between them."),
    "log/shift": N_(
        "To slide a game, give one of its moves on the right square, the same way round."
    ),
    "gcg/board": N_(
        "This game is on the board “{name}”, and its moves do not fit the standard one. Describe"
        " that board in an edition file, and give it with --edition."
    ),
    "gcg/lossy": N_("GCG cannot say all that this game does. Keep the log as well."),
    "peer/tiles": N_("This edition's tiles do not come with: {programs}."),
    "peer/players": N_(
        "Other programs may read only games of two players, and Quackle may miss deductions."
    ),
    "peer/time": N_("Quackle ignores time penalties, so its spread and winner may differ."),
    "peer/resigned": N_("Quackle and MAGPIE show a resigned game as unfinished."),
    "peer/adjust": N_("Quackle and MAGPIE miss an adjustment that has no move to go with."),
    "peer/scoreless": N_("Quackle and MAGPIE may end this game early, at six scoreless turns."),
    "peer/empty-board": N_("Quackle deducts no racks from a game with an empty board."),
    "peer/ending": N_(
        "This ending is not a tournament game's: MAGPIE may refuse it, and Quackle may count it"
        " differently."
    ),
    "peer/slips": N_("MAGPIE refuses a game with a wrong score or with impossible tiles."),
    "peer/exchange": N_("MAGPIE may refuse a rack that follows an exchange written as a pass."),
    "peer/long": N_("MAGPIE refuses a game of more than {limit} lines."),
    "gcg/line": N_(
        "Cannot read “{text}”. A GCG line is a #pragma or “>nick: RACK 8D WORD +26 26”."
    ),
    "board/rows": N_("The board needs {size} rows, and has {count}."),
    "board/row": N_(
        "Row {row} has {count} squares, and it needs {size}. An empty square is a dot."
    ),
    "board/row-number": N_("Row {row} should come here, but this row is numbered {text}."),
    "cgp/fields": N_("A CGP line is a board, racks, scores and a count: “BOARD AEINRST/ 0/0 0”."),
    "cgp/limit": N_("In a CGP line, mcnz takes a number of turns, and not “{text}”."),
    "cgp/bonus": N_("In a CGP line, bb takes a number of points up to 1000, and not “{text}”."),
    "cgp/many": N_("A board file holds one position. For many, use “suggest --batch”."),
    "rack/empty": N_("Give the tiles on the rack, with ? for a blank."),
    "hints/refused": N_("This game's header says “hints = no”, so it gets no help until it ends."),
    "hints/unagreed": N_(
        "The rules forbid aids during play. A table that allows them writes “hints = yes”."
    ),
    "table/no-clock": N_("This game has no clock. For one, enter “clock = 25”."),
    "table/draw": N_("Give one tile for each player, in this order: {players}. A blank is ?."),
    "table/late-draw": N_("The draw comes before the first turn."),
    "table/unfinished": N_("This game is not finished yet."),
    "table/no-challenge": N_("There is no challenge to explain. Words are explained after one."),
    "table/no-terminal": N_("The station needs a terminal. For a pipe, use “challenge -”."),
    "table/dropped": N_("The challenge is dropped, and nothing is recorded."),
    "table/answer": N_("Answer “yes” or “no”."),
    "edition/unknown": N_("There is no edition or file “{name}”. The editions are: {known}."),
    "edition/syntax": N_("An edition file is TOML, and this is not: {cause}."),
    "edition/key": N_("An edition has no key “{name}”. The keys are: {known}."),
    "edition/value": N_("“{name}” is missing or has a value that an edition cannot take."),
    "edition/board": N_("The board must be a square of 3 to {limit} rows, made of: {symbols}."),
}
_LEXICONS = {
    "lexicon/unknown": N_("There is no lexicon or file “{name}”. --lexicon takes one of: {known}."),
    "lexicon/not-installed": N_("{name} is not installed. Run “scrabble lexicon install {name}”."),
    "lexicon/no-common": N_(
        "The lexicon {name} does not know which of its words are common. Leave out --common."
    ),
    "lexicon/none": N_(
        "The edition {edition} has no lexicon. Give a word list or a Hunspell dictionary with"
        " --lexicon, or keep one with “scrabble lexicon build FILE -e {edition} --name {edition}”."
    ),
    "lexicon/strict": N_("--strict needs the game's own lexicon, {name}. Give one with --lexicon."),
    "lexicon/damaged": N_("The lexicon file is damaged. Build or install it again."),
    "lexicon/other-edition": N_(
        "The lexicon {name} was built for the edition {built_for}, not for {edition}."
    ),
    "lexicon/bad-name": N_("“{name}” cannot be a lexicon's name: use letters, digits and dashes."),
    "lexicon/bundled": N_("{name} is a bundled lexicon. Choose another name."),
    "lexicon/no-affixes": N_("A Hunspell dictionary needs its affix file, {name}, beside it."),
    "lexicon/hunspell": N_("This cannot be read as a Hunspell file: {cause}."),
    "lexicon/encrypted": N_(
        "This is an encrypted Scrabble3D dictionary, which only that program reads. Use a plain"
        " word list."
    ),
    "lexicon/foreign": N_(
        "{lost} of the {total} entries, such as “{word}”, cannot be spelled with the tiles of"
        " {edition}. The list is in another language (choose it with --edition) or another"
        " encoding (save it as UTF-8)."
    ),
    "lexicon/empty": N_("The list has no playable word. Entries skipped as names: {capitals}."),
    "pattern/syntax": N_("The pattern is not a regular expression: {cause}."),
    "pattern/repeats": N_("The pattern's repeats multiply past the limit of {limit}."),
    "download/failed": N_("{url} could not be downloaded: {cause}. Nothing was installed."),
    "download/cut": N_("{url} was cut off after {received} of {size} bytes. Try again."),
    "download/checksum": N_("{url} does not have its pinned checksum. Nothing was installed."),
}
MESSAGES = _MOVES | _WORDS | _GAMES | _FILES | _LEXICONS


_ABOUT_KEYS = ("log/key", "log/late-key", "log/twice", "log/value", "deal/level")


def _with_keywords_translated(facts: dict[str, Any]) -> dict[str, str]:
    """The log's keys and values, as a reader of this language would write them."""
    from ..formats.keywords import HEADER_KEYS, LEVELS, VALUES, spelled

    def translated(words: object) -> str:
        each = (
            spelled(w, HEADER_KEYS | VALUES | LEVELS, current_language())
            for w in str(words).split(", ")
        )
        return ", ".join(each)

    return {name: translated(facts[name]) for name in ("name", "known") if name in facts}


def sentence(found: Finding) -> str:
    facts = {k: ", ".join(v) if isinstance(v, list) else v for k, v in found.facts.items()}
    for name in ("text", "word", "name", "rack"):
        if len(typed := str(facts.get(name, ""))) > 200:
            facts[name] = typed[:60] + "…"
    if found.key in _ABOUT_KEYS:
        facts |= _with_keywords_translated(facts)
    parts = [_(MESSAGES[found.key]).format(**facts)]
    if "at" in facts:
        parts.insert(0, f"{facts['at']}:")
    if "other_way" in facts:
        parts.append(_("It fits the other way: {move}.").format(move=facts["other_way"]))
    for owner, tiles in found.facts.get("owners", {}).items():
        parts.append(_("{player} holds {tiles}.").format(player=owner, tiles=tiles))
    if facts.get("owners"):
        parts.append(_("Check whose turn it is."))
    if isinstance(cause := facts.get("cause"), Finding):
        parts.append(sentence(cause))
    if found.reason == "ambiguous" and "changes_winner" in facts:
        depends = _("The winner depends on it.")
        parts.append(depends if facts["changes_winner"] else _("The winner does not depend on it."))
    elif facts.get("changes_winner"):
        parts.append(_("This changes the winner."))
    if facts.get("try_again"):
        parts.append(_("No turn is lost: try another word."))
    if facts.get("confirm"):
        parts.append(_("Enter again records that."))
    if facts.get("after_fix"):
        parts.append(_("With that change this line would not fit, so nothing was changed."))
    return " ".join(parts)


def located(found: Finding, source: str | None = None) -> str:
    """A sentence after the file and line that it is about."""
    place = [_("standard input") if source == "-" else source] if source else []
    if found.line:
        place.append(_("line {line}").format(line=found.line))
    return f"{', '.join(place)}: {sentence(found)}" if place else sentence(found)


def error_text(error: ScrabbleError) -> str:
    return located(error.finding, error.source)


def overrule_hint(word: str | None = None) -> str:
    return _(
        "No list is complete. A table that disagrees adds “allow = {word}” to its game."
    ).format(word=word or _("WORD"))
