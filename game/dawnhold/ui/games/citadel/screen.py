"""The table as the window shows it, with its layout, playback, dialogs and result."""

from dawnhold.ui.games.citadel import action_labels, layout, result
from dawnhold.ui.games.citadel.playback.director import CitadelDirector
from dawnhold.ui.games.citadel.playback.event_styles import STYLES
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.base import Presentation


class CitadelScreen(CitadelTable):
    presentation = Presentation[CitadelTable](
        layout.build,
        result.of,
        lambda table, action: action_labels.of_hint(table.selection, action),
        lambda table: CitadelDirector(table, STYLES, table.narrator.tell),
    )
