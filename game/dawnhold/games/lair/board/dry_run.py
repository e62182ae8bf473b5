"""How far a party can be sure to get in a quest, whatever is dealt where."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from dawnhold.board.grid import Cell
from dawnhold.engine.text import plain
from dawnhold.games.lair.board.geometry import Board
from dawnhold.games.lair.board.quest import DRAGON, QUEST_SHADOW, event_number, occasion
from dawnhold.games.lair.board.terrain import Terrain, terrain_of
from dawnhold.games.lair.cards.models import FEWEST, Cards
from dawnhold.games.lair.cards.story_effect_types import (
    Call,
    Daylight,
    Give,
    Happening,
    OpenGate,
    Spawn,
    Unlock,
    Wake,
)


def places_of(board: Board) -> dict[str, tuple[Cell, ...]]:
    """Return each token and face-down card, with every area where it may turn out to be."""
    fixed = dict(board.tokens)
    dealt = {
        card: tuple(fixed[name] for name in deal.to if name in fixed)
        for deal in board.quest.face_down
        for card in deal.cards
    }
    return {name: (cell,) for name, cell in fixed.items()} | dealt


@dataclass
class DryRun:
    board: Board
    cards: Cards
    areas: set[Cell] = field(default_factory=set)
    occasions: set[str] = field(default_factory=lambda: {"start"})
    """The keys of the triggers that can be set off, whether or not the quest has them."""
    unlocked: bool = False

    def __post_init__(self) -> None:
        """Explore until nothing new is found, since each thing reached may open another way."""
        while True:
            known = len(self.occasions), self.unlocked
            self._walk()
            self._play_out()
            if known == (len(self.occasions), self.unlocked):
                return

    @cached_property
    def places(self) -> dict[str, tuple[Cell, ...]]:
        return places_of(self.board)

    def reaches(self, token: str) -> bool:
        return token in self.places and self.areas.issuperset(self.places[token])

    def tells(self, token: str) -> bool:
        """Return whether a token can be reached or called."""
        return token in self.occasions

    def slays(self, group: str) -> bool:
        return occasion("slain", group) in self.occasions

    def finds(self, keepsake: str) -> bool:
        return occasion("found", keepsake) in self.occasions

    def effects(self) -> Iterator[Happening]:
        """Yield the effects of the Event cards and the triggers that can be set off."""
        quest = self.board.quest
        for number in (*quest.events, *map(event_number, filter(self.reaches, self.places))):
            for effect in self.cards.events[number].effects if number else ():
                if quest.events_spawn or not isinstance(effect, Spawn):
                    yield effect
        for trigger in quest.trigger:
            if trigger.key in self.occasions:
                yield from trigger.effects

    def terrain(self) -> Terrain:
        """Return the terrain with every door open that the heroes can open."""
        doors = enumerate(self.board.doors)
        opened = (n for n, door in doors if self.unlocked or door.lock != "magic")
        return terrain_of(self.board, tuple(opened))

    def _walk(self) -> None:
        board = self.board
        for start in board.starts:
            self.areas.update(self.terrain().steps(start))
        self.occasions.update(filter(self.reaches, self.places))
        if board.quest.shadows.quest_shadow and any(s.heroes == FEWEST for s in board.shadows):
            self.occasions.add(QUEST_SHADOW)

    def _play_out(self) -> None:
        effects = list(self.effects())
        comers = [(each.group, self.reaches(each.at)) for each in self.board.quest.in_play]
        for effect in effects:
            match effect:
                case Call():
                    self.occasions.add(effect.token)
                case Daylight():
                    self.occasions.add(effect.do)
                case Give():
                    self.occasions.add(occasion("found", effect.keepsake))
                case Unlock():
                    self.unlocked = True
                case Wake():
                    comers.append((DRAGON, self._meets(effect.at, effects)))
                case Spawn() if effect.few and effect.many:
                    has_cards = bool(effect.enemy or self.board.quest.enemies)
                    comers.append((effect.group, has_cards and self._meets(effect.at, effects)))
        groups = {plain(group) for group, _ in comers if group}
        aloof = {plain(group) for group, met in comers if group and not met}
        self.occasions.update(occasion("slain", group) for group in groups - aloof)

    def _meets(self, at: str, effects: list[Happening]) -> bool:
        """Return whether enemies sent to a place do arrive, and can be reached there."""
        if at != "gate":
            return at in ("here", "hero") or self.reaches(at)
        opens = any(isinstance(effect, OpenGate) for effect in effects)
        return any(gate.at in self.areas and (gate.open or opens) for gate in self.board.gates)
