"""Measure the balance of Lich's Horde with the greedy player. docs/balance/lich.md has the method.

`levels` plays the Hunt at each level. `items` takes each item on offer in turn, and plays the same
deal to its end. `pairs` plays each deal with neither, either and both of two items. `wins` and
`hunt-wins` search as many lost games as `--deals` says for a winning line.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice
from pathlib import Path
from statistics import fmean, median, pstdev
from time import process_time

from dawnhold.api import cards_of, set_up
from dawnhold.bots import ask
from dawnhold.bots.lich import greedy
from dawnhold.engine.game import Setup
from dawnhold.engine.match import Match, start
from dawnhold.engine.rng import Rng
from dawnhold.games.lich import LICH
from dawnhold.games.lich.actions import TakeLoot
from dawnhold.games.lich.cards.models import Cards
from dawnhold.games.lich.rules.score import score
from dawnhold.games.lich.state import Lich
from dawnhold.simulation.lich_hindsight import SECONDS, WinSearch

PAIRS = [
    (maker, user)
    for maker in ("Bag of Teeth", "Silver Bell")
    for user in ("Widow's Mite", "Rat's Tooth", "Black Candle")
]
LOAN = 200
"""Hunts that compare items have this much more health, so that every fight shows its cost."""
WORST = -60
"""Such a Hunt ends with no less health than this, which is also what an Overrun counts as."""
Ending = tuple[float, float]
"""An ending is what ranks a pick, and the figure in which picks are compared."""


def dealt(setup: Setup, deal: int) -> Lich:
    state, _ = start(setup, deal)
    assert isinstance(state, Lich)
    return state


def hunt_setups(rules: Cards, level: int = 0) -> list[Setup]:
    options = [{"hunt": True, "hunter": each.name, "level": level} for each in rules.hunter]
    return [set_up(LICH, each, rules=rules) for each in options]


def hunts(rules: Cards, deals: range, level: int = 0) -> Iterator[Lich]:
    """Yield a new Hunt for each deal. The hunters take turns."""
    setups = hunt_setups(rules, level)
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
    health = max(state.health - LOAN, WORST) if state.result.won else WORST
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
    kits = dict.fromkeys(kit for one, two in PAIRS for kit in ((), (one,), (two,), (one, two)))
    health: dict[tuple[str, ...], list[float]] = {}
    for kit in kits:
        gear = tuple(rules.items[name] for name in kit)
        hunters = tuple(it.model_copy(update={"tools": it.tools + gear}) for it in rules.hunter)
        only_these = rules.model_copy(update={"hunter": hunters, "hunt_item": ()})
        health[kit] = [play_out(lend_health(state))[1] for state in hunts(only_these, deals)]
    print("| Pair | The first | The second | Together | Beyond their sum |\n|---|--:|--:|--:|--:|")
    for one, two in PAIRS:
        saved = [
            [mine - base for mine, base in zip(health[kit], health[()], strict=True)]
            for kit in ((one,), (two,), (one, two))
        ]
        beyond = [both - first - second for first, second, both in zip(*saved, strict=True)]
        print(f"| {one} and {two} | {' | '.join(map(spread, (*saved, beyond)))} |")


def lost_games(setups: Sequence[Setup], first: int) -> Iterator[Match]:
    """Yield each game that greedy loses, from this deal on. The set-ups take turns."""
    for deal in count(first):
        match, rng = Match(setups[deal % len(setups)], deal), Rng.stream(deal, "bots")
        while not (outcome := match.outcome()):
            state = match.state
            assert isinstance(state, Lich)
            match.apply(ask(greedy, state, rng))
        if not outcome.won:
            yield match


def wins(losses: Iterable[Match]) -> None:
    """Print how often a lost game has a winning line, and the seconds until the first is found."""
    seconds, searched = [], 0
    for lost in losses:
        search, began, searched = WinSearch(lost), process_time(), searched + 1
        while search.trying and not search.line and (left := began + SECONDS - process_time()) > 0:
            search.take(search.job(left)())
        if search.line:
            seconds.append(process_time() - began)
            outcome = search.winning_match().outcome()
            if not (outcome and outcome.won):
                raise SystemExit(f"The line for deal {lost.seed} does not win.")
    print("| Lost games | Line found | Median | Worst |\n|--:|--:|--:|--:|")
    times = f"{median(seconds):.1f} s | {max(seconds):.1f} s" if seconds else " | "
    print(f"| {searched} | {len(seconds)} ({len(seconds) / searched:.0%}) | {times} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "what", choices=("levels", "items", "pairs", "rulebook-items", "wins", "hunt-wins")
    )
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
        case "wins" | "hunt-wins":
            setups = [set_up(LICH, {}, rules=rules)] if asked.what == "wins" else hunt_setups(rules)
            wins(islice(lost_games(setups, asked.first), asked.deals))
        case _:
            setup = set_up(LICH, {}, rules=rules)
            items((dealt(setup, deal) for deal in deals), "Wins, in points,")


if __name__ == "__main__":
    main()
