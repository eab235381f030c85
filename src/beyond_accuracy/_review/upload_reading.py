"""The upload's files and choices, and what its form shows of them. upload.js draws it."""

import re
from typing import Any, NamedTuple

from .._core.language import localized
from .._core.predictions import Predictions
from .._reading import files
from .._reading.assembly import assemble
from .._reading.files import File
from .._reading.label_columns import named_like_truth
from .._reading.layout import Layout, find_layout
from .._reading.options import Options
from .._reading.parsing import read_table
from .._reading.table import Column, Table, handles
from .upload_questions import Shown, as_shown, in_words

PREDICTIONS, TRUTH = 0, 1
ENCODINGS = {
    "utf-8": "UTF-8",
    "cp950": "Big5",
    "gbk": "GBK",
    "shift_jis": "Shift JIS",
    "cp949": "EUC-KR",
    "cp1252": "Windows-1252",
    "utf-16": "UTF-16",
}
_OF_ONE_FILE = ("header", "sheet", "encoding", "separator")


class Choice(NamedTuple):
    keyword: str
    value: Any
    file: int


class Reading:
    def __init__(self) -> None:
        self.files: dict[int, File] = {}
        self.sizes: dict[int, int] = {}
        self.choices: list[Choice] = []
        self.last_taken = PREDICTIONS
        self._notice = ""

    def has_room_for(self, size: int) -> bool:
        return size <= files.MAX_BYTES

    def take(self, which: int, name: str, data: bytes, size: int) -> None:
        """Of a file that is past the limit, only the first piece has come."""
        self._remove(which)
        self.files[which], self.sizes[which], self.last_taken = File(name, data), size, which

    def choose(self, keyword: str, value: Any, which: int | None) -> None:
        """An answer stands until it is undone, or its file goes."""
        if keyword == "remove":
            for each in value:
                self._remove(each)
        elif keyword == "undo":
            self.choices = [each for each in self.choices if list(each) != value]
        else:
            is_one_score = keyword == "probability_columns" and isinstance(value, str)
            owner = which if keyword in _OF_ONE_FILE else PREDICTIONS
            if keyword in ("true_column", "id_column") and TRUTH in self.files:
                owner = TRUTH
            choice = Choice(keyword, [value] if is_one_score else value, owner or PREDICTIONS)
            adds_up = keyword in ("as_is", "rename")
            kept = [c for c in self.choices if adds_up or c[::2] != choice[::2]]
            self.choices = [*kept, choice]

    def read(self) -> tuple[Predictions | None, Shown]:
        tables: list[Table] = []
        layout = run = problem = None
        try:
            if PREDICTIONS in self.files:
                options = self._open(tables)
                layout = find_layout(tables, options)
                run = assemble(layout, options)
        except ValueError as error:
            problem = as_shown(error, which=min(len(tables), len(self.files) - 1))
        controls = self._columns(tables, layout, run) + self._encodings(tables, problem)
        on_show = {each["keyword"] for each in controls}
        answers = [each for each in self.choices if each.keyword not in on_show]
        return run, {
            "names": [self.files[i].name if i in self.files else None for i in (0, 1)],
            "problem": problem,
            "notice": self._notice,
            "answers": [[list(each), in_words(each.keyword, each.value)] for each in answers],
            "controls": controls,
        }

    def _remove(self, which: int) -> None:
        self.files.pop(which, None)
        self._notice = ""
        # The true column is the truth file's where there is one, so it goes when that changes.
        self.choices = [
            each
            for each in self.choices
            if each.file != which and (which, each.keyword) != (TRUTH, "true_column")
        ]

    def _options(self) -> Options:
        given: dict[str, Any] = {key: [None, None] for key in _OF_ONE_FILE}
        given |= {"as_is": [], "rename": {}}
        for keyword, value, which in self.choices:
            if keyword in _OF_ONE_FILE:
                given[keyword][which] = value
            elif keyword == "as_is":
                given[keyword].append(value)
            else:
                given[keyword] = given[keyword] | value if keyword == "rename" else value
        return Options(**given)

    def _open(self, tables: list[Table]) -> Options:
        """Fills `tables` in turn, so that a failure shows which file it was in."""
        options = self._options()
        for which in (PREDICTIONS, TRUTH):
            if which == TRUTH and which in self.files and self._replaces_truth(tables[0]):
                tables.clear()
                return self._open(tables)
            if which in self.files:
                files.check_size(self.sizes[which], self.files[which].name)
                both = [self.files[i] for i in sorted(self.files)]
                tables.append(read_table(both, which, options))
        return options

    def _replaces_truth(self, table: Table) -> bool:
        """A new file with true classes of its own sets an older truth file aside."""
        own = named_like_truth(table)
        # A lone `label` is the answer of a Kaggle submission or a pipeline, and no truth.
        outputs = [c for c in table.without(*own).columns if c.has_fractions or c.role == "score"]
        has_output = table.with_role("predicted") or any(c.falls_below_half for c in outputs)
        if not (own and has_output and self.last_taken == PREDICTIONS):
            return False
        truth = self.files[TRUTH].name
        self._remove(TRUTH)
        self._notice = localized(
            f"{table.file} has true classes of its own, so {truth}, which you chose earlier, "
            "was set aside. To use it all the same, choose it again.",
            f"{table.file} 本身就有實際類別，所以不再使用先前選的 {truth}。"
            "如果還是要用它，請再選一次。",
        )
        return True

    def _columns(
        self, tables: list[Table], layout: Layout | None, run: Predictions | None
    ) -> list[Shown]:
        if not tables or len(tables) < len(self.files):
            return []
        now = {"probability_columns": [], **{each.keyword: each.value for each in self.choices}}
        if layout:
            now["true_column"] = layout.true.handle or None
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

    def _encodings(self, tables: list[Table], problem: Shown | None) -> list[Shown]:
        options_now = self._options()
        controls = []
        for which, file in sorted(self.files.items()):
            value = (
                tables[which].encoding
                if which < len(tables)
                else options_now.for_file(which, "encoding")
            )
            if value or (problem and not file.data.startswith(b"PK")):
                known = ENCODINGS | ({value: ENCODINGS.get(value, value.upper())} if value else {})
                options = [[each, name + _preview(file.data, each)] for each, name in known.items()]
                controls.append(
                    {"keyword": "encoding", "file": which, "options": options, "value": value}
                )
        return controls


def _labelled(columns: list[Column]) -> list[list[Any]]:
    names = handles(column for column in columns if not column.glance.has_fractions)
    return [[name, name] for name in dict.fromkeys(names)]


def _preview(data: bytes, encoding: str) -> str:
    """Few people know their file's encoding, but anyone knows their own words."""
    words = re.search(
        r"\w{0,4}[^\x00-\x7f]\w{0,5}", data[:100_000].decode(encoding, "ignore").lstrip("\ufeff")
    )
    return f": {words[0]}" if words and not data[:100_000].isascii() else ""
