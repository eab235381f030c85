"""The course's widgets. They compute in the browser, so they stay live without a kernel."""

from ._outcomes import CountsExplorer as CountsExplorer
