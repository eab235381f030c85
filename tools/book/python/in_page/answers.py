"""Turn what the learner typed into the value or function that `Exercise.check` takes."""

import ast
import linecache
import re
import traceback
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

import numpy as np

import beyond_accuracy as ba
from beyond_accuracy._practice import typed_number

from .borrowing import borrowed, imported

_FILE = "your-code.py"


class Trouble(Exception):
    """There is no answer to mark. static/exercise_words.js has a message for each kind."""

    def __init__(self, kind: str, **details: object) -> None:
        self.reply = {"trouble": kind, **details}


def from_fields(entry: dict[str, Any], typed: list[str]) -> Any:
    values: list[Any] = []
    for words in typed:
        # The comma of 2,700 is no decimal comma, but that of 0,375 is.
        value = typed_number(words, thousands=not re.search(r"\b0,", words))
        if value is None and words.strip():
            raise Trouble("unreadable", typed=words)
        values.append(... if value is None else value)
    return values if "fields" in entry else values[0]


def from_code(entry: dict[str, Any], code: str, lesson: list[str], earlier: list[str]) -> Any:
    """Runs the code afresh, so that its verdict is the same after a reload."""
    names: dict[str, Any] = {"__name__": "__main__", "np": np, "ba": ba}
    try:
        compile(code, _FILE, "exec")  # Finds more than parsing does, such as a stray `return`.
        own = [step for step in ast.parse(code).body if not _calls_the_checker(step)]
        needed = borrowed(code, lesson, earlier)
        for module in imported([*own, *(step for step, _ in needed)]):
            if not find_spec(module):
                raise Trouble("missing", module=module)
        for place, (step, source) in enumerate(needed):
            with suppress(Exception):  # Then a NameError points to the learner's present line.
                _run([step], source, f"earlier-{place}.py", names)
        names.pop(entry["answer"], None)
        _run(own, code, _FILE, names)
    except Trouble:
        raise
    except Exception as error:
        raise _explained(error, code) from None
    if entry["answer"] not in names:
        raise Trouble("unnamed", name=entry["answer"])
    return names[entry["answer"]]


def _calls_the_checker(step: ast.stmt) -> bool:
    """The last line of a cell that was pasted from a notebook, or from the solution."""
    return isinstance(step, ast.Expr) and ast.unparse(step).startswith("ba.exercise(")


def _run(steps: list[ast.stmt], source: str, file: str, names: dict[str, Any]) -> None:
    """As in a notebook, a last line that is an expression shows its value."""
    # The checker quotes the line that raised an error, and looks for it here.
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    exec(compile(ast.Module(steps[:-1], []), file, "exec"), names)
    if steps and isinstance(steps[-1], ast.Expr):
        exec(compile(ast.Interactive(steps[-1:]), file, "single"), names)
    else:
        exec(compile(ast.Module(steps[-1:], []), file, "exec"), names)


def _explained(error: Exception, code: str) -> Trouble:
    if isinstance(error, SyntaxError) and error.filename == _FILE:
        number, message = error.lineno, error.msg
    else:
        frames = traceback.extract_tb(error.__traceback__)
        numbers = [frame.lineno for frame in frames if frame.filename == _FILE]
        number, message = numbers[-1] if numbers else None, str(error)
    line = "".join(code.split("\n")[number - 1 : number]).strip() if number else ""
    return Trouble(
        "error", error=f"{type(error).__name__}: {message}"[:240], number=number, line=line[:200]
    )
