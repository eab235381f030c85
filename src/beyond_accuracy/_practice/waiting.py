"""Hold back what a cell shows, so that Run All spoils neither a guess nor the envelope."""

import io
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, redirect_stdout
from typing import Any

from IPython import get_ipython
from IPython.display import display
from ipywidgets import Output

from .._core.language import localized
from .._progress import recall
from ..widgets._envelope import SealedEnvelope
from .catalog import guess_entry
from .folds import folded_result, output_html
from .questions import answer_key

Outputs = list[dict[str, Any]]  # As a notebook's file has them.
WIDGET = "application/vnd.jupyter.widget-view+json"
_holding = ExitStack()  # Closing it ends the hold on the running cell, and shows the result.


def wait_for(awaited: Sequence[str | SealedEnvelope]) -> None:
    guesses = [each for each in awaited if not isinstance(each, SealedEnvelope)]
    entries = {name: guess_entry(name) for name in guesses}
    sealed = [each for each in awaited if isinstance(each, SealedEnvelope) and not each.attempts]

    def unanswered() -> list[str]:
        return [name for name in entries if recall(f"guess/{answer_key(entries[name])}") is None]

    if sealed:
        _hold(lambda held: _seal(sealed[0], lambda: _folded(held, unanswered())))
    elif names := unanswered():
        _hold(lambda held: _show(_folded(held, names)))


def _hold(at_the_end: Callable[[Outputs], None]) -> None:
    """IPython's capture_output would swap the publisher, which widgets' messages need meanwhile."""
    shell = get_ipython()
    if not hasattr(shell, "kernel"):
        return
    _holding.close()  # A cell that was merged from two has a call for each half.
    held: Outputs = []
    printed = io.StringIO()

    def take_printed() -> None:
        if text := printed.getvalue():
            held.append({"output_type": "stream", "name": "stdout", "text": text})
            printed.truncate(printed.seek(0))

    def take_displayed(message: dict[str, Any]) -> None:
        take_printed()
        if message["msg_type"] == "display_data":
            data, metadata = message["content"]["data"], message["content"]["metadata"]
            held.append({"output_type": "display_data", "data": data, "metadata": metadata})

    def hand_over() -> None:
        take_printed()
        if held:
            at_the_end(held)

    def release(_: object) -> None:
        _holding.close()

    _holding.callback(hand_over)
    _holding.enter_context(redirect_stdout(printed))
    shell.display_pub.register_hook(take_displayed)
    _holding.callback(shell.display_pub.unregister_hook, take_displayed)
    shell.events.register("post_run_cell", release)
    _holding.callback(shell.events.unregister, "post_run_cell", release)
    # This shows the cell's last value. IPython puts its own back when the cell ends.
    sys.displayhook = lambda value: None if value is None else display(value)


def _folded(held: Outputs, guesses: list[str]) -> Outputs:
    """A widget can't be put into HTML, so it comes after the fold."""
    widgets = [output for output in held if WIDGET in output.get("data", {})]
    html = "".join(output_html(output) for output in held if output not in widgets)
    if not (guesses and html):
        return held
    return [_html(folded_result(html, guesses)), *widgets]


def _seal(envelope: SealedEnvelope, outputs: Callable[[], Outputs]) -> None:
    """A fold could be opened early, and the envelope would still call its test a fair one."""
    notice = localized(
        "Sealed until you open the envelope above. If this stays, choose Run All Cells.",
        "先拆開上面的信封，這裡才會顯示。如果拆開後還是這句話，請重新執行所有儲存格。",
    )
    cover = Output()
    cover.outputs = sealed = (_html(f"<p><b>{notice}</b></p>"),)

    def follow(_: object) -> None:
        cover.outputs = tuple(outputs()) if envelope.attempts else sealed

    envelope.observe(follow, "attempts")
    display(cover)


def _show(outputs: Outputs) -> None:
    for output in outputs:
        display(output["data"], metadata=output["metadata"], raw=True)


def _html(html: str) -> dict[str, Any]:
    return {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}}
