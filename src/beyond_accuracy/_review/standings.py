"""Several models on one test set: their order, and how much of it could be luck."""

from copy import copy
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._core.intervals import Estimate, Z, bounds, gap_bounds
from .._core.language import localized
from .._core.metrics import Metric, divide
from .._core.predictions import Predictions
from .._core.remarks import refusal
from .._core.report import Report, bootstrap_of, evaluate
from .evidence import Evidence, Score

METRICS = ("macro_f1", "accuracy", "balanced_accuracy")  # The first decides the order.
Named = tuple[str, Predictions]


class Entry(NamedTuple):
    name: str
    run: Predictions
    scores: list[Score]  # In the order of METRICS.
    place: int  # Equal scores share one.
    best: int  # The best and the worst place that luck leaves open.
    worst: int
    gap: Score | None  # This model minus the first.


class Standings:
    """`entries` are the models, best first. `leader` is the evidence on the first."""

    def __init__(self, runs: list[Named]) -> None:
        _check_same_samples(runs)
        groups = _shared_groups(runs)
        classes = list(dict.fromkeys(name for _, run in runs for name in run.class_names))

        def report_of(run: Predictions, pred: NDArray[np.int64]) -> Report:
            position = np.array([classes.index(name) for name in run.class_names])
            # With nan, no model pays for a class that only another one names or predicts.
            labels = position[run.y_true], position[pred]
            return evaluate(*labels, class_names=classes, zero_division=np.nan)

        reports = [report_of(run, run.y_pred) for _, run in runs]
        order = sorted(range(len(runs)), key=lambda i: -reports[i].score(METRICS[0]))
        first = copy(runs[order[0]][1])
        first.groups = groups
        self.leader = Evidence(first)
        majority = np.full_like(first.y_true, self.leader.support.argmax())
        self.baseline = [report_of(first, majority).score(name) for name in METRICS]

        bootstrap = bootstrap_of([reports[i] for i in order], groups=self.leader.groups)
        estimates = [
            [bootstrap.estimate(Metric(name), model) for name in METRICS]
            for model in range(len(runs))
        ]
        ranked = [each[0] for each in estimates]
        ahead = _clearly_ahead(ranked)
        self.entries = [
            Entry(
                *runs[i],
                scores=[Score(each.observed, *bounds(each)) for each in estimates[row]],
                place=1 + sum(other.observed > ranked[row].observed for other in ranked),
                best=1 + int(ahead[:, row].sum()),
                worst=len(runs) - int(ahead[row].sum()),
                gap=_gap(ranked[row], ranked[0]) if row else None,
            )
            for row, i in enumerate(order)
        ]


def _gap(a: Estimate, b: Estimate) -> Score:
    return Score(a.observed - b.observed, *gap_bounds(a, b))


def _clearly_ahead(ranked: list[Estimate]) -> NDArray[np.bool_]:
    """Whether each model beats each other one, with 95% confidence in all the verdicts at once.

    Among 30 equal models, some pair nearly always looks clearly apart. So every interval is
    stretched to hold the largest error that any pair makes in a resample, as in Tukey's test.
    """
    errors = np.array([each.resampled - each.resampled.mean() for each in ranked])
    largest = np.zeros(errors.shape[1])
    for own in errors:
        gaps = np.abs(errors - own)
        spread = np.sqrt((gaps**2).mean(axis=1, keepdims=True))
        largest = np.maximum(largest, divide(gaps, spread, 0).max(axis=0))
    stretch = max(np.quantile(largest, 0.95) / Z, 1) if len(ranked) > 2 else 1
    ahead = np.zeros((len(ranked), len(ranked)), dtype=bool)
    for better, worse in combinations(range(len(ranked)), 2):
        gap, _, high = _gap(ranked[worse], ranked[better])
        ahead[better, worse] = gap + stretch * (high - gap) < 0
    return ahead


def _check_same_samples(runs: list[Named]) -> None:
    if not runs:
        raise refusal(
            'There are no models. Pass {"name": predictions, …}.',
            '沒有任何模型。請傳入 {"名稱": predictions, …}。',
        )
    (first, expected), *others = (
        (name, np.take(run.class_names, run.y_true)) for name, run in runs
    )
    for name, true in others:
        if len(true) != len(expected):
            cause = localized(
                f"{name!r} has {len(true):,} samples, but {first!r} has {len(expected):,}. ",
                f"{name!r} 有 {len(true):,} 個樣本，{first!r} 卻有 {len(expected):,} 個。",
            )
        elif (unlike := np.flatnonzero(true != expected)).size:
            row = unlike[0]
            ours, theirs = repr(str(true[row])), repr(str(expected[row]))
            cause = localized(
                f"Sample {row + 1:,} is truly {ours} for {name!r}, but {theirs} for {first!r}. ",
                f"第 {row + 1:,} 個樣本的實際類別，"
                f"在 {name!r} 是 {ours}，在 {first!r} 卻是 {theirs}。",
            )
        else:
            continue
        raise ValueError(
            cause
            + localized(
                "Every model needs the same samples, in the same order, with the same class "
                "names. ba.read_predictions(path, truth=...) puts a file in the truth's order.",
                "每個模型都要用同一批樣本，順序和類別名稱也要相同。"
                "ba.read_predictions(path, truth=...) 會依實際類別檔的順序排好。",
            )
        )


def _shared_groups(runs: list[Named]) -> NDArray[Any] | None:
    """Groups belong to the test set, so one model's serve for all."""
    grouped = [(name, run.groups) for name, run in runs if run.groups is not None]
    if not grouped:
        return None
    first, groups = grouped[0]
    for name, others in grouped[1:]:
        if not len(set(zip(groups, others, strict=True))) == len(set(groups)) == len(set(others)):
            raise refusal(
                f"{name!r} and {first!r} group the samples differently. Check that their "
                "rows are in the same order, or give groups to one model only.",
                f"{name!r} 和 {first!r} 的分組方式不同。請確認兩者的樣本順序相同，"
                "或只替其中一個模型指定 groups。",
            )
    return groups
