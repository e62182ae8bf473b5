"""The dice tray holds the attack dice on the left, and the reserve on the right."""

from functools import partial

from pygame import FRect, Vector2

from dawnhold.engine.text import count
from dawnhold.games.lich import events as ev
from dawnhold.games.lich.actions import Strike, UseItem
from dawnhold.games.lich.cards.pieces import Die
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels import consequences, die_badges, scenery
from dawnhold.ui.games.lich.selection import RESERVE
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.staging import DICE_LAND, IMPACT, draw_tumbling, span
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.prompts import by_device
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Column,
    Drawn,
    KeyCap,
    Label,
    Layers,
    Pad,
    Panel,
    Row,
    Space,
    Widget,
    caption,
    explanation,
    title,
)

IVORY, IN_HAND = "#f3ead2", "#d8f1ff"
_GHOST_DIE, _EMPTY_SOCKET = "#5c8781", "#3f6a66"
_WOOD = theme.Skin("#5a3c26", "#2c1c14", theme.BRASS, ornate=True, chamfer=14)
_PITCH, _LARGEST = 92, 68
_AIMS = {
    "die": "choose a die",
    "dice": "choose the dice to roll again",
    "face": "choose a die",
    "armour": "choose armour",
    "monster": "choose a monster",
}


def tray(table: LichTable) -> Widget:
    compact = table.compact
    turns = table.selection.uses_of_chosen() if table.selection.aim == "face" else []
    side = _faces_on_offer(table, turns) if turns else _reserve(table)
    sockets = max(0, table.panel_view.reserve_size - 3, 2 * len(turns) - 3)
    width = (170 if compact else 230) + sockets * (38 if compact else 40)
    wells = Row(_attack_dice(table).grows(), side.sized(width), align=None)
    padding, height = ((8, 6), 104) if compact else ((14, 12), 152)
    return Panel(wells, _WOOD, padding).sized(height=height)


def _instruction(table: LichTable) -> str:
    view, selection = table.view, table.selection
    if not view.prompt or table.animating:
        return ""
    if table.replay or not table.accepts_input:
        return f"{table.match.players[0].name} is playing"
    if selection.verb == "split" and selection.chosen:
        return f"Choose how to split the {selection.chosen[0].face}"
    if selection.item and selection.verb == "join":
        which = "the second die" if selection.chosen else "two dice to join"
        return f"{selection.item.held.name}: choose {which}"
    if selection.aim == "face" and selection.chosen:
        return f"Choose the number that the {selection.chosen[0].face} is to show"
    if selection.item:
        aim = selection.item.card.aim
        letter = by_device(", or type its letter", gamepad="") * (aim in ("armour", "monster"))
        return f"{selection.item.held.name}: {_AIMS[aim]}{letter}"
    if selection.die and view.targets(selection.die):
        how = by_device("Click armour, or type its letter,", gamepad="Choose armour")
        return f"{how} to spend the {selection.die.face}"
    if selection.die:
        return f"No armour will take the {selection.die.face}: reserve it, or pick another"
    if view.stage == "attack" and view.dice and view.monsters:
        if len(selection.reserved) == len(view.dice):
            return "Your dice are reserved. End the round when you are ready."
        if selection.within_reach:
            return by_device(
                "Click armour, drag a die to it, or type a die's number",
                gamepad="Choose armour, or first the die to spend on it",
            )
        return "No armour will take these dice. End the round when you are ready."
    return view.prompt.question


def _well(table: LichTable, head: Widget, dice: list[Widget], lit: bool = False) -> Widget:
    row = Row(*(each.grows() for each in dice), gap=0, align=None)
    row.sized(len(dice) * _PITCH, _PITCH)
    inside = Pad(Column(head, Centre(row).grows(), gap=0), (12, 5 if table.compact else 8))
    felt = partial(scenery.draw_felt, edge=theme.SKY if lit else theme.BRASS)
    return Layers(Drawn(felt), inside)


def _attack_dice(table: LichTable) -> Widget:
    aside = table.traces.kept or table.selection.reserved
    loose = {die.id: die for die in table.display.dice if die not in aside}
    places: list[Widget] = []
    for id in table.traces.places:
        places.append(Layers(Widget(), DieWidget(table, loose[id]) if id in loose else None))
        places[-1].id = widget_ids.die_place(id)
    urgent = table.selection.holding or table.view.stage == "reserve"
    words = Label(_instruction(table), theme.SMALL, theme.TEXT if urgent else theme.MUTED, align=1)
    head = Row(title("Dice" if table.compact else "Attack Dice", theme.BODY), words.grows())
    return _well(table, head, places, table.selection.aim in ("die", "dice", "face"))


def _reserve(table: LichTable) -> Widget:
    view, selection = table.panel_view, table.selection
    aside = [die for die in table.traces.kept or selection.reserved if die in table.display.dice]
    choosing = table.accepts_input and view.stage in ("attack", "reserve")
    others = [die for die in (choosing and selection.would_keep()) or () if die not in aside]
    warning = view.reserve_warning([*aside, *others]) if choosing else None
    note = (
        "cursed next"
        if warning
        else "would be kept"
        if others
        else f"keep up to {view.reserve_size}"
    )
    if not view.reserve_size:
        why = "Your cards leave it no room." if view.monsters else "No die outlasts a fight."
        return _well(table, Column(title("Reserve", theme.BODY, theme.MUTED), caption(why)), [])
    sockets: list[Widget] = []
    for number in range(view.reserve_size):
        die = aside[number] if number < len(aside) else None
        ghost = others.pop(0) if others and not die else None
        socket = Drawn(partial(_draw_socket, ghost))
        sockets.append(Layers(socket, DieWidget(table, die, upright=True) if die else None))
    limit = Label(note, theme.CAPTION, theme.EMBER if warning else theme.MUTED)
    name = title("Reserve", theme.BODY, theme.EMBER) if warning else title("Reserve", theme.BODY)
    head = Row(name, Space(), None if table.compact else limit, KeyCap("r"))
    lit = bool(selection.die) or (choosing and view.stage == "reserve")
    well = _well(table, head, sockets, lit)
    well.about(RESERVE).clicks(RESERVE, table.reserve_die).key = "r"
    room = count(view.reserve_size, "die", "dice")
    how = f"Faint dice are the ones that will be kept. To choose your own {room}, put them here."
    return well.explains(partial(explanation, "Reserve", warning, view.keywords["Reserve"], how))


def _faces_on_offer(table: LichTable, turns: list[UseItem]) -> Widget:
    faces: list[Widget] = []
    splitting = table.selection.verb == "split"
    for use in sorted(turns, key=lambda use: use.face or 0):
        part = use.face or 0
        face = Drawn(partial(_draw_faces, (part, use.dice[0].face - part)[: 1 + splitting]))
        face.clicks(f"face:{part}", partial(table.play, use)).key = str(part)
        faces.append(face.explains(partial(_what_it_does, table, use)))
    return _well(
        table, title("Split it into" if splitting else "Turn it to", theme.BODY), faces, True
    )


def _what_it_does(table: LichTable, use: UseItem) -> Widget:
    return Column(*consequences.of_move(table.selection, use), gap=2)


def die_size(seat: FRect) -> float:
    return round(min(_LARGEST, seat.width - 7, seat.height - 10))


def _draw_faces(faces: tuple[int, ...], canvas: Canvas, rect: FRect) -> None:
    """Draw one choice: a die, or the two parts of a split die."""
    if len(faces) == 1:
        canvas.die(faces[0], rect.center, die_size(rect), IN_HAND)
        return
    size = round((rect.width - 16) / 2)
    frame = around(rect.center, rect.width - 6, size + 24)
    canvas.box(frame, theme.INK, theme.SKY, 8, 0.5)
    for face, side in zip(faces, (-1, 1), strict=True):
        canvas.die(face, (rect.centerx + side * (size / 2 + 1), rect.centery - 8), size, IN_HAND)
    foot = rect.centerx, frame.bottom - 10
    canvas.text(f"{faces[0]} + {faces[1]}", foot, theme.CAPTION, theme.TEXT, "bold", 0.5)


def _draw_socket(ghost: Die | None, canvas: Canvas, rect: FRect) -> None:
    size = die_size(rect)
    canvas.box(around(rect.center, size + 5), theme.INK, theme.BRASS, 14, 0.35)
    if ghost:
        canvas.die(ghost.face, rect.center, size * 0.74, _GHOST_DIE)
    else:
        canvas.icon("hourglass", rect.center, size * 0.4, _EMPTY_SOCKET)


class DieWidget(Widget):
    """This widget shows one die, which lies at an angle of its own as if thrown there."""

    def __init__(self, table: LichTable, die: Die, *, upright: bool = False) -> None:
        self.table, self.die = table, die
        move = table.selection.move_for(table.hovered) if table.accepts_input else None
        aimed = isinstance(move, Strike) and move.die == die
        self.about_to_go = aimed and table.selection.preview(move)
        """A click on the armour that is pointed at would spend this die."""
        self.turn = 0 if upright else die.id * 5 % 13 - 6
        self.about(die).clicks(widget_ids.die(die.id), partial(table.click_die, die))
        if upright and table.selection.die:  # a click anywhere on the reserve puts a die there
            self.action = table.reserve_die
        view = table.panel_view
        self.reading, self.marks = view.readings.get(die), view.marks.get(die, frozenset())
        telling = self.reading and (self.reading.sources or self.marks)
        if telling and not (table.selection.holding or table.animating):
            self.explains(partial(die_badges.tip, view, die))
        self.on_drag = lambda point, moved: table.drag_die(die)
        self.on_drop = lambda point: table.drop_die(table.hovered)

    def draw(self, canvas: Canvas) -> None:
        die, selection, size = self.die, self.table.selection, die_size(self.rect)
        centre, progress = Vector2(self.rect.center), self.table.playback.progress
        if die == selection.die and selection.carried:
            return
        match self.table.playback.event:
            case ev.RoundBegan(rolled=rolled) | ev.DiceRolled(rolled) if die in rolled:
                if progress < 0.85:
                    tumbled = progress / 0.85 * DICE_LAND
                    draw_tumbling(canvas, centre, size, rolled.index(die), tumbled)
                    return
            case ev.DieTurned(changed) | ev.DieCopied(changed) if changed == die:
                if progress >= IMPACT:
                    spin = 180 * (1 - ease(span(progress, IMPACT, 1)))
                    canvas.die(die.face, centre, size, IVORY, self.turn + spin)
                elif was := next((it for it in self.table.before.dice if it.id == die.id), None):
                    canvas.die(was.face, centre, size, IVORY, self.turn)
                return
        held = die == selection.die or die in selection.chosen or self.about_to_go
        shadow = around((centre.x + 1, centre.y + 5), size * 0.94)
        canvas.box(shadow, theme.BLACK, radius=14, opacity=0.3)
        centre.y -= round(size * (0.07 if held else 0.04 if self.hot else 0))
        if held:
            canvas.glow(centre, size * 1.05, theme.SKY, 1.4)
            canvas.box(around(centre, size + 5), edge=theme.WHITE, radius=size / 4, width=2)
        canvas.die(die.face, centre, size, IN_HAND if held else IVORY, 0 if held else self.turn)
        if self.reading:
            die_badges.draw_badges(
                canvas, self.table.view, self.reading, centre, size, self.rect.width
            )
        if not selection.plan.steps:  # a hint's marks take the tag's place
            foot = Vector2(self.rect.centerx, self.rect.centery + size / 2 + 3)
            die_badges.draw_tag(canvas, self.marks, foot, self.rect.width)
