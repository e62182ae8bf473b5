OPTIONS = [
    {},
    {
        "deck": ["Star Chamber", "Free Company"],
        "citadel": ["Serpent's Den", "Long Gallery"],
        "points_at_once": True,
    },
]
LONGEST = 14 + 40 * 20


def check_pieces(state):
    everyone = [champion for side in state.sides for champion in side.champions]
    squares = [champion.at for champion in everyone if champion.at]
    assert len(everyone) == 12
    assert len(squares) == len(set(squares) & state.floor.room_at.keys())
    for champion in everyone:
        assert 0 <= champion.hp <= state.rules.champions[champion.name].hp
        assert not state.turn or bool(champion.at) == bool(champion.hp)
    assert all(trap.at in trap.among for trap in state.traps)

    hands = [sorted(deck.support) for deck in state.rules.deck]
    hands += [sorted({*it.deck.support, *it.cards, it.summon} - {None}) for it in state.rules.level]
    for seat, side in enumerate(state.sides):
        cards = [*side.hand, *side.discards, *(c.weapon for c in side.champions if c.weapon)]
        cards += [side.summon.card] if side.summon else []
        cards += [trap.card for trap in state.traps if trap.seat == seat]
        assert sorted(cards) in hands
