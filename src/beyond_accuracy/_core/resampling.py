"""Resample a test set by its counts, never building the resampled labels themselves."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .classes import Codes, check_length
from .labels import as_column, is_missing, refuse_missing
from .language import localized
from .metrics import Floats, Totals
from .remarks import refusal

RESAMPLES = 2000
MAX_UNITS = 2000  # Past this, units are bundled, so time and memory stop growing.
FEW_GROUPS = 10  # With fewer, even a widened interval cannot be trusted.
_BATCH = 100


class Units(NamedTuple):
    """What is drawn with replacement: a kind of sample, a group, or a bundle of either."""

    copies: NDArray[np.int64]  # How many of each unit the test set has.
    totals: list[Totals]  # For each model, what one copy of each unit adds: (units, classes).


def make_units(
    true: Codes,
    preds: Sequence[Codes],
    classes: int,
    groups: ArrayLike | None,
    rng: np.random.Generator,
) -> Units:
    if groups is None and (kinds := _kinds(true, preds, classes)):
        examples, copies = kinds
        unit, true = np.arange(len(copies)), true[examples]
        preds = [pred[examples] for pred in preds]
    else:
        unit = np.arange(len(true)) if groups is None else number_groups(groups, len(true))
        if unit.max() >= MAX_UNITS:
            # Random bundles of independent units are independent too, and add up to the same.
            unit = (rng.permutation(unit.max() + 1) % MAX_UNITS)[unit]
        copies = np.ones(unit.max() + 1, dtype=np.int64)

    def tally(codes: Codes, weights: NDArray[np.bool_] | None = None) -> Floats:
        cells = np.bincount(unit * classes + codes, weights, minlength=len(copies) * classes)
        return cells.reshape(-1, classes).astype(float, copy=False)

    support = tally(true)
    return Units(copies, [Totals(tally(true, true == p), support, tally(p)) for p in preds])


def resample(units: Units, rng: np.random.Generator) -> list[Totals]:
    """For each model, its totals in every resample: (resamples, classes)."""
    drawn = np.empty((RESAMPLES, len(units.copies)))
    for start in range(0, RESAMPLES, _BATCH):
        drawn[start : start + _BATCH] = _draw(units.copies, rng)
    support = drawn @ units.totals[0].support
    return [Totals(drawn @ hits, support, drawn @ predicted) for hits, _, predicted in units.totals]


def number_groups(groups: ArrayLike, samples: int) -> NDArray[np.intp]:
    """Each sample's group, as a number from 0 up."""
    ids = as_column(groups, "groups")
    check_length(samples, len(ids), "groups")
    if ids.dtype.kind in "biu":
        numbers = np.unique(ids, return_inverse=True)[1]
    else:
        numbers = _number_objects(ids.tolist())
    if numbers.max() == 0:
        raise refusal(
            "Every sample is in the same group, so there is nothing to resample. "
            "Pass ids that tell independent cases apart, or leave groups out.",
            "所有樣本都屬於同一個群組，無法重抽。請改用能區分獨立案例的編號，或拿掉 groups。",
        )
    return numbers


def doubt_about(numbers: NDArray[np.intp]) -> str:
    """Why these groups are too few to carry an interval, or "" if they are enough."""
    sizes = np.bincount(numbers)
    worth = round(sizes.sum() ** 2 / (sizes @ sizes))  # One huge group counts for more than one.
    if worth >= FEW_GROUPS:
        return ""
    cause = localized(f"There are only {len(sizes)} groups", f"只有 {len(sizes)} 個群組")
    if len(sizes) >= FEW_GROUPS:
        cause = localized(
            f"The {len(sizes):,} groups are so uneven in size that they count as {worth}",
            f"{len(sizes):,} 個群組的大小太懸殊，只抵得上 {worth} 個",
        )
    return cause + localized(
        f", and fewer than {FEW_GROUPS} can't carry an interval. Check that each group is one "
        "patient or lesion, not a fold or a class. If so, only more of them will help.",
        f"；不到 {FEW_GROUPS} 個群組算出的區間並不可靠。請確認每個群組是一位病人或一個病灶，"
        "而不是交叉驗證的一折或一個類別；如果沒有弄錯，就只能再多蒐集一些。",
    )


def _number_objects(ids: list[Any]) -> NDArray[np.intp]:
    distinct = set(ids)
    if any(map(is_missing, distinct)):
        refuse_missing("groups", next(i for i, value in enumerate(ids) if is_missing(value)))
    number = {value: i for i, value in enumerate(sorted(distinct, key=repr))}
    return np.fromiter(map(number.get, ids), np.intp, len(ids))


def _kinds(
    true: Codes, preds: Sequence[Codes], classes: int
) -> tuple[NDArray[np.intp], NDArray[np.int64]] | None:
    """An example and a count of each combination of labels, or None if there are too many."""
    kind = true.astype(np.int32)
    for pred in preds:
        combination = kind * classes + pred
        copies = np.bincount(combination)
        if np.count_nonzero(copies) > MAX_UNITS:
            return None
        kind = (np.cumsum(copies > 0, dtype=np.int32) - 1)[combination]
    copies = copies[copies > 0]
    examples = np.empty(len(copies), dtype=np.intp)
    examples[kind] = np.arange(len(kind))
    return examples, copies


def _draw(copies: NDArray[np.int64], rng: np.random.Generator) -> NDArray[np.int64]:
    """How often each unit turns up, in each resample of a batch."""
    size, total = len(copies), copies.sum()
    if total > size:
        return rng.multinomial(total, copies / total, size=_BATCH)
    picks = rng.integers(size, size=(_BATCH, size)) + size * np.arange(_BATCH)[:, None]
    return np.bincount(picks.ravel(), minlength=_BATCH * size).reshape(_BATCH, size)
