"""Draws the animations over the board while events play back: dice, blows, cards and banners."""

from pygame import FRect, Vector2

from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.rules.combat import DAMAGE_DIE
from dawnhold.ui.games.citadel import dice, faces
from dawnhold.ui.games.citadel.board import tokens
from dawnhold.ui.games.citadel.style import SEAT_COLOURS
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.badges import draw_badge
from dawnhold.ui.table.timeline import Timeline
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import brief
from dawnhold.ui.toolkit.widgets import card


def draw(canvas: Canvas, frame: Frame, table: CitadelTable) -> None:
    event, progress, room = table.playback.event, table.playback.progress, frame.view
    passing = table.playback.passing
    match event:
        case ev.Revealed():
            top = FRect(room.topleft, (room.width, 110))
            staging.draw_banner(canvas, top, "The citadels are revealed", theme.GOLD, passing)
        case ev.CoinTossed():
            name = brief(table.match.players[event.first].name)
            _draw_toss(canvas, room, event.first, name, table.playback)
        case ev.TurnBegan():
            text = f"{brief(table.match.players[event.seat].name)}’s turn"
            staging.draw_banner(canvas, room, text, SEAT_COLOURS[event.seat], passing)
        case ev.StridesRolled():
            for who, face in event.faces:
                at = frame.centre(table.display.places[who]) - Vector2(frame.size * 0.25)
                dice.draw_die(canvas, DAMAGE_DIE, face, at, frame.size * 0.6, theme.PAPER, progress)
        case ev.Used():
            _draw_use(canvas, frame, table, event, progress)
        case ev.TrapSprung():
            centre, icon = frame.centre(event.at), table.view.rules.support[event.card].icon
            canvas.glow(centre, frame.size * 1.4, theme.EMBER, 2 * (1 - progress))
            draw_badge(canvas, centre, frame.size * 2.4, theme.EMBER, icon=icon)
        case ev.Fell():
            canvas.glow(frame.centre(event.at), frame.size, theme.GOLD, 2 * (1 - progress))
            fallen, rect = table.view.champions[event.who], frame.rect(event.at, 0.025)
            tokens.draw_figure(canvas, fallen, rect, 1 - progress, 1 + progress * 0.4)
    if event and (roll := table.display.roll):
        _draw_attack(canvas, frame, table, roll, progress if event is roll else 1)
    staging.draw_floaters(canvas, table.playback.floaters, frame.centre, room)


def _draw_toss(canvas: Canvas, room: FRect, first: int, name: str, timeline: Timeline) -> None:
    progress = timeline.progress
    dice.draw_coin(canvas, (room.centerx, room.centery - 50), first, progress)
    if progress > dice.COIN_LANDS:
        since = (progress - dice.COIN_LANDS) / (1 - dice.COIN_LANDS)
        passing = timeline.passing if timeline.still else since
        area = room.move(0, 70)
        staging.draw_banner(canvas, area, f"{name} begins", SEAT_COLOURS[first], passing)


def _draw_use(
    canvas: Canvas, frame: Frame, table: CitadelTable, use: ev.Used, progress: float
) -> None:
    """Draw a card's use. An opponent's card is held up to be read, away from its user."""
    start, room = frame.centre(table.display.places[use.who]), frame.view
    canvas.glow(start, frame.size * 1.3, theme.ARCANE, 1.5 * (1 - progress))
    if use.target and not use.secret:
        staging.draw_shot(canvas, start, frame.centre(use.target), theme.ARCANE, progress)
    if use.who.seat != table.viewing_seat:
        face = faces.effect_face(use.card, table.view.rules)
        held = table.cached("card", use.card, lambda: card(face, 220, 90))
        aside = room.width * (0.28 if start.x < room.centerx else -0.28)
        staging.draw_reveal(canvas, room.move(aside, 0), held, progress)


def _draw_attack(
    canvas: Canvas, frame: Frame, table: CitadelTable, roll: ev.AttackRolled, progress: float
) -> None:
    end = frame.centre(roll.at)
    start = frame.centre(table.display.places.get(roll.attacker, roll.at))
    if table.playback.event is roll:
        staging.draw_shot(canvas, start, end, SEAT_COLOURS[roll.attacker.seat], progress)
    top, bottom = sorted((start.y, end.y))
    clear = frame.size / 2 + 44
    y = bottom + clear if bottom + clear + 36 < frame.view.bottom else top - clear - 24
    dice.draw_attack(canvas, roll, ((start.x + end.x) / 2, y), frame.view, progress)
