"""The small helper: counts, metrics, the report, intervals and predictions. It needs NumPy alone.

Read it in this order: counts, metrics, report, predictions, intervals.
"""

from .counts import Counts
from .language import LANGUAGES, localized, set_language, speaking
from .metrics import Metric
from .predictions import Predictions
from .report import Report, bootstrap_of, evaluate
from .resampling import RESAMPLES
from .table import text_width

__all__ = [
    "LANGUAGES",
    "RESAMPLES",
    "Counts",
    "Metric",
    "Predictions",
    "Report",
    "bootstrap_of",
    "evaluate",
    "localized",
    "set_language",
    "speaking",
    "text_width",
]
