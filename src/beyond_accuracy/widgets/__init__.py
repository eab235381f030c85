"""The course's widgets. They compute in the browser, so they stay live without a kernel."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._envelope import SealedEnvelope as SealedEnvelope
from ._matrices import AveragesExplorer as AveragesExplorer
from ._matrices import MatrixExplorer as MatrixExplorer
from ._matrices import OneVsRest as OneVsRest
from ._outcomes import CountsExplorer as CountsExplorer
from ._outcomes import Denominators as Denominators
from ._outcomes import F1Map as F1Map
from ._outcomes import LazyModel as LazyModel
from ._outcomes import OutcomeSorter as OutcomeSorter
from ._outcomes import TwoModels as TwoModels
from ._photos import PhotoMatrix as PhotoMatrix
from ._photos import YouBeTheModel as YouBeTheModel
from ._photos import YourScore as YourScore
from ._scores import PrevalenceExplorer as PrevalenceExplorer
from ._scores import ReliabilityDiagram as ReliabilityDiagram
from ._scores import ThresholdExplorer as ThresholdExplorer
from ._subgroups import SubgroupExplorer as SubgroupExplorer
from ._trust import FoldDealer as FoldDealer
from ._trust import TemperatureExplorer as TemperatureExplorer
from ._uncertainty import ModelComparison as ModelComparison
from ._uncertainty import SamplingExplorer as SamplingExplorer

# The upload is part of the review, which is built on this package. Only its name is here.
if TYPE_CHECKING:
    from .._review.upload import Upload as Upload
else:

    def __getattr__(name: str) -> object:
        if name == "Upload":
            return import_module(".._review.upload", __name__).Upload
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__

    __all__ = [*(name for name, value in vars().items() if isinstance(value, type)), "Upload"]
