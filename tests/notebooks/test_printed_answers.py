"""Every goal of every built lesson, met by entering what the lesson prints, and nearly met."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_lowercase

import pytest
from playwright.sync_api import Locator

from beyond_accuracy._core import LANGUAGES
from beyond_accuracy._fingerprint import KEY
from beyond_accuracy.widgets._embed import embed_html
from tools.lessons import NOTEBOOKS
from tools.pages.notebooks import read_editions

Step = Callable[[Locator], object]


@dataclass
class Item:
    """One challenge as printed: the numbers in its question, and what its answer holds."""

    asked: list[float]
    numbers: list[float]
    classes: list[str]
    text: str


def numbers_in(text):
    found = re.findall(r"(?<![A-Za-z\d])\d+(?:,\d{3})*(?:\.\d+)?", text)
    return [float(each.replace(",", "")) for each in found]


def items_of(prose):
    parts = prose.partition("</details>")[0].split("<details>")
    questions, answers = (re.findall(r"^\d\. (.*)", part, re.M) for part in parts)
    return [
        Item(numbers_in(question), numbers_in(answer), re.findall(r"`(\w+)`", answer), answer)
        for question, answer in zip(questions, answers, strict=True)
    ]


def widgets_with_goals():
    """By lesson and place in it: each language's widget, and the challenges under it."""
    found = {}
    for language, lessons in read_editions(NOTEBOOKS).items():
        for lesson in lessons:
            shown = [
                (widget, items_of(lesson.prose_after(position)))
                for position, cell in enumerate(lesson.cells)
                for output in cell.outputs
                if (widget := output.get("metadata", {}).get(KEY))
                and (widget.get("state") or {}).get("goals")
            ]
            for place, each in zip(ascii_lowercase, shown, strict=False):
                found.setdefault(lesson.number + place, {})[language] = each
    return found


# ---- What a learner does. A name is a pattern, "English|Chinese". ----


def enter(name: str, number: float) -> Step:
    def step(widget):
        field = widget.get_by_role("spinbutton", name=re.compile(name))
        field.press("ControlOrMeta+a")
        widget.page.keyboard.type(f"{number:g}\n")
        assert field.get_attribute("aria-invalid") == "false"

    return step


def counts(*numbers: float) -> list[Step]:
    return [enter(*each) for each in zip(("TP", "FP", "FN", "TN"), numbers, strict=False)]


def press(name: str) -> Step:
    return lambda widget: widget.get_by_role("button", name=re.compile(f"^({name})$")).click()


def pick(name: str, option: str) -> Step:
    def step(widget):
        box = widget.get_by_role("combobox", name=re.compile(f"^({name})$"))
        wanted = box.locator("option", has_text=re.compile(f"^({option})$", re.I))
        box.select_option(label=wanted.text_content())

    return step


def cell(truth: str | None, answer: str) -> Step:
    names = [None, "akiec", "bcc", "bkl", "df", "mel", "nv", "vasc"]
    row, column = (names.index(each) - 1 for each in (truth, answer))
    return lambda widget: widget.locator(f"[data-cell='{row},{column}']").click()


def age_group(years: float) -> Step:
    """The one whose name has this number, and no later one."""
    name = re.compile(rf"^[^=]*{years:g}[^\d=]+=")
    return lambda widget: widget.locator("button.ba-subgroup", has_text=name).click()


def deal_until_bare(widget):
    for _ in range(30):
        DEAL(widget)
        if widget.locator(".ba-bare").count():
            return


def named_way(item: Item) -> Step:
    way = re.match(r"Deal by ([\w ]+)|(依\w+?)來分", item.text)
    return press(way[1] or way[2])


B, P, R = "class B|B 類", "Precision|精確率", "Recall|召回率"
THRESHOLD, MISS, T = "Threshold|門檻", "One miss|一次漏報", "Temperature|溫度"
PREVALENCE, SENSITIVITY, SPECIFICITY = (
    "Prevalence|盛行率",
    "Sensitivity|敏感度",
    "Specificity|特異度",
)
CLASS, METRIC, SIZE = "Class|類別", "Metric|指標", "Cases|案例數"
LAZY, DECENT, EXAMPLE = press("Lazy|偷懶"), press("Decent|還不錯"), press("Example|範例")
ROWS, COLUMNS = press("By row|依橫列"), press("By column|依直欄")
FLAG, DEAL = press("← Flag one more|← 多判一個陽性"), press("Deal again|重分一次")
RESET = press("Reset|重設")


def ruin(name: str) -> Step:
    return press(f"Ruin {name}|讓 {name} 全錯")


def diagonal(name: str, cases: int) -> Step:
    return enter(f"{name}\\W+(predicted|預測) {name}", cases)


def drag_line_to(share: float) -> Step:
    def step(widget):
        strip = widget.locator(".ba-draggable").first
        box = strip.bounding_box()
        strip.click(position={"x": share * box["width"], "y": box["height"] / 2})

    return step


# For each goal in turn, from its Item: first steps of which none may tick it, and then the steps
# that follow the printed answer. Each goes on from where the last one left the widget.
WALKS = {
    "01a": [
        lambda it: ([enter(B, 2), enter(B, 10), enter(B, 15)], [enter(B, it.numbers[0])]),
        lambda it: ([DECENT, enter(B, 11)], [enter(B, it.asked[0])]),
        lambda it: ([enter(B, 50), enter(B, 49), LAZY], [enter(B, it.numbers[0])]),
    ],
    "02a": [
        lambda it: ([press("bkl")], [press(it.classes[0])]),
        lambda it: ([press("vasc")], [press(it.classes[0])]),
    ],
    "03a": [
        lambda it: (
            [enter("TN", 365), *counts(3, 5, 27, 900), enter("TP", 15), EXAMPLE],
            [enter("TN", it.numbers[0])],
        ),
        lambda it: ([EXAMPLE, *counts(30, 20, 1, 50), *counts(20, 20, 0, 60)], counts(*it.numbers)),
        lambda it: ([LAZY, *counts(10, 15, 0, 90), LAZY], counts(*it.numbers)),
    ],
    "04a": [
        lambda it: ([enter("FN", 49), *counts(15, 6, 60), EXAMPLE], [enter("FN", it.asked[0])]),
        lambda it: ([*counts(10, 0), enter("FP", 1), enter("TP", 1)], counts(*it.numbers[:2])),
        lambda it: ([enter("FP", 1), enter("TP", 0)], counts(*2 * it.numbers[:1])),
    ],
    "05a": [
        lambda it: (counts(16, 6, 20), [enter("TN", 60)]),
        lambda it: ([enter("FN", 7), enter("FN", 60), *counts(0, 6, 6)], counts(15, 6, 6)),
        lambda it: ([*counts(15, 5, 0, 0), enter("TP", 30)], counts(*it.numbers)),
    ],
    "06a": [
        lambda it: ([enter(R, 74), enter(R, 75.4)], [enter(R, 75)]),
        lambda it: (
            [enter(R, 11), enter(P, 100), enter(P, 99)],
            [enter(R, it.asked[0]), enter(P, 100)],
        ),
        lambda it: (
            [enter(R, it.asked[1]), enter(P, it.asked[0] + 10)],
            [enter(P, it.asked[0]), enter(R, it.asked[1] + 10)],
        ),
    ],
    "07a": [
        lambda it: (
            [press("Errors only|只看錯誤"), cell(it.classes[2], it.classes[0]), cell("nv", "mel")],
            [cell(it.classes[1], it.classes[0])],
        ),
        lambda it: ([COLUMNS, ROWS], [COLUMNS]),
        lambda it: ([cell("nv", "nv"), cell(None, "mel")], [cell(None, it.classes[0])]),
    ],
    "08a": [
        lambda it: ([ruin("mel"), ruin("df"), RESET, diagonal("df", 1), RESET], [ruin("df")]),
        lambda it: ([ruin("nv"), RESET, diagonal("mel", 1), ruin("nv"), RESET], [ruin("nv")]),
        lambda it: ([press(R), RESET], [diagonal("df", 116)]),
    ],
    "10a": [
        lambda it: (
            [enter(THRESHOLD, it.numbers[0] + off) for off in (0.05, -0.05)],
            [enter(THRESHOLD, it.numbers[0])],
        ),
        lambda it: (
            [enter(THRESHOLD, it.numbers[0] + off) for off in (0.05, -0.05)],
            [enter(THRESHOLD, it.numbers[0])],
        ),
    ],
    "10b": [
        lambda it: (
            [drag_line_to(0.78), drag_line_to(0.999), *[FLAG] * int(max(it.numbers) - 1)],
            [FLAG],
        ),
        lambda it: ([FLAG] * 15, [FLAG]),
    ],
    "10c": [
        lambda it: (
            [enter(THRESHOLD, each) for each in (0.024, 0.02, 0)],
            [enter(THRESHOLD, it.numbers[0])],
        ),
        lambda it: (
            [enter(THRESHOLD, it.numbers[0]), enter(THRESHOLD, 0.5), enter(MISS, it.asked[-1])],
            [enter(THRESHOLD, it.numbers[0])],
        ),
        lambda it: (
            [enter(MISS, it.asked[0]), enter(THRESHOLD, 0.005)],
            [enter(THRESHOLD, it.numbers[0])],
        ),
    ],
    "11a": [
        lambda it: (
            [enter(PREVALENCE, each) for each in (15, 1.5, 0.1)],
            [enter(PREVALENCE, it.asked[0])],
        ),
        lambda it: (
            [enter(SENSITIVITY, 100), enter(SPECIFICITY, 96), enter(SENSITIVITY, 90)],
            [enter(SPECIFICITY, it.numbers[0])],
        ),
        lambda it: (
            [enter(PREVALENCE, it.asked[1]), enter(SENSITIVITY, 98.6), enter(SENSITIVITY, 99.9)],
            [enter(SPECIFICITY, it.asked[0]), enter(SENSITIVITY, it.asked[0])],
        ),
    ],
    "12a": [
        lambda it: (
            [pick(CLASS, name) for name in ("akiec", "bcc", "bkl", "mel")],
            [pick(CLASS, it.classes[0])],
        ),
        lambda it: (
            [pick(CLASS, "vasc"), *(enter(SIZE, size) for size in (1, 2, 10, it.asked[0]))],
            [enter(SIZE, it.numbers[0])],
        ),
        lambda it: ([enter(SIZE, 1), enter(SIZE, 1000)], [pick(CLASS, it.classes[0])]),
    ],
    "13a": [
        lambda it: (
            [pick(METRIC, "Macro precision|Macro 精確率")],
            [pick(METRIC, R), pick(CLASS, it.classes[0])],
        ),
        lambda it: ([pick(CLASS, "df")], [pick(METRIC, re.match(r"\w+", it.text)[0])]),
    ],
    "16a": [
        lambda it: ([press("Age|年齡"), age_group(59)], [age_group(it.numbers[0] - 1)]),
        lambda it: ([age_group(59)], [age_group(it.numbers[0])]),
    ],
    "17a": [
        lambda it: (
            [enter(T, it.numbers[0] + off) for off in (0.05, -0.05)],
            [enter(T, it.numbers[0])],
        ),
        lambda it: ([enter(T, it.numbers[0] + 0.05)], [enter(T, it.numbers[0])]),
        lambda it: ([enter(T, it.numbers[0] - 0.05)], [enter(T, it.numbers[0])]),
    ],
    "18a": [
        lambda it: ([DEAL, DEAL], [named_way(it)]),
        lambda it: ([press("image|依影像"), press("lesion|依病灶")], [deal_until_bare]),
        lambda it: ([DEAL], [named_way(it), DEAL]),
    ],
}
BUILT = widgets_with_goals()


def ticks(widget):
    return widget.locator(".ba-goal").evaluate_all(
        "(goals) => goals.map((goal) => goal.matches('.ba-reached'))"
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", sorted(BUILT.keys() | WALKS.keys()))
def test_a_printed_answer_ticks_its_own_goal_and_a_near_miss_ticks_none(page, name, language):
    (shown, items), walk = BUILT[name][language], WALKS[name]
    page.set_content(embed_html(shown))
    widget = page.locator(".ba")
    assert ticks(widget) == [False] * len(walk), "Each goal starts open, and needs a walk."
    for done, (goal, item) in enumerate(zip(walk, items, strict=False)):
        misses, answer = goal(item)
        for number, step in enumerate(misses, start=1):
            step(widget)
            assert ticks(widget) == [i < done for i in range(len(walk))], (item, number)
        for step in answer:
            step(widget)
        assert ticks(widget) == [i <= done for i in range(len(walk))], item
        assert re.match("You did it|做到了", widget.locator(".ba-goal-text").text_content())
    assert all(ticks(widget))
