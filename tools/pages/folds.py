"""What a notebook gains where a cell would give an answer away, and how to take it off again.

docs/maintain/lessons.md says how an author marks such a cell, or such prose.
"""

import re
from collections.abc import Collection, Iterable
from typing import Any

from beyond_accuracy._core import localized
from beyond_accuracy._practice import ENVELOPE, fold_summary, folded_result, output_html

Output = dict[str, Any]

MARK = "answers-"
_UNFOLDED = "beyond_accuracy_unfolded"
_WAIT = re.compile(r"\A# .*\nba\.hide_until\(.*\)\n+")
_FOLD = re.compile(rf'<details class="{MARK}([\w-]+)">')


def awaited_by(marks: Iterable[str]) -> list[str]:
    """What these tags or classes say is answered: the envelope first, and then guesses."""
    names = (mark.removeprefix(MARK) for mark in marks if mark.startswith(MARK))
    return sorted(names, key=lambda name: (name != ENVELOPE, name))


def folded_until(tags: Collection[str]) -> list[str]:
    """What the output of a cell with these tags waits for."""
    return [] if "no-fold" in tags else awaited_by(tags)


def with_wait(code: str, tags: Collection[str]) -> str:
    if not (names := folded_until(tags)):
        return code
    if ENVELOPE in names:
        why = localized("No peeking before the envelope is open.", "拆開信封之前，先不顯示結果。")
    else:
        why = localized(
            "Keeps the result folded until you have guessed.", "還沒猜之前，先把結果收起來。"
        )
    arguments = ", ".join(name if name == ENVELOPE else f'"{name}"' for name in names)
    gap = "\n" * (3 if code.startswith("def ") else 2)  # As ruff lays it out.
    return f"# {why}\nba.hide_until({arguments}){gap}{code}"


def without_wait(code: str) -> str:
    return _WAIT.sub("", code)


def with_summaries(prose: str) -> str:
    return _FOLD.sub(lambda fold: fold[0] + fold_summary(fold[1]), prose)


def folded(outputs: list[Output], names: list[str]) -> list[Output]:
    """For those who read stored outputs: on GitHub, or in a notebook that they haven't run yet."""
    html = folded_result("".join(map(output_html, outputs)), names)
    metadata = {_UNFOLDED: outputs}
    return [{"output_type": "display_data", "data": {"text/html": html}, "metadata": metadata}]


def unfolded(outputs: list[Output]) -> list[Output]:
    return [
        each for output in outputs for each in output.get("metadata", {}).get(_UNFOLDED, [output])
    ]
