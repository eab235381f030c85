"""The widget behind `ba.guess`."""

from typing import Any

from traitlets import Dict, Float, Unicode, observe

from .._progress import recall, remember
from ..widgets._base import CourseWidget
from .content import Entry, fingerprint


class Guess(CourseWidget):
    """`answer` is a number on the question's scale, or the place of an option; at first None."""

    _kind = Unicode("guess").tag(sync=True)
    name = Unicode().tag(sync=True)
    question = Dict().tag(sync=True)
    answer = Float(None, allow_none=True).tag(sync=True)

    def __init__(self, name: str, editions: dict[str, Entry]) -> None:
        self._editions = editions
        self._asked = fingerprint(editions["en"])
        super().__init__(name=name)
        self._ask()
        # An answer to an earlier wording of the question is not an answer to this one.
        match recall("guesses", name):
            case {"answer": int() | float() as answer, "to": asked} if asked == self._asked:
                self.answer = answer
        self.observe(self._remember, "answer")

    @observe("language")
    def _ask(self, change: Any = None) -> None:
        self.question = self._editions[self.language]

    def _remember(self, change: Any) -> None:
        remember("guesses", self.name, {"answer": self.answer, "to": self._asked})
