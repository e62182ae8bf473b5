"""Every card's text is built from its effects here, so that the two cannot drift apart."""

from collections.abc import Iterable, Iterator, Mapping
from typing import assert_never

from dawnhold.engine.text import count, listed
from dawnhold.games.vanguard.cards import effect_types
from dawnhold.games.vanguard.cards.demon_cards import MinionCard, Traits
from dawnhold.games.vanguard.cards.hero_cards import Passive, Power
from dawnhold.games.vanguard.cards.influences import (
    CROWD_STATS,
    GATE_RANGE,
    Condition,
    DemonPower,
    Influence,
    Modify,
    Moment,
    Relic,
    Trigger,
)
from dawnhold.games.vanguard.cards.models import Cards, Omen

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
    "Drive": "A wave driven back stops short of a wave or Spawn Point. Driven on, it pushes.",
    "Expose": "The wave's demons have that much less Armor in this Defense. It does not add up.",
    "Taunt": "Until the next Defense, waves with this hero in Range attack them, not the church.",
    "Strike": "The wave takes that many hits, with no roll. They ignore Armor.",
    "Guard": "The hero has that much more HP, which is lost first, until the next Defense.",
    "Lend": "The hero gains that much AP. One who has already acted acts again, with no free move.",
    "turret": (
        "It shoots the wave in Range with the fewest fields left, and stands for the Tier. "
        "Veiled counts against it, and relics add nothing to its roll."
    ),
    "trap": "It is sprung once. A wave that is pushed or driven passes over it.",
    "lead": "The lead wave has the fewest fields left to the church.",
    "Essence": "A hero's own. It pays for upgrades, ranked skills and revivals.",
    "Ascension": "Shared, and kept in the church. It pays for upgrades.",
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
    "nearby": f"each other wave within Range {effect_types.NEARBY} of it",
    "others": "every other hero",
}
_MOMENTS: dict[Moment, str] = {
    "tier": "As each Tier begins",
    "overlord": "When the Overlord arrives",
    "onslaught": "As each Onslaught begins",
    "defense": "As each Defense begins",
    "slay": "When {}'s attack slays a wave",
    "explore": "When {} explores",
    "consume": "When {} uses a consumable",
    "shift": "When {} drives a wave back",
    "hold": "When {} holds a wave",
    "expose": "When {} exposes a wave",
    "ward": "When {} wards the church",
    "taunt": "When {} taunts",
    "turret": "When {} builds a turret",
}
_CONDITIONS: dict[Condition | None, str] = {
    None: "",
    "melee": " if the attack's printed Range is 1",
    "area": " in attacks that can strike several waves",
    "consumable": " when they use a consumable",
    "hindered": " against a held or exposed wave",
    "overlord": " against the Overlord",
    "at the gate": f" against a wave within Range {GATE_RANGE} of the church",
}


def keywords_in(text: str) -> dict[str, str]:
    text = text.replace("held", "Hold").replace("exposed", "Expose")
    return {word.capitalize(): meaning for word, meaning in KEYWORDS.items() if word in text}


def dice_text(dice: int, accuracy: int) -> str:
    return f"{count(dice, 'die', 'dice')}, hit on {accuracy}+"


def power_text(power: Power) -> str:
    text = _effects_text(power.effects, _WHOM) or "Nothing happens."
    if power.anywhere:
        return f"Any lane field. {text}"
    return f"Range {power.range}. {text}" if power.range else text


def _effects_text(effects: Iterable[effect_types.Effect], names: Mapping[str, str]) -> str:
    """Return the sentences of effects that happen in order. One may change whom the next means."""
    sentences, called = [], dict(names)
    for effect in effects:
        sentences.append(effect_text(effect, called))
        if effect.to == "wave" and called["wave"] == _WHOM["wave"]:
            called["wave"] = "that wave"
        elif effect.do == "shift" and effect.to in ("lead", "lead abomination"):
            called[effect.to] = f"whichever is then {_WHOM[effect.to]}"
    return " ".join(sentences)


def effect_text(effect: effect_types.Effect, names: Mapping[str, str] = _WHOM) -> str:
    """Return an effect's sentences. `names` says what each `to` is called."""
    whom = names.get(effect.to, "")
    if isinstance(effect, effect_types.WaveEffect):
        return _wave_effect_text(effect, whom)
    if isinstance(effect, effect_types.FieldEffect):
        return _field_effect_text(effect)
    match effect:
        case effect_types.Attack():
            return _attack_text(effect, names)
        case effect_types.Damage():
            return f"{whom.capitalize()} takes {effect.amount} damage."
        case effect_types.Heal():
            return f"Heal {whom} by {effect.amount}."
        case effect_types.Ward():
            return f"Ward the church by {effect.amount}."
        case effect_types.Guard():
            return f"Guard {'another hero' if effect.to == 'hero' else whom} by {effect.amount}."
        case effect_types.Lend():
            return f"Lend {'another hero' if effect.to == 'hero' else whom} {effect.amount} AP."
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


def _wave_effect_text(effect: effect_types.WaveEffect, whom: str) -> str:
    match effect:
        case effect_types.Strike():
            return f"Strike {whom} for {effect.hits}."
        case effect_types.Shift():
            way = "on" if effect.fields > 0 else "back"
            return f"Drive {whom} {count(abs(effect.fields), 'field')} {way}."
        case effect_types.Hold():
            return f"Hold {whom}."
        case effect_types.Expose():
            return f"Expose {whom} by {effect.amount}."
        case effect_types.Summon():
            limit = f", up to {count(effect.most, 'Minion')} in all" if effect.most else ""
            if effect.amount > 1:
                return f"{effect.amount} {effect.minion} Minions join {whom}{limit}."
            return f"One {effect.minion} joins {whom}{limit}."
        case effect_types.Spawn():
            return (
                f"One {effect.demon} enters at the Spawn Point behind {whom}, or the next free one."
            )
        case effect_types.Cross():
            return f"Move {whom} to the next lane clockwise, no nearer to the church."
        case _:
            assert_never(effect)


def _field_effect_text(effect: effect_types.FieldEffect) -> str:
    match effect:
        case effect_types.Mark():
            around = f", and those within Range {effect.spread} of it" if effect.spread else ""
            shell = f"The next Onslaught deals {effect.amount} damage to a hero on a marked Ruin."
            overlap = " Marks do not add up." if effect.spread else ""
            return f"Mark each hero's Ruin{around}. {shell}{overlap}"
        case effect_types.Turret():
            shot = f"Range {effect.range}, {dice_text(effect.dice, effect.accuracy)}"
            built = f"Build a turret on this Ruin ({effect.most} at most)."
            return f"{built} As each Defense begins it attacks: {shot}."
        case effect_types.Trap():
            laid = f"Lay a trap on an empty lane field ({effect.most} at most)."
            sprung = f"Strike the next wave to march onto it for {effect.hits}."
            return f"{laid} {sprung} It stops there, unless Unyielding."
        case _:
            assert_never(effect)


def _attack_text(attack: effect_types.Attack, names: Mapping[str, str]) -> str:
    turned = f"A wave attacks all the others within Range {effect_types.TURNED_RANGE} of it"
    opening = {
        "wave": turned if attack.area == "turned" else "Attack",
        "lead": "An attack on the lead wave",
        "self": f"{names['self'].capitalize()} is attacked",
    }
    halved = ", and adds only half, rounded up" if attack.borrows else ""
    tags = {
        "Add that wave's own attack dice.": attack.borrows == "dice",
        "Add a die for each of that wave's Minions.": attack.borrows == "minions",
        f"With none near, it attacks itself{halved}.": attack.area == "turned",
        f"Pierce {'all' if attack.pierce >= ALL_ARMOR else attack.pierce}.": attack.pierce,
        "Seek.": attack.seek,
        f"{attack.area}.".capitalize(): attack.area not in (None, "turned"),
    }
    text = f"{opening[attack.to]}: {dice_text(attack.dice, attack.accuracy)}."
    return " ".join([text, *(tag for tag, has in tags.items() if has)])


def omen_text(omen: Omen, rules: Cards) -> str:
    if omen.instant:
        return " ".join(map(effect_text, omen.instant))
    return " ".join(_modify_text(change, rules) for change in omen.modify)


def influence_text(card: Influence, rules: Cards | None = None) -> str:
    """Return the text of a relic, a hardship or a demon's power. `rules` gives demons' plurals."""
    modifiers = [_modify_text(change, rules) for change in card.modify]
    return " ".join([*modifiers, *(_trigger_text(card, each) for each in card.triggers)])


def _trigger_text(card: Influence, trigger: Trigger) -> str:
    own = isinstance(card, Passive)
    by_relics_too = trigger.when in ("shift", "hold", "expose", "ward")
    relic = "another relic" if isinstance(card, Relic) else "a relic"
    actor = "this hero" if own else f"a hero or {relic}" if by_relics_too else "a hero"
    wave = "its wave" if isinstance(card, DemonPower) else "that wave"
    names = _WHOM | {"wave": wave, "self": "this hero" if own else "that hero"}
    effects = _effects_text(trigger.effects, names)
    if trigger.when == "slay" and any(it.do in ("strike", "attack") for it in trigger.effects):
        effects += " Waves that the same attack struck are spared."
    return f"{_MOMENTS[trigger.when].format(actor)}: {effects}"


def _modify_text(change: Modify, rules: Cards | None) -> str:
    who = {"demons": "All demons", "church": "The church"}.get(change.who)
    if not who and rules and change.who in rules.demons:
        card = rules.demons[change.who]
        who = f"The {card.name}" if card.overlord else card.plural
    who = who or (change.who.capitalize() if change.who in CROWD_STATS else f"{change.who}s")
    s, have = ("s", "has") if who.startswith("The ") else ("", "have")
    by, more = f"{change.by:+}".replace("-", "−"), "more" if change.by > 0 else "less"
    dice = "die" if abs(change.by) == 1 else "dice"
    match change.stat:
        case "accuracy":
            return f"{who} hit{s} on {abs(change.by)} {'lower' if change.by < 0 else 'higher'}."
        case "dice":
            return f"{who} attack{s} with {by} {dice}{_CONDITIONS[change.only]}."
        case "minion dice":
            return f"{who} spawn{s} with {by} Minion {dice}."
        case "long range":
            return f"{who}' attacks of Range {effect_types.LONG_RANGE} or more have {by} Range."
        case "range" | "pierce" if change.who == "heroes":
            return f"{who}' attacks have {by} {change.stat.capitalize()}."
        case "speed" if change.by < 0 and change.who != "heroes":
            return f"{who} {have} {by} Speed, but never less than 1."
        case "sixes":
            return "Each 6 that a hero rolls brings one more die, which brings no other."
        case "braced":
            return f"Every hero's Basic Attacks roll {by} {dice} until they move in the round."
        case "scuttle":
            return f"{who}' moves may pass over lane fields, but never end on one."
        case "scourge":
            return f"{who} deal{s} {by} damage to each hero in Range after attacking."
        case "prices":
            return f"Consumables and walls cost {abs(change.by)} Essence {more} at a camp."
        case "upgrades":
            return f"Upgrades cost {abs(change.by)} Essence {more}."
    stat = change.stat.upper() if change.stat in ("ap", "hp") else change.stat.capitalize()
    return f"{who} {have} {by} {stat}."


def passive_text(passive: Passive) -> str:
    parts = {
        f"Basic Attack and skills have Pierce {passive.pierce}.": passive.pierce,
        "Moves may pass over lane fields, but never end on one.": passive.scuttle,
        f"Basic Attacks roll {count(passive.braced, 'more die', 'more dice')} "
        "until this hero moves in the round.": passive.braced,
        f"Exploring draws {passive.draw} cards: resolve one, discard the rest.": passive.draw > 1,
        influence_text(passive): passive.modify or passive.triggers,
        "This holds even if this hero is slain.": passive.modify and not passive.triggers,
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
