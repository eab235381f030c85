"""The helper of the Beyond Accuracy course. docs/api.md describes every public name."""

from importlib import import_module
from typing import Any

# Names load on first use, so `import beyond_accuracy` pulls in no heavy library.
_SUBMODULES = ("ham10000", "plots", "widgets")
_HOME_OF = {
    "set_language": "_language",
    "check_setup": "_setup",
    "Counts": "_counts",
    "Report": "_report",
    "evaluate": "_report",
    "Predictions": "_predictions",
    "recorded": "_recorded",
    "read_predictions": "_reading",
    "review": "_review",
    "exercise": "_practice",
    "quiz": "_practice",
    "drill": "_practice",
    "worksheet": "_practice",
}
__all__ = [*_HOME_OF, *_SUBMODULES]


def __getattr__(name: str) -> Any:
    if name in _SUBMODULES:
        return import_module(f".{name}", __name__)
    if name in _HOME_OF:
        return getattr(import_module(f".{_HOME_OF[name]}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
