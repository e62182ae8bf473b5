"""Each of the four columns shows a mentor, a monster in its niche, its name and its armour."""

import math
from collections.abc import Iterator
from functools import partial

from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.models import COLUMNS, WAVES
from dawnhold.games.lich.cards.pieces import SUITS, Monster, PlayingCard
from dawnhold.games.lich.cards.wording import enchanted_suits, gist
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels import armour_faces, scenery
from dawnhold.ui.games.lich.panels.armour import Banner, draw_key
from dawnhold.ui.games.lich.selection import ARMOUR_KEYS
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Chip,
    Column,
    Icon,
    Label,
    Panel,
    Portrait,
    Row,
    Widget,
    explanation,
    glossary,
    title,
)

_MENTOR_GLOW, _RAGE = "#8a70cf", "#ff5a30"
_MENTOR_HEIGHT, _LAST_MENTOR_HEIGHT = 60, 78
_MENTOR = theme.Skin("#2d2347", "#181428", "#6b55a3")
_NAME = theme.Skin(theme.RAISED, theme.DEEP, theme.BRASS)
_NAME_ENRAGED = theme.Skin("#3a1a1e", theme.DEEP, theme.EMBER)


def columns(table: LichTable) -> Widget:
    lanes = (_column(table, column).grows() for column in range(COLUMNS))
    return Row(*lanes, gap=8 if table.compact else 16, align=None)


def last_niches(table: LichTable) -> Iterator[object]:
    """Paint the last wave's lower niches during the wave before, which is too much for a frame."""
    niche = next((it.widget for it in table.input.spots if isinstance(it.widget, Niche)), None)
    if niche and table.display.wave == WAVES - 1 and not table.compact:
        width, height = niche.size_painted
        height -= _LAST_MENTOR_HEIGHT - _MENTOR_HEIGHT
        for colour in scenery.GLASS_COLOURS:
            yield scenery.niche(colour, width, height, table.app.scale, None)


def _column(table: LichTable, column: int) -> Widget:
    view, compact = table.panel_view, table.compact
    monster, event = table.display.monster(column), table.playback.event
    if isinstance(event, ev.MonsterDefeated) and event.monster.column == column:
        monster = event.monster
    colour = scenery.colour_of(view.monster_card(monster)) if monster else scenery.GRAVE
    mentor = _mentor(view, monster, compact) if monster else Widget()
    tall = _LAST_MENTOR_HEIGHT if table.display.wave == WAVES else _MENTOR_HEIGHT
    return Column(
        mentor.sized(height=46 if compact else tall),
        Widget().sized(height=3 if compact else 8),
        Niche(table, column, monster, colour).grows(),
        _name(view, monster, table.traces.fallen.get(column), compact),
        Banner(table, monster, colour).sized(height=214 if compact else 284),
        gap=0,
    )


def _mentor(view: View, monster: Monster, compact: bool) -> Widget:
    mentor, card = monster.mentor, view.mentor_card(monster)
    if not mentor or not card:
        return Widget()
    powers = [power for power in (mentor.skill, mentor.trait) if power]
    lines = [
        (strong(power, theme.ARCANE), f" {gist(view.rules, monster, power)}") for power in powers
    ]
    if compact and mentor.trait:
        suits = " " + "".join(enchanted_suits(monster)) if mentor.skill == "Amplify" else ""
        lines = [(strong(f"{mentor.skill}{suits}, {mentor.trait}", theme.ARCANE), "")]
    size = theme.SMALL if compact else theme.BODY
    name = Row(title(mentor.name, size, theme.TEXT).grows(), _suit(mentor.card, theme.LEAD))
    labels = (Label(line, theme.CAPTION, theme.MUTED) for line in lines)
    face = None if compact else Portrait(card.portrait, _MENTOR_GLOW, 42)
    body = Row(face, Column(name, *labels, gap=-1).grows(), gap=5)
    meanings = {str(power): view.keywords[power] for power in powers}
    head = f"{mentor.name}, the {monster.name}'s mentor"
    tip = partial(explanation, head, None)
    return Panel(body, _MENTOR, (9, 2)).explains(lambda: tip(*glossary(meanings)))


def _name(view: View, monster: Monster | None, fallen: Monster | None, compact: bool) -> Widget:
    size, height = (theme.LEAD, 34) if compact else (theme.NAME, 50)
    if not monster:
        name = title(fallen.name if fallen else "", size, theme.FAINT, 0.5)
        return Panel(Centre(name), padding=(10, 0)).sized(height=height)
    words = Row(
        _suit(monster.card, size + 4),
        title(monster.name, size, theme.TEXT).grows(),
        Icon("crossed-swords", size + 2, theme.EMBER),
        Label(str(view.damage(monster)), size + 6, theme.EMBER, "bold"),
        gap=6,
    )
    return Panel(words, _NAME_ENRAGED if monster.enraged else _NAME, (12, 0)).sized(height=height)


def _suit(card: PlayingCard, size: float) -> Widget:
    return Label(SUITS[card.suit], size, armour_faces.suit_colour(card))


def _monster_tip(view: View, monster: Monster) -> Widget:
    applies = {"Enraged": monster.enraged, "Pinned": monster.pinned}
    words = [word for word in view.keywords if applies.get(word)]
    if mentor := monster.mentor:
        words += [power for power in (mentor.skill, mentor.trait) if power]
    meanings = glossary({word: view.keywords[word] for word in words})
    return explanation(view.card_name(monster.card), view.monster_text(monster), *meanings)


class Niche(Widget):
    """A niche shows a monster, which rises when summoned, lunges to attack and sinks when slain."""

    def __init__(self, table: LichTable, column: int, monster: Monster | None, colour: str):
        self.table, self.monster, self.colour = table, monster, colour
        self.id, self.letter = widget_ids.monster(column), ARMOUR_KEYS[column][0]
        selection = table.selection
        self.target = selection.aim == "monster" and bool(selection.preview_on(monster))
        if monster:
            self.about(monster).clicks(self.id, partial(table.click_target, monster))
            self.key = self.letter if self.target else None
        if monster and not selection.holding:
            self.explains(partial(_monster_tip, table.panel_view, monster))

    @property
    def size_painted(self) -> tuple[int, int]:
        return round(self.rect.width) - 6, round(self.rect.height)

    def draw(self, canvas: Canvas) -> None:
        rect, monster, size = self.rect, self.monster, self.size_painted
        light = theme.SKY if self.target else _RAGE if monster and monster.enraged else None
        canvas.put(scenery.niche(self.colour, *size, canvas.scale, light), rect.center)
        if not monster:
            centre = rect.centerx, rect.y + rect.height * 0.62
            canvas.icon("tombstone", centre, rect.height * 0.45, theme.LINE)
            return
        portrait = self.table.panel_view.monster_card(monster).portrait
        figure = scenery.figure(portrait, *size, canvas.scale)
        sunk, zoom = self._pose(monster)
        with canvas.clipped(rect.inflate(40, 40).move(0, -20)):
            centre = rect.centerx, rect.centery + sunk * rect.height * 0.6
            canvas.put(figure, centre, 1 - sunk, zoom)
        if chip := self._chip(monster):
            chip.draw_at(canvas, (rect.centerx, rect.bottom - 13))
        if self.target:
            draw_key(canvas, (rect.x + 24, rect.bottom - 18), self.letter)

    def _pose(self, monster: Monster) -> tuple[float, float]:
        """Return how far the monster has sunk, from 0 to 1, and how large it looms."""
        progress = self.table.playback.progress
        match self.table.playback.event:
            case ev.WaveSummoned():
                return 1 - ease(progress * 2.2 - 0.3 * monster.column), 1
            case ev.MonsterDefeated(actor) if actor.column == monster.column:
                return ease(progress), 1
            case ev.MonsterRevived(actor) if actor.column == monster.column:
                return math.sin(progress * math.pi), 1
            case ev.MonsterAttacked(actor) | ev.Overrun(actor) if actor.column == monster.column:
                return 0, 1 + 0.14 * math.sin(progress * math.pi)
        return 0, 1

    def _chip(self, monster: Monster) -> Chip | None:
        view = self.table.panel_view
        if any(each.overruns and each.monster == monster for each in view.cost.threats):
            return Chip("Will overrun you", theme.EMBER, "tombstone", solid=True)
        if monster.pinned:
            return Chip("Pinned", theme.SKY, "nails", solid=True)
        if monster.enraged:
            extra = view.rules.numbers.enraged
            return Chip(f"Enraged +{extra}", theme.EMBER, "fire", solid=True)
        return None
