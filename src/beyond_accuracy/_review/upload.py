"""Choose a file, settle how it is read, and get its review, with no code (lesson 15)."""

from functools import cached_property
from os import PathLike
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any

from ipywidgets import Layout, Output, VBox, Widget
from traitlets import Dict, Unicode

from .._core.language import speaking
from .._core.predictions import Predictions
from ..widgets._base import CourseWidget
from . import Review, review
from .page import address_from_a_notebook

if TYPE_CHECKING:
    from .upload_reading import Reading

PIECE = 256 * 1024  # Colab's server seems to drop a message of over 1 MB, and Jupyter's over 10.
Message = dict[str, Any]


class _Form(CourseWidget):
    _kind = Unicode("upload").tag(sync=True)
    _shown: Dict = Dict().tag(sync=True)
    _copy_name = Unicode().tag(sync=True)
    _copy_trouble = Unicode().tag(sync=True)  # "unreadable" or "unwritable"


class Upload(VBox):
    """Choose a file of predictions, and a second one if the true labels are kept apart.

    `predictions` and `review` are None until a file has been read. With `keep="name.zip"`, the
    files and the choices are kept in that file, and come back when the cell runs again.
    """

    def __init__(self, *, keep: str | PathLike[str] | None = None) -> None:
        self.predictions: Predictions | None = None
        self.review: Review | None = None
        self._arrived, self._page = bytearray(), b""
        self._form = _Form(_shown={"piece": PIECE}, _copy_name=str(keep or ""))
        self._form.on_msg(self._answer)
        self._summary = Output()
        super().__init__([self._form], layout=Layout(grid_gap="12px"))
        self._copy = Path(keep).expanduser().absolute() if keep else None
        if self._copy and self._copy.exists():
            self._restore(self._copy)

    def __repr__(self) -> str:
        return "<Upload widget>"

    @cached_property
    def _reading(self) -> "Reading":
        from .upload_reading import Reading  # Loads pandas, which the empty form does not need.

        return Reading()

    def _restore(self, copy: Path) -> None:
        from .upload_copy import load

        try:
            self._reading = load(copy)
        except OSError:
            self._form._copy_trouble = "unreadable"
        else:
            self._show()

    def _show_and_keep(self) -> None:
        from .upload_copy import save

        self._show()
        if not self._copy:
            return
        try:
            save(self._reading, self._copy)
            self._form._copy_trouble = ""
        except OSError:
            self._form._copy_trouble = self._form._copy_trouble or "unwritable"

    def _answer(self, _: Any, request: Message, buffers: list[Any]) -> None:
        """Every request gets a reply, since the form waits for it."""
        reply, piece = {"id": request["id"], "failed": True}, b""
        try:
            with speaking(self._form.language):
                if request["do"] == "download":
                    piece = self._piece_of_page(request["start"])
                elif request["do"] == "upload":
                    reply["more"] = self._take_piece(request, buffers[0])
                else:
                    self._reading.choose(request["keyword"], request["value"], request.get("file"))
                    self._show_and_keep()
            reply["failed"] = False
        finally:
            self._form.send(reply, [piece] if piece else [])

    def _take_piece(self, request: Message, piece: memoryview) -> bool:
        """Whether more of the file is wanted."""
        name, size = PureWindowsPath(request["name"]).name, request["size"]
        if request["start"] == 0:
            self._arrived = bytearray()
        if request["start"] != len(self._arrived):
            raise ValueError(f"Pieces of {name} arrived out of order.")
        self._arrived += piece
        if len(self._arrived) < size and self._reading.has_room_for(size):
            return True
        self._reading.take(request["file"], name, bytes(self._arrived), size)
        self._arrived = bytearray()
        self._show_and_keep()
        return False

    def _piece_of_page(self, start: int) -> bytes:
        if start == 0:
            self._page = self.review._document().encode() if self.review else b""
        return self._page[start : start + PIECE]

    def _show(self) -> None:
        # The last review goes first, so that no failure can leave it under another file's name.
        self.predictions = self.review = None
        self.children: tuple[Widget, ...] = (self._form,)
        self.predictions, shown = self._reading.read()
        self._form._shown = {"piece": PIECE, **shown}
        if self.predictions:
            self.review = review(self.predictions)
            summary = self.review._summary(address_from_a_notebook)
            # Set, not captured from display(), which Colab's widget manager does not do.
            output = {"output_type": "display_data", "data": {"text/html": summary}, "metadata": {}}
            self._summary.outputs = (output,)
            self.children = (self._form, self._summary, *self.review._widgets())
            self._form._shown = {**self._form._shown, "ready": True}
