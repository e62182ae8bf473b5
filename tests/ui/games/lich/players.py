"""Playing any action through the real screen, by mouse alone or by keys alone."""

import pygame

from dawnhold.games.lich.actions import EndRound, Recover, Strike, TakeLoot, UseItem
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.selection import ARMOUR_KEYS, ITEM_KEYS
from tests.ui.playing import Hand


class Mouse(Hand):
    def play(self, action):
        view = self.table.view
        worn = {it.card: (each.column, it.slot) for each in view.monsters for it in each.armour}
        match action:
            case Strike():
                self.die(action.die)
                self.armour(*worn[action.armour])
            case UseItem():
                self.use(action, worn)
            case EndRound():
                for die in action.keep:
                    self.die(die)
                    if view.stage == "attack":
                        self.button("reserve")
                self.button("End Round")
                self.confirm()
            case TakeLoot():
                self.button(f"loot:{action.item}")
            case Recover():
                for name in action.turn_down:
                    self.item(name)
                dice = self.table.view.healing(self.table.selection.turned_down).dice
                self.button("Roll to heal" if dice else "Go on")
        self.driver.settle()

    def use(self, use, worn):
        self.item(use.item)
        for die in use.dice:
            self.die(die)
        if use.armour:
            self.armour(*worn[use.armour])
        elif use.column is not None:
            self.monster(use.column)
        elif self.table.selection.aim == "face":
            self.button(f"face:{use.face}")
        elif self.table.selection.verb == "reroll":
            self.button("Roll again")

    def die(self, die):
        self.driver.click(widget_ids.die(die.id))

    def armour(self, column, slot):
        self.driver.click(widget_ids.armour(column, slot))

    def monster(self, column):
        self.driver.click(widget_ids.monster(column))

    def item(self, name):
        self.driver.click(widget_ids.item(name))


class Keys(Mouse):
    def die(self, die):
        selection, marks = self.table.selection, self.table.view.marks
        twins = selection.twins(die.face)
        if len(twins) == 1:
            self.driver.press(str(die.face))
        elif self.table.view.stage == "attack" and not selection.item:
            place = [marks[each] for each in twins].index(marks[die])
            self.driver.press(*str(die.face) * (place + 1))
        else:
            self.walk_to(die)

    def walk_to(self, die):
        """Go down to the tray and along it by the arrow keys, and press Enter on the die."""
        wanted, input = self.driver.spot(widget_ids.die(die.id)), self.table.input
        self.driver.press("tab")
        for _ in range(30):
            if input.focus == wanted.id:
                break
            way = wanted.rect.center - pygame.Vector2(input.focused.rect.center)
            across, down = "right" if way.x > 0 else "left", "down" if way.y > 0 else "up"
            self.driver.press(across if abs(way.y) < 30 or abs(way.x) > 150 else down)
        self.driver.press("return")

    def armour(self, column, slot):
        self.driver.press(ARMOUR_KEYS[column][slot])

    def monster(self, column):
        self.armour(column, 0)

    def item(self, name):
        self.driver.press(ITEM_KEYS[[held.name for held in self.table.display.items].index(name)])

    def button(self, id):
        self.driver.press(self.driver.spot(id).widget.key)
