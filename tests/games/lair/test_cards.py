"""The shipped cards hold what the game needs, whatever their numbers; house cards are checked."""

import shutil
from itertools import product
from pathlib import Path
from typing import get_args

import pytest

import dawnhold
from dawnhold.api import cards_of
from dawnhold.engine.rng import Rng
from dawnhold.games.lair import LAIR
from dawnhold.games.lair.cards import dice, effect_types, wording
from dawnhold.games.lair.cards.enemy_cards import SpellFace
from dawnhold.games.lair.cards.hero_cards import Use
from dawnhold.house_rules.changes import changes
from dawnhold.paths import shipped
from tests.games.helpers import edited

SHIPPED = cards_of(LAIR)
STYLES = set(get_args(effect_types.Style))


def effects(kind):
    every = (effect for power in SHIPPED.powers.values() for effect in power.effects)
    return [effect for effect in every if isinstance(effect, kind)]


@pytest.mark.rule("LAIR-16", "LAIR-56", "LAIR-R13", "LAIR-R18")
def test_the_numbers_that_the_rules_fix():
    assert SHIPPED.numbers.rank_totals == (0, 4, 13, 29, 54, 90, 139)
    assert SHIPPED.numbers.resistance == 2
    assert {
        head.colour: (head.regrows, head.spell and head.spell.name) for head in SHIPPED.head
    } == {
        "red": ((1, 2), None),
        "blue": ((3, 4), "Arcane"),
        "green": ((5, 6), None),
        "white": ((7, 8), "Divine"),
    }


@pytest.mark.rule("LAIR-B32", "LAIR-17")
def test_five_heroes_cover_four_styles_each_with_four_powers_and_a_legendary_one():
    assert len(SHIPPED.hero) == 5
    assert {style for hero in SHIPPED.hero for style in hero.styles} == STYLES
    for hero in SHIPPED.hero:
        assert sorted(power.rank for power in hero.powers) == [5, 5, 5, 6, 7]


@pytest.mark.rule("LAIR-B32")
def test_the_heroes_powers_have_an_answer_to_everything():
    strikes = effects(effect_types.Strike)
    assert {0, 1} <= {strike.area for strike in strikes}
    assert any(strike.ignores_resistance for strike in strikes)
    assert any("bleeding" in strike.inflicts for strike in strikes)
    assert any(boon.flying for boon in effects(effect_types.Boon))
    assert any(SHIPPED.items[hero.weapon].attack.range for hero in SHIPPED.hero)
    assert effects(effect_types.Heal)
    assert effects(effect_types.Caltrops)


@pytest.mark.rule("LAIR-21")
def test_of_ten_rank_vii_talents_two_are_open_to_all():
    styles = [talent.style for talent in SHIPPED.talent if talent.rank == 7]
    assert (len(styles), styles.count(None), set(styles) - {None}) == (10, 2, STYLES)


def test_the_piles_of_items():
    assert [len(SHIPPED.treasure), len(SHIPPED.soul_weapon), len(SHIPPED.emporium)] == [24, 4, 10]
    assert {style for weapon in SHIPPED.soul_weapon for style in weapon.styles} == STYLES
    assert all(card.price for card in SHIPPED.emporium)
    assert len({wording.item(card) for card in SHIPPED.treasure}) == 24


@pytest.mark.rule("LAIR-B33")
def test_the_enemies_bring_bleeding_break_airborne_and_them():
    def inflicts(name):
        attack = SHIPPED.enemies[name].attack
        return {*attack.inflicts, *(extra.inflict for extra in attack.extras)}

    assert {"Gremlin", "Gremlins Pack"} <= set(SHIPPED.enemies)
    assert "bleeding" in inflicts("Orc Warrior")
    assert "break" in inflicts("Drakonian")
    assert any(line.airborne for line in SHIPPED.enemies["Drakonian"].lines)
    assert any(line.them for line in SHIPPED.enemies["Orc Shaman"].lines)


@pytest.mark.rule("LAIR-73", "LAIR-B34")
def test_the_queen_flies_and_rages_and_the_whelp_is_the_lesser():
    queen, whelp = SHIPPED.dragon.queen, SHIPPED.dragon.whelp
    assert any(line.airborne and line.needs == "fully charged" for line in queen.lines)
    assert queen.stances[1].hits > queen.stances[0].hits
    for heroes in range(2, 6):
        lesser, greater = (it.health + heroes * it.health_per_hero for it in (whelp, queen))
        assert lesser < greater
    assert whelp.attack.hits <= queen.attack.hits


@pytest.mark.rule("LAIR-66", "LAIR-68", "LAIR-B35")
def test_every_head_grows_with_the_party_and_has_a_use_for_its_charges():
    for head in SHIPPED.head:
        assert head.health_per_hero
        assert head.charges
        assert head.lines
        assert any(line.toss for line in head.lines) == (head.colour in ("blue", "white"))


@pytest.mark.rule("LAIR-77", "LAIR-B36")
def test_there_is_a_card_for_every_event_that_the_rulebook_numbers():
    numbers = {1, 2, 4, 5, 7, 9, 10, 13, 14, 16, 17, 18, 19, 20, 31, 32, 33, 34, 35}
    assert numbers <= set(SHIPPED.events)
    assert [SHIPPED.events[number].effects[0].do for number in (4, 5)] == ["day", "night"]


def test_every_card_has_text():
    scrolls = SHIPPED.scrolls.values()
    texts = [
        *map(wording.item, SHIPPED.items.values()),
        *map(wording.use, SHIPPED.powers.values()),
        *(wording.bonus(talent.bonus) for talent in SHIPPED.talent),
        *(wording.attack(scroll.attack) for scroll in scrolls),
        *(wording.line(line) for scroll in scrolls for line in scroll.lines),
        *map(wording.encounter, SHIPPED.encounter),
        *map(wording.event, SHIPPED.event),
    ]
    assert all(text.strip(" .") for text in texts)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("heroes", 'armour = "Blessed Hauberk"', 'armour = "Dwarven Mail"', "another hero starts"),
        ("heroes", 'talent = "Hardy"', 'talent = "Undying"', "nothing is called"),
        ("heroes", "combats = 2 }", 'combats = 2 }, { do = "boon", to = "heroes" }', "one boon"),
        ("heroes", '{ do = "leap" }, ', '{ do = "strike" }, ', "must all be alike"),
        ("heroes", '{ do = "push" }', '{ do = "cleanse" }', "this needs aim"),
        ("events", "number = 2\n", "number = 1\n", "another Event has this number"),
        ("numbers", "90, 139", "139, 90", "at least the one before"),
    ],
)
def test_a_house_card_that_could_not_work_is_refused(tmp_path, file, old, new, message):
    edited(shipped() / f"rules/lair/{file}.toml", tmp_path, (old, new))
    with pytest.raises(dawnhold.DawnholdError, match=f"{file}.toml.*{message}"):
        cards_of(LAIR, tmp_path)


def test_a_great_many_extras_can_still_be_bought():
    extras = (effect_types.Extra(bolts=1, hits=1),) * 4 + (effect_types.Extra(stars=1, hits=1),) * 4
    ways = dice.purchases(extras, 6, 3)
    assert (len(ways), {sum(way) for way in ways}) == (84 * 20, {9})


def test_the_short_cuts_to_a_purchase_agree_with_the_whole_list():
    rng = Rng(1)
    prices = [(1, 0), (2, 0), (0, 1), (1, 1)]
    kinds = [
        effect_types.Extra(bolts=b, stars=s, hits=hits) for b, s in prices for hits in range(4)
    ]
    for _ in range(30):
        extras = tuple(rng.choice(kinds) for _ in range(rng.below(6)))
        for icons in product(range(5), range(3)):
            ways = dice.purchases(extras, *icons)
            assert dice.for_most_hits(extras, *icons) == ways[0]
            assert dice.in_listed_order(extras, *icons) == max(ways)


def test_card_text_ties_numbers_to_their_words_and_describes_a_hero_once():
    effects = [{"do": "cleanse"}, {"do": "heal", "amount": 1}]
    use = Use.model_validate({"aim": "hero", "range": 2, "effects": effects})
    text = wording.use(use).replace("\N{NO-BREAK SPACE}", "~")
    assert text == "Rid a hero within~2 of Fire and conditions. Restore 1~HP to them."
    assert not any(".." in wording.event(card) for card in SHIPPED.event)


def test_a_penalty_is_written_with_a_minus_sign():
    assert wording.bonus(effect_types.Bonus(move=-1)).split() == ["−1", "move"]
    assert wording.spell_face(SpellFace(name="Gale", ranged_hits=-2)).split()[-2:] == [
        "−2",
        "hits.",
    ]


@pytest.mark.rule("LAIR-78")
def test_the_cards_that_the_box_adds_are_all_here_and_marked_as_ours():
    talents = [card for card in SHIPPED.talent if card.rank == 7]
    legendary = [card for card in SHIPPED.powers.values() if card.legendary]
    assert [len(talents), len(legendary), len(SHIPPED.emporium)] == [10, 5, 10]
    added = (SHIPPED.enemies["Drakonian"], *talents, *legendary, *SHIPPED.emporium)
    assert {card.source for card in added} == {"ours"}


def test_format_1_cards_get_the_shipped_icons_and_are_not_house_rules(tmp_path):
    stored = shutil.copytree(Path(__file__).parents[2] / "formats" / "format-1", tmp_path / "home")
    (save,) = stored.glob("saves/lair-*.json")
    exported = dawnhold.new_match("lair", seed=1, rules=stored / "rules" / "lair" / "exported")
    for match in (dawnhold.load_match(save), exported):
        assert match.setup.rules.powers["Cleave"].icon == "axe-swing"
        assert changes(SHIPPED, match.setup.rules) == []
        assert not match.setup.house_rules
