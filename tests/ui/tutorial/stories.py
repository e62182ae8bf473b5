"""What each lesson says will happen. `at` has the view as each topic is first taken up."""

from dawnhold.games.citadel.state import Who
from dawnhold.games.lair import events as lair_events
from dawnhold.games.vanguard.rules.onslaught import CHURCH


def vanguard(table, at):
    start = at["The forecast"]
    (threat,) = (w.figure for id, w in start.waves.items() if CHURCH in start.forecast.targets[id])
    assert (threat.demon, threat.at) == ("Succubus", (8, 6))
    assert not at["Undo"].best_attacks("Visserite")
    assert not at["Exploring"].forecast.damage[CHURCH]
    assert at["The next hero"].heroes["Visserite"].status == "Done"
    before, after = (next(iter(at[topic].waves.values())).figure for topic in ("Armor", "Minions"))
    assert (before.demon, before.armor, len(before.minions)) == ("Felstrafer", 1, 1)
    assert after.exposed
    assert at["Range"].heroes["Xik'krik"].essence == 1
    assert not at["The Onslaught"].waves
    later = at["Consumables"]
    (threat,) = (w.figure for id, w in later.waves.items() if CHURCH in later.forecast.targets[id])
    assert (len(later.waves), threat.demon, len(threat.minions)) == (3, "Succubus", 2)
    assert not at["Hints"].forecast.damage[CHURCH]  # so no hint can go against the lesson


def lich(table, at):
    assert len(at["Brittle armour"].monsters) == 3
    assert at["Undo"].cost.damage == at["Brittle armour"].cost.damage
    assert len(at["Damage stays"].monsters) == 2
    assert at["Enchanted armour"].monsters[0].armour[1].enchanted
    assert [die.face for die in at["The reserve"].auto_reserve] == [1]
    assert at["Loot"].stage == "loot"
    assert at["Mentors"].health > at["Loot"].health
    assert (at["Mentors"].monsters[3].name, at["Mentors"].monsters[3].enraged) == ("Wraith", True)
    assert "Zombie" not in [monster.name for monster in at["Hints"].monsters]


def citadel(table, at):
    assert table.background.seats_from_the_left()[0] == 0
    assert at["Points"].rules.numbers.points_to_win == 100
    assert not at["Undo"].strikes(Who(0, "Divine Slayer"))
    assert at["Together"].champions[Who(0, "Marshall")].stats.range == 2
    whisper, prey = Who(0, "Spymaster"), Who(1, "Divine Slayer")
    assert at["Rooms"].ways(whisper, at["Rooms"].strikes(whisper)[prey].move.to)[0].fires
    last = at["Their turn"]
    assert not last.champions[prey].hp
    assert not any(last.strikes(each.who) for each in last.champions_of(last.seat))


def zones(table, at):
    assert at["Moving"].units["Sable Duelist"].totals.reach == 2
    assert at["Your purse"].sides[0].piles.deck == at["Weapons"].sides[0].piles.deck - 3
    assert "Archer" not in at["Threats"].units
    assert at["Undo"].dangers["Ravager"].foes
    assert not at["Undo"].attacks("Ravager")
    assert len(at["Hints"].hand) == len(at["Their turn"].hand) + 2


def lair(table, at):
    turned = [each for each in table.history() if isinstance(each, lair_events.ShadowRevealed)]
    assert turned[1].shadow == "citizen"
    assert len(at["Shadows"].enemies) == len(at["Moving"].enemies) + 2
    assert at["Actions"].goals[0].progress == "1/5"
    assert not at["Actions"].heroes["Brannoch"].move_left
    assert not at["Undo"].heroes["Brannoch"].actions_left
    assert at["The odds"].enemies[3].piece.name == "Gremlin"
    assert 3 not in at["The enemies"].enemies
    assert at["The enemies"].soul_points > at["The odds"].soul_points
