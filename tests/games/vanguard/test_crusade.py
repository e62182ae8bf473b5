"""The Crusade's own rules: the draw, the camp, relics, sites, the ladder and the score."""

import pytest

import dawnhold
from dawnhold.api import cards_of
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import (
    BreakCamp,
    Buy,
    Choose,
    Explore,
    Fortify,
    TakeRelic,
    Upgrade,
)
from dawnhold.games.vanguard.rules import relics
from dawnhold.games.vanguard.rules.camp import Market, prices
from dawnhold.games.vanguard.rules.crusade import enemies
from dawnhold.games.vanguard.rules.lanes import new_wave
from dawnhold.games.vanguard.rules.spawning import spawn_known_waves
from dawnhold.games.vanguard.state import Victory, spawn_cards
from tests.games.helpers import changed, of
from tests.games.vanguard.positions import (
    ASHIRA,
    HEROES,
    SPECKS,
    at,
    crusade,
    dealt,
    hero,
    overlord_hp,
    play,
    position,
    setup,
    stack,
    strike,
    wave,
)

rule = pytest.mark.rule
RULES = cards_of(VANGUARD)


def at_camp(essence=9, **fields):
    """The camp after Tier 1, with a relic still to take."""
    state = changed(crusade(cast=HEROES), fields)
    lord = wave(state, "Taskmaster", 13, damage=state.in_force.demons["Taskmaster"].hp - 1)
    specks = hero(state, SPECKS, at(3, 5), essence=essence - 1)
    state.round, state.church_damage = 11, 3
    strike(state, SPECKS, "Ionic Cannons", lord, 6, 6, 6, 6)
    return state, specks


@rule("VOW-C1")
def test_the_rulebooks_game_has_none_of_the_crusade():
    state, events = dealt()
    assert (len(state.rules.hero), len(state.rules.demon), state.rules.relic) == (4, 4, ())
    assert (state.sites, state.kinds, of(ev.CampMade, events)) == ((), (), [])
    assert len(RULES.hero) == 7
    assert all(len(skills) == 2 for skills in RULES.ranked_skills.values())


@rule("VOW-C2")
def test_the_enemies_follow_from_the_seed_whatever_the_party_or_the_level():
    options, seen = setup(crusade=True).options, set()
    for seed in range(12):
        foretold = enemies(RULES, options, seed)
        state, _ = dealt(seed, crusade=True, cast=("Odile", "Corvin"), level=4)
        assert (state.kinds, state.overlords) == foretold
        assert {card.demon for card in spawn_cards(state)} == {*foretold.abominations}
        assert len({*foretold.abominations}) == len({*foretold.overlords}) == 3
        for name in state.darkness.cards:
            named = {change.who for change in RULES.omens[name].modify} & {*RULES.abominations}
            assert named <= {*state.kinds}
        seen |= {*state.kinds, *state.overlords}
    assert seen == {*RULES.demons}


@rule("VOW-C3")
def test_a_crusade_begins_with_one_relic_of_three():
    state, _ = dealt(crusade=True)
    offer = state.view(0).camp.relics
    assert list(state.legal()) == [TakeRelic(name) for name in offer]
    assert len({*offer}) == 3
    assert of(ev.TierBegan, state.apply(TakeRelic(offer[1])))
    assert (state.relics, state.view(0).camp) == ((offer[1],), None)


@rule("VOW-C3")
def test_only_relics_that_the_party_lacks_and_could_set_off_come_up():
    state = crusade(cast=("Odile", "Vesper", "Corvin", SPECKS))
    assert not {"Ram's Skull", "Briar Mail"} & {*relics.draw(state, 99)}
    relics.take(state, "Storm Vane", [])
    assert {"Ram's Skull", "Storm Vane"} & {*relics.draw(state, 99)} == {"Ram's Skull"}


@rule("VOW-C4")
def test_at_a_camp_essence_buys_consumables_and_walls_that_last():
    state, specks = at_camp(essence=20)
    camp = state.view(0).camp
    play(state, TakeRelic(camp.relics[0]))
    most, had = state.in_force.church_hp, specks.essence
    play(state, Buy(SPECKS, camp.wares[0]))
    for _ in range(camp.alms):
        play(state, Fortify(SPECKS))
    assert specks.essence == had + camp.alms - camp.ware_price - camp.alms * camp.wall_price
    assert (specks.items[-1], state.view(0).camp.wares) == (camp.wares[0], camp.wares[1:])
    assert f"It takes {camp.wall_price} Essence" in state.why_not(Fortify(ASHIRA))
    play(state, BreakCamp())
    assert (state.tier, state.view(0).church_most) == (2, most + camp.alms)


@rule("VOW-C4")
def test_the_alms_give_a_penniless_party_a_choice_but_no_upgrade_and_nothing_to_keep():
    state, specks = at_camp()
    specks.essence = 0
    play(state, state.legal()[0])
    camp = state.view(0).camp
    assert set(map(type, state.legal())) == {Buy, Fortify, BreakCamp}
    assert camp.wall_price + camp.ware_price <= camp.alms
    assert camp.alms < camp.wall_price + camp.ware_price * len(camp.wares)
    play(state, Fortify(ASHIRA))
    assert state.view(0).camp.alms == camp.alms - camp.wall_price
    play(state, BreakCamp())
    assert [each.essence for each in state.heroes] == [0] * 4


@rule("VOW-C4")
def test_a_ware_that_is_bought_leaves_the_deck():
    state, _ = at_camp()
    play(state, state.legal()[0])
    ware = state.view(0).camp.wares[0]
    copies = state.exploration.cards.count(ware)
    play(state, Buy(SPECKS, ware))
    assert state.exploration.cards.count(ware) == copies - 1


@rule("VOW-C7", "VOW-C19")
def test_neither_a_toll_nor_a_turret_outlasts_its_tier():
    state, _ = at_camp(toll=2, devices=(ev.Device("Ballista", SPECKS, at(1, 1), 2, 4, 2),))
    play(state, state.legal()[0])
    play(state, BreakCamp())
    assert (state.tier, state.toll, state.devices) == (2, 0, ())


@rule("VOW-C5")
def test_a_skill_card_takes_no_ascension_and_teaches_the_skill_that_is_chosen():
    state = crusade(cast=HEROES)
    specks = hero(state, SPECKS, essence=RULES.crusade.skill_essence)
    upgrades = [action for action in state.legal() if isinstance(action, Upgrade)]
    assert [action.skill for action in upgrades] == ["Ion Lance", "Saturation Fire"]
    play(state, upgrades[1])
    known = [skill.name for skill in state.view(0).heroes[SPECKS].skills]
    assert (known[2:], specks.essence, state.ascension) == (["Saturation Fire"], 0, 0)


@rule("VOW-C6")
@pytest.mark.parametrize("board", VANGUARD.boards)
def test_prizes_lie_on_far_ruins_and_caches_on_others(board):
    state, _ = dealt(crusade=True, map=board)
    state.apply(state.legal()[0])
    sites, numbers = state.view(0).sites, RULES.crusade
    shown = [ruin for ruin, prize in sites.items() if prize]
    assert len(shown) == numbers.prizes + numbers.relic_prizes == len(sites) - numbers.caches
    steps = state.board.walks(state.board.church, False)
    assert min(steps[ruin] for ruin in shown) >= sorted(steps.values())[len(steps) // 2]


@rule("VOW-C6")
def test_only_a_site_can_be_explored_and_a_prize_is_what_it_shows():
    state = crusade(cast=HEROES)
    state.sites = ev.Site(at(3, 5), "Oaken Doors"), ev.Site(at(1, 1))
    hero(state, SPECKS, at(1, 2))
    assert "nothing to find" in state.why_not(Explore(SPECKS))
    hero(state, SPECKS, at(3, 5))
    assert not state.commits(Explore(SPECKS))
    play(state, Explore(SPECKS))
    assert (state.relics, state.view(0).church_health > 10) == (("Oaken Doors",), True)
    hero(state, SPECKS, at(1, 1))
    assert of(ev.CardFound, play(state, Explore(SPECKS)))
    assert state.sites == ()


@rule("VOW-C7", "VOW-C8")
def test_a_prize_strengthens_this_tiers_overlord_and_a_siege_its_own_tiers():
    state = crusade(cast=HEROES)
    state.sites = (ev.Site(at(3, 5), "Belfry"),)
    hero(state, SPECKS, at(3, 5))
    play(state, Explore(SPECKS))
    view = state.view(0)
    gained = [overlord_hp(state, n + 1) - it.tiers[n].hp for n, it in enumerate(view.overlords)]
    sieges = [each.by for card in RULES.siege for each in card.modify if each.who == "overlords"]
    assert gained == [RULES.crusade.prize_toll, *sieges]


@rule("VOW-C7")
def test_the_sites_are_lost_when_the_overlord_dies():
    state = crusade(cast=HEROES)
    state.sites = (ev.Site(at(1, 1), "Belfry"),)
    wave(state, "Harvester", 9, lane=2)
    lord = wave(state, "Taskmaster", 13, damage=state.in_force.demons["Taskmaster"].hp - 1)
    hero(state, SPECKS, at(3, 5))
    strike(state, SPECKS, "Ionic Cannons", lord, 6, 6, 6, 6)
    assert (state.tier, state.sites) == (1, ())


@rule("VOW-C8")
def test_each_level_adds_its_hardship_to_those_below():
    def numbers(level):
        now = crusade(level=level).in_force
        triggers = sum(map(len, now.triggers.values()))
        heroes = now.heroes, now.upgrade_costs, now.bonus("long range", "heroes")
        return repr((now.church_hp, heroes, now.demons, now.minions, triggers))

    assert len({numbers(level) for level in range(11)}) == 11
    assert crusade(level=3).view(0).hardships == RULES.level[:3]
    with pytest.raises(dawnhold.DawnholdError, match="levels 0 to 10"):
        dawnhold.new_match("vanguard", crusade=True, level=11)


def test_no_two_levels_change_the_same_thing():
    changes = [(it.who, it.stat) for card in RULES.level for it in card.modify]
    changes += [it.do for card in RULES.level for each in card.triggers for it in each.effects]
    assert len({*changes}) == len(changes)


def test_any_relic_can_come_up_at_the_first_camp_for_some_party():
    parties = HEROES, ("Odile", "Vesper", "Corvin", SPECKS)
    offered = {name for cast in parties for name in relics.draw(crusade(cast=cast), 99)}
    assert offered == {*RULES.relics}


@rule("VOW-C9")
def test_the_score_adds_up_as_it_is_listed():
    state, _ = at_camp()
    state.prizes_taken = 2
    view = state.view(0)
    assert [line.points for line in view.score_lines] == [200, 70, 60, 40, 0]
    assert view.score == 370


@rule("VOW-C9")
@pytest.mark.parametrize(("now", "score"), [(1, 0), (4, 15), (16, 75), (30, 75)])
def test_an_unfinished_tier_scores_for_the_rounds_before_this_one(now, score):
    assert changed(crusade(), {"round": now}).view(0).score == score


@rule("VOW-C9")
def test_a_level_adds_to_the_score_and_a_slow_kill_takes_nothing_from_it():
    state, _ = at_camp()
    state.options = setup(crusade=True, level=3).options
    state.victories = (Victory(round=20, church=7),)
    assert [line.points for line in state.view(0).score_lines] == [260, 70, 0, 0, 0]


@rule("VOW-C6")
def test_taking_a_prize_counts_as_exploring():
    state = crusade()
    state.sites, state.church_damage = (ev.Site(at(3, 5), "Oaken Doors"),), 2
    hero(state, "Odile", at(3, 5))
    assert [it.card for it in of(ev.Fired, play(state, Explore("Odile")))] == ["Salvage"]


@rule("VOW-H11")
@pytest.mark.parametrize(
    ("cards", "hurt", "better"),
    [
        (("Rotten Floor", "Firepot"), 0, "Firepot"),
        (("Faint Whisper", "Lost Choir"), 0, "Lost Choir"),
        (("Picked Clean", "Rotten Floor"), 0, "Picked Clean"),
        (("Clear Spring", "Faint Whisper"), 0, "Faint Whisper"),
        (("Clear Spring", "Faint Whisper"), 1, None),
        (("Firepot", "Faint Whisper"), 0, None),
        (("Rotten Floor", "Undermined Wall"), 0, None),
        (("Crypt Passage", "Picked Clean"), 0, None),
    ],
)
def test_second_sight_has_a_plain_answer_only_if_nothing_is_given_up(cards, hurt, better):
    state = position()
    hero(state, ASHIRA, at(3, 5), damage=hurt)
    stack(state.exploration, *cards)
    assert state.view(0).plain_choice is None
    play(state, Explore(ASHIRA))
    assert len(state.legal()) == 2
    assert state.view(0).plain_choice == (better and Choose(ASHIRA, better))


@rule("VOW-C2")
def test_an_event_that_names_no_absent_abomination_stays_in_its_deck():
    state, _ = dealt(crusade=True)
    absent = {*RULES.abominations} - {*state.kinds}
    cards = (*state.rules.hope, *state.rules.darkness)
    kept = {card.name for card in cards if not absent & {each.who for each in card.modify}}
    assert {*state.hope.cards, *state.darkness.cards} == kept


@rule("VOW-C4")
@pytest.mark.parametrize(("alms", "asked"), [(0, False), (1, True)])
def test_a_party_that_can_pay_for_nothing_is_not_asked(alms, asked):
    state, market = crusade(), Market(2, ("Firepot",), alms)
    market.open(state)
    assert (state.steps[-1] is market) == asked


@rule("VOW-C4")
@pytest.mark.parametrize(
    ("essence", "alms", "kinds"),
    [(0, 1, {Buy}), (1, 0, {Buy}), (1, 1, {Buy, Fortify}), (2, 0, {Buy, Fortify})],
)
def test_a_hero_can_buy_what_the_alms_and_their_own_essence_just_pay_for(essence, alms, kinds):
    state = crusade(cast=HEROES)
    hero(state, SPECKS, essence=essence)
    assert {*map(type, Market(2, ("Firepot",), alms).options(state))} == {*kinds, BreakCamp}


@rule("VOW-C4")
def test_a_camp_sells_three_different_consumables_and_upgrades_take_no_alms():
    state, specks = at_camp()
    play(state, state.legal()[0])
    camp, had = state.view(0).camp, specks.essence
    assert len({*camp.wares} & {*RULES.items}) == len(camp.wares) == 3
    play(state, Upgrade(SPECKS, "skill", "Ion Lance"))
    assert (state.view(0).camp.alms, had - specks.essence) == (3, RULES.crusade.skill_essence)


@rule("VOW-C6")
@pytest.mark.parametrize("seed", range(3))
def test_prizes_lie_in_the_furthest_third_beside_a_lane_and_no_ruin_has_two_sites(seed):
    state, _ = dealt(seed, crusade=True)
    state.apply(state.legal()[0])
    steps = state.board.walks(state.board.church, False)
    assert len({site.at for site in state.sites}) == len(state.sites)
    for ruin in (site.at for site in state.sites if site.prize):
        assert sum(other > steps[ruin] for other in steps.values()) < len(steps) / 3
        assert any(field in state.board.lane_of for field in ruin.beside())


@rule("VOW-C7", "VOW-C9")
@pytest.mark.parametrize(("prize", "taken"), [("Oaken Doors", 1), (None, 0)])
def test_a_relic_on_a_ruin_scores_and_takes_a_toll_of_the_overlord_alone(prize, taken):
    state = crusade(cast=HEROES)
    state.sites, before = (ev.Site(at(3, 5), prize),), overlord_hp(state, 1)
    hero(state, SPECKS, at(3, 5))
    play(state, Explore(SPECKS))
    assert overlord_hp(state, 1) == before + taken * RULES.crusade.prize_toll
    assert (state.view(0).score, state.in_force.demons["Succubus"].hp) == (20 * taken, 1)


@rule("VOW-C8")
def test_the_hardships_that_wait_for_the_overlord_act_as_he_enters_and_for_no_other_wave():
    state = crusade(level=9)
    state.queue, state.overlord_drawn = [new_wave(state, "Glutton", 3, ())], False
    spawn_known_waves(state, [])
    (lord,), (glutton,) = state.lanes[0], state.lanes[2]
    assert (lord.minions, lord.step, state.church_damage) == (("Brute", "Brute"), 0, 2)
    assert (glutton.minions, glutton.step) == ((), 0)


@rule("VOW-C8")
def test_lean_years_raise_every_price_by_one():
    def costs(state):
        return *prices(state), *(cost for cost, _ in state.in_force.upgrade_costs.values())

    assert [*costs(crusade(level=1))] == [cost + 1 for cost in costs(crusade())]
