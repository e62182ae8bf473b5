"""What is seen and heard as the events of Zones are shown."""

import pytest

from dawnhold.ui.games.zones.playback import looks
from dawnhold.ui.games.zones.playback.script import Script
from dawnhold.ui.table.duel.act import Part
from dawnhold.ui.table.duel.blows import Blow, Eruption
from dawnhold.ui.table.duel.falls import Downfall, Epitaph
from dawnhold.ui.table.duel.gifts import Aura, CardPlay
from tests.games.zones.duel import Duel, at, setup
from tests.ui.games.zones.positions import sit


def acts(window, duel, action):
    """Return an action's acts, and check that its events all keep their order among them."""
    table = sit(window(draws=False), duel)
    events = list(table.match.apply(action))
    script = list(Script(table, events))
    assert [each for each in script if not isinstance(each, Part)] == events
    return [each.act for each in script if isinstance(each, Part) and not each.begin]


@pytest.mark.parametrize(
    ("held", "look"),
    [((), "lunge"), (("Longbow", "Clover"), "arrow"), (("Greataxe", "Longbow"), "swing")],
)
def test_an_attack_looks_like_the_strongest_weapon_held(window, held, look):
    duel = Duel().friend("Hound", "b2", equipment=held).enemy("Golem", "b3")
    assert acts(window, duel, duel.attacking("b2", "b3"))[0] == Blow(look, at("b2"), (at("b3"),))


def test_a_resisted_blow_is_blocked(window):
    duel = Duel().friend("Medic", "b2").enemy("Wall", "b3")
    (blow,) = acts(window, duel, duel.attacking("b2", "b3"))
    assert (blow.blocked, blow.sounds()[-1][1]) == ((at("b3"),), "block")


def test_a_spell_flies_to_its_target_strikes_and_burns(window):
    duel = Duel(hand=["Firebolt"]).enemy("Hound", "c2")
    card, blow, burn = acts(window, duel, duel.playing("c1", "Firebolt", "c2"))
    assert (type(card), card.target, blow.look) == (CardPlay, at("c2"), "fire")
    assert (type(burn), burn.kind) == (Eruption, "flames")


def test_an_area_spell_strikes_all_at_once(window):
    duel = Duel(hand=["Whirlwind"]).enemy("Hound", "c2").enemy("Golem", "b1")
    _, blow = acts(window, duel, duel.playing("c1", "Whirlwind"))
    assert set(blow.targets) == {at("c2"), at("b1")}


def test_a_fortification_sends_its_light_to_those_it_helps(window):
    duel = Duel(hand=["War Banner"])
    _, light = acts(window, duel, duel.playing("c1", "War Banner", "b1"))
    assert (type(light), light.source, light.targets) == (Aura, at("b1"), (at("c1"),))


def test_a_character_has_a_fall_and_the_result_a_picture(window):
    duel = Duel(foe="c2").set("c2", damage=19)
    action = duel.attacking("c1", "c2")
    assert [type(act) for act in acts(window, duel, action)] == [Blow, Downfall, Epitaph]
    duel = Duel(foe="c2").set("c2", damage=19)
    duel.do(action)
    assert sit(window(draws=False), duel).result().picture == "pages/zones-victory-blue"


def test_cards_without_a_look_get_one_that_suits_them():
    faces = setup().rules.faces
    names = "Firebolt", "Miasma", "Shield Bash", "Smite"
    plain = (faces[name].model_copy(update={"look": None}) for name in names)
    assert list(map(looks.of_harm, plain)) == ["fire", "acid", "smash", "lightning"]
