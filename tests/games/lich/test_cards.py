import pytest

import dawnhold
from dawnhold.paths import shipped
from tests.games.helpers import edited
from tests.games.lich.positions import playing, setup

SHIPPED = shipped() / "rules" / "lich"


@pytest.mark.parametrize(
    ("name", "old", "changed", "said"),
    [
        ("deck.toml", "[1, 2, 3]", "[1, 2, 9]", "less than or equal to 6"),
        ("deck.toml", "[8, 9, 10]", "[7, 9, 10]", "rank 7 is already in use"),
        ("deck.toml", "[8, 9, 10]", "[]", "a wave can need 16 cards"),
        ("deck.toml", '"Repair"', '"Repiar"', 'Did you mean "Repair"'),
        ("deck.toml", "[armour]", "[armour", "not valid TOML"),
        ("items.toml", '"Skeleton"', '"Skelton"', 'Did you mean "Skeleton"'),
        ("items.toml", '"diamonds"', '"hearts"', "already carries an item"),
        ("items.toml", '"reroll"', '"rerol"', 'Did you mean "reroll"'),
        ("items.toml", "recharge = 1", "recharge = 0", 'item "Skull Cup", recharge'),
        ("difficulties.toml", "[[], [1, 2, 3, 4]", "[[1], [1, 2, 3, 4]", "deals 13 mentors"),
    ],
)
def test_a_damaged_card_file_is_named_with_its_cause(tmp_path, name, old, changed, said):
    with pytest.raises(dawnhold.DawnholdError) as refusal:
        dawnhold.new_match("lich", rules=edited(SHIPPED / name, tmp_path, (old, changed)))
    assert name in str(refusal.value)
    assert said in str(refusal.value)


def test_an_unknown_difficulty_lists_the_choices():
    with pytest.raises(dawnhold.DawnholdError, match="Choose Dusk, Standard or Dead of Night"):
        dawnhold.new_match("lich", difficulty="hard")


@pytest.mark.rule("LH-R2")
def test_the_split_and_the_items_are_data(tmp_path):
    edited(SHIPPED / "deck.toml", tmp_path, ("[1, 2, 3]", "[1]"), ("[8, 9, 10]", "[2, 3, 8]"))
    (tmp_path / "items.toml").write_text("item = []")
    state = dawnhold.new_match("lich", seed=1, rules=tmp_path).state
    for _ in playing(state):
        assert all(a.durable == (a.card.rank == 1) for m in state.monsters for a in m.armour)
    assert (state.wave > 1, state.items) == (True, ())


def test_every_portrait_exists():
    rules = setup().rules
    figures = rules.monster + rules.mentor
    assert all((shipped() / f"assets/portraits/{card.portrait}.svg").is_file() for card in figures)
