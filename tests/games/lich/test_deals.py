import pytest

from dawnhold.bots.lich import greedy
from dawnhold.games.lich.events import HealingRolled, LootDrawn, RoundBegan, WaveSummoned
from tests.games.lich.positions import new, story_of


def sloppy(state, actions, rng):
    return greedy(state, actions, rng) if rng.below(8) else rng.choice(actions)


def fate(events):
    """All that a deal fixes, by where in the game it comes."""
    seen, wave = {}, 0
    for event in events:
        if isinstance(event, WaveSummoned):
            wave = event.wave
            seen[wave, "monsters"] = event.monsters
        elif isinstance(event, RoundBegan):
            seen[wave, event.round] = [die.face for die in event.rolled]
        elif isinstance(event, HealingRolled):
            seen[wave, "healing"] = event.faces[0]
        elif isinstance(event, LootDrawn) and wave == 1:
            seen[wave, "loot"] = event.cards
    return seen


@pytest.mark.rule("LH-H9")
@pytest.mark.parametrize("deal", [3, 4])
def test_a_deal_owes_nothing_to_earlier_choices(deal):
    _, careful = story_of(deal, difficulty="Dusk")
    _, careless = story_of(deal, sloppy, "Dusk")
    assert careful != careless
    one, other = fate(careful), fate(careless)
    assert (4, 1) in one.keys() & other.keys()
    assert all(one[key] == other[key] for key in one.keys() & other.keys())


def test_deal_3_is_the_same_on_every_machine():
    state, seen = new(3), fate(story_of(3)[1])

    def said(cards):
        return " ".join(map(str, cards))

    assert {
        "monsters": said(m.card for wave in (1, 2, 3, 4) for m in seen[wave, "monsters"]),
        "mentors": said(reversed(state.mentor_deck.cards)),
        "armour 1": said(a.card for m in seen[1, "monsters"] for a in m.armour),
        "armour 4": said(a.card for m in seen[4, "monsters"] for a in m.armour),
        "dice": said(seen[1, 1] + seen[1, 2] + seen[4, 1]),
        "loot": said(seen[1, "loot"]),
        "healing": said(seen[wave, "healing"] for wave in (1, 2, 3)),
        "items": said(state.rng.roll(5)),
    } == {
        "monsters": "5♥ 4♥ 7♠ 7♣ 5♦ 4♦ 7♥ 4♠ 6♥ 4♣ 6♣ 5♣ 6♠ 7♦ 6♦ 5♠",
        "mentors": "Q♦ K♣ K♠ J♥ Q♠ J♣ Q♥ K♦ K♥ J♠ J♦ Q♣",
        "armour 1": "10♥ 3♣ 2♥ 9♣ 2♣ A♥ 10♦ 8♣ 10♣ A♣ 3♥",
        "armour 4": "3♥ 8♥ 9♣ A♣ 8♦ 3♠ A♥ 2♥ 8♠ 10♦ A♦ 9♥",
        "dice": "6 3 4 4 3 3 1 1 5 4 3 6 4 4 6",
        "loot": "7♣ 7♠ 5♥",
        "healing": "5 5 2",
        "items": "2 4 4 3 3",
    }


@pytest.mark.rule("LH-H8")
def test_the_score_of_a_win():
    state, _ = story_of(3)
    view, points = state.view(0), 400 + 160 + 5 * state.health
    assert view.score.total == points


def test_health_scores_nothing_in_a_loss():
    state = new(20270412, "dusk")
    state.tally = {"waves": 3, "monsters": 13}
    assert state.view(0).score.lines == (("3 waves", 300), ("13 monsters", 130))
