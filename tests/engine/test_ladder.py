"""What every mode and ladder shares, shown on a small game that is made here."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

import pytest
from pydantic import Field

from dawnhold import api
from dawnhold.catalog import GAMES
from dawnhold.engine.cards import CardSet, Data, ModeCard, Reference, placed, repeated
from dawnhold.engine.errors import OptionError, RulesError
from dawnhold.engine.ladder import Ladder, LadderOptions, Rung
from dawnhold.engine.machine import Machine
from dawnhold.engine.save import store_setup
from dawnhold.house_rules import check

TOOLS = '[[tool]]\nname = "Axe"\n[[tool]]\nname = "Saw"\n'
TREK = """
[trek]
days = 3
[[tool]]
name = "Rope"
mode_only = true
needs = "Axe"
[[level]]
name = "Rain"
about = "It rains."
[[level]]
name = "Snow"
about = "It snows."
"""


class Tool(ModeCard):
    needs: str = ""


class Trek(Data):
    days: int


class Weather(Rung):
    def settle(self, options):
        return {**options, "sky": self.name}


class Cards(CardSet):
    mode_fields = ("trek", "level")
    tool: Annotated[tuple[Tool, ...], Field(min_length=2)]
    trek: Trek | None = None
    level: tuple[Weather, ...] = ()

    def references(self):
        for n, tool in enumerate(self.tool):
            if tool.needs:
                yield Reference(("tool", n, "needs"), tool.needs, [it.name for it in self.tool])


class TrekOptions(LadderOptions[Cards]):
    ladder: ClassVar = Ladder(mode="trek", title="Trek", about="A long walk.")
    trek: bool = False
    sky: str = "Clear"


class RivalOptions(TrekOptions):
    ladder: ClassVar = replace(TrekOptions.ladder, stacks=False)


@dataclass
class Walk(Machine):
    pass


GAME = replace(
    GAMES["lich"],
    name="walk",
    options=TrekOptions,
    rules=Cards,
    state=Walk,
    check_cards=lambda rules: repeated(placed(rules, "tool")),
)
DUEL = replace(GAME, options=RivalOptions)


@pytest.fixture(autouse=True)
def house(tmp_path, monkeypatch):
    """Ships the game's cards, and returns a function that writes a set of house rules."""

    def write(folder="house", **files):
        (tmp_path / folder).mkdir(parents=True)
        for name, text in files.items():
            (tmp_path / folder / f"{name}.toml").write_text(text)
        return tmp_path / folder

    write("rules/walk", tools=TOOLS, trek=TREK)
    monkeypatch.setattr(api, "shipped", lambda: tmp_path)
    return write


def in_force(game, rules=None, **options):
    setup = api.set_up(game, {"trek": True, **options}, rules=rules)
    return [rung.name for rung in setup.options.in_force(setup.rules.level)]


def test_each_level_adds_to_those_below():
    assert [in_force(GAME, level=n) for n in range(3)] == [[], ["Rain"], ["Rain", "Snow"]]


def test_a_rival_takes_the_place_of_the_one_below_and_fixes_options():
    assert (in_force(DUEL), in_force(DUEL, level=2)) == (["Rain"], ["Snow"])
    assert api.set_up(DUEL, {"trek": True, "level": 2}).options.sky == "Snow"


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        (GAME, {"level": 1}, "only Trek mode has levels: add --trek"),
        (GAME, {"trek": True, "level": 3}, "levels 0 to 2, and no level 3"),
        (GAME, {"trek": True, "level": -1}, "level: "),
        (DUEL, {"trek": True, "level": 0}, "levels 1 to 2, and no level 0"),
    ],
)
def test_a_level_that_cannot_be_played_is_refused(game, options, words):
    with pytest.raises(OptionError, match=words):
        api.set_up(game, options)


def test_a_rulebook_save_carries_none_of_the_modes_cards():
    stored = store_setup(api.set_up(GAME, {}))["rules"]
    assert [tool["name"] for tool in stored["tool"]] == ["Axe", "Saw"]
    assert (stored["trek"], stored["level"]) == (None, [])


@pytest.mark.parametrize("trek", [False, True])
def test_an_export_from_before_the_mode_is_no_house_rule(house, trek):
    folder = house(tools=TOOLS)
    setup = api.set_up(GAME, {"trek": trek}, rules=folder)
    assert not setup.house_rules
    assert store_setup(setup) == store_setup(api.set_up(GAME, {"trek": trek}))
    assert check.check(folder, GAME).changes == []


def test_house_rules_change_and_extend_the_ladder_and_leave_the_rulebook_alone(house):
    level = '[[level]]\nname = "{}"\nabout = "Worse."\n'.format
    folder = house(mine=level("Hail") + 'replaces = "Rain"\n' + level("Fog"))
    assert in_force(GAME, folder, level=3) == ["Hail", "Snow", "Fog"]
    assert api.set_up(GAME, {"trek": True, "level": 3}, rules=folder).house_rules
    assert not api.set_up(GAME, {}, rules=folder).house_rules


@pytest.mark.parametrize(
    "files", [{"tools": TOOLS.replace("Axe", "Pick")}, {"mine": '[[tool]]\nname = "Rope"'}]
)
def test_older_house_rules_that_clash_with_the_mode_still_play_by_the_rulebook(house, files):
    folder = house(**files)
    assert api.set_up(GAME, {}, rules=folder).house_rules
    with pytest.raises(OptionError, match="cannot be played in Trek mode"):
        api.set_up(GAME, {"trek": True}, rules=folder)
    [warning] = check.check(folder, GAME).warnings
    assert "clash with its cards" in warning


def test_a_mistake_in_a_card_for_the_mode_is_an_error(house):
    with pytest.raises(RulesError, match="another card has this name"):
        api.cards_of(GAME, house(mine='[[tool]]\nname = "Rope"\nmode_only = true'))


def test_the_rulebooks_game_must_be_whole_without_the_modes_cards(house):
    with pytest.raises(RulesError, match="without the mode's cards, there must be at least 2"):
        api.cards_of(GAME, house(tools='[[tool]]\nname = "Axe"'))
