"""The shared screens know every mode, level, difficulty and change to the shipped game."""

import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

import dawnhold
from dawnhold import api
from dawnhold.engine.game import Player
from dawnhold.engine.rng import Rng
from dawnhold.storage.records import record_of
from dawnhold.storage.statistics import Statistics
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.games.vanguard.result import CrusadeResult
from dawnhold.ui.screens.records import achievements
from dawnhold.ui.screens.records.daily import todays
from dawnhold.ui.screens.saves.summary import summarise
from dawnhold.ui.screens.wording import line_to_copy
from dawnhold.ui.table.dialogs import Result
from tests.ui import audit
from tests.ui.records.playing import leave, lose, roll, sit
from tests.ui.records.test_figures import ADA, BO, ROBOT, game, store
from tests.ui.replay.games import played

FORMATS = Path(__file__).parents[2] / "formats"
TODAY = int(f"{date.today():%Y%m%d}")


def stored(pattern):
    (path,) = FORMATS.glob(pattern)
    return path


def seated(name, players, /, **options):
    setup = dawnhold.new_match(name, **options).setup
    return dawnhold.Match(setup, 1, setup.seated(players))


def line(match):
    return line_to_copy(GAME_UIS[match.setup.game.name], match)


def said(driver):
    assert audit.faults(driver.scene) == []
    return audit.words(driver.scene.root)


@pytest.mark.parametrize(
    ("pattern", "expected", "marks"),
    [
        ("format-2/finished/vanguard-2027.crusade2-*", "Crusade, level 2", ()),
        ("format-2/finished/lich-2029.hunt1-*", "Hunt, level 1", ()),
        ("format-2/finished/zones-2027.rivals2-*", "Rivals, level 2", ()),
        ("format-2/finished/lair-2026-*", "Quest VIII, Story", ()),
        ("format-2/finished/lair-2027-*", "Packed, Heroic", ("custom map",)),
        ("format-1/finished/lair-*", "Quest VIII, Normal", ()),
        ("format-1/finished/citadel-*", "Hard opponent", ()),
    ],
)
def test_a_listed_game_says_what_was_played(pattern, expected, marks):
    saved = summarise(GAME_UIS, stored(pattern))
    assert (saved.played, saved.marks) == (expected, (*marks, "2 hints"))


def test_a_listed_duel_says_who_won(tmp_path):
    lost = summarise(GAME_UIS, stored("format-2/finished/citadel-2026-*"))
    (match := played("zones", players=(ADA, BO))).save(tmp_path / "duel.json")
    both = summarise(GAME_UIS, tmp_path / "duel.json")
    winner = match.players[match.outcome().winners[0]].name
    assert (lost.standing, both.played, both.standing) == ("Lost", "Hot-seat", f"{winner} won")


def test_the_menu_tells_a_daily_game_and_a_mode_from_the_rulebooks(window, home):
    dawnhold.new_match("lich", seed=TODAY).save(home / "saves" / "a.json")
    dawnhold.new_match("lich", hunt=True, level=10).save(home / "saves" / "b.json")
    dawnhold.new_match("lair", quest=11, whelp=True).save(home / "saves" / "c.json")
    words = said(window((1024, 576), 1.5, draws=False))
    assert all(it in words for it in ("Daily deal, ", "Hunt, level 10", "the Whelp, Normal"))


@pytest.mark.parametrize(
    ("name", "players", "options", "expected"),
    [
        ("zones", (ADA, ROBOT), {}, "; Blade and Fortune; against The Bulwark)"),
        ("zones", (ROBOT, ADA), {}, "The Bulwark; against Blade and Fortune, from the second seat"),
        ("citadel", (ADA, BO), {"by_the_book": True}, "Bastion and Ember Gate; by the book)"),
        ("citadel", (ADA, ROBOT), {"points_at_once": True}, "; points at once)"),
        ("citadel", (ADA,), {"rivals": True}, "; Iron Oath; citadel: Bastion)"),
        ("lair", (ADA,), {"outfit": True}, "; outfitted)"),
        ("lair", (ADA,), {"party": stored("format-2/parties/lair/*")}, "; a campaign's party)"),
        ("vanguard", (ADA, ROBOT), {"players": 2}, "(1 computer partner)"),
    ],
)
def test_the_line_names_each_choice_that_shaped_the_game(name, players, options, expected):
    match = seated(name, players, **options)
    assert expected in line(match)


@pytest.mark.parametrize("name", GAME_UIS)
def test_the_line_says_if_todays_release_would_deal_another_game(name):
    old = line(dawnhold.load_match(stored(f"format-1/finished/{name}-*")))
    assert ("an earlier release's game" in old) == (name in ("citadel", "zones", "lair"))
    assert "earlier" not in line(dawnhold.new_match(name))


@pytest.mark.parametrize(
    ("name", "clicks", "options"),
    [
        (
            "vanguard",
            ["mode:Crusade", "tiers:Two", "map:A new board", "hero:Corvin", "hero:Specks"],
            {"crusade": True, "tiers": 2, "map": "random"},
        ),
        ("lich", ["mode:Hunt", "hunter:Miser"], {"hunt": True}),
        ("citadel", ["mode:Rivals"], {"rivals": True}),
        ("zones", [], {}),
        ("lair", ["difficulty:Heroic", "hero:Brannoch"], {"difficulty": "heroic"}),
    ],
)
def test_the_choices_in_the_line_deal_the_same_game(window, name, clicks, options):
    driver = window(draws=False)
    for button in (name, *clicks, "Begin"):
        driver.click(button)
    first = driver.app.last_match
    record = record_of(first, GAME_UIS[name].scoring)
    cast = {"lich": {"hunter": record.cast[0]}}.get(name, {"cast": record.cast})
    cast = {"deck": record.cast} if first.setup.game.opposed else cast
    games = (
        dawnhold.Match(first.setup, first.seed),
        dawnhold.new_match(name, seed=record.seed, **options, **cast),
    )
    assert games[0].opening == games[1].opening
    rng = Rng(1)
    for _ in range(40):
        if games[0].prompt():
            action = rng.choice(games[0].legal())
            assert games[0].apply(action) == games[1].apply(action)


def daily_deal():
    return next(it for it in todays(GAME_UIS) if it.daily.noun == "deal")


def test_the_days_number_on_another_difficulty_is_not_the_daily_game(window):
    driver = window(draws=False)
    roll(sit(driver, seed=TODAY, difficulty="Dusk"))
    today = daily_deal()
    assert (today.verdict, today.invitation) == ("No score", "Play it again")
    lose(driver)
    assert (daily_deal().verdict, daily_deal().score) == ("Lost", "other options")


def test_a_daily_whose_game_was_deleted_warns_of_a_retry(window):
    driver = window(draws=False)
    roll(table := sit(driver, seed=TODAY), 2)
    leave(driver)
    table.autosave.path.unlink()
    driver.click("lich")
    driver.click("mode:Daily deal")
    assert "that is a retry and sets no score" in said(driver)


def test_the_overview_calls_the_longest_streak_the_best(window, home):
    store(home, game(1), game(2), game(3, won=False), game(4, game="lair", house_rules=True))
    driver = window((1024, 576), 1.5, draws=False)
    driver.press("r")
    assert "Won 2 of 3 · best streak 2" in said(driver)
    assert "Vastaryous' Lair No game counts yet" in said(driver)


def crusade(tiers, **changes):
    fields = {"game": "vanguard", "mode": "crusade", "difficulty_code": tiers, "cast": ("Odile",)}
    return game(900, **fields, **changes)


def test_a_short_crusade_is_no_level_won_by_a_hero():
    records, scoring = [crusade("3", level=1), crusade("1", level=5)], GAME_UIS["vanguard"].scoring
    assert Statistics(records, scoring, False, lambda it: it.cast).tallies["Odile"].highest == 1


@pytest.mark.parametrize(
    ("won", "feats", "remark"),
    [
        (crusade("2"), ["First win: Level 0, 2 Tiers"], "Win level 0 (3 Tiers or harder) to open"),
        (crusade("3", custom_map=True), [], "custom map. It opens no level."),
    ],
)
def test_a_win_that_opens_no_level_says_so(home, monkeypatch, won, feats, remark):
    store(home, won)
    monkeypatch.setattr(achievements, "record_once", lambda *_: won)
    match = dawnhold.new_match("vanguard", crusade=True)
    news = achievements.news_of(match, GAME_UIS["vanguard"].scoring)
    assert (list(news.feats[:1]), news.next_rung) == (feats, None)
    assert remark in news.remark


def play_again(driver, match):
    driver.open(match)
    result = Result("Over", False, "", [])
    driver.app.push(CrusadeResult(driver.app, GAME_UIS["vanguard"], match, result))
    driver.click("Play again")
    return driver.scene


@pytest.fixture
def house_rules(tmp_path):
    cards = shutil.copytree(api.shipped_rules(GAME_UIS["vanguard"].game), tmp_path / "house")
    levels = (cards / "levels.toml").read_text("utf-8")
    (cards / "levels.toml").write_text(levels[: levels.rindex("[[level]]")], "utf-8")
    return cards


@pytest.mark.parametrize("board", ["random", "fallen-quarter", "own"])
def test_another_crusade_keeps_the_board_and_seats_and_not_the_last_choices(
    window, tmp_path, house_rules, board
):
    driver = window(draws=False)
    driver.click("vanguard")
    driver.scene.on_file(house_rules)
    driver.click("Begin")
    assert driver.app.last_match.setup.map.stem == "the-long-road"
    leave(driver)
    if board == "own":
        board = shutil.copy(GAME_UIS["vanguard"].game.map_of("the-whispers"), tmp_path / "own.tmx")
    options = {"crusade": True, "map": board, "players": 2, "owners": (1, 1, 1, 0)}
    match = seated("vanguard", (ADA, Player("Bo")), **options)
    screen = play_again(driver, match)
    assert (screen.map.resolve(), screen.owners) == (match.setup.map.resolve(), [1, 1, 1, 0])
    assert (screen.house_rules, screen.notice) == (None, "")


def test_another_crusade_says_what_it_could_not_keep(window, house_rules):
    driver = window(draws=False)
    screen = play_again(driver, dawnhold.new_match("vanguard", crusade=True, level=5))
    assert screen.notice == "Level 5 is not open yet, so level 0 is chosen."
    screen = play_again(driver, dawnhold.new_match("vanguard", crusade=True, rules=house_rules))
    assert "That game had other house rules" in screen.notice


@pytest.mark.parametrize("name", ["citadel", "zones"])
def test_a_rematch_after_an_update_takes_todays_ready_decks_and_keeps_your_own(name):
    old = dawnhold.load_match(stored(f"format-1/finished/{name}-*")).setup
    ready = {deck.name: deck for deck in api.cards_of(old.game).deck}
    stale = next(deck for deck in old.rules.deck if ready[deck.name] != deck)
    own = stale.model_copy(update={"name": "Mine"})
    old = replace(old, options=old.options.model_copy(update={"deck": (stale, own)}))
    assert api.set_up_rematch(old).options.deck == (ready[stale.name], own)
