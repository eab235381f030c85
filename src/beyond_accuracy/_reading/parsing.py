"""Parse a file into a table, losing no row that holds data."""

import csv
import io
import re
import warnings
from collections import deque
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from . import files
from .header import Rows, find_header, guess_separator, head_rows, text_lines
from .names import tidy
from .table import Column, Table

# Longer or zero-padded numbers are ids or names, which must keep every digit.
_PLAIN_NUMBER = re.compile(r"(-?(0|[1-9][0-9]{0,11})([.,][0-9]+)?([eE][+-][0-9]+)?)?")
_JSON = re.compile(rb'\s*\[?\s*\{\s*"[^"]*"\s*:')


def read_table(
    path: Path,
    *,
    named: list[str],
    header: int | None,
    sheet: str | None,
    encoding: str | None,
    separator: str | None,
) -> Table:
    data, name = files.read_bytes(path), path.name
    if files.is_workbook(data):
        data, separator = files.workbook_as_csv(data, name, sheet), ","
    else:
        data = files.as_utf8(data, name, encoding)
        if _JSON.match(data):
            raise ValueError(f"{name} holds JSON. Save it as CSV, or use ba.Predictions.")
        separator = guess_separator(data, named) if separator is None else separator
    if not isinstance(separator, str) or len(separator.encode()) != 1:
        raise ValueError(f'separator is {separator!r}. Pass one character, such as ";".')
    rows, lines = head_rows(data, separator)
    if not any(map(any, rows)):
        raise ValueError(f"{name} is empty. Save the predictions again, one row for each sample.")
    above = find_header(rows, name, named) + 1 if header is None else _row_number(header, rows)
    body = data.split(b"\n", lines[above - 1])[lines[above - 1] :] if above else [data]
    width = max(map(len, rows[max(above - 1, 0) :]))
    cells = _parse(b"".join(body), separator, width, rows[above:], name, above)
    names = rows[above - 1] if above else [""] * width
    return _as_table(name, names, cells, above)


def _row_number(header: int, rows: Rows) -> int:
    if header is False or (isinstance(header, int) and 1 <= header <= len(rows)):
        return int(header)
    raise ValueError(
        f"header is {header!r}. Pass the header's row number as a spreadsheet shows it, "
        f"from 1 to {len(rows)}, or header=False if there is none."
    )


def _parse(
    body: bytes, separator: str, width: int, sample: Rows, name: str, above: int
) -> list[NDArray[Any]]:
    """The cells, column by column. One spare column catches any row that runs over."""
    texts = {
        str(i): object
        for i, cells in enumerate(zip_longest(*sample, fillvalue=""))
        if not all(map(_PLAIN_NUMBER.fullmatch, cells))
    }
    commas = any(re.fullmatch(r"\d+,\d+", cell) for row in sample[:20] for cell in row)
    # pandas takes the width from the first two lines, so both are ours.
    start = f"{separator.join(map(str, range(width + 1)))}\n{separator.join('0' * (width + 1))}\n"
    try:
        with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
            frame = pd.read_csv(
                io.BytesIO(start.encode() + body),
                sep=separator,
                decimal="," if commas and separator != "," else ".",
                dtype=texts,
                keep_default_na=False,  # None and NA are classes.
                na_values=[""],
                skip_blank_lines=False,
                skipinitialspace=True,
            )
    except pd.errors.ParserError as error:
        _check_quotes(body, separator, name, above)
        line = re.search(r"in line (\d+)", str(error))
        raise _too_wide(name, above + int(line[1]) - 2 if line else above + 1) from None
    if b'"' in body and body.count(b"\n") + (not body.endswith(b"\n")) > len(frame) - 1:
        _check_quotes(body, separator, name, above)
    return [frame[column].to_numpy()[1:] for column in frame]


def _check_quotes(body: bytes, separator: str, name: str, above: int) -> None:
    """A cell may span lines, but a stray quote does too, and swallows the rows after it."""
    reader = csv.reader(text_lines(body), delimiter=separator, skipinitialspace=True, strict=True)
    done = deque([0], maxlen=1)
    try:
        done.extend(number for number, _ in enumerate(reader, 1))
    except csv.Error:
        raise ValueError(
            f'{name}, row {above + done[0] + 1:,}, opens a quote (") that is not properly closed, '
            "which would swallow the rows after it. Remove the quote or close it."
        ) from None


def _too_wide(name: str, row: int) -> ValueError:
    return ValueError(
        f"{name}, row {row:,}, has more cells than the header has names. Put quotes round any cell "
        "that holds the separator, or pass separator= or header= if either was guessed wrong."
    )


def _as_table(file: str, names: list[str], cells: list[NDArray[Any]], above: int) -> Table:
    rows = np.arange(len(cells[0])) + above + 1
    if (unwanted := _empty_or_header_rows(names, cells)).size:
        rows, cells = np.delete(rows, unwanted), [np.delete(column, unwanted) for column in cells]
    if not len(rows):
        raise ValueError(f"{file} has a header but no rows of data. Save the predictions again.")
    filled = [~pd.isna(column) for column in cells[len(names) :]]
    if filled[0].all() and np.array_equal(cells[0].astype(str), (rows - above).astype(str)):
        names, filled = ["", *names], filled[1:]  # R leaves its row numbers out of the header.
    if overrun := [int(rows[column.argmax()]) for column in filled if column.any()]:
        raise _too_wide(file, min(overrun))
    columns = [
        Column(file, "" if name.startswith("Unnamed: ") else tidy(name), _letter(i), cells[i], rows)
        for i, name in enumerate(names)
    ]
    return Table(file, [c for c in columns if c.name or not pd.isna(c.cells).all()])


def _empty_or_header_rows(names: list[str], cells: list[NDArray[Any]]) -> NDArray[np.intp]:
    """Rows that hold no sample. A header comes again where files were joined end to end."""
    empty = again = np.arange(len(cells[0]))
    for name, column in sorted(zip(names, cells, strict=False), key=lambda c: c[1].dtype == object):
        empty = empty[pd.isna(column[empty])]
        if name:
            again = again[column[again] == name] if column.dtype == object else again[:0]
    for column in cells[len(names) :]:
        empty = empty[pd.isna(column[empty])]
    return np.union1d(empty, again) if sum(map(bool, names)) > 1 else empty


def _letter(index: int) -> str:
    """A spreadsheet's name for a column: A, B, … Z, AA."""
    before, last = divmod(index, 26)
    return (_letter(before - 1) if before else "") + chr(ord("A") + last)
