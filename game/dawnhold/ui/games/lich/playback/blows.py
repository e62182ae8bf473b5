"""This module draws who does what to whom: thrown dice, cards at work, attacks and kills."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Surface, Vector2

from dawnhold.engine.contract import Event
from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.pieces import Armour, Die, Monster
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels import armour_faces, scenery
from dawnhold.ui.games.lich.panels.tray import IN_HAND, IVORY
from dawnhold.ui.games.lich.playback.event_styles import KILL, look_of
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import HAND_TO_HAND, IMPACT, RELEASE, Colours, Strike, brush, span
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, fonts
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Chip

_DIE, _EMBLEM = 54, 52


@dataclass(frozen=True)
class Blows:
    """One frame of the present event, drawn between the widgets that `found` holds by id."""

    table: LichTable
    canvas: Canvas
    found: dict[str, FRect]
    room: FRect

    @property
    def progress(self) -> float:
        return self.table.playback.progress

    @property
    def after(self) -> float:
        """Return the progress of what follows the impact."""
        return span(self.progress, IMPACT, 1)

    def centre(self, place: str) -> Vector2:
        """Return the middle of a widget. One that is scrolled away is at the table's edge."""
        return Vector2(around(self.found.get(place, self.room).center, 40).clamp(self.room).center)

    def niche(self, monster: Monster) -> Vector2:
        return self.centre(widget_ids.monster(monster.column))

    def slot(self, monster: Monster, armour: Armour) -> Vector2:
        return self.centre(widget_ids.armour(monster.column, armour.slot))

    def draw(self, event: Event) -> None:
        self._on_the_horde(event)
        self._on_the_player(event)

    def _on_the_horde(self, event: Event) -> None:
        match event:
            case ev.ArmourHit(monster, armour, by):
                if isinstance(by, Die):
                    seat = self.table.dropped_at or self.centre(widget_ids.die_place(by.id))
                    self._throw(by, seat, self.slot(monster, armour), self.progress / IMPACT)
                else:
                    self._weapon(by, self.slot(monster, armour))
                self._landing(armour, self.slot(monster, armour))
            case ev.ArmourDisenchanted(monster, armour) | ev.ArmourEnchanted(monster, armour):
                self._charm(self.slot(monster, armour), theme.ARCANE)
                if not armour.left:
                    self._landing(armour, self.slot(monster, armour))
            case ev.ArmourRegenerated(monster, armour):
                self._charm(self.slot(monster, armour), theme.ARCANE)
            case ev.ArmourRepaired(monster):
                for armour in monster.armour:
                    self._shimmer(self.slot(monster, armour), theme.ARCANE, self.progress)
            case ev.MonsterDefeated(monster) if not monster.is_lich:
                self._kill(monster)
            case ev.MonsterRevived(monster):
                self._shimmer(self.niche(monster), theme.ARCANE, self.progress, 150)
            case ev.MonsterPinned(monster):
                self._weapon(self.table.traces.cause or "", self.niche(monster))

    def _on_the_player(self, event: Event) -> None:
        match event:
            case ev.MonsterAttacked():
                self._attack(event)
            case ev.Guarded():
                self._charm(self.centre(widget_ids.HEALTH), theme.SKY)
                self._shield()
            case ev.Healed():
                self._charm(self.centre(widget_ids.HEALTH), theme.SOUL)
            case ev.Hurt():
                self._charm(self.centre(widget_ids.HEALTH), theme.BLOOD)
            case ev.DieTurned(die) | ev.DieCopied(die) | ev.DiceRolled((die, *_)):
                self._charm(self.centre(widget_ids.die_place(die.id)), theme.GOLD)
            case ev.DieDiscarded(die):
                seat = self.centre(widget_ids.die_place(die.id))
                if self.progress < IMPACT:
                    self.canvas.die(die.face, seat, _DIE, IVORY)
                self._charm(seat, theme.EMBER)

    def _throw(self, die: Die, start: Vector2, end: Vector2, share: float) -> None:
        """Draw a die that spins along an arc, faster and faster, with a trail of light."""
        if 0 < share < 1:
            height = start.distance_to(end) * 0.3
            shares = (max(0, share - 0.06 * n) ** 1.5 for n in range(7, -1, -1))
            trail = [staging.arc(start, end, each, height) for each in shares]
            brush.blaze(self.canvas, trail, 22, Colours.of(theme.SKY), 0.85)
            self.canvas.die(die.face, trail[-1], _DIE, IN_HAND, 300 * share)

    def _landing(self, armour: Armour, at: Vector2) -> None:
        """Draw sparks off iron or splinters off wood, or the card flying to pieces."""
        colour = armour_faces.STEEL[1] if armour.durable else armour_faces.SPLINTERS
        if not armour.left:
            staging.draw_burst(self.canvas, at, 84, colour, self.after)
        elif 0 < self.after < 1:
            brush.star(self.canvas, at, 70 * (1 - span(self.after, 0, 0.5)), theme.GLINT, 8)
            spray = staging.SPARKS if armour.durable else staging.SHARDS
            spray.draw(self.canvas, at, 70, Colours.of(colour), self.after)

    def _weapon(self, name: str, end: Vector2) -> None:
        """Draw a card's own attack. A weapon that is swung is first carried to its target."""
        look = look_of(self.table, name)
        strike = Strike(look, self._source(name), end, 92)
        if look in HAND_TO_HAND:
            self._carry(name, end, theme.GOLD, span(self.progress, 0, 0.3))
            strike = Strike(look, end + Vector2(-110, 20), end, 92)
        strike.draw(self.canvas, self.progress, self.table.playback.flashes)
        self._credit(name, end)

    def _charm(self, end: Vector2, colour: str) -> None:
        """Draw the card that is at work flying to what it changes, and the change."""
        if name := self.table.traces.cause:
            self._carry(name, end, colour, self.progress / IMPACT)
            self._credit(name, end)
        self._shimmer(end, colour, self.after)

    def _source(self, name: str) -> Vector2:
        place = widget_ids.item(name)
        return self.centre(place if place in self.found else widget_ids.HARDSHIPS)

    def _carry(self, name: str, end: Vector2, colour: str, share: float) -> None:
        if source := self.table.view.sources.get(name):
            pixels = self.canvas.length(_EMBLEM)
            emblem = (
                art.token(source.portrait, colour, art.CIRCLE, pixels)
                if source.portrait
                else _emblem(source.icon or "", colour, pixels)
            )
            staging.draw_flight(self.canvas, self._source(name), end, 34, colour, share, emblem)

    def _credit(self, name: str, at: Vector2) -> None:
        """Name the card under what it acts on."""
        chip = Chip(name, theme.GOLD, size=theme.BODY, solid=True)
        place = around((at.x, at.y + 50), chip.natural_width(), 26).clamp(self.room)
        chip.draw_at(self.canvas, place.center)

    def _shimmer(self, at: Vector2, colour: str, progress: float, size: float = 80) -> None:
        staging.draw_shockwave(self.canvas, at, size, Colours.of(colour), progress)
        staging.GLINTS.draw(self.canvas, at, size, Colours.of(colour), progress)

    def _shield(self) -> None:
        if 0 < self.after < 1:
            image = fonts.icon("heavy-shield", self.canvas.length(96), theme.SKY)
            self.canvas.put(image, self.centre(widget_ids.HEALTH), 1 - self.after**3)

    def _attack(self, blow: ev.MonsterAttacked) -> None:
        """Draw a monster striking the player. One that fights hand to hand leaps from its niche."""
        table, canvas, progress = self.table, self.canvas, self.progress
        card, look = table.view.monster_card(blow.monster), look_of(table, blow.monster)
        home, orb = self.niche(blow.monster), self.centre(widget_ids.HEALTH)
        size = 90 if table.compact else 130
        strike = Strike(look, home, orb, size)
        if table.playback.still:
            strike.draw_still(canvas)
            return
        if look in HAND_TO_HAND:
            beside = orb + Vector2(size * (1.45 if home.x > orb.x else -1.45), 10)
            strike = Strike(look, beside, orb, size)
            out = ease(span(progress, 0, RELEASE)) - ease(span(progress, 0.78, 1))
            at = staging.arc(home, beside, out, 30) + strike.lean(progress)
            brush.glow(canvas, at, size, scenery.colour_of(card))
            canvas.token(card.portrait, scenery.colour_of(card), art.HEXAGON, at, size * 1.25)
            if progress < RELEASE * 0.8:
                return
        strike.draw(canvas, progress, table.playback.flashes)
        if blow.blocked:
            self._shield()

    def _kill(self, monster: Monster) -> None:
        """Draw the die going on through the last armour into the body, which bursts."""
        body, hit = self.niche(monster), self.table.traces.last_hit
        if hit and isinstance(hit.by, Die) and hit.monster.column == monster.column:
            self._throw(hit.by, self.slot(monster, hit.armour), body, self.progress / KILL)
        colour = theme.lighter(scenery.colour_of(self.table.view.monster_card(monster)), 0.25)
        since = span(self.progress, KILL, 1)
        self.table.playback.flashes.draw(self.canvas, body, 170, colour, since * 2)
        staging.draw_burst(self.canvas, body, 100 if self.table.compact else 135, colour, since)


@sprite
def _emblem(icon: str, colour: str, pixels: int) -> Surface:
    """Return a card's icon on a dark medal."""
    canvas = Canvas(Surface((pixels, pixels), pygame.SRCALPHA), pixels / _EMBLEM)
    canvas.disc(canvas.visible.center, _EMBLEM / 2, theme.INK, colour)
    canvas.icon(icon, canvas.visible.center, _EMBLEM * 0.66, theme.lighter(colour, 0.4))
    return canvas.surface
