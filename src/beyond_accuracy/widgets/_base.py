"""What every widget of the course is built on."""

import os
from pathlib import Path

import anywidget
from traitlets import Unicode, default

from .._core.language import LANGUAGES, current_language
from ._scripts import anywidget_module, style_sheet
from ._traits import OneOf


class CourseWidget(anywidget.AnyWidget):
    """A widget drawn by `draw(view)` in static/<_kind>/<_kind>.js from its synced traits."""

    _kind = Unicode().tag(sync=True)
    _esm = Unicode().tag(sync=True)
    _css = Unicode().tag(sync=True)
    language = OneOf(*LANGUAGES).tag(sync=True)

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


class LinkingWidget(CourseWidget):
    """A widget that names lessons. static/kit/lesson_link.js makes links of them where it can."""

    _folder = Unicode(allow_none=True).tag(sync=True)

    @default("_folder")
    def _folder_in_jupyterlab(self) -> str | None:
        """The launcher makes the learner's folder JupyterLab's root. Any other is unknown."""
        root, here = os.environ.get("BEYOND_ACCURACY_FOLDER"), Path.cwd().resolve()
        return here.name if root and Path(root).resolve() == here.parent else None
