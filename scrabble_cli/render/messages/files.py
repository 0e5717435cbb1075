"""Holds the sentences for findings about files, lexicons and tables of results."""

from ..language import N_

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
    "encoding/unknown": N_(
        "This is not a text file, or its encoding is unknown. Save it as plain text, in UTF-8."
    ),
    "encoding/mixed": N_("Only part of the text is in UTF-8. Retype the accents that look wrong."),
    "limit/file": N_("The file is past the limit of 4 MB."),
    "limit/line": N_("One line is past the limit of 4 MB."),
    "limit/house": N_(
        "The game is past the limit of {limit} house words. Put them in a word list."
    ),
    "limit/list": N_("The word list is past the limit of 1 GB."),
    "limit/words": N_("The word list is past the limit of 50 million words."),
    "limit/pattern": N_("The pattern is past the limit of {seconds} seconds. Try adding --length."),
    "newer-format": N_("This file has format {version}. Upgrade scrabble-cli to read it."),
    "newer-format/unused": N_(
        "Format 2 is for a game with “scoring”, “exclude” or “computer”, and this has none. Upgrade"
        " scrabble-cli if a later version wrote the file, or else write “format = 1”."
    ),
    "log/not-points": N_(
        "This game keeps points alone. Give the turn's points as one number, such as 14."
    ),
    "log/only-points": N_(
        "A number alone is no word. Give the word, with any score after it. A new game can keep"
        " points alone, with “scoring = points”."
    ),
    "unreadable/move": N_(
        "Cannot read “{text}” as a move. Write it as 8D WORD, or D8 WORD for down."
    ),
    "unreadable/query": N_(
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
    "log/whole-round": N_(
        "This line has more than one turn or challenge. Edit it, or make a log of the sheet with"
        " “replay --to log”."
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
        "A spreadsheet cannot be written to. Make a game log of it with “replay --to log”."
    ),
    "file/no-moves": N_("This game has points alone, so its moves and its board are not known."),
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
    "log/one-text": N_("Give the players as a list of names, and not as the one text “{text}”."),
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
    "peer/brackets": N_(
        "Macondo refuses [L·L], [NY] and [QU], which MAGPIE needs. For Macondo, delete each [ ]."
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
    "lexicon/not-removable": N_("{name} comes with the program, so it cannot be removed."),
    "lexicon/not-built": N_(
        "No lexicon “{name}” was built or installed. See “scrabble lexicon list”."
    ),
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
    "pattern/wildcards": N_(
        "“{text}” is read as a regular expression, where . is any letter and .* is any letters."
        " Did you mean “{pattern}”?"
    ),
    "limit/found": N_(
        "That is more than {limit} words. Add a condition, such as --common or --length."
    ),
    "quiz/damaged": N_(
        "This file of quiz progress is damaged, and is left as it is. Mend or delete that line, or"
        " move the file away to start afresh."
    ),
    "quiz/other-tiles": N_("{word} is not made of the tiles {tiles}."),
    "quiz/hooks": N_("Give the letters before the word, one slash, and the letters after it."),
    "pattern/syntax": N_("The pattern is not a regular expression: {cause}."),
    "pattern/repeats": N_("The pattern's repeats multiply past the limit of {limit}."),
    "download/failed": N_("{url} could not be downloaded: {cause}. Nothing was installed."),
    "download/cut": N_("{url} was cut off after {received} of {size} bytes. Try again."),
    "download/checksum": N_("{url} does not have its pinned checksum. Nothing was installed."),
}
_SHEETS = {
    "no-games/text": N_("This file holds no games: it has no moves, turns or results."),
    "no-games/table": N_(
        "This table holds no games. A result needs two names and two scores, and a turn a name and"
        " its points. If they are there, say which is which with --columns."
    ),
    "no-games/settings": N_("This holds an event's settings, and no games."),
    "no-games/results": N_(
        "This holds results or standings, and not the turns of one game. “scrabble standings” ranks"
        " the players of results."
    ),
    "sheet/cell": N_("“{text}” is not a score or a move, so the game cannot be added up. Mend it."),
    "sheet/label": N_(
        "The row “{text}” is neither a numbered turn nor the sum of the turns above. Give it a"
        " number, or label it “Total”, “Bonus”, “Penalty” or “Leftovers”."
    ),
    "sheet/whose": N_(
        "Whose are these columns? Write each player's name above their first column."
    ),
    "sheet/which-columns": N_(
        "The columns can be read in more than one way. Choose with an option such as:"
    ),
    "sheet/which-points": N_(
        "Are these figures each turn's points, running totals, or whole games? Choose with:"
    ),
    "sheet/columns-role": N_("--columns has no role “{text}”. The roles are: {known}."),
    "sheet/columns-count": N_(
        "--columns does not fit the table's {count} columns. Give a role for each, with a score for"
        " every player, as in “player,-,score,player,-,score”."
    ),
    "assumed/empty": N_("This cell among the turns is empty, so it adds nothing. Is one missing?"),
    "assumed/stray": N_("The rows from “{text}” on are not turns of this game, and are left out."),
    "assumed/subtotal": N_("These figures are the sums of the turns above, so they are not added."),
    "assumed/large": N_("{points} is counted as one turn. If it is a total, label it “Total”."),
}
_SEASONS = {
    "unreadable/stray": N_("The rows from “{text}” on hold no games, and are left out."),
    "unreadable/label": N_(
        "“{text}” is neither a game nor the sum of those above, so it is left out."
    ),
    "unreadable/crowd": N_(
        "A game has at most four players, and this has {count}, so it is left out."
    ),
    "unreadable/outcome": N_(
        "In round {round}, {player} against {other} is marked as won by a player who did not score"
        " more, so it is left out."
    ),
    "unreadable/tou": N_(
        "“{text}” is not a line of TOU: a name, and then each round's score and opponent."
    ),
    "impossible/score": N_("A score of {score} for {player} can hardly be right. It is counted."),
    "impossible/twice": N_(
        "{player} already has a game in round {round}, on line {first}. Both are counted."
    ),
    "impossible/pairing": N_(
        "Line {first} has another result for the same players in round {round}: {players}. Both are"
        " counted."
    ),
    "impossible/winner": N_("{text} is named as the winner, but scored less. The scores count."),
    "similar-names/same": N_("Two players are called {player}. The later one is shown as {other}."),
    "unfinished/game": N_("The game is not finished, so it is left out."),
    "unfinished/stopped": N_("The game cannot be replayed to its end, so it is left out."),
    "unfinished/row": N_("{player} has no score yet, so the game is left out."),
    "unfinished/round": N_("Round {round}, {player} against {other}, has no score yet."),
    "unreadable/score": N_("“{text}” is not a score for {player}, so the game is left out."),
    "unreadable/no-name": N_("The score {text} has no name beside it, so the game is left out."),
    "unreadable/alone": N_(
        "{player} has no opponent, so the row is left out. For a bye, write “Bye”."
    ),
    "unreadable/same-name": N_("Two of the players have the same name, so the game is left out."),
    "unreadable/pairing": N_(
        "In round {round}, the opponent of {player} was paired with someone else, so that game is"
        " left out."
    ),
    "unreadable/tsh": N_(
        "“{text}” is not a line of tsh: a name, a rating, the opponents, then ; and the scores."
    ),
    "repeated/game": N_("This is the same game as {other}, and counts once."),
    "repeated/games": N_(
        "Games that are also in another file or sheet, such as {other}, count once: {count}."
    ),
    "repeated/row": N_("This repeats line {first}, in the same round. Both are counted."),
    "log/nameless-points": N_("This has points, but does not say whose they are."),
    "undated": N_("Games left out because their date is missing or could be two days: {count}."),
    "flagged": N_(
        "Counted by its computed scores. Problems that “scrabble replay” will show: {count}."
    ),
    "similar-names": N_("{player} and {other} are counted as two players. Is one a misspelling?"),
    "season/player": N_("“{name}” is not one player of these games. There are: {known}."),
}
FILE_MESSAGES = _FILES | _LEXICONS | _SHEETS | _SEASONS
