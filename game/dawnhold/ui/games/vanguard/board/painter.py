"""The painter draws the board, from the ground up."""

import math

from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import Move
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.ui.games.vanguard import lineup
from dawnhold.ui.games.vanguard.board import hint_marks, intents, markings, things, tokens
from dawnhold.ui.games.vanguard.board.geometry import Geometry
from dawnhold.ui.games.vanguard.playback import animations, beats, effects, occasions
from dawnhold.ui.games.vanguard.playback.fight import Fight
from dawnhold.ui.games.vanguard.preview import Preview
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.staging import along, shake
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame, draw_brackets
from dawnhold.ui.toolkit.paint.canvas import Canvas


class Painter:
    """A painter is made with each build of the table, and draws every frame until the next."""

    def __init__(self, table: VanguardTable, preview: Preview) -> None:
        self.table, self.preview = table, preview
        self.destinations = table.selection.destinations() if table.takes_input else {}
        self.aims = table.selection.aims() if table.takes_input else {}
        forecast_view = preview.after or table.panel_view
        foreseen = table.threats and not forecast_view.outcome and table.display.phase == "Defense"
        foreseen = foreseen and not occasions.outdates_forecast(table)
        self.forecast_view = forecast_view if foreseen else None
        self.rings = self._rings()
        self.devices = preview.after.devices if preview.after else table.display.devices
        self.plan = hint_marks.marks(table.view, table.hint) if table.hint else []
        self.waves = sorted(
            table.display.waves.values(), key=lambda wave: not lineup.is_overlord(table.view, wave)
        )
        """The Overlord comes first, so that his bulk covers no other figure."""
        table.art.set_hour(table.hour)

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        table = self.table
        geometry = Geometry(table.view.board, frame, tuple(table.view.heroes))
        fight = Fight(table, geometry)
        with fight.shaking(canvas), occasions.shaking(canvas, frame.view, table):
            self._board(canvas, geometry, fight)
            fight.draw_light(canvas)
            fight.draw_blows(canvas)
        fight.draw_dice(canvas)
        effects.draw(canvas, geometry, table)
        occasions.draw(canvas, geometry, table)
        animations.draw(canvas, geometry, table)

    def _board(self, canvas: Canvas, geometry: Geometry, fight: Fight) -> None:
        table, view, frame = self.table, self.table.view, geometry.frame
        table.art.draw(canvas, frame)
        markings.draw_searched(canvas, geometry, table.display.searched)
        markings.draw_destinations(canvas, geometry, self.destinations)
        things.draw_marks(canvas, geometry, table.display.marks)
        self._reach(canvas, geometry)
        for cell in self.aims if table.armed else ():
            canvas.box(frame.rect(cell, 0.05), theme.SKY, theme.SKY, 6, 0.22, 2)
        at_risk = round(self.forecast_view.danger.damage[CHURCH]) if self.forecast_view else 0
        tokens.draw_church(canvas, geometry.rect(view.board.church), table.display, at_risk)
        if self.forecast_view and not fight.attack:
            intents.draw_marches(canvas, geometry, self.forecast_view)
        walking = self.preview.action.to if isinstance(self.preview.action, Move) else None
        hint_marks.draw_routes(
            canvas, geometry, [mark for mark in self.plan if mark.field != walking]
        )
        self._waves(canvas, geometry, fight)
        markings.draw_costs(canvas, geometry, self.destinations)
        self._heroes(canvas, geometry, fight)
        self._things(canvas, geometry)
        if isinstance(self.preview.action, Move):
            markings.draw_route(canvas, geometry, view, self.preview.action)
        self._pointer(canvas, frame)
        hint_marks.draw_marks(canvas, geometry, self.plan)
        if self.forecast_view and not table.animating:
            intents.draw_attacks(canvas, geometry, self.forecast_view)

    def _reach(self, canvas: Canvas, geometry: Geometry) -> None:
        """Show the Range of a turret that is pointed at, or that is about to be built."""
        for device in self.devices:
            planned = device not in self.table.display.devices
            if device.range and (planned or device.at == self.preview.cell):
                colour = self.table.view.rules.heroes[device.hero].colour
                things.draw_reach(canvas, geometry, device, colour)

    def _things(self, canvas: Canvas, geometry: Geometry) -> None:
        display, rules = self.table.display, self.table.view.rules
        heroes = set(display.positions.values())
        figures = heroes | {wave.at for wave in self.waves}
        built_on = figures | {device.at for device in self.devices}
        things.draw_devices(canvas, geometry, self.devices, rules, figures)
        things.draw_sites(canvas, geometry, display.sites, rules, built_on | display.marks.keys())
        things.draw_shell_damage(canvas, geometry, display.marks, heroes)

    def _rings(self) -> dict[int, str]:
        """Return each target wave's ring colour, which is white if the previewed attack hits it."""
        preview, table = self.preview, self.table
        could = [id for id, wave in table.display.waves.items() if wave.at in self.aims]
        if preview.after:
            could = list(preview.after.best_attacks(table.selected))
        struck = [each.wave.id for each in preview.odds.waves] if preview.odds else []
        return dict.fromkeys(could, theme.SKY) | dict.fromkeys(struck, theme.WHITE)

    def _waves(self, canvas: Canvas, geometry: Geometry, fight: Fight) -> None:
        view, timeline = self.table.view, self.table.playback
        event, progress = timeline.event, timeline.progress
        for wave in self.waves:
            id, centre, zoom = wave.id, fight.wave_centre(wave), 1.0
            if isinstance(event, ev.WaveSpawned) and event.wave.id == id:
                zoom = ease(progress * 1.3)
                canvas.glow(centre, geometry.size, theme.EMBER, 1.5 * (1 - progress))
            elif isinstance(event, ev.WavesMoved) and event.mover.id == id and progress < 1:
                path = dict(event.paths)[id]  # only a crossing to another lane takes time
                centre = geometry.centre(path[0 if progress < 0.5 else -1])
                zoom = max(0.05, ease(abs(2 * progress - 1)))
            elif isinstance(event, beats.Throes) and event.wave.id == id:
                centre += shake(1 - timeline.passing, geometry.size)
            if ring := self.rings.get(id):
                canvas.box(geometry.frame.rect(wave.at, 0.02), theme.SKY, ring, 7, 0.25, 2.5)
            tokens.draw_wave(canvas, wave, view, centre, geometry.size, zoom)
        if isinstance(event, ev.WaveLeft):
            centre = geometry.centre(event.wave.at)
            tokens.draw_leaving(canvas, event, view, centre, geometry.size, progress)

    def _heroes(self, canvas: Canvas, geometry: Geometry, fight: Fight) -> None:
        table, event, progress = self.table, self.table.playback.event, self.table.playback.progress
        for name, field in table.display.positions.items():
            if field is None:
                continue
            centre = geometry.stand(name, field) + fight.hero_offset(name, field)
            if isinstance(event, ev.HeroMoved) and event.hero == name:
                centre = along([geometry.stand(name, each) for each in event.path], progress)
                centre.y -= (
                    math.sin(progress * math.pi) * geometry.size * (event.how != "moves") / 2
                )
            size = geometry.size * (0.66 if field == geometry.board.church else 1)
            selected = name == table.selected and table.display.phase == "Defense"
            hero = table.panel_view.heroes[name]
            tokens.draw_hero(canvas, hero, table.display, centre, size, selected=selected)

    def _pointer(self, canvas: Canvas, frame: Frame) -> None:
        """Bracket the field that is pointed at, or the wave whose forecast row is."""
        table, hovered = self.table, self.table.hovered
        listed = table.display.waves.get(hovered) if isinstance(hovered, int) else None
        if cell := listed.at if listed else self.preview.cell:
            draw_brackets(canvas, frame.rect(cell))
