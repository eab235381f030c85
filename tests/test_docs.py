"""Every link in the manual leads somewhere, and so does every mention of it in the code."""

import re

from tools.lessons import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def prose(page):
    return re.sub(r"(?ms)^(`{3,}).*?^\1|`[^`\n]*\]\([^`\n]*`", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


def test_links_and_their_anchors_exist():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\((?!https?:)(.+?)\)", prose(page))
    ]
    assert len(links) > 200
    for page, link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (page.name, link)


def test_the_files_that_the_manual_and_the_code_name_exist():
    code = [
        path
        for name in ("src", "tools")
        for path in (ROOT / name).rglob("*")
        if path.suffix in (".py", ".js")
    ]
    file = r"\b(?:docs|src|tests|tools)/[\w./-]+\.(?:md|py|js|json|css|txt)\b"
    named = {
        (path.name, name)
        for path in [*PAGES, *code]
        for name in re.findall(file, path.read_text("utf-8"))
    }
    assert len(named) > 20
    assert [each for each in named if not (ROOT / each[1]).exists()] == []
