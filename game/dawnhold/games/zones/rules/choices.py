"""A choice inside an effect reaches a player only if there is something to choose."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.games.zones.state import Zones


@tagged("zones.ask")
class Ask(Automatic[Zones]):
    """Puts a decision to its player, or resolves it at once if it has one option or none."""

    decision: Decision[Zones]

    def run(self, state: Zones, out: Events) -> None:
        options = self.decision.options(state)
        if len(options) > 1:
            push_steps(state, self.decision)
        elif options:
            self.decision.resolve(state, options[0], out)
