"""The widgets about scores, thresholds and prevalence (lessons 10, 11 and 17)."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike
from traitlets import Dict, List, Unicode, validate

from .._core.predictions import Predictions
from ._base import CourseWidget
from ._memory import WidgetWithGoals
from ._packing import tally
from ._traits import Count, Number, OneOf, one_of

# All classes share this many distinct scores, which keeps a million rows near a megabyte.
_SCORES_IN_A_REVIEW = 100_000


class ThresholdExplorer(WidgetWithGoals):
    """Move a threshold through the scores. A case is called positive when score >= threshold.

    `y_true` says which cases are truly positive, and `positive` names that class.
    The cost is `miss_cost` for each missed case, plus 1 for each false alarm.
    For a few cases, `show="cases"` has just the slider, and `show="curves"` draws the curves as
    far as the threshold has come. `scale="log"` gives low scores room.
    """

    _kind = Unicode("threshold_explorer").tag(sync=True)
    _tallies: List[dict[str, Any]] = List().tag(sync=True)
    threshold = Number(0.5).tag(sync=True)
    miss_cost = Number(10, high=10_000).tag(sync=True)
    positive = Unicode().tag(sync=True)
    show = OneOf("all", "cases", "curves").tag(sync=True)
    scale = OneOf("linear", "log").tag(sync=True)

    def __init__(
        self,
        y_true: ArrayLike,
        scores: ArrayLike,
        *,
        threshold: float = 0.5,
        miss_cost: float = 10,
        positive: str = "mel",
        show: str = "all",
        scale: str = "linear",
        goals: bool = False,
    ) -> None:
        self._tallies = [{"name": str(positive), **tally(y_true, scores)}]
        look = {"show": show, "scale": scale, "goals": goals}
        super().__init__(threshold=threshold, miss_cost=miss_cost, positive=str(positive), **look)

    @classmethod
    def _for_classes(cls, run: Predictions, names: list[str], positive: str) -> ThresholdExplorer:
        """An explorer in which the reader picks the positive class among `names`."""
        assert run.probabilities is not None
        columns = {name: run.class_names.index(name) for name in names}
        most = _SCORES_IN_A_REVIEW // len(names)
        widget = cls.__new__(cls)
        widget._tallies = [
            {"name": name, **tally(run.y_true == column, run.probabilities[:, column], most=most)}
            for name, column in columns.items()
        ]
        WidgetWithGoals.__init__(widget, positive=positive)
        return widget

    @validate("positive")
    def _positive_has_scores(self, proposal: Any) -> str:
        return one_of("positive", proposal.value, tuple(each["name"] for each in self._tallies))


class PrevalenceExplorer(WidgetWithGoals):
    """One test given to 1,000 people, of whom a share `prevalence` have melanoma."""

    _kind = Unicode("prevalence_explorer").tag(sync=True)
    sensitivity = Number().tag(sync=True)
    specificity = Number().tag(sync=True)
    prevalence = Number(0.1, low=0.001, high=0.5).tag(sync=True)

    def __init__(
        self,
        sensitivity: float,
        specificity: float,
        *,
        prevalence: float = 0.1,
        goals: bool = False,
    ) -> None:
        super().__init__(
            sensitivity=sensitivity, specificity=specificity, prevalence=prevalence, goals=goals
        )


class ReliabilityDiagram(CourseWidget):
    """Cases binned by score: how sure the model was, against how often they were positive."""

    _kind = Unicode("reliability_diagram").tag(sync=True)
    _tally: Dict[str, Any] = Dict().tag(sync=True)
    bins = Count(10, low=2, high=30).tag(sync=True)
    positive = Unicode().tag(sync=True)

    def __init__(
        self, y_true: ArrayLike, scores: ArrayLike, *, bins: int = 10, positive: str = "mel"
    ) -> None:
        super().__init__(_tally=tally(y_true, scores), bins=bins, positive=str(positive))
