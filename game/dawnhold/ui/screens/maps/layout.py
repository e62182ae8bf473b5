"""The preview's layout: layers and overlays on the left, the map, and its verdict on the right."""

from functools import partial
from typing import TYPE_CHECKING

from dawnhold.board.sheet import Problem
from dawnhold.custom_maps.report import MapReport
from dawnhold.engine.text import count
from dawnhold.simulation.playing import Tally, wilson
from dawnhold.simulation.playtest import GAMES, Playtest
from dawnhold.simulation.verdict import remarks
from dawnhold.tiled.model import ImageLayer, Layer, ObjectLayer
from dawnhold.ui.screens.maps import actions, inspector, markup
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import BoardView
from dawnhold.ui.toolkit.prompts import by_device
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Chip,
    Column,
    Icon,
    KeyCap,
    Label,
    Meter,
    Panel,
    Pressable,
    PrimaryButton,
    Row,
    Text,
    Widget,
    caption,
    choice,
    heading,
)
from dawnhold.ui.toolkit.widgets.top_bar import under_bar

if TYPE_CHECKING:
    from dawnhold.ui.screens.maps.preview import PreviewScreen

_MOST_PROBLEMS = 60
HEAT = "Fighting"
_ABOUT_HEAT = "Each cell's share of the attacks in the bots' games"


def build(screen: "PreviewScreen") -> Widget:
    report, gap = screen.report, theme.metrics(screen.compact).gap
    if not report:
        return under_bar(_bar(screen), Centre(_read_error(screen).sized(640)), screen.compact)
    board = BoardView(screen.camera, screen.app.scale, screen.paint, lambda _: None)
    middle = Column(_read_error(screen) if screen.watch.error else None, board.grows(), gap=gap)
    body = Row(
        _left(screen, report, gap).sized(210 if screen.compact else 290),
        middle.grows(),
        _right(screen, report, gap).sized(290 if screen.compact else 380),
        gap=gap,
        align=None,
    )
    return under_bar(_bar(screen), body, screen.compact)


def _bar(screen: "PreviewScreen") -> Widget:
    path, tiled = screen.watch.path, screen.report and screen.report.tiled
    facts = f"{tiled.width} × {tiled.height} cells" if tiled else ""
    live = (
        f"Reloaded {count(screen.reloads - 1, 'time')}"
        if screen.reloads > 1
        else "Follows each save"
    )
    return Row(
        Button("Back", screen.back, key="escape"),
        Label(tiled.name if tiled else path.name, theme.SUBTITLE, theme.GOLD, "semibold")
        .grows()
        .explains(str(path)),
        Label(f"{facts}  ·  {live}" if facts else live, theme.CAPTION, theme.MUTED),
        actions.tiled_button(screen, path, screen.has_tiled),
        actions.folder_button(screen, path.parent),
        actions.export_button(screen, path, screen.watch.error, screen.watch.house_rules),
        gap=12,
    )


def _read_error(screen: "PreviewScreen") -> Widget:
    outlook = (
        "This is the last good picture." if screen.report else "It will appear once it is mended."
    )
    words = Column(
        Text((strong("The map cannot be read. ", theme.EMBER), outlook), colour=theme.TEXT),
        caption((screen.watch.error or "")[:600], theme.TEXT),
        gap=2,
    )
    return Panel(words, theme.WARNING)


def _left(screen: "PreviewScreen", report: MapReport, gap: float) -> Widget:
    def switches() -> Widget:
        top_first = reversed(list(enumerate(report.tiled.layers)))
        rows = [_layer(screen, *pair, key) for key, pair in enumerate(top_first, start=1)]
        return Column(*rows or [caption("It has no layers.")], gap=5)

    listed = screen.cached("layers", (report.tiled, *screen.art.layers), switches)
    layers = Panel(Column(heading("Layers"), screen.scroll("layers", listed).grows()), padding=12)
    overlays = screen.overlays()
    chosen = overlays.get(screen.overlay)
    zooming = by_device("Wheel to zoom, and drag to pan", gamepad="The right stick zooms")
    about = _ABOUT_HEAT if screen.overlay == HEAT else zooming
    options = Column(
        heading("Overlay", KeyCap("v")),
        choice(
            "overlay", {n: n for n in overlays}, screen.overlay, partial(setattr, screen, "overlay")
        ),
        caption(chosen.about if chosen else about),
    )
    return Column(
        layers.grows(), Panel(options, padding=12) if len(overlays) > 1 else None, gap=gap
    )


def _layer(screen: "PreviewScreen", number: int, layer: Layer, key: int) -> Widget:
    shown = screen.is_shown(number, layer)
    icons: dict[type[Layer], str] = {ObjectLayer: "pawn", ImageLayer: "mirror"}
    colour = theme.TEXT if shown else theme.FAINT
    face = Row(
        Label("✓" if shown else "–", colour=theme.SOUL if shown else colour, face="bold").sized(14),
        Icon(icons.get(type(layer), "chessboard"), 16, colour),
        Label(layer.name or "(no name)", theme.SMALL, colour).grows(),
        KeyCap(str(key)) if key < 10 else None,
        gap=6,
    )
    switch = partial(screen.switch_layer, number, layer)
    return Pressable(
        f"layer:{number}", face, switch, key=str(key) if key < 10 else None, padding=(9, 6)
    )


def _right(screen: "PreviewScreen", report: MapReport, gap: float) -> Widget:
    problems = screen.cached("problems", report.tiled, partial(_problems, screen, report))
    colour = theme.SOUL if report.playable else theme.EMBER if report.game else theme.MUTED
    house_rules = screen.watch.house_rules
    column = Column(
        Text(report.verdict, theme.LEAD, colour, "semibold"),
        caption(f"House rules from {house_rules.resolve().name}", theme.SKY)
        if house_rules
        else None,
        _playtest(screen.playtest, report) if screen.playtest and report.playable else None,
        problems,
        gap=8,
    )
    running = screen.playtest and not screen.playtest.stopped
    why_not = screen.why_not_try()
    bots = "Stop the bots" if running else "Let bots try it"
    cell = screen.scroll("cell", inspector.of_cell(report, screen.cell))
    return Column(
        Panel(screen.scroll("report", column), theme.FEATURE).grows(1.5),
        Panel(cell).grows(),
        Button(bots, screen.switch_playtest, key="b", why_not=why_not, id="Bots"),
        PrimaryButton("Play", screen.play, key="p", why_not=why_not),
        gap=gap,
    )


def _problems(screen: "PreviewScreen", report: MapReport) -> Widget:
    shown = enumerate(report.problems[:_MOST_PROBLEMS], start=1)
    more = len(report.problems) - _MOST_PROBLEMS
    return Column(
        *(_problem(screen, report, *pair) for pair in shown),
        caption(f"And {more} more: `dawnhold map check` lists them all.") if more > 0 else None,
        None if report.problems else caption("No problems were found."),
    )


def _problem(screen: "PreviewScreen", report: MapReport, number: int, problem: Problem) -> Widget:
    if not report.game:
        return caption(problem.message)
    colour = markup.problem_colour(problem)
    words = strong("Warning " if problem.warning else "Error ", colour), report.describe(problem)
    row = Row(
        Chip(str(number), colour, size=theme.BADGE, solid=True),
        caption(words, theme.TEXT).grows(),
        align=0,
    )
    inside = [cell for cell in problem.cells if cell in screen.camera.grid]
    return (
        row.clicks(f"problem:{number}", partial(screen.camera.look_at, inside[0]))
        if inside
        else row
    )


def _playtest(playtest: Playtest, report: MapReport) -> Widget:
    assert report.game
    what = "How often the greedy player wins:"
    if report.game.opposed:
        what = "How often side 1 wins, between two greedy players:"
    tallies = {"This map": playtest.new, "Before": playtest.before, "The default": playtest.default}
    rows: list[Widget] = []
    for name, tally in tallies.items():
        if tally:
            rows.append(_rate(name, tally, theme.MUTED if rows else theme.GOLD))
    error = caption(playtest.error, theme.EMBER) if playtest.error else None
    words = (caption(remark, theme.PAPER) for remark in remarks(playtest))
    return Column(caption(what, theme.TEXT), *rows, *words, error, gap=4)


def _rate(name: str, tally: Tally, colour: str) -> Widget:
    wins, games = tally.seat_wins[0], tally.games
    low, high = wilson(wins, games)
    rate = Label(f"{wins / games:.0%}" if games else "…", face="bold", align=1).sized(42)
    meter = Meter(wins / max(1, games), colour).grows()
    detail = f"{games} of {GAMES} played; 95% interval {low:.0%} to {high:.0%}"
    return Column(Row(Label(name).sized(84), meter, rate), caption(detail), gap=0)
