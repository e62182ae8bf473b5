import pytest

import dawnhold
from dawnhold.bots import ask
from dawnhold.bots.vanguard import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import Discard, EndDefense, LetThemGo
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import hero_named, recount, waves
from tests.games.helpers import of
from tests.games.vanguard.positions import (
    ASHIRA,
    CHURCH,
    HEROES,
    SPECKS,
    VISSERITE,
    alive,
    ap,
    at,
    dealt,
    hero,
    hp,
    next_round,
    play,
    position,
    stack,
    strike,
    wave,
)


def slay_overlord(state):
    hp = state.rules.overlord.tiers[state.tier - 1].hp
    overlord = wave(state, "Taskmaster", 9, lane=2, damage=hp - 1)
    hero(state, VISSERITE, at(8, 7))
    return strike(state, VISSERITE, "Heirloom Hammer", overlord, 6, 6, 6, 6)


def drawn(events):
    return ["Hope" if each.hopeful else "Darkness" for each in of(ev.OmenDrawn, events)]


def begin_tier(tier, **options):
    """The first Defense of a later Tier, and the events since that Tier began."""
    state = position(tier - 1, **options)
    events = slay_overlord(state)
    return state, events[events.index(ev.TierBegan(tier)) :]


@pytest.mark.rule("VOW-04", "VOW-12", "VOW-13", "VOW-16", "VOW-R40")
@pytest.mark.parametrize("tiers", [1, 2, 3])
def test_the_last_overlords_death_wins_on_the_spot(tiers):
    state = position(tiers, tiers=tiers, players=2)
    wave(state, "Harvester", 13)
    for name in HEROES[1:]:
        hero(state, name, None)
    slay_overlord(state)
    assert (state.outcome().winners, waves(state)) == ((0, 1), [])


@pytest.mark.rule("VOW-R40")
@pytest.mark.parametrize(("church_damage", "won"), [(0, True), (10, False)])
def test_a_win_outranks_the_last_heros_death_but_not_the_churchs_fall(church_damage, won):
    state = position(3)
    for name in HEROES:
        hero(state, name, None)
    hero(state, SPECKS, at(1, 3), damage=5)
    wave(state, "Taskmaster", 4, damage=37)
    wave(state, "Felstrafer", 3)
    state.church_damage = church_damage
    strike(state, SPECKS, "Rocket Barrage", at(0, 3), *[6] * 5)
    assert (hp(state, SPECKS), state.outcome().won) == (0, won)


@pytest.mark.rule("VOW-97", "VOW-109", "VOW-110", "VOW-112", "VOW-R28")
@pytest.mark.parametrize(("tier", "reward"), [(1, (1, 1)), (2, (2, 1)), (3, (0, 0))])
def test_the_overlords_reward(tier, reward):
    state = position(tier)
    wave(state, "Harvester", 5)
    slay_overlord(state)
    assert (hero_named(state, VISSERITE).essence, state.ascension) == reward


@pytest.mark.rule(
    "VOW-132", "VOW-133", "VOW-134", "VOW-135", "VOW-137", "VOW-R30", "VOW-R31", "VOW-R33"
)
def test_the_demons_flee_once_their_overlord_is_slain():
    state = position(tiers=2, spawning=True)
    harvester, succubus = wave(state, "Harvester", 3), wave(state, "Succubus", 4)
    hero(state, ASHIRA, at(1, 1))
    slay_overlord(state)
    assert (harvester.step, succubus.step, state.tier) == (3, 4, 1)
    events = next_round(state)
    assert (alive(state, harvester), succubus.step) == (False, 1)
    assert [each.phase for each in of(ev.PhaseBegan, events)] == ["Spawning", "Defense"]
    assert not any(event.ends_undo for event in events)
    assert [each.essence for each in state.heroes] == [1, 0, 0, 0]
    next_round(state)
    assert (state.tier, state.round) == (2, 1)


@pytest.mark.rule("VOW-132", "VOW-R31")
def test_the_flight_goes_lane_by_lane_rearmost_first_with_assault_counted():
    state = position()
    second = wave(state, "Harvester", 9, lane=3)
    front, back = wave(state, "Harvester", 13, "Assault"), wave(state, "Harvester", 5)
    slay_overlord(state)
    assert [each.mover.id for each in of(ev.WavesMoved, next_round(state))] == [
        back.id,
        front.id,
        second.id,
    ]
    assert front.step == 10


@pytest.mark.rule("VOW-136", "VOW-137", "VOW-R28", "VOW-R33")
def test_fleeing_demons_pay_and_the_last_kill_ends_the_tier_at_once():
    state = position()
    fleeing = wave(state, "Succubus", 6)
    slay_overlord(state)
    next_round(state)
    specks = hero(state, SPECKS, at(1, 3))
    strike(state, SPECKS, "Ionic Cannons", fleeing, 6)
    assert (specks.essence, state.tier) == (1, 2)


def test_the_demons_can_be_let_go_only_once_they_flee():
    state = position()
    wave(state, "Harvester", 13)
    assert state.why_not(LetThemGo())
    slay_overlord(state)
    play(state, LetThemGo())
    assert (state.tier, state.round) == (2, 1)


@pytest.mark.rule(
    "VOW-138", "VOW-139", "VOW-140", "VOW-141", "VOW-143", "VOW-R34", "VOW-R35", "VOW-R36"
)
def test_a_new_tier_heals_everyone_and_resets_the_board():
    state = position()
    state.church_damage, state.searched, state.ward, state.taunter = 9, (at(1, 0),), 2, SPECKS
    state.exploration.discard(state.exploration.cards.pop())
    slain = hero(state, ASHIRA, None, essence=4, items=("Firepot", "Powder Keg"))
    hero(state, SPECKS, at(1, 3), damage=3, items=(), ranked_stats=True)
    slay_overlord(state)
    assert {(each.at, each.damage) for each in state.heroes} == {(CHURCH, 0)}
    assert (slain.essence, state.ascension, state.church_damage, state.searched) == (4, 1, 0, ())
    assert (state.ward, state.taunter) == (0, None)
    assert {each.card for each in state.legal()} == {"Firepot", "Powder Keg", "Stilled Hour"}
    play(state, Discard(ASHIRA, "Firepot"))
    assert [each.items for each in state.heroes] == [
        ("Family Banner",),
        ("Prototype Shell",),
        ("Powder Keg", "Stilled Hour"),
        ("Royal Jelly",),
    ]
    assert (hp(state, SPECKS), state.exploration.discards) == (8, [])
    assert (len(state.abominations.cards), state.overlord_drawn) == (21 - 3, False)


@pytest.mark.rule("VOW-143")
@pytest.mark.parametrize("name", ["abominations", "exploration", "hope", "darkness"])
def test_every_deck_takes_its_discards_back_for_a_new_tier(name):
    state = position(spawning=True)
    deck = getattr(state, name)
    deck.discards += [deck.cards.pop() for _ in range(5)]
    slay_overlord(state)
    assert len(deck.discards) <= (3 if name == "abominations" else 1), "only its first round's"


@pytest.mark.rule("VOW-123", "VOW-129")
@pytest.mark.parametrize("hard", [False, True])
def test_tier_one_has_no_events_in_either_mode(hard):
    state, events = dealt(hard=hard)
    assert events == dealt()[1]
    assert drawn(events + state.apply(EndDefense())) == []


@pytest.mark.rule("VOW-124", "VOW-126", "VOW-127", "VOW-R1", "VOW-R38")
def test_each_tier_two_round_replaces_hope_and_darkness_before_spawning():
    state = position(2)
    state.round = 8
    stack(state.hope, "Second Wind", "Scouted Paths")
    stack(state.darkness, "Marching Drums", "Red Moon")
    harvester = wave(state, "Harvester", 1)
    assert drawn(next_round(state)) == ["Hope", "Darkness"]
    assert (harvester.step, ap(state, SPECKS)) == (4, 4)
    next_round(state)
    assert (harvester.step, ap(state, SPECKS)) == (6, 3)
    assert (state.hope.discards, state.darkness.discards) == (["Second Wind"], ["Marching Drums"])
    kinds = [type(each) for each in begin_tier(2)[1]]
    assert kinds.index(ev.OmenDrawn) < kinds.index(ev.WaveSpawned)


@pytest.mark.rule("VOW-125", "VOW-R29")
def test_an_instant_resolves_at_once_and_its_kill_pays_only_ascension():
    state = position(2)
    stack(state.hope, "Militia Volley")
    wave(state, "Taskmaster", 9, damage=31)
    other = wave(state, "Harvester", 5)
    next_round(state, 6, 6, 6, 6)
    assert (state.hope.discards, state.ascension, other.step) == (["Militia Volley"], 1, 5)
    assert [each.essence for each in state.heroes] == [0] * 4


@pytest.mark.rule("VOW-128")
def test_tier_three_has_one_darkness_card_throughout():
    state, events = begin_tier(3)
    assert drawn(events) == ["Darkness"]
    lasting = stats.omens_in_force(state)
    assert (drawn(next_round(state)), stats.omens_in_force(state)) == ([], lasting)
    assert len(lasting) == 1


@pytest.mark.rule("VOW-130")
def test_hard_mode_has_no_hope_in_tier_two():
    assert drawn(begin_tier(2, hard=True)[1]) == ["Darkness"]


@pytest.mark.rule("VOW-131", "VOW-R38")
def test_hard_mode_adds_a_darkness_card_to_each_round_of_tier_three():
    state, events = begin_tier(3, hard=True)
    lasting, extra = (each.card for each in of(ev.OmenDrawn, events))
    assert drawn(next_round(state)) == ["Darkness"]
    assert (stats.omens_in_force(state)[0], state.darkness.discards) == (lasting, [extra])
    assert len(stats.omens_in_force(state)) == 2


@pytest.mark.rule("VOW-R32")
def test_events_expire_in_the_flight_and_none_replace_them():
    state = position(2)
    state.round_omens = (state.darkness.cards.pop(),)
    recount(state)
    wave(state, "Harvester", 9)
    slay_overlord(state)
    assert (drawn(next_round(state)), stats.omens_in_force(state)) == ([], ())


@pytest.mark.rule("VOW-142")
def test_events_do_not_outlast_their_tier():
    state = position(2)
    stack(state.hope, "Battle Hymn")
    state.round_omens = (state.hope.cards.pop(),)
    recount(state)
    events = slay_overlord(state)
    assert of(ev.OmensChanged, events[: events.index(ev.TierBegan(3))])[0].in_force == ()
    assert len(state.hope.cards) == 10


@pytest.mark.rule("VOW-R37")
def test_an_empty_event_deck_is_reshuffled_without_the_card_in_force():
    state, _ = begin_tier(3, hard=True)
    for _ in range(25):
        state.lanes = [[], [], [], []]
        next_round(state)
        assert len(set(stats.omens_in_force(state))) == 2


@pytest.mark.parametrize(
    ("omen", "measure", "change"),
    [
        ("Marching Drums", lambda view: view.waves[3].speed, 1),
        ("Black Updraft", lambda view: view.waves[4].speed, 1),
        ("Brimstone Shot", lambda view: view.waves[5].dice, 1),
        ("Riveted Hides", lambda view: view.waves[3].minion_armor[0], 1),
        ("Ashfall", lambda view: view.heroes[SPECKS].speed, -1),
        ("Scouted Paths", lambda view: view.heroes[SPECKS].speed, 2),
        ("Red Moon", lambda view: view.waves[4].accuracy, -1),
        ("Stolen Faces", lambda view: view.waves[4].figure.armor, 1),
        ("Long Scythes", lambda view: view.waves[3].range + view.waves[3].dice, 2),
        (
            "Break in the Clouds",
            lambda view: view.waves[3].minion_armor[0] + view.waves[5].figure.armor,
            -2,
        ),
        ("Battle Hymn", lambda view: view.abilities(SPECKS)[3].volley.dice, 1),
        ("Grave Fog", lambda view: sum(each.range for each in view.abilities(SPECKS)), -2),
        ("Grave Fog", lambda view: view.abilities(ASHIRA)[1].range, 0),
    ],
)
def test_an_event_in_force_changes_its_stat(omen, measure, change):
    state = position(2)
    for step, demon in enumerate(("Harvester", "Succubus", "Felstrafer")):
        wave(state, demon, step, "Brute")
    before = measure(state.view(0))
    state.round_omens = (omen,)
    recount(state)
    assert measure(state.view(0)) == before + change


def test_teeming_pits_and_sally_forth():
    state = position(2, spawning=True)
    stack(state.hope, "Sally Forth")
    stack(state.darkness, "Teeming Pits")
    wave(state, "Succubus", 6)
    wave(state, "Succubus", 5)
    events = next_round(state)
    assert [each.paths[0][1][-1] for each in of(ev.WavesMoved, events)[:2]] == [at(0, 4), at(0, 5)]
    assert {len(each.faces) for each in of(ev.MinionsRolled, events)} == {3}


@pytest.mark.rule("VOW-144")
def test_progress_saved_between_tiers_is_resumed(tmp_path):

    match = dawnhold.new_match("vanguard", seed=1, map="the-long-road")
    while match.state.tier == 1:
        match.apply(ask(greedy, match.state, Rng(1)))
    match.save(tmp_path / "between.json")
    resumed = dawnhold.load_match(tmp_path / "between.json").state
    assert (resumed.tier, resumed.heroes) == (2, match.state.heroes)
    assert any(each.essence for each in resumed.heroes)
