import pytest

from dawnhold.engine.match import start
from dawnhold.games.lich.rules.summon import summon
from tests.games.lich.positions import (
    armour,
    cards,
    end_round,
    kinds,
    new,
    setup,
    table,
)


def summoned(wave, monsters="", mentors="", difficulty="Standard"):
    state = new(difficulty=difficulty)
    state.wave = wave
    state.monster_deck.cards += cards(monsters)[::-1]
    state.mentor_deck.cards += cards(mentors)[::-1]
    summon(state, [])
    return state


@pytest.mark.rule("LH-03", "LH-04", "LH-05", "LH-06", "LH-07", "LH-08", "LH-10", "LH-R1")
def test_a_game_opens_on_its_first_wave_with_shuffled_hidden_decks():
    state, events = start(setup(), 1)
    assert kinds(events) == ["WaveSummoned", "RoundBegan"]
    assert (state.health, state.max_health, state.wave, state.options.seats) == (30, 30, 1, 1)
    assert [monster.column for monster in state.monsters] == [0, 1, 2, 3]
    assert (len(state.monster_deck.cards), len(state.mentor_deck.cards)) == (12, 12)
    other, view = new(2), state.view(0)
    for name in ("monster_deck", "mentor_deck", "armour_deck"):
        deck = getattr(state, name).cards
        assert deck[-5:] != getattr(other, name).cards[-5:]
        assert list(getattr(view, name).unseen) == sorted(deck) != deck
    assert {die.face for seed in range(20) for die in new(seed).dice} == {1, 2, 3, 4, 5, 6}


@pytest.mark.rule("LH-18", "LH-19", "LH-20", "LH-21", "LH-22", "LH-11", "LH-47", "LH-49")
def test_each_kind_of_monster_wears_its_own_amount_of_armour():
    state = summoned(1, "Skeleton♥ Zombie♥ Ghoul♥ Wraith♥")
    assert [len(monster.armour) for monster in state.view(0).monsters] == [1, 2, 3, 4]
    assert len(state.armour_deck.cards) == 14
    assert not any(monster.mentor or monster.enraged for monster in state.monsters)
    end_round(state)
    assert state.health == 26


@pytest.mark.rule("LH-11", "LH-12", "LH-13", "LH-14", "LH-15", "LH-R24")
@pytest.mark.parametrize(
    ("wave", "skills", "traits"),
    [
        (1, "- - - -", "- - - -"),
        (2, "Repair - - Amplify", "- - - -"),
        (3, "Repair Amplify Protect Repair", "- - - -"),
        (4, "Repair Amplify Protect Repair", "Regeneration Resistive Imposing Dangerous"),
    ],
)
def test_later_waves_deal_more_mentors(wave, skills, traits):
    mentors = [monster.mentor for monster in summoned(wave, mentors="J♥ Q♦ K♠ J♣").monsters]
    assert " ".join(mentor.skill if mentor else "-" for mentor in mentors) == skills
    assert " ".join((mentor and mentor.trait) or "-" for mentor in mentors) == traits


@pytest.mark.rule("LH-16", "LH-R12")
def test_only_the_mentors_own_suit_enrages():
    state = summoned(3, "Zombie♥ Ghoul♥ Wraith♠ Zombie♣", "J♥ Q♦ K♥ K♣")
    assert [monster.enraged for monster in state.monsters] == [True, False, False, True]


@pytest.mark.rule("LH-09", "LH-17", "LH-R2", "LH-R11", "LH-23")
def test_armour_is_dealt_from_a_whole_deck_left_to_right_after_the_mentors():
    def dealt(state):
        return [armour for monster in state.monsters for armour in monster.armour]

    state = summoned(3, "Wraith♥ Wraith♦ Wraith♠ Wraith♣", "Q♠ Q♣ Q♥ Q♦")
    assert (len(state.armour_deck.cards), state.armour_deck.discards) == (8, [])
    for monster in state.monsters:
        for each in monster.armour:
            assert each.durable == (each.card.rank in (1, 2, 3)) != (each.card.rank in (8, 9, 10))
            assert each.enchanted == (each.card.red == monster.card.red)
    short = summoned(3, "Skeleton♥ Zombie♦ Skeleton♠ Ghoul♣", "J♠ J♣ J♥ J♦")
    assert [a.card for a in dealt(short)] == [a.card for a in dealt(state)][:7]
    for monster in short.monsters:
        assert all(a.enchanted == (a.card.suit == monster.card.suit) for a in monster.armour)


@pytest.mark.rule("LH-56", "LH-R12", "LH-30", "LH-31")
def test_amplify_goes_by_the_monsters_colour_and_doubles_once():
    state = table("Ghoul♥ Q♠: 4♥ 5♦ 6♠", wave=3)
    assert [armour(state, each).defence for each in ("4♥", "5♦", "6♠")] == [8, 10, 6]
    assert not state.monsters[0].enraged


def test_a_difficulty_sets_health_and_mentors():
    assert new(difficulty="dusk").max_health == 36
    night = summoned(2, difficulty="DEAD of-night ")
    assert (night.health, night.max_health) == (25, 25)
    assert all(monster.mentor for monster in night.monsters)
