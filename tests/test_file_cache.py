"""Matches share what was read from files, and still notice every edit."""

import re
import shutil
import time

import pytest

import dawnhold
from dawnhold import file_cache
from dawnhold.catalog import GAMES
from dawnhold.engine import match as engine
from dawnhold.engine.rng import Rng
from dawnhold.paths import shipped
from dawnhold.storage.loadouts import LoadoutStore


@pytest.fixture(params=["same tick", "long after"])
def clock(request, monkeypatch):
    """Either no edit changes a file's time, or every file is so old that only its time is read."""
    if request.param == "same tick":
        status, now = file_cache._status, time.time_ns() + 10**12
        monkeypatch.setattr(
            file_cache, "_status", lambda path: (found := status(path)) and (now, now, found[2], 0)
        )
    else:
        monkeypatch.setattr(file_cache, "_TICK_NS", -(10**12))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    assert len(old) == len(new)
    time.sleep(0.02)
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def maps_of(game, tmp_path):
    return shutil.copytree(shipped() / "maps" / game, tmp_path / game)


def board(game, path):
    return dawnhold.new_match(game, seed=1, map=path).setup.board


@pytest.mark.parametrize("game", GAMES)
def test_new_and_loaded_matches_share_their_cards_and_board(game, tmp_path):
    new = [dawnhold.new_match(game, seed=seed) for seed in (1, 2)]
    for match in new:
        match.save(tmp_path / f"{match.seed}.json")
    loaded = [dawnhold.load_match(tmp_path / f"{seed}.json") for seed in (1, 2)]
    for one, other in (new, loaded):
        assert one.setup.rules is other.setup.rules
        assert one.setup.board is other.setup.board


@pytest.mark.parametrize(
    ("game", "name", "file", "old", "new"),
    [
        ("zones", "the-proving-ground", "the-proving-ground.tmx", "The Proving", "The Growing"),
        ("zones", "the-proving-ground", "zones.tsx", '"2" type="zone" />', '"2" type="chasm"/>'),
        ("lair", "starter", "starter.toml", "crowns = 50", "crowns = 60"),
    ],
)
def test_an_edited_map_tileset_or_quest_is_noticed(clock, tmp_path, game, name, file, old, new):
    folder = maps_of(game, tmp_path)
    before = board(game, folder / f"{name}.tmx")
    assert board(game, folder / f"{name}.tmx") is before
    edit(folder / file, old, new)
    assert board(game, folder / f"{name}.tmx") != before


def test_an_edited_template_is_noticed(clock, tmp_path):
    path = maps_of("zones", tmp_path) / "the-proving-ground.tmx"
    template = path.with_name("thing.tx")
    template.write_text('<template><object type="zone" ><point/></object></template>')
    thing = '<objectgroup><object id="1" template="thing.tx" x="400" y="400"/></objectgroup></map>'
    path.write_text(path.read_text().replace("</map>", thing))
    assert len(board("zones", path).zones) == 25
    edit(template, '"zone" ', '"chasm"')
    assert len(board("zones", path).zones) == 24


@pytest.mark.parametrize("file", ["starter.toml", "mine.tsx", "mine.png"])
def test_a_removed_file_and_one_in_another_case_are_noticed(clock, tmp_path, file):
    path = maps_of("lair", tmp_path) / "starter.tmx"
    for user, used in (("starter.tmx", "lair.tsx"), ("mine.tsx", "lair.png")):
        own = path.with_name(used).with_stem("mine")  # ours would stand in for a missing lair.tsx
        path.with_name(used).rename(own)
        edit(path.with_name(user), used, own.name)
    before = board("lair", path)
    renamed = path.with_name(file).rename(path.with_name(file.upper()))
    assert board("lair", path) == before
    renamed.unlink()
    with pytest.raises(dawnhold.DawnholdError, match=re.escape(file)):
        board("lair", path)


def test_added_edited_and_removed_card_files_are_noticed(clock, tmp_path):
    def dice():
        return dawnhold.new_match("lich", seed=1, rules=folder).setup.rules.numbers.dice

    (folder := tmp_path / "rules").mkdir()
    (folder / "score.toml").write_text("[score]\nwave = 7\n")
    assert dice() == 5
    time.sleep(0.02)
    (folder / "mine.toml").write_text("[numbers]\ndice = 6\n")
    assert dice() == 6
    edit(folder / "mine.toml", "6", "4")
    assert dice() == 4
    (folder / "mine.toml").unlink()
    assert dice() == 5


def test_an_edited_deck_is_noticed(clock):
    setup = dawnhold.new_match("zones", seed=1).setup
    store = LoadoutStore(setup.game, setup.game.loadouts[0], setup.rules)
    store.save(store.ready()[0].model_copy(update={"name": "Mine", "about": "Old"}))
    assert dawnhold.new_match("zones", deck="Mine").setup.options.deck[0].about == "Old"
    edit(next(store.folder.glob("*.json")), '"Old"', '"New"')
    assert dawnhold.new_match("zones", deck="Mine").setup.options.deck[0].about == "New"


def test_an_edited_citadel_is_noticed(clock, tmp_path):
    path = maps_of("citadel", tmp_path) / "citadels" / "bastion.tmx"
    assert dawnhold.new_match("citadel", citadel=path).setup.options.citadel[0].name == "Bastion"
    edit(path, '"Bastion"', '"Station"')
    assert dawnhold.new_match("citadel", citadel=path).setup.options.citadel[0].name == "Station"


def test_play_lists_once_a_decision_and_encodes_nothing_until_it_is_saved(monkeypatch, tmp_path):
    match, rng, listings = dawnhold.new_match("lich", seed=1), Rng(1), []
    legal = engine.Machine.legal
    with monkeypatch.context() as patch:
        patch.setattr(engine, "encode", None)
        patch.setattr(engine, "snapshot", None)
        patch.setattr(engine.Machine, "legal", lambda state: listings.append(1) or legal(state))
        while not match.outcome():
            match.apply(rng.choice(match.legal()))
    assert len(listings) == len(match.actions)
    match.save(tmp_path / "game.json")
    assert dawnhold.load_match(tmp_path / "game.json").as_save() == match.as_save()


def test_an_action_added_to_the_callers_list_is_still_refused():
    match = dawnhold.new_match("lich", seed=1)
    match.apply(spent := match.legal()[0])
    match.legal().append(spent)
    with pytest.raises(dawnhold.DawnholdError):
        match.apply(spent)
