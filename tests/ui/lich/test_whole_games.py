"""Whole games through the real screens. The greedy player chooses, and no hint is ever asked."""

import pytest

from dawnhold.bots import ask
from dawnhold.bots.lich import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound, Recover, Strike, TakeLoot, UseItem
from dawnhold.ui.screens.dialog import Confirm
from dawnhold.ui.tables.lich import places
from dawnhold.ui.tables.lich.orders import ARMOUR_KEYS, ITEM_KEYS
from dawnhold.ui.tables.lich.shown import Shown
from dawnhold.ui.tabletop.dialogs import ResultScreen
from tests.games.lich import tables
from tests.ui.lich.positions import sit


class Mouse:
    def __init__(self, driver):
        self.driver, self.table = driver, driver.scene

    def die(self, die):
        self.driver.click(places.die(die.id))

    def armour(self, column, slot):
        self.driver.click(places.armour(column, slot))

    def monster(self, column):
        self.driver.click(places.monster(column))

    def item(self, name):
        self.driver.click(places.item(name))

    def button(self, id, key):
        self.driver.click(id)


class Keys(Mouse):
    def die(self, die):
        self.driver.press(str(die.face))

    def armour(self, column, slot):
        self.driver.press(ARMOUR_KEYS[column][slot])

    def monster(self, column):
        self.armour(column, 0)

    def item(self, name):
        self.driver.press(ITEM_KEYS[[held.name for held in self.table.shown.items].index(name)])

    def button(self, id, key):
        self.driver.press(key)


def perform(player, action):
    view = player.table.view
    worn = {a.card: (monster.column, a.slot) for monster in view.monsters for a in monster.armour}
    match action:
        case Strike():
            player.die(action.die)
            player.armour(*worn[action.armour])
        case UseItem():
            use_item(player, action, worn)
        case EndRound():
            for die in action.keep:
                player.die(die)
                if view.stage == "attack":
                    player.button("reserve", "r")
            player.button("End Round", "space")
            if isinstance(player.driver.scene, Confirm):
                player.button("Yes", "return")
        case TakeLoot():
            taken = view.rules.items[action.item]
            number = [view.rules.loot.get(card) for card in view.loot].index(taken) + 1
            player.button(f"loot:{action.item}", str(number))
        case Recover():
            for name in action.turn_down:
                player.item(name)
            player.button("Roll to heal", "space")
    player.driver.settle()


def use_item(player, use, worn):
    player.item(use.item)
    for die in use.dice:
        player.die(die)
    if use.armour:
        player.armour(*worn[use.armour])
    elif use.column is not None:
        player.monster(use.column)
    elif player.table.hand.aim == "face":
        player.button(f"face:{use.face}", str(use.face))
    elif player.table.hand.aim == "dice":
        player.button("Roll again", "space")


def by_faces(action):
    """Two dice that show one number are the same to a player."""
    dice = [action.die] if isinstance(action, Strike) else getattr(action, "dice", ())
    faces = sorted(die.face for die in (*dice, *getattr(action, "keep", ())))
    fields = ("armour", "item", "face", "column", "turn_down")
    return type(action), faces, [getattr(action, name, None) for name in fields]


@pytest.mark.parametrize(("kind", "deal", "text"), [(Mouse, 3, 1), (Keys, 11, 1.5)])
def test_a_whole_game_from_the_menu_to_the_next_deal(window, kind, deal, text):
    driver = window(text=text, draws=False)
    if kind is Mouse:
        driver.click("lich")
        driver.click("deal:Numbered")
        driver.type(str(deal))
        driver.click("Begin")
    else:
        sit(driver, seed=deal)
    driver.settle()
    player, rng = kind(driver), Rng(1)
    match = player.table.match
    while not match.outcome():
        action, played = ask(greedy, match.state, rng).action, len(match.actions)
        perform(player, action)
        assert [by_faces(each) for each in match.actions[played:]] == [by_faces(action)]
    assert {type(each) for each in match.actions} >= {Strike, EndRound, TakeLoot, Recover}
    assert isinstance(driver.scene, ResultScreen)
    assert "hints" not in match.notes
    player.button("Next deal", "return")
    assert (driver.scene.match.seed, driver.scene.match.actions) == (deal + 1, ())


@pytest.mark.parametrize("kind", [Mouse, Keys])
def test_every_item_can_be_used_and_is_drawn_at_work(window, kind):
    driver = window(speed=1)
    for name in tables.new().rules.items:
        columns = "Skeleton♥: 2♠", "Ghoul♠: 9♠ 1♦", "Zombie♣: 8♥"
        state = tables.table(*columns, dice=(2, 3, 5, 6), health=20, items=[name])
        tables.strike(state, 2, "2♠")
        table = sit(driver, state)
        use = table.view.items[0].uses[0]
        table.catch_up = lambda: None  # so that only the events advance what is shown
        perform(kind(driver), use)
        assert table.match.actions == (use,)
        assert table.shown == Shown.of(table.view)
        driver.app.pop()
