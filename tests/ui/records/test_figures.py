from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from dawnhold.engine.codec import encode
from dawnhold.engine.game import Player
from dawnhold.storage.records import FORMAT, Record
from dawnhold.storage.statistics import Statistics
from dawnhold.ui.games import GAME_UIS
from positions import greedy_move
from tests.ui import audit
from tests.ui.records.playing import sit

ADA, BO, ROBOT = Player("Ada"), Player("Bo"), Player("Robot", computer=True)
NUMBERS = count(1000)


def game(score, *, won=True, **changes):
    number = next(NUMBERS)
    plain = Record(
        game="lich",
        seed=number,
        ended=datetime(2001, 1, 1, tzinfo=UTC) + timedelta(hours=number),
        players=(ADA,),
        winners=(0,) * won,
        ending="Over",
        difficulty="Standard",
        score=score,
    )
    return replace(plain, **changes)


def figures(*records, of="lich"):
    return Statistics(records, GAME_UIS[of].scoring, GAME_UIS[of].game.opposed)


def test_wins_streaks_and_the_best_score_are_kept_by_difficulty():
    dusk = game(900, won=False, difficulty="Dusk")
    played = game(500), game(650), dusk, game(600), game(90, won=False), game(650, hints=1)
    tally = figures(*played).tallies["Standard"]
    assert (tally.played, tally.won, tally.marked) == (5, 4, 1)
    assert (len(tally.streak), len(tally.longest), tally.best) == (1, 3, played[1])
    assert figures(*played).tallies["Dusk"].best == dusk


@pytest.mark.parametrize("mark", ["retries", "rewinds"])
def test_a_win_after_going_back_is_marked_sets_no_score_and_ends_a_streak(mark):
    tally = figures(game(500), game(999, **{mark: 1})).tallies["Standard"]
    assert (tally.won, tally.marked, tally.streak, tally.best.score) == (2, 1, (), 500)


def test_a_first_attempt_decides_its_deal_even_if_a_retry_ended_sooner():
    tally = figures(game(9, won=False, seed=1, retries=1), game(500, seed=1)).tallies["Standard"]
    assert (tally.played, tally.won, tally.best.score) == (1, 1, 500)


@pytest.mark.parametrize(
    "apart", [{"house_rules": True}, {"custom_map": True}, {"players": (ROBOT,)}]
)
def test_other_games_neither_count_nor_break_a_streak(apart):
    tally = figures(game(500), game(999, won=False, **apart), game(400)).tallies["Standard"]
    assert (tally.played, len(tally.streak), tally.best.score) == (2, 2, 500)


def test_a_duel_is_won_from_either_seat_and_the_quickest_win_is_best():
    level = {"difficulty": "Hard opponent", "players": (ROBOT, ADA)}
    duels = game(12, winners=(1,), **level), game(9, winners=(1,), **level), game(None, **level)
    tally = figures(*duels, of="zones").tallies["Hard opponent"]
    assert (tally.played, tally.won, tally.best.score) == (3, 2, 9)


def test_two_people_are_kept_head_to_head_whichever_seats_they_take():
    duels = figures(
        game(5, players=(ADA, BO)),
        game(5, players=(BO, Player("ADA ")), winners=(1,)),
        game(5, players=(BO, ADA)),
        game(None, players=(BO, ADA), won=False),
        game(5, players=(BO, BO)),
        of="citadel",
    )
    assert [(it.score, it.draws) for it in duels.rivalries.values()] == [("2 – 1", 1), ("1 – 0", 0)]
    assert not any(tally.played for tally in duels.tallies.values())


def store(home, *records):
    for record in records:
        path = home / "records" / f"{record.game}-{record.seed}-0.json"
        FORMAT.write(path, encode(Record, record))


def test_the_result_screen_tells_of_a_best_and_a_streak(window, home):
    store(home, game(100, difficulty="Dusk"), game(120, difficulty="Dusk"))
    driver = window(text=1.5, draws=False)
    table = sit(driver, difficulty="Dusk")
    while table.match.prompt():
        table.match.apply(greedy_move(table.match))
    table.start_afresh()
    words = audit.words(driver.spot("Replay") and driver.scene.root)
    assert f"New best: {table.view.score.total} points" in words
    assert "Longest streak: 3 wins" in words
    assert "Your best was 120 points" in words
    assert audit.faults(driver.scene) == []


@pytest.mark.parametrize(("size", "text"), audit.SIZES[:2])
def test_the_fullest_records_fit_the_screen(window, home, size, text):
    long = Player("W" * 5000), Player("<b>../名前\n")
    helped = {"hints": 120, "retries": 12, "rewinds": 34, "house_rules": True}
    for name, game_ui in GAME_UIS.items():
        for level in game_ui.scoring.difficulties:
            store(home, *(game(1000, game=name, difficulty=level, hints=n) for n in (0, 1)))
        store(home, *(game(5, game=name, players=long, **marks) for marks in ({}, helped)))
    driver = window(size, text, draws=False)
    driver.press("r")
    for key in "012345o":
        driver.press(key)
        assert audit.faults(driver.scene, may_shorten=["WWW"]) == []
