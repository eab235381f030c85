"""Fingerprints of what a lesson's widgets ask. The book keeps an answer under one, so that it
is not put back once its question has changed. They come from the English edition, for both."""

from zlib import crc32

from tools.pages.notebooks import Lesson
from tools.pages.outputs import snapshots
from tools.pages.prose import blocks, plain_text


def fingerprint(english: Lesson, position: int) -> str:
    """Of a guess's question, or else of the cell's code and the challenges that follow it."""
    cell = english.cells[position]
    if guesses := [each for each in snapshots(cell) if each["kind"] == "guess"]:
        question = guesses[0]["state"]["question"]
        options = [(option["text"], option["right"]) for option in question.get("options", [])]
        asked = [question["text"], options, sorted(question.get("scale", {}).items())]
    else:
        lists = [block for block in blocks(english.prose_after(position)) if block.name == "ol"]
        asked = [cell.source, *map(plain_text, lists[:1])]
    return f"{crc32(ascii(asked).encode()):08x}"
