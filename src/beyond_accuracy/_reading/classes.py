"""Match the spellings in label cells and column names to one list of classes."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from .._classes import listed
from .._labels import MAX_CLASSES
from .names import is_fraction, is_whole, loosely
from .table import Column

_SAME_AS = {"true": "1", "false": "0", "1": "true", "0": "false"}
_SUMMARIES = {"total", "sum", "mean", "average", "accuracy", "合計", "總計", "平均", "正確率"}


class Classes:
    """The classes met so far. If the user named them, no other may join."""

    def __init__(self, given: list[str] | None) -> None:
        self.names: list[str] = []
        self._loose: dict[str, list[int]] = {}
        self._by_number = False
        self.fixed = False
        for name in given or []:
            self._append(name)
        self.fixed = given is not None
        # As in evaluate, class_names[i] names class i, unless the names are numbers themselves.
        self._by_number = self.fixed and not any(map(is_whole, self.names))

    def find(self, text: str) -> int | None:
        key = loosely(text)
        found = self._loose.get(key) or self._loose.get(_SAME_AS.get(key, ""), [])
        if len(found) > 1:
            found = [position for position in found if self.names[position] == text]
        if found:
            return found[0]
        number = _SAME_AS[key] if key in ("true", "false") else key
        if self._by_number and is_whole(number) and 0 <= int(number) < len(self.names):
            return int(number)
        return None

    def add(self, text: str, place: str) -> int:
        position = self.find(text)
        if position is None and self.fixed:
            raise ValueError(
                f"{place} has {text!r}, which is not among class_names: {listed(self.names)}. "
                "Name every class; numbered classes count from 0."
            )
        return self._append(text) if position is None else position

    def encode(self, column: Column, keyword: str) -> NDArray[np.intp]:
        """Each cell's class, or -1 where the cell is empty."""
        _check_few(column, keyword)
        codes, texts = column.labels
        positions = [
            self._add_label(text, column, keyword) if (known := self.find(text)) is None else known
            for text in texts
        ]
        return np.array([*positions, -1])[codes]

    def encode_truth(self, column: Column) -> NDArray[np.intp]:
        codes = self.encode(column, "true_column")
        if not self.fixed:
            _check_spellings(column)
            _check_last_row(column)
        return codes

    def in_order(self, positions: Iterable[int]) -> list[int]:
        """The user's order, or else a sorted one that does not depend on the file's."""
        if self.fixed:
            return list(range(len(self.names)))
        names = {position: self.names[position] for position in positions}
        if all(map(is_whole, names.values())):
            return sorted(names, key=lambda position: int(names[position]))
        return sorted(names, key=names.__getitem__)

    def _add_label(self, text: str, column: Column, keyword: str) -> int:
        place = column.place(column.first_with(text))
        if not self.fixed and (is_fraction(text) or "\n" in text):
            looks = "several rows run together by a quote" if "\n" in text else "a score"
            raise ValueError(
                f"{place} holds {text[:60]!r}, which looks like {looks}, not a class. Mend the "
                f"cell, name another {keyword}=, or list every class in class_names=."
            )
        return self.add(text, place)

    def _append(self, name: str) -> int:
        self._loose.setdefault(loosely(name), []).append(len(self.names))
        self.names.append(name)
        return len(self.names) - 1


def _check_few(column: Column, keyword: str) -> None:
    glance = column.take(np.arange(min(len(column.cells), 5 * MAX_CLASSES)))
    if any(len(part.labels[1]) > MAX_CLASSES for part in (glance, column)):
        raise ValueError(
            f"{column.file}, column {column.title!r}, has more than {MAX_CLASSES:,} different "
            f"values, so they are probably scores or ids, not classes. Name another {keyword}=."
        )


def _check_spellings(column: Column) -> None:
    """`a` beside `A` in the truth may be a slip, or two classes of a letter recogniser."""
    first: dict[str, str] = {}
    for text in column.labels[1]:
        other = first.setdefault(loosely(text), text)
        if other.lower() == text.lower() and other != text:
            raise ValueError(
                f"{column.place(column.first_with(text))} has {text!r}, and an earlier row has "
                f"{other!r}. List the classes in class_names=: with one of these spellings to "
                "merge them, or with both to keep them apart."
            )


def _check_last_row(column: Column) -> None:
    codes, texts = column.labels
    last = len(codes) - 1
    is_new = last > 0 and codes[last] >= 0 and column.first_with(texts[codes[last]]) == last
    if is_new and loosely(texts[codes[last]]).rstrip(":") in _SUMMARIES:
        raise ValueError(
            f"{column.place(last)} has {texts[codes[last]]!r}, which looks like a summary, not a "
            "sample. Delete that row, or list every class in class_names= if it is one."
        )
