"""Every card's text is built from its effects here, so that the two cannot drift apart."""

from collections.abc import Iterator
from typing import assert_never

from dawnhold.engine.text import count, listed
from dawnhold.games.vanguard.cards import effect_types
from dawnhold.games.vanguard.cards.models import Cards, MinionCard, Omen, Passive, Power, Traits

ALL_ARMOR = 99
KEYWORDS = {
    "Armor": "Each point cancels 1 hit, anew in every attack.",
    "Pierce": "Each demon counts that much less Armor against this attack.",
    "Seek": "The hits skip the Minions, who leave if their master dies.",
    "Splash": "One roll strikes the aimed field and its four neighbours, each in full.",
    "Burst": "One roll strikes every wave in Range, each in full.",
    "Line": "One roll strikes every wave in Range in one lane, each in full.",
    "Ward": "Cancels damage to the church. It lapses when the next Defense begins.",
    "Hold": "The wave skips its move in the next Onslaught. It still attacks, and can be pushed.",
    "Drive": "Going on, it pushes others. Going back, it stops short of a wave or a Spawn Point.",
    "Expose": "Every demon in the wave has that much less Armor until this Defense ends.",
    "Taunt": "Until the next Defense, waves with this hero in Range attack them, not the church.",
    "lead": "The lead wave has the fewest fields left to the church.",
    "Essence": "A hero's own. It pays for upgrades, ranked skills and revivals.",
    "Ascension": "Shared, and kept in the church. Each upgrade takes one.",
}
_WHOM = {
    "self": "this hero",
    "hero": "a hero",
    "heroes": "every hero",
    "church": "the church",
    "wave": "a wave",
    "waves": "every wave",
    "lead": "the lead wave",
    "lead abomination": "the lead Abomination's wave",
}


def keywords_in(text: str) -> dict[str, str]:
    return {word.capitalize(): meaning for word, meaning in KEYWORDS.items() if word in text}


def dice_text(dice: int, accuracy: int) -> str:
    return f"{count(dice, 'die', 'dice')}, hit on {accuracy}+"


def power_text(power: Power) -> str:
    text = " ".join(map(effect_text, power.effects)) or "Nothing happens."
    if power.anywhere:
        return f"Any lane field. {text}"
    return f"Range {power.range}. {text}" if power.range else text


def effect_text(effect: effect_types.Effect) -> str:
    whom = _WHOM.get(effect.to, "")
    match effect:
        case effect_types.Attack():
            return _attack_text(effect)
        case effect_types.Damage():
            return f"{whom.capitalize()} takes {effect.amount} damage."
        case effect_types.Heal():
            return f"Heal {whom} by {effect.amount}."
        case effect_types.Shift():
            way = "on" if effect.fields > 0 else "back"
            return f"Drive {whom} {count(abs(effect.fields), 'field')} {way}."
        case effect_types.Hold():
            return f"Hold {whom}."
        case effect_types.Expose():
            return f"Expose {whom} by {effect.amount}."
        case effect_types.Summon():
            return f"One {effect.minion} joins {whom}."
        case effect_types.Ward():
            return f"Ward the church by {effect.amount}."
        case effect_types.Taunt():
            return "Taunt: waves with this hero in Range attack them, even ahead of the church."
        case effect_types.Leap():
            return "Jump over anything, to a free Ruin or the church."
        case effect_types.Recall():
            return "This hero is put in the church, and acts on."
        case effect_types.Gain():
            what = {"essence": "Essence", "ascension": "Ascension", "ap": "AP"}[effect.what]
            verb = "gain" if effect.amount > 0 else "lose"
            each = effect.to == "heroes" and effect.what != "ascension"  # that is one shared pool
            who = f"Every living hero {verb}s" if each else verb.capitalize()
            return f"{who} {abs(effect.amount)} {what}."
        case _:
            assert_never(effect)


def _attack_text(attack: effect_types.Attack) -> str:
    opening = {
        "wave": "Attack",
        "lead": "An attack on the lead wave",
        "self": "This hero is attacked",
    }
    tags = {
        f"Pierce {'all' if attack.pierce >= ALL_ARMOR else attack.pierce}.": attack.pierce,
        "Seek.": attack.seek,
        f"{attack.area}.".capitalize(): attack.area,
    }
    text = f"{opening[attack.to]}: {dice_text(attack.dice, attack.accuracy)}."
    return " ".join([text, *(tag for tag, has in tags.items() if has)])


def omen_text(omen: Omen, rules: Cards) -> str:
    if omen.instant:
        return " ".join(map(effect_text, omen.instant))
    return " ".join(_modify_text(change, rules) for change in omen.modify)


def _modify_text(change: effect_types.Modify, rules: Cards) -> str:
    who = {"heroes": "Heroes", "demons": "All demons"}.get(change.who, f"{change.who}s")
    if change.who in rules.demons:
        who = rules.demons[change.who].plural
    by = f"{change.by:+}".replace("-", "−")
    dice = "die" if abs(change.by) == 1 else "dice"
    match change.stat:
        case "accuracy":
            return f"{who} hit on {abs(change.by)} {'lower' if change.by < 0 else 'higher'}."
        case "dice":
            return f"{who} attack with {by} {dice}."
        case "minion dice":
            return f"{who} spawn with {by} Minion {dice}."
        case "long range":
            return f"{who}' attacks of Range {effect_types.LONG_RANGE} or more have {by} Range."
    return f"{who} have {by} {'AP' if change.stat == 'ap' else change.stat.capitalize()}."


def passive_text(passive: Passive) -> str:
    parts = {
        f"Basic Attack and skills have Pierce {passive.pierce}.": passive.pierce,
        "Moves may pass over lane fields, but never end on one.": passive.scuttle,
        f"Basic Attacks roll {count(passive.braced, 'more die', 'more dice')} "
        "until this hero moves in the round.": passive.braced,
        f"Exploring draws {passive.draw} cards: resolve one, discard the rest.": passive.draw > 1,
    }
    return " ".join(text for text, has in parts.items() if has)


def minion_text(minion: MinionCard, armor: int | None = None) -> str:
    """Return a Minion's text. `armor` is its Armor now, if that is not what is printed."""
    armor = minion.armor if armor is None else armor
    gifts = {
        f"has Armor {armor}": armor or minion.armor,
        "takes hits first": minion.guards,
        f"gives its master +{minion.speed} Speed": minion.speed,
        f"gives its master +{count(minion.dice, 'die', 'dice')}": minion.dice,
    }
    return f"It {listed(text for text, has in gifts.items() if has) or 'takes a hit'}."


def trait_texts(traits: Traits) -> Iterator[tuple[str, str]]:
    """Yield the name and the text of each passive that a demon has."""
    if traits.dead_weight:
        yield "Dead Weight", "Cannot be driven back."
    if traits.unyielding:
        yield "Unyielding", "Cannot be driven back or held."
    if traits.veiled:
        yield (
            "Veiled",
            f"Heroes attacking from Range {effect_types.LONG_RANGE} or more roll 1 die fewer.",
        )
    if traits.volatile:
        yield "Volatile", f"When slain, deals {traits.volatile} damage to each hero beside it."
    if traits.lash:
        yield "Lash", f"Every other wave has +{traits.lash} Speed."
    if traits.scourge:
        yield "Scourge", f"After attacking, deals {traits.scourge} damage to each hero in Range."
