"""The order of a round, and what a hero may do in a turn."""

import pytest

from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.state import FRONT
from tests.games.helpers import of
from tests.games.lair.positions import (
    BLANK,
    BOLT,
    FLYER,
    HIT,
    KNIGHT,
    PRIESTESS,
    RANGER,
    RED,
    SHIELD,
    STAR,
    WIZARD,
    activate,
    at,
    consumable,
    end_turn,
    enemy,
    hero,
    house,
    hp,
    next_round,
    offered,
    play,
    position,
    queen,
    walk,
)


@pytest.mark.rule("LAIR-B1")
def test_heroes_go_in_any_order_each_with_an_enemy_turn_and_then_come_event_and_time():
    state = position()
    enemy(state, "Gremlin", at(8)), enemy(state, "Gremlin", at(8))
    play(state, do.Switch(PRIESTESS))
    assert [drawn.hero for drawn in of(ev.EncounterDrawn, end_turn(state))] == [PRIESTESS]
    assert (state.active, offered(state, do.Switch)) == (KNIGHT, [])
    events = end_turn(state)
    assert [drawn.hero for drawn in of(ev.EncounterDrawn, events)] == [KNIGHT]
    phases = [(began.round, began.phase) for began in of(ev.PhaseBegan, events)]
    assert phases == [(1, "Event"), (2, "Time"), (2, "Battle")]


@pytest.mark.rule("LAIR-B1")
def test_a_turn_that_has_begun_must_be_finished():
    state = position()
    walk(state, 1)
    assert state.why_not(do.Switch(PRIESTESS)) == f"{KNIGHT} must finish this turn first."


@pytest.mark.rule("LAIR-B2")
def test_the_time_phase_hurts_then_ages_tokens_and_renews_shields():
    state = position(cast=(WIZARD, KNIGHT))
    wizard = hero(state, WIZARD, fire=1, conditions={"poison": FRONT}, boons=("Battle Brew",))
    wizard.cooldowns = {"Blink": 1, "Fireball": 2}
    next_round(state)
    assert (hp(state, WIZARD), wizard.shields, wizard.boons) == (8, 1, ())
    assert wizard.cooldowns == {"Fireball": 1}
    next_round(state)
    assert (hp(state, WIZARD), wizard.shields, wizard.conditions) == (7, 1, {})


@pytest.mark.rule("LAIR-B3", "LAIR-H4")
def test_an_action_interrupts_the_movement_and_a_combat_ends_it():
    state = position(cast=(RANGER, KNIGHT))
    pack = enemy(state, "Gremlins Pack", at(3))
    play(state, do.Attack(pack.id))
    walk(state, 1)
    play(state, do.Focus())
    walk(state, 2)
    play(state, do.Attack(pack.id))
    assert state.why_not(do.Move(at(1))) == "A Combat has ended the Movement."
    assert state.why_not(do.Attack(pack.id)) == f"{RANGER} has no Combat left."


@pytest.mark.rule("LAIR-B3", "LAIR-B4")
def test_dash_and_focus_each_cost_an_action_and_work_once_a_round():
    state = position()
    assert do.Move(at(5)) not in state.legal()
    play(state, do.Dash())
    assert state.why_not(do.Dash()) == "Dash works once a round."
    play(state, do.Focus())
    assert state.why_not(do.Use("Stand Fast")) == f"{KNIGHT} has no Action left."
    orc = enemy(state, "Orc Warrior", at(5))
    walk(state, 5)
    rolls = [of(ev.AttackRolled, play(state, do.Attack(orc.id)))[0] for _ in range(2)]
    assert [roll.blow.hits for roll in rolls] == [3, 2]


@pytest.mark.rule("LAIR-B4")
def test_an_engaged_hero_can_open_a_plain_door_but_not_work_or_handle_items():
    state = position(".k@d.")
    state.searches = state.chests = (at(1),)
    state.floor = ((at(1), "Moonstone"),)
    hero(state, KNIGHT, pack=("Obsidian Axe",))
    chores = [
        do.Search(),
        do.ForceChest(),
        do.OpenDoor(at(0)),
        do.Equip("Obsidian Axe"),
        do.HandOver("Obsidian Axe", PRIESTESS),
        do.PickUp("Moonstone"),
        do.Drop("Obsidian Axe"),
    ]
    assert [state.view(0).other_actions[chore] for chore in chores] == ["action"] * 5 + ["free"] * 2
    assert set(chores) <= set(state.legal())
    enemy(state, "Gremlin", at(1))
    assert {state.why_not(it) for it in chores} == {f"{KNIGHT} cannot do that while engaged."}
    play(state, do.OpenDoor(at(2)))
    assert state.turn.actions == 0


@pytest.mark.rule("LAIR-B4")
def test_items_are_swapped_handed_over_and_limited_to_four():
    state = position()
    knight = hero(state, KNIGHT, pack=("Obsidian Axe", "Rime Wand"))
    priestess = hero(state, PRIESTESS, pack=("Bandages",) * 3)
    assert "fighting style" in state.why_not(do.Equip("Rime Wand"))
    play(state, do.Equip("Obsidian Axe"))
    assert (knight.weapon, knight.pack) == ("Obsidian Axe", ("Rime Wand", "Hall Hammer"))
    play(state, do.HandOver("Rime Wand", PRIESTESS))
    assert priestess.pack[-1] == "Rime Wand"
    assert "full" in state.why_not(do.HandOver("Hall Hammer", PRIESTESS))


@pytest.mark.rule("LAIR-B30")
@pytest.mark.parametrize(
    ("face", "crowns", "items"), [(HIT, 25, 0), (6, 25, 0), (BOLT, 0, 1), (STAR, 0, 1), (10, 0, 0)]
)
def test_a_search_rolls_one_red_die_once(face, crowns, items):
    state = position("$ .")
    play(state, do.Search(), face)
    assert (hero(state, KNIGHT).crowns, len(hero(state, KNIGHT).pack)) == (crowns, items)
    assert not offered(state, do.Search)


@pytest.mark.rule("LAIR-B4", "LAIR-B30")
@pytest.mark.parametrize(("action", "items"), [(do.ForceChest(), 2), (do.OpenDoor(at(1)), 0)])
def test_a_chest_or_a_locked_door_springs_a_trap_on_the_area(action, items):
    state = position("Ck.", (KNIGHT, PRIESTESS, RANGER))
    hero(state, RANGER, at(1))
    play(state, action, SHIELD, BLANK)
    assert [hp(state, name) for name in (KNIGHT, PRIESTESS, RANGER)] == [14, 10, 11]
    assert len(hero(state, KNIGHT).pack) == items
    assert action not in state.legal()


@pytest.mark.rule("LAIR-B5")
def test_an_engaged_hero_must_target_their_own_area():
    state = position(cast=(RANGER, KNIGHT))
    near, far = enemy(state, "Gremlin", at(0)), enemy(state, "Gremlin", at(1))
    assert offered(state, do.Attack) == [do.Attack(near.id)]
    assert "engaged" in state.why_not(do.Attack(far.id))


@pytest.mark.rule("LAIR-B5", "LAIR-B6")
@pytest.mark.parametrize(("shamans", "attacks"), [(1, 0), (2, 2)])
def test_leaving_draws_a_plain_attack_from_each_enemy_unless_heroes_dominate(shamans, attacks):
    state = position()
    for _ in range(shamans):
        enemy(state, "Orc Shaman", at(0))
    rolls = of(ev.AttackRolled, walk(state, 1))
    assert [(roll.source, roll.targets) for roll in rolls] == [("Hex", (KNIGHT,))] * attacks


@pytest.mark.rule("LAIR-B5")
def test_an_enemy_leaves_an_engagement_freely():
    state = position()
    (body,) = queen(state, at(0), charges=0)
    state.menace = hero(state, PRIESTESS, at(2)).name
    rolls = of(ev.AttackRolled, activate(state, body))
    assert (body.at, [roll.attacker for roll in rolls]) == (at(2), [body.id])


@pytest.mark.rule("LAIR-H3")
def test_a_move_stops_at_enemies_and_when_something_comes_to_light():
    state = position(". 1 . . . .")
    enemy(state, "Gremlin", at(3))
    assert do.Move(at(4)) not in state.legal()
    walk(state, 3)
    assert (hero(state, KNIGHT).at, state.turn.moved) == (at(1), 1)
    walk(state, 3)
    assert hero(state, KNIGHT).at == at(3)


@pytest.mark.rule("LAIR-B17")
def test_a_power_used_in_round_1_with_cooldown_2_is_ready_in_round_4():
    state = position()
    play(state, do.Use("Stand Fast"))
    assert (state.turn.actions, state.turn.combats) == (1, 0)
    ready = []
    for _ in range(4):
        ready.append(do.Use("Stand Fast") in state.legal())
        next_round(state)
    assert ready == [False, False, False, True]


@pytest.mark.rule("LAIR-B17")
def test_a_power_costs_what_it_says():
    state = position(cast=(RANGER, KNIGHT))
    hero(state, RANGER, rank=7)
    play(state, do.Use("Storm of Arrows"))
    play(state, do.Use("Volley", enemy(state, "Gremlin", at(1)).id))
    assert (state.turn.actions, state.view(0).heroes[RANGER].combats_left) == (0, 3)


def test_a_consumable_is_discarded_and_a_heal_stops_at_full_health():
    state = position()
    knight, priestess = hero(state, KNIGHT, pack=("Healing Draught",)), hero(state, PRIESTESS)
    priestess.wounds = 2
    play(state, do.Use("Healing Draught", PRIESTESS))
    assert (knight.pack, priestess.wounds) == ((), 0)
    assert state.treasures.discards == ["Healing Draught"]


@pytest.mark.rule("LAIR-H22")
def test_a_leap_draws_no_parting_attack_and_strikes_where_it_lands():
    state = position(cast=(FLYER, KNIGHT))
    enemy(state, "Orc Warrior", at(0), airborne=True)
    target = enemy(state, "Gremlins Pack", at(3))
    (roll,) = of(ev.AttackRolled, play(state, do.Use("Dive", target.id)))
    assert (roll.attacker, roll.origin, hp(state, target)) == (FLYER, at(3), 4)


@pytest.mark.rule("LAIR-H22")
def test_a_master_is_not_pushed():
    state = position(cast=(FLYER, KNIGHT))
    body, head = queen(state, at(1), RED)
    play(state, do.Use("Gust", head.id))
    assert (body.at, head.at, head.wounds) == (at(1), at(1), 1)


def test_a_card_that_kills_its_target_still_does_the_rest():
    effects = [
        {"do": "harm", "amount": 9},
        {"do": "push"},
        {"do": "heal", "to": "self", "amount": 2},
    ]
    state = position(cards=house(emporium=[consumable("Leech", aim="enemy", effects=effects)]))
    hero(state, KNIGHT, pack=("Leech",), wounds=3)
    play(state, do.Use("Leech", enemy(state, "Gremlin", at(0)).id))
    assert (state.enemies, hp(state, KNIGHT)) == ([], 13)


def test_a_card_with_no_range_and_no_strike_does_not_borrow_the_bows():
    hex_ = consumable("Hex", aim="enemy", effects=[{"do": "harm", "amount": 1}])
    state = position(cast=(RANGER, KNIGHT), cards=house(emporium=[hex_]))
    hero(state, RANGER, pack=("Hex",))
    assert "own area" in state.why_not(do.Use("Hex", enemy(state, "Gremlin", at(1)).id))


@pytest.mark.rule("LAIR-H16")
@pytest.mark.parametrize("change", [-5, 5])
def test_a_boon_of_hp_never_kills_coming_or_going(change):
    brew = consumable("Brew", effects=[{"do": "boon", "health": change}])
    state = position(cards=house(emporium=[brew]))
    knight = hero(state, KNIGHT, pack=("Brew",), wounds=12)
    play(state, do.Use("Brew"))
    assert hp(state, KNIGHT) > 0
    knight.wounds = 13 + change
    next_round(state)
    assert hp(state, KNIGHT) > 0
