"""What passes over the board while events play back: dice, shots, cards and banners."""

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.text import count
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair import faces, style
from dawnhold.ui.games.lair.board.dragon import Neck, Pose, draw_dragon
from dawnhold.ui.games.lair.board.figure_positions import FigurePositions, Position
from dawnhold.ui.games.lair.board.props import draw_prop
from dawnhold.ui.games.lair.dice import Roll
from dawnhold.ui.games.lair.playback import log_lines
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import DICE_LAND
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import CardFace, Centre, Column, Label, Panel, Row, Widget, card

_DIE = 38


def draw(canvas: Canvas, frame: Frame, positions: FigurePositions, table: LairTable) -> None:
    event, progress, view = table.playback.event, table.playback.progress, table.view
    if event:
        _draw_flashes(canvas, frame, positions, table)
        _draw_dice(canvas, frame, positions, table)
    if face := _drawn_card(event, view):
        drawn = table.cached("card", face, lambda: card(face, 240, 96))
        staging.draw_reveal(canvas, frame.view, drawn, progress)
    elif banner := _banner(event, view):
        staging.draw_banner(canvas, frame.view, *banner, table.playback.passing)
    elif isinstance(event, ev.EnemyArrived) and event.part == "body":
        _draw_waking(canvas, frame, positions, view, table.playback.passing)
    for floater in table.playback.floaters:
        if isinstance(place := floater.place, Position):
            floater.draw(canvas, place.centre(frame), frame.view)
        elif isinstance(place, Cell):
            floater.draw(canvas, frame.centre(place), frame.view)


def _drawn_card(event: object, view: View) -> CardFace | None:
    match event:
        case ev.EventRevealed():
            return faces.event(event.number, view)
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
        case ev.StanceChanged():
            return f"{view.master.name} is {event.stance}", theme.EMBER
        case ev.SpellTossed():
            return f"{event.spell} spell: {event.face}", theme.ARCANE
    return None


def _draw_waking(
    canvas: Canvas, frame: Frame, positions: FigurePositions, view: View, progress: float
) -> None:
    """Draw the dragon's entrance: she fills the board, spreads her wings and fades."""
    showing, room = ease(min(progress, 1 - progress) * 5), frame.view
    canvas.dim(room, 0.75 * showing)
    colours = (view.rules.heads[name].colour for name in view.heads)
    rising = Neck(round(40 * (1 - ease(progress * 2.5))))
    pose = Pose(dict.fromkeys(colours, rising), lift=ease(progress * 4 - 1), opacity=showing)
    side = min(room.size) * (0.7 if view.options.whelp else 0.9)
    draw_dragon(canvas, pose, Vector2(room.center), side)
    if showing > 0.5:
        at = room.centerx, room.bottom - 34
        canvas.text(view.master.name, at, theme.BANNER, theme.GOLD, "display", 0.5, outlined=True)


def _draw_flashes(
    canvas: Canvas, frame: Frame, positions: FigurePositions, table: LairTable
) -> None:
    event, progress, rules = table.playback.event, table.playback.progress, table.view.rules
    fading = 1 - progress
    match event:
        case ev.EnemySlain():
            position = positions.figures[event.id]
            centre, size = position.centre(frame), position.size * frame.size
            canvas.glow(centre, frame.size, theme.GOLD, 1.6 * fading)
            if not event.part:
                rank = table.narrator.ranks[event.id]
                appearance = style.RANK_COLOURS[rank], style.RANK_SHAPES[rank]
                picture = style.portrait(event.name, rules)
                canvas.token(picture, *appearance, centre, size, fading, 1 + progress * 0.4)
        case ev.ShadowRevealed():
            centre = frame.centre(event.at)
            draw_prop(canvas, "shadow", centre - (0, 20 * progress), frame.size * 0.6, fading)
            if event.shadow == "citizen":
                shape = style.RANK_SHAPES["blue"]
                canvas.token("lair/citizen", theme.SOUL, shape, centre, frame.size * 0.7, progress)
        case ev.HeroFell() | ev.HeroReturned():
            centre = positions.figures[event.hero].centre(frame)
            canvas.glow(centre, frame.size * 1.3, style.GHOST, 2 * fading)
        case ev.GateOpened() | ev.OverlayPlaced() | ev.TrapSprung():
            canvas.glow(frame.centre(event.at), frame.size * 1.4, theme.EMBER, 2 * fading)
        case ev.AttackRolled() if event.origin != event.at or event.blow.fire:
            colour = theme.SKY if isinstance(event.attacker, str) else theme.EMBER
            start = positions.figures[event.attacker].centre(frame)
            for end in (positions.figures[who].centre(frame) for who in event.targets):
                staging.draw_shot(canvas, start, end, colour, progress)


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
    below = near.y + clear + height / 2 < room.bottom
    y = near.y + clear if below else near.y - clear - frame.size * 0.6 * bool(positions.dragon)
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
