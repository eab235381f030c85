"""ThresholdExplorer in JupyterLab, on the recorded test set and on 100,000 scores."""

import random
import time
from statistics import median

from tools.browser.lab import Notebook

from . import markdown_table, milliseconds
from ._lab import empty_notebook

SCORES = {
    "The test set": (
        "run = ba.recorded(); column = run.class_names.index('mel')\n"
        "truth, scores = run.y_true == column, run.probabilities[:, column]"
    ),
    "100,000 random scores": (
        "rng = np.random.default_rng(0); scores = rng.beta(0.5, 3, 100_000)\n"
        "truth = rng.random(len(scores)) < scores"
    ),
}

# The widget redraws while it handles the key, so the next frame shows the result.
# A message posted from an animation frame is handled just after that frame's paint.
START_STOPWATCH = """() => {
  window.elapsed = new Promise((resolve) => {
    let pressed, redrawn;
    const once = { once: true };
    addEventListener("keydown", (event) => (pressed = event.timeStamp), { ...once, capture: true });
    addEventListener("input", () => {
      redrawn = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve([redrawn - pressed, performance.now() - pressed]);
      requestAnimationFrame(() => port2.postMessage(0));
    }, once);
    setTimeout(resolve, 30000, null);
  });
}"""


def measure(quick: bool = False) -> str:
    with empty_notebook() as notebook:
        presses = 5 if quick else 40
        rows = [[name, *_times(notebook, code, presses)] for name, code in SCORES.items()]
    header = ["ThresholdExplorer", "Cell to widget", "Key press to redraw", "Key press to paint"]
    return markdown_table(header, rows)


def _times(notebook: Notebook, code: str, presses: int) -> list[str]:
    """The time to first show the widget, and the median times of a key press."""
    notebook.clear()
    notebook.run(f"import numpy as np, beyond_accuracy as ba, beyond_accuracy.widgets\n{code}")
    start = time.perf_counter()
    widget = notebook.show("ba.widgets.ThresholdExplorer(truth, scores, threshold=0.1)")
    shown = time.perf_counter() - start
    widget.get_by_role("slider", name="Threshold").focus()
    pauses, times = random.Random(0), []
    for _ in range(presses):
        time.sleep(pauses.uniform(0.1, 0.2))  # Spreads the presses over the frame cycle.
        notebook.page.evaluate(START_STOPWATCH)
        notebook.page.keyboard.press("ArrowRight")
        if (elapsed := notebook.page.evaluate("window.elapsed")) is None:
            raise RuntimeError("The key press did not move the slider within 30 seconds.")
        times.append(elapsed)
    medians = [median(each) / 1000 for each in zip(*times, strict=True)]
    return [milliseconds(seconds) for seconds in (shown, *medians)]
