"""Figures for the training lessons.

Their text is class codes and metric names in both editions, as Colab has no Chinese font.
"""

from collections.abc import Mapping
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ._core.remarks import refusal
from .ham10000 import CLASS_NAMES, Dataset

__all__ = ["examples", "training_curves"]
_EXAMPLES_PER_CLASS = 4
_PANEL_INCHES = 2.3  # Two side by side stay legible on a phone, and from the back of a hall.


def examples(images: Dataset) -> Figure:
    """A column of images for each class, each of a different lesion, under the class's size."""
    if not isinstance(images, Dataset):
        raise refusal(
            f"examples() needs the labels too, but got a {type(images).__name__}. "
            "Pass a whole part of the data, such as ba.plots.examples(train).",
            f"examples() 還需要標籤，收到的卻是 {type(images).__name__}。"
            "請傳入一整份資料，例如 ba.plots.examples(train)。",
        )
    figure, grid = _figure(_EXAMPLES_PER_CLASS, len(CLASS_NAMES), (8.4, 5.3))
    for axes in grid.flat:
        axes.set_axis_off()
    for label, name in enumerate(CLASS_NAMES):
        rows = np.flatnonzero(images.labels == label)
        grid[0, label].set_title(f"{name}\nn = {len(rows):,}", fontsize=11)
        _, one_per_lesion = np.unique(images.lesion_ids[rows], return_index=True)
        for axes, row in zip(grid[:, label], rows[one_per_lesion], strict=False):
            axes.imshow(images.images[row], interpolation="nearest")
    return figure


def training_curves(history: Any) -> Figure:
    """A panel for each metric in what `model.fit` returned, training beside validation."""
    curves = getattr(history, "history", history)
    if not isinstance(curves, Mapping) or "loss" not in curves:
        raise refusal(
            "There is no loss curve to draw. Keep what fit returns, history = model.fit(...), "
            "and pass that.",
            "沒有損失曲線可以畫。請用 history = model.fit(...) 留下回傳值，再傳進來。",
        )
    metrics = ["loss", *(name for name in curves if name != "loss" and not name.startswith("val_"))]
    figure, grid = _figure(1, len(metrics), (_PANEL_INCHES * len(metrics), 2.85))
    for axes, metric in zip(grid[0], metrics, strict=True):
        _draw_curves(axes, metric, curves)
    lines = grid[0, 0].lines
    figure.legend(handles=lines, loc="outside lower center", ncols=len(lines), frameon=False)
    return figure


def _draw_curves(axes: Axes, metric: str, curves: Mapping[str, Any]) -> None:
    lines = (("train", metric, "o-", "#0072b2"), ("validation", f"val_{metric}", "s--", "#d55e00"))
    for part, key, style, colour in lines:
        if key in curves:
            epochs = range(1, len(curves[key]) + 1)
            axes.plot(epochs, curves[key], style, color=colour, markersize=4, label=part)
    axes.set_title(metric, parse_math=False)
    axes.set_xlabel("epoch")
    axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)


def _figure(rows: int, columns: int, inches: tuple[float, float]) -> tuple[Figure, np.ndarray]:
    figure, grid = plt.subplots(rows, columns, figsize=inches, squeeze=False, layout="constrained")
    plt.close(figure)  # A notebook shows the returned figure; left open, it would show twice.
    return figure, grid
