"""The keywords of `read_predictions`, and how it points something out."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from inspect import currentframe
from traceback import walk_stack
from typing import TypeAlias, TypeVar

T = TypeVar("T")
EachFile: TypeAlias = T | tuple[T, T]


@dataclass(frozen=True)
class Options:
    true_column: str | None
    predicted_column: str | None
    probability_columns: Sequence[str] | None
    group_column: str | bool | None
    class_names: list[str] | None
    positive: str | int | None
    skip_empty: bool
    skip_unmatched: bool
    skip_repeated: bool

    def named_columns(self) -> list[str]:
        given = [self.true_column, self.predicted_column, *(self.probability_columns or [])]
        return [str(name) for name in given if name is not None]


class ReadingWarning(UserWarning):
    """The file was read, but something in it deserves a look."""


def point_out(message: str) -> None:
    """Warn at the user's own line, not at one of ours."""
    ours = sum(
        frame.f_globals.get("__package__") == __package__ for frame, _ in walk_stack(currentframe())
    )
    warnings.warn(message, ReadingWarning, stacklevel=ours + 1)


def skip_rows(problem: str, rows: int, keyword: str, allowed: bool, alternative: str = "") -> None:
    """Rows are left out only on request, and never in silence."""
    these = "that row" if rows == 1 else f"{rows:,} such rows"
    if not allowed:
        raise ValueError(
            f"{problem} Mend the file, or pass {keyword}=True to leave out {these}." + alternative
        )
    point_out(f"{problem} Left out {these}.")


def for_each_file(value: EachFile[T], keyword: str) -> tuple[T, T]:
    """One setting for the predictions file and one for the truth file."""
    if not isinstance(value, tuple | list):
        return value, value
    if len(value) != 2:
        raise ValueError(f"{keyword} takes one value, or a pair: (predictions file, truth file).")
    return value[0], value[1]
