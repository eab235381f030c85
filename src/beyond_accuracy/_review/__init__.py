"""`review`: the course's tools, applied to one set of predictions or to several models'."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from IPython.display import display
from numpy.typing import ArrayLike

from .._core.language import current_language, localized
from .._core.predictions import Predictions
from .._core.remarks import Question, Stray, refusal
from .._files import write_whole
from ..widgets._base import CourseWidget
from ..widgets._matrices import MatrixExplorer
from ..widgets._scores import ThresholdExplorer
from . import leaderboard, page
from .evidence import Evidence
from .findings import Finding, find
from .pairing import LeftOut, Model
from .standings import Standings

if TYPE_CHECKING:
    import pandas as pd

MOST_MODELS = 1000
File = str | PathLike[str]
Source = Predictions | File


def review(
    y_true: Source | Mapping[Any, Source] | ArrayLike,
    y_pred: ArrayLike | None = None,
    *,
    probabilities: ArrayLike | None = None,
    class_names: Iterable[Any] | None = None,
    groups: ArrayLike | None = None,
    truth: File | None = None,
    logits: bool = False,
    as_is: bool = False,
) -> "Review":
    """Review a Predictions, the file at a path, or arrays given as to `Predictions`.

    `{name: predictions or path, …}` ranks several models that were tested on the same samples.
    `truth` is a file of true classes for every path. `logits` and `as_is` are as in `Predictions`.
    """
    if y_true is None:
        raise refusal(
            "There is nothing to review. An upload's predictions are None until its form has "
            "read a file, so choose yours there, and run the cells below the form again.",
            "沒有可以評估的內容。表單讀到檔案之前，upload.predictions 都是 None。"
            "請先在表單選好檔案，再重新執行它下方的儲存格。",
        )
    options: dict[str, Any] = {
        "y_pred": y_pred,
        "probabilities": probabilities,
        "class_names": class_names,
        "groups": groups,
    }
    sources = y_true.values() if isinstance(y_true, Mapping) else [y_true]
    if truth is not None and sources and not any(isinstance(s, str | PathLike) for s in sources):
        raise refusal(
            "truth= is for files of predictions, and none is given. Pass a path, or leave it out.",
            "truth= 要搭配預測檔使用，但這裡沒有任何檔案。請傳入路徑，或拿掉 truth=。",
        )
    flags: dict[str, Any] = {"logits": logits, "as_is": as_is}
    if not isinstance(y_true, Predictions | str | PathLike | Mapping):
        return OneModel(Predictions(y_true, **options, **flags))
    if given := [name for name, value in options.items() if value is not None]:
        raise refusal(
            f"A path or a Predictions is reviewed as it is, so leave {given[0]} out. A file of "
            "true classes goes in truth=, and other options in ba.read_predictions(path, ...).",
            f"路徑或 Predictions 會照原樣評估，請拿掉 {given[0]}。實際類別檔請用 truth= 指定；"
            "檔案如果需要其他參數，請先用 ba.read_predictions(path, ...) 讀進來。",
        )
    if isinstance(y_true, Mapping):
        return SeveralModels(*_read_all(y_true, truth, flags))
    return OneModel(_run(y_true, truth, flags))


def _read_all(
    sources: Mapping[Any, Source], truth: File | None, flags: dict[str, Any]
) -> tuple[list[Model], list[LeftOut]]:
    if not sources:
        raise refusal(
            'There are no models. Pass {"name": predictions, …}.',
            '沒有任何模型。請傳入 {"名稱": predictions, …}。',
        )
    if len(sources) > MOST_MODELS:
        raise refusal(
            f"There are {len(sources):,} models, and a ranking compares every pair. "
            f"Pass {MOST_MODELS:,} or fewer.",
            f"共有 {len(sources):,} 個模型，但排名需要兩兩比較。請減少到 {MOST_MODELS:,} 個以內。",
        )
    models, unreadable = [], []
    for name, source in sources.items():
        try:
            model = Model(str(name), _run(source, truth, flags, name))
            model.groups()  # A missing one is this model's fault alone.
            models.append(model)
        except (ValueError, OSError) as error:
            unreadable.append(LeftOut(str(name), ("it can't be read", "無法讀取"), str(error)))
    if not models:
        name, _, cause = unreadable[0]
        raise refusal(
            f"No model can be read. The first is {name!r}: {cause}",
            f"所有模型都無法讀取。第一個是 {name!r}：{cause}",
        )
    return models, unreadable


def _run(
    source: object, truth: File | None, flags: dict[str, Any], name: object = None
) -> Predictions:
    if isinstance(source, Predictions):
        return source
    if isinstance(source, str | PathLike):
        from .._reading import read_predictions  # Loads pandas, which arrays do not need.

        try:
            return read_predictions(source, truth, **flags)
        except Question as error:
            if isinstance(error, Stray) and name is not None:  # Too slight to lose a place over.
                run = _run(source, truth, flags | {"as_is": [Stray.ALL]}, name)
                counted = localized(
                    " Here such answers count as wrong.", "這裡把這類答案算成錯誤。"
                )
                run.notes.append(error.plain + counted)
                return run
            if error.ways.keys() <= flags.keys():
                raise
            raise refusal(
                f"{error} Keywords go to ba.read_predictions(path, ...); review its result.",
                f"{error}參數請傳給 ba.read_predictions(path, ...)，再把結果交給 ba.review。",
            ) from None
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

    @property
    @abstractmethod
    def table(self) -> "pd.DataFrame":
        """A row for each model, best first: its place and its scores, or why it is left out."""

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
        summary = self._summary(page.public_address, is_saved=True)
        return page.document(self._title(), summary, self._widgets())

    def _ipython_display_(self) -> None:
        # Separate outputs, so that each widget can be pictured or embedded on its own.
        summary = self._summary(page.address_from_a_notebook)
        display({"text/html": summary, "text/plain": repr(self)}, raw=True)
        display(*self._widgets())

    @abstractmethod
    def _title(self) -> str: ...

    @abstractmethod
    def _summary(self, address: page.Address, is_saved: bool = False) -> str: ...

    def _widgets(self) -> list[CourseWidget]:
        return []


class OneModel(Review):
    def __init__(self, run: Predictions) -> None:
        self._evidence = Evidence(run)
        self._made: list[CourseWidget] = []

    @property
    def findings(self) -> list[Finding]:
        return find(self._evidence)

    @property
    def table(self) -> "pd.DataFrame":
        run = self._evidence.run
        return SeveralModels([Model(run._source, run)], []).table

    def __repr__(self) -> str:
        return page.as_text(self._evidence)

    def _title(self) -> str:
        source = self._evidence.run._source
        if source:
            return localized(f"Model review: {source}", f"模型評估：{source}")
        return localized("Model review", "模型評估")

    def _summary(self, address: page.Address, is_saved: bool = False) -> str:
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
    def __init__(self, models: list[Model], unreadable: list[LeftOut]) -> None:
        self._standings = Standings(models, unreadable)

    @property
    def findings(self) -> list[Finding]:
        return leaderboard.find(self._standings)

    @property
    def table(self) -> "pd.DataFrame":
        return leaderboard.as_frame(self._standings)

    def __repr__(self) -> str:
        return leaderboard.as_text(self._standings)

    def _title(self) -> str:
        return localized("Model comparison", "模型比較")

    def _summary(self, address: page.Address, is_saved: bool = False) -> str:
        return leaderboard.summary(self._standings, address, is_saved)
