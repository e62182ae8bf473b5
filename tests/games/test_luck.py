"""Each game's luck, held against every way that its dice can fall."""

from itertools import product
from statistics import fmean, pvariance
from types import SimpleNamespace

import pytest

from dawnhold.api import set_up
from dawnhold.catalog import GAMES
from dawnhold.engine.luck import Luck, totals
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel import events as citadel
from dawnhold.games.citadel.state import Who
from dawnhold.games.lair import events as lair
from dawnhold.games.lair.cards import dice as lair_dice
from dawnhold.games.lich import events as lich
from dawnhold.games.lich.cards.pieces import Die
from dawnhold.games.vanguard import events as vanguard
from dawnhold.games.zones import events as zones
from dawnhold.games.zones.rules.damage import FACES

SAGE = Who(1, "Sage")


def dice(faces):
    return tuple(Die(id=n, face=face) for n, face in enumerate(faces))


def strike(d20s, d4):
    return citadel.AttackRolled(SAGE, Who(0, "Sage"), None, d20s, 13, d4, 0)


def blow(by, faces):
    return lair.AttackRolled(by, "", None, (), None, None, faces[:2], faces[2:])


def volley(faces, **more):
    return vanguard.AttackRolled("", None, (), faces, 5, **more)


def fives(faces):
    return sum(face >= 5 for face in faces)


def lair_hits(faces):
    return lair_dice.icons(faces[:2], faces[2:]).hits


# The game, what is counted and for whom, the dice, their event, and their worth by the rules.
ROLLS = [
    ("vanguard", "Hits on the demons", None, (6, 6, 6), volley, fives),
    ("vanguard", "Hits on heroes and church", None, (6, 6), lambda f: volley(f, wave=0), fives),
    ("vanguard", "Hits on heroes and church", None, (6,), lambda f: volley(f, victim="A"), fives),
    (
        "lich",
        "Pips on attack dice",
        None,
        (6, 6),
        lambda f: lich.RoundBegan(1, dice([6]), dice(f)),
        sum,
    ),
    ("lich", "Pips on attack dice", None, (6, 6), lambda f: lich.DiceRolled(dice(f)), sum),
    ("lich", "Pips on healing dice", None, (6, 6), lambda f: lich.HealingRolled(f, (), ()), sum),
    (
        "citadel",
        "Attacks that hit",
        1,
        (20,),
        lambda f: strike(f, 1 if f[0] >= 13 else None),
        lambda f: f[0] >= 13,
    ),
    (
        "citadel",
        "Attacks that hit",
        1,
        (20, 20),
        lambda f: strike(f, 1 if max(f) >= 13 else None),
        lambda f: max(f) >= 13,
    ),
    ("citadel", "Damage dice", 1, (4,), lambda f: strike((20,), f[0]), sum),
    (
        "citadel",
        "Move dice",
        1,
        (4, 4),
        lambda f: citadel.StridesRolled(tuple((SAGE, n) for n in f)),
        sum,
    ),
    (
        "zones",
        "Critical blows",
        1,
        (FACES,),
        lambda f: zones.Rolled(SimpleNamespace(seat=1), f[0], 2, f[0] <= 2),
        lambda f: f[0] <= 2,
    ),
    ("lair", "Heroes’ hits", None, (10, 10, 10), lambda f: blow("Maren", f), lair_hits),
    ("lair", "Enemies’ hits", None, (10, 10), lambda f: blow(0, f), lair_hits),
    (
        "lair",
        "Enemies’ shields",
        None,
        (10, 10),
        lambda f: lair.Defended(3, 2, 0, 0, 0, f, 0),
        lambda f: lair_dice.shows("shield", f),
    ),
]


@pytest.mark.parametrize(("game", "what", "seat", "sides", "event", "worth"), ROLLS)
def test_luck_agrees_with_enumerated_dice(game, what, seat, sides, event, worth):
    falls = list(product(*(range(1, each + 1) for each in sides)))
    worths = [int(worth(faces)) for faces in falls]
    expected = pytest.approx((fmean(worths), pvariance(worths)))
    for faces, rolled in zip(falls, worths, strict=True):
        [luck] = [each for each in totals(GAMES[game].luck(event(faces))) if each.what == what]
        assert (luck.rolled, luck.seat) == (rolled, seat)
        assert (luck.expected, luck.variance) == expected


@pytest.mark.parametrize("game", GAMES)
def test_the_dice_of_real_games_come_out_near_what_is_expected(game):
    setup, rolls, rng = set_up(GAMES[game], {}), [], Rng(1)
    for seed in range(4):
        state, _ = start(setup, seed)
        for _ in range(300):
            events = [] if state.result else state.apply(rng.choice(state.legal()))
            rolls += [roll for event in events for roll in GAMES[game].luck(event)]
    assert totals(rolls)
    assert all(abs(luck.deviations) < 3.5 for luck in totals(rolls))


def test_luck_is_ordinary_within_two_standard_deviations():
    verdicts = [Luck("Hits", rolled, 50, 25).ordinary for rolled in (39, 40, 60, 61)]
    assert verdicts == [False, True, True, False]
