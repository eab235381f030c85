"""The widget behind `ba.guess`."""

from typing import Any

from traitlets import Dict, Float, Unicode, observe

from .._core.language import speaking
from .._lessons import Entry, lesson_number, lesson_title
from ..widgets._memory import RememberingWidget, Slot, among, number
from .questions import answer_key, worded


class Guess(RememberingWidget):
    """`answer` is a number on the question's scale, or the place of an option; at first None."""

    _kind = Unicode("guess").tag(sync=True)
    name = Unicode().tag(sync=True)
    question = Dict().tag(sync=True)
    answer = Float(None, allow_none=True).tag(sync=True)

    def __init__(self, entry: Entry) -> None:
        self._entry, scale = entry, entry.get("scale")
        fits = number(scale["low"], scale["high"]) if scale else among(range(len(entry["options"])))
        self._ask()
        super().__init__([Slot(f"guess/{answer_key(entry)}", "answer", fits)], name=entry["id"])

    @observe("language")
    def _ask(self, change: Any = None) -> None:
        with speaking(self.language):
            earlier = self._entry.get("from", "")
            lesson = earlier and (lesson_number(earlier) or lesson_title(earlier))
            self.question = worded(self._entry) | {"lesson": lesson}
