"""Problems that are written as data, in problems.yaml."""

import math
from pathlib import Path
from random import Random
from typing import Any

from .._core.language import localized
from .._lessons import Entry, read, text
from .key import Mistake
from .problems import Blank, Problem


def templates() -> dict[str, Entry]:
    return read(Path(__file__).with_name("problems.yaml"))


def from_template(template: Entry, random: Random) -> Problem:
    names: dict[str, Any] = {"random": random, "math": math, "localized": localized}
    exec(template["numbers"], names)
    return Problem(
        text(template).format(**names),
        localized("Work out the following.", "請算出下列各項。"),
        [names["table"]] if "table" in names else [],
        [_blank(entry, template["lesson"], names) for entry in template["blanks"]],
    )


def _blank(entry: Entry, lesson: str, names: dict[str, Any]) -> Blank:
    steps = entry["steps"] if isinstance(entry["steps"], str) else text(entry["steps"])
    return Blank(
        label=text(entry).format(**names),
        topic=text(entry["topic"]),
        lesson=lesson,
        expected=float(eval(entry["right"], names)),
        steps=steps.format(**names),
        mistakes=[(float(eval(m["gives"], names)), Mistake.of(m)) for m in entry["mistakes"]],
    )
