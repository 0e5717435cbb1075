"""Puts a quiz's questions, marks and totals into lines of text."""

from ..lexicon.grounds import GlossedReading
from ..lexicon.lexicon import Lexicon
from ..quiz.lesson import Stats
from ..quiz.questions import Kind, Mark, Question
from ..render.language import _, points
from ..render.style import paint
from ..render.text.board import board_text
from ..render.text.grounds import short_meaning
from ..render.text.moves import action_text, rack_line


def instructions(kind: Kind) -> list[str]:
    asked = {
        "anagrams": _("Type every word that uses all the tiles, with spaces between the words."),
        "hooks": _("Type the letters that go before the word, a slash, and those that go after."),
        "words": _("Is it a word? Answer “yes” or “no”."),
        "moves": _("Find the move that scores most. Type its word, with or without its square."),
    }
    return [asked[kind], _("Enter alone shows the answer, and Ctrl-D stops. Each answer is saved.")]


def question_lines(kind: Kind, number: int, question: Question) -> list[str]:
    """Return a question, with its board if it has one."""
    if turn := question.turn:
        past, header = turn.past, turn.game.header
        where = _("{file}, turn {turn} ({player})")
        where = where.format(
            file=turn.file, turn=past.entry.turn, player=header.players[past.entry.seat]
        )
        rack = rack_line(header.edition, past.situation.rack)
        note = [] if past.has_whole_rack else [_("These are the tiles that were played.")]
        return ["", f"{number}. {where}", board_text(past.situation.board), rack, *note]
    line = f"{number}. {paint(question.text, 'strong')}"
    if kind in ("anagrams", "hooks"):
        line += "  " + _("(to find: {count})").format(count=len(question.answers))
    return ["", line]


def mark_lines(
    lexicon: Lexicon, question: Question, mark: Mark, readings: list[GlossedReading | None]
) -> list[str]:
    """Say whether the answer was right, and give the answers with their meanings."""
    lines = [paint(_("✓ Right."), "good") if mark.correct else paint(_("✗ Not this time."), "bad")]
    if question.answers == ["no"]:
        refusal = _("{word} is not in the lexicon {lexicon}.")
        lines.append(refusal.format(word=question.text, lexicon=lexicon.name))
    if mark.wrong:
        lines.append(_("Not allowed here: {words}.").format(words=", ".join(mark.wrong)))
    if mark.missed and len(mark.missed) < len(question.answers):
        lines.append(_("Missed: {words}.").format(words=", ".join(mark.missed)))
    if mark.score is not None:
        lines.append(_("Your move: {points}.").format(points=points(mark.score)))
    if turn := question.turn:
        best = _("The best: {moves}, {points}.")
        lines.append(
            best.format(moves=", ".join(question.answers), points=points(turn.best[0].score))
        )
        played = _("In the game: {move}, {points}.")
        move = action_text(turn.game.state, turn.past.entry)
        lines.append(played.format(move=move, points=points(turn.past.points)))
    words = map(lexicon.edition.alphabet.text, question.words)
    pairs = zip(words, readings, strict=True)
    meanings = [f"  {word}  {short_meaning(word, reading)}".rstrip() for word, reading in pairs]
    return [*([" ".join(lines)] if len(lines) < 3 else lines), *meanings]


def stats_lines(stats: Stats, path: str) -> list[str]:
    if not stats.answers:
        return [_("Nothing has been answered yet with this lexicon, by this learner.")]
    counts = _("Cards: {cards}. Due now: {due}.")
    lines = [counts.format(cards=stats.cards.total(), due=stats.due.total())]
    for kind, cards in stats.cards.items():
        lines.append(f"  {kind:8}  " + counts.format(cards=cards, due=stats.due[kind]))
    lines.append(tally_line(stats.correct, stats.answers))
    if stats.next_due:
        day = stats.next_due.astimezone().date().isoformat()
        lines.append(_("More are due on {date}.").format(date=day))
    return [*lines, _("Progress is kept in {file}").format(file=path)]


def tally_line(correct: int, answers: int) -> str:
    return _("Right answers: {correct} of {answers}.").format(correct=correct, answers=answers)
