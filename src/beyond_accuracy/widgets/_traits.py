"""Traits that refuse a bad value with a message that says what to pass instead."""

from numbers import Real
from typing import Any, TypeGuard

from traitlets import TraitError, TraitType

MAX_COUNT = 1_000_000_000  # static/controls.js has the same limit for typed counts


class RefusedValue(ValueError, TraitError):
    """A ValueError like the package's others, and a TraitError so that traitlets rolls back."""


class Count(TraitType):
    """A whole number of cases. NumPy's integers and 15.0 count as whole."""

    def __init__(self, default: int = 0, *, low: int = 0, high: int = MAX_COUNT) -> None:
        super().__init__(default)
        self.low, self.high = low, high

    def validate(self, widget: Any, value: Any) -> int:
        return whole_number(str(self.name), value, low=self.low, high=self.high)


class Number(TraitType):
    """A number from `low` to `high`, both included."""

    def __init__(self, default: float = 0, *, low: float = 0, high: float = 1) -> None:
        super().__init__(default)
        self.low, self.high = low, high

    def validate(self, widget: Any, value: Any) -> float:
        if not (_is_number(value) and self.low <= value <= self.high):
            raise RefusedValue(
                f"{self.name} must be a number from {self.low:g} to {self.high:g}, not {value!r}."
            )
        return float(value)


class OneOf(TraitType):
    """One of a few options; the first is the default."""

    def __init__(self, *options: Any) -> None:
        super().__init__(options[0], allow_none=None in options)
        self.options = options

    def validate(self, widget: Any, value: Any) -> Any:
        return one_of(str(self.name), value, self.options)


def whole_number(name: str, value: Any, *, low: int = 0, high: int = MAX_COUNT) -> int:
    if not (_is_number(value) and low <= value <= high and value == int(value)):
        raise RefusedValue(f"{name} must be a whole number from {low} to {high:,}, not {value!r}.")
    return int(value)


def one_of(name: str, value: Any, options: tuple[Any, ...]) -> Any:
    if value not in options:
        listed = ", ".join(map(repr, options[:20])) + (", …" if len(options) > 20 else "")
        raise RefusedValue(f"{name} must be one of {listed}, not {value!r}.")
    return options[options.index(value)]


def _is_number(value: Any) -> TypeGuard[float]:
    return isinstance(value, Real) and not isinstance(value, bool)
