"""This module keeps a hero's analysis from step to step, for as long as it stays true.

A Move, a miss or an empty search changes nothing that was priced, so the next plan reuses it all.
The key holds every value that the prices depend on, so the bot remains a function of the position.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import NamedTuple

from dawnhold.bots.vanguard.candidates import Candidate
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.bots.vanguard.offers import Offers
from dawnhold.bots.vanguard.spendings import Spending, starts
from dawnhold.bots.vanguard.style import GREEDY, Style
from dawnhold.engine.caching import cached
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, waves
from dawnhold.games.vanguard.tables.rule_tables import RuleTables

Ranked = list[tuple[float, Spending]]
"""Each spending comes after a ceiling on its worth, on any field."""


def _all_but(kind: type, left_out: str) -> "attrgetter[object]":
    """Return a reader of a dataclass's fields, so that a new field is in the key by default."""
    return attrgetter(*[each.name for each in fields(kind) if each.name not in left_out.split()])


_of_wave = _all_but(Wave, "")
_of_hero = _all_but(Hero, "at essence turn")
_of_state = _all_but(
    Vanguard,
    "rng steps result active searched ascension exploration hope darkness"  # never priced
    " options rules board heroes lanes queue abominations",  # in the key in another form
)


class Analysis(NamedTuple):
    """An analysis is all that has been worked out for one hero in one situation."""

    evaluation: Evaluation
    offers: Offers
    staying: Spending
    going: Spending
    ranked: dict[tuple[Spending, tuple[Candidate, ...], int], tuple[float, Ranked]]
    """A start, candidates and AP lead to these spendings, and to the highest of their ceilings."""


@dataclass(slots=True, unsafe_hash=True)
class _Situation:
    key: tuple[object, ...]
    style: Style
    state: Vanguard = field(compare=False)
    hero: Hero = field(compare=False)


def analysis(state: Vanguard, hero: Hero, style: Style = GREEDY) -> Analysis:
    """Return a hero's analysis of a position."""
    key = (
        hero.name,
        state.options.tiers,
        bool(state.abominations.cards),
        _of_state(state),
        tuple(map(_of_wave, waves(state))),
        tuple(map(_of_wave, state.queue)),
        *map(_of_hero, state.heroes),
        *[(ally.at, ally.turn.over) for ally in state.heroes if ally is not hero],
    )
    return _analyse(state.tables, _Situation(key, style, state, hero))


@cached(1)
def _analyse(_: RuleTables, situation: _Situation) -> Analysis:
    state, hero = situation.state, situation.hero
    evaluation = Evaluation(state, hero, situation.style)
    return Analysis(
        evaluation, Offers(evaluation), *starts(evaluation, state.taunter == hero.name), {}
    )
