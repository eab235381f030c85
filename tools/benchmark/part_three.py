"""Key press to paint in JupyterLab: part three's widgets beside `interact` with matplotlib."""

from . import markdown_table, milliseconds
from ._lab import empty_notebook
from .latency import median_latency

SET_UP = """
import numpy as np, beyond_accuracy as ba
run = ba.recorded()
is_mel, scores = run.y_true == 4, run.probabilities[:, 4]
lots = {"halves": run.groups % 2, "fifths": run.groups % 5}
models = {name: name for name in ("baseline", "stronger", "pretrained")}
seeds = {name: [ba.recorded(name, part="validation", seed=s) for s in range(3)] for name in models}
"""

# Each widget's arguments, the control that gets the keys, and the keys.
WIDGETS = {
    "SubgroupExplorer": ("run, lots", ".ba-tools button[aria-pressed=false]", "Enter"),
    "ReliabilityDiagram": ("is_mel, scores, bins=2", "[type=range]", "ArrowRight"),
    "TemperatureExplorer": ("run, goals=True", "[type=range]", "ArrowRight"),
    "FoldDealer": ("goals=True", "text=Deal again", "Enter"),
    "ModelComparison": ("seeds", "select", "ArrowDown ArrowUp"),
    "SealedEnvelope": ("models", "[type=range]", "ArrowLeft"),
}

# The usual way to make the plainest of them.
INTERACT = """
import matplotlib.pyplot as plt
from ipywidgets import interact
from sklearn.calibration import calibration_curve

@interact(bins=(2, 30))
def show(bins=2):
    observed, claimed = calibration_curve(is_mel, scores, n_bins=bins)
    plt.figure(figsize=(5, 3))
    plt.plot(claimed, observed, "o-")
    plt.title(f"{bins} bins")
    plt.show()
"""


def measure(quick: bool = False) -> str:
    presses = 3 if quick else 25  # The slider of bins has 28 steps.
    with empty_notebook() as notebook:
        notebook.run(SET_UP)
        usual = median_latency(notebook, INTERACT, presses)
        rows = [["`interact` and matplotlib, a reliability diagram", milliseconds(usual), ""]]
        for name, (arguments, control, keys) in WIDGETS.items():
            code = f"ba.widgets.{name}({arguments})"
            ours = median_latency(notebook, code, presses, control=control, keys=keys)
            rows.append([name, milliseconds(ours), f"{usual / ours:.1f}×"])
    return markdown_table(["Part three", "Key press to paint, median", "Faster"], rows)
