"""Parse a file into a table, losing no row that holds data."""

import csv
import io
import re
import warnings
from itertools import zip_longest
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core.language import localized
from .files import ENCODINGS, File, as_utf8, workbook_as_csv
from .header import Rows, find_header, guess_separator, head_rows, text_lines
from .names import tidy
from .options import Options, Unreadable
from .table import Column, Table

# Longer or zero-padded numbers are ids or names, which must keep every digit.
_PLAIN_NUMBER = re.compile(r"(-?(0|[1-9][0-9]{0,11})([.,][0-9]+)?([eE][+-][0-9]+)?)?")


def read_table(files: list[File], which: int, options: Options) -> Table:
    """The table in the predictions file (0) or in the truth file (1)."""
    file, name, named = files[which], files[which].name, options.named_columns()
    header, sheet, encoding, separator = (
        options.for_file(which, keyword) for keyword in ("header", "sheet", "encoding", "separator")
    )
    if file.data.startswith(b"PK\x03\x04"):
        (data, sheet), encoding, separator = workbook_as_csv(file, sheet), "", ","
        note = localized(f"Sheet of {name}: {sheet!r}.", f"{name} 的工作表：{sheet!r}。")
    else:
        data, encoding = as_utf8(file, encoding)
        separator = guess_separator(data, named) if separator is None else separator
        note = "" if encoding == "utf-8" else _encoding_note(name, encoding)
    if not isinstance(separator, str) or len(separator.encode()) != 1:
        raise Unreadable("A separator is one character.", "分隔符號只能是一個字元。", "separator")
    rows, lines = head_rows(data, separator)
    if not any(map(any, rows)):
        raise Unreadable(f"{name} is empty. Save it again.", f"{name} 是空的，請重新存檔。")
    if header is None:
        header = find_header(rows, name, named, len(files) > 1) + 1
    if header is not False and not (isinstance(header, int) and 1 <= header <= len(rows)):
        raise Unreadable(
            f"header is {header!r}. Pass its row number, from 1 to {len(rows)}, or False for none.",
            f"header 是 {header!r}。請給標題列的列號（1 到 {len(rows)}）；沒有標題列就給 False。",
        )
    above = int(header)
    body = data.split(b"\n", lines[above - 1])[lines[above - 1] :] if above else [data]
    width = max(map(len, rows[max(above - 1, 0) :]))
    cells = _parse(b"".join(body), separator, width, rows[above:], name, above)
    names = rows[above - 1] if above else [""] * width
    return Table(name, _as_columns(name, names, cells, above), note, encoding)


def _encoding_note(name: str, encoding: str) -> str:
    known = ENCODINGS.get(encoding, encoding.upper())
    return localized(
        f"{name} was read as {known} text. If names look garbled, choose another encoding.",
        f"{name} 以 {known} 編碼讀取。如果名稱變成亂碼，請改選別的編碼。",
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
    row = above + 1
    try:
        for _ in reader:
            row += 1
    except csv.Error:
        raise Unreadable(
            f'{name}, row {row:,}, opens a quote (") that would swallow the next rows. Close it.',
            f'{name} 第 {row:,} 列的引號（"）沒有成對，會把後面的列吞掉。請補上或刪掉。',
        ) from None


def _too_wide(name: str, row: int) -> Unreadable:
    return Unreadable(
        f"{name}, row {row:,}, has more cells than the header has names. Put quotes round any "
        "cell that holds the separator.",
        f"{name} 第 {row:,} 列的格數比欄名還多。內容含有分隔符號的格子，請用引號括起來。",
        "separator",
    )


def _as_columns(file: str, names: list[str], cells: list[NDArray[Any]], above: int) -> list[Column]:
    rows = np.arange(len(cells[0])) + above + 1
    if (unwanted := _empty_or_header_rows(names, cells)).size:
        rows, cells = np.delete(rows, unwanted), [np.delete(column, unwanted) for column in cells]
    if not len(rows):
        raise Unreadable(f"{file} has no rows of data.", f"{file} 只有標題列，沒有任何資料。")
    filled = [~pd.isna(column) for column in cells[len(names) :]]
    if filled[0].all() and np.array_equal(cells[0].astype(str), (rows - above).astype(str)):
        names, filled = ["", *names], filled[1:]  # R leaves its row numbers out of the header.
    if overrun := [int(rows[column.argmax()]) for column in filled if column.any()]:
        raise _too_wide(file, min(overrun))
    names = ["" if name.startswith("Unnamed: ") else tidy(name) for name in names]
    handles = [n if n and names.count(n) == 1 else _letter(i) for i, n in enumerate(names)]
    columns = [Column(file, n, _letter(i), handles[i], cells[i], rows) for i, n in enumerate(names)]
    return [column for column in columns if column.name or not pd.isna(column.cells).all()]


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
