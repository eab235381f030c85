"""Every metric of a report, computed from per-class totals: one test set or many at once."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
AVERAGED = ("precision", "recall", "f1")
PER_CLASS = (*AVERAGED, "specificity")
AVERAGES = ("macro", "weighted", "micro")
OVERALL = ("accuracy", *(f"{average}_{name}" for average in AVERAGES for name in AVERAGED))


class Totals(NamedTuple):
    """Each array's last axis is the class."""

    hits: NDArray[Any]
    support: NDArray[Any]
    predicted: NDArray[Any]

    @classmethod
    def of(cls, matrix: NDArray[Any]) -> "Totals":
        return cls(matrix.diagonal(), matrix.sum(axis=1), matrix.sum(axis=0))


class Metric(NamedTuple):
    name: str
    position: int | None = None  # The class, for a metric of one class.


def check_metric(name: str, of: object) -> None:
    if name not in (*OVERALL, *PER_CLASS):
        raise ValueError(
            f"There is no metric {name!r}. Choose from {', '.join(OVERALL)}; "
            f"or, with of= naming a class, from {', '.join(PER_CLASS)}."
        )
    if name in PER_CLASS and of is None:
        average = f', or ask for "macro_{name}"' if name in AVERAGED else ""
        raise ValueError(f"Each class has its own {name}. Name the class with of={average}.")
    if name in OVERALL and of is not None:
        raise ValueError(f"{name} covers every class, so leave of={of!r} out.")


def fraction(name: str, totals: Totals) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each class's numerator and denominator."""
    hits, support, predicted = totals
    if name == "precision":
        return hits, predicted
    if name == "recall":
        return hits, support
    if name == "f1":
        return 2 * hits, support + predicted
    negatives = support.sum(axis=-1, keepdims=True) - support
    return negatives - (predicted - hits), negatives


def per_class(name: str, totals: Totals, zero_division: float) -> Floats:
    return divide(*fraction(name, totals), zero_division)


def score(metric: Metric, totals: Totals, zero_division: float) -> Floats:
    if metric.position is not None:
        return per_class(metric.name, totals, zero_division)[..., metric.position]
    average, _, name = metric.name.partition("_")
    if average in ("accuracy", "micro"):  # With one label a sample, these are the same number.
        return totals.hits.sum(axis=-1) / totals.support.sum(axis=-1)
    values = per_class(name, totals, zero_division)
    macro = _mean(values, 1, np.nan)
    return macro if average == "macro" else _mean(values, totals.support, macro)


def divide(part: NDArray[Any], whole: NDArray[Any], otherwise: float | Floats) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(whole > 0, part / whole, otherwise)


def _mean(values: Floats, weights: NDArray[Any] | int, otherwise: float | Floats) -> Floats:
    """A weighted mean that leaves undefined values out, as scikit-learn's does."""
    defined = ~np.isnan(values)
    total = (np.where(defined, values, 0) * weights).sum(axis=-1)
    return divide(total, (defined * weights).sum(axis=-1), otherwise)
