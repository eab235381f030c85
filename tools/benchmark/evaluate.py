"""`ba.evaluate(...).to_dict()` beside scikit-learn's `classification_report`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import classification_report

import beyond_accuracy as ba

from . import markdown_table, median_seconds, milliseconds, peak_megabytes


def invented_labels(size: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """True and predicted labels in HAM10000's proportions, about three quarters of them right."""
    rng = np.random.default_rng(0)
    counts = np.array(list(ba.ham10000.CLASS_COUNTS.values()))
    true, guess = rng.choice(len(counts), size=(2, size), p=counts / counts.sum())
    return true, np.where(rng.random(size) < 0.55, true, guess)


def measure(quick: bool = False) -> str:
    sizes = [1_000, 10_000] if quick else [100_000, 1_000_000, 10_000_000]
    rows = [_row("integers", *invented_labels(size)) for size in sizes]
    names = np.array(ba.ham10000.CLASS_NAMES)
    rows.append(_row("text", *(names[labels] for labels in invented_labels(sizes[-2]))))
    header = ["labels", "`ba.evaluate`", "`classification_report`", "faster by"]
    return markdown_table([*header, "time a label", "peak memory", "scikit-learn's"], rows)


def _row(kind: str, true: NDArray[Any], pred: NDArray[Any]) -> list[str]:
    def ours() -> dict[str, Any]:
        return ba.evaluate(true, pred).to_dict()

    def peer() -> dict[str, Any]:
        return classification_report(true, pred, output_dict=True, zero_division=0)

    np.testing.assert_allclose(ours()["macro avg"]["f1-score"], peer()["macro avg"]["f1-score"])
    our_time, peer_time = median_seconds(ours, peer, repeats=3 if len(true) > 1e6 else 5)
    return [
        f"{len(true):,} {kind}",
        milliseconds(our_time),
        milliseconds(peer_time),
        f"{peer_time / our_time:.0f}×",
        f"{our_time / len(true) * 1e9:.1f} ns",
        *(f"{peak_megabytes(call):,.1f} MB" for call in (ours, peer)),
    ]
