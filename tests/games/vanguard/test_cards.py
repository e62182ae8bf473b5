"""House cards: what is said about bad ones, and what good ones say of themselves."""

import pytest

from dawnhold.api import cards_of
from dawnhold.engine.errors import RulesError
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.cards.effect_types import Gain
from dawnhold.games.vanguard.events import AttackRolled
from dawnhold.games.vanguard.rules.effects import Play, resolve
from dawnhold.paths import shipped
from tests.games.helpers import edited, of
from tests.games.vanguard.positions import SPECKS, at, hero, position, strike, wave

LEAP, MEND = '[{ do = "leap" }]', 'instant = [{ do = "heal", to = "church", amount = 2 }]'


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("demons", "overlord = true", "", "exactly one demon"),
        ("heroes", LEAP, "[]", "must do something"),
        ("heroes", LEAP, '[{ do = "leap" }, { do = "hold" }]', "same kind of target"),
        ("heroes", f"range = 3\neffects = {LEAP}", f"effects = {LEAP}", "needs a range"),
        ("events", MEND, MEND.replace("church", "self"), "no hero to act"),
        ("events", MEND, "", "either instant or modify"),
        ("events", '"Brute", stat = "armor"', '"Brute", stat = "speed"', "stat must be armor"),
    ],
)
def test_a_house_card_that_cannot_work_is_refused(tmp_path, file, old, new, message):
    edited(shipped() / f"rules/vanguard/{file}.toml", tmp_path, (old, new))
    with pytest.raises(RulesError, match=rf"{file}\.toml: .*{message}"):
        cards_of(VANGUARD, tmp_path)


@pytest.mark.parametrize(
    ("what", "text", "gained"),
    [("essence", "Every living hero gains 1 Essence.", 4), ("ascension", "Gain 1 Ascension.", 1)],
)
def test_a_gain_for_every_hero_says_how_much_it_gives(what, text, gained):
    state, gain = position(), Gain(do="gain", to="heroes", what=what, amount=1)
    resolve(state, [gain], Play("An Event"), [])
    assert state.ascension + sum(each.essence for each in state.heroes) == gained
    assert wording.effect_text(gain) == text


def test_a_basic_attack_that_an_upgrade_leaves_as_it_was_is_still_a_basic_attack(tmp_path):
    stats = "speed = 3, range = 2, dice = "
    edited(shipped() / "rules/vanguard/heroes.toml", tmp_path, (f"{stats}4", f"{stats}3"))
    state = position(rules=tmp_path)
    lord = wave(state, "Taskmaster", 4)
    for ranked in (False, True, True):
        hero(state, SPECKS, at(1, 4), ranked_stats=ranked)
        (roll,) = of(AttackRolled, strike(state, SPECKS, "Ionic Cannons", lord))
        assert len(roll.faces) == 3 + 1  # Braced
