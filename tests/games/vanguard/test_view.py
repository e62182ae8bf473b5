from collections import defaultdict
from itertools import permutations

import pytest

from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import Choose, EndDefense, Explore, Move, Use
from dawnhold.games.vanguard.rules.onslaught import CHURCH as THE_CHURCH
from dawnhold.games.vanguard.state import recount
from tests.games.helpers import of
from tests.games.vanguard.positions import (
    ASHIRA,
    HEROES,
    SPECKS,
    VISSERITE,
    XIKKRIK,
    at,
    hero,
    hp,
    position,
    wave,
)


class Exhausted(Exception):  # noqa: N818
    pass


class Branch(Rng):
    """Follows a script of choices, and stops the game where the script ends."""

    def __init__(self, script):
        super().__init__(0)
        self.script = list(script)

    def below(self, limit):
        if not self.script:
            raise Exhausted(limit)
        return self.script.pop(0)


def every_outcome(state, action, script=(), chance=1.0):
    """Play an action under every possible fall of the dice."""
    trial = state.copy()
    trial.rng = Branch(script)
    try:
        yield trial, trial.apply(action), chance
    except Exhausted as stop:
        (ways,) = stop.args
        for way in range(ways):
            yield from every_outcome(state, action, (*script, way), chance / ways)


def contested():
    """Two waves whose second target hangs on the first's dice, through a tie."""
    state = position()
    wave(state, "Succubus", 3)
    wave(state, "Harvester", 2)
    hero(state, ASHIRA, at(1, 5), damage=2)
    hero(state, XIKKRIK, at(1, 4), damage=3)
    return state


def taunted():
    """If the taunter falls to the first wave, the second turns on the warded church."""
    state = position()
    state.church_damage, state.ward, state.taunter = 9, 1, VISSERITE
    wave(state, "Harvester", 13)
    wave(state, "Succubus", 12)
    hero(state, VISSERITE, at(3, 5), damage=6)
    return state


@pytest.mark.parametrize("prepare", [contested, taunted])
def test_the_forecast_matches_every_real_onslaught(prepare):
    state = prepare()
    forecast = state.view(0).forecast
    damage, falls, aims = defaultdict(float), defaultdict(float), defaultdict(float)
    for _, events, chance in every_outcome(state, EndDefense()):
        for each in events:
            if isinstance(each, ev.AttackRolled):
                aims[each.wave, each.victim or THE_CHURCH] += chance
            elif isinstance(each, ev.HeroHealth | ev.ChurchHealth):
                name = getattr(each, "hero", THE_CHURCH)
                damage[name] -= each.change * chance
                falls[name] += chance * (each.health == 0)
    assert sum(falls.values()) > 0
    assert forecast.damage == pytest.approx({name: damage[name] for name in forecast.damage})
    assert forecast.falls == pytest.approx({name: falls[name] for name in forecast.falls})
    foreseen = {(id, name): p for id, each in forecast.targets.items() for name, p in each.items()}
    assert foreseen == pytest.approx(aims)


def test_the_forecast_counts_expiring_events_and_the_taskmasters_arrival():
    state = position(2)
    state.overlord_drawn, state.round_omens = False, ("Marching Drums",)
    recount(state)
    wave(state, "Harvester", 5, lane=2)
    overlord, harvester = state.view(0).forecast.intents
    assert (overlord.arriving, overlord.wave.demon, len(overlord.path)) == (True, "Taskmaster", 3)
    assert len(harvester.path) - 1 == 2 + 1  # his Lash, but not the Drums


@pytest.mark.parametrize(
    ("tier", "spawning", "unseen"),
    [(1, True, True), (1, False, False), (2, False, True), (3, False, False)],
)
def test_the_forecast_says_whether_unseen_cards_come_first(tier, spawning, unseen):
    assert position(tier, spawning=spawning).view(0).forecast.unseen_cards == unseen


def test_the_forecast_of_a_flight_shows_who_gets_away():
    state = position()
    state.overlord_slain = True
    wave(state, "Harvester", 3)
    wave(state, "Succubus", 4)
    intents = state.view(0).forecast.intents
    assert [(each.path[-1], each.leaves) for each in intents] == [
        (at(0, 1), False),
        (at(0, 0), True),
    ]


@pytest.mark.parametrize(
    "use",
    [
        Use(SPECKS, "Firepot", at(0, 4)),
        Use(SPECKS, "Ionic Cannons", at(0, 3), "Artillery"),
        Use(SPECKS, "Guided Missile", at(0, 7)),
        Use(VISSERITE, "Heirloom Hammer", at(0, 5)),
    ],
    ids=str,
)
def test_an_attacks_odds_match_every_real_roll(use):
    state = position(2)
    wave(state, "Felstrafer", 3, "Assault", "Artillery")
    wave(state, "Succubus", 5, "Brute")
    wave(state, "Taskmaster", 7, damage=30)
    hero(state, SPECKS, at(1, 3), items=("Firepot",))
    hero(state, VISSERITE, at(1, 5))
    real = defaultdict(float)
    for _, events, chance in every_outcome(state, use):
        for hit in of(ev.WaveHit, events):
            real[hit.wave.id, hit.minions_slain, hit.damage] += chance
    told = {
        (each.wave.id, result.wounds.minions, result.wounds.damage): result.chance
        for each in state.view(0).odds(use).waves
        for result in each.results
    }
    assert told == pytest.approx(real)


def test_the_view_looks_ahead_only_where_no_secret_is_needed():
    state = position()
    target = wave(state, "Succubus", 13)
    view = state.view(0)
    after = view.after(Move(SPECKS, at(3, 5)))
    assert list(after.best_attacks(SPECKS)) == [target.id]
    assert after.after(Explore(SPECKS)) is None
    assert after.after(Use(SPECKS, "Ionic Cannons", at(3, 4))) is None


def test_what_is_plainly_good_is_an_attack_a_revival_or_saving_the_church():
    state = position()
    assert state.view(0).missed_chances(HEROES) == []
    wave(state, "Harvester", 13)
    hero(state, VISSERITE, at(8, 8))
    hero(state, ASHIRA, None)
    hero(state, XIKKRIK, essence=1)
    assert state.view(0).missed_chances([VISSERITE, SPECKS, XIKKRIK]) == [
        "Specks could make an attack that does damage.",
        "Xik'krik could revive a hero.",
    ]
    state.church_damage = 9
    assert state.view(0).missed_chances([VISSERITE]) == [
        "Visserite could use Family Banner to save the church."
    ]


@pytest.mark.parametrize("name", [SPECKS, ASHIRA])
def test_the_risks_of_exploring_match_every_order_of_the_deck_and_every_roll(name):
    state = position()
    state.church_damage = 9
    explorer = hero(state, name, at(1, 3))
    explorer.damage = hp(state, name) - 2
    cards = ["Rotten Floor", "Cellar Ambush", "Undermined Wall"]
    state.exploration.cards = cards
    told = state.view(0).exploring_risks(name)

    def risks(state, action):
        slain = falls = 0
        for after, _, chance in every_outcome(state, action):
            picks = [risks(after, pick) for pick in of(Choose, after.legal())]
            own = [(hp(after, name) == 0, after.church_damage == 10)]
            slain += chance * min(each[0] for each in picks or own)
            falls += chance * min(each[1] for each in picks or own)
        return slain, falls

    real = []
    for state.exploration.cards in map(list, permutations(cards)):
        real.append(risks(state, Explore(name)))
    expected = [sum(column) / 6 for column in zip(*real, strict=True)]
    assert [told.get(name, 0), told.get(THE_CHURCH, 0)] == pytest.approx(expected)


def test_the_risks_of_exploring_count_a_volatile_wave_that_a_card_may_slay():
    state = position(3)
    wave(state, "Felstrafer", 3)
    hero(state, SPECKS, at(1, 3), damage=4)
    hero(state, ASHIRA, at(8, 8))
    state.exploration.cards = ["Rooftop Marksman"]
    state.exploration.discards = ["Rooftop Marksman"]
    for explorer in (SPECKS, ASHIRA):
        outcomes = every_outcome(state, Explore(explorer))
        slain = sum(chance for after, _, chance in outcomes if not hp(after, SPECKS))
        assert state.view(0).exploring_risks(explorer) == pytest.approx({SPECKS: slain})


def test_a_second_card_drawn_from_the_discards_counts_in_the_risk():
    state = position()
    hero(state, ASHIRA, at(1, 3), damage=2)
    state.exploration.cards = ["Rotten Floor"]
    state.exploration.discards = ["Rotten Floor", "Picked Clean"]
    assert state.view(0).exploring_risks(ASHIRA) == {ASHIRA: 0.5}


def test_stepping_out_of_mortal_danger_is_plainly_good():
    state = position()
    wave(state, "Harvester", 1, "Brute", "Brute")
    hero(state, ASHIRA, at(1, 3), damage=3).turn.ap_spent = 3
    assert state.view(0).missed_chances([ASHIRA]) == ["Ashira could step out of the demons' reach."]
