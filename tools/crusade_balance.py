"""Measure the balance of Vanguard's Crusade: `crusade_balance.py FILE [STUDY] [--games N]`.

Each game's row is added to FILE as it ends, and a run skips the games that FILE already has.
Every figure that the rows allow is then printed, with its standard error. Start a new file after
changing the cards or the bots. The studies are described in docs/balance/vanguard.md.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, count, islice, product
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np

from dawnhold.api import cards_of, set_up
from dawnhold.bots import ask
from dawnhold.bots.vanguard import greedy
from dawnhold.catalog import bot_named
from dawnhold.engine.contract import Action
from dawnhold.engine.game import Setup
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.actions import Explore, Move, TakeRelic, Upgrade, Use
from dawnhold.games.vanguard.cards.hero_cards import HEROES
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.rules.crusade import enemies, score
from dawnhold.games.vanguard.state import Vanguard, hero_named
from dawnhold.simulation.running import process_pool

Row = dict[str, Any]
Party = tuple[str, ...]
RULES = cast(Cards, cards_of(VANGUARD).with_mode)
PARTIES = list(combinations(RULES.heroes, HEROES))
BLOCK = 10
"""So many pooled games in a row share a party, which keeps the caches warm."""
DRAWS = (
    (("Harvester", "Felstrafer", "Gravecaller"), ("Broodqueen", "Juggernaut")),
    (("Harvester", "Succubus", "Glutton"), ("Bombardier", "Riftwalker")),
)
"""A draw is three Abominations, and the Overlords of Tiers 2 and 3."""
DRAW_PARTIES = (
    ("Visserite", "Odile", "Vesper", "Corvin"),
    ("Visserite", "Xik'krik", "Vesper", "Corvin"),
    ("Xik'krik", "Odile", "Vesper", "Corvin"),
    ("Visserite", "Specks", "Vesper", "Corvin"),
    ("Visserite", "Xik'krik", "Odile", "Corvin"),
)
"""These parties are among the strongest at high levels."""
PLANS: dict[str, Callable[[Vanguard, Action], bool]] = {
    "hide in the church": lambda state, it: not isinstance(it, Move),
    "stay by the church": lambda state, it: (
        not isinstance(it, Move) or state.board.ranges(state.board.church)[it.to] <= 1
    ),
    "never explore": lambda state, it: not isinstance(it, Explore),
    "never upgrade": lambda state, it: not isinstance(it, Upgrade),
    "only Basic Attacks": lambda state, it: (
        not isinstance(it, Use) or it.power == state.rules.heroes[it.hero].weapon.name
    ),
    "only skills": lambda state, it: (
        not isinstance(it, Use) or it.power != state.rules.heroes[it.hero].weapon.name
    ),
}
"""A simple plan is greedy, with only the actions that pass its test."""


class Job(NamedTuple):
    trial: str
    seed: int
    party: Party = PARTIES[0]
    level: int = 0


@lru_cache(maxsize=4)
def _setup(party: Party, level: int) -> Setup:
    return set_up(VANGUARD, {"crusade": True, "cast": party, "level": level})


def play(job: Job) -> Row:
    """Play one game. In a pooled game, relics, skills and the order of upgrades go by lot."""
    state = cast(Vanguard, start(_setup(job.party, job.level), job.seed)[0])
    rng, lots = Rng.stream(job.seed, "bots"), Rng.stream(job.seed, "picks")
    skills = {hero: lots.choice(state.rules.ranked_skills[hero]).name for hero in job.party}
    eager = [hero for hero in job.party if lots.below(2)]
    expert, picks = bot_named("expert", VANGUARD), []
    while not state.result:
        if job.trial == "never explore":
            state.sites = ()  # or greedy would still walk to the prizes
        legal = state.legal()
        if job.trial == "pooled":
            legal = _by_lot(state, legal, skills, eager, lots)
        elif job.trial in PLANS:
            legal = [action for action in legal if PLANS[job.trial](state, action)]
        action = ask(expert, state, rng) if job.trial == "expert" else greedy(state, legal, rng)
        picks += [action.relic] if isinstance(action, TakeRelic) else []
        state.apply(action)
    return job._asdict() | {
        "won": state.result.won,
        "tier": state.tier,
        "round": state.round,
        "church": [victory.church for victory in state.victories],
        "score": score(state),
        "prizes": state.prizes_taken,
        "kinds": state.kinds,
        "overlords": state.overlords,
        "picks": picks,
        "skills": skills,
        "eager": eager,
        "learned": [hero.learned for hero in state.heroes if hero.learned],
        "ranked": [hero.name for hero in state.heroes if hero.ranked_stats],
    }


def _by_lot(
    state: Vanguard, legal: Sequence[Action], skills: dict[str, str], eager: list[str], lots: Rng
) -> Sequence[Action]:
    """Narrow the actions. An eager hero learns their skill at once, and others after stats."""
    if isinstance(legal[0], TakeRelic):
        return [lots.choice(legal)]
    lessons = [action for action in legal if isinstance(action, Upgrade) and action.skill]
    for action in lessons:
        ready = action.hero in eager or hero_named(state, action.hero).ranked_stats
        if ready and action.skill == skills[action.hero]:
            return [action]
    return [it for it in legal if not (isinstance(it, Upgrade) and it.skill)] if lessons else legal


def jobs_of(study: str, games: int, levels: Sequence[int]) -> Iterator[Job]:
    seeds = range(games)
    if study == "pooled":
        yield from (Job(study, n, PARTIES[n // BLOCK * 11 % len(PARTIES)]) for n in seeds)
    elif study in ("ladder", "expert"):
        yield from (Job(study, seed, level=level) for level in levels for seed in seeds)
    elif study == "plans":
        yield from (Job(plan, seed) for plan in PLANS for seed in seeds)
    elif study == "draws":
        for level, (kinds, lords), party in product(levels, DRAWS, DRAW_PARTIES):
            options = _setup(party, level).options
            drawn = ((seed, enemies(RULES, options, seed)) for seed in count(1_000_000))
            alike = (
                seed
                for seed, it in drawn
                if {*it.abominations} == {*kinds} and it.overlords[1:] == lords
            )
            trial = ", ".join((*kinds, *lords))
            yield from (Job(trial, seed, party, level) for seed in islice(alike, games))


def _mean(values: Sequence[float], sign: str = "") -> str:
    error = np.std(values) / np.sqrt(max(1, len(values) - 1))
    return f"{100 * np.mean(values):{sign}5.1f} ± {100 * error:3.1f}"


def _show(title: str, groups: dict[str, list[float]], sign: str = "+") -> None:
    print(f"\n{title}")
    for name in sorted(groups, key=lambda name: -np.mean(groups[name]) if sign else 0):
        print(f"  {_mean(groups[name], sign)}  {name} ({len(groups[name])} games)")


def _grouped(pairs: Iterable[tuple[str, float]]) -> dict[str, list[float]]:
    groups = defaultdict(list)
    for name, value in pairs:
        groups[name].append(value)
    return groups


def report_pooled(rows: list[Row]) -> None:
    won = np.array([row["won"] for row in rows], float)
    print(f"\nPooled: {_mean(won.tolist())}% of {len(rows)} games were won.")
    print("Losses by Tier:", dict(sorted(Counter(r["tier"] for r in rows if not r["won"]).items())))
    games = list(zip(rows, won - won.mean(), strict=True))
    for key, title in (("party", "heroes"), ("kinds", "Abominations"), ("overlords", "Overlords")):
        _show(
            f"Points from the average: {title}", _grouped((n, x) for r, x in games for n in r[key])
        )
    _show("Parties", _grouped((", ".join(row["party"]), x) for row, x in games))
    _show("The last Overlord", _grouped((row["overlords"][-1], x) for row, x in games))

    # What the party and the enemies explain is taken out, since a relic may need a certain hero.
    drawn = [{*row["party"], *row["kinds"], *enumerate(row["overlords"])} for row in rows]
    names = sorted(set().union(*drawn), key=str)
    x = np.array([[name in each for name in names] for each in drawn], float)
    rest = won - x @ np.linalg.lstsq(x, won, rcond=None)[0]
    games = list(zip(rows, rest, strict=True))
    camps = [[(r["picks"][n], x) for r, x in games if r["picks"][n:]] for n in range(3)]
    usual = [np.mean([x for _, x in camp] or [0]) for camp in camps]
    taken = ((name, x - mean) for camp, mean in zip(camps, usual, strict=True) for name, x in camp)
    _show("Relics, against the others taken at the same camp", _grouped(taken))
    _show("Relics taken at the first camp", _grouped(camps[0]))
    own = {hero: skills[0].name for hero, skills in RULES.ranked_skills.items()}
    versus = {hero: " over ".join(it.name for it in RULES.ranked_skills[hero]) for hero in own}
    lots = [(row, hero, 2 * x) for row, x in games for hero in row["party"]]
    skills = ((versus[h], x if row["skills"][h] == own[h] else -x) for row, h, x in lots)
    _show("One ranked skill over the other", _grouped(skills))
    orders = ((hero, x if hero in row["eager"] else -x) for row, hero, x in lots)
    _show("The skill card first, over the stat card first", _grouped(orders))


def report(rows: list[Row]) -> None:
    if pooled := [row for row in rows if row["trial"] == "pooled"]:
        report_pooled(pooled)
    others = sorted(
        (r for r in rows if r["trial"] != "pooled"), key=lambda r: (r["trial"], r["level"])
    )
    wins = (
        (f"{r['trial']}, level {r['level']}: {', '.join(r['party'])}", r["won"]) for r in others
    )
    _show("Percent won", _grouped(wins), sign="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "study", nargs="?", choices=("pooled", "ladder", "expert", "plans", "draws")
    )
    parser.add_argument("--games", type=int, default=400, help="for each level, plan or pairing")
    parser.add_argument("--levels", type=int, nargs="+", default=range(len(RULES.level) + 1))
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    with given.file.open("a+", encoding="utf-8", buffering=1) as file:
        file.seek(0)
        rows = [json.loads(line) for line in file]
        done = {Job(row["trial"], row["seed"], tuple(row["party"]), row["level"]) for row in rows}
        jobs = [it for it in jobs_of(given.study, given.games, given.levels) if it not in done]
        with process_pool(given.jobs) as pool:
            for row in pool.map(play, jobs, chunksize=1 if given.study == "expert" else BLOCK):
                rows.append(row)
                print(json.dumps(row), file=file)
    report(rows)


if __name__ == "__main__":
    main()
