"""Find what the model said: predicted labels, probabilities or a single score."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._classes import listed
from .classes import Classes
from .names import loosely
from .options import Options, point_out
from .probabilities import Family, find_family, named_family, out_of_range, read_scores
from .table import Column, Table, only_one, titles
from .truth import Labels, label_columns

_POSITIVE_NAMES = {"1", "true", "yes", "y", "positive", "pos", "陽性", "是"}
_NEGATIVE_NAMES = {"0", "-1", "false", "no", "n", "negative", "neg", "陰性", "否"}


class Scores(NamedTuple):
    values: NDArray[np.float64]  # (rows, columns), with nan where a cell is empty.
    columns: list[Column]
    classes: list[int]  # Each column's class.


def find_output(
    table: Table, classes: Classes, options: Options, *, own_file: bool
) -> tuple[Labels | None, Scores | None]:
    column = None
    if options.predicted_column is not None:
        column = table.column(options.predicted_column, "predicted_column")
    listed_columns = [
        table.column(name, "probability_columns") for name in options.probability_columns or []
    ]
    family = _family(table.without(column), listed_columns, classes, options)
    rest = table.without(*family, *listed_columns)
    column = column or _predicted_column(rest, by_any_name=own_file and not family, classes=classes)
    labels = None if column is None else _read_labels(column, classes)
    if len(family) > 1:
        scores = _read_family(family, classes)
    else:
        automatic = [] if options.probability_columns is not None else _lone_scores(rest, column)
        candidates = list(family) or listed_columns or automatic
        scores = _single_score(candidates, family, labels, classes, options)
    if labels is None and scores is None:
        raise _nothing_found(table, classes)
    if scores and (problem := out_of_range(scores.columns, scores.values)):
        if labels is None or listed_columns:
            raise ValueError(
                f"{problem} Save values from 0 to 1 (softmax or a sigmoid turns logits into "
                "those), or name a predicted_column= or other probability_columns=."
            )
        point_out(f"{problem} Only the predicted labels are used.")
        return labels, None
    return labels, scores


def _family(table: Table, named: list[Column], classes: Classes, options: Options) -> Family:
    if options.probability_columns is None:
        return find_family(table, classes)
    if len(named) == 1:
        return find_family(Table(table.file, named), classes)
    return named_family(named, classes) if named else {}


def _predicted_column(table: Table, *, by_any_name: bool, classes: Classes) -> Column | None:
    def holds_labels(column: Column) -> bool:
        return not column.has_fractions or len(classes.names) != 2

    found = label_columns(table.with_role("predicted"))
    if not found and by_any_name:  # As in a Kaggle submission, which has `id` and `label`.
        found = label_columns(table.with_role("true"))
    found = [column for column in found if holds_labels(column)]
    return only_one(found, "that could be the prediction", "predicted_column") if found else None


def _read_labels(column: Column, classes: Classes) -> Labels:
    true_classes = list(classes.names)
    codes = classes.encode(column, "predicted_column")
    predicted = classes.names[len(true_classes) :]
    if len(true_classes) > 1 and predicted and not (codes[codes >= 0] < len(true_classes)).any():
        raise ValueError(
            f"{column.file}, column {column.title!r}, holds {listed(predicted)}, and none is a "
            f"true class ({listed(true_classes)}). If one side is numbered, pass class_names= in "
            "the order of the numbers. Otherwise name another predicted_column=."
        )
    return Labels(codes, [column])


def _read_family(family: Family, classes: Classes) -> Scores:
    columns = list(family)
    positions = [classes.add(name, f"The header of {c.file}") for c, name in family.items()]
    for position in set(positions):
        same = [c for c, other in zip(columns, positions, strict=True) if other == position]
        if len(same) > 1:
            raise ValueError(
                f"{same[0].file} has {len(same)} probability columns for the class "
                f"{classes.names[position]!r}: {listed(column.letter for column in same)}. "
                "List one for each class, by name or letter, in probability_columns=[...]."
            )
    return Scores(read_scores(columns), columns, positions)


def _lone_scores(table: Table, predicted: Column | None) -> list[Column]:
    named = [column for column in table.with_role("score") if column.is_numeric]
    fractional = table.without(predicted).with_role("predicted", "true")
    return named + [column for column in fractional if column.has_fractions]


def _single_score(
    candidates: list[Column],
    family: Family,
    labels: Labels | None,
    classes: Classes,
    options: Options,
) -> Scores | None:
    asked = bool(options.probability_columns)
    if asked and len(classes.names) != 2:
        raise ValueError(
            f"A single score needs two classes, but there are {len(classes.names)}: "
            f"{listed(classes.names)}. List every class's column in probability_columns=[...], "
            "or name the two classes in class_names=."
        )
    if not candidates or len(classes.names) != 2 or (labels and len(candidates) > 1):
        return None
    column = only_one(candidates, "that could be the score", "probability_columns")
    values = read_scores([column])
    if family:
        positive = classes.find(family[column])
    elif labels and not asked:
        # Beside a prediction, "score" is often the winner's confidence, which is of no class.
        positive = _class_that_scores_higher(values[:, 0], labels.codes)
    else:
        positive = _positive_class(column, classes, options)
    return None if positive is None else Scores(values, [column], [positive])


def _class_that_scores_higher(scores: NDArray[np.float64], codes: NDArray[np.intp]) -> int | None:
    first, second = (scores[(codes == code) & ~np.isnan(scores)] for code in (0, 1))
    if not len(first) or not len(second):
        return None
    if min(first.min(), second.min()) > 0.5:  # A winner's confidence always is.
        return None
    return 1 if first.max() <= second.min() else 0 if second.max() <= first.min() else None


def _positive_class(column: Column, classes: Classes, options: Options) -> int | None:
    if options.positive is not None:
        return positive_class(options.positive, classes)
    if classes.fixed:
        return 1
    names = [loosely(name) for name in classes.names]
    for positive in (0, 1):
        if names[positive] in _POSITIVE_NAMES and names[1 - positive] in _NEGATIVE_NAMES:
            return positive
    first, second = sorted(classes.names)
    raise ValueError(
        f"{column.file}, column {column.title!r}, has one score for each sample, but does not say "
        f"which class a high score stands for. Pass positive={first!r} or positive={second!r}."
    )


def positive_class(wanted: str | int, classes: Classes) -> int:
    position = classes.find(str(wanted))
    if position is None:
        raise ValueError(f"positive is {wanted!r}, but the classes are {listed(classes.names)}.")
    return position


def _nothing_found(table: Table, classes: Classes) -> ValueError:
    others = f"Its other columns are {titles(table.columns)}. " if table.columns else ""
    return ValueError(
        f"{table.file} has no column that is named like predictions (y_pred, prediction, 預測), "
        f"and no probability column for each of the classes {listed(classes.names)}. {others}"
        "Pass predicted_column= or probability_columns=[...]. If the classes are numbered in one "
        "place and named in another, pass class_names= in the order of the numbers."
    )
