"""The blocks that look different on a slide: answers, challenges, quiz questions and logs."""

import re
from bisect import bisect_right
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from bs4 import BeautifulSoup, PageElement, Tag

from tools.pages.folds import MARK
from tools.pages.prose import quiz_text

Question = dict[str, Any]

LONGEST_OUTPUT = 22  # lines
MARKS = ("slide-caption", "slide", "slide-lead")  # for the last slide, this one, and the next
_STEP = '<div class="fragment">'


def step(block: Tag | str) -> str:
    """Held back until the lecturer's next key press."""
    return f"{_STEP}{block}</div>"


def is_step(block: str) -> bool:
    return block.startswith('<div class="fragment')


def marked_sentences(paragraph: Tag) -> dict[str, str]:
    """What the author wrapped in <span class="MARK">, by mark."""
    found = {
        mark: " ".join(span.decode_contents() for span in paragraph.select(f"span.{mark}"))
        for mark in MARKS
    }
    return {mark: html.replace("。 ", "。") for mark, html in found.items() if html}


def unfolded(prose: list[Tag]) -> list[Tag]:
    """A room guesses before it sees the next slide, so a fold leaves only its mark, for paper."""
    opened = []
    for block in prose:
        marks = [name for name in block.get_attribute_list("class") if str(name).startswith(MARK)]
        if not (marks and block.name == "details"):
            opened.append(block)
            continue
        for part in unfolded(_children(block)[1:]):
            for sentence in part.select(", ".join(f"span.{mark}" for mark in MARKS)):
                sentence.append(_holding(list(sentence.children), marks))
            part["class"] = " ".join([*part.get_attribute_list("class"), *marks])
            opened.append(part)
    return opened


def _holding(content: list[PageElement], classes: list[str]) -> Tag:
    span = Tag(name="span", attrs={"class": " ".join(classes)})
    span.extend(content)
    return span


def also_printed(task: str, answer: str) -> str:
    """A speaker's note that a handout has too, since paper can't be clicked for it."""
    return f'<div class="also-printed">{task}<div data-answer>{answer}</div></div>'


def caption(sentences: str) -> str:
    return step(f'<p class="caption">{sentences}</p>')


def listed(points: list[str]) -> str:
    return f"<ul>{''.join(f'<li>{point}</li>' for point in points)}</ul>"


def items(blocks: list[str]) -> list[str]:
    soup = BeautifulSoup("".join(blocks), "html.parser")
    return [item.decode_contents() for item in soup.select("li")]


def code_apart(blocks: list[str]) -> tuple[list[str], list[str]]:
    """A slide's code, and the rest, whose first result no longer waits for a key."""
    code = [block for block in blocks if block.startswith('<pre class="code">')]
    results = {blocks[place + 1] for place, block in enumerate(blocks[:-1]) if block in code}
    return code, [
        block.removeprefix(_STEP).removesuffix("</div>") if block in results else block
        for block in blocks
        if block not in code
    ]


def abridged(output: str) -> str:
    """A long log keeps only its first and last lines."""
    soup = BeautifulSoup(output, "html.parser")
    lines = soup.select(".printed .line")
    if len(lines) <= LONGEST_OUTPUT:
        return output
    lines[4].string = "…"
    for line in lines[5:-4]:
        line.decompose()
    return str(soup)


def headed_parts(output: str) -> list[tuple[str, str]]:
    """An output with headings of its own, such as a review, as a title and a block for each."""
    soup = BeautifulSoup(output, "html.parser")
    headings = soup.select("[role=heading]")
    if not headings or (card := headings[0].parent) is None:
        return []
    groups: list[list[Tag]] = []
    for child in _children(card):
        if child in headings or not groups:
            groups.append([])
        groups[-1].append(child)
    parts = []
    for heading, *content in groups:
        card.clear()
        card.extend(content)
        # A long table is split, and its footnote repeated, so that keeps only its first sentence.
        for note in card.select(":is(table, :has(table)) ~ .ba-review-note"):
            note.string = re.split(r"(?<=\. |.。)", note.get_text())[0]
        title = re.sub(" ?[(（].*", "", heading.decode_contents())  # Its asides would wrap.
        parts.append((title, str(soup)))
    return parts


def answer(details: Tag) -> list[str]:
    """What was folded away, one step a block."""
    summary, *parts = _children(details)
    label = f'<p class="label">{summary.decode_contents()}</p>'
    return [
        f'<div class="fragment answer">{label if number == 0 else ""}{part}</div>'
        for number, part in enumerate(parts)
    ]


def are_challenges(block: Tag, following: Tag | None) -> bool:
    """A numbered list, followed by a folded list with an answer to each of its items."""
    if block.name != "ol" or following is None or following.name != "details":
        return False
    folded = _children(following)[1:]
    return [(part.name, len(_children(part))) for part in folded] == [("ol", len(_children(block)))]


def one_at_a_time(challenges: Tag) -> str:
    items = "".join(
        f'<li class="fragment current-visible" value="{number}">{item.decode_contents()}</li>'
        for number, item in enumerate(_children(challenges), start=1)
    )
    return f'<ol class="challenges">{items}</ol>'


def answered(challenges: Tag, details: Tag) -> str:
    pairs = zip(_children(challenges), _children(_children(details)[1]), strict=True)
    items = "".join(
        f"<li>{challenge.decode_contents()}"
        f'<div class="fragment reply">{reply.decode_contents()}</div></li>'
        for challenge, reply in pairs
    )
    return f'<ol class="answered">{items}</ol>'


def question(asked: Question) -> list[str]:
    options = "".join(_option(letter, option) for letter, option in _lettered(asked))
    return [
        f'<div class="asked">{quiz_text(asked["text"])}</div>',
        f'<ul class="options">{options}</ul>',
    ]


def in_bands(guess: Question, words: dict[str, str]) -> Question:
    """A room can't set a slider, so its hands choose among the quarters of the scale."""
    low, high, step, unit = (guess["scale"][name] for name in ("low", "high", "step", "unit"))
    cuts = sorted({low + step * round((high - low) * n / 4 / step) for n in (1, 2, 3)} - {low})
    edges = [f"{cut:,g}{unit}" for cut in cuts]
    bands = [
        words["under"].format(edges[0]),
        *(words["between"].format(*pair) for pair in pairwise(edges)),
        words["over"].format(edges[-1]),
    ]
    if step == 1 and not unit and guess["truth"] % 1 == 0:  # a count: "2–3" is plainer
        spans = [(first, after - 1) for first, after in pairwise([low, *cuts, high + 1])]
        bands = ["–".join(f"{end:,g}" for end in sorted(set(span))) for span in spans]
    right = bisect_right(cuts, guess["truth"])
    why = words["truth"].format(f"{guess['truth']:,g}{unit}", guess["why"])
    options = [
        {"text": band, "right": place == right, "why": why if place == right else ""}
        for place, band in enumerate(bands)
    ]
    return {"text": guess["text"], "options": options}


def verdict(asked: Question, right_label: str) -> list[str]:
    """The right option with its reason, then each wrong one with its own."""
    wrong = "".join(
        _option(letter, option, _why(option), "fragment wrong")
        for letter, option in _lettered(asked)
        if option["why"] and not option["right"]
    )
    right = right_option(asked, right_label)
    if wrong:
        return [right, f'<ul class="options">{wrong}</ul>']
    return [question(asked)[0], right]


def right_option(asked: Question, label: str) -> str:
    letter, option = next(each for each in _lettered(asked) if each[1]["right"])
    item = _option(letter, option, f' <span class="tick">✓ {label}</span>{_why(option)}', "right")
    return f'<ul class="options">{item}</ul>'


def _option(letter: str, option: Question, more: str = "", classes: str = "") -> str:
    text = f"<div>{quiz_text(option['text'])}{more}</div>"
    return f'<li class="{classes}"><b class="letter">{letter}</b>{text}</li>'


def _why(option: Question) -> str:
    return f'<div class="why">{quiz_text(option["why"])}</div>'


def _lettered(asked: Question) -> list[tuple[str, Question]]:
    return list(zip(ascii_uppercase, asked["options"], strict=False))


def _children(tag: Tag) -> list[Tag]:
    return [child for child in tag.children if isinstance(child, Tag)]
