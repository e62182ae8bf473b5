"""The options that the long runs play with: those of the conformance tests, and more."""

from tests.games import contract

_MORE = {
    "vanguard": [{"map": "random"}, {"crusade": True, "level": 10, "map": "random"}],
    "lich": [{"hunt": True, "level": 10, "hunter": it} for it in ("miser", "bloodletter")],
    "citadel": [{"by_the_book": True}, *({"rivals": True, "level": n} for n in range(1, 7))],
    "zones": [{"rivals": True, "level": n} for n in range(1, 6)],
    "lair": [{"quest": quest, "difficulty": "heroic"} for quest in range(8, 12)],
}


def options_of(game):
    return [*contract.facts(game).OPTIONS, *_MORE[game]]
