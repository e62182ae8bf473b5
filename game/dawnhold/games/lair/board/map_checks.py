"""Checks that a quest with sound names can be won on its map, and will play well there."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse

from dawnhold.board.grid import Cell, groups
from dawnhold.board.sheet import Problem
from dawnhold.engine.text import plain
from dawnhold.games.lair.board.geometry import Board
from dawnhold.games.lair.board.quest import (
    DRAGON,
    QUEST_SHADOW,
    Carry,
    Goal,
    Reach,
    Slay,
    Visit,
    event_number,
    occasion,
)
from dawnhold.games.lair.board.terrain import Terrain, terrain_of
from dawnhold.games.lair.cards import story_effect_types as story
from dawnhold.games.lair.cards.models import FEWEST, Cards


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
    """How far a party can be sure to get in a quest, whatever is dealt where."""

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

    def effects(self) -> Iterator[story.StoryEffect]:
        """Yield the effects of the Event cards and the triggers that can be set off."""
        quest = self.board.quest
        for number in (*quest.events, *map(event_number, filter(self.reaches, self.places))):
            for effect in self.cards.events[number].effects if number else ():
                if quest.events_spawn or not isinstance(effect, story.Spawn):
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
        arrivals = [(each.group, self.reaches(each.at)) for each in self.board.quest.in_play]
        for effect in effects:
            match effect:
                case story.Call():
                    self.occasions.add(effect.token)
                case story.Daylight():
                    self.occasions.add(effect.do)
                case story.Give():
                    self.occasions.add(occasion("found", effect.keepsake))
                case story.Unlock():
                    self.unlocked = True
                case story.Wake():
                    arrivals.append((DRAGON, self._meets(effect.at, effects)))
                case story.Spawn() if effect.few and effect.many:
                    has_cards = bool(effect.enemy or self.board.quest.enemies)
                    arrivals.append((effect.group, has_cards and self._meets(effect.at, effects)))
        groups = {plain(group) for group, _ in arrivals if group}
        unreachable = {plain(group) for group, met in arrivals if group and not met}
        self.occasions.update(occasion("slain", group) for group in groups - unreachable)

    def _meets(self, at: str, effects: list[story.StoryEffect]) -> bool:
        """Return whether enemies sent to a place do arrive, and can be reached there."""
        if at != "gate":
            return at in ("here", "hero") or self.reaches(at)
        opens = any(isinstance(effect, story.OpenGate) for effect in effects)
        return any(gate.at in self.areas and (gate.open or opens) for gate in self.board.gates)


def play_problems(board: Board, cards: Cards) -> Iterator[Problem]:
    dry_run = DryRun(board, cards)
    for goal in board.quest.goal:
        yield from _dead_ends(goal, dry_run)
    yield from _closed_ways(board, dry_run)
    yield from _lacks(board, dry_run)


def _dead_ends(goal: Goal, dry_run: DryRun) -> Iterator[Problem]:
    lead = f'The goal "{goal.text}" cannot be met:'
    tokens = [*filterfalse(dry_run.tells, goal.tokens)] if isinstance(goal, Visit) else []
    for name in (goal.token,) if isinstance(goal, Reach) else tokens:
        if name not in dry_run.places:
            yield Problem(f'{lead} what calls "{name}" may be out of the heroes\' reach.')
        elif cut_off := tuple(at for at in dry_run.places[name] if at not in dry_run.areas):
            here = "may be dealt here" if len(dry_run.places[name]) > 1 else "is here"
            yield Problem(f'{lead} "{name}" {here}, and no way leads here from a start.', cut_off)
    if isinstance(goal, Slay) and not dry_run.slays(goal.group):
        yield Problem(f'{lead} "{goal.group}" may never come, or be out of the heroes\' reach.')
    if isinstance(goal, Carry | Reach) and goal.keepsake and not dry_run.finds(goal.keepsake):
        yield Problem(f'{lead} what gives "{goal.keepsake}" may be out of the heroes\' reach.')


def _closed_ways(board: Board, dry_run: DryRun) -> Iterator[Problem]:
    for door in board.doors:
        if door.lock == "magic" and not dry_run.unlocked:
            message = 'No "unlock" effect that the heroes can get to opens this Magic Lock.'
            yield Problem(message, door.edge, warning=True, explains=True)
    together = dry_run.terrain().steps(board.starts[0])
    if apart := tuple(start for start in board.starts if start not in together):
        message = "No way joins these starts, so the heroes can never meet."
        yield Problem(message, (board.starts[0], *apart), warning=True)
    for island in groups(area for area in board.areas if area not in dry_run.areas):
        these = "this area" if len(island) == 1 else f"these {len(island)} areas"
        yield Problem(f"No way leads to {these} from a start.", tuple(island), warning=True)


def _lacks(board: Board, dry_run: DryRun) -> Iterator[Problem]:
    quest = board.quest
    if not board.shrines:
        yield Problem("There is no Shrine, so a dead hero can never return.", warning=True)
    spawns = [effect for effect in dry_run.effects() if isinstance(effect, story.Spawn)]
    if not board.gates and any(spawn.at == "gate" for spawn in spawns):
        yield Problem("There is no gate, so spawns at a gate bring nobody.", warning=True)
    reserves = (quest.shadows.few, quest.shadows.many) if board.shadows else ()
    drawn = any(not spawn.enemy for spawn in spawns) or any(
        reserve.enemy or reserve.two_enemies for reserve in reserves
    )
    if drawn and not quest.enemies:
        message = 'The quest lists no "enemies", so spawns and shadows have none to draw.'
        yield Problem(message, warning=True)
    posts = {dry_run.places[goal.token] for goal in quest.goal if isinstance(goal, Reach)}
    if len(posts) > FEWEST:
        message = f"The goals need heroes in {len(posts)} areas at once: a smaller party must fail."
        yield Problem(message, tuple(cell for cells in sorted(posts) for cell in cells), True)
