"""Find which exercises a page can check, by trying each with only what the page will have.

It runs as a script, in a process of its own: `python -I survey.py COURSE.zip`.
"""

import json
import sys
from importlib import import_module
from typing import Any

_IN_THE_PAGE = {"numpy", "beyond_accuracy", "in_page", *sys.stdlib_module_names}
_PRODUCT_NAMES = {"sklearn": "scikit-learn", "scipy": "SciPy", "tensorflow": "TensorFlow"}


class OnlyThePagesPackages:
    """An import hook that refuses all others, and notes which were asked for."""

    def __init__(self) -> None:
        self.refused: list[str] = []

    def find_spec(self, name: str, *_: object) -> None:
        if (package := name.partition(".")[0]) not in _IN_THE_PAGE:
            self.refused.append(package)
            raise ModuleNotFoundError(f"No module named {package!r}", name=package)


def main(course: str) -> None:
    sys.path.insert(0, course)
    in_page = import_module("in_page")
    sys.meta_path.insert(0, hook := OnlyThePagesPackages())
    print(json.dumps({name: _plan(in_page, name, hook) for name in in_page.entries()}))


def _plan(in_page: Any, name: str, hook: OnlyThePagesPackages) -> dict[str, Any]:
    """The blocks of code that go in the editor. A demo that can't run there is left out."""
    entry = in_page.entries()[name]

    def status(*parts: str) -> str | None:
        code = "\n".join(entry.get(part, "") for part in parts)
        try:
            return in_page.check(name, "en", code=code, lesson=[], earlier=[]).get("status")
        except (ImportError, OSError, ValueError):  # The answer key itself can't be made.
            return None

    hook.refused.clear()
    for after in (["demo"], []):
        if status("given", "solution", *after) == "right" and status("given", "starter", *after):
            key = in_page._exercise(name)._key
            plan = {"parts": ["given", "starter", *after], "fields": _fields(entry, key)}
            return plan | {"demo_needs": _first(hook.refused)} if not after else plan
    return {"needs": _first(hook.refused)}


def _fields(entry: dict[str, Any], key: Any) -> list[str]:
    """A label for each number that is wanted, or none if the answer takes code."""
    if key.wants_function or "given" in entry:
        return []
    expected = key.cases[0].expected
    numbers = expected if key.fields else [expected]
    is_plain = all(isinstance(number, float) for number in numbers)
    return (key.fields or [entry["answer"]]) if is_plain else []


def _first(refused: list[str]) -> str:
    """Empty if what is lacking is no package, but a file such as a recorded run."""
    return _PRODUCT_NAMES.get(refused[0], refused[0]) if refused else ""


if __name__ == "__main__":
    main(sys.argv[1])
