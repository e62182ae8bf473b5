"""The card pool, the ready decks, and what is said about bad ones."""

import re
from collections import Counter

import pytest

from dawnhold.api import cards_of
from dawnhold.engine.errors import RulesError
from dawnhold.games.zones import ZONES
from dawnhold.games.zones.cards import effect_types, wording
from dawnhold.games.zones.cards.checks import deck_problems
from dawnhold.games.zones.cards.models import LEADERS, DeckList
from dawnhold.paths import shipped
from tests.games.zones.duel import Duel

rule = pytest.mark.rule
CARDS = cards_of(ZONES)
FACES = list(CARDS.faces.values())


def test_the_pool_is_large_and_varied():
    shapes = {(card.kind, re.sub(r"\d+", "N", wording.card_text(card))) for card in FACES}
    assert len(FACES) >= 60
    assert len(shapes) >= 60
    assert all(sum(card.kind == kind for card in FACES) >= 3 for kind in LEADERS)


def test_every_card_has_its_art_and_a_text_that_fits():
    for card in FACES:
        assert 0 < len(wording.card_text(card)) <= 130
        if card.kind in (*LEADERS, "Supporter"):
            assert (shipped() / "assets/portraits/zones" / f"{card.portrait}.svg").is_file()


def test_text_is_built_from_effects_and_names_its_keywords():
    text = wording.card_text(CARDS.faces["Firebolt"])
    assert re.fullmatch(r"Deal \d damage to an enemy in reach, then Burn it\.", text)
    assert list(wording.keywords_in(text)) == ["Reach", "Burn"]
    assert wording.type_line(CARDS.faces["Halo"]) == "Blessed Accessory"


@pytest.mark.parametrize("card", FACES, ids=lambda card: card.name)
def test_a_card_prints_all_that_it_does(card):
    text = wording.card_text(card)
    assert all(wording.TRAITS[trait] in text for trait in card.traits)
    assert ("Draw a card." in text) == (card.kind == "Item")
    for effect in card.effects:
        for field in ("amount", "per_status", "cards", "zones", "status", "what"):
            assert str(getattr(effect, field, None) or "") in text
    if card.kind in ("Weapon", "Accessory"):
        duel = Duel()
        bare, equipped = duel["c1"].totals, duel.set("c1", equipment=(card.name,))["c1"].totals
        gains = {s: b - a for s, a, b in zip(bare._fields, bare, equipped, strict=True) if a != b}
        printed = re.findall(r"([+-]\d+) (\w+)", text.replace("−", "-"))
        assert {stat.lower(): int(amount) for amount, stat in printed} == gains
    elif card.kind == "Fortification":
        assert wording.stats_text(card.stats) in text
    elif card.kind not in ("Action", "Item"):
        totals = Duel().friend(card.name, "a3")["a3"].totals
        assert (f"Reach {totals.reach}." in text) == (totals.reach != 1)
        assert (f"Movement {totals.movement}." in text) == (totals.movement != 1)


def test_a_second_weapon_gives_the_reach_that_it_prints():
    assert wording.card_text(CARDS.faces["Longbow"]).endswith("+2 reach if first Weapon, else +1.")
    duel = Duel().set("c1", equipment=("Greataxe",))
    assert duel["c1"].totals.reach == 2
    assert duel.set("c1", equipment=("Greataxe", "Longbow"))["c1"].totals.reach == 3


@rule("ZON-B16")
@pytest.mark.parametrize(
    ("kind", "least", "most"),
    [
        ("Character", (23, 3, 1, 0), (24, 3, 3, 1)),
        ("Angel", (11, 3, 1, 1), (12, 3, 2, 2)),
        ("Demon", (8, 4, 2, 0), (10, 4, 3, 0)),
        ("Supporter", (4, 2, 1, 0), (7, 3, 4, 1)),
    ],
)
def test_units_keep_to_their_ranges(kind, least, most):
    for card in (card for card in FACES if card.kind == kind):
        assert all(low <= n <= high for low, n, high in zip(least, card.stats, most, strict=False))


@rule("ZON-B17")
def test_other_cards_keep_to_their_ranges():
    for card in FACES:
        assert (1 <= card.cost <= 3) == (card.kind not in (*LEADERS, "Action", "Item"))
        assert all(e.amount <= 4 for e in card.effects if isinstance(e, effect_types.Damage))
        assert all(e.amount <= 5 for e in card.effects if isinstance(e, effect_types.Heal))
    assert all(1 <= card.attack <= 2 for card in CARDS.weapon)
    assert all(card.attack <= 1 and card.resist <= 1 for card in CARDS.fortification)


@rule("ZON-B16")
def test_the_characters_fight_in_three_ways():
    duel = Duel("a1", hand=["Pawn"]).friend("Sable Duelist", "e1").friend("Iron Warden", "b2")
    duel.friend("Marsh Witch", "c3").enemy("Wall", "c5", statuses=["Burn"]).enemy("Pawn", "b4")
    assert duel.allows(duel.moving("e1", "e3"))
    duel.roll(1).do(duel.using("c3", "Marsh Witch", "c5"))
    assert (duel["c5"].damage, duel["c5"].has("Hex")) == (3, True)
    duel.do(duel.using("b2", "Iron Warden"))
    duel.play("b2", "Pawn", "b3")
    assert len(duel.ours.deck.cards) == 10
    assert duel.allows(duel.attacking("b3", "b4"))


@rule("ZON-B18")
def test_the_ready_decks_mix_every_kind_and_hold_every_card():
    for deck in CARDS.deck:
        mix = Counter(CARDS.faces[name].kind for name in Counter(deck.cards).elements())
        assert len(mix) == 6
        assert 11 <= mix["Supporter"] <= 12
        assert 9 <= mix["Weapon"] <= 10
    assert len(CARDS.deck) == 3
    assert {name for deck in CARDS.deck for name in (*deck.cards, *deck.leaders)} == {*CARDS.faces}


@rule("ZON-B18")
def test_there_is_a_card_for_every_exception():
    effects = [effect for card in FACES for effect in card.effects]
    grants = [effect for effect in effects if isinstance(effect, effect_types.Grant)]
    assert any(grant.ignoring for grant in grants)
    assert {"Supporter", "Item"} <= {kind for grant in grants for kind in grant.kinds}
    assert {"attach", "shatter"} <= {effect.do for effect in effects}
    assert any((effect.do, effect.to) == ("damage", "characters") for effect in effects)
    traits = {trait for card in FACES for trait in card.traits}
    assert {"diagonal move", "diagonal reach", "cursed", "blessed"} <= traits


@rule("ZON-B10")
def test_every_problem_of_a_deck_is_told_at_once():
    cards = {"Smite": 4, "Ravager": 1, "Hownd": 2, "Imp": 0}
    assert deck_problems(
        DeckList(name="Mine", angel="Ravager", demon="Ravager", cards=cards), CARDS
    ) == [
        'There is no card called "Hownd". Did you mean "Hound"?',
        "Choose a Character.",
        "Ravager is a Demon, not an Angel.",
        "There are 4 of Smite, and 3 is the most.",
        "Ravager is a Demon, so it cannot go in the Deck.",
        "The Deck has 7 cards and needs 40: add 33.",
    ]


@pytest.mark.parametrize(
    ("kind", "fields", "complaint"),
    [
        ("weapon", 'traits = ["guard"]', "only a Supporter can guard"),
        ("action", "", "must do something"),
        ("action", 'cost = 1\neffects = [{do = "cure"}]', "cost: an Action cannot have this"),
        ("weapon", 'effects = [{do = "cure"}]', "when they happen"),
        ("weapon", 'when = "hits"\neffects = [{do = "cure"}]', "can choose a target"),
        ("weapon", 'when = "used"\neffects = [{do = "ready", what = "attack"}]', "never end"),
        ("item", 'effects = [{do = "cure"}, {do = "push"}]', "same kind of target"),
        ("item", 'effects = [{do = "cure", to = "foe"}]', "only when a unit hits"),
        ("item", 'effects = [{do = "shatter"}, {do = "push"}]', "must come last"),
        ("item", 'effects = [{do = "play", kinds = ["Weapon"]}]', "has just used its play"),
        ("item", 'effects = [{do = "inflict", status = "Burnt"}]', 'Did you mean "Burn"'),
    ],
)
def test_a_house_card_that_cannot_work_is_refused(tmp_path, kind, fields, complaint):
    (tmp_path / "mine.toml").write_text(f'[[{kind}]]\nname = "Mine"\n{fields}\n')
    with pytest.raises(RulesError, match=rf'mine\.toml: {kind} "Mine".*{complaint}'):
        cards_of(ZONES, tmp_path)
