"""This module finds the ways of spending a hero's AP that are worth comparing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dawnhold.bots.vanguard.candidates import Candidate
from dawnhold.bots.vanguard.evaluation import Appraisals, Evaluation

_WORTH_DOING = 0.02


@dataclass(slots=True, eq=False)
class Spending:
    """A spending is a run of candidates. Fields whose runs begin alike share that beginning."""

    value: float
    waves: Appraisals
    """The appraisals say what is left of each wave."""
    taunts: bool
    candidates: tuple[Candidate, ...] = ()
    ap: int = 0
    """This much AP has been spent."""
    spent: tuple[str, ...] = ()
    """These are the names of the candidates that cannot be taken again."""
    _gains: dict[Candidate, float] = field(default_factory=dict)
    _sequels: dict[Candidate, "Spending"] = field(default_factory=dict)

    def then(self, candidate: Candidate) -> "Spending":
        """Return this spending with one more candidate."""
        if not (sequel := self._sequels.get(candidate)):
            waves = {**self.waves}
            for id, impact in candidate.impacts:
                waves[id] = waves[id].after(impact)
            gain = self._gains.get(candidate) or self._gain(candidate)
            sequel = self._sequels[candidate] = Spending(
                self.value + (gain - _WORTH_DOING),
                waves,
                self.taunts or candidate.taunts,
                (*self.candidates, candidate),
                self.ap + candidate.ap,
                (*self.spent, candidate.once) if candidate.once else self.spent,
            )
        return sequel

    def filled(self, options: Sequence[Candidate], ap: int) -> "Spending":
        """Spend up to so much AP in all, each time on the candidate that gains most for a point."""
        spending = self
        while left := ap - spending.ap:
            best, most, gains, spent = None, _WORTH_DOING, spending._gains, spending.spent
            for candidate in options:
                if 0 < candidate.ap <= left and candidate.once not in spent:
                    rate = (gains.get(candidate) or spending._gain(candidate)) / candidate.ap
                    if rate > most:
                        best, most = candidate, rate
            if not best:
                break
            spending = spending.then(best)
        return spending

    def _gain(self, candidate: Candidate) -> float:
        gain = candidate.worth
        for id, impact in candidate.impacts:
            wave = self.waves[id]
            gain += wave.cost - wave.after(impact).cost
        self._gains[candidate] = gain
        return gain


def starts(evaluation: Evaluation, taunting: bool) -> tuple[Spending, Spending]:
    """Return the empty spendings of a hero who stays, and of one who goes to another field."""
    return (
        Spending(0, evaluation.baseline, taunting),
        Spending(-_WORTH_DOING, evaluation.baseline, taunting),
    )


def spendings(
    start: Spending, options: Sequence[Candidate], ap: int, *, every_opening: bool = False
) -> list[Spending]:
    """Return the ways of spending the AP on these candidates that are worth comparing.

    Taking the best candidate for each AP never picks one that only pays off later, so each of
    those is also tried as an opening.
    """
    found = [start.filled(options, ap)]
    for candidate in options:
        if (
            (candidate.pays_later or every_opening)
            and candidate.ap <= ap
            and candidate not in found[0].candidates[:1]
        ):
            found.append(start.then(candidate).filled(options, ap))
    return found
