"""Where a browser finds the project's files, once the repository has an address."""

import re

from . import _repository

_GITHUB = re.compile(r"(?:https://|(?:ssh://)?git@)github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?")


def github_name() -> str:
    """OWNER/NAME, or "" if the repository is not on GitHub."""
    found = _GITHUB.fullmatch(_repository.REPOSITORY)
    return found[1] if found else ""


def file_address(path: str) -> str | None:
    """The page of a file in the repository. Other hosts lay their addresses out in other ways."""
    name = github_name()
    return f"https://github.com/{name}/blob/HEAD/{path}" if name else None
