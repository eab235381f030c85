"""The upload's files and choices, and what its form shows of them. upload.js draws it."""

import re
from typing import Any

from .._core.language import localized
from .._core.predictions import Predictions
from .._core.remarks import Doubt, Remark, gathering_doubts, point_out
from .._reading import files
from .._reading.assembly import assemble
from .._reading.files import ENCODINGS, File
from .._reading.label_columns import named_like_truth
from .._reading.layout import Layout, find_layout
from .._reading.options import Options
from .._reading.parsing import read_table
from .._reading.table import Column, Table, handles

Shown = dict[str, Any]
PREDICTIONS, TRUTH = 0, 1
_OF_ONE_FILE = ("header", "sheet", "encoding", "separator")
_MOST_ANSWERS = 12  # The controls list every column.


class Reading:
    def __init__(self) -> None:
        self._files: dict[int, File] = {}
        self._sizes: dict[int, int] = {}
        self._opening: dict[int, dict[str, Any]] = {PREDICTIONS: {}, TRUTH: {}}
        self._choices: dict[str, Any] = {}
        self._last_taken = PREDICTIONS

    def has_room_for(self, size: int) -> bool:
        return size <= files.MAX_BYTES

    def take(self, which: int, name: str, data: bytes, size: int) -> None:
        """Of a file that is past the limit, only the first piece has come."""
        self._files[which], self._sizes[which], self._last_taken = File(name, data), size, which
        self._opening[which], self._choices = {}, {}

    def choose(self, keyword: str, value: Any, which: int | None) -> None:
        """A choice undoes those that depended on it."""
        if keyword == "remove":
            self._files = {i: file for i, file in self._files.items() if i not in value}
            self._choices = {}
        elif keyword in _OF_ONE_FILE:
            self._opening[which or PREDICTIONS][keyword], self._choices = value, {}
        else:
            if keyword in ("true_column", "predicted_column", "probability_columns"):
                self._choices.pop("class_names", None)
            if keyword == "true_column":
                self._choices.pop("positive", None)
            is_one_score = keyword == "probability_columns" and isinstance(value, str)
            self._choices[keyword] = [value] if is_one_score else value

    def read(self) -> tuple[Predictions | None, Shown]:
        opening = {key: [self._opening[i].get(key) for i in (0, 1)] for key in _OF_ONE_FILE}
        options = Options(**self._choices, **opening)  # type: ignore[arg-type]
        tables: list[Table] = []
        layout = run = problem = None
        with gathering_doubts() as doubts:
            try:
                if PREDICTIONS in self._files:
                    self._open(tables, options)
                    layout = find_layout(tables, options)
                    run = assemble(layout, options, doubts)
            except ValueError as error:
                problem = _question(error, which=min(len(tables), len(self._files) - 1))
        if problem and problem.get("keyword") == "encoding":
            data = self._files[problem["file"]].data
            problem["options"] = [[each, _preview(data, each)] for each, _ in problem["options"]]
        return run, {
            "names": [self._files[i].name if i in self._files else None for i in (0, 1)],
            "problem": problem,
            "doubts": [_question(doubt) for doubt in doubts],
            "controls": self._columns(tables, layout, run) + self._encodings(tables),
        }

    def _open(self, tables: list[Table], options: Options) -> None:
        """Fills `tables` in turn, so that a failure shows which file it was in."""
        for which in (PREDICTIONS, TRUTH):
            if which == TRUTH and which in self._files:
                self._set_older_truth_aside(tables[PREDICTIONS])
            if which in self._files:
                files.check_size(self._sizes[which], self._files[which].name)
                both = [self._files[i] for i in sorted(self._files)]
                tables.append(read_table(both, which, options))

    def _set_older_truth_aside(self, table: Table) -> None:
        # In a Kaggle submission, `label` is the only output, so it is no truth.
        others = table.without(*(own := named_like_truth(table))).columns
        has_output = any(c.role in ("predicted", "score") or c.has_fractions for c in others)
        if own and has_output and self._last_taken == PREDICTIONS:
            truth = self._files.pop(TRUTH).name
            set_aside = Doubt(
                f"{table.file} has true classes of its own, so {truth}, which you chose earlier, "
                "was set aside. To use it all the same, choose it again.",
                f"{table.file} 本身就有實際類別，所以不再使用先前選的 {truth}。"
                "如果還是要用它，請再選一次。",
            )
            point_out(set_aside)

    def _columns(
        self, tables: list[Table], layout: Layout | None, run: Predictions | None
    ) -> list[Shown]:
        if not tables or len(tables) < len(self._files):
            return []
        now = {"probability_columns": [], **self._choices}
        if layout:
            now["true_column"] = layout.true[0].handle if len(layout.true) == 1 else None
            now["predicted_column"] = layout.predicted.handle if layout.predicted else False
            now["probability_columns"] = handles(layout.scores)
            now["group_column"] = layout.group.handle if layout.group else False
        ours = tables[PREDICTIONS].columns
        scores = [c for c in ours if c.has_fractions or c.handle in now["probability_columns"]]
        most_probable = [[False, localized("Most probable", "機率最高的類別")]]
        no_groups = [[False, localized("None", "無")]]
        choices = {
            "true_column": _labelled(tables[-1].columns),
            "predicted_column": _labelled(ours) + (most_probable if scores else []),
            "group_column": no_groups + _labelled([c for table in tables for c in table.columns]),
        }
        if run and len(run.class_names) == 2 and run.probabilities is not None:
            choices["positive"] = [[name, name] for name in sorted(run.class_names)]
            now["positive"] = run._positive
        choices["probability_columns"] = [[handle, handle] for handle in handles(scores)]
        return [
            {"keyword": keyword, "options": options, "value": now.get(keyword)}
            for keyword, options in choices.items()
            if options
        ]

    def _encodings(self, tables: list[Table]) -> list[Shown]:
        found = {which: table.encoding for which, table in enumerate(tables)}
        controls = []
        for which in sorted(self._files):
            if value := found.get(which) or self._opening[which].get("encoding"):
                options = [*({value: value.upper()} | ENCODINGS).items()]
                controls.append(
                    {"keyword": "encoding", "file": which, "options": options, "value": value}
                )
        return controls


def _labelled(columns: list[Column]) -> list[list[Any]]:
    names = handles(column for column in columns if not column.glance.has_fractions)
    return [[name, name] for name in dict.fromkeys(names)]


def _preview(data: bytes, encoding: str) -> str:
    """Few people know their file's encoding, but anyone knows their own words."""
    words = re.search(r"\w{0,4}[^\x00-\x7f]\w{0,5}", data[:100_000].decode(encoding, "ignore"))
    return f"{ENCODINGS[encoding]}: {words[0]}" if words else ENCODINGS[encoding]


def _question(remark: Exception, which: int = PREDICTIONS) -> Shown:
    """What is wrong, in plain words, and the answers that would settle it."""
    if not isinstance(remark, Remark):
        return {"text": str(remark), "options": []}
    options = [[value, _in_words(remark, value)] for value in remark.choices[:_MOST_ANSWERS]]
    return {"text": remark.plain, "keyword": remark.keyword, "file": which, "options": options}


def _in_words(remark: Remark, value: Any) -> str:
    text = localized(", ", "、").join(value) if isinstance(value, list | tuple) else str(value)
    match remark.keyword:
        case "skip_empty" | "skip_unmatched":
            return localized("Leave such rows out", "略過這樣的列")
        case "skip_repeated":
            return localized("Keep the first of each", "只保留第一筆")
        case "id_column" if value is False:
            return localized("Pair the rows in order", "依順序逐列配對")
        case "header" if value is False:
            return localized("It has no header", "沒有標題列")
        case "header":
            return localized(f"Row {text} is the header", f"第 {text} 列就是標題")
        case "separator":
            return localized("Spaces part the columns", "欄位以空格分隔")
        case "class_names" if len(set(map(len, remark.choices))) == 1:
            return localized(f"In this order: {text}", f"順序是 {text}")
        case "class_names":
            return localized(f"The classes are {text}", f"類別是 {text}")
    return text
