"""What is seen and heard as Citadel's events are shown."""

from pathlib import Path

import pytest

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.games.citadel.actions import Attack, Use
from dawnhold.games.citadel.state import Who, champion_of
from dawnhold.ui.games.citadel.playback import looks
from dawnhold.ui.games.citadel.playback.script import Script
from dawnhold.ui.table.duel.act import Part
from dawnhold.ui.table.duel.falls import Downfall, Epitaph
from dawnhold.ui.table.duel.gifts import Points
from tests.dice import Loaded
from tests.games.citadel.positions import battle
from tests.ui import audit
from tests.ui.games.citadel.positions import PEOPLE, SOLO, cell, sit

STRIKE = Attack("Marshall", "Commander")
THEIR_COMMANDER = Who(1, "Commander")
ASSETS = Path(__file__).parents[4] / "assets"


def duel(hp=20, d20=19, weapon=None, hand=()):
    state = battle({"Brannus the Wall": (4, 7)}, {"Hadren Ironcrown": (4, 6)}, hand)
    champion_of(state, 1, "Commander").hp = hp
    champion_of(state, 0, "Marshall").weapon = weapon
    state.rng = Loaded(d20, 3)
    return state


def acts(table, action):
    script = Script(table, table.match.apply(action))
    return [each.act for each in script if isinstance(each, Part) and not each.begin]


@pytest.mark.parametrize(("weapon", "look"), [(None, "smash"), ("Bow", "arrow")])
def test_an_attack_looks_like_the_weapon_or_else_the_champion(window, weapon, look):
    table = sit(window(draws=False), state=duel(weapon=weapon))
    (blow,) = acts(table, STRIKE)
    assert (blow.look, blow.source, blow.targets) == (look, Cell(4, 7), (Cell(4, 6),))


def test_a_miss_is_staged_as_one(window):
    (blow,) = acts(sit(window(draws=False), state=duel(d20=1)), STRIKE)
    assert blow.missed
    assert [sound for _, sound in blow.sounds()] == ["smash"]


def test_health_falls_only_as_the_blow_lands_and_the_dice_name_the_boons(window):
    table = sit(window(speed=1, draws=False), state=duel())
    table.play(STRIKE)
    assert table.display.roll.boons == ((THEIR_COMMANDER, "Unbowed"),)
    seen = set()
    while table.animating:
        if isinstance(part := table.playback.event, Part):
            seen.add((bool(part.begin), table.display.hp[THEIR_COMMANDER]))
        table.playback.update(0.05)
    assert seen == {(False, 20), (True, 12)}


def test_a_commander_has_a_fall_and_its_points_fly_to_the_score(window):
    table = sit(window(draws=False), state=duel(hp=1))
    _, *ending = acts(table, STRIKE)
    assert [type(act) for act in ending] == [Downfall, Epitaph, Points]
    assert table.playback.locate(ending[-1].score).y < table.size.y / 4


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("action", [STRIKE, Use("Marshall", "War Wolf", None)])
def test_every_part_can_be_drawn(window, action, still):
    driver = window(speed=1, draws=False)
    driver.app.settings = driver.app.settings.model_copy(update={"reduced_motion": still})
    table = sit(driver, PEOPLE, state=duel(hp=1, hand=["War Wolf"]))
    table.play(action)
    while table.animating:
        driver.loop.draw()
        table.playback.update(0.35)
    assert table.display.hp == {who: each.hp for who, each in table.view.champions.items()}


def test_cards_without_a_look_get_one_that_suits_them():
    rules = dawnhold.new_match("citadel").setup.rules
    plain = {name: it.model_copy(update={"look": None}) for name, it in rules.usable.items()}
    harms = [looks.of_harm(plain[name]) for name in ("Firebomb", "Viper Pit", "Evil Eye")]
    attacks = [looks.of_attack(rules.champion[0], plain[name]) for name in ("Bow", "Spear")]
    assert (harms, attacks) == (["rocket", "acid", "shadow"], ["arrow", "thrust"])


@pytest.mark.parametrize(
    ("players", "headline", "picture"),
    [(SOLO, "Victory", "victory-blue"), (SOLO[::-1], "Defeat", "defeat"),
     (PEOPLE, "Ada wins", "victory-blue")],
)  # fmt: skip
def test_the_result_has_a_picture_of_its_own(window, players, headline, picture):
    state = duel(hp=1)
    state.apply(STRIKE)
    result = sit(window(draws=False), players, state=state).result()
    assert (result.headline, result.picture) == (headline, f"pages/citadel-{picture}")
    assert (ASSETS / f"{result.picture}.svg").exists()


def test_the_roster_names_a_champion_as_the_chronicle_does(window):
    driver = window(draws=False)
    table = sit(driver, state=duel())
    name = table.narrator.name(Who(0, "Marshall")).text
    assert name in audit.words(driver.spot("champion:0:Marshall").widget)


def test_a_zoomed_camera_follows_the_action(window):
    driver = window(speed=1, draws=False)
    table = sit(driver, state=duel())
    board, target = driver.spot("board").widget, cell(table, Cell(4, 6))
    table.camera.zoom = 3
    table.camera.pan.update(-9, -9)
    assert not board.frame().view.contains(board.frame().rect(target))
    table.play(STRIKE)
    table.playback.update(0.4)
    assert board.frame().view.contains(board.frame().rect(target))
