"""Prepared positions at the table of Zones."""

import dawnhold
from dawnhold.engine.game import Player
from dawnhold.games.zones.cards.models import Bonus, Stats
from dawnhold.ui.table.dialogs import Curtain
from tests.games.zones.duel import Duel, setup
from tests.ui import playing

PEOPLE = Player("Ada"), Player("Bob")
SOLO = Player("Ada"), Player("Bob", computer=True)


def sit(driver, duel, players=SOLO):
    """Open the table on a position, and lift any curtain."""
    table = playing.sit(driver, dawnhold.Match(setup(), 1, players), duel.state)
    if isinstance(driver.scene, Curtain):
        driver.press("return")
        driver.settle()
    return table


def fullest():
    """Twelve units with three cards each, every status, both stacks and a hand of fourteen."""
    hand = [
        *("Raise the Fallen", "Healing Draught", "Salvage", "Pyromancer", "Soul Bond", "Sunburst"),
        *("Firebolt", "Firebolt", "Whirlwind", "Grey Sigil", "Watchtower", "Shieldbearer"),
        *("Hawk Elixir", "Blood Pact"),
    ]
    duel = Duel(hand=hand, deck=12)
    duel.state.units.clear()
    gear = {"equipment": ("Storm Staff", "Thorn Mail", "Grey Sigil"), "damage": 1}
    sides = (
        "Iron Warden c1,Silver Herald b2,Temptress d2,Pyromancer c3,Alchemist e2,Shieldbearer a3",
        "Sable Duelist e5,Gate Sentinel d4,Plague Fiend d3,Imp b4,Golem e3,Hound c4",
    )
    for side, units in enumerate(sides):
        for card, zone in (each.rsplit(" ", 1) for each in units.split(",")):
            duel.friend(card, zone, side, **gear)
    for zone in ("c3", "d3", "c1"):
        duel.set(zone, ("Blind", "Burn", "Hex", "Poison"))
    duel.set("c3", boosts=(Bonus("Hawk Elixir", Stats(attack=1, reach=1)),))
    duel.ours.deck.discards += ["Hound", "Greataxe", "Rampart", "Smite"]
    duel.fortify("c2", "War Banner", "Shrine", "Bone Idol")
    return duel.fortify("e4", "Rampart", "Shrine", "Watchtower", seat=1)
