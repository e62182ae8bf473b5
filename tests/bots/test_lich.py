from dawnhold.bots import ask
from dawnhold.bots.lich import greedy
from dawnhold.bots.lich.search_config import SEARCH_CONFIG
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound, Recover, Strike, UseItem
from dawnhold.games.lich.cards.pieces import Held
from tests.games.lich.positions import dice, new, play, playing, setup, strike, table


def hint(state):
    return SEARCH_CONFIG.advise(greedy, state, Rng(0))


def finish_the_roll(state):
    while not state.result and not isinstance(action := hint(state).action, EndRound):
        play(state, action)
    return [monster.name for monster in state.monsters]


def test_greedy_shares_out_the_whole_roll():
    # Only 6 + 4, 5 + 3 and the 2 alone defeat all three.
    columns = "Skeleton♠: 10♥", "Zombie♠: 8♥", "Ghoul♠: 2♥", "Wraith♠: 9♠"
    state = table(*columns, dice=[6, 5, 4, 3, 2])
    assert "the Skeleton, Zombie and Ghoul fall" in hint(state).reason
    assert finish_the_roll(state) == ["Wraith"]


def test_greedy_plans_through_imposing_and_protect():
    columns = "Zombie♥ K♣: 3♦ 9♦", "Ghoul♥ Q♠: A♣", None, "Wraith♠: 9♠"
    assert finish_the_roll(table(*columns, wave=4, dice=[5, 4, 3, 1])) == ["Wraith"]


def test_greedy_reserves_rather_than_feed_repair():
    state = table("Skeleton♠ J♥: 10♠", wave=3, dice=[6, 5, 2, 1, 1])
    assert hint(state).action == EndRound(dice(state, 6, 5))


def test_greedy_turns_a_die_to_a_weak_spot():
    state = table("Skeleton♠: 2♥", "Wraith♠: 3♠", dice=[5, 6, 6, 6, 6], items=["Sexton's Spade"])
    assert hint(state).action == UseItem("Sexton's Spade", dice(state, 5))


def test_greedy_gives_up_an_item_only_when_hurt():
    for health, turned in ((8, ("Femur Club",)), (28, ())):
        state = table("Wraith♠: 4♥", dice=[4], defeated="Skeleton♠", health=health)
        strike(state, 4, "4♥")
        assert hint(state).action == Recover(turned)


def test_greedy_keeps_to_the_actions_offered():
    state = new()
    for action in state.legal():
        assert ask(greedy, state, Rng(0), [action]) == action
    assert isinstance(hint(state).action, Strike)


def test_greedy_uses_every_item():
    names = list(setup().rules.items)
    used = set()
    for first in range(0, len(names), 3):
        state = new(first)
        state.health, state.items = 25, tuple(map(Held, names[first : first + 3]))
        for action in playing(state):
            if state.loot:
                break
            used.add(action.card_used())
    assert used - {None} == set(names)
