"""Prepare a Markdown table for a phone, where two columns of sentences don't fit side by side."""

from bs4 import Tag

_SENTENCE_BYTES = 70  # In UTF-8, so that a Chinese character counts for about half a word.


def label_if_wordy(table: Tag) -> None:
    """Give each cell its column's heading, so that the style sheet can stack a row's cells."""
    headings, *rows = (row.select("th, td") for row in table.select("tr"))
    longest = [
        max(len(cell.get_text().encode()) for cell in column)
        for column in zip(headings, *rows, strict=True)
    ]
    if len(headings) < 3 or sum(length > _SENTENCE_BYTES for length in longest) < 2:
        return
    table["class"] = "wordy"
    for row in rows:
        for heading, cell in zip(headings, row, strict=True):
            cell["data-heading"] = heading.get_text()
