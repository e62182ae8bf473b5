import json
import os
import shutil

import pytest

import dawnhold
from dawnhold.files import backup_of
from dawnhold.paths import shipped


@pytest.fixture
def saved(tmp_path):
    match = dawnhold.new_match("vanguard", seed=7, players=2, names=["Åsa", "<b>名前</b>"])
    for _ in range(12):
        match.apply(match.legal()[0])
    match.save(tmp_path / "game.json")
    return match, tmp_path / "game.json"


def edit(path, change):
    stored = json.loads(path.read_text())
    change(stored)
    path.write_text(json.dumps(stored))


def test_a_save_holds_the_whole_game(saved):
    match, path = saved
    loaded = dawnhold.load_match(str(path))
    assert (loaded.digest(), loaded.actions, loaded.players) == (
        match.digest(),
        match.actions,
        match.players,
    )
    assert json.loads(path.read_text())["format"] == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_reformatted_by_an_editor_reads_the_same(saved, encoding):
    match, path = saved
    text = json.dumps(json.loads(path.read_text()), indent=2, sort_keys=True, ensure_ascii=False)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert dawnhold.load_match(path).digest() == match.digest()


def test_a_save_survives_a_rebalance_and_a_moved_map(tmp_path):
    rules = shutil.copytree(shipped() / "rules" / "vanguard", tmp_path / "rules")
    maps = shutil.copytree(shipped() / "maps" / "vanguard", tmp_path / "maps")
    heroes = rules / "heroes.toml"
    heroes.write_text(heroes.read_text().replace("hp = 8,", "hp = 21,"))
    match = dawnhold.new_match("vanguard", seed=1, rules=rules, map=maps / "starter.tmx")
    match.save(tmp_path / "game.json")
    shutil.rmtree(rules)
    shutil.rmtree(maps)
    view = dawnhold.load_match(tmp_path / "game.json").state.view(0)
    assert (view.heroes["Visserite"].health, view.board.width) == (21, 12)


@pytest.mark.parametrize(
    "change",
    [
        lambda stored: stored["actions"].pop(3),
        lambda stored: stored["actions"].append({"tag": "vanguard.dance"}),
        lambda stored: stored.update(seed=8),
    ],
)
def test_the_snapshot_wins_over_a_history_that_no_longer_replays(saved, change):
    match, path = saved
    edit(path, change)
    history = json.loads(path.read_text())["actions"]
    loaded = dawnhold.load_match(path)
    assert (loaded.digest(), loaded.replayable) == (match.digest(), False)
    loaded.apply(loaded.legal()[0])
    loaded.save(path)
    assert json.loads(path.read_text())["actions"][:-1] == history
    assert dawnhold.load_match(path).digest() == loaded.digest()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:900]), "is cut short"),
        (lambda path: path.write_bytes(bytes(range(256))), "is not JSON"),
        (lambda path: path.write_text("[1]"), "no format number"),
        (lambda path: edit(path, lambda s: s.update(format=3)), "newer Dawnhold"),
        (lambda path: edit(path, lambda s: s.pop("snapshot")), '"snapshot" is missing'),
        (lambda path: edit(path, lambda s: s["snapshot"].update(tier=9)), "checksum"),
        (lambda path: edit(path, lambda s: s.update(seed="x")), "damaged at seed"),
        (lambda path: edit(path, lambda s: s["players"].pop()), "checksum"),
    ],
)
def test_a_damaged_save_is_named_with_its_cause_and_never_overwritten(saved, damage, cause):
    match, path = saved
    match.save(path)
    damage(path)
    damaged = path.read_bytes()
    with pytest.raises(dawnhold.DawnholdError, match=rf"game\.json: .*{cause}"):
        dawnhold.load_match(path)
    match.save(path)
    assert damaged in [each.read_bytes() for each in path.parent.glob("game*.damaged")]
    assert dawnhold.load_match(backup_of(path)).digest() == match.digest()


def test_a_game_with_no_generator_ignores_a_claim_that_its_board_was_generated(tmp_path):
    dawnhold.new_match("zones").save(path := tmp_path / "game.json")
    path.write_text(json.dumps({**json.loads(path.read_bytes()), "generated_board": True}))
    setup = dawnhold.load_match(path).setup
    assert (setup.game.generates_boards, setup.board_seed) == (False, None)


def test_a_failed_write_leaves_the_old_save_whole(saved, monkeypatch):
    match, path = saved
    before = path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(dawnhold.DawnholdError, match="No space left"):
        match.save(path)
    assert (path.read_bytes(), list(path.parent.glob(".*.tmp"))) == (before, [])
