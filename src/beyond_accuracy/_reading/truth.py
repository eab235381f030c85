"""Find the true classes: a column of labels, or one-hot columns in a truth file."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .classes import Classes
from .names import ID, LABEL, PREDICTED, TRUE, words
from .table import Column, Table, only_one, titles


class Labels(NamedTuple):
    codes: NDArray[np.intp]  # Each row's class, or -1 where it has none.
    columns: list[Column]


def find_truth(table: Table, wanted: str | None, classes: Classes, *, own_file: bool) -> Labels:
    if wanted is not None:
        column = table.column(wanted, "true_column")
        return Labels(classes.encode_truth(column), [column])
    found = label_columns(table.with_role("true"))
    if own_file and (one_hot := _one_hot_columns(table, found)):
        return _from_one_hot(one_hot, classes)
    if own_file and not found:
        found = [column for column in table.with_role("") if column.name or len(table.columns) == 1]
        if len(found) > 1 and sum(column.has_fractions for column in found) > len(found) / 2:
            raise ValueError(
                f"{table.file} was given as the truth, but most of {titles(found)} hold fractions, "
                "not classes. Pass the predictions file first, and the truth file as truth=; "
                "or name a true_column=."
            )
    if not found:
        second = "" if own_file else " If the truth is in a second file, pass its path as truth=."
        if len(table.columns) == 1 and " " in table.columns[0].name:
            second = ' If spaces part its columns, pass separator=" ".'
        raise ValueError(
            f"{table.file} has no column that is named like true labels (y_true, label, actual, "
            f"dx, 實際). Choose true_column= from {titles(table.columns)}, "
            f"or pass header=False if it has no header.{second}"
        )
    column = only_one(found, "that could be the true class", "true_column")
    return Labels(classes.encode_truth(column), [column])


def label_columns(candidates: list[Column]) -> list[Column]:
    """Leave out scores, and names that only might be labels where another plainly is."""
    found = [column for column in candidates if not column.has_fractions]
    plain = [column for column in found if _is_plain(words(column.name))]
    return plain or found or (candidates if len(candidates) == 1 else [])


def _is_plain(name: list[str]) -> bool:
    """`label` and `val_pred` are; `y`, `label_id` and `age_category` are not."""
    if name == ["y"] or name[-1] in ID - {"name"}:
        return False
    return name[0] in LABEL or not (TRUE | PREDICTED).isdisjoint(name)


def _one_hot_columns(table: Table, labelled: list[Column]) -> list[Column]:
    flags = [
        column
        for column in table.columns
        if column.name
        and column.is_numeric
        and np.isin(np.nan_to_num(column.numbers), (0, 1)).mean() > 0.6
    ]
    if len(flags) < 2 or set(labelled) - set(flags):
        return []
    # A class may be called "true" or "normal type", so a name alone rules no column out.
    for columns in (flags, [column for column in flags if column.role in ("", "true")]):
        if len(columns) > 1 and np.all(sum(column.numbers for column in columns) == 1):
            return columns
    return [] if len(labelled) == 1 else flags


def _from_one_hot(columns: list[Column], classes: Classes) -> Labels:
    for column in columns:
        if (odd := ~np.isin(column.numbers, (0, 1)) & ~pd.isna(column.cells)).any():
            index = int(odd.argmax())
            raise ValueError(
                f"{column.place(index)} holds {str(column.cells[index])!r}, but one-hot columns "
                "hold 0 or 1. Mend the cell, or name a true_column=."
            )
    ones = np.column_stack([column.numbers == 1 for column in columns])
    marked = ones.sum(axis=1)
    if marked.max() > 1:
        row = int(marked.argmax())
        raise ValueError(
            f"{columns[0].file}, row {columns[0].rows[row]:,}, has a 1 in each of "
            f"{titles([c for c, one in zip(columns, ones[row], strict=True) if one])}. A sample "
            "has one true class: mend the row, remove columns that are not classes, "
            "or name a true_column=."
        )
    positions = [classes.add(name, f"The header of {columns[0].file}") for name in _bare(columns)]
    return Labels(np.where(marked == 1, np.array(positions)[ones.argmax(axis=1)], -1), columns)


def _bare(columns: list[Column]) -> list[str]:
    """`dx_mel` and `dx_nv`, as `pandas.get_dummies` names them, are the classes mel and nv."""
    names = [column.name for column in columns]
    prefixes = {name.partition("_")[0] for name in names}
    if len(prefixes) == 1 and all("_" in name for name in names) and columns[0].role == "true":
        return [name.partition("_")[2] for name in names]
    return names
