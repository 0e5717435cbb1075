import itertools
import random
from collections import Counter

import networkx
import pytest

from scrabble_cli.club.results import Participant
from scrabble_cli.tournament.event import Settings, Tournament
from scrabble_cli.tournament.pairing import next_round


def entered(count, teams=0, **settings):
    event = Tournament(Settings(**settings))
    for n in range(count):
        event.join(Participant(f"P{n}", 2000 - n, f"T{n % teams}" if teams else ""))
    return event


def play_round(event, dice, system=None):
    paired = next_round(event, system or event.settings.system)
    event.rounds.append(list(paired.games))
    for game in paired.games:
        if game.second:
            event.record(game, {name: dice.randrange(300, 330) for name in game.names})
    return paired


def pairs_of(event):
    return [frozenset((game.first, game.second)) for games in event.rounds for game in games]


def extra_starts(event):
    starts = Counter()
    for game in itertools.chain(*event.rounds):
        starts.update({game.first: 1, game.second: -1} if game.second else {})
    return max(map(abs, starts.values()))


def has_a_fresh_round(names, met):
    seats = [*names, "bye"] if len(names) % 2 else names
    pairs = itertools.combinations(seats, 2)
    graph = networkx.Graph(
        p for p in pairs if frozenset(n if n != "bye" else None for n in p) not in met
    )
    return 2 * len(networkx.max_weight_matching(graph)) == len(seats)


@pytest.mark.parametrize("count", range(2, 41))
def test_the_rules_hold_with_arrivals_and_departures(count):
    dice = random.Random(count)
    event = entered(count)
    for number in range(6):
        if dice.random() < 0.3:
            event.join(Participant(f"Late {number}"))
        if dice.random() < 0.3 and len(event.present) > 2:
            event.leave(dice.choice(event.present).name)
        names, met = [player.name for player in event.present], set(pairs_of(event))
        system = event.settings.system
        assert next_round(event, system) == next_round(event, system)
        games, warnings = play_round(event, dice)
        assert sorted(name for game in games for name in game.names) == sorted(names)
        assert [game.table for game in games] == list(range(1, (len(names) + 1) // 2 + 1))
        has_a_repeat = any(frozenset((game.first, game.second)) in met for game in games)
        assert has_a_repeat == (not has_a_fresh_round(names, met)) == bool(warnings)
        if not games[-1].second and frozenset((games[-1].first, None)) in met:
            assert all(frozenset((name, None)) in met for name in names)
    assert extra_starts(event) <= 2


@pytest.mark.parametrize("system", ["swiss", "round-robin"])
@pytest.mark.parametrize("count", range(3, 11))
def test_a_small_field_plays_everyone_once(system, count):
    event, dice = entered(count, system=system), random.Random(count)
    for _round in range(count - 1 + count % 2):
        assert not play_round(event, dice).warnings
    assert len(set(pairs_of(event))) == len(pairs_of(event))


@pytest.mark.parametrize("count", [6, 7, 20])
def test_a_second_round_robin_swaps_the_starts(count):
    event, dice = entered(count, system="round-robin"), random.Random(0)
    for _round in range(2 * (count - 1 + count % 2)):
        play_round(event, dice)
        assert extra_starts(event) <= 2
    assert extra_starts(event) == 0


def test_the_first_round_folds_the_ratings_and_the_second_pairs_like_records():
    event, dice = entered(9), random.Random(3)
    games = play_round(event, dice).games
    assert [game.names for game in games] == [*([f"P{n}", f"P{n + 4}"] for n in range(4)), ["P8"]]
    table = event.season().table
    wins = {row.name: row.wins for row in table}
    *games, bye = play_round(event, dice).games
    assert bye.first == table[-1].name
    assert sum(wins[game.first] != wins[game.second] for game in games) <= 1


@pytest.mark.parametrize(("count", "teams"), [(12, 3), (40, 2)])
def test_team_mates_are_kept_apart_unless_teams_are_mixed(count, teams):
    def mates(**settings):
        event, dice = entered(count, teams, **settings), random.Random(1)
        games = [game for _round in range(4) for game in play_round(event, dice).games]
        return sum(event.players[g.first].team == event.players[g.second].team for g in games)

    assert mates() == 0 < mates(mixes_teams=True)


def test_team_mates_who_must_meet_are_named():
    assert [w.key for w in play_round(entered(4, teams=1), random.Random()).warnings] == [
        "team-mates"
    ]


def test_king_of_the_hill_follows_the_table_and_names_repeats():
    event, dice = entered(2), random.Random(2)
    play_round(event, dice)
    assert [warning.key for warning in play_round(event, dice, "king").warnings] == ["repeat/king"]
    event = entered(7)
    play_round(event, dice)
    order = [row.name for row in event.season().table]
    games = play_round(event, dice, "king").games
    assert [set(game.names) for game in games] == [set(order[n : n + 2]) for n in (0, 2, 4, 6)]


@pytest.mark.parametrize("count", [7, 8, 10])
def test_the_others_of_a_round_robin_still_all_meet_when_one_leaves(count):
    event, dice = entered(count, system="round-robin"), random.Random(0)
    for number in range(count - 1 + count % 2):
        if number == 2:
            event.leave("P1")
        play_round(event, dice)
    games = [pair for pair in pairs_of(event) if not pair & {None, "P1"}]
    assert len(games) == len(set(games)) == (count - 1) * (count - 2) // 2


@pytest.mark.parametrize(("count", "warnings"), [(7, []), (8, ["schedule-broken"])])
def test_a_late_arrival_takes_the_empty_seat_of_a_round_robin(count, warnings):
    event, dice = entered(count, system="round-robin"), random.Random(0)
    play_round(event, dice)
    event.join(Participant("Late"))
    assert [warning.key for warning in play_round(event, dice).warnings] == warnings
