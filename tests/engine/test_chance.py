from collections import Counter
from itertools import product

import pytest

from dawnhold.engine.deck import Deck
from dawnhold.engine.odds import hit_odds, hits
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import percent, percentages


def test_the_generator_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_streams_dice_and_shuffles_never_change():
    """Saves replay from their seeds, so these are part of the file format."""
    rng, cards = Rng.stream(7, "test", 2), list(range(8))
    rng.shuffle(cards)
    assert (cards, rng.roll(6)) == ([3, 6, 1, 5, 2, 0, 4, 7], (1, 2, 6, 2, 4, 1))


@pytest.mark.parametrize("count", [0, 1, 2, 3, 7, 60])
def test_many_dice_and_a_shuffle_are_the_numbers_that_come_one_by_one(count):
    for state in (0, 1234567, 2**64 - 1):
        together, singly = Rng(state), Rng(state)
        assert together.roll(count, 20) == tuple(singly.die(20) for _ in range(count))
        cards, expected = list(range(count)), list(range(count))
        together.shuffle(cards)
        for last in range(count - 1, 0, -1):
            other = singly.below(last + 1)
            expected[last], expected[other] = expected[other], expected[last]
        assert (cards, together) == (expected, singly)


def test_every_order_of_a_shuffle_is_as_likely():
    rng = Rng(1)
    orders = Counter(tuple(Deck.shuffled("abc", rng).cards) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


@pytest.mark.parametrize(("dice", "accuracy"), [(0, 4), (3, 4), (4, 3), (2, 1), (2, 7)])
def test_hit_odds_match_every_roll(dice, accuracy):
    rolls = Counter(hits(faces, accuracy) for faces in product(range(1, 7), repeat=dice))
    assert hit_odds(dice, accuracy) == pytest.approx([rolls[n] / 6**dice for n in range(dice + 1)])


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = 0, 0.0001, 0.0625, 0.5, 0.9999, 1
    assert list(map(percent, chances)) == ["0%", "<0.1%", "6.2%", "50%", ">99.9%", "100%"]


def test_a_chance_and_its_opposite_add_up_as_printed():
    for chance in (n / 1296 for n in range(2, 1295)):
        printed = (float(percent(each).removesuffix("%")) for each in (chance, 1 - chance))
        assert round(sum(printed), 6) == 100


def test_the_outcomes_of_a_roll_add_up_as_printed():
    for dice, accuracy, decimals in product(range(1, 13), range(2, 7), (0, 1)):
        chances = hit_odds(dice, accuracy)
        printed = percentages(chances, decimals)
        figures = [0 if it[0] == "<" else 100 if it[0] == ">" else float(it[:-1]) for it in printed]
        assert round(sum(figures), 6) == 100
        assert not {"0%", "100%"} & set(printed)
        for figure, chance in zip(figures, chances, strict=True):
            assert abs(figure - 100 * chance) < 10**-decimals
    assert percentages([1 / 3] * 3) == ["33.3%", "33.3%", "33.4%"]
    assert percentages([0, 1]) == ["0%", "100%"]
    assert percentages([0.999, 0.001], decimals=0) == [">99%", "<1%"]
