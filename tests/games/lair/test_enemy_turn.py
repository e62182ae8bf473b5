"""Who an enemy belongs to, when it acts, whom it picks and what it does."""

import pytest

from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from tests.games.helpers import of
from tests.games.lair.positions import (
    BLANK,
    FLYER,
    HEROES,
    KNIGHT,
    PRIESTESS,
    RANGER,
    SHIELD,
    WIZARD,
    activate,
    at,
    end_turn,
    enemy,
    hero,
    house,
    hp,
    monster,
    play,
    position,
)


def victim(state, acting):
    return of(ev.Activated, activate(state, acting))[0].victim


@pytest.mark.rule("LAIR-B19")
def test_a_new_enemy_goes_to_the_living_hero_with_fewest_the_active_one_first():
    state = position(cast=HEROES[:4])
    hero(state, PRIESTESS, ghost=True)
    play(state, do.Switch(WIZARD))
    shamans = [enemy(state, "Orc Shaman", at(8)) for _ in range(4)]
    assert [shaman.hero for shaman in shamans] == [WIZARD, KNIGHT, RANGER, WIZARD]
    assert {shaman.charges for shaman in shamans} == {1}


@pytest.mark.rule("LAIR-B18", "LAIR-B20")
@pytest.mark.parametrize(
    ("ranks", "letter", "acting"),
    [
        ("green blue red green blue red", "A", [1, 4]),
        ("green blue red green blue red", "B", [2, 5]),
        ("green blue red green blue red", "C", [3, 6]),
        ("green blue red green blue red", "D", [3, 2, 1]),
        ("green blue red green blue red", "E", [3, 6]),
        ("green blue red green blue red", "F", [3, 6, 2, 5, 1, 4]),
        ("green blue red green blue red", "G", []),
        ("green green blue", "C", [3, 1]),
    ],
)
def test_an_encounter_card_calls_the_active_heros_enemies_highest_first(ranks, letter, acting):
    state = position(".|.")
    for rank in ranks.split():
        enemy(state, "Drakonian", at(1), rank, hero=KNIGHT)
    enemy(state, "Drakonian", at(1), "red", hero=PRIESTESS)
    assert [each.enemy for each in of(ev.Activated, end_turn(state, letter))] == acting


@pytest.mark.rule("LAIR-B20", "LAIR-H1")
def test_g_reshuffles_and_a_hero_with_no_enemies_draws_nothing():
    state = position(".|.")
    enemy(state, "Gremlin", at(1))
    end_turn(state, "A")
    assert not of(ev.EncounterDrawn, play(state, do.EndTurn()))
    assert state.encounters.discards == ["Encounter A"]
    end_turn(state, "G")
    assert (len(state.encounters.cards), state.encounters.discards) == (10, [])


@pytest.mark.rule("LAIR-B21")
@pytest.mark.parametrize(
    ("name", "knight", "ranger", "chosen"),
    [
        pytest.param("Gremlin", (1, 5), (4, 0), RANGER, id="the preference"),
        pytest.param("Gremlins Pack", (0, 2), (3, 1), KNIGHT, id="most wounded"),
        pytest.param("Gremlins Pack", (1, 0), (4, 0), RANGER, id="least health"),
    ],
)
def test_the_order_in_which_a_victim_is_chosen(name, knight, ranger, chosen):
    state = position(cast=(KNIGHT, RANGER))
    for each, (x, wounds) in ((KNIGHT, knight), (RANGER, ranger)):
        hero(state, each, at(x), wounds=wounds)
    assert victim(state, enemy(state, name, at(2))) == chosen


@pytest.mark.rule("LAIR-B21")
def test_between_equals_it_takes_the_nearest_and_then_the_players_choose():
    state = position(cast=(PRIESTESS, FLYER))
    flyer, pack = hero(state, FLYER, at(3)), enemy(state, "Gremlins Pack", at(2))
    assert victim(state, pack) == FLYER
    flyer.at, flyer.wounds, pack.at = at(4), 0, at(2)
    activate(state, pack)
    assert list(state.legal()) == [do.Victim(PRIESTESS), do.Victim(FLYER)]
    play(state, do.Victim(PRIESTESS))
    assert pack.at == at(0)


@pytest.mark.rule("LAIR-B22")
@pytest.mark.parametrize(
    ("drawing", "knight", "chosen"),
    [
        pytest.param(". . . . . . .", 3, KNIGHT, id="its own area before its sight"),
        pytest.param(". . .<. . . .", 6, KNIGHT, id="its sight before the nearest"),
        pytest.param(". . .<.>. . .", 5, KNIGHT, id="the nearest"),
        pytest.param(". . .<.>. . .", 6, WIZARD, id="equally near, so the preferred"),
        pytest.param(". . .|.d. . .", 6, None, id="nobody"),
    ],
)
def test_where_an_enemy_looks_for_a_victim(drawing, knight, chosen):
    state = position(drawing, (WIZARD, KNIGHT))
    hero(state, KNIGHT, at(knight))
    assert victim(state, enemy(state, "Gremlin", at(3))) == chosen


@pytest.mark.rule("LAIR-B22")
@pytest.mark.parametrize(
    ("name", "start", "end", "attacks"),
    [("Gremlin", 3, 0, 1), ("Gremlin", 4, 1, 0), ("Orc Shaman", 2, 2, 1), ("Orc Shaman", 4, 2, 1)],
)
def test_an_enemy_comes_just_into_range_and_attacks_if_it_gets_there(name, start, end, attacks):
    state = position()
    acting = enemy(state, name, at(start), charges=0)
    assert (len(of(ev.AttackRolled, activate(state, acting))), acting.at) == (attacks, at(end))


@pytest.mark.rule("LAIR-H7")
def test_an_enemy_can_always_take_one_step():
    state = position(". : .", cards=house(enemy=[monster("Slug", {"hits": 1}, move=1)]))
    slug = enemy(state, "Slug", at(2))
    activate(state, slug)
    assert slug.at == at(1)


@pytest.mark.rule("LAIR-38", "LAIR-39", "LAIR-40", "LAIR-B19", "LAIR-B22")
def test_an_enemy_uses_the_first_line_that_its_charges_allow():
    lines = [{"name": "Full", "needs": "fully charged"}, {"name": "Some"}]
    state = position(cards=house(enemy=[monster("Imp", {}, charges=3, lines=lines)]))
    imp = enemy(state, "Imp", at(0))
    used = [(of(ev.AttackRolled, activate(state, imp))[0].source, imp.charges) for _ in range(4)]
    assert used == [("Full", 2), ("Some", 1), ("Some", 0), ("Fist", 0)]


@pytest.mark.rule("LAIR-H8")
def test_a_charge_is_kept_if_the_attack_cannot_be_made():
    state = position()
    shaman = enemy(state, "Orc Shaman", at(8))
    activate(state, shaman)
    assert (shaman.at, shaman.charges) == (at(5), 1)


def test_a_line_that_adds_range_is_used_from_that_range():
    lines = [{"name": "Throw", "adds": {"range": 2}}]
    state = position(cards=house(enemy=[monster("Imp", {}, charges=1, move=0, lines=lines)]))
    assert of(ev.AttackRolled, activate(state, enemy(state, "Imp", at(2))))[0].source == "Throw"


@pytest.mark.rule("LAIR-41", "LAIR-42")
def test_them_is_every_hero_in_the_victims_area_on_one_roll():
    state = position(cast=(PRIESTESS, RANGER, WIZARD))
    hero(state, WIZARD, at(1))
    events = activate(state, enemy(state, "Orc Shaman", at(2)), BLANK, SHIELD, BLANK)
    assert [roll.targets for roll in of(ev.AttackRolled, events)] == [(RANGER, PRIESTESS)]
    assert [each.wounds for each in state.heroes] == [1, 0, 0]


@pytest.mark.rule("LAIR-B30", "LAIR-H10")
def test_caltrops_hurt_and_stop_one_enemy():
    state = position(cast=(RANGER, KNIGHT))
    play(state, do.Use("Scatter Caltrops", at(1)))
    first, second = enemy(state, "Orc Warrior", at(3)), enemy(state, "Orc Warrior", at(3))
    assert not of(ev.AttackRolled, activate(state, first))
    activate(state, second)
    assert [(orc.at, orc.wounds) for orc in (first, second)] == [(at(1), 2), (at(0), 0)]


@pytest.mark.rule("LAIR-B33")
def test_a_red_enemy_has_2_more_hp_and_1_more_hit_than_a_blue():
    state = position()
    blue, red = (enemy(state, "Gremlin", at(8), rank) for rank in ("blue", "red"))
    seen = state.view(0).enemies
    assert [(hp(state, it), seen[it.id].weapon.hits) for it in (blue, red)] == [(4, 2), (6, 3)]


@pytest.mark.rule("LAIR-B29", "LAIR-H2")
@pytest.mark.parametrize(("rank", "points"), [("green", 1), ("blue", 2), ("red", 3)])
def test_a_kill_pays_the_pool_and_drops_crowns_for_an_unengaged_hero(rank, points):
    state = position()
    slain, other = enemy(state, "Drakonian", at(0), rank), enemy(state, "Gremlin", at(0))
    slain.wounds, other.wounds = slain.max_health - 1, 3
    play(state, do.Attack(slain.id))
    assert (state.soul_points, state.coins) == (points, ((at(0), 10 * points),))
    play(state, do.Attack(other.id))
    assert (hero(state, KNIGHT).crowns, state.coins) == (10 * points + 20, ())
