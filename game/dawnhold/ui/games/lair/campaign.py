"""Storing a campaign's party from one quest to the next."""

from dataclasses import replace

from dawnhold.api import set_up_again
from dawnhold.engine.errors import FileError
from dawnhold.engine.game import Setup
from dawnhold.games.lair import LAIR, PARTIES
from dawnhold.games.lair.party import Party
from dawnhold.games.lair.view.view import View
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.ui.screens.builders.saving import free_name, same_name


class Campaign:
    def __init__(self, setup: Setup, *, branched: bool = False) -> None:
        """Open the store of parties. A game `branched` from a replay leaves the stored party alone:
        it may have gone on."""
        self.own = None if branched else next(iter(setup.options.party), None)
        self.setup, self.store = setup, LoadoutStore(LAIR, PARTIES, setup.rules)
        self._onward: Party | None = None

    def record(self, view: View) -> str | None:
        """Store or delete the party at a quest's end, and return what went wrong, if anything."""
        try:
            if party := self.onward(view):
                self.store.save(party)
            elif view.outcome and view.outcome.won and self.own:
                self.store.delete(self.own)
        except FileError as error:
            return f"The campaign could not be stored. {error}"
        return None

    def onward(self, view: View) -> Party | None:
        """Return the party that goes on. A new campaign takes a name that no other has."""
        if not (party := view.next_party):
            return None
        if self._onward:  # the quest was won before a rewind, too
            name = self._onward.name
        else:
            name = party.name if self._takes_over(party) else free_name(self.store, party.name)
        self._onward = party.model_copy(update={"name": name})
        return self._onward

    def next_setup(self, party: Party) -> Setup:
        """Return the next quest's set-up, with the same players and cards, and outfitting first."""
        changes = {"party": (party,), "quest": party.quest, "outfit": True}
        options = self.setup.options.model_copy(update=changes)
        path = LAIR.shipped_maps()[options.board()]
        return set_up_again(replace(self.setup, options=options, map=path, custom_map=False))

    def _takes_over(self, party: Party) -> bool:
        """Return whether a party may replace the stored one, unless that went on elsewhere."""
        stored = (it for it in self.store.own()[0] if same_name(it.name, party.name))
        return bool(self.own) and all(it in (self.own, party) for it in stored)
