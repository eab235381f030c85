"""Find the column that says which samples belong together, such as images of one lesion."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .names import words
from .table import Column, Table

_FEWEST_GROUPS = 10  # A column called just "group" with fewer values is a study arm or a split.


def find_groups(tables: list[Table], wanted: str | bool | None) -> NDArray[Any] | None:
    """Each row's group, numbered from 0. Of lesions and patients, the larger groups win."""
    if wanted is False:
        return None
    if wanted not in (None, True):
        table = next((table for table in tables if table.matching(wanted)), tables[0])
        return _numbered(table.column(wanted, "group_column"))
    found = [(column, _numbered(column)) for table in tables for column in table.with_role("group")]
    usable = [groups for column, groups in found if groups.max() + 1 >= _fewest(column)]
    return min(usable, key=np.max, default=None)


def _fewest(column: Column) -> int:
    return _FEWEST_GROUPS if words(column.name) in (["group"], ["groups"], ["subject"]) else 2


def _numbered(column: Column) -> NDArray[np.intp]:
    codes, found = pd.factorize(column.cells)
    if found.dtype == object:
        texts = [str(value).strip() for value in found.tolist()]
        if texts != found.tolist():
            codes = np.append(pd.factorize(np.array(texts, dtype=object))[0], -1)[codes]
    empty = codes < 0  # A sample with no group stands alone.
    codes[empty] = codes.max() + 1 + np.arange(empty.sum())
    return codes
