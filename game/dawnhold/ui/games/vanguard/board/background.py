"""The part of the board that never changes: the map's own art, and its lights."""

from functools import partial

from dawnhold.engine.game import Setup
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.board.maps import CLASSES
from dawnhold.ui.games.vanguard.board import markings
from dawnhold.ui.games.vanguard.board.geometry import Places
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_art import BoardArt, art_of
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas


def board_art(setup: Setup) -> BoardArt:
    board: Board = setup.board
    colours = {each.name: each.colour for each in CLASSES}
    plain = {
        **dict.fromkeys(board.ruins, colours["ruin"]),
        **dict.fromkeys(board.church_cells, colours["church"]),
        **dict.fromkeys(board.lane_of, theme.darker(colours["lane"], 0.5)),
        **{lane[0]: colours["spawn"] for lane in board.lanes},
    }
    tiled = art_of(setup)
    tiles = tiled.tiles.values() if tiled else ()
    signposted = any((tile.tileset, tile.kind) == (setup.game.name, "spawn") for tile in tiles)
    return BoardArt(tiled, plain, partial(_light, board, signposted))


def _light(board: Board, signposted: bool, canvas: Canvas, frame: Frame) -> None:
    places = Places(board, frame)
    canvas.glow(places.centre(board.church), frame.size * 3.4, "#ffb050", 0.2)
    for lane in board.lanes:
        canvas.glow(frame.centre(lane[0]), frame.size * 1.1, "#ff3a20", 0.4)
    if not signposted:
        markings.draw_signposts(canvas, places)
