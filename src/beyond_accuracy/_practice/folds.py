"""The HTML of a fold: what would give away a guess, or the envelope, waits inside one.

A closed <details> needs no script, so it holds on Colab and GitHub too. Where a widget shares
the page with it, static/kit/folds.js opens it at the learner's answer.
"""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from .._core.language import localized
from .._fingerprint import joined

ENVELOPE = "envelope"  # What a fold waits for is this, or a guess's id.


def fold_summary(awaited: str, *, is_result: bool = False) -> str:
    if awaited == ENVELOPE:
        words = localized(
            "Sealed until you have opened the envelope above. It would tell you the result.",
            "這一段會透露結果，請先拆開上面的信封。",
        )
    elif is_result:
        words = localized(
            "This result answers a guess above. Guess first, then open it.",
            "這個結果會透露前面「先猜猜看」的答案，請猜完再打開。",
        )
    else:
        words = localized(
            "This passage answers a guess above. Guess first, then open it.",
            "這一段會透露前面「先猜猜看」的答案，請猜完再打開。",
        )
    return f"<summary><b>{words}</b></summary>"


def folded_result(html: str, awaited: Iterable[str]) -> str:
    """One fold for each thing that is awaited, with the first outermost."""
    for name in reversed(list(awaited)):
        summary = fold_summary(name, is_result=True)
        html = f'<details class="answers-{name}">{summary}{html}</details>'
    return html


def output_html(output: Mapping[str, Any]) -> str:
    """An output of a notebook's cell: printed text, a figure, or a table."""
    shown = output.get("data", {"text/plain": output.get("text", "")})
    data = {kind: joined(shown[kind]) for kind in shown if kind.startswith(("text/", "image/"))}
    if "text/html" in data:
        return data["text/html"]
    if "image/png" in data:
        width = output["metadata"].get("image/png", {}).get("width", "")
        return f'<img src="data:image/png;base64,{data["image/png"]}" width="{width}">'
    # JupyterLab indents a <pre> in HTML, and wraps it, which printed text is not.
    style = "margin: 0.5em 0; white-space: pre; overflow-x: auto"
    return f'<pre style="{style}">{escape(data.get("text/plain", ""))}</pre>'
