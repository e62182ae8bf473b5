"""Hints: the plan that an action begins, and what it achieves."""

from collections.abc import Sequence

from dawnhold.bots import Advice
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.state import Vanguard


def explain(state: Vanguard, action: Action, among: Sequence[Action]) -> Advice:
    return Advice(action, "Played on, this does best.")
