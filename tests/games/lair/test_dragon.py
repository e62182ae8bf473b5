"""Vastaryous, her Heads and her spells."""

import pytest

from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.state import FRONT
from tests.games.helpers import of
from tests.games.lair.positions import (
    BLANK,
    BLUE,
    CARDS,
    FLYER,
    GREEN,
    HEADS,
    HEROES,
    HIT,
    KNIGHT,
    PRIESTESS,
    RANGER,
    RED,
    SHIELD,
    TWO_HITS,
    WHITE,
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
    trigger,
    walk,
)

CAVE = {"small_caves": ["waypoint 1"]}
WAKES = [trigger("start", "", {"do": "wake", "at": "post 1"})]


def thrown(name, **strike):
    return consumable(name, cost="free", aim="enemy", range=2, effects=[{"do": "strike", **strike}])


ARMOURY = house(
    emporium=[
        thrown("Ten", hits=10),
        thrown("True Ten", hits=10, ignores_resistance=True),
        thrown("Three", hits=3),
        thrown("Burst", hits=6, area=0),
        thrown("Blast", hits=6, area=1),
    ]
)


def lair(drawing=". . . . . . .", cast=(KNIGHT, PRIESTESS), **more):
    return position(drawing, cast, cards=ARMOURY, **more)


def throw(state, card, target):
    hero(state, state.active, pack=(card,))
    return play(state, do.Use(card, target.id))


def behead(state, head):
    head.wounds = head.max_health - 1
    return throw(state, "Three", head)


def heads(state):
    return [each.name for each in state.enemies if each.part == "head"]


@pytest.mark.rule("LAIR-43", "LAIR-44", "LAIR-46", "LAIR-48", "LAIR-50", "LAIR-56")
@pytest.mark.parametrize("size", [4, 5])
def test_four_or_five_heroes_face_all_four_heads(size):
    state = position(". P", HEROES[:size], trigger=WAKES)
    assert [(each.rank, each.hero) for each in state.enemies] == [
        ("purple", None),
        *zip(("red", "blue", "green", "white"), HEROES, strict=False),
    ]
    assert {each.at for each in state.enemies} == {at(1)}
    assert state.view(0).enemies[1].guard.resistance == 8


@pytest.mark.rule("LAIR-45", "LAIR-56")
@pytest.mark.parametrize("size", [2, 3])
def test_two_or_three_heroes_face_two_heads_at_random(size):
    states = [position(". P", HEROES[:size], trigger=WAKES, seed=seed) for seed in range(12)]
    assert {len(heads(state)) for state in states} == {2}
    assert {head for state in states for head in heads(state)} == set(HEADS)
    assert states[0].view(0).enemies[1].guard.resistance == 4


@pytest.mark.rule("LAIR-R14", "LAIR-B34", "LAIR-B35")
def test_heads_and_hp_go_by_the_heroes_who_started():
    state = position(". 1 P", HEROES[:4], trigger=[{**WAKES[0], "on": "token", "of": "waypoint 1"}])
    hero(state, RANGER, ghost=True), hero(state, WIZARD, ghost=True)
    walk(state, 1)
    assert [each.max_health for each in state.enemies] == [60, 12, 12, 12, 12]


@pytest.mark.rule("LAIR-73")
def test_the_whelp_takes_the_queens_place_and_keeps_the_heads():
    state = position(". P", trigger=WAKES, options={"whelp": True})
    whelp = state.enemies[0]
    assert (whelp.name, whelp.max_health, len(heads(state))) == ("Whelp", 18, 2)


@pytest.mark.rule("LAIR-56", "LAIR-57", "LAIR-63", "LAIR-R12")
@pytest.mark.parametrize(
    ("dead", "card", "wounds"), [(0, "Ten", 1), (2, "Ten", 5), (0, "True Ten", 9), (0, "Three", 0)]
)
def test_each_living_head_takes_2_hits_off_an_attack_on_the_body(dead, card, wounds):
    state = lair(cast=HEROES[:4])
    body, *necks = queen(state, at(2), *HEADS)
    for head in necks[:dead]:
        behead(state, head)
    throw(state, card, body)
    assert body.wounds == wounds


@pytest.mark.rule("LAIR-R12")
def test_fire_and_bleeding_pass_resistance():
    state = lair()
    body, *_ = queen(state, at(6), RED, BLUE, fire=2, conditions={"bleeding": FRONT})
    activate(state, body), next_round(state)
    assert body.wounds == 3


@pytest.mark.rule("LAIR-34", "LAIR-35", "LAIR-49", "LAIR-R11", "LAIR-R12")
@pytest.mark.parametrize(("card", "others"), [("Burst", (0, 0)), ("Blast", (1, 6))])
def test_aoe_0_strikes_one_part_and_aoe_1_them_all(card, others):
    state = lair()
    body, weak, strong = queen(state, at(2), RED, BLUE)
    weak.wounds = weak.max_health - 1
    throw(state, card, weak)
    assert (heads(state), (body.wounds, strong.wounds)) == ([BLUE], others)


@pytest.mark.rule("LAIR-R11")
def test_aoe_0_still_strikes_other_enemies_and_never_spreads_to_her():
    state = lair()
    _, head = queen(state, at(2), RED)
    pack = enemy(state, "Gremlins Pack", at(2), max_health=99)
    assert of(ev.AttackRolled, throw(state, "Burst", head))[0].targets == (head.id, pack.id)
    assert of(ev.AttackRolled, throw(state, "Burst", pack))[0].targets == (pack.id,)


@pytest.mark.rule("LAIR-53", "LAIR-59", "LAIR-60", "LAIR-61", "LAIR-62", "LAIR-63", "LAIR-B29")
def test_a_slain_head_pays_and_charges_her():
    state = lair()
    body, red, _ = queen(state, at(2), RED, BLUE, charges=1)
    red.fire, red.conditions, state.menace = 2, {"poison": FRONT}, PRIESTESS
    behead(state, red)
    view = state.view(0)
    assert (state.soul_points, len(state.floor), body.charges) == (3, 1, 2)
    assert (view.enemies[body.id].guard.resistance, state.menace) == (2, PRIESTESS)
    assert (view.fallen_heads, red.id in view.enemies) == ((RED,), False)
    next_round(state, 1)
    regrown = state.enemies[-1]
    assert (regrown.name, regrown.wounds, regrown.fire, regrown.conditions) == (RED, 0, 0, {})


@pytest.mark.rule("LAIR-47", "LAIR-64", "LAIR-65", "LAIR-66", "LAIR-R13")
@pytest.mark.parametrize(
    ("face", "back"), [(7, [WHITE]), (8, [WHITE]), (2, [RED]), (3, []), (5, []), (9, [])]
)
def test_one_die_may_regrow_one_head(face, back):
    state = lair(cast=HEROES[:3])
    _, *necks = queen(state, at(2), RED, WHITE)
    for head in necks:
        head.charges = 0
        behead(state, head)
    assert len(of(ev.RegrowthRolled, next_round(state, face, 1, 7))) == 1
    assert heads(state) == back
    for head in state.enemies[1:]:
        assert (hp(state, head), head.charges, head.hero, head.at) == (10, 2, KNIGHT, at(2))
        assert head.id in of(ev.EncounterDrawn, end_turn(state, "F", 1, 1, 1, 1, 1, 1, 1))[0].acting


@pytest.mark.rule("LAIR-64", "LAIR-67", "LAIR-R16")
def test_a_head_regrows_and_pays_again_and_again_but_charges_stop_at_full():
    state = lair()
    body, _ = queen(state, at(2), GREEN)
    assert not of(ev.RegrowthRolled, next_round(state))
    for _ in range(3):
        behead(state, state.enemies[1])
        next_round(state, 5)
    assert (heads(state), state.soul_points, len(state.floor), body.charges) == ([GREEN], 3, 3, 3)


@pytest.mark.rule("LAIR-R13")
def test_regrowth_is_rolled_before_a_head_burns_to_death():
    state = lair()
    _, head = queen(state, at(2), RED)
    head.wounds, head.fire = head.max_health - 1, 1
    assert not of(ev.RegrowthRolled, next_round(state, 1))
    assert heads(state) == []


@pytest.mark.rule("LAIR-58", "LAIR-R16", "LAIR-B29")
def test_she_dies_with_her_body_and_the_heads_pay_nothing():
    state = lair(goal=[{"do": "slay", "text": "Slay her", "group": "Vastaryous"}])
    body, *_ = queen(state, at(2), RED, BLUE, wounds=29)
    throw(state, "Ten", body)
    assert (state.enemies, state.soul_points, state.floor) == ([], 10, ())
    assert state.outcome().won


@pytest.mark.rule("LAIR-59", "LAIR-R16")
def test_a_head_that_dies_of_the_blow_that_slays_her_still_pays():
    state = lair()
    body, red, _ = queen(state, at(2), RED, BLUE, wounds=29)
    red.wounds = red.max_health - 1
    throw(state, "Blast", body)
    assert (state.enemies, state.soul_points, len(state.floor)) == ([], 10 + 3, 1)


@pytest.mark.rule("LAIR-30", "LAIR-31", "LAIR-32", "LAIR-33", "LAIR-R9")
def test_the_heads_are_airborne_with_her_until_the_body_next_acts():
    state = lair(cast=(FLYER, RANGER))
    body, head = queen(state, at(0), RED)
    activate(state, body), activate(state, head)
    assert (body.airborne, head.airborne) == (True, True)
    assert not offered(state, do.Attack)
    both = [do.Attack(body.id), do.Attack(head.id)]
    play(state, do.Switch(RANGER))
    assert offered(state, do.Attack) == both
    play(state, do.Switch(FLYER)), play(state, do.Use("Take Wing"))
    assert offered(state, do.Attack) == both
    activate(state, body)
    assert (body.airborne, head.airborne) == (False, False)


@pytest.mark.rule("LAIR-32")
def test_a_head_regrows_airborne_if_she_is():
    state = lair()
    behead(state, queen(state, at(2), RED, airborne=True)[1])
    next_round(state, 1)
    assert [part.airborne for part in state.enemies] == [True, True]


@pytest.mark.rule("LAIR-36", "LAIR-37", "LAIR-51", "LAIR-52")
@pytest.mark.parametrize(
    ("letter", "acting"),
    [
        ("A", [GREEN]),
        ("B", ["Vastaryous", GREEN]),
        ("D", [GREEN]),
        ("F", ["Vastaryous", GREEN, WHITE]),
    ],
)
def test_no_colour_calls_the_white_head(letter, acting):
    state = lair(".|.")
    _, white, green, blue = queen(state, at(1), WHITE, GREEN, BLUE)
    white.hero, green.hero, blue.hero = KNIGHT, KNIGHT, PRIESTESS
    names = {each.id: each.name for each in state.enemies}
    assert [names[it.enemy] for it in of(ev.Activated, end_turn(state, letter))] == acting
    assert [names[it.enemy] for it in of(ev.Activated, end_turn(state, "F"))] == [names[1], BLUE]


@pytest.mark.rule("LAIR-52", "LAIR-R15")
def test_a_dead_heros_heads_and_enemies_are_assigned_anew():
    state = lair()
    _, head = queen(state, at(6), RED)
    gremlin = enemy(state, "Gremlin", at(6), hero=KNIGHT)
    next_round(state)
    assert head.hero == KNIGHT
    hero(state, KNIGHT, wounds=13, fire=1)
    next_round(state)
    assert (head.hero, gremlin.hero) == (PRIESTESS, PRIESTESS)


@pytest.mark.rule("LAIR-50", "LAIR-54", "LAIR-55", "LAIR-B35")
@pytest.mark.parametrize(("airborne", "felt"), [(False, (3, 2)), (True, (0, 0))])
def test_a_head_moves_her_and_only_the_body_feels_the_ground(airborne, felt):
    state = lair(". ~ .")
    state.overlays, state.caltrops = (("deadly", at(1)),), (at(1),)
    body, red, blue = queen(state, at(2), RED, BLUE, airborne=airborne)
    assert not of(ev.AttackRolled, activate(state, blue))
    assert {part.at for part in (body, red, blue)} == {at(1)}
    assert [(part.wounds, part.fire) for part in (body, red, blue)] == [felt, (0, 0), (0, 0)]


@pytest.mark.rule("LAIR-49", "LAIR-B35")
def test_each_head_has_its_own_victim_and_its_own_bite():
    state = lair(cast=(KNIGHT, WIZARD))
    _, red, green = queen(state, at(1), RED, GREEN)
    activate(state, red, HIT), activate(state, green)
    tokens = [(each.fire, each.conditions) for each in state.heroes]
    assert tokens == [(2, {}), (0, {"bleeding": FRONT})]


@pytest.mark.rule("LAIR-53", "LAIR-B4", "LAIR-B23")
def test_menace_follows_wounds_and_provoke_and_draws_only_the_body():
    state = lair(cast=(RANGER, WIZARD))
    hero(state, WIZARD, at(2))
    body, head = queen(state, at(2), RED, charges=0)
    throw(state, "Three", body)
    assert state.menace is None
    throw(state, "Ten", body)
    assert state.menace == RANGER
    victims = [of(ev.Activated, activate(state, part))[0].victim for part in (head, body)]
    assert victims == [WIZARD, RANGER]
    end_turn(state)
    play(state, do.Provoke())
    assert state.menace == WIZARD
    hero(state, WIZARD, wounds=9, fire=1)
    next_round(state)
    assert state.menace is None


@pytest.mark.rule("LAIR-53")
@pytest.mark.parametrize("holder", [None, PRIESTESS])
def test_wounding_a_head_leaves_the_menace_token_where_it_is(holder):
    state = lair()
    _, head = queen(state, at(2), RED)
    state.menace = holder
    throw(state, "Three", head)
    assert 0 < head.wounds < head.max_health
    assert state.menace == holder


@pytest.mark.rule("LAIR-B4", "LAIR-B23")
def test_menace_and_provoke_need_sight():
    state = lair(". .|. .")
    hero(state, PRIESTESS, at(3))
    (body,) = queen(state, at(2))
    assert state.why_not(do.Provoke()) == "Vastaryous is out of sight."
    state.menace = KNIGHT
    assert of(ev.Activated, activate(state, body))[0].victim == PRIESTESS


@pytest.mark.rule("LAIR-43", "LAIR-B34")
def test_at_half_her_hp_she_changes_stance_for_good():
    state = lair()
    (body,) = queen(state, at(2), wounds=12)
    hits = []
    for wounds in (12, 13, 0):
        body.wounds = wounds
        throw(state, "Three", body)
        hits.append(state.view(0).enemies[body.id].weapon.hits)
    assert hits == [3, 4, 4]


@pytest.mark.rule("LAIR-39", "LAIR-B34")
@pytest.mark.parametrize(
    ("charges", "x", "source", "struck"),
    [(3, 2, "Firestorm", 2), (3, 3, "Claw", 1), (2, 0, "Sweeping Claw", 2), (0, 0, "Claw", 1)],
)
def test_the_lines_of_her_scroll(charges, x, source, struck):
    state = lair()
    (body,) = queen(state, at(x), charges=charges)
    (roll,) = of(ev.AttackRolled, activate(state, body))
    assert (roll.source, len(roll.targets)) == (source, struck)
    assert (body.airborne, body.charges) == (source == "Firestorm", charges - (struck > 1))


@pytest.mark.rule("LAIR-68", "LAIR-69", "LAIR-70", "LAIR-R18", "LAIR-B35")
def test_the_arcane_spell_shows_one_face_at_a_time_until_the_blue_head_dies():
    state = lair(cast=(RANGER, KNIGHT))
    body, blue = queen(state, at(1), BLUE)

    def effects():
        view = state.view(0)
        return view.enemies[body.id].guard.armor, view.prospect(do.Attack(body.id)).blow.hits

    assert of(ev.SpellTossed, activate(state, blue, 1))[0].spell == "Arcane"
    assert effects() == (2, 1)
    activate(state, blue, 2)
    assert effects() == (1, 0)
    behead(state, blue)
    assert effects() == (1, 1)


@pytest.mark.rule("LAIR-68", "LAIR-69", "LAIR-70", "LAIR-R18", "LAIR-B35")
def test_the_divine_spell_heals_the_body_or_sharpens_the_heads():
    state = lair()
    body, white, blue = queen(state, at(1), WHITE, BLUE, wounds=10)
    activate(state, blue, 1)
    assert of(ev.SpellTossed, activate(state, white, 1))[0].spell == "Divine"
    next_round(state)
    assert body.wounds == 7
    assert of(ev.AttackRolled, activate(state, white, 2))[0].blow.hits == 3
    next_round(state)
    assert (body.wounds, list(state.view(0).spells)) == (7, [BLUE, WHITE])


@pytest.mark.rule("LAIR-41", "LAIR-42", "LAIR-113", "LAIR-R17")
def test_one_roll_strikes_them_and_none_reaches_a_small_cave():
    state = lair("1 . .", (RANGER, KNIGHT, WIZARD), **CAVE)
    hero(state, KNIGHT, at(1)), hero(state, WIZARD, at(1)), hero(state, RANGER, wounds=4)
    body, head = queen(state, at(2), RED)
    activate(state, body, TWO_HITS, HIT, BLANK, BLANK, SHIELD)  # the wizard defends first
    assert [each.wounds for each in state.heroes] == [4, 2, 5]
    hero(state, RANGER, boons=("Roc Feather",))
    for part in (body, head):
        assert "Small Cave" in state.why_not(do.Attack(part.id))


@pytest.mark.rule("LAIR-112", "LAIR-R17")
@pytest.mark.parametrize("airborne", [False, True])
def test_she_neither_enters_nor_crosses_a_small_cave_but_other_enemies_do(airborne):
    state = lair(". . 1 .", **CAVE)
    hero(state, PRIESTESS, at(2))
    body, head = queen(state, at(3), RED, charges=0, airborne=airborne)
    events = activate(state, head) + activate(state, body)
    assert (body.at, of(ev.AttackRolled, events)) == (at(3), [])
    gremlin = enemy(state, "Gremlin", at(3))
    activate(state, gremlin)
    assert gremlin.at == at(2)


@pytest.mark.rule("LAIR-R17")
def test_no_aoe_from_a_small_cave_spreads_to_her():
    state = lair("1 . .", **CAVE)
    queen(state, at(2), RED)
    gremlin = enemy(state, "Gremlin", at(1))
    assert of(ev.AttackRolled, throw(state, "Blast", gremlin))[0].targets == (gremlin.id,)


@pytest.mark.rule("LAIR-113", "LAIR-R17")
def test_no_aoe_of_hers_spreads_into_a_small_cave():
    data = CARDS.model_dump()
    data["dragon"]["queen"]["attack"]["area"] = 1
    state = position("1 . .", HEROES[:3], cards=Cards.model_validate(data), **CAVE)
    hero(state, PRIESTESS, at(1)), hero(state, RANGER, at(2))
    (body,) = queen(state, at(1), charges=0)
    assert of(ev.AttackRolled, activate(state, body))[0].targets == (PRIESTESS, RANGER)


@pytest.mark.rule("LAIR-112")
def test_she_never_wakes_in_a_small_cave():
    state = lair("1 . .", trigger=[trigger("start", "", {"do": "wake", "at": "hero"})], **CAVE)
    assert {part.at for part in state.enemies} == {at(1)}
