"""The widgets about two classes and their four outcomes (lessons 00 to 06)."""

from traitlets import Unicode

from ._base import CourseWidget
from ._traits import Count, OneOf


class CountsExplorer(CourseWidget):
    """Adjust the four counts; icons, formulas and metric bars follow.

    `focus` names the metric whose cells are lit.
    """

    _kind = Unicode("counts_explorer").tag(sync=True)
    tp = Count().tag(sync=True)
    fp = Count().tag(sync=True)
    fn = Count().tag(sync=True)
    tn = Count().tag(sync=True)
    focus = OneOf(None, "accuracy", "precision", "recall", "f1").tag(sync=True)

    def __init__(
        self, *, tp: int = 15, fp: int = 5, fn: int = 15, tn: int = 65, focus: str | None = None
    ) -> None:
        super().__init__(tp=tp, fp=fp, fn=fn, tn=tn, focus=focus)
