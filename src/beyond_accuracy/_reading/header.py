"""Find the separator and the header from a file's first rows."""

import csv
import io
from collections import Counter
from itertools import islice

from .names import LABEL, PREDICTED, TRUE, is_fraction, loosely, role_of, words

Rows = list[list[str]]
HEAD_ROWS = 200
_TITLE_ROWS = 50  # The header is looked for this far down.


def head_rows(data: bytes, separator: str) -> tuple[Rows, list[int]]:
    """The first rows, and the number of lines up to the end of each."""
    reader = csv.reader(text_lines(data), delimiter=separator, skipinitialspace=True)
    rows, lines = [], []
    try:
        for row in islice(reader, HEAD_ROWS):
            rows.append([cell.strip() for cell in row])
            lines.append(reader.line_num)
    except csv.Error:  # An unclosed quote. Reading the whole file reports it with its row.
        pass
    return rows, lines


def text_lines(data: bytes) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8", newline="")


def guess_separator(data: bytes, named: list[str]) -> str:
    def fit(separator: str) -> tuple[int, int]:
        rows, _ = head_rows(data, separator)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        regular = max(widths.values(), default=0)
        mostly = 2 * widths.total() >= sum(map(any, rows))
        return (best_header(rows, named)[0], regular) if mostly else (0, 0)

    return max("\t;,|", key=fit)  # On a tie, commas are more likely decimal marks.


def best_header(rows: Rows, named: list[str]) -> tuple[int, int]:
    """How many roles the most header-like row names, and that row's index."""
    seen, wanted = _cell_counts(rows), set(map(loosely, named))

    def roles(row: list[str]) -> int:
        # A value that comes again further down, such as True or LABEL_0, is data.
        names = [cell for i, cell in enumerate(row) if seen[i, cell] <= rows.count(row)]
        found = {cell if loosely(cell) in wanted else role_of(cell) for cell in names}
        return len(found - {"", "aside"})

    usual = _usual_filled(rows)
    ranked = [
        (roles(row), _plainly_names_both(row), _filled(row), -index)
        for index, row in enumerate(rows[:_TITLE_ROWS])
        if _could_be_header(row, usual)
    ]
    found, *_, index = max(ranked, default=(0, False, 0, 0))
    return found, -index


def find_header(rows: Rows, name: str, named: list[str]) -> int:
    roles, index = best_header(rows, named)
    seen = _cell_counts(rows)

    def repeats(row: list[str]) -> int:
        return sum(seen[i, cell] > 1 for i, cell in enumerate(row) if cell)

    header = rows[index]
    numbered = [cell for cell in header if cell] == list(map(str, range(_filled(header))))
    like_data = any(map(is_fraction, header)) or (repeats(header) and not numbered)
    data_above = any(
        _filled(row) >= _filled(header) and (repeats(row) >= 2 or _mostly_fractions(row))
        for row in rows[:index]
    )
    by_letter = any(name.isupper() and len(name) <= 2 for name in named)
    if data_above or (like_data and not roles) or (by_letter and roles < 2):
        first = next(number for number, row in enumerate(rows, 1) if any(row))
        raise ValueError(
            f"{name} seems to have no header: row {first} holds {rows[first - 1][:8]}. If so, pass "
            'header=False and name columns by letter, as in true_column="A", predicted_column="B". '
            "Otherwise give the header's row number, as in header=1."
        )
    return index


def _plainly_names_both(row: list[str]) -> bool:
    """`actual,predicted` does; a title such as `Actual, predicted results` has other words too."""
    vocabulary = TRUE | LABEL | PREDICTED
    plain = {role_of(cell) for cell in row if vocabulary.issuperset(words(cell[:200]))}
    return {"true", "predicted"} <= plain


def _could_be_header(row: list[str], usual: int) -> bool:
    """A title fills one cell or a few; a header names most columns, bar an unnamed index."""
    if not any(row) or any(map(is_fraction, row)):
        return False
    return _filled(row) + (usual == 2 and not row[0]) >= max(min(usual, 2), usual // 2)


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _mostly_fractions(row: list[str]) -> bool:
    return 2 * sum(map(is_fraction, row)) > _filled(row)


def _usual_filled(rows: Rows) -> int:
    counts = Counter(_filled(row) for row in rows if any(row))
    return max(counts, key=lambda filled: (counts[filled], filled), default=1)


def _cell_counts(rows: Rows) -> Counter[tuple[int, str]]:
    return Counter(cell for row in rows for cell in enumerate(row))
