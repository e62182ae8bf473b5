"""Draws the animations over the board while events play back: dice, blows, cards and banners."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.rules.combat import DAMAGE_DIE
from dawnhold.ui.games.citadel import dice, last_turn
from dawnhold.ui.games.citadel.style import SEAT_COLOURS
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.duel.act import Part
from dawnhold.ui.table.duel.blows import Blow, draw_aim
from dawnhold.ui.table.duel.director import director_of
from dawnhold.ui.table.staging import brush
from dawnhold.ui.table.timeline import Timeline
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Chip


def draw(canvas: Canvas, frame: Frame, table: CitadelTable) -> None:
    event, progress, room = table.playback.event, table.playback.progress, frame.view
    passing = table.playback.passing
    match event:
        case ev.Revealed():
            top = FRect(room.topleft, (room.width, 110))
            staging.draw_banner(canvas, top, "The citadels are revealed", theme.GOLD, passing)
        case ev.CoinTossed():
            _draw_toss(canvas, room, event.first, table.names[event.first], table.playback)
        case ev.TurnBegan():
            turn = "last turn" if last_turn.is_due(table) else "turn"
            text = f"{table.names[event.seat]}’s {turn}"
            staging.draw_banner(canvas, room, text, SEAT_COLOURS[event.seat], passing)
        case ev.BannersRaised():
            _introduce_banners(canvas, frame, event, table)
        case ev.StridesRolled():
            for who, face in event.faces:
                at = frame.centre(table.display.places[who]) - Vector2(frame.size * 0.25)
                dice.draw_die(canvas, DAMAGE_DIE, face, at, frame.size * 0.6, theme.PAPER, progress)
        case ev.Moved(blinked=True):
            gloom = staging.LOOKS["shadow"].colours
            for square, age in zip(event.path, (progress * 1.6, progress * 2 - 1), strict=True):
                centre = frame.centre(square)
                brush.puff(canvas, centre, frame.size, gloom.deep, staging.swell(age))
                staging.draw_shockwave(canvas, centre, frame.size, gloom, age)
                staging.EMBERS.draw(canvas, centre, frame.size, gloom, age)
        case ev.AttackRolled():
            start, end = frame.centre(table.display.places[event.attacker]), frame.centre(event.at)
            _light(canvas, frame, (start, end), progress * 4)
            draw_aim(canvas, frame, start, end, progress)
        case Part(act=Blow() as blow) if table.display.roll:
            left = 1 - staging.span(passing, 0.6, 1) if event.begin else 1
            _light(canvas, frame, map(frame.centre, blow.cells), left)
    if event and (roll := table.display.roll):
        _draw_roll(canvas, frame, table, roll, progress if event is roll else 1)
    director_of(table).draw(canvas, frame)


def _light(canvas: Canvas, frame: Frame, fighters: Iterable[Vector2], share: float) -> None:
    """Dim the field, by a share of the most, except round the fighters."""
    pools = [(centre, frame.size * 0.62) for centre in fighters]
    staging.draw_spotlight(canvas, frame.view, pools, 0.125 * round(4 * min(1, share)))


def _introduce_banners(
    canvas: Canvas, frame: Frame, event: ev.BannersRaised, table: CitadelTable
) -> None:
    """Light the banners, and say who has them and how one is taken."""
    room, passing = frame.view, table.playback.passing
    _light(canvas, frame, (frame.centre(at) for it in event.banners for at in it.squares), 1)
    name, colour = table.names[event.seat], SEAT_COLOURS[event.seat]
    several = len(event.banners) > 1
    first = f"{name} starts with the banner{'s' * several}"
    second = f"Stand alone at {'one' if several else 'it'} to take it, and earn its points"
    for text, y in ((first, room.top), (second, room.bottom - 90)):
        staging.draw_banner(canvas, FRect(room.x, y, room.width, 90), text, colour, passing)


def _draw_toss(canvas: Canvas, room: FRect, first: int, name: str, timeline: Timeline) -> None:
    progress = timeline.progress
    dice.draw_coin(canvas, (room.centerx, room.centery - 50), first, progress)
    if progress > dice.COIN_LANDS:
        since = (progress - dice.COIN_LANDS) / (1 - dice.COIN_LANDS)
        passing = timeline.passing if timeline.still else since
        area = room.move(0, 70)
        staging.draw_banner(canvas, area, f"{name} begins", SEAT_COLOURS[first], passing)


def _draw_roll(
    canvas: Canvas, frame: Frame, table: CitadelTable, roll: ev.AttackRolled, progress: float
) -> None:
    """Draw an attack's dice and boons where they hide the fewest champions."""
    room, end = frame.view, frame.centre(roll.at)
    start = frame.centre(table.display.places.get(roll.attacker, roll.at))
    top, bottom = sorted((start.y, end.y))
    figures = [frame.rect(square) for square in table.display.places.values()]
    trays = [
        (dice.tray_of(roll, ((start.x + end.x) / 2, edge + way * clear), room), way)
        for clear in (frame.size * squares + 44 for squares in (1, 1.5, 2.5, 3.5))
        for edge, way in ((bottom, 1), (top, -1))
    ]

    def hides(choice: tuple[FRect, int]) -> int:
        tray, way = choice
        whole = tray.union(tray.move(0, way * 27 * len(roll.boons)))
        return len(whole.collidelistall(figures)) + len(figures) * (not room.contains(whole))

    tray, way = min(trays, key=hides)
    dice.draw_attack(canvas, roll, tray, progress)
    for number, (who, name) in enumerate(roll.boons):
        icon = table.view.rules.usable[name].icon
        chip = Chip(name, SEAT_COLOURS[who.seat], icon, theme.BODY, solid=True)
        chip.draw_at(canvas, (tray.centerx, tray.centery + way * (50 + 27 * number)))
