"""Builds the result screen's summary of a finished game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from dawnhold.api import new_seed, set_up_rematch
from dawnhold.bots.citadel.building import OWN_CITADEL, build_citadel
from dawnhold.engine.contract import Event
from dawnhold.engine.game import Player, Setup
from dawnhold.engine.match import Match
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import clipped, listed
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.board.building import Plan
from dawnhold.ui.games.citadel.board import tokens
from dawnhold.ui.games.citadel.style import SEAT_COLOURS
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.dialogs import Result, counted
from dawnhold.ui.table.duel.result import duel_result, duel_terms
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Centre, Column, Label, Row, Widget, caption


def of(table: CitadelTable) -> Result:
    view, outcome = table.view, table.view.outcome
    assert outcome
    events = list(table.history())
    sprung = sum(isinstance(each, ev.TrapSprung) for each in events)
    used = sum(isinstance(each, ev.Used) for each in events)
    result = duel_result(
        table.match,
        story=(*table.narrator.verdict(outcome), f", in round {view.round} on {view.board.name}."),
        figures=[
            counted(view.round, "round"),
            (f"{view.sides[0].points} – {view.sides[1].points}", "points"),
            (sum(isinstance(each, ev.Fell) for each in events), "fallen"),
            counted(used, "effect used", "effects used"),
            counted(sprung, "trap sprung", "traps sprung"),
        ],
        details=partial(_sides, table, events),
    )
    return replace(result, next_setup=partial(_rebuilt, table.match))


def terms(match: Match) -> Iterator[str]:
    """Yield the duel's terms, the citadels that were chosen, and any change to how it is won."""
    options, seats = match.setup.options, 1 if match.setup.rival else 2
    yield from duel_terms(match)
    yield f"citadel{'s' * (seats > 1)}: " + listed(
        "one that the computer built" if _built_by(player, plan) else clipped(plan.name, 40)
        for player, plan in zip(match.players[:seats], options.citadel, strict=False)
    )
    if options.by_the_book or options.points_at_once:
        yield "by the book" if options.by_the_book else "points at once"


def _built_by(player: Player, plan: Plan) -> bool:
    return player.computer and plan.name == OWN_CITADEL


def _rebuilt(match: Match) -> Setup:
    """Return the set-up for a rematch, in which the computer builds a new secret citadel."""
    setup, rng = set_up_rematch(match.setup), Rng(new_seed(match.setup.game))
    plans = tuple(
        build_citadel(setup.rules, rng) if _built_by(player, plan) else plan
        for player, plan in zip(match.players, setup.options.citadel, strict=True)
    )
    return replace(setup, options=setup.options.model_copy(update={"citadel": plans}))


def _sides(table: CitadelTable, events: Sequence[Event]) -> Widget:
    return Row(*(_side(table, seat, events).grows() for seat in (0, 1)), gap=56, align=0)


def _side(table: CitadelTable, seat: int, events: Sequence[Event]) -> Widget:
    rolls = [e for e in events if isinstance(e, ev.AttackRolled) and e.attacker.seat == seat]
    champions = (
        Column(
            Centre(tokens.portrait(each, 52, faded=not each.hp)),
            Label(f"{each.hp} HP" if each.hp else "fell", theme.BADGE, theme.MUTED, align=0.5),
            gap=0,
        ).grows()
        for each in table.view.champions_of(seat)
    )
    hits = strong(f"{sum(roll.hit for roll in rolls)} of {len(rolls)}")
    damage = strong(sum(roll.damage for roll in rolls))
    return Column(
        Label(table.match.players[seat].name, theme.LARGE, SEAT_COLOURS[seat], "bold", 0.5),
        Row(*champions, gap=2),
        caption((hits, " attacks hit, for ", damage, " damage"), align=0.5),
    )
