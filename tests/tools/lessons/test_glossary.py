import re

import pytest

import beyond_accuracy as ba
from tools.lessons import ROOT
from tools.lessons.glossary import folded_glossary
from tools.lessons.prose_checks import rendering_problems, term_problems


def test_both_glossaries_lead_to_the_same_lessons_and_sources():
    def targets(file):
        text = (ROOT / "docs/learn" / file).read_text(encoding="utf-8")
        return sorted(link.rpartition("/")[2] for link in re.findall(r"\]\((.+?)\)", text))

    assert targets("glossary.md") == targets("glossary.zh-TW.md") != []


@pytest.mark.parametrize(("language", "title"), [("en", "Glossary"), ("zh-TW", "名詞解釋")])
def test_the_folded_glossary_needs_no_other_file(language, title):
    ba.set_language(language)
    text = folded_glossary()
    assert text.startswith(f"<details><summary>{title}</summary>\n\n")
    assert "MCC" in text
    assert [*rendering_problems(text, lessons=[]), *term_problems(text)] == []
