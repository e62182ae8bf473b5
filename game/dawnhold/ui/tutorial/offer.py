"""The ways into a tutorial."""

from typing import TYPE_CHECKING

from dawnhold.ui.screens.dialog import Do

if TYPE_CHECKING:
    from dawnhold.ui.app import App
    from dawnhold.ui.tabletop.kit import Kit


def offer_tutorial(app: "App", kit: "Kit", otherwise: Do) -> None:
    """On a first visit to a game, ask whether to learn it. On any other, go straight on."""
    otherwise()


def start_tutorial(app: "App", kit: "Kit") -> None:
    """Open it over the present screen."""
