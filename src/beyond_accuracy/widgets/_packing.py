"""Turns scores into the compact state that static/maths/packed.js reads."""

from base64 import b64encode
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._core.classes import check_length
from .._core.labels import as_column, as_labels
from .._core.remarks import refusal

SLIDER_STEPS = np.arange(1001) / 1000


def pack(array: NDArray[Any]) -> str:
    little_endian = array.astype(array.dtype.newbyteorder("<"))
    return f"{array.dtype.name}:{b64encode(little_endian.tobytes()).decode()}"


def tally(y_true: ArrayLike, scores: ArrayLike, *, most: int | None = None) -> dict[str, Any]:
    """Each distinct score, with the number of positive and negative cases that have it.

    Past `most` distinct scores, each is rounded down to one of about that many steps. The slider's
    own steps are among them, and so is every score that a button can choose, so the counts stay
    exact wherever the threshold can stand.
    """
    truth, values = _as_truth(y_true), _as_scores(scores)
    check_length(len(truth), len(values), "scores")
    sides = np.sort(values[truth]), np.sort(values[~truth])
    steps = np.unique(values)
    is_rounded = most is not None and len(steps) > most
    if most is not None and is_rounded:
        spread = [side[:: max(1, 2 * len(side) // most)] for side in sides]
        exact = [SLIDER_STEPS.astype(values.dtype), _finding_90(sides[0]), _ever_cheapest(*sides)]
        steps = np.unique(np.concatenate([*exact, *spread]))
    positives, negatives = (np.diff(side.searchsorted(steps), append=len(side)) for side in sides)
    used = positives + negatives > 0
    return {
        "scores": pack(steps[used]),
        "positives": _pack_counts(positives[used]),
        "negatives": _pack_counts(negatives[used]),
        "isRounded": is_rounded,
    }


def _finding_90(positives: NDArray[Any]) -> NDArray[Any]:
    """The highest score that finds 90% of these sorted positives, if there are any."""
    return positives[len(positives) // 10 :][:1]


def _ever_cheapest(positives: NDArray[Any], negatives: NDArray[Any]) -> NDArray[Any]:
    """The scores that are the cheapest threshold at some cost: the ROC curve's convex hull."""
    scores = np.unique(positives)
    fn, tn = positives.searchsorted(scores), negatives.searchsorted(scores)
    is_corner = np.zeros(len(scores), dtype=bool)
    edges = [(0, len(scores) - 1)] if len(scores) else []
    while edges:
        a, b = edges.pop()
        is_corner[[a, b]] = True
        # At the cost that makes a and b equally good, what does each score between them save?
        saving = (tn[a:b] - tn[a]) * (fn[b] - fn[a]) - (fn[a:b] - fn[a]) * (tn[b] - tn[a])
        if saving.max(initial=0) > 0:
            best = a + int(saving.argmax())
            edges += [(a, best), (best, b)]
    return scores[is_corner]


def _pack_counts(counts: NDArray[Any]) -> str:
    return pack(counts.astype(np.min_scalar_type(counts.max())))


def _as_truth(y_true: ArrayLike) -> NDArray[np.bool_]:
    labels = as_labels(y_true, "y_true")
    odd = ~np.isin(labels, [0, 1])
    if odd.any():
        found = labels[odd].tolist()[0]
        raise refusal(
            f"y_true must say True or False for each case, but holds {found!r}. "
            "Compare it with the positive class first, as in y_true == positive_class.",
            f"y_true 的每個案例都必須是 True 或 False，但裡面有 {found!r}。"
            "請先和陽性類別比較，例如 y_true == positive_class。",
        )
    return labels.astype(bool)


def _as_scores(scores: ArrayLike) -> NDArray[Any]:
    values = np.asarray(scores)
    if values.ndim == 2 and values.shape[1] > 1:
        raise refusal(
            f"scores has shape {values.shape}, but needs one score for each case. "
            "Pick the positive class's column, as in probabilities[:, column].",
            f"scores 的形狀是 {values.shape}，但每個案例只能有一個分數。"
            "請取出陽性類別的那一欄，例如 probabilities[:, column]。",
        )
    values = as_column(values, "scores")
    try:
        values = values if values.dtype == np.float32 else values.astype(np.float64)
    except (TypeError, ValueError):
        raise refusal(
            "scores must be numbers from 0 to 1, one for each case.",
            "scores 必須是 0 到 1 的數字，每個案例一個。",
        ) from None
    odd = ~((values >= 0) & (values <= 1))
    if odd.any():
        found, position = f"{values[odd][0]:.6g}", odd.argmax()
        raise refusal(
            f"scores holds {found} at position {position}, but each must lie between 0 and 1. "
            "Fill in missing ones, and put logits through softmax or a sigmoid.",
            f"scores 在位置 {position} 的值是 {found}，但分數必須介於 0 和 1。"
            "請補上缺漏的值；如果是 logits，請先經過 softmax 或 sigmoid。",
        )
    return values
