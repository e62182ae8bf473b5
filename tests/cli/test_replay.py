import json

import pytest

import dawnhold
from dawnhold.catalog import GAMES
from dawnhold.ui.toolkit.loop import Loop
from tests.cli.command import run


@pytest.fixture
def replay(monkeypatch):
    """Gives the exit code, the output, the errors and the scenes that a window opened on."""

    def watch(*arguments):
        shown = []
        monkeypatch.setattr(
            Loop,
            "run",
            lambda loop, opening: (opening(), shown.append(loop.app.scene), loop.app.close()),
        )
        return *run("replay", *arguments), shown

    return watch


def saved(game, folder):
    match = dawnhold.new_match(game, seed=2)
    for _ in range(5):
        match.apply(match.legal()[0])
    match.save(path := folder / "game.json")
    return path


@pytest.mark.parametrize("game", GAMES)
def test_verify_tells_a_sound_history_from_a_broken_one_in_one_line(replay, game, tmp_path):
    path = saved(game, tmp_path)
    line = f"{path}: the history of 5 actions leads to the position.\n"
    assert replay(path, "--verify") == (0, line, "", [])
    stored = json.loads(path.read_text())
    path.write_text(json.dumps({**stored, "actions": stored["actions"][:-1]}))
    code, out, errors, shown = replay(path, "--verify")
    assert (code, out, shown, errors.count("\n")) == (1, "", [], 1)
    assert str(path) in errors
    assert "steps over part of this game" in errors
    code, _, _, (table,) = replay(path)
    assert (code, "steps over part of this game" in table.notice) == (0, True)

    path.write_text(json.dumps({**stored, "actions": []}))
    code, out, errors, shown = replay(path)
    assert (code, out, shown, "cannot be replayed" in errors) == (1, "", [], True)


def test_a_missing_file_is_named(replay, tmp_path):
    code, _, errors, _ = replay(tmp_path / "gone.json", "--verify")
    assert (code, "gone.json" in errors) == (1, True)


def test_replay_opens_the_viewer_and_writes_nothing(replay, tmp_path, home):
    code, _, _, [table] = replay(saved("lich", tmp_path))
    assert (code, table.replay.position, table.replay.length) == (0, 0, 5)
    assert not list(home.rglob("*.json"))
