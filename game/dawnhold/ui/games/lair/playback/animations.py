"""What passes over the board while events play back: the fight, dice, cards and banners."""

from pygame import FRect, Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.text import count
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.cards.effect_types import Colour
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair import faces, style
from dawnhold.ui.games.lair.board import perils
from dawnhold.ui.games.lair.board.figure_positions import FigurePositions, Position
from dawnhold.ui.games.lair.board.props import draw_prop
from dawnhold.ui.games.lair.dice import Roll
from dawnhold.ui.games.lair.playback import log_lines
from dawnhold.ui.games.lair.playback.dragon_effects import draw_entrance
from dawnhold.ui.games.lair.playback.fight import Fight
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import DICE_LAND
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import CardFace, Centre, Column, Label, Panel, Row, Widget, card

_DIE = 38


def draw(canvas: Canvas, fight: Fight) -> None:
    table, frame, positions = fight.table, fight.frame, fight.positions
    event, progress, view = table.playback.event, table.playback.progress, table.view
    if event:
        fight.draw(canvas)
        _draw_flashes(canvas, frame, positions, table)
        if not (isinstance(event, ev.EnemySlain) or (fight.breathing and fight.landing)):
            _draw_dice(canvas, frame, positions, table)
    if face := _drawn_card(event, view):
        width = 340 if isinstance(event, ev.PerilBegan) else 240
        drawn = table.cached("card", face, lambda: card(face, width, 96))
        staging.draw_reveal(canvas, frame.view, drawn, progress)
    elif banner := _banner(event, view):
        staging.draw_banner(canvas, frame.view, *banner, table.playback.passing)
    elif isinstance(event, ev.EnemyArrived):
        _draw_arrival(canvas, frame.view, event, table)
    for floater in table.playback.floaters:
        if isinstance(place := floater.place, Position):
            above = Vector2(0, place.size * frame.size * 0.4)
            floater.draw(canvas, place.centre(frame) - above, frame.view)
        elif isinstance(place, Cell):
            floater.draw(canvas, frame.centre(place), frame.view)


def _drawn_card(event: object, view: View) -> CardFace | None:
    match event:
        case ev.EventRevealed():
            return faces.event(event.number, view)
        case ev.PerilBegan() if view.quest.peril:
            return perils.face(view.quest.peril)
        case ev.EncounterDrawn():
            return faces.encounter(event.card, view.rules)
        case ev.TreasureFound():
            return faces.item(event.item, view.rules)
    return None


def _banner(event: object, view: View) -> tuple[str, str] | None:
    match event:
        case ev.Told():
            return event.title, theme.GOLD
        case ev.PhaseBegan(phase="Time"):
            return view.quest.name if event.round == 1 else "A new round", theme.PAPER
        case ev.DaylightChanged():
            return ("Night falls", theme.ARCANE) if event.night else ("Day breaks", theme.GOLD)
        case ev.ClockHurried():
            return f"Round {event.last_round} is now the last", theme.EMBER
        case ev.StanceChanged():
            return f"{view.master.name} is {event.stance}", theme.EMBER
        case ev.SpellTossed():
            return f"{event.spell} spell: {event.face}", theme.ARCANE
    return None


def _draw_arrival(canvas: Canvas, room: FRect, event: ev.EnemyArrived, table: LairTable) -> None:
    """Draw the dragon's entrance, or introduce the first enemy of a kind."""
    view, passing = table.view, table.playback.passing
    if event.part == "body":
        heads: list[Colour] = [view.rules.heads[name].colour for name in view.heads]
        side = min(room.size) * (0.7 if view.options.whelp else 0.86)
        draw_entrance(canvas, room, heads, event.name, side, passing)
    elif event.id in table.script.newcomers:
        scroll = view.rules.scrolls[event.name]
        arms = ", ".join((scroll.weapon, *(line.name for line in scroll.lines)))
        about = f"{arms}. {wording.PREFERENCES[scroll.prefers]}".strip()
        portrait, colour = style.portrait(event.name, view.rules), style.RANK_COLOURS[event.rank]
        shown = staging.span(passing, 0, 0.82)
        staging.draw_title_card(canvas, room, portrait, event.name, about, shown, colour)


def _draw_flashes(
    canvas: Canvas, frame: Frame, positions: FigurePositions, table: LairTable
) -> None:
    event, progress = table.playback.event, table.playback.progress
    fading = 1 - progress
    match event:
        case ev.ShadowRevealed():
            centre = frame.centre(event.at)
            draw_prop(canvas, "shadow", centre - (0, 20 * progress), frame.size * 0.6, fading)
            if event.shadow == "citizen":
                shape = style.RANK_SHAPES["blue"]
                canvas.token("lair/citizen", theme.SOUL, shape, centre, frame.size * 0.7, progress)
        case ev.PerilStruck() if (peril := table.view.quest.peril) and not table.playback.still:
            perils.draw_strike(canvas, frame, peril, event, progress)
        case ev.HeroReturned():
            centre = positions.figures[event.hero].centre(frame)
            canvas.glow(centre, frame.size * 1.3, style.GHOST, 2 * fading)
        case ev.GateOpened() | ev.OverlayPlaced() | ev.TrapSprung():
            canvas.glow(frame.centre(event.at), frame.size * 1.4, theme.EMBER, 2 * fading)


def _draw_dice(canvas: Canvas, frame: Frame, positions: FigurePositions, table: LairTable) -> None:
    """Draw the dice of the current event, in a tray that stays clear of the fight."""
    event, progress, display = table.playback.event, table.playback.progress, table.display
    landed, name = progress >= DICE_LAND, table.narrator.who
    lines: list[Widget]
    match event:
        case ev.SaveRolled():
            at, verdict = display.pieces[event.who].at, "Saved" if event.saved else "Failed"
            what = name(event.who), f" saves against {log_lines.cause(event.against)}"
            roll = Roll((), [event.face], _DIE, progress)
            lines = [
                Label(what),
                Row(roll, Label(verdict if landed else "…", theme.NAME, face="bold")),
            ]
        case ev.Searched():
            at = event.at
            lines = [Label((name(event.hero), " searches")), Roll([event.face], (), _DIE, progress)]
        case ev.RegrowthRolled() if body := display.body:
            at, grows = body.at, f"{event.face}: {event.head or 'nothing'} grows back"
            lines = [
                Label("Her stumps writhe"),
                Label(grows if landed else "…", theme.NAME, face="bold"),
            ]
        case _ if display.roll:
            at, lines = display.roll.at, _attack(table, display.roll)
        case _:
            return
    tray = Panel(Column(*map(Centre, lines), gap=3), theme.CALLOUT, (14, 8))
    room, near = frame.view.inflate(-12, -12), frame.centre(at)
    width = min(max(tray.width(), 240), room.width)
    height = tray.height(width)
    clear = frame.size * 0.8 + height / 2
    top, bottom = sorted((near.y, frame.centre(display.roll.origin).y if display.roll else near.y))
    below = bottom + clear + height / 2 < room.bottom
    y = bottom + clear if below else top - clear - frame.size * 0.6 * bool(positions.dragon)
    if y - height / 2 < room.top - frame.size * 0.3:  # the fight spans the board: stand beside it
        near.x += (width / 2 + frame.size) * (1 if near.x < room.centerx else -1)
    tray.place(around((near.x, y), width, height).clamp(room))
    tray.draw(canvas)


def _attack(table: LairTable, roll: ev.AttackRolled) -> list[Widget]:
    event, progress, defence = table.playback.event, table.playback.progress, table.display.defence
    sure = (
        Label(f"{count(roll.blow.hits, 'hit')} +", theme.LARGE, face="bold")
        if roll.blow.hits
        else None
    )
    lines: list[Widget] = [
        Label((table.narrator.who(roll.attacker), f": {roll.source}")),
        Row(sure, Roll(roll.red, roll.blue, _DIE, progress if event is roll else 1)),
    ]
    if defence:
        rolled = progress if event is defence and defence.blue else 1
        outcome = log_lines.wounds(defence) if rolled >= DICE_LAND else strong("…")
        dice = Roll((), defence.blue, 30, rolled) if defence.blue else None
        sum_ = log_lines.soaking(defence) + log_lines.blocking(defence) * (rolled >= DICE_LAND)
        lines.append(Row(Label(sum_, theme.SMALL), dice, Label(("→ ", outcome), theme.LARGE)))
    return lines
