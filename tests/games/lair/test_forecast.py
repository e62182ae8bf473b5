"""What the table is told in advance, held against what then happens."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dawnhold.engine.rng import Rng
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.state import FRONT, enemy_with
from tests.dice import Loaded
from tests.games.helpers import of
from tests.games.lair.positions import (
    BLANK,
    BOLT,
    CARDS,
    FLYER,
    HEADS,
    HEROES,
    KNIGHT,
    PRIESTESS,
    RED,
    WIZARD,
    activate,
    at,
    end_turn,
    enemy,
    hero,
    hp,
    play,
    position,
    queen,
    walk,
)

RED_DIE = {1: 2, 3: 3, 6: 2, 8: 1, 9: 1, 10: 1}
BLUE_DIE = {1: 2, 3: 2, 5: 2, 7: 1, 8: 2, 10: 1}
DEFENCE_DIE = {3: 4, 10: 6}
"""One face of each kind, with how many are like it."""
CAVERN = """
    . . ~ . 1 .
      -
    .>. : .d. !

    . # B .|. .
"""


def enumerated(state, dice, lost):
    """The chance of each number of HP that `lost` reports, over every roll of these dice."""
    chances = Counter()
    for faces in product(*dice):
        chance = Fraction(1)
        for die, face in zip(dice, faces, strict=True):
            chance *= Fraction(die[face], 10)
        chances[lost(state.copy(), faces)] += chance
    return pytest.approx([float(chances[n]) for n in range(max(chances) + 1)])


@pytest.mark.parametrize("action", [do.Attack(1), do.Attack(2), do.Use("Dive", 3)], ids=str)
def test_the_odds_of_a_heros_attack_are_those_of_every_roll(action):
    state = position(cast=(FLYER, KNIGHT))
    hero(state, FLYER, weapon="Oathkeeper")
    queen(state, at(0), RED, airborne=isinstance(action, do.Use))
    hero(state, KNIGHT, at(2)), enemy(state, "Orc Warrior", at(2), "red")
    state.night = state.turn.focused = True
    ((target, odds),) = state.view(0).prospect(action).odds.items()
    before = hp(state, enemy_with(state, target))

    def lost(game, faces):
        struck, game.rng = enemy_with(game, target), Loaded(*faces)
        game.apply(action)
        return before - hp(game, struck)

    dice = RED_DIE, RED_DIE, BLUE_DIE, DEFENCE_DIE
    assert list(odds.chances) == enumerated(state, dice, lost)


@pytest.mark.parametrize(("name", "shields"), [(KNIGHT, 0), (WIZARD, 1)])
def test_the_odds_of_an_enemys_attack_are_those_of_every_roll(name, shields):
    state = position(cast=(name, PRIESTESS))
    hero(state, name, shields=shields), hero(state, PRIESTESS, at(5))
    drakonian = enemy(state, "Drakonian", at(0))
    ((_, odds),) = state.view(0).intent(drakonian.id).odds

    def lost(game, faces):
        activate(game, drakonian, *faces)
        return hero(game, name).wounds

    dice = RED_DIE, RED_DIE, DEFENCE_DIE, DEFENCE_DIE
    assert list(odds.chances) == enumerated(state, dice, lost)


def scattered(seed):
    """Heroes, enemies and the dragon, anywhere and in any state."""
    rng = Rng(seed)
    state = position(CAVERN, HEROES[: 2 + rng.below(4)], small_caves=["waypoint 1"])
    areas = [cell for cell in state.board.areas if cell not in state.board.small_caves]
    state.told, state.caltrops = ("waypoint 1",), (rng.choice(areas),)
    for each in state.heroes:
        each.at, each.wounds = rng.choice(state.board.areas), rng.below(3)
    queen(state, rng.choice(areas), *HEADS, airborne=not rng.below(3))
    state.menace = rng.choice([None, *(each.name for each in state.heroes)])
    for name in CARDS.enemies:
        enemy(state, name, rng.choice(areas))
    for each in state.enemies:
        each.charges = rng.below(each.charges + 1)
        each.wounds = rng.choice([0, each.max_health // 2 - 1, each.max_health - 1])
        if condition := rng.choice([None, None, None, "bleeding", "slow", "stun"]):
            each.conditions[condition] = FRONT
    state.stance = int(2 * state.enemies[0].wounds >= state.enemies[0].max_health)
    return state


def test_an_enemy_does_what_its_intent_says():
    kinds = Counter()
    for seed in range(40):
        state = scattered(seed)
        view = state.view(0)
        for acting in state.enemies:
            intent, game = view.intent(acting.id), state.copy()
            events = activate(game, acting, 1)
            if do.Victim(intent.victim) in game.legal():
                assert "the players choose" in intent.why
                events += play(game, do.Victim(intent.victim), 1)
            victims = [it.victim for it in of(ev.Activated, events)] or [None]
            route = tuple(step.to for step in of(ev.Moved, events))
            blows = [(roll.blow, roll.targets) for roll in of(ev.AttackRolled, events)]
            struck = tuple(name for name, _ in intent.odds)
            survived = enemy_with(game, acting.id) is not None
            assert victims == [intent.victim], (seed, intent)
            assert route == (intent.route if survived else intent.route[: len(route)])
            assert blows == ([(intent.blow, struck)] if intent.blow else []), (seed, intent)
            kinds[intent.summary.split()[0]] += 1
    assert {"Attacks", "Moves", "Does", "Dies"} <= set(kinds)


def test_the_chance_to_act_is_the_share_of_the_cards_that_call_each_enemy():
    state = position(".|.")
    for rank in ("green", "blue", "red"):
        enemy(state, "Drakonian", at(1), rank, hero=KNIGHT)
    called = Counter(
        acting
        for card in state.encounters.cards
        for acting in of(ev.EncounterDrawn, end_turn(state.copy(), card[-1]))[0].acting
    )
    assert state.view(0).chances_to_act == {n: times / 10 for n, times in called.items()}


def test_a_journey_warns_of_what_the_move_then_does():
    state = position(". ~ ! .")
    hero(state, PRIESTESS, at(3)), hero(state, KNIGHT, conditions={"bleeding": FRONT})
    gremlin = enemy(state, "Gremlin", at(0))
    journey = state.view(0).journeys[at(2)]
    assert [warning.split(":")[0] for warning in journey.warnings] == [
        "Bleeding",
        "Lava",
        "Deadly ground",
    ]
    attackers = [roll.attacker for roll in of(ev.AttackRolled, walk(state, 2))]
    assert attackers == [attacker for attacker, _ in journey.parting] == [gremlin.id]
    assert (hp(state, KNIGHT), hero(state, KNIGHT).fire) == (12, 2)


def test_a_journey_warns_of_a_token_that_will_stop_it_short():
    state = position(". 1 . .")
    hero(state, PRIESTESS, at(3))
    journeys = state.view(0).journeys
    assert journeys[at(1)].warnings == ()
    assert journeys[at(2)].warnings == ("Waypoint 1 is on the way. The move stops short there.",)
    walk(state, 2)
    assert hero(state, KNIGHT).at == at(1)


def test_the_chance_of_a_condition_is_that_of_every_roll_and_save():
    state = position()
    orc = enemy(state, "Orc Warrior", at(0))
    orc.wounds = orc.max_health - 3
    action = do.Use("Shield Bash", orc.id)

    def stunned(game, faces):
        game.rng = Loaded(*faces)
        events = game.apply(action)
        return int(any(mark.mark == "stun" for mark in of(ev.Marked, events)))

    chance = state.view(0).prospect(action).afflicts["stun"]
    assert [1 - chance, chance] == enumerated(state, (RED_DIE, BLUE_DIE, BLUE_DIE), stunned)


def test_the_chance_of_a_condition_that_icons_buy_is_that_of_every_defence_and_save():
    state = position()
    hero(state, KNIGHT, weapon="Thunder Maul")
    play(state, do.Attack(enemy(state, "Orc Warrior", at(0)).id), BOLT, BOLT, BLANK)
    hits, stun = state.legal()

    def stunned(game, faces):
        game.rng = Loaded(*faces)
        return int(any(mark.mark == "stun" for mark in of(ev.Marked, game.apply(stun))))

    assert state.view(0).afflicting(hits) == {}
    chance = state.view(0).afflicting(stun)["stun"]
    assert [1 - chance, chance] == enumerated(state, (BLUE_DIE, BLUE_DIE), stunned)


def test_a_way_through_lava_is_marked_as_harmful_only_for_a_hero_who_can_burn():
    state = position(". ~ .")
    assert state.view(0).journeys[at(2)].hurts
    hero(state, KNIGHT, armour="Salamander Hide")
    assert not state.view(0).journeys[at(2)].hurts
