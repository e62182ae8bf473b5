"""Playing any action through the real screen, by mouse alone or by keys alone."""

from dawnhold.bots import ask
from dawnhold.bots.citadel import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.actions import EndTurn, Ready, Use
from dawnhold.ui.table.dialogs import HandOver
from tests.ui.games.citadel.positions import cell
from tests.ui.playing import Hand, steer


class Mouse(Hand):
    def play(self, action):
        table, played = self.table, len(self.table.match.actions)
        if isinstance(action, Ready | EndTurn):
            self.button("Ready" if isinstance(action, Ready) else "End turn")
        else:
            while table.selected.role != action.champion:
                self.champion(action.champion)
            if isinstance(action, Use):
                self.button(action.card)
            if not isinstance(action, Use) or action.target:
                self.square(cell(table, table.selection.square_for(action)))
        self.confirm()
        self.driver.settle()
        if isinstance(self.driver.scene, HandOver):
            self.button("Ready")
        assert table.match.actions[played] == action

    def play_well(self):
        match = self.table.match
        self.play(ask(greedy, match.state, Rng(len(match.actions))))

    def champion(self, role):
        self.button(f"champion:{self.table.viewing_seat}:{role}")

    def square(self, cell):
        self.driver.click(cell)
        if self.table.planned:
            self.button("path 1")


class Keys(Mouse):
    def button(self, id):
        self.driver.press(self.driver.spot(id).widget.key)

    def champion(self, role):
        self.driver.press("tab")

    def square(self, cell):
        steer(self.driver, cell)
        self.driver.press("return")
        if self.table.planned:
            self.driver.press("return")
