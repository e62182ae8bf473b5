"""A hint names its whole plan, and its numbers are held against the plan really played."""

import re
from statistics import fmean

import pytest

import dawnhold
from dawnhold.bots.vanguard import greedy
from dawnhold.bots.vanguard.hints import explain
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import percent
from dawnhold.games.vanguard.actions import EndActivation, EndDefense, Explore, Move, Upgrade, Use
from dawnhold.games.vanguard.events import CardFound, WaveLeft
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import letter, waves
from dawnhold.games.vanguard.view.odds import attack_odds
from tests.games.vanguard.positions import (
    ASHIRA,
    SPECKS,
    VISSERITE,
    XIKKRIK,
    at,
    hero,
    position,
    wave,
)


def hint_for(state, action=None):
    return explain(state, action or greedy(state, state.legal(), Rng(0)), state.legal())


def played(state, hint, seed):
    """The state and the events after a hint's attacks. One whose wave is gone is skipped."""
    after, events = state.determinize(0, Rng(seed)), []
    after.rng = Rng(seed)
    for action in (hint.action, *hint.then):
        if isinstance(action, Explore) or after.round != state.round:
            break
        if action in after.legal():
            events += after.apply(action)
    return after, events


def slain(events):
    left = (each for each in events if isinstance(each, WaveLeft) and each.how == "slain")
    return {f"{each.wave.demon} {letter(each.wave.id)}" for each in left}


@pytest.fixture(scope="module")
def positions():
    """From good and careless play, each with greedy's action and a random one."""
    found = []
    for seed, board in enumerate(["the-long-road", "breached-walls"]):
        state = dawnhold.new_match("vanguard", seed=seed, tiers=2, map=board).state.copy()
        rng = Rng(seed)
        while not state.result:
            good, careless = greedy(state, state.legal(), rng), rng.choice(state.legal())
            found.append((state.copy(), good, careless))
            state.apply(careless if seed and not rng.below(8) else good)
    return found


def test_a_hint_names_the_whole_activation_and_the_chance_of_all_of_it():
    state = position(3)
    wave(state, "Harvester", 13)
    hero(state, XIKKRIK, at(3, 6))
    hint = hint_for(state)
    assert isinstance(hint.action, Move)
    assert hint.then[0] == Use(XIKKRIK, "Acid Spit", at(3, 4))
    assert re.match(
        r"Move \d fields?, Acid Spit, then .*% to slay Harvester D, which would attack the",
        hint.reason,
    )


def test_every_chance_to_slay_is_that_of_the_plan_played_out(positions):
    claims = []
    for state, *actions in positions[::3]:
        for hint in (hint_for(state, action) for action in actions):
            odds = re.findall(r"([\d.]+)% to slay (\w+ [A-Z])\b", hint.reason)
            if odds and hint.then:
                deaths = [slain(played(state, hint, seed)[1]) for seed in range(120)]
                claims += [
                    fmean(name in each for each in deaths) - float(chance) / 100
                    for chance, name in odds
                ]
    assert len(claims) > 40
    assert max(map(abs, claims)) < 0.15
    assert abs(fmean(claims)) < 0.025


def test_a_single_attack_has_the_odds_that_the_table_shows():
    state = position()
    wave(state, "Succubus", 13)
    hero(state, SPECKS, at(3, 5)).turn.ap_spent = stats.ap(state, state.heroes[1]) - 1
    shot = Use(SPECKS, "Ionic Cannons", at(3, 4))
    kill = percent(attack_odds(state, shot).waves[0].kill)
    assert hint_for(state, shot).reason.startswith(f"Ionic Cannons: {kill} to slay Succubus D")


def test_acid_on_a_sound_overlord_promises_damage_and_not_his_death():
    state = position(3)
    overlord = wave(state, state.rules.overlord.name, 13)
    hero(state, XIKKRIK, at(3, 5))
    hint = hint_for(state, Use(XIKKRIK, "Acid Spit", at(3, 4)))
    assert "to slay" not in hint.reason
    armor = stats.armor(state, overlord)
    assert f"Armor drops from {armor} to {max(0, armor - 2)}, with 3 heroes still" in hint.reason
    damage = fmean(waves(played(state, hint, seed)[0])[0].damage for seed in range(600))
    promised = float(re.search(r"expect ([\d.]+) damage to", hint.reason)[1])
    assert damage == pytest.approx(promised, abs=0.2)


def test_the_chance_to_thin_an_escort_is_true():
    state = position()
    target = wave(state, "Harvester", 13, "Brute", "Brute", "Brute")
    hero(state, ASHIRA, at(3, 5)).turn.ap_spent = stats.ap(state, state.heroes[2]) - 1
    hint = hint_for(state, Use(ASHIRA, "Spark", at(3, 4)))
    thinned = fmean(waves(played(state, hint, n)[0])[0] != target for n in range(600))
    promised = float(re.search(r"([\d.]+)% to slay a Minion", hint.reason)[1])
    assert thinned == pytest.approx(promised / 100, abs=0.06)


@pytest.mark.parametrize("name", [SPECKS, ASHIRA])
def test_the_chance_of_a_find_is_true(name):
    state = position()
    hero(state, name, at(3, 5))
    good = {card.name for card in state.rules.exploration if card.kind != "encounter"}
    finds = []
    for seed in range(600):
        after = state.determinize(0, Rng(seed))
        found = [each for each in after.apply(Explore(name)) if isinstance(each, CardFound)]
        finds.append(any(each.card in good for each in found or after.legal()))
    promised = float(re.search(r"([\d.]+)% to find", hint_for(state, Explore(name)).reason)[1])
    assert fmean(finds) == pytest.approx(promised / 100, abs=0.06)


def test_a_taunt_says_what_it_spares_the_church_and_what_it_risks():
    state = position()
    wave(state, "Succubus", 13)
    visserite = hero(state, VISSERITE, at(3, 5))
    visserite.damage = stats.health(state, visserite) - 1
    visserite.turn.ap_spent = stats.ap(state, visserite) - 1
    taunt = Use(VISSERITE, "Face Me")
    reason = hint_for(state, taunt).reason
    before = state.view(0).danger
    state.apply(taunt)
    after = state.view(0).danger
    assert reason == (
        "Face Me: Visserite draws Succubus D off the church, which can expect 0.0 damage, "
        f"not {before.damage['the church']:.1f}. "
        f"Visserite is {after.chance_text(after.falls[VISSERITE])} to be slain."
    )


def test_a_plan_stops_where_a_volatile_wave_may_slay_its_hero():
    state = position(3)
    wave(state, "Felstrafer", 13)
    xikkrik = hero(state, XIKKRIK, at(3, 5))
    xikkrik.damage = stats.health(state, xikkrik) - 1
    hint = hint_for(state, Use(XIKKRIK, "Twin Fangs", at(3, 4)))
    assert not hint.then
    assert hint.reason.endswith("Volatile could slay Xik'krik.")


def test_an_upgrade_says_what_it_brings():
    state = position()
    state.ascension = 1
    hero(state, ASHIRA, essence=7, damage=2)
    reason = hint_for(state, Upgrade(ASHIRA, "skill")).reason
    assert reason.startswith("Ashira heals 2 damage and learns ")
    assert re.search(r"\+\d HP", hint_for(state, Upgrade(ASHIRA, "stat")).reason)


def test_any_action_gets_a_short_reason_and_a_legal_plan_and_no_secret_shows(positions):
    for state, good, careless in positions[1::9]:
        before = state.copy()
        ends = [each for each in state.legal() if isinstance(each, EndActivation | EndDefense)]
        for action in (good, careless, *ends[-2:]):
            hint = hint_for(state, action)
            assert hint.action == action
            assert hint.reason.endswith(".")
            assert len(hint.reason) < 260
            assert hint == hint_for(state.determinize(0, Rng(7)), action)
            assert all(step.hero == action.hero for step in hint.then)
            if isinstance(action, Move) and hint.then:
                moved = state.copy()
                moved.apply(action)
                assert hint.then[0] in moved.legal()
        assert state == before


def test_hints_give_an_escape_and_a_choice_of_cards_the_numbers_of_the_position():
    match, escapes, choices = dawnhold.new_match("vanguard", seed=2, tiers=1), 0, 0
    while match.prompt():
        state, hint = match.state, hint_for(match.state.copy())
        if found := re.search(r"(\S+)'s risk of death falls from (?:about )?(\d+)%", hint.reason):
            assert int(found[2]) == round(100 * state.view(0).danger.falls[found[1]])
            escapes += 1
        if hint.reason.startswith(("Take", "Give up")):
            assert re.search(r"\d", hint.reason.rpartition(": ")[2])
            for name, hp in re.findall(r"(\S+) has (\d+) HP", hint.reason.rpartition(": ")[2]):
                view = state.view(0)
                health = view.church_health if name == "church" else view.heroes[name].health
                assert int(hp) == health
                choices += 1
        match.apply(hint.action)
    assert escapes
    assert choices


def test_an_attack_that_will_hardly_reach_the_master_is_described_by_the_minions_that_it_slays():
    state = position()
    wave(state, "Taskmaster", 13, "Assault", "Assault")
    hero(state, SPECKS, at(3, 5)).turn.ap_spent = stats.ap(state, state.heroes[1]) - 1
    shot = Use(SPECKS, "Ionic Cannons", at(3, 4))
    (odds,) = attack_odds(state, shot).waves
    assert 0 < sum(it.chance * it.wounds.damage for it in odds.results) < 0.5
    assert f"{percent(odds.harm)} to slay a Minion" in hint_for(state, shot).reason
