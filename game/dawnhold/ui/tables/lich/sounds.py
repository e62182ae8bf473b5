"""What each event sounds like."""

from dawnhold.engine.contract import Event
from dawnhold.ui.sound import Effect


def sound_of(event: Event) -> Effect | None:
    return None
