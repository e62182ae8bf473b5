from dataclasses import dataclass, field, fields, is_dataclass, make_dataclass

import pytest

import dawnhold
from dawnhold.engine.copying import Copyable
from dawnhold.engine.deck import Deck
from dawnhold.engine.rng import Rng


@dataclass(slots=True)
class Piece(Copyable):
    name: str


@dataclass(slots=True)
class GrownPiece(Piece):
    moves: int = 0
    marks: set[str] = field(default_factory=set)
    rows: dict[str, list[list[Piece]]] = field(default_factory=dict)
    friend: Piece | None = None
    rival: Piece | None = None


@dataclass
class Loose:
    count: int


def mutable_parts(value):
    """Return the ids of all that could be changed in place, outside the cards and the board."""
    found = {id(value)} if type(value).__hash__ is None else set()
    if isinstance(value, dict):
        parts = value.values()
    elif is_dataclass(value):
        names = {each.name for each in fields(value)} - {"options", "rules", "board"}
        parts = [getattr(value, name) for name in names]
    else:
        parts = value if isinstance(value, list | tuple) else ()
    return found.union(*map(mutable_parts, parts))


def test_new_fields_are_copied_without_being_listed():
    assert Piece("a").copy() == Piece("a")
    piece = GrownPiece("a", 3, {"x"}, {"row": [[Piece("b")]]}, Piece("c"))
    twin = piece.copy()
    assert twin == piece
    assert mutable_parts(twin).isdisjoint(mutable_parts(piece))


@pytest.mark.parametrize("hint", [Loose, object, list[Loose], tuple[list[int], ...], Deck[Piece]])
def test_a_field_that_copies_might_share_is_refused(hint):
    kind = make_dataclass("Odd", [("part", hint)], bases=(Copyable,))
    with pytest.raises(TypeError, match=r"Odd\.part"):
        kind(None).copy()


@pytest.mark.parametrize("game", ["vanguard", "lich", "citadel", "zones", "lair"])
def test_a_copied_state_shares_nothing_mutable(game):
    state, rng = dawnhold.new_match(game, seed=1).state.copy(), Rng(1)
    for _ in range(60):
        twin = state.copy()
        assert twin == state
        assert mutable_parts(twin).isdisjoint(mutable_parts(state))
        if not state.outcome():
            state.apply(rng.choice(state.legal()))
