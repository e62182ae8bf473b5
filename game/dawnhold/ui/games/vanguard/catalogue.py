"""The catalogue lists every card, for the rules screen."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from dawnhold.engine.text import count, listed
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.cards.demon_cards import NO_MINION, DemonCard, MinionTable, SpawnCard
from dawnhold.games.vanguard.cards.hero_cards import HeroCard
from dawnhold.games.vanguard.cards.influences import Influence
from dawnhold.games.vanguard.cards.models import Cards, Omen
from dawnhold.ui.games.vanguard import faces
from dawnhold.ui.screens.catalogue import Entry, Section, copies
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Rich, as_plain, strong
from dawnhold.ui.toolkit.widgets import CardFace

_FINDS = {
    "consumable": ("Consumables", "Found by exploring. A hero keeps one until it is used."),
    "empowerment": ("Empowerments", "Found by exploring, and gained at once."),
    "encounter": ("Encounters", "Found by exploring. They happen at once, for good or ill."),
}


def catalogue(rules: Cards) -> list[Section]:
    dice = count(rules.numbers.minion_dice, "die", "dice")
    return [
        *(Section(hero.title, list(_hero(hero, rules)), hero.backstory) for hero in rules.hero),
        Section(
            "Demons",
            [entry for card in rules.demon for entry in _demon(card, rules)],
            "Each has a stat card for each Tier.",
        ),
        Section(
            "Minions",
            [_entry(faces.minion_face(card), card.source, "Any number") for card in rules.minion],
            "They travel with an Abomination, and never attack.",
        ),
        Section(
            "Abomination deck",
            [_spawn(card, held, rules) for card, held in Counter(rules.spawn).items()],
            f"Each round draws {rules.numbers.waves_a_round}. The Overlord lies beneath them.",
        ),
        Section(
            "Minion tables",
            [_minion_table(card, rules) for card in rules.minion_table],
            f"A new Abomination rolls {dice} on the table that its card names.",
        ),
        *(Section(name, _finds(kind, rules), about) for kind, (name, about) in _FINDS.items()),
        Section("Hope", _omens(rules.hope, rules), "Events that help. Tier 2 draws one a round."),
        Section(
            "Darkness",
            _omens(rules.darkness, rules),
            "Events that harm. Tier 2 draws one a round, and Tier 3 one that stays.",
        ),
        *filter(lambda section: section.entries, _crusade(rules)),
        Section("Keywords", terms=wording.keywords_in(" ".join(wording.KEYWORDS))),
    ]


def _crusade(rules: Cards) -> Iterator[Section]:
    def entries(cards: Iterable[Influence]) -> list[Entry]:
        return [_entry(faces.influence_face(it.name, rules), it.source) for it in cards]

    powers, relics, levels = entries(rules.demon_power), entries(rules.relic), entries(rules.level)
    prizes = [_entry(faces.prize_face(it.name, rules), it.source) for it in rules.prize]
    yield Section("Demons' powers", powers, "Each is in force while its demon is on the board.")
    yield Section("Relics", relics, "In the Crusade, each is taken at a camp or from a Ruin.")
    yield Section("Prizes", prizes, "In the Crusade, some are shown on far Ruins in each Tier.")
    yield Section("Sieges", entries(rules.siege), "Each holds throughout one Tier of the Crusade.")
    yield Section("Hardships", levels, "Each level of the Crusade adds one to those below it.")


def _entry(face: CardFace, source: str, held: str = copies(1), note: str = "") -> Entry:
    keywords = wording.keywords_in(f"{as_plain(face.text)} {face.footer} {note}")
    return Entry(replace(face, keywords=keywords), source, held, note)


def _hero(hero: HeroCard, rules: Cards) -> Iterator[Entry]:
    sides = _two_sides(
        *(f"HP {it.hp}, AP {it.ap}, Speed {it.speed}" for it in (hero.unranked, hero.ranked))
    )
    yield _entry(
        CardFace(hero.name, hero.role, sides, hero.colour, portrait=hero.portrait), hero.source
    )
    blows = (
        f"Range {it.range}, {wording.dice_text(it.dice, it.accuracy)}"
        for it in (hero.unranked, hero.ranked)
    )
    attack = faces.power_face(hero.basic_attacks[0], "Basic Attack", hero.colour, "1 AP")
    yield _entry(replace(attack, text=_two_sides(*blows)), hero.weapon.source)
    text = wording.passive_text(hero.passive)
    when = "While the hero lives" if hero.passive.triggers else "Always on"
    passive = CardFace(hero.passive.name, "Passive", text, hero.colour, "aura", footer=when)
    yield _entry(passive, hero.passive.source)
    for skill in (*hero.skills, *rules.ranked_skills[hero.name]):
        ranked = "Skill, once upgraded" if skill is hero.ranked_skill else "Crusade upgrade"
        kind = "Skill" if skill in hero.skills else ranked
        footer = f"{faces.cost_text(skill)}  ·  once a round"
        yield _entry(faces.power_face(skill, kind, hero.colour, footer), skill.source)
    yield _entry(faces.item_face(hero.consumable.name, rules), hero.consumable.source)


def _two_sides(unranked: str, ranked: str) -> Rich:
    return unranked, strong("\nOnce upgraded:\n"), ranked


def _demon(card: DemonCard, rules: Cards) -> Iterator[Entry]:
    for tier, stats in enumerate(card.tiers, start=1):
        yield _entry(faces.demon_face(card, tier, rules), stats.source, "Stat card")


def _spawn(card: SpawnCard, held: int, rules: Cards) -> Entry:
    text = f"Enters at Spawn Point {card.point}, with Minions from the {card.minions} table."
    portrait = rules.demons[card.demon].portrait
    face = CardFace(card.demon, "Abomination card", text, theme.EMBER, portrait=portrait)
    return Entry(face, "ours", copies(held))


def _minion_table(card: MinionTable, rules: Cards) -> Entry:
    lines = []
    for minion in dict.fromkeys(card.faces):
        rolls = (str(roll) for roll, each in enumerate(card.faces, start=1) if each == minion)
        lines.append(f"{listed(rolls, 'or')}: {'no Minion' if minion == NO_MINION else minion}")
    face = CardFace(
        card.name, "Minion table", "\n".join(lines), theme.EMBER, "perspective-dice-six"
    )
    users = sum(spawn.minions == card.name for spawn in rules.spawn)
    return Entry(face, card.source, f"On {count(users, 'card')}")


def _finds(kind: str, rules: Cards) -> list[Entry]:
    return [
        _entry(faces.item_face(card.name, rules), card.source, copies(card.copies))
        for card in rules.exploration
        if card.kind == kind
    ]


def _omens(deck: Iterable[Omen], rules: Cards) -> list[Entry]:
    return [_entry(faces.omen_face(card.name, rules), card.source) for card in deck]
