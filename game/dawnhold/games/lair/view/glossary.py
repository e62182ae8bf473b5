"""What the game's words, tokens and Actions mean, with the numbers that are in force."""

import re
from typing import assert_never

from dawnhold.engine.contract import Action
from dawnhold.engine.text import count, listed, percent
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.board.perils import Collapse, Flood, Gaze, Peril
from dawnhold.games.lair.board.quest import Quest
from dawnhold.games.lair.cards import dice
from dawnhold.games.lair.cards.models import Numbers
from dawnhold.games.lair.events import EnemyArrived
from dawnhold.games.lair.rules import hero_actions, stats
from dawnhold.games.lair.rules.odds import save_chance
from dawnhold.games.lair.state import Enemy, Hero, Lair

_LASTS = "It lasts two Time Phases."


def keywords(numbers: Numbers) -> dict[str, str]:
    return {
        "Armor": "Taken off the hits of every attack.",
        "Magic Shield": "Stops 1 hit that gets past Armor. They are renewed each Time Phase.",
        "Break": "A token on the armour: 1 less Armor until repaired. With none left, lose 1 HP.",
        "Pierce": "Ignores that much Armor.",
        "AoE": "One roll strikes every enemy within that many areas of the target. "
        "Of the dragon, AoE 0 strikes only the part that is aimed at.",
        "Fire": "Lose that many HP each Time Phase. It then drops by 1.",
        "Bleeding": f"Lose 1 HP before each Movement, Combat, Action or activation. {_LASTS}",
        "Poison": f"Lose 1 HP each Time Phase. {_LASTS}",
        "Slow": f"Half move, rounded up. {_LASTS}",
        "Stun": "A hero has 1 Combat less. An enemy loses its next activation, unless a Master.",
        "K.O.": "No Movement and no defence dice, until the hero stands up with an Action.",
        "Airborne": "Only ranged attacks and flying heroes reach it, and it engages nobody. "
        "It lands when it next activates.",
        "Resistance": f"Each living Head takes {numbers.resistance} hits off every attack on "
        "her body, before Armor.",
        "Menace": "The last hero to wound or Provoke her body is its victim whenever in sight.",
        "Charge": "Each special line of a scroll spends one.",
        "Cooldown": "The rounds that a power must sit out after the one in which it is used.",
        "Dominance": "Twice the other side's figures in an area, or more: +1 hit. Heroes who "
        f"dominate also leave freely. The dragon counts as {numbers.master_weight} figures.",
        "Control": "The side with more figures in an area controls it.",
        "Engaged": "In an area with enemies: attacks must aim there, leaving draws an attack "
        "from each, and there is no time for chests, locks or packs.",
        "Night": "Heroes' attacks have 1 hit less.",
        "Soul Points": "Shared by the party, and spent in the Time Phase on resurrection and "
        "Soulranks. Each kill earns some.",
        "Ghost": "Out of the fight until resurrected at an open Shrine, in a Time Phase.",
        "Caltrops": f"An enemy that walks in loses {numbers.caltrops_wounds} HP and stops.",
    }


def keywords_in(text: str, numbers: Numbers) -> dict[str, str]:
    """Return the keywords that a card's text uses, other than Armor."""
    text = " ".join(text.split())
    return {
        word: meaning
        for word, meaning in keywords(numbers).items()
        if word != "Armor" and re.search(rf"\b{re.escape(word)}", text, re.IGNORECASE)
    }


def features(numbers: Numbers, act: int) -> dict[str, str]:
    """Return the meaning of each thing that may be found in an area."""
    return {
        "Lava": f"Whoever walks in takes Fire {act}.",
        "Difficult": "It costs 2 move to enter.",
        "Deadly": "Whoever walks in loses 1 HP.",
        "Barrier": "Nobody on foot sees through this area.",
        "Blind side": "Nobody on foot sees out by the marked side. Others see in.",
        "Small Cave": "The dragon cannot enter, and no attack passes between her and it.",
        "Shadow": "It turns over when a hero sees it: enemies, or a Citizen to save.",
        "Open gate": "Events may spawn enemies here.",
        "Closed gate": "Nothing spawns here, until an Event opens it.",
        "Open Shrine": "Ghosts return to life here, for Soul Points.",
        "Closed Shrine": "An Action opens it.",
        "Search": "An Action, unengaged: crowns, or a Treasure.",
        "Chest": f"An Action, unengaged: a trap, and {count(numbers.chest_treasures, 'Treasure')}.",
        "Caltrops": keywords(numbers)["Caltrops"],
        "Door": "It opens for free, from either side.",
        "Locked door": "An Action forces it, and springs a trap.",
        "Magic Lock": "It cannot be forced. Something in the quest opens it.",
    }


LAST_TURN = "This is the last turn: the quest fails unless every goal is met by the round's end."
HURRIED = "While she is awake, each Event card lasts one round and not two."


def peril_harm(wounds: int, fire: int) -> str:
    """Return what a peril does to one figure, such as "loses 2 HP"."""
    return listed([f"loses {wounds} HP"] * bool(wounds) + [f"takes Fire {fire}"] * bool(fire))


def about_peril(peril: Peril) -> str:
    """Return a peril's whole rule."""
    who = "hero or enemy"
    match peril:
        case Gaze():
            reach = count(peril.reach, "area")
            where = f"Each {peril.source} marks {reach} each way, until a hero reaches it."
        case Collapse():
            where = "As each round begins, it marks the area with the most heroes."
        case Flood():
            steps = count(peril.speed, "step")
            where, who = f"Once it begins, it spreads {steps} a round.", f"{who} on foot"
        case _:
            assert_never(peril)
    harm = peril_harm(peril.wounds, peril.fire)
    leaves = f" The area becomes {peril.leaves.title()}." if peril.leaves else ""
    return f"{where} When the round ends, each {who} in a marked area {harm}.{leaves}"


def about_slumber(quest: Quest, limit: int) -> str:
    """Return the rule of noise, for a dragon who wakes at `limit`."""
    slumber, night = quest.slumber, ", and Night falls" * quest.noise_brings_night
    assert slumber
    return (
        f"She wakes by herself at {limit} Noise{night}. A Combat makes {slumber.combat}, a Dash "
        f"{slumber.dash}, and forcing a chest or a door {slumber.force}."
    )


def about_action(state: Lair, hero: Hero, action: Action) -> tuple[str, str]:
    """Return the name of one of `hero_actions.at_hand`, and what comes of it."""
    numbers, saves = state.rules.numbers, percent(save_chance(stats.save_symbol(state, hero)))
    trap = f"A trap: each hero here saves or loses {numbers.trap_wounds} HP."
    trap += f" {hero.name} saves {saves}."
    match action:
        case do.Search():
            faces = [dice.icons([face]) for face in dice.RED]
            crowns = sum(bool(face.hits) for face in faces) / len(faces)
            treasure = sum(not face.hits and any(face) for face in faces) / len(faces)
            return "Search", (
                f"One red die: {numbers.search_crowns} crowns {percent(crowns)} of the time, "
                f"and a Treasure {percent(treasure)}."
            )
        case do.ForceChest():
            return "Force chest", f"{count(numbers.chest_treasures, 'Treasure')}. {trap}"
        case do.OpenDoor() if hero_actions.cost(state, hero, action) == "free":
            return "Open door", "It stays open. Whatever is behind it comes into sight."
        case do.OpenDoor():
            return "Force door", f"It stays open. {trap}"
        case do.Deed():
            return state.board.quest.triggers[action.token].deed or "", "The story goes on."
    return _PLAIN_ACTIONS.get(type(action), (str(action), ""))


_PLAIN_ACTIONS: dict[type[Action], tuple[str, str]] = {
    do.Dash: ("Dash", "+1 move this turn."),
    do.StandUp: ("Stand up", "The hero can move and defend again."),
    do.Focus: ("Focus", "+1 hit on this turn's next attack."),
    do.Provoke: ("Provoke", "Take the Menace token: her body goes for this hero when in sight."),
    do.OpenShrine: ("Open Shrine", "Ghosts can return to life here."),
}


def enemy_name(enemy: Enemy | EnemyArrived) -> str:
    """Return an enemy's name, with the number that tells it from others of its kind."""
    return enemy.name if enemy.part else f"{enemy.name} {enemy.id}"
