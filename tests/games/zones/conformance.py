from collections import Counter

OPTIONS = [
    {},
    {"deck": ["Hex and Venom", "Blade and Fortune"], "map": "the-broken-bridge"},
    {"deck": ["The Bulwark", "Hex and Venom"]},
    {"rivals": True, "level": 6},
]
LONGEST = 1000


def check_pieces(state):
    for seat, (side, deck) in enumerate(zip(state.sides, state.options.deck, strict=True)):
        units = [unit for unit in state.units if unit.seat == seat]
        stacked = side.stack.cards if side.stack else ()
        found = Counter([*side.deck.cards, *side.deck.discards, *side.hand, *side.removed])
        found.update([*side.resolving, *stacked])
        found.update(name for unit in units for name in (unit.card, *unit.equipment))
        placed = deck.leaders if len(units) > 1 or state.turn else deck.leaders[:1]
        assert found == Counter(deck.cards) + Counter(placed)
        assert sum(unit.kind == "Supporter" for unit in units) <= 3
        assert len(stacked) <= 3
        assert all(len(set(unit.equipment)) == len(unit.equipment) <= 3 for unit in units)

    zones = [unit.at for unit in state.units] + [s.stack.at for s in state.sides if s.stack]
    assert len(zones) == len(set(zones) & set(state.board.zones))
    assert len({unit.id for unit in state.units}) == len(state.units)
