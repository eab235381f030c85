"""Every metric of a report, computed from per-class totals: one test set or many at once."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .language import localized
from .remarks import refusal

Floats = NDArray[np.float64]
AVERAGED = ("precision", "recall", "f1")
PER_CLASS = (*AVERAGED, "specificity")
RANKING = ("auc", "ap")  # Of one class too, but from its probabilities. See ranking.py.
AVERAGES = ("macro", "weighted", "micro")
AGREEMENTS = {"mcc": 0.0, "kappa": np.nan}  # With what scikit-learn gives for 0/0.
OVERALL = (
    "accuracy",
    "balanced_accuracy",
    *AGREEMENTS,
    *(f"{average}_{name}" for average in AVERAGES for name in AVERAGED),
)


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

    @classmethod
    def named(cls, name: str, of: str | None, class_names: list[str]) -> "Metric":
        return cls(name, None if of is None else class_names.index(of))


def check_metric(name: str, of: object) -> None:
    if name not in (*OVERALL, *PER_CLASS, *RANKING):
        overall, of_class = ", ".join(OVERALL), ", ".join(PER_CLASS + RANKING)
        raise refusal(
            f"There is no metric {name!r}. Choose from {overall}; "
            f"or, with of= naming a class, from {of_class}.",
            f"沒有 {name!r} 這個指標。可以用 {overall}；或以 of= 指定類別，再用 {of_class}。",
        )
    if name not in OVERALL and of is None:
        average = localized(f', or ask for "macro_{name}"', f'，或改用 "macro_{name}"')
        average = average if name in AVERAGED else ""
        raise refusal(
            f"Each class has its own {name}. Name the class with of={average}.",
            f"每個類別各有自己的 {name}。請以 of= 指定類別{average}。",
        )
    if name in OVERALL and of is not None:
        raise refusal(
            f"{name} covers every class, so leave of={of!r} out.",
            f"{name} 涵蓋所有類別，請拿掉 of={of!r}。",
        )


def split(metric: Metric) -> tuple[str | None, str]:
    """The average that a metric takes over classes, if any, and the proportion that it is of."""
    average, _, name = metric.name.rpartition("_")
    if average == "balanced":
        return "macro", "recall"
    if average == "micro" or metric.name == "weighted_recall":
        return None, "accuracy"  # With one label a sample, these all equal accuracy.
    return average or None, name


def score(metric: Metric, totals: Totals, zero_division: float) -> float:
    average, name = split(metric)
    values = per_class(name, totals, stand_in(metric, zero_division))
    return float(mean(average, values, totals.support) if average else values[metric.position or 0])


def stand_in(metric: Metric, zero_division: float) -> float:
    """What 0/0 counts as. Balanced accuracy is macro recall less the classes with no samples."""
    return {"balanced_accuracy": np.nan, **AGREEMENTS}.get(metric.name, zero_division)


def per_class(name: str, totals: Totals, zero_division: float | Floats) -> Floats:
    return divide(*fraction(name, totals), zero_division)


def fraction(name: str, totals: Totals) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each class's numerator and denominator. Accuracy, MCC and kappa pool the classes."""
    hits, support, predicted = totals
    if name == "precision":
        return hits, predicted
    if name == "recall":
        return hits, support
    if name == "f1":
        return 2 * hits, support + predicted
    samples = support.sum(axis=-1, keepdims=True)
    if name == "accuracy":
        return hits.sum(axis=-1, keepdims=True), samples
    if name == "specificity":
        return samples - support - predicted + hits, samples - support

    def unlike(these: NDArray[Any], those: NDArray[Any]) -> Floats:
        """The errors to expect if these labels met those in a random order, times the samples."""
        return (these * (samples - those)).sum(axis=-1, keepdims=True, dtype=float)

    by_chance = unlike(support, predicted)
    saved = by_chance - samples * (samples - hits.sum(axis=-1, keepdims=True))
    if name == "kappa":
        return saved, by_chance
    return saved, np.sqrt(unlike(support, support) * unlike(predicted, predicted))


def mean(average: str, values: Floats, support: NDArray[Any]) -> Floats:
    """The macro or weighted mean. It leaves undefined values out, as scikit-learn's does."""
    defined = ~np.isnan(values)
    values = np.where(defined, values, 0)
    macro = divide(values.sum(axis=-1), defined.sum(axis=-1), np.nan)
    if average == "macro":
        return macro
    return divide((values * support).sum(axis=-1), (defined * support).sum(axis=-1), macro)


def divide(part: NDArray[Any], whole: NDArray[Any], otherwise: float | Floats) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(whole > 0, part / whole, otherwise)
