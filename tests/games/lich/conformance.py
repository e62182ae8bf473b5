OPTIONS = [
    {},
    {"difficulty": "dusk"},
    {"difficulty": "Dead of Night"},
    {"hunt": True, "hunter": "gambler"},
    {"hunt": True, "level": 10},
]
LONGEST = 1000


def check_pieces(state):
    def cards(deck):
        return deck.cards + deck.discards

    rules, standing = state.rules, state.monsters
    held = [item.name for item in state.items]
    as_items = [card for card, item in rules.loot.items() if item.name in held]
    monsters = [*cards(state.monster_deck), *(m.card for m in standing), *state.loot, *as_items]
    assert sorted(card for card in monsters if card not in rules.bosses) == sorted(rules.monsters)
    mentors = cards(state.mentor_deck) + [m.mentor.card for m in standing if m.mentor]
    assert sorted(mentors) == sorted(rules.mentors)
    armour = cards(state.armour_deck) + [a.card for m in standing for a in m.armour]
    assert sorted(armour) == sorted(rules.armour_cards)

    for monster in standing:
        assert 0 < len({a.slot for a in monster.armour}) == len(monster.armour) <= 5
        assert all(a.left for a in monster.armour)
    ids = [die.id for die in state.dice]
    assert ids == sorted(set(ids))
    assert all(1 <= die.face <= 6 for die in state.dice)
    assert 0 <= state.health <= state.max_health
