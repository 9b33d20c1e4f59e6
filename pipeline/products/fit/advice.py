"""Advice for a config that does not fit: only changes that were tried and found to work."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice

from pipeline.book.misfit import Misfit
from pipeline.config.edits import Edit, edited, in_words
from pipeline.config.load import reloaded
from pipeline.config.plan import Config
from pipeline.errors import PuzzlepressError
from pipeline.products.fit.remedies import Edits, Remedy, switches

Trial = Callable[[Config], object]  # raises if the config does not fit

MOST_OFFERS = 3
MOST_TRIALS = 1500
NOTHING_FITS = "No change to the page, the layout or the captions was found that makes it fit."


@contextmanager
def advising(config: Config, trial: Trial, remedies: Callable[[], list[Remedy]]) -> Iterator[None]:
    """Give a misfit its mend. Nothing is tried unless there is one."""
    try:
        yield
    except Misfit as error:
        search = _Search(config, trial)
        offers = [in_words(config.source.data, each) for each in search.offers(remedies())]
        text = ". Or ".join(offers)
        mend = f"{text[0].upper()}{text[1:]}." if offers else NOTHING_FITS
        advised = Misfit(*(problem._replace(mend=mend) for problem in error.problems))
        advised.setting = error.setting
        raise advised from None


class _Search:
    def __init__(self, config: Config, trial: Trial) -> None:
        self.config, self.trial = config, trial
        self.tried: dict[str, bool] = {}

    def offers(self, remedies: Sequence[Remedy]) -> list[Edits]:
        """Large print is the point of a book that has it, so dropping it is offered last."""
        remedies = [remedy for remedy in remedies if remedy]
        last_resort = switches(self.config, "large_print")
        found = list(islice(self._alone(remedies), MOST_OFFERS)) or self._together(remedies)
        return [*found, *self._alone(last_resort)] or self._together([*remedies, *last_resort])

    def _alone(self, remedies: Sequence[Remedy]) -> Iterator[Edits]:
        for remedy in remedies:
            if change := next(filter(self._works, remedy), None):
                yield change

    def _together(self, remedies: Sequence[Remedy]) -> list[Edits]:
        """Make every change in full, then take back what is not needed, the costliest first."""
        chosen = [remedy[-1] for remedy in remedies]

        def with_degree(index: int, change: Edits) -> tuple[Edit, ...]:
            return tuple(chain(*chosen[:index], change, *chosen[index + 1 :]))

        if not self._works(tuple(chain(*chosen))):
            return []
        for index in [*reversed(range(len(remedies)))] * 2:  # one may free another
            degrees = ((), *remedies[index])
            chosen[index] = next(
                (each for each in degrees if self._works(with_degree(index, each))), chosen[index]
            )
        return [tuple(chain(*chosen))]

    def _works(self, change: Edits) -> bool:
        key = repr(change)
        if change and key not in self.tried and len(self.tried) < MOST_TRIALS:
            try:
                self.trial(reloaded(self.config, edited(self.config.source.data, change)))
                self.tried[key] = True
            except PuzzlepressError:
                self.tried[key] = False
        return self.tried.get(key, False)
