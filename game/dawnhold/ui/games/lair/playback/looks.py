"""The look of each attack and power: the one on its card, or else one that suits it."""

from dawnhold.engine.cards import Look, default_look
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards.effect_types import Colour
from dawnhold.games.lair.cards.models import Cards
from dawnhold.ui.games.lair.playback.display_state import DisplayState

ELEMENTS: dict[Colour, Look] = {
    "red": "fire",
    "blue": "lightning",
    "green": "acid",
    "white": "holy",
}
"""The element of each colour of Head."""


def of_attack(roll: ev.AttackRolled, display: DisplayState, rules: Cards) -> Look:
    blow, attacker = roll.blow, display.pieces.get(roll.attacker)
    reach, dice = blow.range + 1, blow.red + blow.blue
    if not (attacker and attacker.rank):
        use = rules.uses.get(roll.source)
        armed = use and use.strike and use.strike.weapon
        weapon = rules.items.get(display.weapons.get(str(roll.attacker), "")) if armed else None
        own = _on_card(roll.source, rules) or (weapon and weapon.look)
        return own or default_look(reach, dice, area=blow.area is not None and not armed)
    scroll = rules.scrolls[attacker.name]
    line = next((it for it in scroll.lines if it.name == roll.source), None)
    own = (line and line.look) or (None if line and line.attack else scroll.look)
    if attacker.part == "head":
        return own or ELEMENTS[attacker.rank]
    return own or default_look(
        reach, dice, area=bool(line and line.them and blow.range), monster=True
    )


def is_her_breath(roll: ev.AttackRolled, display: DisplayState, rules: Cards) -> bool:
    body = display.body
    return bool(body and body.who == roll.attacker) and of_attack(roll, display, rules) == "breath"


def of_use(card: str, rules: Cards) -> Look | None:
    """Return the look of a power or a consumable that rolls no attack. One that aids has none."""
    return _on_card(card, rules) or ("shot" if rules.uses[card].aim == "enemy" else None)


def _on_card(name: str, rules: Cards) -> Look | None:
    card = rules.powers.get(name) or rules.items.get(name)
    return card.look if card else None
