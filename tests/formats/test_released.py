"""What players stored with any release opens whole, and plays on.

Each folder here is a player's data folder, as freeze.py wrote it. Never edit one to mend a test:
add a migration, as docs/files.md says.
"""

import json
import shutil
from pathlib import Path

import pytest

import dawnhold
from dawnhold.api import cards_of
from dawnhold.board.reading import BoardGame
from dawnhold.catalog import GAMES
from dawnhold.engine.codec import encode
from dawnhold.paths import shipped
from dawnhold.storage import records as record
from dawnhold.storage import saves
from dawnhold.storage.loadouts import FORMAT, LoadoutStore
from dawnhold.storage.settings import read_settings
from dawnhold.ui.toolkit.board_art import art_of
from tests.formats import freeze
from tests.games import contract
from tests.ui import audit, monkey

RELEASED = sorted(Path(__file__).parent.glob("format-*"))
each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(autouse=True, params=RELEASED, ids=lambda folder: folder.name)
def released(request, home):
    shutil.copytree(request.param, home)
    for maps in (home / "maps").glob("*/"):  # the tilesets' pictures are too large to keep twice
        shutil.copy(shipped() / "maps" / maps.name / f"{maps.name}.png", maps)


def holds(today, stored):
    """Nothing that was stored is lost or changed. Keys may have been added."""
    if isinstance(stored, dict):
        return all(key in today and holds(today[key], each) for key, each in stored.items())
    if isinstance(stored, list):
        return len(today) == len(stored) and all(map(holds, today, stored))
    return today == stored


def opens_whole(path):
    """Return the match of a game in progress, once it is seen to have lost nothing."""
    match, stored = dawnhold.load_match(path), saves.read(path)
    for part in ("options", "rules", "board", "snapshot", "actions", "notes"):
        assert holds(getattr(match.as_save(), part), getattr(stored, part)), part
    assert (match.players[0].name, match.replayable, match.outcome()) == ("Zoë", True, None)
    assert len(match.actions) > 10
    return match


@each_game
def test_a_game_in_progress_opens_whole_and_plays_to_its_end(home, game):
    (path,) = home.glob(f"saves/{game}-{freeze.SEED}-*.json")
    contract.check_decisions(opens_whole(path))


@each_game
def test_the_menu_continues_it_in_its_own_file(window, home, game):
    (path,) = home.glob(f"saves/{game}-{freeze.SEED}-*.json")
    path.touch()
    played = len(dawnhold.load_match(path).actions)
    driver = window(draws=False)
    driver.click("Continue")
    driver.settle()
    table = monkey.table_of(driver)
    table.play(table.own_choices()[0])
    table.autosave.wait()
    assert len(dawnhold.load_match(path).actions) > played


@each_game
def test_an_old_game_keeps_its_art_and_counts_as_shipped(home, game):
    (path,) = home.glob(f"saves/{game}-{freeze.SEED}-*.json")
    setup = dawnhold.load_match(path).setup
    assert (setup.house_rules, setup.custom_map) == (False, False)
    assert setup.board is None or art_of(setup)


def test_named_and_finished_games_open(home):
    (named,) = home.glob("named/*.json")
    assert saves.read(named).name == "Before the 名前 roll"
    assert dawnhold.load_match(named).legal()
    ended = [dawnhold.load_match(path) for path in home.glob("finished/*.json")]
    assert [(bool(each.outcome()), each.replayable) for each in ended] == [(True, True)] * len(
        ended
    )
    assert {each.setup.game.name for each in ended} == GAMES.keys()


def test_the_settings_are_kept(home):
    stored = json.loads((home / "settings.json").read_bytes()).keys() - {"format"}
    settings = read_settings(pytest.fail)
    assert len(stored) >= 8
    assert settings.model_dump(include=stored) == freeze.SETTINGS.model_dump(include=stored)


def test_the_records_are_kept_and_shown(window, home):
    records, unread = record.read_all()
    assert (records.keys(), unread) == ({it.name for it in home.glob("finished/*")}, [])
    for name, each in records.items():
        assert holds(encode(record.Record, each), record.FORMAT.read(home / "records" / name))
        assert each.deal.reached() > 10
    driver = window(draws=False)
    driver.click("Records")
    driver.click("game:Vastaryous' Lair")
    assert "Quest VIII" in audit.words(driver.scene.root)


@pytest.mark.parametrize(
    ("game", "option"),
    [("citadel", "deck"), ("citadel", "citadel"), ("zones", "deck"), ("lair", "party")],
)
def test_a_deck_a_citadel_or_a_campaign_is_still_legal_and_plays(game, option):
    designs = next(each for each in GAMES[game].loadouts if each.option == option)
    store = LoadoutStore(GAMES[game], designs, cards_of(GAMES[game]))
    (design,), unread = store.own()
    (path,) = store.folder.iterdir()
    assert not unread
    assert holds(encode(designs.model, design), FORMAT.read(path)[option])
    match = dawnhold.new_match(game, seed=1, **{option: design.name})
    assert getattr(match.setup.options, option)[0] == design
    assert sum(1 for _ in contract.play(match)) > 10


def test_a_campaign_may_name_its_heroes_and_cards_as_people_type_them(home):
    (path,) = home.glob("parties/lair/*.json")
    party = dawnhold.new_match("lair", party=path).setup.options.party
    stored = json.loads(path.read_bytes())
    typed = json.dumps(stored["party"]["heroes"]).lower().replace("'", "’")
    assert "’" in typed
    stored["party"]["heroes"] = json.loads(typed)
    path.write_text(json.dumps(stored))
    assert dawnhold.new_match("lair", party=path).setup.options.party == party


@each_game
def test_house_rules_and_a_map_still_play(home, game):
    board = home / "maps" / game / f"{game}.tmx" if isinstance(GAMES[game], BoardGame) else None
    match = dawnhold.new_match(game, seed=1, rules="exported", map=board)
    assert sum(1 for _ in contract.play(match)) > 5


def test_every_action_and_step_still_loads(home):
    """A save may rest at any step, and not only at those in the saves here."""
    today = freeze.shapes()
    for tag, stored in json.loads((home / "tags.json").read_text()).items():
        assert tag in today
        assert stored.keys() <= today[tag].keys(), f"{tag} has lost a field"
        needed = {name for name, required in today[tag].items() if required}
        assert needed <= stored.keys(), f"{tag} has a new field with no default"
