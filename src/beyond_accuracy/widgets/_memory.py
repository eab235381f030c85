"""What a widget remembers. Its class declares that once, as slots.

In a notebook, RememberingWidget keeps them in the learner's progress. They travel with the
widget's state too. By them static/kit/keeping.js holds work until Python has stored it, and the
web book's answers.js keeps the same in the browser.
"""

from __future__ import annotations  # Colab's traitlets has no List[...]

import os
from collections.abc import Iterable
from typing import Any, NamedTuple
from zlib import crc32

from traitlets import Dict, List

from .._colab import is_colab
from .._progress import is_wanted, progress_file, recall, remember, trouble
from ._base import CourseWidget
from ._traits import MAX_COUNT, OneOf

Shape = dict[str, Any]  # What a value must be like. Anyone can edit what is stored.
TEXT, FLAG = {"is": "text"}, {"is": "flag"}


class Slot(NamedTuple):
    key: str
    trait: str
    fits: Shape  # A value that doesn't is neither stored nor put back.
    part: int | str | None = None  # One place of a list or a dict, so that two copies can share it.
    grows: bool = False  # A list to which another open copy may have added meanwhile.


def whole(low: int = 0, high: int = MAX_COUNT) -> Shape:
    return {"is": "whole", "low": low, "high": high}


def number(low: float, high: float) -> Shape:
    return {"is": "number", "low": low, "high": high}


def among(options: Iterable[object]) -> Shape:
    return {"is": "among", "options": list(options)}


def list_of(item: Shape, *, low: int = 0, high: int = MAX_COUNT) -> Shape:
    return {"is": "list", "item": item, "low": low, "high": high}


def record(**fields: Shape) -> Shape:
    return {"is": "record", "fields": fields}


def fits(value: Any, shape: Shape) -> bool:
    match shape["is"], value:
        case ("text", str()) | ("flag", bool()):
            return True
        case ("whole", int()) | ("number", int() | float()):
            return shape["low"] <= value <= shape["high"] and not isinstance(value, bool)
        case "among", _:
            return value in shape["options"]
        case "list", list():
            are_items = all(fits(item, shape["item"]) for item in value)
            return are_items and shape["low"] <= len(value) <= shape["high"]
        case "record", dict():
            return all(fits(value.get(name), field) for name, field in shape["fields"].items())
    return False


class RememberingWidget(CourseWidget):
    _slots: List[dict[str, Any]] = List().tag(sync=True)
    _keeping = Dict().tag(sync=True)  # For kit/keeping.js. Empty where nothing is meant to last.
    _takes_effort = False  # Whether losing its answers would cost more than a moment.
    _requests: tuple[str, ...] = ()  # Traits that ask something of Python, and so can't wait.

    def __init__(self, slots: list[Slot], **traits: Any) -> None:
        self._declared = slots
        traits["_slots"] = [slot._asdict() for slot in slots]
        super().__init__(**traits | _recalled(slots))
        for slot in slots:
            self.observe(lambda change, slot=slot: self._store(slot, change), slot.trait)
        if is_wanted():
            self._keeping = {
                "owner": _owner(),
                "keys": [slot.key for slot in slots if slot.trait not in self._requests],
                "takes_effort": self._takes_effort,
                "is_on_colab": is_colab(),
                "trouble": trouble(),
            }
            self.on_msg(self._take_work)

    def _store(self, slot: Slot, change: Any) -> None:
        old, new = (_part(value, slot.part) for value in (change.old, change.new))
        if new == old or not (new is None or fits(new, slot.fits)):
            return
        if slot.grows and any(item not in old for item in new):
            new = _joined(slot, new)
        remember(slot.key, new)
        if slot.grows:
            setattr(self, slot.trait, new)

    def _take_work(self, _: Any, message: Any, buffers: Any) -> None:
        """The browser holds what it sends here until the reply says that it is stored.

        Mostly the traits have brought the same already. It also calls with nothing, when the
        learner turns to the widget.
        """
        match message:
            case {"do": "keep", "id": receipt, "work": dict(work), "state": dict(state)}:
                for slot in (each for each in self._declared if each.key in work):
                    value = work[slot.key]
                    if slot.grows and value:
                        value = state[slot.trait] = _joined(slot, value)
                    remember(slot.key, value)
                self.set_state(state)
                self.send_state(list(state))  # ipywidgets 7 echoes nothing by itself.
                self._catch_up()
                self._keeping = self._keeping | {"trouble": trouble()}
                self.send({"id": receipt, "is_stored": not self._keeping["trouble"]})

    def _catch_up(self) -> None:
        """For a widget that shows what another stores: read that again."""


class WidgetWithGoals(RememberingWidget):
    """With `goals=True`, the widget lists its lesson's challenges and notices when one is met."""

    goals = OneOf(False, True).tag(sync=True)
    _reached: List[str] = List().tag(sync=True)  # The ids that its script gives them.

    def __init__(self, **traits: Any) -> None:
        reached = Slot(f"goals/{self._kind}", "_reached", list_of(TEXT), grows=True)
        super().__init__([reached], **traits)


def _owner() -> str:
    """Tells apart the learners and folders that one browser may meet at one address."""
    place = "Colab" if is_colab() else f"{os.environ.get('JUPYTERHUB_USER')} {progress_file()}"
    return f"{crc32(os.fsencode(place)):08x}"


def _joined(slot: Slot, items: list[Any]) -> list[Any]:
    earlier = kept(slot) or []
    return earlier + [item for item in items if item not in earlier]


def _recalled(slots: list[Slot]) -> dict[str, Any]:
    """Of two slots for one trait, the later wins."""
    traits: dict[str, Any] = {}
    for slot in slots:
        if (value := kept(slot)) is None:
            continue
        if isinstance(slot.part, int):
            places: list[Any] = [[] for each in slots if each.trait == slot.trait]
            traits.setdefault(slot.trait, places)[slot.part] = value
        elif slot.part:
            traits.setdefault(slot.trait, {})[slot.part] = value
        else:
            traits[slot.trait] = value
    return traits


def kept(slot: Slot) -> Any:
    return value if fits(value := recall(slot.key), slot.fits) else None


def _part(value: Any, part: int | str | None) -> Any:
    """An empty part counts as none, so that it never replaces what another copy stored."""
    if part is None:
        return value
    return (value if isinstance(value, dict) else dict(enumerate(value))).get(part) or None
