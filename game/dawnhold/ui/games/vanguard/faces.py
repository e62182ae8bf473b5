"""This module builds the faces of Vanguard's cards."""

from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.cards.models import (
    Cards,
    DemonCard,
    HeroCard,
    MinionCard,
    Power,
    StatCard,
)
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import CardFace, Widget, caption, explanation, glossary

KIND_COLOURS = {"consumable": theme.GOLD, "empowerment": theme.SOUL, "encounter": theme.EMBER}


def cost_text(power: Power) -> str:
    return f"{power.ap} AP" + (f" + {power.essence} Essence" if power.essence else "")


def power_face(power: Power, kind: str, colour: str, footer: str = "") -> CardFace:
    text = wording.power_text(power)
    keywords = wording.keywords_in(text)
    return CardFace(power.name, kind, text, colour, power.icon, footer=footer, keywords=keywords)


def item_face(name: str, rules: Cards) -> CardFace:
    """Return the face of an Exploration card, or a class consumable."""
    if card := rules.finds.get(name):
        cost = cost_text(card) if card.kind == "consumable" else ""
        return power_face(card, card.kind.title(), KIND_COLOURS[card.kind], cost)
    owner = next(hero for hero in rules.hero if hero.consumable.name == name)
    footer = f"{cost_text(owner.consumable)}  ·  back each Tier"
    return power_face(owner.consumable, f"{owner.role}'s consumable", owner.colour, footer)


def omen_face(name: str, rules: Cards) -> CardFace:
    omen = rules.omens[name]
    deck, colour = ("Hope", theme.SOUL) if omen in rules.hope else ("Darkness", theme.ARCANE)
    text, kind = wording.omen_text(omen, rules), f"{deck}, at once" if omen.instant else deck
    return CardFace(name, kind, text, colour, omen.icon, keywords=wording.keywords_in(text))


def demon_face(card: DemonCard, tier: int) -> CardFace:
    stats = card.tiers[tier - 1]
    text = [
        f"HP {stats.hp}, Armor {stats.armor}, Speed {stats.speed}\n"
        f"Range {stats.range}, {wording.dice_text(stats.dice, stats.accuracy)}",
        *(
            part
            for name, meaning in wording.trait_texts(stats.passives)
            for part in (strong(f"\n{name}: "), meaning)
        ),
    ]
    kind = f"{'Overlord' if card.overlord else 'Abomination'}, Tier {tier}"
    rewards = {"Essence": stats.essence, "Ascension": stats.ascension}
    gives = " + ".join(f"{amount} {what}" for what, amount in rewards.items() if amount)
    if gives:
        text += [strong("\nReward: "), f"{gives}."]
    return CardFace(card.name, kind, text, theme.EMBER, portrait=card.portrait)


def minion_face(card: MinionCard) -> CardFace:
    text = wording.minion_text(card)
    return CardFace(card.name, "Minion", text, theme.EMBER, portrait=card.portrait)


def stat_text(side: StatCard) -> str:
    attack = wording.dice_text(side.dice, side.accuracy)
    return f"HP {side.hp}, AP {side.ap}, Speed {side.speed}. Range {side.range}, {attack}."


def stat_changes(now: StatCard, then: StatCard) -> str:
    """Return a line for each number that differs."""
    pairs = {
        "HP": (now.hp, then.hp),
        "AP": (now.ap, then.ap),
        "Speed": (now.speed, then.speed),
        "Range": (now.range, then.range),
        "Dice": (now.dice, then.dice),
        "To hit": (f"{now.accuracy}+", f"{then.accuracy}+"),
    }
    lines = [f"{name} {old} → {new}" for name, (old, new) in pairs.items() if old != new]
    return "\n".join(lines) or "Its numbers stay the same."


def hero_tip(
    card: HeroCard, ranked_stats: bool = False, ranked_skills: bool = False, *, story: bool = False
) -> Widget:
    powers = (*card.skills, card.ranked_skill) if ranked_skills else card.skills
    passive = wording.passive_text(card.passive)
    return explanation(
        f"{card.title}, {card.role}",
        *([caption(card.backstory, theme.PALE_GOLD)] if story and card.backstory else []),
        stat_text(card.ranked if ranked_stats else card.unranked),
        (strong(f"{card.passive.name}: ", card.colour), passive),
        *(caption((strong(f"{p.name}, {cost_text(p)}: "), wording.power_text(p))) for p in powers),
        *glossary(wording.keywords_in(passive)),
    )
