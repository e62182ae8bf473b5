"""Playing any action through the real screen, by mouse alone or by keys alone."""

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard import actions as do
from dawnhold.ui.games.vanguard.camp import CampPage
from dawnhold.ui.table.picker import Picker
from dawnhold.ui.table.staging import Page
from tests.ui.playing import Hand, steer


class Mouse(Hand):
    def play(self, action):
        driver, table = self.driver, self.table
        if type(driver.scene) is Page:
            self.button("Go on")
        if isinstance(driver.scene, CampPage):
            if isinstance(action, do.HeroAction):
                self.hero_at_camp(action.hero)
            self.button(str(action))
            driver.settle()
            return
        if isinstance(action, do.HeroAction) and driver.scene is table:
            while table.selected != action.hero:
                self.hero(action.hero)
        match action:
            case do.Move() if action.to == table.view.board.church:
                cells = table.view.board.church_cells
                self.field(next(cell for cell in cells if not table.selection.hero_on(cell)))
            case do.Move():
                self.field(action.to)
            case do.Use():
                self.use(action)
            case do.Explore() | do.Revive() | do.Trade() | do.Upgrade():
                self.button(type(action).__name__)
            case do.EndActivation() if table.input.find("End activation"):
                self.button("End activation")
            case do.EndActivation() | do.EndDefense():
                self.button("End Defense")
        if isinstance(action, do.Trade) and driver.scene.input.find(action.partner):
            self.button(action.partner)
        self.confirm()
        if isinstance(driver.scene, Picker) and driver.scene.input.find(str(action)):
            self.button(str(action))
        driver.settle()

    def use(self, use):
        selection = self.table.selection
        if use.power != selection.ability.power.name:
            self.button(use.power)
        if use.target is not None:
            self.field(
                use.target if isinstance(use.target, Cell) else selection.cell_of(use.target)
            )
        elif self.table.armed:
            self.button(use.power)

    def hero(self, name):
        self.button(f"hero:{name}")

    hero_at_camp = hero

    def field(self, cell):
        self.driver.click(cell)


class Keys(Mouse):
    def button(self, id):
        self.driver.press(self.driver.spot(id).widget.key)

    def hero(self, name):
        self.driver.press("tab")

    def field(self, cell):
        steer(self.driver, cell)
        self.driver.press("return")
