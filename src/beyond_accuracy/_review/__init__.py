"""`review`: the course's tools, applied to one set of predictions or to several models'."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from IPython.display import display
from numpy.typing import ArrayLike

from .._core.language import current_language, localized
from .._core.predictions import Predictions
from .._core.remarks import refusal
from .._files import write_whole
from ..widgets._base import CourseWidget
from ..widgets._matrices import MatrixExplorer
from ..widgets._scores import ThresholdExplorer
from . import leaderboard, page
from .evidence import Evidence
from .findings import Finding, find
from .standings import Standings

Source = Predictions | str | PathLike[str]


def review(
    y_true: Source | Mapping[Any, Source] | ArrayLike,
    y_pred: ArrayLike | None = None,
    *,
    probabilities: ArrayLike | None = None,
    class_names: Iterable[Any] | None = None,
    groups: ArrayLike | None = None,
) -> "Review":
    """Review a Predictions, the file at a path, or arrays given as to `Predictions`.

    `{name: predictions or path, …}` ranks several models that were tested on the same samples.
    """
    options: dict[str, Any] = {
        "y_pred": y_pred,
        "probabilities": probabilities,
        "class_names": class_names,
        "groups": groups,
    }
    if not isinstance(y_true, Predictions | str | PathLike | Mapping):
        return OneModel(Predictions(y_true, **options))
    if given := [name for name, value in options.items() if value is not None]:
        raise refusal(
            f"A path or a Predictions is reviewed as it is, so leave {given[0]} out. For a "
            "file that needs options or a truth file, use ba.read_predictions(path, ...).",
            f"路徑或 Predictions 會照原樣評估，請拿掉 {given[0]}。檔案如果需要其他參數，"
            "或另有實際類別檔，請先用 ba.read_predictions(path, ...) 讀進來。",
        )
    if isinstance(y_true, Mapping):
        return SeveralModels([(str(name), _run(each, name)) for name, each in y_true.items()])
    return OneModel(_run(y_true))


def _run(source: object, name: object = None) -> Predictions:
    if isinstance(source, Predictions):
        return source
    if isinstance(source, str | PathLike):
        from .._reading import read_predictions  # Loads pandas, which arrays do not need.

        return read_predictions(source)
    kind = type(source).__name__
    raise refusal(
        f"The model {name!r} is given as a {kind}. Pass ba.Predictions(y_true, y_pred), or "
        "the path of a file, for each model.",
        f"模型 {name!r} 的內容是 {kind}。每個模型都請傳入 ba.Predictions(y_true, y_pred)，"
        "或檔案的路徑。",
    )


class Review(ABC):
    """Findings, scores with intervals, and live widgets. Make one with `review`."""

    @property
    @abstractmethod
    def findings(self) -> list[Finding]:
        """What deserves a look, most serious first. Each has a `name`, `message` and `lesson`."""

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> Path:
        """Write one HTML file that needs no Python and no network. Widgets start as they stand."""
        target = Path(path).expanduser()
        name, folder = repr(str(path)), repr(str(target.parent))
        if target.suffix.lower() not in (".html", ".htm") or target.is_dir():
            raise refusal(
                f'{name} is not an HTML file. Use a name like "review.html".',
                f'{name} 不是 HTML 檔。請用 "review.html" 這樣的檔名。',
            )
        if not target.parent.is_dir():
            raise FileNotFoundError(
                localized(
                    f"There is no folder {folder}. Create it first.",
                    f"找不到資料夾 {folder}，請先建立。",
                )
            )
        if target.exists() and not overwrite:
            raise FileExistsError(
                localized(
                    f"{name} exists already. Choose another name, or pass overwrite=True.",
                    f"{name} 已經存在。請換個檔名，或加上 overwrite=True。",
                )
            )
        write_whole(target, self._document())
        return target

    def _document(self) -> str:
        return page.document(self._title(), self._summary(page.public_address), self._widgets())

    def _ipython_display_(self) -> None:
        # Separate outputs, so that each widget can be pictured or embedded on its own.
        summary = self._summary(lambda lesson: f"{lesson}.ipynb")
        display({"text/html": summary, "text/plain": repr(self)}, raw=True)
        display(*self._widgets())

    @abstractmethod
    def _title(self) -> str: ...

    @abstractmethod
    def _summary(self, address: page.Address) -> str: ...

    def _widgets(self) -> list[CourseWidget]:
        return []


class OneModel(Review):
    def __init__(self, run: Predictions) -> None:
        self._evidence = Evidence(run)
        self._made: list[CourseWidget] = []

    @property
    def findings(self) -> list[Finding]:
        return find(self._evidence)

    def __repr__(self) -> str:
        return page.as_text(self._evidence)

    def _title(self) -> str:
        source = self._evidence.run._source
        if source:
            return localized(f"Model review: {source}", f"模型評估：{source}")
        return localized("Model review", "模型評估")

    def _summary(self, address: page.Address) -> str:
        return page.summary(self._evidence, address)

    def _widgets(self) -> list[CourseWidget]:
        """Made once, so that a saved file keeps the class and the threshold chosen on screen."""
        self._made = self._made or self._make_widgets()
        for widget in self._made:
            widget.language = current_language()
        return self._made

    def _make_widgets(self) -> list[CourseWidget]:
        evidence = self._evidence
        widgets: list[CourseWidget] = [MatrixExplorer(evidence.report)]
        if scored := evidence.scored:
            support = dict(zip(evidence.names, evidence.support, strict=True))
            rarest = min(reversed(scored), key=support.__getitem__)  # On a tie, 1 and not 0.
            named = evidence.run._positive
            positive = next(name for name in (named, "mel", rarest) if name and name in scored)
            widgets.append(ThresholdExplorer._for_classes(evidence.run, scored, positive))
        return widgets


class SeveralModels(Review):
    def __init__(self, runs: list[tuple[str, Predictions]]) -> None:
        self._standings = Standings(runs)

    @property
    def findings(self) -> list[Finding]:
        return leaderboard.find(self._standings)

    def __repr__(self) -> str:
        return leaderboard.as_text(self._standings)

    def _title(self) -> str:
        return localized("Model comparison", "模型比較")

    def _summary(self, address: page.Address) -> str:
        return leaderboard.summary(self._standings, address)
