"""The photographs that a page carries for a widget, since it has no Python to ask for them."""

from functools import cache
from typing import Any

import beyond_accuracy as ba
from beyond_accuracy.widgets._embed import Snapshot
from tools.lessons import LessonError
from tools.record.subgroups import run_lesson

_ON_THE_RECORDED_RUN = {
    "you_be_the_model": lambda: ba.widgets.YouBeTheModel(),
    "photo_matrix": lambda: ba.widgets.PhotoMatrix(ba.recorded()),
    "subgroup_explorer": lambda: run_lesson()["explorer"],
}


def stocked(snapshot: Snapshot, *, with_photos: bool) -> Snapshot:
    """An empty stock makes the widget say where its photographs can be seen."""
    if snapshot["kind"] not in _ON_THE_RECORDED_RUN:
        return snapshot
    kind, state = snapshot["kind"], snapshot["state"]
    stock = _stock(kind) if with_photos and _is_of_the_recorded_run(state) else {}
    return {"kind": kind, "state": state | {"stock": stock}}


def _is_of_the_recorded_run(state: dict[str, Any]) -> bool:
    """A network that a lesson trained as it was built left no predictions to find images by."""
    return "matrix" not in state or state["matrix"] == ba.recorded().evaluate().matrix.tolist()


@cache
def _stock(kind: str) -> dict[str, Any]:
    try:
        return _ON_THE_RECORDED_RUN[kind]()._stock()
    except (OSError, ValueError) as error:
        raise LessonError(f"{error}\nOr build without --photos.") from error
