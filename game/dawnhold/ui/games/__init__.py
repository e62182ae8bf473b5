"""One package for each game's table. Where two have the same job, it is in a file of one name.

__init__.py      the `GameUI`, by which the window knows the game
setup.py         the screen before a game; result.py is the one after it
table.py         what is selected, and what clicks and keys do
orders.py        what a click would mean; preview.py applies that to the pointer
partners.py      when the computer's heroes act
layout.py        where the panels go
status.py        the top bar
sides.py         each player's panel in a duel; heroes.py has each hero's in a party
commands.py      what lies under the board
ending.py        the gold button
inspector.py     the panel of details; consequences.py words what an action would come to
dialogs.py       what opens over the table
shown.py         the model that events advance
pacing.py        how long each event is shown; sounds.py and story.py sound and tell it
labels.py        actions in words, for hints and the review
field.py         paints the board: ground.py, markings.py, tokens.py, and spectacle.py over all
faces.py         cards; looks.py has colours and shapes
catalogue.py     every card, for the rules screen
tutorial.py      the first game
"""

from dawnhold.ui.games.citadel import CITADEL_UI
from dawnhold.ui.games.lair import LAIR_UI
from dawnhold.ui.games.lich import LICH_UI
from dawnhold.ui.games.vanguard import VANGUARD_UI
from dawnhold.ui.games.zones import ZONES_UI

GAME_UIS = {
    game_ui.game.name: game_ui for game_ui in (VANGUARD_UI, LICH_UI, CITADEL_UI, ZONES_UI, LAIR_UI)
}
