"""This module draws the cards, banners and words that pass over the board in playback."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from dawnhold.engine.contract import Event
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.ui.games.vanguard import faces, lineup
from dawnhold.ui.games.vanguard.board.geometry import Geometry
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import staging
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import CardFace, Centre, Chip, Column, Row, Widget, card

_LONG_WORD = 8


def draw(canvas: Canvas, geometry: Geometry, table: VanguardTable) -> None:
    event, progress, room = table.playback.event, table.playback.progress, geometry.frame.view
    passing = table.playback.passing
    match event:
        case ev.TierWon():
            staging.draw_banner(canvas, room, "The Tier is won", theme.SOUL, passing)
        case ev.CardFound():
            staging.draw_reveal(
                canvas, room, table.cached("card", event, partial(_found, table, event)), progress
            )
        case _ if event and (face := _face_of(event, table.view.rules)):
            drawn = table.cached("card", face.name, lambda: card(face, 240, 110))
            if isinstance(event, ev.WaveChanged):  # it must not cover the demon that it is about
                left = geometry.centre(event.wave.at).x > room.centerx
                room = room.move(room.width * (-0.24 if left else 0.24), 0)
            staging.draw_reveal(canvas, room, drawn, progress)
    _draw_words(canvas, geometry, table.playback.floaters)


def _draw_words(canvas: Canvas, geometry: Geometry, floaters: Sequence[staging.Floater]) -> None:
    """Draw the rising words. A long one would be thin across a face, so it gets a plate."""
    room = geometry.frame.view
    for word in floaters:
        at = geometry.centre(word.place)
        if len(word.text) < _LONG_WORD:
            word.draw(canvas, at, room)
            continue
        chip = Chip(word.text, word.colour, size=theme.BODY, solid=True)
        way = 1 if at.y < room.bottom - geometry.size * 2 else -1
        spot = at.x, at.y + way * (geometry.size * 0.56 + 28 * word.row)
        chip.draw_at(canvas, around(spot, chip.width(), 28).clamp(room).center)


def _face_of(event: Event, rules: Cards) -> CardFace | None:
    """Return the card that is held up during an event."""
    match event:
        case ev.OmenDrawn():
            return faces.omen_face(event.card, rules)
        case ev.PrizeTaken():
            return faces.prize_face(event.prize, rules)
        case ev.WaveChanged(how="wounded") if power := lineup.wounded_power(
            rules, event.wave.demon
        ):
            return faces.influence_face(power.name, rules)
    return None


def _found(table: VanguardTable, event: ev.CardFound) -> Widget:
    """Return the card that was found, beside any that were passed over for it."""
    rules = table.view.rules
    kept = card(faces.item_face(event.card, rules), 240, 110)
    if not event.passed_over:
        return kept
    others = (replace(faces.item_face(it, rules), colour=theme.FAINT) for it in event.passed_over)
    return Row(
        Column(Centre(Chip("Kept", theme.SOUL, solid=True)), kept),
        Column(
            Centre(Chip("Passed over", theme.MUTED, solid=True)),
            *(card(it, 180, 50) for it in others),
        ),
    )
