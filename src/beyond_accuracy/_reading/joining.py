"""Line up the rows of a predictions file with those of a truth file, by id."""

import re
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .names import ID, loosely, words
from .options import Options, point_out, skip_rows
from .table import Column, Table, titles

Id = str | bool | None
_FOLDER_OR_EXTENSION = re.compile(r"^.*[/\\]|\.(jpe?g|png|bmp|tiff?|gif|webp|dcm)$")


def join(
    predictions: Table, truth: Table, ids: tuple[Id, Id], options: Options
) -> tuple[Table, Table]:
    """Both tables with the same samples, in the truth file's order."""
    if False in ids:
        if len(predictions) != len(truth):
            raise ValueError(
                f"{predictions.file} has {len(predictions):,} rows and {truth.file} has "
                f"{len(truth):,}, so they cannot be paired in order. Name an id_column=."
            )
        return predictions, truth
    ours, theirs = _id_columns(predictions, truth, ids)
    our_ids, their_ids = _comparable(ours, theirs)
    our_ids, their_ids = _usable(ours, our_ids, options), _usable(theirs, their_ids, options)
    partner = pd.Index(our_ids).get_indexer(their_ids)
    found = partner >= 0
    if not found.any():
        raise ValueError(
            f"No id in {ours.file}, column {ours.title!r} (such as {_text(ours, 0)!r}), matches "
            f"one in {theirs.file}, column {theirs.title!r} (such as {_text(theirs, 0)!r}). Name "
            "other columns with id_column=, or pass id_column=False to pair the rows in order."
        )
    _check_matched(ours, np.delete(our_ids.index, partner[found]), theirs, options)
    _check_matched(theirs, their_ids.index[~found], ours, options)
    return (
        predictions.without(ours).take(our_ids.index[partner[found]]),
        truth.without(theirs).take(their_ids.index[found]),
    )


def check_own_ids(table: Table, wanted: Id, options: Options) -> Table:
    """In a single file a repeated id may be meant, so it is only pointed out unless named."""
    found = [table.column(wanted, "id_column")] if wanted else _named_ids(table)
    if wanted is False or len(found) != 1:
        return table
    ids = _as_ids(found[0].cells)
    if wanted or options.skip_repeated:
        return table.take(_usable(found[0], ids, options).index)
    if not ids.is_unique and (again := ids.duplicated() & ids.notna()).any():
        point_out(
            f"{_repeat(found[0], ids, again)} Every row is counted. Pass skip_repeated=True to "
            f"keep the first of each, or group_column={found[0].title!r} if they belong together."
        )
    return table


def _id_columns(predictions: Table, truth: Table, ids: tuple[Id, Id]) -> tuple[Column, Column]:
    ours, theirs = (
        [table.column(wanted, "id_column")] if wanted else _possible_ids(table)
        for table, wanted in zip((predictions, truth), ids, strict=True)
    )
    pairs = [(a, b) for a in ours for b in theirs]
    pairs = [(a, b) for a, b in pairs if a.name and words(a.name) == words(b.name)] or pairs
    if len(pairs) > 1:
        pairs = [pair for pair in pairs if pd.Series.isin(*_comparable(*pair)).any()]
    if len(pairs) == 1:
        return pairs[0]
    raise ValueError(
        f"It is unclear which columns hold the ids that join {predictions.file} "
        f"({titles(predictions.columns)}) to {truth.file} ({titles(truth.columns)}). Pass "
        'id_column="name", or a pair of names, or id_column=False to pair the rows in order.'
    )


def _named_ids(table: Table) -> list[Column]:
    """`image_id` and `id_code`, but not `image_width`."""
    found = table.with_role("id")
    return [c for c in found if words(c.name)[-1] in ID or "id" in words(c.name)]


def _possible_ids(table: Table) -> list[Column]:
    # A column that only numbers the rows would pair them in order without saying so.
    unlabelled = [
        column
        for column in table.with_role("", "id")
        if not column.is_numeric or not (column.name or (np.diff(column.numbers) == 1).all())
    ]
    return _named_ids(table) or table.with_role("group") or unlabelled


def _as_ids(cells: NDArray[Any]) -> pd.Series:
    return pd.Series(cells, dtype=cells.dtype)


def _comparable(ours: Column, theirs: Column) -> tuple[pd.Series, pd.Series]:
    """The ids as they are if all match; else without case, folders and image extensions."""
    a, b = _as_ids(ours.cells), _as_ids(theirs.cells)
    if a.isin(b).all() or b.isin(a).all():
        return a, b
    a, b = (ids.map(lambda cell: loosely(str(cell)), na_action="ignore") for ids in (a, b))
    if a.isin(b).any():
        return a, b
    a, b = (ids.map(_without_path, na_action="ignore") for ids in (a, b))
    return a, b


def _without_path(text: str) -> str:
    return loosely(_FOLDER_OR_EXTENSION.sub("", text))


def _usable(column: Column, ids: pd.Series, options: Options) -> pd.Series:
    if (empty := ids.isna()).any():
        problem = f"{column.place(int(empty.argmax()))} has no id."
        skip_rows(problem, int(empty.sum()), "skip_empty", options.skip_empty)
    if (again := ids.duplicated() & ~empty).any():
        keyword, other = "skip_repeated", " Or name another id_column=."
        skip_rows(
            _repeat(column, ids, again), int(again.sum()), keyword, options.skip_repeated, other
        )
    return ids[~empty & ~again]


def _repeat(column: Column, ids: pd.Series, again: pd.Series) -> str:
    index = int(again.argmax())
    first = column.rows[int((ids == ids.iloc[index]).argmax())]
    return f"{column.place(index)} repeats the id {_text(column, index)!r} of row {first:,}."


def _check_matched(column: Column, alone: NDArray[Any], other: Column, options: Options) -> None:
    if len(alone):
        problem = (
            f"{column.place(alone[0])} has the id {_text(column, alone[0])!r}, "
            f"which matches none in {other.file}."
        )
        skip_rows(problem, len(alone), "skip_unmatched", options.skip_unmatched)


def _text(column: Column, index: int) -> str:
    return str(column.cells[index]).strip().removesuffix(".0")
