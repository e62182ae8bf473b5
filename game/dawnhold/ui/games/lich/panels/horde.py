"""Each of the four columns shows a monster in its niche, its name, its mentor and its armour."""

from functools import partial

from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.models import COLUMNS, WAVES
from dawnhold.games.lich.cards.pieces import SUITS, Monster, PlayingCard
from dawnhold.games.lich.cards.power_wording import powers_text
from dawnhold.games.lich.cards.wording import enchanted_suits, gist
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels import armour_faces, boss, scenery
from dawnhold.ui.games.lich.panels.armour import Banner, draw_key
from dawnhold.ui.games.lich.playback.event_styles import KILL, look_of, raised_at
from dawnhold.ui.games.lich.selection import ARMOUR_KEYS
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.staging import HAND_TO_HAND, IMPACT, span, swell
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
_MENTOR = theme.Skin("#2d2347", "#181428", "#6b55a3")
_NAME = theme.Skin(theme.RAISED, theme.DEEP, theme.BRASS)
_NAME_ENRAGED = theme.Skin("#3a1a1e", theme.DEEP, theme.EMBER)


def columns(table: LichTable) -> Widget:
    """Return the horde, under a strip of sky in which the Lich is seen."""
    if table.traces.dawn and not isinstance(table.playback.event, ev.WaveCleared):
        return Widget()
    lanes = (Lane(table, column).grows() for column in range(COLUMNS))
    row = Row(*lanes, gap=8 if table.compact else 16, align=None)
    if table.display.wave > WAVES:
        return Column(_unless_dawn(table, boss.head(table)), row.grows(), gap=6)
    return Column(Widget().sized(height=12 if table.compact else 68), row.grows(), gap=0)


def _unless_dawn(table: LichTable, widget: Widget) -> Widget:
    return Widget().sized(height=widget.height(table.size.x)) if table.traces.dawn else widget


class Lane(Column):
    """A column of the horde, which appears when it is summoned and sinks at dawn."""

    def __init__(self, table: LichTable, column: int) -> None:
        view, compact = table.panel_view, table.compact
        monster, event = table.display.monster(column), table.playback.event
        if isinstance(event, ev.MonsterDefeated) and event.monster.column == column:
            monster = event.monster
        colour = scenery.colour_of(view.monster_card(monster)) if monster else scenery.GRAVE
        mentor = _mentor(view, monster, compact) if monster else None
        plate = 0 if not mentor else 44 if compact else 76 if table.display.wave == WAVES else 58
        cloth = (256 if compact else 336) - plate
        if table.display.wave > WAVES:  # the curses take the mentors' room
            cloth = 212 if compact else 262
        super().__init__(
            Niche(table, column, monster, colour).grows(),
            _name(view, monster, table.traces.fallen.get(column), compact),
            mentor.sized(height=plate) if mentor else None,
            Banner(table, monster, colour).sized(height=cloth),
            gap=0,
        )
        self.table, self.column, self.id = table, column, f"column:{column}"

    def draw(self, canvas: Canvas) -> None:
        event, progress = self.table.playback.event, self.table.playback.progress
        if self.table.traces.dawn:
            if (sunk := span(progress, 0.03 * self.column, 0.1 + 0.03 * self.column)) < 1:
                with canvas.clipped(self.rect.inflate(16, 8), -self.rect.height * sunk**2):
                    super().draw(canvas)
        elif not isinstance(event, ev.WaveSummoned) or progress >= raised_at(event, self.column):
            super().draw(canvas)


def _mentor(view: View, monster: Monster, compact: bool) -> Widget | None:
    mentor, card = monster.mentor, view.mentor_card(monster)
    if not mentor or not card:
        return None
    powers = [power for power in (mentor.skill, mentor.trait) if power]
    lines = [
        (strong(power, theme.ARCANE), f" {gist(view.powers, monster, power)}") for power in powers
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
    return Panel(body, _MENTOR, (9, 2)).explains(lambda: explanation(head, *glossary(meanings)))


def _name(view: View, monster: Monster | None, fallen: Monster | None, compact: bool) -> Widget:
    size, height = (theme.LEAD, 34) if compact else (theme.NAME, 44)
    if not monster:
        name = title(fallen.name if fallen else "", size, theme.FAINT, 0.5)
        return Panel(Centre(name), padding=(10, 0)).sized(height=height)
    if monster.is_phylactery:
        words = Row(_suit(monster.card, size + 4), title(monster.name, size, theme.TEXT).grows())
        return Panel(words, _MENTOR, (12, 0)).sized(height=height)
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
    applies["Warded"] = monster.is_lich and any(each.is_phylactery for each in view.monsters)
    words = [word for word in view.keywords if applies.get(word)]
    if mentor := monster.mentor:
        words += [power for power in (mentor.skill, mentor.trait) if power]
    meanings = glossary({word: view.keywords[word] for word in words})
    own = (it for it in view.rules.curse if it.phylactery == monster.name)
    meanings += glossary({curse.name: powers_text(curse.always) for curse in own})
    return explanation(view.card_name(monster.card), view.monster_text(monster), *meanings)


def _light(monster: Monster | None) -> str | None:
    if monster and monster.is_lich:
        return scenery.WITCHFIRE
    return _RAGE if monster and monster.enraged else None


class Niche(Widget):
    """A niche shows a monster, which rises when summoned, and leaves it to attack."""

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

    def draw(self, canvas: Canvas) -> None:
        rect, monster, event = self.rect, self.monster, self.table.playback.event
        size = round(rect.width) - 6, round(rect.height)
        light = theme.SKY if self.target else _light(monster)
        canvas.put(scenery.niche(self.colour, *size, canvas.scale, light), rect.center)
        if not monster:
            centre = rect.centerx, rect.y + rect.height * 0.62
            canvas.icon("tombstone", centre, rect.height * 0.45, theme.LINE)
            return
        portrait = self.table.panel_view.monster_card(monster).portrait
        sunk, shade = self._pose(monster), 1.0
        if isinstance(event, ev.MonsterAttacked) and event.monster.column != monster.column:
            shade = 0.4
        elif isinstance(event, ev.MonsterAttacked):
            canvas.glow(rect.center, rect.height * 0.55, theme.EMBER, 0.6)
        if sunk < 1:
            with canvas.clipped(rect.inflate(40, 40).move(0, -20)):
                centre = rect.centerx, rect.centery + sunk * rect.height * 0.6
                canvas.put(
                    scenery.figure(portrait, *size, canvas.scale), centre, shade - max(0, sunk)
                )
        if monster.is_lich and (wards := _wards(self.table)):
            canvas.put(scenery.ward(wards, *size, canvas.scale), rect.center)
        if chip := self._chip(monster):
            chip.draw_at(canvas, (rect.centerx, rect.bottom - 13))
        if self.target:
            draw_key(canvas, (rect.x + 24, rect.bottom - 18), self.letter)

    def _pose(self, monster: Monster) -> float:
        """Return how far the monster has sunk. At 1 it is gone, and below 0 it rears up."""
        playback = self.table.playback
        progress = playback.progress
        match event := playback.event:
            case ev.WaveSummoned():
                return 1 - ease((progress - raised_at(event, monster.column)) * 6)
            case ev.ServantRaised(actor) if actor.column == monster.column:
                return 1 - ease(span(progress, IMPACT, 0.9))
            case ev.MonsterDefeated(actor) if actor.column == monster.column:
                return float(progress >= KILL or monster.is_lich)
            case ev.MonsterRevived(actor) if actor.column == monster.column:
                return swell(progress)
            case ev.MonsterAttacked(actor) | ev.Overrun(actor) if actor.column == monster.column:
                leaps = isinstance(event, ev.MonsterAttacked) and not playback.still
                if leaps and look_of(self.table, monster) in HAND_TO_HAND:
                    return 1
                return -0.14 * swell(progress)
        return 0

    def _chip(self, monster: Monster) -> Chip | None:
        view = self.table.panel_view
        if any(each.overruns and each.monster == monster for each in view.cost.threats):
            return Chip("Will overrun you", theme.EMBER, "tombstone", solid=True)
        if monster.pinned:
            return Chip("Pinned", theme.SKY, "nails", solid=True)
        if monster.enraged:
            return Chip(f"Enraged +{view.powers.enraged}", theme.EMBER, "fire", solid=True)
        if monster.is_lich and (wards := _wards(self.table)):
            return Chip(f"Warded by {wards}", theme.ARCANE, "heavy-shield", solid=True)
        for name, colour in zip(self.table.traces.curses, (theme.ARCANE, theme.EMBER), strict=True):
            if name and (curse := view.rules.curses[name]).phylactery == monster.name:
                return Chip(f"Powers {name}", colour, curse.icon, solid=True)
        return None


def _wards(table: LichTable) -> int:
    return sum(each.is_phylactery for each in table.display.monsters)
