"""The widgets about two classes and their four outcomes (lessons 00 to 06)."""

from traitlets import Unicode

from ._memory import RememberingWidget, Slot, WidgetWithGoals, whole
from ._traits import Count, Number, OneOf


class TwoModels(RememberingWidget):
    """Pick one of two invented models by its accuracy, then see what each of them finds."""

    _kind = Unicode("two_models").tag(sync=True)
    picked = OneOf(None, 1, 2).tag(sync=True)

    def __init__(self) -> None:
        super().__init__([Slot("two-models", "picked", whole(1, 2))])


class LazyModel(WidgetWithGoals):
    """100 images, `rare` of them class B, judged by a "lazy", "coin" or "decent" model."""

    _kind = Unicode("lazy_model").tag(sync=True)
    rare = Count(10, low=1, high=50).tag(sync=True)
    model = OneOf("lazy", "coin", "decent").tag(sync=True)

    def __init__(self, *, rare: int = 10, model: str = "lazy", goals: bool = False) -> None:
        super().__init__(rare=rare, model=model, goals=goals)


class OutcomeSorter(RememberingWidget):
    """Sort eight invented cases into TP, FP, FN and TN. `placed` of them are done."""

    _kind = Unicode("outcome_sorter").tag(sync=True)
    placed = Count(high=8).tag(sync=True)

    def __init__(self) -> None:
        super().__init__([Slot("sorted-cases", "placed", whole(0, 8))])


class _FourCounts(WidgetWithGoals):
    tp = Count().tag(sync=True)
    fp = Count().tag(sync=True)
    fn = Count().tag(sync=True)
    tn = Count().tag(sync=True)


class CountsExplorer(_FourCounts):
    """Adjust the four counts; icons, formulas and metric bars follow.

    `focus` names the metric whose cells are lit. `up_to` names the last metric shown.
    """

    _kind = Unicode("counts_explorer").tag(sync=True)
    focus = OneOf(None, "accuracy", "precision", "recall", "f1").tag(sync=True)
    up_to = OneOf("f1", "accuracy", "precision", "recall").tag(sync=True)

    def __init__(
        self,
        *,
        tp: int = 15,
        fp: int = 5,
        fn: int = 15,
        tn: int = 65,
        focus: str | None = None,
        up_to: str = "f1",
        goals: bool = False,
    ) -> None:
        super().__init__(tp=tp, fp=fp, fn=fn, tn=tn, focus=focus, up_to=up_to, goals=goals)


class Denominators(_FourCounts):
    """The cases called melanoma beside the cases that truly are: precision beside recall."""

    _kind = Unicode("denominators").tag(sync=True)

    def __init__(
        self, *, tp: int = 15, fp: int = 5, fn: int = 15, tn: int = 65, goals: bool = False
    ) -> None:
        super().__init__(tp=tp, fp=fp, fn=fn, tn=tn, goals=goals)


class F1Map(WidgetWithGoals):
    """A map of F-beta over precision and recall, beside a map of their plain mean."""

    _kind = Unicode("f1_map").tag(sync=True)
    precision = Number().tag(sync=True)
    recall = Number().tag(sync=True)
    beta = OneOf(1, 0.5, 2).tag(sync=True)

    def __init__(
        self, *, precision: float = 0.75, recall: float = 0.5, beta: float = 1, goals: bool = False
    ) -> None:
        super().__init__(precision=precision, recall=recall, beta=beta, goals=goals)
