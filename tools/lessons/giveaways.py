"""Check that nothing gives a guess away: within a screen of it, or anywhere in a handout."""

import base64
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil

from bs4 import BeautifulSoup, Tag
from PIL import Image

from beyond_accuracy._core import speaking, text_width
from beyond_accuracy._fingerprint import KEY, joined
from beyond_accuracy._lessons import Entry, text
from beyond_accuracy._practice import ENVELOPE, guess_entry, output_html
from tools.pages.folds import MARK, awaited_by, folded_until
from tools.pages.notebooks import WORDS, Lesson, Output
from tools.pages.prose import HEADINGS, blocks, plain_text
from tools.slides.planner import Slide, plan_slides

from .pictures import SHARPNESS
from .source import opening

# In pixels and characters. Heights are taken low, as in a wide window with small type.
SCREEN, LINE, COLUMNS = 900, 20, 140
NUMBER = re.compile(r"(?<![\w.,])(\d[\d,]*(?:\.\d+)?)(%?)(?!\w|\.\d)", re.ASCII)
HANDOUT_DROPS = "[data-answer], .reply, .answer"
HELP = "If it only looks like the answer, list the guess's giveaways (docs/maintain/lessons.md)."


@dataclass(frozen=True)
class Passage:
    cell: int
    text: str  # What shows of it while every guess is open.
    height: float


def giveaway_problems(lesson: Lesson) -> list[str]:
    with speaking(lesson.language):
        return [*_mark_problems(lesson), *_screen_problems(lesson), *_handout_problems(lesson)]


def _handout_problems(lesson: Lesson) -> Iterator[str]:
    """The lesson's own deck has every slide that a lecture can take from it."""
    slides = plan_slides(lesson)
    for place, slide in enumerate(slides):
        if not (slide.kind == "verdict" and slide.asks):
            continue
        # A quick question's answer was taught in an earlier lesson, so paper may hold it.
        if "from" in (guess := guess_entry(slide.asks)):
            continue
        for later in slides[place + 1 :]:
            if words := answer_in(_on_paper(later, slide.asks), guess):
                yield f"A handout prints {words!r}, which answers {slide.asks}. Mark it. {HELP}"


def _screen_problems(lesson: Lesson) -> Iterator[str]:
    prose = (block for cell in lesson.cells if cell.is_prose for block in blocks(cell.source))
    headings = [plain_text(block) for block in prose if block.name in HEADINGS]  # In any contents.
    passages = [each for place in range(len(lesson.cells)) for each in _passages(lesson, place)]
    all_words = list(_all_words(lesson))
    for place, cell in enumerate(lesson.cells):
        if "guess" not in cell.tags:
            continue
        guess = guess_entry(name := cell.question_name)
        above = [passage for passage in reversed(passages) if passage.cell < place]
        below = [passage for passage in passages if passage.cell > place]
        near = [passage.text for side in (above, below) for passage in _on_one_screen(side)]
        for words in filter(None, (answer_in(each, guess) for each in [*near, *headings])):
            yield f"{words!r} answers {name}, within a screen of it. Fold it, or move it. {HELP}"
        for phrase in _giveaways(guess) if "giveaways" in guess else []:
            if not any(_phrase_in(words, phrase) for words in all_words):
                yield f"The lesson no longer says {phrase!r}. Mend the giveaways of {name}."


def answer_in(words: str, guess: Entry) -> str:
    """The guess's answer with the words around it, or "" if they don't state it."""
    words = " ".join(words.split())
    if "giveaways" in guess or "options" in guess:
        found = [_phrase_in(words, phrase) for phrase in _giveaways(guess)]
    else:
        found = [match for match in NUMBER.finditer(words) if _is_the_truth(match, guess)]
    match = next(filter(None, found), None)
    return words[max(match.start() - 30, 0) : match.end() + 30] if match else ""


def _giveaways(guess: Entry) -> list[str]:
    right = [option for option in guess.get("options", []) if option.get("right")]
    phrases = guess.get("giveaways", right)
    return [text(each) if isinstance(each, dict) else str(each) for each in phrases]


def _phrase_in(words: str, phrase: str) -> re.Match[str] | None:
    pattern = r"\s+".join(map(re.escape, phrase.replace("`", "").rstrip(".。").split()))
    # Whole words, but Chinese has no spaces to tell them by.
    start, end = (r"(?<![\w.])" * phrase[0].isascii(), r"(?!\w)" * phrase[-1].isascii())
    return re.search(start + pattern + end, words, re.IGNORECASE | re.ASCII)


def _is_the_truth(number: re.Match[str], guess: Entry) -> bool:
    """To within half a step. 89.9% and 0.899 both answer a guess whose truth is 90%."""
    value, scale = float(number[1].replace(",", "")), guess["scale"]
    if scale.get("unit") == "%":
        values = [value] if number[2] else [100 * value] * ("." in number[1])
    else:
        values = [] if number[2] else [value]
    is_a_count = not scale.get("unit") and scale.get("step", 1) == 1
    margin = 0 if is_a_count else scale.get("step", 1) / 2
    return any(abs(each - guess["truth"]) <= margin + 1e-9 for each in values)


def _all_words(lesson: Lesson) -> Iterator[str]:
    for cell in lesson.cells:
        yield from (block.get_text(" ") for block in blocks(cell.source) if cell.is_prose)
        yield from (_of_output(output)[0] for output in cell.outputs)


def _mark_problems(lesson: Lesson) -> Iterator[str]:
    """A misspelt mark would fold for ever, and nothing of the outside set may go unmarked."""
    asked: set[str] = set()
    for cell in lesson.cells:
        marked = re.findall(r'class="([\w -]+)"', cell.source) if cell.is_prose else []
        names = awaited_by([*cell.tags, *" ".join(marked).split()])
        for name in set(names) - asked:
            yield f"The mark {MARK}{name} names no guess or envelope above its cell."
        if ENVELOPE in asked and '"external"' in cell.source and ENVELOPE not in names:
            yield f"The cell {opening(cell.source)} opens the outside set. Tag it {MARK}{ENVELOPE}."
        asked.add(cell.question_name)


def _on_one_screen(passages: Iterable[Passage]) -> Iterator[Passage]:
    distance = 0.0
    for passage in passages:
        if distance >= SCREEN:
            return
        yield passage
        distance += passage.height


def _passages(lesson: Lesson, place: int) -> Iterator[Passage]:
    cell = lesson.cells[place]
    if cell.is_prose:
        parts = [_of_block(block) for block in blocks(cell.source)]
        if cell.on_page != cell.source:
            parts += [(_of_block(block)[0], 0) for block in blocks(cell.on_page)]
    else:
        parts = [] if cell.asks else [(cell.source, LINE * (cell.source.count("\n") + 2))]
        awaited = folded_until(cell.tags)
        for output in cell.outputs:
            # A live widget can be sealed, but it can't be folded.
            is_hidden = ENVELOPE in awaited or (awaited and KEY not in output.get("metadata", {}))
            parts.append(("", LINE) if is_hidden else _of_output(output))
    # A page leaves some cells out, which brings the others closer.
    for words, height in parts:
        yield Passage(place, words, 0 if "no-page" in cell.tags else height)


def _of_block(block: Tag) -> tuple[str, float]:
    shown = block.summary if block.name == "details" and block.summary else block
    rows = shown.select("li, tr") or [shown]
    lines = sum(ceil(text_width(plain_text(row)) / COLUMNS) for row in rows)
    return shown.get_text(" "), LINE * (lines + 1)


def _of_output(output: Output) -> tuple[str, float]:
    data, metadata = output.get("data", {}), output.get("metadata", {})
    if KEY in metadata:
        picture = Image.open(io.BytesIO(base64.b64decode(joined(data["image/png"]))))
        return metadata[WORDS], picture.height / SHARPNESS - 3 * LINE  # Less its caption.
    if "image/png" in data:
        return "", metadata["image/png"]["height"]
    words = BeautifulSoup(output_html(output), "html.parser").get_text(" ")
    return words, LINE * joined(output.get("text", data.get("text/plain", ""))).count("\n")


def _on_paper(slide: Slide, guess: str) -> str:
    """What a handout without answers keeps of it. A quiz has cases of its own."""
    if slide.kind == "verdict" or slide.name.startswith("quiz") or guess in slide.answers:
        return ""
    soup = BeautifulSoup(" ".join([slide.title, *slide.blocks]), "html.parser")
    for dropped in soup.select(f"{HANDOUT_DROPS}, .{MARK}{guess}"):
        dropped.decompose()
    return f"{soup.get_text(' ')} {slide.widget_words}"
