"""The web book and the lecture decks, both made from the executed notebooks."""

from tools.web.decks import build_slides
from tools.web.site import build_site

__all__ = ["build_site", "build_slides"]
