"""These widgets show demons with what they do, before they are met."""

from collections.abc import Callable
from functools import partial

from dawnhold.games.vanguard.cards.demon_cards import DemonCard
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.rules.crusade import Enemies
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import faces, lineup
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Column,
    Label,
    Panel,
    Portrait,
    Row,
    Widget,
    caption,
    card_tip,
)


def drawn(enemies: Enemies, rules: Cards, level: int) -> Widget:
    """Return the enemies of a game that has yet to begin."""
    return _rows(enemies, lambda name: lineup.as_met(rules.demons[name], rules, level), rules, 1)


def of_game(view: View) -> Widget:
    enemies = Enemies(view.abominations, tuple(card.name for card in view.overlords))
    return _rows(enemies, partial(lineup.demon, view), view.rules, view.tier)


def _rows(enemies: Enemies, card: Callable[[str], DemonCard], rules: Cards, tier: int) -> Widget:
    """Return a row of the Abominations as they are in a Tier, and a row of the Overlords."""
    lesser = (tile(card(name), tier, rules) for name in enemies.abominations)
    lords = (tile(card(name), n, rules) for n, name in enumerate(enemies.overlords, start=1))
    return Column(Row(*lesser, gap=6, align=None), Row(*lords, gap=6, align=None), gap=6)


def name_tag(card: DemonCard, tier: int, rules: Cards) -> Widget:
    """Return a demon's portrait and name, which show its card when pointed at."""
    rim = theme.GOLD if card.overlord else theme.EMBER
    tag = Row(Portrait(card.portrait, rim, 44, art.HEXAGON), Label(card.name, face="semibold"))
    return tag.explains(partial(card_tip, faces.demon_face(card, tier, rules)))


def tile(card: DemonCard, tier: int, rules: Cards) -> Widget:
    """Return a demon's portrait, numbers and traits."""
    aside = f"Overlord of {lineup.tier_name(tier)}" if card.overlord else card.epithet
    numbers = lineup.stat_line(card.tiers[tier - 1])
    return _tile(card, aside, [numbers], lineup.traits(rules, card, tier))


def changes(card: DemonCard, tier: int) -> Widget:
    """Return a tile of what is new in a demon since the Tier before."""
    before, now = card.tiers[tier - 2 : tier]
    numbers, traits = lineup.new_numbers(before, now), lineup.new_traits(before, now)
    return _tile(card, "", numbers if numbers or traits else ["Nothing new."], traits)


def _tile(card: DemonCard, aside: str, lines: list[str], traits: list[tuple[str, str]]) -> Widget:
    name = Label((strong(card.name, theme.TEXT), f"  {aside}"), theme.SMALL, theme.MUTED)
    words = Column(name, *map(caption, lines), gap=0)
    body = Column(
        Row(Portrait(card.portrait, theme.EMBER, 46, art.HEXAGON), words.grows(), gap=6, align=0),
        *(caption((strong(f"{name}: ", theme.EMBER), text), theme.TEXT) for name, text in traits),
        gap=1,
    )
    return Panel(body, theme.WARNING if card.overlord else theme.WELL, (8, 6)).grows()
