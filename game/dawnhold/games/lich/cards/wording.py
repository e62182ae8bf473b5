"""The text of cards and keywords is built here from their numbers, so the two cannot drift."""

import re
from collections.abc import Iterable, Mapping

from dawnhold.engine.text import capitalised, count, listed
from dawnhold.games.lich.cards.effect_types import Effect, Gain, Guard, Heal, Roll, Smash, Trick
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.models import (
    Cards,
    Curse,
    Difficulty,
    Hardship,
    Hunt,
    Hunter,
    Phylactery,
)
from dawnhold.games.lich.cards.pieces import SUITS, Armour, Die, Monster, PlayingCard, Skill, Trait
from dawnhold.games.lich.cards.power_wording import HEALING_LIMIT, KEYWORDS, powers_text, times
from dawnhold.games.lich.cards.powers import Powers, Reading

_GISTS = {
    "Repair": "mends damage",
    "Protect": "brittle first",
    "Regeneration": "grows armour",
    "Resistive": "rises once",
    "Imposing": "covers neighbours",
}

_TRICKS = {
    "reroll": "Roll any of your dice again.",
    "nudge": "Raise or lower one die by 1.",
    "flip": "Turn one die to its opposite face.",
    "copy": "Add a copy of one of your dice.",
    "split": "Split one die into two that add up to it.",
    "join": "Join two dice into one. Anything over 6 is left as a second die.",
    "disenchant": "One armour stops being enchanted, and keeps its damage.",
    "pin": "One monster does not attack, repair or regenerate this round.",
}


def keywords(rules: Cards, powers: Powers | None = None) -> dict[str, str]:
    """Return what each keyword means, with the numbers that these powers leave."""
    numbers = powers or rules.numbers
    return {
        "Brittle": "Any die takes its value off this armour. Damage lasts; any excess is lost.",
        "Durable": "Only a die that shows this armour's number can hit it.",
        "Enchanted": "Twice as hard to destroy: double defence if brittle, two hits if durable.",
        "Enraged": f"It shares its mentor's suit, and deals {numbers.enraged} more damage.",
        "Repair": "Each monster phase, the armour it still wears loses all its damage.",
        "Amplify": (
            "A ♥ or ♦ monster has all its ♥ and ♦ armour enchanted, and a ♠ or ♣ monster all its "
            "♠ and ♣. The mentor's own suit plays no part."
        ),
        "Protect": "No die can touch its durable armour until its brittle armour is gone.",
        "Protected": "No die can touch this until the monster's brittle armour is gone.",
        "Regeneration": (
            f"Each monster phase it draws one more armour, up to {rules.numbers.most_armour}. "
            "If the deck has none, you are Overrun."
        ),
        "Resistive": "The first time it is stripped, it loses its mentor and takes fresh armour.",
        "Imposing": "The monsters beside it cannot be harmed, unless they are Imposing too.",
        "Covered": "No die or item can harm this while an Imposing monster stands beside it.",
        "Dangerous": f"It deals {numbers.dangerous} more damage.",
        "Overrun": "You lose at once if a monster must regenerate from an empty armour deck.",
        "Reserve": f"You keep up to {count(numbers.reserve, 'die', 'dice')} for the next round.",
        "Recharge": "A used item waits this many monster phases. A rest readies every item.",
        "Face down": "Given up for a healing die. It cannot be used until the next rest.",
        "Pinned": "It does not attack, repair or regenerate this round.",
        **({} if rules.fixed_powers else KEYWORDS),
        **_hunt_keywords(rules, powers),
    }


def keywords_in(text: str, known: Mapping[str, str]) -> dict[str, str]:
    """Return the known keywords that a text uses, with their meanings."""
    return {word: known[word] for word in known if re.search(rf"(?i)\b{word}s?\b", text)}


def _hunt_keywords(rules: Cards, powers: Powers | None) -> dict[str, str]:
    if not rules.hunt:
        return {}
    reserve = count((powers or rules.numbers).reserve, "die", "dice")
    first = rules.dread_begins(powers) if powers else rules.hunt.dread
    return {
        "Durable": "Only a die that shows this armour's number can hit it, or one that crushes.",
        "Reserve": f"You keep up to {reserve} for the next round, but none for the next fight.",
        "Crush": f"A die that deals {rules.hunt.crush} or more can hit any durable armour.",
        "Dread": (
            f"In round {first} of a fight, every monster that attacks deals 1 more damage. "
            "In the next round it deals 2 more, and so on."
        ),
        "Cursed": "A cursed item is strong, has a drawback, and cannot be turned face down.",
        "Warded": "No die or item can harm the Lich while one of his phylacteries stands.",
    }


def called(monster: Monster, among: Iterable[Monster]) -> str:
    """Return a monster's name, after its suit if another of these monsters shares the name."""
    twin = any(each.name == monster.name and each.card != monster.card for each in among)
    return f"{SUITS[monster.card.suit]} {monster.name}" if twin else monster.name


def enchanted_suits(monster: Monster) -> list[str]:
    return [sign for suit, sign in SUITS.items() if monster.enchants(PlayingCard(1, suit))]


def gist(powers: Powers, monster: Monster, power: Skill | Trait) -> str:
    """Return what a skill or a trait does for this monster, in the few words that fit a plate."""
    if power == "Amplify":
        return f"enchants {listed(enchanted_suits(monster))}"
    return f"+{powers.dangerous} damage" if power == "Dangerous" else _GISTS[power]


def effect_text(effect: Effect) -> str:
    match effect:
        case Heal():
            when = "If you defeated a monster this round, " if effect.after_kill else ""
            cost = "discard a die to " if effect.costs_die else ""
            return capitalised(f"{when}{cost}{gain_text(effect)}.")
        case Smash():
            return f"Deal {effect.damage} damage to one brittle armour."
        case Guard():
            return f"Take {effect.damage} less damage this round."
        case Roll():
            return f"Roll {count(effect.dice, 'more die', 'more dice')}."
        case Trick():
            return _TRICKS[effect.do]


def item_gist(item: Gear) -> str:
    """Return what an item does, without its curse, its recharge or its other conditions."""
    used = [effect_text(item.effect)] if item.effect else []
    if item.effect and item.costs_health:
        used.append(f"It costs {item.costs_health} health.")
    always = powers_text(item.always).replace(f" {HEALING_LIMIT}", "")
    return " ".join([*used, always]).strip()


def item_text(item: Gear) -> str:
    parts = [effect_text(item.effect)] if item.effect else []
    if item.effect and item.costs_health:
        parts.append(f"It costs {item.costs_health} health (never your last).")
    if isinstance(item.effect, Heal) and item.effect.health:
        parts.append(HEALING_LIMIT)
    if item.effect and item.not_on_last_monster:
        parts.append("Needs two monsters standing.")
    if item.when_looted:
        parts.append(f"When taken, {gain_text(item.when_looted)}.")
    parts += [recharge_text(item) if item.effect else "", powers_text(item.always)]
    if item.curse:
        parts.append(f"Cursed: {powers_text(item.curse)}")
    return " ".join(filter(None, parts))


def recharge_text(item: Gear) -> str:
    rounds = count(item.recharge, "round")
    if item.uses > 1:
        return f"Use it {times(item.uses)} in a round, and it recharges in {rounds}."
    return f"Recharges in {rounds}."


def hunter_text(rules: Cards, hunter: Hunter, hardships: Iterable[Hardship] = ()) -> str:
    """Return all that a hunter does, after the health that these hardships leave."""
    change = hunter.health + sum(each.health for each in hardships)
    health = f"{max(1, rules.hunt.health + change)} health." if rules.hunt else ""
    tools = (f"{tool.name}: {item_text(tool)}" for tool in hunter.tools)
    return " ".join(filter(None, [health, powers_text(hunter.always), *tools]))


def hardship_text(hardship: Hardship) -> str:
    more = "more" if hardship.health > 0 else "less"
    health = f"You have {abs(hardship.health)} {more} health." if hardship.health else ""
    return f"{health} {powers_text(hardship.always)}".strip()


def curse_text(curse: Curse) -> str:
    text = powers_text(curse.always).replace("As a round begins", "As its round begins")
    return f"{text} Destroy the {curse.phylactery} to lift it." if curse.phylactery else text


def reading_text(reading: Reading) -> str | None:
    """Return how a die differs from a plain one and why, or None if it does not."""
    parts = {
        f"deals {reading.damage}": reading.damage != reading.face,
        "counts as two hits": reading.hits > 1,
        "can hit any durable armour": reading.pierces,
    }
    if not (true := [part for part, applies in parts.items() if applies]):
        return None
    return f"This {reading.face} {listed(true)} ({', '.join(reading.sources)})."


def armour_caption(armour: Armour) -> str:
    """Return what the armour still needs, in a few characters."""
    if not armour.durable:
        return f"{armour.left} of {armour.defence}"
    return f"Two {armour.card.rank}s" if armour.left > 1 else f"Exactly {armour.card.rank}"


def armour_text(armour: Armour) -> str:
    kind = "durable" if armour.durable else "brittle"
    kind = f"Enchanted {kind}" if armour.enchanted else kind.capitalize()
    if armour.durable:
        dice = "1 more die" if armour.damage else count(armour.left, "die", "dice")
        return f"{kind} armour. Destroy it with {dice} showing {armour.card.rank}."
    return f"{kind} armour. Any dice will do: it has {armour_caption(armour)} defence left."


def monster_text(rules: Cards, monster: Monster, damage: int) -> str:
    enchants = f"enchants {listed(enchanted_suits(monster))} armour."
    if isinstance(kind := rules.figures[monster.card], Phylactery):
        own = listed(curse.name for curse in rules.curse if curse.phylactery == kind.name)
        lifted = f" It powers {own}." if own else ""
        rises = f"When it falls, a {kind.raises} rises in its place."
        return f"It wards the Lich, and does not attack.{lifted} {rises} It {enchants}"
    if monster.is_lich:
        return (
            f"Deals {damage} damage each round, and lays a curse on the next. He {enchants} "
            "Destroy his phylacteries and then him, and you win."
        )
    item = rules.loot.get(monster.card)
    loot = f" Its {item.name} may be drawn as loot." if item else " It carries no loot."
    if rules.hunt:
        cursed = monster.name == rules.hunt.cursed_by
        loot = " A wave with it in leaves a cursed item on offer." if cursed else ""
    return f"Deals {damage} damage each round until it falls. It {enchants}{loot}"


def difficulty_text(level: Difficulty) -> str:
    mentors = listed(str(len(set(wave))) for wave in level.mentors)
    dice = count(level.healing_dice, "healing die", "healing dice")
    text = f"{level.health} health and {dice} at each rest. The waves have {mentors} mentors."
    if isinstance(level, Hunt):
        crush = f"A die that deals {level.crush} or more can crush durable armour."
        return f"{text} {crush} Dread begins in round {level.dread} of each fight."
    return text


def gain_text(gain: Gain) -> str:
    parts = [f"gain {gain.max_health} maximum health"] if gain.max_health else []
    return listed([*parts, f"heal {gain.health}"] if gain.health or not parts else parts)


def faces_text(dice: Iterable[Die]) -> str:
    return listed(str(die.face) for die in dice)
