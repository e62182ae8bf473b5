"""This module draws a Crusade's enemies, lays out each Tier's sites, and scores the game."""

from typing import NamedTuple

from dawnhold.engine.contract import Events
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.events import Site, SitesChanged
from dawnhold.games.vanguard.options import VanguardOptions
from dawnhold.games.vanguard.rules import relics
from dawnhold.games.vanguard.state import Vanguard

SWIFT_ROUND = 15
"""An Overlord who is slain before this round scores for each round to spare."""


class Enemies(NamedTuple):
    abominations: tuple[str, ...]
    overlords: tuple[str, ...]
    """There is one for each Tier, in order."""


def enemies(rules: Cards, options: VanguardOptions, seed: int) -> Enemies:
    """Return the enemies of a game. They do not depend on the party, the board or the level."""
    kinds = list(dict.fromkeys(card.demon for card in rules.spawn))
    lords = [rules.overlord.name]
    if options.crusade:
        rng, pool = Rng.stream(seed, "vanguard", "enemies"), sorted(rules.abominations)
        lords = sorted(card.name for card in rules.demon if card.overlord)
        rng.shuffle(pool)
        rng.shuffle(lords)
        kinds = pool[: len(kinds)]
    return Enemies(tuple(kinds), tuple((lords * options.tiers)[: options.tiers]))


def lay_sites(state: Vanguard, out: Events) -> None:
    """Show the Tier's prizes on far Ruins beside a lane, and hide its caches in other Ruins."""
    numbers, board = state.rules.crusade, state.board
    assert numbers
    others = [card.name for card in state.rules.prize]
    state.rng.shuffle(others)
    prizes = *relics.draw(state, numbers.relic_prizes), *others[: numbers.prizes]
    steps = board.walks(board.church, False)
    ruins, far = list(steps), sorted(steps.values())[len(steps) * 2 // 3 :][:1]
    state.rng.shuffle(ruins)
    risky_first = sorted(
        ruins, key=lambda at: (steps[at] < far[0], board.lane_of.keys().isdisjoint(at.beside()))
    )
    shown = [Site(at, prize) for at, prize in zip(risky_first, prizes, strict=False)]
    hidden = [Site(at) for at in ruins if at not in risky_first[: len(shown)]]
    state.sites = *shown, *hidden[: numbers.caches]
    out.append(SitesChanged(state.sites))


class ScoreLine(NamedTuple):
    what: str
    number: int
    each: int

    @property
    def points(self) -> int:
        return self.number * self.each


def score_lines(state: Vanguard) -> list[ScoreLine]:
    """Return what a Crusade has scored so far, line by line."""
    won = state.victories
    fighting = 0 if len(won) >= state.tier else max(0, state.round - 1)
    return [
        ScoreLine("Overlords slain", len(won), 200 + 20 * state.options.level),
        ScoreLine("Church HP when each fell", sum(each.church for each in won), 10),
        ScoreLine(
            f"Rounds to spare before round {SWIFT_ROUND}",
            sum(max(0, SWIFT_ROUND - each.round) for each in won),
            15,
        ),
        ScoreLine("Prizes taken", state.prizes_taken, 20),
        ScoreLine("Rounds held in an unfinished Tier", min(fighting, SWIFT_ROUND), 5),
    ]


def score(state: Vanguard) -> int:
    return sum(line.points for line in score_lines(state))
