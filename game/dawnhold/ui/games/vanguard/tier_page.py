"""The page between Tiers sums up the one that is won, and says what is new in the next."""

from collections.abc import Sequence

from dawnhold.engine.contract import Event
from dawnhold.engine.text import count
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import lineup
from dawnhold.ui.games.vanguard.board import daylight
from dawnhold.ui.games.vanguard.panels import deeds, enemies
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.staging import Page
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Do,
    Text,
    Widget,
    caption,
    heading,
    rows_of,
)

_ABREAST = 4
_COUNTED = " The HP above includes this."


def after(table: VanguardTable, tier: int, then: Do) -> Page:
    """Return the page for a Tier that has just been won."""
    view, events = table.view, _events_of(table, tier)
    past = (
        Text(_summary(view, events), theme.LEAD, theme.TEXT, align=0.5),
        deeds.heroes(table, events, at_end=False),
    )
    sieges = lineup.sieges(view.rules, tier + 1).items()
    news = (
        heading(f"New in {lineup.tier_name(tier + 1)}"),
        *_demons(view, tier + 1),
        *(
            caption(
                (strong(f"{name}: ", theme.EMBER), text + _COUNTED * ("HP" in text)),
                theme.TEXT,
                0.5,
            )
            for name, text in sieges
        ),
        caption(_omens(view, tier + 1), theme.ARCANE, 0.5),
    )
    widgets = (*news, *past) if table.compact else (*past, *news)  # the end may be out of view
    picture = daylight.hour_of(view, tier + 1, 1).picture
    page = Page(table.app, picture, f"{lineup.tier_name(tier)} is won", "", widgets, then=then)
    if view.options.crusade:  # a new Overlord and a siege need the room
        page.picture_heights = 200, 90
    return page


def _events_of(table: VanguardTable, tier: int) -> list[Event]:
    events: list[Event] = []
    for event in table.history():
        if isinstance(event, ev.TierWon):
            if event.tier == tier:
                break
            events.clear()
        events.append(event)
    return events


def _summary(view: View, events: Sequence[Event]) -> str:
    rounds = max((e.round for e in events if isinstance(e, ev.PhaseBegan)), default=0)
    slain = sum(isinstance(e, ev.WaveLeft) and e.how == "slain" for e in events)
    touched = any(isinstance(e, ev.ChurchHealth) for e in events)
    left = [
        e.health if isinstance(e, ev.ChurchHealth) else e.church  # a relic can change it too
        for e in events
        if isinstance(e, ev.ChurchHealth | ev.NumbersChanged)
    ]
    church = f"held with {left[-1]} HP left" if touched else "was never touched"
    healed = "Now it is whole again, and so is every hero." if touched else "Every hero is healed."
    fell = f"{count(slain, 'wave')} fell in {count(rounds, 'round')}"
    return f"{fell}, and the church {church}. {healed}"


def _demons(view: View, tier: int) -> list[Widget]:
    """Return rows of tiles, one for each demon. An Overlord not yet met is shown in full."""
    *lesser, overlord = (
        lineup.as_met(card, view.rules, view.options.level, view.relics)  # with no Event or toll
        for card in (*lineup.abominations(view), view.overlords[tier - 1])
    )
    tiles = [enemies.changes(card, tier) for card in lesser]
    if overlord.name == view.overlords[tier - 2].name:
        tiles.append(enemies.changes(overlord, tier))
    else:
        tiles.append(enemies.tile(overlord, tier, view.rules).grows(2))
    return rows_of(tiles, _ABREAST)


def _omens(view: View, tier: int) -> str:
    """Return a sentence on the Events that a Tier draws."""
    if tier == 2:
        cards = "a Darkness card" if view.options.hard else "a Hope card and a Darkness card"
        return f"Each round draws {cards}."
    more = " Each round draws another." if view.options.hard else ""
    return f"The first round draws a Darkness card that stays for the whole Tier.{more}"
