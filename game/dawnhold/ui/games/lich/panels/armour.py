"""These widgets are a monster's banner and the armour that lies on it."""

from functools import partial

from pygame import FRect

from dawnhold.games.lich import events as ev
from dawnhold.games.lich.actions import Strike
from dawnhold.games.lich.cards.pieces import Armour, Die, Monster
from dawnhold.games.lich.view.forecast import Preview
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels import armour_faces, scenery
from dawnhold.ui.games.lich.panels.consequences import pointed_at
from dawnhold.ui.games.lich.playback.event_styles import raised_at
from dawnhold.ui.games.lich.selection import ARMOUR_KEYS
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.staging import IMPACT, shake, span
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.prompts import Prompts
from dawnhold.ui.toolkit.widgets import Widget

_WIDEST, _TALLEST = 100, 132
_CHANGES = ev.ArmourHit | ev.ArmourDisenchanted | ev.ArmourEnchanted
_WITHIN_REACH = theme.darker(theme.SKY, 0.3)


class Banner(Widget):
    """A banner lays out armour two cards to a row, or three and two when there are five."""

    def __init__(self, table: LichTable, monster: Monster | None, colour: str) -> None:
        self.colour = colour
        if monster:
            slots = range(table.traces.slots(monster))
            self.children = [Slot(table, monster.column, slot) for slot in slots]

    def arrange(self) -> None:
        across = 3 if len(self.children) > 4 else 2
        gap = 8 if across == 2 else 4
        width = min(_WIDEST, (self.rect.width - gap) / across - gap)
        height = min(_TALLEST, width * 1.7, (self.rect.height * 0.945 - 22) / 2)
        for number, slot in enumerate(self.children):
            row, place = divmod(number, across)
            abreast = min(across, len(self.children) - row * across)
            x = self.rect.centerx + (place - (abreast - 1) / 2) * (width + gap) - width / 2
            slot.place(FRect(x, self.rect.y + 9 + row * (height + 7), width, height))

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.shape(scenery.banner(self.colour, round(rect.width), round(rect.height)), rect)
        if 0 < len(self.children) < 3:
            centre = rect.centerx, rect.y + rect.height * 0.7
            canvas.icon("tombstone", centre, rect.height * 0.25, theme.darker(self.colour, 0.54))
        super().draw(canvas)


class Slot(Widget):
    """A slot shows one armour card, or the place where one broke."""

    def __init__(self, table: LichTable, column: int, slot: int) -> None:
        self.table, self.column, self.slot = table, column, slot
        self.id, self.letter = widget_ids.armour(column, slot), ARMOUR_KEYS[column][slot]
        self.armour = armour = table.display.armour(column, slot)
        self.lock = table.panel_view.lock(armour) if armour else None
        self.crush = hunt.crush if (hunt := table.view.rules.hunt) else None
        self.result: Preview | None = None
        """This previews spending here what is selected, or else the die that is pointed at."""
        selection, pointed = table.selection, pointed_at(table)
        self.pointed = armour is not None and pointed == armour
        self.aiming = bool(selection.die) or selection.aim == "armour"
        idle = table.accepts_input and not selection.holding and not isinstance(pointed, Die)
        self.inviting = idle and armour is not None and armour.card in selection.within_reach
        if armour:
            self.about(armour).clicks(self.id, partial(table.click_target, armour))
        if armour and table.accepts_input and selection.holding:
            self.result, self.key = selection.preview_on(armour), self.letter
        elif armour and table.accepts_input and isinstance(pointed, Die):
            self.result = selection.preview(Strike(pointed, armour.card))

    def draw(self, canvas: Canvas) -> None:
        rect, armour = self.rect, self.armour
        event, progress = self.table.playback.event, self.table.playback.progress
        was = self.table.before.armour(self.column, self.slot)
        if event and armour != was:
            match event:
                case _ if isinstance(event, _CHANGES) and progress < IMPACT:
                    armour = was
                case ev.ArmourHit() | ev.ArmourDisenchanted() if armour:
                    rect = rect.move(shake((progress - IMPACT) / (1 - IMPACT), rect.width))
                case ev.WaveSummoned():
                    since = progress - raised_at(event, self.column)
                    self._draw_dealt(canvas, ease(since * 8 - 0.12 * self.slot))
                    return
                case ev.MonsterRevived() | ev.ArmourRegenerated() | ev.ServantRaised():
                    self._draw_dealt(canvas, ease(span(progress, IMPACT, 1) * 2 - 0.2 * self.slot))
                    return
        if armour:
            self._draw_card(canvas, rect, armour)
        else:
            armour_faces.draw_broken(canvas, rect)

    def _draw_dealt(self, canvas: Canvas, share: float) -> None:
        """Draw the card as it slides out from under the monster's name."""
        if self.armour and share:
            with canvas.clipped(self.rect.inflate(16, 16)):
                drop = (share - 1) * (self.rect.height + 8)
                armour_faces.draw_armour(
                    canvas, self.rect.move(0, drop), self.armour, None, self.crush
                )

    def _draw_card(self, canvas: Canvas, rect: FRect, armour: Armour) -> None:
        light = theme.WHITE if self.pointed else theme.SKY if self.result else _WITHIN_REACH
        lit = light if self.result or self.inviting else None
        armour_faces.draw_armour(canvas, rect, armour, lit, self.crush)
        if self.lock or (self.aiming and not self.result):
            canvas.box(rect, theme.INK, radius=8, opacity=0.32)
        if self.result:
            armour_faces.draw_band(canvas, rect, *_verdict(self.result), solid=True)
        elif self.lock:
            armour_faces.draw_band(canvas, rect, self.lock.label, theme.ARCANE, solid=False)
        if self.aiming and self.result:
            draw_key(canvas, (rect.x + 5, rect.centery), self.letter)


def draw_key(canvas: Canvas, centre: tuple[float, float], letter: str) -> None:
    if Prompts.gamepad:
        return
    canvas.box(around(centre, 18, 20), theme.INK, theme.SKY, 4)
    canvas.text(letter.upper(), centre, theme.CAPTION, theme.WHITE, "bold", 0.5)


def _verdict(result: Preview) -> tuple[str, str]:
    if result.revives:
        return "Revives", theme.ARCANE
    if result.defeats:
        return "Slays", theme.GOLD
    return (f"{result.left} left", theme.SKY) if result.left else ("Breaks", theme.SOUL)
