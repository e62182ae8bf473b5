"""What the first release stored, and the migrations that lead from it. None of this changes."""

from dawnhold.engine.snapshot import fingerprint
from dawnhold.storage.formats import Stored

_ENDINGS = {
    "The church fell": "church-fell",
    "Every hero was slain": "heroes-slain",
    "The last Overlord was slain": "overlord-slain",
    "Held until dawn": "dawn",
    "Out of health": "slain",
    "Overrun": "overrun",
    "Commander defeated": "commander",
    "Citadel captured": "capture",
    "Won on points": "points",
    "Round limit": "round-limit",
    "Lethal Damage from an attack": "attack",
    "Lethal Damage from an effect": "effect",
    "Lethal Damage from an empty Deck": "empty-deck",
    "The quest is won": "quest-won",
    "Every hero is a Ghost": "all-ghosts",
    "Time ran out": "out-of-time",
}
_DIFFICULTIES = {
    "1 Tier": "1",
    "2 Tiers": "2",
    "2 Tiers, Hard Mode": "2-hard",
    "3 Tiers": "3",
    "3 Tiers, Hard Mode": "3-hard",
    "Dusk": "dusk",
    "Standard": "standard",
    "Dead of Night": "dead-of-night",
    "Normal opponent": "normal",
    "Hard opponent": "hard",
    "Quest VIII": "quest-8",
    "Quest IX": "quest-9",
    "Quest X": "quest-10",
    "Quest XI": "quest-11",
    "Quest XI, the Whelp": "whelp",
}
# The first digits of the fingerprint of each, as a save of that release holds it.
_DIGITS = 24
_SHIPPED_CARDS = {
    "011082fc2ed75fcab274e5d7",  # Vanguard of War
    "bcfe2ac369eea8bef68b3f51",  # Lich's Horde
    "bc49f1d1c22fa196b0d756fc",  # Citadel
    "6e0ce7ea5499c37c50906a42",  # Zones
    "22bbc4b4686e4097104f55e3",  # Vastaryous' Lair
}
_SHIPPED_BOARDS = {
    "a0d59a8ddace0c8453686c1c",  # the-whispers
    "2fa56502e4de2fe3ecb7f787",  # the-long-road
    "7347450c0aed74ea2306cf05",  # fallen-quarter
    "68e9a015c8bd0930f367cf6f",  # breached-walls
    "203ea118a31cfca98c92841c",  # the-marches
    "758bbecfdd61e96009eff3a2",  # the-proving-ground
    "5a1bc9a2bf4c0d552ed195eb",  # the-broken-bridge
    "8bfe7246d1cf54416c8a8f08",  # smoke-and-mirrors
    "ac0ed2b0e69dec071751a55c",  # enslaved
    "ee4350a333f4965ed8ae251d",  # be-quick-or-be-dead
    "be6782f12581c2f6984835c3",  # the-root-of-all-evil
}


def upgrade_save(stored: Stored) -> None:
    """Give the ending its code, and settle whether the cards and the board were shipped ones."""
    if result := stored["snapshot"]["result"]:
        result["code"] = _ENDINGS.get(result["reason"], result["reason"])
    cards, board = (fingerprint(stored[part])[:_DIGITS] for part in ("rules", "board"))
    stored["house_rules"] = cards not in _SHIPPED_CARDS
    stored["custom_map"] = stored["board"] is not None and board not in _SHIPPED_BOARDS


def upgrade_record(stored: Stored) -> None:
    """Give the ending and the difficulty their codes."""
    stored["ending_code"] = _ENDINGS.get(stored["ending"], stored["ending"])
    stored["difficulty_code"] = _DIFFICULTIES.get(stored["difficulty"], stored["difficulty"])
