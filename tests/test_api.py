import doctest

import pytest

import dawnhold
from dawnhold.catalog import GAMES
from dawnhold.paths import shipped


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


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_advice_is_a_legal_action_with_a_reason_and_changes_nothing(game, bot):
    match = dawnhold.new_match(game, seed=1)
    for seed in range(20):
        before, advice = match.digest(), dawnhold.advise(match.state, bot, seed=seed)
        assert advice == dawnhold.advise(match.state, bot, seed=seed)
        assert advice.reason.endswith(".")
        assert match.digest() == before
        match.apply(advice.action)
        if match.outcome():
            break


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_advice_keeps_to_the_actions_that_it_is_given(game, bot):
    match = dawnhold.new_match(game, seed=1)
    for _ in range(40):
        legal = match.legal()
        for action in legal[:: max(1, len(legal) // 3)]:
            assert dawnhold.advise(match.state, bot, among=[action]).action == action
        match.apply(dawnhold.advise(match.state, "greedy").action)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda match: dawnhold.advise(match), "should be a match's `state`, not a Match"),
        (lambda match: dawnhold.advise(match.state, "clever"), "no bot called"),
        (lambda match: dawnhold.advise(match.state, among=[]), "at least one action"),
        (lambda match: dawnhold.advise(match.state, among=match.legal()[0]), "a list of actions"),
        (lambda match: dawnhold.advise(match.state, among=["End Defense"]), "is not an action"),
        (lambda match: dawnhold.advise(match.state, among=match.actions), "already there"),
        (lambda match: dawnhold.advise(match.state, seed=0.5), "seed: .*whole number"),
        (lambda match: dawnhold.chance(match.state, seat=1), "has 1 seat"),
        (lambda match: match.state.determinize(0, "x"), "seed: .*whole number"),
    ],
)
def test_a_wrong_question_is_refused_in_plain_words(ask, message):
    match = dawnhold.new_match("vanguard", seed=7)
    match.apply(match.legal()[0])
    with pytest.raises(dawnhold.DawnholdError, match=message):
        ask(match)


@pytest.mark.parametrize("game", GAMES)
def test_determinize_takes_a_whole_number(game):
    state = dawnhold.new_match(game, seed=1).state
    assert state.determinize(0, 5) == state.determinize(0, 5) != state.determinize(0, -6)


def test_advice_among_a_few_moves_is_the_better_of_them_in_any_order():
    state = dawnhold.new_match("vanguard", seed=1).state
    best = dawnhold.advise(state, "greedy").action
    others = [it for it in state.legal() if "moves" in str(it) and it.hero == best.hero]
    others.remove(best)
    second = dawnhold.advise(state, "greedy", among=others).action
    assert second != others[0]
    assert dawnhold.advise(state, "greedy", among=[others[0], second]).action == second


def test_a_path_or_names_of_the_wrong_kind_are_refused_by_name():
    for call in (dawnhold.load_match, dawnhold.new_match("lich").save):
        with pytest.raises(dawnhold.DawnholdError, match="path: should be a path, not None"):
            call(None)
    with pytest.raises(dawnhold.DawnholdError, match="names: should be a name or a list"):
        dawnhold.new_match("lich", names=5)
