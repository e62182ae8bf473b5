"""One frame of the fighting: who is lit, the blow that flies, and what it knocks aside."""

import math
from contextlib import AbstractContextManager

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.state import Who
from dawnhold.ui.games.lair import style
from dawnhold.ui.games.lair.board import tokens
from dawnhold.ui.games.lair.board.dragon import HEAD_BURSTS, LAST_BURST
from dawnhold.ui.games.lair.board.figure_positions import FigurePositions
from dawnhold.ui.games.lair.playback import dragon_effects, looks
from dawnhold.ui.games.lair.playback.dragon_effects import HUES
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import IMPACT, LOOKS, Colours, Strike, brush, span
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas

_BLOW = 0.68
"""The size to which a blow is drawn, in cells, however small its figures are."""
_JAWS = 0.22
"""How far her jaws are below the middle of her face, as a share of its width."""


class Fight:
    def __init__(self, table: LairTable, frame: Frame, positions: FigurePositions) -> None:
        self.table, self.frame, self.positions = table, frame, positions
        self.event, self.progress = table.playback.event, table.playback.progress
        display, rules = table.display, table.view.rules
        self.roll = display.roll if self.event else None
        self.landing = bool(self.roll and table.script.landing_in(self.event))
        self.breathing = bool(self.roll and looks.is_her_breath(self.roll, display, rules))
        self.striker, self.strikes = self._strikes()

    def shaking(self, canvas: Canvas) -> AbstractContextManager[None]:
        """Return the context in which the board is drawn, which a heavy blow or a death shakes."""
        begin, end, weight = 0.0, 1.0, 0.0
        match self.event:
            case ev.EnemySlain(part="head" | "body" as part):
                begin, weight = (HEAD_BURSTS, 10) if part == "head" else (LAST_BURST, 14)
            case ev.StanceChanged() | ev.ClockHurried():
                weight = 8
            case ev.PerilStruck() if self.event.placed:
                begin, weight = IMPACT, 7
            case _ if self.landing and self.strikes:
                look = next(iter(self.strikes.values())).look
                begin, end, weight = IMPACT, 0.85, 12 if self.breathing else LOOKS[look].weight
        return staging.shaken(canvas, self.frame.view, span(self.progress, begin, end), weight)

    def jolt(self, who: Who) -> Vector2:
        """Return how far the present event knocks, throws or lunges a figure from its place."""
        event, progress, cell = self.event, self.progress, self.frame.size
        if self.landing and who in self.strikes:
            return self.strikes[who].recoil(progress)
        if self.landing and self.strikes and who == self.striker:
            return next(iter(self.strikes.values())).lean(progress)
        match event:
            case ev.HealthChanged() if event.who == who and event.by < 0:
                return staging.shake(progress, cell * _BLOW)
            case ev.Moved(how="leap") if event.who == who:
                return Vector2(0, -math.sin(progress * math.pi) * cell * 0.5)
        return Vector2()

    def draw(self, canvas: Canvas) -> None:
        self._draw_spotlight(canvas)
        self._draw_blows(canvas)
        match event := self.event:
            case ev.Used() if (
                not self.strikes and not self.table.view.rules.uses[event.card].strike
            ):
                self._draw_aid(canvas, event)
            case ev.Moved(how="push"):
                self._draw_shove(canvas, event)
            case ev.EnemySlain() if self.progress < 1:
                self._draw_death(canvas, event)
            case ev.HeroFell():
                at, size = self._centre(event.hero), self.frame.size * _BLOW
                staging.draw_burst(canvas, at, size, style.GHOST, self.progress)

    def _centre(self, where: Who | Cell) -> Vector2:
        if isinstance(where, Cell):
            return self.frame.centre(where)
        return self.positions.figures[where].centre(self.frame)

    def _strikes(self) -> tuple[Who | None, dict[Who | Cell, Strike]]:
        """Return who is attacking, and the strike on each target."""
        roll, event, rules = self.roll, self.event, self.table.view.rules
        display, size = self.table.display, self.frame.size * _BLOW
        if roll and (self.landing or isinstance(event, ev.AttackRolled | ev.Defended)):
            look, start = looks.of_attack(roll, display, rules), self._centre(roll.attacker)
            rank = display.pieces[roll.attacker].rank
            hues = HUES[rank] if rank and display.pieces[roll.attacker].part == "head" else None
            splash = 0 if roll.blow.area is None else (roll.blow.area + 0.6) * self.frame.size
            return roll.attacker, {
                who: Strike(look, start, self._centre(who), size, splash * (not n), hues)
                for n, who in enumerate(roll.targets)
                if who in self.positions.figures
            }
        if isinstance(event, ev.Used) and not rules.uses[event.card].strike:
            target = event.hero if event.target is None else event.target
            if used := looks.of_use(event.card, rules):
                ends = self._centre(event.hero), self._centre(target)
                return event.hero, {target: Strike(used, *ends, size)}
        return None, {}

    def _draw_spotlight(self, canvas: Canvas) -> None:
        """Light the acting enemy and its victims, or a part of the dragon as it dies."""
        event, acting = self.event, self.table.display.activation
        lit: list[Who | None] = []
        if isinstance(event, ev.EnemySlain) and event.part:
            lit = [event.id]
        elif self.roll and isinstance(self.roll.attacker, int):
            lit = [self.roll.attacker, *self.roll.targets]
        elif event and acting:
            lit = [acting.enemy, acting.victim]
        figures, body = self.positions.figures, self.table.display.body
        pools = [(self._centre(it), self.frame.size * 0.7) for it in lit if it and it in figures]
        hers = isinstance(event, ev.EnemySlain) and event.part == "body"
        if (dragon := self.positions.dragon) and (hers or (body and body.who in lit)):
            pools.append((dragon.centre(self.frame), self.frame.size * 1.4))
        if pools:
            staging.draw_spotlight(canvas, self.frame.view, pools, 0.55)

    def _draw_blows(self, canvas: Canvas) -> None:
        playback = self.table.playback
        if playback.still or not (self.landing or isinstance(self.event, ev.Used)):
            for strike in self.strikes.values():
                strike.draw_still(canvas)
        elif self.breathing and self.roll:
            self._draw_breath(canvas, self.roll)
        else:
            for strike in list(self.strikes.values())[:6]:
                strike.draw(canvas, self.progress, playback.flashes)
                if strike.colours:  # only a Head has its own
                    dragon_effects.draw_bite(canvas, strike, strike.colours, self.progress)

    def _draw_breath(self, canvas: Canvas, roll: ev.AttackRolled) -> None:
        face, cell = self.positions.figures[roll.attacker], self.frame.size
        mouth = face.centre(self.frame) + Vector2(0, face.size * cell * _JAWS)
        target, spread = self.frame.centre(roll.at), (roll.blow.area or 0) + 0.5
        pieces = self.table.display.enemies
        heads = {it.rank: self._centre(it.who) for it in pieces if it.part == "head" and it.rank}
        dragon_effects.draw_breath(canvas, mouth, heads, target, cell, spread, self.progress)
        self._flash(canvas, target, HUES["red"].main, IMPACT)
        for who in roll.targets:  # they stand out against the fire
            size, piece = self.positions.figures[who].size * cell, self.table.display.pieces[who]
            at = self._centre(who) + self.jolt(who)
            tokens.draw_figure(canvas, piece, self.table.view.rules, at, size)
            tokens.draw_badges(canvas, piece, at, size)

    def _flash(self, canvas: Canvas, at: Vector2, colour: str, begin: float) -> None:
        fading = span(self.progress, begin, begin + 0.2)
        self.table.playback.flashes.draw(canvas, at, self.frame.size * 2.2, colour, fading)

    def _draw_aid(self, canvas: Canvas, event: ev.Used) -> None:
        """Draw a light in the hero's colour that flies to whom or what it helps."""
        colour = style.hero_colour(self.table.view.rules.heroes[event.hero])
        start, size = self._centre(event.hero), self.frame.size * _BLOW
        end = start if event.target is None else self._centre(event.target)
        lands = 0.45 if end != start else 0
        if lands:
            staging.draw_flight(canvas, start, end, size * 0.4, colour, self.progress / lands)
        after = span(self.progress, lands, 1)
        staging.draw_shockwave(canvas, end, size * 1.2, Colours.of(colour), after)
        staging.GLINTS.draw(canvas, end, size * 1.2, Colours.of(colour), after)

    def _draw_shove(self, canvas: Canvas, event: ev.Moved) -> None:
        start, here = self.frame.centre(event.origin), self._centre(event.who)
        size, left = self.frame.size * _BLOW, 1 - self.progress
        staging.SMOKE.draw(canvas, start, size, HUES["white"], self.progress)
        way = (self.frame.centre(event.to) - start).normalize()
        for lane in (-1, 0, 1):
            head = here - way * size * 0.4 + way.rotate(90) * lane * size * 0.25
            brush.streak(canvas, head - way * size * left, head, size * 0.1 * left, theme.IVORY)

    def _draw_death(self, canvas: Canvas, event: ev.EnemySlain) -> None:
        at, cell, progress = self._centre(event.id), self.frame.size, self.progress
        rank = self.table.narrator.ranks[event.id]
        if event.part == "head":
            dragon_effects.draw_head_death(canvas, rank, at, cell, progress)
            self._flash(canvas, at, HUES[rank].main, HEAD_BURSTS)
        elif event.part and (dragon := self.positions.dragon):
            centre = dragon.centre(self.frame)
            dragon_effects.draw_death(canvas, centre, dragon.size * cell, progress)
            self._flash(canvas, centre, HUES[rank].core, LAST_BURST)
        else:
            appearance = style.RANK_COLOURS[rank], style.RANK_SHAPES[rank]
            picture = style.portrait(event.name, self.table.view.rules)
            size = self.table.positions_before.figures[event.id].size * cell
            canvas.token(picture, *appearance, at, size, 1 - span(progress, 0, 0.4))
            staging.draw_burst(canvas, at, cell * _BLOW * 1.2, appearance[0], progress)
