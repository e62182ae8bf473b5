"""An expert for the screens' tests. tests/bots has the real one."""

from dataclasses import replace

from dawnhold.catalog import coach_of


def hurry_the_expert(monkeypatch):
    """It weighs only the greedy player's choice, and briefly."""

    def hasty(game):
        return replace(coach_of(game), budget=30, rivals=lambda state, actions, choice: ())

    monkeypatch.setattr("dawnhold.catalog.coach_of", hasty)
    monkeypatch.setattr("dawnhold.simulation.review.coach_of", hasty)
