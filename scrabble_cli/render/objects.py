"""Builds the JSON objects that scripts rely on. Keys may be added, but never renamed or removed."""

import json
import re
import time
from typing import TYPE_CHECKING, Any

from ..engine.edition import Edition
from ..engine.ending import Outcome, outcome
from ..engine.findings import Finding, ScrabbleError
from ..engine.moves.board import Move
from ..engine.moves.notation import format_move
from ..engine.state import State
from .language import speaking

if TYPE_CHECKING:
    from ..engine.audit.report import Report
    from ..files.changes import Change
    from ..files.history import Version
    from ..lexicon.grounds import Grounds
    from ..lexicon.meanings import Meaning
    from ..lexicon.study import WordDetails
    from ..real_board.seen import SeenBoard
    from ..search.advice import Advice
    from ..search.analysis import Analysis

Json = dict[str, Any]
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def dumps(value: Json) -> str:
    """Encode an object on one line, with every control character escaped.

    The encoder leaves DEL and the controls past ASCII as they are, and a terminal would obey them.
    """
    text = _encode(value)
    if text.isprintable():
        return text
    return re.sub("[\x7f-\x9f]", lambda found: f"\\u{ord(found[0]):04x}", text)


def message(found: Finding | ScrabbleError) -> str:
    """Return the sentence for a finding or an error in English, whatever the current language."""
    from .messages.sentences import error_text, sentence

    with speaking("en"):
        return sentence(found) if isinstance(found, Finding) else error_text(found)


def move_object(edition: Edition, move: Move) -> Json:
    return {
        "move": format_move(edition, move),
        "legal": True,
        "score": move.score,
        "bingo": move.bingo,
        "words": _word_objects(edition, move),
    }


def _word_objects(edition: Edition, move: Move) -> list[Json]:
    return [{"word": edition.alphabet.text(word.tiles), "score": word.score} for word in move.words]


def refusal_object(typed: str, refusal: Finding) -> Json:
    return {"legal": False, "input": typed, "reason": refusal.reason, "message": message(refusal)}


def finding_object(found: Finding) -> Json:
    facts = found.facts
    extra: Json = {key: facts[key] for key in ("candidates", "changes_winner") if key in facts}
    if "totals" in facts:
        extra["totals"] = list(facts["totals"])
    if isinstance(cause := facts.get("cause"), Finding):
        extra["cause"] = cause.key.removeprefix("cause/")
    return {
        "line": found.line,
        "turn": found.turn,
        "reason": found.reason,
        "message": message(found),
        "recorded": facts.get("recorded"),
        "computed": facts.get("computed"),
    } | extra


def standing_object(state: State, result: Outcome | None = None) -> Json:
    """Return the scores, who is next or has won, the bag, and in a dealt game the rack to show."""
    result, players = result or outcome(state), state.header.players
    standing: Json = {
        "finished": result.finished,
        "winners": [players[seat] for seat in result.winners],
        "next": None if state.ending or result.finished else players[state.on_turn],
        "players": [{"name": n, "score": s} for n, s in zip(players, result.scores, strict=True)],
        "bag": None if state.header.keeps_points else state.bag,
    }
    if state.header.seed:
        rack = state.own_rack
        standing["rack"] = None if rack is None else state.header.edition.alphabet.text(rack)
    return standing


def entry_object(state: State) -> Json:
    """Return what the latest event did, together with the standing after it."""
    return event_object(state) | standing_object(state)


def event_object(state: State) -> Json:
    """Return what the latest event did. Its `score` counts only points of the player who acted."""
    entry, result = state.latest(), outcome(state)
    played: Json = {"move": None, "legal": True, "score": 0, "bingo": False, "words": []}
    if entry.move and entry.event.kind == "play":
        played = move_object(state.header.edition, entry.move)
    elif entry.payee == entry.seat:
        played["score"] = entry.points
    who = {"player": state.header.players[entry.seat], "total": result.scores[entry.seat]}
    if entry.event.kind == "challenge":
        played["acceptable"] = not entry.event.won
    return played | who | {"kind": entry.event.kind}


def _turn_objects(report: "Report") -> list[Json]:
    """Return an object for each turn. A move that was challenged off scores 0."""
    header = report.state.header
    edition, text = header.edition, header.edition.alphabet.text
    turns = []
    for entry, withdrawn in report.turns():
        move = entry.move
        turn = {
            "line": entry.event.line,
            "player": header.players[entry.seat],
            "kind": entry.event.kind,
            "move": format_move(edition, move) if move else None,
            "score": entry.points,
            "total": entry.totals[entry.seat],
            "words": _word_objects(edition, move) if move else [],
            "bingo": move.bingo if move else False,
            "rack": text(entry.rack) if entry.rack else None,
        }
        if withdrawn:
            turn |= {
                "withdrawn": True,
                "total": entry.totals[entry.seat] - entry.points,
                "score": 0,
            }
        turns.append(turn)
    return turns


def _extra_objects(report: "Report", kinds: tuple[str, ...]) -> list[Json]:
    """Return an object for each gain or loss of these kinds that is no turn's score."""
    header = report.state.header
    return [
        {
            "line": extra.line,
            "player": header.players[extra.seat],
            "kind": extra.kind,
            "tiles": None if extra.tiles is None else header.edition.alphabet.text(extra.tiles),
            "score": extra.points,
        }
        for extra in report.extras()
        if extra.kind in kinds
    ]


def report_object(file: str, report: "Report", lexicon: str | None) -> Json:
    header = report.state.header
    standing = standing_object(report.state, report.outcome)
    for player, recorded in zip(standing["players"], report.recorded, strict=True):
        player["recorded"] = recorded
    return {
        "file": file,
        "edition": header.edition.code,
        "title": header.title or None,
        "date": header.date or None,
        "event": header.event or None,
        "round": header.round or None,
        "moves_checked": not header.points_alone,
        **standing,
        "winner_changes": report.winner_changes,
        "turns": _turn_objects(report),
        "adjustments": _extra_objects(report, ("challenge", "adjust")),
        "settlement": _extra_objects(report, ("leftover", "overtime")),
        "problems": [finding_object(problem) for problem in report.problems],
        "warnings": [finding_object(warning) for warning in report.warnings],
        "lexicon": lexicon,
        "unlisted": [{"line": word.line, "word": word.word} for word in report.unlisted],
    }


def advice_object(edition: Edition, advice: "Advice") -> Json:
    leave = edition.alphabet.text(advice.leave)
    found: Json = {"move": advice.log_line(edition), "score": advice.score, "leave": leave}
    if advice.equity is not None:
        found["equity"] = advice.equity
    if advice.proven is not None:
        found["proven"] = advice.proven
        found["line"] = [
            {"move": move, "score": score} for move, score in advice.log_lines(edition)
        ]
    if chance := advice.chance:
        found |= {"win": round(chance.win, 4), "iterations": chance.iterations}
        if chance.margin is not None:
            found["margin"] = round(chance.margin, 4)
        if chance.proven is not None:
            found["proven"] = chance.proven
        moves, exchanges, passing = chance.unjudged
        found["unjudged"] = {"moves": moves, "exchanges": exchanges, "pass": passing}
    return found


def analysis_object(report: "Report", analysis: "Analysis") -> Json:
    players, edition = report.state.header.players, report.state.header.edition
    turns = [
        {
            "turn": review.turn,
            "player": players[review.seat],
            "rack": edition.alphabet.text(review.situation.rack),
            "best": advice_object(edition, review.best),
            "whole_rack": review.has_whole_rack,
            "top_move": review.top.notation(edition) if review.top else None,
            "top_score": review.top_score,
            "points_missed": review.points_missed,
            "equity_missed": review.equity_missed,
            "win": analysis.chances[review.turn][review.seat],
        }
        for review in analysis.reviews
    ]
    totals = [
        {"name": name}
        | analysis.summary(seat)._asdict()
        | {"costliest": [review.turn for review in analysis.costliest(seat)]}
        | {"chances": [chances[seat] for chances in analysis.chances]}
        for seat, name in enumerate(players)
    ]
    return {"turns": turns, "players": totals}


def seen_object(seen: "SeenBoard") -> Json:
    """Return a board's tiles by square, and its doubtful squares with their candidates."""
    board = seen.as_written()
    names, name = board.edition.alphabet.names, board.edition.layout.name
    return {
        "tiles": {name(square): names[tile] for square, tile in enumerate(board.cells) if tile},
        "doubtful": {name(square): seen.candidates(square) for square in sorted(seen.doubts)},
    }


def change_object(change: "Change | None") -> Json:
    """Return the removed and added lines. Both are null if the version before is not kept."""
    return {"removed": change and change.removed, "added": change and change.added}


def version_object(version: "Version", is_current: bool, change: "Change | None") -> Json:
    when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(version.time))
    row = {"version": version.number, "current": is_current, "time": when, "cause": version.cause}
    return row | change_object(change)


def grounds_object(grounds: "Grounds") -> Json:
    """Return a word's headwords, its readings with their meanings, and its near spellings."""
    entries = []
    for reading, meaning, labels, full_form, _likelihood in grounds.entries:
        entry: Json = {
            "lemma": reading.lemma,
            "part_of_speech": reading.part_of_speech or None,
            "grammar": reading.grammar,
            "labels": list(labels),
        }
        if reading.formed_from:
            entry["formed_from"] = reading.formed_from
        if full_form:
            entry["full_form"] = full_form
        entries.append(entry | meaning_object(meaning))
    lemmas = list(dict.fromkeys(entry.reading.lemma for entry in grounds.entries))
    return {"lemmas": lemmas, "entries": entries, "near": grounds.near, "names": [*grounds.names]}


def details_object(edition: Edition, details: "WordDetails") -> Json:
    """Return a word with what a learner studies of it."""
    alphabet, entry = edition.alphabet, details.reading
    return {
        "word": alphabet.text(details.word),
        "alphagram": alphabet.text(details.alphagram),
        "combinations": details.combinations,
        "front_hooks": [alphabet.letters[tile] for tile in details.hooks.front],
        "back_hooks": [alphabet.letters[tile] for tile in details.hooks.back],
        "lemma": entry.reading.lemma if entry else None,
        "labels": list(entry.labels) if entry else [],
        "meaning": None,
    } | meaning_object(entry.meaning if entry else None)


def meaning_object(meaning: "Meaning | None") -> Json:
    """Return the keys of a meaning, or no keys if there is none."""
    if meaning is None:
        return {}
    lithuanian = {"meaning_lt": meaning.lithuanian} if meaning.lithuanian else {}
    return {"meaning": meaning.text, **lithuanian, "meaning_source": meaning.source}
