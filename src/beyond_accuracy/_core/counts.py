"""The four outcomes of a yes-or-no prediction, and the metrics made from them."""

import math
from dataclasses import dataclass
from numbers import Real

from .remarks import refusal


@dataclass(frozen=True, kw_only=True)
class Counts:
    """True and false positives and negatives. A metric is nan where its denominator is 0."""

    tp: int
    fp: int
    fn: int
    tn: int

    def __post_init__(self) -> None:
        for name in ("tp", "fp", "fn", "tn"):
            object.__setattr__(self, name, _as_count(name, getattr(self, name)))

    @property
    def accuracy(self) -> float:
        return _ratio(self.tp + self.tn, self.tp + self.tn + self.fp + self.fn)

    @property
    def precision(self) -> float:
        return _ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float:
        return _ratio(self.tp, self.tp + self.fn)

    @property
    def specificity(self) -> float:
        return _ratio(self.tn, self.tn + self.fp)

    @property
    def f1(self) -> float:
        # From counts, so a model that finds nothing scores 0 although its precision is undefined.
        return _ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)


def _ratio(part: int, whole: int) -> float:
    return part / whole if whole else math.nan


def _as_count(name: str, value: float) -> int:
    if isinstance(value, bool) or not isinstance(value, Real) or not value >= 0 or value % 1:
        raise refusal(
            f"{name} counts cases, so it is a whole number, 0 or more; got {value!r}.",
            f"{name} 是案例的個數，必須是 0 以上的整數，收到的卻是 {value!r}。",
        )
    return int(value)
