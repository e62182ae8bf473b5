"""This module builds the faces of Vanguard's cards."""

from dataclasses import replace

from dawnhold.engine.text import count, listed
from dawnhold.games.vanguard.actions import Upgrade
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.cards.demon_cards import DemonCard, MinionCard
from dawnhold.games.vanguard.cards.hero_cards import HeroCard, Power, StatCard
from dawnhold.games.vanguard.cards.influences import DemonPower, Hardship, Modify, Relic, Siege
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.view.view import HeroView, View
from dawnhold.ui.games.vanguard import lineup
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Span, strong
from dawnhold.ui.toolkit.widgets import CardFace, Rule, Widget, caption, explanation, glossary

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


def just_now(view: View, hero: str, power: Power) -> tuple[str | Span, ...]:
    """Return a sentence with the numbers of a power that differ from its card, if any do."""
    changed = view.changed_numbers(hero, power)
    return (strong("Just now: ", theme.SOUL), f"{changed}.") if changed else ()


def standing_text(hero: HeroView) -> str:
    """Return a sentence on the dice that a hero has for not having moved, if there are any."""
    if not (standing := hero.standing):
        return ""
    dice, cards = count(standing.dice, "die", "dice"), listed(standing.cards)
    return f"Basic Attacks have +{dice} from {cards}, until {hero.card.name} moves."


def in_hand(face: CardFace, view: View, hero: str) -> CardFace:
    """Return the face of a skill or a consumable, with its numbers in a hero's hands."""
    now = just_now(view, hero, view.rules.powers[face.name])
    return replace(face, text=(f"{face.text} ", *now)) if now else face


def held_face(name: str, view: View, hero: str) -> CardFace:
    return in_hand(item_face(name, view.rules), view, hero)


def omen_face(name: str, rules: Cards) -> CardFace:
    omen = rules.omens[name]
    deck, colour = ("Hope", theme.SOUL) if omen in rules.hope else ("Darkness", theme.ARCANE)
    text, kind = wording.omen_text(omen, rules), f"{deck}, at once" if omen.instant else deck
    return CardFace(name, kind, text, colour, omen.icon, keywords=wording.keywords_in(text))


def demon_face(card: DemonCard, tier: int, rules: Cards, *, wounded: bool = False) -> CardFace:
    stats = card.tiers[tier - 1]
    text = [
        f"HP {stats.hp}, Armor {stats.armor}, Speed {stats.speed}\n"
        f"Range {stats.range}, {wording.dice_text(stats.dice, stats.accuracy)}",
        *(
            part
            for name, meaning in lineup.traits(rules, card, tier, wounded=wounded)
            for part in (strong(f"\n{name}: "), meaning)
        ),
    ]
    kind = f"{'Overlord' if card.overlord else 'Abomination'}, Tier {tier}"
    rewards = {"Essence": stats.essence, "Ascension": stats.ascension}
    gives = " + ".join(f"{amount} {what}" for what, amount in rewards.items() if amount)
    if gives:
        text += [strong("\nReward: "), f"{gives}."]
    return CardFace(card.name, kind, text, theme.EMBER, portrait=card.portrait)


def influence_face(name: str, rules: Cards) -> CardFace:
    """Return the face of a relic, a hardship, a siege, a hero's passive or a demon's power."""
    card = rules.influences[name]
    text = wording.influence_text(card, rules)
    face = CardFace(name, "Passive", text, theme.SKY, "aura", keywords=wording.keywords_in(text))
    match card:
        case Relic():
            return replace(face, kind="Relic", colour=theme.GOLD, icon=card.icon)
        case Hardship():
            level = f"Level {rules.level.index(card) + 1}"
            return replace(face, kind=level, colour=theme.ARCANE, icon="skull")
        case Siege():
            return replace(face, kind=f"Tier {card.tier}", colour=theme.ARCANE, icon="skull")
        case DemonPower():
            kind, demon = f"{card.demon}{', at half HP' * card.wounded}", rules.demons[card.demon]
            return replace(face, kind=kind, colour=theme.EMBER, portrait=demon.portrait)
    return face


def prize_face(name: str, rules: Cards) -> CardFace:
    """Return the face of a prize or a relic that is shown on a Ruin."""
    prize, toll = rules.prizes.get(name), rules.crusade and rules.crusade.prize_toll
    face = power_face(prize, "Prize", theme.SOUL) if prize else influence_face(name, rules)
    return replace(face, footer=f"This Tier's Overlord gains {toll} HP." if toll else "")


def upgrade_price(cost: tuple[int, int]) -> str:
    return f"{cost[0]} Essence" + (f" + {cost[1]} Ascension" if cost[1] else "")


def upgrade_faces(view: View, name: str) -> dict[Upgrade, CardFace]:
    """Return each upgrade that a hero has yet to make, with its face."""
    hero, found = view.heroes[name], {}
    card = hero.card
    if not hero.ranked_stats:
        stats = stat_changes(view.stat_card(name, False), view.stat_card(name, True))
        face = CardFace(card.title, "Stat card", stats, card.colour, portrait=card.portrait)
        found[Upgrade(name, "stat")] = face
    for skill in () if hero.ranked_skills else view.rules.ranked_skills[name]:
        upgrade = Upgrade(name, "skill", skill.name if view.options.crusade else None)
        face = power_face(skill, "Skill card: a new skill", card.colour, cost_text(skill))
        found[upgrade] = in_hand(face, view, name)
    return found


def minion_face(card: MinionCard, armor: int | None = None) -> CardFace:
    text = wording.minion_text(card, armor)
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


def hero_tip(view: View, name: str) -> Widget:
    """Return the tooltip of a hero at the table."""
    hero, card = view.heroes[name], view.heroes[name].card
    return explanation(
        f"{card.title}, {card.role}",
        stat_text(view.stat_card(name, hero.ranked_stats)),
        caption(standing_text(hero), theme.SOUL) if hero.standing else None,
        _passive_line(card),
        *(_power_line(skill, just_now(view, name, skill)) for skill in hero.skills),
        *glossary(wording.keywords_in(wording.passive_text(card.passive))),
    )


def recruit_tip(card: HeroCard, rules: Cards, level: int = 0) -> Widget:
    """Return a hero's tooltip at set-up, with their story and all that they can come to do."""
    ranked = rules.ranked_skills[card.name]
    changes = (it for it in rules.level[:level] if any(map(_changes_a_hero, it.modify)))
    hardships = " ".join(wording.influence_text(it, rules) for it in changes)
    texts = map(wording.power_text, (*card.skills, card.consumable, *ranked))
    return explanation(
        f"{card.title}, {card.role}",
        caption(card.backstory, theme.PALE_GOLD) if card.backstory else None,
        stat_text(card.unranked),
        caption(f"Level {level} changes these: {hardships}", theme.EMBER) if hardships else None,
        _passive_line(card),
        *map(_power_line, card.skills),
        caption("Once a Tier", theme.GOLD),
        _power_line(card.consumable),
        caption("Can learn one of these" if len(ranked) > 1 else "Can learn", theme.GOLD),
        *map(_power_line, ranked),
        Rule(),
        *glossary(wording.keywords_in(" ".join([wording.passive_text(card.passive), *texts]))),
    )


def _changes_a_hero(change: Modify) -> bool:
    return change.who == "heroes" and change.stat not in ("prices", "upgrades")


def _passive_line(card: HeroCard) -> Widget:
    name = strong(f"{card.passive.name}: ", card.colour)
    return caption((name, wording.passive_text(card.passive)))


def _power_line(power: Power, now: tuple[str | Span, ...] = ()) -> Widget:
    name = strong(f"{power.name}, {cost_text(power)}: ")
    return caption((name, wording.power_text(power) + " " * bool(now), *now))
