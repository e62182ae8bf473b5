"""A card prints all that it does: change any of its numbers, and its face changes."""

import pytest
from pydantic import BaseModel

from dawnhold.api import cards_of
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.ui.games.vanguard import faces
from tests.ui import audit

RULES = cards_of(VANGUARD)
OTHER_WORDS = {
    "to": {"self": "heroes", "wave": "lead", "lead": "wave", "church": "heroes", "hero": "self"},
    "area": {"splash": "burst", "burst": "line", "line": "splash", "turned": "burst"},
    "borrows": {"dice": "minions", "minions": "dice"},
    "only": {"melee": "area", "overlord": "melee", "hindered": "melee", "consumable": "area"},
    "when": {"defense": "tier", "slay": "explore", "onslaught": "defense", "expose": "hold"},
    "what": {"essence": "ap", "ap": "essence", "ascension": "essence"},
}


def variants(value, name=""):
    """Yield a field's name and a copy of the value with that one field changed, at any depth."""
    if isinstance(value, bool):
        yield name, not value
    elif isinstance(value, int):
        yield name, value - 1 if value > 9 else value + 1
    elif isinstance(value, tuple):
        for n, item in enumerate(value):
            for field, other in variants(item, name):
                yield field, (*value[:n], other, *value[n + 1 :])
    elif isinstance(value, BaseModel):
        fields = {key: getattr(value, key) for key in type(value).model_fields}
        for key, item in fields.items():
            for field, other in variants(item, key):
                yield field, type(value).model_construct(**{**fields, key: other})
    elif other := OTHER_WORDS.get(name, {}).get(value):
        yield name, other


def is_possible(effect):
    return effect.to in type(effect).model_fields["to"].annotation.__args__


def unprinted(card, face):
    return {field for field, other in variants(card) if face(other) == face(card)} - {"mode_only"}


@pytest.mark.parametrize("power", [p for _, p in RULES.placed_powers()], ids=lambda it: it.name)
def test_a_power_prints_its_cost_its_range_and_every_field_of_its_effects(power):
    def face(card: Power):
        if not all(map(is_possible, card.effects)):
            return None
        return faces.power_face(card, "", "", faces.cost_text(card))

    unused = {"copies", "range"} if power.anywhere else {"copies"}
    if any(getattr(effect, "what", "") == "ascension" for effect in power.effects):
        unused.add("to")  # it is one shared pool
    assert unprinted(power, face) <= unused


@pytest.mark.parametrize("omen", RULES.omens.values(), ids=lambda it: it.name)
def test_an_event_prints_every_field(omen):
    def face(card):
        return all(map(is_possible, card.instant)) and wording.omen_text(card, RULES)

    assert unprinted(omen, face) == set()


@pytest.mark.parametrize("demon", RULES.demon, ids=lambda it: it.name)
def test_a_demon_prints_every_number_its_passives_and_its_reward(demon):
    assert (
        unprinted(demon, lambda card: [faces.demon_face(card, n, RULES) for n in (1, 2, 3)])
        == set()
    )


@pytest.mark.parametrize(
    "card", [*RULES.relic, *RULES.level, *RULES.siege, *RULES.demon_power], ids=lambda it: it.name
)
def test_a_relic_a_hardship_and_a_demons_power_print_every_field(card):
    def face(each):
        effects = [effect for trigger in each.triggers for effect in trigger.effects]
        return all(map(is_possible, effects)) and wording.influence_text(each, RULES)

    # The catalogue heads a card with `wounded` or `tier`. Sixes and scuttle are only ever 1.
    flags = {"by"} if any(it.stat in ("sixes", "scuttle") for it in card.modify) else set()
    assert unprinted(card, face) <= {"wounded", "tier", *flags}


@pytest.mark.parametrize("level", RULES.level, ids=lambda it: it.name)
def test_a_hardship_says_what_its_data_does(level):
    assert level.about == wording.influence_text(level, RULES)


@pytest.mark.parametrize("minion", RULES.minion, ids=lambda it: it.name)
def test_a_minion_prints_every_field(minion):
    assert unprinted(minion, faces.minion_face) == set()


@pytest.mark.parametrize("hero", RULES.hero, ids=lambda it: it.name)
def test_a_hero_prints_both_sides_and_the_passive(hero):
    assert unprinted(hero.passive, wording.passive_text) == set()
    for side in (hero.unranked, hero.ranked):
        assert unprinted(side, faces.stat_text) == set()


@pytest.mark.parametrize("hero", RULES.hero, ids=lambda it: it.name)
def test_set_up_tells_all_that_a_hero_can_come_to_do_and_explains_its_keywords(hero):
    words = audit.words(faces.recruit_tip(hero, RULES))
    for power in (*hero.skills, hero.consumable, *RULES.ranked_skills[hero.name]):
        text = wording.power_text(power)
        assert f"{power.name}, {faces.cost_text(power)}: {text}" in words
        assert all(meaning in words for meaning in wording.keywords_in(text).values())


def test_a_trap_says_which_waves_it_does_not_stop():
    (pit,) = (power for _, power in RULES.placed_powers() if power.name == "Wolf Pit")
    assert wording.power_text(pit).endswith("It stops there, unless Unyielding.")


def test_marks_and_exposure_say_that_they_do_not_add_up():
    assert "Marks do not add up." in faces.influence_face("Carpet of Fire", RULES).text
    assert "does not add up" in faces.influence_face("Lantern of Truth", RULES).keywords["Expose"]
