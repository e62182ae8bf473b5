"""House cards: what is said about bad ones, and what good ones say of themselves."""

import pytest

from dawnhold.api import cards_of
from dawnhold.engine.errors import RulesError
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.cards.effect_types import Gain
from dawnhold.games.vanguard.rules.effects import Play, resolve
from dawnhold.paths import shipped
from tests.games.helpers import edited
from tests.games.vanguard.positions import position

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
