"""The widget behind `ba.drill`. Python draws and marks its problems."""

from __future__ import annotations  # Colab's traitlets has no List[...]

from typing import Any

from traitlets import Dict, List, Unicode, observe

from .._core.language import speaking
from ..widgets._memory import TEXT, RememberingWidget, Slot, among, list_of, record, whole
from ..widgets._traits import Count, OneOf
from .drawing import KINDS, kind_in_turn, numbered_problem

_REMEMBERED = {
    "number": whole(1),
    "kind": among(KINDS),
    "answers": record(id=TEXT, typed=list_of(TEXT)),
    "_work": record(id=TEXT),
}


class Drill(RememberingWidget):
    """Problem `number` of one `kind` ("counts", "report", "metric"), or of each in turn (None)."""

    _kind = Unicode("drill").tag(sync=True)
    number = Count(1, low=1).tag(sync=True)
    kind = OneOf(None, *KINDS).tag(sync=True)
    problem = Dict().tag(sync=True)
    answers = Dict().tag(sync=True)
    _work = Dict().tag(sync=True)  # What is typed, and not yet checked.
    marks: List[dict[str, str]] = List().tag(sync=True)
    _takes_effort = True
    _requests = ("number", "kind")

    def __init__(self, seed: int) -> None:
        self._seed = seed
        # The first problem tells one seed from another, and from a drill that has since changed.
        first = numbered_problem(seed, 1, kind_in_turn(1))
        right = [f"{blank.expected:.6f}" for blank in first.blanks]
        key = " ".join(right + [str(option["right"]) for option in first.options])
        super().__init__(
            [Slot(f"drill/{key}/{name}", name, fits) for name, fits in _REMEMBERED.items()]
        )
        self._pose()

    @observe("number", "kind", "language")
    def _pose(self, change: Any = None) -> None:
        kind = self.kind or kind_in_turn(self.number)
        with speaking(self.language):
            self._posed = numbered_problem(self._seed, self.number, kind)
        asked = {"id": f"{self.kind}/{self.number}", "kind": self.kind, "number": self.number}
        with self.hold_sync():
            self.problem, self.marks = asked | self._posed.to_state(), []
            if not self._are_answers_to_this():
                self.answers = {}
            self._mark()

    @observe("answers")
    def _mark(self, change: Any = None) -> None:
        if self._are_answers_to_this():
            self.marks = self._posed.mark(self.answers["typed"])

    def _are_answers_to_this(self) -> bool:
        """Answers that were sent just before a change of problem belong to the old one."""
        is_same = bool(self.answers and self.problem) and self.answers["id"] == self.problem["id"]
        return is_same and len(self.answers["typed"]) == len(self._posed.blanks)
