"""The selection is what the player has picked, and so decides what a click on a field does."""

from dataclasses import dataclass, replace

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.actions import Move, Target, Use
from dawnhold.games.vanguard.view.view import Ability, View
from dawnhold.ui.games.vanguard.board.geometry import church_seat


@dataclass(frozen=True)
class Selection:
    view: View
    hero: str
    armed: str | None = None
    """This power is being aimed. With none, a click moves or makes a Basic Attack."""
    first: str | None = None
    """The player prefers to hit this kind of Minion first."""

    @property
    def ability(self) -> Ability:
        abilities = self.view.abilities(self.hero)
        return next((each for each in abilities if each.power.name == self.armed), abilities[0])

    def destinations(self) -> dict[Cell, int]:
        return {} if self.armed else self.view.destinations(self.hero)

    def aims(self) -> dict[Cell, Use]:
        """Return the cells that can be clicked to use the ability."""
        aims: dict[Cell, Use] = {}
        for target, use in self.ability.aims.items():
            for cell in self._cells_for(target, use):
                aims[cell] = self.preferred(use)
        return aims

    def preferred(self, use: Use) -> Use:
        wanted = replace(use, first=self.first)
        return wanted if self.first and wanted in self.view.legal else use

    def has_minion_choice(self, use: Use) -> bool:
        kinds = self.view.rules.minions
        return any(not self.view.why_not(replace(use, first=kind)) for kind in kinds)

    def hero_on(self, cell: Cell) -> str | None:
        return next((name for name in self.view.heroes if self.cell_of(name) == cell), None)

    def cell_of(self, name: str) -> Cell | None:
        """Return the cell that a hero's token is on, even inside the church."""
        if not self.view.sheltered(name):
            return self.view.heroes[name].at
        x, y = church_seat(self.view.board, list(self.view.heroes).index(name))
        return Cell(int(x), int(y))

    def meaning(self, cell: Cell) -> Action | str | None:
        """Return what a click means: an action, legal or not, or a hero to select, or None."""
        if use := self.aims().get(cell):
            return use
        field, hero = self.view.board.field_at(cell), self.hero_on(cell)
        if self.armed:
            aimed_at = hero if self.ability.power.aim == "hero" else field
            return Use(self.hero, self.armed, aimed_at or cell)
        if hero and not (self.view.active == self.hero and field in self.destinations()):
            return hero
        if any(wave.figure.at == cell for wave in self.view.waves.values()):
            return Use(self.hero, self.ability.power.name, cell)
        return Move(self.hero, field) if field else None

    def _cells_for(self, target: Target, use: Use) -> tuple[Cell, ...]:
        if isinstance(target, str):
            return tuple(filter(None, [self.cell_of(target)]))
        if target is None:  # a burst: any wave that it strikes will do
            odds = self.view.odds(use)
            return tuple(each.wave.at for each in odds.waves) if odds else ()
        board = self.view.board
        return board.church_cells if target == board.church else (target,)
