"""A save outlives a new field, a reworded ending and a fixed rule."""

import json
from dataclasses import dataclass, field, fields, make_dataclass, replace
from pathlib import Path

import pytest
from pydantic import create_model

import dawnhold
from dawnhold.catalog import GAMES
from dawnhold.engine import game as games
from dawnhold.engine import release, snapshot
from dawnhold.engine.machine import Machine
from dawnhold.engine.recording import Recording, what_is_stepped_over
from dawnhold.games.vanguard.rules import stats
from dawnhold.storage import saves
from tests.engine.updates import fix_a_rule, rounds_of, update
from tests.ui.replay.games import played

FORMAT_1 = Path(__file__).parents[1] / "formats" / "format-1"
each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def released(folder, game):
    return next(FORMAT_1.glob(f"{folder}/{game}-*.json"))


def edit(path, change):
    stored = json.loads(path.read_text())
    change(stored)
    path.write_text(json.dumps({**stored, "checksum": saves._checksum(stored)}))


@each_game
def test_a_state_and_its_cards_may_gain_fields_with_defaults(game, monkeypatch):
    monkeypatch.setattr(games, "_BY_STATE", {})
    old = GAMES[game]
    added = [("rerolls", int, 3), ("marks", list[str], field(default_factory=list))]
    state = make_dataclass("Later", added, bases=(old.state,), kw_only=True)
    cards = create_model("LaterCards", __base__=old.rules, bonus=(int, 2))
    save = saves.read(released("saves", game))
    setup = save.setup(replace(old, state=state, rules=cards))
    position = snapshot.restore(setup, save.snapshot)
    assert (position.rerolls, position.marks, position.rules.bonus) == (3, [], 2)
    assert position.legal() == dawnhold.load_match(released("saves", game)).legal()


def test_a_game_replays_whole_though_new_fields_have_changed_in_play(path):
    def forget(position):
        del position["waves_drawn"]
        for hero in position["heroes"]:
            del hero[optional]

    match = played("vanguard")
    optional = fields(match.state.heroes[0])[-1].name
    save = match.as_save()
    older = json.loads(json.dumps([save.snapshot, *(it.snapshot for it in save.checkpoints)]))
    for position in older:
        forget(position)
    checkpoints = [replace(a, snapshot=b) for a, b in zip(save.checkpoints, older[1:], strict=True)]
    saves.write(path, replace(save, snapshot=older[0], checkpoints=tuple(checkpoints)))
    loaded = dawnhold.load_match(path)
    assert match.state.waves_drawn > 0
    assert (loaded.replayable, loaded.actions, loaded.digest()) == (
        True,
        match.actions,
        match.digest(),
    )


def test_a_mapping_that_has_gained_a_key_is_a_different_position():
    @dataclass(kw_only=True)
    class Toy(Machine):
        wounds: dict[str, int]
        view = copy = _redeal = _seats = None

    rng = played("lich", 0).state.rng
    saved, replayed = Toy(rng=rng, wounds={}), Toy(rng=rng, wounds={"Ada": 1})
    assert not snapshot.matches(replayed, saved, snapshot.take(saved))


@each_game
def test_an_ending_may_be_reworded(game, path):
    (match := played(game)).save(path)
    edit(path, lambda stored: stored["snapshot"]["result"].update(reason="As it once was put"))
    loaded = dawnhold.load_match(path)
    assert (loaded.replayable, loaded.outcome().reason) == (True, match.outcome().reason)
    assert match.outcome().code not in ("", match.outcome().reason)


@each_game
def test_a_save_names_its_versions_and_has_a_checkpoint_for_each_round(game, path):
    (match := played(game)).save(path)
    save = saves.read(path)
    assert (save.revision, save.version) == (GAMES[game].revision, release.version())
    assert [each.after for each in save.checkpoints if each.after < len(save.actions)] == rounds_of(
        match
    )


@each_game
def test_a_fixed_rule_costs_only_the_round_that_it_touches(game, path, monkeypatch):
    (match := played(game)).save(path)
    before, old = saves.read(path), Recording(match)
    start, end = fix_a_rule(monkeypatch, match)
    loaded = dawnhold.load_match(path)
    assert (loaded.replayable, loaded.digest()) == (False, match.digest())
    assert what_is_stepped_over(loaded).endswith("was played under earlier rules.")
    assert loaded.actions == match.actions[: start + 1] + match.actions[end:]
    assert Recording(loaded).positions == old.positions[: start + 1] + old.positions[end:]

    loaded.save(path)
    assert (saves.read(path).actions, saves.read(path).checkpoints) == (
        before.actions,
        before.checkpoints,
    )
    assert dawnhold.load_match(path).gaps == loaded.gaps


@each_game
def test_a_game_is_rewound_and_branched_on_either_side_of_a_gap(game, path, monkeypatch):
    (match := played(game)).save(path)
    start, _ = fix_a_rule(monkeypatch, match)
    recording = Recording(dawnhold.load_match(path))
    for length in (start, start + 1, len(recording.script) - 1):
        recording.seek(length)
        branch = recording.branch()
        assert (branch.state, branch.replayable) == (recording.state, length == start)
        branch.apply(branch.legal()[0])
        branch.save(path)
        again = dawnhold.load_match(path)
        assert (again.actions, again.state, again.gaps) == (
            branch.actions,
            branch.state,
            branch.gaps,
        )
    assert recording.original.digest() == match.digest()


def test_play_after_a_real_rule_fix_replays_though_play_before_it_does_not(path, monkeypatch):
    dawnhold.load_match(released("saves", "vanguard")).save(path)
    stored, dice = saves.read(path), stats.wave_dice
    monkeypatch.setattr(stats, "wave_dice", lambda *args: dice(*args) + 1)
    update(monkeypatch, "vanguard")
    loaded = dawnhold.load_match(path)
    assert 0 < len(loaded.gaps) < len(stored.checkpoints)
    kept = len(loaded.turns)
    for _ in range(5):
        loaded.apply(loaded.legal()[-1])
    loaded.save(path)
    again = dawnhold.load_match(path)
    assert (len(again.turns), again.state, again.gaps) == (kept + 5, loaded.state, loaded.gaps)
    assert saves.read(path).actions[:-5] == stored.actions


def test_a_format_1_game_that_a_fix_touches_opens_and_keeps_its_actions(path, monkeypatch):
    file, dice = released("finished", "vanguard"), stats.wave_dice
    digest = dawnhold.load_match(file).digest()
    monkeypatch.setattr(stats, "wave_dice", lambda *args: dice(*args) + 1)
    update(monkeypatch, "vanguard")
    (loaded := dawnhold.load_match(file)).save(path)
    assert (loaded.digest(), loaded.replayable, loaded.actions) == (digest, False, ())
    assert saves.read(path).actions == saves.read(file).actions
    assert dawnhold.load_match(path).gaps == loaded.gaps


def test_a_damaged_checkpoint_costs_nothing(path):
    (match := played("lich")).save(path)
    edit(path, lambda stored: stored["checkpoints"][1]["snapshot"].update(health=99))
    loaded = dawnhold.load_match(path)
    assert (loaded.replayable, loaded.as_save()) == (True, match.as_save())


def test_a_damaged_action_costs_its_round_and_is_not_blamed_on_the_rules_alone(path):
    (match := played("lich")).save(path)
    start, end = rounds_of(match)[1:3]
    edit(path, lambda stored: stored["actions"].__setitem__(start, {"tag": "lich.dance"}))
    loaded = dawnhold.load_match(path)
    assert loaded.actions == match.actions[:start] + match.actions[end:]
    assert "damaged" in what_is_stepped_over(loaded)
    recording = Recording(loaded)
    for position, turn in zip(recording.positions, recording.script, strict=False):
        assert turn.action in position.legal()


@pytest.mark.parametrize(
    "change",
    [
        lambda stored: stored.update(format=99),
        lambda stored: stored.update(revision=99),
        lambda stored: stored.update(version="99.0", rules={**stored["rules"], "new": 1}),
    ],
)
def test_a_save_from_a_newer_dawnhold_says_so(path, change, monkeypatch):
    monkeypatch.setattr("dawnhold.engine.release.version", lambda: "1.0")
    played("lich", 3).save(path)
    edit(path, change)
    with pytest.raises(
        dawnhold.DawnholdError, match=r"game\.json: is from a newer Dawnhold"
    ) as error:
        dawnhold.load_match(path)
    assert "damaged" not in error.value.cause
