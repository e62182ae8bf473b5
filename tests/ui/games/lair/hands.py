"""Playing any action through the real screen, by mouse alone or by keys alone."""

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.lair import actions as do
from dawnhold.ui.games.lair import dialogs
from dawnhold.ui.games.lair.selection import is_asked, target_of
from dawnhold.ui.table.picker import Picker
from tests.ui.playing import Hand, steer

_DEED_KEYS = {do.Dash: "r", do.StandUp: "r", do.Focus: "f", do.Provoke: "p"}


class Mouse(Hand):
    def play(self, action):
        view = self.table.view
        if isinstance(action, do.EndTurn | do.Proceed):
            self.button(next(it.id for it in self.spots() if it.widget.key == "space"))
            self.confirm()
        elif is_asked(view):
            self.button(f"answer:{view.legal.index(action) + 1}")
        elif isinstance(action, do.ShareOut):
            self.button("Share out for me")
        elif isinstance(action, do.Learn):
            self.button(action.talent)
        elif isinstance(action, do.Switch):
            self.switch(action.hero)
        elif action in view.other_actions:
            self.deed(action)
        else:
            if isinstance(action, do.Use):
                self.button(f"card:{action.card}")
            if (target := target_of(action)) is not None:
                self.aim(target)
            if isinstance(self.driver.scene, Picker) and self.table.view is view:
                self.driver.press("2" if isinstance(target, Cell) else "1")
        if view.why_unwise(action):
            self.confirm()
        self.driver.settle()

    def spots(self):
        self.driver.scene.lay_out()
        return self.driver.scene.input.spots

    def deed(self, action):
        if isinstance(action, dialogs.ITEM_ACTIONS):
            self.button("Items")
        else:
            self.button(f"action:{_DEED_KEYS.get(type(action), 'x')}")
        if self.driver.scene is not self.table:
            self.button(str(action))

    def switch(self, hero):
        self.driver.click(f"hero:{hero}")

    def aim(self, target):
        if not isinstance(target, Cell):
            self.driver.click(self.driver.figure(target))
            return
        board = self.driver.spot("board").widget
        rect = board.frame().rect(target, 0.04)
        points = [rect.center, rect.topright, rect.bottomleft, rect.topleft, rect.bottomright]
        points += [rect.midleft, rect.midright, rect.midtop]
        self.driver.click(next(it for it in points if board.hover_value_at(Vector2(it)) == target))


class Keys(Mouse):
    def button(self, id):
        if key := self.driver.spot(id).widget.key:
            self.driver.press(key)
            return
        for _ in range(60):
            self.driver.press("tab")
            if self.driver.scene.input.focus == id:
                self.driver.press("return")
                return
        raise AssertionError(f"Tab does not reach {id}")

    def switch(self, hero):
        while self.table.view.active != hero:
            self.driver.press("tab")
            self.driver.settle()

    def aim(self, target):
        table = self.table
        if isinstance(target, Cell):
            if table.camera.cursor == target:  # an arrow lets go of any figure there
                self.driver.press("left" if target.x else "right")
            steer(self.driver, target)
        else:
            while not (table.input.by_keys and table.picked == target):
                self.driver.press("w")
        self.driver.press("return")
