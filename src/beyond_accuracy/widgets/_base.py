"""What every widget of the course is built on."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import anywidget
from traitlets import Unicode, default

from .._core.language import LANGUAGES, current_language
from ._scripts import anywidget_module, style_sheet
from ._traits import OneOf


def _opening_last(init: Callable[..., None]) -> Callable[..., None]:
    """ipywidgets tells the browser of a widget in the midst of `__init__`. Wait until its end, so
    that the first message holds the whole state: a busy browser can miss those that follow."""

    @wraps(init)
    def init_then_open(self: "CourseWidget", *arguments: Any, **options: Any) -> None:
        is_nested, self._is_being_made = self._is_being_made, True
        init(self, *arguments, **options)
        self._is_being_made = is_nested
        self.open()

    return init_then_open


class CourseWidget(anywidget.AnyWidget):
    """A widget drawn by `draw(view)` in static/<_kind>/<_kind>.js from its synced traits."""

    _kind = Unicode().tag(sync=True)
    _esm = Unicode().tag(sync=True)
    _css = Unicode().tag(sync=True)
    language = OneOf(*LANGUAGES).tag(sync=True)
    _is_being_made = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "__init__" in vars(cls):
            cls.__init__ = _opening_last(cls.__init__)  # type: ignore[method-assign]

    def open(self) -> None:
        if not self._is_being_made:
            super().open()

    @default("_esm")
    def _script(self) -> str:
        return anywidget_module(self._kind)

    @default("_css")
    def _style_sheet(self) -> str:
        return style_sheet()

    @default("language")
    def _language_when_made(self) -> str:
        return current_language()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} widget>"
