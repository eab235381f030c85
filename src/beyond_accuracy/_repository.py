"""The one place that holds the project's public address, and the links that follow from it."""

import re

# The URL that `git clone` takes, or "" while there is none. See docs/teach/publishing.md.
REPOSITORY = ""

_GITHUB = re.compile(r"(?:https://|(?:ssh://)?git@)github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?")


def github_name() -> str:
    """OWNER/NAME, or "" if the repository is not on GitHub."""
    found = _GITHUB.fullmatch(REPOSITORY)
    return found[1] if found else ""


def file_address(path: str) -> str | None:
    """The page of a file in the repository. Other hosts lay their addresses out in other ways."""
    name = github_name()
    return f"https://github.com/{name}/blob/HEAD/{path}" if name else None
