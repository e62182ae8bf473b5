"""Checks that a quest with sound names can be won on its map, and will play well there."""

from collections.abc import Iterator
from itertools import filterfalse

from dawnhold.board.grid import groups
from dawnhold.board.reading import Problem
from dawnhold.games.lair.board.dry_run import DryRun
from dawnhold.games.lair.board.geometry import Board
from dawnhold.games.lair.board.quest import Carry, Goal, Reach, Slay, Visit
from dawnhold.games.lair.cards.models import FEWEST, Cards
from dawnhold.games.lair.cards.story_effect_types import Spawn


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
    spawns = [effect for effect in dry_run.effects() if isinstance(effect, Spawn)]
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
