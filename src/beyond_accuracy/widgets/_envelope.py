"""The widget that opens a test set only after a choice is made (lesson 20)."""

from __future__ import annotations  # Colab's traitlets has no List[...]

import json
from collections.abc import Mapping
from typing import Any
from zlib import crc32

from traitlets import Dict, List, Unicode, validate

from .._core.language import localized
from .._core.remarks import refusal
from .._recorded import recorded
from ._memory import TEXT, RememberingWidget, Slot, fits, list_of, number, record, whole
from ._packing import tally
from ._traits import Number, RefusedValue, one_of

Attempt = dict[str, Any]  # {"model": its place among the models, "threshold": from 0 to 1}

# static/sealed_envelope/verdict_page.js asks for the same parts.
VERDICT_PARTS = ("decision", "evidence", "price", "unknown", "next")


class SealedEnvelope(RememberingWidget):
    """Choose a model and a threshold on validation data, commit, and only then see the outside set.

    `models` maps a label to the name of a recorded run. `attempts` lists the choices that were
    opened, of which only the first is a fair test. They and the written `verdict` are kept with
    the learner's progress.
    """

    _kind = Unicode("sealed_envelope").tag(sync=True)
    _models: List[dict[str, Any]] = List().tag(sync=True)
    model = Unicode().tag(sync=True)
    threshold = Number(0.5).tag(sync=True)
    attempts: List[Attempt] = List().tag(sync=True)
    verdict: Dict[str, str] = Dict().tag(sync=True)
    _takes_effort = True

    def __init__(self, models: Mapping[str, str]) -> None:
        is_dict = isinstance(models, Mapping)
        if not (is_dict and models and all(isinstance(run, str) for run in models.values())):
            raise refusal(
                'Pass a dict of labels and recorded runs\' names, as in {"CNN": "baseline"}.',
                '請傳入一個字典，把標題對應到紀錄的名稱，例如 {"CNN": "baseline"}。',
            )
        tallies = [
            {part: _mel_tally(run, part) for part in ("validation", "external")}
            for run in models.values()
        ]
        self._models = [
            {"name": str(name), **each} for name, each in zip(models, tallies, strict=True)
        ]
        self._are_attempts = list_of(
            record(model=whole(0, len(models) - 1), threshold=number(0, 1))
        )
        # Without the names, so that both languages open the same envelope.
        key = f"{crc32(json.dumps(tallies).encode()):08x}"
        # The other edition may have opened it meanwhile, and then this try is not the first.
        slots = [Slot(f"envelope/{key}", "attempts", self._are_attempts, grows=True)]
        slots += [Slot(f"verdict/{key}/{part}", "verdict", TEXT, part) for part in VERDICT_PARTS]
        super().__init__(slots)
        last = (self.attempts or [{"model": 0, "threshold": self.threshold}])[-1]
        self.model, self.threshold = self._models[last["model"]]["name"], last["threshold"]

    @validate("model")
    def _is_a_model(self, proposal: Any) -> str:
        return one_of("model", proposal.value, tuple(each["name"] for each in self._models))

    @validate("attempts")
    def _were_opened(self, proposal: Any) -> list[Attempt]:
        if not fits(proposal.value, self._are_attempts):
            raise RefusedValue(
                localized(
                    "Open it with the widget's button. To seal it again, set attempts = [].",
                    "請用元件上的按鈕來拆信封。想重新封起來，請設定 attempts = []。",
                )
            )
        return list(proposal.value)


def _mel_tally(run_name: str, part: str) -> dict[str, Any]:
    run = recorded(run_name, part=part)
    assert run.probabilities is not None
    mel = run.class_names.index("mel")
    return tally(run.y_true == mel, run.probabilities[:, mel])
