"""Playing any action through the real screen, by mouse alone or by keys alone."""

from dawnhold.games.zones import actions
from dawnhold.ui.games.zones.selection import zone_of
from dawnhold.ui.table.dialogs import HandOver
from tests.ui.playing import Hand, steer


class Mouse(Hand):
    def zone(self, zone):
        self.driver.click(zone)

    def select(self, unit):
        if self.table.selection.unit != unit:
            self.zone(self.table.view.units[unit].at)

    def choose_caster(self, unit):
        if self.table.targeting.for_a_friend:
            self._until(lambda: self.table.targeting.caster == unit, "Who plays it")
        else:
            self.zone(self.table.view.units[unit].at)

    def _until(self, done, control):
        for _ in range(20):
            if done():
                return
            self._use(control)
        raise AssertionError(f"{control} never got there")

    def _use(self, button):
        self.driver.click(button)

    def sit_down(self):
        self.driver.settle()
        if isinstance(self.driver.scene, HandOver):
            self.button("Ready")

    def play(self, action):
        table, before = self.table, len(self.table.match.actions)
        zone = zone_of(action, table.view)
        match action:
            case actions.Move() | actions.Attack():
                self.select(action.unit)
            case actions.Use():
                self.select(action.unit)
                self.button(f"power:{action.card}")
            case actions.Play():
                if table.selection.card != action.card:
                    self.button(f"card:{action.card}")
                if not table.targeting.caster:
                    self.choose_caster(action.unit)
            case actions.Equip():
                self.button(f"card:{action.card}")
            case actions.Discard():
                self.button(f"card:{action.card}")
                self.button("Discard")
            case actions.Break() | actions.Remove() | actions.Spare():
                self.button(str(action))
            case actions.EndTurn():
                self.button("End turn")
            case actions.KeepHand():
                self.button("Keep this hand")
            case actions.Redraw():
                self.button("Redraw")
            case _:
                assert isinstance(action, actions.PlaceAngel)
        if zone and self.driver.scene is table and len(table.match.actions) == before:
            self.zone(zone)
        self.confirm()
        assert table.match.actions[before] == action


class Keys(Mouse):
    def button(self, id):
        if key := self.driver.spot(id).widget.key:
            self.driver.press(key)
            return
        self.driver.press("0")  # past the tenth card, the arrows lead along the hand
        self._until(lambda: self.table.input.focus.startswith("card:"), "down")
        self._until(lambda: self.table.input.focus == id, "right")
        self.driver.press("return")

    def zone(self, zone):
        self.driver.press("w")
        steer(self.driver, zone)
        self.driver.press("return")

    def select(self, unit):
        self._until(lambda: self.table.selection.unit == unit, "tab")

    def choose_caster(self, unit):
        self._until(lambda: self.table.targeting.caster == unit, "tab")

    def _use(self, key):
        self.driver.press(key)
