"""The weights of Citadel's greedy player. Values are on the scale of a champion's points."""

from dataclasses import dataclass

from dawnhold.bots.styles import fitted_style, weight


@dataclass(frozen=True, slots=True)
class Style:
    their_commander: float = weight(160, step=40)
    """The value of all the enemy Commander's HP, as a target."""
    fighter: float = weight(15, step=12)
    """The value of any champion for the attacks that it has yet to make."""
    income: float = weight(3, step=1.5)
    """The turns of income that a champion is worth."""
    focus: float = weight(0, step=0.5)
    """An attack gains this share of its value if the allies who can join in may fell the target."""
    hit_and_run: float = weight(0.8, step=0.2)
    """A champion attacks before moving if that is worth this share of attacking after the move."""
    helpers_first: float = weight(1, step=1)
    """The Sage and the Commander act before the fighters if this is above 0."""

    commander_caution: float = weight(0.5, step=0.2)
    """The share of its danger that the Commander heeds."""
    sage_caution: float = weight(0.4, step=0.2)
    caution: float = weight(0.12, step=0.08)
    """A fighter heeds less, since the fighters share the enemy's attacks."""
    caution_ahead: float = weight(0.24, step=0.1)
    """A fighter's caution while waiting would win."""
    fear: float = weight(0, step=0.2)
    """The added caution of a champion who may well fall."""

    pull: float = weight(1, step=0.4)
    """The value of a step towards a fighter's target."""
    pull_ahead: float = weight(0.5, step=0.3)
    pull_to_raid: float = weight(1, step=0.5)
    """The value of a step towards a Command room that its Commander has left."""
    pull_home: float = weight(0.3, step=0.3)
    """The value of a step home, for a Commander or a Sage who bars no door."""
    pull_to_door: float = weight(1, step=0.5)
    rally: float = weight(0, step=0.2)
    """The value of a step towards the allies, on average."""
    barring: float = weight(30, step=12)
    """The value of standing in the doorway of the Command room, for one who guards it."""
    barring_too_late: float = weight(0, step=8)
    """That value once an enemy is inside."""
    capture: float = weight(160, step=50)
    """The value of a capture that is sure to succeed."""

    banner: float = weight(1.2, step=0.5)
    """The value of standing at a banner where no ally does, for each point that it earns."""
    pull_to_banner: float = weight(1, step=0.5)
    caution_besieging: float = weight(0.8, step=0.3)
    """A fighter's caution while the banners are winning the game and the enemy stays indoors."""

    saving: float = weight(2.5, step=1.2)
    """A card that works once is saved for later unless it is worth more than this now."""
    summoning: float = weight(1, step=0.5)
    """This and the next two multiply the value of a kind of effect."""
    shielding: float = weight(1, step=0.6)
    hastening: float = weight(1, step=0.5)

    start_row: float = weight(0, step=1)
    """The row in which fighters would start, counted from the front."""
    start_central: float = weight(0, step=0.2)
    """The value of starting a square nearer to the middle of the front, in rows."""


GREEDY = Style()
EXPERT = fitted_style("citadel", Style)
EASY = Style(
    helpers_first=0,
    their_commander=30,
    focus=-0.6,
    sage_caution=0.2,
    banner=0.4,
    capture=20,
    saving=6,
)
"""A beginner's style, which spreads its attacks, hoards its cards and hardly tries to capture."""
RIVALS = {
    "raider": Style(capture=300, pull_to_raid=2, caution=0.04, hastening=2, banner=0.4, barring=10),
    "warden": Style(banner=3, pull_to_banner=2, pull=0.4, pull_ahead=0.1, rally=0.4, shielding=2),
    "hunter": Style(their_commander=200, fighter=30, focus=1, rally=0.3),
    "tactician": EXPERT,
}
"""The rivals' ways of playing, by the names that their cards give."""
