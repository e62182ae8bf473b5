"""The classes that an author gives to tiles and objects, to make a quest's map."""

from dawnhold.board.reading import MapClass
from dawnhold.games.lair.cards.story_effect_types import TOKEN_KINDS

_OPEN, _SHUT = {"open": True}, {"open": False}
_GROUND = (
    MapClass("floor", "An area.", "#56637a", also=("area",), everyday=True),
    MapClass("rock", "Solid. It stops both moves and sight.", "#1b1f2e", everyday=True),
    MapClass("lava", "Whoever walks in catches Fire.", "#ff7a45", everyday=True),
    MapClass("difficult", "It costs 2 move to enter.", "#8d8a7c"),
    MapClass("deadly", "Whoever walks in loses 1 HP.", "#d9434e"),
    MapClass("barrier", "Nobody on foot sees through it.", "#c9ccd6", everyday=True),
    MapClass("wall", "It stops both moves and sight.", "#3a4157", {"sides": ""}, everyday=True),
    MapClass(
        "blind",
        "Nobody on foot in this area sees out by that side.",
        "#62c6f2",
        {"sides": ""},
        ("blind side",),
    ),
    MapClass("scenery", "It is only there to be looked at.", "#a3a9bb", everyday=True),
)
_PIECES = (
    MapClass(
        "door",
        "A shut door. Its lock is none, locked or magic.",
        "#94733a",
        {"sides": "", "lock": "none"},
        presets={"locked door": {"lock": "locked"}, "magic lock": {"lock": "magic"}},
        everyday=True,
    ),
    MapClass("start", "Heroes begin here.", "#7fe6c3", also=("start area",), everyday=True),
    MapClass(
        "gate",
        "Enemies spawn at the open ones.",
        "#d9434e",
        _OPEN,
        ("spawn gate",),
        {"open gate": _OPEN, "closed gate": _SHUT},
    ),
    MapClass(
        "shrine",
        "The dead return at the open ones.",
        "#7fe6c3",
        _OPEN,
        presets={"open shrine": _OPEN, "closed shrine": _SHUT},
    ),
    MapClass("search", "It can be searched once.", "#f0c36a", also=("searches",)),
    MapClass("chest", "It can be forced once.", "#f0c36a", everyday=True),
    MapClass(
        "shadow",
        "A shadow is dealt here with this many heroes or more: 2 or 4.",
        "#b996ff",
        {"heroes": 2},
        everyday=True,
    ),
    *(
        MapClass(kind, "The quest file calls it by its label.", "#eadfc4", {"label": ""})
        for kind in TOKEN_KINDS
    ),
)
CLASSES = (*_GROUND, *_PIECES)
PIECES = frozenset(each.name for each in _PIECES)
"""What changes in play, so that a table draws it from the game and not from the map."""
