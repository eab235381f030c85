"""The numbers that a review's findings and tables rest on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._core import ranking
from .._core.metrics import RANKING, Metric
from .._core.predictions import Predictions
from .._core.report import bootstrap_of, evaluate
from .._core.resampling import doubt_about, number_groups


class Score(NamedTuple):
    value: float
    low: float
    high: float


class Evidence:
    """A model's report beside that of always answering the most common class."""

    def __init__(self, run: Predictions) -> None:
        self.run = run
        self.report = run.evaluate()
        self.names = self.report.class_names
        self.support = self.report.matrix.sum(axis=1)
        self.predicted = self.report.matrix.sum(axis=0)
        present = [name for name, samples in zip(self.names, self.support, strict=True) if samples]
        unscored = self.names if run.probabilities is None else run.unscored_classes
        self.scored = [name for name in present if name not in unscored]
        self.majority = self.names[self.support.argmax()]
        always = np.full_like(run.y_true, self.support.argmax())
        self.baseline = evaluate(run.y_true, always, class_names=self.names)
        # One group cannot be resampled. The review goes on without it, and says so.
        self.is_one_group = run.groups is not None and bool((run.groups == run.groups[0]).all())
        self.groups = None
        if run.groups is not None and not self.is_one_group:
            self.groups = number_groups(run.groups, len(run.y_true))
        self.doubt = "" if self.groups is None else doubt_about(self.groups)
        self._alone = bootstrap_of([self.report], groups=self.groups)
        paired = bootstrap_of([self.report, self.baseline], groups=self.groups)
        self.accuracy_gain = paired.difference(Metric("accuracy"))

    def score(self, name: str, of: str | None = None) -> Score:
        metric = Metric.named(name, of, self.names)
        if name in RANKING:
            ranked = self.report._ranking(metric, self.groups)
            return Score(ranked.value, *ranking.bounds(ranked))
        return Score(self.report.score(name, of=of), *self._alone.interval(metric))

    def independent_cases(self) -> NDArray[np.intp]:
        """How many groups each class turns up in, or without groups how many samples it has."""
        if self.groups is None:
            return self.support
        pairs = np.unique(self.groups * len(self.names) + self.run.y_true)
        return np.bincount(pairs % len(self.names), minlength=len(self.names))

    def shuffled_accuracy(self) -> tuple[float, float]:
        """The mean and standard deviation of accuracy over every reordering of the predictions."""
        n = int(self.support.sum())
        true, predicted = self.support / n, self.predicted / n
        mean = float(true @ predicted)
        variance = (mean + mean**2 - (true * predicted) @ (true + predicted)) / max(n - 1, 1)
        spread = float(np.sqrt(max(variance, 0)))
        if self.groups is None:
            return mean, spread
        # A group's samples are often right or wrong together, which leaves more room for luck.
        kappas = self._alone.estimate(Metric("kappa"), 0).resampled
        return mean, max(spread, float(kappas.std()) * (1 - mean))
