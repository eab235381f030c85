"""`ba.read_predictions(...).evaluate()` beside `pandas.read_csv` and `classification_report`."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import classification_report

import beyond_accuracy as ba

from . import markdown_table, median_seconds, milliseconds
from .evaluate import invented_labels

_NAMES = np.array(ba.ham10000.CLASS_NAMES)


def measure(quick: bool = False) -> str:
    size = 1_000 if quick else 1_000_000
    with tempfile.TemporaryDirectory() as folder:
        rows = [_row(title, frames, Path(folder)) for title, frames in _layouts(size).items()]
    header = [f"{size:,} rows", "`ba.read_predictions`", "pandas and scikit-learn", "time ratio"]
    return markdown_table(header, rows)


def _layouts(size: int) -> dict[str, list[pd.DataFrame]]:
    true, pred = invented_labels(size)
    ids = {"image_id": [f"image_{number:07}" for number in range(size)]}
    chances = (np.random.default_rng(0).dirichlet([1] * 7, size) + np.eye(7)[pred]) / 2
    columns = dict(zip(_NAMES, chances.round(6).T, strict=True))
    layouts: dict[str, list[dict[str, Any]]] = {
        "integer labels": [{"y_true": true, "y_pred": pred}],
        "ids and text labels": [ids | {"y_true": _NAMES[true], "y_pred": _NAMES[pred]}],
        "seven probabilities": [{"y_true": _NAMES[true]} | columns],
        "two files, joined by id": [ids | columns, ids | {"y_true": _NAMES[true]}],
    }
    return {
        title: [pd.DataFrame(t).sample(frac=1, random_state=i) for i, t in enumerate(tables)]
        for title, tables in layouts.items()
    }


def _row(title: str, frames: list[pd.DataFrame], folder: Path) -> list[str]:
    paths = [folder / f"{number}.csv" for number in range(len(frames))]
    for frame, path in zip(frames, paths, strict=True):
        frame.to_csv(path, index=False)
    results: list[dict[str, Any]] = []
    our_time, peer_time = median_seconds(
        lambda: results.append(ba.read_predictions(*paths).evaluate().to_dict()),
        lambda: results.append(_by_hand(paths)),
        repeats=3,
    )
    np.testing.assert_allclose([result["accuracy"] for result in results], results[0]["accuracy"])
    return [title, milliseconds(our_time), milliseconds(peer_time), f"{our_time / peer_time:.2f}"]


def _by_hand(paths: list[Path]) -> dict[str, Any]:
    frame = pd.read_csv(paths[0])
    if len(paths) > 1:
        frame = frame.merge(pd.read_csv(paths[1]), on="image_id")
    pred = frame["y_pred"] if "y_pred" in frame else _NAMES[frame[_NAMES].to_numpy().argmax(axis=1)]
    # Fixed-width text, which scikit-learn handles several times faster than a Series of strings.
    labels = [
        np.array(column.tolist()) if _is_text(column) else column
        for column in (frame["y_true"], pred)
    ]
    return classification_report(*labels, output_dict=True, zero_division=0)


def _is_text(column: Any) -> bool:
    return column.dtype.kind == "O"
