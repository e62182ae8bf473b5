import doctest

import pytest

import dawnhold
from dawnhold.catalog import GAMES
from dawnhold.engine.folders import shipped


def test_the_documented_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(shipped() / "docs" / "api.md"), module_relative=False)
    assert (results.failed, results.attempted > 10) == (0, True)


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("vangard", {}, 'Did you mean "vanguard"'),
        ("vanguard", {"teirs": 2}, 'Did you mean "tiers"'),
        ("vanguard", {"tiers": "many"}, "tiers: .*not 'many'"),
        ("vanguard", {"seed": "x"}, "seed: .*whole number"),
        ("vanguard", {"names": ["a", "b"]}, "1 seat, not 2"),
        ("vanguard", {"map": 5}, "should be a path"),
        ("vanguard", {"map": "the-long-raod"}, 'Did you mean "the-long-road"'),
        ("vanguard", {"map": "nowhere.tmx"}, r"nowhere\.tmx: the file is not found"),
        ("lich", {"map": "the-whispers"}, "not played on a map"),
        ("zones", {"deck": "The Bulwork"}, 'Did you mean "The Bulwark"'),
        ("zones", {"deck": ["The Bulwark"] * 3}, "only 2 seats"),
    ],
)
def test_a_wrong_option_is_refused_in_plain_words(game, options, message):
    with pytest.raises(dawnhold.DawnholdError, match=message):
        dawnhold.new_match(game, **options)


@pytest.mark.parametrize("action", [None, 3, "End Defense"])
def test_anything_but_an_action_is_refused_and_changes_nothing(action):
    match = dawnhold.new_match("vanguard", seed=1)
    before = match.digest()
    with pytest.raises(dawnhold.DawnholdError):
        match.apply(action)
    with pytest.raises(dawnhold.DawnholdError):
        match.undo()
    assert (match.digest(), match.actions) == (before, ())


@pytest.mark.parametrize("game", GAMES)
def test_a_state_offers_only_the_contracts_methods(game):
    kind = type(dawnhold.new_match(game).state)
    methods = {name for name in dir(kind) if name[0] != "_" and callable(getattr(kind, name))}
    assert methods == {
        *("prompt", "legal", "apply", "why_not", "commits"),
        *("view", "copy", "determinize", "outcome"),
    }


@pytest.mark.parametrize("game", ["vanguard", "lair"])
def test_cast_takes_one_name_or_several(game):
    *_, first, second = dawnhold.new_match(game).setup.rules.heroes
    assert dawnhold.new_match(game, cast=first).setup.options.cast == (first,)
    assert dawnhold.new_match(game, cast=[first, second]).setup.options.cast == (first, second)
