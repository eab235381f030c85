"""The course's widgets. They compute in the browser, so they stay live without a kernel."""

from ._matrices import AveragesExplorer as AveragesExplorer
from ._matrices import MatrixExplorer as MatrixExplorer
from ._matrices import OneVsRest as OneVsRest
from ._outcomes import CountsExplorer as CountsExplorer
from ._outcomes import Denominators as Denominators
from ._outcomes import F1Map as F1Map
from ._outcomes import LazyModel as LazyModel
from ._outcomes import OutcomeSorter as OutcomeSorter
from ._outcomes import TwoModels as TwoModels
from ._scores import PrevalenceExplorer as PrevalenceExplorer
from ._scores import ReliabilityDiagram as ReliabilityDiagram
from ._scores import ThresholdExplorer as ThresholdExplorer
from ._uncertainty import ModelComparison as ModelComparison
from ._uncertainty import SamplingExplorer as SamplingExplorer
from ._upload import Upload as Upload
