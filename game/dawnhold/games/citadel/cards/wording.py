"""The text of cards and keywords, built from what they do so that the two cannot drift."""

from dawnhold.engine.text import capitalised, count, listed
from dawnhold.games.citadel.cards import effect_types
from dawnhold.games.citadel.cards.models import (
    Ability,
    Cards,
    Power,
    RoleCard,
    RoomKind,
    Summon,
    Tool,
    Usable,
    Weapon,
    room_cost,
)

_WHEN = {
    "always": "",
    "home": "in its own citadel, ",
    "away": "in the enemy citadel, ",
    "wounded": "at half HP or less, ",
    "flanking": "against an enemy who is next to an ally, ",
}
_HAZARDS = {"fire": "Fire", "poison": "poison", "traps": "traps"}


def card_text(card: Usable, rules: Cards) -> str:
    """Return the text of a Tool, a Weapon, a Summon, an ability or a role's trait."""
    if isinstance(card, Weapon):
        return _weapon_text(card)
    if isinstance(card, Summon):
        return summon_text(card, count(rules.numbers.summon_rounds, "round"))
    passives = card.passives if isinstance(card, Ability) else ()
    sentences = [_sentence(_passive_text(each)) for each in passives]
    if card.effects:
        often = "" if isinstance(card, Tool) else "once a game: " if card.once else "effect: "
        phrases = listed(_effect_text(each, card) for each in card.effects)
        sentences.append(_sentence(often + phrases))
    return " ".join(sentences)


def summon_text(card: Summon, lasts: str) -> str:
    return f"For {lasts}, all {card.to} have {boon_text(card.boon)}."


def boon_text(boon: effect_types.Boon) -> str:
    changes = (("Speed", boon.speed), ("AC", boon.ac), ("Strength", boon.strength))
    parts = [f"{by:+} {stat}".replace("-", "−") for stat, by in changes if by]
    parts += [f"Guard {boon.guard}"] if boon.guard else []
    parts += [f"Regeneration {boon.regain}"] if boon.regain else []
    parts += ["advantage"] if boon.advantage else []
    parts += [f"immunity to {listed(_HAZARDS[h] for h in boon.immune)}"] if boon.immune else []
    return listed(parts)


def duration_text(turns: int) -> str:
    """Word a number of turns of either player in rounds, as the cards do."""
    if turns == 1:
        return "this turn"
    return f"{turns // 2}½ rounds" if turns % 2 else count(turns // 2, "round")


def role_text(role: RoleCard, rules: Cards) -> str:
    worth, *duties = role_duties(role)
    trait = [f"{role.trait.name}. {card_text(role.trait, rules)}"] if role.trait else []
    return " ".join([worth, f"Hits for {role.damage} + d4.", *duties, *trait])


def role_duties(role: RoleCard) -> list[str]:
    """Return sentences on what a role means for the game, apart from how it fights."""
    sentences = [f"Worth {role.points} points."]
    if role.name == "Commander":
        sentences.append("If it falls, the game is lost.")
    if role.name == "Successor":
        sentences.append("Its ability differs at home and in the enemy citadel.")
    if role.income:
        sentences.append(f"Earns {role.income} points as each of your turns begins.")
    return sentences


def room_text(kind: RoomKind, rules: Cards) -> str:
    return f"{room_effect(kind, rules)} Costs {count(room_cost(kind, rules), 'Tile Point')}."


def room_effect(kind: RoomKind, rules: Cards) -> str:
    numbers = rules.numbers
    does = {
        "command": "The Commander starts here. An enemy who holds it captures the citadel.",
        "standard": "Plain floor.",
        "fire": f"Whoever enters loses {numbers.fire_damage} HP, friend or foe.",
        "healing": f"Whoever ends their turn here heals {numbers.room_healing} HP and is cured.",
        "poison": "Whoever enters is poisoned, friend or foe.",
    }
    return does[kind]


def keywords(rules: Cards, *, banners: bool = True, at_once: bool = False) -> dict[str, str]:
    """Return each keyword's meaning. What points do depends on the game's banners and options."""
    numbers = rules.numbers
    winning = f"Lead with {numbers.points_to_win} or more as a round ends (our rule) to win."
    if at_once:
        winning = f"The first to {numbers.points_to_win} wins at once."
    return {
        "HP": "Hit points. At 0 a champion falls for good, and the opponent scores it.",
        "AC": "Armour class. An attack hits if its d20 shows this or more.",
        "Speed": "A champion moves up to its Speed plus its d4 for the turn, in one path."
        " Nothing takes Speed below 1.",
        "Strength": "Added to the damage of each hit.",
        "Range": "Steps over floor, never diagonal. Walls block it; champions do not.",
        "Advantage": "The attack rolls two d20 and keeps the better.",
        "Guard": "Taken off the damage of each attack that hits.",
        "Regeneration": "HP healed as the owner's turn ends. Like all healing, it cures poison.",
        "Poison": f"Costs {numbers.poison_damage} HP as the owner's turn ends, until any healing.",
        "Effect": "Each champion has one a turn: its role's trait, its ability or a card in hand.",
        "Stacking": "Only the largest bonus and the largest penalty to a stat count. Weapons add.",
        "Round": "A turn of each player. What lasts a round ends as its user's next turn begins.",
        "Trap": "Hidden on a square. The enemy knows only the squares where it may be.",
        "Tool": "Any champion can use it, once, as its effect.",
        "Weapon": "Carried by the champion who plays it, one each, and lost when they fall.",
        "Summon": f"Covers the field for {count(numbers.summon_rounds, 'round')}. One at a time.",
        "Capture": f"Begin {count(numbers.turns_to_capture, 'turn')} running with one champion in"
        " the enemy's Command room, never leaving it, and you win.",
        "Points": f"Earned by your Sage{', by any banner' * banners} and for fallen enemies."
        f" {winning}",
        "Banner": "Have the only champions on its ground as a turn begins, and it is yours, even"
        " after you leave. It earns as your turn begins, unless an enemy stands there.",
        "Tile Points": f"Each player has {numbers.tile_points} to build a citadel with.",
        "Warrior": "High HP, low Speed.",
        "Rogue": "High Speed, low AC.",
        "Academic": "High AC, low HP.",
    }


def _weapon_text(weapon: Weapon) -> str:
    parts = [f"+{weapon.damage} damage"] if weapon.damage else []
    parts += [f"range {weapon.range}"] if weapon.range > 1 else []
    parts += [f"+{weapon.ac} AC"] if weapon.ac else []
    parts += ["advantage"] if weapon.advantage else []
    parts += ["a hit poisons"] if weapon.poisons else []
    return _sentence(", ".join(parts) or "no better than bare hands")


def _passive_text(passive: effect_types.Passive) -> str:
    who = "allies next to it have" if passive.to == "neighbours" else "has"
    return f"{_WHEN[passive.when]}{who} {boon_text(passive)}"


def _effect_text(effect: effect_types.Effect, power: Power) -> str:
    whom = _whom(power) if effect is power.effects[0] or power.to == "self" else "it"
    match effect:
        case effect_types.Heal():
            return f"{whom} heals {effect.amount} HP and is cured"
        case effect_types.Harm():
            return f"{whom} loses {effect.amount} HP"
        case effect_types.Poison():
            return f"{whom} is poisoned"
        case effect_types.Grant():
            lasts = f"for {count(effect.rounds, 'round')}" if effect.rounds else "this turn"
            return f"{'' if power.to == 'self' else whom} gets {boon_text(effect)} {lasts}".strip()
        case effect_types.SetTrap():
            suffers = f"loses {effect.amount} HP{', is poisoned' if effect.poisons else ''}"
            return f"hide it on {whom}. The first enemy to enter {suffers} and stops"
        case effect_types.Blink():
            return f"appears on {whom}, past anyone in the way"
        case effect_types.AttackAgain():
            return f"{whom} may attack again this turn"
        case effect_types.CallSpirit():
            return "calls a spirit"
        case effect_types.Bestow():
            return f"{whom} gains this champion's ability in place of its own, until it falls"


def _whom(power: Power) -> str:
    within = "anywhere" if power.anywhere else f"within {count(power.range, 'step')}"
    return {
        "self": "this champion",
        "friend": f"this champion or an ally {within}",
        "ally": f"an ally {within}",
        "enemy": f"an enemy {within}",
        "square": f"an empty square {within}",
        "blast": f"an enemy {within}, like any friend or foe next to it,",
    }[power.to]


def _sentence(words: str) -> str:
    return f"{capitalised(words)}."
