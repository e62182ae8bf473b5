"""The Crusade's screens count the relics, hardships and powers that are in force."""

from collections import Counter

import pytest

import dawnhold
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import EndDefense, Explore, Upgrade, Use
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import field_of, recount, wave_name
from dawnhold.ui.games.vanguard import faces, lineup, tier_page
from dawnhold.ui.games.vanguard.deeds import Deeds
from dawnhold.ui.games.vanguard.panels import consequences, overlord_bar
from dawnhold.ui.games.vanguard.panels.threats import intent_text
from dawnhold.ui.toolkit.rich_text import as_plain
from tests.games.helpers import of
from tests.games.vanguard.positions import XIKKRIK, at, crusade, hero, hp, play, stack, wave
from tests.ui import audit
from tests.ui.games.vanguard.positions import sit_on_crusade
from tests.ui.playing import said

PLAYS = 500


def pointed(window, state, name, cell, power=None):
    driver = window(draws=False)
    sit_on_crusade(driver, state)
    driver.click(f"hero:{name}")
    if power:
        driver.click(power)
    driver.hover(cell)
    assert audit.faults(driver.scene) == []
    return said(driver)


def chain_of_kills():
    """Xik'krik's kill would have Martyr's Ashes slay a Felstrafer beside Vesper."""
    state = crusade("Martyr's Ashes", "Bloodied Spur", tier=3)
    target = wave(state, "Succubus", 3, damage=1)
    wave(state, "Felstrafer", 5)
    hero(state, XIKKRIK, at(1, 3))
    hero(state, "Vesper", at(1, 5), damage=3)
    return state, Use(XIKKRIK, "Hive Blades", field_of(state, target))


def test_an_attack_says_what_its_kill_sets_off_and_whom_that_slays(window):
    state, use = chain_of_kills()
    assert "Volatile could slay Vesper." in dawnhold.advise(state, "greedy", among=[use]).reason
    words = pointed(window, state.copy(), XIKKRIK, use.target)
    second = wave_name(state.lanes[0][0])
    assert f"A kill sets off Martyr's Ashes and Bloodied Spur: {second} slain, +1 AP." in words
    assert "deals 2 to Vesper. That would slay Vesper." in words
    play(state, use, 6, 6)
    assert hp(state, "Vesper") == 0


def test_an_attack_gives_the_chance_that_the_overlord_changes(window):
    state = crusade(cast=(XIKKRIK,))
    lord = wave(state, "Taskmaster", 3)
    lord.damage = stats.wave_health(state, lord) // 2 - 1
    hero(state, XIKKRIK, at(1, 3))
    words = pointed(window, state, XIKKRIK, field_of(state, lord))
    assert "44.4% that the Taskmaster gains Frenzy." in words  # both dice, on 3+


def test_one_roll_for_several_waves_gives_the_dice_that_are_rolled(window):
    state = crusade("Giantslayer's Oath")
    lord = wave(state, "Taskmaster", 3)
    wave(state, "Glutton", 4)
    hero(state, XIKKRIK, at(1, 3), items=("Firepot",))
    words = pointed(window, state.copy(), XIKKRIK, field_of(state, lord), "Firepot")
    (roll,) = of(ev.AttackRolled, play(state, Use(XIKKRIK, "Firepot", field_of(state, lord))))
    assert f"for all: {len(roll.faces)} dice, hit on 4+. Against some, only 4 count." in words


@pytest.mark.parametrize(
    ("relic", "power", "told"),
    [
        ("Spyglass", "Hive Blades", "the demons move next."),
        ("Bloodied Spur", "Hive Blades", "the demons move next, unless it slays."),
        ("Spyglass", "Firepot", "the demons move next."),
        ("Powder Horn", "Firepot", None),
        ("Spyglass", None, "the demons move next."),
        ("Surveyor's Map", None, None),
        ("Spyglass", "Pilgrims' Hoard", None),
    ],
)
def test_the_last_ap_is_said_to_end_defense_only_if_it_does(relic, power, told):
    state = crusade(relic)
    target, _ = wave(state, "Succubus", 3), wave(state, "Succubus", 1, lane=3)
    for each in state.heroes:
        each.turn.over = each.name != XIKKRIK
    hero(state, XIKKRIK, at(1, 3), items=("Firepot",)).turn.ap_spent = 2
    state.sites = (ev.Site(at(1, 3), power if power in state.rules.prizes else None),)
    stack(state.exploration, "Picked Clean")
    attacks = power in ("Hive Blades", "Firepot")
    action = Use(XIKKRIK, power, field_of(state, target)) if attacks else Explore(XIKKRIK)
    note = consequences.last_action_note(state.view(0), action, [target.id] * attacks)
    assert (note and audit.words(note)) == (told and f"The last AP: {told}")
    for face, ends in ((1, bool(told)), (6, bool(told) and "unless" not in told)):
        assert bool(of(ev.PhaseBegan, play(state.copy(), action, *[face] * 7))) == ends


def under_a_turret(*relics, guard=0):
    """A Felstrafer will attack the church from beside Vesper, and then be shot at."""
    state = crusade(*relics, tier=3)
    wave(state, "Felstrafer", 9, damage=1)
    state.devices = (ev.Device("Ballista", "Odile", at(3, 6), 3, 2, 2),)
    hero(state, "Vesper", at(1, 5), damage=3, guard=guard)
    return state


@pytest.mark.parametrize(
    ("relics", "guard", "slain"),
    [((), 0, True), (("Angel's Trumpet",), 3, True), (("Brimming Chalice",), 0, False)],
)
def test_the_danger_counts_a_blast_as_the_next_defense_begins(relics, guard, slain):
    state, real = under_a_turret(*relics, guard=guard), Counter()
    for seed in range(PLAYS):
        for each in of(ev.HeroHealth, state.determinize(0, seed).apply(EndDefense())):
            real.update(damage=max(0, -each.change) / PLAYS, falls=(not each.health) / PLAYS)
    view = state.view(0)
    assert (real["damage"] > 0.5, real["falls"] > 0.3) == (True, slain)
    assert view.danger.damage["Vesper"] == pytest.approx(real["damage"], abs=0.15)
    assert view.danger.falls["Vesper"] == pytest.approx(real["falls"], abs=0.07)
    assert "may set off a blast here" in audit.words(consequences.danger_to(view, "Vesper"))


def test_the_forecast_lists_what_the_overlord_s_coming_does(window):
    state = crusade()
    effects = [{"do": "shift", "to": "waves", "fields": 1}]
    effects.append({"do": "damage", "to": "church", "amount": 3})
    fields = {name: getattr(state.rules, name) for name in type(state.rules).model_fields}
    coming = {
        "name": "Quake",
        "about": "A quake.",
        "triggers": [{"when": "overlord", "effects": effects}],
    }
    state.rules = type(state.rules)(**{**fields, "level": [coming]})
    state.options, state.overlord_drawn = state.options.model_copy(update={"level": 1}), False
    state.overlords = ("Riftwalker",) * 3
    wave(state, "Harvester", 3, lane=3)
    view = state.view(0)
    lord, harvester = (intent_text(view, intent) for intent in view.forecast.intents)
    assert lord.startswith("Arrives, is driven on 1, jumps to lane 2, moves")
    assert harvester.startswith("Is driven on 1, moves")
    sit_on_crusade(driver := window(draws=False), state)
    assert "Quake → church 3 damage" in said(driver)
    assert "Next round: the Riftwalker, jumping to lane 2" in said(driver)


def test_odile_s_salvage_is_counted_in_the_risk_of_exploring():
    state = crusade()
    state.church_damage, state.sites = 9, (ev.Site(at(1, 1)), ev.Site(at(1, 2)))
    stack(state.exploration, "Undermined Wall")
    for name, site in zip(("Odile", "Corvin"), state.sites, strict=True):
        hero(state, name, site.at)
        play(after := state.copy(), Explore(name))
        warned = "the church" in state.view(0).exploring_risks(name)
        assert warned == bool(after.result) == (name == "Corvin")


def test_skills_and_consumables_show_their_numbers_in_play():
    state = crusade("Powder Horn", level=10)
    hero(state, "Vesper", essence=20)
    state.ascension, view = 1, state.view(0)
    assert "Just now: Range 2." in audit.words(faces.hero_tip(view, "Vesper"))
    quarrel = faces.held_face("Blessed Quarrel", view, "Vesper")
    assert as_plain(quarrel.text).endswith("Just now: Range 3, 7 dice.")
    learning, ranking = Upgrade("Vesper", "skill", "Black Mirror"), Upgrade("Vesper", "stat")
    assert "Just now: Range 2." in as_plain(faces.upgrade_faces(view, "Vesper")[learning].text)
    assert "Just now: Range 2." in dawnhold.advise(state, "greedy", among=[learning]).reason
    assert "Range" not in dawnhold.advise(state, "greedy", among=[ranking]).reason


def test_set_up_says_what_the_level_does_to_a_hero():
    rules = crusade().rules
    tips = [audit.words(faces.recruit_tip(rules.hero[0], rules, level)) for level in (0, 10)]
    assert ["Heroes have −1 HP." in tip for tip in tips] == [False, True]


def test_a_demon_s_card_has_the_numbers_with_which_it_enters():
    for tier, name in ((1, "Cantor"), (3, "Succubus")):
        state = crusade("Cracked Hourglass", tier=tier, level=10)
        state.lasting_omens = ("Stolen Faces",) * (tier == 3)
        recount(state)
        card = lineup.demon(state.view(0), name).tiers[tier - 1]
        real = wave(state, name, 1)
        assert card.hp == stats.wave_health(state, real)
        assert (card.speed, card.armor) == (stats.wave_speed(state, real), stats.armor(state, real))


@pytest.mark.parametrize(
    ("demon", "tier", "level", "damage"),
    [
        ("Broodqueen", 1, 8, 0),
        ("Broodqueen", 1, 9, 2),
        ("Taskmaster", 3, 0, 1),
        ("Taskmaster", 3, 9, 3),
    ],
)
def test_a_wave_s_card_and_its_forecast_give_the_scourge_in_force(
    window, demon, tier, level, damage
):
    state = crusade(tier=tier, level=level)
    lord = wave(state, demon, 2)
    hero(state, XIKKRIK, at(1, 4))
    card = f"After attacking, deals {damage} damage to each hero in Range."
    words = pointed(window, state, "Odile", field_of(state, lord))
    assert (card in words, f"scourges {XIKKRIK} for {damage}" in words) == (bool(damage),) * 2
    assert lineup.demon(state.view(0), demon).tiers[tier - 1].passives.scourge == damage


def test_the_overlord_s_bar_shows_him_as_he_is_once_changed(window):
    state = crusade(tier=3)
    wave(state, "Juggernaut", 3, damage=30).wounded = True
    recount(state)
    table = sit_on_crusade(window(draws=False), state)
    words = audit.words(overlord_bar.of(table).tip())
    assert "Armor 1, Speed 3" in words
    assert "Unchained, now in force" in words


def test_a_second_effect_is_worded_for_the_wave_that_leads_by_then():
    vane = crusade().rules.relics["Storm Vane"]
    assert "Strike whichever is then the lead Abomination's wave" in wording.influence_text(vane)


def test_a_tier_s_summary_counts_a_relic_s_change_to_the_church():
    events = [ev.ChurchHealth(-3, 7, "Succubus"), ev.NumbersChanged(13, 16, (), ())]
    assert "held with 13 HP left" in tier_page._summary(crusade().view(0), events)


def test_a_trap_s_kill_is_no_part_of_the_stroke_before_it():
    state = crusade()
    target, _ = wave(state, "Succubus", 3), wave(state, "Succubus", 1, lane=3)
    state.devices = (ev.Device("Wolf Pit", "Odile", state.board.lanes[2][2], 2),)
    hero(state, "Odile", at(1, 3))
    events = play(state, Use("Odile", "Bolt Thrower", field_of(state, target)), 6, 6)
    deeds = Deeds(state.view(0), [*events, *play(state, EndDefense())])
    assert (deeds.kills["Odile"], deeds.of("Odile")) == (2, [])
