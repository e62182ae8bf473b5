"""An expert for the screens' tests. tests/bots has the real one."""

from dataclasses import replace

from dawnhold.catalog import search_config_of


def no_alternatives(state, actions, choice):
    return ()


def hurry_the_expert(monkeypatch):
    """It weighs only the greedy player's choice, and briefly."""

    def hasty(game):
        return replace(search_config_of(game), budget=30, alternatives=no_alternatives)

    monkeypatch.setattr("dawnhold.catalog.search_config_of", hasty)
    monkeypatch.setattr("dawnhold.simulation.review.search_config_of", hasty)
