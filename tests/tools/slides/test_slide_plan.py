import pytest
from bs4 import BeautifulSoup

from beyond_accuracy._practice import for_lesson
from tests.tools.pages.samples import code, lesson_of, picture, printed, prose, widget, write_lesson
from tools.pages.notebooks import read_editions
from tools.slides.planner import ANY_HANDOUT, plan_slides

CHALLENGES = """## Try this

1. First?
2. Second?

<details><summary>Answers</summary>

1. One.
2. Two.

</details>"""


@pytest.fixture
def plan(tmp_path):
    """The slides that follow the title slide."""
    return lambda *cells: plan_slides(lesson_of(tmp_path, *cells))[1:]


def soup(html):
    return BeautifulSoup(" ".join(html), "html.parser")


def text(html):
    return " ".join(soup(html).get_text(" ").split())


def steps(slide):
    return [text([str(step)]) for step in soup(slide.blocks).select(".fragment")]


def guess(question):
    return code('ba.guess("a-name")', widget("guess", question=question), tags=["guess"])


def test_paragraphs_go_to_the_notes_and_key_ideas_to_the_slide(plan):
    (slide,) = plan(prose("## Topic\n\nBefore.\n\n> Idea.\n\nAfter."), prose("Later."))
    assert (slide.title, text(slide.blocks)) == ("Topic", "Idea.")
    assert text(slide.notes) == "Before. After. Later."


def test_paragraphs_under_a_new_heading_wait_for_its_slide(plan):
    first, second = plan(prose("> Idea."), prose("## Next\n\nWhy."), code("1", printed("1")))
    assert (text(first.notes), second.title, text(second.notes)) == ("", "Next", "Why.")


def test_marked_sentences_go_to_this_slide_the_next_or_the_last(plan):
    case, result = plan(
        prose('Aside. <span class="slide">Case.</span> <span class="slide-lead">Count.</span>'),
        code("count", printed("3")),
        prose('<span class="slide-caption">Three.</span> Later.'),
    )
    assert (text(case.blocks), text(result.blocks)) == ("Case.", "Count. count 3 Three.")
    assert steps(result) == ["3", "Three."]
    assert text(result.notes) == "Aside. Case. Count. Three. Later."


def test_no_marked_sentence_shares_a_slide_with_a_widget(plan):
    before, after = (
        prose(f'<span class="slide-{mark}">So.</span>') for mark in ("lead", "caption")
    )
    slides = plan(before, code("w()", widget("f1_map")), after)
    assert [(each.kind, len(each.blocks)) for each in slides] == [
        ("text", 1),
        ("live", 1),
        ("text", 1),
    ]


def test_a_sentence_waits_for_the_step_above_it(plan):
    (slide,) = plan(prose('- Case.\n\n> Idea.\n\n<span class="slide">Its name.</span>'))
    assert steps(slide) == ["Idea.", "Its name."]


def test_an_exercise_shows_its_task_and_keeps_its_solution_for_the_speaker(tmp_path):
    _, exercise = for_lesson("04-precision")
    cells = prose(exercise.prompt("en"), "exercise"), code(exercise.starter_cell, tags=["exercise"])
    write_lesson(tmp_path, *cells, name="04-precision")
    _, slide = plan_slides(read_editions(tmp_path)["en"][0])
    assert slide.title == "Your turn · Count the false alarms"
    assert text(slide.blocks).endswith("How many false alarms did it raise? false_alarms = ...")
    assert "24 / 0.4" in text(slide.notes)


def test_a_guess_is_answered_by_the_cells_and_passages_that_are_marked_so(plan):
    asked = guess(
        {"text": "Is it?", "lesson": "", "options": [{"text": "A", "right": 1, "why": ""}]}
    )
    results = code("1", printed("1"), tags=["answers-a-name"]), code("2", printed("2"))
    fold = prose(
        '> A rule.\n\n<details class="answers-a-name"><summary>Guess first</summary>\n\n'
        'A note. <span class="slide">It is.</span>\n\n- So there.\n\n</details>'
    )
    question, _, *rest = plan(asked, *results, fold)
    assert question.asks == "a-name"
    assert [slide.answers for slide in rest] == [["a-name"], [], []]
    assert text(rest[-1].blocks) == "A rule. It is. So there."
    marked = soup(rest[-1].blocks).select(".answers-a-name")
    assert text(map(str, marked)) == "It is. So there."


def test_a_reworded_heading_can_keep_its_slides_name(plan):
    (slide,) = plan(prose("## New words <!-- name: Old: words -->\n\n> A rule."))
    assert (slide.title, slide.name) == ("New words", "text: Old: words")


def test_a_lead_in_stays_with_its_list(plan):
    (slide,) = plan(prose("Aside.\n\nTwo causes:\n\n- a\n- b"))
    assert text(slide.blocks) == "Two causes: a b"


def test_a_folded_answer_is_the_step_after_its_question(plan):
    (slide,) = plan(prose("Why?\n\n<details><summary>Answer</summary>\n\nBecause.\n\n</details>"))
    assert (text(slide.blocks[:1]), steps(slide)) == ("Why?", ["Answer Because."])


def test_challenges_are_set_beside_the_widget_and_answered_after_it(plan):
    live, answers = plan(code("w()", widget("counts_explorer")), prose(CHALLENGES))
    assert steps(live) == ["First?", "Second?"]
    assert text(live.notes) == "w () First? Second? Answers One. Two."
    assert text(answers.blocks) == "First? One. Second? Two."
    assert steps(answers) == ["One.", "Two."]


def test_challenges_about_several_widgets_are_set_beside_none(plan):
    *live, answers = plan(code("w()", widget("f1_map"), widget("lazy_model")), prose(CHALLENGES))
    assert [steps(slide) for slide in (*live, answers)] == [[], [], ["One.", "Two."]]


def test_code_is_shown_before_its_output_unless_tagged_or_long(plan):
    slides = plan(
        code('ba.set_language("en")'),
        code("draw()", picture()),
        code("short", printed("a")),
        code("hidden", printed("b"), tags=["slide-output"]),
        code("skipped", printed("c"), tags=["no-slide"]),
        code("long\n" * 30, printed("d")),
        code("examples()", picture(), tags=["private-output"]),
    )
    assert [text(slide.blocks) for slide in slides] == ["", "short a", "b", "d"]
    assert (slides[0].kind, text(slides[0].notes)) == ("figure", "draw ()")
    assert steps(slides[1]) == ["a"]


def test_an_output_with_headings_gets_a_slide_for_each(plan):
    html = '<div><p role="heading">A</p><p>one</p><p role="heading">B</p><i>two</i></div>'
    slides = plan(code("review", {"output_type": "display_data", "data": {"text/html": html}}))
    assert [(slide.title, text(slide.blocks)) for slide in slides] == [("A", "one"), ("B", "two")]


def test_a_long_log_keeps_its_first_and_last_lines(plan):
    (slide,) = plan(code("fit()", printed("".join(f"{epoch}\n" for epoch in range(1, 31)))))
    assert steps(slide) == ["1 2 3 4 … 27 28 29 30"]


def test_a_bug_hunt_shows_the_result_then_the_code_then_the_fix(tmp_path):
    bug = for_lesson("14-spot-the-bug")[0]
    starter = code(bug.starter_cell, printed("recall 0.80"), tags=["exercise"])
    write_lesson(tmp_path, prose(bug.prompt("en"), "exercise"), starter, name="14-spot-the-bug")
    _, task, suspect, fix = plan_slides(read_editions(tmp_path)["en"][0])
    assert text(task.blocks).endswith("recall 0.80")
    assert [slide.answers for slide in (task, suspect, fix)] == [[], [], [ANY_HANDOUT]]
    assert "ba.exercise" not in soup(task.blocks + suspect.blocks).get_text()
    assert "confusion_matrix(predictions, labels)" in soup(suspect.blocks).get_text()
    (line,) = soup(fix.blocks).select(".line")
    assert "confusion_matrix(labels, predictions)" in line.get_text()


def test_a_quiz_question_gives_nothing_away_until_the_next_slide(plan):
    options = [
        {"text": "no", "right": False, "why": "Slip."},
        {"text": "yes", "right": True, "why": "Reason."},
    ]
    quiz = widget("quiz", questions=[{"text": "Is it?", "options": options}] * 2)
    asked, answered, second, _ = plan(code("quiz()", quiz, tags=["quiz"]))
    assert text(asked.blocks) == "Is it? A no B yes"
    assert not soup(asked.blocks).select(".right, .wrong")
    assert text(answered.blocks) == "B yes ✓ Right answer Reason. A no Slip."
    assert (asked.name, answered.name, second.name) == (*["quiz: Is it?"] * 2, "quiz: Is it? (2)")


@pytest.mark.parametrize(
    ("truth", "band"), [(0, "Under 25%"), (25, "From 25%, under 50%"), (100, "75% or more")]
)
def test_a_guess_on_a_scale_is_a_show_of_hands_and_then_its_truth(plan, truth, band):
    scale = {"low": 0, "high": 100, "step": 1, "unit": "%"}
    question = {"text": "How many?", "lesson": "", "scale": scale, "truth": truth, "why": "So."}
    asked, answered = plan(guess(question))
    assert len(soup(asked.blocks).select("li")) == 4 and "It is" not in text(asked.blocks)
    assert text(map(str, soup(answered.blocks).select(".right"))).endswith(
        f"{band} ✓ Right answer It is {truth}%. So."
    )


def test_a_count_is_put_as_ranges_of_whole_numbers(plan):
    scale = {"low": 0, "high": 7, "step": 1, "unit": ""}
    question = {"text": "How many?", "lesson": "", "scale": scale, "truth": 3.0, "why": "So."}
    asked, answered = plan(guess(question))
    assert text(asked.blocks) == "How many? A 0–1 B 2–3 C 4 D 5–7"
    assert "B 2–3 ✓" in text(answered.blocks)
