"""Where a page of the web book must say something else than the notebook, which can run cells."""

import re

from . import LessonError

WEB_NOTE = re.compile(r"^<!-- web:(.*?)-->[ \t]*$", re.MULTILINE | re.DOTALL)
_START = "<!-- notebook -->"


def notebook_and_web(prose: str) -> tuple[str, str]:
    """A web note takes the place of the paragraph above it, or of all since a line `_START`."""
    *noted, rest = WEB_NOTE.split(prose)
    notebook, web = [], []
    for before, note in zip(noted[::2], noted[1::2], strict=True):
        shared, _, own = before.rstrip().rpartition(_START if _START in before else "\n\n")
        notebook += [shared, own]
        web += [shared, note]
    in_notebook, on_web = _joined(*notebook, rest), _joined(*web, rest)
    if stray := re.search("<!-- ?(web|notebook).*", in_notebook):
        raise LessonError(
            f"{stray[0]!r} is not part of a whole note. Write <!-- web: other words --> on lines "
            f"of its own, after the paragraph or after the passage that starts with {_START}."
        )
    return in_notebook, on_web


def _joined(*passages: str) -> str:
    return "\n\n".join(passage.strip() for passage in passages if passage.strip())
