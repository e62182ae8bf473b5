"""Cards in words, built from their effects so that the text cannot disagree with the rule."""

import re
from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.text import capitalised, count, listed
from dawnhold.games.lair.cards import effect_types
from dawnhold.games.lair.cards import story_effect_types as story
from dawnhold.games.lair.cards.dice import Blow, Bought
from dawnhold.games.lair.cards.effect_types import Attack, Bonus, Extra
from dawnhold.games.lair.cards.enemy_cards import Encounter, Line, SpellFace
from dawnhold.games.lair.cards.hero_cards import LAST_RANK, HeroCard, Item, Power, Use
from dawnhold.games.lair.cards.models import EventCard, Strength

ROMAN = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")
_BONUSES = {
    "health": "HP",
    "move": "move",
    "combats": "Combats",
    "actions": "Actions",
    "hits": "hits",
    "red": "red dice",
    "armor": "Armor",
    "holding": "Armor while heroes control the area",
    "defence": "defence dice",
    "shields": "Magic Shields",
    "healing": "to each heal by a power",
}
_GIFTS = {
    "flying": "flies",
    "night_sight": "ignores Night",
    "slippery": "leaves an engagement freely",
    "ignores_resistance": "ignores Resistance",
}
PREFERENCES = {
    "none": "",
    "least armor": "Goes for the least Armor.",
    "most armor": "Goes for the most Armor.",
    "most health": "Goes for the most HP.",
    "farthest": "Goes for the farthest hero.",
    "crowded": "Goes for the biggest crowd.",
}
_NUMBER = re.compile(r"\b(range|within|heals?|Armor|Fire|Pierce|AoE) \d+|\d (?=[a-zA-Z])")


def tied(text: str) -> str:
    """Return text with each number tied to its word, so that no line breaks between the two."""
    return _NUMBER.sub(lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), text)


def _sentence(words: str) -> str:
    """Return words as a sentence with one full stop, even after "K.O."."""
    return tied(f"{capitalised(words).removesuffix('.')}.")


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def keyword(name: str) -> str:
    """Return a condition, or a token's name, as it is printed: "K.O.", "Waypoint X"."""
    return "K.O." if name == "k.o." else name.title()


def way(start: Cell, end: Cell) -> str:
    """Return where one area lies from another, such as "2 east and 1 north"."""
    legs = (end.x - start.x, "east", "west"), (end.y - start.y, "south", "north")
    return listed(f"{abs(n)} {on if n > 0 else back}" for n, on, back in legs if n) or "here"


def bought(blow: Blow, times: Bought) -> str:
    """Return what a way of spending a roll's icons buys."""
    pairs = zip(blow.extras, times, strict=True)
    return listed(extra_gives(each, n) for each, n in pairs if n)


def extra(bought: Extra) -> str:
    price = [count(n, icon) for icon, n in (("bolt", bought.bolts), ("star", bought.stars)) if n]
    return tied(f"{' + '.join(price)}:\N{NO-BREAK SPACE}{extra_gives(bought)}")


def extra_gives(bought: Extra, times: int = 1) -> str:
    gives = [f"+{count(bought.hits * times, 'hit')}"] * bool(bought.hits)
    gives += _riders(bought.pierce, bought.fire, (bought.inflict,) if bought.inflict else ())
    return listed(gives)


def _riders(pierce: int, fire: int, inflicts: tuple[str, ...]) -> list[str]:
    numbered = (f"{word} {n}" for word, n in (("Pierce", pierce), ("Fire", fire)) if n)
    return [*numbered, *map(keyword, inflicts)]


def pool(blow: Attack | Blow) -> str:
    """Return an attack's sure hits and dice, such as "2 hits + 2 red + 1 blue"."""
    parts = [count(blow.hits, "hit")] * bool(blow.hits)
    parts += [f"{n} {colour}" for colour, n in (("red", blow.red), ("blue", blow.blue)) if n]
    return " + ".join(parts)


def traits(blow: Attack | Blow) -> list[str]:
    return [
        *[f"AoE {blow.area}"] * (blow.area is not None),
        *_riders(blow.pierce, blow.fire, blow.inflicts),
        *["ignores Resistance"] * blow.ignores_resistance,
    ]


def attack(blow: Attack | Blow) -> str:
    reach = f"range {blow.range}" if blow.range else "melee"
    main = ", ".join(filter(None, (pool(blow), reach, *traits(blow))))
    return " ".join(map(_sentence, (main, *map(extra, blow.extras))))


def bonus(gain: Bonus) -> str:
    parts = []
    for name, words in _BONUSES.items():
        if by := getattr(gain, name):
            one = words.removesuffix("s").replace("dice", "die")
            parts.append(f"{_signed(by)} {one if abs(by) == 1 else words}")
    parts += _riders(gain.pierce, 0, ())
    parts += [f"heals {gain.recovery} each Time Phase"] * bool(gain.recovery)
    parts += [f"cooldowns {gain.haste} shorter"] * bool(gain.haste)
    parts += [words for name, words in _GIFTS.items() if getattr(gain, name)]
    parts += [f"immune to {listed(map(keyword, gain.immune))}"] * bool(gain.immune)
    return tied(", ".join(parts))


def use(card: Use) -> str:
    """Return a card's effects in words. Heroes are described once, and are "them" after that."""
    text = " ".join(_sentence(_effect(card, effect)) for effect in card.effects)
    for whom in (tied(f"{which} hero {_within(card)}") for which in ("a", "every")):
        before, first, after = text.partition(whom)
        text = before + first + after.replace(f", {whom}:", ", for them:").replace(whom, "them")
    return text


def price(card: Use) -> str:
    """Return what using a card costs, such as "Combat · cooldown 2"."""
    cost = card.cost.title()
    if not isinstance(card, Power):
        return cost
    return f"{cost} · {'once a quest' if card.legendary else f'cooldown {card.cooldown}'}"


def _within(card: Use) -> str:
    return f"within {card.range}" if card.range else "in this area"


def _whom(card: Use, to: effect_types.Whom) -> str:
    if to == "heroes":
        return f"every hero {_within(card)}"
    return f"a hero {_within(card)}" if to == "target" and card.aim == "hero" else "yourself"


def _effect(card: Use, effect: effect_types.Effect) -> str:
    match effect:
        case effect_types.Strike():
            return _strike(card, effect)
        case effect_types.Harm():
            return f"an enemy {_within(card)} loses {effect.amount} HP, whatever its defence"
        case effect_types.Push():
            return "push it 1 area away, unless it is the dragon"
        case effect_types.Heal():
            return f"restore {effect.amount} HP to {_whom(card, effect.to)}"
        case effect_types.Cleanse():
            return f"rid {_whom(card, effect.to)} of Fire and conditions"
        case effect_types.Shield():
            return f"give {count(effect.amount, 'Magic Shield')} to {_whom(card, effect.to)}"
        case effect_types.Boon():
            whom = _whom(card, effect.to)
            return f"this round{'' if whom == 'yourself' else f', {whom}'}: {bonus(effect)}"
        case effect_types.Refresh():
            whom = _whom(card, effect.to)
            return "end your cooldowns" if whom == "yourself" else f"end the cooldowns of {whom}"
        case effect_types.Leap():
            goal = {"enemy": "an enemy", "hero": "a hero"}.get(card.aim, "an area")
            return f"leap to {goal} {_within(card)}, with no parting attacks"
        case effect_types.Caltrops():
            return f"scatter caltrops {_within(card)}"
        case _:
            assert_never(effect)


def _strike(card: Use, strike: effect_types.Strike) -> str:
    leaps = any(isinstance(effect, effect_types.Leap) for effect in card.effects)
    far = strike.range if card.range is None else card.range
    as_weapon = strike.weapon and card.range is None and not far
    reach = [] if leaps or as_weapon else [f"range {far}" if far else "melee"]
    dice = [f"+{pool(strike)}" if strike.weapon else pool(strike)] * bool(pool(strike))
    details = ", ".join((*dice, *reach, *traits(strike)))
    opening = "weapon attack" if strike.weapon else "attack"
    return ". ".join((f"{opening}: {details}" if details else opening, *map(extra, strike.extras)))


def item(card: Item) -> str:
    sentences = [attack(card.attack)] if card.attack else [use(card.use)] if card.use else []
    sentences += [f"Armor {card.armor}."] * (card.kind == "armour")
    sentences += [_sentence(bonus(card.bonus))] * bool(bonus(card.bonus))
    return " ".join(sentences)


def styles(card: Item) -> str:
    return listed(map(str.title, card.styles), "or") or "Any style"


def rank_gives(card: HeroCard, rank: int) -> str:
    """Return what a hero gains on reaching this Soulrank."""
    powers = [power.name for power in card.powers if power.rank == rank]
    return listed(["+1 HP", *powers, *["a second Talent"] * (rank == LAST_RANK)])


def line(each: Line, added_hits: int = 0) -> str:
    """Return a line of a scroll. `added_hits` count toward an attack that replaces the weapon."""
    needs: list[str] = [each.needs]
    whom = "a victim" if each.crowd == 1 else f"{each.crowd} or more heroes"
    where = f"within {each.within}" if each.within else "in its area" if each.within == 0 else ""
    needs += [f"with {whom} {where or 'together'}"] * bool(where or each.crowd > 1)
    does = ["toss its spell token"] * each.toss + ["go Airborne"] * (each.airborne == "before")
    hit = "attack everyone in the victim's area" if each.them else "attack"
    details: list[str] = []
    own = each.attack and each.attack.model_copy(update={"hits": each.attack.hits + added_hits})
    for part in filter(None, (own, each.adds)):
        more = "+" * (part is each.adds and bool(pool(part)))
        reach = [f"range {part.range}"] * (part.range > 0 and part.range != each.within)
        details += [more + pool(part), *reach, *traits(part), *map(extra, part.extras)]
    does.append(f"{hit} with {listed(filter(None, details))}" if any(details) else hit)
    does += ["go Airborne"] * (each.airborne == "after")
    return _sentence(f"if {', '.join(needs)}: spend a charge, {listed(does)}")


def spell_face(face: SpellFace) -> str:
    parts = [f"her body has +{face.body_armor} Armor"] * bool(face.body_armor)
    parts += [f"her body heals {face.body_heals} each Time Phase"] * bool(face.body_heals)
    parts += [f"her Heads have +{count(face.head_hits, 'hit')}"] * bool(face.head_hits)
    ranged = f"{_signed(face.ranged_hits)} hit{'s' * (abs(face.ranged_hits) != 1)}"
    parts += [f"heroes' ranged attacks have {ranged}"] * bool(face.ranged_hits)
    return _sentence(listed(parts))


def strength(of: Strength) -> str:
    """Return how strong the enemies are, or nothing if they are just as their scrolls say."""
    hits = f"{_signed(of.hits)} hit{'s' * (abs(of.hits) != 1)} on each attack"
    parts = [f"{of.health}% of their HP"] * (of.health != 100) + [hits] * bool(of.hits)
    return _sentence(f"enemies have {listed(parts)}") if parts else ""


def encounter(card: Encounter) -> str:
    colours = f"{listed(card.colours)} " if card.colours else ""
    each = listed(f"one {colour}" for colour in card.colours) or "one"
    text = {
        "all": f"All {colours}enemies act.",
        "one of each": f"{capitalised(each)} enemy act{'s' * (len(card.colours) < 2)}.",
        "two highest": f"The two highest {colours}enemies act.",
        "none": "Nobody acts.",
    }[card.activates]
    text += " If there are none, the two highest do." * bool(card.colours)
    return text + " Reshuffle." * card.reshuffle


def event(card: EventCard, spawns: bool = True) -> str:
    effects = [it for it in card.effects if spawns or not isinstance(it, story.Spawn)]
    idle = "Its enemies do not come in this quest." if card.effects else "Nothing happens."
    return " ".join(_sentence(_story_effect(it)) for it in effects) or idle


def _story_effect(effect: story.StoryEffect) -> str:
    match effect:
        case story.Mend():
            whom = {"heroes": "heroes", "here": "heroes here", "enemies": "enemies"}[effect.who]
            return f"{whom} heal {effect.amount}"
        case story.Hazard():
            harms = [f"{effect.wounds} HP"] * bool(effect.wounds)
            harms += _riders(0, effect.fire, (effect.inflict,) if effect.inflict else ())
            return f"each hero{' here' * (effect.who == 'here')} saves or suffers {listed(harms)}"
        case story.Reward():
            gains = {"Treasure": effect.treasures, "crown": effect.crowns}
            gains["Soul Point"] = effect.soul_points
            return f"gain {listed(count(n, what) for what, n in gains.items() if n)}"
        case story.Give():
            return f"gain the {effect.keepsake}"
        case story.Spawn():
            more = f" ({effect.many} with 4 or more heroes)" * (effect.many != effect.few)
            where = " at an open gate" * (effect.at == "gate")
            what = count(effect.few, effect.enemy or "enemy", "" if effect.enemy else "enemies")
            return f"spawn {what}{more}{where}"
        case story.Place():
            where = " under a random hero" * (effect.at == "hero")
            return f"{keyword(effect.hindrance)} appears{where}"
    return {
        "day": "it is Day",
        "night": "Night falls: heroes' attacks lose 1 hit",
        "open gate": "a gate opens",
        "charge": "enemies gain a charge",
        "unlock": "the Magic Lock opens",
        "wake": "the dragon wakes",
        "call": "the story goes on",
    }[effect.do]
