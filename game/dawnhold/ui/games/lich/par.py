"""Par is the expert's score on the deal. It is worked out in a process of its own."""

from concurrent.futures import BrokenExecutor, Future

from dawnhold.engine.match import Match
from dawnhold.engine.text import count
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.simulation.lich_hindsight import Par, par_of
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Rich, strong
from dawnhold.ui.toolkit.workers import Workers

ABOUT = (
    "Par is what the expert scored on this deal, with your options and cards. "
    "It played fairly: it saw no die and no card before you could have."
)


class ParRunner:
    def __init__(self, workers: Workers, match: Match) -> None:
        self._workers, self._match = workers.background(), match
        self._job: Future[Par | None] | None = None
        self.done = False
        self.par: Par | None = None

    def update(self) -> bool:
        """Begin the work or take its answer, and return whether there is something new to show."""
        if not self._job:
            self._job = self._workers.submit(par_of, self._match.setup, self._match.seed)
        if self.done or not self._job.done():
            return False
        if isinstance(self._job.exception(), BrokenExecutor):  # somebody ended the process
            self._job = None
            return False
        self.done, self.par = True, self._job.result()
        self.close()
        return True

    def close(self) -> None:
        self._workers.close()

    def sentence(self, score: int) -> Rich:
        """Return par, how the expert's game ended, and how the player's score compares."""
        if not self.done:
            return strong("Par: "), "the expert is still playing this deal…"
        if not (par := self.par):
            return strong("No par. "), "The expert’s game of this deal did not come to an end."
        where = "to the Lich" if par.wave > WAVES else f"in wave {par.wave}"
        ending = "won this deal" if par.won else f"lost this deal, {where}"
        lead = score - par.score
        standing = f"You scored {abs(lead)} {'more' if lead > 0 else 'less'}."
        return (
            strong(f"Par: {count(par.score, 'point')}. ", theme.GOLD),
            f"The expert {ending}. ",
            strong(
                standing if lead else "You matched it.", theme.SOUL if lead >= 0 else theme.TEXT
            ),
        )

    def postscript(self) -> str:
        """Return what par adds to the line to copy."""
        if not self.par:
            return ""
        return f". Par {self.par.score}{'' if self.par.won else ' (the expert lost)'}"
