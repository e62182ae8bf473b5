"""Measure how often each item of Lich's Horde is the right pick.

At every choice of loot, the greedy player takes each item on offer in turn and plays the same deal
to its end. The pick with the best score was the right one; a tie is shared.
"""

import argparse
import statistics
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from dawnhold.api import set_up
from dawnhold.bots import ask
from dawnhold.bots.lich import greedy
from dawnhold.engine.game import Setup
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.lich import LICH
from dawnhold.games.lich.actions import TakeLoot
from dawnhold.games.lich.rules.score import score
from dawnhold.games.lich.state import Lich


@dataclass
class Record:
    right: list[float] = field(default_factory=list)
    edge: list[float] = field(default_factory=list)
    """Its wins less the mean of the other items on offer, for each offer."""


def play_out(state: Lich, rng: Rng, records: dict[str, Record] | None = None) -> tuple[int, bool]:
    """The score and whether it won. With `records`, every other pick of loot is played out too."""
    while not state.result:
        chosen = ask(greedy, state, rng)
        if records is not None and isinstance(chosen, TakeLoot):
            ends = {}
            for pick in state.legal():
                assert isinstance(pick, TakeLoot)
                (fork := state.copy()).apply(pick)
                ends[pick.item] = play_out(fork, rng.copy(), records if pick == chosen else None)
            compare(ends, records)
            return ends[chosen.item]
        state.apply(chosen)
    return score(state).total, state.result.won


def compare(ends: dict[str, tuple[int, bool]], records: dict[str, Record]) -> None:
    best = [item for item, end in ends.items() if end == max(ends.values())]
    for item, (_, won) in ends.items():
        others = statistics.mean(end[1] for other, end in ends.items() if other != item)
        records[item].right.append((item in best) / len(best))
        records[item].edge.append(won - others)


def measure(setup: Setup, deals: range) -> dict[str, Record]:
    records: dict[str, Record] = defaultdict(Record)
    for deal in deals:
        state, _ = start(setup, deal)
        assert isinstance(state, Lich)
        play_out(state, Rng.stream(deal, "bots"), records)
    return records


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--rules", type=Path, help="a folder of card files")
    asked = parser.parse_args()
    records = measure(set_up(LICH, {}, rules=asked.rules), range(asked.deals))
    print("| Item | Offered | Right pick | Wins against the other picks, in points |")
    print("|---|--:|--:|--:|")
    for item, record in sorted(records.items(), key=lambda pair: -statistics.mean(pair[1].right)):
        offers = len(record.right)
        error = 1.96 * statistics.pstdev(record.edge) / offers**0.5
        edge = f"{100 * statistics.mean(record.edge):+.1f} ± {100 * error:.1f}"
        print(f"| {item} | {offers} | {statistics.mean(record.right):.0%} | {edge} |")


if __name__ == "__main__":
    main()
