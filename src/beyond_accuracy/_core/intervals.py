"""95% bootstrap intervals for one model's metrics, and for the gap between two models'.

docs/reference/intervals.md explains the method and shows how often it covers the true value.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from . import metrics
from .classes import Codes
from .language import localized
from .metrics import AGREEMENTS, Floats, Metric, Totals
from .resampling import make_units, resample

Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.
HANDFUL = 5  # Fewer samples than this are often all right, or all wrong, by luck alone.
# Student's t in place of Z, by 1 / degrees of freedom, in which it is nearly a straight line.
_T = {0: Z, 1 / 20: 2.086, 1 / 10: 2.228, 1 / 5: 2.571, 1 / 3: 3.182, 1 / 2: 4.303, 1: 12.706}


class Parts(NamedTuple):
    """The proportions that a metric averages. Each array's last axis is the proportion."""

    observed: Floats
    resampled: Floats
    left_out: Floats  # Without each group in turn. It has no rows where there are no groups.
    samples: Floats  # How many samples each rests on,
    groups: Floats  # and how many independent groups of equal size those amount to.


class Estimate(NamedTuple):
    observed: float
    resampled: Floats
    left_out: Floats
    parts: Parts
    weights: Floats
    limits: tuple[float, float]


class Bootstrap:
    """One set of resamples, shared by every metric of every model on the same samples.

    `preds` and `zero_divisions` have an entry for each model.
    """

    def __init__(
        self,
        true: Codes,
        preds: Sequence[Codes],
        classes: int,
        zero_divisions: Sequence[float],
        *,
        groups: ArrayLike | None = None,
        seed: int = 0,
    ) -> None:
        if not isinstance(seed, int | np.integer) or seed < 0:
            raise ValueError(
                localized(
                    f"seed is {seed!r}. Pass a whole number, 0 or more.",
                    f"seed 是 {seed!r}，請改用 0 以上的整數。",
                )
            )
        rng = np.random.default_rng(seed)
        self._zero_divisions = zero_divisions
        self._grouped = groups is not None
        self._units = make_units(true, preds, classes, groups, rng)
        self._observed = [
            Totals(*(self._units.copies @ each for each in totals)) for totals in self._units.totals
        ]
        self._resampled = resample(self._units, rng)
        self._known_parts: dict[tuple[str, float, int], Parts] = {}

    def interval(self, metric: Metric, model: int = 0) -> tuple[float, float]:
        return bounds(self.estimate(metric, model))

    def difference(self, metric: Metric, models: tuple[int, int] = (0, 1)) -> tuple[float, float]:
        return gap_bounds(*(self.estimate(metric, model) for model in models))

    def estimate(self, metric: Metric, model: int) -> Estimate:
        average, proportion = metrics.split(metric)
        totals, zero_division = self._observed[model], self._zero_divisions[model]
        observed = metrics.score(metric, totals, zero_division)
        parts = self._parts(proportion, metrics.stand_in(metric, zero_division), model)
        if average is None:
            only = slice(metric.position or 0, (metric.position or 0) + 1)
            parts = Parts(*(array[..., only] for array in parts))
            resampled, left_out, weights = parts.resampled[:, 0], parts.left_out[:, 0], np.ones(1)
        else:
            resampled = metrics.mean(average, parts.resampled, self._resampled[model].support)
            left_out = metrics.mean(average, parts.left_out, self._left_out(model).support)
            weights = totals.support if average == "weighted" else ~np.isnan(parts.observed)
            weights = weights / max(weights.sum(), 1)
        limits = (-1.0 if proportion in AGREEMENTS else 0.0, 1.0)
        return Estimate(observed, resampled, left_out, parts, weights, limits)

    def _parts(self, name: str, stand_in: float, model: int) -> Parts:
        if (key := (name, stand_in, model)) not in self._known_parts:
            totals = self._observed[model]
            observed = metrics.per_class(name, totals, stand_in)
            # A resample that lacks a class says nothing about it, so the class keeps its score.
            left_out = metrics.per_class(name, self._left_out(model), observed)
            resampled = metrics.per_class(name, self._resampled[model], observed)
            samples = groups = _samples_behind(name, totals)
            if self._grouped:
                squares = (_samples_behind(name, self._units.totals[model]) ** 2).sum(axis=0)
                groups = metrics.divide(samples**2, squares, 0)
            self._known_parts[key] = Parts(observed, resampled, left_out, samples, groups)
        return self._known_parts[key]

    def _left_out(self, model: int) -> Totals:
        pairs = zip(self._observed[model], self._units.totals[model], strict=True)
        return Totals(*(whole - (each if self._grouped else each[:0]) for whole, each in pairs))


def _samples_behind(name: str, totals: Totals) -> Floats:
    if name in AGREEMENTS:  # Chance explains the largest class, so these rest on the others.
        largest = np.atleast_2d(totals.support).sum(axis=0).argmax()
        return np.delete(totals.support, largest, axis=-1).sum(axis=-1, keepdims=True)
    return metrics.fraction(name, totals)[1] / (2 if name == "f1" else 1)


def mean_estimate(estimates: list[Estimate]) -> Estimate:
    """The mean of several runs that were scored on the same resamples."""
    *scores, parts, weights, limits = zip(*estimates, strict=True)
    observed, resampled, left_out = (np.mean(field, axis=0) for field in scores)
    mean_parts = Parts(*(np.mean(field, axis=0) for field in zip(*parts, strict=True)))
    return Estimate(float(observed), resampled, left_out, mean_parts, weights[0], limits[0])


def gap_bounds(a: Estimate, b: Estimate) -> tuple[float, float]:
    """The interval of a minus b, paired resample by resample."""
    parts = Parts(
        a.parts.observed - b.parts.observed,
        a.parts.resampled - b.parts.resampled,
        a.parts.left_out - b.parts.left_out,
        np.minimum(a.parts.samples, b.parts.samples),
        np.minimum(a.parts.groups, b.parts.groups),
    )
    scores = a.observed - b.observed, a.resampled - b.resampled, a.left_out - b.left_out
    # A class that neither model can be scored on has the same stand-in in both, which cancels.
    weights = a.weights * (a.parts.samples + b.parts.samples > 0)
    width = a.limits[1] - a.limits[0]
    return _bounds(Estimate(*scores, parts, weights, (-width, width)))


def bounds(estimate: Estimate) -> tuple[float, float]:
    """The interval of one score."""
    interval, groups = _bounds(estimate), _groups_behind(estimate)
    return (
        with_one_more(interval, estimate.observed, groups, estimate.limits) if groups else interval
    )


def with_one_more(
    interval: tuple[float, float], score: float, groups: float, limits: tuple[float, float]
) -> tuple[float, float]:
    """Make room for one more group, all wrong or all right: few groups often miss the hard one."""
    worst, best = (score + (limit - score) / (groups + 1) for limit in limits)
    return float(min(interval[0], worst)), float(max(interval[1], best))


def _groups_behind(estimate: Estimate) -> float:
    return min(len(estimate.left_out), estimate.parts.groups.sum())


def _bounds(estimate: Estimate) -> tuple[float, float]:
    observed, resampled, left_out, parts, _, (lowest, highest) = estimate
    if not parts.samples.any() or np.isnan(observed):
        return lowest, highest
    low, high = np.quantile(resampled, [0.025, 0.975])
    # Averages over many small classes run low, and their resamples run low by as much again.
    correction = 2 * (observed - resampled.mean())
    low, high = min(low, low + correction, observed), max(high, high + correction, observed)
    stretch = few_groups_stretch(left_out - observed, _groups_behind(estimate))
    down, up = (
        max(stretch * reach, float(np.hypot(reach, _unseen_spread(estimate, room))))
        for reach, room in [
            (observed - low, parts.observed - lowest),
            (high - observed, highest - parts.observed),
        ]
    )
    return float(max(observed - down, lowest)), float(min(observed + up, highest))


def few_groups_stretch(pulls: Floats, groups: float) -> float:
    """How much wider an interval must be, since its spread is itself judged from few groups.

    `pulls` says how far each group moves the score, which rests on `groups` of them.
    Satterthwaite's degrees of freedom are low too when a few of many groups hold the errors.
    """
    squares = pulls**2
    if squares.sum() < 1e-24:
        return 1.0
    groups = max(groups, 2)
    unevenness = (squares @ squares / squares.sum() ** 2 - 1 / groups) / 2
    t = np.interp(max(unevenness, 1 / (groups - 1)), list(_T), list(_T.values()))
    return float(t / Z * np.sqrt(groups / (groups - 1)))


def _unseen_spread(estimate: Estimate, room: Floats) -> float:
    """The doubt that resampling cannot show: every resample of 0 of 17 is 0 as well.

    No proportion of n samples is surer than Wilson's interval for 0 of n, which is z²/(n + z²)
    wide. This adds what each proportion's own spread falls short of that. An average shares the
    one allowance among its classes, by weight, but a handful that cannot vary gets all of it.
    """
    parts = estimate.parts
    spread = Z * parts.resampled.std(axis=0)
    cannot_vary = spread < 1e-12
    size = np.where(cannot_vary, parts.groups, parts.samples)
    least = np.minimum(Z**2 / (size + Z**2), room)
    share = np.where(cannot_vary & (parts.samples < HANDFUL), 1, estimate.weights)
    shortfall = np.nan_to_num(np.maximum(share * least**2 - spread**2, 0))
    return float(np.sqrt(estimate.weights**2 @ shortfall))
