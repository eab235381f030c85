"""What an author does to a copy of the real course, as docs/maintain/ tells them to."""

import re
import shutil

import pytest
from bs4 import BeautifulSoup

import beyond_accuracy as ba
from beyond_accuracy.widgets._embed import drawn_by
from tools.book.site import build_site
from tools.colab.notebooks import build_colab
from tools.lessons import NOTEBOOKS, ROOT, kernel, pictures

GUIDE = (ROOT / "docs/maintain/contributing.md").read_text(encoding="utf-8")


@pytest.fixture
def edit(own_notebooks):
    """edit(file, old, new) changes a source. edit.with_notebooks(lesson) brings its notebooks."""
    shutil.copytree(NOTEBOOKS / "source", own_notebooks / "source")
    for readme in ROOT.glob("README*.md"):
        shutil.copy(readme, own_notebooks.parent)

    def edit(file, old, new):
        path = own_notebooks / "source" / file
        assert old in (text := path.read_text(encoding="utf-8"))
        path.write_text(text.replace(old, new), encoding="utf-8")

    def with_notebooks(lesson):
        for language in ("en", "zh-TW"):
            (own_notebooks / language).mkdir(exist_ok=True)
            shutil.copy(NOTEBOOKS / language / f"{lesson}.ipynb", own_notebooks / language)
        return [own_notebooks / language / f"{lesson}.ipynb" for language in ("en", "zh-TW")]

    edit.with_notebooks = with_notebooks
    return edit


@pytest.fixture
def no_kernel(monkeypatch):
    monkeypatch.setattr(kernel, "run", lambda *_: pytest.fail("It ran the lesson again."))


def test_a_chinese_typo_in_a_quiz_trains_nothing_and_retakes_one_picture(
    edit, build, no_kernel, browser
):
    english, chinese = edit.with_notebooks("09-train-your-cnn")
    before = english.read_bytes(), chinese.read_text(encoding="utf-8")
    edit("09-train-your-cnn/quiz.yaml", "咳嗽", "咳聲")
    assert re.fullmatch(
        r"zh-TW/09.*picture under 'ba.quiz.*stale.*\nMend.*\n", build("09", "--check")
    )

    assert build("09") == "" and re.findall(r"taken: \d+", build.said) == ["taken: 1"]
    assert english.read_bytes() == before[0]
    changed = set(chinese.read_text(encoding="utf-8").splitlines()) - set(before[1].splitlines())
    assert any("咳聲" in line for line in changed) and len(changed) < 10
    assert build("09", "--check") == ""


def test_prose_comments_titles_and_one_guess_fewer_run_nothing(
    edit, build, no_kernel, own_notebooks
):
    english, _ = edit.with_notebooks("09-train-your-cnn")
    file = "09-train-your-cnn/lesson.md"
    edit(file, 'ba.set_language("en")', 'ba.set_language("en")  # EN')
    edit(file, '```{code-cell} ipython3\n:tags: [guess]\nba.guess("recap-wide-gap")\n```', "")
    edit("course.yaml", "en: Train your CNN,", "en: Train a CNN,")
    assert build("09") == "" and "taken" not in build.said
    assert b"# 09 \xc2\xb7 Train a CNN" in english.read_bytes() and b"# EN" in english.read_bytes()
    assert "[09 Train a CNN](" in own_notebooks.with_name("README.md").read_text(encoding="utf-8")


def test_a_change_to_one_widget_makes_its_picture_stale_and_no_other(edit, build, monkeypatch):
    edit.with_notebooks("06-f1")
    monkeypatch.setattr(
        pictures, "drawn_by", lambda kind: drawn_by(kind) + "/**/" * (kind == "f1_map")
    )
    stale = re.findall(r"picture under '(.*?)\(", build("06", "--check"))
    assert stale == ["ba.widgets.F1Map"] * 2


def test_check_names_the_lecture_that_a_renamed_heading_broke(edit, build, own_notebooks):
    edit.with_notebooks("05-recall")
    (own_notebooks / "lectures").mkdir()
    plan = "label: {en: A, zh: 甲}\ntitle: {en: B, zh: 乙}\nslides:\n  05-recall:\n"
    plan += "    - text: Start from the truth\n"
    (own_notebooks / "lectures" / "mine.yaml").write_text(plan, encoding="utf-8")
    assert build("05", "--check") == ""
    edit("05-recall/lesson.md", "## Start from the truth", "## Begin with the truth")
    for flags in (["--check"], []):
        problems = build("05", *flags)
        assert "lectures/mine.yaml" in problems and "text: Begin with the truth" in problems


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        (
            "05-recall/quiz.yaml",
            "- id: airport-scanner\n    en",
            "- en",
            "quiz › 1: It lacks 'id'",
        ),
        (
            "05-recall/quiz.yaml",
            "id: airport-scanner",
            "id: only-flagged-are-tested",
            "id of its own",
        ),
        ("05-recall/quiz.yaml", "id: price-of-a-miss", "id: hill-speed", "id of its own"),
        ("05-recall/quiz.yaml", "from: 04-precision", "from: 06-f1", "an earlier lesson"),
        ("05-recall/quiz.yaml", "right: true", "right: false", "Mark one option"),
        ("05-recall/quiz.yaml", "en: 56%", "en: a: b", '05-recall/quiz.yaml", line'),
        ("05-recall/quiz.yaml", "en: 56%", "en: <<nothing>>", "NameError"),
        ("05-recall/lesson.md", '"price-of-a-miss"', '"price"', "no such question"),
        (
            "05-recall/exercises.yaml",
            "  answer: my_recall\n",
            "\n",
            "exercises.yaml › exercise 1 (recall)",
        ),
        ("course.yaml", "name: 06-f1", "name: 06-f2", "Add 06-f1"),
        ("course.yaml", "en: Recall,", "en: Recall, or not,", "Quote"),
        ("course.yaml", "title: {en: Recall", "titel: {en: Recall", "indent {'name': '05-recall'"),
    ],
)
def test_a_slip_is_named(edit, build, no_kernel, file, old, new, problem):
    edit.with_notebooks("05-recall")
    edit(file, old, new)
    assert problem in build("05", "--check")


def test_the_guides_new_lesson_with_no_number_reaches_every_edition(
    edit, build, own_notebooks, browser
):
    section = GUIDE.partition("## Add a lesson")[2].partition("## Add an exercise")[0]
    entry, lesson, quiz = (
        code for _, code in re.findall(r"^(`{3,})\w+\n(.*?)^\1$", section, re.M | re.S)
    )
    edit("course.yaml", "    - name: 06-f1\n", f"{entry}    - name: 06-f1\n")
    (folder := own_notebooks / "source" / "specificity").mkdir()
    (folder / "lesson.md").write_text(lesson, encoding="utf-8")
    (folder / "quiz.yaml").write_text(quiz, encoding="utf-8")
    for name in ("00-start-here", "06-f1"):
        edit.with_notebooks(name)
    assert "en/00-start-here.ipynb" in build("00", "--check")
    assert build("specificity", "00") == build("specificity", "00", "--check") == ""

    readme = own_notebooks.with_name("README.zh-TW.md").read_text(encoding="utf-8")
    assert re.search(
        r"05 召回率.*\n\| \[特異度\]\(notebooks/zh-TW/specificity.ipynb\).*\n.*06", readme
    )
    assert [each["title"] for each in ba.course_map().lessons][4:7] == [
        "Recall",
        "Specificity",
        "F1",
    ]
    assert ba.guess("cleared").question["truth"] == round(
        100 * ba.recorded().evaluate().counts("mel").specificity
    )

    out = own_notebooks.with_name("build")
    build_colab(own_notebooks, out / "colab")
    build_site(own_notebooks, out / "colab", out / "site")
    page = BeautifulSoup((out / "site/en/specificity.html").read_bytes(), "html.parser")
    assert page.title.text == "Specificity · Beyond Accuracy"
    assert page.select_one("[rel=next]")["href"] == "06-f1.html"
    assert (out / "site/slides/zh-TW/specificity.html").exists()


def test_an_answer_under_its_guess_is_refused_and_marking_it_runs_nothing(edit, build, no_kernel):
    english, _ = edit.with_notebooks("01-lazy-model")
    file, tag = "01-lazy-model/lesson.md", ":tags: [answers-melanomas-found]"
    edit(file, tag, ":tags: [unmarked]")
    assert "found by our CNN: 43' answers melanomas-found" in build("01")
    assert "hide_until" not in english.read_text(encoding="utf-8")
    edit(file, ":tags: [unmarked]", tag)
    assert build("01") == "" and "hide_until" in english.read_text(encoding="utf-8")
