"""Zones' hints: their plans can be played, and their numbers are those of real play."""

import re

import pytest

from dawnhold.bots import as_seen, ask
from dawnhold.bots.zones import greedy
from dawnhold.bots.zones.hints import explain
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import percent
from dawnhold.games.zones.actions import Break, EndTurn
from tests.games.zones.duel import Duel
from tests.games.zones.rolling import every_ending, healths
from tests.games.zones.test_view import game


def hint(state, action, seed=0):
    return explain(as_seen(state, Rng(seed)), action, state.legal())


def true_claims(state, plan):
    """Return every claim about an enemy's Health that real play of the plan bears out."""
    seat, endings = state.prompt().seat, list(every_ending(state, plan))
    if any(end.turn != state.turn for _, end in endings):
        return None
    view, claims = state.view(seat), set()
    for foe in (unit for unit in state.units if unit.seat != seat):
        left, name = healths(endings, foe.id), view.name(foe.id)
        lost = "–".join(str(n) for n in sorted({foe.health - max(left), foe.health - min(left)}))
        claims.add(f"takes {lost} off {name}'s {foe.health} Health")
        odds = percent(left[0])
        claims.add(
            f"{'fells' if odds == '100%' else f'{odds} to fell'} {name} ({foe.health} Health)"
        )
        if foe.kind == "Character":
            claims.add("wins the game" if odds == "100%" else f"{odds} to win the game")
    return claims


@pytest.mark.parametrize("seed", range(2))
def test_any_action_gets_a_true_hint_that_no_secret_changes(seed):
    rng, checked = Rng(seed), 0
    for state, _ in game(seed):
        if state.outcome():
            break
        for action in {ask(greedy, state, rng), rng.choice(state.legal())}:
            advice = hint(state, action)
            assert advice == hint(state, action, seed=1)
            assert advice.action == action
            assert re.fullmatch(r"[A-Z].*\d.*\.", advice.reason)
            said = re.findall(
                r"takes [\d–]+ off .*? Health|(?:fells|[\d.]+% to fell) .*? Health\)"
                r"|wins the game|[\d.]+% to win the game",
                advice.reason,
            )
            if said and (claims := true_claims(state, (action, *advice.then))):
                assert set(said) <= claims, advice.reason
                checked += 1
    assert checked > 10


def test_namesakes_are_told_apart():
    duel = Duel("a1").friend("Golem", "c2").enemy("Golem", "c4", damage=4).enemy("Golem", "e4")
    assert hint(duel.state, duel.moving("c2", "c3")).reason == (
        "Your Golem moves to c3, then attacks their Golem at c4:"
        " 16.7% to fell their Golem at c4 (3 Health)."
    )


def test_equipment_is_followed_by_what_its_bearer_does_with_it():
    duel = Duel("c1", hand=["Axe"]).friend("Demon", "c2", moved=True).enemy("Pawn", "c4")
    advice = hint(duel.state, duel.playing("c1", "Axe", "c2"))
    assert advice.then == (duel.attacking("c2", "c4"),)
    assert "fells Pawn (4 Health); Demon gets +2 Attack and +1 reach" in advice.reason


def test_a_retreat_compares_the_two_places():
    duel = Duel("c2", "c4").set("c2", damage=17)
    assert hint(duel.state, duel.moving("c2", "c1")).reason == (
        "Hero moves to c1: no enemy is a move from hurting it,"
        " while at c2 it could be felled (100%)."
    )


def test_a_bad_action_is_not_praised():
    duel = Duel("c1", "c2", ["Pact"]).set("c1", damage=18)
    assert "100% to lose the game" in hint(duel.state, duel.playing("c1", "Pact")).reason
    duel.set("c1", damage=0)
    assert (
        "but Hero goes from 20 to 17 Health" in hint(duel.state, duel.playing("c1", "Pact")).reason
    )
    assert "passing up 1 attack" in hint(duel.state, EndTurn()).reason


def test_a_card_that_comes_out_unasked_is_named():
    duel = Duel(hand=["Again", "Axe"]).set("c1", moved=True)
    assert hint(duel.state, duel.playing("c1", "Again", "c1")).reason == (
        "Hero plays Again to bring out Axe: Hero gets +2 Attack and +1 reach."
    )


def test_breaking_a_card_says_what_its_bearer_loses():
    duel = Duel("c1", "c2", ["Shatter"]).set("c2", equipment=("Axe", "Mail"))
    duel.play("c1", "Shatter", "c2")
    assert "loses Axe and gets −2 Attack and −1 reach" in hint(duel.state, Break("Axe")).reason


def test_the_resist_that_a_supporter_brings_is_put_down_to_guard():
    duel = Duel(hand=["Squire"])
    reason = hint(duel.state, duel.playing("c1", "Squire", "c2")).reason
    assert "Hero gets +1 Resist from Guard" in reason
    assert "Fortifications" not in reason
