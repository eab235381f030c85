"""Key press to paint in JupyterLab: our widgets beside `interact` with matplotlib."""

import random
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, sync_playwright

from tools.browser import chromium
from tools.browser.lab import Notebook, serve

from . import markdown_table, milliseconds

WARM_UP_PRESSES = 2
SET_UP = """
import numpy as np, beyond_accuracy as ba
run = ba.recorded()
is_mel, scores = run.y_true == 4, run.probabilities[:, 4]
rng = np.random.default_rng(0)
many = rng.beta(0.5, 3, 100_000)
lots = {"halves": run.groups % 2, "fifths": run.groups % 5}
models = {name: name for name in ("baseline", "stronger", "pretrained")}
seeds = {name: [ba.recorded(name, part="validation", seed=s) for s in range(3)] for name in models}
"""
# Each widget's call, the control that gets the keys, and the keys to press in turn.
SLIDER = "[type=range]"
FLAGSHIP = ("CountsExplorer()", f"[data-outcome=tp] {SLIDER}", "ArrowRight")
OTHERS = [
    ("ThresholdExplorer(is_mel, scores, threshold=0.1)", SLIDER, "ArrowRight"),
    ("ThresholdExplorer(rng.random(100_000) < many, many, threshold=0.1)", SLIDER, "ArrowRight"),
    ("SubgroupExplorer(run, lots)", ".ba-tools button[aria-pressed=false]", "Enter"),
    ("ReliabilityDiagram(is_mel, scores, bins=2)", SLIDER, "ArrowRight"),
    ("TemperatureExplorer(run, goals=True)", SLIDER, "ArrowRight"),
    ("FoldDealer(goals=True)", "text=Deal again", "Enter"),
    ("ModelComparison(seeds)", "select", "ArrowDown ArrowUp"),
    ("SealedEnvelope(models)", SLIDER, "ArrowLeft"),
]
ROUND_TRIPS = {0.0: [FLAGSHIP, *OTHERS], 0.15: [FLAGSHIP]}

# The usual way, and a light version of it: one small chart, with no icons and no formulas.
INTERACT = """
import matplotlib.pyplot as plt
from ipywidgets import interact

@interact(tp=(0, 100), fp=(0, 100), fn=(0, 100), tn=(0, 100))
def show(tp=15, fp=5, fn=15, tn=65):
    scores = {
        "accuracy": (tp + tn) / (tp + fp + fn + tn),
        "precision": tp / (tp + fp),
        "recall": tp / (tp + fn),
        "F1": 2 * tp / (2 * tp + fp + fn),
    }
    _, axes = plt.subplots(figsize=(6, 3))
    axes.bar_label(axes.barh(list(scores), list(scores.values())), fmt="%.3f")
    axes.set_xlim(0, 1)
    plt.show()
"""

# Both are timed alike: from the key event until the first frame with the new result is painted.
# A message posted from an animation frame is handled just after that frame's paint.
START_STOPWATCH = """(output) => {
  const shown = () => {
    const chart = output.querySelector("img");
    if (chart) return chart.complete && chart.src;
    const widget = output.querySelector(".ba");
    return widget && widget.textContent + widget.querySelector(".ba-number")?.value;
  };
  const before = shown();
  window.elapsed = new Promise((resolve) => {
    const onKey = ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      const onFrame = () =>
        shown() && shown() !== before ? port2.postMessage(0) : requestAnimationFrame(onFrame);
      requestAnimationFrame(onFrame);
    };
    addEventListener("keydown", onKey, { capture: true, once: true });
    setTimeout(resolve, 30000, null);
  });
}"""


def measure(quick: bool = False) -> str:
    presses = 3 if quick else 25  # The slider of bins has 28 steps.
    rows = []
    with (
        TemporaryDirectory() as folder,
        serve(Path(folder)) as server,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        notebook = Notebook(page, server)
        notebook.run(SET_UP)
        for round_trip, widgets in ROUND_TRIPS.items():
            notebook.set_round_trip(round_trip)
            usual = _median_latency(notebook, presses, INTERACT, ".noUi-handle", "ArrowRight")
            for call, control, keys in widgets:
                ours = _median_latency(notebook, presses, f"ba.widgets.{call}", control, keys)
                times = map(milliseconds, (round_trip, ours, usual))
                rows.append([f"`{call}`", *times, f"{usual / ours:.1f}×"])
    header = ["Widget", "Round trip", "Key press to paint", "`interact` and matplotlib", "Faster"]
    return markdown_table(header, rows)


def _median_latency(notebook: Notebook, presses: int, code: str, control: str, keys: str) -> float:
    notebook.clear()
    output = notebook.run(code)
    output.locator("img, .ba-frame").wait_for()
    pauses = random.Random(0)
    seconds = []
    for key in islice(cycle(keys.split()), WARM_UP_PRESSES + presses):
        output.locator(control).first.focus()
        # Uneven pauses let the kernel rest, and spread the presses over the frame cycle.
        time.sleep(pauses.uniform(0.25, 0.35))
        seconds.append(_time_one_press(output, key))
    return median(seconds[WARM_UP_PRESSES:])


def _time_one_press(output: Locator, key: str) -> float:
    output.evaluate(START_STOPWATCH)
    output.page.keyboard.press(key)
    elapsed = output.page.evaluate("window.elapsed")
    if elapsed is None:
        raise RuntimeError("The key press changed nothing on screen within 30 seconds.")
    return elapsed / 1000
