"""Measure the balance of Lich's Horde with the greedy player. docs/balance/lich.md has the method.

`levels` plays the Hunt at each level. `items` takes each item on offer in turn, and plays the same
deal to its end. `pairs` plays each deal with neither, either and both of two items.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from statistics import fmean, pstdev

from dawnhold.api import cards_of, set_up
from dawnhold.bots import ask
from dawnhold.bots.lich import greedy
from dawnhold.engine.game import Setup
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.lich import LICH
from dawnhold.games.lich.actions import TakeLoot
from dawnhold.games.lich.cards.models import Cards
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.rules.score import score
from dawnhold.games.lich.state import Lich

PAIRS = (
    ("Bag of Teeth", "Widow's Mite"),
    ("Bag of Teeth", "Black Candle"),
    ("Silver Bell", "Widow's Mite"),
    ("Silver Bell", "Rat's Tooth"),
    ("Grave Mirror", "Coven Ring"),
    ("Grave Mirror", "Whetstone"),
)
LOAN = 200
"""Hunts that compare items have this much more health, so that every fight shows its cost."""
OVERRUN = 30
"""An Overrun in such a Hunt counts as this much health."""
Ending = tuple[float, float]
"""An ending is what ranks a pick, and the figure in which picks are compared."""


def dealt(setup: Setup, deal: int) -> Lich:
    state, _ = start(setup, deal)
    assert isinstance(state, Lich)
    return state


def hunts(rules: Cards, deals: range, level: int = 0) -> Iterator[Lich]:
    """Yield a new Hunt for each deal. The hunters take turns."""
    options = [{"hunt": True, "hunter": each.name, "level": level} for each in rules.hunter]
    setups = [set_up(LICH, each, rules=rules) for each in options]
    for deal in deals:
        yield dealt(setups[deal % len(setups)], deal)


def step(state: Lich, rng: Rng) -> None:
    legal = state.legal()
    state.apply(ask(greedy, state, rng, legal) if legal[1:] else legal[0])


def spread(values: Sequence[float], decimals: int = 1) -> str:
    """Return a mean and its standard error."""
    return f"{fmean(values):.{decimals}f} ± {pstdev(values) / len(values) ** 0.5:.{decimals}f}"


def levels(rules: Cards, deals: range, chosen: Sequence[int]) -> None:
    hunters = [each.name for each in rules.hunter]
    print(f"| Level | Games | Wins | {' | '.join(hunters)} | Losses in each fight |")
    print("|--:" * (3 + len(hunters)) + "|---|")
    for level in chosen:
        wins, lost_in = defaultdict[str, list[int]](list), Counter[int]()
        for state in hunts(rules, deals, level):
            rng = Rng.stream(state.deal, "bots")
            while not state.result:
                step(state, rng)
            wins[state.options.hunter].append(100 * state.result.won)
            lost_in[state.wave] += not state.result.won
        rates = [spread([*chain(*wins.values())]), *(spread(wins[name]) for name in hunters)]
        shares = (lost_in[wave] / (lost_in.total() or 1) for wave in range(1, state.fights + 1))
        losses = ", ".join(f"{share:.0%}" for share in shares)
        print(f"| {level} | {len(deals)} | {' | '.join(rates)} | {losses} |", flush=True)


def lend_health(state: Lich) -> Lich:
    state.health += LOAN
    state.max_health += LOAN
    return state


def play_out(state: Lich, offers: list[dict[str, Ending]] | None = None) -> Ending:
    """Play to the end. With `offers`, every other pick is played out too, and recorded there.

    In the Hunt the picks are random, so that an item is seen beside all the others.
    """
    rng = Rng.stream(state.deal, "bots")
    while not state.result:
        picks = [action for action in state.legal() if isinstance(action, TakeLoot)]
        if not picks:
            step(state, rng)
            continue
        at_random = Rng.stream(state.deal, "picks", state.wave).choice(picks)
        chosen = at_random if state.options.hunt else ask(greedy, state, rng)
        assert isinstance(chosen, TakeLoot)
        if offers is None:
            state.apply(chosen)
            continue
        ends = {}
        for pick in picks:
            (fork := state.copy()).apply(pick)
            ends[pick.item] = play_out(fork, offers if pick == chosen else None)
        offers.append(ends)
        return ends[chosen.item]
    if not state.options.hunt:
        return score(state).total, 100 * state.result.won
    health = state.health - LOAN - OVERRUN * (not state.result.won)
    return health, health


def items(states: Iterator[Lich], unit: str) -> None:
    offers: list[dict[str, Ending]] = []
    for state in states:
        play_out(state, offers)
    right, edge = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
    for ends in offers:
        best = [item for item, end in ends.items() if end == max(ends.values())]
        for item, (_, figure) in ends.items():
            right[item].append(100 * (item in best) / len(best))
            edge[item].append(figure - fmean(ends[other][1] for other in ends if other != item))
    print(f"| Item | Offered | Right pick, % | {unit} against the other picks |\n|---|--:|--:|--:|")
    for item in sorted(right, key=lambda name: -fmean(right[name])):
        print(f"| {item} | {len(right[item])} | {spread(right[item], 0)} | {spread(edge[item])} |")


def pairs(rules: Cards, deals: range) -> None:
    """Print the health that two items save apart and together, in Hunts with no other items."""
    bare = rules.model_copy(update={"hunt_item": ()})
    kits = dict.fromkeys(kit for one, two in PAIRS for kit in ((), (one,), (two,), (one, two)))
    health: dict[tuple[str, ...], list[float]] = {}
    for kit in kits:
        pool = bare.model_copy(update={"item": tuple(rules.items[name] for name in kit)})
        health[kit] = []
        for state in hunts(pool, deals):
            state.items += tuple(map(Held, kit))
            health[kit].append(play_out(lend_health(state))[1])
    print("| Pair | The first | The second | Together | Beyond their sum |\n|---|--:|--:|--:|--:|")
    for one, two in PAIRS:
        saved = [
            [mine - base for mine, base in zip(health[kit], health[()], strict=True)]
            for kit in ((one,), (two,), (one, two))
        ]
        beyond = [both - first - second for first, second, both in zip(*saved, strict=True)]
        print(f"| {one} and {two} | {' | '.join(map(spread, (*saved, beyond)))} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("levels", "items", "pairs", "rulebook-items"))
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--first", type=int, default=0, help="the first deal's number")
    parser.add_argument("--levels", type=int, nargs="+", default=range(11))
    parser.add_argument("--rules", type=Path, help="a folder of card files")
    asked = parser.parse_args()
    rules, deals = cards_of(LICH, asked.rules), range(asked.first, asked.first + asked.deals)
    assert isinstance(rules, Cards)
    match asked.what:
        case "levels":
            levels(rules, deals, asked.levels)
        case "items":
            items(map(lend_health, hunts(rules, deals)), "Health")
        case "pairs":
            pairs(rules, deals)
        case _:
            setup = set_up(LICH, {}, rules=rules)
            items((dealt(setup, deal) for deal in deals), "Wins, in points,")


if __name__ == "__main__":
    main()
